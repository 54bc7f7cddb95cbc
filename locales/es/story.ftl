### Machine-made from levels/campaign and en/story.ftl. A variable is drawn as its key or button.

campaign-title = Campaña
campaign-ending = Una estrella, entregada. Hob le dio calor más tiempo del que nadie ha contado, y tú la llevaste el último tramo. El Guardián por fin descansa. Wren se ha quedado sin papel. Bram ha enmarcado el albarán. Gracias por volar.
voice-wren = Wren
voice-keeper = Guardián

## Flight School

campaign-chapter-1 = Escuela de vuelo

level-first-day = Primer día
level-first-day-cargo = Tetera de la escuela
level-first-day-relic = Las galletas buenas
level-first-day-log = Entregada aún caliente. Solo falta una luna.
level-first-day-radio-1 = Esto es Hob, piloto. Vamos a vaciar la luna entera. Empieza por la tetera.
level-first-day-radio-2 = Déjala en la plataforma verde. Las tazas rotas salen de tu sueldo.
level-first-day-radio-3 = Aquí Wren, de topografía. ¿A que es un agujero precioso? El martes no estaba.
level-first-day-hint-1 = Toca { $thrust } para despegar. Bastan toques cortos. Inclínate con { $left } y { $right }.
level-first-day-hint-2 = Pulsa { $grapple } para enganchar la tetera y bájala por el agujero.
level-first-day-sign-1 = Escuela de vuelo
level-first-day-sign-2 = Sala de profesores

level-schools-out = Se acabó la clase
level-schools-out-cargo = Globo de hierro
level-schools-out-relic = Tirachinas requisado
level-schools-out-log = El sueño de todo alumno, y con orden de trabajo.
level-schools-out-radio-1 = El globo va al almacén. La escuela está en medio, y declarada en ruina.
level-schools-out-radio-2 = La sujeta un solo perno. Dale a la planta baja una clase de geografía.
level-schools-out-radio-3 = ¡Precioso! Ese muro lo agrietaron los temblores. Uno cada hora, en punto.
level-schools-out-hint-1 = Vuela hacia el muro agrietado y frena: el globo sigue. { $reel-out } suelta más cable.
level-schools-out-sign-1 = Prohibido jugar al balón
level-schools-out-goal-1 = Derriba la escuela

level-piano-lesson = Clase de piano
level-piano-lesson-cargo = Piano de cola
level-piano-lesson-relic = Metrónomo
level-piano-lesson-log = El piano bajó medio tono. El puente, bastante más.
level-piano-lesson-radio-1 = La otra cuadrilla dejó el piano en el puente colgante y se fue a comer. Tráelo.
level-piano-lesson-radio-2 = Temblor en tres, dos... ¡Ah, no te pongas bajo los colmillos agrietados!
level-piano-lesson-radio-3 = Cinco segundos exactos. Los terremotos no llevan el compás. ¡Qué emoción!
level-piano-lesson-radio-4 = Un puente, dado de baja. ¿Sigue afinado el piano?
level-piano-lesson-sign-1 = Escenario
level-piano-lesson-sign-2 = Carga máx.: un piano
level-piano-lesson-sign-3 = Ojo al cortacésped

level-low-tide = Marea baja
level-low-tide-cargo = Estatua del fundador
level-low-tide-relic = Moneda de los deseos
level-low-tide-log = Diez años más y habría sido una perla.
level-low-tide-radio-1 = La almeja del estanque se tragó la estatua del fundador. Solo se abre con marea baja.
level-low-tide-radio-2 = ¡Escucha cómo cae! Nunca toca fondo. Esta luna es más hueca que en mis mapas.
level-low-tide-radio-3 = De vuelta al pedestal, por favor. Nunca supo tenerse en pie solo.
level-low-tide-hint-1 = Engancha el pato y tira hacia arriba. Pulsa { $grapple } otra vez para soltarlo.
level-low-tide-hint-2 = Debe quedar de pie. Espera a que deje de oscilar y bájalo.
level-low-tide-sign-1 = No alimentar a la almeja
level-low-tide-sign-2 = Nuestro fundador

level-root-cause = De raíz
level-root-cause-cargo = El gran tocón
level-root-cause-relic = Llaves del conserje
level-root-cause-log = Se acabó la clase, en caída libre. Algo llamó tres veces desde abajo.
level-root-cause-radio-1 = Último encargo aquí: arranca el viejo tocón del aula. No sujeta nada.
level-root-cause-radio-2 = Ah. Pues sí sujetaba. Bueno, el almacén está por ahí abajo. ¡Detrás!
level-root-cause-radio-3 = Tres temblores, a intervalos iguales. Bram, no es un terremoto. Están llamando.
level-root-cause-radio-4 = Pues que esperen a que firmemos lo del tocón. Has aprobado, piloto.
level-root-cause-hint-1 = Engancha el tocón y mantén { $thrust } hasta romper todas las raíces.
level-root-cause-sign-1 = No correr en clase
level-root-cause-sign-2 = A la mina

level-driving-test = Examen de conducir
level-driving-test-cargo = El examinador
level-driving-test-relic = Placa de prácticas
level-driving-test-log = No dijo ni una palabra, y eso cuenta como aprobado.
level-driving-test-radio-1 = Tu examen. Lleva al examinador por todos los aros y apárcalo. Es un muñeco, pero estricto.
level-driving-test-sign-1 = Espejo, señal, empuje

