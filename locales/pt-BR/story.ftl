### Machine-made from levels/campaign and en/story.ftl. A variable is drawn as its key or button.

campaign-title = Campanha
campaign-ending = Uma estrela, entregue. Hob a aqueceu por mais tempo do que alguém já contou, e você a levou no último trecho. O Guardião enfim descansa. Wren ficou sem papel. Bram emoldurou o recibo. Obrigado por voar.
voice-wren = Wren
voice-keeper = Guardião

## Flight School

campaign-chapter-1 = Escola de voo

level-first-day = Primeiro dia
level-first-day-cargo = Bule da escola
level-first-day-relic = Os biscoitos bons
level-first-day-log = Entregue ainda quente. Só falta uma lua.
level-first-day-radio-1 = Boas-vindas a Hob, piloto. Vamos esvaziar a lua inteira. Comece pelo bule.
level-first-day-radio-2 = Ponha na plataforma verde. Xícara quebrada sai do seu salário.
level-first-day-radio-3 = Aqui é Wren, da topografia. Não é um buraco lindo? Na terça não estava aí.
level-first-day-hint-1 = Toque em { $thrust } para decolar. Toques curtos bastam. Incline com { $left } e { $right }.
level-first-day-hint-2 = Aperte { $grapple } para enganchar o bule e desça com ele pelo buraco.
level-first-day-sign-1 = Escola de voo
level-first-day-sign-2 = Sala dos professores

level-schools-out = Fim das aulas
level-schools-out-cargo = Globo de ferro
level-schools-out-relic = Estilingue confiscado
level-schools-out-log = O sonho de todo aluno, e com ordem de serviço.
level-schools-out-radio-1 = O globo vai para o depósito. A escola está no caminho, e condenada.
level-schools-out-radio-2 = Um só parafuso segura tudo. Dê uma aula de geografia ao térreo.
level-schools-out-radio-3 = Lindo! Foram os tremores que racharam a parede. Um por hora, em ponto.
level-schools-out-hint-1 = Voe até a parede rachada e freie: o globo segue. { $reel-out } solta mais cabo.
level-schools-out-sign-1 = Proibido jogar bola
level-schools-out-goal-1 = Derrube a escola

level-piano-lesson = Aula de piano
level-piano-lesson-cargo = Piano de cauda
level-piano-lesson-relic = Metrônomo
level-piano-lesson-log = O piano baixou meio tom. A ponte, bem mais.
level-piano-lesson-radio-1 = A outra equipe largou o piano na ponte de corda e foi almoçar. Vá buscar.
level-piano-lesson-radio-2 = Tremor em três, dois... Ah, não fique embaixo dos dentes rachados!
level-piano-lesson-radio-3 = Cinco segundos exatos. Terremoto não marca compasso. Que emoção!
level-piano-lesson-radio-4 = Uma ponte, perda total. O piano ainda está afinado?
level-piano-lesson-sign-1 = Coreto
level-piano-lesson-sign-2 = Carga máx.: um piano
level-piano-lesson-sign-3 = Cuidado: cortador bravo

level-low-tide = Maré baixa
level-low-tide-cargo = Estátua do fundador
level-low-tide-relic = Moeda dos desejos
level-low-tide-log = Mais dez anos e ele virava pérola.
level-low-tide-radio-1 = A ostra do lago engoliu a estátua do fundador. Ela só abre na maré baixa.
level-low-tide-radio-2 = Ouça a água indo! Nunca chega ao fundo. Esta lua é mais oca que nos meus mapas.
level-low-tide-radio-3 = De volta ao pedestal, por favor. Ele nunca parou em pé sozinho.
level-low-tide-hint-1 = Enganche o pato e puxe para cima. Aperte { $grapple } de novo para soltar.
level-low-tide-hint-2 = Ele tem de ficar em pé. Espere o balanço parar e desça.
level-low-tide-sign-1 = Não alimente a ostra
level-low-tide-sign-2 = Nosso fundador

level-root-cause = Pela raiz
level-root-cause-cargo = O grande toco
level-root-cause-relic = Chaves do zelador
level-root-cause-log = Turma dispensada, direto para baixo. Algo lá no fundo bateu três vezes.
level-root-cause-radio-1 = Último serviço aqui: arranque o toco velho da sala de aula. Ele não segura nada.
level-root-cause-radio-2 = Ah. Segurava. Bom, o depósito fica lá embaixo. Vá atrás!
level-root-cause-radio-3 = Três tremores, bem regulares. Bram, não é terremoto. É alguém batendo.
level-root-cause-radio-4 = Então que espere a gente assinar pelo toco. Você passou, piloto.
level-root-cause-hint-1 = Enganche o toco e segure { $thrust } até romper todas as raízes.
level-root-cause-sign-1 = Não corra na sala
level-root-cause-sign-2 = Para a mina

level-driving-test = Prova de direção
level-driving-test-cargo = O examinador
level-driving-test-relic = Placa de autoescola
level-driving-test-log = Ele não disse nada, o que conta como aprovação.
level-driving-test-radio-1 = Sua prova. Leve o examinador por todos os aros e estacione. É um boneco, mas é rigoroso.
level-driving-test-sign-1 = Espelho, seta, propulsão

level-free-throw = Lance livre
level-free-throw-cargo = Uma cesta
level-free-throw-relic = Apito do treinador
level-free-throw-log = O recorde da escola agora é dois.
level-free-throw-radio-1 = Recorde da escola: uma cesta, sem querer. Fique atrás das cordas e dobre a marca.
level-free-throw-hint-1 = Balance a bola para a frente e para cima e solte com { $grapple }. A nave não pode cruzar as cordas.
level-free-throw-sign-1 = Casa 0, Visitante 0
level-free-throw-sign-2 = Linha de lance
level-free-throw-rule-1 = Fique atrás das cordas

