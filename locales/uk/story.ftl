### Machine-made from levels/campaign and en/story.ftl. A variable is drawn as its key or button.

campaign-title = Кампанія
campaign-ending = Одну зорю доставлено. Гоб грів її довше, ніж хтось рахував, а остання миля випала тобі. Доглядач нарешті спочиває. У Рен скінчився папір. Брем повісив квитанцію в рамку. Дякуємо за політ.
voice-wren = Рен
voice-keeper = Доглядач

## Flight School

campaign-chapter-1 = Льотна школа

level-first-day = Перший день
level-first-day-cargo = Шкільний чайник
level-first-day-relic = Печиво для гостей
level-first-day-log = Доставлено ще теплим. Лишився тільки місяць.
level-first-day-radio-1 = Вітаю на Гобі, пілоте. Ми вивозимо весь місяць. Почни з чайника.
level-first-day-radio-2 = Постав на зелений майданчик. Розбиті чашки вирахую із зарплати.
level-first-day-radio-3 = Це Рен, геодезія. Правда, чудова діра? У вівторок її ще не було.
level-first-day-hint-1 = Тисни { $thrust }, щоб злетіти. Коротких поштовхів досить. Нахиляйся через { $left } і { $right }.
level-first-day-hint-2 = Натисни { $grapple }, щоб зачепити чайник, і спусти його в провалля.
level-first-day-sign-1 = Льотна школа
level-first-day-sign-2 = Учительська

level-schools-out = Уроків не буде
level-schools-out-cargo = Залізний глобус
level-schools-out-relic = Відібрана рогатка
level-schools-out-log = Мрія кожного учня, та ще й за нарядом.
level-schools-out-radio-1 = Глобус треба на склад. Школа стоїть на шляху, і її однаково зносити.
level-schools-out-radio-2 = Вона тримається на одному болті. Дай першому поверху урок географії.
level-schools-out-radio-3 = Краса! До речі, стіна тріснула від поштовхів. Вони щогодини, хвилина в хвилину.
level-schools-out-hint-1 = Лети на тріснуту стіну й гальмуй: глобус полетить далі. { $reel-out } попускає трос.
level-schools-out-sign-1 = З м’ячем не гратися
level-schools-out-goal-1 = Знеси школу

level-piano-lesson = Урок музики
level-piano-lesson-cargo = Рояль
level-piano-lesson-relic = Метроном
level-piano-lesson-log = Рояль опустився на пів тону. Міст — значно нижче.
level-piano-lesson-radio-1 = Попередня бригада лишила рояль на підвісному мосту й пішла обідати. Забери його.
level-piano-lesson-radio-2 = Поштовх за три, два... Ой, не стій під тріснутими іклами!
level-piano-lesson-radio-3 = Рівно п’ять секунд. Землетруси не тримають такту. Як цікаво!
level-piano-lesson-radio-4 = Один міст списано. Рояль хоч не розладнався?
level-piano-lesson-sign-1 = Естрада
level-piano-lesson-sign-2 = Не більше одного рояля
level-piano-lesson-sign-3 = Обережно, зла косарка

level-low-tide = Відплив
level-low-tide-cargo = Статуя
level-low-tide-relic = Монетка на щастя
level-low-tide-log = Ще десять років, і він став би перлиною.
level-low-tide-radio-1 = Ставкова мушля проковтнула статую засновника. Відкривається вона лише у відплив.
level-low-tide-radio-2 = Чуєш, як тече? І ніде не падає. Цей місяць порожніший, ніж на моїх мапах.
level-low-tide-radio-3 = Назад на постамент, будь ласка. Сам він ніколи не тримався на ногах.
level-low-tide-hint-1 = Зачепи качку й тягни вгору. Натисни { $grapple } ще раз, щоб відпустити.
level-low-tide-hint-2 = Він має стояти рівно. Дочекайся, поки вщухне гойдання, і став.
level-low-tide-sign-1 = Мушлю не годувати
level-low-tide-sign-2 = Наш засновник

level-root-cause = Корінь зла
level-root-cause-cargo = Великий пень
level-root-cause-relic = Ключі завгоспа
level-root-cause-log = Увесь клас провалився. Щось унизу постукало тричі.
level-root-cause-radio-1 = Остання робота тут: вирви старий пень із класу. На ньому нічого не тримається.
level-root-cause-radio-2 = А. Таки трималося. Що ж, склад десь унизу. Навздогін!
level-root-cause-radio-3 = Три поштовхи через рівні проміжки. Бреме, це не землетрус. Це стукіт.
level-root-cause-radio-4 = То хай зачекає, поки розпишемося за пень. Іспит складено, пілоте.
level-root-cause-hint-1 = Зачепи пень і тримай { $thrust }, доки не порветься все коріння.
level-root-cause-sign-1 = У класі не бігати
level-root-cause-sign-2 = До шахти

level-driving-test = Іспит з водіння
level-driving-test-cargo = Екзаменатор
level-driving-test-relic = Учнівський знак
level-driving-test-log = Він не сказав ані слова, а це вважається заліком.
level-driving-test-radio-1 = Твій іспит. Пронеси екзаменатора крізь усі кільця й припаркуй. Він манекен, але суворий.
level-driving-test-sign-1 = Дзеркало, сигнал, тяга

