### Machine-made from levels/campaign and en/story.ftl. A variable is drawn as its key or button.

campaign-title = Kampagne
campaign-ending = Ein Stern, zugestellt. Hob hielt ihn länger warm, als irgendwer gezählt hat, und du hast ihn die letzte Meile getragen. Der Hüter legt die Füße hoch. Wren geht das Papier aus. Bram hat den Lieferschein gerahmt. Danke fürs Fliegen.
voice-wren = Wren
voice-keeper = Hüter

## Flight School

campaign-chapter-1 = Flugschule

level-first-day = Der erste Tag
level-first-day-cargo = Schulteekanne
level-first-day-relic = Die guten Kekse
level-first-day-log = Noch warm geliefert. Fehlt nur noch ein Mond.
level-first-day-radio-1 = Willkommen auf Hob. Wir räumen den ganzen Mond aus. Fang mit der Teekanne an.
level-first-day-radio-2 = Stell sie auf die grüne Plattform. Kaputte Tassen gehen von deinem Lohn ab.
level-first-day-radio-3 = Hier Wren, Vermessung. Ist das Loch nicht herrlich? Am Dienstag war es noch nicht da.
level-first-day-hint-1 = Tipp { $thrust } an, um abzuheben. Kurze Stöße reichen. Neig dich mit { $left } und { $right }.
level-first-day-hint-2 = Drück { $grapple }, um die Kanne anzuhaken, und trag sie ins Loch hinab.
level-first-day-sign-1 = Flugschule
level-first-day-sign-2 = Lehrerzimmer

level-schools-out = Schulschluss
level-schools-out-cargo = Eiserner Globus
level-schools-out-relic = Einkassierte Zwille
level-schools-out-log = Der Traum aller Schulkinder, und das mit Arbeitsauftrag.
level-schools-out-radio-1 = Der Globus muss ins Depot. Das Schulhaus steht im Weg und soll sowieso weg.
level-schools-out-radio-2 = Ein einziger Bolzen hält es. Gib dem Erdgeschoss eine Stunde Erdkunde.
level-schools-out-radio-3 = Herrlich! Die Risse kamen übrigens von den Beben. Eins zu jeder vollen Stunde.
level-schools-out-hint-1 = Flieg auf die rissige Wand zu und brems: Der Globus schwingt weiter. { $reel-out } gibt mehr Seil.
level-schools-out-sign-1 = Ballspielen verboten
level-schools-out-goal-1 = Reiß das Schulhaus ein

level-piano-lesson = Klavierstunde
level-piano-lesson-cargo = Konzertflügel
level-piano-lesson-relic = Metronom
level-piano-lesson-log = Der Flügel klingt etwas tiefer. Die Brücke liegt viel tiefer.
level-piano-lesson-radio-1 = Der letzte Trupp ließ den Flügel auf der Hängebrücke stehen und ging essen. Hol ihn.
level-piano-lesson-radio-2 = Beben in drei, zwei ... Ach, und bleib nicht unter den rissigen Zähnen!
level-piano-lesson-radio-3 = Genau fünf Sekunden Abstand. Beben halten keinen Takt. Wie aufregend!
level-piano-lesson-radio-4 = Eine Brücke, abgeschrieben. Ist der Flügel noch gestimmt?
level-piano-lesson-sign-1 = Bühne
level-piano-lesson-sign-2 = Traglast: ein Flügel
level-piano-lesson-sign-3 = Vorsicht, Rasenmäher

level-low-tide = Ebbe
level-low-tide-cargo = Statue des Gründers
level-low-tide-relic = Glückspfennig
level-low-tide-log = Noch zehn Jahre, und er wäre eine Perle geworden.
level-low-tide-radio-1 = Die Teichmuschel hat die Statue unseres Gründers verschluckt. Sie öffnet sich nur bei Ebbe.
level-low-tide-radio-2 = Hör nur, wie es abläuft! Es kommt nie unten an. Der Mond ist hohler als auf meinen Karten.
level-low-tide-radio-3 = Zurück auf den Sockel, bitte. Von allein konnte er noch nie gerade stehen.
level-low-tide-hint-1 = Hak die Ente an und zieh nach oben. Drück noch mal { $grapple }, um loszulassen.
level-low-tide-hint-2 = Er muss aufrecht stehen. Lass ihn auspendeln und setz ihn dann ab.
level-low-tide-sign-1 = Muschel nicht füttern
level-low-tide-sign-2 = Unser Gründer

level-root-cause = Wurzelbehandlung
level-root-cause-cargo = Der große Stumpf
level-root-cause-relic = Hausmeisterschlüssel
level-root-cause-log = Die Klasse ist entlassen, senkrecht nach unten. Dort hat etwas dreimal geklopft.
level-root-cause-radio-1 = Letzter Auftrag hier: Zieh den alten Stumpf aus dem Klassenzimmer. Der trägt nichts.
level-root-cause-radio-2 = Ah. Tat er doch. Na, das Depot ist irgendwo da unten. Hinterher!
level-root-cause-radio-3 = Drei Stöße, in gleichem Abstand. Bram, das ist kein Beben. Da klopft jemand.
level-root-cause-radio-4 = Dann soll er warten, bis der Stumpf quittiert ist. Du hast bestanden.
level-root-cause-hint-1 = Hak den Stumpf an und halt { $thrust }, bis alle Wurzeln gerissen sind.
level-root-cause-sign-1 = Nicht rennen
level-root-cause-sign-2 = Zur Mine

level-driving-test = Fahrprüfung
level-driving-test-cargo = Der Prüfer
level-driving-test-relic = Fahrschulschild
level-driving-test-log = Er hat kein Wort gesagt. Das gilt als bestanden.
level-driving-test-radio-1 = Deine Prüfung. Flieg den Prüfer durch alle Ringe und park ihn. Er ist eine Puppe, aber streng.
level-driving-test-sign-1 = Spiegel, Blinker, Schub

level-free-throw = Freiwurf
level-free-throw-cargo = Ein Korb
level-free-throw-relic = Trainerpfeife
level-free-throw-log = Der Schulrekord steht jetzt bei zwei.
level-free-throw-radio-1 = Schulrekord: ein Korb, aus Versehen. Bleib hinter den Seilen und verdopple ihn.
level-free-throw-hint-1 = Schwing den Ball nach vorn und oben und lass mit { $grapple } los. Das Schiff bleibt hinter den Seilen.
level-free-throw-sign-1 = Heim 0, Gäste 0
level-free-throw-sign-2 = Freiwurflinie
level-free-throw-rule-1 = Bleib hinter den Seilen

