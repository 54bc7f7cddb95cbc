### Machine-made from en/physics.ftl, which has the notes for translators.

## In flight

choose-hook = Інший зачіп
core-counting = Ядро вибухне за { $seconds } с. Неси його на склад!
statue-toppled = Статуя має стояти рівно. Підніми її та постав знову.
miner-aboard = «Нарешті! Вези мене на склад, тільки обережно».
miner-bump = «Ой! Хто тебе вчив сідати?»
miner-upside-down = «Переверни цю бляшанку як слід!»
miner-speed = «Повільніше! У копальні було безпечніше».

## Ships

word-tug = Буксир
word-lifter = Ваговоз
word-racer = Болід
ship-of-level = Як у рівні
change-ship = Інший корабель
ships-note = Ваговоз повільний і сильний, а болід швидкий і легкий. Кожен корабель має окремі рекорди.

## The designer

tab-physics = Фізика
setting-exhaust = Полум’я штовхає
format-raised = Тепер рівень має нові правила, за якими полум’я штовхає. Це можна вимкнути в налаштуваннях рівня.
setting-ships = Вибір кораблів
thing-rock = Контур скелі
thing-body-box = Брусок
thing-body-disc = Диск
thing-body-polygon = Багатокутник
thing-cargo-girder = Балка
thing-cargo-bell = Дзвін
thing-cargo-statue = Статуя
thing-cargo-boulder = Валун
thing-cargo-wrecking-ball = Куля-таран
thing-cargo-balloon = Аеростат
thing-cargo-train = Низка ящиків
thing-cargo-core = Ядро реактора
thing-cargo-miner = Шахтар
thing-contraption-chain = Ланцюг
thing-contraption-bridge = Підвісний міст
thing-contraption-see-saw = Гойдалка
thing-contraption-trapdoor = Люк
thing-contraption-lever = Важіль
thing-contraption-drawbridge = Звідний міст
thing-contraption-lift = Ліфт
thing-contraption-cart = Вагонетка
thing-contraption-platform = Рухома платформа
thing-contraption-pendulum = Маятник
thing-contraption-gear = Шестерня
thing-contraption-vane = Вітрячок
thing-contraption-plug = Штепсель
thing-contraption-pit-prop = Підпора
thing-contraption-stack = Стос каміння
thing-contraption-pulley = Шків
thing-joint-hinge = Шарнір
thing-joint-slider = Повзун
thing-joint-weld = Зварка
thing-joint-rope = Мотузка
thing-joint-spring = Пружина
field-name = Назва
field-material = Матеріал
field-smooth = Заокруглення
field-points = Вершини
field-radius = Радіус
field-size = Розмір
field-angle = Кут, °
field-mass = Маса
field-cargo = Це вантаж
field-pulley = Діє як шків
field-hooks = Зачепи
field-seconds = Відлік, с
field-deliver = Це вантаж
field-force = Сила
field-holds = Тримає тіло
field-bodies = Тіло
field-axis = Вісь
field-limits = Хід
field-friction = Тертя
field-stiffness = Жорсткість
field-damping = Згасання
field-length = Довжина
field-breaks = Межа міцності
other-body = Інше тіло, інакше скеля
end-column = Стовпець кінця
end-row = Рядок кінця
pair-across = { $field }: убік
pair-down = { $field }: униз
pair-least = { $field }: мін.
pair-most = { $field }: макс.
add-point = Додати точку
points-note = Перетягни точку на мапі. Права кнопка прибирає її.
word-rock = Скеля
word-metal = Метал
word-ice = Лід
word-wood = Дерево
word-stone = Камінь
word-steel = Сталь
word-rubber = Гума
word-glass = Скло

## Problems in a level file

value-no-ships = тут має бути хоча б один корабель, як-от ["tug"]
value-not-points = тут має бути список точок, як-от [[4, 7], [9.5, 7], [6, 3]]
too-many-points = кількість точок перевищує ліміт { $limit }
too-much-rock = контури скель мають спільний ліміт точок ({ $points }) і довжини в клітинках ({ $tiles })
too-many-overlaps = тіла лежать одне в одному: пар частин, що перекриваються, більше, ніж дозволено ({ $limit })
too-many-crossings = сторони контурів скель перетинаються частіше, ніж дозволено ({ $limit })
too-many-parts = кількість деталей у тілах, вантажах і пристроях перевищує ліміт { $limit }
polygon-not-simple = багатокутник повинен мати щонайменше три вершини, ненульову площу та сторони, що не перетинаються
body-shape = тілу потрібен рівно один із ключів `size`, `radius` і `points`
part-in-rock = частина цього об’єкта в скелі
body-name-shared = кілька тіл мають назву `{ $word }`
body-name-unknown = немає тіла з назвою `{ $word }`
joint-bodies = з’єднанню потрібні назви двох різних тіл або одного, яке кріпиться до скелі
joint-no-end = мотузці чи пружині потрібен ключ `to`, точка її другого кінця
joint-no-axis = осі потрібен напрям, як-от [0, 1]
joint-limits = перша межа не може перевищувати другу
contraption-too-short = `to` має бути щонайменше за пів клітинки від `at`
cargo-out-of-reach = цей вантаж недосяжний
cargo-too-heavy = цей вантаж заважкий: корабель рівня його не зрушить
field-paint = Розпис
paint-wrong = рядок { $line } у `paint` має містити колір, до { $limit } точок на зразок `0.5,-1`, а потім товщину, якщо точки не утворюють многокутник без самоперетинів
paint-too-long = `paint` може мати щонайбільше { $limit } рядків
