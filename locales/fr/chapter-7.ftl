### Machine-made from the names and hints in levels/7-*.toml. A variable is drawn as its key or button.

chapter-7 = Deux pilotes

level-heave-ho = Oh hisse
level-heave-ho-hint-1 = Il faut deux vaisseaux pour cette caisse. Accrochez-la chacun d’un côté, et soulevez à trois.
level-heave-ho-hint-2 = Restez à la même hauteur. Le vaisseau qui monte en premier porte tout le poids.
