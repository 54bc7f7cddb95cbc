### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = dieser Levelcode ist abgeschnitten; kopiere ihn ganz, von `downhaul` bis zum `=` am Ende
code-altered = dieser Levelcode wurde verändert oder ist unvollständig; lass ihn dir noch mal schicken
code-newer = dieser Levelcode stammt aus einer neueren Version von Downhaul
code-too-large = dieser Levelcode enthält mehr als die erlaubten { $limit } MiB

## Why a map is refused

import-unknown-format = das ist keine XPilot-Blockkarte, keine Tiled-Karte, kein LDtk-Projekt und kein PNG-Bild
import-not-orthogonal = diese Tiled-Karte ist `{ $kind }`, aber nur orthogonale Karten lassen sich importieren
import-no-tile-layer = diese Karte hat keine Kachelebene und keine Objekte
import-too-many-tiles = die Ebenen haben zusammen mehr Kacheln als die Grenze von { $limit }
import-too-deep = Gruppen sind tiefer verschachtelt als die Grenze von { $limit }
import-layer-short = die Ebene `{ $name }` ist beschädigt: sie hat weniger Kacheln, als ihre Größe angibt
import-no-room = die Karte hat zu wenig freien Raum für Start, Depot und Kiste
import-layer-long = die Ebene `{ $name }` ist beschädigt: sie hat mehr Kacheln, als ihre Größe angibt
import-layer-damaged = die Ebene `{ $name }` ist beschädigt: ihre Kacheln lassen sich nicht entpacken
import-unknown-encoding = eine Ebene ist als `{ $kind }` gespeichert, was keines der Formate von Tiled ist
import-unreadable = diese Datei lässt sich nicht lesen: { $cause }
import-on-line = Zeile { $line }: { $cause }
import-cut-short = sie ist abgeschnitten
import-bad-number = `{ $key }` enthält `{ $value }` statt einer Zahl
import-not-map = das ist eine `{ $kind }`-Datei von Tiled; importiere eine Karte, die sie verwendet
import-lone-level = das ist ein einzelnes Level eines LDtk-Projekts; importiere die `.ldtk`-Datei des Projekts
import-no-levels = dieses LDtk-Projekt hat keine Level
import-several-levels = dieses Projekt hat mehrere Level: nimm eines mit `--level NAME` oder alle mit `-o NAME.downhaul`. Es sind { $names }
import-no-such-level = es gibt kein Level namens `{ $name }`; die Level sind { $names }
import-no-such-layer = es gibt keine Ebene namens `{ $name }`; die Ebenen sind { $names }
import-no-layers = diese Datei hat keine Ebenen, aus denen sich der Fels wählen ließe
import-not-picture = `--smooth` und `--width` gelten nur für Bilder
import-level-unread = die eigene Datei des Levels, `{ $file }`, ist nicht verwendbar: { $cause }
import-file-missing = sie wurde nicht gefunden
import-jpeg = das ist ein JPEG-Bild; speichere es als PNG
import-too-many-pixels = dieses Bild hat mehr Pixel als die Grenze von { $limit }
import-too-intricate = dieses Bild ist für glatte Umrisse zu verwickelt; wandle es in Kacheln um oder mach es schmaler
import-too-many-layers = diese Karte hat mehr Ebenen als die Grenze von { $limit }
import-too-many-kinds = diese Karte hat mehr verschiedene Kacheln als die Grenze von { $limit }
import-too-many-elements = diese Datei hat mehr Objekte, Ebenen und Punkte als die Grenze von { $limit }
import-links-too-large = die Kachelsätze und Vorlagen dieser Karte überschreiten zusammen die Grenze von { $limit } MiB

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
import-layers-lost = Ausgeblendete Ebenen und Bildebenen weggelassen: { $names }
import-objects-lost = Andere Objekte weggelassen: { $count }
import-rock-layers = Ebenen, die zu Fels wurden: { $names }
import-no-rock-layer = Keine Ebene wurde zu Fels.
import-air-layers = Ebenen, die Luft bleiben: { $names }
import-marked-tiles = Nur die als fest markierten Kacheln wurden zu Fels.
import-common-tiles = Kacheln füllen die ganze Karte, daher wurden die häufigsten Arten zu Luft: { $count }
import-shapes-coarse = Formen in Kacheln umgewandelt, über den Grenzen für Felsumrisse: { $count }
import-floors-levelled = Plattformkacheln hinzugefügt, um den Fels unter Plattformen und Kisten zu ebnen: { $count }
import-liquid-lost = Becken weggelassen, über der Grenze für Flüssigkeit: { $count }
import-options-lost = Weitere XPilot-Optionen weggelassen: { $count }
import-notes-lost = Weitere Hinweise, nicht angezeigt: { $count }
import-file-lost = Ohne die Datei `{ $file }` und ihre Klassen und Formen importiert: { $cause }
import-picture-dark = Was im Bild dunkel ist, wurde zu Fels.
import-picture-opaque = Was im Bild deckend ist, wurde zu Fels.
import-picture-outline = Seine Linien umschließen eine Höhle, daher wurde auch alles außerhalb zu Fels.
import-object = `{ $name }` bei { $x }, { $y }
import-shape = Das Objekt bei { $x }, { $y }
import-image-missing = Ein Bild fehlt und wird nicht gebraucht: { $names }
import-layer = Ebene `{ $name }`
import-tiles = Kacheln
import-shapes = Objekte ohne Klasse
import-map = Karte
import-left-out = { $what }: weggelassen; { $cause }
import-key-lost = { $what }: `{ $key } = { $value }` weggelassen; { $cause }
import-setting-lost = { $what }: `{ $key }` weggelassen; { $cause }
import-keys-lost = { $what }: Eigenschaften ohne Bedeutung für dieses Spiel weggelassen: { $names }
import-classes-lost = { $what }: Klassen ohne Bedeutung für dieses Spiel weggelassen: { $names }
import-unknown-objects = `{ $name }` bei { $x }, { $y }: weggelassen; hier hat kein Objekt diese Klasse. Solche Objekte: { $count }
import-bare-objects = Objekte ohne Klasse weggelassen, das erste bei { $x }, { $y }: { $count }
import-names-lost = Namen und Texte von Objekten weggelassen: { $names }
import-hidden = es ist ausgeblendet
import-wrong-shape = es kann diese Form nicht haben
import-boxed = { $what }: füllt das umgebende Rechteck, da es ein aufrechtes Rechteck sein muss
import-stops-lost = { $what }: Haltepunkte weggelassen, über der Grenze für einen Weg: { $count }
import-start-taken = { $what }: zur Startplattform gemacht
import-in-level = { $name }: { $note }
import-level-lost = Nicht ins Paket aufgenommen: { $cause }

## The Import screen

import = Importieren
import-all = Alle, als Paket
import-level = Level
import-scale = Kacheln je Zelle der Karte
import-width = Breite in Kacheln
import-automatic = Automatisch
import-smooth = Glatte Umrisse
import-rock = Ebenen, die Fels sind
import-size = { $width } × { $height } Kacheln, im Maßstab { $scale }
import-pack-made = Paket „{ $name }“ gespeichert. Level: { $count } von { $total }
