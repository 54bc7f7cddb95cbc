### Machine-made from the texts in levels/classic. A variable is drawn as its key or button.

classic-title = Classique
classic-ending = Les cavernes sont vides et les dépôts sont pleins. Il reste une caisse au bout du câble, et celle-là est à toi. Au-dessus, plus rien que les étoiles. Merci d’avoir volé.
classic-chapter-1 = École de pilotage

level-first-haul = Première livraison
level-first-haul-hint-1 = Tapote { $thrust } pour décoller : de petites poussées suffisent. Incline-toi avec { $left } et { $right }.
level-first-haul-hint-2 = Pose-toi sur la plateforme en bas. Descends bien droit, et freine avec { $thrust }.
level-first-haul-hint-3 = Appuie sur { $grapple } pour accrocher la caisse. Elle pèse presque autant que toi : monte d’abord tout droit.
level-first-haul-hint-4 = Pose la caisse sur le dépôt.

level-the-well = Le puits
level-the-well-hint-1 = Reste au-dessus du puits. Quand la caisse est ciblée, appuie sur { $grapple }.
level-the-well-hint-2 = Plafond bas en vue. Maintiens { $reel-in } pour raccourcir le câble.
level-the-well-hint-3 = Maintiens { $reel-out } pour descendre une caisse. Appuie de nouveau sur { $grapple } pour la lâcher.
level-the-well-hint-4 = Le grappin vise tout seul, même de côté. Tire cette caisse de là, et laisse-la se balancer.

level-running-on-fumes = Sur la réserve
level-running-on-fumes-hint-1 = Le réservoir est presque à sec. File vers la plateforme de carburant, sur l’île.
level-running-on-fumes-hint-2 = Reste sur la plateforme pour faire le plein. Après un crash, tu repars de la dernière plateforme où tu as atterri.
level-running-on-fumes-hint-3 = Le surplace avec une charge coûte cher en carburant. Ne traîne pas, et freine tôt.
level-running-on-fumes-hint-4 = L’atelier répare ta coque. Le dépôt est en haut de la cheminée.

level-snails-pace = Pas d’escargot
level-snails-pace-hint-1 = Le dépôt est au cœur de la coquille, et le chemin se resserre sans cesse.
level-snails-pace-hint-2 = La charge se déporte dans les virages. Ralentis avant, et maintiens { $reel-in } pour la garder près de toi.
level-snails-pace-hint-3 = Les chocs abîment ta coque. Reste posé sur un atelier pour la réparer.

level-as-the-crow-flies = À vol d’oiseau
level-as-the-crow-flies-hint-1 = Trois caisses au choix suffisent, mais rien pour faire le plein. Étudie la carte avec { $map } avant de décoller.

level-the-old-oak = Le vieux chêne
level-the-old-oak-hint-1 = Six caisses attendent dans les branches et les racines. Le dépôt est dans le tronc.
level-the-old-oak-hint-2 = Pose-toi sur les plateformes en passant. Elles font le plein, et t’épargnent le trajet après un crash.

classic-chapter-2 = La mine profonde

level-dead-weight = Poids mort
level-dead-weight-hint-1 = Cette caisse est lourde. Maintiens { $thrust } pour la soulever, et incline-toi à peine.
level-dead-weight-hint-2 = Descends lentement. Avec cette charge, il faut deux fois la hauteur de la chute pour s’arrêter.

level-eggshells = Sur des œufs
level-eggshells-hint-1 = Le verre se fêle au moindre choc. Soulève-le bien droit, et maintiens { $reel-in } pour le garder près de toi.
level-eggshells-hint-2 = Une chute le briserait. Reste juste au-dessus du puits, laisse-le s’immobiliser et maintiens { $reel-out }.

level-under-the-door = Sous la porte
level-under-the-door-hint-1 = Le vaisseau ne passera jamais la porte du tombeau. Une caisse qui glisse, si.
level-under-the-door-hint-2 = Allonge le câble avec { $reel-out }, traîne vite la caisse sur le sol, et lâche-la avant la porte.
level-under-the-door-hint-3 = Trop court ? Pose-toi près de la porte, sors la caisse au grappin et prends plus d’élan.

level-monkey-bars = Pont de singe
level-monkey-bars-hint-1 = Du carburant pour un seul bond. Saute, accroche le plafond avec { $grapple }, et lâche en remontant.
level-monkey-bars-hint-2 = Plus d’élan ? { $roll-right } te donne une impulsion, sans brûler de carburant.
level-monkey-bars-hint-3 = Accroche le plafond au-dessus de la plateforme, et maintiens { $reel-out } pour descendre.
level-monkey-bars-hint-4 = En panne sèche ? { $scuttle } te donne un nouveau vaisseau.

level-down-the-chute = Le toboggan
level-down-the-chute-hint-1 = Le dépôt est loin, tout en bas. Lâche la caisse dans la trémie, et laisse faire le toboggan.

level-rock-bottom = Au fond du trou
level-rock-bottom-hint-1 = Quatre caisses, toujours plus bas. Fais le plein avant une longue montée.

classic-chapter-3 = Les Caveaux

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

classic-chapter-4 = La Fournaise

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

classic-chapter-5 = Vent blanc

level-thermals = Ascendances
level-thermals-hint-1 = L’air qui monte soulève le vaisseau et sa charge. Il est plus fort au milieu : descends par le côté.
level-thermals-hint-2 = Le moteur seul ne soulève pas celle-ci. Monte haut dans chaque courant, puis passe au suivant.

