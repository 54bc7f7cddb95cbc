### Machine-made from the names and hints of chapter 1 in levels/campaign. A variable is drawn as its key or button.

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
