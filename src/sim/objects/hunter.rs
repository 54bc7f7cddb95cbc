//! The drone that chases any pilot in sight, and goes home when it has lost them.

use super::drone::{Behaviour, Drone, move_and_slide};
use crate::determinism::digest::digest;
use crate::geometry::Vec2;
use crate::level::tuning::{drone as tuning, load};
use crate::physics::TICK;
use crate::sim::{Event, Sim};

/// Tiles, and tiles a second. A hunter this near its home, and this slow, is at rest.
const SETTLED: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct Hunter {
    pub home: Vec2,
    /// `speed` is in tiles a second, and `range` is the sight distance in tiles.
    pub speed: f64,
    pub range: f64,
    pub state: HunterState,
}

/// `at` is where the hunter last saw a pilot, and `left` is the ticks left in this state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HunterState {
    Idle,
    Alert { at: Vec2, left: u32 },
    Chasing { at: Vec2, left: u32 },
}

digest!(struct Hunter { home, speed, range, state });
digest!(enum HunterState { 0: Idle, 1: Alert { at, left }, 2: Chasing { at, left } });

/// Sends each hunter within earshot of a bell to `at`, with its eyes open from then on.
pub(super) fn wake(sim: &mut Sim, at: Vec2) {
    for drone in
        sim.machinery.drones.iter_mut().filter(|it| (it.position - at).norm() < load::EARSHOT)
    {
        if let Behaviour::Hunter(hunter) = &mut drone.behaviour {
            hunter.range = hunter.range.max(load::WOKEN_RANGE);
            if hunter.state == HunterState::Idle {
                hunter.state = HunterState::Alert { at, left: tuning::ALERT_TICKS };
            }
        }
    }
}

pub(super) fn hunt(sim: &mut Sim, index: usize, mut hunter: Hunter) {
    let Drone { position, velocity, .. } = sim.machinery.drones[index];
    // Hunters take turns to look, since the line-of-sight test costs more than all their other work.
    let looks = (sim.tick as usize + index).is_multiple_of(tuning::GLANCE_TICKS as usize);
    let seen = looks.then(|| sim.nearest_in_sight(position, hunter.range)).flatten();
    if (hunter.state, seen, position, velocity)
        == (HunterState::Idle, None, hunter.home, Vec2::zeros())
    {
        return;
    }
    hunter.state = match (hunter.state, seen) {
        (HunterState::Idle, None) => HunterState::Idle,
        (HunterState::Idle, Some((pilot, at))) => {
            sim.events.push(Event::Spotted { pilot, at: position });
            HunterState::Alert { at, left: tuning::ALERT_TICKS }
        }
        (HunterState::Alert { at, left: left @ 1.. }, _) => {
            HunterState::Alert { at: seen.map_or(at, |(_, at)| at), left: left - 1 }
        }
        (_, Some((_, at))) | (HunterState::Alert { at, .. }, None) => {
            HunterState::Chasing { at, left: tuning::SEARCH_TICKS }
        }
        (HunterState::Chasing { at, left: left @ 1.. }, None) => {
            HunterState::Chasing { at, left: left - 1 }
        }
        (HunterState::Chasing { .. }, None) => {
            // A hunter has no pathfinding, so if home is out of sight, this position becomes home.
            hunter.home = if sim.sees(position, hunter.home) { hunter.home } else { position };
            HunterState::Idle
        }
    };
    sim.machinery.drones[index].behaviour = Behaviour::Hunter(hunter);

    let wanted = match hunter.state {
        HunterState::Idle => (hunter.home - position).cap_magnitude(hunter.speed / 2.0),
        HunterState::Alert { .. } => Vec2::zeros(),
        HunterState::Chasing { at, .. } => {
            ((at - position) * hunter.speed).cap_magnitude(hunter.speed)
        }
    };
    if wanted.norm().max(velocity.norm()) < SETTLED {
        sim.machinery.drones[index].velocity = Vec2::zeros();
    } else {
        move_and_slide(sim, index, velocity.lerp(&wanted, tuning::AGILITY * TICK));
    }
}
