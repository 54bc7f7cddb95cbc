### Machine-made from the texts in levels/classic. A variable is drawn as its key or button.

classic-title = Clásico
classic-ending = Las cavernas están vacías y los almacenes, llenos. Queda una caja en el cable, y esta es tuya. Arriba ya solo hay estrellas. Gracias por volar.
classic-chapter-1 = Escuela de vuelo

level-first-haul = Primera entrega
level-first-haul-hint-1 = Da toques a { $thrust } para despegar: bastan impulsos cortos. Inclínate con { $left } y { $right }.
level-first-haul-hint-2 = Aterriza en la plataforma de abajo. Baja en vertical y frena con { $thrust }.
level-first-haul-hint-3 = Pulsa { $grapple } para enganchar la caja. Pesa casi tanto como tú, así que sube primero en vertical.
level-first-haul-hint-4 = Deja la caja sobre el almacén.

level-the-well = El pozo
level-the-well-hint-1 = Mantente sobre el pozo. Cuando la caja quede marcada, pulsa { $grapple }.
level-the-well-hint-2 = Techo bajo más adelante. Mantén { $reel-in } para acortar el cable.
level-the-well-hint-3 = Mantén { $reel-out } para bajar una caja. Pulsa { $grapple } otra vez para soltarla.
level-the-well-hint-4 = El gancho apunta solo, también de lado. Saca esta caja a rastras y deja que se balancee.

level-running-on-fumes = En reserva
level-running-on-fumes-hint-1 = El tanque está casi vacío. Ve a repostar a la plataforma de la isla.
level-running-on-fumes-hint-2 = Quédate en la plataforma para repostar. Si te estrellas, sales de la última plataforma en la que aterrizaste.
level-running-on-fumes-hint-3 = Flotar con carga gasta mucho combustible. No te pares y frena con tiempo.
level-running-on-fumes-hint-4 = El taller repara tu casco. El almacén está en lo alto de la chimenea.

level-snails-pace = A paso de caracol
level-snails-pace-hint-1 = El almacén está en el centro de la concha, y el camino se estrecha cada vez más.
level-snails-pace-hint-2 = La carga se abre en las curvas. Frena antes y mantén { $reel-in } para llevar la caja cerca.
level-snails-pace-hint-3 = Los golpes dañan el casco. Quédate en un taller para repararlo.

level-as-the-crow-flies = En línea recta
level-as-the-crow-flies-hint-1 = Bastan tres cajas cualesquiera, pero no hay dónde repostar. Estudia el mapa con { $map } antes de despegar.

level-the-old-oak = El viejo roble
level-the-old-oak-hint-1 = Hay seis cajas entre las ramas y las raíces. El almacén está dentro del tronco.
level-the-old-oak-hint-2 = Aterriza en las plataformas al pasar. Llenan el tanque y te ahorran el camino si te estrellas.

classic-chapter-2 = La mina profunda

level-dead-weight = Peso muerto
level-dead-weight-hint-1 = Esta caja pesa mucho. Mantén { $thrust } para levantarla e inclínate solo un poco.
level-dead-weight-hint-2 = Baja despacio. Con esta carga, frenar lleva el doble de distancia que la caída previa.

level-eggshells = Cáscaras de huevo
level-eggshells-hint-1 = El vidrio se raja con un golpe. Levántalo limpiamente y mantén { $reel-in } para llevarlo cerca.
level-eggshells-hint-2 = Una caída lo rompería. Quédate bajo sobre el pozo, deja que se aquiete y mantén { $reel-out }.

level-under-the-door = Bajo la puerta
level-under-the-door-hint-1 = La nave nunca cabrá por la puerta de la tumba. Una caja que se desliza, sí.
level-under-the-door-hint-2 = Alarga el cable con { $reel-out }, arrastra la caja deprisa por el suelo y suéltala antes de la puerta.
level-under-the-door-hint-3 = ¿Se quedó corta? Aterriza junto a la puerta, sácala con el gancho y toma más impulso.

level-monkey-bars = Pasamanos
level-monkey-bars-hint-1 = Hay combustible para un salto. Salta, engancha el techo con { $grapple } y suéltate al subir.
level-monkey-bars-hint-2 = ¿Sin balanceo? { $roll-right } te da un empujón y no gasta combustible.
level-monkey-bars-hint-3 = Engancha el techo sobre la plataforma y mantén { $reel-out } para descolgarte.
level-monkey-bars-hint-4 = ¿Sin salida y con el tanque vacío? { $scuttle } te da una nave nueva.

level-down-the-chute = Por el tobogán
level-down-the-chute-hint-1 = El almacén queda muy abajo. Suelta la caja en la tolva y deja que el tobogán la lleve.

