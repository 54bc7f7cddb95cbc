//! Gives the window's events to egui, through egui-winit, and its keys and buttons to the game.

use egui::{Event, FullOutput, OutputCommand, RawInput, ViewportCommand, ViewportId};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{KeyEvent, WindowEvent};
use ggez::winit::event_loop::ActiveEventLoop;
use ggez::winit::keyboard::{Key, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use ggez::winit::window::{Window, WindowId};

use super::window::GameWindow;
use crate::app::Game;
use crate::app::input::{Device, DeviceEvent};
use crate::platform::Clipboard;
use crate::profile::Control;

pub struct WindowInput {
    events: Vec<(WindowId, WindowEvent)>,
    bridge: egui_winit::State,
    clipboard: Clipboard,
    /// `None` until the window first gets the focus, which may never happen with no window manager.
    focus: Option<bool>,
}

impl ApplicationHandler for WindowInput {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        self.events.push((window, event));
    }
}

impl WindowInput {
    pub fn new(window: &Window) -> Self {
        // The bridge needs a context only for its zoom, and the game's is replaced after a crash.
        let context = egui::Context::default();
        let mut bridge =
            egui_winit::State::new(context, ViewportId::ROOT, window, None, None, Some(4096));
        // The bridge reports a paste only if its own clipboard has text; `on_event` swaps the text.
        bridge.set_clipboard_text("paste".into());
        Self { events: Vec::new(), bridge, clipboard: Clipboard::open(), focus: None }
    }

    pub fn has_focus(&self) -> bool {
        self.focus != Some(false)
    }

    pub fn take_events(&mut self, window: &Window) -> Vec<WindowEvent> {
        self.events.drain(..).filter(|(id, _)| *id == window.id()).map(|(_, event)| event).collect()
    }

    /// The egui input collected since the last frame.
    pub fn take(&mut self, window: &Window) -> RawInput {
        let mut input = self.bridge.take_egui_input(window);
        // The bridge has already made a pointer of a finger.
        input.events.retain(|event| !matches!(event, Event::Touch { .. }));
        RawInput { focused: self.has_focus(), ..input }
    }

    pub fn on_event(&mut self, event: &WindowEvent, window: &GameWindow, game: &mut Game) {
        match event {
            // Ignore keys that were already down when the window gained the focus, as in Alt-Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                on_key(event, game)
            }
            WindowEvent::MouseInput { state, button, .. } => {
                if let Some(control) = Control::named(&format!("Mouse{button:?}")) {
                    game.on_device(DeviceEvent::Moved(
                        Device::Keyboard,
                        control,
                        state.is_pressed().into(),
                    ));
                }
            }
            WindowEvent::Focused(true) => self.focus = Some(true),
            WindowEvent::Focused(false) if self.focus.is_some() => {
                self.focus = Some(false);
                game.on_device(DeviceEvent::Lost(Device::Keyboard));
            }
            _ => {}
        }

        let zoom = game.pixels_per_point(window.size()) / window.handle().scale_factor() as f32;
        self.bridge.egui_ctx().options_mut(|options| options.zoom_factor = zoom);
        let before = self.bridge.egui_input().events.len();
        _ = self.bridge.on_window_event(window.handle(), event);
        let RawInput { events, modifiers, .. } = self.bridge.egui_input_mut();
        let press = |key| Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: *modifiers,
        };
        match events.get_mut(before) {
            Some(Event::Paste(text)) => *text = self.clipboard.paste(),
            // The bridge swallows these keys, and the designer's shortcuts need them.
            Some(Event::Copy) => events.push(press(egui::Key::C)),
            Some(Event::Cut) => events.push(press(egui::Key::X)),
            Some(Event::Key { key: egui::Key::Q, pressed: true, .. }) if modifiers.mac_cmd => {
                game.quit()
            }
            _ => {}
        }
    }

    /// Applies a frame's cursor, input method and clipboard requests. Returns whether another frame
    /// is needed.
    pub fn serve(&mut self, output: &mut FullOutput, window: &Window, game: &mut Game) -> bool {
        let mut requests = std::mem::take(&mut output.platform_output);
        let fails = |command| matches!(command, OutputCommand::CopyText(text) if !self.clipboard.copy(&text));
        let has_failed = requests.commands.drain(..).any(fails);
        if has_failed {
            game.notices.answer("copy-failed".into());
        }
        self.bridge.handle_platform_output(window, requests);

        let mut commands = output.viewport_output.values().flat_map(|window| &window.commands);
        let wants_paste = commands.any(|command| *command == ViewportCommand::RequestPaste);
        if wants_paste {
            self.bridge.egui_input_mut().events.push(Event::Paste(self.clipboard.paste()));
        }
        has_failed || wants_paste
    }
}

fn on_key(event: &KeyEvent, game: &mut Game) {
    let PhysicalKey::Code(code) = event.physical_key else { return };
    // winit's names for keys are the W3C's.
    let Some(control) = Control::named(&format!("{code:?}")) else { return };
    match event.key_without_modifiers() {
        Key::Character(text) => game.on_device(DeviceEvent::printed(control, &text)),
        Key::Dead(Some(accent)) => game.on_device(DeviceEvent::KeyLabel(control, accent.into())),
        _ => {}
    }
    game.on_device(DeviceEvent::Moved(Device::Keyboard, control, event.state.is_pressed().into()));
}
