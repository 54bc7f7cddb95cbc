### Machine-made from the names and hints in levels/6-*.toml.

chapter-6 = À ciel ouvert

level-thistledown = Duvet de chardon
level-thistledown-hint-1 = Ici, tout pèse peu. Pour descendre vite, retourne-toi et pousse.
level-thistledown-hint-2 = Tu peux lever ce géant, mais il reste aussi dur à arrêter. Freine à mi-chemin.

level-the-leaning-tower = La tour penchée
level-the-leaning-tower-hint-1 = Le bas n’est pas où tu crois. Penche-toi pour tenir en l’air, et redresse-toi juste avant de te poser.
