### The level designer.

## Ways in

designer = Éditeur
edit-level = Modifier
paste-code = Coller un code
shared-level = Un niveau partagé
keep-level = Garder dans tes niveaux
no-code = Ce n’est pas un code. Un code commence par `downhaul1:` ou `downhaul2:`.

## Commands. Those on buttons have room for about ten letters.

action-new = Nouveau
action-open = Ouvrir
action-save = Enregistrer
action-save-as = Enregistrer sous
action-share = Partager
action-playtest = Tester
action-playtest-here = Tester depuis le pointeur
action-close = Fermer
action-undo = Annuler
action-redo = Rétablir
action-cut = Couper
action-copy = Copier
action-paste = Coller
action-duplicate = Dupliquer
action-delete = Supprimer
action-select-all = Tout sélectionner
action-flip-across = Miroir horizontal
action-flip-down = Miroir vertical
action-rotate = Pivoter à droite
action-resize = Redimensionner
action-smaller = Pinceau plus petit
action-larger = Pinceau plus grand
action-fit = Voir toute la carte
action-grid = Grille
action-colliders = Contours et pièces convexes
action-help = Commandes
tool-cave = Grotte
tool-brush = Pinceau
tool-line = Ligne
tool-box = Rectangle
tool-fill = Remplir
tool-erase = Gomme
tool-pick = Pipette
tool-select = Sélection

## The sheet of commands, and tooltips

group-file = Fichier
group-edit = Édition
group-tools = Outils
group-view = Affichage
group-gestures = Sur la carte
gesture-pan = Déplacer la vue
gesture-pan-how = Glisser avec le bouton central ou Espace
gesture-zoom = Zoomer sur le pointeur
gesture-zoom-how = Molette
gesture-opposite = Faire l’inverse
gesture-opposite-how = Bouton droit
gesture-pick = Pipette, avec tout outil
gesture-pick-how = Alt et clic
gesture-nudge = Déplacer la sélection ou le curseur
gesture-nudge-how = Flèches
gesture-zones = Passer au panneau suivant
gesture-zones-how = Tab, LB ou RB
with-ctrl = Ctrl+{ $key }
with-command = Cmd+{ $key }
with-shift = Maj+{ $key }
tooltip = { $name } ({ $keys })

## The palette. An object is `thing-TABLE-KIND`, from its words in a level file.

brush-size = Taille
tab-soil = Sol
tab-platform = Bases
tab-special = Spécial
tile-rock = Roche
tile-floor-slope = Pente de sol
tile-roof-slope = Pente de plafond
tile-metal = Métal
tile-ice = Glace
tile-crumbling = Roche friable
thing-pad-start = Départ
thing-pad-depot = Dépôt
thing-pad-fuel = Ravitaillement
thing-pad-repair = Atelier
thing-crate-standard = Caisse
thing-crate-heavy = Caisse lourde
thing-crate-fragile = Caisse fragile
thing-crate-explosive = Caisse explosive
thing-crate-ballast = Lest
thing-crate-massive = Caisse massive
thing-hint = Conseil
thing-blaster = Canon
thing-gate = Porte
thing-key = Clé
thing-switch = Dalle
thing-rod = Piston
thing-fan = Ventilateur
thing-magnet = Aimant
thing-drone-patrol = Patrouille
thing-drone-hunter = Chasseur
thing-pickup-fuel-can = Bidon
thing-pickup-wrench = Clé à molette
thing-pickup-spare-life = Vie en plus
thing-prop-lamp = Lampe
thing-prop-plant = Plante
thing-prop-structure = Structure
thing-prop-hanging = Décor suspendu
thing-prop-animals = Animaux
thing-prop-shaft = Rai de lumière

## The inspector. A key of a level file is `field-KEY`, and a value is `word-VALUE`.

