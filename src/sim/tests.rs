//! What the window reads from a sim, and the public state does not show.

use super::score::Medals;
use super::{Action, Approach, Input, Inputs, Sim};
use crate::level::objects::hint;
use crate::level::{Access, BuiltIn, Level, MedalMarks};

fn fly(sim: &mut Sim, inputs: &str) {
    for held in Inputs::parse(inputs).unwrap().ticks() {
        sim.step(held);
    }
}

fn first_haul() -> Sim {
    Sim::new(&BuiltIn::find("first-haul").unwrap().level)
}

#[test]
fn time_burn_and_damage_each_cost_their_own_medal() {
    let marks = MedalMarks { time: 2.0, fuel: 0.25 };
    let flights = [
        ("121", Medals { time: false, fuel: true, hull: true }),
        ("16 thrust assist-fuel", Medals { time: true, fuel: false, hull: true }),
        ("1 scuttle", Medals { time: true, fuel: true, hull: false }),
    ];
    for (inputs, medals) in flights {
        let mut sim = first_haul();
        fly(&mut sim, inputs);
        assert_eq!(sim.tally.medals(marks), medals, "{inputs}");
    }
}

#[test]
fn approach_foretells_whether_a_landing_will_hurt() {
    let flights = [
        ("15 thrust", Approach::Safe),
        ("35 thrust", Approach::TooFast),
        ("17 thrust\n12 right", Approach::Tilted),
    ];
    for (inputs, expected) in flights {
        let mut sim = first_haul();
        fly(&mut sim, inputs);
        let mut approach = sim.approach(0);
        while !sim.ships[0].gear.supported {
            approach = sim.approach(0);
            sim.step(&[Input::default()]);
        }
        assert_eq!(approach, expected);
        assert_eq!(sim.tally.damaged, expected != Approach::Safe, "{inputs}");
    }
}

#[test]
fn built_in_hints_name_real_actions_and_never_overlap() {
    for BuiltIn { id, level, .. } in BuiltIn::all() {
        let hints: Vec<_> = level.draft().hints().collect();
        for (index, (text, area)) in hints.iter().enumerate() {
            assert!(hint::words(text).all(|word| hint::ACTIONS.contains(&word)), "{text}");
            let inside = area.grown(-0.5);
            assert!(
                hints[..index].iter().all(|(_, other)| !other.overlaps(&inside)),
                "{id}: {text}"
            );
        }
    }
}

/// A level with one of everything, in `format`, a second into a flight with a crate on the cable.
fn busy_sim(format: u32) -> Sim {
    let text = include_str!("../../tests/stored/1/level.toml");
    let text = text.replace("format = 1", &format!("format = {format}"));
    let mut sim = Sim::new(&Level::parse(&text).unwrap());
    fly(&mut sim, "1 grapple\n20 thrust\n39 fire");
    sim
}

#[test]
fn format_2_flies_much_as_format_1_and_has_a_checksum_of_its_own() {
    let [old, new] = [1, 2].map(|format| busy_sim(format).state());
    assert!((old.ships[0].y - new.ships[0].y).abs() < 0.02);
    assert_eq!(new.checksum, "e08a46e879162260");
}

#[test]
fn only_format_2_has_hidden_state_in_its_checksum() {
    type Change = fn(&mut Sim);
    let changes: [(&str, Change); 8] = [
        ("a bullet's velocity", |sim| sim.bullets[0].velocity.x += 1.0),
        ("a bullet's life", |sim| sim.bullets[0].life += 1),
        ("a held button", |sim| sim.ships[0].input = Input::default().with(Action::Grapple)),
        ("the fuel burnt", |sim| sim.tally.burn += 1.0),
        ("gravity", |sim| sim.world.set_gravity(-sim.world.gravity())),
        ("a gate's direction", |sim| sim.machinery.barriers[0].is_closing ^= true),
        ("a place in a pattern", |sim| {
            let emitter = &mut sim.machinery.blasters[0].emitter;
            let facing = emitter.facing;
            emitter.next_round(u64::MAX);
            emitter.facing = facing;
        }),
        ("a force", |sim| {
            let body = sim.ships[0].presence.body().unwrap();
            sim.world[body].push(crate::geometry::vec2(1.0, 0.0));
        }),
    ];
    for (what, change) in changes {
        let is_seen = [1, 2].map(|format| {
            let (mut sim, before) = (busy_sim(format), busy_sim(format).checksum());
            change(&mut sim);
            sim.checksum() != before
        });
        assert_eq!(is_seen, [false, true], "{what}");
    }
}

