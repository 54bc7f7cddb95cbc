### Machine-made from en/files.ftl, which has the notes for translators.

## Any file

file-unreadable = impossible de lire le fichier : { $cause }
file-not-utf8 = le fichier n’est pas du texte UTF-8 ; enregistre-le en UTF-8
file-too-large = le fichier dépasse la limite de { $limit } Mio
file-not-toml = ce n’est pas du TOML valide : { $cause }
file-no-break-space = il y a ici une espace insécable ; tape une espace ordinaire
file-curly-quotes = ces guillemets sont typographiques ; tape des guillemets droits
file-decimal-comma = ce nombre contient une virgule ; écris les décimales avec un point, comme 0.5
file-is-map = c’est une carte d’un autre programme ; fais-en un niveau avec `downhaul import`
file-is-replay = ceci est un vol enregistré ; `downhaul replay` le montre, et `downhaul verify` le vérifie
format-newer = le format { $format } vient d’une version plus récente de Downhaul
format-needed = il faut pour cela `format = { $format }` en tête du fichier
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
value-not-flag = il faut `true` ou `false`
value-not-link = il faut le nom d’une liaison, comme "red"
value-not-path = il faut une liste de cases, comme [[4, 7], [9, 7]]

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
too-many-tokens = en dehors de la carte, le fichier a plus de mots et de signes que la limite de { $limit }
too-many-objects = le nombre d’objets dépasse la limite de { $limit }
no-start = le niveau n’a pas de plateforme de départ
no-depot = le niveau n’a pas de dépôt
no-cargo = le niveau n’a ni fret ni autre but ; ajoute une caisse qui ne soit pas du lest, ou un anneau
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
crate-too-heavy = un seul vaisseau ne peut pas soulever cette caisse ; mets `pilots = 2`
crate-too-heavy-for-any = même deux vaisseaux ne peuvent pas soulever cette caisse : la gravité est trop forte
ship-too-heavy = le moteur ne peut pas soulever le vaisseau : la gravité est trop forte
object-in-rock = ceci est dans la roche ; sa place est dans les cases d’air voisines
machine-too-large = ceci dépasse la limite de { $limit } cases
gate-wrong-way = `toward` doit traverser cette porte à sens unique, et non la longer
path-too-long = ce trajet dépasse la limite de { $limit } étapes
path-through-rock = cette patrouille traverse la roche
switch-in-air = cette dalle flotte en l’air, sans sol plat sur toute sa largeur
switch-out-of-reach = cette dalle est inaccessible au vaisseau comme aux caisses
key-out-of-reach = cette clé est inaccessible au vaisseau
key-behind-own-gate = cette clé est derrière sa propre porte
switch-behind-own-gate = cette dalle est derrière sa propre porte
behind-crumbling-rock = ceci est derrière de la roche friable, et rien ne peut abattre ce mur : ni canon, ni caisse explosive à portée
behind-shut-gate = ceci est hors d’atteinte derrière une porte qui ne peut pas s’ouvrir de ce côté
gate-no-key = rien n’ouvre cette porte : aucune clé n’a la liaison `{ $link }`
gate-no-switch = rien n’ouvre cette porte : aucune dalle n’a la liaison `{ $link }`
link-no-giver = rien n’active la liaison `{ $link }`
key-works-nothing = cette clé n’actionne rien : aucune machine ne répond à une clé de la liaison `{ $link }`
switch-works-nothing = cette dalle n’actionne rien : aucune machine ne répond à une dalle de la liaison `{ $link }`

## Inputs

inputs-no-count = une ligne commence par un nombre entier de ticks
inputs-thousands = écris le nombre de ticks en chiffres seuls, comme 1000, sans séparateur de milliers
inputs-too-long = le vol dépasse la limite de { $limit } ticks
inputs-bad-strength = il faut une intensité de 0 à 1, en centièmes, comme 0.75
inputs-no-strength = seuls `thrust`, `left` et `right` prennent une intensité
inputs-too-many-pilots = le nombre de pilotes dépasse la limite de { $limit }

## Patterns

pattern-not-pair = `{ $pair }` n’est pas une paire ; il faut deux parties séparées par une virgule, comme `100, x`
pattern-bad-wait = `{ $pair }` doit commencer par des millisecondes entières, de 0 à { $limit }
pattern-bad-turn = `{ $pair }` doit finir par des degrés, `delay` ou `sync`
pattern-bad-speed = `{ $pair }` doit donner une vitesse de { $least } à { $most }
pattern-bad-loop = `{ $pair }` demande deux nombres entiers de 1 à { $limit }, comme dans `loop 2, 5`
pattern-loop-too-long = `{ $pair }` répète plus de paires qu’il n’y en a avant
pattern-loop-overlaps = `{ $pair }` n’englobe qu’une partie d’une boucle intérieure
pattern-sync-in-spawn = `sync` attend le motif `spawn`, qui ne peut pas s’attendre lui-même
pattern-no-time = ce motif ne dure rien ; donne une attente à une paire, comme dans `500, delay`
pattern-too-fast = à `{ $pair }`, le motif dépasse la limite de { $limit } tirs par seconde
pattern-too-long = ce motif dépasse la limite de { $limit } paires
