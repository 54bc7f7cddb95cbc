### Machine-made from en/files.ftl, which has the notes for translators.

## Any file

file-unreadable = não foi possível ler o arquivo: { $cause }
file-not-utf8 = o arquivo não é texto UTF-8; salve-o como UTF-8
file-too-large = o arquivo passa do limite de { $limit } MiB
file-not-toml = isto não é TOML válido: { $cause }
file-no-break-space = há um espaço não separável aqui; digite um espaço comum
file-curly-quotes = estas aspas são curvas; digite aspas retas
file-decimal-comma = este número tem uma vírgula; escreva decimais com ponto, como 0.5
file-is-map = isto é um mapa de outro programa; transforme-o em uma fase com `downhaul import`
file-is-replay = isto é um replay; `downhaul replay` o mostra, e `downhaul verify` o confere
format-newer = o formato { $format } é de uma versão mais nova do Downhaul
format-needed = isto precisa de `format = { $format }` no início do arquivo
format-unknown = esperava-se `format = { $format }`
word-misspelt = `{ $word }` não é reconhecido aqui; você quis dizer `{ $meant }`?
word-unknown = `{ $word }` não é reconhecido aqui; as opções são: { $known }
key-missing = falta a chave `{ $key }`
value-not-text = esperava-se texto entre aspas
value-not-number = esperava-se um número de { $least } a { $most }
value-not-whole = esperava-se um número inteiro de { $least } a { $most }
value-not-pair = esperavam-se dois números entre colchetes, como [4, 7]
value-not-cell = esperava-se uma coluna ou linha do mapa, como número inteiro
value-not-table = esperava-se uma tabela de chaves
value-not-flag = esperava-se `true` ou `false`
value-not-link = esperava-se o nome de uma ligação, como "red"
value-not-path = esperava-se uma lista de blocos, como [[4, 7], [9, 7]]

## Levels

level-not-found = esse arquivo não existe, e nenhuma fase do jogo tem este id; `downhaul levels` mostra a lista
map-empty = o mapa não tem blocos
map-too-large = o mapa tem { $width } × { $height } blocos, e o limite é { $limit } × { $limit }
map-unknown-tile = `{ $tile }` não é um bloco; os blocos são: { $known }
map-short-rows =
    { $count ->
        [one] { $count } linha é mais curta que a maior ({ $width }) e é completada com ar
       *[other] { $count } linhas são mais curtas que a maior ({ $width }) e são completadas com ar
    }
gravity-too-strong = a gravidade passa do limite de { $limit }
too-many-tokens = fora o mapa, o arquivo tem mais palavras e sinais que o limite de { $limit }
too-many-objects = o número de objetos passa do limite de { $limit }
no-start = a fase não tem plataforma de partida
no-depot = a fase não tem depósito
no-cargo = a fase não tem carga nem outra meta; adicione uma caixa que não seja lastro, ou um anel
too-little-cargo =
    { $count ->
        [one] `deliver` é { $deliver }, mas a fase só tem { $count } caixa de carga
       *[other] `deliver` é { $deliver }, mas a fase só tem { $count } caixas de carga
    }
off-map = isto está fora do mapa, que tem { $width } × { $height } blocos
pad-in-rock = esta plataforma está dentro da rocha; `at` é o bloco de ar mais à esquerda acima do chão dela
second-start = a fase já tem uma plataforma de partida
start-cramped = a nave não cabe nesta plataforma de partida; ela precisa de duas linhas livres
crate-in-rock = esta caixa está dentro da rocha
crate-in-crate = outra caixa já ocupa este bloco
pad-in-air = esta plataforma está no ar, sem chão plano sob toda ela
pad-out-of-reach = a nave não consegue chegar a esta plataforma
depot-out-of-reach = este depósito é inacessível: não há caminho até ele para uma caixa
crate-in-air = esta caixa está no ar e vai cair
crate-out-of-reach = esta caixa é inacessível: não dá para enganchá-la e tirá-la dali
crate-too-heavy = uma nave sozinha não ergue esta caixa; defina `pilots = 2`
crate-too-heavy-for-any = nem duas naves conseguem erguer esta caixa: a gravidade é forte demais
ship-too-heavy = o motor não consegue erguer a nave: a gravidade é forte demais
object-in-rock = isto está dentro da rocha; seu lugar é nos blocos de ar ao lado
machine-too-large = isto passa do limite de { $limit } blocos
gate-wrong-way = `toward` deve atravessar este portão de mão única, e não correr ao longo dele
path-too-long = esta rota passa do limite de { $limit } paradas
path-through-rock = esta patrulha atravessa a rocha
switch-in-air = esta placa está no ar, sem chão plano em toda a largura
switch-out-of-reach = nem a nave nem uma caixa chegam a esta placa
key-out-of-reach = a nave não consegue chegar a esta chave
key-behind-own-gate = esta chave está atrás do próprio portão
switch-behind-own-gate = esta placa está atrás do próprio portão
behind-crumbling-rock = isto está atrás de rocha quebradiça, e nada pode abrir essa parede: não há canhão nem caixa explosiva ao alcance
behind-shut-gate = isto fica fora de alcance atrás de um portão que não pode ser aberto deste lado
gate-no-key = nada abre este portão: nenhuma chave tem a ligação `{ $link }`
gate-no-switch = nada abre este portão: nenhuma placa tem a ligação `{ $link }`
link-no-giver = nada ativa a ligação `{ $link }`
key-works-nothing = esta chave não aciona nada: nenhuma máquina responde a uma chave com a ligação `{ $link }`
switch-works-nothing = esta placa não aciona nada: nenhuma máquina responde a uma placa com a ligação `{ $link }`

## Inputs

inputs-no-count = cada linha começa com um número inteiro de ticks
inputs-thousands = escreva o número de ticks só com algarismos, como 1000, sem separador de milhar
inputs-too-long = o voo passa do limite de { $limit } ticks
inputs-bad-strength = esperava-se uma intensidade de 0 a 1, em centésimos, como 0.75
inputs-no-strength = só `thrust`, `left` e `right` aceitam uma intensidade
inputs-too-many-pilots = o número de pilotos passa do limite de { $limit }

## Patterns

pattern-not-pair = `{ $pair }` não é um par; esperavam-se duas partes separadas por vírgula, como `100, x`
pattern-bad-wait = `{ $pair }` deve começar com milissegundos inteiros, de 0 a { $limit }
pattern-bad-turn = `{ $pair }` deve terminar em graus, `delay` ou `sync`
pattern-bad-speed = `{ $pair }` deve dar uma velocidade de { $least } a { $most }
pattern-bad-loop = `{ $pair }` precisa de dois números inteiros de 1 a { $limit }, como em `loop 2, 5`
pattern-loop-too-long = `{ $pair }` repete mais pares do que há antes dele
pattern-loop-overlaps = `{ $pair }` abrange só parte de um laço interno
pattern-sync-in-spawn = `sync` espera o padrão `spawn`, que não pode esperar a si mesmo
pattern-no-time = este padrão não leva tempo algum; dê uma espera a um par, como em `500, delay`
pattern-too-fast = em `{ $pair }` o padrão passa do limite de { $limit } tiros por segundo
pattern-too-long = este padrão passa do limite de { $limit } pares
