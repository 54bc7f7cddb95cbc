### Machine-made from en/options.ftl, which has the notes for translators.

tab-general = General
tab-controls = Controles
tab-sound = Sonido
tab-assists = Ayudas
next-tab = Otra pestaña

## General

language = Idioma
language-of-system = El del sistema
video-mode = Pantalla
mode-window = Ventana
mode-borderless = Sin bordes
mode-fullscreen = Completa
video-size = Resolución
size = { $width } × { $height }
vsync = Sinc. vertical
frame-cap = Límite de FPS
frame-cap-none = Ninguno
frames-a-second = { $number } FPS
interface-scale = Tamaño de interfaz
moving-background = Fondo animado
trial-question = ¿Mantener este ajuste?
trial-countdown =
    { $count ->
        [one] Se revierte en { $count } segundo.
       *[other] Se revierte en { $count } segundos.
    }
trial-keep = Mantener
trial-revert = Revertir

## Sound

volume-master = Volumen general
volume-music = Música
volume-effects = Efectos

## Assists

assists-note = Vuela a tu manera. Los vuelos con ayudas cuentan y tienen sus propios récords. Sus tiempos no dan medallas en el mapa.
assist-speed = Velocidad del juego
assist-levelling = Autonivelado
assist-landings = Aterrizajes más suaves
assist-endless-fuel = Combustible infinito
assist-no-damage = Sin daños
assist-flight-path = Mostrar trayectoria

## Controls

controls-of = Controles de
pilot = Piloto { $number }
slot-first = Tecla o ratón
slot-second = Segunda tecla
slot-pad = Mando
slot-empty = –
clear = Borrar
dead-zone = Zona muerta
turn-rate = Velocidad de giro
presets = Esquemas
preset-wasd = Teclado: mano izquierda
preset-arrows = Teclado: flechas
preset-two-hands = Teclado: dos manos
preset-mouse = Teclado y ratón
preset-stick = Mando: stick y gatillo
preset-buttons = Mando: cruceta y botones
preset-took-keys = El piloto { $number } usaba algunas de estas teclas y ahora tiene otras.
reset-controls = Restablecer
reset-question = ¿Restablecer controles?
reset-explanation = Ambos pilotos recuperan las teclas, botones, zona muerta y giro de siempre.
press-a-key = Pulsa una tecla o haz clic aquí con un botón del ratón
press-a-button = Pulsa un botón o un gatillo, o mueve un stick
binding-moved = { $taken } era «{ $action }», que ahora está en { $now }.
binding-now = { $action }: { $now }
binding-moved-pilot = { $taken } era «{ $action }» del piloto { $number }, que ahora está en { $now }.

## What can be bound

thrust = Empuje
left = Girar a la izq.
right = Girar a la der.
grapple = Gancho
reel-in = Recoger cable
reel-out = Dar cable
fire = Disparar
roll-left = Tonel a la izquierda
roll-right = Tonel a la derecha
scuttle = Autodestruir
restart = Reiniciar

## Keys and buttons, as a keyboard or a pad of this language's users names them

control-on-numpad = Num { $key }
control-ArrowUp = Arriba
control-ArrowDown = Abajo
control-ArrowLeft = Izquierda
control-ArrowRight = Derecha
control-Space = Espacio
control-Enter = Intro
control-Tab = Tab
control-Backspace = Retroceso
control-Escape = Esc
control-CapsLock = Bloq Mayús
control-ShiftLeft = Mayús izq.
control-ShiftRight = Mayús der.
control-ControlLeft = Ctrl izq.
control-ControlRight = Ctrl der.
control-AltLeft = Alt
control-AltRight = Alt Gr
control-ContextMenu = Menú
control-Insert = Insert
control-Delete = Supr
control-Home = Inicio
control-End = Fin
control-PageUp = Re Pág
control-PageDown = Av Pág
control-MouseLeft = Clic izq.
control-MouseRight = Clic der.
control-MouseMiddle = Clic central
control-MouseBack = Ratón 4
control-MouseForward = Ratón 5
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
control-DPadUp = Cruceta arriba
control-DPadDown = Cruceta abajo
control-DPadLeft = Cruceta izq.
control-DPadRight = Cruceta der.
control-LeftStick = Clic stick I
control-RightStick = Clic stick D
control-LeftStickUp = Stick I arriba
control-LeftStickDown = Stick I abajo
control-LeftStickLeft = Stick I izq.
control-LeftStickRight = Stick I der.
control-RightStickUp = Stick D arriba
control-RightStickDown = Stick D abajo
control-RightStickLeft = Stick D izq.
control-RightStickRight = Stick D der.

quality = Calidad
quality-auto = Automática
quality-low = Baja
quality-high = Alta
shake = Temblor de pantalla
high-contrast = Alto contraste
minimap = Minimapa
