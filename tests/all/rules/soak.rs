//! Seeded random flights among gates, rods and loose crates, with one pilot and with two. No body
//! may be in rock, in a leaf or in another body, or move faster than anything could have made it.
//!
//! `DOWNHAUL_STRESS=25` flies 25 times as many.

use std::fmt::Write;

use downhaul::geometry::{Aabb, Vec2, vec2};
use downhaul::level::Level;
use downhaul::physics::Body;
use downhaul::sim::{Action, BarrierState, Event, Input, ShipState, Sim, State, Whereabouts};
use downhaul::terrain::{Tile, TileMap};

use crate::engine::scene::{Dice, cargo, depth_in_rock, overlap, point, ship};

const FLIGHTS: u64 = 60;
const TICKS: u32 = 1500;
/// Tiles of air in a room, across and down.
const ROOM: [u32; 2] = [16, 9];
/// Tiles. A hard blow dents this deep for a moment.
const DENT: f64 = 0.1;
/// Tiles, and ticks. No body is deeper than this in anything for longer than that.
const SKIN: (f64, u32) = (0.03, 12);
/// Tiles a second that thrust, gravity, wind and the winch can add in a tick.
const PULL: f64 = 1.5;
/// Tiles a second that a roll, or the hop of a toppled ship, adds.
const KICK: f64 = 2.7;
/// Tiles a second. A leaf with no wall behind it has a stub there, which nudges bodies aside.
const NUDGE: f64 = 3.0;
/// Tiles a second. A gate that is jammed draws back at least this fast.
const SLOWEST: f64 = 1.0;

/// A gate or a rod.
struct Barrier {
    area: Aabb,
    /// The way that a rod comes out.
    toward: Option<Vec2>,
    speed: f64,
    /// Whether it comes out of rock, and not out of the air.
    is_walled: bool,
}

struct Room {
    map: TileMap,
    /// The tables of its objects.
    text: String,
    /// The gates, then the rods, as the state lists them.
    barriers: Vec<Barrier>,
}

impl Room {
    /// A room that may have objects in its rock.
    fn random(dice: &mut Dice) -> Self {
        let [width, height] = ROOM;
        let roof = [2, 3, height][dice.below(3) as usize] as i32;
        let map = TileMap::from_fn(width as u16, height as u16, |[x, y]| match x {
            0..5 if y + roof < height as i32 => Tile::Rock,
            5.. if dice.below(20) == 0 => {
                Tile::from_char(b"##LJ7F"[dice.below(6) as usize].into()).unwrap()
            }
            _ => Tile::Air,
        });
        let floor = height - 1;
        let mut text = format!("[[pad]]\nkind = 'start'\nat = [0, {floor}]\nwidth = 4\n");
        write!(text, "[[pad]]\nkind = 'depot'\nat = [{}, 0]\nwidth = 1\n", width - 1).unwrap();
        for _ in 0..2 + dice.below(5) {
            let kind = ["standard", "standard", "heavy", "massive"][dice.below(4) as usize];
            let [x, y] = [4 + dice.below(width - 5), floor - dice.below(2) * dice.below(height)];
            write!(text, "[[crate]]\nkind = '{kind}'\nat = [{x}, {y}]\n").unwrap();
        }
        if dice.below(3) == 0 {
            // It sweeps crates onto the start pad, where a new ship has to find room.
            let keys = "toward = 'left'\nstrength = 9\noff = 2\non = 1.5";
            write!(text, "[[fan]]\nat = [0, {floor}]\nsize = [10, 1]\n{keys}\n").unwrap();
        }
        let mut room = Self { map, text, barriers: Vec::new() };
        let gates = dice.below(3);
        (0..gates + 1 + dice.below(2)).for_each(|index| room.add_barrier(dice, index >= gates));
        room
    }

