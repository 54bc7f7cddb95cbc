### Machine-made from the names and hints of chapter 6 in levels/campaign.

campaign-chapter-6 = Céu aberto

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