## The Deep Mine

campaign-chapter-2 = A mina profunda

level-sword-swallower = Engolidor de espadas
level-sword-swallower-cargo = Viga de teto
level-sword-swallower-relic = A última refeição
level-sword-swallower-log = A primeira refeição em noventa milhões de anos, e rica em ferro.
level-sword-swallower-radio-1 = O nível nove precisa de uma viga. O único poço atravessa um fóssil. Abra bem a boca.
level-sword-swallower-radio-2 = Morto há noventa milhões de anos, e morde a cada tremor!
level-sword-swallower-radio-3 = Cavaram na direção das batidas. Ninguém assinou isso.
level-sword-swallower-radio-4 = Sempre a cada sete segundos. Bram, isso não é tremor. É um pulso.
level-sword-swallower-hint-1 = Mire numa ponta com { $reel-out } e aperte { $grapple }: a viga ficará na vertical.
level-sword-swallower-sign-1 = Não alimente

level-fire-in-the-hole = Fogo na mina
level-fire-in-the-hole-cargo = O canário da mina
level-fire-in-the-hole-relic = Tampões do dinamiteiro
level-fire-in-the-hole-log = Cinco cargas, um chão e um teto. O canário não errou uma nota.
level-fire-in-the-hole-radio-1 = Os mineiros não saem sem o canário. Ele está sob o chão. Ponha uma carga na fenda.
level-fire-in-the-hole-radio-2 = Duas escoras segurando meia lua. Melhor ficar em outro lugar.
level-fire-in-the-hole-radio-3 = Isso foi o chão. E isso, o teto. Eu só tinha pago um.
level-fire-in-the-hole-radio-4 = Ele canta no ritmo do pulso! E o pulso está acelerando.
level-fire-in-the-hole-hint-1 = Desça a carga até as faíscas, solte com { $grapple } e saia de baixo do teto.
level-fire-in-the-hole-sign-1 = Não espirre

level-the-last-straw = A gota d’água
level-the-last-straw-cargo = Volante de inércia
level-the-last-straw-relic = Ferradura da sorte
level-the-last-straw-log = Um cofre, uma bigorna e um piloto dão um volante, e ainda sobra um pouco.
level-the-last-straw-radio-1 = O volante é pesado demais, então seja o contrapeso. Primeiro a bigorna no elevador, depois você.
level-the-last-straw-radio-2 = Pronto. Eu sempre disse que você era peso morto. Com carinho.
level-the-last-straw-radio-3 = Lá vai ele! Tem parede no fim? Ah, tomara.
level-the-last-straw-radio-4 = Uma parede, descontada. Agora role isso para fora da poça.
level-the-last-straw-hint-1 = Ponha a bigorna no elevador e pouse ao lado. Cada grama conta.
level-the-last-straw-sign-1 = Carga máx.: mais

level-mother-lode = O grande filão
level-mother-lode-cargo = Pepita colossal
level-mother-lode-relic = O último bilhete
level-mother-lode-log = O primeiro trem desta linha a chegar adiantado.
level-mother-lode-radio-1 = A maior pepita de Hob, num vagonete sem freio. Ele não voa, então reboque pelos trilhos.
level-mother-lode-radio-2 = O pulso desmontou esta ferrovia. Ficou bem mais interessante.
level-mother-lode-radio-3 = Era para o trilho fazer isso? Solte o vagonete!
level-mother-lode-radio-4 = Eu disse que não voava. Vou corrigir o formulário.
level-mother-lode-hint-1 = Reboque o vagonete até o batente e solte com { $grapple }. Ele precisa de todo o embalo para o salto.
level-mother-lode-sign-1 = Baldeação
level-mother-lode-sign-2 = Cuidado com o vão

level-all-hands-up = Todos para cima
level-all-hands-up-cargo = O turno da noite
level-all-hands-up-relic = Prumo do construtor
level-all-hands-up-log = Sete lá em cima, secos do joelho para cima. O muro era mais velho que a mina e tinha rosto.
level-all-hands-up-radio-1 = O turno da noite cavou rumo ao pulso e achou um muro. Está vazando. Suba os sete, os de baixo primeiro.
level-all-hands-up-radio-2 = Esse muro tem rosto! Alguém o construiu, Bram. Pelo outro lado.
level-all-hands-up-radio-3 = Comporta fechada. Deve segurar. Não está segurando. Pegue a caçamba!
level-all-hands-up-radio-4 = A água vem em batidas, como o pulso. Preciso ver o que há lá embaixo.
level-all-hands-up-hint-1 = Pouse em cada beirada e os mineiros embarcam. Depois enganche a caçamba.
level-all-hands-up-sign-1 = Dias secos: 0
level-all-hands-up-rule-1 = Não deixe ninguém para a água

level-the-miners-arms = Boteco do Mineiro
level-the-miners-arms-cargo = Seis pinos
level-the-miners-arms-relic = Caneca do torneio
level-the-miners-arms-log = Strike. O dono assinou e depois te barrou por causa da mesa.
level-the-miners-arms-radio-1 = O boteco só libera os pinos quando alguém fizer um strike. Você tem uma pedra.
level-the-miners-arms-radio-2 = Ah, que efeito lindo.
level-the-miners-arms-hint-1 = Leve a pedra rente ao chão, bem rápido. Solte com { $grapple } e freie antes da caneca.
level-the-miners-arms-sign-1 = Naves fora da pista
level-the-miners-arms-rule-1 = Uma bola, e não entre no túnel

