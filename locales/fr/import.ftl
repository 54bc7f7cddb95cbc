### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = ce code de partage est tronqué ; copie-le en entier, de `downhaul` jusqu’au `=` final
code-altered = ce code de partage a été modifié, ou a perdu un morceau ; redemande-le
code-newer = ce code de partage vient d’une version plus récente de Downhaul
code-too-large = le contenu de ce code de partage dépasse la limite de { $limit } Mio

## Why a map is refused

import-unknown-format = ce n’est ni une carte en blocs XPilot, qui contient `mapData`, ni une carte Tiled, dont le nom finit par `.tmx`
import-not-tiled = impossible de lire cette carte Tiled : { $cause }
import-not-orthogonal = cette carte Tiled est de type `{ $kind }`, et seules les cartes orthogonales peuvent être importées
import-no-tile-layer = cette carte Tiled n’a aucun calque de tuiles visible
import-xml-layers = cette carte Tiled stocke ses tuiles en XML ; dans les propriétés de la carte de Tiled, règle le format des calques de tuiles sur CSV
import-too-many-tiles = les calques ont en tout plus de tuiles que la limite de { $limit }
import-too-deep = les groupes sont imbriqués au-delà de la limite de { $limit }
import-layer-short = cette carte Tiled est endommagée : un calque a moins de tuiles que sa taille ne l’indique
import-no-room = la carte a trop peu d’espace libre pour un départ, un dépôt et une caisse

## What the importer added, changed and left out

import-gravity-added = Gravité ajoutée, car la carte n’en a pas.
import-gravity-turned = Gravité tournée vers le bas, car les plateformes reposent au sol.
import-gravity-eased = Gravité ajustée pour qu’une caisse puisse être transportée.
import-start-added = Plateforme de départ ajoutée en { $x }, { $y }.
import-depot-added = Dépôt ajouté en { $x }, { $y }.
import-cargo-added = Caisse ajoutée en { $x }, { $y }.
import-floor-added = Corniche ajoutée pour servir de sol sous { $x }, { $y }.
import-scale-capped = Certains passages sont trop étroits : il leur faut l’échelle { $scale }, qui rend la carte trop grande.
import-not-number = `{ $key }` ignoré, car `{ $value }` n’est pas un nombre.
import-not-in-range = `{ $key }` est omis, car `{ $value }` n’est pas un nombre de { $least } à { $most }.
import-no-wrap = Passage d’un bord à l’autre ignoré : ici, les bords sont des parois.
import-no-point-source = Gravité vers un point ignorée.
import-bases-repair = Bases en trop changées en ateliers : { $count }
import-moved = Plateformes et caisses déplacées vers un sol accessible : { $count }
import-pads-lost = Plateformes ignorées, faute de sol accessible : { $count }
import-crates-lost = Caisses ignorées, faute de sol accessible : { $count }
import-fields-lost = Ventilateurs et aimants omis, trop près du départ, d’un dépôt ou du fret : { $count }
import-machines-excess = Machines omises, au-delà de la limite d’objets : { $count }
import-machines-faulty = Machines omises, dans la roche ou erronées : { $count }
import-wormholes-lost = Trous de ver ignorés : { $count }
import-decor-lost = Décors ignorés : { $count }
import-layers-lost = Calques masqués et calques d’image ignorés : { $count }
import-objects-lost = Autres objets ignorés : { $count }
