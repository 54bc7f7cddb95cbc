### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Expedition
difficulty-usual = Normaler Vertrag
difficulty-hard = Harter Vertrag
difficulty-harder = Härterer Vertrag
difficulty-hardest = Härtester Vertrag
difficulty-hard-note = Es kommen mehr Räuber, und sie und die Wächter sind zäher.
difficulty-harder-note = Die Kämpfe sind schwerer, und der Laden ist teurer.
difficulty-hardest-note = Die Kämpfe sind schwerer, der Laden ist teurer, und du beginnst mit einem Schiff.
expedition-note = Zwölf Höhlen tief, an drei Wächtern vorbei, auf deiner Route. Schaff es, und es gibt Schiffe und härtere Verträge.
run-new = Neuer Abstieg
run-resume = Abstieg in Tiefe { $depth } fortsetzen
crew-one = Ein Pilot
crew-two = Zwei Piloten
runs-best = Beste Abstiege
runs-none = Noch keine
runs-note = Wähle einen, um seinen Seed zu fliegen
run-place = Nr.
run-depth = Tiefe
run-time = Zeit
run-crew = Crew

## Seeds

run-seed = Seed
seed-of-the-day = Seed des Tages
seed-type = Seed eingeben
seed-question = Eine Zahl oder Wörter
seed-empty = Ein Seed braucht einen Buchstaben oder eine Ziffer
seed-newer = Dieser Seed stammt aus einer neueren Version von Downhaul
seed-copy = Seed kopieren
seed-copied = Der Seed ist kopiert
seed-edition-question = Welche Höhlen?
seed-edition-text = Dieser Seed beginnt nicht mit E2 und kann aus der ersten Ausgabe stammen.
seed-edition-2 = Die neuen Höhlen
seed-edition-1 = Die erste Ausgabe
action-generate = Neu aus einem Seed
generate = Erzeugen

## Gauges and pointers. These have room for about ten letters.

phase-haul = TRANSPORT
phase-defend = ABWEHR
phase-guardian = WÄCHTER
phase-gather = SAMMELN
phase-lost = VERLOREN
phase-wave = Welle { $wave }/{ $waves }
phase-shop-in = Laden in { $seconds }
at-depth = Tiefe { $depth }
hud-defence = SCHUTZ
hud-ore = ERZ
guide-raiders = RÄUBER
guide-hauler = FRACHTER
guide-crate = KISTE
guide-ball = KUGEL
guide-prize = SCHATZ

## News in flight

news-haul = Tiefe { $depth }. Bring die Fracht zum Depot.
news-defend = Räuber fliegen zum Depot! Schieß mit { $fire } oder ramme sie.
news-hauler = Ein verbündeter Frachter kommt. Überlebt er, stärkt er den Schutz.
news-hauler-safe = Der Frachter ist in Sicherheit und stärkt den Schutz.
news-hauler-lost = Der Frachter ist verloren.
news-guardian = Ein Wächter erwacht. Schüsse kratzen ihn kaum: Schleudere eine Kiste hinein.
news-gather = Die Höhle ist sicher. Sammle das Erz!
news-haul-or-prize = Tiefe { $depth }. Bring die Fracht zum Depot. Wenn du den Schatz willst, hol ihn zuerst.
news-haul-and-raid = Tiefe { $depth }. Ist die Fracht im Depot, greifen Räuber es an. Wenn du den Schatz willst, hol ihn zuerst.
news-race = Tiefe { $depth }. Flieg durch die Ringe. Die Uhr läuft ab dem ersten.
news-rescue = Tiefe { $depth }. Lande bei jedem Bergmann und bring alle zum Depot, bevor die Luft ausgeht.
news-core = Tiefe { $depth }. Bring den Kern zum Depot, und mach dich zur Flucht bereit.
news-escape = Das hat das Nest geweckt. Zum Ausgang, sonst ist das Schiff weg!
news-raid = Räuber! Schüsse kratzen sie kaum. Schwing eine Kugel hindurch, oder lös die Falle über dem Depot aus.
news-thief = Ein Dieb hat eine der Kisten!
news-stolen = Der Dieb ist damit entkommen.
news-prize = Der Schatz gehört dir. Erz: +{ $count }
news-spinner = Die Spinnerin erwacht. Hak ihre Beine ein und reiß sie aus!
news-salamander = Der Salamander erwacht. Hak ihn ein, solange er kühl ist, und tauch ihn ins Becken!
news-wyrm = Der Lindwurm erwacht. Nur ein harter Schlag mit der Kugel bricht ihn!
news-done = Der Auftrag ist erledigt.
news-gadget = Eingebaut: { $item }
news-forfeit = Der Auftrag ist verloren, samt Lohn und einem Schiff.
run-fuel-out = Kein Treibstoff. Sprengen kostet ein Schiff.

