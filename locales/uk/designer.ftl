### The level designer.

## Ways in

designer = Редактор
edit-level = Редагувати
paste-code = Вставити код
shared-level = Надісланий рівень
keep-level = Додати до своїх рівнів
no-code = Це не код. Код починається з `downhaul1:` або `downhaul2:`.

## Commands. Those on buttons have room for about ten letters.

action-new = Новий
action-open = Відкрити
action-save = Зберегти
action-save-as = Зберегти як
action-share = Поділитися
action-playtest = Тест
action-playtest-here = Тест від вказівника
action-close = Закрити
action-undo = Відмінити
action-redo = Повторити
action-cut = Вирізати
action-copy = Копіювати
action-paste = Вставити
action-duplicate = Дублювати
action-delete = Видалити
action-select-all = Вибрати все
action-flip-across = Віддзеркалити вбік
action-flip-down = Віддзеркалити вниз
action-rotate = Повернути праворуч
action-resize = Змінити розмір
action-smaller = Менший пензель
action-larger = Більший пензель
action-fit = Показати всю мапу
action-grid = Сітка
action-colliders = Контури й опуклі частини
action-help = Команди
tool-cave = Печера
tool-brush = Пензель
tool-line = Лінія
tool-box = Блок
tool-fill = Заливка
tool-erase = Гумка
tool-pick = Піпетка
tool-select = Вибір

## The sheet of commands, and tooltips

group-file = Файл
group-edit = Редагування
group-tools = Інструменти
group-view = Вигляд
group-gestures = На мапі
gesture-pan = Зсунути огляд
gesture-pan-how = Тягни середньою кнопкою або з пробілом
gesture-zoom = Масштаб до вказівника
gesture-zoom-how = Коліщатко
gesture-opposite = Зворотна дія
gesture-opposite-how = Права кнопка
gesture-pick = Піпетка з будь-яким інструментом
gesture-pick-how = Alt і клік
gesture-nudge = Рухати вибране або курсор
gesture-nudge-how = Стрілки
gesture-zones = До наступної панелі
gesture-zones-how = Tab, LB або RB
with-ctrl = Ctrl+{ $key }
with-command = Cmd+{ $key }
with-shift = Shift+{ $key }
tooltip = { $name } ({ $keys })

## The palette. An object is `thing-TABLE-KIND`, from its words in a level file.

brush-size = Розмір
tab-soil = Ґрунт
tab-platform = Бази
tab-special = Особливе
tile-rock = Скеля
tile-floor-slope = Схил підлоги
tile-roof-slope = Схил стелі
tile-metal = Метал
tile-ice = Лід
tile-crumbling = Крихка скеля
thing-pad-start = Старт
thing-pad-depot = Склад
thing-pad-fuel = Заправка
thing-pad-repair = Ремонт
thing-crate-standard = Ящик
thing-crate-heavy = Важкий ящик
thing-crate-fragile = Крихкий ящик
thing-crate-explosive = Вибуховий ящик
thing-crate-ballast = Баласт
thing-crate-massive = Масивний ящик
thing-hint = Підказка
thing-blaster = Гармата
thing-gate = Ворота
thing-key = Ключ
thing-switch = Плита
thing-rod = Поршень
thing-fan = Вентилятор
thing-magnet = Магніт
thing-drone-patrol = Патруль
thing-drone-hunter = Мисливець
thing-pickup-fuel-can = Каністра
thing-pickup-wrench = Гайковий ключ
thing-pickup-spare-life = Запасне життя
thing-prop-lamp = Ліхтар
thing-prop-plant = Рослина
thing-prop-structure = Споруда
thing-prop-hanging = Підвісна оздоба
thing-prop-animals = Тварини
thing-prop-shaft = Промінь світла

## The inspector. A key of a level file is `field-KEY`, and a value is `word-VALUE`.

