### Share codes, and maps from other programs. Words between `backticks` stay as they are.

## Share codes

code-cut = this share code is cut short; copy all of it, from `downhaul` to the closing `=`
code-altered = this share code has been altered, or has lost a part; ask for it again
code-newer = this share code is from a newer version of Downhaul
code-too-large = this share code holds more than the limit of { $limit } MiB

## Why a map is refused

import-unknown-format = this is not an XPilot block map, which has `mapData`, or a Tiled map, whose name ends in `.tmx`
import-not-tiled = this Tiled map cannot be read: { $cause }
import-not-orthogonal = this Tiled map is `{ $kind }`, and only orthogonal maps can be imported
import-no-tile-layer = this Tiled map has no tile layer that is shown
import-xml-layers = this Tiled map keeps its tiles as XML; in Tiled's map properties, set the tile layer format to CSV
import-too-many-tiles = the layers together have more tiles than the limit of { $limit }
import-too-deep = groups are nested deeper than the limit of { $limit }
import-layer-short = this Tiled map is damaged: a layer has fewer tiles than its size
import-no-room = the map has too little open air for a start, a depot and a crate

## What the importer added, changed and left out. $x and $y are a tile's column and row.

import-gravity-added = Added gravity, since the map has none.
import-gravity-turned = Turned gravity to pull down, since pads lie on floors.
import-gravity-eased = Changed the strength of gravity to one that a crate can be hauled in.
import-start-added = Added a start pad at { $x }, { $y }.
import-depot-added = Added a depot at { $x }, { $y }.
import-cargo-added = Added a crate at { $x }, { $y }.
import-floor-added = Added a platform as a floor under { $x }, { $y }.
import-scale-capped = Some passages are too narrow: they need scale { $scale }, which makes the map too large.
import-not-number = Left out `{ $key }`, since `{ $value }` is not a number.
import-not-in-range = Left out `{ $key }`, since `{ $value }` is not a number from { $least } to { $most }.
import-no-wrap = Left out wrapping at the edges, which are walls here.
import-no-point-source = Left out gravity toward a point.
import-bases-repair = Spare bases made into repair pads: { $count }
import-moved = Pads and crates moved to a floor in reach: { $count }
import-pads-lost = Pads left out, with no floor in reach: { $count }
import-crates-lost = Crates left out, with no floor in reach: { $count }
import-fields-lost = Fans and magnets left out, too near the start, a depot or the cargo: { $count }
import-machines-excess = Machines left out, past the limit of objects: { $count }
import-machines-faulty = Machines left out, in rock or with an error: { $count }
import-wormholes-lost = Wormholes left out: { $count }
import-decor-lost = Decorations left out: { $count }
import-layers-lost = Hidden layers and image layers left out: { $count }
import-objects-lost = Other objects left out: { $count }
