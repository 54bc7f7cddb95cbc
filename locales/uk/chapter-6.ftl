### Machine-made from the names and hints in levels/6-*.toml.

chapter-6 = Відкрите небо

level-thistledown = Пушинка
level-thistledown-hint-1 = Тут усе важить мало. Щоб швидко спуститися, перевернись і дай тягу.
level-thistledown-hint-2 = Цього велетня можна підняти, та спинити його так само важко. Гальмуй на пів дорозі.

level-the-leaning-tower = Похила вежа
level-the-leaning-tower-hint-1 = Низ не там, де здається. Нахились, щоб зависнути, і вирівняйся перед самою посадкою.

level-pick-your-poison = Менше зло
level-pick-your-poison-hint-1 = Фіолетові зірки лише ріжуть трос. Якщо на ньому нічого немає, лети просто крізь них.
level-pick-your-poison-hint-2 = Зелені п’явки п’ють пальне, але трос не чіпають. Ящик на їхньому шляху зупинить їх.
level-pick-your-poison-hint-3 = Ці гармати не вщухають, але змінюють колір. Ранить лише червоний: дочекайся того, що тобі підходить.

level-loose-cannon = Позичена гармата
level-loose-cannon-hint-1 = У тебе немає зброї, а в цього острова є. Її спуск — червона плита на дулі.
level-loose-cannon-hint-2 = Зачинені ворота спиняють і гарматний вогонь. Дві плити, один корабель: а що це там у стволі?

level-small-worlds = Малі світи
level-small-worlds-hint-1 = Тут низ там, де найближчий світ. Між ними вимикай двигун і дрейфуй.
