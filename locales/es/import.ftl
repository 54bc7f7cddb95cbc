### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = este código de nivel está cortado; cópialo entero, desde `downhaul` hasta el `=` final
code-altered = este código de nivel se ha alterado o ha perdido una parte; pídelo de nuevo
code-newer = este código de nivel es de una versión más reciente de Downhaul
code-too-large = el contenido de este código de nivel supera el límite de { $limit } MiB

## Why a map is refused

import-unknown-format = esto no es un mapa de bloques de XPilot, un mapa de Tiled, un proyecto de LDtk ni una imagen PNG
import-not-orthogonal = este mapa de Tiled es `{ $kind }` y solo se pueden importar mapas ortogonales
import-no-tile-layer = este mapa no tiene ninguna capa de patrones ni objetos
import-too-many-tiles = las capas suman más casillas que el límite de { $limit }
import-too-deep = los grupos se anidan más allá del límite de { $limit }
import-layer-short = la capa `{ $name }` está dañada: tiene menos casillas de las que indica su tamaño
import-no-room = el mapa no tiene espacio libre suficiente para una salida, un almacén y una caja
import-layer-long = la capa `{ $name }` está dañada: tiene más casillas de las que indica su tamaño
import-layer-damaged = la capa `{ $name }` está dañada: no se pueden descomprimir sus casillas
import-unknown-encoding = una capa está guardada como `{ $kind }`, que no es un formato de Tiled
import-unreadable = no se puede leer este archivo: { $cause }
import-on-line = línea { $line }: { $cause }
import-cut-short = está incompleto
import-bad-number = `{ $key }` tiene `{ $value }` en lugar de un número
import-not-map = esto es un archivo `{ $kind }` de Tiled; importa un mapa que lo use
import-lone-level = esto es un nivel de un proyecto de LDtk; importa el archivo `.ldtk` del proyecto
import-no-levels = este proyecto de LDtk no tiene niveles
import-several-levels = este proyecto tiene varios niveles: elige uno con `--level NAME`, o todos con `-o NAME.downhaul`. Son { $names }
import-no-such-level = no hay ningún nivel llamado `{ $name }`; los niveles son { $names }
import-no-such-layer = no hay ninguna capa llamada `{ $name }`; las capas son { $names }
import-no-layers = este archivo no tiene capas entre las que elegir la roca
import-not-picture = `--smooth` y `--width` solo sirven para imágenes
import-level-unread = no se puede usar el archivo del nivel, `{ $file }`: { $cause }
import-file-missing = no se encontró
import-jpeg = esto es una imagen JPEG; guárdala como PNG
import-too-many-pixels = esta imagen tiene más píxeles que el límite de { $limit }
import-too-intricate = esta imagen es demasiado intrincada para contornos suaves; trázala como casillas o hazla más estrecha
import-too-many-layers = este mapa tiene más capas que el límite de { $limit }
import-too-many-kinds = este mapa tiene más patrones distintos que el límite de { $limit }
import-too-many-elements = este archivo tiene más objetos, capas y puntos que el límite de { $limit }
import-links-too-large = los conjuntos de patrones y las plantillas de este mapa superan juntos el límite de { $limit } MiB

## What the importer added, changed and left out

