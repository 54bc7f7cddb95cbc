### Machine-made from en/authoring.ftl, which has the notes for translators.

## Tools and commands

tool-outline = Контур
tool-wire = Дріт
action-example = Почати з прикладу
action-watch = Дивитися автопілот
action-run = Запуск
action-stamps = Штампи
action-guide = Перші кроки
advice-outline = Тягни криву · Або клікай вершини, права кнопка замикає
advice-wire = Тягни від об’єкта до об’єкта · Клік на тілі дає шарнір
advice-running = Триває { $time } · «Запуск» або Esc спиняє
cannot-run = Запустити поки не можна: { $cause }
watch-take-over = Керувати
reloaded = Інша програма змінила файл, тож його прочитано знову.
not-reloaded = Інша програма змінила файл, і його не вдається прочитати: { $cause }
stamps-note = Штамп — це вибрана ділянка, збережена в { $folder } для будь-якого рівня.
stamp-keep = Зберегти вибране
stamp-name-question = Назви штамп
stamp-unreadable = Цей штамп не вдається прочитати.
group-all = Усі види
group-count = Змінити разом: { $count }

## A level's settings

setting-rank-mark = { $rank }, с
setting-difficulty = Складність, 1–10
setting-air = Колір повітря
setting-light = Колір світла
setting-tint = Відтінок скелі
setting-music = Музика
music-of-theme = Як у темі
music-none = Немає
music-own = Власні ноти
music-copy = Копіювати ноти
music-paste = Вставити ноти
music-copied = Ноти в буфері обміну. Зміни їх і встав назад.
music-pasted = Рівень має власну музику. Запусти його, щоб послухати.
given-links = Увімкнено під час запуску або тесту від вказівника
translate-into = Мова перекладу

## First steps. Each variable is a shortcut.

guide-carve = Тягни по скелі, щоб вирити печеру. Вона росте, якщо рити за край. Або почни з прикладу: { $example }.
guide-place = Дай пілотові завдання. Вибери ящик у вкладці «Особливе» або кільця у вкладці «Цілі» й клікни, щоб поставити.
guide-fly = Натисни { $playtest } і пройди рівень. Твій політ доведе, що це можливо.
guide-save = Впиши праворуч його назву та своє ім’я і збережи: { $save }.
guide-share = Натисни { $share }, щоб скопіювати його з доказом, і надішли другові.
guide-done = Рівень готовий і надісланий. Далі спробуй інструмент «Дріт» або створи набір.
guide-hide = { $guide } ховає це
