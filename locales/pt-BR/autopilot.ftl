autopilot-stuck =
    { $errand ->
        [fly] Não foi achado um jeito de voar até { $place }.
        [land] Não foi achado um jeito de pousar em { $place }.
        [hook] Não foi achado um jeito de enganchar a caixa em { $place }.
        [put] Não foi achado um jeito de pôr uma caixa em { $place }.
        [drop] Não foi achado um jeito de soltar uma caixa em { $place }.
        [throw] Não foi achado um jeito de arremessar uma caixa até { $place }.
        [swing] Não foi achado um jeito de balançar até { $place }.
        [shoot] Não foi achado um jeito de atirar no alvo em { $place }.
        [pull] Não foi encontrado um jeito de puxar rumo a { $place }.
        [collect] Não foi encontrado um jeito de buscar o mineiro em { $place }.
       *[wait] Não foi achado um jeito de esperar em { $place }.
    } { $cause ->
        [no-route] A nave só cabe até { $reached }.
        [barred] A passagem está fechada em { $reached }, e nenhuma tentativa a abriu.
        [no-load] A nave está em { $reached } sem caixa no cabo.
        [harm] A melhor tentativa sofreu dano em { $reached }.
        [dry] A melhor tentativa ficou sem combustível em { $reached }.
        [gravity] A gravidade afasta a carga do chão em { $reached }, então nada fica parado ali.
        [covered] A caixa em { $reached } a esconde do gancho, e não pôde ser movida.
        [weight] A carga é pesada demais para ser erguida, e só foi arrastada até { $reached }.
       *[stalled] A melhor tentativa não passou de { $reached }.
    }
autopilot-stopped = A busca foi interrompida antes de achar um jeito.
autopilot-nothing-left = Não foi achado um jeito: não resta nave, ou nada que o piloto automático saiba entregar.

thing-errand = Incumbência
field-task = Tarefa
field-pilot = Piloto
field-cable = Cabo
field-wait = Espera, s
field-relic = Só para a relíquia
word-fly = Voar até aqui
word-land = Pousar
word-hook = Enganchar
word-put = Depositar
word-drop = Soltar
word-throw = Arremessar
word-swing = Balançar
word-shoot = Atirar
word-pull = Puxar para cá
word-strike = Golpear aqui
word-burn = Queimar
word-fill = Encher aqui
word-pour = Despejar aqui
word-collect = Buscar mineiro
action-rate = Medir
marks-from-learner = Medalhas conforme a medição
rating-progress = Um modelo de jogador de teclado está voando a fase: { $number }%. A mesma tecla cancela.
rating-found = Dificuldade { $number } de 10. O modelo vence { $beginner }% como iniciante, { $practised }% com prática e { $skilled }% como perito. Cada derrota brilha no mapa.
errand-no-pilot = esta incumbência é para um segundo piloto, mas a fase é para um só
