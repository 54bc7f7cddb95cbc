### Machine-made from the names and hints of chapter 1 in levels/campaign. A variable is drawn as its key or button.

level-first-haul = Die erste Fuhre
level-first-haul-hint-1 = Tippe { $thrust } an, um abzuheben: Kurze Stöße reichen. Neige das Schiff mit { $left } und { $right }.
level-first-haul-hint-2 = Lande auf der Plattform unten. Bleib dabei aufrecht und bremse mit { $thrust }.
level-first-haul-hint-3 = Drück { $grapple }, um die Kiste anzuhaken. Sie wiegt fast so viel wie du, also steig erst senkrecht auf.
level-first-haul-hint-4 = Setz die Kiste auf dem Depot ab.

level-the-well = Der Brunnen
level-the-well-hint-1 = Schwebe über dem Brunnen. Sobald die Kiste markiert ist, drück { $grapple }.
level-the-well-hint-2 = Niedrige Decke voraus. Halte { $reel-in } gedrückt, um das Seil zu kürzen.
level-the-well-hint-3 = Halte { $reel-out } gedrückt, um eine Kiste abzulassen. Drück noch mal { $grapple }, und sie fällt.
level-the-well-hint-4 = Der Haken zielt von selbst, auch seitwärts. Zieh diese Kiste heraus und lass sie schwingen.

level-running-on-fumes = Der letzte Tropfen
level-running-on-fumes-hint-1 = Der Tank ist fast leer. Flieg zur Tankplattform auf der Insel.
level-running-on-fumes-hint-2 = Bleib zum Tanken auf der Plattform stehen. Nach einem Absturz startest du von der Plattform, auf der du zuletzt gelandet bist.
level-running-on-fumes-hint-3 = Mit Last zu schweben kostet viel Treibstoff. Bleib in Bewegung und bremse früh.
level-running-on-fumes-hint-4 = Die Reparaturplattform flickt deinen Rumpf. Das Depot liegt oben im Schacht.

level-snails-pace = Schneckentempo
level-snails-pace-hint-1 = Das Depot liegt im Herzen des Schneckenhauses, und der Weg dorthin wird immer enger.
level-snails-pace-hint-2 = In Kurven schwingt die Last weit aus. Bremse vorher und halte { $reel-in } gedrückt, damit sie nah bleibt.
level-snails-pace-hint-3 = Stöße schaden dem Rumpf. Bleib auf einer Reparaturplattform stehen, um ihn zu flicken.

level-as-the-crow-flies = Luftlinie
level-as-the-crow-flies-hint-1 = Drei beliebige Kisten genügen, aber tanken kannst du nicht. Sieh dir vor dem Start mit { $map } die Karte an.

level-the-old-oak = Die alte Eiche
level-the-old-oak-hint-1 = Sechs Kisten liegen zwischen Ästen und Wurzeln. Das Depot ist im Stamm.
level-the-old-oak-hint-2 = Lande unterwegs auf Plattformen. Sie füllen den Tank und sparen dir nach einem Absturz den Rückweg.
