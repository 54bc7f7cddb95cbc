### The menus.

## Title

window-title = Downhaul
company = Salvage Co.
tagline = Fly it. Hook it. Bring it home.
play = Play
continue = Continue
levels = Levels
options = Options
credits = Credits
quit = Quit
quit-question = Quit Downhaul?

## Prompts and buttons of any screen

select = Select
back = Back
cancel = Cancel
on = On
off = Off
per-cent = { $number }%

## Level selection

fly = Fly
chapter = Chapter { $number }: { $name }
own-levels = Your levels
own-levels-note = Levels and packs that you put in { $folder } are listed here.
own-levels-note-browser = To add a level or a pack, drop its file on the page, or open it from Options.
level-unflown = Not yet won
level-skipped = Skipped
level-assisted = with assists
ticket = Job ticket
ticket-number = No. { $number }
level-broken = Cannot be flown
level-fault = Line { $line }: { $cause }

## Pause

paused = Paused
resume = Resume
map = Map
skip-level = Skip level
leave-level = Back to menu
zoom-in = Zoom in
zoom-out = Zoom out
map-pan = Drag or steer to pan

## Results

won = Delivered
won-assisted = { $level }, with assists
lost = Out of ships
lost-stamp = Written off
next-level = Next level
fly-again = Fly again
result-time = Time { $time }
result-best-time = New best time { $time }
result-fuel = { $seconds } s of thrust
result-unharmed = Not a scratch
result-damaged = Hull damaged
medal-time = { $rank }: { $time } or less
medal-fuel = Medal: { $seconds } s or less
medal-hull = Medal: no damage
points-cargo =
    { $count ->
        [one] { $count } load
       *[other] { $count } loads
    }
points-time = Speed
points-fuel = Fuel left
points-lives = Ships kept
points-drones = Drones
points-returned = Cargo replaced
points-total = Score
points-best = Your best
points-new-best = New best score!

## Credits

credits-game = Downhaul
credits-game-text = Version { $version }. Code, levels and art by the Downhaul project, under the MIT licence.
credits-ancestors = In the line of
credits-ancestors-text = Thrust, Crazy Gravity and Solar Jetman.
credits-libraries = Built with
credits-libraries-text = Rust, ggez, egui, kira, nalgebra, serde, toml and Fluent. The type is Noto Sans, by Google.
credits-translations = Translations
credits-translations-text = They are machine-made, and corrections are welcome.

## The player's files

stored-newer = { $file } is from a newer version of Downhaul. It is left as it is, so nothing is saved to it.
stored-set-aside = { $file } could not be read, and is kept as { $aside }. Line { $line }: { $cause }
stored-not-saved = { $file } cannot be saved, so changes last only until you quit: { $cause }
stored-fault = { $cause }
stored-bad-value = { $file }, `{ $key }`: { $cause }. The rest is read as it stands.
stored-rounded = it takes a whole number from 0 up, so the nearest is used
stored-not-understood = this value is not one that it can have, so its default is used
control-unbindable = `{ $control }` cannot be bound here
control-bound-twice = `{ $control }` is bound twice
control-one-too-many = `{ $control }` is one control too many for its action

## The campaign

crew-no-room = The start pad of this level has no room for two ships.
chapter-shut =
    { $count ->
        [one] Opens after { $count } more win
       *[other] Opens after { $count } more wins
    }
ending-onward = Take it home
ending-title = All hauled
ending-levels = Levels won: { $count } of { $all }
ending-medals = Medals: { $count } of { $all }

## After a panic

fault-title = Something went wrong
fault-text = Downhaul met a fault of its own. Your progress and any work in the designer are kept. There is a report in { $folder }
fault-text-no-report = Downhaul met a fault of its own. No report of it could be written, so check that the disk has room.
