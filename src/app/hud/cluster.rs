//! Each pilot's instruments, in a bottom corner. The first pilot's also have what the crew shares.

use egui::{Painter, Rect, pos2, vec2};

use super::{Layout, instruments};
use crate::app::ui::{Page, medal};
use crate::i18n::Message;
use crate::level::Rank;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::Medal;
use crate::render::style::{AMBER, CYAN, GAP, GREEN, QUIET, RED, WELL};
use crate::render::{Pen, ship, style, text};
use crate::sim::{LOW_FUEL, ShipView, Sim};

/// Points.
const EDGE: f32 = 12.0;
const DIAL_RADIUS: f32 = 39.0;
const PLATE_HEIGHT: f32 = 58.0;
const PADDING: f32 = 8.0;
const LAMPS_WIDTH: f32 = 74.0;
const CLOCK_WIDTH: f32 = 98.0;
const SHIPS_WIDTH: f32 = 42.0;
const LABEL: text::Type = text::label(10.0).quiet();
/// A larger load is only counted.
const MAX_LOAD_LAMPS: u32 = 4;

/// What a flight is played for, which is shown under the clock.
#[derive(Clone, Copy)]
pub enum Stake {
    TimeMedal,
    /// An expedition's score.
    Score(u32),
}

pub struct Clusters<'a> {
    pub sim: &'a Sim,
    pub stake: Stake,
    pub is_assisted: bool,
    /// The ships on screen. A cluster fades while one is behind it.
    pub ships: &'a [Rect],
}

#[derive(Clone, Copy)]
enum Lamps {
    Hull,
    Roll,
    Load,
}

