### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Експедиція
difficulty-usual = Звичайні умови
difficulty-hard = Важкі умови
difficulty-harder = Важчі умови
difficulty-hardest = Найважчі умови
difficulty-hard-note = Нападників більше, а вони й вартові міцніші.
difficulty-harder-note = Бої важчі, а крамниця дорожча.
difficulty-hardest-note = Бої важчі, крамниця дорожча, і на початку лише один корабель.
expedition-note = Дванадцять печер і три вартові на обраному шляху. Пройди до кінця, щоб відкрити кораблі й важчі умови.
run-new = Новий спуск
run-resume = Продовжити спуск на глибині { $depth }
crew-one = Один пілот
crew-two = Два пілоти
runs-best = Найкращі спуски
runs-none = Ще немає
runs-note = Обери спуск, щоб пройти його сід
run-place = №
run-depth = Глибина
run-time = Час
run-crew = Екіпаж

## Seeds

run-seed = Сід
seed-of-the-day = Сід дня
seed-type = Ввести сід
seed-question = Число або будь-які слова
seed-empty = У сіді має бути літера або цифра
seed-newer = Цей сід із новішої версії Downhaul
seed-copy = Копіювати сід
seed-copied = Сід скопійовано
seed-edition-question = Які печери?
seed-edition-text = Цей сід не починається з E2, тож може бути з першого видання.
seed-edition-2 = Нові печери
seed-edition-1 = Перше видання
action-generate = Новий із сіда
generate = Створити

## Gauges and pointers. These have room for about ten letters.

phase-haul = ДОСТАВКА
phase-defend = ОБОРОНА
phase-guardian = ВАРТОВИЙ
phase-gather = ЗБИРАЙ
phase-lost = ПОРАЗКА
phase-wave = Хвиля { $wave }/{ $waves }
phase-shop-in = Крамниця: { $seconds }
at-depth = Глибина { $depth }
hud-defence = ЗАХИСТ
hud-ore = РУДА
guide-raiders = НАПАДНИКИ
guide-hauler = ТРАНСПОРТ
guide-crate = ЯЩИК
guide-ball = КУЛЯ
guide-prize = СКАРБ

## News in flight

news-haul = Глибина { $depth }. Достав вантаж на склад.
news-defend = Нападники летять до складу! Стріляй кнопкою { $fire } або тарань їх.
news-hauler = Наближається союзний транспорт. Якщо вціліє, відновить захист.
news-hauler-safe = Транспорт у безпеці й відновлює захист.
news-hauler-lost = Транспорт втрачено.
news-guardian = Прокидається вартовий. Постріли його ледь дряпають: удар його ящиком.
news-gather = У печері безпечно. Збирай руду!
news-haul-or-prize = Глибина { $depth }. Доправ вантаж на склад. Якщо хочеш скарб, бери його спершу.
news-haul-and-raid = Глибина { $depth }. Щойно вантаж буде на складі, прийдуть нападники. Якщо хочеш скарб, бери його спершу.
news-race = Глибина { $depth }. Пролети крізь кільця. Відлік почнеться з першого.
news-rescue = Глибина { $depth }. Сядь біля кожного шахтаря й доправ їх на склад, доки є повітря.
news-core = Глибина { $depth }. Доправ ядро на склад і готуйся тікати.
news-escape = Гніздо прокинулося. До виходу, бо втратиш корабель!
news-raid = Нападники! Постріли їх ледь дряпають. Змети їх кулею або спусти пастку над складом.
news-thief = Злодій схопив ящик!
news-stolen = Злодій утік із ним.
news-prize = Скарб твій. Руда: +{ $count }
news-spinner = Пряха прокинулася. Чіпляй її лапи й відривай!
news-salamander = Саламандра прокинулася. Чіпляй, доки вона холодна, і топи у ставку!
news-wyrm = Змій прокинувся. Його розіб’є лише сильний удар кулею!
news-done = Роботу виконано.
news-gadget = Встановлено: { $item }
news-forfeit = Роботу провалено: втрачено нагороду й корабель.
run-fuel-out = Пальне скінчилося. Підрив коштує корабля.

