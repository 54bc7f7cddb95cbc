chapter-2 = The Deep Mine
