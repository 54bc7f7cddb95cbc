autopilot-stuck =
    { $errand ->
        [fly] Aucun moyen trouvé de voler jusqu’à { $place }.
        [land] Aucun moyen trouvé de se poser en { $place }.
        [hook] Aucun moyen trouvé d’accrocher la caisse en { $place }.
        [put] Aucun moyen trouvé de poser une caisse en { $place }.
        [drop] Aucun moyen trouvé de lâcher une caisse en { $place }.
        [throw] Aucun moyen trouvé de lancer une caisse jusqu’à { $place }.
        [swing] Aucun moyen trouvé de se balancer jusqu’à { $place }.
        [shoot] Aucun moyen trouvé de tirer sur la cible en { $place }.
        [pull] Aucun moyen trouvé de tirer vers { $place }.
        [collect] Aucun moyen trouvé d’embarquer le mineur en { $place }.
       *[wait] Aucun moyen trouvé d’attendre en { $place }.
    } { $cause ->
        [no-route] Le vaisseau ne passe que jusqu’à { $reached }.
        [barred] Le passage est fermé en { $reached }, et aucun essai ne l’a ouvert.
        [no-load] Le vaisseau est en { $reached } sans caisse au câble.
        [harm] Le meilleur essai a subi des dégâts en { $reached }.
        [dry] Le meilleur essai est tombé en panne sèche en { $reached }.
        [gravity] La gravité écarte la charge du sol en { $reached }, donc rien ne peut y reposer.
        [covered] La caisse en { $reached } la cache au grappin, et n’a pas pu être déplacée.
        [weight] La charge est trop lourde à soulever, et n’a été traînée que jusqu’en { $reached }.
       *[stalled] Le meilleur essai n’a pas dépassé { $reached }.
    }
autopilot-stopped = La recherche a été arrêtée avant d’avoir trouvé un moyen.
autopilot-nothing-left = Aucun moyen trouvé : il ne reste plus de vaisseau, ou rien que le pilote automatique sache livrer.

thing-errand = Consigne
field-task = Tâche
field-pilot = Pilote
field-cable = Câble
field-wait = Attente, s
field-relic = Seulement pour la relique
word-fly = Voler ici
word-land = Se poser
word-hook = Accrocher
word-put = Déposer
word-drop = Lâcher
word-throw = Lancer ici
word-swing = Se balancer
word-shoot = Tirer
word-pull = Tirer par ici
word-strike = Frapper ici
word-burn = Brûler
word-fill = Remplir ici
word-pour = Verser ici
word-collect = Prendre un mineur
action-rate = Mesurer
marks-from-learner = Médailles d’après la mesure
rating-progress = Un modèle de joueur au clavier parcourt le niveau : { $number } %. La même touche l’annule.
rating-found = Difficulté { $number } sur 10. Le modèle gagne à { $beginner } % en débutant, à { $practised } % en habitué et à { $skilled } % en expert. Chaque échec luit sur la carte.
errand-no-pilot = cette consigne est pour un second pilote, mais le niveau est pour un seul