level-free-throw = Tiro libre
level-free-throw-cargo = Una canasta
level-free-throw-relic = Silbato del entrenador
level-free-throw-log = El récord de la escuela ya es de dos.
level-free-throw-radio-1 = Récord de la escuela: una canasta, sin querer. No cruces las cuerdas y duplícalo.
level-free-throw-hint-1 = Lanza el balón adelante y arriba, y suéltalo con { $grapple }. La nave no debe cruzar las cuerdas.
level-free-throw-sign-1 = Local 0, Visitante 0
level-free-throw-sign-2 = Línea de tiro
level-free-throw-rule-1 = No cruces las cuerdas

## The Deep Mine

campaign-chapter-2 = La mina profunda

level-sword-swallower = Tragasables
level-sword-swallower-cargo = Viga de techo
level-sword-swallower-relic = La última comida
level-sword-swallower-log = Su primera comida en noventa millones de años, y rica en hierro.
level-sword-swallower-radio-1 = El nivel nueve necesita una viga. El único pozo atraviesa un fósil. Abre bien la boca.
level-sword-swallower-radio-2 = ¡Lleva noventa millones de años muerto y muerde con cada temblor!
level-sword-swallower-radio-3 = Cavaron hacia los golpes. Nadie firmó eso.
level-sword-swallower-radio-4 = Cada siete segundos, siempre. Bram, eso no es un temblor. Es un pulso.
level-sword-swallower-hint-1 = Apunta a un extremo con { $reel-out } y pulsa { $grapple }: la viga colgará en vertical.
level-sword-swallower-sign-1 = No dar de comer

level-fire-in-the-hole = ¡Barreno!
level-fire-in-the-hole-cargo = El canario de la mina
level-fire-in-the-hole-relic = Tapones del barrenero
level-fire-in-the-hole-log = Cinco cargas, un suelo y un techo. El canario no falló ni una nota.
level-fire-in-the-hole-radio-1 = Los mineros no se van sin su canario. Está bajo el suelo. Mete una carga en la grieta.
level-fire-in-the-hole-radio-2 = Dos puntales sostienen media luna. Mejor ponte en otro sitio.
level-fire-in-the-hole-radio-3 = Eso era el suelo. Y eso, el techo. Yo había pagado uno.
level-fire-in-the-hole-radio-4 = ¡Canta al ritmo del pulso! Y el pulso se acelera.
level-fire-in-the-hole-hint-1 = Baja la carga hasta las chispas, suelta con { $grapple } y sal de debajo del techo.
level-fire-in-the-hole-sign-1 = No estornudar

level-the-last-straw = La gota que colma el vaso
level-the-last-straw-cargo = Volante de inercia
level-the-last-straw-relic = Herradura de la suerte
level-the-last-straw-log = Una caja fuerte, un yunque y un piloto suman un volante, y sobra un poco.
level-the-last-straw-radio-1 = El volante pesa demasiado, así que haz de contrapeso. Al montacargas el yunque, y luego tú.
level-the-last-straw-radio-2 = Eso es. Siempre dije que eras un peso muerto. Con cariño.
level-the-last-straw-radio-3 = ¡Allá va! ¿Hay un muro al final? Ay, ojalá.
level-the-last-straw-radio-4 = Un muro, descontado. Ahora saca eso de la charca.
level-the-last-straw-hint-1 = Deja el yunque en el montacargas y aterriza al lado. Cada gramo cuenta.
level-the-last-straw-sign-1 = Carga máx.: más

level-mother-lode = La veta madre
level-mother-lode-cargo = Pepita colosal
level-mother-lode-relic = El último billete
level-mother-lode-log = El primer tren de esta línea que llega antes de hora.
level-mother-lode-radio-1 = La mayor pepita de Hob, en una vagoneta sin frenos. No va a volar, así que remólcala por la vía.
level-mother-lode-radio-2 = El pulso ha destrozado esta vía. Ahora es mucho más interesante.
level-mother-lode-radio-3 = ¿Es normal que la vía haga eso? ¡Suelta la vagoneta!
level-mother-lode-radio-4 = Dije que no volaría. Corregiré el impreso.
level-mother-lode-hint-1 = Lleva la vagoneta al tope y suelta con { $grapple }. Necesita toda su velocidad para el salto.
level-mother-lode-sign-1 = Transbordo
level-mother-lode-sign-2 = Ojo al hueco

level-all-hands-up = Todos arriba
level-all-hands-up-cargo = El turno de noche
level-all-hands-up-relic = Plomada del constructor
level-all-hands-up-log = Siete arriba, secos de rodilla para arriba. El muro era más viejo que la mina y tenía cara.
level-all-hands-up-radio-1 = El turno de noche cavó hacia el pulso y dio con un muro. Gotea. Sube a los siete, primero los de abajo.
level-all-hands-up-radio-2 = ¡Ese muro tiene cara! Alguien lo construyó, Bram. Desde el otro lado.
level-all-hands-up-radio-3 = Mamparo cerrado. Debería aguantar. No aguanta. ¡A por la cuba!
level-all-hands-up-radio-4 = El agua llega a latidos, como el pulso. Tengo que ver qué hay ahí abajo.
level-all-hands-up-hint-1 = Aterriza en cada cornisa y los mineros subirán. Luego engancha la cuba.
level-all-hands-up-sign-1 = Días secos: 0
level-all-hands-up-rule-1 = Que el agua no alcance a nadie

level-the-miners-arms = La Tasca del Minero
level-the-miners-arms-cargo = Seis bolos
level-the-miners-arms-relic = Jarra de la liga
level-the-miners-arms-log = Pleno. El tabernero firmó y luego te vetó por lo de la mesa.
level-the-miners-arms-radio-1 = La tasca no firma la entrega de sus bolos hasta que alguien haga un pleno. Tienes una roca.
level-the-miners-arms-radio-2 = Oh, qué efecto tan bonito lleva.
level-the-miners-arms-hint-1 = Lleva la roca a ras de suelo, deprisa. Suelta con { $grapple } y frena antes de la jarra.
level-the-miners-arms-sign-1 = Naves fuera de la pista
level-the-miners-arms-rule-1 = Una bola, y no pases de la visera

