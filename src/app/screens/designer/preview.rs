//! The selected blaster or patrol, running on the canvas as it will in flight.

use crate::level::{Drone, DroneKind, Links, Object, ObjectKind};
use crate::physics::TICK;
use crate::render::{Canvas, MachineScene, Viewport, draw_bullets};
use crate::sim::objects::blaster::millis;
use crate::sim::objects::drone::Behaviour;
use crate::sim::{Bullet, Machinery};
use crate::terrain::TileMap;

/// Maximum ticks per frame. The rest of a longer stall is dropped.
const MAX_TICKS: u32 = 15;
/// Tiles between the points at which a bullet's path is tested for rock.
const PROBE_STEP: f64 = 0.25;

pub struct ObjectPreview {
    pub object: Object,
    machinery: Machinery,
    bullets: Vec<Bullet>,
    tick: u32,
    /// The time on the designer's clock at which `tick` ends.
    due: f64,
}

impl ObjectPreview {
    /// Returns `None` for an object that does not move.
    pub fn of(object: &Object, links: &Links, now: f64) -> Option<Self> {
        let moves = match &object.kind {
            ObjectKind::Drone(Drone { kind: DroneKind::Patrol, path, .. }) => !path.is_empty(),
            kind => matches!(kind, ObjectKind::Blaster(_)),
        };
        moves.then(|| Self {
            object: object.clone(),
            machinery: Machinery::of([object], links),
            bullets: Vec::new(),
            tick: 0,
            due: now,
        })
    }

    pub fn run_until(&mut self, now: f64, map: &TileMap) {
        self.due = self.due.max(now - f64::from(MAX_TICKS) * TICK);
        while self.due < now {
            self.step(map);
        }
    }

    pub fn draw(&self, canvas: &dyn Canvas, view: &Viewport, map: &TileMap, now: f64) {
        let scene =
            MachineScene { machinery: &self.machinery, map, tick: self.tick, lag: self.due - now };
        scene.draw_behind(canvas, view);
        draw_bullets(canvas, view, &self.bullets, scene.lag);
        scene.draw_in_front(canvas, view);
    }

    fn step(&mut self, map: &TileMap) {
        (self.tick, self.due) = (self.tick + 1, self.due + TICK);
        let now = millis(self.tick);
        self.bullets.retain_mut(|bullet| {
            bullet.life -= 1;
            bullet.life > 0 && fly(bullet, TICK, map)
        });
        for blaster in &mut self.machinery.blasters {
            while let Some(round) = blaster.emitter.next_round(now as u64) {
                let mut bullet = blaster.bullet(round);
                let is_clear = fly(&mut bullet, (now - round.at as f64) / 1000.0, map);
                self.bullets.extend(is_clear.then_some(bullet));
            }
        }
        for drone in &mut self.machinery.drones {
            if let Behaviour::Patrol(route) = &drone.behaviour {
                drone.move_to(route.at(now / 1000.0));
            }
        }
    }
}

/// Moves a bullet, and returns whether it missed the rock. A draft has no colliders to cast against.
fn fly(bullet: &mut Bullet, seconds: f64, map: &TileMap) -> bool {
    let (from, way) = (bullet.position, bullet.velocity * seconds);
    let steps = (way.norm() / PROBE_STEP).ceil();
    bullet.position += way;
    (1..=steps as u32).all(|step| !map.is_solid(from + way * (f64::from(step) / steps)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::pattern::Preset;
    use crate::level::{Blaster, Draft};
    use crate::sim::Sim;
    use crate::terrain::Tile;

    const CAVE: &str = "format = 1\nname = ''\npad = [{ kind = 'start', at = [0, 15], width = 2 },
        { kind = 'depot', at = [3, 15], width = 1 }]\ncrate = { at = [2, 15] }\nmap = '.'";

    #[test]
    fn each_preset_is_shown_as_it_will_fire() {
        for preset in Preset::ALL {
            let mut draft = Draft::parse(CAVE).unwrap();
            draft.map = TileMap::filled(20, 16, Tile::Air);
            let mut blaster = Blaster::DEFAULT;
            preset.apply(&mut blaster);
            let object = Object::new([9, 7], ObjectKind::Blaster(blaster));
            let mut preview = ObjectPreview::of(&object, &Links::of(&[]), 0.0).unwrap();
            draft.objects.push(object);
            let mut sim = Sim::new(&draft.to_level().unwrap());
            for _ in 0..125 {
                sim.step(&[]);
                preview.step(&draft.map);
            }
            assert!(!sim.bullets().is_empty());
            let places =
                |bullets: &[Bullet]| bullets.iter().map(|it| it.position).collect::<Vec<_>>();
            assert_eq!(places(&preview.bullets), places(sim.bullets()), "{preset:?}");
        }
    }
}
