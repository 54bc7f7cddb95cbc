use super::*;
use crate::app::tests::harness::ROOM;
use crate::app::tests::tour::{languages, misfits};
use crate::designer::Clip;
use crate::level::{Object, ObjectKind};

/// Notes what does not fit, less what is written in the cavern, where there is no room to keep.
fn look(desk: &mut Desk, faults: &mut Vec<String>) {
    desk.game.notices = Default::default();
    desk.frames(2);
    let canvas = Designer::canvas_in(desk.screen());
    desk.labels.retain(|label| label.clip != canvas);
    faults.extend(misfits(desk));
}

/// Looks at each place that the focus comes to, on its way down.
fn look_down(desk: &mut Desk, steps: usize, faults: &mut Vec<String>) {
    for _ in 0..steps {
        look(desk, faults);
        desk.tap("DPadDown");
    }
}

fn tour(settings: &str) -> Vec<String> {
    let files = [("settings.toml", settings), ("levels/a.toml", ROOM), ("levels/b.toml", "")];
    let (mut desk, mut faults) = (Desk::with(&files, [800, 600]), Vec::new());
    let (desk, found) = (&mut desk, &mut faults);
    for tool in "B F E I S U W C".split(' ') {
        desk.keys(tool);
        look(desk, found);
    }
    for tab in ["tab-soil", "tab-platform", "tab-special", "tab-goals"] {
        desk.choose(tab);
        look_down(desk, ObjectKind::varieties().len() + 16, found);
    }
    for kind in ObjectKind::varieties() {
        desk.paste(&Clip::Object(Object::new([0, 0], kind)).to_text());
        let middle = Designer::canvas_in(desk.screen()).center();
        desk.point(middle + egui::Vec2::DOWN);
        desk.point(middle);
        desk.frames(2);
        desk.keys("Shift+Tab Shift+Tab");
        look_down(desk, 14, found);
        desk.keys("Ctrl+Z");
    }
    desk.carve();
    for (keys, steps) in [
        ("Ctrl+A", 1),
        ("Ctrl+R", 6),
        ("F1", 46),
        ("Ctrl+B", 1),
        ("Ctrl+K", 1),
        ("Ctrl+S", 1),
        ("Ctrl+N", 1),
    ] {
        desk.keys(keys);
        look_down(desk, steps, found);
        desk.keys("Escape");
    }
    desk.keys("Ctrl+O");
    desk.wait_until(|app| app.mentions("Room") && app.mentions("format"));
    look(desk, found);
    for key in ["F2", "Delete"] {
        desk.keys(key);
        look(desk, found);
        desk.keys("Escape");
    }
    desk.app = std::mem::replace(&mut desk.app, Harness::at_title()).restarted();
    desk.size = [800, 600];
    assert!(desk.shows("recover-question"));
    look(desk, found);
    faults
}

#[test]
fn designer_fits_in_every_language_in_the_smallest_window_with_the_largest_text() {
    let faults: std::collections::BTreeSet<_> = languages()
        .flat_map(|(tag, settings)| {
            tour(&settings).into_iter().map(move |it| format!("{tag}: {it}"))
        })
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn designer_survives_a_window_of_any_size_and_rests_when_left_alone() {
    let mut desk = Desk::new();
    desk.carve();
    for size in [[2, 2], [300, 40], [3840, 2160], [1280, 720]] {
        desk.size = size;
        desk.keys("F3 Home");
    }
    desk.wait_until(|app| app.is_idle);
    assert!(is_carved(&desk.level()));
}
