### Machine-made from the texts in levels/classic. A variable is drawn as its key or button.

classic-title = Clássico
classic-ending = As cavernas estão vazias e os depósitos, cheios. Resta uma caixa no cabo, e esta é sua. Lá em cima, só estrelas. Obrigado por voar.
classic-chapter-1 = Escola de voo

level-first-haul = Primeiro frete
level-first-haul-hint-1 = Toque em { $thrust } para decolar: impulsos curtos bastam. Incline com { $left } e { $right }.
level-first-haul-hint-2 = Pouse na plataforma abaixo. Desça na vertical e freie com { $thrust }.
level-first-haul-hint-3 = Aperte { $grapple } para enganchar a caixa. Ela pesa quase tanto quanto você, então suba reto primeiro.
level-first-haul-hint-4 = Coloque a caixa no depósito.

level-the-well = O poço
level-the-well-hint-1 = Paire sobre o poço. Quando a caixa ficar marcada, aperte { $grapple }.
level-the-well-hint-2 = Teto baixo à frente. Segure { $reel-in } para encurtar o cabo.
level-the-well-hint-3 = Segure { $reel-out } para baixar uma caixa. Aperte { $grapple } de novo para soltá-la.
level-the-well-hint-4 = O gancho mira sozinho, até de lado. Arraste esta caixa para fora e deixe-a balançar.

level-running-on-fumes = Na reserva
level-running-on-fumes-hint-1 = O tanque está quase seco. Vá até o posto na ilha.
level-running-on-fumes-hint-2 = Fique na plataforma para abastecer. Se a nave explodir, você volta à última plataforma em que pousou.
level-running-on-fumes-hint-3 = Pairar com carga bebe combustível. Não pare e freie cedo.
level-running-on-fumes-hint-4 = A oficina conserta seu casco. O depósito fica no alto do túnel vertical.

level-snails-pace = Passo de caracol
level-snails-pace-hint-1 = O depósito fica no centro da concha, e o caminho vai ficando mais apertado.
level-snails-pace-hint-2 = A carga abre nas curvas. Freie antes e segure { $reel-in } para manter a caixa perto.
level-snails-pace-hint-3 = Batidas desgastam o casco. Fique em uma oficina para consertá-lo.

level-as-the-crow-flies = Em linha reta
level-as-the-crow-flies-hint-1 = Quaisquer três caixas servem, mas não há posto. Estude o mapa com { $map } antes de decolar.

level-the-old-oak = O velho carvalho
level-the-old-oak-hint-1 = Há seis caixas entre os galhos e as raízes. O depósito fica dentro do tronco.
level-the-old-oak-hint-2 = Pouse nas plataformas ao passar. Elas enchem o tanque e poupam o caminho de volta se a nave explodir.

classic-chapter-2 = A mina profunda

level-dead-weight = Peso morto
level-dead-weight-hint-1 = Esta caixa é pesada. Segure { $thrust } para erguê-la e incline só um pouco.
level-dead-weight-hint-2 = Desça devagar. Com esta carga, parar leva o dobro da distância da queda.

level-eggshells = Pisando em ovos
level-eggshells-hint-1 = Vidro trinca com uma batida. Erga com cuidado e segure { $reel-in } para mantê-lo perto.
level-eggshells-hint-2 = Uma queda o quebraria. Paire baixo sobre o poço, espere parar de balançar e segure { $reel-out }.

level-under-the-door = Por baixo da porta
level-under-the-door-hint-1 = A nave nunca vai passar pela porta da tumba. Uma caixa deslizando passa.
level-under-the-door-hint-2 = Alongue o cabo com { $reel-out }, arraste a caixa depressa pelo chão e solte antes da porta.
level-under-the-door-hint-3 = Parou antes? Pouse junto à porta, puxe a caixa com o gancho e pegue mais embalo.

level-monkey-bars = Trepa-trepa
level-monkey-bars-hint-1 = Só há combustível para um salto. Pule, enganche o teto com { $grapple } e solte na subida.
level-monkey-bars-hint-2 = Parou de balançar? { $roll-right } dá um empurrão e não gasta combustível.
level-monkey-bars-hint-3 = Enganche o teto sobre a plataforma e segure { $reel-out } para descer.
level-monkey-bars-hint-4 = Sem saída e de tanque seco? { $scuttle } dá uma nave nova.

level-down-the-chute = Calha abaixo
level-down-the-chute-hint-1 = O depósito fica lá embaixo. Solte a caixa no funil e deixe a calha levá-la.

