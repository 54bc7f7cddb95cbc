### The expedition.

## The camp

expedition = Expedition
difficulty-usual = Usual terms
difficulty-hard = Hard terms
difficulty-harder = Harder terms
difficulty-hardest = Hardest terms
difficulty-hard-note = There are more raiders, and they and the guardians are tougher.
difficulty-harder-note = Fights are harder, and the shop is dearer.
difficulty-hardest-note = Fights are harder, the shop is dearer, and you start with one ship.
expedition-note = Twelve caverns down, past three guardians, by a route that you choose. Finish it to open ships and harder terms.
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
seed-newer = That seed is from a newer version of Downhaul
seed-copy = Copy the seed
seed-copied = The seed is copied
seed-edition-question = Which caverns?
seed-edition-text = This seed does not begin with E2, so it may be from the first edition.
seed-edition-2 = The new caverns
seed-edition-1 = The first edition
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
guide-ball = BALL
guide-prize = PRIZE

## News in flight

news-haul = Depth { $depth }. Bring the cargo to the depot.
news-defend = Raiders are making for the depot! Shoot them with { $fire } or ram them.
news-hauler = An allied hauler is coming. Keep it alive, and it restores defence.
news-hauler-safe = The hauler is safe, and restores defence.
news-hauler-lost = The hauler is lost.
news-guardian = A guardian wakes. Shots barely dent it: swing a crate into it.
news-gather = The cavern is safe. Gather the ore!
news-haul-or-prize = Depth { $depth }. Bring the cargo to the depot. If you want the prize, go for it first.
news-haul-and-raid = Depth { $depth }. Once the cargo is home, raiders will attack the depot. If you want the prize, go for it first.
news-race = Depth { $depth }. Fly through the rings. The clock starts at the first.
news-rescue = Depth { $depth }. Land by each miner, and bring them to the depot before their air runs out.
news-core = Depth { $depth }. Bring the core to the depot, and be ready to run.
news-escape = That woke the nest. Get to the exit, or lose the ship!
news-raid = Raiders! Shots barely dent them. Swing a ball through them, or spring the trap over the depot.
news-thief = A thief has one of the crates!
news-stolen = The thief got away with it.
news-prize = The prize is yours. Ore: +{ $count }
news-spinner = The Spinner wakes. Hook its legs, and tear them off!
news-salamander = The Salamander wakes. Hook it while it is cool, and dunk it in the pool!
news-wyrm = The Wyrm wakes. Only a hard swing of a ball will crack it!
news-done = The job is done.
news-gadget = Fitted: { $item }
news-forfeit = The job is lost, with its reward and a ship.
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
run-abandon = Abandon the job
run-abandon-text = It costs a ship and the reward. The run goes on, but no guardian is skipped.
run-finished = Paid in full
run-ending = The Wyrm guarded the deep for longer than anyone has kept accounts. Its head goes up as scrap, and Bram wants a signature for it. Under its lair, Wren has found another shaft.
run-opened = Now open: { $name }
run-summary = See the run
run-go-on = Go deeper
run-line-copy = Tell a friend
run-line-copied = A line for a friend is copied
run-line = Downhaul: I reached depth { $depth } with a score of { $score }. Try seed { $seed }
run-line-finished = Downhaul: I beat the Wyrm and reached depth { $depth } with a score of { $score }. Try seed { $seed }

## The shop

