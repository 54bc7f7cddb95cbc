//! The real window: its loop, which sleeps whenever nothing moves.
//!
//! ggez's own loop is not used. It draws without rest, cannot start when the gamepad back end
//! fails, and does not pass on a pad being unplugged.

mod canvas;
mod events;
mod pads;
mod surface;
mod typing;

use std::time::{Duration, Instant};

use egui::{CursorIcon, ViewportId};
use events::Inbox;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::platform::pump_events::EventLoopExtPumpEvents;
use surface::Surface;

use super::Error;
use super::audio::{Cues, Speaker};
use super::game::Game;
use super::input::{Device, Signal};

pub fn run(mut game: Game) -> Result<(), Error> {
    let mut event_loop = EventLoop::new().map_err(|_| Error::NoDisplay)?;
    let mut surface = Surface::open(&event_loop, &mut game.shared)?;
    let speaker = Speaker::open();
    let pads = pads::listen(event_loop.create_proxy());
    let (mut inbox, mut textures) = (Inbox::default(), canvas::Textures::default());
    let start = Instant::now();
    // When the next frame is wanted, if ever, and how soon the frame cap allows one.
    let (mut wanted, mut allowed) = (Some(start), start);

    while !game.has_ended() {
        let due = wanted.map(|wanted| wanted.max(allowed)).filter(|_| !surface.is_hidden());
        event_loop.pump_app_events(
            due.map(|due| due.saturating_duration_since(Instant::now())),
            &mut inbox,
        );
        let now = Instant::now();
        for (window, event) in std::mem::take(&mut inbox.window_events) {
            if window == surface.window().id() {
                if event == WindowEvent::CloseRequested {
                    game.quit();
                }
                surface.notice(&event, &mut game.shared);
                inbox.translate(event, &mut game, surface.size());
                wanted = Some(now);
            }
        }
        for signal in pads.try_iter() {
            if inbox.has_focus() || matches!(signal, Signal::Lost(Device::Pad(_))) {
                game.signal(signal);
                wanted = Some(now);
            }
        }
        if surface.is_hidden() {
            speaker.play(Cues::default(), game.shared.profile.settings.volume);
        }
        if surface.is_hidden() || wanted.is_none_or(|wanted| wanted.max(allowed) > now) {
            continue;
        }

        let output =
            game.frame_or_start_over(inbox.take_input((now - start).as_secs_f64()), surface.size());
        inbox.input.events.extend(inbox.typing.serve(&output));
        speaker.play(game.shared.cues.clone(), game.shared.profile.settings.volume);
        let delay = output.viewport_output.get(&ViewportId::ROOT).map(|root| root.repaint_delay);
        wanted =
            delay.and_then(|delay| now.checked_add(delay)).filter(|_| delay != Some(Duration::MAX));
        if let cap @ 1.. = game.shared.profile.settings.video.frame_cap {
            // From when it was allowed, so that waking late does not slow the rate.
            allowed = (allowed + Duration::from_secs(1) / cap).max(now);
        }
        surface.show_cursor(output.platform_output.cursor_icon != CursorIcon::None);
        surface.compose_at(
            output.platform_output.ime.map(|it| it.cursor_rect * output.pixels_per_point),
        );
        textures.draw(surface.graphics(), &game.egui, output).map_err(failure)?;

        if surface.vsync != game.shared.profile.settings.video.vsync {
            // ggez fixes vsync when it makes a window, so a change takes a new one.
            textures.unload();
            surface = Surface::open(&event_loop, &mut game.shared)?;
            game.signal(Signal::Lost(Device::Desk));
            wanted = Some(now);
        }
        surface.set_mode(game.shared.video_mode(), &game.shared.monitor);
    }
    Ok(())
}

fn failure(error: ggez::GameError) -> Error {
    match error {
        ggez::GameError::GraphicsInitializationError | ggez::GameError::RequestDeviceError(_) => {
            Error::NoGpu
        }
        error => Error::Window(error.to_string()),
    }
}
