### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = цей код рівня обрізано; скопіюй його повністю, від `downhaul` до кінцевого `=`
code-altered = цей код рівня змінено, або в ньому бракує частини; попроси надіслати його ще раз
code-newer = цей код рівня походить із новішої версії Downhaul
code-too-large = вміст цього коду рівня перевищує ліміт у { $limit } МіБ

## Why a map is refused

import-unknown-format = це не блокова мапа XPilot, що містить `mapData`, і не мапа Tiled, назва якої закінчується на `.tmx`
import-not-tiled = не вдається прочитати цю мапу Tiled: { $cause }
import-not-orthogonal = ця мапа Tiled має тип `{ $kind }`, а імпортувати можна лише ортогональні
import-no-tile-layer = у цій мапі Tiled немає видимого шару плиток
import-xml-layers = ця мапа Tiled зберігає плитки як XML; у властивостях мапи в Tiled вибери формат шару плиток CSV
import-too-many-tiles = у шарах разом більше плиток, ніж дозволені { $limit }
import-too-deep = групи вкладено глибше, ніж дозволені { $limit }
import-layer-short = цю мапу Tiled пошкоджено: у шарі менше плиток, ніж вимагає його розмір
import-no-room = на мапі замало вільного місця для старту, складу та ящика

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
import-not-in-range = Пропущено `{ $key }`, бо `{ $value }` не є числом від { $least } до { $most }.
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
import-layers-lost = Пропущено прихованих шарів і шарів зображень: { $count }
import-objects-lost = Пропущено інших об’єктів: { $count }
