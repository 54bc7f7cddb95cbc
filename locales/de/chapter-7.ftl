### Machine-made from the names and hints in levels/7-*.toml. A variable is drawn as its key or button.

chapter-7 = Zwei Piloten

level-heave-ho = Hau ruck
level-heave-ho-hint-1 = Diese Kiste braucht zwei Schiffe. Hakt sie von beiden Seiten an und hebt auf drei.
level-heave-ho-hint-2 = Bleibt auf gleicher Höhe. Wer vorauseilt, trägt das ganze Gewicht.
