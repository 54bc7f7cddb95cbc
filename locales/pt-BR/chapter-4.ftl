### Machine-made from the names and hints of chapter 4 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-4 = A fornalha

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
