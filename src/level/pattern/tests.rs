use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::level::Blaster;

/// What a blaster that faces up fires in its first `millis`.
fn fired(spawn: &str, rotation: &str, speed: &str, millis: u64) -> Vec<Round> {
    let mut emitter = Emitter::new(Program::parse(spawn, rotation, speed).unwrap(), 0.0);
    std::iter::from_fn(|| emitter.next_round(millis)).collect()
}

fn times(spawn: &str, millis: u64) -> Vec<u64> {
    fired(spawn, "", "6", millis).iter().map(|round| round.at).collect()
}

fn facings(spawn: &str, rotation: &str, millis: u64) -> Vec<f64> {
    fired(spawn, rotation, "6", millis).iter().map(|round| round.facing).collect()
}

#[test]
fn pairs_wait_then_act_and_start_again() {
    assert_eq!(times("100, x; 50, delay\n 7, x", 320), [100, 157, 257, 314]);
    let shots = fired("10, x; 10, h; 10, f; 10, c; 10, b", "", "6", 50);
    let kinds = [Shot::Plain, Shot::Heavy, Shot::Leech, Shot::Cutter, Shot::Bomb];
    assert!(shots.iter().map(|round| round.shot).eq(kinds));
}

#[test]
fn pattern_as_people_type_it_is_the_clean_one() {
    let clean = Pattern::parse("100, x; loop 1, 3; 5, delay", Role::Spawn);
    for text in ["100,X;LOOP 1,3;5,Delay;", "\r\n 100.0 , x\r\n\r\nloop1,\t3.0 ;\n5, delay\n"] {
        assert_eq!(Pattern::parse(text, Role::Spawn), clean, "{text}");
    }
}

#[test]
fn inner_loop_counts_as_a_pair_of_the_outer() {
    let pattern = "10, x; loop 1, 2; 100, delay; loop 3, 2; 1000, x";
    assert_eq!(times(pattern, 1250), [10, 20, 130, 140, 1240, 1250]);
}

#[test]
fn sweep_keeps_whole_milliseconds_and_never_drifts() {
    let sweep = "30, 1; loop 1, 50; 1000, delay; 2, -1; loop 1, 50";
    let facings = facings("50, x", sweep, 2600 * 100);
    let at = |millis: usize| facings[millis / 50 - 1];
    assert_eq!([300, 1500, 2500, 2550, 2600].map(at), [10.0, 50.0, 50.0, 25.0, 0.0]);
    assert_eq!(at(2600 * 99 + 2550), 25.0);
}

#[test]
fn turns_and_speeds_come_before_the_shot_of_their_millisecond() {
    let rounds = fired("100, x", "100, 10", "200, 3; 100, 9", 400);
    let seen: Vec<_> = rounds.iter().map(|round| (round.facing, round.speed)).collect();
    assert_eq!(seen, [(10.0, 9.0), (20.0, 3.0), (30.0, 9.0), (40.0, 9.0)]);
}

#[test]
fn sync_waits_for_each_end_of_the_spawn_pattern_once() {
    let burst = "10, x; 10, x; 80, delay";
    assert_eq!(facings(burst, "0, sync; 0, 30", 220), [0.0, 0.0, 30.0, 30.0, 60.0, 60.0]);
    assert_eq!(facings(burst, "15, 5; 0, sync", 220), [0.0, 5.0, 5.0, 10.0, 10.0, 15.0]);
    assert_eq!(facings("100, x", "100, 5; 0, sync", 300), [5.0, 10.0, 15.0]);
    assert_eq!(facings("100, x", "0, sync; loop 1, 2; 0, 5", 400), [0.0, 5.0, 5.0, 10.0]);
}

#[test]
fn fault_points_at_its_pair() {
    let faults = [
        (Role::Spawn, "100, x; 100 x", "100 x", "two parts"),
        (Role::Spawn, "100, x, 5", "100, x, 5", "two parts"),
        (Role::Spawn, "100, x; 2.5, x", "2.5, x", "whole milliseconds"),
        (Role::Spawn, "-1, x", "-1, x", "whole milliseconds"),
        (Role::Spawn, "100, q", "100, q", "x, h, f, c, b, delay"),
        (Role::Spawn, "9, x\n100, dealy", "100, dealy", "did you mean `delay`"),
        (Role::Spawn, "100, x; 0, sync", "0, sync", "cannot wait for itself"),
        (Role::Spawn, "100, x; loop 2, 3", "loop 2, 3", "more pairs than"),
        (Role::Spawn, "100, x; loop 1, 0", "loop 1, 0", "from 1 to"),
        (Role::Spawn, "9, x; 9, x; loop 2, 3; 9, x; loop 3, 2", "loop 3, 2", "part of an inner"),
        (Role::Spawn, "0, x; 0, delay", "0, x; 0, delay", "no time"),
        (Role::Spawn, "", "", "no time"),
        (Role::Spawn, "4, x", "4, x", "200 shots"),
        (Role::Spawn, "0, x; loop 1, 201; 5000, delay", "loop 1, 201", "200 shots"),
        (Role::Rotation, "10, left", "10, left", "degrees"),
        (Role::Rotation, "10, nan", "10, nan", "degrees"),
        (Role::Rotation, "0, 5; loop 1, 9", "0, 5; loop 1, 9", "no time"),
        (Role::Speed, "10, 6; 10, 0", "10, 0", "from 0.1 to 1000"),
        (Role::Speed, " -3 ", "-3", "from 0.1 to 1000"),
    ];
    for (role, text, pair, cause) in faults {
        let PatternError { message, span } = Pattern::parse(text, role).unwrap_err();
        assert!(message.to_string().contains(cause), "{text}: {message}");
        assert_eq!(&text[span], pair);
    }
}

