### Machine-made from the names and hints in levels/7-*.toml. A variable is drawn as its key or button.

chapter-7 = Два пілоти

level-heave-ho = Раз, два, взяли
level-heave-ho-hint-1 = Для цього ящика треба два кораблі. Зачепіть його з обох боків і піднімайте на рахунок три.
level-heave-ho-hint-2 = Тримайтеся на одній висоті. Корабель, що вирвався вгору, бере на себе всю вагу.

level-after-you = Після тебе
level-after-you-hint-1 = Корабель теж може тримати плиту. Один стоїть, другий пролітає й віддячує тим самим.
level-after-you-hint-2 = Ця плита вимикає гармати. Не злітай, доки напарник не буде в безпеці!
level-after-you-hint-3 = Один летить по здобич. Другий відчиняє і ті, і ті ворота, а дорогою сам потребує допомоги.
