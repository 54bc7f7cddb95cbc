## Tools and commands

tool-outline = Outline
tool-wire = Wire
action-example = Start from an example
action-watch = Watch the autopilot
action-run = Run
action-stamps = Stamps
action-guide = First steps
advice-outline = Drag a curve · Or click corners, and right click to close
advice-wire = Drag from one thing to another · Click a body to hinge it
advice-running = Running { $time } · Run again or Esc stops it
cannot-run = It cannot run yet: { $cause }
watch-take-over = Take over
reloaded = Another program changed the file, so it was read again.
not-reloaded = Another program changed the file, and it cannot be read: { $cause }
stamps-note = A stamp is a selection that is kept for any level, in { $folder }.
stamp-keep = Keep the selection
stamp-name-question = Name the stamp
stamp-unreadable = That stamp cannot be read.
group-all = Every kind
group-count = Edit together: { $count }

## A level's settings

setting-rank-mark = { $rank } medal, s
setting-difficulty = Difficulty, 1 to 10
setting-air = Colour of the air
setting-light = Colour of the light
setting-tint = Tint of the rock
setting-music = Music
music-of-theme = The theme’s
music-none = None
music-own = Its own score
music-copy = Copy the score
music-paste = Paste a score
music-copied = The score is on the clipboard. Change it, and paste it back.
music-pasted = The level has its own music. Run it to listen.
given-links = On when you run it, or playtest from the pointer
translate-into = Translate into

## First steps. Each variable is a shortcut.

guide-carve = Drag in the rock to carve your cave. It grows if you carve past its edge. Or start from an example with { $example }.
guide-place = Give the pilot a job. Choose a crate under Special, or rings under Goals, and click to place them.
guide-fly = Press { $playtest } and win it. Your flight proves that it can be done.
guide-save = Type its name and yours on the right, and save it with { $save }.
guide-share = Press { $share } to copy it with your proof, and paste that to a friend.
guide-done = That is a level, shared. Next, try the Wire tool, or make a pack.
guide-hide = { $guide } hides this
