# Backups, exports and touch controls.

open-file = Abrir archivo…
export = Exportar
exported = Exportado como { $file }
not-exported = No se pudo exportar: { $cause }
name-and-note =
    { $name }
    { $note }
backup = Copia de seguridad
backup-export = Exportar todo
backup-restore = Añadir
backup-question = Sus niveles, repeticiones y récords se añaden a los tuyos. Sus controles, sonido e idioma sustituyen a los tuyos. Si tienes una expedición en curso, se conserva.
backup-restored = La copia se ha añadido a lo que tenías. Archivos: { $count }
backup-not-restored = no se pudo restaurar la copia: { $cause }
backup-damaged = no es un archivo zip, o está dañado
backup-empty = este zip no tiene archivos de Downhaul
backup-too-large = una copia admite como mucho { $limit } MiB, en { $count } archivos
backup-newer = su { $file } es de una versión más reciente de Downhaul
backup-bad-file = no se puede leer su { $file }. Línea { $line }: { $cause }
thumbs = Controles táctiles
thumbs-note = Arrastra cada control a donde descansa tu pulgar.
thumbs-mirrored = En espejo
thumbs-reset = Restablecer
