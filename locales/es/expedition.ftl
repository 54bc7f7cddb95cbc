### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Expedición
expedition-note = Una tripulación, cada vez más hondo, por cavernas siempre nuevas. Lleva la carga, defiende el almacén y gasta el mineral.
run-new = Nuevo descenso
run-resume = Seguir el descenso en la profundidad { $depth }
crew-one = Un piloto
crew-two = Dos pilotos
runs-best = Mejores descensos
runs-none = Aún no hay ninguno
runs-note = Elige uno para volar su semilla
run-place = N.º
run-depth = Profundidad
run-time = Tiempo
run-crew = Tripulación

## Seeds

run-seed = Semilla
seed-of-the-day = Semilla del día
seed-type = Escribir semilla
seed-question = Un número o palabras
seed-empty = Una semilla necesita una letra o una cifra
seed-copy = Copiar la semilla
seed-copied = Semilla copiada
action-generate = Nuevo con semilla
generate = Generar

## Gauges and pointers. These have room for about ten letters.

phase-haul = ACARREO
phase-defend = DEFIENDE
phase-guardian = GUARDIÁN
phase-gather = RECOGE
phase-lost = PERDIDO
phase-wave = Oleada { $wave }/{ $waves }
phase-shop-in = Tienda en { $seconds }
at-depth = Profundidad { $depth }
hud-defence = DEFENSA
hud-ore = MINERAL
guide-raiders = ASALTANTES
guide-hauler = CARGUERO
guide-crate = CAJA

## News in flight

news-haul = Profundidad { $depth }. Lleva la carga al almacén.
news-defend = ¡Los asaltantes van al almacén! Dispara con { $fire } o embístelos.
news-hauler = Llega un carguero aliado. Si sobrevive, restaura la defensa.
news-hauler-safe = El carguero está a salvo y restaura la defensa.
news-hauler-lost = Se ha perdido el carguero.
news-guardian = Despierta un guardián. Los disparos apenas lo mellan: golpéalo con una caja.
news-gather = La caverna está a salvo. ¡Recoge el mineral!
run-fuel-out = Sin combustible. Autodestruirse cuesta una nave.

## Pausing and ending

run-paused = Semilla { $seed }. Si sales, el descenso se guarda como estaba entre cavernas.
run-give-up = Abandonar el descenso
run-give-up-question = ¿Abandonar el descenso?
run-give-up-text = Termina en la profundidad { $depth } y no se podrá seguir.
run-overrun = El almacén ha caído
run-given-up = De vuelta a la superficie
run-best-yet = ¡Tu mejor descenso hasta ahora!
run-placed = Puesto { $place } entre tus mejores descensos.
run-unplaced = Esta vez no hay récord.
run-same-seed = Repetir la semilla
run-crates = Cajas
run-downed = Asaltantes
run-guardians = Guardianes
run-ore = Mineral
run-fitted = Equipado

## The shop

shop = Tienda
shop-sold = Equipado
shop-needless = No hace falta
shop-too-dear = No hay bastante mineral
service-hull = Reparar el casco
service-defence = Defensa +{ $number } %
service-ship = Nave de reserva
service-restock = Otros artículos
descend = Bajar a la profundidad { $depth }
descend-to-guardian = Bajar a la profundidad { $depth }, donde espera un guardián
item-copies = { $item } × { $count }

## Upgrades, by their ids in resources/expedition/items.toml

item-hot-engine = Motor potente
item-gyroscope = Giroscopio
item-air-brakes = Aerofrenos
item-long-tank = Tanque grande
item-fuel-scoop = Colector de gas
item-quick-roll = Tonel rápido
item-roll-jets = Toberas de tonel
item-long-cable = Cable largo
item-fast-winch = Torno rápido
item-swing-damper = Amortiguador
item-load-lifter = Elevador de carga
item-spread-gun = Cañón de abanico
item-tail-gun = Cañón de cola
item-hair-trigger = Gatillo fácil
item-heavy-shot = Munición pesada
item-long-barrel = Cañón largo
item-armour-plate = Placa blindada
item-light-frame = Chasis ligero
item-ram-prow = Espolón
item-soft-legs = Patas blandas
item-hull-welder = Soldador
item-ore-magnet = Imán de mineral

## What upgrades change. An amount is shown beside each.

stat-turning = Giro
stat-drag = Frenado
stat-tank = Autonomía
stat-cable = Largo del cable
stat-winch = Ritmo del torno
stat-shot-speed = Velocidad de bala
stat-roll-rate = Ritmo del tonel
stat-roll-kick = Salto del tonel
stat-lure = Radio de recogida
stat-springs = Impacto seguro
stat-ram = Blindaje de choque
stat-armour = Blindaje
stat-gun-rate = Cadencia
stat-mass = Peso
stat-side-guns = Balas al frente
stat-tail-guns = Balas atrás
stat-punch = Daño a asaltantes
stat-damping = Freno al vaivén
stat-lift = Carga sostenida
stat-mending = Casco por minuto
stat-scoop = Tanque por minuto

## Guardians, by their ids in resources/expedition/guardians.toml

guardian-warden = El Carcelero
guardian-weaver = La Tejedora
guardian-furnace = El Horno
