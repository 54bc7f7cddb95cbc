### Machine-made from en/physics.ftl, which has the notes for translators.

## In flight

choose-hook = Autre attache
core-counting = Le cœur explose dans { $seconds } s. Porte-le au dépôt !
statue-toppled = La statue doit tenir debout. Soulève-la et repose-la.
miner-aboard = « Pas trop tôt ! Emmène-moi au dépôt, et en douceur. »
miner-bump = « Aïe ! Qui t’a appris à te poser ? »
miner-upside-down = « Remets cet engin à l’endroit ! »
miner-speed = « Ralentis ! Je risquais moins à la mine. »

## Ships

word-tug = Remorqueur
word-lifter = Porteur
word-racer = Bolide
ship-of-level = Selon le niveau
change-ship = Autre vaisseau
ships-note = Le porteur est lent et puissant, le bolide vif et léger. Chaque vaisseau a ses propres records.

## The designer

tab-physics = Physique
setting-exhaust = La flamme pousse
format-raised = Le niveau suit désormais les nouvelles règles, où la flamme pousse. Tu peux désactiver cela dans ses réglages.
setting-ships = Vaisseaux admis
thing-rock = Polygone rocheux
thing-body-box = Bloc
thing-body-disc = Disque
thing-body-polygon = Polygone
thing-cargo-girder = Poutrelle
thing-cargo-bell = Cloche
thing-cargo-statue = Statue
thing-cargo-boulder = Rocher
thing-cargo-wrecking-ball = Boulet
thing-cargo-balloon = Ballon
thing-cargo-train = Train de caisses
thing-cargo-core = Cœur de réacteur
thing-cargo-miner = Mineur
thing-contraption-chain = Chaîne
thing-contraption-bridge = Pont de corde
thing-contraption-see-saw = Bascule
thing-contraption-trapdoor = Trappe
thing-contraption-lever = Levier
thing-contraption-drawbridge = Pont-levis
thing-contraption-lift = Ascenseur
thing-contraption-cart = Wagonnet
thing-contraption-platform = Plateau mobile
thing-contraption-pendulum = Pendule
thing-contraption-gear = Engrenage
thing-contraption-vane = Moulinet
thing-contraption-plug = Fiche
thing-contraption-pit-prop = Étai
thing-contraption-stack = Pile de pierres
thing-contraption-pulley = Poulie
thing-joint-hinge = Charnière
thing-joint-slider = Glissière
thing-joint-weld = Soudure
thing-joint-rope = Corde
thing-joint-spring = Ressort
field-name = Nom
field-material = Matériau
field-smooth = Arrondi
field-points = Sommets
field-radius = Rayon
field-size = Taille
field-angle = Angle, °
field-mass = Masse
field-cargo = Fret à livrer
field-pulley = Sert de poulie
field-hooks = Attaches
field-seconds = Délai, s
field-deliver = Fret à livrer
field-force = Force
field-holds = Tient le corps
field-bodies = Corps
field-axis = Axe
field-limits = Course
field-friction = Frottement
field-stiffness = Raideur
field-damping = Amortissement
field-length = Longueur
field-breaks = Casse à
other-body = Autre corps, sinon la roche
end-column = Colonne de fin
end-row = Ligne de fin
pair-across = { $field } : horiz.
pair-down = { $field } : vert.
pair-least = { $field } : min.
pair-most = { $field } : max.
add-point = Ajouter un point
points-note = Fais glisser un point sur la carte. Un clic droit le retire.
word-rock = Roche
word-metal = Métal
word-ice = Glace
word-wood = Bois
word-stone = Pierre
word-steel = Acier
word-rubber = Gomme
word-glass = Verre

## Problems in a level file

value-no-ships = il faut au moins un vaisseau, comme ["tug"]
value-not-points = il faut une liste de points, comme [[4, 7], [9.5, 7], [6, 3]]
too-many-points = le nombre de points dépasse la limite de { $limit }
too-much-rock = les polygones rocheux peuvent avoir { $points } points en tout, et un contour de { $tiles } cases
too-many-overlaps = des corps sont les uns dans les autres : plus de { $limit } paires de leurs morceaux se chevauchent
too-many-crossings = les côtés des polygones rocheux se croisent en plus de points que la limite de { $limit }
too-many-parts = les corps, le fret et les mécanismes ont plus de pièces que la limite de { $limit }
polygon-not-simple = il faut à un polygone au moins trois sommets, une aire non nulle et des côtés qui ne se croisent pas
body-shape = il faut à un corps une et une seule des clés `size`, `radius` et `points`
part-in-rock = une partie de ceci est dans la roche
body-name-shared = plusieurs corps s’appellent `{ $word }`
body-name-unknown = aucun corps ne s’appelle `{ $word }`
joint-bodies = il faut à une articulation les noms de deux corps différents, ou d’un seul à fixer à la roche
joint-no-end = il faut à une corde ou à un ressort `to`, le point de son autre bout
joint-no-axis = il faut à un axe une direction, comme [0, 1]
joint-limits = la première limite ne doit pas dépasser la seconde
contraption-too-short = `to` doit être à au moins une demi-case de `at`
cargo-out-of-reach = ce fret est inaccessible
cargo-too-heavy = ce fret est trop lourd pour que le vaisseau du niveau le déplace
field-paint = Peinture
paint-wrong = la ligne { $line } de `paint` doit contenir une couleur, jusqu’à { $limit } points comme `0.5,-1`, puis une épaisseur, sauf si les points forment un polygone dont les côtés ne se croisent pas
paint-too-long = `paint` peut contenir au plus { $limit } lignes