level-rail-replacement = Servicio alternativo
level-rail-replacement-cargo = El último pasajero
level-rail-replacement-relic = Gorra del maquinista
level-rail-replacement-log = El pasajero quiere que conste que su billete era de tren.
level-rail-replacement-radio-1 = Un pasajero, ningún viaducto y sin presupuesto para combustible. Crúzalo columpiándote del techo.
level-rail-replacement-radio-2 = Los murciélagos están tomando apuntes.
level-rail-replacement-hint-1 = Salta y engancha el techo con { $grapple }. Sube con { $reel-in }, suelta al ascender y engancha otra vez.
level-rail-replacement-sign-1 = Con retraso
level-rail-replacement-rule-2 = No caigas al abismo

## The Drowned Temple

campaign-chapter-3 = El templo sumergido

level-not-a-sound = Ni un ruido
level-not-a-sound-cargo = Campana del templo
level-not-a-sound-relic = Tapones del sacristán
level-not-a-sound-log = Robamos el timbre, y alguien vino a abrir.
level-not-a-sound-radio-1 = Una campana, tal cual. Los guardias duermen: no la hagas sonar.
level-not-a-sound-radio-2 = Ah, la mudanza. Le llamé hace 400 años. Llega usted tarde.
level-not-a-sound-radio-3 = ¿Quién es ese? Y lo que importa: ¿puede firmar por una campana?
level-not-a-sound-hint-1 = Un tirón hace sonar la campana. Tensa el cable despacio y no toques nada.
level-not-a-sound-sign-1 = Llame, por favor

level-last-rites = Último viaje
level-last-rites-cargo = Barca funeraria
level-last-rites-relic = Moneda del barquero
level-last-rites-log = El pasajero no dejó quejas ni propina.
level-last-rites-radio-1 = Una barca, un rey difunto. Pesa demasiado: llena la esclusa y remolca.
level-last-rites-radio-2 = Su Majestad también esperó la mudanza. Lo llevó muy bien.
level-last-rites-radio-3 = ¡Te traga! Simbólicamente, creo. Avísame si no.
level-last-rites-sign-1 = Esclusa

level-leapfrog = Salto de rana
level-leapfrog-cargo = Ídolo rana de corcho
level-leapfrog-relic = Mosca de oro
level-leapfrog-log = El único dios del templo que se negó a ahogarse.
level-leapfrog-radio-1 = Un dios rana, de corcho macizo. La única salida pasa bajo el elefante.
level-leapfrog-radio-2 = Todos los altares miran al suelo. ¡Esta gente rezaba hacia abajo!
level-leapfrog-radio-3 = Naturalmente. El inquilino vive abajo.
level-leapfrog-hint-1 = Tú flotas, y la rana también. Apunta hacia abajo y mantén { $thrust } para bucear.

level-the-offering = La ofrenda
level-the-offering-cargo = Cubo de agua
level-the-offering-relic = Paraguas divino
level-the-offering-log = Un templo inundado, y lo único seco era el dios de la lluvia.
level-the-offering-radio-1 = El peaje es un cubo de agua en el cuenco del dios. Lo derramado sale de tu sueldo.
level-the-offering-radio-2 = Disculpe a las cobras. Fueron fuentes, y se han amargado.
level-the-offering-radio-3 = Cuatro siglos a diez metros de un pozo. ¡Qué datos!
level-the-offering-hint-1 = Hunde el cubo hasta que se llene. Lleno pesa mucho más.
level-the-offering-sign-1 = Una gotita

level-high-water-mark = La gran crecida
level-high-water-mark-cargo = Balsa con cajas del templo
level-high-water-mark-relic = Garantía de la presa
level-high-water-mark-log = Ahora el templo está inundado por otro sitio.
level-high-water-mark-radio-1 = Las últimas cajas están tras la presa. Suéltale una carga. Yo no he dicho nada.
level-high-water-mark-radio-2 = ¡Oh, qué preciosidad! ¡Engancha la balsa y agárrate!
level-high-water-mark-radio-3 = Había una puerta. Pero tras 400 años, agradezco la prisa. El inquilino está abajo.
level-high-water-mark-hint-1 = Deja caer la carga desde lo alto sobre la piedra agrietada y apártate.
level-high-water-mark-sign-1 = A las Bóvedas

level-high-dive = Salto del ángel
level-high-dive-cargo = Tres baños sin toalla
level-high-dive-relic = Perla de la serpiente
level-high-dive-log = El remolcador no está homologado para esto. Nadie se lo ha dicho.
level-high-dive-radio-1 = Los peregrinos saltaban de aquí para tener suerte. Tres pozas, todos los aros.
level-high-dive-radio-2 = Se ruega a los huéspedes no salpicar.

level-ducks-and-drakes = Hacer la rana
level-ducks-and-drakes-cargo = Piedra plana
level-ducks-and-drakes-relic = Patito de oro
level-ducks-and-drakes-log = Entregada por agua, tocándola lo menos posible.
level-ducks-and-drakes-radio-1 = Las piedras se hunden, salvo si llevan prisa. Pasa esta por el claustro.
level-ducks-and-drakes-radio-2 = Tenga cuidado con los patos. Son sagrados.
level-ducks-and-drakes-sign-1 = No hacer olas
level-ducks-and-drakes-rule-1 = No hundas la piedra

## The Vaults

campaign-chapter-4 = Las bóvedas

