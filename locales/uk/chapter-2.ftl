### Machine-made from the names and hints of chapter 2 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-2 = Глибока копальня

level-dead-weight = Мертвий вантаж
level-dead-weight-hint-1 = Цей ящик важкий. Утримуй { $thrust }, щоб підняти його, і нахиляйся лише трохи.
level-dead-weight-hint-2 = Спускайся повільно. З таким вантажем гальмівний шлях удвічі довший за падіння.

level-eggshells = Яєчна шкаралупа
level-eggshells-hint-1 = Скло тріскає від удару. Піднімай його рівно й утримуй { $reel-in }, щоб тримати ближче.
level-eggshells-hint-2 = Падіння його розіб’є. Зависни низько над шахтою, дай йому завмерти й утримуй { $reel-out }.

level-under-the-door = Попід дверима
level-under-the-door-hint-1 = Корабель нізащо не пройде у двері гробниці. А ящик прослизне.
level-under-the-door-hint-2 = Утримуй { $reel-out }, щоб подовжити трос, розжени ящик по підлозі й відчепи перед дверима.
level-under-the-door-hint-3 = Не доїхав? Сядь біля дверей, витягни ящик гаком і візьми довший розгін.

level-monkey-bars = Рукохід
level-monkey-bars-hint-1 = Пального на один стрибок. Стрибай, натисни { $grapple }, щоб зачепити стелю, і відпускай на підйомі.
level-monkey-bars-hint-2 = Висиш без руху? { $roll-right } дає поштовх і не витрачає пального.
level-monkey-bars-hint-3 = Зачепися за стелю над майданчиком і утримуй { $reel-out }, щоб спуститися.
level-monkey-bars-hint-4 = Бак порожній, і не вибратися? { $scuttle } дасть новий корабель.

level-down-the-chute = Униз жолобом
level-down-the-chute-hint-1 = До складу далеко вниз. Скинь ящик у лійку, і жолоб сам його довезе.

level-rock-bottom = На самому дні
level-rock-bottom-hint-1 = Чотири ящики, кожен глибше за попередній. Заправся перед довгим підйомом.
