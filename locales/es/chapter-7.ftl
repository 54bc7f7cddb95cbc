### Machine-made from the names and hints in levels/7-*.toml. A variable is drawn as its key or button.

chapter-7 = Dos pilotos

level-heave-ho = Todos a una
level-heave-ho-hint-1 = Esta caja necesita dos naves. Que cada una la enganche por un lado, y arriba a la de tres.
level-heave-ho-hint-2 = Hay que ir a la misma altura. La nave que sube antes carga con todo el peso.
