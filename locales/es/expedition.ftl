### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Expedición
difficulty-usual = Contrato normal
difficulty-hard = Contrato duro
difficulty-harder = Contrato más duro
difficulty-hardest = Contrato extremo
difficulty-hard-note = Hay más asaltantes, y tanto ellos como los guardianes son más duros.
difficulty-harder-note = Los combates son más duros y la tienda es más cara.
difficulty-hardest-note = Los combates son más duros, la tienda es más cara y empiezas con una nave.
expedition-note = Doce cavernas y tres guardianes, por la ruta que elijas. Termina para abrir naves y contratos más duros.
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
seed-newer = Esa semilla es de una versión más nueva de Downhaul
seed-copy = Copiar la semilla
seed-copied = Semilla copiada
seed-edition-question = ¿Qué cavernas?
seed-edition-text = Esta semilla no empieza por E2, así que puede ser de la primera edición.
seed-edition-2 = Las cavernas nuevas
seed-edition-1 = La primera edición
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
guide-ball = BOLA
guide-prize = TESORO

## News in flight

news-haul = Profundidad { $depth }. Lleva la carga al almacén.
news-defend = ¡Los asaltantes van al almacén! Dispara con { $fire } o embístelos.
news-hauler = Llega un carguero aliado. Si sobrevive, restaura la defensa.
news-hauler-safe = El carguero está a salvo y restaura la defensa.
news-hauler-lost = Se ha perdido el carguero.
news-guardian = Despierta un guardián. Los disparos apenas lo mellan: golpéalo con una caja.
news-gather = La caverna está a salvo. ¡Recoge el mineral!
news-haul-or-prize = Profundidad { $depth }. Lleva la carga al almacén. Si quieres el tesoro, ve antes a por él.
news-haul-and-raid = Profundidad { $depth }. Al llegar la carga, unos asaltantes atacarán el almacén. Si quieres el tesoro, ve antes a por él.
news-race = Profundidad { $depth }. Cruza los aros. El reloj arranca en el primero.
news-rescue = Profundidad { $depth }. Aterriza junto a cada minero y llévalos al almacén antes de que falte el aire.
news-core = Profundidad { $depth }. Lleva el núcleo al almacén y prepárate para huir.
news-escape = Has despertado al nido. ¡Llega a la salida o perderás la nave!
news-raid = ¡Asaltantes! Los disparos apenas les hacen mella. Bárrelos con una bola o activa la trampa sobre el almacén.
news-thief = ¡Un ladrón se lleva una caja!
news-stolen = El ladrón se ha escapado con ella.
news-prize = El tesoro es tuyo. Mineral: +{ $count }
news-spinner = La Hilandera despierta. ¡Engancha sus patas y arráncalas!
news-salamander = La Salamandra despierta. ¡Engánchala cuando esté fría y húndela en el estanque!
news-wyrm = La Sierpe despierta. ¡Solo un buen golpe de bola la quebrará!
news-done = Trabajo hecho.
news-gadget = Instalado: { $item }
news-forfeit = Se perdió el trabajo, con su recompensa y una nave.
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
run-abandon = Abandonar el trabajo
run-abandon-text = Cuesta una nave y la recompensa. El descenso continúa, pero no evitas a ningún guardián.
run-finished = Pagado del todo
run-ending = La Sierpe guardó el abismo desde antes de que hubiera cuentas. Su cabeza sube como chatarra, y Bram quiere una firma. Bajo su guarida, Wren ha hallado otro pozo.
run-opened = Disponible: { $name }
run-summary = Ver el descenso
run-go-on = Bajar más
run-line-copy = Compartir
run-line-copied = Se ha copiado una línea para compartir
run-line = Downhaul: llegué a la profundidad { $depth }, puntos: { $score }. Prueba la semilla { $seed }
run-line-finished = Downhaul: vencí a la Sierpe y llegué a la profundidad { $depth }, puntos: { $score }. Prueba la semilla { $seed }

## The shop

