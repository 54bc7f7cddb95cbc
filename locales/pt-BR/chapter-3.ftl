### Machine-made from the names and hints of chapter 3 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-3 = Os cofres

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
