## In flight

by-author = by { $name }
hud-ring = Ring
hud-target = Target
hud-goal = Goal
hud-exit = Exit
objective-rings = Fly through the rings  { $done }/{ $all }
objective-deliveries = Deliver the cargo  { $done }/{ $all }
objective-rescues = Rescue the miners  { $done }/{ $all }
objective-targets = Destroy the targets  { $done }/{ $all }
objective-link = Work the controls
objective-survive = Survive
objective-escape = Get to the exit
# An objective or a rule, and the time or the count that is left of it.
objective-figure = { $name }  { $figure }
rule-time = Time limit
rule-fuel = Engine limit
rule-shots = Shot limit
rule-no-shots = No shooting
rule-damage = No damage
rule-link = Do not set off the alarm

## Results

failed = Job failed
failed-exit = The exit shut before you got there.
failed-time = Time ran out.
failed-rule = You broke a rule: { $rule }
# The medal that was won, and the mark for the next.
medal-rank = { $rank } · { $next }
word-bronze = Bronze
word-silver = Silver
word-gold = Gold
word-ace = Ace
points-rings = Rings
points-relic = Relic
points-found = Found

## In the designer

tab-goals = Goals
thing-crate-charge = Blasting charge
thing-pickup-relic = Relic
thing-ring = Ring
thing-target = Target
thing-exit = Exit
thing-goal-link = Goal: link on
thing-goal-survive = Goal: survive
thing-rule-time = Time limit
thing-rule-fuel = Engine limit
thing-rule-shots = Shot limit
thing-rule-damage = No damage
thing-rule-link = Forbidden link
thing-trigger = Trigger
thing-logic = Logic
thing-timer = Timer
thing-counter = Counter
thing-gravity-change = Gravity change
thing-light = Light
thing-radio = Radio line
thing-sign = Sign
thing-region = Region
field-takes = Takes only
field-required = Must be destroyed
field-exit-seconds = Shuts after, s (0: never)
field-goal-seconds = Seconds
field-rule-seconds = Seconds
field-rule-count = Most shots
field-once = Stays on
field-all = All of these are on
field-any = Any of these is on
field-none = None of these is on
field-delay = Delay, s
field-start = Started by
field-inputs = Counts these
field-counter-count = Comes on at
field-reset = Reset by
field-gravity = Gravity
field-colour = Colour
field-speaker = Speaker
word-white = White
word-amber = Amber
word-red = Red
word-green = Green
word-blue = Blue
word-violet = Violet
ring-order = Place in the order
logic-note = Put commas between links, or drag to here with the Wire tool.
takes-note = Names or kinds of cargo, with commas between them. Leave it empty for all the rest.

## Problems in a level file

value-not-colour = expected a colour, such as "#40205C"
value-not-language = expected a language’s tag, such as `de` or `pt-BR`
list-too-long = a list may have at most { $limit } entries
gold-twice = `time` is the gold mark too; keep one of the two
marks-out-of-order = the marks must get quicker from bronze to silver, gold and ace
no-depot-takes = no depot takes this cargo; add it to a depot’s `takes`, or leave a depot without one
cargo-unknown = no cargo has the name or the kind `{ $word }`
place-out-of-reach = no ship can get here from the start
link-works-nothing = nothing answers to the link `{ $link }`
counter-counts-nothing = this counter never comes on: it has no link in `inputs`
counter-falls-short = this counter never comes on: each link in `inputs` comes on only once, and they are fewer than `count`. Give each thing its own link
key-of-another-kind = the key `{ $key }` does not go with the kind `{ $kind }`
link-contradicts = `{ $link }` never comes on here: it needs `{ $other }` to be both on and off
link-waits-undriven = `{ $link }` never comes on here: it waits for `{ $other }`, which nothing turns on
link-waits-loop = `{ $link }` never comes on here: it waits for `{ $other }`, which waits for `{ $link }`
link-waits-dead = `{ $link }` never comes on here: it waits for `{ $other }`, which never comes on either
score-unreadable = line { $line } of the music: { $cause }
score-fault = the music’s section { $number }, `{ $name }`: { $cause }
score-range = the music’s `{ $key }` must be from { $least } to { $most }
score-too-long = the music is too long: it may have { $limit } KiB of text, and { $count } steps or notes
score-no-part = no such part
score-bars-misfit = its bars do not fit the section
score-bar-uneven = `{ $bar }` does not divide { $count } steps
score-no-chord = `{ $word }` is no chord
score-no-note = `{ $word }` is no note
