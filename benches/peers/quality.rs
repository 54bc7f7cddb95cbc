//! Drift, overlap, stretch and joint error, measured from the poses alone and so alike for every engine.

use downhaul::geometry::{Vec2, vec2};
use downhaul::physics::TICKS_PER_SECOND;

use crate::Run;
use crate::scene::{Scene, turned};

/// Gives `row` each measure's name, and its value in tiles for each engine.
pub fn report(mut row: impl FnMut(&str, [f64; 6])) {
    let mut measure = |scene: &Scene, names: [&str; 2], of: fn(&mut Run) -> f64| {
        let values = Run::all(scene).map(|mut run| {
            (0..scene.seconds * TICKS_PER_SECOND).fold([0.0_f64; 2], |[worst, _], _| {
                run.step();
                let now = of(&mut run);
                [worst.max(now), now]
            })
        });
        for (i, name) in names.into_iter().enumerate() {
            row(name, values.map(|values| values[i]));
        }
    };
    let (stack, pyramid) = (Scene::stack(), Scene::pyramid());
    measure(&stack, ["stack: drift, worst", "stack: drift at the end"], |run| strayed(run).x);
    measure(&stack, ["stack: sag, worst", "stack: sag at the end"], |run| strayed(run).y);
    measure(&pyramid, ["pyramid: drift, worst", "pyramid: drift at the end"], |run| strayed(run).x);
    measure(&Scene::bin(), ["bin: overlap, worst", "bin: overlap at the end"], deepest_overlap);
    measure(&Scene::game(false), ["game: stretch, worst", "game: stretch at the end"], stretch);
    measure(&Scene::haul(), ["100 to 1: stretch, worst", "100 to 1: stretch at the end"], stretch);
    measure(&Scene::chain(), ["chain: joint error, worst", "chain: at the end"], joint_error);
    measure(&Scene::bridge(), ["bridge: joint error, worst", "bridge: at the end"], joint_error);
    measure(
        &Scene::joint_grid(),
        ["joint-grid: joint error, worst", "joint-grid: at the end"],
        joint_error,
    );
    measure(&Scene::discs(), ["discs: overlap, worst", "discs: overlap at the end"], disc_overlap);
}

/// The widest gap between the two points of any hinge.
fn joint_error(run: &mut Run) -> f64 {
    let gaps = run.scene.hinges.iter().map(|hinge| {
        let [own, other] = [Some(hinge.thing), hinge.other].map(|side| {
            let anchor = hinge.anchor(run.scene, side);
            side.map_or(anchor, |it| run.engine.position(it) + turned(anchor, run.engine.angle(it)))
        });
        (own - other).norm()
    });
    gaps.fold(0.0, f64::max)
}

/// Of any two discs in the drum.
fn disc_overlap(run: &mut Run) -> f64 {
    let width = 2.0 * run.scene.things[1].radius;
    let mut centres: Vec<_> =
        (1..run.scene.things.len()).map(|it| run.engine.position(it)).collect();
    centres.sort_by(|a, b| a.x.total_cmp(&b.x));
    let depths = centres.iter().enumerate().flat_map(|(i, a)| {
        centres[i + 1..]
            .iter()
            .take_while(move |b| b.x - a.x < width)
            .map(move |b| width - (b - a).norm())
    });
    depths.fold(0.0, f64::max)
}

/// The farthest that anything is from where it began, along each axis.
fn strayed(run: &mut Run) -> Vec2 {
    let things = run.scene.things.iter().enumerate();
    let offsets = things.map(|(i, thing)| (run.engine.position(i) - thing.position).abs());
    offsets.fold(Vec2::zeros(), |most, offset| most.sup(&offset))
}

fn stretch(run: &mut Run) -> f64 {
    let span = (run.engine.position(0) - run.engine.position(1)).norm();
    run.scene.cable.map_or(0.0, |length| (span - length).max(0.0))
}

/// Of any two unit boxes.
fn deepest_overlap(run: &mut Run) -> f64 {
    let pose = |i| {
        let (sin, cos) = libm::sincos(run.engine.angle(i));
        (run.engine.position(i), [vec2(cos, sin), vec2(-sin, cos)])
    };
    let mut boxes: Vec<_> = (0..run.scene.things.len()).map(pose).collect();
    boxes.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    let mut deepest = 0.0_f64;
    for (i, (a, own)) in boxes.iter().enumerate() {
        let level = boxes[i + 1..].iter().take_while(|(b, _)| b.y - a.y < 1.5);
        for (b, other) in level.filter(|(b, _)| (b.x - a.x).abs() < 1.5) {
            let reach = (1.0 + own[0].dot(&other[0]).abs() + own[0].dot(&other[1]).abs()) / 2.0;
            let apart = own.iter().chain(other).map(|axis| axis.dot(&(b - a)).abs());
            deepest = deepest.max(reach - apart.fold(0.0, f64::max));
        }
    }
    deepest
}
