### Machine-made from the names and hints in levels/2-*.toml. A variable is drawn as its key or button.

chapter-2 = A mina profunda

level-dead-weight = Peso morto
level-dead-weight-hint-1 = Esta caixa é pesada. Segure { $thrust } para erguê-la e incline só um pouco.
level-dead-weight-hint-2 = Desça devagar. Com esta carga, parar leva o dobro da distância da queda.

level-eggshells = Pisando em ovos
level-eggshells-hint-1 = Vidro trinca com uma batida. Erga com cuidado e segure { $reel-in } para mantê-lo perto.
level-eggshells-hint-2 = Uma queda o quebraria. Paire baixo sobre o poço, espere parar de balançar e segure { $reel-out }.

level-down-the-chute = Calha abaixo
level-down-the-chute-hint-1 = O depósito fica lá embaixo. Solte a caixa no funil e deixe a calha levá-la.

level-rock-bottom = Fundo do poço
level-rock-bottom-hint-1 = Quatro caixas, cada uma mais funda que a outra. Encha o tanque antes de uma subida longa.
