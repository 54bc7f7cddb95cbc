### Machine-made from the names and hints in levels/*.toml. A variable is drawn as its key or button.

level-first-haul = Primeiro frete
level-first-haul-hint-1 = Toque em { $thrust } para decolar: impulsos curtos bastam. Incline com { $left } e { $right }.
level-first-haul-hint-2 = Pouse na plataforma abaixo. Desça na vertical e freie com { $thrust }.
level-first-haul-hint-3 = Aperte { $grapple } para enganchar a caixa e leve-a por cima do morro.
level-first-haul-hint-4 = Coloque a caixa no depósito.

level-the-well = O poço
level-the-well-hint-1 = Paire sobre o poço. Quando a caixa ficar marcada, aperte { $grapple }.
level-the-well-hint-2 = Teto baixo à frente. Segure { $reel-in } para encurtar o cabo.
level-the-well-hint-3 = Segure { $reel-out } para baixar uma caixa. Aperte { $grapple } de novo para soltá-la.
level-the-well-hint-4 = O gancho mira sozinho, até de lado. Arraste esta caixa para fora e deixe-a balançar.

level-running-on-fumes = Na reserva
level-running-on-fumes-hint-1 = O tanque está quase seco. Vá até o posto na ilha.
level-running-on-fumes-hint-2 = Fique na plataforma para abastecer. Se a nave explodir, você volta à última plataforma em que pousou.
level-running-on-fumes-hint-3 = Esta caixa é pesada. Ela bebe combustível, então não pare e freie cedo.
level-running-on-fumes-hint-4 = A oficina conserta seu casco. O depósito fica no alto do túnel vertical.
