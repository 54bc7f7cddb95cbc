### Machine-made from the names and hints of chapter 2 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-2 = Die tiefe Mine

level-dead-weight = Totes Gewicht
level-dead-weight-hint-1 = Diese Kiste ist schwer. Halte { $thrust } gedrückt, um sie zu heben, und neige dich nur wenig.
level-dead-weight-hint-2 = Sinke langsam. Mit dieser Last ist der Bremsweg doppelt so lang wie der Fall davor.

level-eggshells = Rohe Eier
level-eggshells-hint-1 = Glas springt bei jedem Stoß. Heb es sauber an und halte { $reel-in } gedrückt, damit es nah bleibt.
level-eggshells-hint-2 = Ein Sturz zerbricht es. Schwebe tief über dem Schacht, lass es auspendeln und halte { $reel-out } gedrückt.

level-under-the-door = Unter der Tür durch
level-under-the-door-hint-1 = Das Schiff passt nie durch die Tür des Grabmals. Eine rutschende Kiste schon.
level-under-the-door-hint-2 = Gib mit { $reel-out } viel Seil, schleif die Kiste schnell über den Boden und lass vor der Tür los.
level-under-the-door-hint-3 = Zu kurz? Lande an der Tür, zieh die Kiste mit dem Haken heraus und nimm mehr Anlauf.

level-monkey-bars = Hangelpartie
level-monkey-bars-hint-1 = Treibstoff für einen Sprung. Spring ab, hak dich mit { $grapple } an die Decke und lass im Aufschwung los.
level-monkey-bars-hint-2 = Kein Schwung mehr? { $roll-right } gibt dir einen Schubs und kostet keinen Treibstoff.
level-monkey-bars-hint-3 = Hak dich über der Plattform an die Decke und halte { $reel-out } gedrückt, um dich abzulassen.
level-monkey-bars-hint-4 = Mit leerem Tank gestrandet? { $scuttle } gibt dir ein neues Schiff.

level-down-the-chute = Die Rutsche
level-down-the-chute-hint-1 = Bis zum Depot ist es weit. Wirf die Kiste in den Trichter und lass die Rutsche sie tragen.

level-rock-bottom = Die tiefste Sohle
level-rock-bottom-hint-1 = Vier Kisten, jede tiefer als die vorige. Tanke vor einem langen Aufstieg voll.