level-rock-bottom = Fundo do poço
level-rock-bottom-hint-1 = Quatro caixas, cada uma mais funda que a outra. Encha o tanque antes de uma subida longa.

classic-chapter-3 = Os cofres

level-open-sesame = Abre-te, sésamo
level-open-sesame-hint-1 = Este portão se abre quando você chega perto e espera a sua carga.
level-open-sesame-hint-2 = Um portão trancado mostra o símbolo da sua chave. Ache a chave e toque nela.

level-keeping-time = No compasso
level-keeping-time-hint-1 = Estes portões se abrem um após o outro. Ache o ritmo e mantenha-o.
level-keeping-time-hint-2 = Os pistões empurram e prensam. Siga a brecha para a esquerda.

level-the-long-way-home = A longa volta para casa
level-the-long-way-home-hint-1 = Este portão só abre em um sentido. As setas mostram qual.
level-the-long-way-home-hint-2 = Não dá para subir de volta. Leve a caixa e fique de olho em uma chave.

level-fair-exchange = Troca justa
level-fair-exchange-hint-1 = Uma placa mantém o portão aberto enquanto houver algo sobre ela. Lastro não é carga: deixe-o ali.
level-fair-exchange-hint-2 = O prêmio mantém o portão aberto. O que poderia ficar no lugar dele?

level-spanner-in-the-works = Areia na engrenagem
level-spanner-in-the-works-hint-1 = Este pistão é rápido demais. Mas, se prensar uma caixa, ele emperra e fica recuado.
level-spanner-in-the-works-hint-2 = Mais um, e o lastro está ocupado. Qualquer caixa serve.

level-the-geode = O geodo
level-the-geode-hint-1 = Há três caixas no coração do geodo e uma embaixo. Comece pela chave vermelha, lá no fundo.
level-the-geode-hint-2 = Esta caixa mantém a chaminé aberta. Leve-a por último.

classic-chapter-4 = A fornalha

level-parasols = Guarda-sóis
level-parasols-hint-1 = Os canhões são indestrutíveis, mas seguem um ritmo. Passe depois da rajada.
level-parasols-hint-2 = A rocha detém as balas. Espere cada chuva passar à sombra dela.
level-parasols-hint-3 = Aperte { $roll-left } ou { $roll-right } para rolar. As balas atravessam a nave enquanto ela rola.

level-windfall = Fruta madura
level-windfall-hint-1 = Agora você tem uma arma. Aponte o nariz para a rocha frágil e aperte { $fire }.
level-windfall-hint-2 = No ponto de colher. Atire no fundo da vagem e saia de baixo.

level-hornets-nest = Vespeiro
level-hornets-nest-hint-1 = Uma patrulha não sai da sua ronda. Passe de fininho ou derrube-a com { $fire }.
level-hornets-nest-hint-2 = Os caçadores perseguem o que veem. Estes caem com um tiro ou com o golpe de uma caixa.

level-heat-shield = Escudo térmico
level-heat-shield-hint-1 = Nenhuma nave desce sozinha por este duto. Mas caixas detêm balas, e ficam penduradas sob você.
level-heat-shield-hint-2 = Vidro é um péssimo escudo. Tampe esse canhão primeiro.

level-short-fuse = Pavio curto
level-short-fuse-hint-1 = As caixas estão logo acima, e o tanque não dá para muitas voltas.
level-short-fuse-hint-2 = Caixas explosivas detonam após uma queda forte e levam junto a rocha frágil. Você tem uma de sobra.

level-stoking-the-fire = Lenha na fogueira
level-stoking-the-fire-hint-1 = A fornalha está fria, por enquanto. Cada chave que você pegar acende mais um canhão.

classic-chapter-5 = Vento branco

level-thermals = Térmicas
level-thermals-hint-1 = O ar que sobe ergue a nave e a carga também. Ele é mais forte no meio, então desça pelo lado.
level-thermals-hint-2 = Só o motor não ergue esta. Suba bem alto em cada corrente e cruze para a próxima.

level-curling = Curling
level-curling-hint-1 = Nenhum gancho alcança a caixa sob a grande pedra. Mas no gelo nada para até bater em algo.
level-curling-hint-2 = Dê impulso a uma caixa e solte com { $grapple }. Fraco demais, ela volta; forte demais, passa direto.

level-glass-in-a-gale = Vidro no vendaval
level-glass-in-a-gale-hint-1 = O vento vem em rajadas e joga o vidro mais longe que a nave. Nos vales há calmaria.

