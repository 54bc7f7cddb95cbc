### Machine-made from levels/campaign and en/story.ftl. A variable is drawn as its key or button.

campaign-title = Campagne
campaign-ending = Une étoile, livrée. Hob l’a tenue au chaud plus longtemps qu’on n’a su compter, et tu as fait le dernier kilomètre. Le Gardien se repose enfin. Wren n’a plus de papier. Bram a encadré le reçu. Merci d’avoir volé.
voice-wren = Wren
voice-keeper = Gardien

## Flight School

campaign-chapter-1 = École de pilotage

level-first-day = Premier jour
level-first-day-cargo = Théière de l’école
level-first-day-relic = Les bons biscuits
level-first-day-log = Livrée encore chaude. Plus qu’une lune à vider.
level-first-day-radio-1 = Bienvenue sur Hob, pilote. On vide toute la lune. Commence par la théière.
level-first-day-radio-2 = Pose-la sur la plateforme verte. Les tasses cassées seront retenues sur ta paie.
level-first-day-radio-3 = Ici Wren, géomètre. Joli trou, non ? Il n’était pas là mardi.
level-first-day-hint-1 = Tapote { $thrust } pour décoller. De petits coups suffisent. Penche-toi avec { $left } et { $right }.
level-first-day-hint-2 = Appuie sur { $grapple } pour accrocher la théière, puis descends-la dans le trou.
level-first-day-sign-1 = École de pilotage
level-first-day-sign-2 = Salle des profs

level-schools-out = L’école est finie
level-schools-out-cargo = Globe en fer
level-schools-out-relic = Lance-pierre confisqué
level-schools-out-log = Le rêve de tout écolier, avec un bon de travail.
level-schools-out-radio-1 = Le globe va au dépôt. L’école est sur le chemin, et bonne à démolir.
level-schools-out-radio-2 = Elle tient par un boulon. Donne un cours de géo au rez-de-chaussée.
level-schools-out-radio-3 = Superbe ! Ce sont les secousses qui l’ont fissurée. Une par heure, à l’heure pile.
level-schools-out-hint-1 = Fonce vers le mur fissuré, puis freine : le globe continue. { $reel-out } donne du câble.
level-schools-out-sign-1 = Jeux de ballon interdits
level-schools-out-goal-1 = Démolis l’école

level-piano-lesson = Leçon de piano
level-piano-lesson-cargo = Piano à queue
level-piano-lesson-relic = Métronome
level-piano-lesson-log = Le piano a baissé d’un demi-ton. Le pont, bien davantage.
level-piano-lesson-radio-1 = L’autre équipe a laissé le piano sur le pont de corde pour aller déjeuner. Va le chercher.
level-piano-lesson-radio-2 = Secousse dans trois, deux... Oh, ne reste pas sous les crocs fissurés !
level-piano-lesson-radio-3 = Cinq secondes d’écart, pile. Un séisme ne bat pas la mesure. Passionnant !
level-piano-lesson-radio-4 = Un pont, passé en pertes. Le piano est encore accordé ?
level-piano-lesson-sign-1 = Kiosque
level-piano-lesson-sign-2 = Charge max. : un piano
level-piano-lesson-sign-3 = Tondeuse méchante

level-low-tide = Marée basse
level-low-tide-cargo = Statue du fondateur
level-low-tide-relic = Pièce porte-bonheur
level-low-tide-log = Encore dix ans et c’était une perle.
level-low-tide-radio-1 = La palourde de la mare a gobé la statue du fondateur. Elle ne s’ouvre qu’à marée basse.
level-low-tide-radio-2 = Écoute-la filer ! Elle n’atterrit jamais. Cette lune est plus creuse que sur mes cartes.
level-low-tide-radio-3 = Sur son socle, s’il te plaît. Il n’a jamais su tenir debout tout seul.
level-low-tide-hint-1 = Accroche le canard et tire vers le haut. Rappuie sur { $grapple } pour lâcher.
level-low-tide-hint-2 = Il doit tenir debout. Laisse le balancement s’éteindre, puis pose-le.
level-low-tide-sign-1 = Ne pas nourrir la palourde
level-low-tide-sign-2 = Notre fondateur

level-root-cause = La racine du mal
level-root-cause-cargo = La grande souche
level-root-cause-relic = Clés du concierge
level-root-cause-log = Toute la classe a chuté. En bas, quelque chose a frappé trois coups.
level-root-cause-radio-1 = Dernier boulot ici : arrache la vieille souche de la classe. Elle ne soutient rien.
level-root-cause-radio-2 = Ah. Si, en fait. Bon, le dépôt est quelque part en bas. Suis le plancher !
level-root-cause-radio-3 = Trois secousses, bien régulières. Bram, ce n’est pas un séisme. On frappe.
level-root-cause-radio-4 = Ça attendra qu’on ait signé pour la souche. Tu as ton brevet, pilote.
level-root-cause-hint-1 = Accroche la souche et maintiens { $thrust } jusqu’à rompre toutes les racines.
level-root-cause-sign-1 = On ne court pas en classe
level-root-cause-sign-2 = Vers la mine

level-driving-test = Le permis
level-driving-test-cargo = L’examinateur
level-driving-test-relic = Plaque d’auto-école
level-driving-test-log = Il n’a pas dit un mot, ce qui vaut réussite.
level-driving-test-radio-1 = Ton examen. Passe tous les anneaux avec l’examinateur, puis gare-le. C’est un mannequin, mais sévère.
level-driving-test-sign-1 = Rétro, clignotant, poussée