## The Deep Mine

campaign-chapter-2 = Die tiefe Mine

level-sword-swallower = Schwertschlucker
level-sword-swallower-cargo = Deckenträger
level-sword-swallower-relic = Die letzte Mahlzeit
level-sword-swallower-log = Die erste Mahlzeit seit neunzig Millionen Jahren, und reich an Eisen.
level-sword-swallower-radio-1 = Sohle neun braucht einen Träger. Der einzige Schacht führt durch ein Fossil. Schön weit aufmachen.
level-sword-swallower-radio-2 = Seit neunzig Millionen Jahren tot, und beißt bei jedem Beben zu!
level-sword-swallower-radio-3 = Sie haben dem Klopfen nachgegraben. Das hat keiner abgezeichnet.
level-sword-swallower-radio-4 = Immer genau sieben Sekunden. Bram, das ist kein Beben. Das ist ein Puls.
level-sword-swallower-hint-1 = Ziel mit { $reel-out } auf ein Ende, dann { $grapple }: So hängt der Träger senkrecht.
level-sword-swallower-sign-1 = Nicht füttern

level-fire-in-the-hole = Achtung, Sprengung
level-fire-in-the-hole-cargo = Der Grubenkanari
level-fire-in-the-hole-relic = Sprengmeisters Ohrstöpsel
level-fire-in-the-hole-log = Fünf Ladungen, ein Boden und eine Decke. Der Kanari ließ keinen Ton aus.
level-fire-in-the-hole-radio-1 = Die Kumpel gehen nicht ohne ihren Kanari. Er steckt unterm Boden. Setz eine Ladung in den Spalt.
level-fire-in-the-hole-radio-2 = Zwei Stempel tragen einen halben Mond. Stell dich lieber woanders hin.
level-fire-in-the-hole-radio-3 = Das war der Boden. Und das die Decke. Bezahlt hatte ich eins davon.
level-fire-in-the-hole-radio-4 = Er singt im Takt des Pulses! Und der Puls wird schneller.
level-fire-in-the-hole-hint-1 = Senk die Ladung in die Funken, lass mit { $grapple } los, und dann weg unter der Decke.
level-fire-in-the-hole-sign-1 = Nicht niesen

level-the-last-straw = Das Zünglein an der Waage
level-the-last-straw-cargo = Schwungrad
level-the-last-straw-relic = Glückshufeisen
level-the-last-straw-log = Ein Tresor, ein Amboss und ein Pilot ergeben ein Schwungrad, und etwas bleibt übrig.
level-the-last-straw-radio-1 = Das Schwungrad ist zu schwer, also wieg es auf. Erst der Amboss auf den Aufzug, dann du.
level-the-last-straw-radio-2 = Na also. Ich sagte ja immer, du bist Ballast. Das war nett gemeint.
level-the-last-straw-radio-3 = Es rollt! Kommt am Ende eine Wand? Oh, hoffentlich.
level-the-last-straw-radio-4 = Eine Wand, wird abgezogen. Jetzt roll das Ding aus dem Teich.
level-the-last-straw-hint-1 = Setz den Amboss auf den Aufzug und lande daneben. Jedes Gramm zählt.
level-the-last-straw-sign-1 = Traglast: mehr

level-mother-lode = Die Hauptader
level-mother-lode-cargo = Riesennugget
level-mother-lode-relic = Die letzte Fahrkarte
level-mother-lode-log = Der erste Zug auf dieser Strecke, der je zu früh ankam.
level-mother-lode-radio-1 = Hobs größtes Nugget, in einer Lore ohne Bremse. Fliegen wird sie nicht, also zieh sie übers Gleis.
level-mother-lode-radio-2 = Der Puls hat diese Bahn zerrüttelt. Jetzt ist sie viel spannender.
level-mother-lode-radio-3 = Soll das Gleis das machen? Lass die Lore los!
level-mother-lode-radio-4 = Ich sagte, sie fliegt nicht. Ich ändere das Formular.
level-mother-lode-hint-1 = Zieh die Lore zum Prellbock und lass mit { $grapple } los. Für den Sprung braucht sie ihr ganzes Tempo.
level-mother-lode-sign-1 = Alles umsteigen
level-mother-lode-sign-2 = Vorsicht, Lücke

level-all-hands-up = Alle Mann nach oben
level-all-hands-up-cargo = Die Nachtschicht
level-all-hands-up-relic = Lot des Baumeisters
level-all-hands-up-log = Sieben oben, vom Knie aufwärts trocken. Die Mauer war älter als die Mine und hatte ein Gesicht.
level-all-hands-up-radio-1 = Die Nachtschicht grub zum Puls und stieß auf eine Mauer. Sie leckt. Hol alle sieben rauf, von unten her.
level-all-hands-up-radio-2 = Die Mauer hat ein Gesicht! Die hat jemand gebaut, Bram. Von der anderen Seite.
level-all-hands-up-radio-3 = Schott ist zu. Das sollte halten. Das hält nicht. Hol den Kübel!
level-all-hands-up-radio-4 = Das Wasser kommt in Schlägen, wie der Puls. Ich muss sehen, was da unten ist.
level-all-hands-up-hint-1 = Lande auf jedem Sims, dann steigen die Kumpel ein. Danach hak den Kübel an.
level-all-hands-up-sign-1 = Tage trocken: 0
level-all-hands-up-rule-1 = Überlass niemanden dem Wasser

level-the-miners-arms = Zum Durstigen Kumpel
level-the-miners-arms-cargo = Sechs Kegel
level-the-miners-arms-relic = Pokalkrug der Liga
level-the-miners-arms-log = Alle sechse. Der Wirt unterschrieb und gab dir wegen des Tisches Hausverbot.
level-the-miners-arms-radio-1 = Die Kneipe gibt ihre Kegel erst her, wenn jemand alle abräumt. Du hast einen Brocken.
level-the-miners-arms-radio-2 = Oh, die hat einen herrlichen Drall.
level-the-miners-arms-hint-1 = Zieh den Brocken schnell über den Boden. Lass mit { $grapple } los und brems vor dem Krug.
level-the-miners-arms-sign-1 = Keine Schiffe auf der Bahn
level-the-miners-arms-rule-1 = Eine Kugel, und bleib vor der Blende

