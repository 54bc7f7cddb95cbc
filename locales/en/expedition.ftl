### The expedition.

## The camp

expedition = Expedition
expedition-note = One crew, ever deeper, through caverns that are new each time. Haul the cargo, defend the depot, and spend the ore.
run-new = New run
run-resume = Resume the run at depth { $depth }
crew-one = One pilot
crew-two = Two pilots
runs-best = Best runs
runs-none = None yet
runs-note = Choose one to fly its seed
run-place = No.
run-depth = Depth
run-time = Time
run-crew = Crew

## Seeds

run-seed = Seed
seed-of-the-day = Seed of the day
seed-type = Type a seed
seed-question = A number, or any words
seed-empty = A seed needs a letter or a digit
seed-copy = Copy the seed
seed-copied = The seed is copied
action-generate = New from a seed
generate = Generate

## Gauges and pointers. These have room for about ten letters.

phase-haul = HAUL
phase-defend = DEFEND
phase-guardian = GUARDIAN
phase-gather = GATHER
phase-lost = LOST
phase-wave = Wave { $wave }/{ $waves }
phase-shop-in = Shop in { $seconds }
at-depth = Depth { $depth }
hud-defence = DEFENCE
hud-ore = ORE
guide-raiders = RAIDERS
guide-hauler = HAULER
guide-crate = CRATE

## News in flight

news-haul = Depth { $depth }. Bring the cargo to the depot.
news-defend = Raiders are making for the depot! Shoot them with { $fire } or ram them.
news-hauler = An allied hauler is coming. Keep it alive, and it restores defence.
news-hauler-safe = The hauler is safe, and restores defence.
news-hauler-lost = The hauler is lost.
news-guardian = A guardian wakes. Shots barely dent it: swing a crate into it.
news-gather = The cavern is safe. Gather the ore!
run-fuel-out = Out of fuel. Scuttling costs a ship.

## Pausing and ending

run-paused = Seed { $seed }. If you leave, the run is kept as it was between caverns.
run-give-up = Give up the run
run-give-up-question = Give up the run?
run-give-up-text = It ends at depth { $depth }, and cannot be resumed.
run-overrun = The depot has fallen
run-given-up = Back to the surface
run-best-yet = Your best run yet!
run-placed = Number { $place } among your best runs.
run-unplaced = No new record this time.
run-same-seed = Same seed again
run-crates = Crates
run-downed = Raiders
run-guardians = Guardians
run-ore = Ore
run-fitted = Fitted

## The shop

shop = Shop
shop-sold = Fitted
shop-needless = Not needed
shop-too-dear = Not enough ore
service-hull = Repair the hull
service-defence = Defence +{ $number }%
service-ship = Spare ship
service-restock = Other wares
descend = Descend to depth { $depth }
descend-to-guardian = Descend to depth { $depth }, where a guardian waits
item-copies = { $item } × { $count }

## Upgrades, by their ids in resources/expedition/items.toml

item-hot-engine = Hot engine
item-gyroscope = Gyroscope
item-air-brakes = Air brakes
item-long-tank = Big tank
item-fuel-scoop = Fuel scoop
item-quick-roll = Quick roll
item-roll-jets = Roll jets
item-long-cable = Long cable
item-fast-winch = Fast winch
item-swing-damper = Swing damper
item-load-lifter = Load lifter
item-spread-gun = Spread gun
item-tail-gun = Tail gun
item-hair-trigger = Hair trigger
item-heavy-shot = Heavy shot
item-long-barrel = Long barrel
item-armour-plate = Armour plate
item-light-frame = Light frame
item-ram-prow = Ram prow
item-soft-legs = Soft legs
item-hull-welder = Hull welder
item-ore-magnet = Ore magnet

## What upgrades change. An amount is shown beside each.

stat-turning = Turning
stat-drag = Braking
stat-tank = Fuel range
stat-cable = Cable length
stat-winch = Winch speed
stat-shot-speed = Shot speed
stat-roll-rate = Roll rate
stat-roll-kick = Roll distance
stat-lure = Pickup range
stat-springs = Safe impact
stat-ram = Ram armour
stat-armour = Armour
stat-gun-rate = Rate of fire
stat-mass = Weight
stat-side-guns = Shots ahead
stat-tail-guns = Shots astern
stat-punch = Damage to raiders
stat-damping = Swing damping
stat-lift = Load borne
stat-mending = Hull a minute
stat-scoop = Fuel a minute

## Guardians, by their ids in resources/expedition/guardians.toml

guardian-warden = The Warden
guardian-weaver = The Weaver
guardian-furnace = The Furnace
