// A program written against the first release. It uses every public module, and prints program.txt.

use std::collections::HashSet;

use downhaul::geometry::{Aabb, Convex, NotConvex, Vec2, vec2};
use downhaul::level::{Level, Problem, Report};
use downhaul::physics::{
    Body, BodyId, Cable, CableId, End, Face, Ground, Hit, Knock, Shape, Spring, TICKS_PER_SECOND,
    World,
};
use downhaul::sim::{
    Action, BarrierState, Blow, BulletState, CableState, Cause, CrateState, DroneState, Event,
    Harm, Input, Inputs, Item, Outcome, PickupState, ShipState, Sim, State, Surface, Whereabouts,
};
use downhaul::terrain::{Cell, Group, Terrain, Tile, TileMap};

const LEVEL: &str = r#"
format = 1
name = "Workshop"
map = '''
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #.................J#
    ####################
'''
pad = [{ kind = "start", at = [1, 7], width = 4 }, { kind = "depot", at = [14, 7], width = 3 }]
crate = [{ at = [6, 7] }]
gate = [{ at = [12, 1], size = [1, 7], opens = "near" }]
rod = [{ at = [17, 1], size = [1, 3], toward = "down" }]
blaster = [{ at = [10, 4], facing = 270, spawn = "250, x" }]
drone = [{ kind = "patrol", at = [14, 2], path = [[15, 5]] }]
pickup = [{ kind = "wrench", at = [3, 3] }, { kind = "fuel-can", at = [16, 5] }]
"#;

struct Floor(f64);

impl Ground for Floor {
    fn faces(&self, _area: Aabb, mut visit: impl FnMut(Face)) {
        let at = |x| vec2(x, self.0);
        visit(Face::new(at(-200.0), [at(-100.0), at(100.0)], at(200.0), 0.8));
    }

    fn is_solid(&self, point: Vec2) -> bool {
        point.y > self.0
    }
}

fn show(point: Vec2) -> String {
    format!("({}, {})", point.x + 0.0, point.y + 0.0)
}

fn is_plain_value<T: Clone + std::fmt::Debug + Send + Sync + 'static>() {}

fn geometry() {
    let area = Aabb::spanning(vec2(4.0, 1.0), vec2(1.0, 3.0)).including(vec2(0.0, 2.0)).grown(0.5);
    let Aabb { min, max } = area;
    println!("box {} {} {} {}", show(min), show(max), show(area.centre()), show(area.size()));
    let other = Aabb::around(vec2(5.0, 3.0), 1.0);
    let whole = Aabb { min: other.min, max: other.max };
    println!("{} {} {}", area.overlaps(&other), area.contains(vec2(9.0, 0.0)), whole == other);

    let wedge = Convex::new(&[vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(0.0, 2.0)]).unwrap();
    let corners: Vec<_> = wedge.corners().iter().copied().map(show).collect();
    println!("wedge {corners:?} {} {}", wedge.area(), show(wedge.bounds().max));
    println!("{:?}", wedge.cast(vec2(3.0, 0.5), vec2(-1.0, 0.5)));
    let dart = [vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 4.0)];
    let refusal: NotConvex = Convex::new(&dart).unwrap_err();
    let refusal: Box<dyn std::error::Error> = Box::new(refusal);
    println!("{}", !refusal.to_string().is_empty());
}

