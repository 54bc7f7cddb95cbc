### Machine-made from en/authoring.ftl, which has the notes for translators.

## Tools and commands

tool-outline = Umriss
tool-wire = Draht
action-example = Mit einem Beispiel beginnen
action-watch = Dem Autopiloten zusehen
action-run = Starten
action-stamps = Stempel
action-guide = Erste Schritte
advice-outline = Kurve ziehen · Oder Ecken klicken, Rechtsklick schließt
advice-wire = Von Ding zu Ding ziehen · Klick auf Körper: Scharnier
advice-running = Läuft { $time } · „Starten“ oder Esc stoppt
cannot-run = Es kann noch nicht laufen: { $cause }
watch-take-over = Übernehmen
reloaded = Ein anderes Programm hat die Datei geändert, daher wurde sie neu gelesen.
not-reloaded = Ein anderes Programm hat die Datei geändert, und sie ist nicht lesbar: { $cause }
stamps-note = Ein Stempel ist eine Auswahl, die für jedes Level in { $folder } aufbewahrt wird.
stamp-keep = Auswahl speichern
stamp-name-question = Benenne den Stempel
stamp-unreadable = Dieser Stempel ist nicht lesbar.
group-all = Alle Arten
group-count = Zusammen ändern: { $count }

## A level's settings

setting-rank-mark = { $rank }-Medaille, s
setting-difficulty = Schwierigkeit, 1–10
setting-air = Farbe der Luft
setting-light = Farbe des Lichts
setting-tint = Tönung des Felsens
setting-music = Musik
music-of-theme = Wie der Stil
music-none = Keine
music-own = Eigene Partitur
music-copy = Partitur kopieren
music-paste = Partitur einfügen
music-copied = Die Partitur ist in der Zwischenablage. Ändere sie und füge sie wieder ein.
music-pasted = Das Level hat eigene Musik. Starte es, um sie zu hören.
given-links = An bei „Starten“ und beim Testflug ab dem Zeiger
translate-into = Übersetzen in

## First steps. Each variable is a shortcut.

guide-carve = Zieh im Fels, um deine Höhle zu graben. Sie wächst, wenn du über den Rand gräbst. Oder beginne per { $example } mit einem Beispiel.
guide-place = Gib dem Piloten einen Auftrag. Wähle eine Kiste unter „Extras“ oder Ringe unter „Ziele“ und platziere sie per Klick.
guide-fly = Drück { $playtest } und gewinne. Dein Flug beweist, dass es zu schaffen ist.
guide-save = Gib rechts seinen und deinen Namen ein und speichere es mit { $save }.
guide-share = Drück { $share }, um es mit deinem Beweis zu kopieren, und schick das einem Freund.
guide-done = Dein Level ist fertig und geteilt. Probier nun das Werkzeug „Draht“ oder bau ein Paket.
guide-hide = { $guide } blendet das aus
