### Machine-made from the names and hints of chapter 5 in levels/campaign.

campaign-chapter-5 = Weißer Wind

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
