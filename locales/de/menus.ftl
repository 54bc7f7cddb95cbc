### Machine-made from en/menus.ftl, which has the notes for translators.

## Title

window-title = Downhaul
company = Bergungsdienst
tagline = Hinfliegen. Anhaken. Heimbringen.
play = Spielen
continue = Fortsetzen
levels = Level
options = Optionen
credits = Mitwirkende
quit = Beenden
quit-question = Downhaul beenden?

## Prompts and buttons of any screen

select = Wählen
back = Zurück
cancel = Abbrechen
on = An
off = Aus
per-cent = { $number } %

## Level selection

fly = Fliegen
chapter = Kapitel { $number }: { $name }
own-levels = Deine Level
own-levels-note = Level und Pakete, die du in { $folder } ablegst, erscheinen hier.
own-levels-note-browser = Um ein Level oder ein Paket hinzuzufügen, zieh die Datei auf die Seite oder öffne sie in den Optionen.
level-unflown = Noch offen
level-skipped = Übersprungen
level-assisted = mit Hilfen
ticket = Auftrag
ticket-number = Nr. { $number }
level-broken = Nicht spielbar
level-fault = Zeile { $line }: { $cause }

## Pause

paused = Pause
resume = Weiter
map = Karte
skip-level = Überspringen
leave-level = Zum Menü
zoom-in = Größer
zoom-out = Kleiner
map-pan = Ziehen oder lenken verschiebt

## Results

won = Geliefert
won-assisted = { $level }, mit Hilfen
lost = Keine Schiffe mehr
lost-stamp = Totalschaden
next-level = Nächstes Level
fly-again = Noch mal
result-time = Zeit { $time }
result-best-time = Neue Bestzeit { $time }
result-fuel = { $seconds } s Schub
result-unharmed = Kein Kratzer
result-damaged = Rumpf beschädigt
medal-time = { $rank }: bis { $time }
medal-fuel = Medaille: bis { $seconds } s
medal-hull = Medaille: kein Schaden
points-cargo =
    { $count ->
        [one] { $count } Ladung
       *[other] { $count } Ladungen
    }
points-time = Tempo
points-fuel = Resttreibstoff
points-lives = Übrige Schiffe
points-drones = Drohnen
points-returned = Fracht ersetzt
points-total = Punkte
points-best = Dein Rekord
points-new-best = Neuer Rekord!

## Credits

credits-game = Downhaul
credits-game-text = Version { $version }. Code, Level und Grafik vom Downhaul-Projekt, unter der MIT-Lizenz.
credits-ancestors = In der Tradition von
credits-ancestors-text = Thrust, Crazy Gravity und Solar Jetman.
credits-libraries = Entwickelt mit
credits-libraries-text = Rust, ggez, egui, kira, nalgebra, serde, toml und Fluent. Die Schrift ist Noto Sans von Google.
credits-translations = Übersetzungen
credits-translations-text = Sie sind maschinell erstellt; Korrekturen sind willkommen.

## The player's files

stored-newer = { $file } stammt aus einer neueren Version von Downhaul. Die Datei bleibt unverändert, darin wird also nichts gespeichert.
stored-set-aside = { $file } ließ sich nicht lesen und wird als { $aside } aufbewahrt. Zeile { $line }: { $cause }
stored-not-saved = { $file } lässt sich nicht speichern, Änderungen gelten also nur bis zum Beenden: { $cause }
stored-fault = { $cause }
stored-bad-value = { $file }, `{ $key }`: { $cause }. Der Rest gilt unverändert.
stored-rounded = hier gilt eine ganze Zahl ab 0, daher wird die nächste verwendet
stored-not-understood = dieser Wert ist hier nicht möglich, daher gilt die Vorgabe
control-unbindable = `{ $control }` lässt sich hier nicht belegen
control-bound-twice = `{ $control }` ist doppelt belegt
control-one-too-many = `{ $control }` ist eine Belegung zu viel für diese Aktion

crew-no-room = Auf der Startplattform dieses Levels ist kein Platz für zwei Schiffe.
chapter-shut =
    { $count ->
        [one] Öffnet nach { $count } weiteren Sieg
       *[other] Öffnet nach { $count } weiteren Siegen
    }
ending-onward = Bring es heim
ending-title = Alles geliefert
ending-levels = Gewonnene Level: { $count } von { $all }
ending-medals = Medaillen: { $count } von { $all }

fault-title = Etwas ist schiefgegangen
fault-text = Downhaul ist auf einen eigenen Fehler gestoßen. Dein Fortschritt und deine Arbeit im Editor bleiben erhalten. Ein Bericht liegt in { $folder }
fault-text-no-report = Downhaul ist auf einen eigenen Fehler gestoßen. Es ließ sich kein Bericht schreiben; prüfe, ob der Datenträger voll ist.
