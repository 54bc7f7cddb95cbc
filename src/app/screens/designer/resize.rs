//! The inspector's form for changing the size of the map.

use super::{Panel, Request, Requests};
use crate::app::ui::Rows;
use crate::app::ui::form::{Form, NumberRange};
use crate::designer::{Area, Editor, EditorAction, terms};
use crate::i18n::Message;
use crate::level::limits;
use crate::render::style::{CONTROL, RED};
use crate::render::text;
use crate::terrain::TileMap;

/// Maximum number of objects named in the warning about what a resize would cut.
const MAX_NAMED: usize = 4;

/// Tiles to add on each side of the map. Negative values cut.
#[derive(Clone, Copy, Debug, Default)]
pub struct Margins {
    left_and_right: [i32; 2],
    top_and_bottom: [i32; 2],
}

impl Margins {
    /// The resized map's area, if that size is allowed.
    pub fn area(self, map: &TileMap) -> Option<Area> {
        let Self { left_and_right: [left, right], top_and_bottom: [top, bottom] } = self;
        let size = [map.width() + left + right, map.height() + top + bottom];
        let fits = size.iter().all(|side| (1..=limits::MAP_SIDE.into()).contains(side));
        fits.then_some(Area { at: [-left, -top], size })
    }
}

/// Returns whether the form was applied or cancelled.
pub fn show(
    form: &mut Form,
    margins: &mut Margins,
    editor: &mut Editor,
    requests: &Requests,
) -> bool {
    let range = NumberRange::whole(-i32::from(limits::MAP_SIDE), limits::MAP_SIDE);
    form.title(&form.page.say("action-resize"));
    form.note(&form.page.say("resize-note"), text::plain(12.0).quiet());
    form.pair(["side-left", "side-right"].map(Message::new), &mut margins.left_and_right, range);
    form.pair(["side-top", "side-bottom"].map(Message::new), &mut margins.top_and_bottom, range);

    let area = margins.area(&editor.draft().map);
    let warning = match area {
        Some(area @ Area { size: [width, height], .. }) => {
            let size = Message::new("size-in-tiles").with("width", width).with("height", height);
            form.note(&form.page.say(size), text::bold(14.0));
            cut_warning(editor, area, form)
        }
        None => Some(Message::new("resize-limit").with("limit", u32::from(limits::MAP_SIDE))),
    };
    if let Some(warning) = warning {
        form.note(&form.page.say(warning), text::plain(13.0).colour(RED));
    }
    let [apply, cancel] = Rows::columns(form.rows.take(CONTROL));
    let is_applied = form.page.toggle(apply, "apply", area.is_some(), true);
    let is_cancelled = form.page.toggle(cancel, "cancel", false, true);
    if let Some(area) = area.filter(|_| is_applied) {
        editor.resize(area);
        requests.push(Request::Act(EditorAction::Fit));
    } else if !is_cancelled {
        return false;
    }
    requests.push(Request::Focus(Panel::Canvas));
    true
}

fn cut_warning(editor: &Editor, area: Area, form: &Form) -> Option<Message> {
    let count = editor.cut_by(area).count();
    let names = editor.cut_by(area).map(|it| form.page.words.term(terms::kind(&it.kind)));
    let names: Vec<_> =
        names.take(MAX_NAMED).chain((count > MAX_NAMED).then(|| "…".to_owned())).collect();
    (count > 0)
        .then(|| Message::new("resize-cuts").with("count", count).with("names", names.join(", ")))
}