level-rail-replacement = Schienenersatzverkehr
level-rail-replacement-cargo = Der letzte Fahrgast
level-rail-replacement-relic = Lokführermütze
level-rail-replacement-log = Der Fahrgast bittet zu vermerken, dass er eine Karte für den Zug hatte.
level-rail-replacement-radio-1 = Ein Fahrgast, kein Viadukt und kein Treibstoff im Budget. Schwing ihn an der Decke hinüber.
level-rail-replacement-radio-2 = Die Fledermäuse schreiben mit.
level-rail-replacement-hint-1 = Spring ab und hak dich mit { $grapple } an die Decke. Steig mit { $reel-in }, lass im Aufschwung los, hak neu ein.
level-rail-replacement-sign-1 = Verspätung
level-rail-replacement-rule-2 = Fall nicht in den Abgrund

## The Drowned Temple

campaign-chapter-3 = Der versunkene Tempel

level-not-a-sound = Keinen Mucks
level-not-a-sound-cargo = Tempelglocke
level-not-a-sound-relic = Ohrstöpsel des Küsters
level-not-a-sound-log = Wir haben die Türglocke geklaut, und jemand hat aufgemacht.
level-not-a-sound-radio-1 = Eine Glocke, wie besehen. Die Wachen schlafen, also läute sie nicht.
level-not-a-sound-radio-2 = Ah, die Spedition. Ich habe vor 400 Jahren nach Ihnen geläutet. Sie sind spät dran.
level-not-a-sound-radio-3 = Wer ist das? Und vor allem: Kann es eine Glocke quittieren?
level-not-a-sound-hint-1 = Ein Ruck läutet die Glocke. Straff das Seil langsam und stoß nirgends an.
level-not-a-sound-sign-1 = Bitte läuten

level-last-rites = Letzte Ehre
level-last-rites-cargo = Totenbarke
level-last-rites-relic = Münze des Fährmanns
level-last-rites-log = Der Fahrgast gab weder Beschwerde noch Trinkgeld.
level-last-rites-radio-1 = Eine Barke, ein seliger König. Zu schwer zum Heben: Flute die Schleuse und schlepp.
level-last-rites-radio-2 = Auch Seine Majestät hat auf die Spedition gewartet. Mit großer Geduld.
level-last-rites-radio-3 = Es verschluckt dich! Symbolisch, glaube ich. Sag Bescheid, falls nicht.
level-last-rites-sign-1 = Schleuse

level-leapfrog = Froschsprung
level-leapfrog-cargo = Froschgötze aus Kork
level-leapfrog-relic = Goldene Fliege
level-leapfrog-log = Der einzige Gott im Tempel, der nicht ertrinken wollte.
level-leapfrog-radio-1 = Ein Froschgott, massiv Kork. Der einzige Weg führt unter dem Elefanten durch.
level-leapfrog-radio-2 = Alle Altäre zeigen zum Boden. Diese Leute haben nach unten gebetet!
level-leapfrog-radio-3 = Selbstverständlich. Der Bewohner wohnt unten.
level-leapfrog-hint-1 = Du schwimmst, der Frosch auch. Nase nach unten und { $thrust } halten, um zu tauchen.

level-the-offering = Die Opfergabe
level-the-offering-cargo = Eimer Wasser
level-the-offering-relic = Schirm des Regengotts
level-the-offering-log = Ein versunkener Tempel, und nur der Regengott saß auf dem Trockenen.
level-the-offering-radio-1 = Der Zoll: ein Eimer Wasser in die Schale des Gottes. Verschüttetes zieh ich dir ab.
level-the-offering-radio-2 = Verzeihen Sie die Kobras. Sie waren einst Brunnen und sind verbittert.
level-the-offering-radio-3 = Vier Jahrhunderte, zehn Meter neben einem Brunnen. Was für Daten!
level-the-offering-hint-1 = Tauch den Eimer ein, bis er voll ist. Dann ist er viel schwerer.
level-the-offering-sign-1 = Ein Tropfen, bitte

level-high-water-mark = Hochwassermarke
level-high-water-mark-cargo = Floß mit Tempelkisten
level-high-water-mark-relic = Garantieschein des Damms
level-high-water-mark-log = Der Tempel ist jetzt an anderer Stelle versunken.
level-high-water-mark-radio-1 = Die letzten Kisten liegen hinterm Damm. Wirf eine Ladung drauf. Das hab ich nie gesagt.
level-high-water-mark-radio-2 = Oh, ist das schön! Hak das Floß ein und halt dich fest!
level-high-water-mark-radio-3 = Es gab eine Tür. Doch nach 400 Jahren begrüße ich die Eile. Der Bewohner ist unten.
level-high-water-mark-hint-1 = Lass die Ladung von hoch oben auf den rissigen Stein fallen und halt Abstand.
level-high-water-mark-sign-1 = Zu den Gewölben

level-high-dive = Kopfsprung
level-high-dive-cargo = Dreimal nass, kein Tuch
level-high-dive-relic = Perle der Schlange
level-high-dive-log = Der Schlepper ist dafür nicht zugelassen. Er weiß es nur nicht.
level-high-dive-radio-1 = Pilger sprangen von diesem Brett, das brachte Glück. Drei Becken, alle Ringe.
level-high-dive-radio-2 = Die Gäste werden gebeten, nicht zu spritzen.

level-ducks-and-drakes = Steine flitschen
level-ducks-and-drakes-cargo = Flitschstein
level-ducks-and-drakes-relic = Goldenes Küken
level-ducks-and-drakes-log = Auf dem Wasserweg geliefert, mit so wenig Wasser wie möglich.
level-ducks-and-drakes-radio-1 = Steine sinken, außer sie haben es eilig. Bring den hier durch den Kreuzgang.
level-ducks-and-drakes-radio-2 = Bitte achten Sie auf die Enten. Sie sind heilig.
level-ducks-and-drakes-sign-1 = Kein Wellenschlag
level-ducks-and-drakes-rule-1 = Versenk den Stein nicht

## The Vaults

campaign-chapter-4 = Die Gewölbe

