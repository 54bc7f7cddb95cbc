//! Each gadget, by something that a ship can do with it and cannot do without.

use crate::expedition::Edition;
use crate::geometry::{Vec2, vec2};
use crate::level::Level;
use crate::level::pattern::Shot;
use crate::physics::Liquid;
use crate::sim::objects::drone::DroneClass;
use crate::sim::{Ammo, Bullet, Harm, Inputs, Mover, Pose, Sim, Tag};

/// Its floor is at 20. There is a crate at 15 and one at 18, a boulder, a wall of crumbling rock, and a
/// pit for liquid.
const YARD: &str = r#"
    format = 2
    name = "Yard"
    map = '''
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ..................................................%%..................
        ##########################################################......######
        ##########################################################......######
        ##########################################################......######
        ##########################################################......######
    '''
    pad = [{ kind = "start", at = [1, 19], width = 4 }, { kind = "depot", at = [65, 19], width = 5 }]
    crate = [{ at = [15, 19] }, { at = [18, 19] }]
    cargo = [{ kind = "boulder", at = [30, 19] }]
"#;
const SHIP: Mover = Mover::Ship(0);
const CRATE: Mover = Mover::Body(0);

struct Yard(Sim);

impl Yard {
    fn new(items: &[&str], more: &str) -> Self {
        let level = Level::parse(&format!("{YARD}\n{more}")).unwrap();
        Self(Sim::with_upgrades(&level, 1, super::second_edition(1, 1, items).upgrades()))
    }

    /// Puts a mover at a place, with a velocity.
    fn put(&mut self, mover: Mover, [x, y]: [f64; 2], [vx, vy]: [f64; 2]) -> &mut Self {
        self.0.set_pose(mover, Pose { position: vec2(x, y), angle: 0.0, velocity: vec2(vx, vy) });
        self
    }

    fn point(&mut self, degrees: f64) -> &mut Self {
        self.0.set_pose(SHIP, Pose { angle: degrees.to_radians(), ..self.0.ship(0).pose });
        self
    }

    /// `inputs` is as in an input file, with `;` for a new line.
    fn fly(&mut self, inputs: &str) -> &mut Self {
        Inputs::parse(&inputs.replace(';', "\n"))
            .unwrap()
            .ticks()
            .for_each(|held| _ = self.0.step(held));
        self
    }

    /// Hooks the first crate from 4 tiles above it.
    fn hook(&mut self) -> &mut Self {
        self.put(SHIP, [15.0, 15.5], [0.0, -0.6]).fly("1 grapple; 9")
    }

    /// A raider that hangs still.
    fn raider(&mut self, [x, y]: [f64; 2], armour: u32) -> Tag {
        self.0.spawn(vec2(x, y), 0.7, armour, DroneClass::Light { sting: 0.2 })
    }

    fn shoot(&mut self, [x, y]: [f64; 2], [vx, vy]: [f64; 2], shot: Shot) -> &mut Self {
        self.0.add_bullet(Bullet {
            position: vec2(x, y),
            velocity: vec2(vx, vy),
            ammo: Ammo::Hostile(shot),
            life: 300,
        });
        self
    }

    fn is_down(&self, tag: Tag) -> bool {
        self.0.guided(tag).is_none()
    }

    fn ship(&self) -> Vec2 {
        self.0.ship(0).pose.position
    }

    fn body(&self, index: usize) -> Vec2 {
        self.0.body(index).pose.position
    }

    fn is_whole(&self) -> bool {
        self.0.ship(0).hull == 1.0
    }
}

const WATER: &str = "liquid = [{ kind = 'water', at = [58, 20], size = [6, 4] }]";
const LAVA: &str = "liquid = [{ kind = 'lava', at = [58, 20], size = [6, 4] }]";

/// A gadget, what is added to the yard, and a feat.
type Feat = (&'static str, &'static str, fn(&mut Yard) -> bool);

