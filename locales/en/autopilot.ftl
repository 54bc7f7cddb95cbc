# Two sentences: the errand, and what stopped it. $place and $reached are tiles, such as [12, 7].
autopilot-stuck =
    { $errand ->
        [fly] Found no way to fly to { $place }.
        [land] Found no way to land at { $place }.
        [hook] Found no way to hook the crate at { $place }.
        [put] Found no way to put a crate at { $place }.
        [drop] Found no way to drop a crate at { $place }.
        [throw] Found no way to throw a crate to { $place }.
        [swing] Found no way to swing to { $place }.
        [shoot] Found no way to shoot what is at { $place }.
        [pull] Found no way to pull toward { $place }.
        [collect] Found no way to pick up the miner at { $place }.
       *[wait] Found no way to wait at { $place }.
    } { $cause ->
        [no-route] The ship has room to get as near as { $reached }.
        [barred] The way is shut at { $reached }, and nothing that it tried opens it.
        [no-load] The ship is at { $reached } with no crate on its cable.
        [harm] The best try came to harm at { $reached }.
        [dry] The best try ran dry at { $reached }.
        [gravity] Gravity pulls a load away from the floor at { $reached }, so nothing can rest there.
        [covered] It is hidden from the hook by the crate at { $reached }, which could not be moved.
        [weight] The load is too heavy to lift, and was dragged no further than { $reached }.
       *[stalled] The best try got no further than { $reached }.
    }
autopilot-stopped = It was stopped before it had found a way.
autopilot-nothing-left = Found no way: no ship is left, or nothing that the autopilot knows how to deliver.

## Errands in the designer.

thing-errand = Errand
field-task = Task
field-pilot = Pilot
field-cable = Cable
field-wait = Then wait, s
field-relic = Only for the relic
word-fly = Fly here
word-land = Land
word-hook = Hook
word-put = Set down
word-drop = Drop
word-throw = Throw here
word-swing = Swing here
word-shoot = Shoot
word-pull = Pull this way
word-strike = Strike this
word-burn = Burn this
word-fill = Fill here
word-pour = Pour here
word-collect = Pick up a miner
action-rate = Rate
marks-from-learner = Medals from the rating
rating-progress = A model of a keyboard player is flying the level: { $number }%. The same key cancels it.
rating-found = Difficulty { $number } of 10. The model wins { $beginner }% as a beginner, { $practised }% with practice and { $skilled }% with skill. Each loss glows on the map.
errand-no-pilot = this errand is for a second pilot, but the level is for one
