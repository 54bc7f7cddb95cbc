### Machine-made from the names and hints of chapter 5 in levels/campaign.

campaign-chapter-5 = Білий вітер

level-thermals = Висхідні потоки
level-thermals-hint-1 = Потік підіймає і корабель, і вантаж. Посередині він найдужчий, тож спускайся скраю.
level-thermals-hint-2 = Сам двигун цього не підніме. Набирай висоту в кожному потоці й перелітай до наступного.

level-curling = Керлінг
level-curling-hint-1 = До ящика під великим каменем гак не дістане. Але на льоду все ковзає, доки в щось не вдариться.
level-curling-hint-2 = Розжени ящик і відчепи його: { $grapple }. Заслабко — повернеться, засильно — проскочить.

level-glass-in-a-gale = Скло в бурю
level-glass-in-a-gale-hint-1 = Вітер дме поривами й кидає скло далі, ніж корабель. В улоговинах тихо.

level-lodestones = Магнітні камені
level-lodestones-hint-1 = Що ближче магніт, то дужче він тягне. Тримайся віддалік.
level-lodestones-hint-2 = Цей відштовхує.
level-lodestones-hint-3 = Поки магніт увімкнено, з ями нічого не підняти. Зачепи ящик і чекай.

level-the-ice-organ = Крижаний орган
level-the-ice-organ-hint-1 = Кожна плита дме трубами у свій бік. Сядь і подивись. Для деяких колін потрібні дві одразу.

level-the-gyre = Коловорот
level-the-gyre-hint-1 = Вітер кружляє довкола льодовика за годинниковою стрілкою. Лети з ним і гальмуй перед поворотами.
level-the-gyre-hint-2 = Плита вмикає магніт під льодом.
