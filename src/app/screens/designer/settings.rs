//! The inspector when nothing is selected: the level's own settings.

use crate::app::ui::Rows;
use crate::app::ui::form::{Form, NumberRange};
use crate::autopilot::learner::Rating;
use crate::designer::{Editor, terms};
use crate::geometry::vec2;
use crate::i18n::Message;
use crate::level::schema::Choice;
use crate::level::{Links, Rank, ShipKind, limits};
use crate::physics::TICK;
use crate::render::style::CONTROL;
use crate::render::text;
use crate::sim::Tally;

/// The most links that are offered for a playtest.
const MAX_LINKS: usize = 24;
/// Margin factor for medal marks taken from a playtest.
const SLACK: f64 = 1.1;
/// `flown` is the last playtest if it won from the start, and `rating` is the learner's last.
pub fn show(form: &mut Form, editor: &mut Editor, flown: Option<Tally>, rating: Option<&Rating>) {
    let (mut name, mut author) = (editor.draft().name.clone(), editor.draft().author.clone());
    form.title(&form.page.say("level-settings"));
    if let Some(rating) = rating.filter(|it| it.marks().is_some())
        && form.button("marks-from-learner")
    {
        rating.apply_to(editor.document_mut().edit());
    }
    form.line(form.page.say("setting-name"), &mut name);
    form.line(form.page.say("setting-author"), &mut author);
    let mut theme = editor.draft().theme;
    form.word(form.page.say("field-theme"), &mut theme);
    if (&name, &author, theme)
        != (&editor.draft().name, &editor.draft().author, editor.draft().theme)
    {
        let draft = editor.document_mut().edit();
        (draft.name, draft.author, draft.theme) = (name, author, theme);
    }

    let darkness = editor.draft().darkness * 100.0;
    let darkness =
        (form.page.say("setting-darkness"), darkness, NumberRange::real(0.0, 100.0, 10.0));
    if let [Some(per_cent)] = form.numbers([darkness]) {
        editor.document_mut().edit().darkness = per_cent.unwrap_or(0.0) / 100.0;
    }

    let draft = editor.draft();
    let mut pair = |fields: [(&'static str, f64, NumberRange); 2]| {
        form.numbers(fields.map(|(id, value, range)| (form.page.say(id), value, range)))
    };
    let gravity_range = NumberRange::real(-limits::GRAVITY, limits::GRAVITY, 0.5);
    let seconds = NumberRange::real(0.0, (f64::from(limits::FLIGHT_TICKS) * TICK).round(), 1.0);
    let [down, across] = pair([
        ("setting-gravity-down", draft.gravity.y, gravity_range),
        ("setting-gravity-across", draft.gravity.x, gravity_range),
    ]);
    let [lives, fuel] = pair([
        ("setting-lives", draft.lives.into(), NumberRange::whole(1, limits::LIVES)),
        ("setting-fuel", draft.fuel * 100.0, NumberRange::real(0.0, 100.0, 5.0)),
    ]);
    let [pilots, deliver] = pair([
        ("setting-pilots", draft.pilots as f64, NumberRange::whole(1, limits::PILOTS as u32)),
        ("setting-deliver", draft.required().into(), NumberRange::whole(1, limits::OBJECTS as u32)),
    ]);
    let [mut time_mark, mut fuel_mark] = pair([
        ("setting-time-mark", draft.marks().time, seconds),
        ("setting-fuel-mark", draft.marks().fuel, seconds),
    ]);
    if let Some(Tally { ticks, burn, .. }) = flown
        && form.button("marks-from-playtest")
    {
        let mark = |seconds: f64| Some(Some((seconds * SLACK).ceil()));
        (time_mark, fuel_mark) = (mark(f64::from(ticks) * TICK), mark(burn));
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
    if gravity.norm() <= limits::GRAVITY {
        draft.gravity = gravity;
    }
    draft.lives = lives.flatten().map_or(draft.lives, |lives| lives as u32);
    draft.fuel = fuel.flatten().map_or(draft.fuel, |per_cent| per_cent / 100.0);
    draft.pilots = pilots.flatten().map_or(draft.pilots, |pilots| pilots as usize);
    if let Some(deliver) = deliver {
        // Store "all the cargo" as `None`, so that it still means all when crates are added.
        draft.deliver = deliver.map(|count| count as u32).filter(|&count| count != draft.cargo());
    }
    let gold = &mut draft.time_marks[Rank::Gold as usize];
    *gold = time_mark.unwrap_or(*gold);
    draft.fuel_mark = fuel_mark.unwrap_or(draft.fuel_mark);
}

/// The flame, and a button for each ship. The last one that is allowed stays on.
pub fn show_flight(form: &mut Form, editor: &mut Editor) {
    let has_exhaust = editor.draft().has_exhaust();
    if form.switch(&form.page.say("setting-exhaust"), has_exhaust) {
        editor.document_mut().edit().exhaust = Some(!has_exhaust);
    }
    form.note(&form.page.say("setting-ships"), text::plain(12.0).quiet());
    for (ship, rect) in ShipKind::ALL.into_iter().zip(Rows::columns::<3>(form.rows.take(CONTROL))) {
        let mut ships = editor.draft().allowed_ships().to_vec();
        let (name, is_allowed) =
            (form.page.words.term(terms::word(ship.word())), ships.contains(&ship));
        if form.page.toggle(rect, name, is_allowed, true) && ships != [ship] {
            ships.retain(|&other| other != ship);
            ships.extend((!is_allowed).then_some(ship));
            editor.document_mut().edit().ships = ships;
        }
    }
}

/// The most liquid that the level may hold, if it has any. Emptied, it goes back to its default.
pub fn show_capacity(form: &mut Form, editor: &mut Editor) {
    if editor.draft().has_liquid() {
        let shown = editor.draft().capacity.map_or(f64::NAN, f64::from);
        let field =
            (form.page.say("setting-capacity"), shown, NumberRange::whole(1, limits::LIQUID));
        if let [Some(typed)] = form.numbers([field]) {
            editor.document_mut().edit().capacity = typed.map(|tiles| tiles as u32);
        }
    }
}

/// The marks for time other than the gold. Emptied, one goes back to its default.
pub fn show_ranks(form: &mut Form, editor: &mut Editor) {
    let (marks, range) = (
        editor.draft().rank_marks(),
        NumberRange::real(0.0, (f64::from(limits::FLIGHT_TICKS) * TICK).round(), 1.0),
    );
    for rank in [Rank::Bronze, Rank::Silver, Rank::Ace] {
        let label = Message::new("setting-rank-mark")
            .with("rank", form.page.words.term(terms::word(rank.word())));
        if let [Some(typed)] = form.numbers([(form.page.say(label), marks[rank as usize], range)]) {
            editor.document_mut().edit().time_marks[rank as usize] = typed;
        }
    }
}

/// A switch for each link, which holds it on when the level is tried. It is no part of the level.
pub fn show_given_links(form: &mut Form, editor: &mut Editor) {
    let links: Vec<_> = Links::of(&editor.draft().objects)
        .named()
        .take(MAX_LINKS)
        .map(|it| it.0.to_owned())
        .collect();
    if !links.is_empty() {
        form.note(&form.page.say("given-links"), text::plain(12.0).quiet());
    }
    for link in links {
        if form.switch(&link, editor.given_links.contains(&link))
            && !editor.given_links.remove(&link)
        {
            editor.given_links.insert(link);
        }
    }
}