    fn add_barrier(&mut self, dice: &mut Dice, is_rod: bool) {
        let (axis, length) = (dice.below(2) as usize, 2 + dice.below(6));
        let mut size = [1; 2];
        size[axis] = length;
        let [x, y] = [4 + dice.below(ROOM[0] - 3 - size[0]), dice.below(ROOM[1] + 1 - size[1])];
        let y = if dice.below(2) == 0 { ROOM[1] - size[1] } else { y };
        let (speed, side) = ([3.0, 4.0, 8.0, 20.0, 60.0][dice.below(5) as usize], dice.below(2));
        let [off, on] = [(); 2].map(|()| 0.5 * f64::from(1 + dice.below(5)));
        let table = match is_rod {
            true => format!(
                "rod]]\ntoward = '{}'",
                [["left", "right"], ["up", "down"]][axis][side as usize]
            ),
            false => "gate]]\nopens = 'timer'".to_owned(),
        };
        let keys = format!("at = [{x}, {y}]\nsize = {size:?}\nspeed = {speed}");
        write!(self.text, "[[{table}\n{keys}\noff = {off}\non = {on}\n").unwrap();
        let min = vec2(x.into(), y.into());
        let area = Aabb { min, max: min + vec2(size[0].into(), size[1].into()) };
        let toward = is_rod.then(|| Vec2::ith(axis, f64::from(side) * 2.0 - 1.0));
        let is_walled = dice.below(4) > 0;
        for end in [0, 1].into_iter().filter(|&end| is_walled && !(is_rod && end == side)) {
            let mut wall = [x as i32, y as i32];
            wall[axis] += if end == 0 { -1 } else { length as i32 };
            self.map.set(wall, Tile::Rock);
        }
        self.barriers.push(Barrier { area, toward, speed, is_walled });
    }

    /// What the rods fill, and the gates that are shut: the leaves of an open one are not in the
    /// state. One with no wall behind it is left out, since a body can get in at its open end.
    fn solids(&self, state: &State) -> Vec<[Vec2; 4]> {
        let states = state.gates.iter().chain(&state.rods);
        let solid = |(barrier, shut): (&Barrier, f64)| {
            let back = barrier.toward.or((shut == 1.0).then_some(Vec2::zeros()))?;
            let back = -back.component_mul(&barrier.area.size()) * (1.0 - shut);
            let Aabb { min, max } = barrier.area.grown(-0.05);
            let (min, max) = (min + back.sup(&Vec2::zeros()), max + back.inf(&Vec2::zeros()));
            ((max - min).min() > 0.0).then(|| [min, vec2(max.x, min.y), max, vec2(min.x, max.y)])
        };
        self.barriers
            .iter()
            .zip(states.map(|it| it.shut))
            .filter(|it| it.0.is_walled)
            .filter_map(solid)
            .collect()
    }
}

/// Makes for one place after another, most of them in the way of a gate or a rod.
#[derive(Default)]
struct Pilot {
    goal: Vec2,
    pace: f64,
    held: Input,
}

impl Pilot {
    fn fly(&mut self, ship: &ShipState, room: &Room, dice: &mut Dice) -> Input {
        if self.pace == 0.0 || dice.below(120) == 0 {
            let whole = Aabb::spanning(Vec2::zeros(), point(ROOM.map(|side| side as i32)));
            let barrier = room.barriers.get(dice.below(room.barriers.len() as u32 + 1) as usize);
            let area = barrier.map_or(whole, |barrier| barrier.area);
            self.goal = area.centre() + dice.vector(0.5).component_mul(&area.size());
            self.pace = dice.between(1.0, 6.0);
            let winch = [Action::ReelIn, Action::ReelOut][dice.below(2) as usize];
            let is_safe = dice.below(3) > 0;
            self.held =
                Input::default().with(winch).with_strength(Action::AssistHull, is_safe.into());
        }
        let wanted = (self.goal - vec2(ship.x, ship.y)).cap_magnitude(self.pace);
        let force = ((wanted - vec2(ship.vx, ship.vy)) * 2.0).cap_magnitude(9.0) - vec2(0.0, 4.5);
        let off = libm::atan2(force.x, (-force.y).max(1.0)) - ship.angle.to_radians();
        let turn = if off < 0.0 { Action::Left } else { Action::Right };
        let input = self.held.with(Action::AssistFuel).with_strength(turn, off.abs() * 2.0);
        let input = input.with_strength(Action::Thrust, force.norm() * libm::cos(off) / 14.0);
        let presses = [(Action::Grapple, 90), (Action::RollLeft, 400), (Action::Scuttle, 500)];
        presses
            .into_iter()
            .filter(|&(_, odds)| dice.below(odds) == 0)
            .fold(input, |input, it| input.with(it.0))
    }
}

