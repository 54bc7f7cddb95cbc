use super::{HIGH, LOW, Picture, cave, dressed, themes, view_of};
use crate::geometry::vec2;
use crate::level::{BuiltIn, Draft, ObjectKind, PropKind};
use crate::render::canvas::{Influence, Layer};
use crate::render::{DrawList, Look, Scenery, warnings};
use crate::sim::{Action, Input, Sim};
use crate::terrain::{Tile, TileMap};

fn first_level() -> &'static Draft {
    BuiltIn::all()[0].level.draft()
}

fn props(list: &DrawList) -> usize {
    list.back.quads.borrow().len() + list.front.quads.borrow().len()
}

fn lights(list: &DrawList) -> usize {
    let count = |layer: &Layer| {
        layer.influences.borrow().iter().filter(|it| matches!(it, Influence::Light { .. })).count()
    };
    count(&list.back) + count(&list.front)
}

#[test]
fn each_place_at_low_quality_looks_more_like_itself_than_like_any_other() {
    let picture = |look| Picture::of(dressed(first_level(), look, 16.0)).pixels.take();
    let pictures: Vec<_> = themes()
        .map(|theme| (theme, [HIGH, LOW].map(|look| picture(Look { theme, ..look }))))
        .collect();
    let distance =
        |a: &[u8], b: &[u8]| a.iter().zip(b).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>();
    for (theme, [high, low]) in &pictures {
        for (other, [others, _]) in pictures.iter().filter(|(other, _)| other != theme) {
            assert!(2 * distance(low, high) < distance(low, others), "{theme:?} and {other:?}");
        }
    }
}

#[test]
fn every_built_in_level_is_dressed_and_lit_in_its_place() {
    for BuiltIn { id, level, .. } in BuiltIn::all() {
        let list = dressed(
            level.draft(),
            Look { theme: level.draft().theme, is_moving: false, ..LOW },
            9.0,
        );
        assert!(
            props(&list) > 30 && lights(&list) > 0,
            "{id}: {} props, {} lights",
            props(&list),
            lights(&list)
        );
    }
}

#[test]
fn author_places_each_kind_of_prop_in_each_place() {
    // No rule puts a prop on metal.
    let mut draft = cave(".", "");
    draft.map =
        TileMap::from_fn(
            20,
            12,
            |[x, y]| if x % 19 == 0 || y % 11 == 0 { Tile::Metal } else { Tile::Air },
        );
    for look in themes().map(|theme| Look { theme, is_moving: false, ..LOW }) {
        let empty = dressed(&draft, look, 9.0);
        assert_eq!(props(&empty) + lights(&empty), 0);
        for kind in ObjectKind::varieties().into_iter().filter(|kind| kind.table() == "prop") {
            let objects = vec![crate::level::Object::new([10, 6], kind.clone())];
            let list = dressed(&Draft { objects, ..draft.clone() }, look, 9.0);
            let is_light = matches!(kind, ObjectKind::Prop(PropKind::Lamp | PropKind::Shaft));
            assert!(
                if is_light { lights(&list) } else { props(&list) } > 0,
                "{kind:?} in {look:?}"
            );
        }
    }
}

#[test]
fn scenery_keeps_off_a_pad() {
    let rows = format!("{}\n", ".".repeat(60)).repeat(12);
    for look in themes().map(|theme| Look { theme, is_moving: false, ..LOW }) {
        let on_floor = |objects| {
            let list = dressed(&cave(&rows, objects), look, 9.0);
            let quads = [list.back.quads.take(), list.front.quads.take()].concat();
            let places = quads.iter().map(|quad| list.view.point_at(quad[2].position.into()));
            places.filter(|at| (at.y - 12.0).abs() < 0.6 && (at.x - 30.0).abs() < 24.0).count()
        };
        assert!(on_floor("") > 0);
        assert_eq!(on_floor("pad = { kind = 'depot', at = [0, 11], width = 60 }"), 0, "{look:?}");
    }
}