level-rail-replacement = Em vez do trem
level-rail-replacement-cargo = O último passageiro
level-rail-replacement-relic = Quepe do maquinista
level-rail-replacement-log = O passageiro faz questão de registrar que o bilhete era de trem.
level-rail-replacement-radio-1 = Um passageiro, nenhum viaduto e nada de verba para combustível. Atravesse balançando pelo teto.
level-rail-replacement-radio-2 = Os morcegos estão tomando nota.
level-rail-replacement-hint-1 = Salte e enganche o teto com { $grapple }. Suba com { $reel-in }, solte na subida e enganche de novo.
level-rail-replacement-sign-1 = Sujeito a atrasos
level-rail-replacement-rule-2 = Não caia no abismo

## The Drowned Temple

campaign-chapter-3 = O Templo Submerso

level-not-a-sound = Nem um pio
level-not-a-sound-cargo = Sino do templo
level-not-a-sound-relic = Tampões do sacristão
level-not-a-sound-log = Roubamos a campainha, e alguém veio atender.
level-not-a-sound-radio-1 = Um sino, no estado. Os guardas dormem, então não o toque.
level-not-a-sound-radio-2 = Ah, a mudança. Chamei o senhor há 400 anos. Está atrasado.
level-not-a-sound-radio-3 = Quem é esse? E o que importa: ele pode assinar pelo sino?
level-not-a-sound-hint-1 = Um tranco toca o sino. Estique o cabo devagar e não encoste em nada.
level-not-a-sound-sign-1 = Favor tocar

level-last-rites = Última viagem
level-last-rites-cargo = Barca fúnebre
level-last-rites-relic = Moeda do barqueiro
level-last-rites-log = O passageiro não deixou queixa nem gorjeta.
level-last-rites-radio-1 = Uma barca, um rei finado. Pesa demais: encha a eclusa e reboque.
level-last-rites-radio-2 = Sua Majestade também esperou a mudança. Foi muito compreensivo.
level-last-rites-radio-3 = Ele engole você! Simbolicamente, acho. Me avise se não for.
level-last-rites-sign-1 = Eclusa

level-leapfrog = Pulo do sapo
level-leapfrog-cargo = Ídolo sapo de cortiça
level-leapfrog-relic = Mosca de ouro
level-leapfrog-log = O único deus do templo que se recusou a afundar.
level-leapfrog-radio-1 = Um deus sapo, cortiça maciça. A única saída é por baixo do elefante.
level-leapfrog-radio-2 = Todos os altares dão para o chão. Essa gente rezava para baixo!
level-leapfrog-radio-3 = Naturalmente. O morador vive no andar de baixo.
level-leapfrog-hint-1 = Você flutua, e o sapo também. Aponte para baixo e segure { $thrust } para mergulhar.

level-the-offering = A oferenda
level-the-offering-cargo = Balde de água
level-the-offering-relic = Guarda-chuva divino
level-the-offering-log = Um templo submerso, e só o deus da chuva ficou a seco.
level-the-offering-radio-1 = O pedágio é um balde de água na tigela do deus. O que derramar sai do seu salário.
level-the-offering-radio-2 = Queira desculpar as najas. Já foram fontes, e ficaram amargas.
level-the-offering-radio-3 = Quatro séculos a dez metros de um poço. Que dados!
level-the-offering-hint-1 = Mergulhe o balde até encher. Cheio, ele pesa bem mais.
level-the-offering-sign-1 = Uma gotinha

level-high-water-mark = A grande cheia
level-high-water-mark-cargo = Jangada de caixas
level-high-water-mark-relic = Garantia da represa
level-high-water-mark-log = Agora o templo está submerso em outro lugar.
level-high-water-mark-radio-1 = As últimas caixas estão atrás da represa. Solte uma bomba nela. Eu não disse nada.
level-high-water-mark-radio-2 = Ah, que lindo! Engate a jangada e segure firme!
level-high-water-mark-radio-3 = Havia uma porta. Mas, após 400 anos, agradeço a pressa. O morador está lá embaixo.
level-high-water-mark-hint-1 = Solte a bomba bem do alto sobre a pedra rachada e afaste-se.
level-high-water-mark-sign-1 = Para os Cofres

level-high-dive = Salto ornamental
level-high-dive-cargo = Três mergulhos sem toalha
level-high-dive-relic = Pérola da serpente
level-high-dive-log = O rebocador não foi feito para isso. Ninguém contou a ele.
level-high-dive-radio-1 = Os peregrinos saltavam daqui para dar sorte. Três tanques, todos os anéis.
level-high-dive-radio-2 = Pede-se aos hóspedes que não espirrem água.

level-ducks-and-drakes = Pedra quicante
level-ducks-and-drakes-cargo = Pedra chata
level-ducks-and-drakes-relic = Patinho de ouro
level-ducks-and-drakes-log = Entregue por água, tocando nela o mínimo possível.
level-ducks-and-drakes-radio-1 = Pedras afundam, a menos que tenham pressa. Passe esta pelo claustro.
level-ducks-and-drakes-radio-2 = Cuidado com os patos, por gentileza. São sagrados.
level-ducks-and-drakes-sign-1 = Sem marolas
level-ducks-and-drakes-rule-1 = Não afunde a pedra

## The Vaults

campaign-chapter-4 = Os cofres

