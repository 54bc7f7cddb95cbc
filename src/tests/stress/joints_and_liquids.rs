//! A soak: random rooms of contraptions, jointed bodies and liquid, through which a ship hauls whatever it can hook.
//! At `DOWNHAUL_STRESS=25` it flies a million ticks.

use std::fmt::Write;

use super::rounds;
use crate::determinism::random::Random;
use crate::geometry::{Vec2, bearing, rotated, vec2};
use crate::level::{JointKind, Level};
use crate::physics::{Ground, Liquid};
use crate::sim::{Action, Input, Sim};

const TICKS: u32 = 2000;
/// Tiles of air. The room has a bay for each of three works, and the start pad is on a shelf above them.
const ROOM: [usize; 2] = [36, 18];
const BAYS: [f64; 3] = [4.0, 15.0, 26.0];
/// Tiles a second: a whip's tip passes the ship's speed several times over, and an unstable joint passes this.
const MAX_SPEED: f64 = 80.0;
/// Tiles a second: more than a fall from the roof gives.
const MAX_SHIP_SPEED: f64 = 20.0;
/// Tiles, and ticks. No hinge or weld gapes by more than this for longer than that.
const GAPE: (f64, u32) = (0.15, 30);

/// Each is written about the point `{x}` on the floor, which is at 18.
const WORKS: [&str; 16] = [
    "[[contraption]]\nkind = 'chain'\nat = [{x}, 6]\nto = [{x+4}, 12]",
    "[[contraption]]\nkind = 'bridge'\nat = [{x-2}, 13]\nto = [{x+6}, 13]\nbreaks = 60",
    "[[contraption]]\nkind = 'see-saw'\nat = [{x+2}, 16]",
    "[[contraption]]\nkind = 'trapdoor'\nat = [{x}, 13]",
    "[[contraption]]\nkind = 'drawbridge'\nat = [{x}, 17]",
    "[[contraption]]\nkind = 'lift'\nat = [{x}, 11]",
    "[[contraption]]\nkind = 'cart'\nat = [{x+2}, 18]",
    "[[contraption]]\nkind = 'pendulum'\nat = [{x+2}, 10]",
    "[[contraption]]\nkind = 'gear'\nat = [{x+2}, 14]\nspeed = 90",
    "[[contraption]]\nkind = 'pit-prop'\nat = [{x+2}, 18]",
    "[[contraption]]\nkind = 'bucket'\nat = [{x+2}, 18]",
    "[[contraption]]\nkind = 'water-wheel'\nat = [{x+2}, 14]",
    "[[cargo]]\nkind = 'train'\nat = [{x}, 17]\ndeliver = false",
    "[[body]]\nname = 'a{x}'\nat = [{x+2}, 14]\nsize = [4, 0.4]\nhooks = [[2, 0]]\n\
     [[body]]\nname = 'b{x}'\nat = [{x+4}, 13]\nradius = 0.7\nmaterial = 'steel'\n\
     [[joint]]\nkind = 'weld'\nbodies = ['a{x}', 'b{x}']\nat = [{x+4}, 13.7]\n\
     [[joint]]\nkind = 'spring'\nbodies = ['a{x}']\nat = [{x}, 14]\nto = [{x}, 9]",
    "[[body]]\nname = 'a{x}'\nat = [{x+2}, 15]\npoints = [[-2, -1], [-1.5, 0.6], [1.5, 0.6], [2, -1], [1.6, 1], [-1.6, 1]]\n\
     hooks = [[2, -1]]\nwatertight = true\n\
     [[joint]]\nkind = 'rope'\nbodies = ['a{x}']\nat = [{x}, 14]\nto = [{x}, 18]\nlength = 7",
    "[[body]]\nname = 'a{x}'\nat = [{x+2}, 16]\nsize = [3, 1]\nhooks = [[0, -0.5]]\nmaterial = 'rubber'\n\
     [[joint]]\nkind = 'slider'\nbodies = ['a{x}']\nat = [{x+2}, 16]\naxis = [0, 1]\nlimits = [-5, 1]",
];

/// The text of a dry room.
fn room(works: &[&str], random: &mut Random) -> String {
    let [width, height] = ROOM;
    let row =
        |y| if y == 3 { format!("{:.<width$}\n", "########") } else { ".".repeat(width) + "\n" };
    let map: String = (0..height).map(row).collect();
    let mut text = format!(
        "format = 2\nname = 'Soak'\nlives = 99\nmap = '''\n{map}'''\n\
         [[pad]]\nkind = 'start'\nat = [4, 2]\nwidth = 3\n[[ring]]\nat = [1, 1]\nradius = 0.6\n"
    );
    for x in BAYS {
        let mut work = works[random.below(works.len())].replace("{x}", &x.to_string());
        for offset in [-2.0, 2.0, 4.0, 6.0] {
            work = work.replace(&format!("{{x{offset:+}}}"), &(x + offset).to_string());
        }
        writeln!(text, "{work}").unwrap();
    }
    text
}

/// A column that is let go at the start, or a pool that is level already.
fn liquid(random: &mut Random) -> String {
    let [width, height] = ROOM;
    let size = [[6, 11], [width, 2], [12, 6]][random.below(3)];
    let (kind, at) =
        (["water", "water", "lava"][random.below(3)], [width - size[0], height - size[1]]);
    let mut text = format!("[[liquid]]\nkind = '{kind}'\nat = {at:?}\nsize = {size:?}\n");
    if kind == "water" && random.chance(0.5) {
        text += "[[pump]]\nat = [34.5, 17.5]\nto = [18, 7]\n";
    }
    text
}

