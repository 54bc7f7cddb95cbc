### Machine-made from the names and hints of chapter 4 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-4 = Der Schmelzofen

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
