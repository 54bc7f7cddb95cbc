### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = dieser Levelcode ist abgeschnitten; kopiere ihn ganz, von `downhaul` bis zum `=` am Ende
code-altered = dieser Levelcode wurde verändert oder ist unvollständig; lass ihn dir noch mal schicken
code-newer = dieser Levelcode stammt aus einer neueren Version von Downhaul
code-too-large = dieser Levelcode enthält mehr als die erlaubten { $limit } MiB

## Why a map is refused

import-unknown-format = das ist weder eine XPilot-Blockkarte (mit `mapData`) noch eine Tiled-Karte (deren Name auf `.tmx` endet)
import-not-tiled = diese Tiled-Karte lässt sich nicht lesen: { $cause }
import-not-orthogonal = diese Tiled-Karte ist `{ $kind }`, aber nur orthogonale Karten lassen sich importieren
import-no-tile-layer = diese Tiled-Karte hat keine sichtbare Kachelebene
import-xml-layers = diese Tiled-Karte speichert ihre Kacheln als XML; stell in Tileds Karteneigenschaften das Kachelebenenformat auf CSV
import-too-many-tiles = die Ebenen haben zusammen mehr Kacheln als die Grenze von { $limit }
import-too-deep = Gruppen sind tiefer verschachtelt als die Grenze von { $limit }
import-layer-short = diese Tiled-Karte ist beschädigt: eine Ebene hat weniger Kacheln, als ihre Größe angibt
import-no-room = die Karte hat zu wenig freien Raum für Start, Depot und Kiste

## What the importer added, changed and left out

import-gravity-added = Schwerkraft hinzugefügt, da die Karte keine hat.
import-gravity-turned = Schwerkraft nach unten gedreht, da Plattformen auf dem Boden liegen.
import-gravity-eased = Schwerkraft so angepasst, dass sich eine Kiste schleppen lässt.
import-start-added = Startplattform bei { $x }, { $y } hinzugefügt.
import-depot-added = Depot bei { $x }, { $y } hinzugefügt.
import-cargo-added = Kiste bei { $x }, { $y } hinzugefügt.
import-floor-added = Podest als Boden unter { $x }, { $y } hinzugefügt.
import-scale-capped = Einige Gänge sind zu eng: Sie brauchen Maßstab { $scale }, womit die Karte zu groß wird.
import-not-number = `{ $key }` weggelassen, da `{ $value }` keine Zahl ist.
import-not-in-range = `{ $key }` weggelassen, da `{ $value }` keine Zahl von { $least } bis { $most } ist.
import-no-wrap = Übergang von Rand zu Rand weggelassen; die Ränder sind hier Wände.
import-no-point-source = Schwerkraft zu einem Punkt hin weggelassen.
import-bases-repair = Übrige Basen zu Reparaturplattformen gemacht: { $count }
import-moved = Plattformen und Kisten auf erreichbaren Boden versetzt: { $count }
import-pads-lost = Plattformen ohne erreichbaren Boden weggelassen: { $count }
import-crates-lost = Kisten ohne erreichbaren Boden weggelassen: { $count }
import-fields-lost = Gebläse und Magnete weggelassen, zu nah an Start, Depot oder Fracht: { $count }
import-machines-excess = Maschinen weggelassen, über der Grenze für Objekte: { $count }
import-machines-faulty = Maschinen weggelassen, im Fels oder fehlerhaft: { $count }
import-wormholes-lost = Wurmlöcher weggelassen: { $count }
import-decor-lost = Dekorationen weggelassen: { $count }
import-layers-lost = Ausgeblendete Ebenen und Bildebenen weggelassen: { $count }
import-objects-lost = Andere Objekte weggelassen: { $count }
