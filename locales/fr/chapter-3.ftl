### Machine-made from the names and hints of chapter 3 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-3 = Les Caveaux

level-open-sesame = Sésame, ouvre-toi
level-open-sesame-hint-1 = Cette porte s’ouvre à ton approche et attend ta charge.
level-open-sesame-hint-2 = Une porte verrouillée porte le signe de sa clé. Trouve la clé et touche-la.

level-keeping-time = En mesure
level-keeping-time-hint-1 = Ces portes s’ouvrent l’une après l’autre. Trouve leur rythme et garde-le.
level-keeping-time-hint-2 = Les pistons poussent et coincent. Suis l’ouverture vers la gauche.

level-the-long-way-home = Le Chemin des écoliers
level-the-long-way-home-hint-1 = Cette porte ne s’ouvre que dans un sens. Les flèches montrent lequel.
level-the-long-way-home-hint-2 = Impossible de remonter. Emporte la caisse et guette une clé.

level-fair-exchange = Échange de bons procédés
level-fair-exchange-hint-1 = Une dalle tient sa porte ouverte tant qu’un poids y repose. Le lest n’est pas du fret : laisse-le dessus.
level-fair-exchange-hint-2 = Le butin tient la porte ouverte. Qu’est-ce qui pourrait le remplacer ?

level-spanner-in-the-works = Des bâtons dans les roues
level-spanner-in-the-works-hint-1 = Ce piston est trop rapide. Mais s’il coince une caisse, il s’enraye et reste en retrait.
level-spanner-in-the-works-hint-2 = Encore un, et le lest est occupé. N’importe quelle caisse fera l’affaire.

level-the-geode = La Géode
level-the-geode-hint-1 = Trois caisses sont au cœur de la géode, une autre dessous. Commence par la clé rouge, tout en bas.
level-the-geode-hint-2 = Cette caisse tient la cheminée ouverte. Prends-la en dernier.
