### Machine-made from the names and hints of chapter 4 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-4 = La Fournaise

level-parasols = Parasols
level-parasols-hint-1 = Les canons sont indestructibles, mais ils suivent un rythme. Passe après la rafale.
level-parasols-hint-2 = La roche arrête les balles. Laisse passer chaque averse à son ombre.
level-parasols-hint-3 = Appuie sur { $roll-left } ou { $roll-right } pour faire un tonneau. Les balles te traversent alors.

level-windfall = Fruits mûrs
level-windfall-hint-1 = Te voilà armé. Pointe le nez vers la roche friable et appuie sur { $fire }.
level-windfall-hint-2 = C’est mûr. Tire sur le fond de la cosse et écarte-toi.

level-hornets-nest = Le Guêpier
level-hornets-nest-hint-1 = Une patrouille s’en tient à sa ronde. Faufile-toi, ou abats-la avec { $fire }.
level-hornets-nest-hint-2 = Les chasseurs poursuivent ce qu’ils voient. Ceux-ci tombent d’un tir ou d’un coup de caisse.

level-heat-shield = Bouclier thermique
level-heat-shield-hint-1 = Aucun vaisseau ne descend seul ce conduit. Mais une caisse arrête les balles, et elle pend sous toi.
level-heat-shield-hint-2 = Le verre fait un piètre bouclier. Mets d’abord un couvercle sur ce canon.

level-short-fuse = Mèche courte
level-short-fuse-hint-1 = Les caisses sont juste au-dessus, et le réservoir ne permet pas beaucoup de détours.
level-short-fuse-hint-2 = Une caisse explosive saute après une forte chute et emporte la roche friable. Tu en as une de trop.

level-stoking-the-fire = De l’huile sur le feu
level-stoking-the-fire-hint-1 = La fournaise est froide, pour l’instant. Chaque clé que tu prends allume un canon de plus.
