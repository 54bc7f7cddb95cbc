### Machine-made from the names and hints in levels/examples. A variable is drawn as its key or button.

examples-title = Beispiele

level-long-line = Lange Leine
level-long-line-hint-1 = Deine Flamme drückt die Last nach unten und versengt Glas. Gib mit { $reel-out } Seil, dann hört beides auf.

level-thaw = Tauwetter
level-thaw-hint-1 = Die Kiste liegt unter dem Eis. Schwebe tief und schmilz mit deiner Flamme ein Loch hinein.

level-blowtorch = Lötlampe
level-blowtorch-hint-1 = Zünde die Lunte mit deiner Flamme an und verschwinde, bevor die Wand gesprengt wird.

level-eye-of-the-needle = Nadelöhr
level-eye-of-the-needle-hint-1 = Der Träger ist breiter als der Schacht. Ziele mit { $reel-out } auf ein Ende, dann hängt er senkrecht.

level-hush = Pssst!
level-hush-hint-1 = Ein Ruck läutet die Glocke, und die Glocke weckt die Wachen. Straffe das Seil langsam.

level-this-way-up = Hier oben
level-this-way-up-hint-1 = Die Statue muss aufrecht auf ihrem Sockel stehen. Lass sie auspendeln, bevor du sie absetzt.

level-rolling-stone = Der Stein rollt
level-rolling-stone-hint-1 = Der Felsbrocken ist zu schwer zum Heben. Schlepp ihn über den Hügel oder puste ihn mit der Flamme voran.

level-knock-knock = Klopf, klopf
level-knock-knock-hint-1 = Schwing die Abrissbirne gegen die rissige Wand. Am langen Seil trifft sie am härtesten.

level-up-and-away = Auf und davon
level-up-and-away-hint-1 = Der Ballon zieht nach oben. Hak ihn an, hol ihn mit { $reel-in } ein und lande auf dem Depot, um ihn unten zu halten.

level-crack-the-whip = Peitschenknall
level-crack-the-whip-hint-1 = Ein Kistenzug hängt weit unter dir und peitscht aus. Er muss ganz auf dem Depot liegen.

level-hot-potato = Heiße Kartoffel
level-hot-potato-hint-1 = Sobald du den Kern anhebst, läuft sein Countdown. Sieh dir vorher den Heimweg an.

level-shift-change = Schichtwechsel
level-shift-change-hint-1 = Lande beim Bergmann, dann steigt er ein. Lande danach auf dem Depot. Ruppiges Fliegen mag er nicht.

level-weakest-link = Das schwächste Glied
level-weakest-link-hint-1 = Die Fracht hängt an einer rostigen Kette. Hak sie an und zieh, bis die Kette reißt.

level-high-wire = Drahtseilakt
level-high-wire-hint-1 = In diesen Tunnel passt kein Schiff. Lande auf dieser Seite, dann kommt der Bergmann über die Hängebrücke.

level-tipping-point = Auf der Kippe
level-tipping-point-hint-1 = Die Wippe verdeckt die Kiste. Hak ihr nahes Ende an, zieh es hoch und lass mit { $grapple } los.

level-special-delivery = Sonderzustellung
level-special-delivery-hint-1 = Das Depot liegt unter der Falltür. Wirf die Kiste darauf ab, ihr Gewicht erledigt den Rest.

level-pull-to-open = Bitte ziehen
level-pull-to-open-hint-1 = Hak den Hebel an und leg ihn um. Er öffnet das Tor, das sein Zeichen trägt.

level-lower-the-bridge = Brücke runter!
level-lower-the-bridge-hint-1 = Zieh die Zugbrücke mit deinem Seil herunter. Lande dann, und der Bergmann kommt herüber.

level-going-down = Abwärts, bitte
level-going-down-hint-1 = Lande auf dem Aufzug, dann bringt ihn dein Gewicht hinunter zum Bergmann.