level-curling = Curling
level-curling-hint-1 = Aucun grappin n’atteint la caisse sous la grande pierre. Mais sur la glace, tout glisse jusqu’au choc.
level-curling-hint-2 = Lance une caisse et lâche-la avec { $grapple }. Trop doux, elle revient ; trop fort, elle traverse.

level-glass-in-a-gale = Du verre dans la tempête
level-glass-in-a-gale-hint-1 = Le vent souffle en rafales et emporte le verre plus loin que le vaisseau. Les creux sont calmes.

level-lodestones = Pierres d’aimant
level-lodestones-hint-1 = Plus tu approches, plus les aimants attirent. Garde tes distances.
level-lodestones-hint-2 = Celui-ci repousse.
level-lodestones-hint-3 = Rien ne quitte cette fosse tant que l’aimant est actif. Accroche la caisse et attends.

level-the-ice-organ = L’orgue de glace
level-the-ice-organ-hint-1 = Chaque dalle souffle dans un sens. Pose-toi et observe les tuyaux. Certains coudes en veulent deux.

level-the-gyre = Le tourbillon
level-the-gyre-hint-1 = Le vent tourne autour du glacier dans le sens horaire. Fais le tour avec lui et freine avant les virages.
level-the-gyre-hint-2 = La dalle réveille un aimant sous la glace.

classic-chapter-6 = À ciel ouvert

level-thistledown = Duvet de chardon
level-thistledown-hint-1 = Ici, tout pèse peu. Pour descendre vite, retourne-toi et pousse.
level-thistledown-hint-2 = Tu peux lever ce géant, mais il reste aussi dur à arrêter. Freine à mi-chemin.

level-the-leaning-tower = La tour penchée
level-the-leaning-tower-hint-1 = Le bas n’est pas où tu crois. Penche-toi pour tenir en l’air, et redresse-toi juste avant de te poser.

level-pick-your-poison = Le moindre mal
level-pick-your-poison-hint-1 = Les étoiles violettes ne coupent que ton câble. À vide, passe tout droit.
level-pick-your-poison-hint-2 = Les sangsues vertes boivent du carburant, mais épargnent le câble. Une caisse sur leur route les arrête.
level-pick-your-poison-hint-3 = Ces canons tirent sans fin, mais changent de couleur. Seul le rouge blesse : attends celle qui t’arrange.

level-loose-cannon = Canon d’emprunt
level-loose-cannon-hint-1 = Tu n’as pas d’arme, mais cette île en a une. Sa détente est la dalle rouge, au bout du canon.
level-loose-cannon-hint-2 = Une porte fermée arrête aussi les boulets. Deux dalles, un vaisseau : qu’y a-t-il au fond du canon ?

level-small-worlds = Petits mondes
level-small-worlds-hint-1 = Ici, le bas est vers le monde le plus proche. Entre deux, coupe le moteur et laisse-toi dériver.

level-to-the-stars = Vers les étoiles
level-to-the-stars-hint-1 = Dernier voyage. Vide le puits, la cour et la mine, où se trouve la clé de la citadelle.
level-to-the-stars-hint-2 = Emporte le lest avec toi. Il y a une dalle au pied de cette tour.
level-to-the-stars-hint-3 = Aucun moteur ne lève ce géant sans vent. La clé qui le fait souffler est en haut de la tour de glace.
level-to-the-stars-hint-4 = Cette clé éteint le feu et réveille le vent. Fais le plein, et monte le géant jusqu’aux étoiles.

classic-chapter-7 = Deux pilotes

level-heave-ho = Oh hisse
level-heave-ho-hint-1 = Il faut deux vaisseaux pour cette caisse. Accrochez-la chacun d’un côté, et soulevez à trois.
level-heave-ho-hint-2 = Restez à la même hauteur. Le vaisseau qui monte en premier porte tout le poids.

level-after-you = Après toi
level-after-you-hint-1 = Un vaisseau aussi peut tenir une dalle. L’un s’y pose, l’autre passe et lui rend la pareille.
level-after-you-hint-2 = Cette dalle fait taire les canons. Ne décolle pas avant que l’autre soit à l’abri !
level-after-you-hint-3 = L’un va chercher le butin. L’autre ouvre les deux portes, et aura besoin d’un coup de main en route.

level-pass-the-parcel = De main en main
level-pass-the-parcel-hint-1 = Un seul de vous entre. On a besoin de l’autre ici, dehors.
level-pass-the-parcel-hint-2 = Aucun vaisseau ne passe par ces trous, mais une caisse, si, et un grappin aussi.
level-pass-the-parcel-hint-3 = Fais descendre une caisse avec { $reel-out }. Si elle se coince, remonte-la et réessaie.
level-pass-the-parcel-hint-4 = Le verre ne survivrait pas à une chute. Pose-le là où l’autre pourra le repêcher.

level-moving-day = Déménagement
level-moving-day-hint-1 = Une caisse, et une longue montée. Donnez-vous le signal avant de passer sous chaque piston.
level-moving-day-hint-2 = Posez la caisse sur la dalle. Deux portes s’ouvrent, avec une clé derrière chacune.
level-moving-day-hint-3 = La clé est derrière une tempête. L’un de vous peut la calmer, depuis la niche au-delà de la cheminée.
level-moving-day-hint-4 = Il faut être deux pour soulever, alors qui tiendra la trappe ? Cherchez à la cave.
