### Machine-made from en/files.ftl, which has the notes for translators.

## Any file

file-unreadable = die Datei lässt sich nicht lesen: { $cause }
file-not-utf8 = die Datei ist kein UTF-8-Text; speichere sie als UTF-8
file-too-large = die Datei ist größer als die erlaubten { $limit } MiB
file-not-toml = das ist kein gültiges TOML: { $cause }
file-no-break-space = hier steht ein geschütztes Leerzeichen; tippe ein gewöhnliches
file-curly-quotes = diese Anführungszeichen sind typografisch; tippe gerade
file-decimal-comma = diese Zahl enthält ein Komma; schreibe Dezimalzahlen mit Punkt, etwa 0.5
file-is-map = das ist eine Karte aus einem anderen Programm; mach mit `downhaul import` ein Level daraus
file-is-replay = dies ist eine Aufzeichnung; `downhaul replay` zeigt sie, und `downhaul verify` prüft sie
format-newer = Format { $format } stammt aus einer neueren Version von Downhaul
format-needed = Dafür muss am Anfang der Datei `format = { $format }` stehen
format-unknown = erwartet wird `format = { $format }`
word-misspelt = `{ $word }` ist hier unbekannt; meintest du `{ $meant }`?
word-unknown = `{ $word }` ist hier unbekannt; möglich sind: { $known }
key-missing = der Schlüssel `{ $key }` fehlt
value-not-text = erwartet wird Text in Anführungszeichen
value-not-number = erwartet wird eine Zahl von { $least } bis { $most }
value-not-whole = erwartet wird eine ganze Zahl von { $least } bis { $most }
value-not-pair = erwartet werden zwei Zahlen in eckigen Klammern, etwa [4, 7]
value-not-cell = erwartet wird eine Spalte oder Zeile der Karte als ganze Zahl
value-not-table = erwartet wird eine Tabelle mit Schlüsseln
value-not-flag = erwartet wird `true` oder `false`
value-not-link = erwartet wird der Name einer Verbindung, etwa "red"
value-not-path = erwartet wird eine Liste von Kacheln, etwa [[4, 7], [9, 7]]

## Levels

level-not-found = es gibt weder diese Datei noch ein mitgeliefertes Level mit dieser ID; `downhaul levels` listet sie auf
map-empty = die Karte hat keine Kacheln
map-too-large = die Karte hat { $width } × { $height } Kacheln, erlaubt sind { $limit } × { $limit }
map-unknown-tile = `{ $tile }` ist keine Kachel; es gibt: { $known }
map-short-rows =
    { $count ->
        [one] { $count } Zeile ist kürzer als die längste ({ $width }) und wird mit Luft aufgefüllt
       *[other] { $count } Zeilen sind kürzer als die längste ({ $width }) und werden mit Luft aufgefüllt
    }
gravity-too-strong = die Schwerkraft liegt über der Grenze von { $limit }
too-many-tokens = außerhalb der Karte hat die Datei mehr Wörter und Zeichen als die Grenze von { $limit }
too-many-objects = es gibt mehr Objekte als die erlaubten { $limit }
no-start = das Level hat keine Startplattform
no-depot = das Level hat kein Depot
no-cargo = das Level hat keine Fracht und kein anderes Ziel; füge eine Kiste hinzu, die kein Ballast ist, oder einen Ring
too-little-cargo =
    { $count ->
        [one] `deliver` ist { $deliver }, aber das Level hat nur { $count } Frachtkiste
       *[other] `deliver` ist { $deliver }, aber das Level hat nur { $count } Frachtkisten
    }
