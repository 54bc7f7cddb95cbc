chapter-8 = Examples
