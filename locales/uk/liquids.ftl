### Machine-made from en/liquids.ftl, which has the notes for translators.

## In flight

ship-hot = Корпус перегрівається. Тікай від лави!
hurt-heat = Обпалило лавою
depot-water = ВОДА { $number }%

## The designer

tab-liquids = Рідини
tool-pour = Налити
action-settle = Вирівняти
advice-pour = Тягни, щоб лити · Права кнопка осушує
advice-settling = Вирівнювання · Ще раз «Вирівняти», щоб спинити
setting-capacity = Ліміт рідини, кл.
thing-liquid-water = Вода
thing-liquid-lava = Лава
thing-spring-water = Джерело води
thing-spring-lava = Джерело лави
thing-drain = Стік
thing-pump = Насос
thing-sluice = Шлюз
thing-float-switch = Поплавець
thing-contraption-bucket = Відро
thing-contraption-water-wheel = Водяне колесо
field-rate = Клітинок/с
field-water = Потребує води
field-watertight = Тримає рідину
word-large-pool = Велика водойма

## Problems in a level file

too-much-liquid = кількість рідини на рівні в клітинках ({ $amount }) перевищує ліміт { $limit }
pool-large = водойма площею { $amount } кл. може сповільнювати гру, доки рідина рухається; до { $limit } кл. гра йде на повній швидкості
too-little-water = цей склад просить більше води, ніж є на рівні ({ $amount } кл.), а джерела немає
