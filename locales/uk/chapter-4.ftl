### Machine-made from the names and hints of chapter 4 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-4 = Горнило

level-parasols = Парасолі
level-parasols-hint-1 = Гармати незнищенні, але тримають ритм. Пролітай після черги.
level-parasols-hint-2 = Скеля зупиняє кулі. Перечікуй кожну зливу в її тіні.
level-parasols-hint-3 = Натисни { $roll-left } або { $roll-right }, щоб зробити бочку. У цей час кулі тебе не зачеплять.

level-windfall = Падалиця
level-windfall-hint-1 = Тепер у тебе є зброя. Наведи ніс на крихку скелю й натисни { $fire }.
level-windfall-hint-2 = Уже достигло. Відстріль дно стручка й відлети вбік.

level-hornets-nest = Осине гніздо
level-hornets-nest-hint-1 = Патруль тримається свого маршруту. Прослизни повз або збий його: { $fire }.
level-hornets-nest-hint-2 = Мисливці женуться за тим, кого бачать. Цих зупинить один постріл або удар ящиком.

level-heat-shield = Тепловий щит
level-heat-shield-hint-1 = Сам корабель цим димарем не спуститься. Але ящик зупиняє кулі, і висить він під тобою.
level-heat-shield-hint-2 = Зі скла поганий щит. Спершу накрий цю гармату.

level-short-fuse = Короткий ґніт
level-short-fuse-hint-1 = Ящики просто над тобою, а пального на багато об’їздів не стане.
level-short-fuse-hint-2 = Вибухові ящики спрацьовують після сильного падіння й руйнують крихку скелю. Один у тебе зайвий.

level-stoking-the-fire = Олія у вогонь
level-stoking-the-fire-hint-1 = Горнило поки холодне. Кожен узятий ключ запалить ще одну гармату.
