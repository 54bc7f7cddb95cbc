### Machine-made from the names and hints of chapter 2 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-2 = A mina profunda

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
