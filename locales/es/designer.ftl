### The level designer.

## Ways in

designer = Editor
edit-level = Editar
paste-code = Pegar código
shared-level = Un nivel compartido
keep-level = Guardar en tus niveles
no-code = Eso no es un código. Un código empieza por `downhaul1:` o `downhaul2:`.

## Commands. Those on buttons have room for about ten letters.

action-new = Nuevo
action-open = Abrir
action-save = Guardar
action-save-as = Guardar como
action-share = Compartir
action-playtest = Probar
action-playtest-here = Probar desde el puntero
action-close = Cerrar
action-undo = Deshacer
action-redo = Rehacer
action-cut = Cortar
action-copy = Copiar
action-paste = Pegar
action-duplicate = Duplicar
action-delete = Eliminar
action-select-all = Seleccionar todo
action-flip-across = Voltear en horizontal
action-flip-down = Voltear en vertical
action-rotate = Girar a la derecha
action-resize = Cambiar el tamaño
action-smaller = Pincel más pequeño
action-larger = Pincel más grande
action-fit = Ver todo el mapa
action-grid = Cuadrícula
action-colliders = Contornos y piezas convexas
action-help = Órdenes
tool-cave = Cueva
tool-brush = Pincel
tool-line = Línea
tool-box = Bloque
tool-fill = Rellenar
tool-erase = Borrar
tool-pick = Pipeta
tool-select = Elegir

## The sheet of commands, and tooltips

group-file = Archivo
group-edit = Edición
group-tools = Herramientas
group-view = Vista
group-gestures = En el mapa
gesture-pan = Desplazar la vista
gesture-pan-how = Arrastra con el botón central o Espacio
gesture-zoom = Zoom hacia el puntero
gesture-zoom-how = Rueda
gesture-opposite = Hacer lo contrario
gesture-opposite-how = Botón derecho
gesture-pick = Pipeta, con cualquier herramienta
gesture-pick-how = Alt y clic
gesture-nudge = Mover la selección o el cursor
gesture-nudge-how = Flechas
gesture-zones = Ir al siguiente panel
gesture-zones-how = Tab, LB o RB
with-ctrl = Ctrl+{ $key }
with-command = Cmd+{ $key }
with-shift = Mayús+{ $key }
tooltip = { $name } ({ $keys })

## The palette. An object is `thing-TABLE-KIND`, from its words in a level file.

brush-size = Tamaño
tab-soil = Suelo
tab-platform = Bases
tab-special = Especial
tile-rock = Roca
tile-floor-slope = Rampa de suelo
tile-roof-slope = Rampa de techo
tile-metal = Metal
tile-ice = Hielo
tile-crumbling = Roca frágil
thing-pad-start = Salida
thing-pad-depot = Almacén
thing-pad-fuel = Repostaje
thing-pad-repair = Taller
thing-crate-standard = Caja
thing-crate-heavy = Caja pesada
thing-crate-fragile = Caja frágil
thing-crate-explosive = Caja explosiva
thing-crate-ballast = Lastre
thing-crate-massive = Caja colosal
thing-hint = Consejo
thing-blaster = Cañón
thing-gate = Compuerta
thing-key = Llave
thing-switch = Interruptor
thing-rod = Pistón
thing-fan = Ventilador
thing-magnet = Imán
thing-drone-patrol = Patrulla
thing-drone-hunter = Cazador
thing-pickup-fuel-can = Bidón
thing-pickup-wrench = Llave inglesa
thing-pickup-spare-life = Vida extra
thing-prop-lamp = Lámpara
thing-prop-plant = Planta
thing-prop-structure = Estructura
thing-prop-hanging = Adorno colgante
thing-prop-animals = Animales
thing-prop-shaft = Haz de luz

## The inspector. A key of a level file is `field-KEY`, and a value is `word-VALUE`.