level-free-throw = Lancer franc
level-free-throw-cargo = Un panier
level-free-throw-relic = Sifflet de l’entraîneur
level-free-throw-log = Le record de l’école passe à deux.
level-free-throw-radio-1 = Record de l’école : un panier, par accident. Reste derrière les cordes et double-le.
level-free-throw-hint-1 = Balance le ballon vers l’avant et le haut, et lâche avec { $grapple }. Le vaisseau reste derrière les cordes.
level-free-throw-sign-1 = Locaux 0, Visiteurs 0
level-free-throw-sign-2 = Ligne de tir
level-free-throw-rule-1 = Reste derrière les cordes

## The Deep Mine

campaign-chapter-2 = La mine profonde

level-sword-swallower = L’avaleur de sabres
level-sword-swallower-cargo = Poutre de soutènement
level-sword-swallower-relic = Le dernier repas
level-sword-swallower-log = Son premier repas en quatre-vingt-dix millions d’années, et riche en fer.
level-sword-swallower-radio-1 = Le niveau neuf veut une poutre. Le seul puits traverse un fossile. On ouvre grand.
level-sword-swallower-radio-2 = Mort depuis quatre-vingt-dix millions d’années, et il mord à chaque secousse !
level-sword-swallower-radio-3 = Ils ont creusé vers les coups. Personne n’a signé pour ça.
level-sword-swallower-radio-4 = Sept secondes d’écart, à chaque fois. Bram, ce n’est pas un séisme. C’est un pouls.
level-sword-swallower-hint-1 = Vise un bout avec { $reel-out }, puis { $grapple } : la poutre pendra à la verticale.
level-sword-swallower-sign-1 = Ne pas nourrir

level-fire-in-the-hole = Gare à la mine
level-fire-in-the-hole-cargo = Le canari de la mine
level-fire-in-the-hole-relic = Bouchons de l’artificier
level-fire-in-the-hole-log = Cinq charges, un sol et un plafond. Le canari n’a pas raté une note.
level-fire-in-the-hole-radio-1 = Les mineurs ne partiront pas sans leur canari. Il est sous le sol. Mets une charge dans la faille.
level-fire-in-the-hole-radio-2 = Deux étais pour une moitié de lune. Mets-toi plutôt ailleurs.
level-fire-in-the-hole-radio-3 = Ça, c’était le sol. Et ça, le plafond. J’en avais payé un seul.
level-fire-in-the-hole-radio-4 = Il chante au rythme du pouls ! Et le pouls s’accélère.
level-fire-in-the-hole-hint-1 = Descends la charge dans les étincelles, lâche avec { $grapple } et file de sous le plafond.
level-fire-in-the-hole-sign-1 = Ne pas éternuer

level-the-last-straw = La goutte de trop
level-the-last-straw-cargo = Volant d’inertie
level-the-last-straw-relic = Fer porte-bonheur
level-the-last-straw-log = Un coffre, une enclume et un pilote font un volant, et il en reste un peu.
level-the-last-straw-radio-1 = Le volant est trop lourd, alors fais contrepoids. L’enclume sur le monte-charge, puis toi.
level-the-last-straw-radio-2 = Voilà. J’ai toujours dit que tu étais un poids mort. C’était gentil.
level-the-last-straw-radio-3 = C’est parti ! Il y a un mur au bout ? Oh, pourvu que oui.
level-the-last-straw-radio-4 = Un mur, retenu sur ta paie. Maintenant, sors ça de la mare.
level-the-last-straw-hint-1 = Pose l’enclume sur le monte-charge et atterris à côté. Chaque gramme compte.
level-the-last-straw-sign-1 = Charge max : plus

level-mother-lode = Le bon filon
level-mother-lode-cargo = Pépite colossale
level-mother-lode-relic = Le dernier billet
level-mother-lode-log = Le premier train de cette ligne à arriver en avance.
level-mother-lode-radio-1 = La plus grosse pépite de Hob, dans un wagonnet sans freins. Il ne volera pas : tire-le sur la voie.
level-mother-lode-radio-2 = Le pouls a disloqué cette voie. Elle est bien plus intéressante.
level-mother-lode-radio-3 = La voie est censée faire ça ? Lâche le wagonnet !
level-mother-lode-radio-4 = J’ai dit qu’il ne volerait pas. Je corrige le formulaire.
level-mother-lode-hint-1 = Tire le wagonnet au butoir, puis lâche avec { $grapple }. Il lui faut tout son élan pour le saut.
level-mother-lode-sign-1 = Terminus
level-mother-lode-sign-2 = Gare au vide

level-all-hands-up = Tout le monde remonte
level-all-hands-up-cargo = L’équipe de nuit
level-all-hands-up-relic = Fil à plomb du bâtisseur
level-all-hands-up-log = Sept remontés, secs au-dessus du genou. Le mur était plus vieux que la mine, et avait un visage.
level-all-hands-up-radio-1 = L’équipe de nuit a creusé vers le pouls et heurté un mur. Il fuit. Remonte les sept, ceux du bas d’abord.
level-all-hands-up-radio-2 = Ce mur a un visage ! Quelqu’un l’a bâti, Bram. Depuis l’autre côté.
level-all-hands-up-radio-3 = Cloison fermée. Ça devrait tenir. Ça ne tient pas. Prends la benne !
level-all-hands-up-radio-4 = L’eau arrive par battements, comme le pouls. Je dois voir ce qu’il y a en bas.
level-all-hands-up-hint-1 = Pose-toi sur chaque corniche et les mineurs monteront. Puis accroche la benne.
level-all-hands-up-sign-1 = Jours au sec : 0
level-all-hands-up-rule-1 = Ne laisse personne à l’eau

level-the-miners-arms = Au Bon Mineur
level-the-miners-arms-cargo = Six quilles
level-the-miners-arms-relic = Chope du tournoi
level-the-miners-arms-log = Strike. Le patron a signé, puis t’a mis à la porte pour la table.
level-the-miners-arms-radio-1 = Le bistrot ne signera pour ses quilles qu’après un strike. Tu as droit à un rocher.
level-the-miners-arms-radio-2 = Oh, quel joli effet.
level-the-miners-arms-hint-1 = Fais filer le rocher au ras du sol. Lâche avec { $grapple } et freine avant la chope.
level-the-miners-arms-sign-1 = Piste interdite aux vaisseaux
level-the-miners-arms-rule-1 = Une boule, et reste hors du tunnel

