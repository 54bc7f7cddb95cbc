# Backups, exports and touch controls.

open-file = Ouvrir un fichier…
export = Exporter
exported = Exporté sous { $file }
not-exported = L’export a échoué : { $cause }
name-and-note =
    { $name }
    { $note }
backup = Sauvegarde
backup-export = Tout exporter
backup-restore = Ajouter
backup-question = Ses niveaux, rediffusions et records s’ajoutent aux tiens. Ses commandes, son volume et sa langue remplacent les tiens. Ton expédition en cours est conservée.
backup-restored = La sauvegarde a été ajoutée à tes données. Fichiers : { $count }
backup-not-restored = la sauvegarde n’a pas pu être restaurée : { $cause }
backup-damaged = ce n’est pas un fichier zip, ou il est endommagé
backup-empty = ce fichier zip ne contient aucun fichier de Downhaul
backup-too-large = une sauvegarde contient au plus { $limit } Mio, en { $count } fichiers
backup-newer = son { $file } vient d’une version plus récente de Downhaul
backup-bad-file = son { $file } est illisible. Ligne { $line } : { $cause }
thumbs = Commandes tactiles
thumbs-note = Fais glisser chaque commande sous ton pouce.
thumbs-mirrored = En miroir
thumbs-reset = Réinitialiser