level-under-the-mat = Unter der Fußmatte
level-under-the-mat-cargo = Die Frachtliste
level-under-the-mat-relic = Der Drittschlüssel
level-under-the-mat-log = Jede Zeile ist abgehakt, nur die letzte nicht.
level-under-the-mat-radio-1 = Die Frachtliste liegt hinter einer unbezwingbaren Tür. Der Schlüssel liegt unter der Matte.
level-under-the-mat-radio-2 = Treten Sie ein. Verzeihen Sie die Kartons. Und die Schreiber.
level-under-the-mat-radio-3 = Neuntausend Posten, alle verpackt. Letzte Zeile: „Bewohner, einer. Bitte nicht werfen.“
level-under-the-mat-radio-4 = Lebendfracht machen wir nicht. Steht da ein Gewicht?
level-under-the-mat-sign-1 = Willkommen
level-under-the-mat-sign-2 = Archiv

level-lights-out = Licht aus
level-lights-out-cargo = Kristalllüster
level-lights-out-relic = Letzte Tanzkarte
level-lights-out-log = Er hat den ganzen Weg gezittert. Bram auch.
level-lights-out-radio-1 = Ein Kronleuchter. Reiß ihn von der Schnur und stoß auf dem Weg nirgends an.
level-lights-out-radio-2 = Die Lampen sind verpackt. Die Vasen nicht. Die Wächter hängen an den Vasen.
level-lights-out-radio-3 = Dritte Dynastie, dem Klang nach. Oh, noch eine!
level-lights-out-radio-4 = Kein Bruch? Ich hatte das Formular schon ausgefüllt.
level-lights-out-sign-1 = Der Bewohner, in Öl
level-lights-out-sign-2 = Nicht berühren

level-the-old-switcheroo = Der alte Tauschtrick
level-the-old-switcheroo-cargo = Goldener Götze
level-the-old-switcheroo-relic = Milchzahn der Schlange
level-the-old-switcheroo-log = Ein Götze ist draußen. Die Schlange weiß von nichts.
level-the-old-switcheroo-radio-1 = Der Götze steht auf einer Waage. Stell erst den Sack daneben. Oder sei sehr schnell.
level-the-old-switcheroo-radio-2 = Ich würde die Schlange entschärfen, aber die Anleitung ist schon eingepackt.
level-the-old-switcheroo-radio-3 = Sie kaut! Nach vier Jahrhunderten kaut sie noch!
level-the-old-switcheroo-radio-4 = Da hängt ein Gepäckzettel dran. Wie an allem hier. Wer packt denn eine Gruft ein?
level-the-old-switcheroo-sign-1 = Posten 1: Götze. Gewicht: 1

level-warm-reception = Warmer Empfang
level-warm-reception-cargo = Paradeschild
level-warm-reception-relic = Ohrstöpsel der Wache
level-warm-reception-log = Er war nie benutzt worden. Jetzt schon.
level-warm-reception-radio-1 = Ein Schild, quer durch die Rüstkammer. Der Boden schießt. Bleib über dem Schild.
level-warm-reception-radio-2 = Das ist ein Salut. Er war für den Moment nach Ihrer Durchfahrt gedacht.
level-warm-reception-radio-3 = Jeder Treffer ein wunderbares B. Langsamer, ich nehme auf!
level-warm-reception-radio-4 = Ich ändere „neuwertig“ in „mit Gebrauchsspuren“.
level-warm-reception-hint-1 = Ein kurzes Seil hält den Schild unter dir. Hol es mit { $reel-in } ein.
level-warm-reception-sign-1 = Empfang

level-closing-time = Schalterschluss
level-closing-time-cargo = Goldbarrenzug
level-closing-time-relic = Der erste Groschen
level-closing-time-log = Vorkasse. Bram hat zweimal nachgezählt und schlecht geschlafen.
level-closing-time-radio-1 = Unser Lohn liegt im Tresor. Zieh beide Bolzen, geh in Deckung, und dann nichts wie raus.
level-closing-time-radio-2 = Neunzig Tonnen Tür, am Hang, ohne Angel. Ach, ich liebe diesen Mond.
level-closing-time-radio-3 = Das Gold gehört natürlich Ihnen. Leider hat das niemand dem Alarm gesagt.
level-closing-time-radio-4 = Das alles für eine Zeile? „Bewohner, einer.“ Was sollen wir da bloß heben?
level-closing-time-sign-1 = Für die Spedition. Mit Dank.
level-closing-time-sign-2 = Tür öffnet nach außen

level-how-low = Wie tief geht’s
level-how-low-cargo = Unversicherter Diamant
level-how-low-relic = Limbo-Pokal
level-how-low-log = Durch alle fünf, und nur der Boden hat Kratzer.
level-how-low-radio-1 = Fünf Tore, jedes niedriger als das letzte, und kein Licht. Zieh den Diamanten ein.
level-how-low-radio-2 = Die Erbauer taten das auf Festen. Danach waren sie kleiner.
level-how-low-sign-1 = Kopf einziehen

level-last-post = Letzte Leerung
level-last-post-cargo = Unsere Rechnung
level-last-post-relic = Fehldruck-Briefmarke
level-last-post-log = Eingeworfen. Antwort binnen vierhundert Jahren.
level-last-post-radio-1 = Unsere Rechnung, als Paket. Der Kasten wird alle hundert Jahre geleert, und zwar jetzt.
level-last-post-hint-1 = Lass mit { $grapple } los, wenn das Paket zum Schlitz hochschwingt.
level-last-post-sign-1 = Nur Briefe
level-last-post-rule-1 = Schaff die letzte Leerung

## The Clockworks

campaign-chapter-5 = Das Uhrwerk

level-borrowed-time = Geborgte Zeit
level-borrowed-time-cargo = Sanduhr
level-borrowed-time-relic = Ersatzsekunde
level-borrowed-time-log = Geliefert, mit einem Löffel Sand oben. Niemand wagt, sie umzudrehen.
level-borrowed-time-radio-1 = Eine Sanduhr, ans andere Ende. Zerbricht sie, trägst du beide Hälften.
level-borrowed-time-radio-2 = Bram, hier läuft jeder Zeiger rückwärts. Diese Uhr zählt herunter!
level-borrowed-time-radio-3 = Das Glas war voll, als ich neu war. Bitte schütteln Sie es nicht.
level-borrowed-time-sign-1 = Außer Betrieb