level-free-throw = Штрафний кидок
level-free-throw-cargo = Влучний кидок
level-free-throw-relic = Свисток тренера
level-free-throw-log = Тепер рекорд школи — два.
level-free-throw-radio-1 = Рекорд школи: одне влучання, випадкове. Не залітай за канати й подвой його.
level-free-throw-hint-1 = Гойдни м’яч уперед і вгору та відпусти через { $grapple }. Корабель не має перетнути канати.
level-free-throw-sign-1 = Господарі 0, гості 0
level-free-throw-sign-2 = Лінія кидка
level-free-throw-rule-1 = Не залітай за канати

## The Deep Mine

campaign-chapter-2 = Глибока копальня

level-sword-swallower = Шпагоковтач
level-sword-swallower-cargo = Стельова балка
level-sword-swallower-relic = Остання вечеря
level-sword-swallower-log = Перший обід за дев’яносто мільйонів років, ще й багатий на залізо.
level-sword-swallower-radio-1 = На дев’ятий горизонт треба балку. Єдину шахту пробили крізь скам’янілість. Скажи «а».
level-sword-swallower-radio-2 = Мертвий дев’яносто мільйонів років, а клацає від кожного поштовху!
level-sword-swallower-radio-3 = Вони копали на стукіт. За це ніхто не розписувався.
level-sword-swallower-radio-4 = Щоразу рівно сім секунд. Бреме, це не поштовхи. Це пульс.
level-sword-swallower-hint-1 = Націлься на кінець через { $reel-out }, тоді { $grapple }: балка повисне сторч.
level-sword-swallower-sign-1 = Не годувати

level-fire-in-the-hole = Стережись вибуху
level-fire-in-the-hole-cargo = Шахтна канарка
level-fire-in-the-hole-relic = Беруші підривника
level-fire-in-the-hole-log = П’ять зарядів, підлога і стеля. Канарка не схибила ані ноти.
level-fire-in-the-hole-radio-1 = Шахтарі не підуть без своєї канарки. Вона під підлогою. Заклади заряд у щілину.
level-fire-in-the-hole-radio-2 = Дві підпори тримають пів місяця. Краще стань деінде.
level-fire-in-the-hole-radio-3 = Це була підлога. А це стеля. Я платив за щось одне.
level-fire-in-the-hole-radio-4 = Вона співає в такт пульсу! А пульс частішає.
level-fire-in-the-hole-hint-1 = Опусти заряд в іскри, відпусти через { $grapple } і тікай з-під стелі.
level-fire-in-the-hole-sign-1 = Не чхати

level-the-last-straw = Остання крапля
level-the-last-straw-cargo = Маховик
level-the-last-straw-relic = Ковалева підкова
level-the-last-straw-log = Сейф, ковадло й пілот — це один маховик, ще й із запасом.
level-the-last-straw-radio-1 = Маховик не підняти, тож переваж його. Спершу на підйомник ковадло, а тоді й ти.
level-the-last-straw-radio-2 = Отож. Я завжди казав, що ти баласт. По-доброму казав.
level-the-last-straw-radio-3 = Покотився! А в кінці є стіна? Ой, хоч би була.
level-the-last-straw-radio-4 = Мінус одна стіна з платні. Тепер викоти це зі ставка.
level-the-last-straw-hint-1 = Постав ковадло на підйомник і сядь поруч. Важить кожен грам.
level-the-last-straw-sign-1 = Макс. вага: ще

level-mother-lode = Золота жила
level-mother-lode-cargo = Велетенський самородок
level-mother-lode-relic = Останній квиток
level-mother-lode-log = Перший потяг на цій лінії, що прибув завчасно.
level-mother-lode-radio-1 = Найбільший самородок Гоба у вагонетці без гальм. Вона не полетить, тож тягни колією.
level-mother-lode-radio-2 = Пульс розтрусив цю залізницю. Тепер вона значно цікавіша.
level-mother-lode-radio-3 = Колія так і має робити? Відпусти вагонетку!
level-mother-lode-radio-4 = Я казав, що не полетить. Виправлю в бланку.
level-mother-lode-hint-1 = Дотягни вагонетку до упору й відпусти через { $grapple }. Для стрибка їй потрібен увесь розгін.
level-mother-lode-sign-1 = Пересадка
level-mother-lode-sign-2 = Обережно, яма

level-all-hands-up = Усі нагору
level-all-hands-up-cargo = Нічна зміна
level-all-hands-up-relic = Висок будівничого
level-all-hands-up-log = Семеро нагорі, вище колін сухі. Стіна була старша за шахту й мала обличчя.
level-all-hands-up-radio-1 = Нічна зміна копала на пульс і вперлася в стіну. Вона тече. Підніми всіх сімох, спершу нижніх.
level-all-hands-up-radio-2 = У стіни є обличчя! Її хтось збудував, Бреме. З того боку.
level-all-hands-up-radio-3 = Перегородку зачинено. Має втримати. Не тримає. Хапай баддю!
level-all-hands-up-radio-4 = Вода йде поштовхами, як пульс. Мушу побачити, що там унизу.
level-all-hands-up-hint-1 = Сідай на кожен уступ, і шахтарі залізуть самі. Тоді чіпляй баддю.
level-all-hands-up-sign-1 = Сухих днів: 0
level-all-hands-up-rule-1 = Нікого не лишай воді

level-the-miners-arms = Шинок «У шахтаря»
level-the-miners-arms-cargo = Шість кеглів
level-the-miners-arms-relic = Кухоль чемпіона
level-the-miners-arms-log = Страйк. Шинкар розписався, а тоді вигнав тебе через стіл.
level-the-miners-arms-radio-1 = Шинок не віддасть кеглі, доки хтось не виб’є страйк. Маєш один валун.
level-the-miners-arms-radio-2 = О, яке гарне обертання.
level-the-miners-arms-hint-1 = Розжени валун над самою підлогою. Відпусти через { $grapple } і гальмуй перед кухлем.
level-the-miners-arms-sign-1 = Кораблям на доріжку зась
level-the-miners-arms-rule-1 = Одна куля, і не лізь під дашок

