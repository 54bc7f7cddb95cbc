# Backups, exports and touch controls.

open-file = Datei öffnen …
export = Exportieren
exported = Exportiert als { $file }
not-exported = Der Export ist fehlgeschlagen: { $cause }
name-and-note =
    { $name }
    { $note }
backup = Sicherung
backup-export = Alles exportieren
backup-restore = Hinzufügen
backup-question = Ihre Level, Aufzeichnungen und Rekorde kommen zu deinen hinzu. Ihre Steuerung, Lautstärke und Sprache ersetzen deine. Eine laufende Expedition von dir bleibt.
backup-restored = Die Sicherung wurde zu deinen Daten hinzugefügt. Dateien: { $count }
backup-not-restored = Die Sicherung ließ sich nicht einspielen: { $cause }
backup-damaged = Das ist keine Zip-Datei, oder sie ist beschädigt
backup-empty = Diese Zip-Datei enthält keine Dateien von Downhaul
backup-too-large = Eine Sicherung fasst höchstens { $limit } MiB in { $count } Dateien
backup-newer = Ihre { $file } stammt aus einer neueren Version von Downhaul
backup-bad-file = Ihre { $file } lässt sich nicht lesen. Zeile { $line }: { $cause }
thumbs = Touch-Steuerung
thumbs-note = Zieh jedes Element dorthin, wo dein Daumen liegt.
thumbs-mirrored = Gespiegelt
thumbs-reset = Zurücksetzen