## Pausing and ending

run-paused = Сід { $seed }. Якщо вийдеш, спуск збережеться таким, як був між печерами.
run-give-up = Припинити спуск
run-give-up-question = Припинити спуск?
run-give-up-text = Він завершиться на глибині { $depth }, і продовжити його не вдасться.
run-overrun = Склад захоплено
run-given-up = Назад на поверхню
run-best-yet = Твій найкращий спуск!
run-placed = Місце { $place } серед твоїх найкращих спусків.
run-unplaced = Цього разу без рекорду.
run-same-seed = Той самий сід
run-crates = Ящики
run-downed = Нападники
run-guardians = Вартові
run-ore = Руда
run-fitted = Встановлено
run-abandon = Покинути роботу
run-abandon-text = Це коштує корабля й нагороди. Спуск триває, але вартового не оминути.
run-finished = Сплачено сповна
run-ending = Змій стеріг глибини довше, ніж хтось веде облік. Його голова їде нагору як брухт, і Брем хоче підпис. Під лігвом Рен знайшла ще одну шахту.
run-opened = Відкрито: { $name }
run-summary = Підсумок спуску
run-go-on = Ще глибше
run-line-copy = Поділитися
run-line-copied = Рядок для друга скопійовано
run-line = Downhaul: моя глибина { $depth }, рахунок { $score }. Спробуй сід { $seed }
run-line-finished = Downhaul: Змія подолано, моя глибина { $depth }, рахунок { $score }. Спробуй сід { $seed }

## The shop

shop = Крамниця
shop-sold = Встановлено
shop-needless = Не потрібно
shop-too-dear = Бракує руди
shop-tap-again = Торкнися ще раз, щоб купити
service-hull = Ремонт корпусу
service-defence = Захист +{ $number }%
service-ship = Ще один корабель
service-restock = Інші товари
descend = Спуститися на глибину { $depth }
descend-to-guardian = Спуститися на глибину { $depth }, де чекає вартовий
item-copies = { $item } × { $count }
shop-sale = Крамниця, за пів ціни
shop-full = Немає вільного місця. Спершу продай пристрій.
shop-slot = { $item }. { $note }
shop-trade-in = { $item }: натисни ще раз, щоб продати. Руда: +{ $count }
way-choose = Обрати шлях униз
way-danger = Небезпека
way-ore = Руда: +{ $count }
way-repairs = Повний ремонт
way-discount = Пів ціни
way-raid = Наліт
way-raid-note = Доправ два вантажі й захисти склад.
way-race = Перегони
way-race-note = Пролети кільця вчасно, або втратиш корабель.
way-rescue = Порятунок
way-rescue-note = Вивези трьох шахтарів вчасно, або втратиш корабель.
way-escape = Втеча
way-escape-note = Доправ ядро і вчасно вибирайся.
way-quiet = Тихий шлях
way-quiet-note = Один вантаж, без нальоту.
way-guardian-note = Один вантаж, що розбудить вартового.

## Upgrades, by their ids in the items.toml of each edition

