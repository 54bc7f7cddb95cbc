### Machine-made from en/packs.ftl, which has the notes for translators.

## The library

pack = Набір
level-shut = Спершу пройди «{ $name }».
level-difficulty = Складність { $number }/10
search-levels = Пошук за назвою чи автором
search-none = Нічого не знайдено.
order-file = За файлом
order-title = За назвою
order-author = За автором
order-difficulty = За складністю
order-newest = Спершу нові
name-and-author = { $name }, автор: { $author }
shared-levels = Надіслані рівні
levels-kept =
    { $count ->
        [one] До твоїх рівнів додано { $count } рівень.
        [few] До твоїх рівнів додано { $count } рівні.
        [many] До твоїх рівнів додано { $count } рівнів.
       *[other] До твоїх рівнів додано { $count } рівня.
    }
levels-kept-partly = { $kept } Ще один не вдалося зберегти: { $cause }

## In the designer

action-packs = Набори
pack-new = Новий набір
pack-name-question = Назви набір
pack-settings = Назва й фінал
pack-add = Додати рівень
pack-add-note = Його файл буде переміщено до теки набору.
pack-nothing-to-add = Немає рівня, який можна додати. Спершу збережи якийсь.
pack-remove = Вилучити
pack-take-out-first = Цей рівень належить до набору. Спершу вилучіть його в розділі «Набори».
pack-ending = Історія наприкінці
pack-story = Історія перед цим рівнем
pack-chapter = Починає розділ
pack-wins = Перемоги, що відкривають його й решту розділу
pack-needs = Рівні, які треба пройти спершу, через кому
pack-needs-previous = Потребує попереднього рівня
pack-bonus = Бонусний рівень
pack-earlier = Вище
pack-later = Нижче

## Problems in a pack

pack-fault = { $file }: { $cause }
pack-damaged = це не набір, або він пошкоджений
pack-empty = у наборі немає рівнів
pack-too-large = набір вміщує до { $count } рівнів і до { $limit } МіБ
pack-manifest-misnamed = перейменуй цей файл на `pack.toml`, без `.txt` у кінці
pack-too-many-tiles = мапи набору мають спільний ліміт клітинок: { $limit }
pack-level-missing = у наборі немає файлу `{ $file }`
pack-level-twice = `{ $file }` є в наборі двічі
pack-level-unlisted = цього файлу немає в pack.toml, тож він не входить до набору
pack-needs-unknown = один із рівнів потребує `{ $file }`, якого немає в наборі
pack-never-opens = `{ $file }` ніколи не відкриється: він потребує більше перемог, ніж можливо, або рівня, який сам потребує його
file-is-pack = це набір, а не рівень; `levels` показує його вміст, а `play` відкриває
