### The options, and the names of keys and buttons.

tab-general = General
tab-controls = Controls
tab-sound = Sound
tab-assists = Assists
next-tab = Next tab

## General

language = Language
language-of-system = As the system
video-mode = Display
mode-window = Window
mode-borderless = Borderless
mode-fullscreen = Fullscreen
video-size = Resolution
size = { $width } × { $height }
vsync = Vsync
frame-cap = Frame cap
frame-cap-none = None
frames-a-second = { $number } fps
interface-scale = Interface size
moving-background = Moving background
trial-question = Keep this display?
trial-countdown =
    { $count ->
        [one] It goes back in { $count } second.
       *[other] It goes back in { $count } seconds.
    }
trial-keep = Keep
trial-revert = Go back

## Sound

volume-master = Master volume
volume-music = Music
volume-effects = Effects

## Assists. They are worded without blame.

assists-note = Fly the way that suits you. Flights with assists count, and have records of their own. Their times earn no medals on the map.
assist-speed = Game speed
assist-levelling = Self-levelling
assist-landings = Gentler landings
assist-endless-fuel = Endless fuel
assist-no-damage = No damage
assist-flight-path = Show flight path

## Controls

controls-of = Controls of
pilot = Pilot { $number }
slot-first = Key or mouse
slot-second = Second key
slot-pad = Gamepad
slot-empty = –
clear = Clear
dead-zone = Stick dead zone
turn-rate = Turn rate
presets = Presets
preset-wasd = Keyboard: left hand
preset-arrows = Keyboard: arrow keys
preset-two-hands = Keyboard: both hands
preset-mouse = Keyboard and mouse
preset-stick = Gamepad: stick and trigger
preset-buttons = Gamepad: D-pad and buttons
preset-took-keys = Pilot { $number } was using some of these keys, and now has others.
reset-controls = Reset controls
reset-question = Reset controls?
reset-explanation = Both pilots get the usual keys, buttons, dead zone and turn rate.
press-a-key = Press a key, or click in here with a mouse button
press-a-button = Press a button, pull a trigger or push a stick
binding-moved = “{ $action }” has moved from { $taken } to { $now }.
binding-now = { $action }: { $now }
binding-moved-pilot = Pilot { $number }’s “{ $action }” has moved from { $taken } to { $now }.

## What can be bound

thrust = Thrust
left = Turn left
right = Turn right
grapple = Grapple
reel-in = Reel in
reel-out = Reel out
fire = Fire
roll-left = Roll left
roll-right = Roll right
scuttle = Scuttle
restart = Restart

## Keys and buttons, as a keyboard or a pad of this language's users names them. Keep them short.

control-on-numpad = Num { $key }
control-ArrowUp = Up
control-ArrowDown = Down
control-ArrowLeft = Left
control-ArrowRight = Right
control-Space = Space
control-Enter = Enter
control-Tab = Tab
control-Backspace = Backspace
control-Escape = Esc
control-CapsLock = Caps Lock
control-ShiftLeft = Left Shift
control-ShiftRight = Right Shift
control-ControlLeft = Left Ctrl
control-ControlRight = Right Ctrl
control-AltLeft = Left Alt
control-AltRight = Right Alt
control-ContextMenu = Menu
control-Insert = Insert
control-Delete = Del
control-Home = Home
control-End = End
control-PageUp = Page Up
control-PageDown = Page Down
control-MouseLeft = Left click
control-MouseRight = Right click
control-MouseMiddle = Middle click
control-MouseBack = Mouse 4
control-MouseForward = Mouse 5
control-South = A
control-East = B
control-West = X
control-North = Y
control-LeftBumper = LB
control-RightBumper = RB
control-LeftTrigger = LT
control-RightTrigger = RT
control-Select = Select
control-Start = Start
control-DPadUp = D-pad up
control-DPadDown = D-pad down
control-DPadLeft = D-pad left
control-DPadRight = D-pad right
control-LeftStick = L stick click
control-RightStick = R stick click
control-LeftStickUp = L stick up
control-LeftStickDown = L stick down
control-LeftStickLeft = L stick left
control-LeftStickRight = L stick right
control-RightStickUp = R stick up
control-RightStickDown = R stick down
control-RightStickLeft = R stick left
control-RightStickRight = R stick right

quality = Quality
quality-auto = Automatic
quality-low = Low
quality-high = High
shake = Screen shake
high-contrast = High contrast
minimap = Minimap