level-end-of-the-line = Endstation
level-end-of-the-line-hint-1 = Das Erz liegt in der Lore, tief im Tunnel. Zieh die Lore heraus und heb dann das Erz an.

level-moving-target = Bewegliches Ziel
level-moving-target-hint-1 = Die Fracht steht auf einer Fahrbühne. Hak sie im Vorbeifahren an, oder lande daneben und fahr mit.

level-tick-tock = Ticktack
level-tick-tock-hint-1 = Beobachte die Pendel und pass den Moment ab. Sie treffen eine Last so hart wie ein Schiff.

level-in-the-works = Im Räderwerk
level-in-the-works-hint-1 = Ein Zahnrad hat einen Motor und dreht das andere. Halte deine Last von ihren Zähnen fern.

level-whirligig = Windspiel
level-whirligig-hint-1 = Puste mit deiner Flamme auf eine Seite des Windrads. Das Tor bleibt offen, solange es sich dreht.

level-pull-the-plug = Stecker ziehen
level-pull-the-plug-hint-1 = Hak den Stecker an und zieh ihn kräftig senkrecht nach oben. Dann hat das Gebläse keinen Strom mehr.

level-timber = Baum fällt!
level-timber-hint-1 = Hak den Stützbalken an und zieh zur Seite, bis er bricht. Die Platte fällt dann auf den Schalter.

level-house-of-cards = Kartenhaus
level-house-of-cards-hint-1 = Die Steine versperren den Weg. Hak einen an und reiß den Stapel um.

level-workshop = Bastelstube
level-workshop-hint-1 = Alles hier besteht aus einfachen Körpern und Gelenken. Öffne dieses Level im Editor und sieh nach, wie.

level-three-ships = Drei Schiffe
level-three-ships-hint-1 = Der Lastesel spürt diese Last kaum. Pausiere und ändere das Schiff, um Schlepper und Flitzer zu testen.

level-sunken-treasure = Versunkener Schatz
level-sunken-treasure-hint-1 = Die Kiste liegt tief. Das Schiff schwimmt, also richte die Nase nach unten und gib Schub, um zu tauchen.

level-wishing-well = Wunschbrunnen
level-wishing-well-hint-1 = Das Depot braucht Wasser. Senk den Eimer ins Becken, lass ihn volllaufen und stell ihn aufs Depot.

level-high-water = Hochwasser
level-high-water-hint-1 = Der Brunnen ist zu eng fürs Schiff. Hol den Schlüssel: Die Schleuse öffnet sich, und das Fass treibt hoch.

level-mill-race = Mühlbach
level-mill-race-hint-1 = Das Rad bewegt das Tor. Hol den Schlüssel, damit die Quelle sprudelt, und achte auf das fallende Wasser.

level-bilge-pump = Lenzpumpe
level-bilge-pump-hint-1 = Das Tor öffnet sich, wenn der Schwimmer steigt. Leg den Ballast auf den Schalter, damit die Pumpe läuft.

level-quench = Abkühlung
level-quench-hint-1 = Der Tunnel über der Lava ist zu heiß zum Fliegen. Hol den Schlüssel, dann macht das Wasser sie zu Fels.

level-rising-heat = Steigende Hitze
level-rising-heat-hint-1 = Hebst du den Kern an, erwacht die Lava. Steig auf und schau nicht nach unten.

level-ring-road = Ringstraße
level-ring-road-hint-1 = Flieg der Reihe nach durch die Ringe. Der leuchtende ist der nächste.

level-roll-call = Appell
level-roll-call-hint-1 = Lande neben jedem Bergmann und flieg sie dann zum Depot.

level-three-locks = Drei Schlösser
level-three-locks-hint-1 = Das Tor braucht alle drei: Hol den Schlüssel, triff das Ziel und flieg unter die Lampe.

level-out-of-time = Höchste Zeit
level-out-of-time-hint-1 = Hol den Schlüssel ganz unten. Dann raus, bevor der Ausgang schließt.
