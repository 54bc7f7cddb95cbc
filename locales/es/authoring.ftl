### Machine-made from en/authoring.ftl, which has the notes for translators.

## Tools and commands

tool-outline = Contorno
tool-wire = Conectar
action-example = Partir de un ejemplo
action-watch = Ver al autopiloto
action-run = Simular
action-stamps = Sellos
action-guide = Primeros pasos
advice-outline = Traza una curva · O marca vértices; clic derecho cierra
advice-wire = Arrastra de una cosa a otra · Clic en un cuerpo: bisagra
advice-running = Simulando { $time } · Simular o Esc detiene
cannot-run = Aún no se puede simular: { $cause }
watch-take-over = Pilotar
reloaded = Otro programa cambió el archivo, así que se volvió a leer.
not-reloaded = Otro programa cambió el archivo y no se puede leer: { $cause }
stamps-note = Un sello es una selección que se guarda para cualquier nivel, en { $folder }.
stamp-keep = Guardar la selección
stamp-name-question = Pon nombre al sello
stamp-unreadable = No se puede leer ese sello.
group-all = Todo tipo
group-count = Editar juntos: { $count }

## A level's settings

setting-rank-mark = Med. { $rank }, s
setting-difficulty = Dificultad, 1 a 10
setting-air = Color del aire
setting-light = Color de la luz
setting-tint = Tinte de la roca
setting-music = Música
music-of-theme = La del tema
music-none = Ninguna
music-own = Partitura propia
music-copy = Copiar partitura
music-paste = Pegar partitura
music-copied = La partitura está en el portapapeles. Cámbiala y vuelve a pegarla.
music-pasted = El nivel tiene música propia. Pulsa Simular para oírla.
given-links = Activos al simular o al probar desde el puntero
translate-into = Traducir al

## First steps. Each variable is a shortcut.

guide-carve = Arrastra en la roca para excavar tu cueva. Crece si excavas más allá del borde. O parte de un ejemplo con { $example }.
guide-place = Dale un trabajo al piloto. Elige una caja en Especial, o aros en Metas, y haz clic para colocarlos.
guide-fly = Pulsa { $playtest } y gánalo. Tu vuelo prueba que es posible.
guide-save = Escribe su nombre y el tuyo a la derecha, y guárdalo con { $save }.
guide-share = Pulsa { $share } para copiarlo con tu prueba, y pégalo en un mensaje a un amigo.
guide-done = Ya tienes un nivel, y compartido. Ahora prueba la herramienta Conectar, o crea un paquete.
guide-hide = { $guide } oculta esto
