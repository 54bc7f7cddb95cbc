### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Expedição
difficulty-usual = Contrato normal
difficulty-hard = Contrato duro
difficulty-harder = Contrato mais duro
difficulty-hardest = Contrato extremo
difficulty-hard-note = Há mais invasores, e eles e os guardiões são mais resistentes.
difficulty-harder-note = Os combates são mais duros e a loja é mais cara.
difficulty-hardest-note = Os combates são mais duros, a loja é mais cara e você começa com uma nave.
expedition-note = Doze cavernas e três guardiões, pela rota que você escolher. Termine para liberar naves e contratos mais duros.
run-new = Nova descida
run-resume = Retomar a descida na profundidade { $depth }
crew-one = Um piloto
crew-two = Dois pilotos
runs-best = Melhores descidas
runs-none = Nenhuma ainda
runs-note = Escolha uma para voar a semente dela
run-place = N.º
run-depth = Profundidade
run-time = Tempo
run-crew = Tripulação

## Seeds

run-seed = Semente
seed-of-the-day = Semente do dia
seed-type = Digitar semente
seed-question = Um número ou palavras
seed-empty = Uma semente precisa de uma letra ou um dígito
seed-newer = Essa semente é de uma versão mais nova do Downhaul
seed-copy = Copiar a semente
seed-copied = Semente copiada
seed-edition-question = Quais cavernas?
seed-edition-text = Esta semente não começa com E2, então pode ser da primeira edição.
seed-edition-2 = As cavernas novas
seed-edition-1 = A primeira edição
action-generate = Nova com semente
generate = Gerar

## Gauges and pointers. These have room for about ten letters.

phase-haul = TRANSPORTE
phase-defend = DEFENDA
phase-guardian = GUARDIÃO
phase-gather = RECOLHA
phase-lost = DERROTA
phase-wave = Onda { $wave }/{ $waves }
phase-shop-in = Loja em { $seconds }
at-depth = Profundidade { $depth }
hud-defence = DEFESA
hud-ore = MINÉRIO
guide-raiders = INVASORES
guide-hauler = CARGUEIRO
guide-crate = CAIXA
guide-ball = BOLA
guide-prize = TESOURO

## News in flight

news-haul = Profundidade { $depth }. Leve a carga ao depósito.
news-defend = Invasores rumam para o depósito! Atire com { $fire } ou bata neles.
news-hauler = Um cargueiro aliado está vindo. Se sobreviver, restaura a defesa.
news-hauler-safe = O cargueiro está a salvo e restaura a defesa.
news-hauler-lost = O cargueiro foi perdido.
news-guardian = Um guardião desperta. Tiros mal o arranham: acerte-o com uma caixa.
news-gather = A caverna está segura. Recolha o minério!
news-haul-or-prize = Profundidade { $depth }. Leve a carga ao depósito. Se quiser o tesouro, pegue-o antes.
news-haul-and-raid = Profundidade { $depth }. Quando a carga chegar, invasores atacarão o depósito. Se quiser o tesouro, pegue-o antes.
news-race = Profundidade { $depth }. Atravesse os anéis. O relógio começa no primeiro.
news-rescue = Profundidade { $depth }. Pouse junto a cada mineiro e leve-os ao depósito antes que o ar acabe.
news-core = Profundidade { $depth }. Leve o núcleo ao depósito e prepare-se para fugir.
news-escape = Isso acordou o ninho. Chegue à saída ou perca a nave!
news-raid = Invasores! Tiros mal os arranham. Varra-os com uma bola ou acione a armadilha sobre o depósito.
news-thief = Um ladrão pegou uma caixa!
news-stolen = O ladrão fugiu com ela.
news-prize = O tesouro é seu. Minério: +{ $count }
news-spinner = A Fiandeira acorda. Enganche as patas e arranque-as!
news-salamander = A Salamandra acorda. Enganche-a enquanto está fria e mergulhe-a no lago!
news-wyrm = A Serpe acorda. Só um golpe forte de bola a quebra!
news-done = Trabalho feito.
news-gadget = Instalado: { $item }
news-forfeit = O trabalho foi perdido, com a recompensa e uma nave.
run-fuel-out = Sem combustível. Autodestruir custa uma nave.