fn terrain() -> Terrain {
    let rows = ["........", "........", "..%%....", "..%%....", "L......J", "##=~####"];
    let tile = |[x, y]: Cell| Tile::from_char(rows[y as usize].as_bytes()[x as usize].into());
    let mut map = TileMap::from_fn(8, 6, |cell| tile(cell).unwrap());
    println!("{} x {}, {}", map.width(), map.height(), map.cells().count());
    println!("{} {:?} {}", map.contains([8, 0]), map.get([-1, 0]), map.set([5, 0], Tile::Rock));
    for row in map.to_string().lines() {
        println!("{row}");
    }
    let tiles = "#=~%LJ7F".chars().filter_map(Tile::from_char);
    println!("{:?}", tiles.map(|tile| (tile, tile.friction())).collect::<Vec<_>>());

    let mut terrain = Terrain::new(map);
    terrain.set([3, 3], Tile::Air);
    println!(
        "{:?} {}",
        terrain.tiles().get([3, 3]),
        terrain.pieces().map(|it| it.area()).sum::<f64>()
    );
    let groups: Vec<Group> = terrain.groups();
    for group in &groups {
        println!("group {:?} {:?}", group.outline, group.holes);
    }
    let Hit { fraction, point, normal } = terrain.cast(vec2(7.5, 1.0), vec2(7.5, 6.0)).unwrap();
    println!("hit {fraction} {} {}", show(point), show(normal));
    let everywhere = Aabb::around(vec2(4.0, 3.0), 9.0);
    let mut length = 0.0;
    terrain.faces(everywhere, |face| length += (face.ends()[1] - face.ends()[0]).x.abs());
    println!("{} {} {}", length > 0.0, terrain.revision(), terrain.changed_since(0, everywhere));
    println!("{}", Terrain::new(TileMap::filled(3, 3, Tile::Rock)).is_solid(vec2(1.0, 1.0)));
    terrain
}

fn describe(name: &str, body: &Body) {
    let (at, velocity) = (show(body.position()), show(body.velocity()));
    println!("{name} {at} {} {velocity} {}", body.angle() + 0.0, body.spin() + 0.0);
    println!("{} {} {} {}", body.mass(), body.is_asleep(), body.is_jammed(), body.parts().count());
}

fn physics(terrain: &Terrain) {
    let square = Shape::new([Convex::rectangle(0.8, 0.8)]);
    println!("{TICKS_PER_SECOND} ticks, {} part", square.parts().len());

    let mut world = World::new(vec2(0.0, 9.0));
    let body = Body::free(square.clone(), 2.0).with_friction(0.3).with_drag(0.1);
    let dropped: BodyId = world.add(body.at(vec2(7.0, 1.5)).turned(0.3));
    let weight = world.add(Body::free(square.clone(), 1.0).at(vec2(1.0, 0.6)));
    let ends = [End::Body(weight), End::Fixed(vec2(3.5, 0.5))];
    let tied: CableId = world.tie(ends, 3.0, Spring::new(4.0, 0.5, 0.04));
    world[dropped].set_velocity(vec2(-0.5, 0.0));
    world[dropped].set_spin(1.0);
    world[tied].wind(3.2, 0.5);
    let mut first: Option<Knock> = None;
    for _ in 0..3 * TICKS_PER_SECOND {
        world[weight].push(vec2(-1.0, 0.0));
        world.step(terrain);
        first = first.or(world.knocks().first().copied());
    }
    let Knock { body, other, point, normal, speed, .. } = first.unwrap();
    println!("knock {} {other:?} {} {} {speed}", body == dropped, show(point), show(normal));
    describe("dropped", &world[dropped]);
    describe("weight", &world[weight]);
    let cable: &Cable = &world[tied];
    println!("cable {} {} {} {}", cable.length(), cable.span(), cable.bends(), cable.tension());
    println!("{:?}", cable.points().map(show).collect::<Vec<_>>());
    world.remove(weight);
    println!("{} {}", world[tied].is_severed(), world.bodies().count());
    world.untie(tied);

    let (floor, mut world) = (Floor(5.0), World::new(vec2(0.0, 1.0)).sleepless());
    world.set_gravity(vec2(0.0, 10.0));
    let ram = world.add(Body::driven(square.clone()).at(vec2(0.0, 4.5)));
    let pushed = world.add(Body::free(square.clone(), 1.0).at(vec2(1.0, 4.6)));
    let towed = world.add(Body::free(square, 1.0).at(vec2(-2.0, 4.6)));
    world.tie([End::Body(ram), End::Body(towed)], 2.5, Spring::NONE);
    for tick in 1..=90 {
        world[ram].drive_to(vec2(f64::from(tick) / 40.0, 4.5), 0.0);
        world.step(&floor);
    }
    let copy = world.clone();
    println!("{} {}", show(copy.gravity()), HashSet::from([ram, pushed, ram]).len());
    for (name, id) in [("ram", ram), ("pushed", pushed), ("towed", towed)] {
        describe(name, &copy[id]);
    }
}

