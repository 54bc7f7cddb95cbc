### Machine-made from the names and hints of chapter 6 in levels/campaign.

campaign-chapter-6 = Cielo abierto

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
