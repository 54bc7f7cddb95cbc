### Machine-made from en/flight.ftl, which has the notes for translators.

## Gauges and pads

hud-fuel = TANQUE
hud-hull = CASCO
hud-roll = GIRO
hud-cargo = CARGA
hud-load = CARGA
hud-dispatch = CENTRAL
hud-score = PONTOS
hud-assisted = COM AUXÍLIOS
hud-delivered = { $delivered } / { $required }
hud-lives = × { $count }
pad-start = PARTIDA
pad-depot = DEPÓSITO
pad-fuel = POSTO
pad-repair = OFICINA
points-gained = +{ $points }
points-lost = −{ $points }

## The sign over a ship that nears a floor

landing-safe = Seguro
landing-too-fast = Muito rápido
landing-tilted = Inclinada

## What went wrong

hit-floor = Bateu no chão a { $speed }; o seguro é até { $safe }
hit-floor-tilted = Bateu de lado no chão a { $speed }; pouse na vertical ou abaixo de { $safe }
hit-wall = Bateu na parede a { $speed }; o seguro é até { $safe }
hit-roof = Bateu no teto a { $speed }; o seguro é até { $safe }
hit-body = Colidiu a { $speed }; o seguro é até { $safe }
hurt-bullet = Atingido. Um giro, ou uma caixa no caminho, barra os tiros
hurt-blast = Pego por uma explosão
hurt-drone = Atingido por um drone
hurt-squeeze = Prensado por uma máquina
hurt-drained = Uma sanguessuga drenou combustível
cable-cut = O cabo foi cortado
crate-lit = O pavio está aceso. Afaste-se!
cargo-returned = A carga perdida voltou ao seu lugar
wreck-scuttled = Nave autodestruída
fuel-low = Pouco combustível
fuel-out = Sem combustível. Autodestrua a nave para usar outra, ou reinicie.
fuel-out-last-ship = Sem combustível, e esta é a última nave. Reinicie para tentar de novo.
no-way-left = Parece que não há mais como vencer. Segure { $rewind } para rebobinar ou aperte { $restart } para reiniciar.

## The prompt to let go of what the cable holds

release = Soltar
hold-to-scuttle = Segure para autodestruir
hold-to-restart = Segure para reiniciar

## The key to the drawing of the colliders

colliders-outline = Contorno
colliders-piece = Peça convexa
colliders-awake = Corpo ativo
colliders-asleep = Corpo em repouso
colliders-contact = Contato
timings = Quadro { $frame } ms · passo { $tick } µs
