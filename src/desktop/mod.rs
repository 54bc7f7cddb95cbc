//! The desktop host: a window, its loop and gamepads, on ggez.
//!
//! The loop pumps ggez's event loop and sleeps while nothing moves. `ggez::event::run` would draw
//! continuously, fail to start when the gamepad back end does, and hide an unplugged pad.

mod input;
mod pads;
mod window;

use std::io::IsTerminal;
use std::sync::mpsc::channel;
use std::time::Duration;

use egui::ViewportId;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::platform::pump_events::{EventLoopExtPumpEvents, PumpStatus};
use input::WindowInput;
use window::GameWindow;

use crate::app::input::{Device, DeviceEvent};
use crate::app::{Game, Open, Tracer, panic_report};
use crate::audio::{Cues, Speaker};
use crate::i18n::Message;
use crate::platform::clock::Instant;
use crate::profile::{Folders, Profile};
use crate::render::gpu::Renderer;

/// Why the game cannot start or go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no folder for your settings; set DOWNHAUL_HOME to one")]
    NoHome,
    #[error("cannot open a window: there is no display")]
    NoDisplay,
    #[error("cannot draw: there is no working Vulkan, Metal or DirectX 12 driver")]
    NoGpu,
    #[error("the window failed: {0}")]
    Window(String),
}

/// A message to the loop from another thread.
enum LoopEvent {
    Pad(DeviceEvent),
    Notice(Message),
}

impl Error {
    /// Shows the error in a message box, unless stderr is a terminal or there is no display.
    pub fn show(&self) {
        if !matches!(self, Self::NoDisplay) && !std::io::stderr().is_terminal() {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title("Downhaul").set_description(self.to_string()).show();
        }
    }
}

impl From<ggez::GameError> for Error {
    fn from(error: ggez::GameError) -> Self {
        use ggez::GameError::{GraphicsInitializationError, RequestDeviceError};
        match error {
            GraphicsInitializationError | RequestDeviceError(_) => Self::NoGpu,
            error => Self::Window(error.to_string()),
        }
    }
}

/// Runs the game until the player quits. It begins with `screens` over the title.
pub fn run(screens: Vec<Open>, tracer: Option<Tracer>) -> Result<(), Error> {
    let profile = Profile::open(Folders::of_user().ok_or(Error::NoHome)?);
    panic_report::report_to(&profile.folders.reports());
    let mut game = Game::new(profile, sys_locale::get_locales().collect(), tracer, screens);
    let result = run_loop(&mut game);
    result.inspect_err(|_| game.rescue())
}

fn run_loop(game: &mut Game) -> Result<(), Error> {
    let mut builder = EventLoop::builder();
    // The default menu's Quit would skip the question about unsaved work.
    #[cfg(target_os = "macos")]
    ggez::winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    let mut event_loop = builder.build().map_err(|_| Error::NoDisplay)?;
    let mut window = GameWindow::open(&event_loop, game)?;
    let (mut input, mut renderer) = (WindowInput::new(window.handle()), Renderer::default());

    let ((sender, receiver), waker) = (channel(), event_loop.create_proxy());
    let post = move |message| _ = sender.send(message).map(|()| waker.send_event(()));
    let post_notice = post.clone();
    let speaker = Speaker::open(move |notice| post_notice(LoopEvent::Notice(notice)));
    let _pads = pads::listen(move |event| post(LoopEvent::Pad(event)));

    // When the next frame is wanted, if ever, and how soon the frame cap allows one.
    let (mut wanted, mut allowed) = (Some(Instant::now()), Instant::now());
    // When the last frame began, if it wanted another at once.
    let mut animating_since: Option<Instant> = None;
    while !game.has_ended() {
        let due = wanted.map(|wanted| wanted.max(allowed)).filter(|_| !window.is_hidden());
        let timeout = due.map(|due| due.saturating_duration_since(Instant::now()));
        if let PumpStatus::Exit(_) = event_loop.pump_app_events(timeout, &mut input) {
            return Err(Error::Window("the display has closed".into()));
        }
        let now = Instant::now();
        for event in input.take_events(window.handle()) {
            if event == WindowEvent::CloseRequested {
                game.quit();
            }
            window.on_event(&event, game);
            input.on_event(&event, &window, game);
            wanted = Some(now);
        }
        for message in receiver.try_iter() {
            match message {
                LoopEvent::Pad(DeviceEvent::Moved(..)) if !input.has_focus() => continue,
                LoopEvent::Pad(event) => game.on_device(event),
                LoopEvent::Notice(notice) => game.notices.queue(notice),
            }
            wanted = Some(now);
        }
        if window.is_hidden() {
            speaker.play(Cues::default(), game.settings().volume);
        }
        if window.is_hidden() || wanted.is_none_or(|wanted| wanted.max(allowed) > now) {
            continue;
        }

        if let Some(before) = animating_since.take() {
            game.quality.observe((now - before).as_secs_f32(), &game.settings().video);
        }
        window.match_size();

        let mut output = game.frame_or_recover(input.take(window.handle()), window.size());
        let settings = game.settings();
        speaker.play(game.cues.clone(), settings.volume);
        let delay = output.viewport_output.get(&ViewportId::ROOT).map(|root| root.repaint_delay);
        wanted =
            delay.and_then(|delay| now.checked_add(delay)).filter(|_| delay != Some(Duration::MAX));
        animating_since = (delay == Some(Duration::ZERO)).then_some(now);
        if input.serve(&mut output, window.handle(), game) {
            wanted = Some(now);
        }
        if let cap @ 1.. = settings.video.frame_cap {
            // Count from the last deadline, so that waking late does not lower the frame rate.
            allowed = (allowed + Duration::from_secs(1) / cap).max(now);
        }
        window.draw(&mut renderer, &game.egui, output)?;
        if window.vsync != settings.video.vsync {
            // ggez fixes vsync when it makes a window, so a change needs a new window.
            renderer.unload();
            window = GameWindow::open(&event_loop, game)?;
            game.on_device(DeviceEvent::Lost(Device::Keyboard));
            wanted = Some(now);
        }
        window.set_mode(game);
    }
    Ok(())
}
