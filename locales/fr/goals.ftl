### Machine-made from en/goals.ftl, which has the notes for translators.

## In flight

by-author = par { $name }
hud-ring = Anneau
hud-target = Cible
hud-goal = But
hud-exit = Sortie
objective-rings = Traverse les anneaux  { $done }/{ $all }
objective-deliveries = Livre le fret  { $done }/{ $all }
objective-rescues = Sauve les mineurs  { $done }/{ $all }
objective-targets = Détruis les cibles  { $done }/{ $all }
objective-link = Actionne les commandes
objective-survive = Survis
objective-escape = Rejoins la sortie
objective-figure = { $name }  { $figure }
rule-time = Limite de temps
rule-fuel = Limite de moteur
rule-shots = Limite de tirs
rule-no-shots = Aucun tir
rule-damage = Aucun dégât
rule-link = Ne déclenche pas l’alarme

## Results

failed = Mission échouée
failed-exit = La sortie s’est fermée avant ton arrivée.
failed-time = Le temps est écoulé.
failed-rule = Tu as enfreint une règle : { $rule }
medal-rank = { $rank } · { $next }
word-bronze = Bronze
word-silver = Argent
word-gold = Or
word-ace = As
points-rings = Anneaux
points-relic = Relique
points-found = Trouvée

## In the designer

tab-goals = Buts
thing-crate-charge = Charge de mine
thing-pickup-relic = Relique
thing-ring = Anneau
thing-target = Cible
thing-exit = Sortie
thing-goal-link = But : liaison active
thing-goal-survive = But : survivre
thing-rule-time = Limite de temps
thing-rule-fuel = Limite de moteur
thing-rule-shots = Limite de tirs
thing-rule-damage = Aucun dégât
thing-rule-link = Liaison interdite
thing-trigger = Déclencheur
thing-logic = Logique
thing-timer = Minuterie
thing-counter = Compteur
thing-gravity-change = Changement de gravité
thing-light = Lumière
thing-radio = Message radio
thing-sign = Panneau
thing-region = Région
field-takes = N’accepte que
field-required = À détruire
field-exit-seconds = Fermeture, s (0 : non)
field-goal-seconds = Secondes
field-rule-seconds = Secondes
field-rule-count = Tirs max.
field-once = Reste actif
field-all = Toutes sont actives
field-any = Au moins une est active
field-none = Aucune n’est active
field-delay = Délai, s
field-start = Lancée par
field-inputs = Compte celles-ci
field-counter-count = S’active à
field-reset = Remis à zéro par
field-gravity = Gravité
field-colour = Couleur
field-speaker = Qui parle
word-white = Blanc
word-amber = Ambre
word-red = Rouge
word-green = Vert
word-blue = Bleu
word-violet = Violet
ring-order = Numéro d’ordre
logic-note = Sépare les liaisons par des virgules, ou glisse jusqu’ici avec l’outil Relier.
takes-note = Noms ou types de fret, séparés par des virgules. Laisse vide pour tout le reste.

## Problems in a level file

value-not-colour = il faut une couleur, comme "#40205C"
value-not-language = il faut un code de langue, comme `de` ou `pt-BR`
list-too-long = une liste peut avoir au plus { $limit } éléments
gold-twice = `time` est aussi le seuil de l’or ; ne garde que l’un des deux
marks-out-of-order = les seuils doivent raccourcir du bronze à l’argent, à l’or et à l’as
no-depot-takes = aucun dépôt n’accepte ce fret ; ajoute-le au `takes` d’un dépôt, ou laisse un dépôt sans cette liste
cargo-unknown = aucun fret n’a le nom ou le type `{ $word }`
place-out-of-reach = aucun vaisseau ne peut arriver ici depuis le départ
link-works-nothing = rien ne répond à la liaison `{ $link }`
counter-counts-nothing = ce compteur ne s’active jamais : il n’a aucune liaison dans `inputs`
counter-falls-short = ce compteur ne s’active jamais : chaque liaison de `inputs` ne s’active qu’une fois, et il y en a moins que `count`. Donnez à chaque objet sa propre liaison
key-of-another-kind = la clé `{ $key }` ne va pas avec le type `{ $kind }`
link-contradicts = `{ $link }` ne s’active jamais ici : il faudrait que `{ $other }` soit à la fois active et inactive
link-waits-undriven = `{ $link }` ne s’active jamais ici : elle attend `{ $other }`, que rien n’active
link-waits-loop = `{ $link }` ne s’active jamais ici : elle attend `{ $other }`, qui attend `{ $link }`
link-waits-dead = `{ $link }` ne s’active jamais ici : elle attend `{ $other }`, qui ne s’active jamais non plus
score-unreadable = ligne { $line } de la musique : { $cause }
score-fault = section { $number } de la musique, `{ $name }` : { $cause }
score-range = dans la musique, `{ $key }` doit aller de { $least } à { $most }
score-too-long = la musique est trop longue : elle peut avoir { $limit } Kio de texte, et { $count } pas ou notes
score-no-part = cette partie n’existe pas
score-bars-misfit = ses mesures ne cadrent pas avec la section
score-bar-uneven = `{ $bar }` ne divise pas { $count } pas en parts égales
score-no-chord = `{ $word }` n’est pas un accord
score-no-note = `{ $word }` n’est pas une note