level-rail-replacement = Замість потяга
level-rail-replacement-cargo = Останній пасажир
level-rail-replacement-relic = Кашкет машиніста
level-rail-replacement-log = Пасажир просить записати, що квиток у нього був на потяг.
level-rail-replacement-radio-1 = Один пасажир, віадука нема, грошей на пальне теж. Перегойдай його попід стелею.
level-rail-replacement-radio-2 = Кажани конспектують.
level-rail-replacement-hint-1 = Стрибни й чіпляйся за стелю: { $grapple }. Підтягуйся: { $reel-in }. Відпускай на підйомі й чіпляйся знову.
level-rail-replacement-sign-1 = Рейс затримано
level-rail-replacement-rule-2 = Не впади в прірву

## The Drowned Temple

campaign-chapter-3 = Затоплений храм

level-not-a-sound = Ані звуку
level-not-a-sound-cargo = Храмовий дзвін
level-not-a-sound-relic = Беруші паламаря
level-not-a-sound-log = Ми вкрали дверний дзвін, а нам хтось відчинив.
level-not-a-sound-radio-1 = Один дзвін, як є. Варта спить, тож не дзвони.
level-not-a-sound-radio-2 = А, перевізник. Я дзвонив вам 400 років тому. Ви запізнилися.
level-not-a-sound-radio-3 = Хто це? А головне, чи може воно розписатися за дзвін?
level-not-a-sound-hint-1 = Від ривка дзвін дзвонить. Натягуй трос повільно й нічого не зачіпай.
level-not-a-sound-sign-1 = Дзвоніть

level-last-rites = Остання путь
level-last-rites-cargo = Поховальна барка
level-last-rites-relic = Монета поромника
level-last-rites-log = Пасажир не лишив ні скарг, ні чайових.
level-last-rites-radio-1 = Одна барка, один покійний цар. Не підняти, тож наповни шлюз і буксируй.
level-last-rites-radio-2 = Його Величність теж чекав на перевізника. Дуже терпляче.
level-last-rites-radio-3 = Він тебе ковтає! Гадаю, символічно. Якщо ні, розкажеш.
level-last-rites-sign-1 = Шлюз

level-leapfrog = Жаб’ячий стрибок
level-leapfrog-cargo = Коркова жаба-ідол
level-leapfrog-relic = Золота муха
level-leapfrog-log = Єдиний бог у храмі, що відмовився тонути.
level-leapfrog-radio-1 = Один жаб’ячий бог, суцільний корок. Вихід тільки попід слоном.
level-leapfrog-radio-2 = Усі вівтарі дивляться в підлогу. Ці люди молилися вниз!
level-leapfrog-radio-3 = Звісно. Мешканець живе внизу.
level-leapfrog-hint-1 = Ти плаваєш, і жаба теж. Опусти ніс і тримай { $thrust }, щоб пірнути.

level-the-offering = Підношення
level-the-offering-cargo = Відро води
level-the-offering-relic = Парасоля бога дощу
level-the-offering-log = Храм затонув, а сухим лишився тільки бог дощу.
level-the-offering-radio-1 = Мито: відро води в чашу бога. Розлите вирахую з платні.
level-the-offering-radio-2 = Даруйте за кобр. Колись вони були фонтанами, та озлобилися.
level-the-offering-radio-3 = Чотири століття за десять метрів від криниці. Які дані!
level-the-offering-hint-1 = Занур відро, щоб набрати води. Повне воно значно важче.
level-the-offering-sign-1 = Подайте краплю

level-high-water-mark = Велика вода
level-high-water-mark-cargo = Пліт із храмовими ящиками
level-high-water-mark-relic = Гарантія на греблю
level-high-water-mark-log = Тепер храм затоплено в іншому місці.
level-high-water-mark-radio-1 = Останні ящики за греблею. Скинь на неї заряд. Я цього не казав.
level-high-water-mark-radio-2 = Ой, яка краса! Чіпляй пліт і тримайся!
level-high-water-mark-radio-3 = Там були двері. Та після 400 років я вітаю поспіх. Мешканець унизу.
level-high-water-mark-hint-1 = Скинь заряд із висоти на тріснутий камінь і тримайся осторонь.
level-high-water-mark-sign-1 = До Сховищ

level-high-dive = Стрибок з вежі
level-high-dive-cargo = Три нирки без рушника
level-high-dive-relic = Змієва перлина
level-high-dive-log = Буксир на таке не розрахований. Йому просто не сказали.
level-high-dive-radio-1 = Прочани стрибали звідси на щастя. Три басейни, усі кільця.
level-high-dive-radio-2 = Гостей просять не бризкатися.

level-ducks-and-drakes = Пускати жабки
level-ducks-and-drakes-cargo = Плаский камінець
level-ducks-and-drakes-relic = Золоте каченя
level-ducks-and-drakes-log = Доставлено водою, майже її не торкаючись.
level-ducks-and-drakes-radio-1 = Камінці тонуть, якщо не поспішають. Проведи цей крізь галерею.
level-ducks-and-drakes-radio-2 = Зважайте, будь ласка, на качок. Вони священні.
level-ducks-and-drakes-sign-1 = Без хвиль
level-ducks-and-drakes-rule-1 = Не втопи камінець

## The Vaults

campaign-chapter-4 = Сховища

