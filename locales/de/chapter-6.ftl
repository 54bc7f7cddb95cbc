### Machine-made from the names and hints in levels/6-*.toml.

chapter-6 = Offener Himmel

level-thistledown = Federleicht
level-thistledown-hint-1 = Hier wiegt alles wenig. Um schnell zu sinken, dreh dich um und gib Schub.
level-thistledown-hint-2 = Diesen Riesen kannst du heben, doch er bremst so schwer wie immer. Brems auf halbem Weg.

level-the-leaning-tower = Der schiefe Turm
level-the-leaning-tower-hint-1 = Unten ist nicht, wo es scheint. Neige dich zum Schweben und richte dich erst zur Landung auf.
