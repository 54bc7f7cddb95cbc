### Machine-made from the names and hints of chapter 2 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-2 = La mina profunda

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
