# The browser. The page shows each `web-` message by itself, so that is one line of plain text.

web-no-webgl = Downhaul a besoin de WebGL2, que ce navigateur ne propose pas. Active l’accélération matérielle ou essaie un autre navigateur.
web-too-old = Ce navigateur est trop ancien pour Downhaul. Mets-le à jour ou essaies-en un autre.
web-not-loaded = Le jeu n’a pas pu être téléchargé. Vérifie la connexion et recharge la page.
web-crashed = Downhaul a rencontré une erreur interne. Ta progression et la sauvegarde de l’éditeur sont conservées. Recharge la page pour continuer.
storage-full = Le stockage du navigateur est plein. Ce que tu fais ne dure que jusqu’à la fermeture de la page : exporte-le dans les options.
storage-forbidden = Le navigateur empêche le jeu d’enregistrer. Ce que tu fais ne dure que jusqu’à la fermeture de la page : exporte-le dans les options.
clipboard-refused = Le navigateur a refusé le presse-papiers. Pour coller, appuie sur Ctrl+V.
link-copied = Le lien est dans le presse-papiers. Caractères : { $count }
link-no-level = Il n’y a pas de niveau intégré `{ $name }`.
replays-note-browser = Ta meilleure victoire de chaque niveau est gardée, et tout vol peut être enregistré depuis la pause. Dépose une rediffusion sur la page pour la voir.
