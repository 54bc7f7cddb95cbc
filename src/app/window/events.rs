//! Turns the window's events into the game's signals, and egui's input.

use egui::{DroppedFile, Event, MouseWheelUnit, PointerButton, Pos2, RawInput, TouchPhase};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::event_loop::ActiveEventLoop;
use ggez::winit::keyboard::{Key, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use ggez::winit::window::WindowId;

use super::typing::{self, Typing};
use crate::app::game::Game;
use crate::app::input::{Device, Signal};
use crate::profile::Control;

#[derive(Default)]
pub struct Inbox {
    pub window_events: Vec<(WindowId, WindowEvent)>,
    pub input: RawInput,
    pub typing: Typing,
    /// In pixels.
    pointer: Pos2,
    /// None until the window first gets it: with no window manager it may never.
    focus: Option<bool>,
}

impl ApplicationHandler for Inbox {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        self.window_events.push((window, event));
    }
}

impl Inbox {
    pub fn has_focus(&self) -> bool {
        self.focus != Some(false)
    }

    /// All that has come for egui since the last frame, for one at `time` seconds.
    pub fn take_input(&mut self, time: f64) -> RawInput {
        RawInput {
            time: Some(time),
            modifiers: self.typing.modifiers,
            max_texture_side: Some(4096),
            ..std::mem::take(&mut self.input)
        }
    }

    pub fn translate(&mut self, event: WindowEvent, game: &mut Game, size: [u32; 2]) {
        let (scale, modifiers) = (game.pixels_per_point(size), self.typing.modifiers);
        match event {
            // Keys that were down when the focus came, such as Alt-Tab's, are not the game's.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.typing.key(&event, &mut self.input.events);
                if !event.repeat {
                    key(&event, game);
                }
            }
            WindowEvent::Ime(ime) => {
                self.input.events.extend(typing::composed(ime).map(Event::Ime))
            }
            WindowEvent::ModifiersChanged(held) => self.typing.hold(held.state()),
            WindowEvent::DroppedFile(path) => {
                self.input
                    .dropped_files
                    .push(DroppedFile { path: Some(path), ..Default::default() });
            }
            WindowEvent::Focused(true) => self.focus = Some(true),
            WindowEvent::Focused(false) if self.focus.is_some() => {
                self.focus = Some(false);
                self.input.events.push(Event::WindowFocused(false));
                game.signal(Signal::Lost(Device::Desk));
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Pos2::new(position.x as f32, position.y as f32);
                self.input.events.push(Event::PointerMoved(self.pointer / scale));
            }
            WindowEvent::CursorLeft { .. } => self.input.events.push(Event::PointerGone),
            WindowEvent::MouseInput { state, button, .. } => {
                let Some((name, button)) = mouse_button(button) else { return };
                let (pos, pressed) = (self.pointer / scale, state.is_pressed());
                self.input.events.push(Event::PointerButton { pos, button, pressed, modifiers });
                if let Some(control) = Control::named(name) {
                    game.signal(Signal::Moved(Device::Desk, control, pressed.into()));
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let (unit, delta) = match delta {
                    MouseScrollDelta::LineDelta(x, y) => (MouseWheelUnit::Line, egui::vec2(x, y)),
                    MouseScrollDelta::PixelDelta(by) => {
                        (MouseWheelUnit::Point, egui::vec2(by.x as f32, by.y as f32) / scale)
                    }
                };
                self.input.events.push(Event::MouseWheel {
                    unit,
                    delta,
                    phase: TouchPhase::Move,
                    modifiers,
                });
            }
            _ => {}
        }
    }
}

fn key(event: &KeyEvent, game: &mut Game) {
    let PhysicalKey::Code(code) = event.physical_key else { return };
    // winit's names for keys are the W3C's.
    let Some(control) = Control::named(&format!("{code:?}")) else { return };
    let printed = match event.key_without_modifiers() {
        // ß has no single capital.
        Key::Character(text) if text.to_uppercase().chars().count() > 1 => Some(text.to_string()),
        Key::Character(text) => Some(text.to_uppercase()),
        Key::Dead(accent) => accent.map(String::from),
        _ => None,
    };
    if let Some(label) = printed {
        game.signal(Signal::Printed(control, label));
    }
    game.signal(Signal::Moved(Device::Desk, control, event.state.is_pressed().into()));
}

fn mouse_button(button: MouseButton) -> Option<(&'static str, PointerButton)> {
    Some(match button {
        MouseButton::Left => ("MouseLeft", PointerButton::Primary),
        MouseButton::Right => ("MouseRight", PointerButton::Secondary),
        MouseButton::Middle => ("MouseMiddle", PointerButton::Middle),
        MouseButton::Back => ("MouseBack", PointerButton::Extra1),
        MouseButton::Forward => ("MouseForward", PointerButton::Extra2),
        MouseButton::Other(_) => return None,
    })
}
