//! Tests for the levels in `tests/trials`: each is won without a scratch, and by the means that it is
//! named for.

use std::ops::Range;

use super::{Tick, start_of, trial, win};
use crate::geometry::vec2;
use crate::sim::{CrateState, Event, Item, ShipState, State, Whereabouts};

struct Flight {
    ticks: Vec<Tick>,
    /// Seconds of full thrust.
    burn: f64,
}

impl Flight {
    #[track_caller]
    fn of(name: &str) -> Self {
        let (end, ticks) = win(start_of(&trial(name)));
        assert!(!end.tally().damaged);
        Self { ticks, burn: end.tally().burn }
    }

    fn states(&self) -> impl Iterator<Item = &State> {
        self.ticks.iter().map(|tick| &tick.state)
    }

    fn events(&self) -> impl Iterator<Item = &Event> {
        self.ticks.iter().flat_map(|tick| &tick.events)
    }

    fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events().filter(|event| is_it(event)).count()
    }

    /// Asserts that `when` is so at some tick, and that `then` is so at all of those.
    #[track_caller]
    fn whenever(&self, when: impl Fn(&State) -> bool, then: impl Fn(&State) -> bool) {
        assert!(self.states().any(&when), "it never came to that");
        assert_eq!(self.states().find(|state| when(state) && !then(state)), None);
    }

    /// Each crate that is delivered, in order, and the column in which it is.
    fn deliveries(&self) -> Vec<(usize, i32)> {
        let delivery = |event: &Event| match *event {
            Event::Delivered { cargo, at, .. } => Some((cargo, at.x as i32)),
            _ => None,
        };
        self.events().filter_map(delivery).collect()
    }

    /// The mean throttle.
    fn effort(&self) -> f64 {
        self.burn * 60.0 / self.ticks.len() as f64
    }
}

fn ship_in(pilot: usize, columns: Range<f64>) -> impl Fn(&State) -> bool {
    move |state| columns.contains(&state.ships[pilot].x)
}

fn crate_in(cargo: usize, columns: Range<f64>) -> impl Fn(&State) -> bool {
    move |state| columns.contains(&state.crates[cargo].x)
}

fn tows(ship: &ShipState, cargo: usize) -> bool {
    ship.cable.as_ref().is_some_and(|cable| cable.cargo == Some(cargo))
}

/// Whether a crate lies at rest on the tile in this column.
fn lies_on(cargo: &CrateState, column: f64) -> bool {
    (cargo.x - column - 0.5).abs() < 1.0 && vec2(cargo.vx, cargo.vy).norm() < 0.1
}

#[test]
fn cans_fill_a_tank_that_would_not_have_lasted() {
    let flight = Flight::of("cans");
    assert_eq!(flight.count(|it| matches!(it, Event::Took { item: Item::FuelCan, .. })), 1);
    assert!(flight.burn > 0.06 * 60.0);
}

#[test]
fn crate_is_dragged_through_the_crawlway() {
    Flight::of("crawlway")
        .whenever(crate_in(0, 9.0..13.0), |it| tows(&it.ships[0], 0) && it.crates[0].y > 5.0);
}

#[test]
fn glass_goes_through_the_crossfire_whole() {
    let flight = Flight::of("crossfire");
    let is_under_fire = |state: &State| {
        let glass = &state.crates[0];
        tows(&state.ships[0], 0)
            && state
                .bullets
                .iter()
                .any(|it| it.kind != "gun" && vec2(it.x - glass.x, it.y - glass.y).norm() < 4.0)
    };
    flight.whenever(is_under_fire, |state| state.crates[0].condition == 1.0);
}

#[test]
fn crumbling_rock_is_shot_from_the_tunnel_and_off_the_crate() {
    let flight = Flight::of("crumbling");
    for columns in [15.0..18.0, 25.0..30.0] {
        assert!(
            flight.count(|it| matches!(it, Event::Crumbled { at } if columns.contains(&at.x))) >= 2
        );
    }
}

#[test]
fn wall_is_demolished_by_the_explosive_crate() {
    let flight = Flight::of("demolition");
    let has = |tick: &Tick, is_it: fn(&Event) -> bool| tick.events.iter().any(is_it);
    let mut falls =
        flight.ticks.iter().filter(|it| has(it, |it| matches!(it, Event::Crumbled { .. })));
    assert!(
        falls.next().is_some_and(|it| has(it, |it| matches!(it, Event::Broke { cargo: 0, .. })))
    );
}

#[test]
fn glass_is_towed_through_the_gale_whole() {
    let flight = Flight::of("gale");
    flight.whenever(crate_in(0, 10.0..30.0), |it| tows(&it.ships[0], 0));
    flight.whenever(|it| it.delivered == 1, |it| it.crates[0].condition == 1.0);
}

#[test]
fn engine_works_as_hard_as_gravity_asks() {
    let [moon, giant] = ["moon", "giant"].map(|name| Flight::of(name).effort());
    assert!(moon < 0.35 && giant > 0.6, "{moon}, {giant}");
}

