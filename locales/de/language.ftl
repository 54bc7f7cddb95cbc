### Machine-made from en/language.ftl, which has the notes for translators.

language-name = Deutsch
decimal-mark = ,
thousands-mark = .
