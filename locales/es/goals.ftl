### Machine-made from en/goals.ftl, which has the notes for translators.

## In flight

by-author = de { $name }
hud-ring = Aro
hud-target = Blanco
hud-goal = Meta
hud-exit = Escape
objective-rings = Cruza los aros  { $done }/{ $all }
objective-deliveries = Entrega la carga  { $done }/{ $all }
objective-rescues = Rescata a los mineros  { $done }/{ $all }
objective-targets = Destruye los blancos  { $done }/{ $all }
objective-link = Acciona los mandos
objective-survive = Sobrevive
objective-escape = Llega al escape
objective-figure = { $name }  { $figure }
rule-time = Límite de tiempo
rule-fuel = Límite de motor
rule-shots = Límite de disparos
rule-no-shots = Sin disparar
rule-damage = Sin daños
rule-link = No actives la alarma

## Results

failed = Trabajo fallido
failed-exit = El escape se cerró antes de que llegaras.
failed-time = Se acabó el tiempo.
failed-rule = Incumpliste una regla: { $rule }
medal-rank = { $rank } · { $next }
word-bronze = Bronce
word-silver = Plata
word-gold = Oro
word-ace = As
points-rings = Aros
points-relic = Reliquia
points-found = Hallada

## In the designer

tab-goals = Metas
thing-crate-charge = Carga de voladura
thing-pickup-relic = Reliquia
thing-ring = Aro
thing-target = Blanco
thing-exit = Escape
thing-goal-link = Meta: enlace activo
thing-goal-survive = Meta: sobrevivir
thing-rule-time = Límite de tiempo
thing-rule-fuel = Límite de motor
thing-rule-shots = Límite de disparos
thing-rule-damage = Sin daños
thing-rule-link = Enlace prohibido
thing-trigger = Activador
thing-logic = Lógica
thing-timer = Temporizador
thing-counter = Contador
thing-gravity-change = Cambio de gravedad
thing-light = Luz
thing-radio = Mensaje de radio
thing-sign = Letrero
thing-region = Región
field-takes = Solo acepta
field-required = Debe destruirse
field-exit-seconds = Cierra en, s (0: nunca)
field-goal-seconds = Segundos
field-rule-seconds = Segundos
field-rule-count = Máx. disparos
field-once = Queda activo
field-all = Todos estos activos
field-any = Alguno de estos activo
field-none = Ninguno de estos activo
field-delay = Retardo, s
field-start = Lo inicia
field-inputs = Cuenta estos
field-counter-count = Se activa en
field-reset = Lo reinicia
field-gravity = Gravedad
field-colour = Color
field-speaker = Quién habla
word-white = Blanco
word-amber = Ámbar
word-red = Rojo
word-green = Verde
word-blue = Azul
word-violet = Violeta
ring-order = Número de orden
logic-note = Separa los enlaces con comas, o arrastra hasta aquí con la herramienta Conectar.
takes-note = Nombres o tipos de carga, separados por comas. Déjalo vacío para todo lo demás.

## Problems in a level file

value-not-colour = se esperaba un color, como "#40205C"
value-not-language = se esperaba una etiqueta de idioma, como `de` o `pt-BR`
list-too-long = una lista admite como mucho { $limit } elementos
gold-twice = `time` también es la marca de oro; deja solo una de las dos
marks-out-of-order = las marcas deben ser cada vez más rápidas, de bronce a plata, oro y as
no-depot-takes = ningún almacén acepta esta carga; añádela al `takes` de un almacén, o deja un almacén sin esa lista
cargo-unknown = ninguna carga tiene el nombre o el tipo `{ $word }`
place-out-of-reach = ninguna nave puede llegar aquí desde la salida
link-works-nothing = nada responde al enlace `{ $link }`
counter-counts-nothing = este contador nunca se activa: no tiene ningún enlace en `inputs`
counter-falls-short = este contador nunca se activa: cada enlace de `inputs` se activa una sola vez, y son menos que `count`. Da a cada cosa su propio enlace
key-of-another-kind = la clave `{ $key }` no corresponde al tipo `{ $kind }`
link-contradicts = `{ $link }` nunca se activa aquí: necesita que `{ $other }` esté activo e inactivo a la vez
link-waits-undriven = `{ $link }` nunca se activa aquí: espera a `{ $other }`, que no se activa con nada
link-waits-loop = `{ $link }` nunca se activa aquí: espera a `{ $other }`, que espera a `{ $link }`
link-waits-dead = `{ $link }` nunca se activa aquí: espera a `{ $other }`, que tampoco se activa nunca
score-unreadable = línea { $line } de la música: { $cause }
score-fault = sección { $number } de la música, `{ $name }`: { $cause }
score-range = en la música, `{ $key }` debe estar entre { $least } y { $most }
score-too-long = la música es demasiado larga: puede tener { $limit } KiB de texto y { $count } pasos o notas
score-no-part = no existe esa parte
score-bars-misfit = sus compases no encajan en la sección
score-bar-uneven = `{ $bar }` no divide { $count } pasos en partes iguales
score-no-chord = `{ $word }` no es un acorde
score-no-note = `{ $word }` no es una nota
