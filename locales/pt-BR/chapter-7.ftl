### Machine-made from the names and hints in levels/7-*.toml. A variable is drawn as its key or button.

chapter-7 = Dois pilotos

level-heave-ho = Um, dois, três e já
level-heave-ho-hint-1 = Esta caixa exige duas naves. Enganchem um de cada lado e ergam no três.
level-heave-ho-hint-2 = Fiquem na mesma altura. A nave que sobe na frente leva todo o peso.
