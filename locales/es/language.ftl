### Machine-made from en/language.ftl, which has the notes for translators.

language-name = Español
decimal-mark = ,
thousands-mark = .
