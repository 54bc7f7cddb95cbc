### What is shown in flight.

## Gauges and pads. These have room for about ten letters.

hud-fuel = FUEL
hud-hull = HULL
hud-roll = ROLL
hud-cargo = CARGO
hud-load = LOAD
hud-dispatch = DISPATCH
hud-score = SCORE
hud-assisted = ASSISTED
hud-delivered = { $delivered } / { $required }
hud-lives = × { $count }
pad-start = START
pad-depot = DEPOT
pad-fuel = FUEL
pad-repair = REPAIR
points-gained = +{ $points }
points-lost = −{ $points }

## The sign over a ship that nears a floor

landing-safe = Safe
landing-too-fast = Too fast
landing-tilted = Tilted

## What went wrong. Speeds are in tiles a second.

hit-floor = Hit the floor at { $speed }; { $safe } is safe
hit-floor-tilted = Hit the floor tilted at { $speed }; land upright, or under { $safe }
hit-wall = Hit a wall at { $speed }; { $safe } is safe
hit-roof = Hit the roof at { $speed }; { $safe } is safe
hit-body = Collided at { $speed }; { $safe } is safe
hurt-bullet = Shot. A roll, or a crate in the way, keeps bullets off
hurt-blast = Caught in a blast
hurt-drone = Hit by a drone
hurt-squeeze = Squeezed by a machine
hurt-drained = A leech drained some fuel
cable-cut = The cable was cut
crate-lit = The fuse is lit. Get clear!
cargo-returned = The lost load is back where it began
wreck-scuttled = Ship scuttled
fuel-low = Fuel is low
fuel-out = Out of fuel. Scuttle the ship for a new one, or restart.
fuel-out-last-ship = Out of fuel, and this is the last ship. Restart to try again.
no-way-left = There seems to be no way left to win. Hold { $rewind } to rewind, or press { $restart } to restart.

## Prompts beside a key

release = Release
hold-to-scuttle = Hold to scuttle
hold-to-restart = Hold to restart

## The key to the drawing of the colliders

colliders-outline = Outline
colliders-piece = Convex piece
colliders-awake = Body awake
colliders-asleep = Body asleep
colliders-contact = Contact

## Frame and tick times

timings = Frame { $frame } ms · tick { $tick } µs
