### Machine-made from en/physics.ftl, which has the notes for translators.

## In flight

choose-hook = Outro engate
core-counting = O núcleo explode em { $seconds } s. Leve-o ao depósito!
statue-toppled = A estátua deve ficar em pé. Erga-a e deposite de novo.
miner-aboard = “Até que enfim! Me leve ao depósito, e com jeito.”
miner-bump = “Ai! Quem te ensinou a pousar?”
miner-upside-down = “Desvire essa coisa!”
miner-speed = “Devagar! Eu estava mais seguro na mina.”

## Ships

word-tug = Rebocador
word-lifter = Cargueiro
word-racer = Bólido
ship-of-level = Nave da fase
change-ship = Trocar nave
ships-note = O cargueiro é lento e forte; o bólido, rápido e leve. Cada nave tem seus próprios recordes.

## The designer

tab-physics = Física
setting-exhaust = A chama empurra
format-raised = A fase agora usa as regras novas, em que a chama empurra. Dá para desligar isso nos ajustes da fase.
setting-ships = Naves aceitas
thing-rock = Polígono de rocha
thing-body-box = Retângulo
thing-body-disc = Disco
thing-body-polygon = Polígono
thing-cargo-girder = Viga
thing-cargo-bell = Sino
thing-cargo-statue = Estátua
thing-cargo-boulder = Pedregulho
thing-cargo-wrecking-ball = Bola demolidora
thing-cargo-balloon = Balão
thing-cargo-train = Trem de caixas
thing-cargo-core = Núcleo de reator
thing-cargo-miner = Mineiro
thing-contraption-chain = Corrente
thing-contraption-bridge = Ponte de corda
thing-contraption-see-saw = Gangorra
thing-contraption-trapdoor = Alçapão
thing-contraption-lever = Alavanca
thing-contraption-drawbridge = Ponte levadiça
thing-contraption-lift = Elevador
thing-contraption-cart = Vagonete
thing-contraption-platform = Plataforma móvel
thing-contraption-pendulum = Pêndulo
thing-contraption-gear = Engrenagem
thing-contraption-vane = Cata-vento
thing-contraption-plug = Plugue
thing-contraption-pit-prop = Escora
thing-contraption-stack = Pilha de pedras
thing-contraption-pulley = Polia
thing-joint-hinge = Dobradiça
thing-joint-slider = Corrediça
thing-joint-weld = Solda
thing-joint-rope = Corda
thing-joint-spring = Mola
field-name = Nome
field-material = Material
field-smooth = Curvo
field-points = Vértices
field-radius = Raio
field-size = Tamanho
field-angle = Ângulo, °
field-mass = Massa
field-cargo = É carga
field-pulley = Serve de polia
field-hooks = Engates
field-seconds = Contagem, s
field-deliver = É carga
field-force = Força
field-holds = Segura o corpo
field-bodies = Corpo
field-axis = Eixo
field-limits = Curso
field-friction = Atrito
field-stiffness = Rigidez
field-damping = Amortecimento
field-length = Comprimento
field-breaks = Rompe com
other-body = Outro corpo; senão, a rocha
end-column = Coluna final
end-row = Linha final
pair-across = { $field }: horiz.
pair-down = { $field }: vert.
pair-least = { $field }: mín.
pair-most = { $field }: máx.
add-point = Novo ponto
points-note = Arraste um ponto no mapa. O botão direito o remove.
word-rock = Rocha
word-metal = Metal
word-ice = Gelo
word-wood = Madeira
word-stone = Pedra
word-steel = Aço
word-rubber = Borracha
word-glass = Vidro

## Problems in a level file

value-no-ships = esperava-se ao menos uma nave, como ["tug"]
value-not-points = esperava-se uma lista de pontos, como [[4, 7], [9.5, 7], [6, 3]]
too-many-points = o número de pontos passa do limite de { $limit }
too-much-rock = os polígonos de rocha podem ter { $points } pontos ao todo e um contorno de { $tiles } blocos
too-many-overlaps = há corpos uns dentro dos outros: mais de { $limit } pares de suas peças se sobrepõem
too-many-crossings = os lados dos polígonos de rocha se cruzam em mais pontos que o limite de { $limit }
too-many-parts = corpos, cargas e engenhocas têm mais peças que o limite de { $limit }
polygon-not-simple = um polígono precisa de três ou mais vértices, alguma área e lados que não se cruzem
body-shape = um corpo precisa de exatamente uma das chaves `size`, `radius` e `points`
part-in-rock = uma parte disto está dentro da rocha
body-name-shared = há mais de um corpo chamado `{ $word }`
body-name-unknown = não há nenhum corpo chamado `{ $word }`
joint-bodies = uma junta precisa dos nomes de dois corpos diferentes, ou de um só para prender à rocha
joint-no-end = uma corda ou mola precisa de `to`, o ponto da outra ponta
joint-no-axis = um eixo precisa de uma direção, como [0, 1]
joint-limits = o primeiro limite não pode ser maior que o segundo
contraption-too-short = `to` deve ficar a pelo menos meio bloco de `at`
cargo-out-of-reach = esta carga é inacessível
cargo-too-heavy = esta carga é pesada demais para a nave da fase mover
field-paint = Pintura
paint-wrong = a linha { $line } de `paint` deve ter uma cor, até { $limit } pontos como `0.5,-1` e depois uma espessura, a menos que os pontos formem um polígono cujos lados não se cruzem
paint-too-long = `paint` pode ter no máximo { $limit } linhas
