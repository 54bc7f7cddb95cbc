### Machine-made from the names and hints of chapter 4 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-4 = El horno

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
