### Machine-made from en/goals.ftl, which has the notes for translators.

## In flight

by-author = von { $name }
hud-ring = Ring
hud-target = Zielobjekt
hud-goal = Ziel
hud-exit = Ausgang
objective-rings = Flieg durch die Ringe  { $done }/{ $all }
objective-deliveries = Liefere die Fracht  { $done }/{ $all }
objective-rescues = Rette die Bergleute  { $done }/{ $all }
objective-targets = Zerstöre die Zielobjekte  { $done }/{ $all }
objective-link = Bediene die Anlage
objective-survive = Überlebe
objective-escape = Erreiche den Ausgang
objective-figure = { $name }  { $figure }
rule-time = Zeitlimit
rule-fuel = Schublimit
rule-shots = Schusslimit
rule-no-shots = Nicht schießen
rule-damage = Kein Schaden
rule-link = Löse keinen Alarm aus

## Results

failed = Auftrag gescheitert
failed-exit = Der Ausgang schloss sich, bevor du dort warst.
failed-time = Die Zeit ist abgelaufen.
failed-rule = Du hast eine Regel gebrochen: { $rule }
medal-rank = { $rank } · { $next }
word-bronze = Bronze
word-silver = Silber
word-gold = Gold
word-ace = Ass
points-rings = Ringe
points-relic = Relikt
points-found = Gefunden

## In the designer

tab-goals = Ziele
thing-crate-charge = Sprengladung
thing-pickup-relic = Relikt
thing-ring = Ring
thing-target = Zielobjekt
thing-exit = Ausgang
thing-goal-link = Ziel: Verbindung an
thing-goal-survive = Ziel: überleben
thing-rule-time = Zeitlimit
thing-rule-fuel = Schublimit
thing-rule-shots = Schusslimit
thing-rule-damage = Kein Schaden
thing-rule-link = Verbotene Verbindung
thing-trigger = Auslöser
thing-logic = Logik
thing-timer = Zeitgeber
thing-counter = Zähler
thing-gravity-change = Schwerkraftwechsel
thing-light = Licht
thing-radio = Funkspruch
thing-sign = Schild
thing-region = Region
field-takes = Nimmt nur
field-required = Muss zerstört werden
field-exit-seconds = Zu nach, s (0: nie)
field-goal-seconds = Sekunden
field-rule-seconds = Sekunden
field-rule-count = Max. Schüsse
field-once = Bleibt an
field-all = Alle davon sind an
field-any = Eine davon ist an
field-none = Keine davon ist an
field-delay = Verzögerung, s
field-start = Startet durch
field-inputs = Zählt diese
field-counter-count = Geht an bei
field-reset = Auf null durch
field-gravity = Schwerkraft
field-colour = Farbe
field-speaker = Sprecher
word-white = Weiß
word-amber = Bernstein
word-red = Rot
word-green = Grün
word-blue = Blau
word-violet = Violett
ring-order = Platz in der Folge
logic-note = Trenne Verbindungen mit Kommas oder zieh mit dem Werkzeug „Draht“ hierher.
takes-note = Namen oder Arten von Fracht, mit Kommas getrennt. Lass es leer für alles Übrige.

## Problems in a level file

value-not-colour = erwartet wird eine Farbe, etwa "#40205C"
value-not-language = erwartet wird ein Sprachkürzel, etwa `de` oder `pt-BR`
list-too-long = eine Liste darf höchstens { $limit } Einträge haben
gold-twice = `time` ist auch die Zeit für Gold; behalte nur eins von beiden
marks-out-of-order = die Zeiten müssen von Bronze über Silber und Gold bis Ass kürzer werden
no-depot-takes = kein Depot nimmt diese Fracht; trag sie bei einem Depot in `takes` ein oder lass ein Depot ohne diese Liste
cargo-unknown = keine Fracht hat den Namen oder die Art `{ $word }`
place-out-of-reach = kein Schiff kommt vom Start hierher
link-works-nothing = nichts hört auf die Verbindung `{ $link }`
counter-counts-nothing = dieser Zähler geht nie an: Er hat keine Verbindung in `inputs`
counter-falls-short = dieser Zähler geht nie an: Jede Verbindung in `inputs` geht nur einmal an, und es sind weniger als `count`. Jedes Ding braucht eine eigene Verbindung
key-of-another-kind = der Schlüssel `{ $key }` passt nicht zur Art `{ $kind }`
link-contradicts = `{ $link }` geht hier nie an: Dazu müsste `{ $other }` zugleich an und aus sein
link-waits-undriven = `{ $link }` geht hier nie an: Es wartet auf `{ $other }`, das von nichts eingeschaltet wird
link-waits-loop = `{ $link }` geht hier nie an: Es wartet auf `{ $other }`, das auf `{ $link }` wartet
link-waits-dead = `{ $link }` geht hier nie an: Es wartet auf `{ $other }`, das auch nie angeht
score-unreadable = Zeile { $line } der Musik: { $cause }
score-fault = Abschnitt { $number } der Musik, `{ $name }`: { $cause }
score-range = `{ $key }` der Musik muss zwischen { $least } und { $most } liegen
score-too-long = die Musik ist zu lang: Sie darf { $limit } KiB Text und { $count } Schritte oder Noten haben
score-no-part = diese Stimme gibt es nicht
score-bars-misfit = ihre Takte passen nicht in den Abschnitt
score-bar-uneven = `{ $bar }` teilt { $count } Schritte nicht glatt auf
score-no-chord = `{ $word }` ist kein Akkord
score-no-note = `{ $word }` ist keine Note
