### Machine-made from the names and hints of chapter 7 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-7 = Dois pilotos

level-heave-ho = Um, dois, três e já
level-heave-ho-hint-1 = Esta caixa exige duas naves. Enganchem um de cada lado e ergam no três.
level-heave-ho-hint-2 = Fiquem na mesma altura. A nave que sobe na frente leva todo o peso.

level-after-you = Você primeiro
level-after-you-hint-1 = Uma nave também segura uma placa. Uma fica, a outra passa e devolve o favor.
level-after-you-hint-2 = Esta placa cala os canhões. Não decole antes que a outra nave esteja a salvo!
level-after-you-hint-3 = Um entra para buscar o prêmio. O outro abre os dois portões e vai precisar de um favor no caminho.

level-pass-the-parcel = De mão em mão
level-pass-the-parcel-hint-1 = Só um de vocês entra. O outro faz falta aqui fora.
level-pass-the-parcel-hint-2 = Nenhuma nave passa por estes buracos, mas uma caixa passa, e um gancho também.
level-pass-the-parcel-hint-3 = Desça uma caixa pelo buraco com { $reel-out }. Se ela prender, puxe-a de volta e tente de novo.
level-pass-the-parcel-hint-4 = O vidro não resiste a uma queda. Deixe-o onde a outra nave possa pescá-lo.

level-moving-day = Dia de mudança
level-moving-day-hint-1 = Uma caixa e uma longa subida. Combinem o sinal antes de passar sob cada pistão.
level-moving-day-hint-2 = Pousem a caixa na placa. Dois portões se abrem, e há uma chave atrás de cada um.
level-moving-day-hint-3 = A chave está atrás de um vendaval. Um de vocês pode acalmá-lo, no nicho do outro lado da chaminé.
level-moving-day-hint-4 = São precisos os dois para erguer. Quem segura o alçapão? Procurem no porão.
