### Machine-made from en/files.ftl, which has the notes for translators.

## Any file

file-unreadable = не вдається прочитати файл: { $cause }
file-not-utf8 = файл не є текстом у UTF-8; збережи його в UTF-8
file-too-large = файл перевищує ліміт у { $limit } МіБ
file-not-toml = це некоректний TOML: { $cause }
file-no-break-space = тут нерозривний пробіл; введи звичайний
file-curly-quotes = ці лапки типографські; введи прямі
file-decimal-comma = у цьому числі кома; пиши дріб із крапкою, як-от 0.5
file-is-map = це мапа з іншої програми; зроби з неї рівень командою `downhaul import`
file-is-replay = це повтор; `downhaul replay` показує його, а `downhaul verify` перевіряє
format-newer = формат { $format } походить із новішої версії Downhaul
format-needed = для цього на початку файлу має бути `format = { $format }`
format-unknown = очікується `format = { $format }`
word-misspelt = слово `{ $word }` тут невідоме; можливо, `{ $meant }`?
word-unknown = слово `{ $word }` тут невідоме; можливі варіанти: { $known }
key-missing = бракує ключа `{ $key }`
value-not-text = тут має бути текст у лапках
value-not-number = тут має бути число від { $least } до { $most }
value-not-whole = тут має бути ціле число від { $least } до { $most }
value-not-pair = тут мають бути два числа у квадратних дужках, як-от [4, 7]
value-not-cell = очікується стовпець або рядок мапи, цілим числом
value-not-table = тут має бути таблиця ключів
value-not-flag = тут має бути `true` або `false`
value-not-link = тут має бути назва зв’язку, як-от "red"
value-not-path = тут має бути список клітинок, як-от [[4, 7], [9, 7]]

## Levels

level-not-found = немає ні такого файлу, ні вбудованого рівня з таким ідентифікатором; їх перелічує `downhaul levels`
map-empty = на мапі немає клітинок
map-too-large = розмір мапи в клітинках: { $width } × { $height }, а ліміт: { $limit } × { $limit }
map-unknown-tile = `{ $tile }` не є клітинкою; є такі клітинки: { $known }
map-short-rows =
    { $count ->
        [one] { $count } рядок коротший за найдовший ({ $width }), тож його доповнено повітрям
        [few] { $count } рядки коротші за найдовший ({ $width }), тож їх доповнено повітрям
        [many] { $count } рядків коротші за найдовший ({ $width }), тож їх доповнено повітрям
       *[other] { $count } рядка коротші за найдовший ({ $width }), тож їх доповнено повітрям
    }
gravity-too-strong = гравітація перевищує ліміт { $limit }
too-many-tokens = окрім мапи, у файлі більше слів і знаків, ніж дозволені { $limit }
too-many-objects = кількість об’єктів перевищує ліміт { $limit }
no-start = на рівні немає стартового майданчика
no-depot = на рівні немає складу
no-cargo = на рівні немає ні вантажу, ні іншої цілі; додай ящик, який не є баластом, або кільце
too-little-cargo =
    { $count ->
        [one] `deliver` дорівнює { $deliver }, але на рівні лише { $count } ящик із вантажем
        [few] `deliver` дорівнює { $deliver }, але на рівні лише { $count } ящики з вантажем
        [many] `deliver` дорівнює { $deliver }, але на рівні лише { $count } ящиків із вантажем
       *[other] `deliver` дорівнює { $deliver }, але на рівні лише { $count } ящика з вантажем
    }