import-gravity-added = Se añadió gravedad, ya que el mapa no tiene.
import-gravity-turned = Se giró la gravedad hacia abajo, ya que las plataformas van en el suelo.
import-gravity-eased = Se ajustó la gravedad para que se pueda transportar una caja.
import-start-added = Se añadió una plataforma de salida en { $x }, { $y }.
import-depot-added = Se añadió un almacén en { $x }, { $y }.
import-cargo-added = Se añadió una caja en { $x }, { $y }.
import-floor-added = Se añadió una repisa como suelo bajo { $x }, { $y }.
import-scale-capped = Algunos pasos son demasiado estrechos: necesitan la escala { $scale }, que hace el mapa demasiado grande.
import-not-number = Se omitió `{ $key }`, ya que `{ $value }` no es un número.
import-no-wrap = Se omitió el paso de un borde al opuesto: aquí los bordes son paredes.
import-no-point-source = Se omitió la gravedad hacia un punto.
import-bases-repair = Bases sobrantes convertidas en talleres: { $count }
import-moved = Plataformas y cajas movidas a un suelo accesible: { $count }
import-pads-lost = Plataformas omitidas, sin suelo accesible: { $count }
import-crates-lost = Cajas omitidas, sin suelo accesible: { $count }
import-fields-lost = Ventiladores e imanes omitidos, demasiado cerca de la salida, un depósito o la carga: { $count }
import-machines-excess = Máquinas omitidas, por superar el límite de objetos: { $count }
import-machines-faulty = Máquinas omitidas, dentro de la roca o con un error: { $count }
import-wormholes-lost = Agujeros de gusano omitidos: { $count }
import-decor-lost = Adornos omitidos: { $count }
import-layers-lost = Capas ocultas y de imagen omitidas: { $names }
import-objects-lost = Otros objetos omitidos: { $count }
import-rock-layers = Capas convertidas en roca: { $names }
import-no-rock-layer = Ninguna capa se convirtió en roca.
import-air-layers = Capas que quedan como aire: { $names }
import-marked-tiles = Solo las casillas marcadas como sólidas se convirtieron en roca.
import-common-tiles = Las casillas llenan todo el mapa, así que los tipos más comunes pasaron a ser aire: { $count }
import-shapes-coarse = Formas convertidas en casillas, por superar los límites de contornos de roca: { $count }
import-floors-levelled = Casillas de plataforma añadidas para nivelar la roca bajo plataformas y cajas: { $count }
import-liquid-lost = Estanques omitidos, por superar el límite de líquido: { $count }
import-options-lost = Otras opciones de XPilot omitidas: { $count }
import-notes-lost = Más notas, que no se muestran: { $count }
import-file-lost = Se prescindió de `{ $file }`, y de sus clases y formas: { $cause }
import-picture-dark = Lo oscuro de la imagen se convirtió en roca.
import-picture-opaque = Lo opaco de la imagen se convirtió en roca.
import-picture-outline = Sus líneas rodean una cueva, así que todo lo de fuera también se convirtió en roca.
import-object = `{ $name }` en { $x }, { $y }
import-shape = El objeto en { $x }, { $y }
import-image-missing = Falta una imagen, que no hace falta: { $names }
import-layer = Capa `{ $name }`
import-tiles = Casillas
import-shapes = Objetos sin clase
import-map = Mapa
import-left-out = { $what }: se omitió; { $cause }
import-key-lost = { $what }: se omitió `{ $key } = { $value }`; { $cause }
import-setting-lost = { $what }: se omitió `{ $key }`; { $cause }
import-keys-lost = { $what }: se omitieron propiedades que aquí no significan nada: { $names }
import-classes-lost = { $what }: se omitieron clases que aquí no significan nada: { $names }
import-unknown-objects = `{ $name }` en { $x }, { $y }: se omitió; aquí ningún objeto tiene esa clase. Objetos así: { $count }
import-bare-objects = Objetos sin clase omitidos, el primero en { $x }, { $y }: { $count }
import-names-lost = Nombres y textos de objetos omitidos: { $names }
import-hidden = está oculto
import-wrong-shape = no puede tener esa forma
import-boxed = { $what }: ocupa la caja que lo rodea, ya que debe ser un rectángulo recto
import-stops-lost = { $what }: paradas omitidas, por superar el límite de una ruta: { $count }
import-start-taken = { $what }: convertido en la plataforma de salida
import-in-level = { $name }: { $note }
import-level-lost = Se omitió del paquete: { $cause }

## The Import screen

import = Importar
import-all = Todos, como paquete
import-level = Nivel
import-scale = Casillas por cada celda del mapa
import-width = Anchura en casillas
import-automatic = Automático
import-smooth = Contornos suaves
import-rock = Capas que son roca
import-size = { $width } × { $height } casillas, a escala { $scale }
import-pack-made = Se guardó el paquete «{ $name }». Niveles: { $count } de { $total }