level-rail-replacement = Navette de substitution
level-rail-replacement-cargo = Le dernier passager
level-rail-replacement-relic = Casquette du mécano
level-rail-replacement-log = Le passager tient à signaler qu’il avait un billet de train.
level-rail-replacement-radio-1 = Un passager, pas de viaduc, pas de budget carburant. Fais-le traverser en te balançant au plafond.
level-rail-replacement-radio-2 = Les chauves-souris prennent des notes.
level-rail-replacement-hint-1 = Saute et accroche le plafond avec { $grapple }. Grimpe avec { $reel-in }, lâche en remontant, puis raccroche.
level-rail-replacement-sign-1 = Retards prévus
level-rail-replacement-rule-2 = Ne tombe pas dans le gouffre

## The Drowned Temple

campaign-chapter-3 = Le temple englouti

level-not-a-sound = Pas un bruit
level-not-a-sound-cargo = Cloche du temple
level-not-a-sound-relic = Boules de cire du bedeau
level-not-a-sound-log = On a volé la sonnette, et quelqu’un est venu ouvrir.
level-not-a-sound-radio-1 = Une cloche, en l’état. Les gardes dorment, alors ne la fais pas sonner.
level-not-a-sound-radio-2 = Ah, le déménageur. Je vous ai sonné il y a 400 ans. Vous êtes en retard.
level-not-a-sound-radio-3 = Qui est-ce ? Et surtout, peut-il signer pour une cloche ?
level-not-a-sound-hint-1 = Une secousse fait sonner la cloche. Tends le câble doucement et ne touche rien.
level-not-a-sound-sign-1 = Sonnez ici

level-last-rites = Dernier voyage
level-last-rites-cargo = Barque funéraire
level-last-rites-relic = Obole du passeur
level-last-rites-log = Le passager n’a laissé ni plainte ni pourboire.
level-last-rites-radio-1 = Une barque, feu le roi. Trop lourd à lever : remplis l’écluse et remorque.
level-last-rites-radio-2 = Sa Majesté aussi attendait le déménageur. Elle a été très patiente.
level-last-rites-radio-3 = Il t’avale ! Symboliquement, je crois. Sinon, préviens-moi.
level-last-rites-sign-1 = Écluse

level-leapfrog = Saut de grenouille
level-leapfrog-cargo = Grenouille sacrée en liège
level-leapfrog-relic = Mouche d’or
level-leapfrog-log = Le seul dieu du temple qui ait refusé de se noyer.
level-leapfrog-radio-1 = Un dieu grenouille, liège massif. La seule issue passe sous l’éléphant.
level-leapfrog-radio-2 = Tous les autels regardent le sol. Ces gens priaient vers le bas !
level-leapfrog-radio-3 = Naturellement. Le locataire habite en dessous.
level-leapfrog-hint-1 = Tu flottes, la grenouille aussi. Pique du nez et maintiens { $thrust } pour plonger.

level-the-offering = L’offrande
level-the-offering-cargo = Seau d’eau
level-the-offering-relic = Parapluie divin
level-the-offering-log = Un temple englouti, et seul le dieu de la pluie était à sec.
level-the-offering-radio-1 = Le péage : un seau d’eau dans le bol du dieu. Chaque goutte perdue sort de ta paie.
level-the-offering-radio-2 = Veuillez excuser les cobras. Ce sont d’anciennes fontaines, aigries.
level-the-offering-radio-3 = Quatre siècles à dix mètres d’un puits. Quelles données !
level-the-offering-hint-1 = Plonge le seau pour le remplir. Plein, il est bien plus lourd.
level-the-offering-sign-1 = Une petite goutte

level-high-water-mark = La grande crue
level-high-water-mark-cargo = Radeau de caisses
level-high-water-mark-relic = Garantie du barrage
level-high-water-mark-log = Le temple est désormais englouti ailleurs.
level-high-water-mark-radio-1 = Les dernières caisses sont derrière le barrage. Lâche une charge dessus. Je n’ai rien dit.
level-high-water-mark-radio-2 = Oh, que c’est beau ! Accroche le radeau et tiens bon !
level-high-water-mark-radio-3 = Il y avait une porte. Mais après 400 ans, j’apprécie la hâte. Le locataire est en bas.
level-high-water-mark-hint-1 = Lâche la charge de haut sur la pierre fissurée, et écarte-toi.
level-high-water-mark-sign-1 = Vers les Caveaux

level-high-dive = Saut de l’ange
level-high-dive-cargo = Trois bains sans serviette
level-high-dive-relic = Perle du serpent
level-high-dive-log = Le remorqueur n’est pas homologué pour ça. On ne le lui a pas dit.
level-high-dive-radio-1 = Les pèlerins plongeaient d’ici pour la chance. Trois bassins, tous les anneaux.
level-high-dive-radio-2 = Nos hôtes sont priés de ne pas éclabousser.

level-ducks-and-drakes = Ricochets
level-ducks-and-drakes-cargo = Galet plat
level-ducks-and-drakes-relic = Caneton d’or
level-ducks-and-drakes-log = Livré par voie d’eau, en la touchant le moins possible.
level-ducks-and-drakes-radio-1 = Les galets coulent, sauf s’ils sont pressés. Fais-lui traverser le cloître.
level-ducks-and-drakes-radio-2 = Veuillez ménager les canards. Ils sont sacrés.
level-ducks-and-drakes-sign-1 = Pas de vagues
level-ducks-and-drakes-rule-1 = Ne coule pas le galet

## The Vaults

campaign-chapter-4 = Les Caveaux