level-cuckoo = Kuckuck
level-cuckoo-cargo = Der Kuckuck
level-cuckoo-relic = Kuckucksei
level-cuckoo-log = Im Depot rief er noch zweimal. Bram hat seinen Schreibtisch umgestellt.
level-cuckoo-radio-1 = Der Kuckuck kommt nur zur vollen Stunde, und Warten zahlen wir nicht. Dreh am Zeiger.
level-cuckoo-radio-2 = Du weißt, dass du gerade den Countdown verkürzt? Nur weiter.
level-cuckoo-radio-3 = Jede Stunde, seit vierhundert Jahren. Nehmen Sie ihn. Ich flehe Sie an.
level-cuckoo-hint-1 = Hak den Minutenzeiger ein und zieh ihn unten ums Zifferblatt herum.

level-ripe-planets = Reife Planeten
level-ripe-planets-cargo = Zwei Planeten
level-ripe-planets-relic = Degradierter Planet
level-ripe-planets-log = Zwei Welten vor dem Mittag bewegt. Bram berechnete sie als Päckchen.
level-ripe-planets-radio-1 = Zwei Planeten vom Modell. Einhaken, kräftig ziehen, auf den Kometen achten.
level-ripe-planets-radio-2 = Auch das läuft rückwärts. Noch neun Runden, und der Himmel steht auf null.
level-ripe-planets-radio-3 = Es hing über dem Bett des Bewohners. Er hat nie hinaufgesehen.
level-ripe-planets-sign-1 = Planeten hier wiegen

level-time-flies = Die Zeit fliegt
level-time-flies-cargo = Wecker
level-time-flies-relic = Ein Nickerchen
level-time-flies-log = Durch eine Wand geworfen und tickt noch. Wie immer.
level-time-flies-radio-1 = Ein Wecker. Die Tür ist zugemauert, also reist er per Katapult.
level-time-flies-radio-2 = Das Katapult ist die Schlummertaste. Bisher wurde sie nie gebraucht.
level-time-flies-radio-3 = Der Wecker steht auf null. Wer schläft denn so lange?
level-time-flies-hint-1 = Hak den roten Ring ein, zieh kräftig nach links und lass mit { $grapple } los.
level-time-flies-hint-2 = Zu kurz? Leg den Wecker wieder in die Schale und spann weiter.
level-time-flies-sign-1 = Bitte Ruhe

level-midnight = Mitternacht
level-midnight-cargo = Triebfeder
level-midnight-relic = Gläserner Schuh
level-midnight-log = Die Uhr blieb kurz vor zwölf stehen. Tief unten zählte etwas weiter.
level-midnight-radio-1 = Der erste Dominostein öffnet den Weg. Dann raus mit der Triebfeder, vor Mitternacht.
level-midnight-radio-2 = Da rollt die Kugel! Sei schneller. Und oh, schau mal, Hämmer!
level-midnight-radio-3 = Die Uhr anzuhalten stoppt den Countdown nicht. Er wird nur leiser.
level-midnight-radio-4 = Die Kugel ist unten. Zwanzig Sekunden bis Mitternacht, dann gibt’s Nachtzuschlag.
level-midnight-sign-1 = Nicht umstoßen
level-midnight-rule-1 = Liefere vor Mitternacht

level-tilt = Tilt
level-tilt-cargo = Flipperkugel
level-tilt-relic = Extrakugel
level-tilt-log = Ein neuer Rekord. Die anderen neun auf der Tafel gehören dem Hüter.
level-tilt-radio-1 = Der Pausenraum. Die Kugel gehört nach oben. Mir ist es nie gelungen.
level-tilt-sign-1 = Jackpot
level-tilt-sign-2 = Münze einwerfen

level-spoke-too-soon = In die Speichen
level-spoke-too-soon-cargo = Drei Räder durchflogen
level-spoke-too-soon-relic = Lagerstein
level-spoke-too-soon-log = Der Prüfbericht, ungekürzt: „Sie drehen sich.“
level-spoke-too-soon-radio-1 = Prüf drei Räder, von innen. Nein, abschalten geht nicht.

## The Furnace

campaign-chapter-6 = Der Schmelzofen

level-put-the-kettle-on = Setz den Kessel auf
level-put-the-kettle-on-cargo = Wollknäuel
level-put-the-kettle-on-relic = Teelöffel des Hüters
level-put-the-kettle-on-log = Eine Brücke, gegossen. Ein Wollknäuel, kaum angesengt. Kein Tee.
level-put-the-kettle-on-radio-1 = Drei Tonnen Wolle, ein Lavafluss, keine Brücke. Setz den Kessel auf.
level-put-the-kettle-on-radio-2 = Instant-Geologie! Einfach Wasser dazu.
level-put-the-kettle-on-radio-3 = Der Ofen stellt nichts her. Er hält den Bewohner warm. Die Wolle war für eine Decke.
level-put-the-kettle-on-hint-1 = Hak den Kessel am Griff ein und zieh. Wasser macht Lava zu Stein.
level-put-the-kettle-on-sign-1 = Brücke fehlt

level-sitting-duck = Badetag
level-sitting-duck-cargo = Messingente
level-sitting-duck-relic = Asbestschwamm
level-sitting-duck-log = Eine Ente geborgen. Das Totem gilt als Feuchtigkeitsschaden.
level-sitting-duck-radio-1 = Die Ente steckt hinter dem Totem. Das Totem ist aus Holz. Ich hab nichts gesagt.
level-sitting-duck-radio-2 = Drei Sekunden pro Kopf! Ach, sieh dir die Gesichter an.
level-sitting-duck-radio-3 = Damit prüfe ich das Bad. Der Bewohner mag zwölfhundert Grad.
level-sitting-duck-hint-1 = Heb einen Griff an, dann fließt die Lava auf der anderen Seite heraus.
level-sitting-duck-sign-1 = Kein offenes Feuer