## Pausing and ending

run-paused = Semente { $seed }. Se você sair, a descida fica como estava entre as cavernas.
run-give-up = Desistir da descida
run-give-up-question = Desistir da descida?
run-give-up-text = Ela termina na profundidade { $depth } e não poderá ser retomada.
run-overrun = O depósito caiu
run-given-up = De volta à superfície
run-best-yet = Sua melhor descida até agora!
run-placed = Número { $place } entre as suas melhores descidas.
run-unplaced = Nenhum recorde desta vez.
run-same-seed = Repetir a semente
run-crates = Caixas
run-downed = Invasores
run-guardians = Guardiões
run-ore = Minério
run-fitted = Instalado
run-abandon = Abandonar o trabalho
run-abandon-text = Custa uma nave e a recompensa. A descida continua, mas nenhum guardião é evitado.
run-finished = Tudo pago
run-ending = A Serpe guardava o abismo desde antes de existirem contas. A cabeça sobe como sucata, e Bram quer uma assinatura. Sob o covil, Wren achou outro poço.
run-opened = Liberado: { $name }
run-summary = Ver a descida
run-go-on = Descer mais
run-line-copy = Compartilhar
run-line-copied = Uma linha para compartilhar foi copiada
run-line = Downhaul: cheguei à profundidade { $depth }, pontos: { $score }. Tente a semente { $seed }
run-line-finished = Downhaul: venci a Serpe e cheguei à profundidade { $depth }, pontos: { $score }. Tente a semente { $seed }

## The shop

shop = Loja
shop-sold = Instalado
shop-needless = Sem necessidade
shop-too-dear = Minério insuficiente
shop-tap-again = Toque de novo para comprar
service-hull = Reparar o casco
service-defence = Defesa +{ $number }%
service-ship = Nave reserva
service-restock = Outros itens
descend = Descer à profundidade { $depth }
descend-to-guardian = Descer à profundidade { $depth }, onde um guardião espera
item-copies = { $item } × { $count }
shop-sale = Loja, pela metade do preço
shop-full = Não há espaço livre. Venda um aparelho antes.
shop-slot = { $item }. { $note }
shop-trade-in = { $item }: aperte de novo para vender. Minério: +{ $count }
way-choose = Escolher o caminho
way-danger = Perigo
way-ore = Minério: +{ $count }
way-repairs = Reparo completo
way-discount = Metade do preço
way-raid = Ataque
way-raid-note = Traga duas cargas e defenda o depósito.
way-race = Corrida
way-race-note = Atravesse os anéis a tempo ou perca uma nave.
way-rescue = Resgate
way-rescue-note = Traga três mineiros a tempo ou perca uma nave.
way-escape = Fuga
way-escape-note = Entregue o núcleo e saia a tempo.
way-quiet = Via tranquila
way-quiet-note = Uma carga, sem ataque.
way-guardian-note = Uma carga, cuja entrega acorda um guardião.

## Upgrades, by their ids in the items.toml of each edition

