//! Text over a flight: what just went wrong, the level's title, and the keys that are useful now.

use std::collections::VecDeque;

use egui::{pos2, vec2};

use super::Layout;
use super::banner::{Banner, Tone};
use crate::app::ui::Page;
use crate::i18n::{Message, Translator};
use crate::level::PadKind;
use crate::level::objects::Radio;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::Command;
use crate::render::{style, text};
use crate::sim::{
    Action, Blow, BodyStatus, Cause, Complaint, Event, Harm, Hook, LOW_FUEL, ShipView, Sim,
    Surface, Target,
};

/// How long the messages for a knock and for a wreck are shown.
const KNOCK_TICKS: u32 = 3 * TICKS_PER_SECOND;
const WRECK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How long the level's name is shown.
const TITLE_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// How much longer a radio line is shown for each of its letters, and how many lines may wait.
const TICKS_PER_LETTER: u32 = 3;
const MAX_QUEUED: usize = 16;

#[derive(Default)]
pub struct Messages {
    /// What went wrong, and the tick until which it is shown.
    damage_banner: Option<(Message, u32)>,
    /// The same for what a miner has said.
    speech: Option<(&'static str, u32)>,
    pub last_wreck: Option<Message>,
    /// The radio lines that are due, each with the tick until which it is shown.
    radio: VecDeque<(Radio, u32)>,
}

impl Messages {
    pub fn tick(&mut self, sim: &Sim, events: impl Iterator<Item = Event>) {
        self.damage_banner.take_if(|(_, until)| sim.tick() > *until);
        self.speech.take_if(|(_, until)| sim.tick() > *until);
        self.radio.retain(|(_, until)| sim.tick() <= *until);
        for event in events {
            match event {
                Event::Radioed { line } => self.queue_radio(sim, line),
                Event::Knocked { blow, damage, .. } if damage > 0.0 => {
                    self.tell(explain(blow), sim);
                }
                Event::Hurt { harm, .. } => self.tell(name(harm), sim),
                Event::Drained { .. } => self.tell("hurt-drained", sim),
                Event::Cut { .. } => self.tell("cable-cut", sim),
                Event::Overheating { .. } => self.tell("ship-hot", sim),
                Event::Lit { .. } => self.tell("crate-lit", sim),
                Event::Boarded { .. } => {
                    self.speech = Some(("miner-aboard", sim.tick() + KNOCK_TICKS))
                }
                Event::Complained { about, .. } => {
                    let line = match about {
                        Complaint::Bump => "miner-bump",
                        Complaint::UpsideDown => "miner-upside-down",
                        Complaint::Speed => "miner-speed",
                    };
                    self.speech = Some((line, sim.tick() + KNOCK_TICKS));
                }
                Event::Returned { .. } => self.tell("cargo-returned", sim),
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

    fn queue_radio(&mut self, sim: &Sim, line: usize) {
        let mut lines = sim.level().draft().radio_lines();
        if let Some(radio) =
            lines.nth(line).filter(|it| !it.text.trim().is_empty() && self.radio.len() < MAX_QUEUED)
        {
            let start = self.radio.back().map_or(sim.tick(), |&(_, until)| until);
            let reading = TICKS_PER_LETTER * radio.text.chars().take(300).count() as u32;
            self.radio.push_back((radio.clone(), start + KNOCK_TICKS + reading));
        }
    }

    pub fn radio_banner(&self, sim: &Sim, words: &Translator) -> Option<Banner> {
        let (Radio { speaker, text, .. }, _) = self.radio.front()?;
        let say = |text| sim.level().draft().say(text, words);
        let sender = (!speaker.trim().is_empty()).then(|| say(speaker));
        Some(Banner { sender, ..Banner::new(say(text), Tone::Dispatch) })
    }

    fn tell(&mut self, damage_banner: impl Into<Message>, sim: &Sim) {
        self.damage_banner = Some((damage_banner.into(), sim.tick() + KNOCK_TICKS));
    }

    pub fn damage_banner(&self) -> Option<Banner> {
        self.damage_banner.as_ref().map(|(cause, _)| Banner::new(cause.clone(), Tone::Damage))
    }

    /// What the cargo has to say: a core's countdown, a miner's words, or why a depot refuses a statue.
    pub fn cargo_banner(&self, sim: &Sim) -> Option<Banner> {
        let counts = sim.bodies().filter_map(|it| {
            if let BodyStatus::Counting(ticks) = it.status { Some(ticks) } else { None }
        });
        let countdown = counts.min().map(|ticks| {
            Message::new("core-counting").with("seconds", ticks.div_ceil(TICKS_PER_SECOND))
        });
        let is_refused = |index| sim.is_toppled_statue(index) && sim.is_on_depot(index);
        let refusal = || (0..sim.bodies().len()).any(is_refused).then(|| "statue-toppled".into());
        let speech = || self.speech.map(|(line, _)| Banner::new(line, Tone::Warning));
        countdown.or_else(refusal).map(|it| Banner::new(it, Tone::Warning)).or_else(speech)
    }
}

/// Shows a level's title and its author at the top for the first few seconds.
pub fn draw_title(page: &Page, layout: &mut Layout, [title, author]: [&str; 2], tick: u32) {
    if tick < TITLE_TICKS {
        let (face, mut painter) = (text::stencil(24.0).centred(), page.painter().clone());
        painter.multiply_opacity(((TITLE_TICKS - tick) as f32 / 30.0).min(1.0));
        let width = (face.width(&painter, title) + 56.0).min(layout.room.width());
        let plate = layout.take_top(vec2(width, 42.0));
        style::plate(&painter, plate, style::Metal::IRON);
        style::rivets(&painter, plate, 2.0);
        face.draw(&painter, plate.shrink2(vec2(18.0, 0.0)), title);
        if !author.trim().is_empty() {
            let (face, line) = (
                text::plain(14.0).centred(),
                page.say(Message::new("by-author").with("name", author)),
            );
            let tab = layout.take_top(vec2(
                (face.width(&painter, &line) + 24.0).min(layout.room.width()),
                24.0,
            ));
            style::panel(&painter, tab);
            face.draw(&painter, tab, &line);
        }
    }
}

/// Shows each pilot's useful keys at the top.
pub fn draw_prompts(page: &Page, layout: &mut Layout, sim: &Sim, can_restart: bool) {
    // The first pilot's thumb controls have their names on them.
    for pilot in usize::from(page.devices.is_touch)..sim.pilots() {
        let mut commands = commands(sim, pilot);
        commands.retain(|(command, _)| can_restart || matches!(command, Command::Fly(_)));
        prompts(page, layout, pilot, &commands);
    }
}

fn name(harm: Harm) -> &'static str {
    match harm {
        Harm::Bullet => "hurt-bullet",
        Harm::Blast => "hurt-blast",
        Harm::Drone => "hurt-drone",
        Harm::Squeeze => "hurt-squeeze",
        Harm::Heat => "hurt-heat",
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
        _ if matches!(sim.aim(pilot), Target::Body(..)) => {
            let choice = (sim.targets(pilot).len() > 1).then_some((Action::ReelOut, "choose-hook"));
            [(Action::Grapple, "grapple")].into_iter().chain(choice).collect()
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

fn prompts(page: &Page, layout: &mut Layout, pilot: usize, commands: &[(Command, &'static str)]) {
    const SPACING: f32 = 14.0;
    let labelled = |&(command, word)| (page.key_for((pilot, command)), page.say(word));
    let mut prompts: Vec<_> = commands.iter().map(labelled).collect();
    let width = |prompts: &[(String, String)]| {
        prompts.iter().map(|(key, word)| page.prompt_width(key, word) + SPACING).sum::<f32>()
            + SPACING
    };
    while width(&prompts) > layout.room.width() && prompts.len() > 1 {
        // Drop the winch prompts first: they matter least.
        prompts.remove(1);
    }
    if prompts.is_empty() {
        return;
    }
    let panel = layout.take_top(vec2(width(&prompts), 36.0));
    style::panel(page.painter(), panel);
    prompts.iter().fold(panel.left(), |left, (key, word)| {
        page.prompt(pos2(left + SPACING, panel.center().y), key, word).right()
    });
}
