### Machine-made from the names and hints of chapter 2 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-2 = La mine profonde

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
