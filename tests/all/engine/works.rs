//! A soak of everything at once: discs, joints and pulleys among polygons, thrown about by dice.

use downhaul::geometry::{Convex, Vec2, vec2};
use downhaul::physics::{Body, BodyId, End, Joint, JointId, Shape};

use super::polygons::blob;
use super::scene::{Dice, GRAVITY, SPRING, Scene, assert_under, ball, cargo, slab};

#[derive(Clone)]
struct Works {
    scene: Scene,
    bodies: Vec<BodyId>,
    /// Each hinge and weld between two bodies, with its point on each.
    pins: Vec<(JointId, [(BodyId, Vec2); 2])>,
    dice: Dice,
}

impl Works {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let hills: Vec<_> =
            (0..7).map(|i| blob(&mut dice, vec2(2.0 + 6.0 * f64::from(i), 24.0), 6.0)).collect();
        let scene = Scene::room(GRAVITY, [40, 26]).with_polygons(hills);
        let mut works = Self { scene, bodies: Vec::new(), pins: Vec::new(), dice };
        let mut last = None;
        for link in 0..12 {
            let end = vec2(3.0 + 0.6 * f64::from(link), 8.0);
            let id = works.add(Body::free(slab(0.6, 0.2), 0.1).at(end + vec2(0.3, 0.0)));
            match last.replace(id) {
                Some(last) => {
                    works.pin(Joint::hinge(id, Some(last), end).breaking_at(400.0), [id, last], end)
                }
                None => _ = works.scene.world.join(Joint::hinge(id, None, end)),
            }
        }
        let hook = [[-1., -0.5], [-0.6, -0.5], [-0.6, 0.1], [1., 0.1], [1., 0.5], [-1., 0.5]]
            .map(Vec2::from);
        let hook = works
            .add(Body::free(Shape::new(Convex::split(&hook).unwrap()), 1.0).at(vec2(14.0, 4.0)));
        let weight = works.add(ball(0.4, 2.0).at(vec2(15.4, 4.3)));
        works.pin(
            Joint::weld(weight, Some(hook), vec2(15.0, 4.3)),
            [weight, hook],
            vec2(15.0, 4.3),
        );
        let paddle = works.add(Body::free(slab(4.0, 0.3), 2.0).at(vec2(20.0, 13.0)));
        let lift = works.add(Body::free(slab(3.0, 0.3), 1.0).at(vec2(30.0, 12.0)));
        let wheel = works.add(ball(0.8, 1.0).pulley().at(vec2(25.0, 7.0)));
        let loose = [0, 1, 2, 3, 4, 5].map(|i| {
            let body = [
                cargo(),
                ball(0.5, 0.6).with_bounce(0.8),
                ball(0.3, 3.0).with_rolling_resistance(0.05),
            ];
            works.add(body[i % 3].clone().at(vec2(20.0 + 3.0 * i as f64, 3.0)))
        });
        let world = &mut works.scene.world;
        world.join(Joint::hinge(paddle, None, vec2(20.0, 13.0)).with_motor(1.0, 30.0));
        world.join(
            Joint::slider(lift, None, vec2(0.3, 1.0)).with_limits(-2.0, 2.0).with_friction(1.0),
        );
        world.join(Joint::spring(lift, None, [vec2(30.0, 12.0), vec2(30.0, 6.0)], 8.0, 0.5));
        world.join(Joint::hinge(wheel, None, vec2(25.0, 7.0)));
        world.join(Joint::rope(loose[4], Some(loose[5]), [vec2(32.2, 3.0), vec2(35.0, 3.0)]));
        world.tie([End::Point(loose[0], vec2(0.0, -0.3)), End::Body(loose[3])], 12.0, SPRING);
        works
    }

    fn add(&mut self, body: Body) -> BodyId {
        self.bodies.push(self.scene.world.add(body));
        self.bodies[self.bodies.len() - 1]
    }

    fn pin(&mut self, joint: Joint, bodies: [BodyId; 2], at: Vec2) {
        let points = bodies.map(|id| (id, at - self.scene.world[id].position()));
        self.pins.push((self.scene.world.join(joint), points));
    }

    fn step(&mut self) {
        if self.dice.below(20) == 0 {
            let id = self.bodies[self.dice.below(self.bodies.len() as u32) as usize];
            let body = &mut self.scene.world[id];
            body.apply_impulse(
                self.dice.vector(15.0) * body.mass(),
                body.position() + self.dice.vector(0.1),
            );
        }
        self.scene.step();
    }

    fn widest_pin(&self) -> f64 {
        let (world, pins) = (&self.scene.world, self.pins.iter());
        let whole = pins.filter(|(id, _)| !world[*id].is_broken());
        whole
            .map(|(_, [a, b])| (world[a.0].point(a.1) - world[b.0].point(b.1)).norm())
            .fold(0.0, f64::max)
    }

    fn outcome(mut self, ticks: u32) -> u64 {
        (0..ticks).for_each(|_| self.step());
        let numbers = self
            .scene
            .world
            .bodies()
            .flat_map(|(_, it)| [it.position().x, it.position().y, it.spin()]);
        numbers.fold(0, |hash: u64, number| hash.rotate_left(7) ^ (number + 0.0).to_bits())
    }
}

#[test]
fn random_blows_bury_nothing_part_no_pin_and_make_no_runaway() {
    for seed in 0..20 {
        let mut works = Works::new(seed);
        for tick in 0..1200 {
            works.step();
            assert!(works.scene.is_shallower_than(0.05), "seed {seed}, tick {tick}");
            assert_under!(works.widest_pin(), 0.05, "seed {seed}, tick {tick}");
            for (_, body) in works.scene.world.bodies() {
                assert_under!(body.velocity().norm(), 80.0, "seed {seed}, tick {tick}");
            }
        }
    }
}

/// A change to the arithmetic of format 2 changes this; a change of machine or of profile must not.
#[test]
fn the_works_give_the_same_bits_everywhere() {
    assert_eq!(format!("{:016x}", Works::new(1).outcome(1200)), "fdafd0e44c2b5c42");
}

#[test]
fn a_clone_of_the_works_has_the_same_future() {
    let mut works = Works::new(2);
    (0..200).for_each(|_| works.step());
    assert_eq!(works.clone().outcome(300), works.outcome(300));
}

#[test]
fn a_steady_tick_of_the_works_allocates_nothing() {
    let mut works = Works::new(3);
    works.scene = works.scene.sleepless();
    (0..1200).for_each(|_| works.step());
    works.scene.run(20.0);
    assert_eq!(allocation_counter::measure(|| works.scene.run(10.0)).count_total, 0);
}