place-column = Colonne
place-row = Ligne
field-kind = Type
field-width = Largeur
field-height = Hauteur
field-text = Texte
field-facing = Orientation, °
field-spawn = Tirs
field-rotation = Rotation
field-speed = Vitesse
field-link = Liaison
field-runs = Fonctionne
field-opens = S’ouvre
field-toward = Vers
field-range = Portée
field-off = Arrêt, s
field-on = Marche, s
field-phase = Avance, s
field-strength = Force
field-swirl = Tourbillon
field-path = Trajet
field-lap = Tour, s
field-armour = Blindage
word-up = Le haut
word-right = La droite
word-down = Le bas
word-left = La gauche
word-timer = Par minuterie
word-near = À l’approche
word-key = Avec une clé
word-switch = Avec une dalle
word-one-way = À sens unique
word-with = Avec sa liaison
word-without = Sans sa liaison
stop-column = { $number } : colonne
stop-row = { $number } : ligne
add-stop = Ajouter une étape
remove-stop = Retirer la dernière
pattern-preset = Motif tout prêt
pattern-own = Personnel
pattern-single = Simple
pattern-burst = Rafale
pattern-gatling = Balayage Gatling
pattern-spiral = Spirale
pattern-fan = Éventail
pattern-note = Une paire est une attente en millisecondes, puis un acte : `500, x` tire, et `20, 2` tourne de 2°. `loop 1, 4` joue la dernière paire 4 fois. Mets `;` entre les paires.
hint-note = S’affiche tant qu’un vaisseau est dedans. Une action entre accolades, comme { "{grapple}" }, devient sa touche.
meant-note = C’est voulu, ne pas signaler :
word-in-air = En l’air
word-out-of-reach = Hors de portée
word-unlinked = Non relié
word-through-rock = À travers la roche
word-too-heavy = Trop lourde
show-level-settings = Réglages du niveau
level-settings = Niveau
setting-name = Nom
setting-author = Auteur
field-theme = Thème
setting-darkness = Obscurité, %
word-moss = Mousse
word-sand = Sable
word-crystal = Cristal
word-magma = Magma
word-frost = Givre
word-sky = Ciel
word-temple = Temple
word-clockwork = Horlogerie
setting-gravity-down = Gravité
setting-gravity-across = Vers la droite
setting-lives = Vies
setting-fuel = Carburant, %
setting-pilots = Pilotes
setting-deliver = Caisses requises
setting-time-mark = Méd. Or, s
setting-fuel-mark = Méd. poussée, s
setting-gun = Vaisseaux armés
marks-from-playtest = Médailles d’après le test
resize-note = Cases à ajouter de chaque côté. Un nombre négatif en retire.
side-left = Gauche
side-right = Droite
side-top = Haut
side-bottom = Bas
apply = Appliquer
resize-limit = Un côté doit faire de 1 à { $limit } cases.
resize-cuts =
    { $count ->
        [one] Cela retire { $count } objet : { $names }
       *[other] Cela retire { $count } objets : { $names }
    }

## Findings

checks = CONTRÔLES
checks-passed = Ni erreur ni avertissement
checks-more = Et { $count } de plus
playtest-won = Test réussi en { $time }, avec { $seconds } s de poussée
playtest-wrecks =
    { $count ->
        [one] Le test a coûté { $count } vaisseau
       *[other] Le test a coûté { $count } vaisseaux
    }

## The foot. Advice has room for about fifty letters.

status-cell = { $x }, { $y }
size-in-tiles = { $width } × { $height } cases
advice-cave = Glisse pour creuser · Le bouton droit rebouche
advice-paint = Glisse pour peindre · Le bouton droit efface
advice-fill = Clique pour remplir · Le bouton droit vide
advice-erase = Glisse pour effacer · Un clic retire un objet
advice-pick = Clique sur une case ou un objet pour l’utiliser
advice-place = Clique pour poser · Le bouton droit retire
advice-select = Clique sur un objet, ou trace une zone
advice-object = Glisse pour déplacer · Suppr retire · Échap lâche
advice-area = Glisse pour déplacer · X et Y inversent · Z pivote

## Answers

cannot-fly = Pas encore jouable : { $cause }
cannot-share = Pas encore partageable : { $cause }
cannot-open = Impossible de l’ouvrir : { $cause }
playtest-note = { $key } ramène à l’éditeur.
no-room-to-start = Le vaisseau ne tient pas sous le pointeur.
nothing-to-paste = Le presse-papiers ne contient ni morceau de niveau ni code.
code-copied = Le code est dans le presse-papiers. Caractères : { $count }

## Files

untitled = Sans titre
name-question = Nomme le niveau
saved = Enregistré sous { $file }
not-saved = Non enregistré
sound-lost = Le périphérique audio a disparu. Le son reviendra dès qu’il y en aura un.
sound-back = Un périphérique audio a été trouvé. Le son est actif.
copy-failed = Rien n’a été copié : le presse-papiers est inaccessible.
not-saved-text = Ton travail est toujours ouvert, et l’ancien fichier est intact : { $cause }
not-opened = Ouverture impossible
not-changed = Cela n’a pas marché : { $cause }
unsaved-question = Enregistrer les changements ?
unsaved-text = « { $name } » a des changements non enregistrés.
discard = Abandonner
replace-question = Remplacer le fichier ?
replace-text = Un autre programme l’a modifié depuis son ouverture ici.
keep-both = Garder les deux
replace = Remplacer
autosave-failed = L’enregistrement automatique échoue, enregistre toi-même : { $cause }
recover-question = Récupérer ton travail ?
recover-text = Le jeu s’est arrêté alors que « { $name } » avait des changements non enregistrés.
recover = Récupérer
recover-later = Redemander plus tard
rename = Renommer
delete-question = Supprimer ce niveau ?
delete-text = « { $name } » sera déplacé dans le dossier « { $folder } ».
folder-up = Dossier parent
folder-empty = Pas de niveau ni de carte XPilot ou Tiled ici
no-such-place = Ce fichier ou dossier n’existe pas.
opens-as-copy = S’ouvre en copie
