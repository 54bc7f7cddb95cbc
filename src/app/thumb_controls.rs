//! The controls that a touch screen has in flight: where each is, what it does, and how it looks.

use std::f64::consts::PI;

use egui::{Color32, Pos2, Rect, pos2, vec2};

use super::ui::Page;
use crate::profile::{Command, Thumbs};
use crate::render::style::{AMBER, INK, TEXT};
use crate::render::{Pen, text};
use crate::sim::{Action, Gadget, Sim};

/// The share of its half width at which the steering bar turns at the full rate.
const FULL_LOCK: f32 = 0.6;
/// A finger may miss a control by this share of its height.
const SLACK: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thumb {
    /// The steering bar's is `Left`.
    command: Command,
    /// As [`Thumbs::positions`] has it, and its half width and half height in the same unit.
    place: [i32; 2],
    half: [f32; 2],
}

const fn button(action: Action, place: [i32; 2], radius: f32) -> Thumb {
    Thumb { command: Command::Fly(action), place, half: [radius; 2] }
}

impl Thumb {
    pub const ALL: [Self; 10] = [
        Self { half: [25.0, 10.0], ..button(Action::Left, [29, 35], 0.0) },
        button(Action::Thrust, [-19, 33], 14.0),
        button(Action::Grapple, [-46, 32], 10.0),
        button(Action::Fire, [-14, 60], 9.0),
        button(Action::ReelIn, [13, 59], 8.0),
        button(Action::ReelOut, [32, 59], 8.0),
        button(Action::RollLeft, [-50, 55], 7.0),
        button(Action::RollRight, [-34, 57], 7.0),
        button(Action::Scuttle, [27, 89], 7.0),
        Self { command: Command::Rewind, place: [10, 89], half: [7.0; 2] },
    ];

    /// The ones within reach of a resting thumb: all but the last two, which are at the top.
    pub const LOWER: &[Self] = Self::ALL.split_at(8).0;