fn level() -> Level {
    let level = Level::parse(LEVEL).unwrap();
    println!("{} {} {}", level.name(), level.pilots(), level.map().width());
    let sunk: Report = Level::parse(&LEVEL.replace("[6, 7]", "[6, 8]")).unwrap_err();
    let hanging = Level::check(&LEVEL.replace("[6, 7]", "[6, 5]"));
    for report in [sunk, hanging] {
        let problem: &Problem = &report.problems()[0];
        let is_told = report.to_string().contains(&problem.to_string());
        println!("{} {:?} {:?} {is_told}", problem.is_error(), problem.place(), problem.at());
        let _: Box<dyn std::error::Error + Send + Sync> = Box::new(report);
    }
    println!("{}", Level::parse(LEVEL).unwrap() == level);
    level
}

fn tell(event: &Event) -> Option<String> {
    Some(match *event {
        Event::Shot { pilot, .. } => format!("{pilot} shot"),
        Event::Hooked { pilot, cargo, at, .. } => format!("{pilot} hooked {cargo:?} {}", show(at)),
        Event::Missed { pilot, .. } => format!("{pilot} missed"),
        Event::Released { pilot, .. } => format!("{pilot} released"),
        Event::Landed { pilot, .. } => format!("{pilot} landed"),
        Event::Knocked { pilot, blow, damage, .. } => {
            let Blow { surface, at, normal, speed, safe, .. } = blow;
            let kinds =
                [Surface::Floor, Surface::FloorTilted, Surface::Wall, Surface::Roof, Surface::Body];
            let kind = kinds.iter().position(|&it| it == surface);
            format!("{pilot} hit {kind:?} {} {} {speed} {safe} {damage}", show(at), show(normal))
        }
        Event::Righted { pilot, .. } => format!("{pilot} righted"),
        Event::RanDry { pilot, .. } => format!("{pilot} ran dry"),
        Event::Wrecked { pilot, at, cause, .. } => match cause {
            Cause::Blow(Blow { speed, .. }) => format!("{pilot} crashed at {speed}"),
            Cause::Harm(harm) => format!("{pilot} fell to {harm:?}"),
            Cause::Scuttled => format!("{pilot} scuttled at {}", show(at)),
            _ => return None,
        },
        Event::Revived { pilot, .. } => format!("{pilot} revived"),
        Event::Delivered { cargo, at, points, .. } => format!("{cargo} {} {points}", show(at)),
        Event::Fired { pilot, .. } => format!("{pilot} fired"),
        Event::Rolled { pilot, .. } => format!("{pilot} rolled"),
        Event::Hurt { pilot, harm, damage, .. } => {
            let kinds = [Harm::Bullet, Harm::Blast, Harm::Drone, Harm::Squeeze];
            format!("{pilot} hurt {:?} {damage}", kinds.iter().position(|&it| it == harm))
        }
        Event::Drained { pilot, .. } | Event::Cut { pilot, .. } => format!("{pilot} robbed"),
        Event::Took { pilot, item, at, .. } => {
            let kinds = [Item::Key, Item::FuelCan, Item::Wrench, Item::SpareLife];
            format!("{pilot} took {:?} {}", kinds.iter().position(|&it| it == item), show(at))
        }
        Event::Cracked { cargo, at, .. } | Event::Returned { cargo, at, .. } => {
            format!("{cargo} {}", show(at))
        }
        Event::Lit { cargo, .. } => format!("{cargo} lit"),
        Event::Broke { cargo, at, forfeit, .. } => format!("{cargo} {} {forfeit}", show(at)),
        Event::Discharged { at: _, .. } | Event::Struck { at: _, normal: _, .. } => return None,
        Event::Exploded { at, radius, .. } => format!("blast {} {radius}", show(at)),
        Event::Crumbled { at, .. } | Event::Jammed { at, .. } => show(at),
        Event::Switched { at, on, .. } => format!("switch {} {on}", show(at)),
        Event::Slid { at, closing, .. } => format!("slid {} {closing}", show(at)),
        Event::Spotted { pilot, at, .. } => format!("{pilot} seen from {}", show(at)),
        Event::Downed { at, points, .. } => format!("downed {} {points}", show(at)),
        Event::Won => "won".to_owned(),
        Event::Lost => "lost".to_owned(),
        _ => return None,
    })
}

