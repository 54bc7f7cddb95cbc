//! The level's settings that have no effect on play: its colours, its music and its difficulty.

use egui::ViewportCommand;

use crate::app::ui::cycle;
use crate::app::ui::form::{Form, NumberRange};
use crate::designer::{Editor, terms};
use crate::level::schema::Choice;
use crate::level::{Colours, Theme, limits, music};

/// Each is offered by the arrows of its field, after the theme's own.
const AIRS: [&str; 7] =
    ["#1C4840", "#203860", "#40205C", "#5C2030", "#604018", "#303438", "#101014"];
const LIGHTS: [&str; 7] =
    ["#FFE0B0", "#B0D0FF", "#D0B0FF", "#FFA090", "#A0F0C0", "#C0C0C0", "#707888"];

pub fn show(form: &mut Form, editor: &mut Editor) {
    let difficulty = editor.draft().difficulty.map_or(f64::NAN, f64::from);
    let field = (
        form.page.say("setting-difficulty"),
        difficulty,
        NumberRange::whole(1, limits::DIFFICULTY),
    );
    if let [Some(typed)] = form.numbers([field]) {
        editor.document_mut().edit().difficulty = typed.map(|it| it as u32);
    }
    let mut colours = editor.draft().colours;
    let labels = [("setting-air", AIRS), ("setting-light", LIGHTS), ("setting-tint", LIGHTS)];
    for ((_, colour), (label, offered)) in colours.keyed().into_iter().zip(labels) {
        let offered: Vec<_> = [""].into_iter().chain(offered).map(String::from).collect();
        if let Some(typed) = form.name(
            form.page.say(label),
            &colour.map(Colours::spell).unwrap_or_default(),
            &offered,
        ) {
            *colour = Colours::parse(&typed);
        }
    }
    if colours != editor.draft().colours {
        editor.document_mut().edit().colours = colours;
    }
    show_music(form, editor);
}

/// A score is text, so it comes and goes by the clipboard.
fn show_music(form: &mut Form, editor: &mut Editor) {
    let draft = editor.draft();
    let (shown, score) = match music::Choice::of(&draft.music) {
        music::Choice::Default => (form.page.say("music-of-theme"), music::of_theme(draft.theme)),
        music::Choice::Silence => (form.page.say("music-none"), music::of_theme(draft.theme)),
        music::Choice::Of(theme) => {
            (form.page.words.term(terms::word(theme.word())), music::of_theme(theme))
        }
        music::Choice::Own(text) => (form.page.say("music-own"), text),
    };
    let step = form.step(form.page.say("setting-music"), &shown);
    if form.button("music-copy") {
        form.page.ui.copy_text(score.to_owned());
        form.page.tell("music-copied");
    }
    if form.button("music-paste") {
        form.page.ui.send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    if step != 0 {
        let words: Vec<_> =
            [""].into_iter().chain(Theme::Moss.words()).chain([music::SILENCE]).collect();
        let at =
            words.iter().position(|it| it.eq_ignore_ascii_case(draft.music.trim())).unwrap_or(0);
        editor.document_mut().edit().music = words[cycle(at, step, words.len())].to_owned();
    }
}
