### Machine-made from the names and hints in levels/8-*.toml. A variable is drawn as its key or button.

chapter-8 = Приклади

level-long-line = Довгий повідець
level-long-line-hint-1 = Полум’я тисне вантаж униз і обпалює скло. Утримуй { $reel-out }, щоб подовжити трос, і це припиниться.

level-thaw = Відлига
level-thaw-hint-1 = Ящик під кригою. Зависни низько й протопи ополонку полум’ям.

level-blowtorch = Паяльна лампа
level-blowtorch-hint-1 = Підпали ґніт полум’ям і відлети, перш ніж вибух проб’є стіну.

level-eye-of-the-needle = Вушко голки
level-eye-of-the-needle-hint-1 = Балка ширша за шахту. Натисни { $reel-out }, щоб націлитися на її кінець, і вона повисне прямовисно.

level-hush = Тихіше!
level-hush-hint-1 = Від ривка дзвін задзвонить і розбудить варту. Натягуй трос повільно.

level-this-way-up = Не перевертати
level-this-way-up-hint-1 = Статуя має стояти рівно на постаменті. Дай їй завмерти, перш ніж ставити.

level-rolling-stone = Лежачий камінь
level-rolling-stone-hint-1 = Валун не підняти: він заважкий. Перетягни його через пагорб або підганяй полум’ям.

level-knock-knock = Тук-тук
level-knock-knock-hint-1 = Розгойдай кулю-таран і вдар у тріснуту стіну. На довгому тросі удар найсильніший.

level-up-and-away = Угору й удалечінь
level-up-and-away-hint-1 = Аеростат тягне вгору. Зачепи його, змотай трос, утримуючи { $reel-in }, і сядь на склад, щоб не злетів.

level-crack-the-whip = Ляск батога
level-crack-the-whip-hint-1 = Низка ящиків звисає далеко вниз і хльоскає, як батіг. Уся вона має лежати на складі.

level-hot-potato = Гаряча картопля
level-hot-potato-hint-1 = Щойно піднімеш ядро, почнеться відлік. Спершу оглянь дорогу додому.

level-shift-change = Кінець зміни
level-shift-change-hint-1 = Сядь біля шахтаря, і він залізе на борт. Потім сядь на склад. Він не любить, коли трусить.

level-weakest-link = Слабка ланка
level-weakest-link-hint-1 = Вантаж висить на іржавому ланцюгу. Зачепи його й тягни, доки ланцюг не порветься.

level-high-wire = Канатоходець
level-high-wire-hint-1 = У той тунель не пройде жоден корабель. Сядь із цього боку, і шахтар перейде підвісним мостом.

level-tipping-point = Хитка рівновага
level-tipping-point-hint-1 = Гойдалка накриває ящик. Зачепи її ближчий кінець, підніми й натисни { $grapple }, щоб відпустити.

level-special-delivery = Особлива доставка
level-special-delivery-hint-1 = Склад під люком. Скинь на люк ящик, а решту зробить його вага.

level-pull-to-open = Тягни на себе
level-pull-to-open-hint-1 = Зачепи важіль і перекинь його. Він відчиняє ворота з таким самим знаком.

level-lower-the-bridge = Опустити міст!
level-lower-the-bridge-hint-1 = Опусти звідний міст тросом. Потім сядь, і шахтар перейде ним.

level-going-down = Їдемо вниз
level-going-down-hint-1 = Сядь на ліфт, і під твоєю вагою він спуститься до шахтаря.

level-end-of-the-line = Кінцева зупинка
level-end-of-the-line-hint-1 = Руда у вагонетці, в глибині тунелю. Витягни вагонетку, а тоді підніми руду.

level-moving-target = Рухома ціль
level-moving-target-hint-1 = Вантаж їде на платформі. Зачепи його на ходу або сядь поруч і їдь разом.

level-tick-tock = Цок-цок
level-tick-tock-hint-1 = Стеж за маятниками й вибери мить, щоб пролетіти. Вантаж вони б’ють так само сильно, як корабель.

level-in-the-works = Зуб за зуб
level-in-the-works-hint-1 = Одна шестерня має двигун і крутить другу. Бережи вантаж від їхніх зубців.

level-whirligig = Круговерть
level-whirligig-hint-1 = Дмухни полум’ям на один бік вітрячка. Ворота відчинені, доки він крутиться.

level-pull-the-plug = Геть із розетки
level-pull-the-plug-hint-1 = Зачепи штепсель і щосили тягни прямо вгору. Це знеструмить вентилятор.

level-timber = Стережися!
level-timber-hint-1 = Зачепи підпору й тягни вбік, доки не зламається. Брила впаде на плиту.

level-house-of-cards = Картковий будиночок
level-house-of-cards-hint-1 = Каміння загородило шлях. Зачепи один камінь і розвали стос.

level-workshop = Майстерня
level-workshop-hint-1 = Тут усе зроблено зі звичайних тіл і з’єднань. Відкрий цей рівень у редакторі й поглянь, як саме.

level-three-ships = Три кораблі
level-three-ships-hint-1 = Ваговоз майже не відчуває цього вантажу. Стань на паузу й зміни корабель, щоб спробувати буксир і болід.
