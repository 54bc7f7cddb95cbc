### Machine-made from the names and hints in levels/examples. A variable is drawn as its key or button.

examples-title = Exemples

level-long-line = Donner du mou
level-long-line-hint-1 = Ta flamme repousse la charge et brûle le verre. Allonge le câble avec { $reel-out } pour éviter les deux.

level-thaw = Dégel
level-thaw-hint-1 = La caisse est sous la glace. Reste juste au-dessus et perce un trou avec ta flamme.

level-blowtorch = Chalumeau
level-blowtorch-hint-1 = Allume la mèche avec ta flamme, et éloigne-toi avant que le mur ne saute.

level-eye-of-the-needle = Le chas de l’aiguille
level-eye-of-the-needle-hint-1 = La poutrelle est plus large que le puits. Vise un bout avec { $reel-out }, et elle pendra à la verticale.

level-hush = Chut !
level-hush-hint-1 = Une secousse fait sonner la cloche, et la cloche réveille les gardes. Tends le câble lentement.

level-this-way-up = Haut et bas
level-this-way-up-hint-1 = La statue doit tenir debout sur son socle. Laisse-la s’immobiliser avant de la déposer.

level-rolling-stone = Pierre qui roule
level-rolling-stone-hint-1 = Le rocher est trop lourd à soulever. Tire-le par-dessus la colline, ou pousse-le avec ta flamme.

level-knock-knock = Toc, toc
level-knock-knock-hint-1 = Balance le boulet contre le mur fissuré. C’est avec un long câble qu’il frappe le plus fort.

level-up-and-away = En ballon
level-up-and-away-hint-1 = Le ballon tire vers le haut. Accroche-le, ramène-le avec { $reel-in }, et pose-toi au dépôt pour le retenir.

level-crack-the-whip = Coup de fouet
level-crack-the-whip-hint-1 = Un train de caisses pend loin sous toi, et fouette l’air. Il doit reposer tout entier sur le dépôt.

level-hot-potato = Patate chaude
level-hot-potato-hint-1 = Le compte à rebours démarre quand tu soulèves le cœur. Repère d’abord le chemin du retour.

level-shift-change = La relève
level-shift-change-hint-1 = Pose-toi près du mineur, et il montera à bord. Puis pose-toi au dépôt. Il n’aime pas être secoué.

level-weakest-link = Le maillon faible
level-weakest-link-hint-1 = Le fret pend à une chaîne rouillée. Accroche-le et tire jusqu’à ce que la chaîne cède.

level-high-wire = Le funambule
level-high-wire-hint-1 = Aucun vaisseau ne passe dans ce tunnel. Pose-toi de ce côté, et le mineur traversera le pont de corde.

level-tipping-point = Point de bascule
level-tipping-point-hint-1 = La bascule couvre la caisse. Accroche le bout le plus proche, soulève-le, puis lâche avec { $grapple }.

level-special-delivery = Livraison spéciale
level-special-delivery-hint-1 = Le dépôt est sous la trappe. Lâche la caisse dessus, et son poids fera le reste.

level-pull-to-open = Tire pour ouvrir
level-pull-to-open-hint-1 = Accroche le levier et fais-le basculer. Il ouvre la porte marquée de son signe.

level-lower-the-bridge = Baisse le pont !
level-lower-the-bridge-hint-1 = Abaisse le pont-levis avec ton câble. Puis pose-toi, et le mineur traversera.

level-going-down = On descend
level-going-down-hint-1 = Pose-toi sur l’ascenseur, et ton poids le fera descendre jusqu’au mineur.

level-end-of-the-line = Terminus
level-end-of-the-line-hint-1 = Le minerai est dans le wagonnet, au fond du tunnel. Tire le wagonnet dehors, puis soulève le minerai.

level-moving-target = Cible mouvante
level-moving-target-hint-1 = Le fret voyage sur un plateau mobile. Accroche-le au passage, ou pose-toi à côté et laisse-toi porter.

level-tick-tock = Tic-tac
level-tick-tock-hint-1 = Observe les pendules, et passe au bon moment. Ils frappent la charge aussi fort que le vaisseau.

level-in-the-works = Dans l’engrenage
level-in-the-works-hint-1 = Un engrenage a un moteur, et entraîne l’autre. Garde ta charge loin de leurs dents.

level-whirligig = Tourniquet
level-whirligig-hint-1 = Souffle sur un côté du moulinet avec ta flamme. La porte reste ouverte tant qu’il tourne.

level-pull-the-plug = Débranche tout
level-pull-the-plug-hint-1 = Accroche la fiche et tire fort, droit vers le haut. Cela coupe le courant du ventilateur.

level-timber = Gare dessous !
level-timber-hint-1 = Accroche l’étai et tire de côté jusqu’à ce qu’il casse. Le bloc tombera sur la dalle.

level-house-of-cards = Château de cartes
level-house-of-cards-hint-1 = Les pierres barrent la route. Accroches-en une et fais tomber la pile.

level-workshop = L’atelier
level-workshop-hint-1 = Ici, tout est fait de simples corps et articulations. Ouvre ce niveau dans l’éditeur pour voir comment.

level-three-ships = Trois vaisseaux
level-three-ships-hint-1 = Le porteur sent à peine cette charge. Mets en pause et change de vaisseau : essaie le remorqueur et le bolide.

level-sunken-treasure = Trésor englouti
level-sunken-treasure-hint-1 = La caisse est tout au fond. Le vaisseau flotte : pointe le nez vers le bas et mets la poussée pour plonger.

level-wishing-well = Puits aux souhaits
level-wishing-well-hint-1 = Le dépôt demande de l’eau. Plonge le seau dans le bassin, laisse-le se remplir et pose-le sur le dépôt.

level-high-water = La crue
level-high-water-hint-1 = Le baril est dans un puits trop étroit pour le vaisseau. Prends la clé pour ouvrir la vanne : il remontera.

level-mill-race = De l’eau au moulin
level-mill-race-hint-1 = La roue actionne la porte. Prends la clé pour faire jaillir la source, et gare à l’eau qui tombe.

level-bilge-pump = Pompe de cale
level-bilge-pump-hint-1 = La porte s’ouvre quand le flotteur monte. Pose le lest sur la dalle pour faire tourner la pompe.

level-quench = Douche froide
level-quench-hint-1 = Le tunnel au-dessus de la lave est trop chaud pour y voler. Prends la clé, et l’eau figera la lave.

level-rising-heat = Coup de chaud
level-rising-heat-hint-1 = Soulever le cœur réveille la lave. Monte, et ne regarde pas en bas.

level-ring-road = Périphérique
level-ring-road-hint-1 = Traverse les anneaux dans l’ordre. Celui qui brille est le suivant.

level-roll-call = L’appel
level-roll-call-hint-1 = Pose-toi près de chaque mineur, puis emmène-les au dépôt.

level-three-locks = Trois verrous
level-three-locks-hint-1 = La porte exige les trois : prends la clé, tire sur la cible et passe sous la lampe.

level-out-of-time = Plus le temps
level-out-of-time-hint-1 = Prends la clé tout en bas. Puis sors, avant que la sortie ne ferme.
