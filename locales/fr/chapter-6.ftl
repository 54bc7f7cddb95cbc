### Machine-made from the names and hints of chapter 6 in levels/campaign.

campaign-chapter-6 = À ciel ouvert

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
