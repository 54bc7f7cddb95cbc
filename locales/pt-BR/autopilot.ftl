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
       *[wait] Não foi achado um jeito de esperar em { $place }.
    } { $cause ->
        [no-route] A nave só cabe até { $reached }.
        [barred] A passagem está fechada em { $reached }, e nenhuma tentativa a abriu.
        [no-load] A nave está em { $reached } sem caixa no cabo.
        [harm] A melhor tentativa sofreu dano em { $reached }.
        [dry] A melhor tentativa ficou sem combustível em { $reached }.
       *[stalled] A melhor tentativa não passou de { $reached }.
    }
autopilot-stopped = A busca foi interrompida antes de achar um jeito.
autopilot-nothing-left = Não foi achado um jeito: não resta nave, ou nada que o piloto automático saiba entregar.

thing-errand = Incumbência
field-task = Tarefa
field-pilot = Piloto
field-cable = Cabo
field-wait = Espera, s
word-fly = Voar até aqui
word-land = Pousar
word-hook = Enganchar
word-put = Depositar
word-drop = Soltar
word-throw = Arremessar
word-swing = Balançar
word-shoot = Atirar
errand-no-pilot = esta incumbência é para um segundo piloto, mas a fase é para um só