level-under-the-mat = Bajo el felpudo
level-under-the-mat-cargo = El manifiesto
level-under-the-mat-relic = La otra llave de repuesto
level-under-the-mat-log = Todas las líneas están marcadas menos la última.
level-under-the-mat-radio-1 = El manifiesto está tras una puerta inexpugnable. La llave está bajo el felpudo.
level-under-the-mat-radio-2 = Pase, por favor. Disculpe las cajas, y a los escribientes.
level-under-the-mat-radio-3 = Nueve mil lotes, todos embalados. Última línea: «Inquilino, uno. Tratar con cuidado».
level-under-the-mat-radio-4 = No transportamos seres vivos. ¿Pone el peso?
level-under-the-mat-sign-1 = Bienvenidos
level-under-the-mat-sign-2 = Archivo

level-lights-out = Luces fuera
level-lights-out-cargo = Araña de cristal
level-lights-out-relic = Último carné de baile
level-lights-out-log = Tembló todo el camino. Bram también.
level-lights-out-radio-1 = Una lámpara de araña. Arráncala del cordón y no toques nada al salir.
level-lights-out-radio-2 = Las lámparas están embaladas. Los jarrones no. Los serenos los adoran.
level-lights-out-radio-3 = Tercera dinastía, por cómo suena. ¡Ay, tira otro!
level-lights-out-radio-4 = ¿Nada roto? Ya tenía el parte rellenado.
level-lights-out-sign-1 = El inquilino, al óleo
level-lights-out-sign-2 = No tocar

level-the-old-switcheroo = El cambiazo
level-the-old-switcheroo-cargo = Ídolo de oro
level-the-old-switcheroo-relic = Colmillo de leche
level-the-old-switcheroo-log = Un ídolo menos. Nadie se lo ha dicho a la serpiente.
level-the-old-switcheroo-radio-1 = El ídolo está sobre una balanza. Pon antes el saco al lado. O corre mucho.
level-the-old-switcheroo-radio-2 = Desarmaría la serpiente, pero ya he embalado las instrucciones.
level-the-old-switcheroo-radio-3 = ¡Mastica! ¡Cuatro siglos y todavía mastica!
level-the-old-switcheroo-radio-4 = Lleva etiqueta de equipaje. Como todo aquí. ¿Quién embala una tumba?
level-the-old-switcheroo-sign-1 = Lote 1: ídolo. Peso: 1

level-warm-reception = Cálida bienvenida
level-warm-reception-cargo = Escudo de gala
level-warm-reception-relic = Tapones del centinela
level-warm-reception-log = Estaba sin estrenar. Ya no.
level-warm-reception-radio-1 = Un escudo, a través de la armería. El suelo dispara. Quédate sobre el escudo.
level-warm-reception-radio-2 = Es una salva de honor. Debía dispararse después de pasar usted.
level-warm-reception-radio-3 = Cada impacto da un si bemol precioso. ¡Más despacio, que estoy grabando!
level-warm-reception-radio-4 = Cambio «impecable» por «con señales de uso».
level-warm-reception-hint-1 = Un cable corto mantiene el escudo debajo. Recógelo con { $reel-in }.
level-warm-reception-sign-1 = Recepción

level-closing-time = Hora de cerrar
level-closing-time-cargo = Tren de lingotes
level-closing-time-relic = El primer céntimo
level-closing-time-log = Pago por adelantado. Bram lo contó dos veces y durmió mal.
level-closing-time-radio-1 = Nuestra paga está en la cámara. Saca los dos pernos, apártate y no pares al salir.
level-closing-time-radio-2 = Noventa toneladas de puerta, en cuesta y sin bisagras. Adoro esta luna.
level-closing-time-radio-3 = El oro es suyo, por supuesto. Lamento que nadie avisara a la alarma.
level-closing-time-radio-4 = ¿Todo esto por una línea? «Inquilino, uno». ¿Qué nos pagan por levantar?
level-closing-time-sign-1 = Para la mudanza. Gracias.
level-closing-time-sign-2 = La puerta abre hacia fuera

level-how-low = Más abajo
level-how-low-cargo = Diamante sin seguro
level-how-low-relic = Trofeo de limbo
level-how-low-log = Las cinco superadas, y solo se ha rayado el suelo.
level-how-low-radio-1 = Cinco puertas, cada una más baja, y sin luz. Recoge bien el diamante.
level-how-low-radio-2 = Los constructores hacían esto en las fiestas. Salían más bajitos.
level-how-low-sign-1 = Cuidado con la cabeza

level-last-post = Última recogida
level-last-post-cargo = Nuestra factura
level-last-post-relic = Sello con errata
level-last-post-log = Enviada. Respuesta en un plazo de cuatrocientos años.
level-last-post-radio-1 = Nuestra factura, en un paquete. El buzón se vacía una vez por siglo, y toca ahora.
level-last-post-hint-1 = Suelta con { $grapple } cuando el paquete suba hacia la ranura.
level-last-post-sign-1 = Solo cartas
level-last-post-rule-1 = Llega a la última recogida

## The Clockworks

campaign-chapter-5 = La relojería

level-borrowed-time = Tiempo prestado
level-borrowed-time-cargo = Reloj de arena
level-borrowed-time-relic = Segundo de repuesto
level-borrowed-time-log = Entregado con una cucharada de arena arriba. Nadie se atreve a girarlo.
level-borrowed-time-radio-1 = Un reloj de arena, al otro extremo. Si lo partes, cargas las dos mitades.
level-borrowed-time-radio-2 = Bram, aquí todas las agujas van al revés. ¡Es una cuenta atrás!
level-borrowed-time-radio-3 = Ese reloj estaba lleno cuando yo era nuevo. Le ruego que no lo agite.
level-borrowed-time-sign-1 = Fuera de servicio

