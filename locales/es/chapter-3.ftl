### Machine-made from the names and hints of chapter 3 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-3 = Las bóvedas

level-open-sesame = Ábrete, sésamo
level-open-sesame-hint-1 = Esta compuerta se abre al acercarte y espera a tu carga.
level-open-sesame-hint-2 = Una compuerta cerrada muestra el signo de su llave. Busca la llave y tócala.

level-keeping-time = Al compás
level-keeping-time-hint-1 = Estas compuertas se abren una tras otra. Encuentra su ritmo y mantenlo.
level-keeping-time-hint-2 = Los pistones empujan y aplastan. Sigue el hueco hacia la izquierda.

level-the-long-way-home = El largo regreso
level-the-long-way-home-hint-1 = Esta compuerta solo se abre en un sentido. Las flechas indican cuál.
level-the-long-way-home-hint-2 = No hay vuelta atrás. Llévate la caja y busca una llave por el camino.

level-fair-exchange = Trueque justo
level-fair-exchange-hint-1 = Un interruptor mantiene abierta su compuerta mientras tenga algo encima. El lastre no es carga: déjalo ahí.
level-fair-exchange-hint-2 = El botín mantiene abierta la compuerta. ¿Qué podría ocupar su lugar?

level-spanner-in-the-works = Palos en las ruedas
level-spanner-in-the-works-hint-1 = Este pistón es demasiado rápido. Pero si atrapa una caja, se atasca y se queda atrás.
level-spanner-in-the-works-hint-2 = Otro más, y el lastre está ocupado. Cualquier caja sirve.

level-the-geode = La geoda
level-the-geode-hint-1 = Hay tres cajas en el corazón de la geoda y una debajo. Empieza por la llave roja, al fondo.
level-the-geode-hint-2 = Esta caja mantiene abierta la chimenea. Déjala para el final.