#[test]
fn limit_of_shots_holds_across_loops_and_the_restart() {
    let is_allowed = |text: &str| Pattern::parse(text, Role::Spawn).is_ok();
    assert!(is_allowed("5, x") && is_allowed("0, x; loop 1, 200; 1000, delay"));
    assert!(!is_allowed("0, x; loop 1, 200; 999, delay"));
    assert!(!is_allowed("0, x; loop 1, 101; 5000, delay; 0, x; loop 1, 100"));
    assert!(!is_allowed("5, x; loop 1, 1000000000; 4, x; 9000, delay"));
}

#[test]
fn loops_of_any_depth_are_checked_and_run_without_being_unrolled() {
    let nested = |step: &str, depth| {
        (1..=depth).fold(step.to_owned(), |text, n| format!("{text}; loop {n}, 1000000000"))
    };
    assert_eq!(times(&nested("10, x", 999), 30), [10, 20, 30]);
    assert_eq!(times(&(nested("0, delay", 998) + "; 10, x"), 20), [10, 20]);
    // 10¹⁸ is 280 more than a multiple of 360.
    assert_eq!(facings("5, x", &(nested("0, 1", 2) + "; 10, delay"), 5), [280.0]);
    assert!(Pattern::parse(&nested("1, x", 999), Role::Spawn).is_err());
    let too_deep = Pattern::parse(&nested("10, x", 50_000), Role::Spawn).unwrap_err();
    assert!(too_deep.message.to_string().contains("limit of 1000 pairs"));
}

#[test]
fn mirror_turns_the_other_way_and_keeps_the_rest() {
    assert_eq!(
        mirrored("30,1.5; loop 1, 50\n2,  -1; 9, 0; ?"),
        "30,-1.5; loop 1, 50\n2,  1; 9, 0; ?"
    );
}

#[test]
fn presets_that_sweep_stay_centred() {
    for preset in Preset::ALL.into_iter().filter(|preset| preset.name != "pattern-spiral") {
        let mut blaster = Blaster::DEFAULT;
        preset.apply(&mut blaster);
        let facings = facings(&blaster.spawn, &blaster.rotation, 60_000).into_iter();
        let aside: Vec<_> = facings.map(|facing| libm::remainder(facing, 360.0)).collect();
        let [least, most] = [f64::min, f64::max].map(|end| aside.iter().copied().fold(0.0, end));
        assert!(most < 40.0 && (least + most).abs() < 3.0, "{preset:?}: {least} to {most}");
    }
}

/// The text of a spawn pattern, its count of pairs, and its steps unrolled: a wait, and whether a
/// shot follows.
type Unrolled = (String, usize, Vec<(u64, bool)>);

fn spawn_patterns() -> impl Strategy<Value = Unrolled> {
    let step = (prop_oneof![4 => 0..9_u64, 1 => 0..700_u64], prop::bool::weighted(0.8));
    let step = step.prop_map(|(wait, fires)| {
        (format!("{wait}, {}", if fires { "x" } else { "delay" }), 1, vec![(wait, fires)])
    });
    step.prop_recursive(3, 8, 3, |inner| {
        (prop::collection::vec(inner, 1..4), 1..30_usize).prop_map(|(parts, count)| {
            let text: String = parts.iter().map(|part| format!("{}; ", part.0)).collect();
            let pairs: usize = parts.iter().map(|part| part.1).sum();
            let steps: Vec<_> = parts.into_iter().flat_map(|part| part.2).collect();
            (format!("{text}loop {pairs}, {count}"), pairs + 1, steps.repeat(count))
        })
    })
}

const PAIR: &str = "((loop )?[0-9]{1,3}|[-.e0-9é ]{0,4}) ?,? ?(x|b|delay|sync|-?[0-9]{1,10}|\\PC?)";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn pattern_agrees_with_its_unrolled_form((text, _, steps) in spawn_patterns()) {
        let (mut now, mut shots) = (0, Vec::new());
        // At least 2,000 steps, and enough rounds for 201 shots to follow each shot of the first.
        let shots_per_round = steps.iter().filter(|step| step.1).count().max(1);
        let rounds = 2 + (2000 / steps.len()).max(201 / shots_per_round);
        for &(wait, fires) in steps.iter().cycle().take(steps.len() * rounds) {
            now += wait;
            shots.extend(fires.then_some(now));
        }
        let is_valid = now > 0 && shots.windows(201).all(|run| run[200] - run[0] >= 1000);
        prop_assert_eq!(Pattern::parse(&text, Role::Spawn).is_ok(), is_valid);
        if is_valid {
            shots.retain(|&at| at < now);
            prop_assert_eq!(times(&text, now - 1), shots);
        }
    }

    #[test]
    fn any_text_runs_or_has_a_fault_inside_it(pairs in prop::collection::vec(PAIR, 0..4)) {
        let text = pairs.join(";");
        for [spawn, rotation, speed] in [[&text, "", "6"], ["50, x", &text, "6"], ["50, x", "", &text]] {
            match Program::parse(spawn, rotation, speed) {
                Ok(_) => {
                    let rounds = fired(spawn, rotation, speed, 999);
                    prop_assert!(rounds.len() <= 200);
                    prop_assert!(rounds.iter().all(|it| it.facing.is_finite() && it.speed > 0.0));
                }
                Err((_, fault)) => prop_assert!(text.get(fault.span).is_some()),
            }
        }
    }
}
