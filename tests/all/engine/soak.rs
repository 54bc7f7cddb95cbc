//! What holds through any flight: nothing in rock, the same bits, and no allocation.

use downhaul::geometry::vec2;
use downhaul::physics::{Body, End};

use super::flight::Flight;
use super::scene::{GRAVITY, SPRING, Scene, cargo, ship, slab};

const FLIGHTS: u64 = 30;
const TICKS: u32 = 1800;

#[test]
fn random_flights_find_no_nan_and_nothing_in_rock() {
    let mut bent = 0;
    for seed in 0..FLIGHTS {
        let mut flight = Flight::new(seed);
        for tick in 0..TICKS {
            flight.step();
            assert!(flight.numbers().all(f64::is_finite), "seed {seed}, tick {tick}");
            assert!(flight.scene.keeps_out_of_rock(), "seed {seed}, tick {tick}");
            if let Some(id) = flight.cable {
                let cable = &flight.scene.world[id];
                assert!(flight.scene.is_clear(id), "seed {seed}, tick {tick}: {cable:?}");
                assert!(!cable.is_severed(), "seed {seed}, tick {tick}: {cable:?}");
                bent += u32::from(cable.bends() > 0);
            }
        }
    }
    assert!(bent > 1000, "the cable was round a corner in only {bent} ticks");
}

/// FNV-1a of where `flight` ends up. Adding zero makes −0 into 0.
fn outcome(mut flight: Flight, ticks: u32) -> u64 {
    (0..ticks).for_each(|_| flight.step());
    let bytes = flight.numbers().flat_map(|number| (number + 0.0).to_le_bytes());
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

/// A change to the engine's arithmetic changes this; a change of machine or of profile must not.
#[test]
fn a_flight_gives_the_same_bits_everywhere() {
    assert_eq!(format!("{:016x}", outcome(Flight::new(4), TICKS)), "c8f92dc1b86f9dc6");
}

#[test]
fn a_clone_has_the_same_future() {
    for seed in 0..5 {
        let mut flight = Flight::new(seed);
        (0..300).for_each(|_| flight.step());
        assert_eq!(outcome(flight.clone(), 300), outcome(flight, 300), "seed {seed}");
    }
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let map = "
        .p..............
        .......A........
        ................
        ..c.....#.......
        ..b.......o.....
        ..a.............
        ####...........z";
    for sleep in [true, false] {
        let scene = Scene::new(GRAVITY, map);
        let mut scene = if sleep { scene } else { scene.sleepless() };
        for mark in ['a', 'b', 'c', 'z'] {
            scene.stand(cargo(), mark);
        }
        let (pilot, load) = (scene.put(ship(), 'A'), scene.put(cargo(), 'o'));
        scene.world[load].set_velocity(vec2(0.0, 1.0));
        let cable = scene.world.tie([End::Body(pilot), End::Body(load)], 4.0, SPRING);
        let lift = scene.put(Body::driven(slab(1.0, 0.2)), 'p');
        let mut time = 0.0;
        let mut patrol = |scene: &mut Scene| {
            time += 1.0 / 60.0;
            scene.world[lift].drive_to(vec2(1.5 + libm::sin(time), 0.5), 0.0);
            let ship = &mut scene.world[pilot];
            let goal = vec2(8.0 + 3.0 * libm::sin(time), 1.5);
            ship.push((goal - ship.position()) * 40.0 - ship.velocity() * 10.0);
        };
        scene.watch(30.0, &mut patrol);
        let mut bent = false;
        let counted = allocation_counter::measure(|| {
            scene.watch(10.0, |scene| {
                patrol(scene);
                bent |= scene.world[cable].bends() > 0;
            });
        });
        assert_eq!(counted.count_total, 0);
        assert!(bent);
    }
}
