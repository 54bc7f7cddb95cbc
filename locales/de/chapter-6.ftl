### Machine-made from the names and hints of chapter 6 in levels/campaign.

campaign-chapter-6 = Offener Himmel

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
