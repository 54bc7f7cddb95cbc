### The level designer.

## Ways in

designer = Editor
edit-level = Bearbeiten
paste-code = Code einfügen
shared-level = Ein geteiltes Level
keep-level = Zu deinen Leveln legen
no-code = Das ist kein Code. Ein Code beginnt mit `downhaul1:` oder `downhaul2:`.

## Commands. Those on buttons have room for about ten letters.

action-new = Neu
action-open = Öffnen
action-save = Speichern
action-save-as = Speichern unter
action-share = Teilen
action-playtest = Testflug
action-playtest-here = Testflug ab dem Zeiger
action-close = Schließen
action-undo = Rückgängig
action-redo = Wiederholen
action-cut = Ausschneiden
action-copy = Kopieren
action-paste = Einfügen
action-duplicate = Duplizieren
action-delete = Löschen
action-select-all = Alles auswählen
action-flip-across = Waagerecht spiegeln
action-flip-down = Senkrecht spiegeln
action-rotate = Nach rechts drehen
action-resize = Kartengröße ändern
action-smaller = Kleinerer Pinsel
action-larger = Größerer Pinsel
action-fit = Ganze Karte zeigen
action-grid = Raster
action-colliders = Umrisse und konvexe Teile
action-help = Befehle
tool-cave = Höhle
tool-brush = Pinsel
tool-line = Linie
tool-box = Rechteck
tool-fill = Füllen
tool-erase = Radierer
tool-pick = Pipette
tool-select = Auswahl

## The sheet of commands, and tooltips

group-file = Datei
group-edit = Bearbeiten
group-tools = Werkzeuge
group-view = Ansicht
group-gestures = Auf der Karte
gesture-pan = Ansicht verschieben
gesture-pan-how = Mit Mitteltaste oder Leertaste ziehen
gesture-zoom = Zum Zeiger zoomen
gesture-zoom-how = Mausrad
gesture-opposite = Das Gegenteil tun
gesture-opposite-how = Rechte Taste
gesture-pick = Pipette, bei jedem Werkzeug
gesture-pick-how = Alt und Klick
gesture-nudge = Auswahl oder Cursor bewegen
gesture-nudge-how = Pfeiltasten
gesture-zones = Zum nächsten Bereich
gesture-zones-how = Tab oder Schultertaste
with-ctrl = Strg+{ $key }
with-command = Cmd+{ $key }
with-shift = Umschalt+{ $key }
tooltip = { $name } ({ $keys })

## The palette. An object is `thing-TABLE-KIND`, from its words in a level file.

brush-size = Größe
tab-soil = Boden
tab-platform = Plattform
tab-special = Extras
tile-rock = Fels
tile-floor-slope = Bodenschräge
tile-roof-slope = Deckenschräge
tile-metal = Metall
tile-ice = Eis
tile-crumbling = Brüchiger Fels
thing-pad-start = Start
thing-pad-depot = Depot
thing-pad-fuel = Tankstelle
thing-pad-repair = Werkstatt
thing-crate-standard = Kiste
thing-crate-heavy = Schwere Kiste
thing-crate-fragile = Zerbrechliche Kiste
thing-crate-explosive = Sprengkiste
thing-crate-ballast = Ballast
thing-crate-massive = Riesenkiste
thing-hint = Hinweis
thing-blaster = Geschütz
thing-gate = Tor
thing-key = Schlüssel
thing-switch = Schalter
thing-rod = Kolben
thing-fan = Gebläse
thing-magnet = Magnet
thing-drone-patrol = Patrouille
thing-drone-hunter = Jäger
thing-pickup-fuel-can = Kanister
thing-pickup-wrench = Werkzeug
thing-pickup-spare-life = Extraleben
thing-prop-lamp = Lampe
thing-prop-plant = Pflanze
thing-prop-structure = Bauwerk
thing-prop-hanging = Deckenschmuck
thing-prop-animals = Tiere
thing-prop-shaft = Lichtschacht

## The inspector. A key of a level file is `field-KEY`, and a value is `word-VALUE`.

