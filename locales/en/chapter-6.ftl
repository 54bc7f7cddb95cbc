chapter-6 = Open Sky
