### Machine-made from en/language.ftl, which has the notes for translators.

language-name = Français
decimal-mark = ,
thousands-mark = { "\u00A0" }