const FEATS: [Feat; 27] = [
    ("twin-cable", "", |yard| {
        // Two crates are lifted at once.
        yard.put(SHIP, [16.3, 16.0], [0.0, -0.6]).fly("1 grapple; 9; 1 grapple; 100 thrust");
        yard.body(0).y < 18.0 && yard.body(1).y < 18.0
    }),
    ("rod", "", |yard| {
        // With its engine off, the ship stands on its load.
        yard.put(SHIP, [15.5, 15.5], [0.0, -0.6]).fly("1 grapple; 90").ship().y < 16.5
    }),
    ("bungee", "", |yard| {
        // A ship that falls on a cable from the roof is thrown back up.
        yard.put(SHIP, [6.0, 2.0], [0.0, 7.0]).fly("1 grapple; 20");
        let lowest = (0..60).map(|_| yard.fly("1").ship().y).fold(0.0, f64::max);
        lowest > 5.0 && (0..60).any(|_| yard.fly("1").ship().y < lowest - 1.5)
    }),
    ("magnet-hook", "", |yard| {
        // A swing that would miss does not.
        let raider = yard.hook().raider([15.5, 8.0], 9);
        yard.put(SHIP, [13.0, 6.0], [0.0, -3.0])
            .put(CRATE, [13.0, 10.0], [0.0, -3.0])
            .fly("50 thrust:0.5")
            .is_down(raider)
    }),
    ("live-cable", "", |yard| {
        let raider = yard.hook().raider([15.3, 17.6], 9);
        yard.fly("20 thrust:0.25").is_down(raider)
    }),
    ("flail", "", |yard| {
        // Far from any load, it has something to drop on a raider.
        let raider = yard.raider([40.0, 15.0], 9);
        yard.put(SHIP, [40.0, 11.0], [0.0, 0.0]).fly("1 grapple; 70 thrust:0.25").is_down(raider)
    }),
    ("anchor", "", |yard| {
        // A dive at the floor is stopped dead, and the ship hangs there with no fuel burnt.
        yard.put(SHIP, [40.0, 9.0], [0.0, 12.0]).fly("300 reel-in");
        yard.is_whole() && yard.ship().y < 14.0
    }),
    ("balloon", "", |yard| {
        // It lifts a boulder.
        yard.put(SHIP, [30.5, 15.3], [0.0, -0.6]).fly("1 grapple; 9; 90 thrust").body(2).y < 17.0
    }),
    ("sling", "", |yard| {
        // A gentle swing throws a crate 14 tiles.
        yard.hook()
            .put(SHIP, [6.0, 6.0], [4.0, 0.0])
            .put(CRATE, [6.0, 10.0], [4.0, 0.0])
            .fly("1 grapple; 120")
            .body(0)
            .x
            > 20.0
    }),
    ("shock-hook", "", |yard| {
        // A crate that is slammed on the floor destroys a raider beside it.
        yard.hook()
            .put(SHIP, [15.5, 12.0], [0.0, 0.0])
            .put(CRATE, [15.5, 16.0], [0.0, 0.0])
            .fly("5");
        let raider = yard.raider([13.2, 18.8], 20);
        yard.put(SHIP, [15.5, 12.0], [0.0, 6.0])
            .put(CRATE, [15.5, 16.0], [0.0, 6.0])
            .fly("45")
            .is_down(raider)
    }),
    ("chain", "", |yard| {
        yard.hook()
            .shoot([12.0, 15.6], [20.0, 0.0], Shot::Cutter)
            .fly("20 thrust:0.25")
            .0
            .ship(0)
            .load
            .is_some()
    }),
    ("dynamo", "", |yard| {
        yard.hook().0.set_fuel_and_hull(0, 0.0, 1.0);
        yard.put(CRATE, [15.5, 19.0], [4.0, 0.0]).fly("30").0.ship(0).fuel > 0.0
    }),
    ("water-cannon", LAVA, |yard| {
        // It turns lava to rock.
        yard.put(SHIP, [61.0, 13.0], [0.0, -4.0]).point(180.0).fly("90 fire");
        yard.0.liquids().amount(Liquid::Lava) < 23.0
    }),
    ("ricochet", "", |yard| {
        // A shot off the roof hits a raider.
        let raider = yard.raider([20.0, 7.0], 1);
        yard.put(SHIP, [6.0, 7.0], [0.0, 0.0]).point(45.0).fly("1 fire; 70").is_down(raider)
    }),
    ("cannon", "", |yard| {
        // It climbs with no fuel.
        yard.put(SHIP, [40.0, 12.0], [0.0, 0.0]).point(180.0).fly("150 fire").ship().y < 10.0
    }),
    ("mortar", "", |yard| {
        // One shot destroys three raiders.
        let raiders = [-1.5, 0.0, 1.5].map(|aside| yard.raider([40.0 + aside, 5.0], 2));
        yard.put(SHIP, [40.0, 14.0], [0.0, 0.0]).fly("1 fire; 30");
        raiders.into_iter().all(|it| yard.is_down(it))
    }),
    ("seeker", "", |yard| {
        // A shot straight up hits a raider well to one side.
        let raider = yard.raider([44.0, 7.0], 1);
        yard.put(SHIP, [40.0, 14.0], [0.0, 0.0]).fly("1 fire; 45").is_down(raider)
    }),
    ("blowtorch", "", |yard| {
        let raider = yard.raider([40.0, 13.5], 20);
        yard.put(SHIP, [40.0, 10.0], [0.0, 0.0]).fly("30 thrust:0.25").is_down(raider)
    }),
    ("propeller", WATER, |yard| {
        // It dives and stays down on no fuel.
        yard.put(SHIP, [61.0, 22.0], [0.0, 0.0]).point(180.0).fly("2; 60 thrust:0.3");
        yard.0.ship(0).fuel == 1.0 && yard.ship().y > 21.5
    }),
    ("dash", "", |yard| {
        let raider = yard.raider([43.5, 10.3], 20);
        yard.put(SHIP, [40.0, 10.0], [0.0, 0.0]).fly("1 roll-right; 28").is_down(raider)
            && yard.is_whole()
    }),
    ("wings", "", |yard| {
        // It falls 17 tiles unharmed.
        yard.put(SHIP, [40.0, 2.0], [0.0, 0.0]).fly("450");
        yard.0.lives() == 3 && yard.is_whole() && yard.0.ship(0).is_landed
    }),
    ("heat-shield", LAVA, |yard| yard.put(SHIP, [61.0, 19.0], [0.0, 0.0]).fly("100").is_whole()),
    ("bumper", "", |yard| {
        yard.put(SHIP, [4.0, 8.0], [-12.0, 0.0]).fly("40").is_whole()
            && yard.0.ship(0).pose.velocity.x > 1.0
    }),
    ("mirror", "", |yard| {
        // A raider is destroyed by its own shot.
        let raider = yard.raider([40.0, 4.0], 1);
        yard.put(SHIP, [40.0, 10.0], [0.0, 0.0])
            .shoot([40.0, 5.0], [0.0, 10.0], Shot::Plain)
            .fly("60 thrust:0.25");
        yard.is_down(raider) && yard.is_whole()
    }),
    ("drill", "", |yard| {
        yard.put(SHIP, [46.0, 6.0], [4.0, -2.0]).point(90.0).fly("75 thrust:0.4").ship().x > 52.0
            && yard.is_whole()
    }),
    ("airbag", "", |yard| {
        yard.0.hurt(0, Harm::Blast, 2.0);
        yard.fly("2").0.lives() == 3
    }),
    ("ram-prow", "", |yard| {
        let raider = yard.raider([40.0, 8.0], 20);
        yard.put(SHIP, [40.0, 12.0], [0.0, -7.0]).fly("35").is_down(raider) && yard.is_whole()
    }),
];

