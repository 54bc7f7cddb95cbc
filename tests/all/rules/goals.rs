//! Goals besides deliveries, the rules that lose a level, and depots for named cargo.

use downhaul::sim::{Item, Outcome, Whereabouts};

use super::scene::{Scene, is, under_sky};

/// A shaft with nothing to deliver. The ship stands at (2.5, 39.35).
fn shaft(objects: &str) -> Scene {
    Scene::second(objects, &under_sky(39, ".SSS......"))
}

#[test]
fn race_needs_no_depot_and_is_won_at_its_last_ring() {
    let mut scene =
        shaft("ring = [{ at = [2.5, 33] }, { at = [2.5, 25], radius = 1, link = 'a' }]");
    scene.until("thrust", is!(Passed { ring: 0 }));
    assert_eq!((scene.state().rings, scene.state().outcome), (1, Outcome::Flying));
    scene.until("thrust", is!(Won));
    assert_eq!((scene.state().rings, scene.state().links), (2, vec!["a".to_owned()]));
}

#[test]
fn ring_counts_only_in_its_turn() {
    let mut scene = shaft("ring = [{ at = [2.5, 25] }, { at = [2.5, 33] }]");
    scene.until("thrust", is!(Passed));
    assert!(scene.ship().y < 28.0 && scene.state().rings == 1);
    scene.until("", is!(Won));
}

#[test]
fn small_ring_is_not_missed_at_speed() {
    shaft("gravity = [0, 0]\nring = { at = [2.5, 3], radius = 0.25 }").until("thrust", is!(Won));
}

#[test]
fn targets_that_are_required_win_and_one_drives_its_link() {
    let mut scene = shaft(
        "target = [{ at = [2, 30], armour = 2, link = 'a' }, { at = [8, 5], required = false }]",
    );
    scene.until("fire", is!(Won));
    assert_eq!(
        (scene.count(is!(Struck)), scene.state().links.len(), scene.state().drones.len()),
        (2, 1, 1)
    );
}

#[test]
fn level_is_won_only_when_every_goal_is_reached_in_any_order() {
    let mut scene = shaft(
        "goal = [{ kind = 'survive', seconds = 3 }, { kind = 'link', link = 'a' }]
        trigger = { at = [0, 36], size = [5, 2], link = 'a' }",
    );
    scene.fly("30 thrust;149");
    assert_eq!(
        (scene.count(is!(Reached { goal: 1 })), scene.state().outcome),
        (1, Outcome::Flying)
    );
    assert_eq!(scene.fly("1").state().outcome, Outcome::Won);
}

#[test]
fn exit_opens_after_the_rest_and_shuts_when_its_time_is_up() {
    let mut late = shaft(
        "goal = { kind = 'survive', seconds = 1 }\nexit = { at = [0, 30], size = [5, 3], seconds = 2 }",
    );
    late.until("", is!(EscapeBegan));
    late.clone().until("thrust", is!(Won));
    late.until("", is!(Failed { rule: None }));
    assert_eq!((late.state().outcome, late.state().tick), (Outcome::Lost, 181));

    let mut early = shaft("ring = { at = [2.5, 20] }\nexit = { at = [0, 30], size = [5, 3] }");
    early.until("thrust", is!(Passed));
    assert_eq!(early.state().outcome, Outcome::Flying);
}

#[test]
fn each_rule_loses_the_level_only_when_it_is_broken() {
    let cases = [
        ("kind = 'time', seconds = 1", "60", "1"),
        ("kind = 'fuel', seconds = 0.25", "10 thrust;100", "10 thrust"),
        ("kind = 'shots', count = 1", "1 fire;60", "1 fire"),
        ("kind = 'shots'", "60", "1 fire"),
        ("kind = 'damage'", "15 thrust;100", "45 thrust;300"),
        ("kind = 'link', link = 'a'", "60", "90 thrust"),
    ];
    for (rule, within, beyond) in cases {
        let mut scene = shaft(&format!(
            "ring = {{ at = [8, 3] }}\ntrigger = {{ at = [0, 30], size = [5, 2], link = 'a' }}\nrule = {{ {rule} }}"
        ));
        assert_eq!(scene.fly(within).state().outcome, Outcome::Flying, "{rule}");
        assert_eq!(scene.fly(beyond).count(is!(Failed { rule: Some(0) })), 1, "{rule}");
        assert_eq!(scene.state().outcome, Outcome::Lost);
    }
}

#[test]
fn depot_with_a_list_takes_only_that_and_no_other_depot_does() {
    for (takes, expected) in
        [("'heavy', 'gem'", [false, true, true, false]), ("'standard'", [true, false, false, true])]
    {
        let mut scene = Scene::second(
            &format!(
                "body = [{{ name = 'gem', at = [8.5, 2], size = [0.5, 0.5], cargo = true }}]
                [[pad]]\nkind = 'depot'\nat = [4, 2]\nwidth = 6\ntakes = [{takes}]"
            ),
            &under_sky(1, "............h. \n SSS..c.h...DDD"),
        );
        let state = scene.fly("180").state();
        let cargo = [
            state.crates[1].state,
            state.crates[2].state,
            state.bodies[0].state,
            state.crates[0].state,
        ];
        assert_eq!(cargo.map(|it| it == Whereabouts::Delivered), expected, "{takes}");
    }
}

#[test]
fn charge_explodes_and_comes_back_but_is_not_cargo() {
    let mut scene = shaft("ring = { at = [8, 3] }\ncrate = { kind = 'charge', at = [8, 20] }");
    assert_eq!(scene.state().required, 0);
    scene.until("", is!(Exploded));
    scene.until("", is!(Returned));
}

#[test]
fn relic_is_taken_by_touch_and_is_not_needed() {
    let mut scene = shaft(
        "ring = { at = [2.5, 20] }\npickup = [{ kind = 'relic', at = [2, 30] }, { kind = 'relic', at = [4, 34] }]",
    );
    scene.until("thrust", is!(Won));
    assert_eq!(scene.count(is!(Took { item: Item::Relic })), 1);
}