level-cuckoo = Cucú
level-cuckoo-cargo = El cuco
level-cuckoo-relic = Huevo de cuco
level-cuckoo-log = Cantó dos veces en el almacén. Bram ha cambiado su mesa de sitio.
level-cuckoo-radio-1 = El cuco solo sale en punto, y no te pagamos por esperar. Mueve la aguja.
level-cuckoo-radio-2 = ¿Sabes que estás acortando la cuenta atrás? Sigue, sigue.
level-cuckoo-radio-3 = Cada hora, durante cuatrocientos años. Lléveselo. Se lo suplico.
level-cuckoo-hint-1 = Engancha el minutero y llévalo hacia abajo, rodeando la esfera.

level-ripe-planets = Planetas maduros
level-ripe-planets-cargo = Dos planetas
level-ripe-planets-relic = Planeta degradado
level-ripe-planets-log = Dos mundos movidos antes de comer. Bram los cobró como paquetes pequeños.
level-ripe-planets-radio-1 = Dos planetas del planetario. Engancha, tira fuerte y ojo con el cometa.
level-ripe-planets-radio-2 = También gira al revés. Nueve vueltas más y el cielo marcará cero.
level-ripe-planets-radio-3 = Colgaba sobre la cama del inquilino. Nunca levantó la vista.
level-ripe-planets-sign-1 = Pese aquí su planeta

level-time-flies = El tiempo vuela
level-time-flies-cargo = Despertador
level-time-flies-relic = Una cabezadita
level-time-flies-log = Atravesó una pared y sigue sonando. Como todos.
level-time-flies-radio-1 = Un despertador. La puerta está tapiada, así que irá en catapulta.
level-time-flies-radio-2 = La catapulta es el botón de posponer. Hasta hoy no hizo falta.
level-time-flies-radio-3 = La alarma está puesta a cero. ¿Quién duerme tanto tiempo?
level-time-flies-hint-1 = Engancha la anilla roja, tira fuerte a la izquierda y suelta con { $grapple }.
level-time-flies-hint-2 = ¿Se quedó corto? Vuelve a poner el reloj en la cuchara y tensa más.
level-time-flies-sign-1 = Silencio, por favor

level-midnight = Medianoche
level-midnight-cargo = Muelle real
level-midnight-relic = Zapatito de cristal
level-midnight-log = El reloj paró a un suspiro de las doce. Muy abajo, algo siguió contando.
level-midnight-radio-1 = Vuelca la primera ficha para abrir paso. Y saca el muelle real antes de medianoche.
level-midnight-radio-2 = ¡Ahí va la bola! Gánale. Y, oh, mira, ¡martillos!
level-midnight-radio-3 = Parar el reloj no detendrá la cuenta atrás. Solo hará menos ruido.
level-midnight-radio-4 = Cayó la bola. Veinte segundos para medianoche, y luego son horas extra.
level-midnight-sign-1 = No volcar
level-midnight-rule-1 = Entrega antes de medianoche

level-tilt = Falta
level-tilt-cargo = Bola de pinball
level-tilt-relic = Bola extra
level-tilt-log = Nuevo récord. Los otros nueve de la tabla son del Guardián.
level-tilt-radio-1 = La sala del personal. La bola va arriba del todo. Yo nunca lo he logrado.
level-tilt-sign-1 = Premio gordo
level-tilt-sign-2 = Inserte moneda

level-spoke-too-soon = Entre radios
level-spoke-too-soon-cargo = Tres ruedas cruzadas
level-spoke-too-soon-relic = Rubí de relojero
level-spoke-too-soon-log = Informe de inspección completo: «Giran».
level-spoke-too-soon-radio-1 = Inspecciona tres ruedas, por dentro. No, no se pueden apagar.

## The Furnace

campaign-chapter-6 = El horno

level-put-the-kettle-on = Pon la tetera
level-put-the-kettle-on-cargo = Ovillo de lana
level-put-the-kettle-on-relic = Cucharilla del Guardián
level-put-the-kettle-on-log = Un puente, servido. Un ovillo, apenas chamuscado. Nada de té.
level-put-the-kettle-on-radio-1 = Tres toneladas de lana, un río de lava y ningún puente. Pon la tetera.
level-put-the-kettle-on-radio-2 = ¡Geología instantánea! Solo hay que añadir agua.
level-put-the-kettle-on-radio-3 = El horno no fabrica nada. Da calor al inquilino. La lana era para una manta.
level-put-the-kettle-on-hint-1 = Engancha la tetera por el asa y tira. El agua vuelve roca la lava.
level-put-the-kettle-on-sign-1 = No hay puente

level-sitting-duck = El pato al agua
level-sitting-duck-cargo = Pato de latón
level-sitting-duck-relic = Esponja de amianto
level-sitting-duck-log = Un pato recuperado. El tótem consta como perdido por humedad.
level-sitting-duck-radio-1 = El pato está tras el tótem. El tótem es de madera. Yo no he dicho nada.
level-sitting-duck-radio-2 = ¡Tres segundos por cabeza! Ay, mira qué caritas.
level-sitting-duck-radio-3 = Con él pruebo el baño. Al inquilino le gusta a mil doscientos grados.
level-sitting-duck-hint-1 = Levanta un asa y la lava caerá por el otro lado.
level-sitting-duck-sign-1 = Prohibido hacer fuego

