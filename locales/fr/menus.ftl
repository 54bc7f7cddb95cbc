### Machine-made from en/menus.ftl, which has the notes for translators.

## Title

window-title = Downhaul
company = Cie de sauvetage
tagline = Vole. Accroche. Rapporte.
play = Jouer
continue = Continuer
levels = Niveaux
options = Options
credits = Crédits
quit = Quitter
quit-question = Quitter Downhaul ?

## Prompts and buttons of any screen

select = Choisir
back = Retour
cancel = Annuler
on = Oui
off = Non
per-cent = { $number } %

## Level selection

fly = Voler
chapter = Chapitre { $number } : { $name }
own-levels = Tes niveaux
own-levels-note = Les niveaux et les packs que tu places dans { $folder } apparaissent ici.
own-levels-note-browser = Pour ajouter un niveau ou un pack, dépose son fichier sur la page, ou ouvre-le depuis les options.
level-unflown = À réussir
level-skipped = Passé
level-assisted = avec aides
ticket = Bon de mission
ticket-number = N° { $number }
level-broken = Injouable
level-fault = Ligne { $line } : { $cause }

## Pause

paused = Pause
resume = Reprendre
map = Carte
skip-level = Passer le niveau
leave-level = Retour au menu
zoom-in = Zoomer
zoom-out = Dézoomer
map-pan = Glisse ou dirige pour défiler

## Results

won = Livré
won-assisted = { $level }, avec aides
lost = Plus de vaisseaux
lost-stamp = Perte totale
next-level = Niveau suivant
fly-again = Rejouer
result-time = Temps { $time }
result-best-time = Nouveau record { $time }
result-fuel = { $seconds } s de poussée
result-unharmed = Pas une rayure
result-damaged = Coque abîmée
medal-time = { $rank } : { $time } max.
medal-fuel = Médaille : { $seconds } s max.
medal-hull = Médaille : aucun dégât
points-cargo =
    { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }
points-time = Rapidité
points-fuel = Carburant restant
points-lives = Vaisseaux restants
points-drones = Drones
points-returned = Fret remplacé
points-total = Score
points-best = Ton record
points-new-best = Nouveau record !

## Credits

credits-game = Downhaul
credits-game-text = Version { $version }. Code, niveaux et graphismes du projet Downhaul, sous licence MIT.
credits-ancestors = Dans la lignée de
credits-ancestors-text = Thrust, Crazy Gravity et Solar Jetman.
credits-libraries = Réalisé avec
credits-libraries-text = Rust, ggez, egui, kira, nalgebra, serde, toml et Fluent. La police est Noto Sans, de Google.
credits-translations = Traductions
credits-translations-text = Elles sont automatiques, et les corrections sont les bienvenues.

## The player's files

stored-newer = { $file } vient d’une version plus récente de Downhaul. Il reste tel quel : rien n’y sera enregistré.
stored-set-aside = { $file } n’a pas pu être lu, et est conservé sous le nom { $aside }. Ligne { $line } : { $cause }
stored-not-saved = Impossible d’enregistrer { $file }, les changements seront donc perdus en quittant : { $cause }
stored-fault = { $cause }
stored-bad-value = { $file }, `{ $key }` : { $cause }. Le reste est lu tel quel.
stored-rounded = il faut un nombre entier à partir de 0, donc le plus proche est utilisé
stored-not-understood = cette valeur n’est pas possible ici, donc celle par défaut est utilisée
control-unbindable = impossible d’attribuer `{ $control }` ici
control-bound-twice = `{ $control }` est attribué deux fois
control-one-too-many = `{ $control }` est une commande de trop pour son action

crew-no-room = La plateforme de départ de ce niveau n’a pas de place pour deux vaisseaux.
chapter-shut =
    { $count ->
        [one] Encore { $count } victoire pour l’ouvrir
       *[other] Encore { $count } victoires pour l’ouvrir
    }
ending-onward = Ramène-le à bon port
ending-title = Tout est livré
ending-levels = Niveaux gagnés : { $count } sur { $all }
ending-medals = Médailles : { $count } sur { $all }

fault-title = Un problème est survenu
fault-text = Downhaul a rencontré une erreur interne. Ta progression et ton travail dans l’éditeur sont conservés. Un rapport se trouve dans { $folder }
fault-text-no-report = Downhaul a rencontré une erreur interne. Aucun rapport n’a pu être écrit ; vérifie qu’il reste de la place sur le disque.