#[test]
fn ship_leans_against_slanting_gravity() {
    let flight = Flight::of("slant");
    let lean = flight.states().map(|it| it.ships[0].angle).sum::<f64>() / flight.ticks.len() as f64;
    assert!(lean < -15.0, "{lean}");
}

#[test]
fn hunters_that_give_chase_are_shot_down() {
    let flight = Flight::of("hunters");
    let is_kill = |tick: &Tick| {
        let has = |is_it: fn(&Event) -> bool| tick.events.iter().any(is_it);
        has(|it| matches!(it, Event::Downed { .. })) && has(|it| matches!(it, Event::Struck { .. }))
    };
    assert_eq!(flight.count(|it| matches!(it, Event::Spotted { .. })).min(3), 3);
    assert!(flight.ticks.iter().any(is_kill));
}

#[test]
fn rod_is_jammed_by_the_ballast_whenever_the_cargo_passes() {
    Flight::of("jam")
        .whenever(crate_in(1, 16.0..19.0), |it| it.rods[0].jammed && crate_in(0, 15.5..19.5)(it));
}

#[test]
fn keys_that_are_needed_are_taken_in_order_and_no_other() {
    let key = |event: &Event| match *event {
        Event::Took { item: Item::Key, at, .. } => Some(at.x as i32),
        _ => None,
    };
    assert_eq!(Flight::of("keys").events().filter_map(key).collect::<Vec<_>>(), [26, 2]);
}

#[test]
fn pilots_leapfrog_by_holding_a_switch_for_each_other() {
    let flight = Flight::of("leapfrog");
    let is_on_switch = |it: &ShipState| it.y > 7.2 && (it.x < 2.7 || (24.3..27.7).contains(&it.x));
    for (pilot, other) in [(0, 1), (1, 0)] {
        flight.whenever(ship_in(pilot, 18.0..19.0), |it| is_on_switch(&it.ships[other]));
    }
    flight.whenever(crate_in(0, 36.0..38.0), |it| it.ships.iter().all(|ship| tows(ship, 0)));
}

#[test]
fn crate_past_the_one_way_gate_comes_last() {
    let deliveries = Flight::of("one-way").deliveries();
    assert!(matches!(deliveries[..], [(0, 8..12), (1, 37..41)]), "{deliveries:?}");
}

#[test]
fn crates_are_drawn_out_of_their_shafts_and_let_down_another() {
    let flight = Flight::of("shafts");
    flight.whenever(
        |it| it.crates[1].x < 9.0 && (9.0..13.0).contains(&it.crates[1].y),
        |it| tows(&it.ships[0], 1),
    );
    assert!(flight.deliveries().iter().all(|&(_, column)| column == 25));
}

#[test]
fn crate_shields_the_ship_in_the_shaft() {
    let flight = Flight::of("shield");
    let is_in_shaft = |it: &State| (6.0..12.0).contains(&it.ships[0].y) && it.ships[0].x > 11.0;
    flight.whenever(is_in_shaft, |it| tows(&it.ships[0], 0) && it.crates[0].y > it.ships[0].y);
    let is_hit = |tick: &&Tick| {
        let cargo = vec2(tick.state.crates[0].x, tick.state.crates[0].y);
        tick.events
            .iter()
            .any(|it| matches!(it, Event::Struck { at, .. } if (at - cargo).norm() < 0.8))
    };
    assert!(flight.ticks.iter().filter(is_hit).count() > 5);
}

#[test]
fn pit_is_crossed_by_a_swing_from_the_roof() {
    let is_anchored = |it: &State| it.ships[0].cable.as_ref().is_some_and(|it| it.cargo.is_none());
    let flight = Flight::of("swing");
    let mut over_pit = flight.states().filter(|it| ship_in(0, 5.0..19.0)(it));
    assert!(over_pit.any(is_anchored));
    flight.whenever(ship_in(0, 5.0..19.0), |it| it.ships[0].fuel <= 0.008);
}

#[test]
fn switches_are_held_by_cargo_and_then_by_the_ballast_that_it_frees() {
    let flight = Flight::of("switches");
    flight.whenever(crate_in(0, 6.0..7.0), |it| lies_on(&it.crates[1], 29.0));
    flight.whenever(crate_in(1, 33.0..34.0), |it| lies_on(&it.crates[0], 12.0));
}

#[test]
fn massive_crate_crosses_the_ridge_in_tandem_on_tanks_that_were_filled() {
    let flight = Flight::of("tandem");
    flight.whenever(crate_in(1, 19.0..21.0), |it| it.ships.iter().all(|ship| tows(ship, 1)));
    assert!(flight.states().any(|it| it.ships[0].fuel > 0.3));
}

#[test]
fn crate_is_thrown_through_the_window_that_the_ship_never_passes() {
    let flight = Flight::of("throw");
    flight.whenever(crate_in(0, 22.0..28.0), |it| it.crates[0].state == Whereabouts::Loose);
    assert!(flight.states().all(|it| it.ships[0].x < 22.0));
}