level-under-the-mat = Sous le paillasson
level-under-the-mat-cargo = Le manifeste
level-under-the-mat-relic = Le double du double
level-under-the-mat-log = Toutes les lignes sont cochées, sauf la dernière.
level-under-the-mat-radio-1 = Le manifeste est derrière une porte inviolable. La clé est sous le paillasson.
level-under-the-mat-radio-2 = Entrez donc. Veuillez excuser les cartons, et les greffiers.
level-under-the-mat-radio-3 = Neuf mille lots, tous emballés. Dernière ligne : « Locataire, un. Manipuler avec soin. »
level-under-the-mat-radio-4 = On ne transporte pas de vivant. Il y a un poids ?
level-under-the-mat-sign-1 = Bienvenue
level-under-the-mat-sign-2 = Archives

level-lights-out = Extinction des feux
level-lights-out-cargo = Lustre en cristal
level-lights-out-relic = Dernier carnet de bal
level-lights-out-log = Il a tremblé tout le long. Bram aussi.
level-lights-out-radio-1 = Un lustre. Arrache-le à son cordon, et ne touche à rien en sortant.
level-lights-out-radio-2 = Les lampes sont emballées. Pas les vases. Les veilleurs y tiennent beaucoup.
level-lights-out-radio-3 = Troisième dynastie, à l’oreille. Oh, encore un !
level-lights-out-radio-4 = Pas de casse ? J’avais déjà rempli le constat.
level-lights-out-sign-1 = Le locataire, à l’huile
level-lights-out-sign-2 = Ne pas toucher

level-the-old-switcheroo = Tour de passe-passe
level-the-old-switcheroo-cargo = Idole d’or
level-the-old-switcheroo-relic = Dent de lait du serpent
level-the-old-switcheroo-log = Une idole de sortie. Le serpent n’est pas au courant.
level-the-old-switcheroo-radio-1 = L’idole est sur une balance. Pose d’abord le sac à côté. Ou fais très vite.
level-the-old-switcheroo-radio-2 = Je désarmerais bien le serpent, mais j’ai emballé la notice.
level-the-old-switcheroo-radio-3 = Il mâche ! Quatre siècles, et il mâche encore !
level-the-old-switcheroo-radio-4 = Il y a une étiquette à bagage. Comme sur tout, ici. Qui emballe un tombeau ?
level-the-old-switcheroo-sign-1 = Lot 1 : idole. Poids : 1

level-warm-reception = Accueil chaleureux
level-warm-reception-cargo = Bouclier de parade
level-warm-reception-relic = Bouchons de sentinelle
level-warm-reception-log = Il n’avait jamais servi. C’est chose faite.
level-warm-reception-radio-1 = Un bouclier, à travers l’armurerie. Le sol tire. Reste au-dessus du bouclier.
level-warm-reception-radio-2 = C’est une salve d’honneur. Elle devait partir après votre passage.
level-warm-reception-radio-3 = Chaque impact sonne un joli si bémol. Ralentis, j’enregistre !
level-warm-reception-radio-4 = Je remplace « état neuf » par « quelques traces d’usage ».
level-warm-reception-hint-1 = Un câble court garde le bouclier sous toi. Enroule-le avec { $reel-in }.
level-warm-reception-sign-1 = Accueil

level-closing-time = On ferme
level-closing-time-cargo = Train de lingots
level-closing-time-relic = Le premier sou
level-closing-time-log = Payé d’avance. Bram a recompté deux fois, et mal dormi.
level-closing-time-radio-1 = Notre paie est dans le coffre. Tire les deux verrous, écarte-toi, et file sans t’arrêter.
level-closing-time-radio-2 = Quatre-vingt-dix tonnes de porte, en pente, sans gonds. J’adore cette lune.
level-closing-time-radio-3 = L’or est à vous, bien sûr. Je regrette que nul n’ait prévenu l’alarme.
level-closing-time-radio-4 = Tout ça pour une ligne ? « Locataire, un. » On nous paie pour soulever quoi ?
level-closing-time-sign-1 = Pour le déménageur. Merci.
level-closing-time-sign-2 = Ouverture vers l’extérieur

level-how-low = Toujours plus bas
level-how-low-cargo = Diamant non assuré
level-how-low-relic = Trophée de limbo
level-how-low-log = Les cinq passées, et seul le sol est rayé.
level-how-low-radio-1 = Cinq portes, de plus en plus basses, et pas de lumière. Rentre le diamant.
level-how-low-radio-2 = Les bâtisseurs faisaient cela dans les fêtes. Ils en sortaient plus petits.
level-how-low-sign-1 = Attention à la tête

level-last-post = Dernière levée
level-last-post-cargo = Notre facture
level-last-post-relic = Timbre fauté
level-last-post-log = Postée. Réponse sous quatre cents ans.
level-last-post-radio-1 = Notre facture, en colis. La boîte est relevée une fois par siècle, et c’est maintenant.
level-last-post-hint-1 = Lâche avec { $grapple } quand le colis remonte vers la fente.
level-last-post-sign-1 = Lettres uniquement
level-last-post-rule-1 = Attrape la dernière levée

## The Clockworks

campaign-chapter-5 = L’horlogerie

level-borrowed-time = Temps emprunté
level-borrowed-time-cargo = Sablier
level-borrowed-time-relic = Seconde de rechange
level-borrowed-time-log = Livré avec une cuillerée de sable en haut. Personne n’ose le retourner.
level-borrowed-time-radio-1 = Un sablier, à l’autre bout. Si tu le casses, tu portes les deux moitiés.
level-borrowed-time-radio-2 = Bram, ici tous les cadrans tournent à l’envers. C’est un compte à rebours !
level-borrowed-time-radio-3 = Ce sablier était plein quand j’étais neuf. Veuillez ne pas le secouer.
level-borrowed-time-sign-1 = En panne

