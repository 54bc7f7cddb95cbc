### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Expédition
difficulty-usual = Contrat normal
difficulty-hard = Contrat dur
difficulty-harder = Contrat très dur
difficulty-hardest = Contrat extrême
difficulty-hard-note = Il y a plus de pillards, et eux comme les gardiens sont plus coriaces.
difficulty-harder-note = Les combats sont plus durs et la boutique plus chère.
difficulty-hardest-note = Les combats sont plus durs, la boutique plus chère, et tu pars avec un seul vaisseau.
expedition-note = Douze cavernes et trois gardiens, par la route de ton choix. Termine pour débloquer vaisseaux et contrats plus durs.
run-new = Nouvelle descente
run-resume = Reprendre la descente à la profondeur { $depth }
crew-one = Un pilote
crew-two = Deux pilotes
runs-best = Meilleures descentes
runs-none = Aucune pour l’instant
runs-note = Choisis-en une pour rejouer sa graine
run-place = N°
run-depth = Profondeur
run-time = Temps
run-crew = Équipage

## Seeds

run-seed = Graine
seed-of-the-day = Graine du jour
seed-type = Saisir une graine
seed-question = Un nombre ou des mots
seed-empty = Une graine doit contenir une lettre ou un chiffre
seed-newer = Cette graine vient d’une version plus récente de Downhaul
seed-copy = Copier la graine
seed-copied = Graine copiée
seed-edition-question = Quelles cavernes ?
seed-edition-text = Cette graine ne commence pas par E2 : elle vient peut-être de la première édition.
seed-edition-2 = Les nouvelles cavernes
seed-edition-1 = La première édition
action-generate = Depuis une graine
generate = Générer

## Gauges and pointers. These have room for about ten letters.

phase-haul = TRANSPORT
phase-defend = DÉFENDS
phase-guardian = GARDIEN
phase-gather = RAMASSE
phase-lost = PERDU
phase-wave = Vague { $wave }/{ $waves }
phase-shop-in = Boutique : { $seconds }
at-depth = Profondeur { $depth }
hud-defence = DÉFENSE
hud-ore = MINERAI
guide-raiders = PILLARDS
guide-hauler = CARGO
guide-crate = CAISSE
guide-ball = BOULET
guide-prize = TRÉSOR

## News in flight

news-haul = Profondeur { $depth }. Apporte la cargaison au dépôt.
news-defend = Des pillards foncent sur le dépôt ! Tire avec { $fire } ou percute-les.
news-hauler = Un cargo allié arrive. S’il survit, il restaure la défense.
news-hauler-safe = Le cargo est à l’abri et restaure la défense.
news-hauler-lost = Le cargo est perdu.
news-guardian = Un gardien s’éveille. Les tirs l’éraflent à peine : balance-lui une caisse.
news-gather = La caverne est sûre. Ramasse le minerai !
news-haul-or-prize = Profondeur { $depth }. Apporte le fret au dépôt. Si tu veux le trésor, va le chercher d’abord.
news-haul-and-raid = Profondeur { $depth }. Une fois le fret livré, des pillards attaqueront le dépôt. Si tu veux le trésor, prends-le d’abord.
news-race = Profondeur { $depth }. Traverse les anneaux. Le chrono part au premier.
news-rescue = Profondeur { $depth }. Pose-toi près de chaque mineur et ramène-les au dépôt avant qu’ils manquent d’air.
news-core = Profondeur { $depth }. Apporte le noyau au dépôt, et prépare-toi à fuir.
news-escape = Le nid est réveillé. File à la sortie, ou tu perds le vaisseau !
news-raid = Des pillards ! Les tirs les éraflent à peine. Balaie-les au boulet, ou déclenche le piège au-dessus du dépôt.
news-thief = Un voleur emporte une caisse !
news-stolen = Le voleur a filé avec.
news-prize = Le trésor est à toi. Minerai : +{ $count }
news-spinner = La Fileuse s’éveille. Accroche ses pattes et arrache-les !
news-salamander = La Salamandre s’éveille. Accroche-la quand elle est froide et plonge-la dans le bassin !
news-wyrm = La Guivre s’éveille. Seul un grand coup de boulet la brisera !
news-done = Le travail est fait.
news-gadget = Installé : { $item }
news-forfeit = Le travail est perdu, avec sa prime et un vaisseau.
run-fuel-out = Panne sèche. Saborder coûte un vaisseau.