level-under-the-mat = Під килимком
level-under-the-mat-cargo = Опис вантажу
level-under-the-mat-relic = Ще один запасний ключ
level-under-the-mat-log = Позначено всі рядки, крім останнього.
level-under-the-mat-radio-1 = Опис вантажу за дверима, які не зламати. Ключ під килимком.
level-under-the-mat-radio-2 = Прошу, заходьте. Даруйте за коробки і за писарів.
level-under-the-mat-radio-3 = Дев’ять тисяч лотів, усе спаковано. Останній рядок: «Мешканець, один. Обережно».
level-under-the-mat-radio-4 = Живності ми не возимо. Вагу там указано?
level-under-the-mat-sign-1 = Ласкаво просимо
level-under-the-mat-sign-2 = Архів

level-lights-out = Гасіть світло
level-lights-out-cargo = Кришталева люстра
level-lights-out-relic = Остання бальна книжка
level-lights-out-log = Вона тремтіла всю дорогу. Брем теж.
level-lights-out-radio-1 = Одна люстра. Зірви її зі шнура і нічого не зачепи дорогою.
level-lights-out-radio-2 = Лампи спаковано. Вази ні. Сторожі дуже люблять ці вази.
level-lights-out-radio-3 = Третя династія, судячи зі звуку. Ой, давай ще одну!
level-lights-out-radio-4 = Нічого не розбито? А я вже заповнив акт.
level-lights-out-sign-1 = Мешканець, олія
level-lights-out-sign-2 = Не торкатися

level-the-old-switcheroo = Стара добра підміна
level-the-old-switcheroo-cargo = Золотий ідол
level-the-old-switcheroo-relic = Молочний зуб змія
level-the-old-switcheroo-log = Ідола вивезено. Змієві не сказали.
level-the-old-switcheroo-radio-1 = Ідол стоїть на вагах. Спершу постав поруч мішок. Або дуже поспішай.
level-the-old-switcheroo-radio-2 = Я б вимкнув змія, але вже спакував інструкцію.
level-the-old-switcheroo-radio-3 = Він жує! Чотири століття, а він досі жує!
level-the-old-switcheroo-radio-4 = На ньому багажна бирка. Як і на всьому тут. Хто пакує гробницю?
level-the-old-switcheroo-sign-1 = Лот 1: ідол. Вага: 1

level-warm-reception = Теплий прийом
level-warm-reception-cargo = Парадний щит
level-warm-reception-relic = Беруші вартового
level-warm-reception-log = Ним ніколи не користувалися. Тепер скористалися.
level-warm-reception-radio-1 = Один щит, через зброярню. Підлога стріляє. Тримайся над щитом.
level-warm-reception-radio-2 = Це салют. Його мали дати вже після того, як ви пролетите.
level-warm-reception-radio-3 = Кожне влучання дає чудовий сі-бемоль. Повільніше, я записую!
level-warm-reception-radio-4 = Виправляю «як новий» на «зі слідами вжитку».
level-warm-reception-hint-1 = Короткий трос тримає щит під тобою. Змотай його: { $reel-in }.
level-warm-reception-sign-1 = Приймальня

level-closing-time = Банк зачиняється
level-closing-time-cargo = Потяг зі злитками
level-closing-time-relic = Перша копійка
level-closing-time-log = Оплачено наперед. Брем двічі перерахував і погано спав.
level-closing-time-radio-1 = Наша платня у сховищі. Витягни обидва засуви, відлети і назад мчи без зупинок.
level-closing-time-radio-2 = Дев’яносто тонн дверей, на схилі й без завіс. Обожнюю цей місяць.
level-closing-time-radio-3 = Золото, звісно, ваше. Шкода, що сигналізацію ніхто не попередив.
level-closing-time-radio-4 = І все це за один рядок? «Мешканець, один». Що ж нам доведеться підіймати?
level-closing-time-sign-1 = Перевізникові. З подякою.
level-closing-time-sign-2 = Двері відчиняються назовні

level-how-low = Нижче, ще нижче
level-how-low-cargo = Незастрахований діамант
level-how-low-relic = Кубок із лімбо
level-how-low-log = Усі п’ять позаду, а подряпана лише підлога.
level-how-low-radio-1 = П’ять брам, дедалі нижчих, і жодного світла. Підтягни діамант.
level-how-low-radio-2 = Будівничі розважалися так на святах. Після того вони нижчали.
level-how-low-sign-1 = Бережіть голову

level-last-post = Остання пошта
level-last-post-cargo = Наш рахунок
level-last-post-relic = Марка з помилкою
level-last-post-log = Надіслано. Відповідь протягом чотирьохсот років.
level-last-post-radio-1 = Наш рахунок, у пакунку. Скриньку спорожняють раз на століття, і це зараз.
level-last-post-hint-1 = Відпусти ({ $grapple }), коли пакунок злітає до щілини.
level-last-post-sign-1 = Лише для листів
level-last-post-rule-1 = Встигни до останнього виймання

## The Clockworks

campaign-chapter-5 = Годинниковий механізм

level-borrowed-time = Позичений час
level-borrowed-time-cargo = Пісковий годинник
level-borrowed-time-relic = Запасна секунда
level-borrowed-time-log = Доставлено з ложкою піску вгорі. Ніхто не наважується перевернути.
level-borrowed-time-radio-1 = Пісковий годинник — на той кінець. Зламаєш — тягтимеш обидві половини.
level-borrowed-time-radio-2 = Бреме, тут усі стрілки йдуть назад. Це зворотний відлік!
level-borrowed-time-radio-3 = Він був повний, коли я був новий. Прошу, не трусіть його.
level-borrowed-time-sign-1 = Не працює

