//! The words over a flight: what just went wrong, a level's hints, and the keys that matter now.

use egui::{Color32, Rect, StrokeKind, pos2, vec2};

use super::hud::LOW;
use super::{Attempt, Stage};
use crate::app::screens::Mission;
use crate::app::ui::style::{self, AMBER, CYAN, GAP, RAISED, RED};
use crate::app::ui::{Page, text};
use crate::i18n::Message;
use crate::level::PadKind;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::Command;
use crate::sim::{Action, Blow, Cause, Event, Harm, Hook, Sim, Surface, Target};

/// How long a knock, and a wreck, are explained.
const KNOCK_TICKS: u32 = 3 * TICKS_PER_SECOND;
const WRECK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long the level's name is shown.
const TITLE_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Advice {
    /// What went wrong, and the tick until which it is shown.
    mishap: Option<(Message, u32)>,
    pub last_wreck: Option<Message>,
}

impl Advice {
    pub fn tick(&mut self, sim: &Sim, events: &[Event]) {
        self.mishap.take_if(|(_, until)| sim.tick() > *until);
        for &event in events {
            match event {
                Event::Knocked { blow, damage, .. } if damage > 0.0 => {
                    self.tell(explain(blow), sim);
                }
                Event::Hurt { harm, .. } => self.tell(name(harm), sim),
                Event::Drained { .. } => self.tell("hurt-drained", sim),
                Event::Cut { .. } => self.tell("cable-cut", sim),
                Event::Lit { .. } => self.tell("crate-lit", sim),
                Event::Returned { .. } => self.tell("crate-returned", sim),
                Event::Wrecked { cause, .. } => {
                    let cause = match cause {
                        Cause::Blow(blow) => explain(blow),
                        Cause::Harm(harm) => name(harm).into(),
                        Cause::Scuttled => "wreck-scuttled".into(),
                    };
                    self.last_wreck = Some(cause.clone());
                    self.mishap = Some((cause, sim.tick() + WRECK_TICKS));
                }
                _ => {}
            }
        }
    }

    fn tell(&mut self, mishap: impl Into<Message>, sim: &Sim) {
        self.mishap = Some((mishap.into(), sim.tick() + KNOCK_TICKS));
    }

    /// Draws at the head and foot of `room`, clear of `ships`, and returns what is left of it.
    pub fn draw(
        &self,
        page: &Page,
        (mut room, ships): (Rect, &[Rect]),
        mission: &Mission,
        Attempt { stage: Stage { sim, .. }, guide, hints, navigator, .. }: &Attempt,
    ) -> Rect {
        let pilots = 0..sim.ships.len();
        for pilot in pilots.clone().rev().filter(|_| guide.is_none()) {
            prompts(page, &mut room, pilot, &commands(sim, pilot));
        }
        let mishap = self.mishap.as_ref().map(|(cause, _)| (page.say(cause.clone()), 0, RED));
        let warning =
            pilots.clone().find_map(|pilot| Some((page.say(warning(sim, pilot)?), pilot, AMBER)));
        let hint = pilots.clone().find_map(|pilot| {
            let (index, text) = hints.shown(sim, pilot)?;
            Some((mission.hint(index, text, &page.shared.words), pilot, RAISED))
        });
        // A hint knows the level, so it says more than a warning of low fuel, but not of none.
        let is_dry = sim.ships.iter().any(|ship| !ship.has_fuel());
        let advice = if is_dry { warning.or(hint) } else { hint.or(warning) };
        let offer = Message::new("autopilot-flying").with("thrust", "{thrust}");
        let offer = guide.as_ref().map(|_| (page.say(offer), 0, CYAN));
        let no_way =
            Message::new("no-way-left").with("rewind", "{rewind}").with("restart", "{restart}");
        let no_way = navigator.sees_no_way().then(|| (page.say(no_way), 0, AMBER));
        if let Some((words, pilot, edge)) = offer.or(mishap).or(no_way).or(advice) {
            banner(page, &mut room, ships, &words, pilot, edge);
        }
        if sim.tick() < TITLE_TICKS {
            let fade = ((TITLE_TICKS - sim.tick()) as f32 / 30.0).min(1.0);
            let rect = Rect::from_center_size(
                room.center_top() + vec2(0.0, 20.0),
                vec2(room.width(), 44.0),
            );
            let face = text::bold(28.0).centred().colour(style::TEXT.gamma_multiply(fade));
            face.draw(page.painter(), rect, &mission.title(&page.shared.words));
            room.min.y = rect.bottom();
        }
        room
    }

    /// The same, with `news` for a hint, in a flight that cannot be restarted or rewound.
    pub fn draw_for_keeps(
        &self,
        page: &Page,
        (mut room, ships): (Rect, &[Rect]),
        sim: &Sim,
        news: Option<String>,
    ) -> Rect {
        let pilots = 0..sim.ships.len();
        for pilot in pilots.clone().rev() {
            let mut commands = commands(sim, pilot);
            commands.retain(|(command, _)| matches!(command, Command::Fly(_)));
            prompts(page, &mut room, pilot, &commands);
        }
        let mishap = self.mishap.as_ref().map(|(cause, _)| (page.say(cause.clone()), RED));
        let needy = pilots.into_iter().find(|&pilot| warning(sim, pilot).is_some());
        let warning = needy
            .map(|pilot| if sim.ships[pilot].has_fuel() { "fuel-low" } else { "run-fuel-out" });
        let warning = warning.map(|warning| (page.say(warning), AMBER));
        if let Some((words, edge)) = news.map(|news| (news, CYAN)).or(mishap).or(warning) {
            banner(page, &mut room, ships, &words, 0, edge);
        }
        room
    }
}

