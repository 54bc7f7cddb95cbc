### Machine-made from en/packs.ftl, which has the notes for translators.

## The library

pack = Pacote
level-shut = Vença “{ $name }” primeiro.
level-difficulty = Dificuldade { $number }/10
search-levels = Buscar por título ou autor
search-none = Nada encontrado.
order-file = Por arquivo
order-title = Por título
order-author = Por autor
order-difficulty = Por dificuldade
order-newest = Mais recentes
name-and-author = { $name }, por { $author }
shared-levels = Fases compartilhadas
levels-kept =
    { $count ->
        [0] Nenhuma fase foi guardada nas suas.
        [one] { $count } fase agora está entre as suas.
       *[other] { $count } fases agora estão entre as suas.
    }
levels-kept-partly = { $kept } Outra não pôde ser guardada: { $cause }

## In the designer

action-packs = Pacotes
pack-new = Novo pacote
pack-name-question = Dê um nome ao pacote
pack-settings = Título e final
pack-add = Adicionar fase
pack-add-note = O arquivo dela vai para a pasta do pacote.
pack-nothing-to-add = Não há fase para adicionar. Salve uma primeiro.
pack-remove = Retirar
pack-take-out-first = Esta fase está em um pacote. Primeiro retire-a, em Pacotes.
pack-ending = História no final
pack-story = História antes desta fase
pack-chapter = Inicia o capítulo
pack-wins = Vitórias que a abrem, e o resto do capítulo
pack-needs = Fases a vencer antes, separadas por vírgulas
pack-needs-previous = Exige a fase anterior
pack-bonus = Fase bônus
pack-earlier = Subir
pack-later = Descer

## Problems in a pack

pack-fault = { $file }: { $cause }
pack-damaged = não é um pacote, ou está danificado
pack-empty = o pacote não tem fases
pack-too-large = um pacote comporta no máximo { $count } fases e { $limit } MiB
pack-manifest-misnamed = renomeie este arquivo para `pack.toml`, sem `.txt` no final
pack-too-many-tiles = os mapas de um pacote podem ter no máximo { $limit } blocos ao todo
pack-level-missing = o pacote não tem o arquivo `{ $file }`
pack-level-twice = o pacote tem `{ $file }` duas vezes
pack-level-unlisted = este arquivo não está em pack.toml, então não faz parte do pacote
pack-needs-unknown = uma fase exige `{ $file }`, que não está no pacote
pack-never-opens = `{ $file }` nunca poderá abrir: exige mais vitórias do que é possível, ou uma fase que por sua vez a exige
file-is-pack = isto é um pacote, não uma fase; `levels` o lista e `play` o abre
