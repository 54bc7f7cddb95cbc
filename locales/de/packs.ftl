### Machine-made from en/packs.ftl, which has the notes for translators.

## The library

pack = Paket
level-shut = Gewinne zuerst „{ $name }“.
level-difficulty = Schwierigkeit { $number }/10
search-levels = Titel oder Autor suchen
search-none = Keine Treffer.
order-file = Nach Datei
order-title = Nach Titel
order-author = Nach Autor
order-difficulty = Nach Schwierigkeit
order-newest = Neueste zuerst
name-and-author = { $name }, von { $author }
shared-levels = Geteilte Level
levels-kept =
    { $count ->
        [one] Ein Level liegt jetzt bei deinen.
       *[other] { $count } Level liegen jetzt bei deinen.
    }
levels-kept-partly = { $kept } Ein weiteres ließ sich nicht speichern: { $cause }

## In the designer

action-packs = Pakete
pack-new = Neues Paket
pack-name-question = Benenne das Paket
pack-settings = Titel und Ende
pack-add = Level hinzufügen
pack-add-note = Seine Datei wird in den Ordner des Pakets verschoben.
pack-nothing-to-add = Es gibt kein Level zum Hinzufügen. Speichere zuerst eins.
pack-remove = Entfernen
pack-take-out-first = Dieses Level gehört zu einem Paket. Entferne es zuerst unter „Pakete“.
pack-ending = Geschichte am Ende
pack-story = Geschichte vor diesem Level
pack-chapter = Beginnt das Kapitel
pack-wins = Siege, die es und den Rest des Kapitels öffnen
pack-needs = Zuerst zu gewinnende Level, mit Kommas getrennt
pack-needs-previous = Braucht das Level davor
pack-bonus = Bonuslevel
pack-earlier = Nach oben
pack-later = Nach unten

## Problems in a pack

pack-fault = { $file }: { $cause }
pack-damaged = das ist kein Paket, oder es ist beschädigt
pack-empty = das Paket hat keine Level
pack-too-large = ein Paket fasst höchstens { $count } Level und { $limit } MiB
pack-manifest-misnamed = benenne diese Datei in `pack.toml` um, ohne `.txt` am Ende
pack-too-many-tiles = die Karten eines Pakets dürfen zusammen höchstens { $limit } Kacheln haben
pack-level-missing = das Paket hat keine Datei `{ $file }`
pack-level-twice = das Paket enthält `{ $file }` zweimal
pack-level-unlisted = diese Datei steht nicht in pack.toml und gehört daher nicht zum Paket
pack-needs-unknown = ein Level braucht `{ $file }`, das nicht im Paket ist
pack-never-opens = `{ $file }` kann sich nie öffnen: Es braucht mehr Siege, als möglich sind, oder ein Level, das wiederum dieses braucht
file-is-pack = das ist ein Paket, kein Level; `levels` listet es auf, und `play` öffnet es
