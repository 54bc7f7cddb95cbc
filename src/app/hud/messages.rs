//! Text over a flight: what just went wrong, a level's hints, and the keys that are useful now.

use egui::{Color32, Rect, StrokeKind, pos2, vec2};

use crate::app::ui::Page;
use crate::i18n::Message;
use crate::level::PadKind;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::Command;
use crate::render::style::{GAP, RED};
use crate::render::{style, text};
use crate::sim::{
    Action, Blow, Cause, Event, Harm, Hook, LOW_FUEL, ShipView, Sim, Surface, Target,
};

/// How long the messages for a knock and for a wreck are shown.
const KNOCK_TICKS: u32 = 3 * TICKS_PER_SECOND;
const WRECK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long the level's name is shown.
const TITLE_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Messages {
    /// What went wrong, and the tick until which it is shown.
    damage_banner: Option<(Message, u32)>,
    pub last_wreck: Option<Message>,
}

impl Messages {
    pub fn tick(&mut self, sim: &Sim, events: impl Iterator<Item = Event>) {
        self.damage_banner.take_if(|(_, until)| sim.tick() > *until);
        for event in events {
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
                    self.damage_banner = Some((cause, sim.tick() + WRECK_TICKS));
                }
                _ => {}
            }
        }
    }

    fn tell(&mut self, damage_banner: impl Into<Message>, sim: &Sim) {
        self.damage_banner = Some((damage_banner.into(), sim.tick() + KNOCK_TICKS));
    }

    pub fn damage_banner(&self) -> Option<Banner> {
        self.damage_banner.as_ref().map(|(cause, _)| Banner::new(cause.clone(), RED))
    }
}

/// A line of text in a panel. An action named in braces is shown as `pilot`'s control for it.
pub struct Banner {
    pub text: Message,
    pub pilot: usize,
    pub edge: Color32,
}

impl Banner {
    pub fn new(text: impl Into<Message>, edge: Color32) -> Self {
        Self { text: text.into(), pilot: 0, edge }
    }

    /// Draws at the top of `room`, clear of pads and crates, or at the bottom if a ship is there.
    pub fn draw(self, page: &Page, room: &mut Rect, ships: &[Rect]) {
        let Self { text, pilot, edge } = self;
        let key_for = |word: &str| {
            let command = Command::ALL
                .into_iter()
                .find(|command| command.word().eq_ignore_ascii_case(word))?;
            Some(page.key_for((pilot, command)))
        };
        let galley = text::with_keys(
            page.painter(),
            &page.say(text),
            (room.width() - 36.0).min(900.0),
            key_for,
        );
        let size = galley.size() + vec2(36.0, 16.0);
        let mut panel = Rect::from_center_size(room.center_top() + vec2(0.0, size.y / 2.0), size);
        if ships.iter().any(|ship| ship.intersects(panel)) {
            panel = take_bottom(room, size);
        } else {
            room.min.y = panel.bottom() + GAP;
        }
        style::panel(page.painter(), panel);
        page.painter().rect_stroke(panel, 10, (1.5, edge), StrokeKind::Inside);
        text::plain(17.0).centred().place(page.painter(), panel, galley);
    }
}

/// Shows a level's title at the top of `room` for the first few seconds.
pub fn draw_title(page: &Page, room: &mut Rect, title: String, tick: u32) {
    if tick < TITLE_TICKS {
        let fade = ((TITLE_TICKS - tick) as f32 / 30.0).min(1.0);
        let rect =
            Rect::from_center_size(room.center_top() + vec2(0.0, 20.0), vec2(room.width(), 44.0));
        page.write(
            text::bold(28.0).centred().colour(style::TEXT.gamma_multiply(fade)),
            rect,
            title,
        );
        room.min.y = rect.bottom();
    }
}

/// Shows each pilot's useful keys at the bottom of `room`.
pub fn draw_prompts(page: &Page, room: &mut Rect, sim: &Sim, can_restart: bool) {
    for pilot in (0..sim.pilots()).rev() {
        let mut commands = commands(sim, pilot);
        commands.retain(|(command, _)| can_restart || matches!(command, Command::Fly(_)));
        prompts(page, room, pilot, &commands);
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
    // Rounded up, so that a damaging impact never reads as the safe speed.
    Message::new(id).with("speed", (blow.speed * 10.0).ceil() / 10.0).with("safe", blow.safe)
}

/// The first pilot who is low on fuel, and the warning for them.
pub fn fuel_warning(sim: &Sim) -> Option<(usize, &'static str)> {
    let is_exempt =
        |ship: &ShipView| ship.pad == Some(PadKind::Fuel) || ship.input.holds(Action::AssistFuel);
    let ship =
        sim.ships().find(|ship| ship.is_present && ship.fuel < LOW_FUEL && !is_exempt(ship))?;
    let warning = match ship.fuel {
        0.0 if sim.lives() > 1 => "fuel-out",
        0.0 => "fuel-out-last-ship",
        _ => "fuel-low",
    };
    Some((ship.pilot, warning))
}

/// The commands that are useful to a pilot now, each with its label id.
fn commands(sim: &Sim, pilot: usize) -> Vec<(Command, &'static str)> {
    let ship = sim.ship(pilot);
    if !ship.is_present {
        return vec![(Command::Rewind, "rewind"), (Command::Restart, "restart")];
    }
    let mut actions = match ship.hook {
        Hook::Holding { .. } => {
            vec![
                (Action::Grapple, "release"),
                (Action::ReelIn, "reel-in"),
                (Action::ReelOut, "reel-out"),
            ]
        }
        _ if matches!(sim.aim(ship.pose.position), Target::Crate(_)) => {
            vec![(Action::Grapple, "grapple")]
        }
        _ => Vec::new(),
    };
    actions.extend((!ship.has_fuel() && sim.lives() > 1).then_some((Action::Scuttle, "scuttle")));
    let restart = (!ship.has_fuel()).then_some((Command::Restart, "restart"));
    let mut commands: Vec<_> =
        actions.into_iter().map(|(action, word)| (Command::Fly(action), word)).collect();
    commands.extend(restart);
    commands
}

fn prompts(page: &Page, room: &mut Rect, pilot: usize, commands: &[(Command, &'static str)]) {
    const SPACING: f32 = 18.0;
    let labelled = |&(command, word)| (page.key_for((pilot, command)), page.say(word));
    let mut prompts: Vec<_> = commands.iter().map(labelled).collect();
    let width = |prompts: &[(String, String)]| {
        prompts.iter().map(|(key, word)| page.prompt_width(key, word) + SPACING).sum::<f32>()
            + SPACING
    };
    while width(&prompts) > room.width() && prompts.len() > 1 {
        // Drop the winch prompts first: they matter least.
        prompts.remove(1);
    }
    if prompts.is_empty() {
        return;
    }
    let panel = take_bottom(room, vec2(width(&prompts), 38.0));
    style::panel(page.painter(), panel);
    prompts.iter().fold(panel.left(), |left, (key, word)| {
        page.prompt(pos2(left + SPACING, panel.center().y), key, word).right()
    });
}

fn take_bottom(room: &mut Rect, size: egui::Vec2) -> Rect {
    let rect = Rect::from_center_size(room.center_bottom() - vec2(0.0, size.y / 2.0), size);
    room.max.y = rect.top() - GAP;
    rect
}
