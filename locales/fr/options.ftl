### Machine-made from en/options.ftl, which has the notes for translators.

tab-general = Général
tab-controls = Commandes
tab-sound = Son
tab-assists = Aides
next-tab = Onglet suivant

## General

language = Langue
language-of-system = Celle du système
video-mode = Affichage
mode-window = Fenêtre
mode-borderless = Sans bordure
mode-fullscreen = Plein écran
video-size = Résolution
size = { $width } × { $height }
vsync = Synchro verticale
frame-cap = Limite d’images
frame-cap-none = Aucune
frames-a-second = { $number } i/s
interface-scale = Taille de l’interface
moving-background = Fond animé
trial-question = Garder cet affichage ?
trial-countdown =
    { $count ->
        [one] Retour au précédent dans { $count } seconde.
       *[other] Retour au précédent dans { $count } secondes.
    }
trial-keep = Garder
trial-revert = Rétablir

## Sound

volume-master = Volume général
volume-music = Musique
volume-effects = Effets

## Assists

assists-note = Vole à ta façon. Les vols avec aides comptent, et ont leurs propres records. Leurs temps ne donnent pas de médaille sur la carte.
assist-speed = Vitesse du jeu
assist-levelling = Redressement auto
assist-landings = Atterrissages adoucis
assist-endless-fuel = Carburant illimité
assist-no-damage = Aucun dégât
assist-flight-path = Voir la trajectoire

## Controls

controls-of = Commandes de
pilot = Pilote { $number }
slot-first = Touche ou souris
slot-second = Autre touche
slot-pad = Manette
slot-empty = –
clear = Effacer
dead-zone = Zone morte
turn-rate = Vitesse de rotation
presets = Préréglages
preset-wasd = Clavier : main gauche
preset-arrows = Clavier : flèches
preset-two-hands = Clavier : deux mains
preset-mouse = Clavier et souris
preset-stick = Manette : stick et gâchette
preset-buttons = Manette : croix et boutons
preset-took-keys = Le pilote { $number } utilisait certaines de ces touches, et en a maintenant d’autres.
reset-controls = Réinitialiser
reset-question = Tout réinitialiser ?
reset-explanation = Les deux pilotes retrouvent les touches, boutons, zone morte et rotation d’origine.
press-a-key = Appuie sur une touche, ou clique ici avec un bouton de la souris
press-a-button = Appuie sur un bouton ou une gâchette, ou pousse un stick
binding-moved = { $taken } servait à « { $action } », qui passe sur { $now }.
binding-now = { $action } : { $now }
binding-moved-pilot = { $taken } servait à « { $action } » du pilote { $number }, qui passe sur { $now }.

## What can be bound

thrust = Poussée
left = Virer à gauche
right = Virer à droite
grapple = Grappin
reel-in = Enrouler
reel-out = Dérouler
fire = Tirer
roll-left = Tonneau à gauche
roll-right = Tonneau à droite
scuttle = Saborder
restart = Recommencer

## Keys and buttons, as a keyboard or a pad of this language's users names them

control-on-numpad = Pavé { $key }
control-ArrowUp = Haut
control-ArrowDown = Bas
control-ArrowLeft = Gauche
control-ArrowRight = Droite
control-Space = Espace
control-Enter = Entrée
control-Tab = Tab
control-Backspace = Retour arr.
control-Escape = Échap
control-CapsLock = Verr. Maj
control-ShiftLeft = Maj gauche
control-ShiftRight = Maj droite
control-ControlLeft = Ctrl gauche
control-ControlRight = Ctrl droite
control-AltLeft = Alt
control-AltRight = Alt Gr
control-ContextMenu = Menu
control-Insert = Inser
control-Delete = Suppr
control-Home = Début
control-End = Fin
control-PageUp = Page préc.
control-PageDown = Page suiv.
control-MouseLeft = Clic gauche
control-MouseRight = Clic droit
control-MouseMiddle = Clic molette
control-MouseBack = Souris 4
control-MouseForward = Souris 5
control-South = A
control-East = B
control-West = X
control-North = Y
control-LeftBumper = LB
control-RightBumper = RB
control-LeftTrigger = LT
control-RightTrigger = RT
control-Select = Select
control-Start = Start
control-DPadUp = Croix haut
control-DPadDown = Croix bas
control-DPadLeft = Croix gauche
control-DPadRight = Croix droite
control-LeftStick = Clic stick G
control-RightStick = Clic stick D
control-LeftStickUp = Stick G haut
control-LeftStickDown = Stick G bas
control-LeftStickLeft = Stick G gauche
control-LeftStickRight = Stick G droite
control-RightStickUp = Stick D haut
control-RightStickDown = Stick D bas
control-RightStickLeft = Stick D gauche
control-RightStickRight = Stick D droite

quality = Qualité
quality-auto = Automatique
quality-low = Basse
quality-high = Haute
shake = Secousses de l’écran
high-contrast = Contraste élevé
minimap = Mini-carte
