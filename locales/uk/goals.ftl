### Machine-made from en/goals.ftl, which has the notes for translators.

## In flight

by-author = автор: { $name }
hud-ring = Кільце
hud-target = Мішень
hud-goal = Ціль
hud-exit = Вихід
objective-rings = Пролети крізь кільця  { $done }/{ $all }
objective-deliveries = Достав вантаж  { $done }/{ $all }
objective-rescues = Урятуй шахтарів  { $done }/{ $all }
objective-targets = Знищ мішені  { $done }/{ $all }
objective-link = Увімкни механізми
objective-survive = Виживи
objective-escape = Дістанься виходу
objective-figure = { $name }  { $figure }
rule-time = Ліміт часу
rule-fuel = Ліміт тяги
rule-shots = Ліміт пострілів
rule-no-shots = Без стрільби
rule-damage = Без пошкоджень
rule-link = Не здійми тривоги

## Results

failed = Завдання провалено
failed-exit = Вихід зачинився до твого прибуття.
failed-time = Час вийшов.
failed-rule = Порушено правило: { $rule }
medal-rank = { $rank } · { $next }
word-bronze = Бронза
word-silver = Срібло
word-gold = Золото
word-ace = Ас
points-rings = Кільця
points-relic = Реліквія
points-found = Знайдено

## In the designer

tab-goals = Цілі
thing-crate-charge = Підривний заряд
thing-pickup-relic = Реліквія
thing-ring = Кільце
thing-target = Мішень
thing-exit = Вихід
thing-goal-link = Ціль: увімкнути зв’язок
thing-goal-survive = Ціль: вижити
thing-rule-time = Ліміт часу
thing-rule-fuel = Ліміт тяги
thing-rule-shots = Ліміт пострілів
thing-rule-damage = Без пошкоджень
thing-rule-link = Заборонений зв’язок
thing-trigger = Тригер
thing-logic = Логіка
thing-timer = Таймер
thing-counter = Лічильник
thing-gravity-change = Зміна тяжіння
thing-light = Світло
thing-radio = Радіорепліка
thing-sign = Табличка
thing-region = Область
field-takes = Приймає лише
field-required = Треба знищити
field-exit-seconds = Зачинення, с (0: ні)
field-goal-seconds = Секунди
field-rule-seconds = Секунди
field-rule-count = Макс. пострілів
field-once = Не вимикається
field-all = Усі ці ввімкнено
field-any = Хоч один увімкнено
field-none = Жоден не ввімкнено
field-delay = Затримка, с
field-start = Запуск від
field-inputs = Рахує ці
field-counter-count = Вмикається на
field-reset = Скидання від
field-gravity = Тяжіння
field-colour = Колір
field-speaker = Хто говорить
word-white = Білий
word-amber = Бурштиновий
word-red = Червоний
word-green = Зелений
word-blue = Синій
word-violet = Фіолетовий
ring-order = Номер у черзі
logic-note = Розділяй зв’язки комами або тягни сюди інструментом «Дріт».
takes-note = Назви або види вантажу через кому. Залиш порожнім, щоб приймати всю решту.

## Problems in a level file

value-not-colour = тут має бути колір, як-от "#40205C"
value-not-language = тут має бути код мови, як-от `de` або `pt-BR`
list-too-long = кількість елементів у списку не може перевищувати { $limit }
gold-twice = `time` теж задає норму на золото; залиш щось одне
marks-out-of-order = норми часу мають коротшати від бронзи до срібла, золота й аса
no-depot-takes = жоден склад не приймає цей вантаж; додай його до `takes` якогось складу або залиш один склад без цього списку
cargo-unknown = немає вантажу з назвою чи видом `{ $word }`
place-out-of-reach = жоден корабель не дістанеться сюди зі старту
link-works-nothing = ніщо не відгукується на зв’язок `{ $link }`
counter-counts-nothing = цей лічильник ніколи не ввімкнеться: у `inputs` немає жодного зв’язку
counter-falls-short = цей лічильник ніколи не ввімкнеться: кожен зв’язок у `inputs` вмикається лише раз, і їх менше, ніж `count`. Дайте кожній речі власний зв’язок
key-of-another-kind = ключ `{ $key }` не стосується виду `{ $kind }`
link-contradicts = `{ $link }` тут ніколи не ввімкнеться: для цього `{ $other }` має бути водночас увімкнено й вимкнено
link-waits-undriven = `{ $link }` тут ніколи не ввімкнеться: він чекає на `{ $other }`, якого ніщо не вмикає
link-waits-loop = `{ $link }` тут ніколи не ввімкнеться: він чекає на `{ $other }`, який чекає на `{ $link }`
link-waits-dead = `{ $link }` тут ніколи не ввімкнеться: він чекає на `{ $other }`, який теж ніколи не ввімкнеться
score-unreadable = рядок { $line } музики: { $cause }
score-fault = частина { $number } музики, `{ $name }`: { $cause }
score-range = `{ $key }` у музиці має бути від { $least } до { $most }
score-too-long = музика задовга: можна до { $limit } КіБ тексту й до { $count } кроків або нот
score-no-part = такої партії немає
score-bars-misfit = її такти не вкладаються в частину
score-bar-uneven = `{ $bar }` не ділить кількість кроків ({ $count }) порівну
score-no-chord = `{ $word }` не є акордом
score-no-note = `{ $word }` не є нотою