#[test]
fn each_gadget_makes_its_feat_possible() {
    let mut untested: Vec<_> = Edition::Two.pools().items.all.iter().map(|it| &it.id).collect();
    let mut faults = Vec::new();
    for (id, more, feat) in FEATS {
        untested.retain(|it| *it != id);
        let results = [&[][..], &[id]].map(|items| feat(&mut Yard::new(items, more)));
        faults.extend((results != [false, true]).then_some((id, results)));
    }
    assert_eq!((faults, untested), (Vec::new(), Vec::new()));
}

#[test]
fn rod_and_bungee_make_a_pogo_stick() {
    let dip = |items: &[&str]| {
        let mut yard = Yard::new(items, "");
        yard.put(SHIP, [15.5, 15.5], [0.0, -0.6]).fly("1 grapple; 9").put(
            SHIP,
            [15.5, 15.5],
            [0.0, 3.0],
        );
        let lowest = (0..45).map(|_| yard.fly("1").ship().y).fold(0.0, f64::max);
        [lowest - 15.5, lowest - yard.fly("35").ship().y]
    };
    let ([rigid, _], [soft, rebound]) = (dip(&["rod"]), dip(&["rod", "bungee"]));
    assert!(rigid < 0.3 && soft > 0.8 && rebound > 0.5, "{rigid} {soft} {rebound}");
}

