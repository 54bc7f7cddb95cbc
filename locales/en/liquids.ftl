## In flight

ship-hot = The hull is overheating. Get away from the lava!
hurt-heat = Burnt by lava
depot-water = WATER { $number }%

## The designer

tab-liquids = Liquids
tool-pour = Pour
action-settle = Settle
advice-pour = Drag to pour · Right drag dries
advice-settling = Settling · Press Settle again to stop here
setting-capacity = Most liquid, tiles
thing-liquid-water = Water
thing-liquid-lava = Lava
thing-spring-water = Water spring
thing-spring-lava = Lava spring
thing-drain = Drain
thing-pump = Pump
thing-sluice = Sluice
thing-float-switch = Float switch
thing-contraption-bucket = Bucket
thing-contraption-water-wheel = Water wheel
field-rate = Tiles a second
field-water = Asks for water
field-watertight = Holds liquid back
word-large-pool = Large pool

## Problems in a level file

too-much-liquid = the level has { $amount } square tiles of liquid, and may hold { $limit }
pool-large = a pool of { $amount } square tiles may slow the game while it moves; up to { $limit } run at full speed
too-little-water = this depot asks for more water than the level’s { $amount } square tiles, and there is no spring
