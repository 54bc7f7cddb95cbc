### The level designer.

## Ways in

designer = Editor
edit-level = Editar
paste-code = Colar código
shared-level = Uma fase compartilhada
keep-level = Guardar nas suas fases
no-code = Isso não é um código. Um código começa com `downhaul1:` ou `downhaul2:`.

## Commands. Those on buttons have room for about ten letters.

action-new = Nova
action-open = Abrir
action-save = Salvar
action-save-as = Salvar como
action-share = Compartilhar
action-playtest = Testar
action-playtest-here = Testar a partir do ponteiro
action-close = Fechar
action-undo = Desfazer
action-redo = Refazer
action-cut = Recortar
action-copy = Copiar
action-paste = Colar
action-duplicate = Duplicar
action-delete = Excluir
action-select-all = Selecionar tudo
action-flip-across = Espelhar na horizontal
action-flip-down = Espelhar na vertical
action-rotate = Girar à direita
action-resize = Redimensionar
action-smaller = Pincel menor
action-larger = Pincel maior
action-fit = Ver o mapa inteiro
action-grid = Grade
action-colliders = Contornos e peças convexas
action-help = Comandos
tool-cave = Caverna
tool-brush = Pincel
tool-line = Linha
tool-box = Retângulo
tool-fill = Preencher
tool-erase = Apagar
tool-pick = Pipeta
tool-select = Seleção

## The sheet of commands, and tooltips

group-file = Arquivo
group-edit = Edição
group-tools = Ferramentas
group-view = Visualização
group-gestures = No mapa
gesture-pan = Mover a vista
gesture-pan-how = Arraste com o botão do meio ou Espaço
gesture-zoom = Zoom no ponteiro
gesture-zoom-how = Roda
gesture-opposite = Fazer o oposto
gesture-opposite-how = Botão direito
gesture-pick = Pipeta, com qualquer ferramenta
gesture-pick-how = Alt e clique
gesture-nudge = Mover a seleção ou o cursor
gesture-nudge-how = Setas
gesture-zones = Ir ao próximo painel
gesture-zones-how = Tab, LB ou RB
with-ctrl = Ctrl+{ $key }
with-command = Cmd+{ $key }
with-shift = Shift+{ $key }
tooltip = { $name } ({ $keys })

## The palette. An object is `thing-TABLE-KIND`, from its words in a level file.

brush-size = Tamanho
tab-soil = Solo
tab-platform = Bases
tab-special = Especial
tile-rock = Rocha
tile-floor-slope = Rampa de chão
tile-roof-slope = Rampa de teto
tile-metal = Metal
tile-ice = Gelo
tile-crumbling = Rocha frágil
thing-pad-start = Partida
thing-pad-depot = Depósito
thing-pad-fuel = Abastecimento
thing-pad-repair = Oficina
thing-crate-standard = Caixa
thing-crate-heavy = Caixa pesada
thing-crate-fragile = Caixa frágil
thing-crate-explosive = Caixa explosiva
thing-crate-ballast = Lastro
thing-crate-massive = Caixa colossal
thing-hint = Dica
thing-blaster = Canhão
thing-gate = Portão
thing-key = Chave
thing-switch = Placa
thing-rod = Pistão
thing-fan = Ventilador
thing-magnet = Ímã
thing-drone-patrol = Patrulha
thing-drone-hunter = Caçador
thing-pickup-fuel-can = Galão
thing-pickup-wrench = Chave inglesa
thing-pickup-spare-life = Vida extra
thing-prop-lamp = Lâmpada
thing-prop-plant = Planta
thing-prop-structure = Estrutura
thing-prop-hanging = Enfeite suspenso
thing-prop-animals = Animais
thing-prop-shaft = Feixe de luz

## The inspector. A key of a level file is `field-KEY`, and a value is `word-VALUE`.

