# Backups, exports and touch controls.

open-file = Відкрити файл…
export = Експорт
exported = Експортовано як { $file }
not-exported = Не вдалося експортувати: { $cause }
name-and-note =
    { $name }
    { $note }
backup = Резервна копія
backup-export = Експортувати все
backup-restore = Додати
backup-question = Її рівні, записи й рекорди додаються до твоїх. Її керування, звук і мова замінюють твої. Твоя поточна експедиція лишається.
backup-restored = Копію додано до твоїх даних. Файлів: { $count }
backup-not-restored = не вдалося відновити копію: { $cause }
backup-damaged = це не zip-файл, або він пошкоджений
backup-empty = у цьому zip-файлі немає файлів Downhaul
backup-too-large = копія вміщує щонайбільше { $limit } МіБ у { $count } файлах
backup-newer = її { $file } походить із новішої версії Downhaul
backup-bad-file = її { $file } не читається. Рядок { $line }: { $cause }
thumbs = Сенсорне керування
thumbs-note = Перетягни кожну кнопку туди, де лежить палець.
thumbs-mirrored = Дзеркально
thumbs-reset = Скинути
