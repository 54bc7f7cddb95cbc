### Machine-made from en/menus.ftl, which has the notes for translators.

## Title

window-title = Downhaul
company = Cia. de resgate
tagline = Voe. Enganche. Traga para casa.
play = Jogar
continue = Continuar
levels = Fases
options = Opções
credits = Créditos
quit = Sair
quit-question = Sair do Downhaul?

## Prompts and buttons of any screen

select = Selecionar
back = Voltar
cancel = Cancelar
on = Sim
off = Não
per-cent = { $number }%

## Level selection

fly = Voar
chapter = Capítulo { $number }: { $name }
own-levels = Suas fases
own-levels-note = As fases e os pacotes que você colocar em { $folder } aparecem aqui.
own-levels-note-browser = Para adicionar uma fase ou um pacote, solte o arquivo na página ou abra-o nas Opções.
level-unflown = Não concluída
level-skipped = Pulada
level-assisted = com auxílios
ticket = Ordem de serviço
ticket-number = N.º { $number }
level-broken = Não dá para jogar
level-fault = Linha { $line }: { $cause }

## Pause

paused = Pausa
resume = Retomar
map = Mapa
skip-level = Pular fase
leave-level = Voltar ao menu
zoom-in = Aproximar
zoom-out = Afastar
map-pan = Arraste ou pilote para mover

## Results

won = Entregue
won-assisted = { $level }, com auxílios
lost = Acabaram as naves
lost-stamp = Perda total
next-level = Próxima fase
fly-again = Voar de novo
result-time = Tempo { $time }
result-best-time = Novo recorde { $time }
result-fuel = { $seconds } s de propulsão
result-unharmed = Nem um arranhão
result-damaged = Casco danificado
medal-time = { $rank }: até { $time }
medal-fuel = Medalha: até { $seconds } s
medal-hull = Medalha: sem danos
points-cargo =
    { $count ->
        [one] { $count } carga
       *[other] { $count } cargas
    }
points-time = Rapidez
points-fuel = Combustível restante
points-lives = Naves restantes
points-drones = Drones
points-returned = Carga reposta
points-total = Pontos
points-best = Seu recorde
points-new-best = Novo recorde!

## Credits

credits-game = Downhaul
credits-game-text = Versão { $version }. Código, fases e arte do projeto Downhaul, sob a licença MIT.
credits-ancestors = Na tradição de
credits-ancestors-text = Thrust, Crazy Gravity e Solar Jetman.
credits-libraries = Feito com
credits-libraries-text = Rust, ggez, egui, kira, nalgebra, serde, toml e Fluent. A fonte é a Noto Sans, do Google.
credits-translations = Traduções
credits-translations-text = São feitas por máquina, e correções são bem-vindas.

## The player's files

stored-newer = { $file } é de uma versão mais nova do Downhaul. Ele fica como está, então nada será salvo nele.
stored-set-aside = Não foi possível ler { $file }, que foi guardado como { $aside }. Linha { $line }: { $cause }
stored-not-saved = Não foi possível salvar { $file }, então as mudanças só valem até você sair: { $cause }
stored-fault = { $cause }
stored-bad-value = { $file }, `{ $key }`: { $cause }. O resto é lido como está.
stored-rounded = exige um número inteiro a partir de 0, então o mais próximo é usado
stored-not-understood = este valor não é possível aqui, então o padrão é usado
control-unbindable = `{ $control }` não pode ser atribuído aqui
control-bound-twice = `{ $control }` está atribuído duas vezes
control-one-too-many = `{ $control }` é um controle a mais do que a ação permite

crew-no-room = Não cabem duas naves na plataforma de partida desta fase.
chapter-shut =
    { $count ->
        [one] Abre com mais { $count } vitória
       *[other] Abre com mais { $count } vitórias
    }
ending-onward = Leve para casa
ending-title = Tudo entregue
ending-levels = Fases vencidas: { $count } de { $all }
ending-medals = Medalhas: { $count } de { $all }

fault-title = Algo deu errado
fault-text = O Downhaul teve uma falha. Seu progresso e seu trabalho no editor foram mantidos. Há um relatório em { $folder }
fault-text-no-report = O Downhaul encontrou uma falha própria. Não foi possível gravar um relatório; veja se há espaço no disco.