level-rock-bottom = Tocar fondo
level-rock-bottom-hint-1 = Cuatro cajas, cada una más honda que la anterior. Llena el tanque antes de una subida larga.

classic-chapter-3 = Las bóvedas

level-open-sesame = Ábrete, sésamo
level-open-sesame-hint-1 = Esta compuerta se abre al acercarte y espera a tu carga.
level-open-sesame-hint-2 = Una compuerta cerrada muestra el signo de su llave. Busca la llave y tócala.

level-keeping-time = Al compás
level-keeping-time-hint-1 = Estas compuertas se abren una tras otra. Encuentra su ritmo y mantenlo.
level-keeping-time-hint-2 = Los pistones empujan y aplastan. Sigue el hueco hacia la izquierda.

level-the-long-way-home = El largo regreso
level-the-long-way-home-hint-1 = Esta compuerta solo se abre en un sentido. Las flechas indican cuál.
level-the-long-way-home-hint-2 = No hay vuelta atrás. Llévate la caja y busca una llave por el camino.

level-fair-exchange = Trueque justo
level-fair-exchange-hint-1 = Un interruptor mantiene abierta su compuerta mientras tenga algo encima. El lastre no es carga: déjalo ahí.
level-fair-exchange-hint-2 = El botín mantiene abierta la compuerta. ¿Qué podría ocupar su lugar?

level-spanner-in-the-works = Palos en las ruedas
level-spanner-in-the-works-hint-1 = Este pistón es demasiado rápido. Pero si atrapa una caja, se atasca y se queda atrás.
level-spanner-in-the-works-hint-2 = Otro más, y el lastre está ocupado. Cualquier caja sirve.

level-the-geode = La geoda
level-the-geode-hint-1 = Hay tres cajas en el corazón de la geoda y una debajo. Empieza por la llave roja, al fondo.
level-the-geode-hint-2 = Esta caja mantiene abierta la chimenea. Déjala para el final.

classic-chapter-4 = El horno

level-parasols = Sombrillas
level-parasols-hint-1 = Los cañones son indestructibles, pero siguen un ritmo. Cruza tras la ráfaga.
level-parasols-hint-2 = La roca detiene las balas. Espera a su sombra a que pase cada lluvia.
level-parasols-hint-3 = Pulsa { $roll-left } o { $roll-right } para hacer un tonel. Mientras dura, las balas te atraviesan.

level-windfall = Fruta madura
level-windfall-hint-1 = Ahora tienes un arma. Apunta el morro a la roca frágil y pulsa { $fire }.
level-windfall-hint-2 = Lista para cosechar. Dispara al fondo de la vaina y apártate.

level-hornets-nest = Avispero
level-hornets-nest-hint-1 = Una patrulla no deja su ronda. Esquívala o derríbala con { $fire }.
level-hornets-nest-hint-2 = Los cazadores persiguen lo que ven. A estos los frena un disparo o el golpe de una caja.

level-heat-shield = Escudo térmico
level-heat-shield-hint-1 = Ninguna nave baja sola por este tiro. Pero las cajas paran las balas, y cuelgan debajo de ti.
level-heat-shield-hint-2 = El cristal es mal escudo. Tapa antes ese cañón.

level-short-fuse = Mecha corta
level-short-fuse-hint-1 = Las cajas están justo encima, y el depósito no da para muchos rodeos.
level-short-fuse-hint-2 = Las cajas explosivas estallan tras una caída fuerte y se llevan la roca frágil. Te sobra una.

level-stoking-the-fire = Leña al fuego
level-stoking-the-fire-hint-1 = El horno está frío, de momento. Cada llave que tomes encenderá un cañón más.

classic-chapter-5 = Viento blanco

level-thermals = Térmicas
level-thermals-hint-1 = El aire que sube eleva la nave y también su carga. Es más fuerte en el centro: baja por un lado.
level-thermals-hint-2 = El motor solo no puede con esta. Sube bien alto en cada corriente y cruza a la siguiente.

level-curling = Curling
level-curling-hint-1 = Ningún gancho alcanza la caja bajo la gran piedra. Pero en el hielo nada se detiene hasta que choca.
level-curling-hint-2 = Da impulso a una caja y suéltala con { $grapple }. Si va floja, vuelve; si va fuerte, se pasa.

level-glass-in-a-gale = Cristal en el vendaval
level-glass-in-a-gale-hint-1 = El viento llega a ráfagas y lanza el cristal más lejos que la nave. En las hondonadas hay calma.

