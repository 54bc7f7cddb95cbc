### Machine-made from en/files.ftl, which has the notes for translators.

## Any file

file-unreadable = impossible de lire le fichier : { $cause }
file-not-utf8 = le fichier n’est pas du texte UTF-8 ; enregistre-le en UTF-8
file-too-large = le fichier dépasse la limite de { $limit } Mio
file-not-toml = ce n’est pas du TOML valide : { $cause }
file-no-break-space = il y a ici une espace insécable ; tape une espace ordinaire
file-curly-quotes = ces guillemets sont typographiques ; tape des guillemets droits
format-newer = le format { $format } vient d’une version plus récente de Downhaul
format-unknown = il faut `format = { $format }`
word-misspelt = `{ $word }` est inconnu ici ; voulais-tu dire `{ $meant }` ?
word-unknown = `{ $word }` est inconnu ici ; les choix sont : { $known }
key-missing = il manque la clé `{ $key }`
value-not-text = il faut du texte entre guillemets
value-not-number = il faut un nombre de { $least } à { $most }
value-not-whole = il faut un nombre entier de { $least } à { $most }
value-not-pair = il faut deux nombres entre crochets, comme [4, 7]
value-not-cell = il faut une colonne ou une ligne de la carte, en nombre entier
value-not-table = il faut une table de clés

## Levels

level-not-found = ce fichier n’existe pas, et aucun niveau du jeu n’a cet identifiant ; `downhaul levels` en donne la liste
map-empty = la carte n’a aucune case
map-too-large = la carte fait { $width } × { $height } cases, et la limite est de { $limit } × { $limit }
map-unknown-tile = `{ $tile }` n’est pas une case ; les cases sont : { $known }
map-short-rows =
    { $count ->
        [one] { $count } ligne est plus courte que la plus longue ({ $width }), et est complétée par de l’air
       *[other] { $count } lignes sont plus courtes que la plus longue ({ $width }), et sont complétées par de l’air
    }
gravity-too-strong = la gravité dépasse la limite de { $limit }
too-many-objects = le nombre d’objets dépasse la limite de { $limit }
no-start = le niveau n’a pas de plateforme de départ
no-depot = le niveau n’a pas de dépôt
no-cargo = le niveau n’a pas de fret ; ajoute une caisse qui ne soit pas du lest
too-little-cargo =
    { $count ->
        [one] `deliver` vaut { $deliver }, mais le niveau n’a que { $count } caisse de fret
       *[other] `deliver` vaut { $deliver }, mais le niveau n’a que { $count } caisses de fret
    }
off-map = ceci est hors de la carte, qui fait { $width } × { $height } cases
pad-in-rock = cette plateforme est dans la roche ; `at` est la case d’air la plus à gauche au-dessus de son sol
second-start = le niveau a déjà une plateforme de départ
start-cramped = le vaisseau ne tient pas sur cette plateforme de départ ; il lui faut deux lignes libres
crate-in-rock = cette caisse est dans la roche
crate-in-crate = une autre caisse occupe déjà cette case
pad-in-air = cette plateforme flotte en l’air, sans sol plat sur toute sa longueur
pad-out-of-reach = cette plateforme est inaccessible au vaisseau
depot-out-of-reach = ce dépôt est inaccessible : aucun passage n’y mène pour une caisse
crate-in-air = cette caisse flotte en l’air, et va tomber
crate-out-of-reach = cette caisse est inaccessible : impossible de l’accrocher et de la sortir

## Inputs

inputs-no-count = une ligne commence par un nombre entier de ticks
inputs-too-long = le vol dépasse la limite de { $limit } ticks
inputs-bad-strength = il faut une intensité de 0 à 1, en centièmes, comme 0.75
inputs-no-strength = seuls `thrust`, `left` et `right` prennent une intensité
inputs-too-many-pilots = le nombre de pilotes dépasse la limite de { $limit }
