### Machine-made from the names and hints in levels/*.toml. A variable is drawn as its key or button.

level-first-haul = Die erste Fuhre
level-first-haul-hint-1 = Tippe { $thrust } an, um abzuheben: Kurze Stöße reichen. Neige das Schiff mit { $left } und { $right }.
level-first-haul-hint-2 = Lande auf der Plattform unten. Bleib dabei aufrecht und bremse mit { $thrust }.
level-first-haul-hint-3 = Drück { $grapple }, um die Kiste anzuhaken, und trag sie dann über den Grat.
level-first-haul-hint-4 = Setz die Kiste auf dem Depot ab.

level-the-well = Der Brunnen
level-the-well-hint-1 = Schwebe über dem Brunnen. Sobald die Kiste markiert ist, drück { $grapple }.
level-the-well-hint-2 = Niedrige Decke voraus. Halte { $reel-in } gedrückt, um das Seil zu kürzen.
level-the-well-hint-3 = Halte { $reel-out } gedrückt, um eine Kiste abzulassen. Drück noch mal { $grapple }, und sie fällt.
level-the-well-hint-4 = Der Haken zielt von selbst, auch seitwärts. Zieh diese Kiste heraus und lass sie schwingen.

level-running-on-fumes = Der letzte Tropfen
level-running-on-fumes-hint-1 = Der Tank ist fast leer. Flieg zur Tankplattform auf der Insel.
level-running-on-fumes-hint-2 = Bleib zum Tanken auf der Plattform stehen. Nach einem Absturz startest du von der Plattform, auf der du zuletzt gelandet bist.
level-running-on-fumes-hint-3 = Diese Kiste ist schwer. Sie kostet viel Treibstoff, also bleib in Bewegung und bremse früh.
level-running-on-fumes-hint-4 = Die Reparaturplattform flickt deinen Rumpf. Das Depot liegt oben im Schacht.
