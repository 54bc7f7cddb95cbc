### Machine-made from the names and hints of chapter 1 in levels/campaign. A variable is drawn as its key or button.

level-first-haul = Перший рейс
level-first-haul-hint-1 = Натискай { $thrust }, щоб злетіти: досить коротких імпульсів. Нахиляйся за допомогою { $left } і { $right }.
level-first-haul-hint-2 = Сідай на майданчик унизу. Спускайся рівно й гальмуй за допомогою { $thrust }.
level-first-haul-hint-3 = Натисни { $grapple }, щоб зачепити ящик. Він важить майже як ти, тож спершу злітай прямо вгору.
level-first-haul-hint-4 = Опусти ящик на склад.

level-the-well = Колодязь
level-the-well-hint-1 = Зависни над колодязем. Коли на ящику з’явиться мітка, натисни { $grapple }.
level-the-well-hint-2 = Попереду низька стеля. Утримуй { $reel-in }, щоб укоротити трос.
level-the-well-hint-3 = Утримуй { $reel-out }, щоб опустити ящик. Натисни { $grapple } ще раз, щоб відчепити його.
level-the-well-hint-4 = Гак наводиться сам, навіть убік. Витягни цей ящик, і хай собі гойдається.

level-running-on-fumes = На останніх краплях
level-running-on-fumes-hint-1 = Бак майже порожній. Прямуй до майданчика з пальним на острові.
level-running-on-fumes-hint-2 = Постій на майданчику, щоб заправитися. Після аварії ти стартуєш із майданчика останньої посадки.
level-running-on-fumes-hint-3 = Зависання з вантажем з’їдає багато пального. Не зупиняйся й гальмуй завчасно.
level-running-on-fumes-hint-4 = Ремонтний майданчик лагодить корпус. Склад на самому верху шахти.

level-snails-pace = Равликовий крок
level-snails-pace-hint-1 = Склад у самому серці мушлі, і шлях до нього дедалі тісніший.
level-snails-pace-hint-2 = На повороті вантаж заносить. Пригальмуй заздалегідь і утримуй { $reel-in }, щоб тримати ящик ближче.
level-snails-pace-hint-3 = Удари псують корпус. Постій на ремонтному майданчику, щоб полагодити його.

level-as-the-crow-flies = Навпростець
level-as-the-crow-flies-hint-1 = Досить будь-яких трьох ящиків, але заправитися ніде. Натисни { $map } і вивчи мапу перед зльотом.

level-the-old-oak = Старий дуб
level-the-old-oak-hint-1 = Шість ящиків лежать серед гілок і коріння. Склад усередині стовбура.
level-the-old-oak-hint-2 = Сідай на майданчики дорогою. Вони наповнюють бак, а після аварії не доведеться летіти здалеку.