level-under-the-mat = Debaixo do capacho
level-under-the-mat-cargo = O manifesto
level-under-the-mat-relic = A outra chave reserva
level-under-the-mat-log = Todas as linhas estão marcadas, menos a última.
level-under-the-mat-radio-1 = O manifesto está atrás de uma porta inviolável. A chave está debaixo do capacho.
level-under-the-mat-radio-2 = Entre, por favor. Queira desculpar as caixas, e os escrivães.
level-under-the-mat-radio-3 = Nove mil lotes, todos embalados. Última linha: “Morador, um. Manuseie com cuidado.”
level-under-the-mat-radio-4 = Não levamos carga viva. Diz o peso?
level-under-the-mat-sign-1 = Bem-vindos
level-under-the-mat-sign-2 = Arquivo

level-lights-out = Apagar das luzes
level-lights-out-cargo = Lustre de cristal
level-lights-out-relic = Último carnê de baile
level-lights-out-log = Tremeu o caminho todo. O Bram também.
level-lights-out-radio-1 = Um lustre. Arranque-o do cordão e não encoste em nada na saída.
level-lights-out-radio-2 = As lâmpadas estão embaladas. Os vasos, não. Os vigias adoram os vasos.
level-lights-out-radio-3 = Terceira dinastia, pelo som. Ah, derruba outro!
level-lights-out-radio-4 = Nada quebrado? Eu já tinha preenchido o formulário.
level-lights-out-sign-1 = O morador, a óleo
level-lights-out-sign-2 = Não toque

level-the-old-switcheroo = A velha troca
level-the-old-switcheroo-cargo = Ídolo de ouro
level-the-old-switcheroo-relic = Dente de leite da cobra
level-the-old-switcheroo-log = Um ídolo a menos. Ninguém avisou a serpente.
level-the-old-switcheroo-radio-1 = O ídolo está numa balança. Ponha o saco ao lado antes. Ou seja muito rápido.
level-the-old-switcheroo-radio-2 = Eu desarmaria a serpente, mas já embalei as instruções.
level-the-old-switcheroo-radio-3 = Ela mastiga! Quatro séculos e ainda mastiga!
level-the-old-switcheroo-radio-4 = Tem etiqueta de bagagem. Tudo aqui tem. Quem embala uma tumba?
level-the-old-switcheroo-sign-1 = Lote 1: ídolo. Peso: 1

level-warm-reception = Recepção calorosa
level-warm-reception-cargo = Escudo de gala
level-warm-reception-relic = Tampões da sentinela
level-warm-reception-log = Nunca tinha sido usado. Agora foi.
level-warm-reception-radio-1 = Um escudo, pelo arsenal. O chão atira. Fique em cima do escudo.
level-warm-reception-radio-2 = É uma salva de honra. Era para ser disparada após a sua passagem.
level-warm-reception-radio-3 = Cada tiro dá um lindo si bemol. Mais devagar, estou gravando!
level-warm-reception-radio-4 = Vou trocar “impecável” por “com marcas de uso”.
level-warm-reception-hint-1 = Um cabo curto mantém o escudo embaixo de você. Recolha com { $reel-in }.
level-warm-reception-sign-1 = Recepção

level-closing-time = Hora de fechar
level-closing-time-cargo = Trem de lingotes
level-closing-time-relic = O primeiro tostão
level-closing-time-log = Pago adiantado. Bram contou duas vezes e dormiu mal.
level-closing-time-radio-1 = Nosso pagamento está no cofre. Puxe os dois ferrolhos, saia da frente e não pare na volta.
level-closing-time-radio-2 = Noventa toneladas de porta, numa ladeira, sem dobradiça. Eu amo esta lua.
level-closing-time-radio-3 = O ouro é seu, naturalmente. Lamento que ninguém tenha avisado o alarme.
level-closing-time-radio-4 = Tudo isso por uma linha? “Morador, um.” Estão nos pagando para erguer o quê?
level-closing-time-sign-1 = Para a mudança. Obrigado.
level-closing-time-sign-2 = A porta abre para fora

level-how-low = Mais baixo
level-how-low-cargo = Diamante sem seguro
level-how-low-relic = Troféu de limbo
level-how-low-log = Passou pelos cinco, e só o chão ficou riscado.
level-how-low-radio-1 = Cinco portões, cada um mais baixo, e sem luz. Recolha bem o diamante.
level-how-low-radio-2 = Os construtores faziam isso nas festas. Saíam mais baixos.
level-how-low-sign-1 = Cuidado com a cabeça

level-last-post = Última coleta
level-last-post-cargo = Nossa fatura
level-last-post-relic = Selo com erro
level-last-post-log = Postada. Resposta em até quatrocentos anos.
level-last-post-radio-1 = Nossa fatura, num pacote. A caixa é esvaziada uma vez por século, e é agora.
level-last-post-hint-1 = Solte com { $grapple } quando o pacote subir rumo à fenda.
level-last-post-sign-1 = Somente cartas
level-last-post-rule-1 = Pegue a última coleta

## The Clockworks

campaign-chapter-5 = A Relojoaria

level-borrowed-time = Tempo emprestado
level-borrowed-time-cargo = Ampulheta
level-borrowed-time-relic = Segundo sobressalente
level-borrowed-time-log = Entregue com uma colher de areia em cima. Ninguém ousa virá-la.
level-borrowed-time-radio-1 = Uma ampulheta, até o outro lado. Se quebrar, você leva as duas metades.
level-borrowed-time-radio-2 = Bram, aqui todo ponteiro anda para trás. É uma contagem regressiva!
level-borrowed-time-radio-3 = Ela estava cheia quando eu era novo. Queira não sacudi-la.
level-borrowed-time-sign-1 = Fora de serviço