level-cuckoo = Ку-ку
level-cuckoo-cargo = Зозуля
level-cuckoo-relic = Зозулине яйце
level-cuckoo-log = На складі вона кувала ще двічі. Брем пересунув свій стіл.
level-cuckoo-radio-1 = Зозуля вилітає щогодини, а за чекання ми не платимо. Крути стрілку.
level-cuckoo-radio-2 = Ти ж розумієш, що скорочуєш відлік? Продовжуй, продовжуй.
level-cuckoo-radio-3 = Щогодини, чотириста років. Заберіть її. Благаю вас.
level-cuckoo-hint-1 = Зачепи хвилинну стрілку й тягни її вниз і довкола циферблата.

level-ripe-planets = Стиглі планети
level-ripe-planets-cargo = Дві планети
level-ripe-planets-relic = Розжалувана планета
level-ripe-planets-log = Два світи перевезено до обіду. Брем оформив їх як бандеролі.
level-ripe-planets-radio-1 = Зірви дві планети з моделі. Чіпляй, смикай і стережися комети.
level-ripe-planets-radio-2 = Теж крутиться назад. Ще дев’ять обертів — і небо покаже нуль.
level-ripe-planets-radio-3 = Це висіло над ліжком мешканця. Він ані разу не глянув угору.
level-ripe-planets-sign-1 = Зважування планет

level-time-flies = Час летить
level-time-flies-cargo = Будильник
level-time-flies-relic = Хвилинка дрімоти
level-time-flies-log = Пробив стіну й досі цокає. Вони завжди так.
level-time-flies-radio-1 = Один будильник. Двері замуровано, тож полетить катапультою.
level-time-flies-radio-2 = Катапульта — це кнопка «ще п’ять хвилин». Досі вона не знадобилася.
level-time-flies-radio-3 = Будильник поставлено на нуль. Хто ж так довго спить?
level-time-flies-hint-1 = Зачепи червоне кільце, сильно потягни ліворуч і відпусти: { $grapple }.
level-time-flies-hint-2 = Недоліт? Поклади будильник назад у ківш і натягни сильніше.
level-time-flies-sign-1 = Прошу тиші

level-midnight = Північ
level-midnight-cargo = Головна пружина
level-midnight-relic = Кришталевий черевичок
level-midnight-log = Годинник став за мить до дванадцятої. Глибоко внизу щось рахувало далі.
level-midnight-radio-1 = Штовхни перше доміно, щоб відкрити шлях. І винеси пружину до півночі.
level-midnight-radio-2 = Куля пішла! Обжени її. Ой, глянь, молоти!
level-midnight-radio-3 = Зупинка годинника не спинить відліку. Просто стане тихіше.
level-midnight-radio-4 = Куля впала. Двадцять секунд до півночі, а далі — нічний тариф.
level-midnight-sign-1 = Не перекидати
level-midnight-rule-1 = Достав до півночі

level-tilt = Тілт
level-tilt-cargo = Куля для пінболу
level-tilt-relic = Додаткова куля
level-tilt-log = Новий рекорд. Решта дев’ять у таблиці належать Доглядачеві.
level-tilt-radio-1 = Кімната відпочинку. Кулю слід підняти нагору. Мені це ще не вдавалося.
level-tilt-sign-1 = Джекпот
level-tilt-sign-2 = Вкиньте монету

level-spoke-too-soon = Між спицями
level-spoke-too-soon-cargo = Три колеса пройдено
level-spoke-too-soon-relic = Годинниковий рубін
level-spoke-too-soon-log = Повний звіт про огляд: «Крутяться».
level-spoke-too-soon-radio-1 = Оглянь три колеса зсередини. Ні, вимкнути їх не можна.

## The Furnace

campaign-chapter-6 = Горнило

level-put-the-kettle-on = Постав чайник
level-put-the-kettle-on-cargo = Клубок вовни
level-put-the-kettle-on-relic = Ложечка Доглядача
level-put-the-kettle-on-log = Один міст, налитий. Один клубок, ледь присмалений. Чаю немає.
level-put-the-kettle-on-radio-1 = Три тонни вовни, річка лави й жодного мосту. Став чайник.
level-put-the-kettle-on-radio-2 = Розчинна геологія! Просто додай води.
level-put-the-kettle-on-radio-3 = Піч нічого не виробляє. Вона гріє мешканця. А вовна була на ковдру.
level-put-the-kettle-on-hint-1 = Зачепи чайник за ручку й тягни. Вода перетворює лаву на камінь.
level-put-the-kettle-on-sign-1 = Мосту немає

level-sitting-duck = Качка на вогні
level-sitting-duck-cargo = Латунна качка
level-sitting-duck-relic = Азбестова мочалка
level-sitting-duck-log = Качку врятовано. Тотем списано через вогкість.
level-sitting-duck-radio-1 = Качка за тотемом. Тотем дерев’яний. Я тобі цього не казав.
level-sitting-duck-radio-2 = Три секунди на голову! Ой, глянь на їхні личка.
level-sitting-duck-radio-3 = Нею я перевіряю купіль. Мешканець любить тисячу двісті градусів.
level-sitting-duck-hint-1 = Підніми одну ручку, і лава поллється з іншого боку.
level-sitting-duck-sign-1 = Не палити

