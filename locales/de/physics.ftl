### Machine-made from en/physics.ftl, which has the notes for translators.

## In flight

choose-hook = Anderer Haken
core-counting = Der Kern explodiert in { $seconds } s. Bring ihn zum Depot!
statue-toppled = Die Statue muss aufrecht stehen. Heb sie an und setz sie neu ab.
miner-aboard = „Wurde auch Zeit! Bring mich zum Depot, aber sachte.“
miner-bump = „Au! Wer hat dir das Landen beigebracht?“
miner-upside-down = „Dreh das Ding wieder richtig herum!“
miner-speed = „Langsamer! In der Mine war ich sicherer.“

## Ships

word-tug = Schlepper
word-lifter = Lastesel
word-racer = Flitzer
ship-of-level = Levelschiff
change-ship = Schiff ändern
ships-note = Der Lastesel ist langsam und stark, der Flitzer schnell und leicht. Jedes Schiff hat eigene Rekorde.

## The designer

tab-physics = Physik
setting-exhaust = Flamme schiebt
format-raised = Das Level hat jetzt die neueren Regeln, in denen die Flamme schiebt. Das lässt sich in den Leveleinstellungen abschalten.
setting-ships = Erlaubte Schiffe
thing-rock = Felspolygon
thing-body-box = Quader
thing-body-disc = Scheibe
thing-body-polygon = Polygon
thing-cargo-girder = Träger
thing-cargo-bell = Glocke
thing-cargo-statue = Statue
thing-cargo-boulder = Felsbrocken
thing-cargo-wrecking-ball = Abrissbirne
thing-cargo-balloon = Ballon
thing-cargo-train = Kistenzug
thing-cargo-core = Reaktorkern
thing-cargo-miner = Bergmann
thing-contraption-chain = Kette
thing-contraption-bridge = Hängebrücke
thing-contraption-see-saw = Wippe
thing-contraption-trapdoor = Falltür
thing-contraption-lever = Hebel
thing-contraption-drawbridge = Zugbrücke
thing-contraption-lift = Aufzug
thing-contraption-cart = Lore
thing-contraption-platform = Fahrbühne
thing-contraption-pendulum = Pendel
thing-contraption-gear = Zahnrad
thing-contraption-vane = Windrad
thing-contraption-plug = Stecker
thing-contraption-pit-prop = Stützbalken
thing-contraption-stack = Steinstapel
thing-contraption-pulley = Seilrolle
thing-joint-hinge = Scharnier
thing-joint-slider = Schiene
thing-joint-weld = Schweißnaht
thing-joint-rope = Tau
thing-joint-spring = Feder
field-name = Name
field-material = Material
field-smooth = Gerundet
field-points = Ecken
field-radius = Radius
field-size = Größe
field-angle = Winkel, °
field-mass = Masse
field-cargo = Ist Fracht
field-pulley = Lenkt Seile um
field-hooks = Haken
field-seconds = Countdown, s
field-deliver = Ist Fracht
field-force = Kraft
field-holds = Hält Körper
field-bodies = Körper
field-axis = Achse
field-limits = Weg
field-friction = Reibung
field-stiffness = Steifigkeit
field-damping = Dämpfung
field-length = Länge
field-breaks = Bricht bei
other-body = Zweiter Körper, sonst Fels
end-column = Endspalte
end-row = Endzeile
pair-across = { $field }: quer
pair-down = { $field }: abwärts
pair-least = { $field }: min.
pair-most = { $field }: max.
add-point = Neuer Punkt
points-note = Zieh einen Punkt auf der Karte. Ein Rechtsklick entfernt ihn.
word-rock = Fels
word-metal = Metall
word-ice = Eis
word-wood = Holz
word-stone = Stein
word-steel = Stahl
word-rubber = Gummi
word-glass = Glas

## Problems in a level file

value-no-ships = erwartet wird mindestens ein Schiff, etwa ["tug"]
value-not-points = erwartet wird eine Liste von Punkten, etwa [[4, 7], [9.5, 7], [6, 3]]
too-many-points = es gibt mehr Punkte als die erlaubten { $limit }
too-much-rock = Felspolygone dürfen zusammen { $points } Punkte und einen Umriss von { $tiles } Kacheln haben
too-many-overlaps = Körper liegen ineinander: Mehr als { $limit } Paare ihrer Teile überlappen sich
too-many-crossings = die Seiten der Felspolygone treffen sich öfter als die erlaubten { $limit } Mal
too-many-parts = Körper, Fracht und Vorrichtungen haben mehr Teile als die erlaubten { $limit }
polygon-not-simple = ein Polygon braucht mindestens drei Ecken, eine Fläche und Seiten, die sich nicht kreuzen
body-shape = ein Körper braucht genau eines von `size`, `radius` und `points`
part-in-rock = ein Teil davon steckt im Fels
body-name-shared = mehr als ein Körper heißt `{ $word }`
body-name-unknown = kein Körper heißt `{ $word }`
joint-bodies = ein Gelenk braucht die Namen zweier verschiedener Körper, oder den eines Körpers, der am Fels befestigt wird
joint-no-end = ein Tau oder eine Feder braucht `to`, den Punkt des anderen Endes
joint-no-axis = eine Achse braucht eine Richtung, etwa [0, 1]
joint-limits = die erste Grenze darf nicht größer als die zweite sein
contraption-too-short = `to` muss mindestens eine halbe Kachel von `at` entfernt sein
cargo-out-of-reach = diese Fracht ist unerreichbar
cargo-too-heavy = diese Fracht ist zu schwer, als dass das Schiff des Levels sie bewegen könnte
field-paint = Bemalung
paint-wrong = Zeile { $line } von `paint` braucht eine Farbe, bis zu { $limit } Punkte wie `0.5,-1` und dann eine Breite, außer die Punkte bilden ein Vieleck, dessen Seiten sich nicht kreuzen
paint-too-long = `paint` darf höchstens { $limit } Zeilen haben