level-cuckoo = Cuco
level-cuckoo-cargo = O cuco
level-cuckoo-relic = Ovo de cuco
level-cuckoo-log = Cantou duas vezes no depósito. Bram mudou a mesa de lugar.
level-cuckoo-radio-1 = O cuco só sai na hora cheia, e não pagamos para você esperar. Mova o ponteiro.
level-cuckoo-radio-2 = Você sabe que está encurtando a contagem? Continue, por favor.
level-cuckoo-radio-3 = Toda hora, há quatrocentos anos. Leve-o. Eu lhe imploro.
level-cuckoo-hint-1 = Engate o ponteiro dos minutos e puxe-o por baixo, em volta do mostrador.

level-ripe-planets = Planetas maduros
level-ripe-planets-cargo = Dois planetas
level-ripe-planets-relic = Planeta rebaixado
level-ripe-planets-log = Dois mundos movidos antes do almoço. Bram cobrou como pacotes pequenos.
level-ripe-planets-radio-1 = Dois planetas do planetário. Engate, puxe forte e cuidado com o cometa.
level-ripe-planets-radio-2 = Também gira ao contrário. Mais nove voltas e o céu marca zero.
level-ripe-planets-radio-3 = Ficava sobre a cama do morador. Ele nunca olhou para cima.
level-ripe-planets-sign-1 = Pese planetas aqui

level-time-flies = O tempo voa
level-time-flies-cargo = Despertador
level-time-flies-relic = Um cochilo
level-time-flies-log = Atravessou uma parede e continua andando. Como sempre.
level-time-flies-radio-1 = Um despertador. A porta foi emparedada, então ele vai de catapulta.
level-time-flies-radio-2 = A catapulta é o botão soneca. Até hoje não foi preciso.
level-time-flies-radio-3 = O alarme está marcado para zero. Quem dorme tanto assim?
level-time-flies-hint-1 = Engate a argola vermelha, puxe forte para a esquerda e solte com { $grapple }.
level-time-flies-hint-2 = Não chegou? Ponha o relógio de volta na concha e puxe mais.
level-time-flies-sign-1 = Silêncio, por favor

level-midnight = Meia-noite
level-midnight-cargo = Mola mestra
level-midnight-relic = Sapatinho de cristal
level-midnight-log = O relógio parou a um triz das doze. Lá embaixo, algo continuou contando.
level-midnight-radio-1 = Derrube o primeiro dominó para abrir caminho. Depois tire a mola antes da meia-noite.
level-midnight-radio-2 = Lá vai a bola! Corra. E olha só, martelos!
level-midnight-radio-3 = Parar o relógio não para a contagem. Ela só fica mais silenciosa.
level-midnight-radio-4 = A bola caiu. Vinte segundos para a meia-noite, depois é hora extra.
level-midnight-sign-1 = Não derrube
level-midnight-rule-1 = Entregue antes da meia-noite

level-tilt = Tilt
level-tilt-cargo = Bola de pinball
level-tilt-relic = Bola extra
level-tilt-log = Novo recorde. Os outros nove do placar são do Guardião.
level-tilt-radio-1 = A sala dos funcionários. A bola vai lá no alto. Eu nunca consegui.
level-tilt-sign-1 = Prêmio máximo
level-tilt-sign-2 = Insira a ficha

level-spoke-too-soon = Entre os raios
level-spoke-too-soon-cargo = Três rodas cruzadas
level-spoke-too-soon-relic = Rubi de relojoeiro
level-spoke-too-soon-log = Relatório completo da inspeção: “Elas giram.”
level-spoke-too-soon-radio-1 = Inspecione três rodas, por dentro. Não, não dá para desligar.

## The Furnace

campaign-chapter-6 = A fornalha

level-put-the-kettle-on = Ponha a chaleira
level-put-the-kettle-on-cargo = Novelo de lã
level-put-the-kettle-on-relic = Colher do Guardião
level-put-the-kettle-on-log = Uma ponte, servida. Um novelo, mal chamuscado. Nada de chá.
level-put-the-kettle-on-radio-1 = Três toneladas de lã, um rio de lava, nenhuma ponte. Ponha a chaleira.
level-put-the-kettle-on-radio-2 = Geologia instantânea! É só adicionar água.
level-put-the-kettle-on-radio-3 = A fornalha não fabrica nada. Ela aquece o morador. A lã era para um cobertor.
level-put-the-kettle-on-hint-1 = Enganche a chaleira pela alça e puxe. A água transforma lava em rocha.
level-put-the-kettle-on-sign-1 = Sem ponte

level-sitting-duck = Pagar o pato
level-sitting-duck-cargo = Pato de latão
level-sitting-duck-relic = Bucha de amianto
level-sitting-duck-log = Um pato recuperado. O totem consta como perdido por umidade.
level-sitting-duck-radio-1 = O pato está atrás do totem. O totem é de madeira. Eu não disse nada.
level-sitting-duck-radio-2 = Três segundos por cabeça! Ah, olha as carinhas deles.
level-sitting-duck-radio-3 = É com ele que testo o banho. O morador gosta de mil e duzentos graus.
level-sitting-duck-hint-1 = Levante uma alça e a lava cai do outro lado.
level-sitting-duck-sign-1 = Proibido fazer fogo

