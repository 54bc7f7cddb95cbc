### Machine-made from en/flight.ftl, which has the notes for translators.

## Gauges and pads

hud-fuel = TANK
hud-hull = RUMPF
hud-roll = ROLLE
hud-cargo = FRACHT
hud-load = LADUNG
hud-dispatch = ZENTRALE
hud-score = PUNKTE
hud-assisted = MIT HILFEN
hud-delivered = { $delivered } / { $required }
hud-lives = × { $count }
pad-start = START
pad-depot = DEPOT
pad-fuel = TANKEN
pad-repair = REPARATUR
points-gained = +{ $points }
points-lost = −{ $points }

## The sign over a ship that nears a floor

landing-safe = Sicher
landing-too-fast = Zu schnell
landing-tilted = Zu schräg

## What went wrong

hit-floor = Mit { $speed } auf den Boden geprallt; sicher bis { $safe }
hit-floor-tilted = Mit { $speed } schräg aufgeprallt; lande aufrecht oder unter { $safe }
hit-wall = Mit { $speed } gegen die Wand geprallt; sicher bis { $safe }
hit-roof = Mit { $speed } gegen die Decke geprallt; sicher bis { $safe }
hit-body = Zusammenstoß bei Tempo { $speed }; sicher bis { $safe }
hurt-bullet = Getroffen. Eine Rolle oder eine Kiste dazwischen hält Geschosse ab
hurt-blast = Von einer Explosion erfasst
hurt-drone = Von einer Drohne gerammt
hurt-squeeze = Von einer Maschine eingeklemmt
hurt-drained = Ein Sauger hat Treibstoff abgezapft
cable-cut = Das Seil wurde gekappt
crate-lit = Die Lunte brennt. Weg hier!
cargo-returned = Die verlorene Ladung ist wieder an ihrem Platz
wreck-scuttled = Schiff gesprengt
fuel-low = Treibstoff wird knapp
fuel-out = Tank leer. Spreng das Schiff für ein neues oder starte neu.
fuel-out-last-ship = Tank leer, und das ist das letzte Schiff. Starte neu und versuch es noch mal.
no-way-left = Es scheint keinen Weg zum Sieg mehr zu geben. Halte { $rewind } zum Zurückspulen oder drücke { $restart } für einen Neustart.

## The prompt to let go of what the cable holds

release = Loslassen
hold-to-scuttle = Halten zum Sprengen
hold-to-restart = Halten für Neustart

## The key to the drawing of the colliders

colliders-outline = Umriss
colliders-piece = Konvexes Teil
colliders-awake = Körper aktiv
colliders-asleep = Körper ruht
colliders-contact = Kontakt
timings = Bild { $frame } ms · Tick { $tick } µs
