# Backups, exports and touch controls.

open-file = Open a file…
export = Export
exported = Exported as { $file }
not-exported = It could not be exported: { $cause }
name-and-note =
    { $name }
    { $note }
backup = Backup
backup-export = Export everything
backup-restore = Add it
backup-question = Its levels, replays and records are added to yours. Its controls, sound and language replace yours. If you have an expedition under way, that one stays.
backup-restored = The backup is added to what you had. Files: { $count }
backup-not-restored = the backup could not be restored: { $cause }
backup-damaged = this is not a zip file, or it is damaged
backup-empty = this zip file has none of Downhaul’s files
backup-too-large = a backup holds at most { $limit } MiB, in { $count } files
backup-newer = its { $file } is from a newer version of Downhaul
backup-bad-file = its { $file } cannot be read. Line { $line }: { $cause }
thumbs = Touch controls
thumbs-note = Drag each control to where your thumb rests.
thumbs-mirrored = Mirrored
thumbs-reset = Reset
