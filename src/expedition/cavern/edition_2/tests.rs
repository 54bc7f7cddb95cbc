use std::collections::BTreeSet;

use super::generate;
use super::pieces::{DOOR, PieceKind, Placed};
use crate::expedition::{BossKind, Contract, Way};
use crate::level::schema::Choice;
use crate::level::{Level, ObjectKind, PickupKind, ShipKind};
use crate::sim::{Action, Event, Input, Sim};
use crate::terrain::{Side, Tile};

/// One for each way to each depth of a run, and to one far beyond its end.
fn samples() -> impl Iterator<Item = (Way, Level)> {
    (1..=12).chain([u32::MAX]).flat_map(|depth| {
        let seed = 5.into();
        Way::all(seed, depth)
            .into_iter()
            .enumerate()
            .map(move |(index, way)| (way, generate(seed, depth, index)))
    })
}

#[test]
fn cavern_is_the_level_that_its_file_gives_and_has_no_warning() {
    for (_, level) in samples() {
        let text = level.draft().to_text();
        assert_eq!(Level::check(&text).problems(), [], "{}", level.name());
        assert!(Level::parse(&text).as_ref() == Ok(&level), "{}", level.name());
    }
}

#[test]
fn cavern_has_its_place_its_job_and_one_prize_for_any_crew() {
    let (mut places, mut tables) = (BTreeSet::new(), BTreeSet::new());
    for (way, level) in samples() {
        let draft = level.draft();
        let count =
            |table: &str| draft.objects.iter().filter(|it| it.kind.table() == table).count();
        let job = match way.contract {
            Contract::Raid => (2, false, false),
            Contract::Shop | Contract::Guardian(_) => (1, false, false),
            Contract::Race => (0, true, false),
            Contract::Rescue => (3, false, false),
            Contract::Escape => (1, false, true),
        };
        assert_eq!(
            (draft.theme, (draft.cargo(), count("ring") > 0, count("exit") > 0)),
            (way.place, job),
            "{}",
            draft.name
        );
        assert_eq!(
            draft
                .objects
                .iter()
                .filter(|it| it.kind == ObjectKind::Pickup(PickupKind::Relic))
                .count(),
            1
        );
        assert!(
            ShipKind::ALL.into_iter().all(|ship| level.in_ship(ship, 2).is_some()),
            "{}",
            draft.name
        );
        places.insert(draft.theme.word());
        tables.extend(draft.objects.iter().map(|it| it.kind.table()));
    }
    assert_eq!(places.len(), 8);
    assert!(
        tables.is_superset(&["rock", "liquid", "contraption", "joint", "body", "cargo"].into()),
        "{tables:?}"
    );
}

#[test]
fn nothing_breaks_or_spills_while_nobody_flies() {
    for (_, level) in samples().step_by(2) {
        let mut sim = Sim::new(&level);
        for _ in 0..300 {
            let events = sim.step(&[Input::default().with(Action::AssistHull)]);
            let is_fault = |it: &&Event| {
                matches!(it, Event::Parted { .. } | Event::Broke { .. } | Event::Lit { .. })
            };
            assert_eq!(events.iter().find(is_fault), None, "{}", level.name());
        }
        assert!(sim.liquids().moving().all(|it| it.velocity.norm() < 1.0), "{}", level.name());
    }
}

#[test]
fn each_piece_has_its_doors_in_a_wall_and_names_of_its_own() {
    let mut names = BTreeSet::new();
    let kinds = [
        (PieceKind::Hall, 3),
        (PieceKind::Lair, 2),
        (PieceKind::Passage, 2),
        (PieceKind::Hold, 1),
        (PieceKind::Prize, 1),
    ];
    for (kind, doors) in kinds {
        for piece in kind.all() {
            let map = &piece.draft.map;
            let edge = map
                .cells()
                .filter(|&cell| Side::ALL.iter().any(|side| !map.contains(side.of(cell))));
            let air = edge.filter(|&cell| map.get(cell) == Tile::Air).count();
            let placed = Placed { piece, at: [0, 0], is_mirrored: true };
            assert_eq!((placed.doors().len(), air), (doors, doors * DOOR as usize), "{}", piece.id);
            let own = piece
                .draft
                .objects
                .iter()
                .flat_map(|it| it.kind.name().into_iter().chain(it.kind.link()));
            // A cavern has only one lair.
            for name in own.filter(|_| kind != PieceKind::Lair).collect::<BTreeSet<_>>() {
                assert!(names.insert(name), "{name}");
            }
        }
    }
    let lairs: BTreeSet<_> = PieceKind::Lair.all().iter().map(|it| it.id).collect();
    assert_eq!(lairs, BossKind::ALL.map(BossKind::id).into());
}
