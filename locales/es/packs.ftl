### Machine-made from en/packs.ftl, which has the notes for translators.

## The library

pack = Paquete
level-shut = Gana antes «{ $name }».
level-difficulty = Dificultad { $number }/10
search-levels = Buscar por título o autor
search-none = No hay resultados.
order-file = Por archivo
order-title = Por título
order-author = Por autor
order-difficulty = Por dificultad
order-newest = Más recientes
name-and-author = { $name }, de { $author }
shared-levels = Niveles compartidos
levels-kept =
    { $count ->
        [one] Se añadió un nivel a los tuyos.
       *[other] Se añadieron { $count } niveles a los tuyos.
    }
levels-kept-partly = { $kept } Otro no se pudo guardar: { $cause }

## In the designer

action-packs = Paquetes
pack-new = Nuevo paquete
pack-name-question = Pon nombre al paquete
pack-settings = Título y final
pack-add = Añadir un nivel
pack-add-note = Su archivo se mueve a la carpeta del paquete.
pack-nothing-to-add = No hay ningún nivel que añadir. Guarda uno antes.
pack-remove = Sacar
pack-take-out-first = Este nivel está en un paquete. Sácalo primero, en Paquetes.
pack-ending = Historia al final
pack-story = Historia antes de este nivel
pack-chapter = Inicia el capítulo
pack-wins = Victorias que lo abren, y el resto del capítulo
pack-needs = Niveles que ganar antes, separados por comas
pack-needs-previous = Requiere el nivel anterior
pack-bonus = Nivel extra
pack-earlier = Subir
pack-later = Bajar

## Problems in a pack

pack-fault = { $file }: { $cause }
pack-damaged = no es un paquete, o está dañado
pack-empty = el paquete no tiene niveles
pack-too-large = un paquete admite como mucho { $count } niveles y { $limit } MiB
pack-manifest-misnamed = cambia el nombre de este archivo a `pack.toml`, sin `.txt` al final
pack-too-many-tiles = los mapas de un paquete pueden tener como mucho { $limit } casillas en total
pack-level-missing = el paquete no tiene el archivo `{ $file }`
pack-level-twice = el paquete tiene `{ $file }` dos veces
pack-level-unlisted = este archivo no está en pack.toml, así que no forma parte del paquete
pack-needs-unknown = un nivel requiere `{ $file }`, que no está en el paquete
pack-never-opens = `{ $file }` nunca podrá abrirse: requiere más victorias de las posibles, o un nivel que a su vez lo requiere
file-is-pack = es un paquete, no un nivel; `levels` lo lista y `play` lo abre