level-snowballs-chance = Schmelzpunkt
level-snowballs-chance-cargo = Gefrorener Fisch
level-snowballs-chance-relic = Drachenmilchzahn
level-snowballs-chance-log = Gefroren geliefert. Er sieht uns immer noch so an.
level-snowballs-chance-radio-1 = Ein Fisch, gefroren, quer durch den Ofen. Der Käufer will ihn nicht gegart.
level-snowballs-chance-radio-2 = Das ist mein Thermostat. Wenn er schwimmt, ist dem Bewohner zu warm.
level-snowballs-chance-radio-3 = Langes Seil: gekocht. Kurzes Seil: gegrillt. Probier ruhig beides!
level-snowballs-chance-hint-1 = Deine Flamme schmilzt Eis. Halte das Seil mit { $reel-out } lang.
level-snowballs-chance-sign-1 = Kühlraum

level-hammer-and-tongs = Hammer und Amboss
level-hammer-and-tongs-cargo = Großes Schwert
level-hammer-and-tongs-relic = Fingerhut des Schmieds
level-hammer-and-tongs-log = Wer es aus dem Stein zieht, ist rechtmäßiger König. Bram führt es als Schürhaken.
level-hammer-and-tongs-radio-1 = Ein Schwert, groß. Drei Hämmer, größer. Bring es in derselben Form zurück.
level-hammer-and-tongs-radio-2 = Die Ambosse sind leer! So viel Gehämmer, und heraus kommt nur Hitze.
level-hammer-and-tongs-radio-3 = Hitze ist das Erzeugnis. Der Bewohner braucht es warm. Und das ist mein Schürhaken.
level-hammer-and-tongs-hint-1 = Achte auf den Nocken. Ist sein rotes Ende vorbei, fällt der Hammer.
level-hammer-and-tongs-sign-1 = Kopf einziehen

level-the-damper = Die Drosselklappe
level-the-damper-cargo = Klappe des Vulkans
level-the-damper-relic = Pfeife des Heizers
level-the-damper-log = Die Heizung läuft jetzt voll. Bram fragt, wer die Rechnung kriegt.
level-the-damper-radio-1 = Letzter Posten: die Klappe. Sie hält einen Vulkan zu. Tank auf, bevor du ziehst.
level-the-damper-radio-2 = Eine Ewigkeit hielt ich den Bewohner warm. Nun wünscht er es wärmer.
level-the-damper-radio-3 = Hoch. Hoch! Unterschreiben kannst du später!
level-the-damper-radio-4 = Großartig! Und tief unten hat sich gerade etwas umgedreht.
level-the-damper-sign-1 = Nicht entfernen

level-fire-walk = Feuerlauf
level-fire-walk-cargo = Zwei Seen, unversengt
level-fire-walk-relic = Perle der Schlange
level-fire-walk-log = Zweimal erhitzt, zweimal abgeschreckt. Der Rumpf ist jetzt gehärtet.
level-fire-walk-radio-1 = Tief über die Lava, dann durch den Wasserfall. Der Lack geht von deinem Lohn ab.

level-feed-the-stoves = Füttere die Öfen
level-feed-the-stoves-cargo = Drei Öfen gefüttert
level-feed-the-stoves-relic = Verschluckter Löffel
level-feed-the-stoves-log = Drei Gänge, heiß serviert. Einer hat gerülpst.
level-feed-the-stoves-radio-1 = Drei Öfen, drei glühende Kohlen, je sechs Sekunden. Pass auf die Finger auf.
level-feed-the-stoves-radio-2 = Bitte verzeihen Sie. Kauen haben sie nie gelernt.
level-feed-the-stoves-hint-1 = Schwing die Kohle zu einem Maul und lass mit { $grapple } los.
level-feed-the-stoves-rule-1 = Keine Kohle vergeuden

## White Wind

campaign-chapter-7 = Weißer Wind

level-cold-storage = Tiefgekühlt
level-cold-storage-cargo = Mammutkalb
level-cold-storage-relic = Milchstoßzahn
level-cold-storage-log = Auf der Plattform hat es geniest. Bram setzt Heu auf die Spesenrechnung.
level-cold-storage-radio-1 = Ein Mammutkalb, gefroren. Auftauen und herbringen. Gib ihm keinen Namen.
level-cold-storage-radio-2 = Letzte Woche war der Gletscher vierzig Meter dicker. Er schmilzt von unten!
level-cold-storage-radio-3 = Das Eis verhindert, dass die Wärme des Bewohners den Mond sprengt. Das Eis verliert.
level-cold-storage-radio-4 = Lose Rippen voraus! Pass auf Gerald auf. Auf die Fracht, meine ich.
level-cold-storage-hint-1 = Hak das Kalb an, hol mit { $reel-in } ein und gib Schub. Das Seil hält die Flamme am Eis.
level-cold-storage-sign-1 = Tiefgekühlt lagern

level-high-pressure = Hochdruck
level-high-pressure-cargo = Wetterballon
level-high-pressure-relic = Wetterhahn aus Messing
level-high-pressure-log = Der Ballon meldet: Es ist windig.
level-high-pressure-radio-1 = Bring Wrens Wetterballon gegen den Wind und lande mit ihm. Halt ihn tief: Oben hagelt es.
level-high-pressure-radio-2 = Warme Schlote, im Gletscher! Der ganze Mond hat Fieber.
level-high-pressure-radio-3 = Mit dem Wind kühle ich das Eis. Er läuft seit hundert Jahren auf höchster Stufe.
level-high-pressure-radio-4 = Ist dir warm genug da drin? Ich frage wegen der Versicherung.
level-high-pressure-hint-1 = Hak den Ballon an und hol mit { $reel-in } ein. Zum Sinken nimm den Schub weg.
level-high-pressure-sign-1 = Aussichten: Wind

level-dragon-weather = Drachenwetter
level-dragon-weather-cargo = Flugdrachen
level-dragon-weather-relic = Drachenspule
level-dragon-weather-log = Der Drachen hat das Schiff wohlbehalten abgeliefert. Bram hat für beide quittiert.
level-dragon-weather-radio-1 = Bring den Drachen zum Gipfel. Dein Triebwerk vereist, also überlass ihm das Steigen.
level-dragon-weather-radio-2 = Streng genommen bist jetzt du die Fracht. Wie fühlt sich das an?
level-dragon-weather-radio-3 = Die Erbauer ließen ihn für den Bewohner steigen. Der strampelte. Das kostete uns einen Berg.
level-dragon-weather-hint-1 = Nimm den Schub weg und zünde nur zum Lenken.
level-dragon-weather-rule-1 = Das Triebwerk vereist nach 24 s Schub

