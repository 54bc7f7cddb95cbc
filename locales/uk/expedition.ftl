### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Експедиція
expedition-note = Один екіпаж, дедалі глибше, щоразу новими печерами. Достав вантаж, захисти склад і витрать руду.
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
seed-copy = Копіювати сід
seed-copied = Сід скопійовано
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

## News in flight

news-haul = Глибина { $depth }. Достав вантаж на склад.
news-defend = Нападники летять до складу! Стріляй кнопкою { $fire } або тарань їх.
news-hauler = Наближається союзний транспорт. Якщо вціліє, відновить захист.
news-hauler-safe = Транспорт у безпеці й відновлює захист.
news-hauler-lost = Транспорт втрачено.
news-guardian = Прокидається вартовий. Постріли його ледь дряпають: удар його ящиком.
news-gather = У печері безпечно. Збирай руду!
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

## The shop

shop = Крамниця
shop-sold = Встановлено
shop-needless = Не потрібно
shop-too-dear = Бракує руди
service-hull = Ремонт корпусу
service-defence = Захист +{ $number }%
service-ship = Ще один корабель
service-restock = Інші товари
descend = Спуститися на глибину { $depth }
descend-to-guardian = Спуститися на глибину { $depth }, де чекає вартовий
item-copies = { $item } × { $count }

## Upgrades, by their ids in resources/expedition/items.toml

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

## Guardians, by their ids in resources/expedition/guardians.toml

guardian-warden = Наглядач
guardian-weaver = Ткаля
guardian-furnace = Горнило