impl Clusters<'_> {
    pub fn draw(&self, page: &Page) -> Layout {
        let screen = page.screen().shrink(EDGE);
        let (room, mut strip) = screen.split_top_bottom_at_y(screen.bottom() - 2.0 * DIAL_RADIUS);
        let room = room.with_max_y(room.bottom() - GAP);
        let mut corner = screen;
        for ship in self.sim.ships() {
            let taken = self.draw_one(page, strip, &ship);
            if ship.pilot == 0 {
                strip.min.x = taken.right();
            } else {
                (strip.max.x, corner) = (taken.left() - GAP, room);
            }
        }
        Layout { room, strip, corner }
    }

    fn is_expedition(&self) -> bool {
        matches!(self.stake, Stake::Score(_))
    }

    /// A roll is for dodging bullets, so it has a gauge only where something shoots.
    fn rows(&self, pilot: usize) -> Vec<(Lamps, &'static str)> {
        let has_fire = self.is_expedition() || !self.sim.machinery().blasters.is_empty();
        let roll = has_fire.then_some((Lamps::Roll, "hud-roll"));
        let load = (pilot == 0 && self.sim.required() > 0).then_some((Lamps::Load, "hud-load"));
        [Some((Lamps::Hull, "hud-hull")), roll, load].into_iter().flatten().collect()
    }

    fn counts_ships(&self) -> bool {
        self.is_expedition() || self.sim.lives().max(self.sim.level().draft().lives) > 1
    }

    /// Draws at the pilot's end of `strip`, and returns the area taken.
    fn draw_one(&self, page: &Page, strip: Rect, ship: &ShipView) -> Rect {
        let is_first = ship.pilot == 0;
        let rows: Vec<_> =
            self.rows(ship.pilot).into_iter().map(|(it, name)| (it, page.say(name))).collect();
        let names = rows.iter().map(|(_, name)| LABEL.width(page.painter(), name));
        let lamps_width = names.fold(0.0, f32::max) + 5.0 + LAMPS_WIDTH + 2.0 * PADDING;
        let shared = CLOCK_WIDTH + if self.counts_ships() { SHIPS_WIDTH } else { 0.0 };
        let width = 2.0 * DIAL_RADIUS + lamps_width + if is_first { shared } else { 0.0 };
        let left = if is_first { strip.left() } else { strip.right() - width };
        let whole = strip.with_min_x(left).with_max_x(left + width);

        // A ship's frame has a wide margin, which would fade the dials during a nearby landing.
        let near = whole.expand(EDGE);
        let is_in_the_way = self.ships.iter().any(|ship| near.contains(ship.center()));
        let fade =
            page.ui.ctx().animate_bool(page.ui.id().with(("dial", ship.pilot)), is_in_the_way);
        let mut painter = page.painter().clone();
        painter.multiply_opacity(1.0 - 0.6 * fade);
        let painter = &painter;

        let side = if is_first { -1.0 } else { 1.0 };
        let hub = whole.center() + vec2(side * (width / 2.0 - DIAL_RADIUS), 0.0);
        let band =
            whole.with_min_y(whole.bottom() - 4.0 - PLATE_HEIGHT).with_max_y(whole.bottom() - 4.0);
        let (plate, free) = if is_first {
            (band.with_min_x(hub.x), band.with_min_x(hub.x + DIAL_RADIUS))
        } else {
            (band.with_max_x(hub.x), band.with_max_x(hub.x - DIAL_RADIUS))
        };
        style::panel(painter, plate);
        style::rivets(painter, plate, 1.3);
        instruments::dial(painter, hub, DIAL_RADIUS, ship.fuel, &page.say("hud-fuel"));
        if self.sim.pilots() > 1 {
            let perch = pos2(hub.x - side * (DIAL_RADIUS + 10.0), plate.top() - 7.0);
            ship::draw(&Pen::upright(painter, perch, 14.0), ship.kind, ship.pilot);
        }

        let (lamps, rest) = free.split_left_right_at_x(free.left() + lamps_width);
        let lamps = lamps.shrink2(vec2(PADDING, 5.0));
        let pitch = lamps.height() / rows.len() as f32;
        for (place, (kind, name)) in rows.iter().enumerate() {
            let middle = lamps.center_top() + vec2(0.0, pitch * (place as f32 + 0.5));
            let row = Rect::from_center_size(middle.round(), vec2(lamps.width(), 14.0));
            self.draw_row(page, painter, row, (*kind, name), ship);
        }
        if is_first {
            let (clock, ships) = rest.split_left_right_at_x(rest.left() + CLOCK_WIDTH);
            self.draw_clock(page, painter, clock);
            if self.counts_ships() {
                self.draw_ships(page, painter, ships);
            }
            if self.is_assisted {
                draw_tab(painter, plate, &page.say("hud-assisted"));
            }
        }
        whole
    }

    fn draw_row(
        &self,
        page: &Page,
        painter: &Painter,
        row: Rect,
        (kind, name): (Lamps, &str),
        ship: &ShipView,
    ) {
        let (label, track) = row.split_left_right_at_x(row.right() - LAMPS_WIDTH);
        let is_low = matches!(kind, Lamps::Hull) && ship.hull < LOW_FUEL;
        LABEL.colour(if is_low { RED } else { QUIET }).draw(painter, label, name);
        match kind {
            Lamps::Hull => {
                instruments::lamps(painter, track, ship.hull, if is_low { RED } else { GREEN })
            }
            Lamps::Roll => {
                let readiness = ship.roll.readiness();
                let tint = if readiness < 1.0 { QUIET } else { CYAN };
                instruments::lamps(painter, track.shrink2(vec2(0.0, 3.0)), readiness, tint);
            }
            Lamps::Load => self.draw_load(page, painter, track),
        }
    }

    fn draw_load(&self, page: &Page, painter: &Painter, track: Rect) {
        let (delivered, required) = (self.sim.tally().delivered, self.sim.required());
        let lamps = if required <= MAX_LOAD_LAMPS { required } else { 0 };
        let pitch = (44.0 / lamps.max(1) as f32).min(14.0);
        for lamp in 0..lamps {
            let at = track.left_center() + vec2(pitch * (lamp as f32 + 0.5) - 1.0, 0.0);
            let glass = Rect::from_center_size(at, egui::Vec2::splat(pitch - 2.0));
            instruments::load_lamp(painter, glass, lamp < delivered);
        }
        let count =
            Message::new("hud-delivered").with("delivered", delivered).with("required", required);
        let room = track.with_min_x(track.left() + pitch * lamps as f32);
        text::bold(12.0).right().draw(painter, room, &page.say(count));
    }

    fn draw_clock(&self, page: &Page, painter: &Painter, section: Rect) {
        draw_seam(painter, section);
        let (tally, inner) = (self.sim.tally(), section.shrink2(vec2(PADDING, 6.0)));
        let (window, under) = inner.split_top_bottom_at_y(inner.top() + 25.0);
        let mut reading = page.words.clock(tally.ticks);
        // Hundredths would be a blur.
        reading.pop();
        instruments::drums(painter, window, &reading);

        let (under, figure) = (under.with_min_y(under.top() + 3.0), text::bold(13.0).right());
        match self.stake {
            Stake::TimeMedal => {
                let (marks, at) =
                    (self.sim.level().draft().rank_marks(), under.left_center() + vec2(9.0, 0.0));
                let rank = Rank::of(tally.seconds(), marks);
                let (mark, is_open) =
                    (marks[rank.unwrap_or(Rank::Bronze) as usize], rank.is_some());
                if let Some(rank) = rank {
                    medal::draw_rank(painter, at, 8.0, rank);
                } else {
                    medal::draw_empty(painter, at, 8.0, Medal::Time, QUIET);
                }
                let mark = page.words.short_clock((mark * f64::from(TICKS_PER_SECOND)) as u32);
                let face = figure.colour(if is_open { AMBER } else { QUIET });
                face.draw(painter, under.with_min_x(at.x + 10.0), &mark);
            }
            Stake::Score(score) => {
                let (name, points) = under.split_left_right_at_fraction(0.42);
                text::caps(10.0).quiet().draw(painter, name, &page.say("hud-score"));
                figure.colour(AMBER).draw(painter, points, &page.words.number(score));
            }
        }
    }

    fn draw_ships(&self, page: &Page, painter: &Painter, section: Rect) {
        draw_seam(painter, section);
        let (kind, scale) =
            (self.sim.ship(0).kind, 17_f32.min(28.0 / self.sim.ship_spec().width as f32));
        let (icon, count) = section.shrink2(vec2(4.0, 6.0)).split_top_bottom_at_fraction(0.6);
        ship::draw(&Pen::upright(painter, icon.center() + vec2(-1.0, 1.0), scale), kind, 0);
        let lives = page.say(Message::new("hud-lives").with("count", self.sim.lives()));
        text::bold(12.0).centred().draw(painter, count, &lives);
    }
}

/// The groove at the left of a section of the plate.
fn draw_seam(painter: &Painter, section: Rect) {
    painter.vline(section.left(), section.y_range().shrink(6.0), (1.0, WELL));
}

/// A label that stands on the right end of `plate`.
fn draw_tab(painter: &Painter, plate: Rect, word: &str) {
    let face = LABEL.centred().colour(CYAN);
    let size = vec2(face.width(painter, word) + 16.0, 18.0);
    let tab = Rect::from_min_size(plate.right_top() - size + vec2(-PADDING, 1.0), size);
    style::panel(painter, tab);
    face.draw(painter, tab, word);
}
