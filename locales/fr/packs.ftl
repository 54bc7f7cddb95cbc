### Machine-made from en/packs.ftl, which has the notes for translators.

## The library

pack = Pack
level-shut = Gagne d’abord « { $name } ».
level-difficulty = Difficulté { $number }/10
search-levels = Chercher un titre ou un auteur
search-none = Aucun résultat.
order-file = Tri par fichier
order-title = Tri par titre
order-author = Tri par auteur
order-difficulty = Tri par difficulté
order-newest = Plus récents
name-and-author = { $name }, par { $author }
shared-levels = Niveaux partagés
levels-kept =
    { $count ->
        [one] { $count } niveau a rejoint les tiens.
       *[other] { $count } niveaux ont rejoint les tiens.
    }
levels-kept-partly = { $kept } Un autre n’a pas pu être gardé : { $cause }

## In the designer

action-packs = Packs
pack-new = Nouveau pack
pack-name-question = Nomme le pack
pack-settings = Titre et fin
pack-add = Ajouter un niveau
pack-add-note = Son fichier est déplacé dans le dossier du pack.
pack-nothing-to-add = Il n’y a aucun niveau à ajouter. Enregistres-en un d’abord.
pack-remove = Retirer
pack-take-out-first = Ce niveau fait partie d’un pack. Retirez-le d’abord, dans Packs.
pack-ending = Récit de fin
pack-story = Récit avant ce niveau
pack-chapter = Ouvre le chapitre
pack-wins = Victoires pour l’ouvrir, et la suite du chapitre
pack-needs = Niveaux à gagner avant, séparés par des virgules
pack-needs-previous = Exige le niveau précédent
pack-bonus = Niveau bonus
pack-earlier = Monter
pack-later = Descendre

## Problems in a pack

pack-fault = { $file } : { $cause }
pack-damaged = ce n’est pas un pack, ou il est endommagé
pack-empty = le pack n’a aucun niveau
pack-too-large = un pack contient au plus { $count } niveaux et { $limit } Mio
pack-manifest-misnamed = renomme ce fichier en `pack.toml`, sans `.txt` à la fin
pack-too-many-tiles = les cartes d’un pack ont au plus { $limit } cases en tout
pack-level-missing = le pack n’a pas de fichier `{ $file }`
pack-level-twice = le pack contient deux fois `{ $file }`
pack-level-unlisted = ce fichier n’est pas dans pack.toml, il ne fait donc pas partie du pack
pack-needs-unknown = un niveau exige `{ $file }`, qui n’est pas dans le pack
pack-never-opens = `{ $file }` ne pourra jamais s’ouvrir : il exige plus de victoires que possible, ou un niveau qui l’exige à son tour
file-is-pack = c’est un pack, pas un niveau ; `levels` le liste, et `play` l’ouvre
