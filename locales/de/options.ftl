### Machine-made from en/options.ftl, which has the notes for translators.

tab-general = Allgemein
tab-controls = Steuerung
tab-sound = Ton
tab-assists = Hilfen
next-tab = Nächster Tab

## General

language = Sprache
language-of-system = Wie das System
video-mode = Anzeige
mode-window = Fenster
mode-borderless = Randlos
mode-fullscreen = Vollbild
video-size = Auflösung
size = { $width } × { $height }
vsync = VSync
frame-cap = Bildratenlimit
frame-cap-none = Keins
frames-a-second = { $number } FPS
interface-scale = Oberflächengröße
moving-background = Bewegter Hintergrund
trial-question = Anzeige beibehalten?
trial-countdown =
    { $count ->
        [one] Sie wird in { $count } Sekunde zurückgesetzt.
       *[other] Sie wird in { $count } Sekunden zurückgesetzt.
    }
trial-keep = Beibehalten
trial-revert = Zurücksetzen

## Sound

volume-master = Gesamtlautstärke
volume-music = Musik
volume-effects = Effekte

## Assists

assists-note = Flieg, wie es dir passt. Flüge mit Hilfen zählen und haben eigene Rekorde. Ihre Zeiten bringen keine Medaillen auf der Karte.
assist-speed = Spieltempo
assist-levelling = Selbst aufrichten
assist-landings = Sanftere Landungen
assist-endless-fuel = Endloser Treibstoff
assist-no-damage = Kein Schaden
assist-flight-path = Flugbahn zeigen

## Controls

controls-of = Steuerung für
pilot = Pilot { $number }
slot-first = Taste oder Maus
slot-second = Zweite Taste
slot-pad = Gamepad
slot-empty = –
clear = Löschen
dead-zone = Stick-Totzone
turn-rate = Drehtempo
presets = Vorlagen
preset-wasd = Tastatur: linke Hand
preset-arrows = Tastatur: Pfeiltasten
preset-two-hands = Tastatur: beide Hände
preset-mouse = Tastatur und Maus
preset-stick = Gamepad: Stick und Trigger
preset-buttons = Gamepad: Kreuz und Tasten
preset-took-keys = Pilot { $number } hatte einige dieser Tasten und hat jetzt andere.
reset-controls = Zurücksetzen
reset-question = Steuerung zurücksetzen?
reset-explanation = Für beide Piloten gilt wieder der Standard bei Tasten, Totzone und Drehtempo.
press-a-key = Drück eine Taste oder klick mit einer Maustaste hierher
press-a-button = Drück eine Taste oder einen Trigger oder beweg einen Stick
binding-moved = { $taken } war „{ $action }“; das liegt jetzt auf { $now }.
binding-now = { $action }: { $now }
binding-moved-pilot = { $taken } war „{ $action }“ für Pilot { $number }; das liegt jetzt auf { $now }.

## What can be bound

thrust = Schub
left = Links drehen
right = Rechts drehen
grapple = Haken
reel-in = Seil einholen
reel-out = Seil ablassen
fire = Feuern
roll-left = Rolle links
roll-right = Rolle rechts
scuttle = Sprengen
restart = Neustart

## Keys and buttons, as a keyboard or a pad of this language's users names them

control-on-numpad = Num { $key }
control-ArrowUp = Hoch
control-ArrowDown = Runter
control-ArrowLeft = Links
control-ArrowRight = Rechts
control-Space = Leertaste
control-Enter = Enter
control-Tab = Tab
control-Backspace = Rücktaste
control-Escape = Esc
control-CapsLock = Feststell
control-ShiftLeft = Umschalt L
control-ShiftRight = Umschalt R
control-ControlLeft = Strg links
control-ControlRight = Strg rechts
control-AltLeft = Alt
control-AltRight = Alt Gr
control-ContextMenu = Menü
control-Insert = Einfg
control-Delete = Entf
control-Home = Pos1
control-End = Ende
control-PageUp = Bild auf
control-PageDown = Bild ab
control-MouseLeft = Linksklick
control-MouseRight = Rechtsklick
control-MouseMiddle = Mittelklick
control-MouseBack = Maus 4
control-MouseForward = Maus 5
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
control-DPadUp = Kreuz hoch
control-DPadDown = Kreuz runter
control-DPadLeft = Kreuz links
control-DPadRight = Kreuz rechts
control-LeftStick = L-Stick-Klick
control-RightStick = R-Stick-Klick
control-LeftStickUp = L-Stick hoch
control-LeftStickDown = L-Stick runter
control-LeftStickLeft = L-Stick links
control-LeftStickRight = L-Stick rechts
control-RightStickUp = R-Stick hoch
control-RightStickDown = R-Stick runter
control-RightStickLeft = R-Stick links
control-RightStickRight = R-Stick rechts

quality = Qualität
quality-auto = Automatisch
quality-low = Niedrig
quality-high = Hoch
shake = Bildwackeln
high-contrast = Hoher Kontrast
minimap = Minikarte