item-hot-engine = Motor potente
item-gyroscope = Giroscópio
item-air-brakes = Freios a ar
item-long-tank = Tanque grande
item-fuel-scoop = Coletor de gás
item-quick-roll = Rolamento rápido
item-roll-jets = Jatos laterais
item-long-cable = Cabo longo
item-fast-winch = Guincho rápido
item-swing-damper = Estabilizador
item-load-lifter = Elevador de carga
item-spread-gun = Canhão em leque
item-tail-gun = Canhão de cauda
item-hair-trigger = Gatilho leve
item-heavy-shot = Munição pesada
item-long-barrel = Cano longo
item-armour-plate = Placa blindada
item-light-frame = Chassi leve
item-ram-prow = Aríete
item-soft-legs = Pernas macias
item-hull-welder = Soldador
item-ore-magnet = Ímã de minério
item-twin-cable = Segundo cabo
item-twin-cable-note = Aperte { $grapple } perto de outra carga para levar as duas.
item-rod = Haste rígida
item-rod-note = O cabo também empurra. Empurre uma carga ou apoie-se nela.
item-bungee = Elástico
item-bungee-note = O cabo estica, amortece o tranco e lança você de volta.
item-magnet-hook = Gancho ímã
item-magnet-hook-note = Sua carga atrai invasores e seus tiros.
item-live-cable = Cabo elétrico
item-live-cable-note = O cabo queima o que toca, até explosivos. Gasta combustível.
item-flail = Mangual
item-flail-note = Sem carga ao alcance, { $grapple } baixa a sua própria bola.
item-anchor = Âncora
item-anchor-note = Segure { $reel-in } com o cabo recolhido para parar na hora e ficar suspenso.
item-balloon = Balão
item-balloon-note = Toda carga, menos uma bola, pesa como uma caixa leve até você ser atingido.
item-sling = Funda
item-sling-note = Solte uma carga em movimento, e ela sai duas vezes mais rápido.
item-shock-hook = Gancho de choque
item-shock-hook-note = Um golpe forte da carga destrói invasores e rocha solta ao redor.
item-chain = Corrente
item-chain-note = Nada a corta nem queima, e ela barra tiros. É pesada.
item-dynamo = Dínamo
item-dynamo-note = Uma carga balançando produz combustível.
item-water-cannon = Canhão de água
item-water-cannon-note = A arma lança água, que afoga invasores e endurece lava. Encha-a num lago.
item-ricochet = Ricochete
item-ricochet-note = Os tiros quicam na rocha e vão muito mais longe.
item-cannon = Canhão
item-cannon-note = Tiros lentos, cinco vezes mais fortes, com um coice que dá para voar.
item-mortar = Morteiro
item-mortar-note = Tiros lentos que explodem e ferem tudo por perto. Você também.
item-seeker = Teleguiado
item-seeker-note = Os tiros são mais lentos e perseguem os invasores.
item-blowtorch = Maçarico
item-blowtorch-note = Sua chama destrói invasores e tiros. Gasta mais.
item-propeller = Hélice
item-propeller-note = Na água o motor é mais forte e não gasta combustível.
item-dash = Arrancada
item-dash-note = O rolamento vira uma arrancada, em que invasores e rocha não ferem.
item-wings = Asas
item-wings-note = Com o motor desligado você plana e pousa bem de qualquer altura.
item-heat-shield = Escudo térmico
item-heat-shield-note = Você pode nadar na lava. O cabo não. É pesado.
item-bumper = Para-choques
item-bumper-note = Batidas fazem você quicar sem dano. Todo o resto fere mais.
item-mirror = Espelho
item-mirror-note = Tiros que atingem o seu bico voltam como seus.
item-drill = Broca
item-drill-note = Atravesse rocha frágil e gelo, e tire minério disso.
item-airbag = Airbag
item-airbag-note = Uma vez por caverna, a nave sobrevive ao que a destruiria.
item-ram-prow-note = Atinja invasores de bico e em velocidade sem sofrer dano.

## What upgrades change. An amount is shown beside each.

stat-turning = Giro
stat-drag = Frenagem
stat-tank = Autonomia
stat-cable = Alcance do cabo
stat-winch = Ritmo do guincho
stat-shot-speed = Velocidade do tiro
stat-roll-rate = Ritmo do rolamento
stat-roll-kick = Salto do rolamento
stat-lure = Raio de coleta
stat-springs = Impacto seguro
stat-ram = Blindagem de choque
stat-armour = Blindagem
stat-gun-rate = Cadência
stat-mass = Peso
stat-side-guns = Tiros à frente
stat-tail-guns = Tiros para trás
stat-punch = Dano a invasores
stat-damping = Freio do balanço
stat-lift = Carga sustentada
stat-mending = Casco por minuto
stat-scoop = Tanque por minuto

## Guardians, by their ids in the guardians.toml of each edition

guardian-warden = O Carcereiro
guardian-weaver = A Tecelã
guardian-furnace = A Fornalha
guardian-spinner = A Fiandeira
guardian-salamander = A Salamandra
guardian-wyrm = A Serpe