#[test]
fn format_2_checksum_tells_which_tile_crumbled() {
    let [left, right] = [[20, 4], [21, 4]].map(|cell| {
        let mut sim = busy_sim(2);
        super::blast::crumble(&mut sim, [cell]);
        sim.checksum()
    });
    assert_ne!(left, right);
}

#[test]
fn no_winning_flight_is_ever_told_that_it_has_no_way_left() {
    for level in BuiltIn::all() {
        let mut sim = Sim::new(&level.level);
        if sim.is_open_ended() {
            continue;
        }
        for held in Inputs::parse(level.flight().unwrap()).unwrap().ticks() {
            assert!(
                !sim.tick().is_multiple_of(240) || sim.is_winnable(),
                "{} at {}",
                level.id,
                sim.tick()
            );
            sim.step(held);
        }
    }
}

/// A built-in level with its ships on the pad `at` a place, with nothing to go back to.
fn stranded(text: &str, [x, y]: [f64; 2]) -> Sim {
    let mut sim = Sim::new(&Level::parse(text).unwrap());
    for (ship, aside) in sim.ships.iter_mut().zip([0.0, 1.5]) {
        ship.gear.home = crate::geometry::vec2(x + aside, y + 0.35);
        let body = &mut sim.world[ship.presence.body().unwrap()];
        *body = body.clone().at(ship.gear.home);
    }
    fly(&mut sim, "120");
    sim
}

#[test]
fn pilots_who_were_trapped_in_the_first_release_can_get_back_to_the_start() {
    let released = include_str!("../../tests/stored/1/codes/campaign.txt");
    for (id, pad) in [("fair-exchange", [38.0, 45.0]), ("pass-the-parcel", [88.0, 36.0])] {
        let line = released.lines().find(|line| line.starts_with(id)).unwrap();
        let texts =
            [&crate::level::share::decode(line).unwrap().unwrap(), BuiltIn::find(id).unwrap().text];
        let [then, now] = texts.map(|text| stranded(text, pad));
        let can_return = |sim: &Sim| {
            let draft = sim.level.draft();
            Access::new(draft, &sim.situation(), |_| true).has_room_at(draft.spawn_points(1)[0])
        };
        assert!(!can_return(&then) && can_return(&now) && now.is_winnable(), "{id}");
        assert!(id != "fair-exchange" || !then.is_winnable());
    }
}

#[test]
fn way_to_the_cargo_keeps_out_of_rock_in_every_level() {
    use crate::terrain::Tile;
    for BuiltIn { id, level, .. } in BuiltIn::all() {
        let sim = Sim::new(level);
        let exits = sim.machinery.fixtures.exits.iter().map(|exit| exit.area.centre());
        let rings = sim.machinery.fixtures.rings.iter().map(|ring| ring.centre);
        let goals: Vec<_> =
            sim.bodies().map(|body| body.pose.position).chain(rings).chain(exits).collect();
        let way = sim.way(sim.ship(0).pose.position, &goals).expect(id);
        let is_open = |at: &_| {
            let tile = level.map().get(crate::terrain::cell_at(*at));
            matches!(tile, Tile::Air | Tile::Crumbling)
                || tile == Tile::Ice && level.draft().has_exhaust()
        };
        assert!(
            way.iter().all(is_open) && way.array_windows().all(|[a, b]| (a - b).norm() < 1.5),
            "{id}"
        );
        assert!(goals.iter().any(|goal| (goal - way[way.len() - 1]).norm() < 2.0), "{id}");
    }
}
