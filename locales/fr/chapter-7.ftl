### Machine-made from the names and hints of chapter 7 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-7 = Deux pilotes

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
