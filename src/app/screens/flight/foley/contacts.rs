//! Knocks and scrapes, of ships and crates alike.

use super::{Ear, share};
use crate::app::audio::Sound;
use crate::geometry::Vec2;
use crate::physics::Knock;
use crate::terrain::{Tile, cell_at};
use crate::tuning::damage;

/// Tiles a second: the softest knock that is heard, the loudest, and the same of a scrape.
const KNOCKS: [f64; 2] = [0.5, 2.0 * damage::SAFE_LANDING];
const SCRAPES: [f64; 2] = [0.8, 7.0];

impl Ear<'_> {
    /// The harder, the louder and the deeper.
    pub(super) fn knock(&mut self, knock: &Knock) {
        let force = share(knock.speed, KNOCKS);
        if force == 0.0 {
            return;
        }
        let (gain, pitch) = (0.15 + 0.85 * force, 1.15 - 0.3 * force);
        let is_ship = self.sim.ships.iter().any(|ship| ship.presence.body() == Some(knock.body));
        let is_crate = |body| self.sim.crates.iter().any(|it| it.presence.body() == Some(body));
        let struck = match knock.other {
            None => self.ground(knock.point, knock.normal),
            Some(other) if is_crate(other) => Sound::KnockCrate,
            Some(_) => Sound::KnockMetal,
        };
        if !is_ship && struck != Sound::KnockCrate {
            self.play(Sound::KnockCrate, knock.point, gain, pitch);
        }
        self.play(struck, knock.point, gain, pitch);
    }

    /// The knock of the ground that faces `normal` at `point`.
    fn ground(&self, point: Vec2, normal: Vec2) -> Sound {
        let [inside, outside] = [-0.25, 0.25].map(|out| point + normal * out);
        if normal.y < 0.0 && self.sim.pads.iter().any(|(_, area)| area.contains(outside)) {
            return Sound::KnockMetal;
        }
        match self.sim.terrain.tiles().get(cell_at(inside)) {
            Tile::Metal => Sound::KnockMetal,
            Tile::Ice => Sound::KnockIce,
            Tile::Crumbling => Sound::KnockRubble,
            _ => Sound::KnockRock,
        }
    }

    pub(super) fn scrapes(&mut self) {
        let world = &self.sim.world;
        for contact in world.contacts().filter(|c| c.other().is_none() && c.is_touching()) {
            let body = &world[contact.body()];
            let speed = share(body.velocity().perp(&contact.normal()).abs(), SCRAPES);
            if speed > 0.0 {
                self.hold(Sound::Scrape, body.position(), speed.sqrt(), 0.8 + 0.5 * speed);
            }
        }
    }
}