level-cuckoo = Coucou
level-cuckoo-cargo = Le coucou
level-cuckoo-relic = Œuf de coucou
level-cuckoo-log = Il a chanté deux fois au dépôt. Bram a déplacé son bureau.
level-cuckoo-radio-1 = Le coucou ne sort qu’à l’heure pile, et on ne te paie pas à attendre. Bouge l’aiguille.
level-cuckoo-radio-2 = Tu sais que tu raccourcis le compte à rebours ? Continue, surtout.
level-cuckoo-radio-3 = Toutes les heures, depuis quatre cents ans. Prenez-le. Je vous en supplie.
level-cuckoo-hint-1 = Accroche la grande aiguille et tire-la par le bas, autour du cadran.

level-ripe-planets = Planètes mûres
level-ripe-planets-cargo = Deux planètes
level-ripe-planets-relic = Planète déclassée
level-ripe-planets-log = Deux mondes déplacés avant midi. Bram les a facturés en petits colis.
level-ripe-planets-radio-1 = Deux planètes à cueillir. Accroche, tire fort, et gare à la comète.
level-ripe-planets-radio-2 = Ça aussi tourne à l’envers. Encore neuf tours et le ciel affiche zéro.
level-ripe-planets-radio-3 = Il pendait au-dessus du lit du locataire. Il n’a jamais levé les yeux.
level-ripe-planets-sign-1 = Pesée des planètes

level-time-flies = Le temps s’envole
level-time-flies-cargo = Réveil
level-time-flies-relic = Un petit somme
level-time-flies-log = Jeté à travers un mur, il marche encore. Comme toujours.
level-time-flies-radio-1 = Un réveil. La porte est murée, il partira donc par catapulte.
level-time-flies-radio-2 = La catapulte sert de bouton de rappel. Elle n’avait encore jamais servi.
level-time-flies-radio-3 = Il est réglé sur zéro. Qui peut bien dormir aussi longtemps ?
level-time-flies-hint-1 = Accroche l’anneau rouge, tire fort à gauche, puis lâche avec { $grapple }.
level-time-flies-hint-2 = Trop court ? Remets le réveil dans la cuillère et tends davantage.
level-time-flies-sign-1 = Silence, s’il vous plaît

level-midnight = Minuit
level-midnight-cargo = Ressort moteur
level-midnight-relic = Pantoufle de verre
level-midnight-log = L’horloge s’est tue juste avant minuit. Tout en bas, quelque chose comptait encore.
level-midnight-radio-1 = Renverse le premier domino pour ouvrir la voie. Puis sors le ressort avant minuit.
level-midnight-radio-2 = La bille est partie ! Double-la. Et oh, regarde, des marteaux !
level-midnight-radio-3 = Arrêter l’horloge n’arrêtera pas le décompte. Il sera juste plus discret.
level-midnight-radio-4 = La bille est tombée. Minuit dans vingt secondes, et après c’est tarif de nuit.
level-midnight-sign-1 = Ne pas renverser
level-midnight-rule-1 = Livre avant minuit

level-tilt = Tilt
level-tilt-cargo = Bille de flipper
level-tilt-relic = Bille bonus
level-tilt-log = Nouveau record. Les neuf autres du tableau sont au Gardien.
level-tilt-radio-1 = La salle de repos. La bille va tout en haut. Je n’y suis jamais arrivé.
level-tilt-sign-1 = Jackpot
level-tilt-sign-2 = Insérez une pièce

level-spoke-too-soon = Entre les rayons
level-spoke-too-soon-cargo = Trois roues traversées
level-spoke-too-soon-relic = Rubis d’horloger
level-spoke-too-soon-log = Rapport d’inspection complet : « Elles tournent. »
level-spoke-too-soon-radio-1 = Inspecte trois roues, de l’intérieur. Non, on ne peut pas les arrêter.

## The Furnace

campaign-chapter-6 = La Fournaise

level-put-the-kettle-on = Fais chauffer l’eau
level-put-the-kettle-on-cargo = Pelote de laine
level-put-the-kettle-on-relic = Cuillère du Gardien
level-put-the-kettle-on-log = Un pont, versé. Une pelote, à peine roussie. Pas de thé.
level-put-the-kettle-on-radio-1 = Trois tonnes de laine, un fleuve de lave, pas de pont. Sers-lui le thé.
level-put-the-kettle-on-radio-2 = De la géologie instantanée ! Il suffit d’ajouter de l’eau.
level-put-the-kettle-on-radio-3 = La fournaise ne fabrique rien. Elle tient le locataire au chaud. La laine, c’était pour un plaid.
level-put-the-kettle-on-hint-1 = Accroche la bouilloire par l’anse et tire. L’eau change la lave en roche.
level-put-the-kettle-on-sign-1 = Pont absent

level-sitting-duck = Canard flambé
level-sitting-duck-cargo = Canard en laiton
level-sitting-duck-relic = Éponge en amiante
level-sitting-duck-log = Un canard récupéré. Le totem est déclaré victime de l’humidité.
level-sitting-duck-radio-1 = Le canard est derrière le totem. Le totem est en bois. Je n’ai rien dit.
level-sitting-duck-radio-2 = Trois secondes par tête ! Oh, regarde leurs petites mines.
level-sitting-duck-radio-3 = Il me sert à tester le bain. Le locataire l’aime à mille deux cents degrés.
level-sitting-duck-hint-1 = Soulève une anse, et la lave coule de l’autre côté.
level-sitting-duck-sign-1 = Feu interdit