level-snowballs-chance = Peixe fresco
level-snowballs-chance-cargo = Peixe congelado
level-snowballs-chance-relic = Dente de leite de dragão
level-snowballs-chance-log = Entregue congelado. Ele continua olhando para nós daquele jeito.
level-snowballs-chance-radio-1 = Um peixe congelado, pela fornalha. O comprador não o quer assado.
level-snowballs-chance-radio-2 = Esse é o meu termostato. Quando ele nada, o morador está com calor.
level-snowballs-chance-radio-3 = Cabo longo, cozinha. Cabo curto, grelha. Tente os dois!
level-snowballs-chance-hint-1 = Sua chama derrete o gelo. Alongue o cabo com { $reel-out }.
level-snowballs-chance-sign-1 = Câmara fria

level-hammer-and-tongs = Martelo e bigorna
level-hammer-and-tongs-cargo = Espadão
level-hammer-and-tongs-relic = Dedal do ferreiro
level-hammer-and-tongs-log = Quem a tira da pedra é rei por direito. Bram a registrou como atiçador.
level-hammer-and-tongs-radio-1 = Uma espada, grande. Três martelos, maiores. Traga-a com o mesmo formato.
level-hammer-and-tongs-radio-2 = As bigornas estão vazias! Tanta martelada e só sai calor.
level-hammer-and-tongs-radio-3 = O calor é o produto. O morador precisa ficar aquecido. E isso é o meu atiçador.
level-hammer-and-tongs-hint-1 = Olhe o came. O martelo cai quando a parte vermelha acaba.
level-hammer-and-tongs-sign-1 = Cuidado com a cabeça

level-the-damper = A tampa do vulcão
level-the-damper-cargo = Tampa do vulcão
level-the-damper-relic = Cachimbo do foguista
level-the-damper-log = O aquecimento está no máximo. Bram quer saber quem paga a conta.
level-the-damper-radio-1 = Último item: a tampa. Ela segura um vulcão. Abasteça antes de puxar.
level-the-damper-radio-2 = Aqueci o morador por uma era. Agora ele quer mais calor.
level-the-damper-radio-3 = Sobe. Sobe! Depois você assina!
level-the-damper-radio-4 = Magnífico! E lá no fundo, algo acabou de se virar.
level-the-damper-sign-1 = Não remover

level-fire-walk = Andar na brasa
level-fire-walk-cargo = Dois lagos sem queimar
level-fire-walk-relic = Pérola da serpente
level-fire-walk-log = Duas vezes em brasa, duas na água. O casco ficou bem temperado.
level-fire-walk-radio-1 = Rente à lava, depois pela cachoeira. A pintura sai do seu salário.

level-feed-the-stoves = Batata quente
level-feed-the-stoves-cargo = Três fogões servidos
level-feed-the-stoves-relic = Colher engolida
level-feed-the-stoves-log = Três pratos, servidos quentes. Um deles arrotou.
level-feed-the-stoves-radio-1 = Três fogões, três brasas, seis segundos cada. Cuidado com os dedos.
level-feed-the-stoves-radio-2 = Queira desculpá-los. Nunca aprenderam a mastigar.
level-feed-the-stoves-hint-1 = Balance a brasa rumo a uma boca e solte com { $grapple }.
level-feed-the-stoves-rule-1 = Não desperdice carvão

## White Wind

campaign-chapter-7 = Vento branco

level-cold-storage = Câmara fria
level-cold-storage-cargo = Filhote de mamute
level-cold-storage-relic = Presa de leite
level-cold-storage-log = Espirrou na plataforma. Bram pôs feno nas despesas.
level-cold-storage-radio-1 = Um filhote de mamute, congelado. Descongele e traga. Não dê nome a ele.
level-cold-storage-radio-2 = Semana passada esta geleira tinha quarenta metros a mais. Está derretendo por baixo!
level-cold-storage-radio-3 = O gelo impede que o calor do morador rache a lua. O gelo está perdendo.
level-cold-storage-radio-4 = Costelas soltas à frente! Cuidado com o Geraldo. Digo, com a carga.
level-cold-storage-hint-1 = Engate o filhote, recolha com { $reel-in } e acelere. O cabo segura a chama no gelo.
level-cold-storage-sign-1 = Manter congelado

level-high-pressure = Alta pressão
level-high-pressure-cargo = Balão meteorológico
level-high-pressure-relic = Cata-vento de latão
level-high-pressure-log = O balão informa que está ventando.
level-high-pressure-radio-1 = Leve o balão de Wren contra o vento e pouse com ele. Voe baixo: lá em cima cai granizo.
level-high-pressure-radio-2 = Bafo quente numa geleira! A lua inteira está com febre.
level-high-pressure-radio-3 = Uso o vento para esfriar o gelo. Está no máximo há um século.
level-high-pressure-radio-4 = Está quentinho aí dentro? Pergunto por causa do seguro.
level-high-pressure-hint-1 = Engate o balão e recolha com { $reel-in }. Para descer, corte o motor.
level-high-pressure-sign-1 = Previsão: vento

level-dragon-weather = Tempo de dragão
level-dragon-weather-cargo = Pipa-dragão
level-dragon-weather-relic = Carretel de marfim
level-dragon-weather-log = A pipa entregou a nave em bom estado. Bram assinou pelas duas.
level-dragon-weather-radio-1 = Leve a pipa-dragão ao cume. Seu motor está congelando, então deixe a pipa subir.
level-dragon-weather-radio-2 = Tecnicamente, agora a carga é você. Qual é a sensação?
level-dragon-weather-radio-3 = Os construtores a empinavam para o morador. Ele chutou. Perdemos uma montanha.
level-dragon-weather-hint-1 = Corte o motor e acelere só para manobrar.
level-dragon-weather-rule-1 = O motor congela após 24 s de propulsão