item-hot-engine = Потужний двигун
item-gyroscope = Гіроскоп
item-air-brakes = Аерогальма
item-long-tank = Великий бак
item-fuel-scoop = Збирач газу
item-quick-roll = Швидка бочка
item-roll-jets = Бічні дюзи
item-long-cable = Довгий трос
item-fast-winch = Швидка лебідка
item-swing-damper = Гасник коливань
item-load-lifter = Підіймач
item-spread-gun = Віялова гармата
item-tail-gun = Хвостова гармата
item-hair-trigger = Чутливий спуск
item-heavy-shot = Важкі снаряди
item-long-barrel = Довгий ствол
item-armour-plate = Бронеплита
item-light-frame = Легка рама
item-ram-prow = Таран
item-soft-legs = М’які опори
item-hull-welder = Зварювальник
item-ore-magnet = Магніт для руди
item-twin-cable = Другий трос
item-twin-cable-note = Натисни { $grapple } біля іншого вантажу, щоб нести обидва.
item-rod = Жорстка штанга
item-rod-note = Трос іще й штовхає. Пхай вантаж або спирайся на нього.
item-bungee = Гумовий трос
item-bungee-note = Трос тягнеться, гасить ривок і відкидає тебе назад.
item-magnet-hook = Магнітний гак
item-magnet-hook-note = Твій вантаж притягує нападників і їхні постріли.
item-live-cable = Трос під струмом
item-live-cable-note = Трос палить усе, чого торкнеться, і вибухівку теж. Витрачає пальне.
item-flail = Кистень
item-flail-note = Коли поруч немає вантажу, { $grapple } спускає твою власну кулю.
item-anchor = Якір
item-anchor-note = Тримай { $reel-in } зі змотаним тросом, щоб миттю спинитися й зависнути.
item-balloon = Повітряна куля
item-balloon-note = Будь-який вантаж, крім кулі, важить як легкий ящик, доки в тебе не влучать.
item-sling = Праща
item-sling-note = Відпусти вантаж у русі, і він полетить удвічі швидше.
item-shock-hook = Ударний гак
item-shock-hook-note = Сильний удар вантажу трощить нападників і крихку породу довкола.
item-chain = Ланцюг
item-chain-note = Його не розрізати й не спалити, і він спиняє постріли. Важкий.
item-dynamo = Динамо
item-dynamo-note = Вантаж, що гойдається, дає пальне.
item-water-cannon = Водомет
item-water-cannon-note = Гармата б’є водою, що топить нападників і студить лаву. Наповнюй у ставку.
item-ricochet = Рикошет
item-ricochet-note = Постріли відбиваються від скель і летять значно далі.
item-cannon = Важка гармата
item-cannon-note = Рідкі постріли, уп’ятеро сильніші, з віддачею, на якій можна летіти.
item-mortar = Мортира
item-mortar-note = Рідкі постріли, що вибухають і ранять усе поруч. Тебе теж.
item-seeker = Самонаведення
item-seeker-note = Постріли повільніші й самі летять на нападників.
item-blowtorch = Паяльна лампа
item-blowtorch-note = Твоє полум’я нищить нападників і постріли. Їсть більше пального.
item-propeller = Гвинт
item-propeller-note = У воді двигун сильніший і не витрачає пального.
item-dash = Ривок
item-dash-note = Бочка стає ривком, у якому нападники й скелі не шкодять.
item-wings = Крила
item-wings-note = З вимкненим двигуном ти плануєш і безпечно сідаєш з будь-якої висоти.
item-heat-shield = Термощит
item-heat-shield-note = Можеш плавати в лаві. А трос ні. Важкий.
item-bumper = Бампери
item-bumper-note = Від ударів ти відскакуєш без шкоди. Усе інше шкодить більше.
item-mirror = Дзеркало
item-mirror-note = Постріли в ніс корабля летять назад як твої.
item-drill = Бур
item-drill-note = Лети крізь крихку породу й лід і видобувай із них руду.
item-airbag = Подушка безпеки
item-airbag-note = Раз на печеру корабель переживає те, що мало б його знищити.
item-ram-prow-note = Тарань нападників носом на швидкості без шкоди для себе.

## What upgrades change. An amount is shown beside each.

stat-turning = Поворот
stat-drag = Гальмування
stat-tank = Запас ходу
stat-cable = Довжина троса
stat-winch = Темп лебідки
stat-shot-speed = Швидкість куль
stat-roll-rate = Частота бочки
stat-roll-kick = Ривок бочки
stat-lure = Радіус збору
stat-springs = Безпечний удар
stat-ram = Таранна броня
stat-armour = Броня
stat-gun-rate = Темп вогню
stat-mass = Вага
stat-side-guns = Постріли вперед
stat-tail-guns = Постріли назад
stat-punch = Шкода ворогам
stat-damping = Гасіння коливань
stat-lift = Підйом вантажу
stat-mending = Корпус за хвилину
stat-scoop = Пальне за хвилину

## Guardians, by their ids in the guardians.toml of each edition

guardian-warden = Наглядач
guardian-weaver = Ткаля
guardian-furnace = Горнило
guardian-spinner = Пряха
guardian-salamander = Саламандра
guardian-wyrm = Змій
