### Machine-made from en/physics.ftl, which has the notes for translators.

## In flight

choose-hook = Otro enganche
core-counting = El núcleo estalla en { $seconds } s. ¡Llévalo al almacén!
statue-toppled = La estatua debe quedar de pie. Levántala y vuelve a posarla.
miner-aboard = «¡Ya era hora! Llévame al almacén, y con cuidado».
miner-bump = «¡Ay! ¿Quién te enseñó a aterrizar?»
miner-upside-down = «¡Pon este trasto derecho!»
miner-speed = «¡Más despacio! Estaba más seguro en la mina».

## Ships

word-tug = Remolcador
word-lifter = Carguero
word-racer = Bólido
ship-of-level = Nave del nivel
change-ship = Cambiar nave
ships-note = El carguero es lento y fuerte; el bólido, rápido y ligero. Cada nave tiene sus propios récords.

## The designer

tab-physics = Física
setting-exhaust = La llama empuja
format-raised = El nivel usa ahora las reglas nuevas, en las que la llama empuja. Puedes desactivarlo en los ajustes del nivel.
setting-ships = Naves admitidas
thing-rock = Polígono de roca
thing-body-box = Bloque
thing-body-disc = Disco
thing-body-polygon = Polígono
thing-cargo-girder = Viga
thing-cargo-bell = Campana
thing-cargo-statue = Estatua
thing-cargo-boulder = Peñasco
thing-cargo-wrecking-ball = Bola de derribo
thing-cargo-balloon = Globo
thing-cargo-train = Tren de cajas
thing-cargo-core = Núcleo atómico
thing-cargo-miner = Minero
thing-contraption-chain = Cadena
thing-contraption-bridge = Puente colgante
thing-contraption-see-saw = Balancín
thing-contraption-trapdoor = Trampilla
thing-contraption-lever = Palanca
thing-contraption-drawbridge = Puente levadizo
thing-contraption-lift = Ascensor
thing-contraption-cart = Vagoneta
thing-contraption-platform = Plataforma móvil
thing-contraption-pendulum = Péndulo
thing-contraption-gear = Engranaje
thing-contraption-vane = Molinete
thing-contraption-plug = Enchufe
thing-contraption-pit-prop = Puntal
thing-contraption-stack = Pila de piedras
thing-contraption-pulley = Polea
thing-joint-hinge = Bisagra
thing-joint-slider = Corredera
thing-joint-weld = Soldadura
thing-joint-rope = Cuerda
thing-joint-spring = Resorte
field-name = Nombre
field-material = Material
field-smooth = Curvo
field-points = Vértices
field-radius = Radio
field-size = Tamaño
field-angle = Ángulo, °
field-mass = Masa
field-cargo = Es carga
field-pulley = Hace de polea
field-hooks = Enganches
field-seconds = Cuenta, s
field-deliver = Es carga
field-force = Fuerza
field-holds = Sujeta a
field-bodies = Cuerpo
field-axis = Eje
field-limits = Recorrido
field-friction = Fricción
field-stiffness = Rigidez
field-damping = Amortiguación
field-length = Longitud
field-breaks = Se rompe con
other-body = Otro cuerpo; si no, la roca
end-column = Columna final
end-row = Fila final
pair-across = { $field }: horiz.
pair-down = { $field }: vert.
pair-least = { $field }: mín.
pair-most = { $field }: máx.
add-point = Añadir punto
points-note = Arrastra un punto en el mapa. El botón derecho lo quita.
word-rock = Roca
word-metal = Metal
word-ice = Hielo
word-wood = Madera
word-stone = Piedra
word-steel = Acero
word-rubber = Goma
word-glass = Vidrio

## Problems in a level file

value-no-ships = se esperaba al menos una nave, como ["tug"]
value-not-points = se esperaba una lista de puntos, como [[4, 7], [9.5, 7], [6, 3]]
too-many-points = el número de puntos supera el límite de { $limit }
too-much-rock = los polígonos de roca pueden tener { $points } puntos en total y un contorno de { $tiles } casillas
too-many-overlaps = hay cuerpos unos dentro de otros: se solapan más pares de piezas que el límite de { $limit }
too-many-crossings = los lados de los polígonos de roca se cruzan en más puntos que el límite de { $limit }
too-many-parts = los cuerpos, las cargas y los artilugios tienen más piezas que el límite de { $limit }
polygon-not-simple = un polígono necesita tres o más vértices, algo de área y lados que no se crucen
body-shape = un cuerpo necesita exactamente una de las claves `size`, `radius` y `points`
part-in-rock = una parte de esto está dentro de la roca
body-name-shared = hay más de un cuerpo llamado `{ $word }`
body-name-unknown = no hay ningún cuerpo llamado `{ $word }`
joint-bodies = una unión necesita los nombres de dos cuerpos distintos, o el de uno para unirlo a la roca
joint-no-end = una cuerda o un resorte necesita `to`, el punto de su otro extremo
joint-no-axis = un eje necesita una dirección, como [0, 1]
joint-limits = el primer límite no debe superar al segundo
contraption-too-short = `to` debe estar al menos a media casilla de `at`
cargo-out-of-reach = esta carga es inaccesible
cargo-too-heavy = esta carga pesa demasiado para que la mueva la nave del nivel
field-paint = Pintura
paint-wrong = la línea { $line } de `paint` debe tener un color, hasta { $limit } puntos como `0.5,-1` y luego un grosor, salvo que los puntos formen un polígono cuyos lados no se crucen
paint-too-long = `paint` puede tener como máximo { $limit } líneas