fn name(harm: Harm) -> &'static str {
    match harm {
        Harm::Bullet => "hurt-bullet",
        Harm::Blast => "hurt-blast",
        Harm::Drone => "hurt-drone",
        Harm::Squeeze => "hurt-squeeze",
    }
}

fn explain(blow: Blow) -> Message {
    let id = match blow.surface {
        Surface::Floor => "hit-floor",
        Surface::FloorTilted => "hit-floor-tilted",
        Surface::Wall => "hit-wall",
        Surface::Roof => "hit-roof",
        Surface::Body => "hit-body",
    };
    // Rounded up, so that a blow that hurt never reads as the safe speed.
    Message::new(id).with("speed", (blow.speed * 10.0).ceil() / 10.0).with("safe", blow.safe)
}

fn warning(sim: &Sim, pilot: usize) -> Option<&'static str> {
    let ship = &sim.ships[pilot];
    let is_needy = ship.presence.body().is_some() && ship.gear.pad != Some(PadKind::Fuel);
    match ship.fuel {
        _ if !is_needy || ship.input.holds(Action::AssistFuel) => None,
        0.0 if sim.lives > 1 => Some("fuel-out"),
        0.0 => Some("fuel-out-last-ship"),
        ..LOW => Some("fuel-low"),
        _ => None,
    }
}

/// What a pilot could usefully press now, and the word for it.
fn commands(sim: &Sim, pilot: usize) -> Vec<(Command, &'static str)> {
    let ship = &sim.ships[pilot];
    let Some(body) = ship.presence.body() else {
        return vec![(Command::Rewind, "rewind"), (Command::Restart, "restart")];
    };
    let mut actions = match ship.hook {
        Hook::Holding { .. } => {
            vec![
                (Action::Grapple, "release"),
                (Action::ReelIn, "reel-in"),
                (Action::ReelOut, "reel-out"),
            ]
        }
        _ if matches!(sim.aim(sim.world[body].position()), Target::Crate(_)) => {
            vec![(Action::Grapple, "grapple")]
        }
        _ => Vec::new(),
    };
    actions.extend((!ship.has_fuel() && sim.lives > 1).then_some((Action::Scuttle, "scuttle")));
    let restart = (!ship.has_fuel()).then_some((Command::Restart, "restart"));
    let mut commands: Vec<_> =
        actions.into_iter().map(|(action, word)| (Command::Fly(action), word)).collect();
    commands.extend(restart);
    commands
}

fn prompts(page: &Page, room: &mut Rect, pilot: usize, commands: &[(Command, &'static str)]) {
    const BETWEEN: f32 = 18.0;
    let worded = |&(command, word)| (page.shared.prompt((pilot, command)), page.say(word));
    let mut prompts: Vec<_> = commands.iter().map(worded).collect();
    let width = |prompts: &[(String, String)]| {
        prompts.iter().map(|(key, word)| page.prompt_width(key, word) + BETWEEN).sum::<f32>()
            + BETWEEN
    };
    while width(&prompts) > room.width() && prompts.len() > 1 {
        // The winch's are the ones that can be spared.
        prompts.remove(1);
    }
    if prompts.is_empty() {
        return;
    }
    let panel = take_foot(room, vec2(width(&prompts), 38.0));
    style::panel(page.painter(), panel);
    prompts.iter().fold(panel.left(), |left, (key, word)| {
        page.prompt(pos2(left + BETWEEN, panel.center().y), key, word).right()
    });
}

/// It goes at the head, since pads and crates lie on floors, unless a ship is there.
fn banner(page: &Page, room: &mut Rect, ships: &[Rect], words: &str, pilot: usize, edge: Color32) {
    let key_for = |word: &str| {
        let command =
            Command::ALL.into_iter().find(|command| command.word().eq_ignore_ascii_case(word))?;
        Some(page.shared.prompt((pilot, command)))
    };
    let galley = text::with_keys(page.painter(), words, (room.width() - 36.0).min(900.0), key_for);
    let size = galley.size() + vec2(36.0, 16.0);
    let mut panel = Rect::from_center_size(room.center_top() + vec2(0.0, size.y / 2.0), size);
    if ships.iter().any(|ship| ship.intersects(panel)) {
        panel = take_foot(room, size);
    } else {
        room.min.y = panel.bottom() + GAP;
    }
    style::panel(page.painter(), panel);
    page.painter().rect_stroke(panel, 10, (1.5, edge), StrokeKind::Inside);
    text::plain(17.0).centred().place(page.painter(), panel, galley);
}

fn take_foot(room: &mut Rect, size: egui::Vec2) -> Rect {
    let rect = Rect::from_center_size(room.center_bottom() - vec2(0.0, size.y / 2.0), size);
    room.max.y = rect.top() - GAP;
    rect
}
