autopilot-stuck =
    { $errand ->
        [fly] No se encontró cómo volar hasta { $place }.
        [land] No se encontró cómo aterrizar en { $place }.
        [hook] No se encontró cómo enganchar la caja de { $place }.
        [put] No se encontró cómo dejar una caja en { $place }.
        [drop] No se encontró cómo soltar una caja en { $place }.
        [throw] No se encontró cómo lanzar una caja hasta { $place }.
        [swing] No se encontró cómo columpiarse hasta { $place }.
        [shoot] No se encontró cómo disparar a lo que hay en { $place }.
        [pull] No se encontró forma de tirar hacia { $place }.
        [collect] No se encontró forma de recoger al minero en { $place }.
       *[wait] No se encontró cómo esperar en { $place }.
    } { $cause ->
        [no-route] La nave solo cabe hasta { $reached }.
        [barred] El paso está cerrado en { $reached }, y ningún intento lo abrió.
        [no-load] La nave está en { $reached } sin caja en el cable.
        [harm] El mejor intento sufrió daños en { $reached }.
        [dry] El mejor intento se quedó sin combustible en { $reached }.
        [gravity] La gravedad aparta la carga del suelo en { $reached }, así que nada puede reposar ahí.
        [covered] La caja en { $reached } la oculta del gancho, y no se pudo apartar.
        [weight] La carga pesa demasiado para levantarla, y solo se pudo arrastrar hasta { $reached }.
       *[stalled] El mejor intento no pasó de { $reached }.
    }
autopilot-stopped = La búsqueda se detuvo antes de encontrar un camino.
autopilot-nothing-left = No se encontró un camino: no queda nave, o nada que el piloto automático sepa entregar.

thing-errand = Encargo
field-task = Tarea
field-pilot = Piloto
field-cable = Cable
field-wait = Espera, s
field-relic = Solo para la reliquia
word-fly = Volar aquí
word-land = Aterrizar
word-hook = Enganchar
word-put = Posar
word-drop = Soltar
word-throw = Lanzar aquí
word-swing = Columpiarse
word-shoot = Disparar
word-pull = Tirar hacia aquí
word-strike = Golpear aquí
word-burn = Quemar
word-fill = Llenar aquí
word-pour = Verter aquí
word-collect = Recoger minero
action-rate = Medir
marks-from-learner = Medallas según la medición
rating-progress = Un modelo de jugador con teclado vuela el nivel: { $number } %. La misma tecla lo cancela.
rating-found = Dificultad { $number } de 10. El modelo gana el { $beginner } % como principiante, el { $practised } % con práctica y el { $skilled } % como experto. Cada derrota brilla en el mapa.
errand-no-pilot = este encargo es para un segundo piloto, pero el nivel es para uno
