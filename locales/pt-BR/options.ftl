### Machine-made from en/options.ftl, which has the notes for translators.

tab-general = Geral
tab-controls = Controles
tab-sound = Som
tab-assists = Auxílios
next-tab = Próxima aba

## General

language = Idioma
language-of-system = O do sistema
video-mode = Exibição
mode-window = Janela
mode-borderless = Sem bordas
mode-fullscreen = Tela cheia
video-size = Resolução
size = { $width } × { $height }
vsync = VSync
frame-cap = Limite de FPS
frame-cap-none = Nenhum
frames-a-second = { $number } FPS
interface-scale = Tamanho da interface
moving-background = Fundo animado
trial-question = Manter esta exibição?
trial-countdown =
    { $count ->
        [one] A anterior volta em { $count } segundo.
       *[other] A anterior volta em { $count } segundos.
    }
trial-keep = Manter
trial-revert = Reverter

## Sound

volume-master = Volume geral
volume-music = Música
volume-effects = Efeitos

## Assists

assists-note = Voe do seu jeito. Voos com auxílios contam e têm seus próprios recordes. Seus tempos não dão medalhas no mapa.
assist-speed = Velocidade do jogo
assist-levelling = Autonivelamento
assist-landings = Pousos mais suaves
assist-endless-fuel = Combustível infinito
assist-no-damage = Sem danos
assist-flight-path = Mostrar trajetória

## Controls

controls-of = Controles de
pilot = Piloto { $number }
slot-first = Tecla ou mouse
slot-second = Segunda tecla
slot-pad = Controle
slot-empty = –
clear = Limpar
dead-zone = Zona morta
turn-rate = Velocidade de giro
presets = Predefinições
preset-wasd = Teclado: mão esquerda
preset-arrows = Teclado: setas
preset-two-hands = Teclado: duas mãos
preset-mouse = Teclado e mouse
preset-stick = Controle: analógico e gatilho
preset-buttons = Controle: D-pad e botões
preset-took-keys = O piloto { $number } usava algumas destas teclas e agora tem outras.
reset-controls = Redefinir
reset-question = Redefinir controles?
reset-explanation = Os dois pilotos voltam ao padrão de teclas, botões, zona morta e giro.
press-a-key = Aperte uma tecla ou clique aqui com um botão do mouse
press-a-button = Aperte um botão ou gatilho, ou mova um analógico
binding-moved = { $taken } era “{ $action }”, que agora está em { $now }.
binding-now = { $action }: { $now }
binding-moved-pilot = { $taken } era “{ $action }” do piloto { $number }, que agora está em { $now }.

## What can be bound

thrust = Propulsão
left = Girar à esquerda
right = Girar à direita
grapple = Gancho
reel-in = Recolher cabo
reel-out = Dar cabo
fire = Atirar
roll-left = Giro à esquerda
roll-right = Giro à direita
scuttle = Autodestruir
restart = Reiniciar

## Keys and buttons, as a keyboard or a pad of this language's users names them

control-on-numpad = Num { $key }
control-ArrowUp = Cima
control-ArrowDown = Baixo
control-ArrowLeft = Esquerda
control-ArrowRight = Direita
control-Space = Espaço
control-Enter = Enter
control-Tab = Tab
control-Backspace = Backspace
control-Escape = Esc
control-CapsLock = Caps Lock
control-ShiftLeft = Shift esq.
control-ShiftRight = Shift dir.
control-ControlLeft = Ctrl esq.
control-ControlRight = Ctrl dir.
control-AltLeft = Alt
control-AltRight = Alt Gr
control-ContextMenu = Menu
control-Insert = Insert
control-Delete = Del
control-Home = Home
control-End = End
control-PageUp = Page Up
control-PageDown = Page Down
control-MouseLeft = Clique esq.
control-MouseRight = Clique dir.
control-MouseMiddle = Clique meio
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
control-DPadUp = D-pad cima
control-DPadDown = D-pad baixo
control-DPadLeft = D-pad esq.
control-DPadRight = D-pad dir.
control-LeftStick = L3
control-RightStick = R3
control-LeftStickUp = Analóg. E cima
control-LeftStickDown = Analóg. E baixo
control-LeftStickLeft = Analóg. E esq.
control-LeftStickRight = Analóg. E dir.
control-RightStickUp = Analóg. D cima
control-RightStickDown = Analóg. D baixo
control-RightStickLeft = Analóg. D esq.
control-RightStickRight = Analóg. D dir.

quality = Qualidade
quality-auto = Automática
quality-low = Baixa
quality-high = Alta
shake = Tremor da tela
high-contrast = Alto contraste
minimap = Minimapa