level-lodestones = Piedras imán
level-lodestones-hint-1 = Los imanes atraen más cuanto más te acercas. Guarda las distancias.
level-lodestones-hint-2 = Este repele.
level-lodestones-hint-3 = Nada sale de este foso con el imán encendido. Engancha la caja y espera.

level-the-ice-organ = El órgano de hielo
level-the-ice-organ-hint-1 = Cada interruptor sopla en un sentido por los tubos. Pósate y mira. Algunos codos piden dos a la vez.

level-the-gyre = El remolino
level-the-gyre-hint-1 = El viento rodea el glaciar en sentido horario. Da toda la vuelta con él y frena antes de las curvas.
level-the-gyre-hint-2 = El interruptor despierta un imán bajo el hielo.

classic-chapter-6 = Cielo abierto

level-thistledown = Vilano
level-thistledown-hint-1 = Aquí todo pesa poco. Para bajar rápido, date la vuelta y acelera.
level-thistledown-hint-2 = Puedes levantar este gigante, pero pararlo cuesta lo de siempre. Frena a medio camino.

level-the-leaning-tower = La torre inclinada
level-the-leaning-tower-hint-1 = Abajo no está donde parece. Inclínate para flotar y enderézate justo al aterrizar.

level-pick-your-poison = Elige tu veneno
level-pick-your-poison-hint-1 = Las estrellas violetas solo cortan el cable. Si no llevas nada, atraviésalas.
level-pick-your-poison-hint-2 = Las sanguijuelas verdes beben combustible, pero respetan el cable. Una caja en su camino las detiene.
level-pick-your-poison-hint-3 = Estos cañones no paran, pero cambian de color. Solo el rojo daña: espera uno que te puedas permitir.

level-loose-cannon = Cañón prestado
level-loose-cannon-hint-1 = No tienes arma, pero esta isla sí. Su gatillo es el interruptor rojo sobre la boca del cañón.
level-loose-cannon-hint-2 = Una compuerta cerrada también para los cañonazos. Dos interruptores, una nave: ¿qué hay dentro del cañón?

level-small-worlds = Pequeños mundos
level-small-worlds-hint-1 = Aquí fuera, abajo es hacia el mundo más cercano. Entre uno y otro, apaga el motor y déjate llevar.

level-to-the-stars = A las estrellas
level-to-the-stars-hint-1 = El último viaje. Vacía el pozo, el patio y la mina, donde está la llave de la ciudadela.
level-to-the-stars-hint-2 = Entra con el lastre. Hay un interruptor al pie de esta torre.
level-to-the-stars-hint-3 = Ningún motor levanta este gigante sin viento. La llave que lo despierta está en lo alto de la torre de hielo.
level-to-the-stars-hint-4 = Esta llave apaga el fuego y despierta el viento. Llena el depósito y sube el gigante a las estrellas.

classic-chapter-7 = Dos pilotos

level-heave-ho = Todos a una
level-heave-ho-hint-1 = Esta caja necesita dos naves. Que cada una la enganche por un lado, y arriba a la de tres.
level-heave-ho-hint-2 = Hay que ir a la misma altura. La nave que sube antes carga con todo el peso.

level-after-you = Tú primero
level-after-you-hint-1 = Una nave también puede pisar un interruptor. Una se queda; la otra pasa y le devuelve el favor.
level-after-you-hint-2 = Este interruptor acalla los cañones. ¡No despegues hasta que la otra nave esté a salvo!
level-after-you-hint-3 = Una nave entra a por el botín. La otra abre las dos compuertas, y necesitará un favor por el camino.

level-pass-the-parcel = De mano en mano
level-pass-the-parcel-hint-1 = Solo entra una nave. La otra hace falta aquí fuera.
level-pass-the-parcel-hint-2 = Por estos agujeros no cabe una nave, pero sí una caja, y también un gancho.
level-pass-the-parcel-hint-3 = Baja una caja por el agujero con { $reel-out }. Si se atasca, súbela y prueba otra vez.
level-pass-the-parcel-hint-4 = El cristal no aguanta una caída. Déjalo donde la otra nave pueda pescarlo.

level-moving-day = Día de mudanza
level-moving-day-hint-1 = Una caja y una larga subida. Hay que ponerse de acuerdo antes de pasar bajo cada pistón.
level-moving-day-hint-2 = La caja va sobre el interruptor. Se abren dos compuertas, y tras cada una hay una llave.
level-moving-day-hint-3 = La llave está tras un vendaval. Una nave puede calmarlo desde el hueco al otro lado de la chimenea.
level-moving-day-hint-4 = Hacen falta las dos naves para cargar. ¿Quién mantiene abierta la trampilla? Mira en el sótano.
