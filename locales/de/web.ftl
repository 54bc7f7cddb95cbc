# The browser. The page shows each `web-` message by itself, so that is one line of plain text.

web-no-webgl = Downhaul braucht WebGL2, und dieser Browser bietet es nicht. Schalte die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
web-too-old = Dieser Browser ist zu alt für Downhaul. Aktualisiere ihn oder nimm einen anderen.
web-not-loaded = Das Spiel ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
web-crashed = Downhaul ist auf einen eigenen Fehler gestoßen. Dein Fortschritt und die Sicherung des Editors bleiben erhalten. Lade die Seite neu.
storage-full = Der Speicher des Browsers ist voll. Was du jetzt tust, bleibt nur bis zum Schließen der Seite. Exportiere es in den Optionen.
storage-forbidden = Der Browser lässt das Spiel nicht speichern. Was du tust, bleibt nur bis zum Schließen der Seite. Exportiere es in den Optionen.
clipboard-refused = Der Browser verweigert die Zwischenablage. Füge mit Strg+V ein.
link-copied = Der Link ist in der Zwischenablage. Zeichen: { $count }
link-no-level = Es gibt kein eingebautes Level `{ $name }`.
replays-note-browser = Dein bester Sieg in jedem Level bleibt erhalten, und jeder Flug lässt sich im Pausenmenü speichern. Zieh eine Aufzeichnung auf die Seite, um sie anzusehen.