level-snowballs-chance = Риба об лід
level-snowballs-chance-cargo = Морожена риба
level-snowballs-chance-relic = Молочний зуб дракона
level-snowballs-chance-log = Доставлено мороженою. Вона й досі так на нас дивиться.
level-snowballs-chance-radio-1 = Одна риба, морожена, крізь піч. Смаженої покупець не хоче.
level-snowballs-chance-radio-2 = Це мій термостат. Коли він попливе, мешканцеві заспекотно.
level-snowballs-chance-radio-3 = Довгий трос: звариться. Короткий: засмажиться. Спробуй обидва!
level-snowballs-chance-hint-1 = Твоє полум’я топить лід. Подовж трос: { $reel-out }.
level-snowballs-chance-sign-1 = Холодильня

level-hammer-and-tongs = Молот і ковадло
level-hammer-and-tongs-cargo = Великий меч
level-hammer-and-tongs-relic = Наперсток коваля
level-hammer-and-tongs-log = Хто витягне його з каменя, той король. Брем записав його як кочергу.
level-hammer-and-tongs-radio-1 = Один меч, великий. Три молоти, ще більші. Привези його тієї ж форми.
level-hammer-and-tongs-radio-2 = Ковадла порожні! Стільки грюкоту, а виходить саме тепло.
level-hammer-and-tongs-radio-3 = Тепло і є виріб. Мешканця слід тримати в теплі. А це моя кочерга.
level-hammer-and-tongs-hint-1 = Стеж за кулачком. Молот падає, щойно мине червоний край.
level-hammer-and-tongs-sign-1 = Бережіть голову

level-the-damper = Заслінка
level-the-damper-cargo = Заслінка вулкана
level-the-damper-relic = Люлька кочегара
level-the-damper-log = Опалення ввімкнено на повну. Брем питає, кому надішлють рахунок.
level-the-damper-radio-1 = Останній пункт: заслінка. Вона тримає вулкан. Заправся, перш ніж тягти.
level-the-damper-radio-2 = Я грів мешканця цілу вічність. Тепер він просить додати жару.
level-the-damper-radio-3 = Угору. Угору! Розпишешся потім!
level-the-damper-radio-4 = Розкішно! А глибоко внизу щось щойно перевернулося на інший бік.
level-the-damper-sign-1 = Не виймати

level-fire-walk = По жаринах
level-fire-walk-cargo = Два озера без опіків
level-fire-walk-relic = Зміїна перлина
level-fire-walk-log = Двічі розжарено, двічі остуджено. Корпус тепер гартований.
level-fire-walk-radio-1 = Низько над лавою, тоді крізь водоспад. Фарбу вирахую з платні.

level-feed-the-stoves = Нагодуй грубки
level-feed-the-stoves-cargo = Три ситі грубки
level-feed-the-stoves-relic = Проковтнута ложка
level-feed-the-stoves-log = Три страви, подано гарячими. Одна грубка відригнула.
level-feed-the-stoves-radio-1 = Три грубки, три жарини, по шість секунд. Бережи пальці.
level-feed-the-stoves-radio-2 = Даруйте їм. Вони так і не навчилися жувати.
level-feed-the-stoves-hint-1 = Розгойдай жарину до пащі й відпусти: { $grapple }.
level-feed-the-stoves-rule-1 = Не змарнуй жодної жарини

## White Wind

campaign-chapter-7 = Білий вітер

level-cold-storage = Глибока заморозка
level-cold-storage-cargo = Мамонтеня
level-cold-storage-relic = Молочний бивень
level-cold-storage-log = На майданчику воно чхнуло. Брем вписав сіно у витрати.
level-cold-storage-radio-1 = Мамонтеня, заморожене. Розморозь і привези. Імені не давай.
level-cold-storage-radio-2 = Тиждень тому льодовик був на сорок метрів товщий. Він тане знизу!
level-cold-storage-radio-3 = Крига не дає теплу мешканця розколоти місяць. Крига програє.
level-cold-storage-radio-4 = Попереду хиткі ребра! Бережи Геральда. Тобто вантаж.
level-cold-storage-hint-1 = Зачепи маля, змотай трос ({ $reel-in }) і дай тягу. Трос утримає полум’я на кризі.
level-cold-storage-sign-1 = Не розморожувати

level-high-pressure = Високий тиск
level-high-pressure-cargo = Метеокуля
level-high-pressure-relic = Латунний флюгер
level-high-pressure-log = Куля повідомляє, що вітряно.
level-high-pressure-radio-1 = Проведи метеокулю Рен проти вітру й сядь із нею. Тримай низько: угорі град.
level-high-pressure-radio-2 = Теплі продухи в льодовику! У всього місяця гарячка.
level-high-pressure-radio-3 = Вітром я охолоджую кригу. Він уже століття на найвищій потужності.
level-high-pressure-radio-4 = Тобі там не холодно? Це я для страховки питаю.
level-high-pressure-hint-1 = Зачепи кулю і змотай трос ({ $reel-in }). Щоб знизитися, вимкни двигун.
level-high-pressure-sign-1 = Прогноз: вітер

level-dragon-weather = Драконяча погода
level-dragon-weather-cargo = Повітряний змій
level-dragon-weather-relic = Кістяна котушка
level-dragon-weather-log = Змій доставив корабель у доброму стані. Брем розписався за обох.
level-dragon-weather-radio-1 = Достав змія на вершину. Двигун обмерзає, тож хай угору тягне змій.
level-dragon-weather-radio-2 = Формально вантаж тепер ти. Як відчуття?
level-dragon-weather-radio-3 = Будівничі запускали його, щоб потішити мешканця. Той хвицнув. Ми втратили гору.
level-dragon-weather-hint-1 = Вимкни двигун і давай тягу лише для маневру.
level-dragon-weather-rule-1 = Двигун замерзне після 24 с тяги