place-column = Стовпець
place-row = Рядок
field-kind = Вид
field-width = Ширина
field-height = Висота
field-text = Текст
field-facing = Напрям, °
field-spawn = Постріли
field-rotation = Обертання
field-speed = Швидкість
field-link = Зв’язок
field-runs = Працює
field-opens = Відчиняються
field-toward = Напрям
field-range = Дальність
field-off = Вимкнено, с
field-on = Увімкнено, с
field-phase = Зсув, с
field-strength = Сила
field-swirl = Вихор
field-path = Маршрут
field-lap = Коло, с
field-armour = Броня
word-up = Угору
word-right = Праворуч
word-down = Униз
word-left = Ліворуч
word-timer = За таймером
word-near = При наближенні
word-key = Ключем
word-switch = Плитою
word-one-way = В один бік
word-with = Зі зв’язком
word-without = Без зв’язку
stop-column = { $number }: стовпець
stop-row = { $number }: рядок
add-stop = Додати зупинку
remove-stop = Прибрати останню
pattern-preset = Готовий шаблон
pattern-own = Власний
pattern-single = Одиночний
pattern-burst = Черга
pattern-gatling = Кулемет
pattern-spiral = Спіраль
pattern-fan = Віяло
pattern-note = Пара складається з паузи в мілісекундах і дії: `500, x` стріляє, `20, 2` повертає на 2°. `loop 1, 4` виконує останню пару 4 рази. Між парами став `;`.
hint-note = Видно, поки корабель усередині. Дія у фігурних дужках, як-от { "{grapple}" }, стає своєю клавішею.
meant-note = Так задумано, не попереджати:
word-in-air = У повітрі
word-out-of-reach = Недосяжно
word-unlinked = Без зв’язку
word-through-rock = Крізь скелю
word-too-heavy = Заважкий
show-level-settings = Налаштування рівня
level-settings = Рівень
setting-name = Назва
setting-author = Автор
field-theme = Тема
setting-darkness = Темрява, %
word-moss = Мох
word-sand = Пісок
word-crystal = Кришталь
word-magma = Магма
word-frost = Іній
word-sky = Небо
word-temple = Храм
word-clockwork = Механізм
setting-gravity-down = Тяжіння вниз
setting-gravity-across = Праворуч
setting-lives = Життя
setting-fuel = Пальне, %
setting-pilots = Пілоти
setting-deliver = Треба ящиків
setting-time-mark = Золото, с
setting-fuel-mark = Медаль тяги, с
setting-gun = Кораблі мають гармату
marks-from-playtest = Медалі за тестом
resize-note = Скільки клітинок додати з кожного боку. Від’ємне число обрізає.
side-left = Ліворуч
side-right = Праворуч
side-top = Угорі
side-bottom = Унизу
apply = Застосувати
resize-limit = Довжина боку в клітинках має бути від 1 до { $limit }.
resize-cuts =
    { $count ->
        [one] Зникне { $count } об’єкт: { $names }
        [few] Зникнуть { $count } об’єкти: { $names }
        [many] Зникне { $count } об’єктів: { $names }
       *[other] Зникне { $count } об’єкта: { $names }
    }

## Findings

checks = ПЕРЕВІРКА
checks-passed = Помилок і попереджень немає
checks-more = І ще { $count }
playtest-won = Тест пройдено за { $time }, тяга: { $seconds } с
playtest-wrecks =
    { $count ->
        [one] У тесті втрачено { $count } корабель
        [few] У тесті втрачено { $count } кораблі
        [many] У тесті втрачено { $count } кораблів
       *[other] У тесті втрачено { $count } корабля
    }

## The foot. Advice has room for about fifty letters.

status-cell = { $x }, { $y }
size-in-tiles = { $width } × { $height } кл.
advice-cave = Тягни, щоб рити · Права кнопка нарощує скелю
advice-paint = Тягни, щоб малювати · Права кнопка стирає
advice-fill = Клік заливає · Права кнопка спорожнює
advice-erase = Тягни, щоб стирати · Клік прибирає об’єкт
advice-pick = Клікни клітинку чи об’єкт, щоб узяти
advice-place = Клік ставить · Права кнопка прибирає
advice-select = Клікни об’єкт або обведи ділянку
advice-object = Тягни, щоб рухати · Del видаляє · Esc відпускає
advice-area = Тягни, щоб рухати · X, Y дзеркалять · Z повертає

## Answers

cannot-fly = Летіти ще не можна: { $cause }
cannot-share = Поділитися ще не можна: { $cause }
cannot-open = Не вдається відкрити: { $cause }
playtest-note = { $key } повертає до редактора.
no-room-to-start = Біля вказівника немає місця для корабля.
nothing-to-paste = У буфері обміну немає ні частини рівня, ні коду.
code-copied = Код у буфері обміну. Символів: { $count }

## Files

untitled = Без назви
name-question = Назви рівень
saved = Збережено як { $file }
not-saved = Не збережено
sound-lost = Звуковий пристрій зник. Звук повернеться, щойно він з’явиться.
sound-back = Знайдено звуковий пристрій. Звук увімкнено.
copy-failed = Нічого не скопійовано: буфер обміну недоступний.
not-saved-text = Твоя робота досі відкрита, а старий файл не змінився: { $cause }
not-opened = Не вдається відкрити
not-changed = Не вдалося: { $cause }
unsaved-question = Зберегти зміни?
unsaved-text = «{ $name }» має незбережені зміни.
discard = Відкинути
replace-question = Замінити файл?
replace-text = Інша програма змінила його, відколи його тут відкрито.
keep-both = Залишити обидва
replace = Замінити
autosave-failed = Автозбереження не працює, тож зберігай власноруч: { $cause }
recover-question = Відновити роботу?
recover-text = Гра завершилася, коли рівень «{ $name }» мав незбережені зміни.
recover = Відновити
recover-later = Запитати наступного разу
rename = Нова назва
delete-question = Видалити цей рівень?
delete-text = «{ $name }» буде переміщено до теки «{ $folder }».
folder-up = Тека вище
folder-empty = Тут немає рівнів і мап XPilot чи Tiled
no-such-place = Такого файлу чи теки немає.
opens-as-copy = Відкриється копія
