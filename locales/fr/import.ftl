### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = ce code de partage est tronqué ; copie-le en entier, de `downhaul` jusqu’au `=` final
code-altered = ce code de partage a été modifié, ou a perdu un morceau ; redemande-le
code-newer = ce code de partage vient d’une version plus récente de Downhaul
code-too-large = le contenu de ce code de partage dépasse la limite de { $limit } Mio

## Why a map is refused

import-unknown-format = ce n’est ni une carte en blocs XPilot, ni une carte Tiled, ni un projet LDtk, ni une image PNG
import-not-orthogonal = cette carte Tiled est de type `{ $kind }`, et seules les cartes orthogonales peuvent être importées
import-no-tile-layer = cette carte n’a ni calque de tuiles ni objet
import-too-many-tiles = les calques ont en tout plus de tuiles que la limite de { $limit }
import-too-deep = les groupes sont imbriqués au-delà de la limite de { $limit }
import-layer-short = le calque `{ $name }` est endommagé : il a moins de tuiles que sa taille ne l’indique
import-no-room = la carte a trop peu d’espace libre pour un départ, un dépôt et une caisse
import-layer-long = le calque `{ $name }` est endommagé : il a plus de tuiles que sa taille ne l’indique
import-layer-damaged = le calque `{ $name }` est endommagé : impossible de décompresser ses tuiles
import-unknown-encoding = un calque est enregistré en `{ $kind }`, qui n’est pas un format de Tiled
import-unreadable = impossible de lire ce fichier : { $cause }
import-on-line = ligne { $line } : { $cause }
import-cut-short = il est tronqué
import-bad-number = `{ $key }` contient `{ $value }` au lieu d’un nombre
import-not-map = c’est un fichier `{ $kind }` de Tiled ; importe une carte qui l’utilise
import-lone-level = c’est un niveau d’un projet LDtk ; importe le fichier `.ldtk` du projet
import-no-levels = ce projet LDtk n’a aucun niveau
import-several-levels = ce projet a plusieurs niveaux : prends-en un avec `--level NAME`, ou tous avec `-o NAME.downhaul`. Ce sont { $names }
import-no-such-level = aucun niveau ne s’appelle `{ $name }` ; les niveaux sont { $names }
import-no-such-layer = aucun calque ne s’appelle `{ $name }` ; les calques sont { $names }
import-no-layers = ce fichier n’a pas de calques parmi lesquels choisir la roche
import-not-picture = `--smooth` et `--width` ne servent qu’aux images
import-level-unread = le fichier du niveau, `{ $file }`, est inutilisable : { $cause }
import-file-missing = il est introuvable
import-jpeg = c’est une image JPEG ; enregistre-la en PNG
import-too-many-pixels = cette image a plus de pixels que la limite de { $limit }
import-too-intricate = cette image est trop complexe pour des contours lisses ; trace-la en tuiles ou réduis sa largeur
import-too-many-layers = cette carte a plus de calques que la limite de { $limit }
import-too-many-kinds = cette carte a plus de tuiles différentes que la limite de { $limit }
import-too-many-elements = ce fichier a plus d’objets, de calques et de points que la limite de { $limit }
import-links-too-large = les jeux de tuiles et les modèles de cette carte dépassent ensemble la limite de { $limit } Mio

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
import-layers-lost = Calques masqués et calques d’image ignorés : { $names }
import-objects-lost = Autres objets ignorés : { $count }
import-rock-layers = Calques devenus de la roche : { $names }
import-no-rock-layer = Aucun calque n’est devenu de la roche.
import-air-layers = Calques laissés en air : { $names }
import-marked-tiles = Seules les tuiles marquées comme solides sont devenues de la roche.
import-common-tiles = Les tuiles remplissent toute la carte, donc les types les plus courants sont devenus de l’air : { $count }
import-shapes-coarse = Formes changées en tuiles, au-delà des limites des contours de roche : { $count }
import-floors-levelled = Tuiles de plateforme ajoutées pour aplanir la roche sous les plateformes et les caisses : { $count }
import-liquid-lost = Bassins omis, au-delà de la limite de liquide : { $count }
import-options-lost = Autres options XPilot omises : { $count }
import-notes-lost = Autres remarques, non affichées : { $count }
import-file-lost = Import fait sans `{ $file }`, ni ses classes et ses formes : { $cause }
import-picture-dark = Ce qui est sombre dans l’image est devenu de la roche.
import-picture-opaque = Ce qui est opaque dans l’image est devenu de la roche.
import-picture-outline = Ses traits entourent une grotte, donc tout l’extérieur est aussi devenu de la roche.
import-object = `{ $name }` en { $x }, { $y }
import-shape = L’objet en { $x }, { $y }
import-image-missing = Une image manque, et n’est pas nécessaire : { $names }
import-layer = Calque `{ $name }`
import-tiles = Tuiles
import-shapes = Objets sans classe
import-map = Carte
import-left-out = { $what } : omis ; { $cause }
import-key-lost = { $what } : `{ $key } = { $value }` ignoré ; { $cause }
import-setting-lost = { $what } : `{ $key }` ignoré ; { $cause }
import-keys-lost = { $what } : propriétés sans effet ici ignorées : { $names }
import-classes-lost = { $what } : classes sans effet ici ignorées : { $names }
import-unknown-objects = `{ $name }` en { $x }, { $y } : omis ; aucun objet n’a cette classe ici. Objets de ce type : { $count }
import-bare-objects = Objets sans classe omis, le premier en { $x }, { $y } : { $count }
import-names-lost = Noms et textes d’objets omis : { $names }
import-hidden = il est masqué
import-wrong-shape = il ne peut pas avoir cette forme
import-boxed = { $what } : remplit la boîte qui l’entoure, car ce doit être un rectangle droit
import-stops-lost = { $what } : arrêts omis, au-delà de la limite d’un trajet : { $count }
import-start-taken = { $what } : devenu la plateforme de départ
import-in-level = { $name } : { $note }
import-level-lost = Omis du pack : { $cause }

## The Import screen

import = Importer
import-all = Tous, en pack
import-level = Niveau
import-scale = Tuiles par case de la carte
import-width = Largeur en tuiles
import-automatic = Automatique
import-smooth = Contours lisses
import-rock = Calques qui sont de la roche
import-size = { $width } × { $height } tuiles, à l’échelle { $scale }
import-pack-made = Pack « { $name } » enregistré. Niveaux : { $count } sur { $total }