#[test]
fn mortar_with_ricochet_bursts_at_each_bounce_and_hurts_a_ship_that_is_near() {
    let mut yard = Yard::new(&["mortar", "ricochet"], "");
    let raiders = [[41.8, 1.0], [41.8, 19.0]].map(|at| yard.raider(at, 2));
    yard.put(SHIP, [40.0, 1.8], [0.0, 0.0]).fly("1 fire; 60 thrust:0.25");
    assert!(raiders.into_iter().all(|it| yard.is_down(it)) && !yard.is_whole());
}

#[test]
fn second_cable_keeps_its_load_when_the_first_is_cut_and_a_wreck_drops_both() {
    let mut yard = Yard::new(&["twin-cable", "anchor"], "");
    yard.put(SHIP, [16.3, 16.0], [0.0, -0.6]).fly("1 grapple; 9; 1 grapple");
    let (first, _) = yard.0.cables(0).next().unwrap();
    yard.0.cut_cable(0, first);
    assert_eq!(yard.0.ship(0).load, Some(1));
    yard.fly("1; 1 grapple; 90 reel-in");
    assert!(yard.0.cables(0).count() == 2 && yard.0.gadget_state(0).anchor.is_some());
    yard.fly("1 scuttle; 200");
    assert!(yard.0.ship(0).is_present && yard.0.cables(0).count() == 0);
}

#[test]
fn lava_burns_the_second_cable_and_leaves_the_first() {
    let mut yard = Yard::new(&["twin-cable", "heat-shield"], LAVA);
    yard.put(CRATE, [56.0, 19.5], [0.0, 0.0]).put(Mover::Body(1), [58.5, 19.0], [0.0, 0.0]);
    yard.put(SHIP, [56.5, 16.0], [0.0, -0.6]).fly("1 grapple; 9; 1 grapple");
    assert_eq!(yard.0.cables(0).count(), 2);
    for _ in 0..80 {
        yard.put(SHIP, [58.5, 18.0], [0.0, 0.0]).put(Mover::Body(1), [60.0, 22.5], [0.0, 0.0]);
        yard.fly("1");
    }
    assert_eq!(Vec::from_iter(yard.0.cables(0).map(|it| it.1)), [Some(0)]);
    assert!(yard.0.body(1).is_present);
}

#[test]
fn hit_bursts_a_balloon_and_an_airbag_works_once() {
    let mut yard = Yard::new(&["balloon", "airbag"], "");
    assert!(yard.hook().0.borne_share(0, 0) > 0.0);
    assert_eq!(
        yard.shoot([12.0, 15.6], [20.0, 0.0], Shot::Plain)
            .fly("20 thrust:0.25")
            .0
            .borne_share(0, 0),
        0.0
    );
    for lives in [3, 2, 1] {
        yard.0.hurt(0, Harm::Blast, 2.0);
        assert_eq!(yard.fly("240").0.lives(), lives);
    }
}

#[test]
fn water_cannon_springs_a_target() {
    let mut yard =
        Yard::new(&["water-cannon"], "target = [{ at = [2, 12], armour = 2, required = false }]");
    assert!(
        yard.put(SHIP, [2.5, 19.35], [0.0, 0.0]).fly("90 fire").0.machinery().drones.is_empty()
    );
}

#[test]
fn water_cannon_runs_dry_and_refills_in_a_pool() {
    let mut yard = Yard::new(&["water-cannon"], WATER);
    assert!(!yard.fly("560 fire").0.bullets().is_empty() && yard.0.water_left(0) == 0.0);
    assert!(yard.put(SHIP, [61.0, 20.5], [0.0, 0.0]).fly("120").0.water_left(0) > 0.3);
}
