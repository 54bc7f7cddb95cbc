//! The physics without the game or its tiles: a weight swings into a tower of boxes, on a floor
//! that this file defines.
//!
//! `cargo run --example wrecking_ball`

use downhaul::geometry::{Aabb, Convex, Vec2, vec2};
use downhaul::physics::{Body, End, Face, Ground, Shape, Spring, TICKS_PER_SECOND, World};

const COLUMNS: i32 = 36;
const ROWS: i32 = 10;

/// Solid from one height down. y runs down.
struct Floor(f64);

impl Ground for Floor {
    fn faces(&self, _area: Aabb, mut visit: impl FnMut(Face)) {
        let at = |x| vec2(x, self.0);
        visit(Face::new(at(-2000.0), [at(-1000.0), at(1000.0)], at(2000.0), 0.8));
    }

    fn is_solid(&self, point: Vec2) -> bool {
        point.y > self.0
    }
}

fn main() {
    let floor = Floor(ROWS.into());
    let mut world = World::new(vec2(0.0, 10.0));

    let square = Shape::new([Convex::rectangle(1.0, 1.0)]);
    for level in 0..8 {
        world.add(Body::free(square.clone(), 1.0).at(vec2(13.5, floor.0 - 0.5 - f64::from(level))));
    }
    let weight = Body::free(Shape::new([Convex::rectangle(2.0, 2.0)]), 20.0);
    let weight = world.add(weight.at(vec2(4.0, 1.0)));
    let cable = world.tie([End::Body(weight), End::Fixed(vec2(11.0, 0.0))], 7.0, Spring::NONE);

    for second in 0..4 {
        println!("{second} s: the cable pulls with {:.0}", world[cable].tension());
        draw(&world);
        for _ in 0..TICKS_PER_SECOND {
            world.step(&floor);
        }
    }
}

/// Prints the bodies, two characters to a unit of length.
fn draw(world: &World) {
    let parts: Vec<_> = world.bodies().flat_map(|(_, body)| body.parts()).collect();
    for row in 0..ROWS {
        let mark = |column| {
            let point = vec2(f64::from(column) / 2.0 + 0.25, f64::from(row) + 0.5);
            if parts.iter().any(|part| part.cast(point, point).is_some()) { '#' } else { ' ' }
        };
        println!("{}", (0..2 * COLUMNS).map(mark).collect::<String>().trim_end());
    }
    println!("{}\n", "=".repeat(2 * COLUMNS as usize));
}
