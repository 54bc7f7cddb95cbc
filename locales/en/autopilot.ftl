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
       *[wait] Found no way to wait at { $place }.
    } { $cause ->
        [no-route] The ship has room to get as near as { $reached }.
        [no-load] The ship is at { $reached } with no crate on its cable.
        [harm] The best try came to harm at { $reached }.
        [dry] The best try ran dry at { $reached }.
       *[stalled] The best try got no further than { $reached }.
    }
autopilot-stopped = It was stopped before it had found a way.
autopilot-nothing-left = Found no way: no ship or no cargo is left to win with.
