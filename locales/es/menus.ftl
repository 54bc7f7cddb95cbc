### Machine-made from en/menus.ftl, which has the notes for translators.

## Title

window-title = Downhaul
company = Cía. de rescate
tagline = Vuela. Engancha. Tráelo a casa.
play = Jugar
continue = Continuar
levels = Niveles
options = Opciones
credits = Créditos
quit = Salir
quit-question = ¿Salir de Downhaul?

## Prompts and buttons of any screen

select = Elegir
back = Atrás
cancel = Cancelar
on = Sí
off = No
per-cent = { $number } %

## Level selection

fly = Volar
chapter = Capítulo { $number }: { $name }
own-levels = Tus niveles
own-levels-note = Los niveles y paquetes que pongas en { $folder } aparecen aquí.
own-levels-note-browser = Para añadir un nivel o un paquete, suelta su archivo en la página o ábrelo desde Opciones.
level-unflown = Sin superar
level-skipped = Saltado
level-assisted = con ayudas
ticket = Orden de trabajo
ticket-number = N.º { $number }
level-broken = No se puede jugar
level-fault = Línea { $line }: { $cause }

## Pause

paused = Pausa
resume = Reanudar
map = Mapa
skip-level = Saltar nivel
leave-level = Volver al menú
zoom-in = Acercar
zoom-out = Alejar
map-pan = Arrastra o dirige para moverte

## Results

won = Entregado
won-assisted = { $level }, con ayudas
lost = No quedan naves
lost-stamp = Siniestro total
next-level = Siguiente nivel
fly-again = Repetir
result-time = Tiempo { $time }
result-best-time = Nuevo récord { $time }
result-fuel = { $seconds } s de empuje
result-unharmed = Ni un rasguño
result-damaged = Casco dañado
medal-time = { $rank }: hasta { $time }
medal-fuel = Medalla: { $seconds } s o menos
medal-hull = Medalla: sin daños
points-cargo =
    { $count ->
        [one] { $count } carga
       *[other] { $count } cargas
    }
points-time = Rapidez
points-fuel = Combustible restante
points-lives = Naves restantes
points-drones = Drones
points-returned = Carga repuesta
points-total = Puntos
points-best = Tu récord
points-new-best = ¡Nuevo récord!

## Credits

credits-game = Downhaul
credits-game-text = Versión { $version }. Código, niveles y arte del proyecto Downhaul, bajo la licencia MIT.
credits-ancestors = En la estela de
credits-ancestors-text = Thrust, Crazy Gravity y Solar Jetman.
credits-libraries = Hecho con
credits-libraries-text = Rust, ggez, egui, kira, nalgebra, serde, toml y Fluent. La fuente es Noto Sans, de Google.
credits-translations = Traducciones
credits-translations-text = Son automáticas; se agradecen las correcciones.

## The player's files

stored-newer = { $file } es de una versión más reciente de Downhaul. Se deja como está, así que no se guarda nada en él.
stored-set-aside = No se pudo leer { $file }; se conserva como { $aside }. Línea { $line }: { $cause }
stored-not-saved = No se puede guardar { $file }, así que los cambios solo duran hasta que salgas: { $cause }
stored-fault = { $cause }
stored-bad-value = { $file }, `{ $key }`: { $cause }. El resto se lee tal cual.
stored-rounded = requiere un número entero desde 0, así que se usa el más cercano
stored-not-understood = este valor no es posible aquí, así que se usa el predeterminado
control-unbindable = `{ $control }` no se puede asignar aquí
control-bound-twice = `{ $control }` está asignado dos veces
control-one-too-many = `{ $control }` es un control de más para su acción

crew-no-room = En la plataforma de salida de este nivel no caben dos naves.
chapter-shut =
    { $count ->
        [one] Se abre con { $count } victoria más
       *[other] Se abre con { $count } victorias más
    }
ending-onward = Llévalo a casa
ending-title = Todo entregado
ending-levels = Niveles ganados: { $count } de { $all }
ending-medals = Medallas: { $count } de { $all }

fault-title = Algo ha salido mal
fault-text = Downhaul ha tenido un fallo. Tu progreso y tu trabajo en el editor se conservan. Hay un informe en { $folder }
fault-text-no-report = Downhaul ha topado con un fallo propio. No se pudo escribir un informe; comprueba que haya espacio en el disco.
