### What the logbook has for each level of the campaign. A level's other texts are in its own file.

## Flight School

level-first-day-cargo = School teapot
level-first-day-relic = The good biscuits
level-first-day-log = Delivered still warm. One moon to go.

level-schools-out-cargo = Iron globe
level-schools-out-relic = Confiscated catapult
level-schools-out-log = Every pupil's dream, and it came with a work order.

level-piano-lesson-cargo = Grand piano
level-piano-lesson-relic = Metronome
level-piano-lesson-log = The piano arrived a little flat. The bridge, very.

level-low-tide-cargo = The founder's statue
level-low-tide-relic = Wishing penny
level-low-tide-log = Ten more years and he would have been a pearl.

level-root-cause-cargo = The great stump
level-root-cause-relic = Caretaker's keys
level-root-cause-log = Class dismissed, straight down. Something below knocked three times.

level-driving-test-cargo = The examiner
level-driving-test-relic = Learner's plate
level-driving-test-log = He did not say a word, which counts as a pass.

level-free-throw-cargo = One basket
level-free-throw-relic = Coach's whistle
level-free-throw-log = The school record now stands at two.

## The Deep Mine

level-sword-swallower-cargo = Roof girder
level-sword-swallower-relic = The last meal
level-sword-swallower-log = Its first meal in ninety million years, and plenty of iron.

level-fire-in-the-hole-cargo = The pit canary
level-fire-in-the-hole-relic = Blaster's earplugs
level-fire-in-the-hole-log = Five charges, one floor and one roof. The canary did not miss a note.

level-the-last-straw-cargo = Flywheel
level-the-last-straw-relic = Smith's lucky horseshoe
level-the-last-straw-log = One safe, one anvil and one pilot make one flywheel, with a little to spare.

level-mother-lode-cargo = Colossal nugget
level-mother-lode-relic = Guard's last ticket
level-mother-lode-log = The first train on this line ever to arrive early.

level-all-hands-up-cargo = The night shift
level-all-hands-up-relic = Builder's plumb bob
level-all-hands-up-log = Seven up, all dry above the knee. The wall was older than the mine, and had a face.

level-the-miners-arms-cargo = Six skittles
level-the-miners-arms-relic = League tankard
level-the-miners-arms-log = A strike. The landlord signed, and then barred you for the table.

level-rail-replacement-cargo = The last passenger
level-rail-replacement-relic = Driver's cap
level-rail-replacement-log = The passenger would like it noted that he had a ticket for the train.

## The Drowned Temple

level-not-a-sound-cargo = Temple doorbell
level-not-a-sound-relic = Verger's earplugs
level-not-a-sound-log = We stole the doorbell, and somebody answered the door.

level-last-rites-cargo = Funeral barge
level-last-rites-relic = Ferryman's coin
level-last-rites-log = The passenger made no complaint, and left no tip.

level-leapfrog-cargo = Cork frog idol
level-leapfrog-relic = Golden fly
level-leapfrog-log = The only god in the temple that refused to drown.

level-the-offering-cargo = Bucket of water
level-the-offering-relic = Rain god's umbrella
level-the-offering-log = A drowned temple, and the rain god was the one thing left dry.

level-high-water-mark-cargo = Raft of temple crates
level-high-water-mark-relic = Dam builder's warranty
level-high-water-mark-log = The temple is now drowned in a different place.

level-high-dive-cargo = Three dips, no towel
level-high-dive-relic = Serpent's pearl
level-high-dive-log = The tug is not rated for this. The tug has not been told.

level-ducks-and-drakes-cargo = Skimming stone
level-ducks-and-drakes-relic = Golden duckling
level-ducks-and-drakes-log = Delivered by water, touching as little of it as possible.

## The Vaults

level-under-the-mat-cargo = The manifest
level-under-the-mat-relic = The other spare key
level-under-the-mat-log = Every line is ticked but the last.

level-lights-out-cargo = Crystal chandelier
level-lights-out-relic = Last dance card
level-lights-out-log = It trembled all the way. So did Bram.

level-the-old-switcheroo-cargo = Golden idol
level-the-old-switcheroo-relic = Serpent's milk tooth
level-the-old-switcheroo-log = One idol out. The serpent has not been told.

level-warm-reception-cargo = Parade shield
level-warm-reception-relic = Sentry's earplugs
level-warm-reception-log = It had never been used. It has now.

level-closing-time-cargo = Bullion train
level-closing-time-relic = The first penny
level-closing-time-log = Paid in advance. Bram counted it twice, and slept badly.

level-how-low-cargo = Uninsured diamond
level-how-low-relic = Limbo trophy
level-how-low-log = Through all five, and only the floor is scratched.

level-last-post-cargo = Our invoice
level-last-post-relic = Misprinted stamp
level-last-post-log = Posted. Allow four hundred years for a reply.

## The Clockworks

level-borrowed-time-cargo = Hourglass
level-borrowed-time-relic = Spare second
level-borrowed-time-log = Delivered with a spoonful of sand left in the top. Nobody dares turn it over.

level-cuckoo-cargo = The cuckoo
level-cuckoo-relic = Cuckoo’s egg
level-cuckoo-log = It went off twice in the depot. Bram has moved his desk.

level-ripe-planets-cargo = Two planets
level-ripe-planets-relic = Demoted planet
level-ripe-planets-log = Two worlds moved before lunch. Bram billed them as small parcels.

