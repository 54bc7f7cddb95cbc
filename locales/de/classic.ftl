### Machine-made from the texts in levels/classic. A variable is drawn as its key or button.

classic-title = Klassik
classic-ending = Die Höhlen sind leer, die Depots voll. Eine Kiste hängt noch am Seil, und die gehört dir. Über dir sind nur noch Sterne. Danke fürs Fliegen.
classic-chapter-1 = Flugschule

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

classic-chapter-2 = Die tiefe Mine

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

classic-chapter-3 = Die Gewölbe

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

classic-chapter-4 = Der Schmelzofen

level-parasols = Sonnenschirme
level-parasols-hint-1 = Geschütze sind unzerstörbar, aber sie halten einen Takt. Flieg nach der Salve durch.
level-parasols-hint-2 = Fels hält Kugeln auf. Warte jeden Schauer in seinem Schatten ab.
level-parasols-hint-3 = Drück { $roll-left } oder { $roll-right } für eine Rolle. Währenddessen treffen dich keine Kugeln.

level-windfall = Fallobst
level-windfall-hint-1 = Du hast jetzt eine Kanone. Richte die Nase auf den brüchigen Fels und drück { $fire }.
level-windfall-hint-2 = Reif zum Pflücken. Schieß den Boden der Kapsel weg und geh aus dem Weg.

level-hornets-nest = Hornissennest
level-hornets-nest-hint-1 = Eine Patrouille bleibt auf ihrer Runde. Schlüpf vorbei oder schieß sie mit { $fire } ab.
level-hornets-nest-hint-2 = Jäger verfolgen, was sie sehen. Diese stoppt ein Schuss oder eine schwingende Kiste.

level-heat-shield = Hitzeschild
level-heat-shield-hint-1 = Kein Schiff kommt allein durch diesen Schlot. Aber Kisten halten Kugeln auf, und eine Kiste hängt unter dir.
level-heat-shield-hint-2 = Glas ist ein schlechter Schild. Setz dem Geschütz erst einen Deckel auf.

level-short-fuse = Kurze Lunte
level-short-fuse-hint-1 = Die Kisten sind direkt über dir, und der Tank reicht nicht für viele Umwege.
level-short-fuse-hint-2 = Sprengkisten explodieren nach einem harten Fall und reißen brüchigen Fels mit. Eine kannst du entbehren.

level-stoking-the-fire = Öl ins Feuer
level-stoking-the-fire-hint-1 = Noch ist der Ofen kalt. Jeder Schlüssel, den du nimmst, zündet ein weiteres Geschütz.

classic-chapter-5 = Weißer Wind

level-thermals = Thermik
level-thermals-hint-1 = Aufwind hebt das Schiff und auch seine Last. In der Mitte ist er am stärksten, also sink am Rand.
level-thermals-hint-2 = Der Schub allein hebt diese nicht. Steig in jedem Aufwind hoch, dann quer zum nächsten.

level-curling = Curling
level-curling-hint-1 = Kein Haken erreicht die Kiste unter dem großen Stein. Doch auf Eis gleitet alles, bis es anstößt.
level-curling-hint-2 = Bring eine Kiste in Fahrt und lass mit { $grapple } los. Zu sanft kommt zurück, zu fest rutscht durch.

level-glass-in-a-gale = Glas im Sturm
level-glass-in-a-gale-hint-1 = Der Wind kommt in Böen und wirft Glas weiter als das Schiff. In den Mulden ist es still.

level-lodestones = Magnetsteine
level-lodestones-hint-1 = Magnete ziehen umso stärker, je näher du kommst. Halte Abstand.
level-lodestones-hint-2 = Dieser stößt ab.
level-lodestones-hint-3 = Solange der Magnet läuft, verlässt nichts diese Grube. Hak die Kiste ein und warte.

level-the-ice-organ = Die Eisorgel
level-the-ice-organ-hint-1 = Jeder Schalter bläst in eine Richtung durch die Rohre. Lande und sieh zu. Manche Biegung braucht zwei.

level-the-gyre = Der Wirbel
level-the-gyre-hint-1 = Der Wind umkreist den Gletscher im Uhrzeigersinn. Flieg mit ihm herum und brems vor den Kurven.
level-the-gyre-hint-2 = Der Schalter weckt einen Magneten unter dem Eis.

classic-chapter-6 = Offener Himmel

level-thistledown = Federleicht
level-thistledown-hint-1 = Hier wiegt alles wenig. Um schnell zu sinken, dreh dich um und gib Schub.
level-thistledown-hint-2 = Diesen Riesen kannst du heben, doch er bremst so schwer wie immer. Brems auf halbem Weg.

level-the-leaning-tower = Der schiefe Turm
level-the-leaning-tower-hint-1 = Unten ist nicht, wo es scheint. Neige dich zum Schweben und richte dich erst zur Landung auf.

level-pick-your-poison = Qual der Wahl
level-pick-your-poison-hint-1 = Violette Sterne kappen nur dein Seil. Hängt nichts daran, flieg einfach durch.
level-pick-your-poison-hint-2 = Grüne Sauger zapfen Treibstoff ab, schonen aber das Seil. Eine Kiste in ihrer Bahn hält sie auf.
level-pick-your-poison-hint-3 = Diese Geschütze ruhen nie, wechseln aber die Farbe. Nur Rot tut weh: Warte auf eine, die du verkraftest.

level-loose-cannon = Schützenhilfe
level-loose-cannon-hint-1 = Du hast keine Kanone, diese Insel schon. Ihr Abzug ist der rote Schalter auf der Mündung.
level-loose-cannon-hint-2 = Ein geschlossenes Tor hält auch Kanonenfeuer auf. Zwei Schalter, ein Schiff: Was steckt da im Rohr?

level-small-worlds = Kleine Welten
level-small-worlds-hint-1 = Hier draußen ist unten, wo die nächste Welt liegt. Nimm dazwischen den Schub weg und lass dich treiben.

level-to-the-stars = Zu den Sternen
level-to-the-stars-hint-1 = Die letzte Fuhre. Räum den Brunnen, den Hof und die Mine, in der der Schlüssel zur Zitadelle liegt.
level-to-the-stars-hint-2 = Nimm den Ballast mit hinein. Am Fuß dieses Turms liegt ein Schalter.
level-to-the-stars-hint-3 = Ohne Wind hebt kein Triebwerk diesen Riesen. Der Schlüssel, der ihn weckt, ist hoch oben im Eisturm.
level-to-the-stars-hint-4 = Dieser Schlüssel löscht das Feuer und weckt den Wind. Tank voll und bring den Riesen zu den Sternen.

classic-chapter-7 = Zwei Piloten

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
