use super::{HIGH, LOW, Picture, bare, cave};
use crate::geometry::vec2;
use crate::physics::{Liquid, Liquids, World};
use crate::render::Look;
use crate::terrain::{Terrain, cells_between};

/// A room 12 tiles wide and 10 tall, with `kind` from row 5 down.
fn lake(look: Look, kind: Option<Liquid>) -> Picture {
    let (draft, mut liquids) = (cave(&"............\n".repeat(10), ""), Liquids::default());
    for (cell, kind) in cells_between([0, 5], [11, 9]).filter_map(|cell| Some((cell, kind?))) {
        liquids.fill(kind, cell, |_| true);
    }
    liquids.settle(&World::new(draft.gravity), &Terrain::new(draft.ground()));
    let mut list = bare(&draft, look, 32.0);
    list.add_liquid(liquids.particles(), &draft.map, 0.0);
    Picture::of(list)
}

#[test]
fn water_is_one_body_from_wall_to_wall_with_a_level_surface_and_darker_depths() {
    for look in [HIGH, LOW] {
        let [wet, dry] = [Some(Liquid::Water), None].map(|kind| lake(look, kind));
        let columns = || (1..60).map(|step| f64::from(step) / 5.0);
        for x in columns() {
            let rows = (0..64).map(|step| 4.0 + f64::from(step) / 32.0);
            let surface = rows
                .max_by(|a, b| wet.brightness(vec2(x, *a)).total_cmp(&wet.brightness(vec2(x, *b))));
            assert!((surface.unwrap() - 5.0).abs() < 0.2, "{surface:?} at {x}");
            assert!(
                wet.colour(vec2(x, 5.6)).g() > dry.colour(vec2(x, 5.6)).g() + 20,
                "a hole at {x}"
            );
        }
        let row = |y| columns().map(|x| wet.brightness(vec2(x, y))).sum::<f32>();
        assert!(row(8.5) < 0.6 * row(5.6));
    }
}

#[test]
fn lava_glows_and_lights_a_dark_cave() {
    for look in [HIGH, LOW] {
        let [hot, dry] =
            [Some(Liquid::Lava), None].map(|kind| lake(Look { darkness: 1.0, ..look }, kind));
        assert!(hot.colour(vec2(6.0, 5.15)).r() > 200);
        let wall = vec2(-0.3, 3.5);
        assert!(hot.brightness(wall) > 2.0 * dry.brightness(wall));
    }
}
