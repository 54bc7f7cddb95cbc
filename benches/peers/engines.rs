//! The three engines behind one interface.

use std::hint::black_box;

use downhaul::geometry::{Vec2, vec2};
use downhaul::physics::{Body, BodyId, End, Joint, Liquids, Shape, Spring, World};
use downhaul::terrain::{Terrain, Tile};
use rapier2d::prelude as rapier;

use crate::scene::{BODY_FRICTION, MOTOR_TORQUE, Scene, narrow};

/// Things are named by their place in the scene.
pub trait Engine {
    fn step(&mut self);
    /// Puts a force on the first thing for the next step.
    fn push(&mut self, force: Vec2);
    fn position(&mut self, thing: usize) -> Vec2;
    fn velocity(&mut self, thing: usize) -> Vec2;
    fn angle(&mut self, thing: usize) -> f64;
    /// Copies all that it would take to go back to this moment, and drops the copy.
    fn snapshot(&self);
}

/// A peer's substeps, and the frequency of its contacts' springs.
#[derive(Clone, Copy)]
pub struct Settings(pub u8, pub f32);

pub struct Downhaul {
    terrain: Terrain,
    world: World,
    liquids: Liquids,
    bodies: Vec<BodyId>,
}

impl Downhaul {
    pub fn new(scene: &Scene, substeps: u32) -> Self {
        let world = World::new(vec2(0.0, scene.gravity)).with_substeps(substeps);
        let mut world = if scene.sleep { world } else { world.sleepless() };
        let bodies = scene.things.iter().map(|thing| {
            let shape = if thing.parts.is_empty() {
                Shape::disc(thing.radius)
            } else {
                Shape::new(thing.parts.clone())
            };
            world.add(Body::free(shape, thing.mass).at(thing.position).turned(thing.angle))
        });
        let bodies: Vec<_> = bodies.collect();
        for hinge in &scene.hinges {
            let joint =
                Joint::hinge(bodies[hinge.thing], hinge.other.map(|it| bodies[it]), hinge.at);
            world.join(
                joint.with_motor(
                    hinge.speed.unwrap_or(0.0),
                    hinge.speed.map_or(0.0, |_| MOTOR_TORQUE),
                ),
            );
        }
        if let Some(length) = scene.cable {
            world.tie([End::Body(bodies[0]), End::Body(bodies[1])], length, Spring::NONE);
        }
        Self { terrain: scene.terrain.clone(), world, liquids: scene.liquids.clone(), bodies }
    }
}

impl Engine for Downhaul {
    fn step(&mut self) {
        self.world.step(&self.terrain);
        self.liquids.step(&mut self.world, &self.terrain);
    }

    fn push(&mut self, force: Vec2) {
        self.world[self.bodies[0]].push(force);
    }

    fn position(&mut self, thing: usize) -> Vec2 {
        self.world[self.bodies[thing]].position()
    }

    fn velocity(&mut self, thing: usize) -> Vec2 {
        self.world[self.bodies[thing]].velocity()
    }

    fn angle(&mut self, thing: usize) -> f64 {
        self.world[self.bodies[thing]].angle()
    }

    fn snapshot(&self) {
        black_box((self.world.clone(), self.terrain.clone(), self.liquids.clone()));
    }
}

pub struct Rapier {
    world: rapier::PhysicsWorld,
    bodies: Vec<rapier::RigidBodyHandle>,
}

