### Machine-made from en/authoring.ftl, which has the notes for translators.

## Tools and commands

tool-outline = Contorno
tool-wire = Fio
action-example = Começar de um exemplo
action-watch = Assistir ao autopiloto
action-run = Simular
action-stamps = Carimbos
action-guide = Primeiros passos
advice-outline = Trace uma curva · Ou marque vértices; botão direito fecha
advice-wire = Arraste de um item a outro · Clique num corpo: dobradiça
advice-running = Simulando { $time } · Simular ou Esc encerra
cannot-run = Ainda não é possível simular: { $cause }
watch-take-over = Assumir
reloaded = Outro programa alterou o arquivo, então ele foi lido de novo.
not-reloaded = Outro programa alterou o arquivo, e não é possível lê-lo: { $cause }
stamps-note = Um carimbo é uma seleção guardada para qualquer fase, em { $folder }.
stamp-keep = Guardar a seleção
stamp-name-question = Dê um nome ao carimbo
stamp-unreadable = Não é possível ler esse carimbo.
group-all = Todos os tipos
group-count = Editar juntos: { $count }

## A level's settings

setting-rank-mark = Med. { $rank }, s
setting-difficulty = Dificuldade, 1 a 10
setting-air = Cor do ar
setting-light = Cor da luz
setting-tint = Tom da rocha
setting-music = Música
music-of-theme = A do tema
music-none = Nenhuma
music-own = Partitura própria
music-copy = Copiar partitura
music-paste = Colar partitura
music-copied = A partitura está na área de transferência. Altere-a e cole de volta.
music-pasted = A fase tem música própria. Aperte Simular para ouvir.
given-links = Ativas ao simular ou ao testar a partir do ponteiro
translate-into = Traduzir para

## First steps. Each variable is a shortcut.

guide-carve = Arraste na rocha para escavar sua caverna. Ela cresce se você passar da borda. Ou comece de um exemplo com { $example }.
guide-place = Dê um serviço ao piloto. Escolha uma caixa em Especial, ou anéis em Metas, e clique para colocar.
guide-fly = Aperte { $playtest } e vença. Seu voo prova que é possível.
guide-save = Digite o nome da fase e o seu à direita, e salve com { $save }.
guide-share = Aperte { $share } para copiá-la com sua prova, e cole numa mensagem a um amigo.
guide-done = Fase pronta e compartilhada. Agora experimente a ferramenta Fio, ou crie um pacote.
guide-hide = { $guide } oculta isto