/// A ship or a crate after a tick.
struct Mover {
    body: Body,
    speed: f64,
}

/// Each ship, then each crate, or `None` for one that is gone.
fn movers(state: &State) -> Vec<Option<Mover>> {
    let mover = |body: Body, [x, y, angle, vx, vy]: [f64; 5]| Mover {
        body: body.at(vec2(x, y)).turned(angle.to_radians()),
        speed: vec2(vx, vy).norm(),
    };
    let ships = (state.ships.iter())
        .map(|it| (it.hull > 0.0).then(|| mover(ship(), [it.x, it.y, it.angle, it.vx, it.vy])));
    let crates = state.crates.iter().map(|it| {
        let is_here = matches!(it.state, Whereabouts::Loose | Whereabouts::Hooked);
        is_here.then(|| mover(cargo(), [it.x, it.y, it.angle, it.vx, it.vy]))
    });
    ships.chain(crates).collect()
}

struct Soak {
    room: Room,
    level: Level,
    sim: Sim,
    /// The movers after each of the last two ticks, the later first.
    past: [Vec<Option<Mover>>; 2],
    /// For how many ticks in a row a body has been deeper than [`SKIN`] in something.
    dented: u32,
}

impl Soak {
    fn new(dice: &mut Dice, pilots: usize) -> Self {
        loop {
            let room = Room::random(dice);
            let text = format!(
                "format = 1\nname = ''\nlives = 99\nmap = '''\n{}'''\n{}",
                room.map, room.text
            );
            if let Ok(level) = Level::parse(&text) {
                let sim = Sim::with_pilots(&level, pilots);
                let past = [(); 2].map(|()| movers(&sim.state()));
                return Self { room, level, sim, past, dented: 0 };
            }
        }
    }

    /// Flies a tick, and returns its events or what is wrong after it.
    fn step(&mut self, inputs: &[Input]) -> Result<Vec<Event>, String> {
        let before = self.sim.state();
        let events = self.sim.step(inputs).to_vec();
        let after = self.sim.state();
        let now = movers(&after);
        self.check_overlaps(&now, &after)?;
        self.check_speeds(&now, [&before, &after], &events)?;
        self.check_jams([&before, &after])?;
        self.past.swap(0, 1);
        self.past[0] = now;
        Ok(events)
    }

    fn check_overlaps(&mut self, now: &[Option<Mover>], state: &State) -> Result<(), String> {
        let solids = self.room.solids(state);
        let mut deepest = (0.0, "nothing", 0);
        for (index, mover) in now.iter().enumerate() {
            for part in mover.iter().flat_map(|it| it.body.parts()) {
                let own = part.corners();
                let others = now[..index].iter().flatten().flat_map(|it| it.body.parts());
                let depths = [(depth_in_rock(self.level.map(), own), "rock")]
                    .into_iter()
                    .chain(solids.iter().map(|solid| (overlap(own, solid), "a leaf")))
                    .chain(others.map(|other| (overlap(own, other.corners()), "another body")));
                for (depth, what) in depths {
                    deepest = if depth > deepest.0 { (depth, what, index) } else { deepest };
                }
            }
        }
        let (depth, what, index) = deepest;
        self.dented = if depth > SKIN.0 { self.dented + 1 } else { 0 };
        if depth > DENT || self.dented > SKIN.1 {
            return Err(format!("in {what}: body {index}, by {depth:.3}"));
        }
        Ok(())
    }