impl Rapier {
    pub fn new(scene: &Scene, Settings(substeps, hertz): Settings) -> Self {
        let mut world = rapier::PhysicsWorld::new();
        world.gravity = [0.0, scene.gravity as f32].into();
        let parameters = &mut world.integration_parameters;
        parameters.num_solver_iterations = substeps.into();
        parameters.contact_softness.natural_frequency = hertz;
        parameters.static_contact_softness.natural_frequency = 2.0 * hertz;
        for ring in scene.rings() {
            let count = ring.len() as u32;
            let sides = (0..count).map(|i| [i, (i + 1) % count]).collect();
            let corners = ring.into_iter().map(Into::into).collect();
            let chain = rapier::ColliderBuilder::oriented_polyline(corners, Some(sides));
            world.insert_collider(chain.friction(Tile::Rock.friction() as f32), None);
        }
        let bodies = scene.things.iter().map(|thing| {
            let body = rapier::RigidBodyBuilder::dynamic().can_sleep(scene.sleep);
            let body = world.insert_body(
                body.translation(narrow(thing.position).into()).rotation(thing.angle as f32),
            );
            if thing.parts.is_empty() {
                let ball = rapier::ColliderBuilder::ball(thing.radius as f32);
                world.insert_collider(
                    ball.density(thing.density()).friction(BODY_FRICTION),
                    Some(body),
                );
            }
            for part in &thing.parts {
                // Rapier has a faster path for boxes than for polygons.
                let [x, y] = narrow(part.bounds().max);
                let collider = if thing.parts.len() == 1 {
                    rapier::ColliderBuilder::cuboid(x, y)
                } else {
                    let corners = part.corners().iter().map(|&corner| narrow(corner).into());
                    rapier::ColliderBuilder::convex_polyline(corners.collect()).unwrap()
                };
                world.insert_collider(
                    collider.density(thing.density()).friction(BODY_FRICTION),
                    Some(body),
                );
            }
            body
        });
        let bodies: Vec<_> = bodies.collect();
        let ground = (!scene.hinges.is_empty())
            .then(|| world.insert_body(rapier::RigidBodyBuilder::fixed()));
        for hinge in &scene.hinges {
            let mut joint = rapier::RevoluteJointBuilder::new()
                .local_anchor1(narrow(hinge.anchor(scene, hinge.other)).into())
                .local_anchor2(narrow(hinge.anchor(scene, Some(hinge.thing))).into())
                .contacts_enabled(false);
            if let Some(speed) = hinge.speed {
                joint =
                    joint.motor_velocity(speed as f32, 1e4).motor_max_force(MOTOR_TORQUE as f32);
            }
            let other = hinge.other.map(|it| bodies[it]).or(ground).unwrap();
            world.insert_impulse_joint(other, bodies[hinge.thing], joint);
        }
        if let Some(length) = scene.cable {
            world.insert_impulse_joint(
                bodies[0],
                bodies[1],
                rapier::RopeJointBuilder::new(length as f32),
            );
        }
        Self { world, bodies }
    }

    fn body(&mut self, thing: usize) -> &rapier::RigidBody {
        &self.world.bodies[self.bodies[thing]]
    }
}

impl Engine for Rapier {
    fn step(&mut self) {
        self.world.step();
    }

    fn push(&mut self, force: Vec2) {
        let body = &mut self.world.bodies[self.bodies[0]];
        body.reset_forces(false);
        body.add_force(narrow(force).into(), true);
    }

    fn position(&mut self, thing: usize) -> Vec2 {
        self.body(thing).translation().to_array().map(f64::from).into()
    }

    fn velocity(&mut self, thing: usize) -> Vec2 {
        self.body(thing).linvel().to_array().map(f64::from).into()
    }

    fn angle(&mut self, thing: usize) -> f64 {
        self.body(thing).rotation().angle().into()
    }

    fn snapshot(&self) {
        let world = &self.world;
        black_box((world.islands.clone(), world.broad_phase.clone(), world.narrow_phase.clone()));
        black_box((world.bodies.clone(), world.colliders.clone(), world.impulse_joints.clone()));
    }
}

pub struct Box2d {
    world: boxdd::World,
    bodies: Vec<boxdd::BodyId>,
    substeps: i32,
}

