//! Knocks and scrapes, of ships and bodies alike.

use super::{Listener, share};
use crate::audio::Sound;
use crate::geometry::Vec2;
use crate::level::Material;
use crate::level::tuning::damage;
use crate::sim::{Impact, Mover};
use crate::terrain::Tile;

/// The speeds of the softest and loudest knock, and of the softest and loudest scrape, in tiles a
/// second.
const KNOCK_SPEEDS: [f64; 2] = [0.5, 2.0 * damage::SAFE_LANDING];
const SCRAPE_SPEEDS: [f64; 2] = [0.8, 7.0];

impl Listener<'_> {
    /// A harder impact is louder and deeper.
    pub(super) fn impacts(&mut self) {
        for Impact { point, normal, speed, movers, is_on_terrain } in
            self.sim.impacts(KNOCK_SPEEDS[0])
        {
            let force = share(speed, KNOCK_SPEEDS);
            let (gain, pitch) = (0.15 + 0.85 * force, 1.15 - 0.3 * force);
            let struck =
                if is_on_terrain { self.ground(point, normal) } else { self.knock_of(movers[1]) };
            if !matches!(movers[0], Some(Mover::Ship(_))) && struck != self.knock_of(movers[0]) {
                self.play(self.knock_of(movers[0]), point, gain, pitch);
            }
            self.play(struck, point, gain, pitch);
        }
    }

    /// The knock sound for what a ship or a body is made of.
    fn knock_of(&self, mover: Option<Mover>) -> Sound {
        let Some(Mover::Body(index)) = mover else { return Sound::KnockMetal };
        match self.sim.body(index).part.map(|part| part.material) {
            None | Some(Material::Wood) => Sound::KnockCrate,
            Some(Material::Stone) => Sound::KnockRock,
            Some(Material::Steel) => Sound::KnockMetal,
            Some(Material::Rubber) => Sound::KnockRubber,
            Some(Material::Ice | Material::Glass) => Sound::KnockIce,
        }
    }

    /// The knock sound for the terrain at `point`, whose surface faces along `normal`.
    fn ground(&self, point: Vec2, normal: Vec2) -> Sound {
        let [inside, outside] = [-0.25, 0.25].map(|out| point + normal * out);
        if normal.y < 0.0 && self.sim.pads().iter().any(|(_, area)| area.contains(outside)) {
            return Sound::KnockMetal;
        }
        match self.sim.terrain().tiles().solid_at(inside) {
            Tile::Metal => Sound::KnockMetal,
            Tile::Ice => Sound::KnockIce,
            Tile::Crumbling => Sound::KnockRubble,
            _ => Sound::KnockRock,
        }
    }

    pub(super) fn scrapes(&mut self) {
        for scrape in self.sim.scrapes().filter(|it| it.speed > SCRAPE_SPEEDS[0]) {
            let speed = share(scrape.speed, SCRAPE_SPEEDS);
            let sound = if scrape.is_round { Sound::Rumble } else { Sound::Scrape };
            self.hold(sound, scrape.pose.position, speed.sqrt(), 0.8 + 0.5 * speed);
        }
    }
}
