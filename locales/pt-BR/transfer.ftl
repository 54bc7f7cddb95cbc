# Backups, exports and touch controls.

open-file = Abrir arquivo…
export = Exportar
exported = Exportado como { $file }
not-exported = Não foi possível exportar: { $cause }
name-and-note =
    { $name }
    { $note }
backup = Backup
backup-export = Exportar tudo
backup-restore = Adicionar
backup-question = As fases, replays e recordes dele são somados aos seus. Os controles, o som e o idioma dele substituem os seus. Sua expedição em andamento é mantida.
backup-restored = O backup foi somado ao que você tinha. Arquivos: { $count }
backup-not-restored = não foi possível restaurar o backup: { $cause }
backup-damaged = não é um arquivo zip, ou está danificado
backup-empty = este zip não tem arquivos do Downhaul
backup-too-large = um backup comporta no máximo { $limit } MiB, em { $count } arquivos
backup-newer = o { $file } dele é de uma versão mais nova do Downhaul
backup-bad-file = não é possível ler o { $file } dele. Linha { $line }: { $cause }
thumbs = Controles de toque
thumbs-note = Arraste cada controle para onde fica o seu polegar.
thumbs-mirrored = Espelhado
thumbs-reset = Redefinir