impl Box2d {
    pub fn new(scene: &Scene, Settings(substeps, hertz): Settings) -> boxdd::Result<Self> {
        let foundation = boxdd::Foundation::initialize_default().expect("Box2D starts");
        let world = boxdd::WorldBuilder::from(foundation.world_def())
            .gravity([0.0, scene.gravity as f32])
            .contact_hertz(hertz)
            .enable_sleep(scene.sleep);
        let mut world = foundation.create_world(world.build()?)?;
        let material = |friction| boxdd::SurfaceMaterial::new().with_friction(friction);
        let (ground, rock) =
            (world.create_body(foundation.body_def())?, material(Tile::Rock.friction() as f32)?);
        for mut ring in scene.rings() {
            // A chain needs four points.
            if let [a, _, c] = ring[..] {
                ring.push([0, 1].map(|axis| f32::midpoint(a[axis], c[axis])));
            }
            let chain =
                boxdd::ChainDef::builder().points(ring).is_loop(true).single_material(&rock);
            world.body(ground)?.create_chain(&chain.build()?)?;
        }
        let mut bodies = Vec::new();
        for thing in &scene.things {
            let body = boxdd::BodyBuilder::from(foundation.body_def())
                .body_type(boxdd::BodyType::Dynamic)
                .position(narrow(thing.position))
                .angle(thing.angle as f32);
            let body = world.create_body(body.build()?)?;
            let shape = boxdd::ShapeDef::builder()
                .density(thing.density())
                .material(material(BODY_FRICTION)?)
                .build()?;
            if thing.parts.is_empty() {
                world.body(body)?.create_circle(
                    &shape,
                    &boxdd::shapes::circle([0.0, 0.0], thing.radius as f32)?,
                )?;
            }
            for part in &thing.parts {
                let corners = part.corners().iter().map(|&corner| narrow(corner));
                world
                    .body(body)?
                    .create_polygon(&shape, &boxdd::shapes::polygon_from_points(corners, 0.0)?)?;
            }
            bodies.push(body);
        }
        for hinge in &scene.hinges {
            let [other, own] =
                [hinge.other, Some(hinge.thing)].map(|side| narrow(hinge.anchor(scene, side)));
            let base = world
                .joint_base(hinge.other.map_or(ground, |it| bodies[it]), bodies[hinge.thing])?;
            let joint = boxdd::RevoluteJointDef::new(
                base.with_local_frame_components(other, 0.0, own, 0.0)?,
            )
            .enable_motor(hinge.speed.is_some())
            .max_motor_torque(MOTOR_TORQUE as f32)
            .motor_speed(hinge.speed.unwrap_or(0.0) as f32);
            world.create_revolute_joint(&joint)?;
        }
        if let Some(length) = scene.cable {
            // A rope is a distance joint with a limit and a spring of no strength.
            let rope = boxdd::DistanceJointDef::new(world.joint_base(bodies[0], bodies[1])?)
                .length(length as f32)
                .enable_spring(true)
                .hertz(0.0)
                .enable_limit(true)
                .max_length(length as f32);
            world.create_distance_joint(&rope)?;
        }
        Ok(Self { world, bodies, substeps: substeps.into() })
    }

    fn body(&mut self, thing: usize) -> boxdd::Body<'_> {
        self.world.body(self.bodies[thing]).unwrap()
    }
}

impl Engine for Box2d {
    fn step(&mut self) {
        drop(self.world.step(1.0 / 60.0, self.substeps).unwrap());
    }

    fn push(&mut self, force: Vec2) {
        self.body(0).apply_force_to_center(narrow(force), true).unwrap();
    }

    fn position(&mut self, thing: usize) -> Vec2 {
        let position = self.body(thing).position().unwrap();
        vec2(position.x.into(), position.y.into())
    }

    fn velocity(&mut self, thing: usize) -> Vec2 {
        let velocity = self.body(thing).linear_velocity().unwrap();
        vec2(velocity.x.into(), velocity.y.into())
    }

    fn angle(&mut self, thing: usize) -> f64 {
        let rotation = self.body(thing).rotation().unwrap();
        libm::atan2(rotation.sine().into(), rotation.cosine().into())
    }

    fn snapshot(&self) {
        black_box(self.world.snapshot().unwrap());
    }
}
