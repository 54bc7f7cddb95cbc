### Machine-made from en/liquids.ftl, which has the notes for translators.

## In flight

ship-hot = O casco está superaquecendo. Afaste-se da lava!
hurt-heat = Queimado pela lava
depot-water = ÁGUA { $number }%

## The designer

tab-liquids = Líquidos
tool-pour = Despejar
action-settle = Assentar
advice-pour = Arraste para despejar · O botão direito seca
advice-settling = Assentando · Aperte Assentar de novo para parar
setting-capacity = Capacidade, blocos
thing-liquid-water = Água
thing-liquid-lava = Lava
thing-spring-water = Fonte de água
thing-spring-lava = Fonte de lava
thing-drain = Ralo
thing-pump = Bomba-d’água
thing-sluice = Comporta
thing-float-switch = Boia de nível
thing-contraption-bucket = Balde
thing-contraption-water-wheel = Roda-d’água
field-rate = Blocos/s
field-water = Pede água
field-watertight = Retém líquido
word-large-pool = Lago grande

## Problems in a level file

too-much-liquid = a fase tem { $amount } blocos de líquido e comporta { $limit }
pool-large = um lago de { $amount } blocos pode deixar o jogo lento enquanto se move; até { $limit }, o jogo roda em velocidade total
too-little-water = este depósito pede mais água que os { $amount } blocos da fase, e não há fonte