level-snowballs-chance = Pescado fresco
level-snowballs-chance-cargo = Pez congelado
level-snowballs-chance-relic = Diente de leche de dragón
level-snowballs-chance-log = Entregado congelado. Sigue mirándonos de esa manera.
level-snowballs-chance-radio-1 = Un pez congelado, a través del horno. El comprador no lo quiere hecho.
level-snowballs-chance-radio-2 = Ese es mi termostato. Si nada, el inquilino tiene demasiado calor.
level-snowballs-chance-radio-3 = Cable largo, se cuece. Cable corto, se asa. ¡Prueba los dos!
level-snowballs-chance-hint-1 = Tu llama derrite el hielo. Alarga el cable con { $reel-out }.
level-snowballs-chance-sign-1 = Cámara fría

level-hammer-and-tongs = A golpe de martillo
level-hammer-and-tongs-cargo = Espadón
level-hammer-and-tongs-relic = Dedal del herrero
level-hammer-and-tongs-log = Quien la saque de la piedra será rey. Bram la ha anotado como atizador.
level-hammer-and-tongs-radio-1 = Una espada, grande. Tres martillos, más. Tráela con la misma forma.
level-hammer-and-tongs-radio-2 = ¡Los yunques están vacíos! Tanto martillazo y solo produce calor.
level-hammer-and-tongs-radio-3 = El calor es el producto. El inquilino no debe enfriarse. Y eso es mi atizador.
level-hammer-and-tongs-hint-1 = Mira la leva. El martillo cae al acabarse su tramo rojo.
level-hammer-and-tongs-sign-1 = Ojo con la cabeza

level-the-damper = El tapón del volcán
level-the-damper-cargo = Tapón del volcán
level-the-damper-relic = Pipa del fogonero
level-the-damper-log = La calefacción está al máximo. Bram pregunta quién paga la factura.
level-the-damper-radio-1 = Último artículo: el tapón. Mantiene cerrado un volcán. Reposta antes de tirar.
level-the-damper-radio-2 = Llevo una eternidad dando calor al inquilino. Ahora quiere más.
level-the-damper-radio-3 = Sube. ¡Sube! ¡Ya firmarás luego!
level-the-damper-radio-4 = ¡Magnífico! Y allá abajo algo acaba de darse la vuelta.
level-the-damper-sign-1 = No retirar

level-fire-walk = Sobre ascuas
level-fire-walk-cargo = Dos lagos sin quemarse
level-fire-walk-relic = Perla de la serpiente
level-fire-walk-log = Dos veces al rojo y dos al agua. El casco ha quedado bien templado.
level-fire-walk-radio-1 = A ras de lava y luego por la cascada. La pintura sale de tu sueldo.

level-feed-the-stoves = Patata caliente
level-feed-the-stoves-cargo = Tres estufas servidas
level-feed-the-stoves-relic = Cuchara tragada
level-feed-the-stoves-log = Tres platos, servidos calientes. Una ha eructado.
level-feed-the-stoves-radio-1 = Tres estufas, tres brasas, seis segundos cada una. Cuidado con los dedos.
level-feed-the-stoves-radio-2 = Discúlpelas. Nunca aprendieron a masticar.
level-feed-the-stoves-hint-1 = Lanza la brasa hacia una boca y suelta con { $grapple }.
level-feed-the-stoves-rule-1 = No malgastes carbón

## White Wind

campaign-chapter-7 = Viento blanco

level-cold-storage = Ultracongelado
level-cold-storage-cargo = Cría de mamut
level-cold-storage-relic = Colmillo de leche
level-cold-storage-log = Estornudó en la plataforma. Bram ha añadido heno a los gastos.
level-cold-storage-radio-1 = Una cría de mamut, congelada. Descongélala y tráela. No le pongas nombre.
level-cold-storage-radio-2 = Hace una semana este glaciar tenía cuarenta metros más. ¡Se derrite por debajo!
level-cold-storage-radio-3 = El hielo impide que el calor del inquilino parta la luna. El hielo va perdiendo.
level-cold-storage-radio-4 = ¡Costillas sueltas! Cuidado con Gerardo. Con la carga, digo.
level-cold-storage-hint-1 = Engancha la cría, recoge con { $reel-in } y acelera. El cable mantiene tu llama sobre el hielo.
level-cold-storage-sign-1 = Mantener congelado

level-high-pressure = Altas presiones
level-high-pressure-cargo = Globo sonda
level-high-pressure-relic = Veleta de latón
level-high-pressure-log = El globo informa de que hace viento.
level-high-pressure-radio-1 = Lleva el globo sonda de Wren contra el viento y aterriza con él. Ve bajo: arriba graniza.
level-high-pressure-radio-2 = ¡Fumarolas en un glaciar! La luna entera tiene fiebre.
level-high-pressure-radio-3 = Con el viento enfrío el hielo. Lleva un siglo a la máxima potencia.
level-high-pressure-radio-4 = ¿No pasas frío ahí dentro? Lo pregunto por el seguro.
level-high-pressure-hint-1 = Engancha el globo y recoge con { $reel-in }. Para bajar, corta el motor.
level-high-pressure-sign-1 = Previsión: viento

level-dragon-weather = Tiempo de dragones
level-dragon-weather-cargo = Cometa dragón
level-dragon-weather-relic = Carrete de marfil
level-dragon-weather-log = La cometa entregó la nave en buen estado. Bram firmó por las dos.
level-dragon-weather-radio-1 = Lleva la cometa dragón a la cima. Tu motor se hiela, así que deja que suba ella.
level-dragon-weather-radio-2 = Técnicamente, ahora la carga eres tú. ¿Qué se siente?
level-dragon-weather-radio-3 = Los constructores la volaban para el inquilino. Dio una patada. Perdimos una montaña.
level-dragon-weather-hint-1 = Corta el motor y acelera solo para maniobrar.
level-dragon-weather-rule-1 = El motor se hiela tras 24 s de empuje

