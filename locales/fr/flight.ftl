### Machine-made from en/flight.ftl, which has the notes for translators.

## Gauges and pads

hud-fuel = ESSENCE
hud-hull = COQUE
hud-roll = TONNEAU
hud-cargo = FRET
hud-load = CHARGE
hud-dispatch = CENTRAL
hud-score = SCORE
hud-assisted = AVEC AIDES
hud-delivered = { $delivered } / { $required }
hud-lives = × { $count }
pad-start = DÉPART
pad-depot = DÉPÔT
pad-fuel = CARBURANT
pad-repair = ATELIER
points-gained = +{ $points }
points-lost = −{ $points }

## The sign over a ship that nears a floor

landing-safe = Sans risque
landing-too-fast = Trop vite
landing-tilted = Incliné

## What went wrong

hit-floor = Sol heurté à { $speed } ; sans risque jusqu’à { $safe }
hit-floor-tilted = Sol heurté de biais à { $speed } ; pose-toi droit, ou à moins de { $safe }
hit-wall = Paroi heurtée à { $speed } ; sans risque jusqu’à { $safe }
hit-roof = Plafond heurté à { $speed } ; sans risque jusqu’à { $safe }
hit-body = Collision à { $speed } ; sans risque jusqu’à { $safe }
hurt-bullet = Touché. Un tonneau, ou une caisse en bouclier, protège des tirs
hurt-blast = Pris dans une explosion
hurt-drone = Percuté par un drone
hurt-squeeze = Coincé par une machine
hurt-drained = Une sangsue a pompé du carburant
cable-cut = Le câble a été coupé
crate-lit = La mèche est allumée. Éloigne-toi !
cargo-returned = La charge perdue est revenue à sa place
wreck-scuttled = Vaisseau sabordé
fuel-low = Carburant faible
fuel-out = Panne sèche. Saborde le vaisseau pour en avoir un autre, ou recommence.
fuel-out-last-ship = Panne sèche, et c’est le dernier vaisseau. Recommence pour réessayer.
no-way-left = Il ne semble plus y avoir de moyen de gagner. Maintiens { $rewind } pour rembobiner, ou appuie sur { $restart } pour recommencer.

## The prompt to let go of what the cable holds

release = Lâcher
hold-to-scuttle = Maintenir pour saborder
hold-to-restart = Maintenir pour recommencer

## The key to the drawing of the colliders

colliders-outline = Contour
colliders-piece = Pièce convexe
colliders-awake = Corps actif
colliders-asleep = Corps au repos
colliders-contact = Contact
timings = Image { $frame } ms · pas { $tick } µs
