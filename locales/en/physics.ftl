## In flight

choose-hook = Other hook
core-counting = The core blows in { $seconds } s. Get it to the depot!
statue-toppled = The statue must stand upright. Lift it and set it down again.
miner-aboard = “About time! Take me to the depot, and gently.”
miner-bump = “Ow! Who taught you to land?”
miner-upside-down = “Turn this thing the right way up!”
miner-speed = “Slow down! I was safer in the mine.”

## Ships

word-tug = Tug
word-lifter = Lifter
word-racer = Racer
ship-of-level = Level’s ship
change-ship = Change ship
ships-note = The lifter is slow and strong, and the racer is quick and light. Each ship has its own records.

## The designer

tab-physics = Physics
setting-exhaust = The flame pushes
setting-ships = Ships allowed
thing-rock = Rock polygon
thing-body-box = Box
thing-body-disc = Disc
thing-body-polygon = Polygon
thing-cargo-girder = Girder
thing-cargo-bell = Bell
thing-cargo-statue = Statue
thing-cargo-boulder = Boulder
thing-cargo-wrecking-ball = Wrecking ball
thing-cargo-balloon = Balloon
thing-cargo-train = Crate train
thing-cargo-core = Reactor core
thing-cargo-miner = Miner
thing-contraption-chain = Chain
thing-contraption-bridge = Rope bridge
thing-contraption-see-saw = See-saw
thing-contraption-trapdoor = Trapdoor
thing-contraption-lever = Lever
thing-contraption-drawbridge = Drawbridge
thing-contraption-lift = Lift
thing-contraption-cart = Mine cart
thing-contraption-platform = Moving platform
thing-contraption-pendulum = Pendulum
thing-contraption-gear = Gear
thing-contraption-vane = Vane
thing-contraption-plug = Plug
thing-contraption-pit-prop = Pit prop
thing-contraption-stack = Stone stack
thing-contraption-pulley = Pulley
thing-joint-hinge = Hinge
thing-joint-slider = Slider
thing-joint-weld = Weld
thing-joint-rope = Rope
thing-joint-spring = Spring
field-name = Name
field-material = Material
field-smooth = Curved
field-points = Corners
field-radius = Radius
field-size = Size
field-angle = Angle, °
field-mass = Mass
field-cargo = Is cargo
field-pulley = Cables wrap it
field-hooks = Hooks
field-seconds = Countdown, s
field-deliver = Is cargo
field-force = Force
field-holds = Holds the body
field-bodies = Body
field-axis = Axis
field-limits = Travel
field-friction = Friction
field-stiffness = Stiffness
field-damping = Damping
field-length = Length
field-breaks = Breaks at
other-body = Other body, or none for rock
end-column = End column
end-row = End row
pair-across = { $field }: across
pair-down = { $field }: down
pair-least = { $field }: least
pair-most = { $field }: most
add-point = Add a point
points-note = Drag a point on the map. A right click removes it.
word-rock = Rock
word-metal = Metal
word-ice = Ice
word-wood = Wood
word-stone = Stone
word-steel = Steel
word-rubber = Rubber
word-glass = Glass

## Problems in a level file

value-no-ships = expected at least one ship, such as ["tug"]
value-not-points = expected a list of points, such as [[4, 7], [9.5, 7], [6, 3]]
too-many-points = there are more points than the limit of { $limit }
too-much-rock = rock polygons may have { $points } points in all, and an outline of { $tiles } tiles
too-many-parts = bodies, cargo and contraptions have more parts than the limit of { $limit }
polygon-not-simple = a polygon needs three or more corners, some area, and sides that do not cross
body-shape = a body needs exactly one of `size`, `radius` and `points`
part-in-rock = a part of this is in rock
body-name-shared = more than one body is named `{ $word }`
body-name-unknown = no body is named `{ $word }`
joint-bodies = a joint needs the names of two different bodies, or of one to join to the rock
joint-no-end = a rope or a spring needs `to`, the point of its other end
joint-no-axis = an axis needs a direction, such as [0, 1]
joint-limits = the first limit must not be above the second
contraption-too-short = `to` must be at least half a tile from `at`
cargo-out-of-reach = this cargo is out of reach
cargo-too-heavy = this cargo is too heavy for the level’s ship to move
