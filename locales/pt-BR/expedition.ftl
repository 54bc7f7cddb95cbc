### Machine-made from en/expedition.ftl, which has the notes for translators.

## The camp

expedition = Expedição
expedition-note = Uma tripulação, cada vez mais fundo, por cavernas sempre novas. Leve a carga, defenda o depósito e gaste o minério.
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
seed-copy = Copiar a semente
seed-copied = Semente copiada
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

## News in flight

news-haul = Profundidade { $depth }. Leve a carga ao depósito.
news-defend = Invasores rumam para o depósito! Atire com { $fire } ou bata neles.
news-hauler = Um cargueiro aliado está vindo. Se sobreviver, restaura a defesa.
news-hauler-safe = O cargueiro está a salvo e restaura a defesa.
news-hauler-lost = O cargueiro foi perdido.
news-guardian = Um guardião desperta. Tiros mal o arranham: acerte-o com uma caixa.
news-gather = A caverna está segura. Recolha o minério!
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

## The shop

shop = Loja
shop-sold = Instalado
shop-needless = Sem necessidade
shop-too-dear = Minério insuficiente
service-hull = Reparar o casco
service-defence = Defesa +{ $number }%
service-ship = Nave reserva
service-restock = Outros itens
descend = Descer à profundidade { $depth }
descend-to-guardian = Descer à profundidade { $depth }, onde um guardião espera
item-copies = { $item } × { $count }

## Upgrades, by their ids in resources/expedition/items.toml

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

## Guardians, by their ids in resources/expedition/guardians.toml

guardian-warden = O Carcereiro
guardian-weaver = A Tecelã
guardian-furnace = A Fornalha