level-snowballs-chance = Neige au soleil
level-snowballs-chance-cargo = Poisson congelé
level-snowballs-chance-relic = Dent de lait de dragon
level-snowballs-chance-log = Livré congelé. Il nous regarde toujours de cet air-là.
level-snowballs-chance-radio-1 = Un poisson congelé, à travers la fournaise. L’acheteur ne le veut pas cuit.
level-snowballs-chance-radio-2 = C’est mon thermostat. Quand il nage, le locataire a trop chaud.
level-snowballs-chance-radio-3 = Câble long, il bout. Câble court, il grille. Essaie les deux !
level-snowballs-chance-hint-1 = Ta flamme fait fondre la glace. Allonge le câble avec { $reel-out }.
level-snowballs-chance-sign-1 = Chambre froide

level-hammer-and-tongs = Marteau et enclume
level-hammer-and-tongs-cargo = Grande épée
level-hammer-and-tongs-relic = Dé du forgeron
level-hammer-and-tongs-log = Qui la tire du rocher devient roi. Bram l’a inscrite comme tisonnier.
level-hammer-and-tongs-radio-1 = Une épée, grande. Trois marteaux, pires. Rapporte-la sans changer sa forme.
level-hammer-and-tongs-radio-2 = Les enclumes sont vides ! Tout ce vacarme ne produit que de la chaleur.
level-hammer-and-tongs-radio-3 = La chaleur est le produit. Le locataire doit rester au chaud. Et ceci est mon tisonnier.
level-hammer-and-tongs-hint-1 = Surveille la came. Le marteau tombe à la fin de sa partie rouge.
level-hammer-and-tongs-sign-1 = Gare à la tête

level-the-damper = Le bouchon du volcan
level-the-damper-cargo = Bouchon du volcan
level-the-damper-relic = Pipe du chauffeur
level-the-damper-log = Le chauffage est à fond. Bram demande qui reçoit la facture.
level-the-damper-radio-1 = Dernier article : le bouchon. Il retient un volcan. Fais le plein avant de tirer.
level-the-damper-radio-2 = J’ai tenu le locataire au chaud une éternité. Il veut à présent plus de chauffage.
level-the-damper-radio-3 = Monte. Monte ! Tu signeras plus tard !
level-the-damper-radio-4 = Magnifique ! Et tout en bas, quelque chose vient de se retourner.
level-the-damper-sign-1 = Ne pas retirer

level-fire-walk = Sur des braises
level-fire-walk-cargo = Deux lacs sans brûlure
level-fire-walk-relic = Perle du serpent
level-fire-walk-log = Chauffée deux fois, trempée deux fois. La coque est en acier trempé.
level-fire-walk-radio-1 = Au ras de la lave, puis sous la cascade. La peinture sera retenue sur ta paie.

level-feed-the-stoves = Patate chaude
level-feed-the-stoves-cargo = Trois poêles nourris
level-feed-the-stoves-relic = Cuillère avalée
level-feed-the-stoves-log = Trois plats, servis chauds. L’un d’eux a roté.
level-feed-the-stoves-radio-1 = Trois poêles, trois braises, six secondes chacune. Gare à tes doigts.
level-feed-the-stoves-radio-2 = Veuillez les excuser. Ils n’ont jamais appris à mâcher.
level-feed-the-stoves-hint-1 = Balance la braise vers une bouche et lâche avec { $grapple }.
level-feed-the-stoves-rule-1 = Ne gaspille aucun charbon

## White Wind

campaign-chapter-7 = Vent blanc

level-cold-storage = Chambre froide
level-cold-storage-cargo = Bébé mammouth
level-cold-storage-relic = Défense de lait
level-cold-storage-log = Il a éternué sur la plateforme. Bram a passé du foin en note de frais.
level-cold-storage-radio-1 = Un bébé mammouth, congelé. Dégèle-le et ramène-le. Ne lui donne pas de nom.
level-cold-storage-radio-2 = Ce glacier avait quarante mètres de plus la semaine dernière. Il fond par en dessous !
level-cold-storage-radio-3 = La glace empêche la chaleur du locataire de fendre la lune. La glace perd.
level-cold-storage-radio-4 = Des côtes se détachent ! Attention à Gérald. Au fret, je veux dire.
level-cold-storage-hint-1 = Accroche le petit, enroule avec { $reel-in } et pousse. Le câble tient ta flamme sur la glace.
level-cold-storage-sign-1 = Garder congelé

level-high-pressure = Haute pression
level-high-pressure-cargo = Ballon-sonde
level-high-pressure-relic = Girouette en laiton
level-high-pressure-log = Le ballon signale qu’il y a du vent.
level-high-pressure-radio-1 = Remonte le vent avec le ballon-sonde de Wren et pose-toi. Reste bas : il grêle là-haut.
level-high-pressure-radio-2 = Des bouches chaudes dans un glacier ! Toute la lune a de la fièvre.
level-high-pressure-radio-3 = Le vent me sert à refroidir la glace. Il est au maximum depuis un siècle.
level-high-pressure-radio-4 = Tu as assez chaud là-dedans ? Je demande pour l’assurance.
level-high-pressure-hint-1 = Accroche le ballon et enroule avec { $reel-in }. Pour descendre, coupe le moteur.
level-high-pressure-sign-1 = Prévisions : vent

level-dragon-weather = Un temps de dragon
level-dragon-weather-cargo = Cerf-volant dragon
level-dragon-weather-relic = Dévidoir en ivoire
level-dragon-weather-log = Le cerf-volant a livré le vaisseau en bon état. Bram a signé pour les deux.
level-dragon-weather-radio-1 = Monte le cerf-volant au sommet. Ton moteur givre, alors laisse le dragon grimper.
level-dragon-weather-radio-2 = Techniquement, le fret, c’est toi. Ça fait quoi ?
level-dragon-weather-radio-3 = Les bâtisseurs en amusaient le locataire. Il a gigoté. Nous y avons perdu une montagne.
level-dragon-weather-hint-1 = Coupe le moteur, et ne pousse que pour te diriger.
level-dragon-weather-rule-1 = Le moteur givre après 24 s de poussée

