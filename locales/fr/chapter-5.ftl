### Machine-made from the names and hints of chapter 5 in levels/campaign.

campaign-chapter-5 = Vent blanc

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
