### Machine-made from en/language.ftl, which has the notes for translators.

language-name = Português (Brasil)
decimal-mark = ,
thousands-mark = .
