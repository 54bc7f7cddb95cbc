### Machine-made from en/menus.ftl, which has the notes for translators.

## Title

window-title = Downhaul
company = Рятувальна служба
tagline = Лети. Чіпляй. Неси додому.
play = Грати
continue = Продовжити
levels = Рівні
options = Параметри
credits = Автори
quit = Вийти
quit-question = Вийти з Downhaul?

## Prompts and buttons of any screen

select = Вибрати
back = Назад
cancel = Скасувати
on = Так
off = Ні
per-cent = { $number }%

## Level selection

fly = Летіти
chapter = Розділ { $number }: { $name }
own-levels = Твої рівні
own-levels-note = Тут з’являться рівні й набори, які ти покладеш у { $folder }.
own-levels-note-browser = Щоб додати рівень чи набір, перетягни його файл на сторінку або відкрий його в налаштуваннях.
level-unflown = Не пройдено
level-skipped = Пропущено
level-assisted = з допомогою
ticket = Наряд
ticket-number = № { $number }
level-broken = Неможливо зіграти
level-fault = Рядок { $line }: { $cause }

## Pause

paused = Пауза
resume = Продовжити
map = Мапа
skip-level = Пропустити
leave-level = До меню
zoom-in = Наблизити
zoom-out = Віддалити
map-pan = Тягни або керуй, щоб рухати

## Results

won = Доставлено
won-assisted = { $level }, з допомогою
lost = Кораблі скінчилися
lost-stamp = Списано
next-level = Наступний рівень
fly-again = Ще раз
result-time = Час { $time }
result-best-time = Новий рекорд { $time }
result-fuel = { $seconds } с тяги
result-unharmed = Ані подряпини
result-damaged = Корпус пошкоджено
medal-time = { $rank }: до { $time }
medal-fuel = Медаль: до { $seconds } с
medal-hull = Медаль: без ушкоджень
points-cargo =
    { $count ->
        [one] { $count } вантаж
        [few] { $count } вантажі
        [many] { $count } вантажів
       *[other] { $count } вантажу
    }
points-time = Швидкість
points-fuel = Залишок пального
points-lives = Уцілілі кораблі
points-drones = Дрони
points-returned = Заміна вантажу
points-total = Очки
points-best = Твій рекорд
points-new-best = Новий рекорд!

## Credits

credits-game = Downhaul
credits-game-text = Версія { $version }. Код, рівні та графіка від проєкту Downhaul, за ліцензією MIT.
credits-ancestors = У традиціях
credits-ancestors-text = Thrust, Crazy Gravity і Solar Jetman.
credits-libraries = Створено за допомогою
credits-libraries-text = Rust, ggez, egui, kira, nalgebra, serde, toml і Fluent. Шрифт: Noto Sans від Google.
credits-translations = Переклади
credits-translations-text = Вони машинні, тож будемо раді виправленням.

## The player's files

stored-newer = Файл { $file } походить із новішої версії Downhaul. Він лишається без змін, тож у нього нічого не зберігається.
stored-set-aside = Не вдалося прочитати { $file }; його збережено як { $aside }. Рядок { $line }: { $cause }
stored-not-saved = Не вдається зберегти { $file }, тож зміни діятимуть лише до виходу з гри: { $cause }
stored-fault = { $cause }
stored-bad-value = { $file }, `{ $key }`: { $cause }. Решту прочитано без змін.
stored-rounded = тут потрібне ціле число від 0, тож узято найближче
stored-not-understood = таке значення тут неможливе, тож узято типове
control-unbindable = `{ $control }` не можна тут призначити
control-bound-twice = `{ $control }` призначено двічі
control-one-too-many = `{ $control }` є зайвим призначенням для цієї дії

crew-no-room = На стартовому майданчику цього рівня немає місця для двох кораблів.
chapter-shut =
    { $count ->
        [one] Ще { $count } перемога до відкриття
        [few] Ще { $count } перемоги до відкриття
       *[other] Ще { $count } перемог до відкриття
    }
ending-onward = Неси додому
ending-title = Усе доставлено
ending-levels = Пройдено рівнів: { $count } із { $all }
ending-medals = Медалі: { $count } із { $all }

fault-title = Щось пішло не так
fault-text = У Downhaul стався збій. Твій поступ і роботу в редакторі збережено. Звіт лежить у { $folder }
fault-text-no-report = У Downhaul сталася власна помилка. Звіт записати не вдалося; перевір, чи є місце на диску.