level-the-glass-jaw = Mandíbula de cristal
level-the-glass-jaw-cargo = Tuba de la estación
level-the-glass-jaw-relic = Batuta
level-the-glass-jaw-log = Ocho dientes menos, y ni una abolladura que no tuviera ya.
level-the-glass-jaw-radio-1 = La tuba de la banda sale por la Mandíbula. Ve despacio y deja que los dientes caigan primero.
level-the-glass-jaw-radio-2 = ¡Si bemol! ¡Los carámbanos están afinados en si bemol! ¡Otra vez!
level-the-glass-jaw-radio-3 = Los dos últimos caen justo encima. Corre. Olvida la tuba. Yo no he dicho eso.
level-the-glass-jaw-sign-1 = Silencio, por favor

level-the-late-launch = Botadura tardía
level-the-late-launch-cargo = Nevera del Guardián
level-the-late-launch-relic = Champán de botadura
level-the-late-launch-log = Botado con tres siglos de retraso y media montaña de público.
level-the-late-launch-radio-1 = Saca las dos cuñas, sigue al carguero a la laguna y levanta la nevera de la cubierta.
level-the-late-launch-radio-2 = La encargué cuando el hielo empezó a perder. Quizá nos dé una tarde más.
level-the-late-launch-radio-3 = ¡Oh! ¡El barco sujetaba la montaña! ¡Mira atrás! ¡No, no mires!
level-the-late-launch-radio-4 = Dime algo. ¿Sigues de una pieza? Bien. No era para el formulario.
level-the-late-launch-sign-1 = Grada
level-the-late-launch-rule-1 = Llega a la laguna a 25 s de la botadura

level-nordic-freight = Carga nórdica
level-nordic-freight-cargo = Trineo del correo
level-nordic-freight-relic = Tarjeta del juez
level-nordic-freight-log = Un diez en distancia. Los paquetes le bajaron la nota de estilo.
level-nordic-freight-radio-1 = El correo pesa demasiado para izarlo, así que salta. Tira fuerte y suelta antes del borde.
level-nordic-freight-sign-1 = Récord: 31 m
level-nordic-freight-rule-1 = No caigas en la grieta

level-the-drainpipe = El desagüe
level-the-drainpipe-cargo = Bajada de bobsleigh
level-the-drainpipe-relic = Manopla del guardafrenos
level-the-drainpipe-log = El vuelo más barato de la historia de la empresa, si es que fue un vuelo.
level-the-drainpipe-radio-1 = Dos segundos de combustible y un desagüe cuesta abajo. Enhorabuena: eres un bobsleigh.
level-the-drainpipe-rule-1 = Salta el hueco

## Open Sky

campaign-chapter-8 = Cielo abierto

level-light-removals = Mudanza de altos faros
level-light-removals-cargo = Faro, con isla
level-light-removals-relic = Trozo de ámbar gris
level-light-removals-log = Ahora todas las cartas del centro de Hob fallan por una isla.
level-light-removals-radio-1 = Un faro, al puerto. Viene con isla. No, no lo van a desatornillar.
level-light-removals-radio-2 = Era la lamparita de noche del inquilino. En breve tendrá luz propia.
level-light-removals-radio-3 = No pesa casi nada y no piensa parar. Yo frenaría más o menos... ya.
level-light-removals-radio-4 = Si das en el acantilado, seremos la primera empresa en encallar un faro.
level-light-removals-sign-1 = Muy despacio

level-a-moon-on-loan = Una luna prestada
level-a-moon-on-loan-cargo = Lunita con anillo
level-a-moon-on-loan-relic = Diente de leche de cometa
level-a-moon-on-loan-log = Devuelta con cuatrocientos años de retraso. Bram pide que nadie mencione la multa.
level-a-moon-on-loan-radio-1 = Esa lunita era prestada. Sácala de su órbita y devuélvela a su mundo.
level-a-moon-on-loan-radio-2 = ¡Por encima de este, por debajo del otro! Déjate lanzar. ¡Es gratis!
level-a-moon-on-loan-radio-3 = Son planetas de práctica. El inquilino los querrá de verdad cuando crezca.
level-a-moon-on-loan-radio-4 = ¿Qué clase de inquilino tiene planetas? No. No me lo digas hasta que firmen.

level-tossing-and-turning = Vueltas en la cama
level-tossing-and-turning-cargo = Cuchara de plata
level-tossing-and-turning-relic = Cilindro de nanas
level-tossing-and-turning-log = Cayó a la derecha, arriba, a la izquierda y abajo, y acabó a veinte pasos de donde salió.
level-tossing-and-turning-radio-1 = Una cuchara de plata, al patio interior. Sin ruido: el inquilino duerme mal.
level-tossing-and-turning-radio-2 = El inquilino se está dando la vuelta. De momento, abajo queda a su derecha.
level-tossing-and-turning-radio-3 = ¡Ahora abajo es arriba! Tengo el té en el techo y nunca he sido tan feliz.
level-tossing-and-turning-radio-4 = Vuelta completa. Y esa cuchara es de bautizo. Guardián, ¿qué edad tiene el inquilino?

level-the-resident = El inquilino
level-the-resident-cargo = Inquilino, uno
level-the-resident-relic = Pluma dorada
level-the-resident-log = Tibio al tacto. Llamó dos veces por el camino, y desde la cabina le contestaron.
level-the-resident-radio-1 = Última línea del manifiesto: inquilino, uno. Saca los dos pasadores y levanta el núcleo.
level-the-resident-radio-2 = Pulso, cáscara, un cuarto caliente... Bram, eso no es un núcleo. ¡Es un huevo!
level-the-resident-radio-3 = El huevo de una estrella. Hob solo es su cáscara. Nace al alba, y debe hacerlo al aire libre.
level-the-resident-radio-4 = Luces rojas y luego un latido. Con cada uno pesarás el triple. ¿No es precioso?
level-the-resident-radio-5 = Una estrella. Y yo presupuesté un paquete mediano. Pósala con cuidado.