level-the-glass-jaw = Das Glaskinn
level-the-glass-jaw-cargo = Stationstuba
level-the-glass-jaw-relic = Taktstock
level-the-glass-jaw-log = Acht Zähne raus, und keine Delle, die nicht schon da war.
level-the-glass-jaw-radio-1 = Die Tuba der Stationskapelle muss durch den Rachen. Schleich, und lass die Zähne zuerst fallen.
level-the-glass-jaw-radio-2 = Ein B! Die Eiszapfen sind alle auf B gestimmt! Noch mal!
level-the-glass-jaw-radio-3 = Die letzten zwei fallen direkt über dir. Gib Gas. Vergiss die Tuba. Das hab ich nie gesagt.
level-the-glass-jaw-sign-1 = Bitte Ruhe

level-the-late-launch = Später Stapellauf
level-the-late-launch-cargo = Kühlschrank des Hüters
level-the-late-launch-relic = Taufsekt
level-the-late-launch-log = Stapellauf mit dreihundert Jahren Verspätung, im Beisein eines halben Berges.
level-the-late-launch-radio-1 = Zieh beide Keile, folge dem Frachter zur Lagune und heb den Kühlschrank von Deck.
level-the-late-launch-radio-2 = Ich bestellte ihn, als das Eis zu verlieren begann. Er verschafft uns wohl einen Nachmittag.
level-the-late-launch-radio-3 = Oh! Der Frachter hat den Berg gehalten! Schau nach hinten! Nein, lieber nicht!
level-the-late-launch-radio-4 = Sag was. Bist du noch ganz? Gut. Das war nicht fürs Formular.
level-the-late-launch-sign-1 = Helling
level-the-late-launch-rule-1 = Erreiche die Lagune 25 s nach dem Stapellauf

level-nordic-freight = Nordische Fracht
level-nordic-freight-cargo = Postschlitten
level-nordic-freight-relic = Wertungstafel
level-nordic-freight-log = Volle Punktzahl für die Weite. Die Pakete zogen Haltungsnoten ab.
level-nordic-freight-radio-1 = Die Post ist zu schwer zum Heben, also springt sie. Zieh kräftig und lass vor der Kante los.
level-nordic-freight-sign-1 = Rekord: 31 m
level-nordic-freight-rule-1 = Nicht in die Spalte

level-the-drainpipe = Das Fallrohr
level-the-drainpipe-cargo = Bobfahrt
level-the-drainpipe-relic = Fäustling des Bremsers
level-the-drainpipe-log = Der billigste Flug der Firmengeschichte, falls es ein Flug war.
level-the-drainpipe-radio-1 = Zwei Sekunden Treibstoff, und das Rohr führt bergab. Glückwunsch: Du bist ein Bob.
level-the-drainpipe-rule-1 = Spring über die Lücke

## Open Sky

campaign-chapter-8 = Offener Himmel

level-light-removals = Leichter Umzug
level-light-removals-cargo = Leuchtturm mit Insel
level-light-removals-relic = Klumpen Amber
level-light-removals-log = Jede Karte von Hobs Mitte liegt jetzt um eine Insel daneben.
level-light-removals-radio-1 = Ein Leuchtturm, zum Hafen. Die Insel hängt dran. Nein, abschrauben wollen sie ihn nicht.
level-light-removals-radio-2 = Das war das Nachtlicht des Bewohners. In Kürze sorgt er selbst für Licht.
level-light-removals-radio-3 = Er wiegt fast nichts und denkt nicht ans Anhalten. Ich würde bremsen, so etwa ... jetzt.
level-light-removals-radio-4 = Triffst du die Klippe, sind wir die erste Firma, die einen Leuchtturm auf Grund setzt.
level-light-removals-sign-1 = Schritttempo

level-a-moon-on-loan = Mond auf Pump
level-a-moon-on-loan-cargo = Möndchen mit Ring
level-a-moon-on-loan-relic = Milchzahn des Kometen
level-a-moon-on-loan-log = Vierhundert Jahre zu spät zurückgegeben. Bram bittet, die Mahngebühr nicht zu erwähnen.
level-a-moon-on-loan-radio-1 = Der kleine Mond da ist nur geliehen. Zieh ihn aus der Bahn und bring ihn zu seiner Welt zurück.
level-a-moon-on-loan-radio-2 = Über diese, unter die nächste! Lass dich schleudern. Kostet nichts!
level-a-moon-on-loan-radio-3 = Das sind Übungsplaneten. Wenn der Bewohner größer ist, wird er echte wollen.
level-a-moon-on-loan-radio-4 = Was für ein Mieter hält sich Planeten? Nein. Sag's mir erst nach der Unterschrift.

level-tossing-and-turning = Unruhiger Schlaf
level-tossing-and-turning-cargo = Silberlöffel
level-tossing-and-turning-relic = Wiegenlied-Walze
level-tossing-and-turning-log = Fiel nach rechts, oben, links und unten und kam zwanzig Schritte vom Start entfernt an.
level-tossing-and-turning-radio-1 = Ein Silberlöffel, in den Innenhof. Leise: Der Bewohner schläft unruhig.
level-tossing-and-turning-radio-2 = Der Bewohner dreht sich um. Unten befindet sich bis auf Weiteres rechts.
level-tossing-and-turning-radio-3 = Jetzt ist unten oben! Mein Tee klebt an der Decke, und ich war nie glücklicher.
level-tossing-and-turning-radio-4 = Einmal ganz herum. Und das ist ein Tauflöffel. Hüter, wie alt ist dieser Mieter?

level-the-resident = Der Bewohner
level-the-resident-cargo = Bewohner, einer
level-the-resident-relic = Vergoldete Feder
level-the-resident-log = Fühlt sich warm an. Unterwegs klopfte es zweimal, und aus dem Cockpit klopfte es zurück.
level-the-resident-radio-1 = Letzte Zeile der Frachtliste: Bewohner, einer. Zieh beide Bolzen, dann heb den Kern.
level-the-resident-radio-2 = Ein Puls, eine Schale, ein warmes Zimmer ... Bram, das ist kein Kern. Das ist ein Ei!
level-the-resident-radio-3 = Das Ei eines Sterns. Hob ist nur die Hülle. Es schlüpft im Morgengrauen, und zwar bitte draußen.
level-the-resident-radio-4 = Rote Lampen, dann ein Herzschlag. Bei jedem wiegst du das Dreifache. Ist das nicht schön?
level-the-resident-radio-5 = Ein Stern. Mein Angebot galt für ein mittleres Paket. Setz ihn sanft ab.