    /// A body can go no faster than the fastest point of what could have pushed or pulled it, except
    /// that a blow on a corner may add the same again at a right angle.
    fn check_speeds(
        &self,
        now: &[Option<Mover>],
        [before, after]: [&State; 2],
        events: &[Event],
    ) -> Result<(), String> {
        let pace = |(last, earlier): (&Option<Mover>, &Option<Mover>)| {
            let (last, earlier) = (last.as_ref()?, earlier.as_ref().or(last.as_ref())?);
            let turn =
                libm::remainder(last.body.angle() - earlier.body.angle(), std::f64::consts::TAU);
            Some(last.speed + turn.abs() * 60.0)
        };
        let bodies = self.past[0].iter().zip(&self.past[1]).filter_map(pace).fold(0.0, f64::max);
        let states =
            |state: &State| state.gates.iter().chain(&state.rods).cloned().collect::<Vec<_>>();
        let barriers = self.room.barriers.iter().zip(states(before).into_iter().zip(states(after)));
        let push = |(barrier, (before, after)): (&Barrier, (BarrierState, BarrierState))| {
            let speed = if before != after || after.jammed { barrier.speed } else { 0.0 };
            if barrier.is_walled { speed } else { speed.max(NUDGE) }
        };
        let leaves = barriers.map(push).fold(0.0, f64::max);
        let is_kick = |event: &Event| matches!(event, Event::Rolled { .. } | Event::Righted { .. });
        let kick = if events.iter().any(is_kick) { KICK } else { 0.0 };
        let most = (bodies.max(leaves) + kick) * std::f64::consts::SQRT_2 + PULL;
        let mut speeds =
            now.iter().enumerate().filter_map(|(index, it)| Some((index, it.as_ref()?.speed)));
        speeds.find(|&(_, speed)| speed.is_nan() || speed > most).map_or(
            Ok(()),
            |(index, speed)| {
                Err(format!("too fast: body {index}, at {speed:.1} where {most:.1} could be"))
            },
        )
    }

    fn check_jams(&self, [before, after]: [&State; 2]) -> Result<(), String> {
        let pairs =
            before.gates.iter().zip(&after.gates).chain(before.rods.iter().zip(&after.rods));
        for (index, (barrier, (before, after))) in self.room.barriers.iter().zip(pairs).enumerate()
        {
            let least = before.shut.min(SLOWEST / 60.0 / barrier.area.size().max());
            if before.jammed && least > 0.0 && before.shut - after.shut < least {
                return Err(format!("stuck: barrier {index} is jammed, and does not draw back"));
            }
        }
        Ok(())
    }
}

/// The events of one flight, or the first thing that went wrong in it.
fn fly(seed: u64) -> Result<Vec<Event>, String> {
    let dice = &mut Dice::new(seed);
    let mut soak = Soak::new(dice, 1 + seed as usize % 2);
    let (mut pilots, mut events) = (<[Pilot; 2]>::default(), Vec::new());
    for tick in 1..=TICKS {
        let ships = soak.sim.state().ships;
        let inputs: Vec<_> = pilots
            .iter_mut()
            .zip(&ships)
            .map(|(it, ship)| it.fly(ship, &soak.room, dice))
            .collect();
        events.extend(
            soak.step(&inputs).map_err(|fault| format!("{fault} (seed {seed}, tick {tick})"))?,
        );
    }
    Ok(events)
}

#[test]
fn random_flights_among_gates_rods_and_crates_keep_every_body_clear_and_slow() {
    let times = std::env::var("DOWNHAUL_STRESS").map_or(1, |times| times.parse().unwrap());
    let (mut faults, mut jams, mut revivals) = (Vec::new(), 0, 0);
    for flight in (0..FLIGHTS * times).map(fly) {
        let events = flight.map_err(|fault| faults.push(fault)).unwrap_or_default();
        jams += events.iter().filter(|it| matches!(it, Event::Jammed { .. })).count() as u64;
        revivals += events.iter().filter(|it| matches!(it, Event::Revived { .. })).count() as u64;
    }
    faults.sort();
    assert!(faults.is_empty(), "{} of {} flights: {faults:#?}", faults.len(), FLIGHTS * times);
    assert!(jams > FLIGHTS / 2 && revivals > FLIGHTS, "only {jams} jams and {revivals} revivals");
}
