### The level designer.

## Ways in

designer = Designer
edit-level = Edit
paste-code = Paste code
shared-level = A shared level
keep-level = Keep in your levels
no-code = That is not a share code. A code begins with `downhaul1:` or `downhaul2:`.

## Commands. Those on buttons have room for about ten letters.

action-new = New
action-open = Open
action-save = Save
action-save-as = Save as
action-share = Share
action-playtest = Playtest
action-playtest-here = Playtest from the pointer
action-close = Close
action-undo = Undo
action-redo = Redo
action-cut = Cut
action-copy = Copy
action-paste = Paste
action-duplicate = Duplicate
action-delete = Delete
action-select-all = Select all
action-flip-across = Flip left to right
action-flip-down = Flip top to bottom
action-rotate = Rotate clockwise
action-resize = Resize map
action-smaller = Smaller brush
action-larger = Larger brush
action-fit = Show the whole map
action-grid = Grid
action-colliders = Outlines and convex pieces
action-help = Commands
tool-cave = Cave
tool-brush = Brush
tool-line = Line
tool-box = Box
tool-fill = Fill
tool-erase = Erase
tool-pick = Pick
tool-select = Select

## The sheet of commands, and tooltips

group-file = File
group-edit = Edit
group-tools = Tools
group-view = View
group-gestures = On the map
gesture-pan = Pan
gesture-pan-how = Middle drag, or Space and drag
gesture-zoom = Zoom to the pointer
gesture-zoom-how = Wheel
gesture-opposite = Do the opposite
gesture-opposite-how = Right button
gesture-pick = Pick, with any tool
gesture-pick-how = Alt and click
gesture-nudge = Move the selection or the cursor
gesture-nudge-how = Arrows
gesture-zones = Go to the next panel
gesture-zones-how = Tab, or a bumper
with-ctrl = Ctrl+{ $key }
with-command = Cmd+{ $key }
with-shift = Shift+{ $key }
tooltip = { $name } ({ $keys })

## The palette. An object is `thing-TABLE-KIND`, from its words in a level file.

brush-size = Size
tab-soil = Soil
tab-platform = Platform
tab-special = Special
tile-rock = Rock
tile-floor-slope = Floor slope
tile-roof-slope = Roof slope
tile-metal = Metal
tile-ice = Ice
tile-crumbling = Crumbling rock
thing-pad-start = Start pad
thing-pad-depot = Depot
thing-pad-fuel = Fuel pad
thing-pad-repair = Repair pad
thing-crate-standard = Crate
thing-crate-heavy = Heavy crate
thing-crate-fragile = Fragile crate
thing-crate-explosive = Explosive crate
thing-crate-ballast = Ballast
thing-crate-massive = Massive crate
thing-hint = Hint
thing-blaster = Blaster
thing-gate = Gate
thing-key = Key
thing-switch = Switch
thing-rod = Rod
thing-fan = Fan
thing-magnet = Magnet
thing-drone-patrol = Patrol
thing-drone-hunter = Hunter
thing-pickup-fuel-can = Fuel can
thing-pickup-wrench = Wrench
thing-pickup-spare-life = Spare life
thing-prop-lamp = Lamp
thing-prop-plant = Plant
thing-prop-structure = Structure
thing-prop-hanging = Hanging scenery
thing-prop-animals = Animals
thing-prop-shaft = Light shaft

## The inspector. A key of a level file is `field-KEY`, and a value is `word-VALUE`.