place-column = Columna
place-row = Fila
field-kind = Tipo
field-width = Ancho
field-height = Alto
field-text = Texto
field-facing = Orientación, °
field-spawn = Disparos
field-rotation = Giro
field-speed = Velocidad
field-link = Enlace
field-runs = Funciona
field-opens = Se abre
field-toward = Hacia
field-range = Alcance
field-off = Apagado, s
field-on = Encendido, s
field-phase = Adelanto, s
field-strength = Fuerza
field-swirl = Remolino
field-path = Ruta
field-lap = Vuelta, s
field-armour = Blindaje
word-up = Arriba
word-right = La derecha
word-down = Abajo
word-left = La izquierda
word-timer = Por tiempo
word-near = Al acercarse
word-key = Con llave
word-switch = Con interruptor
word-one-way = En un sentido
word-with = Con su enlace
word-without = Sin su enlace
stop-column = { $number }: columna
stop-row = { $number }: fila
add-stop = Añadir una parada
remove-stop = Quitar la última
pattern-preset = Patrón hecho
pattern-own = Propio
pattern-single = Sencillo
pattern-burst = Ráfaga
pattern-gatling = Barrido Gatling
pattern-spiral = Espiral
pattern-fan = Abanico
pattern-note = Un par son milisegundos de espera y una acción: `500, x` dispara y `20, 2` gira 2°. `loop 1, 4` ejecuta el último par 4 veces. Pon `;` entre pares.
hint-note = Se ve mientras hay una nave dentro. Una acción entre llaves, como { "{grapple}" }, se convierte en su tecla.
meant-note = Es a propósito; no avisar de:
word-in-air = En el aire
word-out-of-reach = Fuera de alcance
word-unlinked = Sin enlazar
word-through-rock = A través de la roca
word-too-heavy = Demasiado pesada
show-level-settings = Ajustes del nivel
level-settings = Nivel
setting-name = Nombre
setting-author = Autor
field-theme = Tema
setting-darkness = Oscuridad, %
word-moss = Musgo
word-sand = Arena
word-crystal = Cristal
word-magma = Magma
word-frost = Escarcha
word-sky = Cielo
word-temple = Templo
word-clockwork = Relojería
setting-gravity-down = Gravedad
setting-gravity-across = A la derecha
setting-lives = Vidas
setting-fuel = Combustible, %
setting-pilots = Pilotos
setting-deliver = Cajas exigidas
setting-time-mark = Med. Oro, s
setting-fuel-mark = Med. empuje, s
setting-gun = Las naves llevan cañón
marks-from-playtest = Medallas según la prueba
resize-note = Casillas que se añaden a cada lado. Un número negativo recorta.
side-left = Izquierda
side-right = Derecha
side-top = Arriba
side-bottom = Abajo
apply = Aplicar
resize-limit = Cada lado debe medir de 1 a { $limit } casillas.
resize-cuts =
    { $count ->
        [one] Esto elimina { $count } objeto: { $names }
       *[other] Esto elimina { $count } objetos: { $names }
    }

## Findings

checks = REVISIÓN
checks-passed = Sin errores ni avisos
checks-more = Y { $count } más
playtest-won = Prueba superada en { $time }, con { $seconds } s de empuje
playtest-wrecks =
    { $count ->
        [one] La prueba costó { $count } nave
       *[other] La prueba costó { $count } naves
    }

## The foot. Advice has room for about fifty letters.

status-cell = { $x }, { $y }
size-in-tiles = { $width } × { $height } casillas
advice-cave = Arrastra para excavar · El botón derecho pone roca
advice-paint = Arrastra para pintar · El botón derecho borra
advice-fill = Clic para rellenar · El botón derecho vacía
advice-erase = Arrastra para borrar · Un clic quita un objeto
advice-pick = Haz clic en una casilla o un objeto para usarlo
advice-place = Clic para colocar · El botón derecho quita
advice-select = Haz clic en un objeto o arrastra un área
advice-object = Arrastra para mover · Supr elimina · Esc suelta
advice-area = Arrastra para mover · X e Y voltean · Z gira

## Answers

cannot-fly = Aún no se puede volar: { $cause }
cannot-share = Aún no se puede compartir: { $cause }
cannot-open = No se puede abrir: { $cause }
playtest-note = { $key } vuelve al editor.
no-room-to-start = La nave no cabe donde está el puntero.
nothing-to-paste = El portapapeles no tiene parte de un nivel ni un código.
code-copied = El código está en el portapapeles. Caracteres: { $count }

## Files

untitled = Sin título
name-question = Ponle nombre al nivel
saved = Guardado como { $file }
not-saved = No se ha guardado
sound-lost = El dispositivo de sonido ya no está. El sonido volverá cuando haya uno.
sound-back = Se encontró un dispositivo de sonido. Ya hay sonido.
copy-failed = No se copió nada: no se puede acceder al portapapeles.
not-saved-text = Tu trabajo sigue abierto y el archivo anterior queda como estaba: { $cause }
not-opened = No se puede abrir
not-changed = No ha funcionado: { $cause }
unsaved-question = ¿Guardar los cambios?
unsaved-text = «{ $name }» tiene cambios sin guardar.
discard = Descartar
replace-question = ¿Reemplazar el archivo?
replace-text = Otro programa lo ha cambiado desde que se abrió aquí.
keep-both = Conservar ambos
replace = Reemplazar
autosave-failed = El guardado automático falla, así que guarda tú: { $cause }
recover-question = ¿Recuperar tu trabajo?
recover-text = El juego se cerró cuando «{ $name }» tenía cambios sin guardar.
recover = Recuperar
recover-later = Preguntar la próxima vez
rename = Renombrar
delete-question = ¿Eliminar este nivel?
delete-text = «{ $name }» se moverá a la carpeta «{ $folder }».
folder-up = Subir
folder-empty = Aquí no hay niveles ni mapas de XPilot o Tiled
no-such-place = No existe ese archivo o carpeta.
opens-as-copy = Se abre como copia
