### Machine-made from the names and hints of chapter 7 in levels/campaign. A variable is drawn as its key or button.

campaign-chapter-7 = Dos pilotos

level-heave-ho = Todos a una
level-heave-ho-hint-1 = Esta caja necesita dos naves. Que cada una la enganche por un lado, y arriba a la de tres.
level-heave-ho-hint-2 = Hay que ir a la misma altura. La nave que sube antes carga con todo el peso.

level-after-you = Tú primero
level-after-you-hint-1 = Una nave también puede pisar un interruptor. Una se queda; la otra pasa y le devuelve el favor.
level-after-you-hint-2 = Este interruptor acalla los cañones. ¡No despegues hasta que la otra nave esté a salvo!
level-after-you-hint-3 = Una nave entra a por el botín. La otra abre las dos compuertas, y necesitará un favor por el camino.

level-pass-the-parcel = De mano en mano
level-pass-the-parcel-hint-1 = Solo entra una nave. La otra hace falta aquí fuera.
level-pass-the-parcel-hint-2 = Por estos agujeros no cabe una nave, pero sí una caja, y también un gancho.
level-pass-the-parcel-hint-3 = Baja una caja por el agujero con { $reel-out }. Si se atasca, súbela y prueba otra vez.
level-pass-the-parcel-hint-4 = El cristal no aguanta una caída. Déjalo donde la otra nave pueda pescarlo.

level-moving-day = Día de mudanza
level-moving-day-hint-1 = Una caja y una larga subida. Hay que ponerse de acuerdo antes de pasar bajo cada pistón.
level-moving-day-hint-2 = La caja va sobre el interruptor. Se abren dos compuertas, y tras cada una hay una llave.
level-moving-day-hint-3 = La llave está tras un vendaval. Una nave puede calmarlo desde el hueco al otro lado de la chimenea.
level-moving-day-hint-4 = Hacen falta las dos naves para cargar. ¿Quién mantiene abierta la trampilla? Mira en el sótano.
