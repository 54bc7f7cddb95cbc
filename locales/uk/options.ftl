### Machine-made from en/options.ftl, which has the notes for translators.

tab-general = Загальні
tab-controls = Керування
tab-sound = Звук
tab-assists = Допомога
next-tab = Інша вкладка

## General

language = Мова
language-of-system = Як у системі
video-mode = Екран
mode-window = У вікні
mode-borderless = Без рамки
mode-fullscreen = На весь екран
video-size = Роздільність
size = { $width } × { $height }
vsync = Верт. синхронізація
frame-cap = Ліміт кадрів
frame-cap-none = Немає
frames-a-second = { $number } к/с
interface-scale = Розмір інтерфейсу
moving-background = Рухоме тло
trial-question = Залишити цей режим?
trial-countdown =
    { $count ->
        [one] Попередній повернеться за { $count } секунду.
        [few] Попередній повернеться за { $count } секунди.
        [many] Попередній повернеться за { $count } секунд.
       *[other] Попередній повернеться за { $count } секунди.
    }
trial-keep = Залишити
trial-revert = Повернути

## Sound

volume-master = Загальна гучність
volume-music = Музика
volume-effects = Ефекти

## Assists

assists-note = Літай, як тобі зручно. Польоти з допомогою зараховуються й мають окремі рекорди. Їхній час не дає медалей на мапі.
assist-speed = Швидкість гри
assist-levelling = Автовирівнювання
assist-landings = М’якші посадки
assist-endless-fuel = Безмежне пальне
assist-no-damage = Без ушкоджень
assist-flight-path = Показ траєкторії

## Controls

controls-of = Чиє керування
pilot = Пілот { $number }
slot-first = Клавіша чи миша
slot-second = Друга клавіша
slot-pad = Геймпад
slot-empty = –
clear = Очистити
dead-zone = Мертва зона
turn-rate = Швидкість повороту
presets = Схеми
preset-wasd = Клавіатура: ліва рука
preset-arrows = Клавіатура: стрілки
preset-two-hands = Клавіатура: обидві руки
preset-mouse = Клавіатура й миша
preset-stick = Геймпад: стік і тригер
preset-buttons = Геймпад: D-pad і кнопки
preset-took-keys = Пілот { $number } користувався деякими з цих клавіш і тепер має інші.
reset-controls = Скинути
reset-question = Скинути керування?
reset-explanation = Обидва пілоти отримають типові клавіші, кнопки, мертву зону й швидкість повороту.
press-a-key = Натисни клавішу або клацни тут кнопкою миші
press-a-button = Натисни кнопку чи тригер або нахили стік
binding-moved = Дію «{ $action }» перенесено з { $taken } на { $now }.
binding-now = { $action }: { $now }
binding-moved-pilot = Дію «{ $action }» пілота { $number } перенесено з { $taken } на { $now }.

## What can be bound

thrust = Тяга
left = Ліворуч
right = Праворуч
grapple = Гак
reel-in = Змотати
reel-out = Розмотати
fire = Вогонь
roll-left = Бочка ліворуч
roll-right = Бочка праворуч
scuttle = Підірвати
restart = Заново

## Keys and buttons, as a keyboard or a pad of this language's users names them

control-on-numpad = Num { $key }
control-ArrowUp = Вгору
control-ArrowDown = Вниз
control-ArrowLeft = Вліво
control-ArrowRight = Вправо
control-Space = Пробіл
control-Enter = Enter
control-Tab = Tab
control-Backspace = Backspace
control-Escape = Esc
control-CapsLock = Caps Lock
control-ShiftLeft = Лівий Shift
control-ShiftRight = Правий Shift
control-ControlLeft = Лівий Ctrl
control-ControlRight = Правий Ctrl
control-AltLeft = Лівий Alt
control-AltRight = Правий Alt
control-ContextMenu = Меню
control-Insert = Insert
control-Delete = Del
control-Home = Home
control-End = End
control-PageUp = Page Up
control-PageDown = Page Down
control-MouseLeft = ЛКМ
control-MouseRight = ПКМ
control-MouseMiddle = СКМ
control-MouseBack = Миша 4
control-MouseForward = Миша 5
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
control-DPadUp = D-pad вгору
control-DPadDown = D-pad вниз
control-DPadLeft = D-pad вліво
control-DPadRight = D-pad вправо
control-LeftStick = Натиск Л-стіка
control-RightStick = Натиск П-стіка
control-LeftStickUp = Л-стік вгору
control-LeftStickDown = Л-стік вниз
control-LeftStickLeft = Л-стік вліво
control-LeftStickRight = Л-стік вправо
control-RightStickUp = П-стік вгору
control-RightStickDown = П-стік вниз
control-RightStickLeft = П-стік вліво
control-RightStickRight = П-стік вправо

quality = Якість
quality-auto = Автоматично
quality-low = Низька
quality-high = Висока
shake = Трясіння екрана
high-contrast = Високий контраст
minimap = Мінікарта
