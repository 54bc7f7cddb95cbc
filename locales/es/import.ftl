### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = este código de nivel está cortado; cópialo entero, desde `downhaul` hasta el `=` final
code-altered = este código de nivel se ha alterado o ha perdido una parte; pídelo de nuevo
code-newer = este código de nivel es de una versión más reciente de Downhaul
code-too-large = el contenido de este código de nivel supera el límite de { $limit } MiB

## Why a map is refused

import-unknown-format = esto no es un mapa de bloques de XPilot, que tiene `mapData`, ni un mapa de Tiled, cuyo nombre acaba en `.tmx`
import-not-tiled = no se puede leer este mapa de Tiled: { $cause }
import-not-orthogonal = este mapa de Tiled es `{ $kind }` y solo se pueden importar mapas ortogonales
import-no-tile-layer = este mapa de Tiled no tiene ninguna capa de patrones visible
import-xml-layers = este mapa de Tiled guarda sus casillas como XML; en los atributos del mapa de Tiled, cambia el formato de la capa de patrones a CSV
import-too-many-tiles = las capas suman más casillas que el límite de { $limit }
import-too-deep = los grupos se anidan más allá del límite de { $limit }
import-layer-short = este mapa de Tiled está dañado: una capa tiene menos casillas de las que indica su tamaño
import-no-room = el mapa no tiene espacio libre suficiente para una salida, un almacén y una caja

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
import-not-in-range = Se omitió `{ $key }`, porque `{ $value }` no es un número de { $least } a { $most }.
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
import-layers-lost = Capas ocultas y de imagen omitidas: { $count }
import-objects-lost = Otros objetos omitidos: { $count }
