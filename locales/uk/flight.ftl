### Machine-made from en/flight.ftl, which has the notes for translators.

## Gauges and pads

hud-fuel = ПАЛЬНЕ
hud-hull = КОРПУС
hud-roll = БОЧКА
hud-cargo = ВАНТАЖ
hud-load = ВАНТАЖ
hud-dispatch = ДИСПЕТЧЕР
hud-score = ОЧКИ
hud-assisted = З ДОПОМОГОЮ
hud-delivered = { $delivered } / { $required }
hud-lives = × { $count }
pad-start = СТАРТ
pad-depot = СКЛАД
pad-fuel = ПАЛЬНЕ
pad-repair = РЕМОНТ
points-gained = +{ $points }
points-lost = −{ $points }

## The sign over a ship that nears a floor

landing-safe = Безпечно
landing-too-fast = Зашвидко
landing-tilted = Крен

## What went wrong

hit-floor = Удар об землю на швидкості { $speed }; безпечно до { $safe }
hit-floor-tilted = Удар із креном на швидкості { $speed }; сідай рівно або повільніше за { $safe }
hit-wall = Удар об стіну на швидкості { $speed }; безпечно до { $safe }
hit-roof = Удар об стелю на швидкості { $speed }; безпечно до { $safe }
hit-body = Зіткнення на швидкості { $speed }; безпечно до { $safe }
hurt-bullet = Влучання. Бочка або ящик на шляху захищає від куль
hurt-blast = Зачепило вибухом
hurt-drone = Зіткнення з дроном
hurt-squeeze = Затиснуло механізмом
hurt-drained = П’явка висмоктала пальне
cable-cut = Трос перерізано
crate-lit = Ґніт запалено. Тікай!
cargo-returned = Втрачений вантаж повернувся на своє місце
wreck-scuttled = Корабель підірвано
fuel-low = Мало пального
fuel-out = Пальне скінчилося. Підірви корабель, щоб узяти новий, або почни заново.
fuel-out-last-ship = Пальне скінчилося, а це останній корабель. Почни заново.
no-way-left = Схоже, перемогти вже неможливо. Утримуй { $rewind }, щоб відмотати, або натисни { $restart }, щоб почати знову.

## The prompt to let go of what the cable holds

release = Відчепити
hold-to-scuttle = Утримуй, щоб підірвати
hold-to-restart = Утримуй, щоб почати знову

## The key to the drawing of the colliders

colliders-outline = Контур
colliders-piece = Опукла частина
colliders-awake = Тіло активне
colliders-asleep = Тіло в спокої
colliders-contact = Контакт
timings = Кадр { $frame } мс · такт { $tick } мкс
