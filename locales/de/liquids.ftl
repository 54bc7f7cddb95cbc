### Machine-made from en/liquids.ftl, which has the notes for translators.

## In flight

ship-hot = Der Rumpf überhitzt. Weg von der Lava!
hurt-heat = Von Lava verbrannt
depot-water = WASSER { $number } %

## The designer

tab-liquids = Flüssiges
tool-pour = Gießen
action-settle = Beruhigen
advice-pour = Ziehen gießt · Rechts ziehen trocknet
advice-settling = Beruhigt sich · Nochmal „Beruhigen“ stoppt hier
setting-capacity = Max. Flüssigkeit, Kacheln
thing-liquid-water = Wasser
thing-liquid-lava = Lava
thing-spring-water = Wasserquelle
thing-spring-lava = Lavaquelle
thing-drain = Abfluss
thing-pump = Pumpe
thing-sluice = Schleuse
thing-float-switch = Schwimmer
thing-contraption-bucket = Eimer
thing-contraption-water-wheel = Wasserrad
field-rate = Kacheln/s
field-water = Wasserbedarf
field-watertight = Wasserdicht
word-large-pool = Großes Becken

## Problems in a level file

too-much-liquid = das Level hat { $amount } Kacheln Flüssigkeit, erlaubt sind { $limit }
pool-large = ein Becken von { $amount } Kacheln kann das Spiel bremsen, solange es in Bewegung ist; bis zu { $limit } laufen mit vollem Tempo
too-little-water = dieses Depot verlangt mehr Wasser als die { $amount } Kacheln des Levels, und es gibt keine Quelle