level-daybreak = Tagesanbruch
level-daybreak-cargo = Ein Stern, ungeschlüpft
level-daybreak-relic = Hausschlüssel des Hüters
level-daybreak-log = Zugestellt im Morgengrauen. Genau genommen graute der Morgen, weil zugestellt wurde.
level-daybreak-radio-1 = Hob bricht auseinander. Bring das Ei nach oben, ganz nach oben, und unterschreib unterwegs nichts.
level-daybreak-radio-2 = Das Eis lässt los! Alles! Und ich schreibe nicht mal mit!
level-daybreak-radio-3 = Ich habe die Heizung abgestellt. Bitte entschuldigen Sie das Tropfen.
level-daybreak-radio-4 = Die Uhr steht auf null, und sie klingelt. Bram, das war ein Wecker!
level-daybreak-radio-5 = Vergiss die Tresore. Vergiss das Honorar. Komm mir nur heil zurück.
level-daybreak-radio-6 = So lange haben sie nach unten gebetet. Wie schön, dass die Antwort nun heraufkommt.
level-daybreak-radio-7 = Das Klopfen hat aufgehört. Nein, warte. Es pickt!
level-daybreak-radio-8 = Gestatten Sie, dass ich die Tür öffne. Es war mir eine Ehre, dieses Haus zu hüten.
level-daybreak-radio-9 = Ein Sonnenaufgang, persönlich zugestellt. Kostenlos. Den unterschreibe ich selbst.

level-the-short-way-down = Der kurze Weg nach unten
level-the-short-way-down-cargo = Freier Fall
level-the-short-way-down-relic = Ungeöffneter Fallschirm
level-the-short-way-down-log = Der Himmel ist einen langen Schrei tief. Wren hätte gern eine zweite Messung.
level-the-short-way-down-radio-1 = Ich brauche die Tiefe des Himmels. Fall durch meine Ringe, lande auf der Nadel, ich stoppe die Zeit.
level-the-short-way-down-radio-2 = Brems bei den roten Lampen. Der Schlepper ist nicht abbezahlt.
level-the-short-way-down-goal-1 = Lande auf der Nadel

level-the-good-china = Das gute Porzellan
level-the-good-china-cargo = Fallende Teekanne
level-the-good-china-relic = Das letzte Stück Zucker
level-the-good-china-log = Kein Sprung. Der Tee für die Möbelpacker hat vierhundert Jahre gezogen.
level-the-good-china-radio-1 = Oh weh. Das ist die gute Teekanne. Wären Sie so freundlich, ehe sie den Boden erreicht?
level-the-good-china-rule-1 = Nichts darf aufs Pflaster

## Two Pilots

campaign-chapter-9 = Zwei Piloten

level-the-prize-turnip = Die Preisrübe
level-the-prize-turnip-cargo = Riesenrübe
level-the-prize-turnip-relic = Maulwurfsbrille
level-the-prize-turnip-log = Zweiter Preis. Die Jury fand, sie sei zu früh geerntet worden.
level-the-prize-turnip-radio-1 = Der Gärtner geht nicht ohne seine Rübe. Ein Schlepper reicht nicht, also schicke ich zwei.
level-the-prize-turnip-radio-2 = Warme Erde, weiter unten noch wärmer. Kein Wunder, dass sie wuchs. Was heizt da?
level-the-prize-turnip-hint-1 = Hakt sie beide an, von jeder Seite einer, und zieht auf drei.
level-the-prize-turnip-sign-1 = Nicht ziehen
level-the-prize-turnip-sign-2 = Gemüseschau

level-to-me-to-you = Zu mir, zu dir
level-to-me-to-you-cargo = Gesteinsbohrer
level-to-me-to-you-relic = Tasse mit zwei Henkeln
level-to-me-to-you-log = Beide Piloten melden, sie hätten das schwere Ende gehabt.
level-to-me-to-you-radio-1 = Ein Bohrer, zwei Piloten, eine Rechnung. Bringt ihn vor Ort. Die Räder kann keiner anhalten.
level-to-me-to-you-radio-2 = Bei jedem Puls werden sie etwas schneller. Oder das ist mein Herz.
level-to-me-to-you-radio-3 = Zu dir. Nein, zu dir. Als Schiedsrichter werde ich nicht bezahlt.
level-to-me-to-you-radio-4 = Redet ihr noch miteinander? Dann brauche ich beide Unterschriften.
level-to-me-to-you-hint-1 = Nehmt mit { $grapple } je ein Ende. Neigt den Bohrer, damit er zwischen die Räder passt.
level-to-me-to-you-sign-1 = Zusammen heben

level-good-dog = Braver Hund
level-good-dog-cargo = Rettungshund
level-good-dog-relic = Schnapsfässchen
level-good-dog-log = Der Hund glaubt, er habe zwei Schlepper gerettet. Niemand widerspricht.
level-good-dog-radio-1 = Der Rettungshund muss gerettet werden. Einer hält die Gondel hoch, einer taucht darunter.
level-good-dog-radio-2 = Böen alle vier Sekunden, wie Atemzüge. Gut festhalten!
level-good-dog-radio-3 = Hierfür gibt es kein Honorar. Geht es ihm gut? Sagt ihm, dass er ein braver Hund ist.
level-good-dog-sign-1 = Bergwacht

level-second-hand = Aus zweiter Hand
level-second-hand-cargo = Taschenuhr
level-second-hand-relic = Uhrkette
level-second-hand-log = Ein sorgsamer Vorbesitzer, und zwei andere.
level-second-hand-radio-1 = Einer links, einer rechts. Reicht die Uhr durchs Rad, und kein Gezanke.
level-second-hand-radio-2 = Meine eigene Uhr. Sie ist hier die einzige, die vorwärts geht.
level-second-hand-radio-3 = Einer sitzt also, und der andere arbeitet. Das System kenne ich.
level-second-hand-sign-1 = Hier einlegen
level-second-hand-sign-2 = Landen zum Drehen
level-second-hand-rule-1 = Ein Schiff auf jeder Seite