level-the-glass-jaw = Queixo de vidro
level-the-glass-jaw-cargo = Tuba da estação
level-the-glass-jaw-relic = Batuta do maestro
level-the-glass-jaw-log = Oito dentes a menos, e nenhum amassado que já não existisse.
level-the-glass-jaw-radio-1 = A tuba da banda sai pelo Queixo. Vá devagar e deixe os dentes caírem primeiro.
level-the-glass-jaw-radio-2 = Si bemol! Os pingentes estão todos em si bemol! De novo!
level-the-glass-jaw-radio-3 = Os dois últimos caem bem em cima. Corra. Esqueça a tuba. Eu não disse isso.
level-the-glass-jaw-sign-1 = Silêncio, por favor

level-the-late-launch = Lançamento atrasado
level-the-late-launch-cargo = Geladeira do Guardião
level-the-late-launch-relic = Champanhe do batismo
level-the-late-launch-log = Lançado com três séculos de atraso, na presença de meia montanha.
level-the-late-launch-radio-1 = Puxe os dois calços, siga o cargueiro até a lagoa e tire a geladeira do convés.
level-the-late-launch-radio-2 = Encomendei-a quando o gelo começou a perder. Talvez nos renda uma tarde.
level-the-late-launch-radio-3 = Oh! O navio segurava a montanha! Olhe para trás! Não, não olhe!
level-the-late-launch-radio-4 = Fale comigo. Está tudo inteiro? Ótimo. Não era para o formulário.
level-the-late-launch-sign-1 = Carreira
level-the-late-launch-rule-1 = Chegue à lagoa até 25 s após o lançamento

level-nordic-freight = Frete nórdico
level-nordic-freight-cargo = Trenó do correio
level-nordic-freight-relic = Placa do juiz
level-nordic-freight-log = Nota máxima em distância. Os pacotes tiraram pontos no estilo.
level-nordic-freight-radio-1 = O correio é pesado demais para erguer, então salta. Puxe forte e solte antes da borda.
level-nordic-freight-sign-1 = Recorde: 31 m
level-nordic-freight-rule-1 = Fique fora da fenda

level-the-drainpipe = O cano de gelo
level-the-drainpipe-cargo = Descida de bobsled
level-the-drainpipe-relic = Luva do freador
level-the-drainpipe-log = O voo mais barato da história da firma, se é que foi um voo.
level-the-drainpipe-radio-1 = Dois segundos de combustível e um cano ladeira abaixo. Parabéns: você é um bobsled.
level-the-drainpipe-rule-1 = Salte o vão

## Open Sky

campaign-chapter-8 = Céu aberto

level-light-removals = Mudança de farol
level-light-removals-cargo = Farol, com ilha
level-light-removals-relic = Pedaço de âmbar-gris
level-light-removals-log = Agora toda carta do centro de Hob erra por uma ilha.
level-light-removals-radio-1 = Um farol, para o porto. A ilha vem junto. Não, eles não vão desparafusar.
level-light-removals-radio-2 = Era a luz noturna do morador. Em breve ele terá luz própria.
level-light-removals-radio-3 = Não pesa quase nada e não pretende parar. Eu frearia mais ou menos... agora.
level-light-removals-radio-4 = Se bater no penhasco, seremos a primeira firma a encalhar um farol.
level-light-removals-sign-1 = Bem devagar

level-a-moon-on-loan = Uma lua emprestada
level-a-moon-on-loan-cargo = Luazinha com anel
level-a-moon-on-loan-relic = Dente de leite de cometa
level-a-moon-on-loan-log = Devolvida com quatrocentos anos de atraso. Bram pede que ninguém fale da multa.
level-a-moon-on-loan-radio-1 = Aquela luazinha era só emprestada. Tire-a de órbita e devolva ao mundo dela.
level-a-moon-on-loan-radio-2 = Por cima deste, por baixo do outro! Deixe que te lancem. É de graça!
level-a-moon-on-loan-radio-3 = São planetas de treino. O morador vai querer uns de verdade quando crescer.
level-a-moon-on-loan-radio-4 = Que tipo de morador cria planetas? Não. Só me conte depois de assinarem.

level-tossing-and-turning = Sono agitado
level-tossing-and-turning-cargo = Colher de prata
level-tossing-and-turning-relic = Cilindro de ninar
level-tossing-and-turning-log = Caiu para a direita, para cima, para a esquerda e para baixo, e parou a vinte passos do início.
level-tossing-and-turning-radio-1 = Uma colher de prata, para o pátio. Sem barulho: o morador tem sono agitado.
level-tossing-and-turning-radio-2 = O morador está se virando. Por ora, o chão fica à sua direita.
level-tossing-and-turning-radio-3 = Agora embaixo é em cima! Meu chá está no teto, e nunca fui tão feliz.
level-tossing-and-turning-radio-4 = Volta completa. E essa colher é de batizado. Guardião, que idade tem esse morador?

level-the-resident = O morador
level-the-resident-cargo = Morador, um
level-the-resident-relic = Pena dourada
level-the-resident-log = Morno ao toque. Bateu duas vezes no caminho, e da cabine bateram de volta.
level-the-resident-radio-1 = Última linha do manifesto: morador, um. Puxe os dois pinos e erga o núcleo.
level-the-resident-radio-2 = Pulso, casca, um quarto quentinho... Bram, isso não é um núcleo. É um ovo!
level-the-resident-radio-3 = O ovo de uma estrela. Hob é só a casca. Nasce ao amanhecer, e precisa ser ao ar livre.
level-the-resident-radio-4 = Luzes vermelhas, depois uma batida. A cada uma você pesa o triplo. Não é lindo?
level-the-resident-radio-5 = Uma estrela. E eu orcei um pacote médio. Pouse com carinho.