level-the-glass-jaw = La mâchoire de verre
level-the-glass-jaw-cargo = Tuba de la station
level-the-glass-jaw-relic = Baguette de chef
level-the-glass-jaw-log = Huit dents en moins, et pas une bosse qui n’y était déjà.
level-the-glass-jaw-radio-1 = Le tuba de la fanfare sort par la Mâchoire. Va doucement, laisse tomber les dents d’abord.
level-the-glass-jaw-radio-2 = Si bémol ! Les stalactites sont toutes en si bémol ! Encore !
level-the-glass-jaw-radio-3 = Les deux dernières tombent pile sur toi. Fonce. Tant pis pour le tuba. Je n’ai rien dit.
level-the-glass-jaw-sign-1 = Silence, merci

level-the-late-launch = Mise à l’eau tardive
level-the-late-launch-cargo = Frigo du Gardien
level-the-late-launch-relic = Champagne de baptême
level-the-late-launch-log = Lancé avec trois siècles de retard, en présence d’une demi-montagne.
level-the-late-launch-radio-1 = Tire les deux cales, suis le cargo jusqu’au lagon et soulève le frigo du pont.
level-the-late-launch-radio-2 = Je l’ai commandé quand la glace a commencé à perdre. Il nous vaudra peut-être un après-midi.
level-the-late-launch-radio-3 = Oh ! Il retenait la montagne ! Regarde derrière toi ! Non, ne regarde pas !
level-the-late-launch-radio-4 = Parle-moi. Rien de cassé ? Bien. Ce n’était pas pour le formulaire.
level-the-late-launch-sign-1 = Cale
level-the-late-launch-rule-1 = Atteins le lagon dans les 25 s du lancement

level-nordic-freight = Fret nordique
level-nordic-freight-cargo = Traîneau postal
level-nordic-freight-relic = Carton du juge
level-nordic-freight-log = Note maximale en distance. Les colis ont été plus sévères sur le style.
level-nordic-freight-radio-1 = Le courrier est trop lourd à lever, alors il saute. Tire fort, et lâche avant le tremplin.
level-nordic-freight-sign-1 = Record : 31 m
level-nordic-freight-rule-1 = Évite la crevasse

level-the-drainpipe = La gouttière
level-the-drainpipe-cargo = Descente en bobsleigh
level-the-drainpipe-relic = Moufle du freineur
level-the-drainpipe-log = Le vol le moins cher de l’histoire de la maison, si c’était un vol.
level-the-drainpipe-radio-1 = Deux secondes de carburant, et le tuyau descend. Félicitations : tu es un bobsleigh.
level-the-drainpipe-rule-1 = Franchis le trou

## Open Sky

campaign-chapter-8 = À ciel ouvert

level-light-removals = Déménagement phare
level-light-removals-cargo = Phare, avec son île
level-light-removals-relic = Morceau d’ambre gris
level-light-removals-log = Toutes les cartes du centre de Hob se trompent désormais d’une île.
level-light-removals-radio-1 = Un phare, pour le port. L’île est fournie avec. Non, ils ne le dévisseront pas.
level-light-removals-radio-2 = C’était la veilleuse du locataire. Il fournira bientôt sa propre lumière.
level-light-removals-radio-3 = Ça ne pèse presque rien et ça ne compte pas s’arrêter. Je freinerais... maintenant.
level-light-removals-radio-4 = Si tu touches la falaise, on sera les premiers à échouer un phare.
level-light-removals-sign-1 = Au pas

level-a-moon-on-loan = Une lune empruntée
level-a-moon-on-loan-cargo = Petite lune à anneau
level-a-moon-on-loan-relic = Dent de lait de comète
level-a-moon-on-loan-log = Rendue avec quatre cents ans de retard. Bram demande qu’on ne parle pas de l’amende.
level-a-moon-on-loan-radio-1 = Cette petite lune n’était qu’un prêt. Sors-la de son orbite et rends-la à son monde.
level-a-moon-on-loan-radio-2 = Par-dessus celui-ci, par-dessous l’autre ! Laisse-toi lancer. C’est gratuit !
level-a-moon-on-loan-radio-3 = Ce sont des planètes d’exercice. Le locataire en voudra de vraies en grandissant.
level-a-moon-on-loan-radio-4 = Quel genre de locataire élève des planètes ? Non. Ne dis rien avant la signature.

level-tossing-and-turning = Sommeil agité
level-tossing-and-turning-cargo = Cuillère d’argent
level-tossing-and-turning-relic = Rouleau de berceuse
level-tossing-and-turning-log = Tombée à droite, en haut, à gauche et en bas, pour finir à vingt pas du départ.
level-tossing-and-turning-radio-1 = Une cuillère d’argent, pour la cour. Sans bruit : le locataire a le sommeil agité.
level-tossing-and-turning-radio-2 = Le locataire se retourne. Le bas se trouve pour l’instant à votre droite.
level-tossing-and-turning-radio-3 = Le bas est en haut ! Mon thé est au plafond, et je n’ai jamais été si heureuse.
level-tossing-and-turning-radio-4 = Un tour complet. Et c’est une cuillère de baptême. Gardien, quel âge a ce locataire ?

level-the-resident = Le locataire
level-the-resident-cargo = Locataire, un
level-the-resident-relic = Plume dorée
level-the-resident-log = Tiède au toucher. Il a frappé deux fois en route, et on lui a répondu du cockpit.
level-the-resident-radio-1 = Dernière ligne du manifeste : locataire, un. Tire les deux goupilles, puis soulève le noyau.
level-the-resident-radio-2 = Un pouls, une coquille, une pièce chauffée... Bram, ce n’est pas un noyau. C’est un œuf !
level-the-resident-radio-3 = L’œuf d’une étoile. Hob n’en est que la coque. Il éclôt à l’aube, et il doit éclore dehors.
level-the-resident-radio-4 = Lampes rouges, puis un battement. À chacun, tu pèses le triple. C’est pas beau, ça ?
level-the-resident-radio-5 = Une étoile. Mon devis disait un colis moyen. Pose-la en douceur.