level-the-glass-jaw = Скляна щелепа
level-the-glass-jaw-cargo = Станційна туба
level-the-glass-jaw-relic = Диригентська паличка
level-the-glass-jaw-log = Мінус вісім зубів, і жодної нової вм’ятини.
level-the-glass-jaw-radio-1 = Туба станційного оркестру їде крізь Щелепу. Крадься, хай зуби падають першими.
level-the-glass-jaw-radio-2 = Сі-бемоль! Усі бурульки налаштовані на сі-бемоль! Ще раз!
level-the-glass-jaw-radio-3 = Останні дві падають просто на тебе. Жени. Забудь про тубу. Я цього не казав.
level-the-glass-jaw-sign-1 = Прошу тиші

level-the-late-launch = Запізнілий спуск
level-the-late-launch-cargo = Холодильник Доглядача
level-the-late-launch-relic = Шампанське для спуску
level-the-late-launch-log = Спущено на три століття пізніше, у присутності половини гори.
level-the-late-launch-radio-1 = Висмикни обидва клини, мчи за судном до лагуни і зніми холодильник із палуби.
level-the-late-launch-radio-2 = Я замовив його, коли крига почала програвати. Можливо, він дасть нам пів дня.
level-the-late-launch-radio-3 = О! Це судно тримало гору! Озирнися! Ні, не треба!
level-the-late-launch-radio-4 = Озвися. Усе ціле? Добре. Це я не для бланка.
level-the-late-launch-sign-1 = Стапель
level-the-late-launch-rule-1 = Дістанься лагуни за 25 с після спуску

level-nordic-freight = Вантажний трамплін
level-nordic-freight-cargo = Поштові сани
level-nordic-freight-relic = Суддівська табличка
level-nordic-freight-log = Найвищий бал за дальність. За стиль посилки поставили менше.
level-nordic-freight-radio-1 = Пошту не підняти, тож вона стрибає. Тягни щосили й відпусти перед краєм.
level-nordic-freight-sign-1 = Рекорд: 31 м
level-nordic-freight-rule-1 = Не впади в тріщину

level-the-drainpipe = Крижана ринва
level-the-drainpipe-cargo = Бобслейний заїзд
level-the-drainpipe-relic = Рукавиця гальмівника
level-the-drainpipe-log = Найдешевший політ в історії компанії, якщо це був політ.
level-the-drainpipe-radio-1 = Пального на дві секунди, а ринва веде вниз. Вітаю: тепер ти боб.
level-the-drainpipe-rule-1 = Перестрибни провалля

## Open Sky

campaign-chapter-8 = Відкрите небо

level-light-removals = Переїзд маяка
level-light-removals-cargo = Маяк з островом
level-light-removals-relic = Грудка амбри
level-light-removals-log = Тепер кожна мапа осердя Гоба помиляється на один острів.
level-light-removals-radio-1 = Один маяк, до гавані. Острів додається. Ні, відкручувати не будуть.
level-light-removals-radio-2 = Це був нічник мешканця. Невдовзі він світитиме сам.
level-light-removals-radio-3 = Майже нічого не важить і спинятися не збирається. Я б гальмувала десь... зараз.
level-light-removals-radio-4 = Вріжешся в скелю — будемо першою фірмою, що посадила на рифи маяк.
level-light-removals-sign-1 = Найменший хід

level-a-moon-on-loan = Позичений місяць
level-a-moon-on-loan-cargo = Місяцик із кільцем
level-a-moon-on-loan-relic = Молочний зуб комети
level-a-moon-on-loan-log = Повернуто із запізненням на чотириста років. Брем просить не згадувати про пеню.
level-a-moon-on-loan-radio-1 = Той місяцик лише позичили. Зніми його з орбіти й поверни рідному світу.
level-a-moon-on-loan-radio-2 = Над цим, під наступним! Хай вони тебе жбурнуть. Це задарма!
level-a-moon-on-loan-radio-3 = Це навчальні планети. Коли мешканець підросте, захоче справжніх.
level-a-moon-on-loan-radio-4 = Що за мешканець тримає планети? Ні. Не кажи, доки не розпишуться.

level-tossing-and-turning = З боку на бік
level-tossing-and-turning-cargo = Срібна ложка
level-tossing-and-turning-relic = Валик із колисковою
level-tossing-and-turning-log = Падала праворуч, угору, ліворуч і вниз, а опинилася за двадцять кроків від початку.
level-tossing-and-turning-radio-1 = Одна срібна ложка, у внутрішній двір. Тихо: мешканець спить неспокійно.
level-tossing-and-turning-radio-2 = Мешканець перевертається. Низ наразі буде праворуч від вас.
level-tossing-and-turning-radio-3 = Тепер низ угорі! Мій чай на стелі, і я ще ніколи не була така щаслива.
level-tossing-and-turning-radio-4 = Повний оберт. А ложка ж хрестильна. Доглядачу, скільки років цьому мешканцю?

level-the-resident = Мешканець
level-the-resident-cargo = Мешканець, один
level-the-resident-relic = Позолочене перо
level-the-resident-log = Тепле на дотик. Дорогою двічі постукало, і з кабіни постукали у відповідь.
level-the-resident-radio-1 = Останній рядок опису: мешканець, один. Витягни обидва штирі й підніми ядро.
level-the-resident-radio-2 = Пульс, шкаралупа, тепла кімната... Бреме, це не ядро. Це яйце!
level-the-resident-radio-3 = Яйце зорі. Гоб — лише оболонка. Воно вилупиться на світанку, і конче надворі.
level-the-resident-radio-4 = Червоні лампи, тоді удар серця. На кожному важиш утричі більше. Хіба не диво?
level-the-resident-radio-5 = Зоря. А я виставив рахунок за середню посилку. Став її ніжно.

