### Machine-made from en/files.ftl, which has the notes for translators.

## Any file

file-unreadable = no se puede leer el archivo: { $cause }
file-not-utf8 = el archivo no es texto UTF-8; guárdalo como UTF-8
file-too-large = el archivo supera el límite de { $limit } MiB
file-not-toml = esto no es TOML válido: { $cause }
file-no-break-space = aquí hay un espacio de no separación; escribe un espacio normal
file-curly-quotes = estas comillas son tipográficas; escribe comillas rectas
file-decimal-comma = este número lleva una coma; escribe los decimales con punto, como 0.5
file-is-map = esto es un mapa de otro programa; conviértelo en un nivel con `downhaul import`
file-is-replay = esto es una repetición; `downhaul replay` la muestra y `downhaul verify` la comprueba
format-newer = el formato { $format } es de una versión más reciente de Downhaul
format-needed = esto necesita `format = { $format }` al principio del archivo
format-unknown = se esperaba `format = { $format }`
word-misspelt = `{ $word }` no se reconoce aquí; ¿querías decir `{ $meant }`?
word-unknown = `{ $word }` no se reconoce aquí; las opciones son: { $known }
key-missing = falta la clave `{ $key }`
value-not-text = se esperaba texto entre comillas
value-not-number = se esperaba un número entre { $least } y { $most }
value-not-whole = se esperaba un número entero entre { $least } y { $most }
value-not-pair = se esperaban dos números entre corchetes, como [4, 7]
value-not-cell = se esperaba una columna o una fila del mapa, como número entero
value-not-table = se esperaba una tabla de claves
value-not-flag = se esperaba `true` o `false`
value-not-link = se esperaba el nombre de un enlace, como "red"
value-not-path = se esperaba una lista de casillas, como [[4, 7], [9, 7]]

## Levels

level-not-found = no existe ese archivo y ningún nivel del juego tiene este id; `downhaul levels` los muestra
map-empty = el mapa no tiene casillas
map-too-large = el mapa mide { $width } × { $height } casillas y el límite es { $limit } × { $limit }
map-unknown-tile = `{ $tile }` no es una casilla; las casillas son: { $known }
map-short-rows =
    { $count ->
        [one] { $count } fila es más corta que la más larga ({ $width }) y se rellena con aire
       *[other] { $count } filas son más cortas que la más larga ({ $width }) y se rellenan con aire
    }
gravity-too-strong = la gravedad supera el límite de { $limit }
too-many-tokens = aparte del mapa, el archivo tiene más palabras y signos que el límite de { $limit }
too-many-objects = el número de objetos supera el límite de { $limit }
no-start = el nivel no tiene plataforma de salida
no-depot = el nivel no tiene almacén
no-cargo = el nivel no tiene carga ni otra meta; añade una caja que no sea lastre, o un aro
too-little-cargo =
    { $count ->
        [one] `deliver` es { $deliver }, pero el nivel solo tiene { $count } caja de carga
       *[other] `deliver` es { $deliver }, pero el nivel solo tiene { $count } cajas de carga
    }
off-map = esto queda fuera del mapa, que mide { $width } × { $height } casillas
pad-in-rock = esta plataforma está dentro de la roca; `at` es la casilla de aire más a la izquierda sobre su suelo
second-start = el nivel ya tiene una plataforma de salida
start-cramped = la nave no cabe en esta plataforma de salida; necesita dos filas libres
crate-in-rock = esta caja está dentro de la roca
crate-in-crate = otra caja ya ocupa esta casilla
pad-in-air = esta plataforma está en el aire, sin suelo llano bajo toda ella
pad-out-of-reach = la nave no puede llegar a esta plataforma
depot-out-of-reach = este almacén es inaccesible: no hay paso hasta él para una caja
crate-in-air = esta caja está en el aire y se caerá
crate-out-of-reach = esta caja es inaccesible: no se puede enganchar y sacar
crate-too-heavy = una sola nave no puede levantar esta caja; pon `pilots = 2`
crate-too-heavy-for-any = ni dos naves pueden levantar esta caja: la gravedad es demasiado fuerte
ship-too-heavy = el motor no puede levantar la nave: la gravedad es demasiado fuerte
object-in-rock = esto está dentro de la roca; va en las casillas de aire de al lado
machine-too-large = esto supera el límite de { $limit } casillas
gate-wrong-way = `toward` debe atravesar esta compuerta de un solo sentido, no ir a lo largo de ella
path-too-long = esta ruta supera el límite de { $limit } paradas
path-through-rock = esta patrulla atraviesa la roca
switch-in-air = este interruptor está en el aire, sin suelo plano en toda su anchura
switch-out-of-reach = ni la nave ni una caja pueden llegar a este interruptor
key-out-of-reach = la nave no puede llegar a esta llave
key-behind-own-gate = esta llave está detrás de su propia compuerta
switch-behind-own-gate = este interruptor está detrás de su propia compuerta
behind-crumbling-rock = esto está tras roca quebradiza, y nada puede despejar esa pared: no hay cañón ni caja explosiva al alcance
behind-shut-gate = esto queda fuera de alcance tras una compuerta que no se puede abrir desde este lado
gate-no-key = nada abre esta compuerta: ninguna llave tiene el enlace `{ $link }`
gate-no-switch = nada abre esta compuerta: ningún interruptor tiene el enlace `{ $link }`
link-no-giver = nada activa el enlace `{ $link }`
key-works-nothing = esta llave no acciona nada: ninguna máquina responde a una llave con el enlace `{ $link }`
switch-works-nothing = este interruptor no acciona nada: ninguna máquina responde a un interruptor con el enlace `{ $link }`

## Inputs

inputs-no-count = cada línea empieza con un número entero de ticks
inputs-thousands = escribe el número de ticks solo con cifras, como 1000, sin separador de miles
inputs-too-long = el vuelo supera el límite de { $limit } ticks
inputs-bad-strength = se esperaba una intensidad de 0 a 1, en centésimas, como 0.75
inputs-no-strength = solo `thrust`, `left` y `right` admiten una intensidad
inputs-too-many-pilots = el número de pilotos supera el límite de { $limit }

## Patterns

pattern-not-pair = `{ $pair }` no es un par; se esperaban dos partes separadas por una coma, como `100, x`
pattern-bad-wait = `{ $pair }` debe empezar con milisegundos enteros, de 0 a { $limit }
pattern-bad-turn = `{ $pair }` debe terminar en grados, `delay` o `sync`
pattern-bad-speed = `{ $pair }` debe dar una velocidad de { $least } a { $most }
pattern-bad-loop = `{ $pair }` necesita dos números enteros de 1 a { $limit }, como en `loop 2, 5`
pattern-loop-too-long = `{ $pair }` repite más pares de los que tiene delante
pattern-loop-overlaps = `{ $pair }` abarca solo parte de un bucle interior
pattern-sync-in-spawn = `sync` espera al patrón `spawn`, que no puede esperarse a sí mismo
pattern-no-time = este patrón no dura nada; dale una espera a algún par, como en `500, delay`
pattern-too-fast = en `{ $pair }` el patrón supera el límite de { $limit } disparos por segundo
pattern-too-long = este patrón supera el límite de { $limit } pares
