### Machine-made from en/goals.ftl, which has the notes for translators.

## In flight

by-author = por { $name }
hud-ring = Anel
hud-target = Alvo
hud-goal = Meta
hud-exit = Saída
objective-rings = Passe pelos anéis  { $done }/{ $all }
objective-deliveries = Entregue a carga  { $done }/{ $all }
objective-rescues = Resgate os mineiros  { $done }/{ $all }
objective-targets = Destrua os alvos  { $done }/{ $all }
objective-link = Acione os controles
objective-survive = Sobreviva
objective-escape = Chegue à saída
objective-figure = { $name }  { $figure }
rule-time = Limite de tempo
rule-fuel = Limite de motor
rule-shots = Limite de tiros
rule-no-shots = Sem atirar
rule-damage = Sem danos
rule-link = Não dispare o alarme

## Results

failed = Serviço fracassado
failed-exit = A saída fechou antes de você chegar.
failed-time = O tempo acabou.
failed-rule = Você quebrou uma regra: { $rule }
medal-rank = { $rank } · { $next }
word-bronze = Bronze
word-silver = Prata
word-gold = Ouro
word-ace = Ás
points-rings = Anéis
points-relic = Relíquia
points-found = Achada

## In the designer

tab-goals = Metas
thing-crate-charge = Carga de demolição
thing-pickup-relic = Relíquia
thing-ring = Anel
thing-target = Alvo
thing-exit = Saída
thing-goal-link = Meta: ligação ativa
thing-goal-survive = Meta: sobreviver
thing-rule-time = Limite de tempo
thing-rule-fuel = Limite de motor
thing-rule-shots = Limite de tiros
thing-rule-damage = Sem danos
thing-rule-link = Ligação proibida
thing-trigger = Gatilho
thing-logic = Lógica
thing-timer = Temporizador
thing-counter = Contador
thing-gravity-change = Mudança de gravidade
thing-light = Luz
thing-radio = Fala de rádio
thing-sign = Letreiro
thing-region = Região
field-takes = Só aceita
field-required = Deve ser destruído
field-exit-seconds = Fecha em, s (0: nunca)
field-goal-seconds = Segundos
field-rule-seconds = Segundos
field-rule-count = Máx. de tiros
field-once = Fica ativo
field-all = Todas estas ativas
field-any = Alguma destas ativa
field-none = Nenhuma destas ativa
field-delay = Atraso, s
field-start = Iniciado por
field-inputs = Conta estas
field-counter-count = Ativa em
field-reset = Zerado por
field-gravity = Gravidade
field-colour = Cor
field-speaker = Quem fala
word-white = Branco
word-amber = Âmbar
word-red = Vermelho
word-green = Verde
word-blue = Azul
word-violet = Violeta
ring-order = Posição na ordem
logic-note = Separe as ligações com vírgulas, ou arraste até aqui com a ferramenta Fio.
takes-note = Nomes ou tipos de carga, separados por vírgulas. Deixe vazio para todo o resto.

## Problems in a level file

value-not-colour = esperava-se uma cor, como "#40205C"
value-not-language = esperava-se um código de idioma, como `de` ou `pt-BR`
list-too-long = uma lista pode ter no máximo { $limit } itens
gold-twice = `time` também é a meta do ouro; mantenha só uma das duas
marks-out-of-order = os tempos devem diminuir do bronze para a prata, o ouro e o ás
no-depot-takes = nenhum depósito aceita esta carga; adicione-a ao `takes` de um depósito, ou deixe um depósito sem essa lista
cargo-unknown = nenhuma carga tem o nome ou o tipo `{ $word }`
place-out-of-reach = nenhuma nave consegue chegar aqui desde a partida
link-works-nothing = nada responde à ligação `{ $link }`
counter-counts-nothing = este contador nunca se ativa: não tem nenhuma ligação em `inputs`
counter-falls-short = este contador nunca se ativa: cada ligação em `inputs` se ativa só uma vez, e elas são menos que `count`. Dê a cada coisa sua própria ligação
key-of-another-kind = a chave `{ $key }` não combina com o tipo `{ $kind }`
link-contradicts = `{ $link }` nunca se ativa aqui: precisa de `{ $other }` ativa e inativa ao mesmo tempo
link-waits-undriven = `{ $link }` nunca se ativa aqui: espera por `{ $other }`, que não é ativada por nada
link-waits-loop = `{ $link }` nunca se ativa aqui: espera por `{ $other }`, que espera por `{ $link }`
link-waits-dead = `{ $link }` nunca se ativa aqui: espera por `{ $other }`, que também nunca se ativa
score-unreadable = linha { $line } da música: { $cause }
score-fault = seção { $number } da música, `{ $name }`: { $cause }
score-range = na música, `{ $key }` deve ser de { $least } a { $most }
score-too-long = a música é longa demais: pode ter { $limit } KiB de texto e { $count } passos ou notas
score-no-part = essa parte não existe
score-bars-misfit = seus compassos não se encaixam na seção
score-bar-uneven = `{ $bar }` não divide { $count } passos em partes iguais
score-no-chord = `{ $word }` não é um acorde
score-no-note = `{ $word }` não é uma nota
