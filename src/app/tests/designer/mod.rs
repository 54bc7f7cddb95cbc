//! The designer, worked as a player works it. What it holds is read from what it saves and copies.

mod authoring;
mod editing;
mod files;
mod fit;

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};

use super::harness::{Hand, Harness, home_with};
use crate::app::screens::designer::Designer;
use crate::designer::new_level;
use crate::level::Draft;
use crate::terrain::{Cell, Tile};

/// A game that is in the designer, on a new level.
struct Desk {
    app: Harness,
    /// Where the map's top left corner was at first, and points a tile.
    origin: Pos2,
    scale: f32,
}

impl Deref for Desk {
    type Target = Harness;

    fn deref(&self) -> &Harness {
        &self.app
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Harness {
        &mut self.app
    }
}

impl Desk {
    fn new() -> Self {
        Self::with(&[], [1280, 720])
    }

    fn with(files: &[(&str, &str)], size: [u32; 2]) -> Self {
        let mut app = Harness::start(home_with(files), None);
        app.size = size;
        app.frames(2);
        app.choose("designer");
        app.hand = Hand::Mouse;
        app.wait_until(|app| app.is_idle);
        let canvas = Designer::canvas_in(app.screen());
        let map = egui::vec2(44.0, 28.0);
        let scale = ((canvas.size() - egui::Vec2::splat(16.0)) / map).min_elem();
        Self { app, origin: canvas.center() - map * scale / 2.0, scale }
    }

    fn place(&self, [x, y]: Cell) -> Pos2 {
        self.origin + egui::vec2(x as f32 + 0.5, y as f32 + 0.5) * self.scale
    }

    fn button(&mut self, cell: Cell, pressed: bool) {
        let (pos, button, modifiers) = (self.place(cell), PointerButton::Primary, Modifiers::NONE);
        self.point(pos);
        self.events.push(Event::PointerButton { pos, button, pressed, modifiers });
        self.frames(2);
    }

    fn drag(&mut self, from: Cell, to: Cell) {
        self.button(from, true);
        self.button(to, false);
    }

    /// Makes an edit that [`is_carved`] finds.
    fn carve(&mut self) {
        self.drag([30, 5], [36, 5]);
    }

    /// Presses keys such as `Ctrl+S F5`, as the window passes them on: as signals and as events.
    fn keys(&mut self, shortcuts: &str) {
        for chord in shortcuts.split(' ') {
            let name = chord.rsplit('+').next().unwrap();
            let command = chord.contains("Ctrl+");
            let modifiers = Modifiers {
                command,
                ctrl: command,
                shift: chord.contains("Shift+"),
                ..Modifiers::NONE
            };
            let key = Key::from_name(name).unwrap();
            for pressed in [true, false] {
                self.events.push(Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                });
            }
            if name.len() == 1 && !command {
                self.events.push(Event::Text(name.to_owned()));
            }
            self.tap(&if name.len() == 1 { format!("Key{name}") } else { name.to_owned() });
        }
    }

    fn paste(&mut self, text: &str) {
        self.events.push(Event::Paste(text.to_owned()));
        self.frames(3);
    }

    /// Clicks the field that is under `label`.
    fn click_field(&mut self, label: &'static str) {
        let label = self.labels.iter().rfind(|it| it.text == self.say(label)).unwrap().rect;
        self.click(label.left_bottom() + egui::vec2(12.0, 18.0));
    }

    fn type_in(&mut self, label: &'static str, text: &str) {
        self.click_field(label);
        self.events.push(Event::Text(text.to_owned()));
        self.frames(1);
        self.keys("Enter");
    }

    fn save_as(&mut self, name: &str) {
        self.keys("Ctrl+Shift+S");
        self.events.push(Event::Text(name.to_owned()));
        self.keys("Enter");
    }

    fn file(&self, stem: &str) -> PathBuf {
        self.home.path().join(format!("levels/{stem}.toml"))
    }

    fn read(&self, stem: &str) -> Draft {
        Draft::parse(&std::fs::read_to_string(self.file(stem)).unwrap()).unwrap()
    }

    /// The level as it stands, which must have no errors.
    fn level(&mut self) -> Draft {
        self.clipboard.clear();
        self.keys("Ctrl+Shift+C");
        let text = crate::level::share::decode(&self.clipboard)
            .unwrap_or_else(|| panic!("{:?}", self.texts()));
        Draft::parse(&text.unwrap()).unwrap()
    }

    fn is_in_designer(&self) -> bool {
        self.shows("tool-cave")
    }
}

fn is_carved(draft: &Draft) -> bool {
    draft.map.get([33, 5]) == Tile::Air
}

fn fresh() -> Draft {
    new_level().draft().clone()
}