fn print_state(state: &State) {
    let State { tick, outcome, score, delivered, required, checksum, .. } = state;
    println!("state {tick} {outcome:?} {score} {delivered} {required} {checksum}");
    for ShipState { x, y, angle, vx, vy, fuel, hull, lives, roll, cable, .. } in &state.ships {
        println!("ship {:?} {lives}", [x, y, angle, vx, vy, fuel, hull, roll].map(|it| it + 0.0));
        if let Some(CableState { cargo, length, span, bends, .. }) = cable {
            println!("cable {cargo:?} {length} {span} {bends}");
        }
    }
    for CrateState { x, y, angle, vx, vy, state, condition, .. } in &state.crates {
        let fates =
            [Whereabouts::Loose, Whereabouts::Hooked, Whereabouts::Delivered, Whereabouts::Broken];
        let fate = fates.iter().position(|it| it == state);
        println!("crate {:?} {fate:?}", [x, y, angle, vx, vy, condition].map(|it| it + 0.0));
    }
    for BulletState { x, y, vx, vy, kind, .. } in &state.bullets {
        println!("bullet {:?} {kind}", [x, y, vx, vy].map(|it| it + 0.0));
    }
    for BarrierState { shut, jammed, .. } in state.gates.iter().chain(&state.rods) {
        println!("barrier {shut} {jammed}");
    }
    for DroneState { x, y, vx, vy, armour, .. } in &state.drones {
        println!("drone {:?} {armour}", [x, y, vx, vy].map(|it| it + 0.0));
    }
    for PickupState { x, y, kind, .. } in &state.pickups {
        println!("pickup {x} {y} {kind:?}");
    }
}

fn sim(level: &Level) {
    let actions = [
        Action::Thrust,
        Action::Left,
        Action::Right,
        Action::Grapple,
        Action::ReelIn,
        Action::ReelOut,
        Action::Fire,
        Action::RollLeft,
        Action::RollRight,
        Action::Scuttle,
        Action::AssistLevel,
        Action::AssistLanding,
        Action::AssistFuel,
        Action::AssistHull,
    ];
    let input = Input::default().with(Action::Fire).with_strength(Action::Thrust, 0.456);
    println!("{:?} {}", actions.map(|it| input.strength(it)), input.holds(Action::Left));

    let text = "2 grapple\n25 thrust | thrust:0.6\n10 right reel-in | fire roll-left\n\
        50 thrust:0.4\n1 | scuttle\n150 assist-level\n";
    let inputs = Inputs::parse(text).unwrap();
    println!("{} {}", inputs.to_string() == text, Inputs::parse("5 thrusst").is_err());
    let mut sim = Sim::with_pilots(level, 2);
    for held in inputs.ticks() {
        let told: Vec<_> = sim.step(held).iter().filter_map(tell).collect();
        for line in told {
            println!("{}: {line}", sim.tick());
        }
    }
    print_state(&sim.clone().state());
    let outcomes = [Outcome::Flying, Outcome::Won, Outcome::Lost];
    println!("{:?}", outcomes.map(|it| it == sim.outcome()));
    println!("{:016x} {:016x}", sim.checksum(), Sim::new(level).checksum());
}

fn main() {
    is_plain_value::<(Aabb, Convex, Shape, Body, World, Cable, Spring, End, Face, Hit, Knock)>();
    is_plain_value::<(Tile, TileMap, Terrain, Group, Level, Report, Problem)>();
    is_plain_value::<(Sim, State, Event, Input, Inputs, Action)>();
    geometry();
    physics(&terrain());
    sim(&level());
}
