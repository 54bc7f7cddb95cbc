### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = цей код рівня обрізано; скопіюй його повністю, від `downhaul` до кінцевого `=`
code-altered = цей код рівня змінено, або в ньому бракує частини; попроси надіслати його ще раз
code-newer = цей код рівня походить із новішої версії Downhaul
code-too-large = вміст цього коду рівня перевищує ліміт у { $limit } МіБ

## Why a map is refused

import-unknown-format = це не блокова мапа XPilot, не мапа Tiled, не проєкт LDtk і не зображення PNG
import-not-orthogonal = ця мапа Tiled має тип `{ $kind }`, а імпортувати можна лише ортогональні
import-no-tile-layer = у цій мапі немає ні шару плиток, ні об’єктів
import-too-many-tiles = у шарах разом більше плиток, ніж дозволені { $limit }
import-too-deep = групи вкладено глибше, ніж дозволені { $limit }
import-layer-short = шар `{ $name }` пошкоджено: у ньому менше плиток, ніж вимагає його розмір
import-no-room = на мапі замало вільного місця для старту, складу та ящика
import-layer-long = шар `{ $name }` пошкоджено: у ньому більше плиток, ніж дозволяє його розмір
import-layer-damaged = шар `{ $name }` пошкоджено: його плитки не вдається розпакувати
import-unknown-encoding = шар збережено як `{ $kind }`, а Tiled такого формату не має
import-unreadable = не вдається прочитати цей файл: { $cause }
import-on-line = рядок { $line }: { $cause }
import-cut-short = його обрізано
import-bad-number = `{ $key }` містить `{ $value }` замість числа
import-not-map = це файл `{ $kind }` з Tiled; імпортуй мапу, яка його використовує
import-lone-level = це один рівень проєкту LDtk; імпортуй файл `.ldtk` цього проєкту
import-no-levels = у цьому проєкті LDtk немає рівнів
import-several-levels = у цьому проєкті кілька рівнів: візьми один через `--level NAME` або всі через `-o NAME.downhaul`. Це { $names }
import-no-such-level = рівня з назвою `{ $name }` немає; є такі: { $names }
import-no-such-layer = шару з назвою `{ $name }` немає; є такі: { $names }
import-no-layers = у цьому файлі немає шарів, з яких можна вибрати скелю
import-not-picture = `--smooth` і `--width` призначені лише для зображень
import-level-unread = не вдається використати файл рівня `{ $file }`: { $cause }
import-file-missing = його не знайдено
import-jpeg = це зображення JPEG; збережи його як PNG
import-too-many-pixels = у цьому зображенні більше пікселів, ніж дозволені { $limit }
import-too-intricate = це зображення заскладне для плавних контурів; обведи його плитками або зроби вужчим
import-too-many-layers = у цій мапі більше шарів, ніж дозволені { $limit }
import-too-many-kinds = у цій мапі більше різних плиток, ніж дозволені { $limit }
import-too-many-elements = у цьому файлі більше об’єктів, шарів і точок, ніж дозволені { $limit }
import-links-too-large = набори плиток і шаблони цієї мапи разом перевищують межу в { $limit } МіБ

## What the importer added, changed and left out

