### Machine-made from en/language.ftl, which has the notes for translators.

language-name = Українська
decimal-mark = ,
thousands-mark = { "\u00A0" }