place-column = Column
place-row = Row
field-kind = Kind
field-width = Width
field-height = Height
field-text = Text
field-facing = Facing, °
field-spawn = Shots
field-rotation = Rotation
field-speed = Speed
field-link = Link
field-runs = Runs
field-opens = Opens
field-toward = Toward
field-range = Range
field-off = Off, s
field-on = On, s
field-phase = Head start, s
field-strength = Strength
field-swirl = Swirl
field-path = Path
field-lap = Lap, s
field-armour = Armour
word-up = Up
word-right = Right
word-down = Down
word-left = Left
word-timer = On a timer
word-near = When near
word-key = With a key
word-switch = With a switch
word-one-way = One way
word-with = With its link
word-without = Without its link
stop-column = { $number }: column
stop-row = { $number }: row
add-stop = Add a stop
remove-stop = Remove the last stop
pattern-preset = Ready pattern
pattern-own = Your own
pattern-single = Single
pattern-burst = Burst
pattern-gatling = Gatling sweep
pattern-spiral = Spiral
pattern-fan = Fan
pattern-note = A pair is milliseconds to wait, then what to do: `500, x` fires, and `20, 2` turns by 2°. `loop 1, 4` runs the last pair 4 times. Put `;` between pairs.
hint-note = Shown while a ship is inside. An action in braces, such as { "{grapple}" }, becomes its key.
meant-note = Meant, so do not warn of:
word-in-air = In the air
word-out-of-reach = Out of reach
word-unlinked = Not linked
word-through-rock = Through rock
word-too-heavy = Too heavy
show-level-settings = Level settings
level-settings = Level
setting-name = Name
setting-author = Author
field-theme = Theme
setting-darkness = Darkness, %
word-moss = Moss
word-sand = Sand
word-crystal = Crystal
word-magma = Magma
word-frost = Frost
word-sky = Sky
word-temple = Temple
word-clockwork = Clockwork
setting-gravity-down = Gravity down
setting-gravity-across = Gravity right
setting-lives = Lives
setting-fuel = Fuel, %
setting-pilots = Pilots
setting-deliver = Crates to win
setting-time-mark = Gold medal, s
setting-fuel-mark = Fuel medal, s
setting-gun = Ships have a gun
marks-from-playtest = Medals from the playtest
resize-note = Tiles to add on each side. A negative number cuts.
side-left = Left
side-right = Right
side-top = Top
side-bottom = Bottom
apply = Apply
resize-limit = A side must be from 1 to { $limit } tiles.
resize-cuts =
    { $count ->
        [one] This cuts { $count } object: { $names }
       *[other] This cuts { $count } objects: { $names }
    }

## Findings

checks = CHECKS
checks-passed = No errors or warnings
checks-more = And { $count } more
playtest-won = Playtest won in { $time }, with { $seconds } s of thrust
playtest-wrecks =
    { $count ->
        [one] The playtest lost { $count } ship
       *[other] The playtest lost { $count } ships
    }

## The foot. Advice has room for about fifty letters.

status-cell = { $x }, { $y }
size-in-tiles = { $width } × { $height } tiles
advice-cave = Drag to carve · Right drag builds rock
advice-paint = Drag to paint · Right drag erases
advice-fill = Click to fill · Right click empties
advice-erase = Drag to erase · Click an object to remove it
advice-pick = Click a tile or an object to use it
advice-place = Click to place · Right click removes
advice-select = Click an object, or drag out an area
advice-object = Drag to move · Del removes · Esc lets go
advice-area = Drag to move · X and Y flip · Z rotates

## Answers

cannot-fly = It cannot be flown yet: { $cause }
cannot-share = It cannot be shared yet: { $cause }
cannot-open = It cannot be opened: { $cause }
playtest-note = { $key } returns to the designer.
no-room-to-start = There is no room for the ship at the pointer.
nothing-to-paste = The clipboard holds no part of a level, and no share code.
code-copied = The share code is on the clipboard. Characters: { $count }

## Files

untitled = Untitled
name-question = Name the level
saved = Saved as { $file }
not-saved = Not saved
sound-lost = The sound device is gone. Sound will return when there is one.
sound-back = A sound device was found. Sound is on.
copy-failed = Nothing was copied: the clipboard cannot be reached.
not-saved-text = Your work is still open, and any old file is as it was: { $cause }
not-opened = Cannot be opened
not-changed = That did not work: { $cause }
unsaved-question = Save your changes?
unsaved-text = “{ $name }” has changes that are not saved.
discard = Discard
replace-question = Replace the file?
replace-text = Another program has changed it since it was opened here.
keep-both = Keep both
replace = Replace
autosave-failed = Autosave is failing, so save your work yourself: { $cause }
recover-question = Recover your work?
recover-text = The game ended while “{ $name }” had changes that were not saved.
recover = Recover
recover-later = Ask next time
rename = Rename
delete-question = Delete this level?
delete-text = “{ $name }” will be moved to the folder “{ $folder }”.
folder-up = Up a folder
folder-empty = No levels, XPilot maps or Tiled maps here
no-such-place = There is no such file or folder.
opens-as-copy = Opens as a copy
