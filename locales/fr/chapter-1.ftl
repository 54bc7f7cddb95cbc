### Machine-made from the names and hints of chapter 1 in levels/campaign. A variable is drawn as its key or button.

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
