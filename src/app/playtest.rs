//! A flight that the designer starts, and the trail that it leaves on the map.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::Painter;

use super::hud::objectives;
use super::ui::icon;
use super::ui::icon::Sign;
use crate::designer::Area;
use crate::geometry::Vec2;
use crate::i18n::{Message, Translator};
use crate::level::limits::PILOTS;
use crate::render::Viewport;
use crate::render::style::{AMBER, CYAN, RED};
use crate::sim::{Event, Sim, Tally};
use crate::terrain::TileMap;

/// Tiles between the dots of a trail.
const SPACING: f64 = 0.5;
/// Above this many dots, the older half is dropped.
const MAX_DOTS: usize = 20_000;

/// Clones share one trail: the flight writes it, and the designer reads it.
#[derive(Clone, Debug)]
pub struct Playtest(Arc<Mutex<Trail>>);

#[derive(Debug)]
struct Trail {
    /// The map's bounds during the flight. The trail is hidden once the map is resized.
    map: Area,
    is_from_start: bool,
    /// Ship positions, each with whether the ship carried a crate.
    dots: Vec<(Vec2, bool)>,
    last_dots: [Vec2; PILOTS],
    wrecks: Vec<Vec2>,
    win: Option<Tally>,
    /// The rule that the flight broke, or the exit that it missed.
    failure: Option<Message>,
}

impl Playtest {
    pub fn new(map: &TileMap, is_from_start: bool) -> Self {
        Self(Arc::new(Mutex::new(Trail {
            map: Area::of_map(map),
            is_from_start,
            dots: Vec::new(),
            last_dots: Default::default(),
            wrecks: Vec::new(),
            win: None,
            failure: None,
        })))
    }

    /// Records one tick of the flight.
    pub fn follow(&self, sim: &Sim, words: &Translator) {
        let trail = &mut *self.trail();
        for (ship, last) in sim.ships().zip(&mut trail.last_dots) {
            let at = ship.present().map(|pose| pose.position);
            if let Some(at) = at.filter(|at| at.metric_distance(last) >= SPACING) {
                *last = at;
                trail.dots.push((at, ship.load.is_some()));
            }
        }
        if trail.dots.len() > MAX_DOTS {
            trail.dots.drain(..MAX_DOTS / 2);
        }
        for event in sim.events() {
            match *event {
                Event::Wrecked { at, .. } => trail.wrecks.push(at),
                Event::Won => trail.win = Some(sim.tally()),
                Event::Lost => trail.failure = objectives::failure(sim, words),
                _ => {}
            }
        }
    }

    /// The flight's tally, if it won the level from the real start.
    pub fn full_win(&self) -> Option<Tally> {
        let trail = self.trail();
        trail.win.filter(|_| trail.is_from_start)
    }

    pub fn summary(&self, words: &Translator) -> Option<(Sign, Message)> {
        let trail = self.trail();
        match (trail.win, trail.wrecks.len()) {
            (Some(Tally { ticks, burn, .. }), _) => {
                let won = Message::new("playtest-won").with("time", words.clock(ticks));
                Some((Sign::Good, won.with("seconds", burn)))
            }
            (None, _) if let Some(failure) = &trail.failure => Some((Sign::Note, failure.clone())),
            (None, 0) => None,
            (None, count) => {
                Some((Sign::Note, Message::new("playtest-wrecks").with("count", count)))
            }
        }
    }

    pub fn draw(&self, painter: &Painter, view: &Viewport, map: &TileMap) {
        let (trail, seen) = (self.trail(), view.area());
        if trail.map != Area::of_map(map) {
            return;
        }
        for &(at, is_laden) in trail.dots.iter().filter(|(at, _)| seen.contains(*at)) {
            let (radius, tint) = if is_laden { (0.11, AMBER) } else { (0.07, CYAN) };
            painter.circle_filled(view.place(at), (radius * view.scale).clamp(0.8, 4.0), tint);
        }
        trail.wrecks.iter().for_each(|&at| icon::cross(painter, view.place(at), RED));
    }

    fn trail(&self) -> MutexGuard<'_, Trail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