    pub fn name(self) -> &'static str {
        if self.is_steering() { "steer" } else { self.command.word() }
    }

    pub fn is_steering(self) -> bool {
        self.command == Command::Fly(Action::Left)
    }

    /// Whether the first pilot has a use for it now.
    pub fn is_useful(self, sim: &Sim, can_rewind: bool) -> bool {
        let (ship, machines) = (sim.ship(0), sim.machinery());
        match self.command {
            Command::Fly(Action::ReelIn | Action::ReelOut) => {
                ship.cable.is_some() || sim.targets(0).len() > 1 || sim.has(Gadget::Anchor)
            }
            Command::Fly(Action::Fire) => ship.has_gun,
            Command::Fly(Action::RollLeft | Action::RollRight) => {
                !machines.blasters.is_empty() || !can_rewind
            }
            Command::Fly(Action::Scuttle) => {
                !ship.has_fuel()
                    || sim.tick() > 0 && ship.pose.velocity.norm() < 0.1 && ship.pad.is_none()
            }
            Command::Rewind => can_rewind,
            _ => true,
        }
    }

    /// It is always wholly on the `screen`.
    pub fn rect(self, screen: Rect, layout: &Thumbs) -> Rect {
        let unit = screen.size().min_elem() / 100.0;
        let [x, y] = layout
            .positions
            .get(self.name())
            .copied()
            .unwrap_or(self.place)
            .map(|it| it as f32 * unit);
        let x = if layout.mirrored { -x } else { x };
        let half = egui::Vec2::from(self.half) * unit;
        let centre =
            pos2(x + if x < 0.0 { screen.right() } else { screen.left() }, screen.bottom() - y);
        Rect::from_center_size(screen.shrink2(half).clamp(centre), 2.0 * half)
    }

    pub fn is_at(self, finger: Pos2, screen: Rect, layout: &Thumbs) -> bool {
        let rect = self.rect(screen, layout);
        let length = (rect.width() - rect.height()).max(0.0);
        let spine = Rect::from_center_size(rect.center(), vec2(length, 0.0));
        spine.distance_to_pos(finger) < rect.height() * (0.5 + SLACK / 2.0)
    }

    /// Puts its middle at `centre`.
    pub fn move_to(self, centre: Pos2, screen: Rect, layout: &mut Thumbs) {
        let (unit, centre) = (screen.size().min_elem() / 100.0, screen.shrink(8.0).clamp(centre));
        let x =
            centre.x - if centre.x < screen.center().x { screen.left() } else { screen.right() };
        let place = [if layout.mirrored { -x } else { x }, screen.bottom() - centre.y];
        layout.positions.insert(self.name().into(), place.map(|it| (it / unit).round() as i32));
    }

    /// Each of its commands, and how hard a finger here gives it.
    pub fn strengths(self, finger: Pos2, rect: Rect) -> Vec<(Command, f32)> {
        if !self.is_steering() {
            return vec![(self.command, 1.0)];
        }
        let lock = (finger.x - rect.center().x) / (FULL_LOCK * rect.width() / 2.0);
        [(Action::Left, -lock), (Action::Right, lock)]
            .map(|(way, lock)| (Command::Fly(way), lock.clamp(0.0, 1.0)))
            .into()
    }

    /// `finger` is where one holds it.
    pub fn draw(self, page: &Page, rect: Rect, finger: Option<Pos2>) {
        let (painter, radius) = (page.painter(), rect.height() / 2.0);
        let ink = if finger.is_some() { AMBER } else { TEXT.gamma_multiply(0.7) };
        painter.rect(
            rect,
            radius,
            INK.gamma_multiply(0.55),
            (1.5, ink.gamma_multiply(0.6)),
            egui::StrokeKind::Inside,
        );
        let pen =
            Pen::upright(painter, rect.center() - vec2(0.0, 0.22 * radius), radius).tinted(ink);
        let chevron =
            |pen: Pen, turns: f64| pen.turned(2.0 * PI * turns).scaled(0.8).sprite("chevron");
        match self.command {
            Command::Fly(Action::Left) => {
                let pen = Pen::upright(painter, rect.center(), radius).tinted(ink);
                let reach = rect.width() / rect.height() - 0.8;
                pen.both_sides()
                    .into_iter()
                    .for_each(|side| chevron(side.moved((reach, 0.0)), 0.25));
                let knob = finger
                    .map_or(0.0, |at| ((at.x - rect.center().x) / radius).clamp(-reach, reach));
                return pen.disc((knob, 0.0), 0.45, Color32::WHITE.gamma_multiply(0.5));
            }
            Command::Fly(Action::Thrust) => Pen::upright(painter, rect.center(), radius)
                .moved((0.0, -0.65))
                .stretched(1.1, 0.7)
                .sprite("flame"),
            Command::Fly(Action::Grapple) => pen.scaled(2.0).sprite("hook"),
            Command::Fly(Action::ReelIn) => chevron(pen, 0.0),
            Command::Fly(Action::ReelOut) => chevron(pen, 0.5),
            Command::Fly(Action::RollLeft) => pen.arc(0.3, 0.3..1.0, 0.1, Color32::WHITE),
            Command::Fly(Action::RollRight) => pen.arc(0.3, 0.0..0.7, 0.1, Color32::WHITE),
            Command::Rewind => {
                [-0.17, 0.17].into_iter().for_each(|x| chevron(pen.moved((x, 0.0)), 0.75))
            }
            Command::Fly(Action::Scuttle) => pen.scaled(0.7).sprite("triangle"),
            _ => pen.scaled(0.9).sprite("flare"),
        }
        let label = Rect::from_center_size(
            rect.center() + vec2(0.0, 0.48 * radius),
            vec2(2.25, 0.62) * radius,
        );
        page.write(
            text::bold((0.36 * radius).min(14.0).round()).centred().colour(ink),
            label,
            self.command.word(),
        );
    }
}