## Pausing and ending

run-paused = Seed { $seed }. Wenn du gehst, bleibt der Abstieg so, wie er zwischen den Höhlen war.
run-give-up = Abstieg aufgeben
run-give-up-question = Abstieg aufgeben?
run-give-up-text = Er endet in Tiefe { $depth } und lässt sich nicht fortsetzen.
run-overrun = Das Depot ist gefallen
run-given-up = Zurück ans Tageslicht
run-best-yet = Dein bisher bester Abstieg!
run-placed = Platz { $place } unter deinen besten Abstiegen.
run-unplaced = Diesmal kein neuer Rekord.
run-same-seed = Gleicher Seed
run-crates = Kisten
run-downed = Räuber
run-guardians = Wächter
run-ore = Erz
run-fitted = Eingebaut
run-abandon = Auftrag aufgeben
run-abandon-text = Das kostet ein Schiff und den Lohn. Der Abstieg geht weiter, aber kein Wächter entfällt.
run-finished = Voll bezahlt
run-ending = Der Lindwurm bewachte die Tiefe länger, als irgendwer Buch führt. Sein Kopf geht als Schrott nach oben, und Bram will eine Unterschrift. Unter dem Hort hat Wren noch einen Schacht gefunden.
run-opened = Freigeschaltet: { $name }
run-summary = Abstieg ansehen
run-go-on = Noch tiefer
run-line-copy = Weitersagen
run-line-copied = Eine Zeile zum Weitersagen ist kopiert
run-line = Downhaul: Ich kam bis Tiefe { $depth }, Punkte: { $score }. Versuch den Seed { $seed }
run-line-finished = Downhaul: Ich besiegte den Lindwurm und kam bis Tiefe { $depth }, Punkte: { $score }. Versuch den Seed { $seed }

## The shop

shop = Laden
shop-sold = Eingebaut
shop-needless = Nicht nötig
shop-too-dear = Nicht genug Erz
shop-tap-again = Zum Kaufen noch einmal tippen
service-hull = Rumpf reparieren
service-defence = Schutz +{ $number } %
service-ship = Ersatzschiff
service-restock = Andere Waren
descend = Hinab in Tiefe { $depth }
descend-to-guardian = Hinab in Tiefe { $depth }, wo ein Wächter wartet
item-copies = { $item } × { $count }
shop-sale = Laden, zum halben Preis
shop-full = Kein Platz frei. Gib erst ein Gerät in Zahlung.
shop-slot = { $item }. { $note }
shop-trade-in = { $item }: Drück noch einmal zum Verkaufen. Erz: +{ $count }
way-choose = Weg nach unten wählen
way-danger = Gefahr
way-ore = Erz: +{ $count }
way-repairs = Volle Reparatur
way-discount = Halber Preis
way-raid = Überfall
way-raid-note = Hol zwei Lasten, dann verteidige das Depot.
way-race = Rennen
way-race-note = Flieg die Ringe rechtzeitig, sonst ist ein Schiff weg.
way-rescue = Rettung
way-rescue-note = Hol drei Bergleute rechtzeitig, sonst ist ein Schiff weg.
way-escape = Flucht
way-escape-note = Liefere den Kern, dann flieh rechtzeitig.
way-quiet = Ruhiger Weg
way-quiet-note = Eine Last, kein Überfall.
way-guardian-note = Eine Last, deren Ankunft einen Wächter weckt.

## Upgrades, by their ids in the items.toml of each edition