shop = Tienda
shop-sold = Equipado
shop-needless = No hace falta
shop-too-dear = No hay bastante mineral
shop-tap-again = Toca otra vez para comprar
service-hull = Reparar el casco
service-defence = Defensa +{ $number } %
service-ship = Nave de reserva
service-restock = Otros artículos
descend = Bajar a la profundidad { $depth }
descend-to-guardian = Bajar a la profundidad { $depth }, donde espera un guardián
item-copies = { $item } × { $count }
shop-sale = Tienda, a mitad de precio
shop-full = No hay hueco libre. Vende antes un aparato.
shop-slot = { $item }. { $note }
shop-trade-in = { $item }: pulsa otra vez para venderlo. Mineral: +{ $count }
way-choose = Elegir camino
way-danger = Peligro
way-ore = Mineral: +{ $count }
way-repairs = Reparación total
way-discount = Mitad de precio
way-raid = Asalto
way-raid-note = Trae dos cargas y defiende el almacén.
way-race = Carrera
way-race-note = Cruza los aros a tiempo o pierde una nave.
way-rescue = Rescate
way-rescue-note = Trae a tres mineros a tiempo o pierde una nave.
way-escape = Huida
way-escape-note = Entrega el núcleo y sal a tiempo.
way-quiet = Vía tranquila
way-quiet-note = Una carga, sin asalto.
way-guardian-note = Una carga, y al entregarla despierta un guardián.

## Upgrades, by their ids in the items.toml of each edition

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
item-twin-cable = Segundo cable
item-twin-cable-note = Pulsa { $grapple } junto a otra carga para llevar las dos.
item-rod = Barra rígida
item-rod-note = El cable también empuja. Empuja una carga o apóyate en ella.
item-bungee = Goma elástica
item-bungee-note = El cable se estira, amortigua el tirón y te lanza de vuelta.
item-magnet-hook = Gancho imán
item-magnet-hook-note = Tu carga atrae a los asaltantes y sus disparos.
item-live-cable = Cable eléctrico
item-live-cable-note = El cable quema lo que toca, también explosivos. Gasta combustible.
item-flail = Mangual
item-flail-note = Sin cargas al alcance, { $grapple } suelta tu propia bola.
item-anchor = Ancla
item-anchor-note = Mantén { $reel-in } con el cable recogido para frenar en seco y quedar colgado.
item-balloon = Globo
item-balloon-note = Toda carga, salvo una bola, pesa como una caja ligera hasta que te alcancen.
item-sling = Honda
item-sling-note = Suelta una carga en movimiento y saldrá el doble de rápido.
item-shock-hook = Gancho de choque
item-shock-hook-note = Un golpe fuerte de tu carga destroza asaltantes y roca suelta alrededor.
item-chain = Cadena
item-chain-note = Nada la corta ni la quema, y para disparos. Es pesada.
item-dynamo = Dinamo
item-dynamo-note = Una carga que oscila produce combustible.
item-water-cannon = Cañón de agua
item-water-cannon-note = El arma lanza agua, que ahoga asaltantes y solidifica lava. Recárgala en un estanque.
item-ricochet = Rebote
item-ricochet-note = Los disparos rebotan en la roca y llegan mucho más lejos.
item-cannon = Cañón
item-cannon-note = Disparos lentos, cinco veces más fuertes, con un retroceso que sirve para volar.
item-mortar = Mortero
item-mortar-note = Disparos lentos que estallan y dañan todo lo cercano. A ti también.
item-seeker = Buscador
item-seeker-note = Los disparos son más lentos y persiguen a los asaltantes.
item-blowtorch = Soplete
item-blowtorch-note = Tu llama destruye asaltantes y disparos. Gasta más.
item-propeller = Hélice
item-propeller-note = En el agua el motor es más fuerte y no gasta combustible.
item-dash = Embestida
item-dash-note = El tonel es una embestida en la que ni asaltantes ni roca te dañan.
item-wings = Alas
item-wings-note = Con el motor apagado planeas y aterrizas bien desde cualquier altura.
item-heat-shield = Escudo térmico
item-heat-shield-note = Puedes nadar en lava. Tu cable no. Es pesado.
item-bumper = Parachoques
item-bumper-note = Los choques te hacen rebotar sin daño. Todo lo demás duele más.
item-mirror = Espejo
item-mirror-note = Los disparos que dan en tu proa vuelven como tuyos.
item-drill = Taladro
item-drill-note = Atraviesa roca quebradiza y hielo, y saca mineral.
item-airbag = Airbag
item-airbag-note = Una vez por caverna, la nave sobrevive a lo que la destruiría.
item-ram-prow-note = Embiste a los asaltantes de proa y con velocidad sin sufrir daño.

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

## Guardians, by their ids in the guardians.toml of each edition

guardian-warden = El Carcelero
guardian-weaver = La Tejedora
guardian-furnace = El Horno
guardian-spinner = La Hilandera
guardian-salamander = La Salamandra
guardian-wyrm = La Sierpe
