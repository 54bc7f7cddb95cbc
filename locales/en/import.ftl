### Share codes, and maps from other programs. Words between `backticks` stay as they are.

## Share codes

code-cut = this share code is cut short; copy all of it, from `downhaul` to the closing `=`
code-altered = this share code has been altered, or has lost a part; ask for it again
code-newer = this share code is from a newer version of Downhaul
code-too-large = this share code holds more than the limit of { $limit } MiB

## Why a map is refused

import-unknown-format = this is not an XPilot block map, a Tiled map, an LDtk project or a PNG picture
import-not-orthogonal = this Tiled map is `{ $kind }`, and only orthogonal maps can be imported
import-no-tile-layer = this map has no tile layer and no objects
import-too-many-tiles = the layers together have more tiles than the limit of { $limit }
import-too-deep = groups are nested deeper than the limit of { $limit }
import-layer-short = the layer `{ $name }` is damaged: it has fewer tiles than its size
import-no-room = the map has too little open air for a start, a depot and a crate
import-layer-long = the layer `{ $name }` is damaged: it has more tiles than its size
import-layer-damaged = the layer `{ $name }` is damaged: its tiles cannot be unpacked
import-unknown-encoding = a layer is stored as `{ $kind }`, which is not one of Tiled’s formats
import-unreadable = this file cannot be read: { $cause }
import-on-line = line { $line }: { $cause }
import-cut-short = it is cut short
import-bad-number = `{ $key }` has `{ $value }` in place of a number
import-not-map = this is a Tiled `{ $kind }` file; import a map that uses it
import-lone-level = this is one level of an LDtk project; import the project’s `.ldtk` file
import-no-levels = this LDtk project has no levels
import-several-levels = this project has several levels: take one with `--level NAME`, or all with `-o NAME.downhaul`. They are { $names }
import-no-such-level = there is no level named `{ $name }`; the levels are { $names }
import-no-such-layer = there is no layer named `{ $name }`; the layers are { $names }
import-no-layers = this file has no layers to choose the rock from
import-not-picture = `--smooth` and `--width` are only for pictures
import-level-unread = the level’s own file, `{ $file }`, cannot be used: { $cause }
import-file-missing = it was not found
import-jpeg = this is a JPEG picture; save it as a PNG
import-too-many-pixels = this picture has more pixels than the limit of { $limit }
import-too-intricate = this picture is too intricate for smooth outlines; trace it as tiles, or make it narrower
import-too-many-layers = this map has more layers than the limit of { $limit }
import-too-many-kinds = this map has more different tiles than the limit of { $limit }
import-too-many-elements = this file has more objects, layers and points than the limit of { $limit }
import-links-too-large = this map’s tilesets and templates together pass the limit of { $limit } MiB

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
import-layers-lost = Hidden layers and image layers left out: { $names }
import-objects-lost = Other objects left out: { $count }
import-rock-layers = Layers that became rock: { $names }
import-no-rock-layer = No layer became rock.
import-air-layers = Layers left as air: { $names }
import-marked-tiles = Only the tiles that are marked as solid became rock.
import-common-tiles = Tiles fill the whole map, so the commonest kinds were made air: { $count }
import-shapes-coarse = Shapes made into tiles, past the limits on rock outlines: { $count }
import-floors-levelled = Tiles of platform added, to level the rock under pads and crates: { $count }
import-liquid-lost = Pools left out, past the limit of liquid: { $count }
import-options-lost = Other XPilot options left out: { $count }
import-notes-lost = More notes, not shown: { $count }
import-file-lost = Did without `{ $file }`, and the classes and shapes in it: { $cause }
import-picture-dark = What is dark in the picture became rock.
import-picture-opaque = What is opaque in the picture became rock.
import-picture-outline = Its lines go all round a cave, so everything outside that became rock too.
import-object = `{ $name }` at { $x }, { $y }
import-shape = The object at { $x }, { $y }
import-image-missing = An image is missing, and is not needed: { $names }
import-layer = Layer `{ $name }`
import-tiles = Tiles
import-shapes = Objects with no class
import-map = Map
import-left-out = { $what }: left out; { $cause }
import-key-lost = { $what }: left out `{ $key } = { $value }`; { $cause }
import-setting-lost = { $what }: left out `{ $key }`; { $cause }
import-keys-lost = { $what }: left out properties that mean nothing here: { $names }
import-classes-lost = { $what }: left out classes that mean nothing here: { $names }
import-unknown-objects = `{ $name }` at { $x }, { $y }: left out; no object here has that class. Objects like it: { $count }
import-bare-objects = Objects with no class left out, the first at { $x }, { $y }: { $count }
import-names-lost = Names and texts of objects left out: { $names }
import-hidden = it is hidden
import-wrong-shape = it cannot have that shape
import-boxed = { $what }: fills the box around it, since it must be an upright rectangle
import-stops-lost = { $what }: stops left out, past the limit of a path: { $count }
import-start-taken = { $what }: made into the start pad
import-in-level = { $name }: { $note }
import-level-lost = Left out of the pack: { $cause }

## The Import screen

import = Import
import-all = All, as a pack
import-level = Level
import-scale = Tiles for each of its cells
import-width = Width in tiles
import-automatic = Automatic
import-smooth = Smooth outlines
import-rock = Layers that are rock
import-size = { $width } × { $height } tiles, at scale { $scale }
import-pack-made = Saved the pack “{ $name }”. Levels: { $count } of { $total }