shop = Shop
shop-sold = Fitted
shop-needless = Not needed
shop-too-dear = Not enough ore
shop-tap-again = Tap again to buy
service-hull = Repair the hull
service-defence = Defence +{ $number }%
service-ship = Spare ship
service-restock = Other wares
descend = Descend to depth { $depth }
descend-to-guardian = Descend to depth { $depth }, where a guardian waits
item-copies = { $item } × { $count }
shop-sale = Shop, at half price
shop-full = No slot is free. Trade in a gadget first.
shop-slot = { $item }. { $note }
shop-trade-in = { $item }: press again to trade it in. Ore: +{ $count }
way-choose = Choose a way down
way-danger = Danger
way-ore = Ore: +{ $count }
way-repairs = Full repairs
way-discount = Half-price shop
way-raid = Raid
way-raid-note = Haul two loads, then defend the depot.
way-race = Race
way-race-note = Fly the rings in time, or lose a ship.
way-rescue = Rescue
way-rescue-note = Fetch three miners in time, or lose a ship.
way-escape = Escape
way-escape-note = Deliver the core, then get out in time.
way-quiet = Quiet way
way-quiet-note = One load, and no raid.
way-guardian-note = One load, whose delivery wakes a guardian.

## Upgrades, by their ids in the items.toml of each edition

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
item-twin-cable = Second cable
item-twin-cable-note = Press { $grapple } near another load to carry both.
item-rod = Rigid rod
item-rod-note = The cable pushes as well as pulls. Shove a load, or stand on it.
item-bungee = Bungee
item-bungee-note = The cable stretches, takes the jolt out of a snatch, and flings you back.
item-magnet-hook = Magnet hook
item-magnet-hook-note = Your load drags raiders and their shots to itself.
item-live-cable = Live cable
item-live-cable-note = The cable burns what it touches, explosives too. It uses fuel.
item-flail = Flail
item-flail-note = With no load in reach, { $grapple } lowers a ball of your own.
item-anchor = Anchor
item-anchor-note = Hold { $reel-in } with no cable left to wind, to stop dead and hang there.
item-balloon = Balloon
item-balloon-note = Any load but a ball weighs as little as a light crate, until you are hit.
item-sling = Sling
item-sling-note = Let go of a moving load, and it flies off twice as fast.
item-shock-hook = Shock hook
item-shock-hook-note = A hard blow of your load smashes the raiders and loose rock around it.
item-chain = Chain
item-chain-note = Nothing cuts or burns it, and it stops shots. It is heavy.
item-dynamo = Dynamo
item-dynamo-note = A swinging load makes fuel.
item-water-cannon = Water cannon
item-water-cannon-note = The gun sprays water, which drowns raiders and sets lava. Refill it in a pool.
item-ricochet = Ricochet
item-ricochet-note = Shots bounce off rock, and fly much further.
item-cannon = Cannon
item-cannon-note = Slow shots that hit five times as hard, with a kick that you can fly on.
item-mortar = Mortar
item-mortar-note = Slow shots that burst, and hurt all that is near. That includes you.
item-seeker = Seeker
item-seeker-note = Shots are slower, and steer toward raiders.
item-blowtorch = Blowtorch
item-blowtorch-note = Your flame destroys raiders and shots. It is thirsty.
item-propeller = Propeller
item-propeller-note = In water the engine is stronger, and needs no fuel.
item-dash = Dash
item-dash-note = A roll is a dash, in which raiders and rock cannot hurt you.
item-wings = Wings
item-wings-note = With the engine off you glide, and land safely from any height.
item-heat-shield = Heat shield
item-heat-shield-note = You can swim in lava. Your cable cannot. It is heavy.
item-bumper = Bumpers
item-bumper-note = Crashes bounce you, and do no harm. All else hurts more.
item-mirror = Mirror
item-mirror-note = Shots that come at your nose go back as your own.
item-drill = Drill
item-drill-note = Fly through crumbling rock and ice, and get ore from it.
item-airbag = Airbag
item-airbag-note = Once in each cavern, a ship survives what would wreck it.
item-ram-prow-note = Ram raiders nose first and at speed, and take no harm.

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

## Guardians, by their ids in the guardians.toml of each edition

guardian-warden = The Warden
guardian-weaver = The Weaver
guardian-furnace = The Furnace
guardian-spinner = The Spinner
guardian-salamander = The Salamander
guardian-wyrm = The Wyrm
