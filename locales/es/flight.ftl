### Machine-made from en/flight.ftl, which has the notes for translators.

## Gauges and pads

hud-fuel = TANQUE
hud-hull = CASCO
hud-roll = TONEL
hud-cargo = CARGA
hud-load = CARGA
hud-dispatch = CENTRAL
hud-score = PUNTOS
hud-assisted = CON AYUDAS
hud-delivered = { $delivered } / { $required }
hud-lives = × { $count }
pad-start = SALIDA
pad-depot = ALMACÉN
pad-fuel = REPOSTAR
pad-repair = TALLER
points-gained = +{ $points }
points-lost = −{ $points }

## The sign over a ship that nears a floor

landing-safe = Seguro
landing-too-fast = Muy rápido
landing-tilted = Inclinada

## What went wrong

hit-floor = Golpe contra el suelo a { $speed }; lo seguro es { $safe }
hit-floor-tilted = Golpe de lado contra el suelo a { $speed }; aterriza en vertical o a menos de { $safe }
hit-wall = Golpe contra la pared a { $speed }; lo seguro es { $safe }
hit-roof = Golpe contra el techo a { $speed }; lo seguro es { $safe }
hit-body = Choque a { $speed }; lo seguro es { $safe }
hurt-bullet = Impacto. Un tonel, o una caja en medio, detiene las balas
hurt-blast = Alcanzado por una explosión
hurt-drone = Golpeado por un dron
hurt-squeeze = Aplastado por una máquina
hurt-drained = Una sanguijuela ha drenado combustible
cable-cut = El cable se ha cortado
crate-lit = La mecha está encendida. ¡Aléjate!
cargo-returned = La carga perdida ha vuelto a su sitio
wreck-scuttled = Nave autodestruida
fuel-low = Queda poco combustible
fuel-out = Sin combustible. Autodestruye la nave para usar otra, o reinicia.
fuel-out-last-ship = Sin combustible, y es la última nave. Reinicia para volver a intentarlo.
no-way-left = Parece que ya no hay forma de ganar. Mantén { $rewind } para rebobinar o pulsa { $restart } para reiniciar.

## The prompt to let go of what the cable holds

release = Soltar
hold-to-scuttle = Mantén para autodestruir
hold-to-restart = Mantén para reiniciar

## The key to the drawing of the colliders

colliders-outline = Contorno
colliders-piece = Pieza convexa
colliders-awake = Cuerpo activo
colliders-asleep = Cuerpo en reposo
colliders-contact = Contacto
timings = Fotograma { $frame } ms · tic { $tick } µs