item-hot-engine = Starkes Triebwerk
item-gyroscope = Kreisel
item-air-brakes = Luftbremsen
item-long-tank = Großer Tank
item-fuel-scoop = Gassammler
item-quick-roll = Schnelle Rolle
item-roll-jets = Rolldüsen
item-long-cable = Langes Seil
item-fast-winch = Schnelle Winde
item-swing-damper = Pendeldämpfer
item-load-lifter = Lastheber
item-spread-gun = Streukanone
item-tail-gun = Heckkanone
item-hair-trigger = Schnellfeuer
item-heavy-shot = Schwere Munition
item-long-barrel = Langer Lauf
item-armour-plate = Panzerplatte
item-light-frame = Leichtbau
item-ram-prow = Rammbug
item-soft-legs = Federbeine
item-hull-welder = Schweißroboter
item-ore-magnet = Erzmagnet
item-twin-cable = Zweites Seil
item-twin-cable-note = Drück { $grapple } nahe einer weiteren Last, um beide zu tragen.
item-rod = Starre Stange
item-rod-note = Das Seil drückt auch. Schieb eine Last oder stütz dich darauf.
item-bungee = Gummiseil
item-bungee-note = Das Seil dehnt sich, fängt den Ruck ab und schleudert dich zurück.
item-magnet-hook = Magnethaken
item-magnet-hook-note = Deine Last zieht Räuber und ihre Schüsse an.
item-live-cable = Stromseil
item-live-cable-note = Das Seil verbrennt, was es berührt, auch Sprengstoff. Es kostet Treibstoff.
item-flail = Morgenstern
item-flail-note = Ist keine Last in Reichweite, lässt { $grapple } deine eigene Kugel herab.
item-anchor = Anker
item-anchor-note = Halte { $reel-in } bei eingeholtem Seil, um sofort zu stoppen und zu hängen.
item-balloon = Ballon
item-balloon-note = Jede Last außer Kugeln wiegt so wenig wie eine leichte Kiste, bis du getroffen wirst.
item-sling = Schleuder
item-sling-note = Lass eine bewegte Last los, und sie fliegt doppelt so schnell davon.
item-shock-hook = Schockhaken
item-shock-hook-note = Ein harter Schlag deiner Last zerschmettert Räuber und Geröll ringsum.
item-chain = Kette
item-chain-note = Nichts zerschneidet oder verbrennt sie, und sie stoppt Schüsse. Sie ist schwer.
item-dynamo = Dynamo
item-dynamo-note = Eine schwingende Last erzeugt Treibstoff.
item-water-cannon = Wasserwerfer
item-water-cannon-note = Die Waffe spritzt Wasser, das Räuber ertränkt und Lava härtet. Füll sie im Teich.
item-ricochet = Querschläger
item-ricochet-note = Schüsse prallen vom Fels ab und fliegen viel weiter.
item-cannon = Kanone
item-cannon-note = Langsame Schüsse mit fünffacher Wucht und einem Rückstoß zum Fliegen.
item-mortar = Mörser
item-mortar-note = Langsame Schüsse, die platzen und alles in der Nähe treffen. Auch dich.
item-seeker = Zielsucher
item-seeker-note = Schüsse sind langsamer und lenken auf Räuber zu.
item-blowtorch = Schneidbrenner
item-blowtorch-note = Deine Flamme zerstört Räuber und Schüsse. Sie ist durstig.
item-propeller = Schiffsschraube
item-propeller-note = Im Wasser ist das Triebwerk stärker und braucht keinen Treibstoff.
item-dash = Sprint
item-dash-note = Die Rolle wird zum Sprint, in dem dir Räuber und Fels nichts tun.
item-wings = Flügel
item-wings-note = Ohne Schub gleitest du und landest aus jeder Höhe sicher.
item-heat-shield = Hitzeschild
item-heat-shield-note = Du kannst in Lava schwimmen. Dein Seil nicht. Er ist schwer.
item-bumper = Puffer
item-bumper-note = Aufpralle lassen dich unbeschadet abfedern. Alles andere tut mehr weh.
item-mirror = Spiegel
item-mirror-note = Schüsse auf deine Nase fliegen als deine eigenen zurück.
item-drill = Bohrer
item-drill-note = Flieg durch Geröll und Eis und gewinn Erz daraus.
item-airbag = Airbag
item-airbag-note = Einmal pro Höhle übersteht ein Schiff, was es zerstören würde.
item-ram-prow-note = Ramm Räuber mit Tempo und der Nase voran, ohne Schaden zu nehmen.

## What upgrades change. An amount is shown beside each.

stat-turning = Drehung
stat-drag = Bremsung
stat-tank = Reichweite
stat-cable = Seillänge
stat-winch = Windentempo
stat-shot-speed = Schusstempo
stat-roll-rate = Rollenrate
stat-roll-kick = Rollenweite
stat-lure = Sammelradius
stat-springs = Sicherer Aufprall
stat-ram = Rammschutz
stat-armour = Panzerung
stat-gun-rate = Feuerrate
stat-mass = Gewicht
stat-side-guns = Schüsse nach vorn
stat-tail-guns = Schüsse nach hinten
stat-punch = Schaden an Räubern
stat-damping = Dämpfung
stat-lift = Last getragen
stat-mending = Rumpf pro Minute
stat-scoop = Treibstoff pro Minute

## Guardians, by their ids in the guardians.toml of each edition

guardian-warden = Der Hüter
guardian-weaver = Die Weberin
guardian-furnace = Der Hochofen
guardian-spinner = Die Spinnerin
guardian-salamander = Der Salamander
guardian-wyrm = Der Lindwurm
