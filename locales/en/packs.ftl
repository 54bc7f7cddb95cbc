## The library

pack = Pack
level-shut = Win { $name } first.
level-difficulty = Difficulty { $number }/10
search-levels = Search by title or author
search-none = Nothing matches.
order-file = Sorted by file
order-title = Sorted by title
order-author = Sorted by author
order-difficulty = Sorted by difficulty
order-newest = Newest first
name-and-author = { $name }, by { $author }
shared-levels = Shared levels
levels-kept =
    { $count ->
        [one] One level is now among yours.
       *[other] { $count } levels are now among yours.
    }
levels-kept-partly = { $kept } Another could not be kept: { $cause }

## In the designer

action-packs = Packs
pack-new = New pack
pack-name-question = Name the pack
pack-settings = Title and ending
pack-add = Add a level
pack-add-note = Its file moves into the pack’s folder.
pack-nothing-to-add = There is no level to add. Save one first.
pack-remove = Take out
pack-take-out-first = This level is in a pack. First take it out, under Packs.
pack-ending = Story at the end
pack-story = Story before this level
pack-chapter = Begins the chapter
pack-wins = Wins that open it and the rest of its chapter
pack-needs = Levels to win first, with commas between them
pack-needs-previous = Needs the level before it
pack-bonus = Bonus level
pack-earlier = Move up
pack-later = Move down

## Problems in a pack

pack-fault = { $file }: { $cause }
pack-damaged = this is not a pack, or it is damaged
pack-empty = the pack has no levels
pack-too-large = a pack may hold at most { $count } levels and { $limit } MiB
pack-manifest-misnamed = rename this file to `pack.toml`, with no `.txt` at the end
pack-too-many-tiles = the maps of a pack may have at most { $limit } tiles in all
pack-level-missing = the pack has no file `{ $file }`
pack-level-twice = the pack has `{ $file }` twice
pack-level-unlisted = this file is not in pack.toml, so it is not a part of the pack
pack-needs-unknown = a level needs `{ $file }`, which is not in the pack
pack-never-opens = `{ $file }` can never open: it needs more wins than there can be, or a level that needs it
file-is-pack = this is a pack, not a level; `levels` lists it, and `play` opens it
