### Machine-made from en/import.ftl, which has the notes for translators.

## Share codes

code-cut = este código de fase está cortado; copie-o inteiro, de `downhaul` até o `=` final
code-altered = este código de fase foi alterado ou perdeu uma parte; peça-o de novo
code-newer = este código de fase é de uma versão mais nova do Downhaul
code-too-large = o conteúdo deste código de fase passa do limite de { $limit } MiB

## Why a map is refused

import-unknown-format = isto não é um mapa de blocos do XPilot, um mapa do Tiled, um projeto do LDtk nem uma imagem PNG
import-not-orthogonal = este mapa do Tiled é `{ $kind }`, e só mapas ortogonais podem ser importados
import-no-tile-layer = este mapa não tem nenhuma camada de tiles nem objetos
import-too-many-tiles = as camadas somam mais tiles que o limite de { $limit }
import-too-deep = os grupos estão aninhados além do limite de { $limit }
import-layer-short = a camada `{ $name }` está danificada: tem menos tiles do que seu tamanho indica
import-no-room = o mapa não tem espaço livre suficiente para uma partida, um depósito e uma caixa
import-layer-long = a camada `{ $name }` está danificada: tem mais tiles do que seu tamanho indica
import-layer-damaged = a camada `{ $name }` está danificada: não é possível descompactar seus tiles
import-unknown-encoding = uma camada está salva como `{ $kind }`, que não é um formato do Tiled
import-unreadable = não foi possível ler este arquivo: { $cause }
import-on-line = linha { $line }: { $cause }
import-cut-short = ele está incompleto
import-bad-number = `{ $key }` tem `{ $value }` no lugar de um número
import-not-map = isto é um arquivo `{ $kind }` do Tiled; importe um mapa que o use
import-lone-level = isto é uma fase de um projeto do LDtk; importe o arquivo `.ldtk` do projeto
import-no-levels = este projeto do LDtk não tem fases
import-several-levels = este projeto tem várias fases: escolha uma com `--level NAME`, ou todas com `-o NAME.downhaul`. São elas: { $names }
import-no-such-level = não há fase chamada `{ $name }`; as fases são { $names }
import-no-such-layer = não há camada chamada `{ $name }`; as camadas são { $names }
import-no-layers = este arquivo não tem camadas entre as quais escolher a rocha
import-not-picture = `--smooth` e `--width` só valem para imagens
import-level-unread = não é possível usar o arquivo da fase, `{ $file }`: { $cause }
import-file-missing = ele não foi encontrado
import-jpeg = isto é uma imagem JPEG; salve-a como PNG
import-too-many-pixels = esta imagem tem mais pixels que o limite de { $limit }
import-too-intricate = esta imagem é intrincada demais para contornos suaves; trace-a como tiles ou deixe-a mais estreita
import-too-many-layers = este mapa tem mais camadas que o limite de { $limit }
import-too-many-kinds = este mapa tem mais tiles diferentes que o limite de { $limit }
import-too-many-elements = este arquivo tem mais objetos, camadas e pontos que o limite de { $limit }
import-links-too-large = os tilesets e os modelos deste mapa somam mais que o limite de { $limit } MiB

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
import-layers-lost = Camadas ocultas e de imagem omitidas: { $names }
import-objects-lost = Outros objetos omitidos: { $count }
import-rock-layers = Camadas que viraram rocha: { $names }
import-no-rock-layer = Nenhuma camada virou rocha.
import-air-layers = Camadas deixadas como ar: { $names }
import-marked-tiles = Só os tiles marcados como sólidos viraram rocha.
import-common-tiles = Os tiles enchem o mapa todo, então os tipos mais comuns viraram ar: { $count }
import-shapes-coarse = Formas convertidas em tiles, além dos limites de contornos de rocha: { $count }
import-floors-levelled = Tiles de plataforma adicionados para nivelar a rocha sob plataformas e caixas: { $count }
import-liquid-lost = Poças omitidas, além do limite de líquido: { $count }
import-options-lost = Outras opções do XPilot omitidas: { $count }
import-notes-lost = Mais observações, não mostradas: { $count }
import-file-lost = A importação seguiu sem `{ $file }` e suas classes e formas: { $cause }
import-picture-dark = O que é escuro na imagem virou rocha.
import-picture-opaque = O que é opaco na imagem virou rocha.
import-picture-outline = As linhas cercam uma caverna, então tudo o que fica fora também virou rocha.
import-object = `{ $name }` em { $x }, { $y }
import-shape = O objeto em { $x }, { $y }
import-image-missing = Falta uma imagem, que não é necessária: { $names }
import-layer = Camada `{ $name }`
import-tiles = Tiles
import-shapes = Objetos sem classe
import-map = Mapa
import-left-out = { $what }: omitido; { $cause }
import-key-lost = { $what }: `{ $key } = { $value }` omitido; { $cause }
import-setting-lost = { $what }: `{ $key }` omitido; { $cause }
import-keys-lost = { $what }: propriedades sem significado aqui omitidas: { $names }
import-classes-lost = { $what }: classes sem significado aqui omitidas: { $names }
import-unknown-objects = `{ $name }` em { $x }, { $y }: omitido; aqui nenhum objeto tem essa classe. Objetos assim: { $count }
import-bare-objects = Objetos sem classe omitidos, o primeiro em { $x }, { $y }: { $count }
import-names-lost = Nomes e textos de objetos omitidos: { $names }
import-hidden = está oculto
import-wrong-shape = não pode ter essa forma
import-boxed = { $what }: ocupa a caixa ao seu redor, pois precisa ser um retângulo reto
import-stops-lost = { $what }: paradas omitidas, além do limite de um trajeto: { $count }
import-start-taken = { $what }: virou a plataforma de partida
import-in-level = { $name }: { $note }
import-level-lost = Omitida do pacote: { $cause }

## The Import screen

import = Importar
import-all = Todas, como pacote
import-level = Fase
import-scale = Tiles por célula do mapa
import-width = Largura em tiles
import-automatic = Automático
import-smooth = Contornos suaves
import-rock = Camadas que são rocha
import-size = { $width } × { $height } tiles, na escala { $scale }
import-pack-made = Pacote “{ $name }” salvo. Fases: { $count } de { $total }
