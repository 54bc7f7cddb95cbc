### Machine-made from the names and hints of chapter 5 in levels/campaign.

campaign-chapter-5 = Vento branco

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