off-map = це за межами мапи, розмір якої в клітинках: { $width } × { $height }
pad-in-rock = цей майданчик у скелі; `at` позначає крайню ліву клітинку повітря над його підлогою
second-start = на рівні вже є стартовий майданчик
start-cramped = на цьому стартовому майданчику корабель не вміщується; потрібні два вільні рядки
crate-in-rock = цей ящик у скелі
crate-in-crate = цю клітинку вже займає інший ящик
pad-in-air = цей майданчик висить у повітрі: під ним немає суцільної рівної підлоги
pad-out-of-reach = корабель не може дістатися цього майданчика
depot-out-of-reach = цей склад недосяжний: ящик до нього не пронести
crate-in-air = цей ящик висить у повітрі й упаде
crate-out-of-reach = цей ящик недосяжний: його не вдасться зачепити й витягти
crate-too-heavy = один корабель не підніме цей ящик; задай `pilots = 2`
crate-too-heavy-for-any = навіть два кораблі не піднімуть цей ящик: тяжіння завелике
ship-too-heavy = двигун не може підняти корабель: тяжіння завелике
object-in-rock = це у скелі; його місце в повітряних клітинках поруч
machine-too-large = це довше за межу в { $limit } клітинок
gate-wrong-way = `toward` має вести крізь ці однобічні ворота, а не вздовж них
path-too-long = на цьому маршруті зупинок понад межу в { $limit }
path-through-rock = цей патруль летить крізь скелю
switch-in-air = ця плита висить у повітрі, без рівної підлоги під усією шириною
switch-out-of-reach = до цієї плити не дістатися ні кораблю, ні ящику
key-out-of-reach = корабель не може дістатися цього ключа
key-behind-own-gate = цей ключ за своїми ж воротами
switch-behind-own-gate = ця плита за своїми ж воротами
behind-crumbling-rock = це за крихкою породою, і стіну нічим пробити: немає ні гармати, ні досяжного вибухового ящика
behind-shut-gate = це поза досяжністю за воротами, яких не відчинити з цього боку
gate-no-key = ці ворота ніщо не відчиняє: немає ключа зі зв’язком `{ $link }`
gate-no-switch = ці ворота ніщо не відчиняє: немає плити зі зв’язком `{ $link }`
link-no-giver = ніщо не вмикає зв’язок `{ $link }`
key-works-nothing = цей ключ нічого не вмикає: жодна машина не відгукується на ключ зі зв’язком `{ $link }`
switch-works-nothing = ця плита нічого не вмикає: жодна машина не відгукується на плиту зі зв’язком `{ $link }`

## Inputs

inputs-no-count = рядок має починатися з цілого числа тактів
inputs-thousands = пиши кількість тактів самими цифрами, як-от 1000, без роздільника тисяч
inputs-too-long = тривалість польоту в тактах перевищує ліміт { $limit }
inputs-bad-strength = тут має бути сила від 0 до 1 з точністю до сотих, як-от 0.75
inputs-no-strength = силу можна вказати лише для `thrust`, `left` і `right`
inputs-too-many-pilots = кількість пілотів перевищує ліміт { $limit }

## Patterns

pattern-not-pair = `{ $pair }` не є парою; мають бути дві частини через кому, як-от `100, x`
pattern-bad-wait = `{ $pair }` має починатися з цілих мілісекунд, від 0 до { $limit }
pattern-bad-turn = `{ $pair }` має закінчуватися градусами, `delay` або `sync`
pattern-bad-speed = `{ $pair }` має задавати швидкість від { $least } до { $most }
pattern-bad-loop = `{ $pair }` потребує двох цілих чисел від 1 до { $limit }, як у `loop 2, 5`
pattern-loop-too-long = `{ $pair }` повторює більше пар, ніж стоїть перед ним
pattern-loop-overlaps = `{ $pair }` охоплює лише частину внутрішнього циклу
pattern-sync-in-spawn = `sync` чекає на шаблон `spawn`, який не може чекати сам на себе
pattern-no-time = цей шаблон зовсім не триває; дай якійсь парі затримку, як у `500, delay`
pattern-too-fast = на `{ $pair }` шаблон перевищує межу в { $limit } пострілів за секунду
pattern-too-long = цей шаблон довший за межу в { $limit } пар
