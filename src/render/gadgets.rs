//! An expedition's gadgets: each on its ship, and what they do to its cables and loads.

use egui::Color32;

use super::objects::signs;
use super::style::{AMBER, CYAN, INK, QUIET, RED, TEXT, hex};
use super::{Canvas, Light, Pen, Scene, Viewport, cable, scatter};
use crate::expedition::Edition;
use crate::expedition::content::Upgrade;
use crate::geometry::{Vec2, bearing, clockwise};
use crate::level::ShipKind;
use crate::level::tuning::{gadget as tuning, ship};
use crate::sim::{Gadget, Pose, Sim};

const SPARK: Color32 = hex(0x9CD8FF);
const STEEL: Color32 = hex(0xB4BED6);

/// A gadget alone, about a tile across.
pub fn draw_icon(pen: &Pen, item: &Upgrade) {
    pen.sprite(&format!("gadget-{}", item.id));
}

/// Draws each of `items` that has a picture on the hull that `pen` has drawn.
pub fn draw_fitted<'a>(pen: &Pen, kind: ShipKind, items: impl Iterator<Item = &'a Upgrade>) {
    let girth = (kind.spec().width / ship::WIDTH) as f32;
    for (item, mount) in items.filter_map(|item| Some((item, item.mount.as_ref()?))) {
        for side in &pen.both_sides()[..1 + usize::from(mount.paired)] {
            draw_icon(&side.moved((mount.at.0 * girth, mount.at.1)).scaled(mount.scale), item);
        }
    }
}

/// Draws the gadgets of a ship in flight, and the gauge of a water cannon that is not full.
pub fn draw_on_ship(pen: &Pen, sim: &Sim, pilot: usize, angle: f64) {
    let is_spent = |gadget| gadget == Gadget::Airbag && sim.gadget_state(pilot).is_airbag_spent;
    let all = Edition::Two.pools().items.all.iter();
    draw_fitted(
        pen,
        sim.ship(pilot).kind,
        all.filter(|it| it.gadget.is_some_and(|it| sim.has(it) && !is_spent(it))),
    );
    if sim.water_left(pilot) < 1.0 {
        signs::dial(
            &pen.turned(-angle).moved((1.3, -1.0)).scaled(0.6),
            sim.water_left(pilot) as f32,
            CYAN,
        );
    }
}

/// Draws what goes behind a ship at `pose` and its loads.
pub fn draw_rigging(
    canvas: &dyn Canvas,
    view: &Viewport,
    Scene { sim, poses }: &Scene,
    pilot: usize,
    pose: Pose,
) {
    let along = |[from, to]: [Vec2; 2]| {
        (view.pen(canvas, from, bearing(from - to)), (to - from).norm() as f32)
    };
    if let Some([from, to]) = sim.torch(pilot) {
        let (pen, length) = along([pose.position, pose.position + to - from]);
        pen.moved((0.0, 0.4))
            .stretched(1.5, (length - 0.4) / 1.5)
            .shining(hex(0x4A9CFF), 0.9)
            .sprite("flame");
    }
    if let Some((_, rock)) = sim.gadget_state(pilot).anchor {
        let (pen, length) = along([pose.position, rock]);
        pen.line(&[(0.0, 0.0), (0.0, length)], 0.1, STEEL);
        pen.moved((0.0, length - 0.2)).sprite("gadget-anchor");
    }
    for (order, (id, load)) in sim.cables(pilot).enumerate() {
        let mut points: Vec<_> = sim.world()[id].points().collect();
        let (last, drawn) = (points.len() - 1, load.and_then(|index| poses.bodies[index]));
        points[0] = pose.position;
        points[last] += load
            .zip(drawn)
            .map(|(index, it)| it.position - sim.body(index).pose.position)
            .unwrap_or_default();
        if order > 0 {
            cable::draw(canvas, view, &points, Vec2::zeros(), 0.5);
        }
        for &[from, to] in points.array_windows() {
            let (pen, length) = along([from, to]);
            draw_line(&pen, sim, length);
            if sim.has(Gadget::LiveCable) {
                draw_arc(canvas, view, [from, to], sim.tick());
            }
        }
        if let Some((index, drawn)) = load.zip(drawn) {
            draw_on_load(&view.pen(canvas, drawn.position, 0.0), sim, pilot, index);
        }
    }
}

/// What a gadget makes of one leg of a cable, which runs down from `pen`.
fn draw_line(pen: &Pen, sim: &Sim, length: f32) {
    let steps = |pitch: f32| {
        (0..(length / pitch) as u32).map(move |step| (step, (step as f32 + 0.5) * pitch))
    };
    if sim.has(Gadget::Rod) {
        pen.line(&[(0.0, 0.0), (0.0, length)], 0.24, INK);
        pen.line(&[(0.0, 0.0), (0.0, length)], 0.15, STEEL);
    }
    if sim.has(Gadget::Chain) {
        for (step, down) in steps(0.3) {
            pen.moved((0.0, down))
                .stretched(if step % 2 == 0 { 0.7 } else { 0.25 }, 1.0)
                .ring(0.19, 0.08, STEEL);
        }
    }
    if sim.has(Gadget::Bungee) {
        const COILS: u8 = 16;
        let coil = (0..=COILS).map(|step| {
            (if step % 2 == 0 { -0.14 } else { 0.14 }, length * f32::from(step) / f32::from(COILS))
        });
        pen.line(&coil.collect::<Vec<_>>(), 0.07, RED);
    }
}

fn draw_arc(canvas: &dyn Canvas, view: &Viewport, [from, to]: [Vec2; 2], tick: u32) {
    let (count, aside) =
        ((2.0 * (to - from).norm()).ceil() as i32, clockwise((to - from).cap_magnitude(0.45)));
    let point = |step: i32| {
        let at = (to - from) * f64::from(step) / f64::from(count)
            + aside * f64::from(scatter([step, tick as i32 / 4, 0]) - 0.5);
        (at.x as f32, at.y as f32)
    };
    view.pen(canvas, from, 0.0).glowing(1.8).line(
        &(0..=count).map(point).collect::<Vec<_>>(),
        0.06,
        SPARK,
    );
    view.pen(canvas, from.lerp(&to, 0.5), 0.0).light(Light::new(SPARK, 0.6, 5.0));
}

/// `pen` is upright, at the middle of the load with this index.
fn draw_on_load(pen: &Pen, sim: &Sim, pilot: usize, index: usize) {
    if sim.borne_share(pilot, index) > 0.0 {
        pen.line(&[(0.0, 0.0), (0.75, -1.3)], 0.04, QUIET);
        pen.moved((0.95, -1.8)).turned(0.4).scaled(0.62).sprite("balloon");
    }
    if sim.has(Gadget::MagnetHook) {
        let closing = (sim.tick() % 60) as f32 / 60.0;
        pen.faded(0.35 * closing).ring(
            tuning::MAGNET_RANGE as f32 * (1.0 - 0.7 * closing),
            0.06,
            TEXT,
        );
    }
    if sim.has(Gadget::ShockHook) && sim.gadget_state(pilot).shock_wait == 0 {
        pen.halo(1.5, AMBER, 0.5);
    }
}