/// Flies at `goal`, and works the hook and the winch at random.
fn steer(sim: &Sim, goal: Vec2, random: &mut Random) -> Input {
    let pose = sim.ship(0).pose;
    let wanted = (goal - pose.position).cap_magnitude(7.0);
    let force = ((wanted - pose.velocity) * 2.0).cap_magnitude(9.0) - sim.gravity();
    let off = libm::remainder(bearing(force) - pose.angle, std::f64::consts::TAU);
    let input = Input::default()
        .with_strength(if off < 0.0 { Action::Left } else { Action::Right }, off.abs() * 2.0)
        .with_strength(Action::Thrust, force.norm() * libm::cos(off) / 10.0);
    let hook = if sim.ship(0).load.is_some() { 0.003 } else { 0.05 };
    let odds = [
        (Action::Grapple, hook),
        (Action::ReelIn, 0.3),
        (Action::AssistHull, 1.0),
        (Action::AssistFuel, 1.0),
    ];
    odds.into_iter().filter(|it| random.chance(it.1)).fold(input, |input, it| input.with(it.0))
}

/// Tiles between the two ends of the hinge or weld that holds worst.
fn widest_gape(sim: &Sim) -> f64 {
    let now = |part: Option<usize>, point: Vec2| {
        let Some(part) = part else { return Some(point) };
        let (start, pose) =
            (&sim.assembly().parts[part], sim.body(sim.body_index(part)).present()?);
        Some(pose.position + rotated(point - start.position, pose.angle - start.angle))
    };
    let pins = sim.joints().map(|it| it.fastening);
    pins.filter(|it| matches!(it.kind, JointKind::Hinge | JointKind::Weld))
        .filter_map(|it| {
            Some((now(it.parts[0], it.ends[0])? - now(it.parts[1], it.ends[1])?).norm())
        })
        .fold(0.0, f64::max)
}

/// Returns the ticks for which the ship towed, or the first thing that went wrong.
fn soak(seed: u64, level: impl Fn(&mut Random) -> String) -> Result<u32, String> {
    let random = &mut Random::new(seed);
    let level = Level::parse(&level(random)).map_err(|report| report.render("room"))?;
    let mut sim = Sim::new(&level);
    let amount =
        |sim: &Sim| sim.liquids().amount(Liquid::Water) + sim.liquids().amount(Liquid::Lava);
    let (first, mut goal, mut gaping, mut towing) = (amount(&sim), vec2(12.0, 1.5), 0, 0);
    for tick in 1..=TICKS {
        if tick % 150 == 0 {
            let hooks: Vec<_> = sim
                .bodies()
                .flat_map(|it| sim.hooks_of(it.index).iter().map(move |&hook| it.pose.point(hook)))
                .collect();
            let anywhere = vec2(random.within(3.0..33.0), random.within(7.0..16.0));
            let hook =
                hooks.get(random.below(hooks.len().max(1))).filter(|_| sim.ship(0).load.is_none());
            goal = hook.map_or(anywhere, |hook| hook - Vec2::y() * 2.5);
        }
        let input = steer(&sim, goal, random);
        sim.step(&[input]);
        towing += u32::from(sim.ship(0).load.is_some());
        gaping = if widest_gape(&sim) > GAPE.0 { gaping + 1 } else { 0 };
        let bodies = sim
            .bodies()
            .filter_map(|it| it.present())
            .map(|it| ("a body", it.position, it.velocity));
        let drops = sim.liquids().particles().map(|it| ("liquid", it.position, it.velocity));
        let fault = bodies.chain(drops).find_map(|(what, at, velocity)| match () {
            () if !(0.0..MAX_SPEED).contains(&velocity.norm()) => {
                Some(format!("{what} at speed {velocity:?}"))
            }
            () if sim.terrain().is_solid(at) => Some(format!("{what} in rock at {at:?}")),
            () => None,
        });
        let fault =
            fault.or((gaping > GAPE.1).then(|| format!("a joint gapes by {}", widest_gape(&sim))));
        let fault = fault.or((amount(&sim) > first + 0.01).then(|| "liquid from nowhere".into()));
        let speed = sim.ship(0).pose.velocity.norm();
        let is_flung = !(0.0..MAX_SHIP_SPEED).contains(&speed);
        if let Some(fault) = fault.or(is_flung.then(|| format!("the ship at speed {speed}"))) {
            return Err(format!("{fault} (seed {seed}, tick {tick})"));
        }
    }
    if amount(&sim) < 0.98 * first {
        return Err(format!(
            "{} of {first} square tiles of liquid are left (seed {seed})",
            amount(&sim)
        ));
    }
    Ok(towing)
}

#[track_caller]
fn assert_soaks(usual_rooms: u64, level: impl Fn(&mut Random) -> String) {
    let flights: Vec<_> = rounds(usual_rooms).map(|seed| soak(seed, &level)).collect();
    let faults: Vec<_> = flights.iter().filter_map(|it| it.as_ref().err()).collect();
    assert!(faults.is_empty(), "{} of {} rooms: {faults:#?}", faults.len(), flights.len());
    let towing: u32 = flights.iter().flatten().sum();
    assert!(towing > flights.len() as u32 * TICKS / 10, "it towed for only {towing} ticks");
}

#[test]
fn joints_hold_liquid_stays_and_nothing_is_flung_or_sunk_in_rock() {
    assert_soaks(20, |random| room(&WORKS, random) + &liquid(random));
}

#[test]
fn chain_that_the_cable_snaps_taut_flings_nothing() {
    assert_soaks(30, |random| room(&WORKS[..1], random));
}
