chapter-5 = White Wind
