### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Expedition
expedition-note = Eine Crew, immer tiefer, durch immer neue Höhlen. Hol die Fracht, verteidige das Depot und gib das Erz aus.
run-new = Neuer Abstieg
run-resume = Abstieg in Tiefe { $depth } fortsetzen
crew-one = Ein Pilot
crew-two = Zwei Piloten
runs-best = Beste Abstiege
runs-none = Noch keine
runs-note = Wähle einen, um seinen Seed zu fliegen
run-place = Nr.
run-depth = Tiefe
run-time = Zeit
run-crew = Crew

## Seeds

run-seed = Seed
seed-of-the-day = Seed des Tages
seed-type = Seed eingeben
seed-question = Eine Zahl oder Wörter
seed-empty = Ein Seed braucht einen Buchstaben oder eine Ziffer
seed-copy = Seed kopieren
seed-copied = Der Seed ist kopiert
action-generate = Neu aus einem Seed
generate = Erzeugen

## Gauges and pointers. These have room for about ten letters.

phase-haul = TRANSPORT
phase-defend = ABWEHR
phase-guardian = WÄCHTER
phase-gather = SAMMELN
phase-lost = VERLOREN
phase-wave = Welle { $wave }/{ $waves }
phase-shop-in = Laden in { $seconds }
at-depth = Tiefe { $depth }
hud-defence = SCHUTZ
hud-ore = ERZ
guide-raiders = RÄUBER
guide-hauler = FRACHTER
guide-crate = KISTE

## News in flight

news-haul = Tiefe { $depth }. Bring die Fracht zum Depot.
news-defend = Räuber fliegen zum Depot! Schieß mit { $fire } oder ramme sie.
news-hauler = Ein verbündeter Frachter kommt. Überlebt er, stärkt er den Schutz.
news-hauler-safe = Der Frachter ist in Sicherheit und stärkt den Schutz.
news-hauler-lost = Der Frachter ist verloren.
news-guardian = Ein Wächter erwacht. Schüsse kratzen ihn kaum: Schleudere eine Kiste hinein.
news-gather = Die Höhle ist sicher. Sammle das Erz!
run-fuel-out = Kein Treibstoff. Sprengen kostet ein Schiff.

## Pausing and ending

run-paused = Seed { $seed }. Wenn du gehst, bleibt der Abstieg so, wie er zwischen den Höhlen war.
run-give-up = Abstieg aufgeben
run-give-up-question = Abstieg aufgeben?
run-give-up-text = Er endet in Tiefe { $depth } und lässt sich nicht fortsetzen.
run-overrun = Das Depot ist gefallen
run-given-up = Zurück ans Tageslicht
run-best-yet = Dein bisher bester Abstieg!
run-placed = Platz { $place } unter deinen besten Abstiegen.
run-unplaced = Diesmal kein neuer Rekord.
run-same-seed = Gleicher Seed
run-crates = Kisten
run-downed = Räuber
run-guardians = Wächter
run-ore = Erz
run-fitted = Eingebaut

## The shop

shop = Laden
shop-sold = Eingebaut
shop-needless = Nicht nötig
shop-too-dear = Nicht genug Erz
service-hull = Rumpf reparieren
service-defence = Schutz +{ $number } %
service-ship = Ersatzschiff
service-restock = Andere Waren
descend = Hinab in Tiefe { $depth }
descend-to-guardian = Hinab in Tiefe { $depth }, wo ein Wächter wartet
item-copies = { $item } × { $count }

## Upgrades, by their ids in resources/expedition/items.toml

item-hot-engine = Starkes Triebwerk
item-gyroscope = Kreisel
item-air-brakes = Luftbremsen
item-long-tank = Großer Tank
item-fuel-scoop = Gassammler
item-quick-roll = Schnelle Rolle
item-roll-jets = Rolldüsen
item-long-cable = Langes Seil
item-fast-winch = Schnelle Winde
item-swing-damper = Pendeldämpfer
item-load-lifter = Lastheber
item-spread-gun = Streukanone
item-tail-gun = Heckkanone
item-hair-trigger = Schnellfeuer
item-heavy-shot = Schwere Munition
item-long-barrel = Langer Lauf
item-armour-plate = Panzerplatte
item-light-frame = Leichtbau
item-ram-prow = Rammbug
item-soft-legs = Federbeine
item-hull-welder = Schweißroboter
item-ore-magnet = Erzmagnet

## What upgrades change. An amount is shown beside each.

stat-turning = Drehung
stat-drag = Bremsung
stat-tank = Reichweite
stat-cable = Seillänge
stat-winch = Windentempo
stat-shot-speed = Schusstempo
stat-roll-rate = Rollenrate
stat-roll-kick = Rollenweite
stat-lure = Sammelradius
stat-springs = Sicherer Aufprall
stat-ram = Rammschutz
stat-armour = Panzerung
stat-gun-rate = Feuerrate
stat-mass = Gewicht
stat-side-guns = Schüsse nach vorn
stat-tail-guns = Schüsse nach hinten
stat-punch = Schaden an Räubern
stat-damping = Dämpfung
stat-lift = Last getragen
stat-mending = Rumpf pro Minute
stat-scoop = Treibstoff pro Minute

## Guardians, by their ids in resources/expedition/guardians.toml

guardian-warden = Der Hüter
guardian-weaver = Die Weberin
guardian-furnace = Der Hochofen
