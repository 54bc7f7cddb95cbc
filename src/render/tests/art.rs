use std::collections::BTreeSet;
use std::path::Path;

use egui::{Rect, pos2};

use super::themes;
use crate::expedition::Edition;
use crate::expedition::content::GUARDIANS;
use crate::level::tuning::{cargo, ship};
use crate::level::{CrateKind, ShipKind};
use crate::render::art::{Atlas, PARTS, Place};
use crate::render::canvas::Layer;
use crate::render::{Pen, objects};

fn assert_laid_out(atlas: &Atlas) {
    for (name, sprite) in &atlas.sprites {
        assert!(
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)).contains_rect(sprite.uv),
            "{name}"
        );
        for (other, others) in atlas.sprites.iter().filter(|(other, _)| *other != name) {
            assert!(!sprite.uv.intersects(others.uv), "{name} overlaps {other}");
        }
    }
}

#[test]
fn each_place_has_every_sprite_that_it_names_and_no_other() {
    for theme in themes() {
        let Place { rules, atlas, .. } = Place::of(theme);
        let named = (rules.landmarks.iter().flat_map(|it| &it.sprites))
            .chain(rules.props.iter().flat_map(|it| &it.sprites))
            .chain(rules.weather.iter().map(|it| &it.sprite))
            .chain(rules.animals.iter().flat_map(|it| it.frames.iter().chain([&it.rest])));
        assert_eq!(named.collect::<BTreeSet<_>>(), atlas.sprites.keys().collect(), "{theme:?}");
        assert!(rules.props.iter().all(|it| it.apart <= 12.0), "{theme:?}");
        assert_laid_out(atlas);
    }
}

#[test]
fn parts_are_those_that_the_code_names() {
    fn source(path: &Path) -> String {
        match std::fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let raiders = Edition::ALL
        .into_iter()
        .flat_map(|it| it.pools().enemies.keys())
        .map(|id| format!("raider-{id}"));
    let raiders =
        raiders.chain(Edition::Two.pools().items.all.iter().map(|it| format!("gadget-{}", it.id)));
    let computed: Vec<_> =
        raiders.chain(GUARDIANS.all.iter().map(|it| format!("guardian-{}", it.id))).collect();
    let calls =
        [".sprite(\"", ".column(\""].into_iter().flat_map(|call| source.split(call).skip(1));
    for name in
        calls.filter_map(|rest| rest.split('"').next()).chain(computed.iter().map(|it| &**it))
    {
        assert!(PARTS.sprites.contains_key(name), "no sheet has `{name}`");
    }
    for name in
        PARTS.sprites.keys().filter(|name| !name.starts_with("link-") && !name.starts_with("shot-"))
    {
        assert!(
            source.contains(&format!("\"{name}\"")) || computed.contains(name),
            "`{name}` is unused"
        );
    }
    assert_laid_out(&PARTS);
}

/// The box around what `draw` draws, in tiles, less the margin that each sprite has.
fn extent(draw: impl FnOnce(&Pen)) -> Rect {
    let layer = Layer::new(Rect::from_min_max(pos2(-9.0, -9.0), pos2(9.0, 9.0)));
    draw(&Pen::upright(&layer, pos2(0.0, 0.0), 1.0));
    let corners: Vec<_> = layer.quads.take().concat().iter().map(|it| it.position.into()).collect();
    Rect::from_points(&corners).shrink(2.0 / 64.0)
}

#[test]
fn ships_and_crates_are_drawn_to_their_colliders() {
    let near = |drawn: f32, solid: f64| (f64::from(drawn) - solid).abs() < 0.08;
    for (kind, pilot) in ShipKind::ALL.into_iter().flat_map(|kind| [(kind, 0), (kind, 1)]) {
        let drawn = extent(|pen| crate::render::ship::draw(pen, kind, pilot));
        assert!(
            near(drawn.bottom(), ship::FEET) && near(drawn.right(), kind.spec().width / 2.0),
            "{drawn:?}"
        );
    }
    for &(word, kind) in <CrateKind as crate::level::Keyword>::WORDS {
        let drawn = extent(|pen| objects::cargo::draw(pen, kind));
        let sides = [-drawn.left(), drawn.right(), drawn.bottom()];
        assert!(sides.into_iter().all(|side| near(side, cargo::SIZE / 2.0)), "{word}: {drawn:?}");
    }
}