level-daybreak = Le point du jour
level-daybreak-cargo = Une étoile à éclore
level-daybreak-relic = Clé du Gardien
level-daybreak-log = Livré à l’aube. À vrai dire, c’était l’aube parce qu’il était livré.
level-daybreak-radio-1 = Hob part en morceaux. Monte l’œuf tout en haut, et ne t’arrête pas pour signer quoi que ce soit.
level-daybreak-radio-2 = La glace a lâché ! Toute la glace ! Et je ne prends même pas de notes !
level-daybreak-radio-3 = J’ai coupé le chauffage. Veuillez excuser les gouttes.
level-daybreak-radio-4 = L’horloge est à zéro, et elle sonne. Bram, c’était un réveil !
level-daybreak-radio-5 = Laisse les coffres. Laisse la prime. Reviens-moi en un seul morceau, c’est tout.
level-daybreak-radio-6 = Ils ont si longtemps prié vers le bas. Quel plaisir de voir monter la réponse.
level-daybreak-radio-7 = Les coups ont cessé. Non, attends. Il donne des coups de bec !
level-daybreak-radio-8 = Permettez que je vous ouvre. Ce fut un honneur de garder cette maison.
level-daybreak-radio-9 = Un lever de soleil, remis en main propre. Sans frais. Celui-là, je le signe moi-même.

level-the-short-way-down = Le plus court chemin
level-the-short-way-down-cargo = Chute libre
level-the-short-way-down-relic = Parachute jamais ouvert
level-the-short-way-down-log = Le ciel est profond d’un long cri. Wren aimerait une seconde mesure.
level-the-short-way-down-radio-1 = Il me faut la profondeur du ciel. Tombe par mes anneaux, pose-toi sur l’aiguille, je chronomètre.
level-the-short-way-down-radio-2 = Freine aux lampes rouges. Ce remorqueur n’est pas fini de payer.
level-the-short-way-down-goal-1 = Pose-toi sur l’aiguille

level-the-good-china = La belle porcelaine
level-the-good-china-cargo = Théière en chute libre
level-the-good-china-relic = Le dernier sucre
level-the-good-china-log = Pas une ébréchure. Le thé des déménageurs infuse depuis quatre cents ans.
level-the-good-china-radio-1 = Ciel. C’est la belle théière. Auriez-vous l’obligeance, avant qu’elle touche le sol ?
level-the-good-china-rule-1 = Ne touche pas les dalles

## Two Pilots

campaign-chapter-9 = Deux pilotes

level-the-prize-turnip = Le navet de concours
level-the-prize-turnip-cargo = Navet géant
level-the-prize-turnip-relic = Lunettes de la taupe
level-the-prize-turnip-log = Deuxième prix. Le jury l’a trouvé arraché trop tôt.
level-the-prize-turnip-radio-1 = Le jardinier ne part pas sans son navet. Un remorqueur ne suffit pas, j’en envoie deux.
level-the-prize-turnip-radio-2 = Terre tiède, plus chaude en dessous. Pas étonnant qu’il ait poussé. Qui chauffe ?
level-the-prize-turnip-hint-1 = Accrochez-le tous les deux, un de chaque côté, et tirez à trois.
level-the-prize-turnip-sign-1 = Ne pas tirer
level-the-prize-turnip-sign-2 = Foire aux légumes

level-to-me-to-you = À toi, à moi
level-to-me-to-you-cargo = Foreuse
level-to-me-to-you-relic = Tasse à deux anses
level-to-me-to-you-log = Les deux pilotes déclarent avoir eu le bout le plus lourd.
level-to-me-to-you-radio-1 = Une foreuse, deux pilotes, une facture. Portez-la au front de taille. Nul ne sait arrêter les roues.
level-to-me-to-you-radio-2 = Elles accélèrent à chaque pulsation. Ou alors c’est mon cœur.
level-to-me-to-you-radio-3 = À toi. Non, à toi. Je ne suis pas payé pour arbitrer.
level-to-me-to-you-radio-4 = Vous vous parlez encore ? Alors il me faut les deux signatures.
level-to-me-to-you-hint-1 = Prenez chacun un bout avec { $grapple }. Inclinez la foreuse pour passer entre les roues.
level-to-me-to-you-sign-1 = Levez ensemble

level-good-dog = Bon chien
level-good-dog-cargo = Chien de secours
level-good-dog-relic = Tonnelet d’eau-de-vie
level-good-dog-log = Le chien croit avoir sauvé deux remorqueurs. Personne ne l’a détrompé.
level-good-dog-radio-1 = Il faut secourir le chien de secours. L’un soulève la cabine, l’autre passe dessous.
level-good-dog-radio-2 = Une rafale toutes les quatre secondes, comme un souffle. Tenez bon !
level-good-dog-radio-3 = Celui-là, on ne le facture pas. Il va bien ? Dites-lui que c’est un bon chien.
level-good-dog-sign-1 = Secours en montagne

level-second-hand = De seconde main
level-second-hand-cargo = Montre de gousset
level-second-hand-relic = Chaîne de montre
level-second-hand-log = Un propriétaire soigneux, et deux autres.
level-second-hand-radio-1 = Un à gauche, un à droite. Passez la montre par la roue, et pas de dispute.
level-second-hand-radio-2 = Ma propre montre. C’est la seule ici qui tourne à l’endroit.
level-second-hand-radio-3 = Donc l’un s’assoit et l’autre travaille. Je connais ce système.
level-second-hand-sign-1 = Charger ici
level-second-hand-sign-2 = Se poser pour tourner
level-second-hand-rule-1 = Un vaisseau de chaque côté
