### Machine-made from the names and hints of chapter 3 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-3 = Сховища

level-open-sesame = Сезаме, відчинися
level-open-sesame-hint-1 = Ці ворота відчиняються, коли ти поруч, і чекають на твій вантаж.
level-open-sesame-hint-2 = На замкнених воротах є знак їхнього ключа. Знайди ключ і торкнися його.

level-keeping-time = У такт
level-keeping-time-hint-1 = Ці ворота відчиняються по черзі. Злови їхній темп і тримай його.
level-keeping-time-hint-2 = Поршні штовхають і затискають. Лети за просвітом ліворуч.

level-the-long-way-home = Довга дорога додому
level-the-long-way-home-hint-1 = Ці ворота пропускають лише в один бік. Стрілки показують, у який.
level-the-long-way-home-hint-2 = Назад угору не можна. Бери ящик і шукай дорогою ключ.

level-fair-exchange = Чесний обмін
level-fair-exchange-hint-1 = Плита тримає ворота відчиненими, поки на ній щось лежить. Баласт не є вантажем: залиш його там.
level-fair-exchange-hint-2 = Здобич тримає ворота відчиненими. Що могло б її замінити?

level-spanner-in-the-works = Палиці в колеса
level-spanner-in-the-works-hint-1 = Цей поршень надто швидкий. Та якщо він затисне ящик, його заклинить, і він відійде.
level-spanner-in-the-works-hint-2 = Ще один, а баласт зайнятий. Згодиться будь-який ящик.

level-the-geode = Жеода
level-the-geode-hint-1 = Три ящики лежать у серці жеоди, а один під нею. Почни з червоного ключа в самому низу.
level-the-geode-hint-2 = Цей ящик тримає димар відчиненим. Забери його останнім.