place-column = Coluna
place-row = Linha
field-kind = Tipo
field-width = Largura
field-height = Altura
field-text = Texto
field-facing = Direção, °
field-spawn = Tiros
field-rotation = Giro
field-speed = Velocidade
field-link = Ligação
field-runs = Funciona
field-opens = Abre
field-toward = Para
field-range = Alcance
field-off = Desligado, s
field-on = Ligado, s
field-phase = Avanço, s
field-strength = Força
field-swirl = Redemoinho
field-path = Rota
field-lap = Volta, s
field-armour = Blindagem
word-up = Cima
word-right = A direita
word-down = Baixo
word-left = A esquerda
word-timer = Por tempo
word-near = Ao chegar perto
word-key = Com chave
word-switch = Com placa
word-one-way = Em mão única
word-with = Com a ligação
word-without = Sem a ligação
stop-column = { $number }: coluna
stop-row = { $number }: linha
add-stop = Adicionar parada
remove-stop = Remover a última
pattern-preset = Padrão pronto
pattern-own = Próprio
pattern-single = Único
pattern-burst = Rajada
pattern-gatling = Varredura Gatling
pattern-spiral = Espiral
pattern-fan = Leque
pattern-note = Um par é uma espera em milissegundos e uma ação: `500, x` atira e `20, 2` gira 2°. `loop 1, 4` executa o último par 4 vezes. Ponha `;` entre os pares.
hint-note = Aparece enquanto há uma nave dentro. Uma ação entre chaves, como { "{grapple}" }, vira a sua tecla.
meant-note = É de propósito; não avisar de:
word-in-air = No ar
word-out-of-reach = Fora de alcance
word-unlinked = Sem ligação
word-through-rock = Através da rocha
word-too-heavy = Pesada demais
show-level-settings = Ajustes da fase
level-settings = Fase
setting-name = Nome
setting-author = Autor
field-theme = Tema
setting-darkness = Escuridão, %
word-moss = Musgo
word-sand = Areia
word-crystal = Cristal
word-magma = Magma
word-frost = Geada
word-sky = Céu
word-temple = Templo
word-clockwork = Relojoaria
setting-gravity-down = Gravidade
setting-gravity-across = Para a direita
setting-lives = Vidas
setting-fuel = Combustível, %
setting-pilots = Pilotos
setting-deliver = Caixas exigidas
setting-time-mark = Med. Ouro, s
setting-fuel-mark = Med. propulsão, s
setting-gun = As naves têm canhão
marks-from-playtest = Medalhas conforme o teste
resize-note = Blocos a somar em cada lado. Um número negativo corta.
side-left = Esquerda
side-right = Direita
side-top = Cima
side-bottom = Baixo
apply = Aplicar
resize-limit = Cada lado deve ter de 1 a { $limit } blocos.
resize-cuts =
    { $count ->
        [one] Isto corta { $count } objeto: { $names }
       *[other] Isto corta { $count } objetos: { $names }
    }

## Findings

checks = VERIFICAÇÃO
checks-passed = Sem erros nem avisos
checks-more = E mais { $count }
playtest-won = Teste vencido em { $time }, com { $seconds } s de propulsão
playtest-wrecks =
    { $count ->
        [one] O teste custou { $count } nave
       *[other] O teste custou { $count } naves
    }

## The foot. Advice has room for about fifty letters.

status-cell = { $x }, { $y }
size-in-tiles = { $width } × { $height } blocos
advice-cave = Arraste para escavar · O botão direito põe rocha
advice-paint = Arraste para pintar · O botão direito apaga
advice-fill = Clique para preencher · O botão direito esvazia
advice-erase = Arraste para apagar · Um clique remove um objeto
advice-pick = Clique em um bloco ou objeto para usá-lo
advice-place = Clique para colocar · O botão direito remove
advice-select = Clique em um objeto ou arraste uma área
advice-object = Arraste para mover · Del exclui · Esc solta
advice-area = Arraste para mover · X e Y espelham · Z gira

## Answers

cannot-fly = Ainda não dá para voar: { $cause }
cannot-share = Ainda não dá para compartilhar: { $cause }
cannot-open = Não dá para abrir: { $cause }
playtest-note = { $key } volta ao editor.
no-room-to-start = A nave não cabe onde está o ponteiro.
nothing-to-paste = A área de transferência não tem parte de uma fase nem um código.
code-copied = O código está na área de transferência. Caracteres: { $count }

## Files

untitled = Sem título
name-question = Dê um nome à fase
saved = Salva como { $file }
not-saved = Não foi salva
sound-lost = O dispositivo de som sumiu. O som volta quando houver um.
sound-back = Um dispositivo de som foi encontrado. O som está ligado.
copy-failed = Nada foi copiado: não foi possível acessar a área de transferência.
not-saved-text = Seu trabalho continua aberto, e o arquivo antigo ficou como estava: { $cause }
not-opened = Não dá para abrir
not-changed = Não funcionou: { $cause }
unsaved-question = Salvar as alterações?
unsaved-text = “{ $name }” tem alterações não salvas.
discard = Descartar
replace-question = Substituir o arquivo?
replace-text = Outro programa o alterou desde que foi aberto aqui.
keep-both = Manter os dois
replace = Substituir
autosave-failed = O salvamento automático está falhando; salve você: { $cause }
recover-question = Recuperar seu trabalho?
recover-text = O jogo fechou quando “{ $name }” tinha alterações não salvas.
recover = Recuperar
recover-later = Perguntar na próxima vez
rename = Renomear
delete-question = Excluir esta fase?
delete-text = “{ $name }” será movida para a pasta “{ $folder }”.
folder-up = Pasta acima
folder-empty = Não há fases nem mapas do XPilot ou do Tiled aqui
no-such-place = Esse arquivo ou pasta não existe.
opens-as-copy = Abre como cópia
