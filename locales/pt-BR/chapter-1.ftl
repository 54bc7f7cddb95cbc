### Machine-made from the names and hints of chapter 1 in levels/campaign. A variable is drawn as its key or button.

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
