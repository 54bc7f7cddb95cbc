//! A random flight: a ship that thrusts, turns, hooks, winds and blasts by the throw of dice.

use downhaul::geometry::{Vec2, vec2};
use downhaul::physics::{Body, BodyId, CableId, End, Ground};
use downhaul::terrain::Tile;

use super::maps::{KINDS, random_map};
use super::scene::{Dice, GRAVITY, SPRING, Scene, THRUST, ship, slab};

/// Ticks between the pilot's decisions.
const WHIM: u32 = 20;

#[derive(Clone)]
pub struct Flight {
    pub scene: Scene,
    pub cable: Option<CableId>,
    ship: BodyId,
    crates: Vec<BodyId>,
    /// It goes to and fro along the floor of the hall.
    rod: BodyId,
    dice: Dice,
    thrust: f64,
    spin: f64,
    tick: u32,
}

impl Flight {
    /// A ship and eight crates of mixed sizes, in a hall cut out of a random map.
    pub fn new(seed: u64) -> Self {
        let mut tiles = random_map(seed as u32 % KINDS, [44, 40], seed);
        for cell in (27..35).flat_map(|y| (24..38).map(move |x| [x, y])) {
            tiles.set(cell, Tile::Air);
        }
        let (mut scene, mut dice) = (Scene::on(GRAVITY, tiles), Dice::new(seed));
        let ship = scene.world.add(ship().at(vec2(31.0, 28.5)));
        let crates = (0..8).map(|i| {
            let (side, mass) = [(0.96, 0.82), (0.96, 1.67), (0.5, 0.3), (0.96, 8.0)][i % 4];
            let body = Body::free(slab(side, side), mass).turned(dice.between(-3.2, 3.2));
            scene.world.add(body.at(vec2(25.5 + 1.5 * i as f64, 31.0)))
        });
        let crates = crates.collect();
        let rod = scene.world.add(Body::driven(slab(2.0, 0.6)).at(vec2(31.0, 34.5)));
        Self { scene, cable: None, ship, crates, rod, dice, thrust: 0.0, spin: 0.0, tick: 0 }
    }

    pub fn step(&mut self) {
        if self.tick.is_multiple_of(WHIM) {
            self.decide();
        }
        self.tick += 1;
        let ship = &mut self.scene.world[self.ship];
        let (sin, cos) = libm::sincos(ship.angle());
        ship.push(vec2(sin, -cos) * self.thrust);
        ship.set_spin(ship.spin() + (self.spin - ship.spin()).clamp(-0.5, 0.5));
        let rod = &mut self.scene.world[self.rod];
        let pace = if self.tick % 480 < 240 { 0.04 } else { -0.04 };
        rod.drive_to(rod.position() + vec2(pace, 0.0), 0.0);
        self.scene.step();
    }

    fn decide(&mut self) {
        self.thrust = [0.0, THRUST, THRUST, 4.0 * THRUST][self.dice.below(4) as usize];
        self.spin = self.dice.between(-4.0, 4.0);
        let from = self.scene.world[self.ship].position();
        let aim = from + self.dice.vector(8.0);
        let cargo = self.crates[self.dice.below(8) as usize];
        let hit = self.scene.terrain.cast(from, aim);
        match (self.dice.below(8), self.cable, hit) {
            (0 | 1, None, _) => self.hook(End::Body(cargo), self.scene.world[cargo].position()),
            (2, None, Some(hit)) => {
                let anchor = hit.point + (from - hit.point).normalize() * 0.01;
                self.hook(End::Fixed(anchor), anchor);
            }
            (0, Some(cable), _) => {
                self.scene.world.untie(cable);
                self.cable = None;
            }
            (1..=3, Some(cable), _) => {
                self.scene.world[cable].wind(self.dice.between(2.0, 8.0), 3.0);
            }
            (4 | 5, _, Some(hit)) => {
                let inside = hit.point - hit.normal * 0.01;
                self.scene.terrain.set([inside.x, inside.y].map(|at| at.floor() as i32), Tile::Air);
            }
            (6, ..) => self.scene.world[cargo].set_velocity(self.dice.vector(40.0)),
            _ => {}
        }
    }

    fn hook(&mut self, end: End, at: Vec2) {
        if self.scene.terrain.cast(self.scene.world[self.ship].position(), at).is_none() {
            self.cable = Some(self.scene.world.tie([End::Body(self.ship), end], 2.0, SPRING));
        }
    }

    /// The pose and the speeds of every body.
    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.scene.world.bodies().flat_map(|(_, body)| {
            let (position, velocity) = (body.position(), body.velocity());
            [position.x, position.y, body.angle(), velocity.x, velocity.y, body.spin()]
        })
    }
}