off-map = das liegt außerhalb der Karte, die { $width } × { $height } Kacheln hat
pad-in-rock = diese Plattform steckt im Fels; `at` ist die Luftkachel ganz links über ihrem Boden
second-start = das Level hat schon eine Startplattform
start-cramped = auf dieser Startplattform ist kein Platz für das Schiff; es braucht zwei freie Zeilen
crate-in-rock = diese Kiste steckt im Fels
crate-in-crate = auf dieser Kachel steht schon eine andere Kiste
pad-in-air = diese Plattform hängt in der Luft; sie braucht durchgehend ebenen Boden
pad-out-of-reach = diese Plattform ist für das Schiff unerreichbar
depot-out-of-reach = dieses Depot ist unerreichbar: für eine Kiste führt kein Weg dorthin
crate-in-air = diese Kiste hängt in der Luft und wird fallen
crate-out-of-reach = diese Kiste ist unerreichbar: sie lässt sich nicht anhaken und herausholen
crate-too-heavy = ein Schiff allein kann diese Kiste nicht heben; setze `pilots = 2`
crate-too-heavy-for-any = selbst zwei Schiffe können diese Kiste nicht heben: Die Schwerkraft ist zu stark
ship-too-heavy = das Triebwerk kann das Schiff nicht heben: Die Schwerkraft ist zu stark
object-in-rock = das steckt im Fels; es gehört in die Luftkacheln daneben
machine-too-large = das ist länger als die erlaubten { $limit } Kacheln
gate-wrong-way = `toward` muss durch dieses Einbahntor führen, nicht daran entlang
path-too-long = diese Route hat mehr Punkte als die erlaubten { $limit }
path-through-rock = diese Patrouille fliegt durch Fels
switch-in-air = dieser Schalter hängt in der Luft; er braucht durchgehend ebenen Boden
switch-out-of-reach = dieser Schalter ist für Schiff und Kiste unerreichbar
key-out-of-reach = dieser Schlüssel ist für das Schiff unerreichbar
key-behind-own-gate = dieser Schlüssel liegt hinter seinem eigenen Tor
switch-behind-own-gate = dieser Schalter liegt hinter seinem eigenen Tor
behind-crumbling-rock = dies liegt hinter brüchigem Fels, und nichts kann die Wand räumen: Es gibt keine Kanone und keine erreichbare Sprengkiste
behind-shut-gate = dies liegt unerreichbar hinter einem Tor, das sich von dieser Seite nicht öffnen lässt
gate-no-key = nichts öffnet dieses Tor: kein Schlüssel hat die Verbindung `{ $link }`
gate-no-switch = nichts öffnet dieses Tor: kein Schalter hat die Verbindung `{ $link }`
link-no-giver = nichts schaltet die Verbindung `{ $link }` ein
key-works-nothing = dieser Schlüssel bewirkt nichts: Keine Maschine hört auf einen Schlüssel mit der Verbindung `{ $link }`
switch-works-nothing = dieser Schalter bewirkt nichts: Keine Maschine hört auf einen Schalter mit der Verbindung `{ $link }`

## Inputs

inputs-no-count = eine Zeile beginnt mit einer ganzen Zahl von Ticks
inputs-thousands = schreibe die Zahl der Ticks nur mit Ziffern, etwa 1000, ohne Tausendertrennzeichen
inputs-too-long = der Flug ist länger als die erlaubten { $limit } Ticks
inputs-bad-strength = erwartet wird eine Stärke von 0 bis 1 in Hundertsteln, etwa 0.75
inputs-no-strength = nur `thrust`, `left` und `right` haben eine Stärke
inputs-too-many-pilots = es gibt mehr Piloten als die erlaubten { $limit }

## Patterns

pattern-not-pair = `{ $pair }` ist kein Paar; erwartet werden zwei Teile mit einem Komma dazwischen, etwa `100, x`
pattern-bad-wait = `{ $pair }` muss mit ganzen Millisekunden von 0 bis { $limit } beginnen
pattern-bad-turn = `{ $pair }` muss auf eine Gradzahl, `delay` oder `sync` enden
pattern-bad-speed = `{ $pair }` muss ein Tempo von { $least } bis { $most } angeben
pattern-bad-loop = `{ $pair }` braucht zwei ganze Zahlen von 1 bis { $limit }, wie in `loop 2, 5`
pattern-loop-too-long = `{ $pair }` wiederholt mehr Paare, als davor stehen
pattern-loop-overlaps = `{ $pair }` umfasst nur einen Teil einer inneren Schleife
pattern-sync-in-spawn = `sync` wartet auf das Muster `spawn`, und das kann nicht auf sich selbst warten
pattern-no-time = dieses Muster braucht gar keine Zeit; gib einem Paar eine Wartezeit, wie in `500, delay`
pattern-too-fast = bei `{ $pair }` überschreitet das Muster die erlaubten { $limit } Schüsse pro Sekunde
pattern-too-long = dieses Muster ist länger als die erlaubten { $limit } Paare
