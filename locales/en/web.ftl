# The browser. The page shows each `web-` message by itself, so that is one line of plain text.

web-no-webgl = Downhaul needs WebGL2, which this browser does not offer. Turn on hardware acceleration, or try another browser.
web-too-old = This browser is too old for Downhaul. Update it, or try another.
web-not-loaded = The game could not be downloaded. Check the connection, and reload the page.
web-crashed = Downhaul met a fault of its own. Your progress and the designer’s autosave are kept. Reload the page to go on.
storage-full = The browser’s storage is full. What you do now lasts only until the page is closed, so export it from Options.
storage-forbidden = The browser does not let the game save. What you do lasts only until the page is closed, so export it from Options.
clipboard-refused = The browser refused the clipboard. To paste, press Ctrl+V.
link-copied = The link is on the clipboard. Characters: { $count }
link-no-level = There is no built-in level `{ $name }`.
replays-note-browser = Your best win of each level is kept, and any flight can be saved from the pause menu. Drop a replay on the page to watch it.
