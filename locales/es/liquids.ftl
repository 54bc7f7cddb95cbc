### Machine-made from en/liquids.ftl, which has the notes for translators.

## In flight

ship-hot = El casco se recalienta. ¡Aléjate de la lava!
hurt-heat = Quemado por la lava
depot-water = AGUA { $number } %

## The designer

tab-liquids = Líquidos
tool-pour = Verter
action-settle = Asentar
advice-pour = Arrastra para verter · El botón derecho seca
advice-settling = Asentando · Pulsa Asentar otra vez para parar aquí
setting-capacity = Líquido máx., casillas
thing-liquid-water = Agua
thing-liquid-lava = Lava
thing-spring-water = Fuente de agua
thing-spring-lava = Fuente de lava
thing-drain = Desagüe
thing-pump = Bomba de agua
thing-sluice = Esclusa
thing-float-switch = Flotador
thing-contraption-bucket = Cubo
thing-contraption-water-wheel = Rueda de agua
field-rate = Casillas/s
field-water = Pide agua
field-watertight = Impermeable
word-large-pool = Estanque grande

## Problems in a level file

too-much-liquid = el nivel tiene { $amount } casillas de líquido y admite { $limit }
pool-large = un estanque de { $amount } casillas puede ralentizar el juego mientras se mueve; hasta { $limit } van a plena velocidad
too-little-water = este almacén pide más agua que las { $amount } casillas del nivel, y no hay fuente
