### Machine-made from en/liquids.ftl, which has the notes for translators.

## In flight

ship-hot = La coque surchauffe. Éloigne-toi de la lave !
hurt-heat = Brûlé par la lave
depot-water = EAU { $number } %

## The designer

tab-liquids = Liquides
tool-pour = Verser
action-settle = Niveler
advice-pour = Glisse pour verser · Le bouton droit assèche
advice-settling = Nivellement · Rappuie sur Niveler pour arrêter ici
setting-capacity = Capacité, cases
thing-liquid-water = Eau
thing-liquid-lava = Lave
thing-spring-water = Source d’eau
thing-spring-lava = Source de lave
thing-drain = Bonde
thing-pump = Pompe
thing-sluice = Vanne
thing-float-switch = Flotteur
thing-contraption-bucket = Seau
thing-contraption-water-wheel = Roue à aubes
field-rate = Cases/s
field-water = Eau demandée
field-watertight = Étanche
word-large-pool = Grand bassin

## Problems in a level file

too-much-liquid = le niveau a { $amount } cases de liquide, et peut en contenir { $limit }
pool-large = un bassin de { $amount } cases peut ralentir le jeu tant qu’il est en mouvement ; jusqu’à { $limit }, le jeu tourne à pleine vitesse
too-little-water = ce dépôt demande plus d’eau que les { $amount } cases du niveau, et il n’y a pas de source