#[test]
fn with_reduced_motion_nothing_in_the_scenery_moves() {
    let sim = Sim::new(&BuiltIn::all()[0].level);
    let has_moved = |look| {
        let (draft, mut scenery) = (first_level(), Scenery::default());
        let [before, after] = [0.0, 3.0].map(|seconds| {
            scenery.update(&sim, seconds);
            Picture::of(scenery.draw(&view_of(draft, 16.0), look, draft, &draft.map)).pixels
        });
        before != after
    };
    let look = Look { theme: first_level().theme, ..HIGH };
    assert!(has_moved(look) && !has_moved(Look { is_moving: false, ..look }));
}

const ROOST: &str = "
    =============
    =...........=
    =...........=
    =...........=
    =...........=
    =...........=
    =...........=
    =============
";
const PADS: &str =
    "pad = [{ kind = 'start', at = [4, 6], width = 3 }, { kind = 'depot', at = [9, 6], width = 3 }]
    crate = { at = [1, 6] }";

#[test]
fn bats_take_off_from_a_ship_that_comes_near_and_not_from_one_that_stands() {
    let draft =
        cave(ROOST, &format!("theme = 'sand'\n{PADS}\nprop = {{ kind = 'animals', at = [5, 1] }}"));
    let flights = |input: Input| {
        let (mut sim, mut scenery) = (Sim::new(&draft.to_level().unwrap()), Scenery::default());
        scenery.draw(&view_of(&draft, 32.0), LOW, &draft, &draft.map);
        let tick = |_: &u32| {
            sim.step(&[input]);
            scenery.update(&sim, crate::physics::TICK)
        };
        (0..240).filter(tick).count()
    };
    assert_eq!([flights(Input::default()), flights(Input::default().with(Action::Thrust))], [0, 1]);
}

#[test]
fn shot_is_announced_where_it_will_enter_the_view_unless_it_will_miss_or_meet_rock() {
    let signs = |map: &str, facing: u32| {
        let draft = cave(
            map,
            &format!(
                "{PADS}\nblaster = {{ at = [11, 2], facing = {facing}, speed = 6, spawn = '0, x; 9000, delay' }}"
            ),
        );
        let mut sim = Sim::new(&draft.to_level().unwrap());
        (0..10).for_each(|_| _ = sim.step(&[]));
        let mut view = view_of(&draft, 32.0);
        let layer = Layer::new(view.rect);
        view.centre.x -= 8.0;
        warnings::draw(&layer, &view, &sim);
        layer.quads.take().first().map(|quad| {
            view.point_at(egui::Pos2::from(quad[0].position).lerp(quad[2].position.into(), 0.5))
        })
    };
    assert!((signs(ROOST, 270).unwrap() - vec2(5.3, 2.5)).norm() < 0.1);
    assert_eq!(signs(ROOST, 180), None);
    assert_eq!(signs(&ROOST.replacen("=...........=", "=.......#...=", 2), 270), None);
}

#[test]
fn region_has_its_own_look_and_the_light_fails_only_at_its_edge() {
    use crate::level::{Object, Theme, objects::Region};

    let mut draft = crate::level::Draft::blank(crate::terrain::TileMap::filled(
        40,
        10,
        crate::terrain::Tile::Air,
    ));
    draft.objects.push(Object::new(
        [20, 0],
        ObjectKind::Region(Region { size: [20, 10], theme: Theme::Frost }),
    ));
    let seen = [10.0, 19.9, 20.1, 39.0].map(|x| LOW.at(&draft, crate::geometry::vec2(x, 5.0)));
    assert_eq!(seen.map(|it| it.theme), [Theme::Moss, Theme::Moss, Theme::Frost, Theme::Frost]);
    assert_eq!(seen.map(|it| it.darkness > 0.0), [false, true, true, false]);
}