## Pausing and ending

run-paused = Graine { $seed }. Si tu pars, la descente reste telle qu’entre deux cavernes.
run-give-up = Abandonner la descente
run-give-up-question = Abandonner la descente ?
run-give-up-text = Elle s’arrête à la profondeur { $depth } et ne pourra pas être reprise.
run-overrun = Le dépôt est tombé
run-given-up = Retour à la surface
run-best-yet = Ta meilleure descente !
run-placed = Numéro { $place } parmi tes meilleures descentes.
run-unplaced = Pas de record cette fois.
run-same-seed = Même graine
run-crates = Caisses
run-downed = Pillards
run-guardians = Gardiens
run-ore = Minerai
run-fitted = Équipement
run-abandon = Abandonner le travail
run-abandon-text = Cela coûte un vaisseau et la prime. La descente continue, mais aucun gardien n’est évité.
run-finished = Payé en entier
run-ending = La Guivre gardait l’abîme avant même qu’on tienne des comptes. Sa tête remonte comme ferraille, et Bram veut une signature. Sous son antre, Wren a trouvé un autre puits.
run-opened = Débloqué : { $name }
run-summary = Voir la descente
run-go-on = Plus profond
run-line-copy = Partager
run-line-copied = Une ligne à partager est copiée
run-line = Downhaul : j’ai atteint la profondeur { $depth }, score de { $score }. Essaie la graine { $seed }
run-line-finished = Downhaul : j’ai vaincu la Guivre et atteint la profondeur { $depth }, score de { $score }. Essaie la graine { $seed }

## The shop

shop = Boutique
shop-sold = Installé
shop-needless = Inutile
shop-too-dear = Pas assez de minerai
shop-tap-again = Touche encore pour acheter
service-hull = Réparer la coque
service-defence = Défense +{ $number } %
service-ship = Vaisseau en plus
service-restock = Autres articles
descend = Descendre à la profondeur { $depth }
descend-to-guardian = Descendre à la profondeur { $depth }, où attend un gardien
item-copies = { $item } × { $count }
shop-sale = Boutique, à moitié prix
shop-full = Plus de place. Revends d’abord un équipement.
shop-slot = { $item }. { $note }
shop-trade-in = { $item } : appuie encore pour le revendre. Minerai : +{ $count }
way-choose = Choisir la descente
way-danger = Danger
way-ore = Minerai : +{ $count }
way-repairs = Tout est réparé
way-discount = Moitié prix
way-raid = Raid
way-raid-note = Rapporte deux charges, puis défends le dépôt.
way-race = Course
way-race-note = Passe les anneaux à temps, ou perds un vaisseau.
way-rescue = Secours
way-rescue-note = Ramène trois mineurs à temps, ou perds un vaisseau.
way-escape = Fuite
way-escape-note = Livre le noyau, puis sors à temps.
way-quiet = Voie calme
way-quiet-note = Une charge, pas de raid.
way-guardian-note = Une charge, qui réveille un gardien.

## Upgrades, by their ids in the items.toml of each edition

