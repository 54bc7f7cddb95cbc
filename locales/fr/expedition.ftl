### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Expédition
expedition-note = Un équipage, toujours plus bas, dans des cavernes toujours nouvelles. Livre la cargaison, défends le dépôt et dépense le minerai.
run-new = Nouvelle descente
run-resume = Reprendre la descente à la profondeur { $depth }
crew-one = Un pilote
crew-two = Deux pilotes
runs-best = Meilleures descentes
runs-none = Aucune pour l’instant
runs-note = Choisis-en une pour rejouer sa graine
run-place = N°
run-depth = Profondeur
run-time = Temps
run-crew = Équipage

## Seeds

run-seed = Graine
seed-of-the-day = Graine du jour
seed-type = Saisir une graine
seed-question = Un nombre ou des mots
seed-empty = Une graine doit contenir une lettre ou un chiffre
seed-copy = Copier la graine
seed-copied = Graine copiée
action-generate = Depuis une graine
generate = Générer

## Gauges and pointers. These have room for about ten letters.

phase-haul = TRANSPORT
phase-defend = DÉFENDS
phase-guardian = GARDIEN
phase-gather = RAMASSE
phase-lost = PERDU
phase-wave = Vague { $wave }/{ $waves }
phase-shop-in = Boutique : { $seconds }
at-depth = Profondeur { $depth }
hud-defence = DÉFENSE
hud-ore = MINERAI
guide-raiders = PILLARDS
guide-hauler = CARGO
guide-crate = CAISSE

## News in flight

news-haul = Profondeur { $depth }. Apporte la cargaison au dépôt.
news-defend = Des pillards foncent sur le dépôt ! Tire avec { $fire } ou percute-les.
news-hauler = Un cargo allié arrive. S’il survit, il restaure la défense.
news-hauler-safe = Le cargo est à l’abri et restaure la défense.
news-hauler-lost = Le cargo est perdu.
news-guardian = Un gardien s’éveille. Les tirs l’éraflent à peine : balance-lui une caisse.
news-gather = La caverne est sûre. Ramasse le minerai !
run-fuel-out = Panne sèche. Saborder coûte un vaisseau.

## Pausing and ending

run-paused = Graine { $seed }. Si tu pars, la descente reste telle qu’entre deux cavernes.
run-give-up = Abandonner la descente
run-give-up-question = Abandonner la descente ?
run-give-up-text = Elle s’arrête à la profondeur { $depth } et ne pourra pas être reprise.
run-overrun = Le dépôt est tombé
run-given-up = Retour à la surface
run-best-yet = Ta meilleure descente !
run-placed = Numéro { $place } parmi tes meilleures descentes.
run-unplaced = Pas de record cette fois.
run-same-seed = Même graine
run-crates = Caisses
run-downed = Pillards
run-guardians = Gardiens
run-ore = Minerai
run-fitted = Équipement

## The shop

shop = Boutique
shop-sold = Installé
shop-needless = Inutile
shop-too-dear = Pas assez de minerai
service-hull = Réparer la coque
service-defence = Défense +{ $number } %
service-ship = Vaisseau en plus
service-restock = Autres articles
descend = Descendre à la profondeur { $depth }
descend-to-guardian = Descendre à la profondeur { $depth }, où attend un gardien
item-copies = { $item } × { $count }

## Upgrades, by their ids in resources/expedition/items.toml

item-hot-engine = Moteur gonflé
item-gyroscope = Gyroscope
item-air-brakes = Aérofreins
item-long-tank = Grand réservoir
item-fuel-scoop = Collecteur de gaz
item-quick-roll = Tonneau rapide
item-roll-jets = Tuyères latérales
item-long-cable = Câble long
item-fast-winch = Treuil rapide
item-swing-damper = Stabilisateur
item-load-lifter = Sustentateur
item-spread-gun = Canon en éventail
item-tail-gun = Canon de queue
item-hair-trigger = Gâchette sensible
item-heavy-shot = Obus lourds
item-long-barrel = Canon long
item-armour-plate = Plaque blindée
item-light-frame = Châssis léger
item-ram-prow = Éperon
item-soft-legs = Pieds souples
item-hull-welder = Robot soudeur
item-ore-magnet = Aimant à minerai

## What upgrades change. An amount is shown beside each.

stat-turning = Rotation
stat-drag = Freinage
stat-tank = Autonomie
stat-cable = Longueur du câble
stat-winch = Vitesse du treuil
stat-shot-speed = Vitesse des tirs
stat-roll-rate = Cadence du tonneau
stat-roll-kick = Écart du tonneau
stat-lure = Rayon de collecte
stat-springs = Choc sans dégât
stat-ram = Blindage de choc
stat-armour = Blindage
stat-gun-rate = Cadence de tir
stat-mass = Poids
stat-side-guns = Tirs vers l’avant
stat-tail-guns = Tirs vers l’arrière
stat-punch = Dégâts aux pillards
stat-damping = Frein au ballant
stat-lift = Charge portée
stat-mending = Coque par minute
stat-scoop = Carburant par minute

## Guardians, by their ids in resources/expedition/guardians.toml

guardian-warden = Le Geôlier
guardian-weaver = La Tisseuse
guardian-furnace = La Fournaise
