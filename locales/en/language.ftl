### What the language calls itself, and how it writes numbers.

language-name = English
decimal-mark = .
thousands-mark = ,
