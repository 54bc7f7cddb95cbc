### Machine-made from the names and hints of chapter 5 in levels/campaign.

campaign-chapter-5 = Viento blanco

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
