### Machine-made from the names and hints of chapter 3 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-3 = Die Gewölbe

level-open-sesame = Sesam, öffne dich
level-open-sesame-hint-1 = Dieses Tor öffnet sich, wenn du dich näherst, und wartet auf deine Last.
level-open-sesame-hint-2 = Ein verschlossenes Tor trägt das Zeichen seines Schlüssels. Finde ihn und flieg hinein.

level-keeping-time = Im Takt
level-keeping-time-hint-1 = Diese Tore öffnen sich nacheinander. Finde ihr Tempo und halte es.
level-keeping-time-hint-2 = Kolben schieben und klemmen. Folge der Lücke nach links.

level-the-long-way-home = Der lange Heimweg
level-the-long-way-home-hint-1 = Dieses Tor öffnet sich nur in eine Richtung. Die Pfeile zeigen, in welche.
level-the-long-way-home-hint-2 = Hier geht es nicht zurück. Nimm die Kiste mit und halte Ausschau nach einem Schlüssel.

level-fair-exchange = Fairer Tausch
level-fair-exchange-hint-1 = Ein Schalter hält sein Tor offen, solange etwas auf ihm liegt. Ballast ist keine Fracht: Lass ihn dort.
level-fair-exchange-hint-2 = Die Beute hält das Tor offen. Was könnte ihren Platz einnehmen?

level-spanner-in-the-works = Sand im Getriebe
level-spanner-in-the-works-hint-1 = Dieser Kolben ist zu schnell für dich. Klemmt er aber eine Kiste ein, blockiert er und bleibt zurück.
level-spanner-in-the-works-hint-2 = Noch einer, und der Ballast ist beschäftigt. Jede Kiste tut es.

level-the-geode = Die Geode
level-the-geode-hint-1 = Drei Kisten liegen im Herzen der Geode, eine darunter. Beginne mit dem roten Schlüssel, ganz unten.
level-the-geode-hint-2 = Diese Kiste hält den Kamin offen. Nimm sie zuletzt.
