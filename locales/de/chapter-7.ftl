### Machine-made from the names and hints of chapter 7 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-7 = Zwei Piloten

level-heave-ho = Hau ruck
level-heave-ho-hint-1 = Diese Kiste braucht zwei Schiffe. Hakt sie von beiden Seiten an und hebt auf drei.
level-heave-ho-hint-2 = Bleibt auf gleicher Höhe. Wer vorauseilt, trägt das ganze Gewicht.

level-after-you = Nach dir
level-after-you-hint-1 = Auch ein Schiff kann einen Schalter halten. Eins bleibt stehen, das andere fliegt durch und revanchiert sich.
level-after-you-hint-2 = Dieser Schalter stoppt die Geschütze. Heb erst ab, wenn das andere Schiff in Sicherheit ist!
level-after-you-hint-3 = Einer holt die Beute. Der andere bedient beide Tore und braucht unterwegs selbst Hilfe.

level-pass-the-parcel = Von Hand zu Hand
level-pass-the-parcel-hint-1 = Nur einer fliegt hinein. Der andere wird hier draußen gebraucht.
level-pass-the-parcel-hint-2 = Durch diese Löcher passt kein Schiff, aber eine Kiste, und auch ein Haken.
level-pass-the-parcel-hint-3 = Lass eine Kiste mit { $reel-out } hindurch. Klemmt sie, zieh sie hoch und versuch es noch mal.
level-pass-the-parcel-hint-4 = Glas übersteht keinen Sturz. Stell es dort ab, wo das andere Schiff danach angeln kann.

level-moving-day = Umzugstag
level-moving-day-hint-1 = Eine Kiste und ein weiter Weg nach oben. Sprecht euch ab, bevor ihr unter einem Kolben durchfliegt.
level-moving-day-hint-2 = Stellt die Kiste auf den Schalter. Zwei Tore öffnen sich, und hinter jedem liegt ein Schlüssel.
level-moving-day-hint-3 = Der Schlüssel liegt hinter einem Sturm. Einer von euch kann ihn stillen, in der Nische jenseits des Schlots.
level-moving-day-hint-4 = Zum Heben braucht es euch beide. Wer hält dann die Luke offen? Seht im Keller nach.
