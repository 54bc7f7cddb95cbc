//! Ids after a removal, and bodies that are put somewhere else.

use downhaul::geometry::vec2;
use downhaul::physics::{End, Joint, Spring};

use super::scene::{GRAVITY, Scene, assert_near, cargo};

#[test]
fn a_removed_bodys_id_does_not_reach_its_successor() {
    let mut scene = Scene::new(GRAVITY, ".o.");
    let old = scene.put(cargo(), 'o');
    scene.world.remove(old);
    let new = scene.put(cargo(), 'o');
    scene.world.remove(old);
    assert!(old != new && scene.world.get(old).is_none() && scene.world.get(new).is_some());
    assert_eq!(scene.world.bodies().map(|(id, _)| id).collect::<Vec<_>>(), [new]);
}

#[test]
fn a_removed_cables_or_joints_id_does_not_reach_its_successor() {
    let mut scene = Scene::new(GRAVITY, ".A.  ...  .o.");
    let (load, top) = (scene.put(cargo(), 'o'), scene.at('A'));
    let old =
        (scene.hang(load, 'A', Spring::NONE), scene.world.join(Joint::hinge(load, None, top)));
    let mut new = old;
    for _ in 0..2 {
        scene.world.untie(old.0);
        scene.world.unjoin(old.1);
        if new == old {
            new = (
                scene.hang(load, 'A', Spring::NONE),
                scene.world.join(Joint::hinge(load, None, top)),
            );
        }
    }
    assert!(!scene.world[new.0].is_severed() && !scene.world[new.1].is_broken());
}

#[test]
#[should_panic = "an id is not used after its removal"]
fn indexing_by_a_removed_id_panics() {
    let mut scene = Scene::new(GRAVITY, ".o.");
    let old = scene.put(cargo(), 'o');
    scene.world.remove(old);
    scene.put(cargo(), 'o');
    scene.world[old].push(vec2(1.0, 0.0));
}

#[test]
fn setting_a_pose_drops_what_the_body_bore_and_cuts_its_cable_at_a_wall() {
    let mut scene = Scene::new(GRAVITY, "..A.#...  .b..#...  .a..#.z.");
    let [low, high] = ['a', 'b'].map(|mark| scene.stand(cargo(), mark));
    let cable = scene.world.tie([End::Body(low), End::Fixed(scene.at('A'))], 9.0, Spring::NONE);
    scene.run(2.0);
    scene.world.set_pose(low, scene.at('z'), 0.0);
    scene.run(2.0);
    assert_near!(scene.world[low].position().x, 6.5, 1e-3);
    assert_near!(scene.world[high].position().y, 2.52, 1e-3);
    assert!(scene.world[cable].is_severed());
}