level-daybreak = Amanecer
level-daybreak-cargo = Una estrella sin nacer
level-daybreak-relic = Llave del Guardián
level-daybreak-log = Entregado al alba. En realidad, hubo alba porque se entregó.
level-daybreak-radio-1 = Hob se cae a pedazos. Sube el huevo hasta arriba del todo, y no te pares a firmar nada.
level-daybreak-radio-2 = ¡El hielo se ha soltado! ¡Todo! ¡Y ni siquiera estoy tomando notas!
level-daybreak-radio-3 = He apagado la calefacción. Le ruego disculpe las goteras.
level-daybreak-radio-4 = El reloj ha llegado a cero, y está sonando. ¡Bram, era un despertador!
level-daybreak-radio-5 = Olvida las cámaras. Olvida la tarifa. Tú solo vuelve de una pieza.
level-daybreak-radio-6 = Rezaron hacia abajo tanto tiempo... Qué grato que la respuesta vaya subiendo.
level-daybreak-radio-7 = Los golpes han parado. No, espera. ¡Está picoteando!
level-daybreak-radio-8 = Permítame abrirle la puerta. Ha sido un honor guardar esta casa.
level-daybreak-radio-9 = Un amanecer, entregado en mano. Sin cargo. Este lo firmo yo.

level-the-short-way-down = Por la vía rápida
level-the-short-way-down-cargo = Caída libre
level-the-short-way-down-relic = Paracaídas sin abrir
level-the-short-way-down-log = El cielo tiene un grito largo de hondo. Wren querría una segunda medición.
level-the-short-way-down-radio-1 = Necesito la profundidad del cielo. Cae por mis aros, aterriza en la aguja y yo te cronometro.
level-the-short-way-down-radio-2 = Frena en las luces rojas. Ese remolcador no está pagado.
level-the-short-way-down-goal-1 = Aterriza en la aguja

level-the-good-china = La vajilla buena
level-the-good-china-cargo = Tetera en caída
level-the-good-china-relic = El último terrón
level-the-good-china-log = Ni un desconchón. El té para los de la mudanza lleva cuatrocientos años reposando.
level-the-good-china-radio-1 = Vaya. Esa es la tetera buena. ¿Sería tan amable, antes de que llegue al suelo?
level-the-good-china-rule-1 = No toques las losas

## Two Pilots

campaign-chapter-9 = Dos pilotos

level-the-prize-turnip = El nabo campeón
level-the-prize-turnip-cargo = Nabo gigante
level-the-prize-turnip-relic = Gafas del topo
level-the-prize-turnip-log = Segundo premio. El jurado opinó que se arrancó antes de tiempo.
level-the-prize-turnip-radio-1 = El jardinero no se va sin su nabo. Con un remolcador no basta, así que mando dos.
level-the-prize-turnip-radio-2 = Tierra tibia, y más cuanto más abajo. Normal que creciera. ¿Qué la calienta?
level-the-prize-turnip-hint-1 = Enganchadlo los dos, uno por cada lado, y tirad a la de tres.
level-the-prize-turnip-sign-1 = No tirar
level-the-prize-turnip-sign-2 = Feria agrícola

level-to-me-to-you = Para ti, para mí
level-to-me-to-you-cargo = Perforadora
level-to-me-to-you-relic = Taza de dos asas
level-to-me-to-you-log = Ambos pilotos declaran que llevaban el extremo pesado.
level-to-me-to-you-radio-1 = Una perforadora, dos pilotos, una factura. Llevadla al frente. Nadie sabe parar las ruedas.
level-to-me-to-you-radio-2 = Se aceleran un poco con cada pulso. O quizá sea mi corazón.
level-to-me-to-you-radio-3 = Para ti. No, para ti. No me pagan por arbitrar.
level-to-me-to-you-radio-4 = ¿Aún os habláis? Pues necesito las dos firmas.
level-to-me-to-you-hint-1 = Tomad un extremo cada uno con { $grapple }. Inclinad la perforadora para pasar entre las ruedas.
level-to-me-to-you-sign-1 = Levantad a la vez

level-good-dog = Buen perro
level-good-dog-cargo = Perro de rescate
level-good-dog-relic = Barrilito de coñac
level-good-dog-log = El perro cree que rescató a dos remolcadores. Nadie lo ha corregido.
level-good-dog-radio-1 = Hay que rescatar al perro de rescate. Una nave sostiene la cabina y la otra pasa por debajo.
level-good-dog-radio-2 = Rachas cada cuatro segundos, como si respirara. ¡Sujetad fuerte!
level-good-dog-radio-3 = Este no lo cobramos. ¿Está bien? Decidle que es un buen perro.
level-good-dog-sign-1 = Rescate de montaña

level-second-hand = De segunda mano
level-second-hand-cargo = Reloj de bolsillo
level-second-hand-relic = Leontina
level-second-hand-log = Un dueño cuidadoso, y otros dos.
level-second-hand-radio-1 = Uno a la izquierda, otro a la derecha. Pasad el reloj por la rueda, sin peleas.
level-second-hand-radio-2 = Mi propio reloj. Es el único de aquí que anda hacia delante.
level-second-hand-radio-3 = Así que uno se sienta y el otro trabaja. Conozco ese sistema.
level-second-hand-sign-1 = Cargar aquí
level-second-hand-sign-2 = Pósate para girar
level-second-hand-rule-1 = Una nave a cada lado
