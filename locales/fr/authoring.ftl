### Machine-made from en/authoring.ftl, which has the notes for translators.

## Tools and commands

tool-outline = Contour
tool-wire = Relier
action-example = Partir d’un exemple
action-watch = Regarder le pilote auto
action-run = Lancer
action-stamps = Tampons
action-guide = Premiers pas
advice-outline = Trace une courbe · Ou des sommets, clic droit pour fermer
advice-wire = Glisse d’un objet à l’autre · Clic sur corps : charnière
advice-running = En cours { $time } · Lancer ou Échap arrête
cannot-run = Impossible de le lancer pour l’instant : { $cause }
watch-take-over = Piloter
reloaded = Un autre programme a modifié le fichier, il a donc été relu.
not-reloaded = Un autre programme a modifié le fichier, et il est illisible : { $cause }
stamps-note = Un tampon est une sélection gardée pour tous les niveaux, dans { $folder }.
stamp-keep = Garder la sélection
stamp-name-question = Nomme le tampon
stamp-unreadable = Ce tampon est illisible.
group-all = Tous types
group-count = Modifier ensemble : { $count }

## A level's settings

setting-rank-mark = Méd. { $rank }, s
setting-difficulty = Difficulté, 1 à 10
setting-air = Couleur de l’air
setting-light = Couleur de la lumière
setting-tint = Teinte de la roche
setting-music = Musique
music-of-theme = Celle du thème
music-none = Aucune
music-own = Sa partition
music-copy = Copier la partition
music-paste = Coller une partition
music-copied = La partition est dans le presse-papiers. Modifie-la, puis recolle-la.
music-pasted = Le niveau a sa propre musique. Lance-le pour l’écouter.
given-links = Actives quand tu le lances, ou testes depuis le pointeur
translate-into = Traduire en

## First steps. Each variable is a shortcut.

guide-carve = Glisse dans la roche pour creuser ta grotte. Elle grandit si tu dépasses le bord. Ou pars d’un exemple avec { $example }.
guide-place = Donne une mission au pilote. Choisis une caisse dans Spécial, ou des anneaux dans Buts, et clique pour les poser.
guide-fly = Appuie sur { $playtest } et gagne. Ton vol prouve que c’est faisable.
guide-save = Écris son nom et le tien à droite, et enregistre-le avec { $save }.
guide-share = Appuie sur { $share } pour le copier avec ta preuve, et colle-le dans un message à un ami.
guide-done = Voilà un niveau, partagé. Essaie maintenant l’outil Relier, ou crée un pack.
guide-hide = { $guide } masque ceci