level-daybreak = Alvorada
level-daybreak-cargo = Uma estrela por nascer
level-daybreak-relic = Chave do Guardião
level-daybreak-log = Entregue ao amanhecer. A bem da verdade, amanheceu porque foi entregue.
level-daybreak-radio-1 = Hob está se desfazendo. Leve o ovo até lá em cima, e não pare para assinar nada.
level-daybreak-radio-2 = O gelo cedeu! Todinho! E eu nem estou anotando!
level-daybreak-radio-3 = Desliguei o aquecimento. Queira desculpar as goteiras.
level-daybreak-radio-4 = O relógio chegou a zero, e está tocando. Bram, era um despertador!
level-daybreak-radio-5 = Esqueça os cofres. Esqueça o pagamento. Só volte para casa.
level-daybreak-radio-6 = Rezaram para baixo por tanto tempo. Que bom que a resposta está subindo.
level-daybreak-radio-7 = As batidas pararam. Não, espera. Está bicando!
level-daybreak-radio-8 = Permita-me abrir a porta. Foi uma honra guardar esta casa.
level-daybreak-radio-9 = Um nascer do sol, entregue em mãos. Sem custo. Esse eu mesmo assino.

level-the-short-way-down = O atalho para baixo
level-the-short-way-down-cargo = Queda livre
level-the-short-way-down-relic = Paraquedas nunca aberto
level-the-short-way-down-log = O céu tem um longo grito de fundura. Wren gostaria de uma segunda medição.
level-the-short-way-down-radio-1 = Preciso da profundidade do céu. Caia pelos meus anéis, pouse na agulha, e eu cronometro.
level-the-short-way-down-radio-2 = Freie nas luzes vermelhas. Esse rebocador não está quitado.
level-the-short-way-down-goal-1 = Pouse na agulha

level-the-good-china = A louça boa
level-the-good-china-cargo = Bule em queda
level-the-good-china-relic = O último torrão
level-the-good-china-log = Nem uma lasca. O chá para o pessoal da mudança está em infusão há quatrocentos anos.
level-the-good-china-radio-1 = Ai, ai. Esse é o bule bom. Faria a gentileza, antes que ele chegue ao chão?
level-the-good-china-rule-1 = Não toque nas lajes

## Two Pilots

campaign-chapter-9 = Dois pilotos

level-the-prize-turnip = O Nabo Premiado
level-the-prize-turnip-cargo = Nabo gigante
level-the-prize-turnip-relic = Óculos da toupeira
level-the-prize-turnip-log = Segundo lugar. O júri achou que foi colhido cedo demais.
level-the-prize-turnip-radio-1 = O jardineiro não sai sem o nabo. Um rebocador não basta, então mandei dois.
level-the-prize-turnip-radio-2 = Terra morna, mais quente lá embaixo. Por isso cresceu. O que a aquece?
level-the-prize-turnip-hint-1 = Enganchem os dois, um de cada lado, e puxem no três.
level-the-prize-turnip-sign-1 = Não puxe
level-the-prize-turnip-sign-2 = Feira de hortaliças

level-to-me-to-you = Pra cá, pra lá
level-to-me-to-you-cargo = Perfuratriz
level-to-me-to-you-relic = Caneca de duas alças
level-to-me-to-you-log = Os dois pilotos relatam que ficaram com a ponta pesada.
level-to-me-to-you-radio-1 = Uma perfuratriz, dois pilotos, uma fatura. Levem até a frente de lavra. Ninguém sabe parar as rodas.
level-to-me-to-you-radio-2 = Elas aceleram um pouco a cada pulso. Ou talvez seja meu coração.
level-to-me-to-you-radio-3 = Pra lá. Não, pra cá. Não sou pago para apitar.
level-to-me-to-you-radio-4 = Ainda estão se falando? Então preciso das duas assinaturas.
level-to-me-to-you-hint-1 = Peguem uma ponta cada com { $grapple }. Inclinem a perfuratriz para passar entre as rodas.
level-to-me-to-you-sign-1 = Levantem juntos

level-good-dog = Bom garoto
level-good-dog-cargo = Cão de resgate
level-good-dog-relic = Barrilete de conhaque
level-good-dog-log = O cão acha que resgatou dois rebocadores. Ninguém o corrigiu.
level-good-dog-radio-1 = O cão de resgate precisa de resgate. Um segura o bondinho, o outro passa por baixo.
level-good-dog-radio-2 = Rajadas a cada quatro segundos, como uma respiração. Segurem firme!
level-good-dog-radio-3 = Este é de graça. Ele está bem? Digam que ele é um bom garoto.
level-good-dog-sign-1 = Resgate de montanha

level-second-hand = De segunda mão
level-second-hand-cargo = Relógio de bolso
level-second-hand-relic = Corrente de relógio
level-second-hand-log = Um dono cuidadoso, e outros dois.
level-second-hand-radio-1 = Um à esquerda, outro à direita. Passem o relógio pela roda, sem brigar.
level-second-hand-radio-2 = Meu próprio relógio. É o único aqui que anda para a frente.
level-second-hand-radio-3 = Então um senta e o outro trabalha. Conheço esse sistema.
level-second-hand-sign-1 = Carregue aqui
level-second-hand-sign-2 = Pouse para girar
level-second-hand-rule-1 = Uma nave de cada lado
