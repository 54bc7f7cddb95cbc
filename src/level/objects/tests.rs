//! Names the kind whose declaration leaves something out that its keys call for.

use crate::level::schema::Slot;
use crate::level::{Draft, Format, Object, ObjectKind, Placement, Transform};
use crate::terrain::{Tile, TileMap};

#[test]
fn no_variety_is_written_with_a_key_at_its_default() {
    let mut draft = Draft::blank_in(Format::Two, TileMap::filled(4, 4, Tile::Air));
    draft.objects =
        ObjectKind::varieties().into_iter().map(|kind| Object::new([1, 1], kind)).collect();
    let text = draft.to_text();
    for key in ["link = \"\"", "runs =", "stiffness =", "count ="] {
        assert!(!text.contains(key), "{key} in {text}");
    }
}

#[test]
fn size_and_link_follow_their_keys() {
    for mut kind in ObjectKind::ALL.iter().filter(|it| it.placement() != Placement::Points).cloned()
    {
        let (mut size, mut link) = ([1, 1], None);
        for field in kind.fields() {
            match field.slot {
                Slot::Width(width) => (*width, size) = (7, [7, 1]),
                Slot::Size(both) => (*both, size) = ([7, 9], [7, 9]),
                Slot::Link { name, .. } if field.applies && field.key == "link" => {
                    (*name, link) = ("x".into(), Some("x"))
                }
                _ => {}
            }
        }
        assert_eq!((kind.size(), kind.link()), (size, link), "{}", kind.table());
    }
}

#[test]
fn quarter_turn_changes_what_has_a_direction_and_four_restore_it() {
    for kind in ObjectKind::ALL
        .iter()
        .filter(|it| matches!(it.placement(), Placement::Air | Placement::Anywhere))
    {
        let mut turned = kind.clone();
        let is_directed =
            turned.fields().iter().any(|it| ["size", "toward", "facing"].contains(&it.key));
        for turn in 1..=4 {
            turned.transform(Transform::Clockwise);
            assert!(turn != 1 || is_directed == (turned != *kind), "{}", kind.table());
        }
        assert_eq!(turned, *kind);
    }
}

#[test]
fn manual_describes_every_table_and_key() {
    let manual = concat!(
        include_str!("../../../docs/authors/level-format.md"),
        include_str!("../../../docs/authors/machines.md"),
        include_str!("../../../docs/authors/bodies.md"),
        include_str!("../../../docs/authors/liquids.md"),
        include_str!("../../../docs/authors/goals.md"),
        include_str!("../../../docs/authors/autopilot.md"),
    );
    for mut kind in ObjectKind::ALL.iter().cloned() {
        let table = kind.table();
        assert!(manual.contains(&format!("[[{table}]]")), "{table}");
        for field in kind.fields() {
            let is_named =
                ["`", " ="].iter().any(|end| manual.contains(&format!("`{}{end}", field.key)));
            assert!(is_named, "{table}: {}", field.key);
        }
    }
}