level-time-flies-cargo = Alarm clock
level-time-flies-relic = Forty winks
level-time-flies-log = Thrown through a wall, and still ticking. They always are.

level-midnight-cargo = Mainspring
level-midnight-relic = Glass slipper
level-midnight-log = The clock stopped at a breath to twelve. Far below, something went on counting.

level-tilt-cargo = Pinball
level-tilt-relic = Extra ball
level-tilt-log = A new high score. The other nine on the board are all the Keeper’s.

level-spoke-too-soon-cargo = Three wheels threaded
level-spoke-too-soon-relic = Jewel bearing
level-spoke-too-soon-log = Inspection report, in full: “They go round.”

## The Furnace

level-put-the-kettle-on-cargo = Ball of wool
level-put-the-kettle-on-relic = Keeper's teaspoon
level-put-the-kettle-on-log = One bridge, poured. One ball of wool, barely singed. No tea.

level-sitting-duck-cargo = Brass duck
level-sitting-duck-relic = Asbestos loofah
level-sitting-duck-log = One duck recovered. The totem is listed as lost to damp.

level-snowballs-chance-cargo = Frozen fish
level-snowballs-chance-relic = Dragon's milk tooth
level-snowballs-chance-log = Delivered frozen. It has not stopped looking at us like that.

level-hammer-and-tongs-cargo = Great sword
level-hammer-and-tongs-relic = Smith's thimble
level-hammer-and-tongs-log = Whoever draws it from the stone is rightful king. Bram has listed it as a poker.

level-the-damper-cargo = Volcano's damper
level-the-damper-relic = Stoker's pipe
level-the-damper-log = The heating is now on full. Bram has asked who gets the bill.

level-fire-walk-cargo = Two lakes, unburnt
level-fire-walk-relic = Serpent's pearl
level-fire-walk-log = Heated twice and quenched twice. The hull is now properly tempered.

level-feed-the-stoves-cargo = Three stoves fed
level-feed-the-stoves-relic = Swallowed spoon
level-feed-the-stoves-log = Three courses, served hot. One of them burped.

## White Wind

level-cold-storage-cargo = Mammoth calf
level-cold-storage-relic = Milk tusk
level-cold-storage-log = It sneezed on the pad. Bram has put hay on the expenses.

level-high-pressure-cargo = Weather balloon
level-high-pressure-relic = Brass weathercock
level-high-pressure-log = The balloon reports that it is windy.

level-dragon-weather-cargo = Dragon kite
level-dragon-weather-relic = Ivory kite reel
level-dragon-weather-log = The kite delivered the pilot in good condition. Bram signed for both.

level-the-glass-jaw-cargo = Station tuba
level-the-glass-jaw-relic = Conductor's baton
level-the-glass-jaw-log = Eight teeth out, and not one dent that was not there before.

level-the-late-launch-cargo = The Keeper's fridge
level-the-late-launch-relic = Launching champagne
level-the-late-launch-log = Launched three centuries late, with half a mountain in attendance.

level-nordic-freight-cargo = Mail sledge
level-nordic-freight-relic = Judge's scorecard
level-nordic-freight-log = Full marks for distance. The parcels marked it lower for style.

level-the-drainpipe-cargo = Bobsleigh run
level-the-drainpipe-relic = Brakeman's mitten
level-the-drainpipe-log = The cheapest flight in company history, if it was a flight.

## Open Sky

level-light-removals-cargo = Lighthouse, with island
level-light-removals-relic = Lump of ambergris
level-light-removals-log = Every chart of the middle of Hob is now wrong by one island.

level-a-moon-on-loan-cargo = Ringed moonlet
level-a-moon-on-loan-relic = Comet's milk tooth
level-a-moon-on-loan-log = Returned four hundred years overdue. Bram has asked nobody to mention the fine.

level-tossing-and-turning-cargo = Silver spoon
level-tossing-and-turning-relic = Lullaby cylinder
level-tossing-and-turning-log = Fell right, up, left and down, and arrived twenty paces from where it began.

level-the-resident-cargo = Resident, one
level-the-resident-relic = Gilded feather
level-the-resident-log = Warm to the touch. It knocked twice on the way, and the pilot knocked back.

level-daybreak-cargo = One star, unhatched
level-daybreak-relic = Keeper's door key
level-daybreak-log = Delivered at dawn. In fairness, it was dawn because it was delivered.

level-the-short-way-down-cargo = Free fall
level-the-short-way-down-relic = Unopened parachute
level-the-short-way-down-log = The sky is one long scream deep. Wren would like a second reading.

level-the-good-china-cargo = Falling teapot
level-the-good-china-relic = The last sugar lump
level-the-good-china-log = Not a chip. The tea, laid on for the movers, is four hundred years stewed.

## Two Pilots

level-the-prize-turnip-cargo = Giant turnip
level-the-prize-turnip-relic = Mole's spectacles
level-the-prize-turnip-log = Second prize. The judges felt that it had been pulled too early.

level-to-me-to-you-cargo = Rock drill
level-to-me-to-you-relic = Two-handled mug
level-to-me-to-you-log = Both pilots report that they had the heavy end.

level-good-dog-cargo = Rescue dog
level-good-dog-relic = Brandy cask
level-good-dog-log = The dog believes that he rescued two tugs. Nobody has corrected him.

level-second-hand-cargo = Pocket watch
level-second-hand-relic = Watch chain
level-second-hand-log = One careful owner, and two others.
