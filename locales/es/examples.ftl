### Machine-made from the names and hints in levels/examples. A variable is drawn as its key or button.

examples-title = Ejemplos

level-long-line = Cable largo
level-long-line-hint-1 = Tu llama empuja la carga hacia abajo y quema el vidrio. Alarga el cable con { $reel-out } y evitarás ambas cosas.

level-thaw = Deshielo
level-thaw-hint-1 = La caja está bajo el hielo. Vuela bajo y abre un agujero con tu llama.

level-blowtorch = Soplete
level-blowtorch-hint-1 = Enciende la mecha con tu llama y aléjate antes de que vuele la pared.

level-eye-of-the-needle = El ojo de la aguja
level-eye-of-the-needle-hint-1 = La viga es más ancha que el pozo. Pulsa { $reel-out } para apuntar a un extremo y colgará en vertical.

level-hush = ¡Chitón!
level-hush-hint-1 = Un tirón hace sonar la campana, y la campana despierta a los guardias. Tensa el cable despacio.

level-this-way-up = Este lado arriba
level-this-way-up-hint-1 = La estatua debe quedar de pie en su pedestal. Deja que se aquiete antes de posarla.

level-rolling-stone = Canto rodado
level-rolling-stone-hint-1 = El peñasco pesa demasiado para levantarlo. Remólcalo por la colina o empújalo con tu llama.

level-knock-knock = Toc, toc
level-knock-knock-hint-1 = Estrella la bola de derribo contra la pared agrietada. Con el cable largo golpea más fuerte.

level-up-and-away = Por los aires
level-up-and-away-hint-1 = El globo tira hacia arriba. Engánchalo, acorta el cable con { $reel-in } y aterriza en el almacén para sujetarlo.

level-crack-the-whip = Latigazo
level-crack-the-whip-hint-1 = El tren de cajas cuelga muy abajo y da latigazos. Debe quedar entero sobre el almacén.

level-hot-potato = Patata caliente
level-hot-potato-hint-1 = El núcleo inicia la cuenta atrás cuando lo levantas. Estudia antes el camino de vuelta.

level-shift-change = Cambio de turno
level-shift-change-hint-1 = Aterriza cerca del minero y subirá a bordo. Luego aterriza en el almacén. No le gustan las sacudidas.

level-weakest-link = El eslabón más débil
level-weakest-link-hint-1 = La carga cuelga de una cadena oxidada. Engánchala y tira hasta que la cadena se rompa.

level-high-wire = La cuerda floja
level-high-wire-hint-1 = Ninguna nave cabe en ese túnel. Aterriza en este lado y el minero cruzará el puente colgante.

level-tipping-point = Sube y baja
level-tipping-point-hint-1 = El balancín tapa la caja. Engancha el extremo cercano, levántalo y suéltalo con { $grapple }.

level-special-delivery = Entrega especial
level-special-delivery-hint-1 = El almacén está bajo la trampilla. Suelta la caja encima y su peso hará el resto.

level-pull-to-open = Tira para abrir
level-pull-to-open-hint-1 = Engancha la palanca y tira de ella. Abre la compuerta que lleva su signo.

level-lower-the-bridge = Baja el puente
level-lower-the-bridge-hint-1 = Baja el puente levadizo con tu cable. Luego aterriza y el minero lo cruzará.

level-going-down = Bajando
level-going-down-hint-1 = Aterriza en el ascensor y tu peso lo bajará hasta el minero.

level-end-of-the-line = Fin del trayecto
level-end-of-the-line-hint-1 = El mineral está en la vagoneta, al fondo del túnel. Remólcala fuera y luego levanta el mineral.

level-moving-target = Blanco móvil
level-moving-target-hint-1 = La carga va en una plataforma móvil. Engánchala cuando pase, o aterriza a su lado y viaja con ella.

level-tick-tock = Tictac
level-tick-tock-hint-1 = Observa los péndulos y elige el momento de pasar. Golpean la carga tan fuerte como la nave.

level-in-the-works = Entre engranajes
level-in-the-works-hint-1 = Un engranaje tiene motor y mueve el otro. Mantén la carga lejos de sus dientes.

level-whirligig = Molinillo
level-whirligig-hint-1 = Sopla con tu llama sobre un lado del molinete. La compuerta sigue abierta mientras gira.

level-pull-the-plug = Desenchufado
level-pull-the-plug-hint-1 = Engancha el enchufe y tira fuerte, recto hacia arriba. Así cortas la corriente del ventilador.

level-timber = ¡Árbol va!
level-timber-hint-1 = Engancha el puntal y tira de lado hasta que se parta. La losa caerá sobre el interruptor.

level-house-of-cards = Castillo de naipes
level-house-of-cards-hint-1 = Las piedras cierran el paso. Engancha una y derriba la pila.

level-workshop = El taller
level-workshop-hint-1 = Aquí todo está hecho de simples cuerpos y uniones. Abre este nivel en el editor para ver cómo.

level-three-ships = Tres naves
level-three-ships-hint-1 = El carguero apenas nota esta carga. Pausa y cambia de nave para probar el remolcador y el bólido.

level-sunken-treasure = Tesoro hundido
level-sunken-treasure-hint-1 = La caja está en el fondo. La nave flota, así que apunta el morro hacia abajo y da empuje para sumergirte.

level-wishing-well = Pozo de los deseos
level-wishing-well-hint-1 = El almacén pide agua. Baja el cubo al estanque, deja que se llene y pósalo en el almacén.

level-high-water = La crecida
level-high-water-hint-1 = El barril está en un pozo donde no cabe la nave. Toma la llave para abrir la esclusa y sácalo a flote.

level-mill-race = Agua al molino
level-mill-race-hint-1 = La rueda mueve la compuerta. Toma la llave para que brote la fuente, y cuidado con el agua que cae.

level-bilge-pump = Bomba de achique
level-bilge-pump-hint-1 = La compuerta se abre cuando sube el flotador. Pon el lastre sobre el interruptor para activar la bomba.

level-quench = Jarro de agua fría
level-quench-hint-1 = El túnel sobre la lava está demasiado caliente para volar. Toma la llave y el agua hará roca la lava.

level-rising-heat = Sube el calor
level-rising-heat-hint-1 = Levantar el núcleo despierta la lava. Sube y no mires abajo.

level-ring-road = Circunvalación
level-ring-road-hint-1 = Cruza los aros en orden. El siguiente es el que brilla.

level-roll-call = Pasar lista
level-roll-call-hint-1 = Aterriza junto a cada minero y llévalos al depósito.

level-three-locks = Tres cerrojos
level-three-locks-hint-1 = La compuerta pide tres cosas: coge la llave, dispara al blanco y vuela bajo la lámpara.

level-out-of-time = Sin tiempo
level-out-of-time-hint-1 = Coge la llave del fondo. Luego sal, antes de que se cierre la salida.