level-daybreak = Світанок
level-daybreak-cargo = Зоря, ще в яйці
level-daybreak-relic = Ключ Доглядача
level-daybreak-log = Доставлено на світанку. Щиро кажучи, світанок настав, бо доставили.
level-daybreak-radio-1 = Гоб розвалюється. Неси яйце на самий верх і не спиняйся нічого підписувати.
level-daybreak-radio-2 = Крига пустила! Уся! А я навіть не записую!
level-daybreak-radio-3 = Я вимкнув опалення. Перепрошую, трохи крапає.
level-daybreak-radio-4 = Годинник дійшов до нуля і дзвонить. Бреме, це був будильник!
level-daybreak-radio-5 = Облиш сховища. Облиш гонорар. Тільки повернися.
level-daybreak-radio-6 = Вони так довго молилися вниз. Як приємно, що відповідь уже підіймається.
level-daybreak-radio-7 = Стукіт ущух. Ні, стривай. Воно дзьобає!
level-daybreak-radio-8 = Дозвольте відчинити вам двері. Для мене було честю доглядати цей дім.
level-daybreak-radio-9 = Один світанок, доставлено особисто. Безкоштовно. За цей я розпишуся сам.

level-the-short-way-down = Найкоротший шлях униз
level-the-short-way-down-cargo = Вільне падіння
level-the-short-way-down-relic = Нерозкритий парашут
level-the-short-way-down-log = Небо завглибшки в один довгий крик. Рен хотіла б повторити вимір.
level-the-short-way-down-radio-1 = Мені треба глибина неба. Падай крізь мої кільця, сідай на шпиль, а я засічу час.
level-the-short-way-down-radio-2 = Гальмуй біля червоних ламп. За буксир іще не виплачено.
level-the-short-way-down-goal-1 = Сядь на шпиль

level-the-good-china = Святкова порцеляна
level-the-good-china-cargo = Чайник у польоті
level-the-good-china-relic = Остання грудка цукру
level-the-good-china-log = Ані щербинки. Чай для вантажників настоюється вже чотириста років.
level-the-good-china-radio-1 = Ой лихо. Це ж святковий чайник. Чи не будете ласкаві, доки він не долетів до підлоги?
level-the-good-china-rule-1 = Не торкайся плит

## Two Pilots

campaign-chapter-9 = Два пілоти

level-the-prize-turnip = Призова ріпка
level-the-prize-turnip-cargo = Велетенська ріпка
level-the-prize-turnip-relic = Кротові окуляри
level-the-prize-turnip-log = Друге місце. Судді вирішили, що її витягли зарано.
level-the-prize-turnip-radio-1 = Садівник без ріпки не поїде. Один буксир не витягне, тож я послав два.
level-the-prize-turnip-radio-2 = Ґрунт теплий, а глибше ще тепліший. Не дивно, що виросла. Що ж його гріє?
level-the-prize-turnip-hint-1 = Зачепіть її вдвох, з обох боків, і тягніть на рахунок три.
level-the-prize-turnip-sign-1 = Не тягнути
level-the-prize-turnip-sign-2 = Виставка овочів

level-to-me-to-you = На мене, на тебе
level-to-me-to-you-cargo = Гірничий бур
level-to-me-to-you-relic = Кухоль на два вушка
level-to-me-to-you-log = Обидва пілоти звітують, що тримали важчий кінець.
level-to-me-to-you-radio-1 = Один бур, два пілоти, один рахунок. Несіть у вибій. Колеса ніхто не вміє спинити.
level-to-me-to-you-radio-2 = З кожним ударом вони трохи швидшають. Або це моє серце.
level-to-me-to-you-radio-3 = На тебе. Ні, на тебе. Мені не платять за суддівство.
level-to-me-to-you-radio-4 = Ще розмовляєте одне з одним? Тоді мені потрібні обидва підписи.
level-to-me-to-you-hint-1 = Візьміть по кінцю через { $grapple }. Нахиліть бур, щоб пройти між колесами.
level-to-me-to-you-sign-1 = Піднімайте разом

level-good-dog = Хороший пес
level-good-dog-cargo = Пес-рятувальник
level-good-dog-relic = Барильце бренді
level-good-dog-log = Пес вважає, що врятував два буксири. Ніхто не заперечує.
level-good-dog-radio-1 = Треба врятувати пса-рятувальника. Один тримає вагончик, другий пірнає під нього.
level-good-dog-radio-2 = Пориви що чотири секунди, наче дихання. Тримайте міцно!
level-good-dog-radio-3 = За це нам не платять. Він цілий? Скажіть йому, що він хороший пес.
level-good-dog-sign-1 = Гірські рятувальники

level-second-hand = З рук у руки
level-second-hand-cargo = Кишеньковий годинник
level-second-hand-relic = Ланцюжок годинника
level-second-hand-log = Один дбайливий власник і ще двоє.
level-second-hand-radio-1 = Один ліворуч, другий праворуч. Передайте годинник через колесо, і без сварок.
level-second-hand-radio-2 = Мій власний годинник. Єдиний тут, що йде вперед.
level-second-hand-radio-3 = Отже, один сидить, а другий працює. Знайома система.
level-second-hand-sign-1 = Класти сюди
level-second-hand-sign-2 = Сядь, щоб крутити
level-second-hand-rule-1 = По кораблю з кожного боку
