chapter-4 = The Furnace