item-hot-engine = Moteur gonflé
item-gyroscope = Gyroscope
item-air-brakes = Aérofreins
item-long-tank = Grand réservoir
item-fuel-scoop = Collecteur de gaz
item-quick-roll = Tonneau rapide
item-roll-jets = Tuyères latérales
item-long-cable = Câble long
item-fast-winch = Treuil rapide
item-swing-damper = Stabilisateur
item-load-lifter = Sustentateur
item-spread-gun = Canon en éventail
item-tail-gun = Canon de queue
item-hair-trigger = Gâchette sensible
item-heavy-shot = Obus lourds
item-long-barrel = Canon long
item-armour-plate = Plaque blindée
item-light-frame = Châssis léger
item-ram-prow = Éperon
item-soft-legs = Pieds souples
item-hull-welder = Robot soudeur
item-ore-magnet = Aimant à minerai
item-twin-cable = Second câble
item-twin-cable-note = Appuie sur { $grapple } près d’une autre charge pour porter les deux.
item-rod = Tige rigide
item-rod-note = Le câble pousse aussi. Pousse une charge ou appuie-toi dessus.
item-bungee = Élastique
item-bungee-note = Le câble s’étire, amortit l’à-coup et te renvoie.
item-magnet-hook = Grappin aimanté
item-magnet-hook-note = Ta charge attire les pillards et leurs tirs.
item-live-cable = Câble électrifié
item-live-cable-note = Le câble brûle ce qu’il touche, explosifs compris. Il use du carburant.
item-flail = Fléau
item-flail-note = Sans charge à portée, { $grapple } descend ton propre boulet.
item-anchor = Ancre
item-anchor-note = Maintiens { $reel-in } câble rentré pour t’arrêter net et rester suspendu.
item-balloon = Ballon
item-balloon-note = Toute charge, sauf un boulet, pèse comme une caisse légère tant que rien ne te touche.
item-sling = Fronde
item-sling-note = Lâche une charge en mouvement, et elle part deux fois plus vite.
item-shock-hook = Grappin de choc
item-shock-hook-note = Un coup violent de ta charge brise pillards et roche friable autour.
item-chain = Chaîne
item-chain-note = Rien ne la coupe ni ne la brûle, et elle arrête les tirs. Elle est lourde.
item-dynamo = Dynamo
item-dynamo-note = Une charge qui se balance produit du carburant.
item-water-cannon = Canon à eau
item-water-cannon-note = L’arme crache de l’eau, qui noie les pillards et fige la lave. Remplis-la dans un bassin.
item-ricochet = Ricochet
item-ricochet-note = Les tirs rebondissent sur la roche et vont bien plus loin.
item-cannon = Canon
item-cannon-note = Des tirs lents, cinq fois plus forts, et un recul qui fait voler.
item-mortar = Mortier
item-mortar-note = Des tirs lents qui éclatent et blessent tout autour. Toi aussi.
item-seeker = Tête chercheuse
item-seeker-note = Les tirs sont plus lents et visent seuls les pillards.
item-blowtorch = Chalumeau
item-blowtorch-note = Ta flamme détruit pillards et tirs. Elle est gourmande.
item-propeller = Hélice
item-propeller-note = Dans l’eau, le moteur est plus fort et ne consomme rien.
item-dash = Ruée
item-dash-note = Le tonneau devient une ruée, où pillards et roche ne te font rien.
item-wings = Ailes
item-wings-note = Moteur coupé, tu planes et te poses sans mal de toute hauteur.
item-heat-shield = Bouclier thermique
item-heat-shield-note = Tu peux nager dans la lave. Pas ton câble. Il est lourd.
item-bumper = Pare-chocs
item-bumper-note = Les chocs te font rebondir sans mal. Tout le reste fait plus mal.
item-mirror = Miroir
item-mirror-note = Les tirs qui frappent ton nez repartent comme les tiens.
item-drill = Foreuse
item-drill-note = Traverse roche friable et glace, et tires-en du minerai.
item-airbag = Airbag
item-airbag-note = Une fois par caverne, le vaisseau survit à ce qui le détruirait.
item-ram-prow-note = Éperonne les pillards de face et à pleine vitesse, sans dommage.

## What upgrades change. An amount is shown beside each.

stat-turning = Rotation
stat-drag = Freinage
stat-tank = Autonomie
stat-cable = Longueur du câble
stat-winch = Vitesse du treuil
stat-shot-speed = Vitesse des tirs
stat-roll-rate = Cadence du tonneau
stat-roll-kick = Écart du tonneau
stat-lure = Rayon de collecte
stat-springs = Choc sans dégât
stat-ram = Blindage de choc
stat-armour = Blindage
stat-gun-rate = Cadence de tir
stat-mass = Poids
stat-side-guns = Tirs vers l’avant
stat-tail-guns = Tirs vers l’arrière
stat-punch = Dégâts aux pillards
stat-damping = Frein au ballant
stat-lift = Charge portée
stat-mending = Coque par minute
stat-scoop = Carburant par minute

## Guardians, by their ids in the guardians.toml of each edition

guardian-warden = Le Geôlier
guardian-weaver = La Tisseuse
guardian-furnace = La Fournaise
guardian-spinner = La Fileuse
guardian-salamander = La Salamandre
guardian-wyrm = La Guivre
