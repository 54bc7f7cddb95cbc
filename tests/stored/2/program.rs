// A program written against 0.2. It uses what that release added to the library, and prints program.txt.

use downhaul::geometry::{Convex, Vec2, vec2};
use downhaul::level::Level;
use downhaul::physics::{Body, Joint, JointId, Liquid, Liquids, Particle, Shape, World};
use downhaul::sim::{BodyState, JointState, LiquidState, Sim, WetTile};
use downhaul::terrain::{Polygon, Terrain, Tile, TileMap};

const LEVEL: &str = r#"
format = 2
name = "Workshop"
map = '''
    ............
    ............
    ............
    ............
    .......#....
'''
pad = [{ kind = "start", at = [0, 4], width = 2 }, { kind = "depot", at = [2, 4], width = 2 }]
cargo = [{ kind = "bell", name = "tenor", at = [5, 4] }]
body = [{ name = "plank", at = [9, 1], size = [2, 0.3] }]
joint = [{ kind = "hinge", bodies = ["plank"], at = [8.2, 1] }]
liquid = [{ kind = "water", at = [8, 4], size = [4, 1] }]
timer = [{ link = "tick", off = 0.5 }]
"#;

fn show(point: Vec2) -> String {
    format!("({}, {})", point.x + 0.0, point.y + 0.0)
}

fn is_plain_value<T: Clone + std::fmt::Debug + Send + Sync + 'static>() {}

fn physics() {
    let ramp = [vec2(0.0, 9.0), vec2(5.0, 12.0), vec2(0.0, 12.0)];
    let mound = [vec2(15.0, 13.0), vec2(17.0, 10.0), vec2(19.0, 13.0)];
    let polygons = vec![Polygon::new(&ramp, Tile::Ice), Polygon::smooth(&mound, Tile::Rock)];
    let room = Terrain::new(TileMap::filled(24, 12, Tile::Air).with_polygons(polygons));
    let (mut world, mut liquids) = (World::new(vec2(0.0, 4.5)).with_substeps(4), Liquids::default());
    let disc = |x| Body::free(Shape::disc(0.5), 0.5).at(vec2(x, 4.0));
    let ball = disc(2.0).with_bounce(0.5).with_rolling_resistance(0.1).with_gravity_scale(1.5);
    let square = Convex::new(&[vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)]);
    let tub = Body::free(Shape::new(square), 0.4).at(vec2(9.0, 7.0)).watertight();
    let [ball, tub] = [ball, tub].map(|body| world.add(body));
    let [a, b, c, d, e, f, g] = [6.0, 8.0, 10.0, 13.0, 16.0, 19.0, 22.0].map(|x| world.add(disc(x).pulley()));
    let joints: [JointId; 6] = [
        Joint::hinge(a, None, vec2(5.0, 4.0)).with_limits(-1.0, 1.0).with_friction(0.1),
        Joint::weld(b, None, vec2(8.0, 4.0)).breaking_at(1.0),
        Joint::slider(c, None, vec2(0.0, 1.0)).with_motor(-0.5, 10.0),
        Joint::rope(d, None, [vec2(13.0, 4.0), vec2(13.0, 1.0)]).with_length(4.0),
        Joint::spring(e, None, [vec2(16.0, 4.0), vec2(16.0, 1.0)], 20.0, 1.0),
        Joint::rope_over(f, Some(g), [vec2(19.0, 4.0), vec2(22.0, 4.0)], [vec2(19.0, 1.0), vec2(22.0, 1.0)]),
    ]
    .map(|joint| world.join(joint));
    for tile in (6..14).flat_map(|x| [[x, 10], [x, 11]]) {
        liquids.fill(Liquid::Water, tile, |_| true);
    }
    liquids.settle(&world, &room);
    liquids.add(Liquid::Water, vec2(12.0, 8.0), vec2(1.0, 0.0));
    world[ball].apply_impulse(vec2(0.2, 0.0), vec2(2.0, 3.8));
    for tick in 0..180 {
        if tick == 90 {
            world[joints[2]].set_motor(0.5, 10.0);
        }
        world[f].push_at(vec2(0.0, 0.5), vec2(19.0, 4.0));
        world.step(&room);
        liquids.step(&mut world, &room);
    }
    for id in joints {
        let joint: &Joint = &world[id];
        println!("{} {} {}", joint.travel(), show(joint.force()), joint.is_broken());
    }
    world.unjoin(joints[0]);
    let (ball, tub) = (&world[ball], &world[tub]);
    println!("{} {:?} {}", show(ball.position()), ball.shape().disc_radius(), ball.inertia());
    println!("{} {}", show(tub.bounds().centre()), tub.immersion(Liquid::Water));
    println!("{} {}", liquids.amount(Liquid::Water), liquids.awake_amount());
    let Particle { kind, position, velocity, density, .. } = liquids.particles().next().unwrap();
    println!("{kind:?} {} {} {density}", show(position), show(velocity));
}

fn sim() {
    let mut sim = Sim::new(&Level::parse(LEVEL).unwrap());
    for _ in 0..60 {
        sim.step(&[]);
    }
    let state = sim.state();
    for body in state.bodies.iter().chain(&state.cargo) {
        let BodyState { name, kind, x, y, angle, vx, vy, state, condition, spin, .. } = body;
        println!("{name} {kind:?} {x} {y} {angle} {vx} {vy} {state:?} {condition} {spin}");
    }
    let (JointState { broken, force, .. }, LiquidState { water, lava, .. }) = (&state.joints[0], &state.liquids);
    println!("{broken} {force} {water} {lava} {:?} {}", state.links, state.rings);
    let WetTile { at, kind, share, .. } = sim.wet()[0];
    println!("{at:?} {kind:?} {share} {}", state.checksum);
}

fn main() {
    is_plain_value::<(Joint, JointId, Liquid, Liquids, Particle, Polygon)>();
    is_plain_value::<(BodyState, JointState, LiquidState, WetTile)>();
    physics();
    sim();
}