level-lodestones = Pedras-ímã
level-lodestones-hint-1 = Os ímãs puxam mais quanto mais perto você chega. Mantenha distância.
level-lodestones-hint-2 = Este repele.
level-lodestones-hint-3 = Nada sai deste poço com o ímã ligado. Enganche a caixa e espere.

level-the-ice-organ = O órgão de gelo
level-the-ice-organ-hint-1 = Cada placa sopra num sentido pelos tubos. Pouse e observe. Algumas curvas pedem duas ao mesmo tempo.

level-the-gyre = O redemoinho
level-the-gyre-hint-1 = O vento circunda a geleira no sentido horário. Dê a volta toda com ele e freie antes das curvas.
level-the-gyre-hint-2 = A placa desperta um ímã sob o gelo.

classic-chapter-6 = Céu aberto

level-thistledown = Leve como pluma
level-thistledown-hint-1 = Aqui tudo pesa pouco. Para descer rápido, vire de ponta-cabeça e acelere.
level-thistledown-hint-2 = Você consegue erguer este gigante, mas pará-lo é difícil como sempre. Freie no meio do caminho.

level-the-leaning-tower = A torre inclinada
level-the-leaning-tower-hint-1 = O baixo não é onde parece. Incline-se para pairar e endireite-se só ao pousar.

level-pick-your-poison = Dos males, o menor
level-pick-your-poison-hint-1 = As estrelas violeta só cortam o cabo. Sem nada nele, passe direto.
level-pick-your-poison-hint-2 = As sanguessugas verdes bebem combustível, mas poupam o cabo. Uma caixa no caminho as detém.
level-pick-your-poison-hint-3 = Estes canhões nunca param, mas mudam de cor. Só o vermelho fere: espere uma cor que você aguente.

level-loose-cannon = Canhão emprestado
level-loose-cannon-hint-1 = Você não tem arma, mas esta ilha tem. O gatilho é a placa vermelha sobre a boca do canhão.
level-loose-cannon-hint-2 = Um portão fechado também detém o canhão. Duas placas, uma nave: o que é aquilo dentro do cano?

level-small-worlds = Pequenos mundos
level-small-worlds-hint-1 = Aqui fora, o baixo aponta para o mundo mais próximo. Entre eles, desligue o motor e deixe-se levar.

level-to-the-stars = Rumo às estrelas
level-to-the-stars-hint-1 = A última viagem. Esvazie o poço, o pátio e a mina, onde está a chave da cidadela.
level-to-the-stars-hint-2 = Leve o lastro com você. Há uma placa ao pé desta torre.
level-to-the-stars-hint-3 = Nenhum motor ergue este gigante sem vento. A chave que o desperta está no alto da torre de gelo.
level-to-the-stars-hint-4 = Esta chave apaga o fogo e desperta o vento. Encha o tanque e leve o gigante às estrelas.

classic-chapter-7 = Dois pilotos

level-heave-ho = Um, dois, três e já
level-heave-ho-hint-1 = Esta caixa exige duas naves. Enganchem um de cada lado e ergam no três.
level-heave-ho-hint-2 = Fiquem na mesma altura. A nave que sobe na frente leva todo o peso.

level-after-you = Você primeiro
level-after-you-hint-1 = Uma nave também segura uma placa. Uma fica, a outra passa e devolve o favor.
level-after-you-hint-2 = Esta placa cala os canhões. Não decole antes que a outra nave esteja a salvo!
level-after-you-hint-3 = Um entra para buscar o prêmio. O outro abre os dois portões e vai precisar de um favor no caminho.

level-pass-the-parcel = De mão em mão
level-pass-the-parcel-hint-1 = Só um de vocês entra. O outro faz falta aqui fora.
level-pass-the-parcel-hint-2 = Nenhuma nave passa por estes buracos, mas uma caixa passa, e um gancho também.
level-pass-the-parcel-hint-3 = Desça uma caixa pelo buraco com { $reel-out }. Se ela prender, puxe-a de volta e tente de novo.
level-pass-the-parcel-hint-4 = O vidro não resiste a uma queda. Deixe-o onde a outra nave possa pescá-lo.

level-moving-day = Dia de mudança
level-moving-day-hint-1 = Uma caixa e uma longa subida. Combinem o sinal antes de passar sob cada pistão.
level-moving-day-hint-2 = Pousem a caixa na placa. Dois portões se abrem, e há uma chave atrás de cada um.
level-moving-day-hint-3 = A chave está atrás de um vendaval. Um de vocês pode acalmá-lo, no nicho do outro lado da chaminé.
level-moving-day-hint-4 = São precisos os dois para erguer. Quem segura o alçapão? Procurem no porão.
