### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = este código de fase está cortado; copie-o inteiro, de `downhaul` até o `=` final
code-altered = este código de fase foi alterado ou perdeu uma parte; peça-o de novo
code-newer = este código de fase é de uma versão mais nova do Downhaul
code-too-large = o conteúdo deste código de fase passa do limite de { $limit } MiB

## Why a map is refused

import-unknown-format = isto não é um mapa de blocos do XPilot, que tem `mapData`, nem um mapa do Tiled, cujo nome termina em `.tmx`
import-not-tiled = não foi possível ler este mapa do Tiled: { $cause }
import-not-orthogonal = este mapa do Tiled é `{ $kind }`, e só mapas ortogonais podem ser importados
import-no-tile-layer = este mapa do Tiled não tem nenhuma camada de tiles visível
import-xml-layers = este mapa do Tiled guarda os tiles como XML; nas propriedades do mapa no Tiled, mude o formato da camada de tiles para CSV
import-too-many-tiles = as camadas somam mais tiles que o limite de { $limit }
import-too-deep = os grupos estão aninhados além do limite de { $limit }
import-layer-short = este mapa do Tiled está danificado: uma camada tem menos tiles do que seu tamanho indica
import-no-room = o mapa não tem espaço livre suficiente para uma partida, um depósito e uma caixa

## What the importer added, changed and left out

import-gravity-added = Gravidade adicionada, pois o mapa não tem.
import-gravity-turned = Gravidade virada para baixo, pois as plataformas ficam no chão.
import-gravity-eased = Gravidade ajustada para que seja possível carregar uma caixa.
import-start-added = Plataforma de partida adicionada em { $x }, { $y }.
import-depot-added = Depósito adicionado em { $x }, { $y }.
import-cargo-added = Caixa adicionada em { $x }, { $y }.
import-floor-added = Patamar adicionado como chão sob { $x }, { $y }.
import-scale-capped = Algumas passagens são estreitas demais: precisam da escala { $scale }, que deixa o mapa grande demais.
import-not-number = `{ $key }` omitido, pois `{ $value }` não é um número.
import-not-in-range = `{ $key }` ficou de fora, pois `{ $value }` não é um número de { $least } a { $most }.
import-no-wrap = Passagem de uma borda à outra omitida: aqui as bordas são paredes.
import-no-point-source = Gravidade em direção a um ponto omitida.
import-bases-repair = Bases extras transformadas em oficinas: { $count }
import-moved = Plataformas e caixas movidas para um chão acessível: { $count }
import-pads-lost = Plataformas omitidas, sem chão acessível: { $count }
import-crates-lost = Caixas omitidas, sem chão acessível: { $count }
import-fields-lost = Ventiladores e ímãs omitidos, perto demais da partida, de um depósito ou da carga: { $count }
import-machines-excess = Máquinas omitidas, além do limite de objetos: { $count }
import-machines-faulty = Máquinas omitidas, dentro da rocha ou com erro: { $count }
import-wormholes-lost = Buracos de minhoca omitidos: { $count }
import-decor-lost = Decorações omitidas: { $count }
import-layers-lost = Camadas ocultas e de imagem omitidas: { $count }
import-objects-lost = Outros objetos omitidos: { $count }
