//! The inspector when nothing is selected: the level's own settings, and its size.

use super::form::{Form, Scale};
use super::widgets::{self, CONTROL};
use super::{Designer, Zone, things};
use crate::app::ui::style::RED;
use crate::app::ui::{Rows, text};
use crate::designer::{Area, Editor};
use crate::geometry::vec2;
use crate::i18n::Message;
use crate::level::Marks;
use crate::physics::TICK;
use crate::sim::Tally;
use crate::terrain::TileMap;
use crate::tuning::limit;

/// Medal marks that are taken from a flight leave this much to spare.
const SLACK: f64 = 1.1;
/// Objects that are named among those that a resize would cut.
const NAMED: usize = 4;

/// Tiles to add on each side of the map or, if fewer than none, to cut.
#[derive(Clone, Copy, Debug, Default)]
pub struct Margins {
    left_and_right: [i32; 2],
    top_and_bottom: [i32; 2],
}

impl Margins {
    /// The map as it would be, if a map can be that size.
    pub fn area(self, map: &TileMap) -> Option<Area> {
        let Self { left_and_right: [left, right], top_and_bottom: [top, bottom] } = self;
        let size = [map.width() + left + right, map.height() + top + bottom];
        let fits = size.iter().all(|side| (1..=limit::MAP_SIDE.into()).contains(side));
        fits.then_some(Area { at: [-left, -top], size })
    }
}

/// `flown` is the last playtest, if that won the level from its start, and `offered` the autopilot's marks.
pub fn show(form: &mut Form, editor: &mut Editor, flown: Option<Tally>, offered: Option<Marks>) {
    let (mut name, mut author) = (editor.draft().name.clone(), editor.draft().author.clone());
    form.title(&form.page.say("level-settings"));
    form.line(form.page.say("setting-name"), &mut name);
    form.line(form.page.say("setting-author"), &mut author);
    let mut theme = editor.draft().theme;
    form.word(form.page.say("setting-theme"), &mut theme);
    if (&name, &author, theme)
        != (&editor.draft().name, &editor.draft().author, editor.draft().theme)
    {
        let draft = editor.document_mut().edit();
        (draft.name, draft.author, draft.theme) = (name, author, theme);
    }

    let draft = editor.draft();
    let mut pair = |fields: [(&'static str, f64, Scale); 2]| {
        form.numbers(fields.map(|(id, value, scale)| (form.page.say(id), value, scale)))
    };
    let pull = Scale::real(-limit::GRAVITY, limit::GRAVITY, 0.5);
    let seconds = Scale::real(0.0, (f64::from(limit::FLIGHT_TICKS) * TICK).round(), 1.0);
    let [down, across] = pair([
        ("setting-gravity-down", draft.gravity.y, pull),
        ("setting-gravity-across", draft.gravity.x, pull),
    ]);
    let [lives, fuel] = pair([
        ("setting-lives", draft.lives.into(), Scale::whole(1, limit::LIVES)),
        ("setting-fuel", draft.fuel * 100.0, Scale::real(0.0, 100.0, 5.0)),
    ]);
    let [pilots, deliver] = pair([
        ("setting-pilots", draft.pilots as f64, Scale::whole(1, limit::PILOTS as u32)),
        ("setting-deliver", draft.required().into(), Scale::whole(1, limit::OBJECTS as u32)),
    ]);
    let [mut time_mark, mut fuel_mark] = pair([
        ("setting-time-mark", draft.marks().time, seconds),
        ("setting-fuel-mark", draft.marks().fuel, seconds),
    ]);
    if let Some(Tally { ticks, burn, .. }) = flown
        && form.button(&form.page.say("marks-from-playtest"), false)
    {
        let mark = |seconds: f64| Some(Some((seconds * SLACK).ceil()));
        (time_mark, fuel_mark) = (mark(f64::from(ticks) * TICK), mark(burn));
    }
    if let Some(Marks { time, fuel }) = offered
        && form.button(&form.page.say("marks-from-autopilot"), false)
    {
        (time_mark, fuel_mark) = (Some(Some(time)), Some(Some(fuel)));
    }
    let has_gun = draft.gun;
    if form.switch(&form.page.say("setting-gun"), has_gun) {
        editor.document_mut().edit().gun = !has_gun;
    }
    if [down, across, lives, fuel, pilots, deliver, time_mark, fuel_mark] == [None; 8] {
        return;
    }

    let draft = editor.document_mut().edit();
    let gravity = vec2(
        across.flatten().unwrap_or(draft.gravity.x),
        down.flatten().unwrap_or(draft.gravity.y),
    );
    if gravity.norm() <= limit::GRAVITY {
        draft.gravity = gravity;
    }
    draft.lives = lives.flatten().map_or(draft.lives, |lives| lives as u32);
    draft.fuel = fuel.flatten().map_or(draft.fuel, |per_cent| per_cent / 100.0);
    draft.pilots = pilots.flatten().map_or(draft.pilots, |pilots| pilots as usize);
    if let Some(deliver) = deliver {
        // All the cargo goes on meaning all of it, as crates are added.
        draft.deliver = deliver.map(|count| count as u32).filter(|&count| count != draft.cargo());
    }
    draft.time_mark = time_mark.unwrap_or(draft.time_mark);
    draft.fuel_mark = fuel_mark.unwrap_or(draft.fuel_mark);
}

impl Designer {
    pub(super) fn show_resizing(&mut self, form: &mut Form) {
        let Some(margins) = &mut self.resizing else { return };
        let scale = Scale::whole(-i32::from(limit::MAP_SIDE), limit::MAP_SIDE);
        form.title(&form.page.say("action-resize"));
        form.note(&form.page.say("resize-note"), text::plain(12.0).quiet());
        form.pair(
            ["side-left", "side-right"].map(Message::new),
            &mut margins.left_and_right,
            scale,
        );
        form.pair(
            ["side-top", "side-bottom"].map(Message::new),
            &mut margins.top_and_bottom,
            scale,
        );

        let area = margins.area(&self.editor.draft().map);
        let warning = match area {
            Some(area @ Area { size: [width, height], .. }) => {
                let size =
                    Message::new("size-in-tiles").with("width", width).with("height", height);
                form.note(&form.page.say(size), text::bold(14.0));
                self.losses(area, form)
            }
            None => Some(Message::new("resize-limit").with("limit", u32::from(limit::MAP_SIDE))),
        };
        if let Some(warning) = warning {
            form.note(&form.page.say(warning), text::plain(13.0).colour(RED));
        }
        let [apply, cancel] = Rows::columns(form.rows.take(CONTROL));
        let is_applied = widgets::button(form.page, apply, &form.page.say("apply"), area.is_some());
        let is_cancelled = widgets::button(form.page, cancel, &form.page.say("cancel"), false);
        if let Some(area) = area.filter(|_| is_applied) {
            self.editor.resize(area);
            self.canvas.fit();
        } else if !is_cancelled {
            return;
        }
        form.typing.stop();
        (self.resizing, self.zone) = (None, (Zone::Canvas, true));
    }

    fn losses(&self, area: Area, form: &Form) -> Option<Message> {
        let count = self.editor.cut_by(area).count();
        let names =
            self.editor.cut_by(area).map(|it| things::name(&it.thing, &form.page.shared.words));
        let names: Vec<_> =
            names.take(NAMED).chain((count > NAMED).then(|| "…".to_owned())).collect();
        (count > 0).then(|| {
            Message::new("resize-cuts").with("count", count).with("names", names.join(", "))
        })
    }
}
