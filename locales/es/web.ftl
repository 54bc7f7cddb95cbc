# The browser. The page shows each `web-` message by itself, so that is one line of plain text.

web-no-webgl = Downhaul necesita WebGL2, y este navegador no lo ofrece. Activa la aceleración por hardware o prueba otro navegador.
web-too-old = Este navegador es demasiado antiguo para Downhaul. Actualízalo o prueba otro.
web-not-loaded = No se pudo descargar el juego. Revisa la conexión y recarga la página.
web-crashed = Downhaul ha tenido un fallo propio. Tu progreso y el autoguardado del editor se conservan. Recarga la página para seguir.
storage-full = El almacenamiento del navegador está lleno. Lo que hagas ahora dura hasta cerrar la página: expórtalo en Opciones.
storage-forbidden = El navegador no deja guardar al juego. Lo que hagas dura hasta cerrar la página: expórtalo en Opciones.
clipboard-refused = El navegador denegó el portapapeles. Para pegar, pulsa Ctrl+V.
link-copied = El enlace está en el portapapeles. Caracteres: { $count }
link-no-level = No hay ningún nivel incluido `{ $name }`.
replays-note-browser = Se guarda tu mejor victoria de cada nivel, y cualquier vuelo puede guardarse desde la pausa. Suelta una repetición en la página para verla.