import-gravity-added = Додано гравітацію, бо на мапі її немає.
import-gravity-turned = Гравітацію спрямовано вниз, бо майданчики лежать на підлозі.
import-gravity-eased = Силу гравітації змінено так, щоб можна було нести ящик.
import-start-added = Додано стартовий майданчик у точці { $x }, { $y }.
import-depot-added = Додано склад у точці { $x }, { $y }.
import-cargo-added = Додано ящик у точці { $x }, { $y }.
import-floor-added = Додано платформу як підлогу під точкою { $x }, { $y }.
import-scale-capped = Деякі проходи завузькі: їм потрібен масштаб { $scale }, а з ним мапа завелика.
import-not-number = Пропущено `{ $key }`, бо `{ $value }` не є числом.
import-no-wrap = Пропущено перехід через краї мапи: тут вони є стінами.
import-no-point-source = Пропущено гравітацію, спрямовану до точки.
import-bases-repair = Зайвих баз перетворено на ремонтні майданчики: { $count }
import-moved = Майданчиків і ящиків перенесено на досяжну підлогу: { $count }
import-pads-lost = Пропущено майданчиків без досяжної підлоги: { $count }
import-crates-lost = Пропущено ящиків без досяжної підлоги: { $count }
import-fields-lost = Пропущено вентиляторів і магнітів, надто близьких до старту, складу чи вантажу: { $count }
import-machines-excess = Пропущено механізмів понад межу об’єктів: { $count }
import-machines-faulty = Пропущено механізмів у скелі чи з помилкою: { $count }
import-wormholes-lost = Пропущено червоточин: { $count }
import-decor-lost = Пропущено декорацій: { $count }
import-layers-lost = Пропущено приховані шари й шари зображень: { $names }
import-objects-lost = Пропущено інших об’єктів: { $count }
import-rock-layers = Шари, що стали скелею: { $names }
import-no-rock-layer = Жоден шар не став скелею.
import-air-layers = Шари, що лишилися повітрям: { $names }
import-marked-tiles = Скелею стали лише плитки, позначені як тверді.
import-common-tiles = Плитки заповнюють усю мапу, тому найпоширеніші види стали повітрям: { $count }
import-shapes-coarse = Фігур перетворено на плитки через обмеження на контури скель: { $count }
import-floors-levelled = Додано плиток платформи, щоб вирівняти скелю під майданчиками та ящиками: { $count }
import-liquid-lost = Пропущено водойм понад межу рідини: { $count }
import-options-lost = Пропущено інших параметрів XPilot: { $count }
import-notes-lost = Ще приміток, яких не показано: { $count }
import-file-lost = Імпортовано без файлу `{ $file }` з його класами й фігурами: { $cause }
import-picture-dark = Темне на зображенні стало скелею.
import-picture-opaque = Непрозоре на зображенні стало скелею.
import-picture-outline = Лінії оточують печеру, тому все поза нею теж стало скелею.
import-object = `{ $name }` у точці { $x }, { $y }
import-shape = Об’єкт у точці { $x }, { $y }
import-image-missing = Бракує зображення, але воно не потрібне: { $names }
import-layer = Шар `{ $name }`
import-tiles = Плитки
import-shapes = Об’єкти без класу
import-map = Мапа
import-left-out = { $what }: пропущено; { $cause }
import-key-lost = { $what }: пропущено `{ $key } = { $value }`; { $cause }
import-setting-lost = { $what }: пропущено `{ $key }`; { $cause }
import-keys-lost = { $what }: пропущено властивості, які тут нічого не означають: { $names }
import-classes-lost = { $what }: пропущено класи, які тут нічого не означають: { $names }
import-unknown-objects = `{ $name }` у точці { $x }, { $y }: пропущено; тут немає об’єктів такого класу. Таких об’єктів: { $count }
import-bare-objects = Пропущено об’єктів без класу, перший у точці { $x }, { $y }: { $count }
import-names-lost = Пропущено назви й тексти об’єктів: { $names }
import-hidden = його приховано
import-wrong-shape = він не може мати такої форми
import-boxed = { $what }: заповнює рамку навколо себе, бо має бути прямим прямокутником
import-stops-lost = { $what }: пропущено зупинок понад межу для шляху: { $count }
import-start-taken = { $what }: перетворено на стартовий майданчик
import-in-level = { $name }: { $note }
import-level-lost = Не додано до набору: { $cause }

## The Import screen

import = Імпортувати
import-all = Усі, як набір
import-level = Рівень
import-scale = Плиток на клітинку мапи
import-width = Ширина в плитках
import-automatic = Автоматично
import-smooth = Плавні контури
import-rock = Шари, що є скелею
import-size = Плиток: { $width } × { $height }, масштаб { $scale }
import-pack-made = Набір «{ $name }» збережено. Рівнів: { $count } із { $total }