place-column = Spalte
place-row = Zeile
field-kind = Art
field-width = Breite
field-height = Höhe
field-text = Text
field-facing = Richtung, °
field-spawn = Schüsse
field-rotation = Drehung
field-speed = Tempo
field-link = Verbindung
field-runs = Läuft
field-opens = Öffnet
field-toward = Richtung
field-range = Reichweite
field-off = Aus, s
field-on = An, s
field-phase = Vorlauf, s
field-strength = Stärke
field-swirl = Wirbel
field-path = Route
field-lap = Runde, s
field-armour = Panzerung
word-up = Oben
word-right = Rechts
word-down = Unten
word-left = Links
word-timer = Nach Zeit
word-near = Bei Nähe
word-key = Mit Schlüssel
word-switch = Mit Schalter
word-one-way = In eine Richtung
word-with = Mit Verbindung
word-without = Ohne Verbindung
stop-column = { $number }: Spalte
stop-row = { $number }: Zeile
add-stop = Halt hinzufügen
remove-stop = Letzten Halt entfernen
pattern-preset = Vorlage
pattern-own = Eigenes
pattern-single = Einzeln
pattern-burst = Salve
pattern-gatling = Gatling-Schwenk
pattern-spiral = Spirale
pattern-fan = Fächer
pattern-note = Ein Paar ist eine Wartezeit in Millisekunden und eine Tat: `500, x` schießt, `20, 2` dreht um 2°. `loop 1, 4` führt das letzte Paar 4-mal aus. Setz `;` zwischen Paare.
hint-note = Erscheint, solange ein Schiff darin ist. Eine Aktion in Klammern, etwa { "{grapple}" }, wird zu ihrer Taste.
meant-note = Gewollt, also keine Warnung bei:
word-in-air = In der Luft
word-out-of-reach = Unerreichbar
word-unlinked = Nicht verbunden
word-through-rock = Durch Fels
word-too-heavy = Zu schwer
show-level-settings = Level-Einstellungen
level-settings = Level
setting-name = Name
setting-author = Autor
field-theme = Stil
setting-darkness = Dunkelheit, %
word-moss = Moos
word-sand = Sand
word-crystal = Kristall
word-magma = Magma
word-frost = Frost
word-sky = Himmel
word-temple = Tempel
word-clockwork = Uhrwerk
setting-gravity-down = Schwerkraft
setting-gravity-across = Nach rechts
setting-lives = Leben
setting-fuel = Treibstoff, %
setting-pilots = Piloten
setting-deliver = Nötige Kisten
setting-time-mark = Gold-Medaille, s
setting-fuel-mark = Schubmedaille, s
setting-gun = Schiffe haben eine Kanone
marks-from-playtest = Medaillen aus dem Testflug
resize-note = Kacheln, die an jeder Seite dazukommen. Eine negative Zahl schneidet ab.
side-left = Links
side-right = Rechts
side-top = Oben
side-bottom = Unten
apply = Anwenden
resize-limit = Eine Seite muss 1 bis { $limit } Kacheln lang sein.
resize-cuts =
    { $count ->
        [one] Das entfernt { $count } Objekt: { $names }
       *[other] Das entfernt { $count } Objekte: { $names }
    }

## Findings

checks = PRÜFUNG
checks-passed = Keine Fehler oder Warnungen
checks-more = Und { $count } weitere
playtest-won = Testflug in { $time } gewonnen, mit { $seconds } s Schub
playtest-wrecks =
    { $count ->
        [one] Der Testflug kostete { $count } Schiff
       *[other] Der Testflug kostete { $count } Schiffe
    }

## The foot. Advice has room for about fifty letters.

status-cell = { $x }, { $y }
size-in-tiles = { $width } × { $height } Kacheln
advice-cave = Ziehen gräbt · Rechts ziehen baut Fels
advice-paint = Ziehen malt · Rechts ziehen radiert
advice-fill = Klick füllt · Rechtsklick leert
advice-erase = Ziehen radiert · Klick entfernt ein Objekt
advice-pick = Klick eine Kachel oder ein Objekt an
advice-place = Klick platziert · Rechtsklick entfernt
advice-select = Klick ein Objekt an oder zieh einen Bereich auf
advice-object = Ziehen bewegt · Entf löscht · Esc lässt los
advice-area = Ziehen bewegt · X und Y spiegeln · Z dreht

## Answers

cannot-fly = Noch nicht fliegbar: { $cause }
cannot-share = Noch nicht teilbar: { $cause }
cannot-open = Lässt sich nicht öffnen: { $cause }
playtest-note = { $key } führt zurück zum Editor.
no-room-to-start = Am Zeiger ist kein Platz für das Schiff.
nothing-to-paste = In der Zwischenablage ist weder ein Levelteil noch ein Code.
code-copied = Der Code ist in der Zwischenablage. Zeichen: { $count }

## Files

untitled = Ohne Titel
name-question = Gib dem Level einen Namen
saved = Gespeichert als { $file }
not-saved = Nicht gespeichert
sound-lost = Das Audiogerät ist weg. Der Ton kommt wieder, sobald es eines gibt.
sound-back = Ein Audiogerät wurde gefunden. Der Ton ist an.
copy-failed = Nichts wurde kopiert: Die Zwischenablage ist nicht erreichbar.
not-saved-text = Deine Arbeit ist noch offen, und eine alte Datei bleibt, wie sie war: { $cause }
not-opened = Lässt sich nicht öffnen
not-changed = Das hat nicht geklappt: { $cause }
unsaved-question = Änderungen speichern?
unsaved-text = „{ $name }“ hat ungespeicherte Änderungen.
discard = Verwerfen
replace-question = Datei ersetzen?
replace-text = Ein anderes Programm hat sie geändert, seit sie hier geöffnet wurde.
keep-both = Beide behalten
replace = Ersetzen
autosave-failed = Das automatische Speichern schlägt fehl, also speichere selbst: { $cause }
recover-question = Arbeit wiederherstellen?
recover-text = Das Spiel endete, als „{ $name }“ ungespeicherte Änderungen hatte.
recover = Wiederherstellen
recover-later = Nächstes Mal fragen
rename = Umbenennen
delete-question = Dieses Level löschen?
delete-text = „{ $name }“ wird in den Ordner „{ $folder }“ verschoben.
folder-up = Ordner höher
folder-empty = Hier sind keine Level, XPilot- oder Tiled-Karten
no-such-place = Diese Datei oder diesen Ordner gibt es nicht.
opens-as-copy = Öffnet sich als Kopie
