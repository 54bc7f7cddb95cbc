//! The options tab for bindings, presets, dead zone and turn rate.

use egui::{Rect, vec2};

use super::ROW;
use super::rebind::Rebind;
use crate::app::input::Nav;
use crate::app::screen::Go;
use crate::app::screens::dialog::Dialog;
use crate::app::ui::{Page, Rows};
use crate::i18n::Message;
use crate::platform::IS_BROWSER;
use crate::profile::{Command, Controls, Hardware, PilotCommand, Preset, Settings, Store};
use crate::render::style::{GAP, QUIET};
use crate::render::text;

/// Points.
const BINDING_ROW: f32 = 32.0;
const HEADING: f32 = 20.0;
const SLOTS: [(Hardware, usize, &str); 3] = [
    (Hardware::Keyboard, 0, "slot-first"),
    (Hardware::Keyboard, 1, "slot-second"),
    (Hardware::Pad, 0, "slot-pad"),
];

#[derive(Default)]
pub struct ControlsTab {
    pilot: usize,
    /// Whether the focused binding can be cleared.
    pub can_clear: bool,
}

impl ControlsTab {
    pub const HEIGHT: f32 =
        5.0 * (ROW + GAP) + HEADING + Command::ALL.len() as f32 * (BINDING_ROW + GAP);

    pub fn show(&mut self, page: &mut Page, mut rows: Rows, settings: &Store<Settings>) -> Go {
        let mut go = Go::Stay;
        if (IS_BROWSER || page.devices.is_touch) && page.button(rows.take(ROW), "thumbs") {
            go = Go::to(super::thumb_layout::ThumbLayout::new(settings.clone()));
        }
        let mut number = self.pilot as u32 + 1;
        page.stepper(rows.take(ROW), "controls-of", (&mut number, &[1, 2]), |n| {
            Message::new("pilot").with("number", n)
        });
        self.pilot = number as usize - 1;

        for (cell, (.., name)) in cells(rows.take(HEADING)).1.into_iter().zip(SLOTS) {
            page.write(text::bold(13.0).quiet().centred(), cell, name);
        }
        self.can_clear = false;
        for command in Command::ALL {
            go = self
                .binding_row(page, rows.take(BINDING_ROW), (self.pilot, command), settings)
                .unwrap_or(go);
        }

        let Controls { mut dead_zone, mut turn_rate, .. } = page.settings.controls;
        page.per_cent(rows.take(ROW), "dead-zone", &mut dead_zone, Controls::DEAD_ZONES);
        page.per_cent(rows.take(ROW), "turn-rate", &mut turn_rate, Controls::TURN_RATES);
        settings.change(|s| (s.controls.dead_zone, s.controls.turn_rate) = (dead_zone, turn_rate));

        let [left, right] = Rows::columns(rows.take(ROW));
        if page.button(left, "presets") {
            go = Go::to(presets(settings, self.pilot));
        }
        if page.button(right, "reset-controls") {
            go = Go::to(reset(settings.clone()));
        }
        go
    }

    fn binding_row(
        &mut self,
        page: &mut Page,
        row: Rect,
        pilot_command: PilotCommand,
        settings: &Store<Settings>,
    ) -> Option<Go> {
        let (name, cells) = cells(row);
        page.write(text::plain(16.0), name, pilot_command.1.word());
        let mut go = None;
        for (cell, (hardware, slot, _)) in cells.into_iter().zip(SLOTS) {
            let bound = page.settings.controls.bindings.of(pilot_command, hardware).to_vec();
            let (hit, ink) = page.plate(cell);
            let label = bound
                .get(slot)
                .map_or_else(|| page.say("slot-empty"), |&control| page.name_of(control));
            let ink = if slot < bound.len() || hit.is_focused { ink } else { QUIET };
            text::bold(15.0).centred().colour(ink).draw(
                page.painter(),
                cell.shrink2(vec2(5.0, 0.0)),
                &label,
            );
            if hit.is_pressed {
                go = Some(Go::to(Rebind {
                    pilot_command,
                    hardware,
                    slot,
                    settings: settings.clone(),
                }));
            }
            if hit.is_focused && bound.len() > 1 {
                self.can_clear = true;
                if page.focus.take(Nav::Clear) {
                    settings.change(|s| s.controls.bindings.clear(pilot_command, hardware, slot));
                }
            }
        }
        go
    }
}

/// The rectangles for a command's name and for each of its slots.
fn cells(row: Rect) -> (Rect, [Rect; 3]) {
    let (name, slots) = row.split_left_right_at_fraction(0.27);
    (name.with_min_x(name.left() + 14.0), Rows::columns(slots))
}

fn presets(settings: &Store<Settings>, pilot: usize) -> Dialog {
    Preset::ALL.into_iter().fold(Dialog::new("presets"), |dialog, preset| {
        let settings = settings.clone();
        dialog.choice(preset.name, false, move |page| {
            let others = || {
                let bindings = &settings.get().controls.bindings;
                Command::ALL
                    .map(|command| bindings.of((1 - pilot, command), preset.hardware).to_vec())
            };
            let before = others();
            settings.change(|settings| settings.controls.bindings.apply(pilot, preset));
            let now = Command::ALL.into_iter().zip(others()).zip(before);
            let moved =
                now.filter(|((_, now), before)| now != before).map(|((command, now), _)| {
                    let moved =
                        Message::new("binding-now").with("action", Message::new(command.word()));
                    page.say(moved.with("now", page.name_of(now[0])))
                });
            let moved: Vec<_> = moved.collect();
            if !moved.is_empty() {
                let took = page.say(Message::new("preset-took-keys").with("number", 2 - pilot));
                page.tell(format!("{took}\n{}", moved.join(" · ")));
            }
            Go::Back
        })
    })
}

fn reset(settings: Store<Settings>) -> Dialog {
    let reset = move |_: &mut Page| {
        settings.change(|settings| settings.controls = Controls::default());
        Go::Back
    };
    Dialog::new("reset-question")
        .with_body("reset-explanation")
        .choice("reset-controls", false, reset)
        .or_cancel()
}
