autopilot-stuck =
    { $errand ->
        [fly] Kein Weg gefunden, nach { $place } zu fliegen.
        [land] Kein Weg gefunden, bei { $place } zu landen.
        [hook] Kein Weg gefunden, die Kiste bei { $place } anzuhaken.
        [put] Kein Weg gefunden, eine Kiste bei { $place } abzusetzen.
        [drop] Kein Weg gefunden, eine Kiste bei { $place } abzuwerfen.
        [throw] Kein Weg gefunden, eine Kiste nach { $place } zu werfen.
        [swing] Kein Weg gefunden, nach { $place } zu schwingen.
        [shoot] Kein Weg gefunden, das Ziel bei { $place } zu treffen.
        [pull] Kein Weg gefunden, in Richtung { $place } zu ziehen.
        [collect] Kein Weg gefunden, den Bergmann bei { $place } abzuholen.
       *[wait] Kein Weg gefunden, bei { $place } zu warten.
    } { $cause ->
        [no-route] Das Schiff hat nur bis { $reached } Platz.
        [barred] Der Weg ist bei { $reached } versperrt, und kein Versuch hat ihn geöffnet.
        [no-load] Das Schiff ist bei { $reached } und hat keine Kiste am Seil.
        [harm] Der beste Versuch nahm bei { $reached } Schaden.
        [dry] Dem besten Versuch ging bei { $reached } der Treibstoff aus.
        [gravity] Die Schwerkraft zieht eine Last bei { $reached } vom Boden weg, also bleibt dort nichts liegen.
        [covered] Die Kiste bei { $reached } verdeckt sie für den Haken und ließ sich nicht wegschaffen.
        [weight] Die Last ist zu schwer zum Heben und ließ sich nur bis { $reached } schleifen.
       *[stalled] Der beste Versuch kam nur bis { $reached }.
    }
autopilot-stopped = Die Suche wurde beendet, bevor ein Weg gefunden war.
autopilot-nothing-left = Kein Weg gefunden: Es fehlt ein Schiff oder etwas, das der Autopilot zu liefern weiß.

thing-errand = Auftrag
field-task = Aufgabe
field-pilot = Pilot
field-cable = Seil
field-wait = Dann warten, s
field-relic = Nur für das Relikt
word-fly = Hinfliegen
word-land = Landen
word-hook = Anhaken
word-put = Absetzen
word-drop = Abwerfen
word-throw = Hinwerfen
word-swing = Hinschwingen
word-shoot = Schießen
word-pull = Hierhin ziehen
word-strike = Hier zuschlagen
word-burn = Ansengen
word-fill = Hier füllen
word-pour = Hier ausgießen
word-collect = Kumpel abholen
action-rate = Messen
marks-from-learner = Medaillen aus der Messung
rating-progress = Ein Modell eines Tastaturspielers fliegt das Level: { $number } %. Dieselbe Taste bricht ab.
rating-found = Schwierigkeit { $number } von 10. Das Modell gewinnt { $beginner } % als Anfänger, { $practised } % mit Übung und { $skilled } % als Könner. Jede Niederlage leuchtet auf der Karte.
errand-no-pilot = dieser Auftrag gilt einem zweiten Piloten, aber das Level ist für einen
