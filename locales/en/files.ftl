### What can be wrong with a file. Words between `backticks` are the file's own, and stay as they are.

## Any file

file-unreadable = the file cannot be read: { $cause }
file-not-utf8 = the file is not UTF-8 text; save it as UTF-8
file-too-large = the file is larger than the limit of { $limit } MiB
file-not-toml = this is not valid TOML: { $cause }
file-no-break-space = there is a no-break space here; type a plain space
file-curly-quotes = these quotes are curly; type straight ones
file-decimal-comma = this number has a comma in it; write a fraction with a point, such as 0.5
file-is-map = this is another program’s map; make a level of it with `downhaul import`
file-is-replay = this is a replay; `downhaul replay` shows it, and `downhaul verify` checks it
format-newer = format { $format } is from a newer version of Downhaul
format-needed = this needs `format = { $format }` at the top of the file
format-unknown = expected `format = { $format }`
word-misspelt = `{ $word }` is not known here; did you mean `{ $meant }`?
word-unknown = `{ $word }` is not known here; the choices are: { $known }
key-missing = the key `{ $key }` is missing
value-not-text = expected text in quotes
value-not-number = expected a number from { $least } to { $most }
value-not-whole = expected a whole number from { $least } to { $most }
value-not-pair = expected two numbers in brackets, such as [4, 7]
value-not-cell = expected a column or a row of the map, as a whole number
value-not-table = expected a table of keys
value-not-flag = expected `true` or `false`
value-not-link = expected the name of a link, such as "red"
value-not-path = expected a list of tiles, such as [[4, 7], [9, 7]]

## Levels

level-not-found = there is no such file, and no built-in level has this id; `downhaul levels` lists them
map-empty = the map has no tiles
map-too-large = the map is { $width } × { $height } tiles, and the limit is { $limit } × { $limit }
map-unknown-tile = `{ $tile }` is not a tile; the tiles are: { $known }
map-short-rows =
    { $count ->
        [one] { $count } row is shorter than the longest ({ $width }), and is filled with air
       *[other] { $count } rows are shorter than the longest ({ $width }), and are filled with air
    }
gravity-too-strong = gravity is stronger than the limit of { $limit }
too-many-tokens = apart from its map, the file has more words and signs than the limit of { $limit }
too-many-objects = there are more objects than the limit of { $limit }
no-start = the level has no start pad
no-depot = the level has no depot
no-cargo = the level has no cargo and no other goal; add a crate that is not ballast, or a ring
too-little-cargo =
    { $count ->
        [one] `deliver` is { $deliver }, but the level has only { $count } crate of cargo
       *[other] `deliver` is { $deliver }, but the level has only { $count } crates of cargo
    }
off-map = this is off the map, which is { $width } × { $height } tiles
pad-in-rock = this pad is in rock; `at` is the leftmost air tile above its floor
second-start = the level already has a start pad
start-cramped = there is no room for the ship on this start pad; it needs two clear rows
crate-in-rock = this crate is in rock
crate-in-crate = another crate already fills this tile
pad-in-air = this pad hangs in the air, with no flat floor under all of it
pad-out-of-reach = this pad is out of reach of the ship
depot-out-of-reach = this depot is out of reach: there is no way to it for a crate
crate-in-air = this crate hangs in the air, and will fall
crate-out-of-reach = this crate is out of reach: it cannot be hooked and brought out
crate-too-heavy = one ship cannot lift this crate; set `pilots = 2`
crate-too-heavy-for-any = even two ships cannot lift this crate: gravity is too strong
ship-too-heavy = the engine cannot lift the ship: gravity is too strong
object-in-rock = this is in rock; it belongs in the air tiles beside it
machine-too-large = this is longer than the limit of { $limit } tiles
gate-wrong-way = `toward` must lead through this one-way gate, and not along it
path-too-long = this path has more stops than the limit of { $limit }
path-through-rock = this patrol flies through rock
switch-in-air = this switch hangs in the air, with no flat floor under all of it
switch-out-of-reach = this switch is out of reach of both ship and crate
key-out-of-reach = this key is out of reach of the ship
key-behind-own-gate = this key is behind its own gate
switch-behind-own-gate = this switch is behind its own gate
behind-crumbling-rock = this is behind crumbling rock, and nothing can clear that wall: there is no gun, and no explosive crate in reach
behind-shut-gate = this is out of reach behind a gate that cannot be opened from this side
gate-no-key = nothing opens this gate: no key has the link `{ $link }`
gate-no-switch = nothing opens this gate: no switch has the link `{ $link }`
link-no-giver = nothing turns on the link `{ $link }`
key-works-nothing = this key works nothing: no machine answers to a key with the link `{ $link }`
switch-works-nothing = this switch works nothing: no machine answers to a switch with the link `{ $link }`

## Inputs

inputs-no-count = a line begins with a whole number of ticks
inputs-thousands = write the count of ticks as digits alone, such as 1000, with no mark between the thousands
inputs-too-long = the flight is longer than the limit of { $limit } ticks
inputs-bad-strength = expected a strength from 0 to 1, in hundredths, such as 0.75
inputs-no-strength = only `thrust`, `left` and `right` take a strength
inputs-too-many-pilots = there are more pilots than the limit of { $limit }

## Patterns. $pair is a pair as it was typed.

pattern-not-pair = `{ $pair }` is not a pair; expected two parts with a comma between, such as `100, x`
pattern-bad-wait = `{ $pair }` must begin with whole milliseconds, from 0 to { $limit }
pattern-bad-turn = `{ $pair }` must end in degrees, `delay` or `sync`
pattern-bad-speed = `{ $pair }` must give a speed from { $least } to { $most }
pattern-bad-loop = `{ $pair }` needs two whole numbers from 1 to { $limit }, as in `loop 2, 5`
pattern-loop-too-long = `{ $pair }` repeats more pairs than there are before it
pattern-loop-overlaps = `{ $pair }` takes in only part of an inner loop
pattern-sync-in-spawn = `sync` waits for the spawn pattern, which cannot wait for itself
pattern-no-time = this pattern takes no time at all; give a pair a wait, as in `500, delay`
pattern-too-fast = at `{ $pair }` the pattern passes the limit of { $limit } shots in a second
pattern-too-long = this pattern is longer than the limit of { $limit } pairs
