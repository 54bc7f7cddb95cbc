### Machine-made from the names and hints in levels/examples. A variable is drawn as its key or button.

examples-title = Exemplos

level-long-line = Dando linha
level-long-line-hint-1 = Sua chama empurra a carga para baixo e queima o vidro. Alongue o cabo com { $reel-out } para evitar os dois.

level-thaw = Degelo
level-thaw-hint-1 = A caixa está sob o gelo. Paire baixo e abra um buraco com sua chama.

level-blowtorch = Maçarico
level-blowtorch-hint-1 = Acenda o pavio com sua chama e afaste-se antes que a parede exploda.

level-eye-of-the-needle = Buraco da agulha
level-eye-of-the-needle-hint-1 = A viga é mais larga que o poço. Aperte { $reel-out } para mirar em uma ponta, e ela ficará na vertical.

level-hush = Psiu!
level-hush-hint-1 = Um tranco toca o sino, e o sino acorda os guardas. Estique o cabo devagar.

level-this-way-up = Este lado para cima
level-this-way-up-hint-1 = A estátua deve ficar em pé no pedestal. Espere parar de balançar antes de depositá-la.

level-rolling-stone = Pedra que rola
level-rolling-stone-hint-1 = O pedregulho é pesado demais para erguer. Reboque-o pelo morro ou empurre-o com sua chama.

level-knock-knock = Toc, toc
level-knock-knock-hint-1 = Balance a bola demolidora contra a parede rachada. Com o cabo longo, ela bate mais forte.

level-up-and-away = Pelos ares
level-up-and-away-hint-1 = O balão puxa para cima. Enganche-o, recolha o cabo com { $reel-in } e pouse no depósito para segurá-lo.

level-crack-the-whip = Chicotada
level-crack-the-whip-hint-1 = O trem de caixas pende bem abaixo de você e chicoteia. Ele deve ficar inteiro no depósito.

level-hot-potato = Batata quente
level-hot-potato-hint-1 = O núcleo começa a contagem regressiva quando você o ergue. Estude antes o caminho de volta.

level-shift-change = Troca de turno
level-shift-change-hint-1 = Pouse perto do mineiro, e ele embarca. Depois pouse no depósito. Ele não gosta de solavancos.

level-weakest-link = O elo mais fraco
level-weakest-link-hint-1 = A carga pende de uma corrente enferrujada. Enganche-a e puxe até a corrente arrebentar.

level-high-wire = Corda bamba
level-high-wire-hint-1 = Nenhuma nave cabe naquele túnel. Pouse deste lado, e o mineiro atravessa a ponte de corda.

level-tipping-point = Sobe e desce
level-tipping-point-hint-1 = A gangorra cobre a caixa. Enganche a ponta mais próxima, puxe para cima e solte com { $grapple }.

level-special-delivery = Entrega especial
level-special-delivery-hint-1 = O depósito fica sob o alçapão. Solte a caixa em cima dele, e o peso faz o resto.

level-pull-to-open = Puxe para abrir
level-pull-to-open-hint-1 = Enganche a alavanca e puxe-a para o outro lado. Ela abre o portão que tem o mesmo símbolo.

level-lower-the-bridge = Baixe a ponte!
level-lower-the-bridge-hint-1 = Baixe a ponte levadiça com seu cabo. Depois pouse, e o mineiro atravessa.

level-going-down = Descendo
level-going-down-hint-1 = Pouse no elevador, e seu peso o levará até o mineiro lá embaixo.

level-end-of-the-line = Fim da linha
level-end-of-the-line-hint-1 = O minério está no vagonete, no fundo do túnel. Reboque o vagonete para fora e erga o minério.

level-moving-target = Alvo móvel
level-moving-target-hint-1 = A carga viaja em uma plataforma móvel. Enganche-a quando passar, ou pouse ao lado e pegue carona.

level-tick-tock = Tique-taque
level-tick-tock-hint-1 = Observe os pêndulos e passe na hora certa. Eles batem na carga tão forte quanto na nave.

level-in-the-works = Entre engrenagens
level-in-the-works-hint-1 = Uma engrenagem tem motor e gira a outra. Mantenha sua carga longe dos dentes delas.

level-whirligig = Gira-gira
level-whirligig-hint-1 = Sopre um lado do cata-vento com sua chama. O portão fica aberto enquanto ele gira.

level-pull-the-plug = Fora da tomada
level-pull-the-plug-hint-1 = Enganche o plugue e puxe com força, direto para cima. Isso corta a energia do ventilador.

level-timber = Madeira!
level-timber-hint-1 = Enganche a escora e puxe para o lado até ela quebrar. A laje vai cair sobre a placa.

level-house-of-cards = Castelo de cartas
level-house-of-cards-hint-1 = As pedras bloqueiam o caminho. Enganche uma e derrube a pilha.

level-workshop = A oficina
level-workshop-hint-1 = Tudo aqui é feito de corpos e juntas simples. Abra esta fase no editor para ver como.

level-three-ships = Três naves
level-three-ships-hint-1 = O cargueiro mal sente esta carga. Pause e troque de nave para testar o rebocador e o bólido.

level-sunken-treasure = Tesouro submerso
level-sunken-treasure-hint-1 = A caixa está no fundo. A nave flutua, então aponte o nariz para baixo e use a propulsão para mergulhar.

level-wishing-well = Poço dos desejos
level-wishing-well-hint-1 = O depósito pede água. Desça o balde no lago, deixe-o encher e coloque-o no depósito.

level-high-water = Maré alta
level-high-water-hint-1 = O barril está num poço estreito demais para a nave. Pegue a chave para abrir a comporta e fazê-lo boiar.

level-mill-race = Água no moinho
level-mill-race-hint-1 = A roda move o portão. Pegue a chave para a fonte jorrar, e cuidado com a água que cai.

level-bilge-pump = Bomba de porão
level-bilge-pump-hint-1 = O portão abre quando a boia sobe. Ponha o lastro na placa para ligar a bomba.

level-quench = Banho de água fria
level-quench-hint-1 = O túnel sobre a lava é quente demais para voar. Pegue a chave, e a água vai transformar a lava em rocha.

level-rising-heat = Calor crescente
level-rising-heat-hint-1 = Erguer o núcleo desperta a lava. Suba e não olhe para baixo.

level-ring-road = Anel Viário
level-ring-road-hint-1 = Passe pelos anéis em ordem. O aceso é o próximo.

level-roll-call = Chamada
level-roll-call-hint-1 = Pouse ao lado de cada mineiro e leve-os ao depósito.

level-three-locks = Três Trancas
level-three-locks-hint-1 = O portão exige as três: pegue a chave, atire no alvo e voe sob a lâmpada.

level-out-of-time = Sem Tempo
level-out-of-time-hint-1 = Pegue a chave lá no fundo. Depois saia, antes que a saída feche.
