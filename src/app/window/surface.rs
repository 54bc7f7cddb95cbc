//! The window itself, its video mode, and ggez's graphics on it.

use egui::Rect;
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use ggez::winit::dpi::{PhysicalPosition, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::monitor::MonitorHandle;
use ggez::winit::window::{Fullscreen, Icon, Window};

use super::failure;
use crate::app::Error;
use crate::app::shared::{Monitor, Shared, VideoMode};
use crate::profile::{Mode, Video};

/// ggez wants the names of a folder and an archive of resources. Ours are in the binary.
const UNUSED: &str = "downhaul-has-no-resources";

pub struct Surface {
    graphics: GraphicsContext,
    /// ggez resizes its frame only through a handler that wants these three as well.
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
    pub vsync: bool,
    mode: Option<VideoMode>,
    is_occluded: bool,
    shows_cursor: bool,
    /// The text cursor, in pixels, while a field has the keyboard.
    caret: Option<Rect>,
}

macro_rules! lend {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Surface {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}
lend!(graphics: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext);

impl Surface {
    pub fn open(event_loop: &EventLoop<()>, shared: &mut Shared) -> Result<Self, Error> {
        let vsync = shared.profile.settings.video.vsync;
        let [width, height] = Video::SMALLEST.map(|side| side as f32);
        let conf = Conf {
            // It is shown once the monitor is known, and with it a size that fits.
            window_mode: WindowMode::default()
                .dimensions(width, height)
                .resizable(true)
                .visible(false)
                .resize_on_scale_factor_change(true),
            window_setup: WindowSetup::default()
                .title(&shared.words.say("window-title"))
                .vsync(vsync),
            backend: Backend::OnlyPrimary,
        };
        let files = Filesystem::new("downhaul", "downhaul", UNUSED, UNUSED).map_err(failure)?;
        let mut surface = Self {
            graphics: GraphicsContext::new("downhaul", event_loop, &conf, &files)
                .map_err(failure)?,
            fields: ContextFields { conf, continuing: true, quit_requested: false },
            keyboard: KeyboardContext::new(),
            mouse: MouseContext::new(),
            vsync,
            mode: None,
            is_occluded: false,
            shows_cursor: true,
            caret: None,
        };
        shared.monitor = surface.describe_monitor();
        shared.is_software =
            surface.graphics.wgpu().device.adapter_info().device_type == wgpu::DeviceType::Cpu;
        let window = surface.window();
        window.set_window_icon(icon());
        window.set_min_inner_size(Some(PhysicalSize::<u32>::from(
            shared.monitor.fit((Mode::Window, Video::SMALLEST)),
        )));
        window.set_max_inner_size(Some(PhysicalSize::<u32>::from([Video::LARGEST_SIDE; 2])));
        surface.set_mode(shared.video_mode(), &shared.monitor);
        surface.window().set_visible(true);
        Ok(surface)
    }

    pub fn window(&self) -> &Window {
        self.graphics.window()
    }

    pub fn graphics(&mut self) -> &mut GraphicsContext {
        &mut self.graphics
    }

    /// The pixels of the frame that is drawn to.
    pub fn size(&self) -> [u32; 2] {
        [self.graphics.frame().width(), self.graphics.frame().height()]
    }

    pub fn is_hidden(&self) -> bool {
        self.is_occluded
            || !is_drawable(self.window().inner_size())
            || self.window().is_minimized() == Some(true)
    }

    pub fn notice(&mut self, event: &WindowEvent, shared: &mut Shared) {
        match *event {
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Moved(_) => shared.monitor = self.describe_monitor(),
            WindowEvent::Resized(_) => self.resize(),
            _ => {}
        }
    }

    pub fn show_cursor(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.shows_cursor, is_shown) != is_shown {
            self.window().set_cursor_visible(is_shown);
        }
    }

    /// Lets an input method compose at `caret`. With none it is off, or it would take a pilot's keys.
    pub fn compose_at(&mut self, caret: Option<Rect>) {
        let before = std::mem::replace(&mut self.caret, caret);
        if before.is_some() != caret.is_some() {
            self.window().set_ime_allowed(caret.is_some());
        }
        if let Some(caret) = caret.filter(|_| caret != before) {
            let size = PhysicalSize::new(caret.width(), caret.height());
            self.window()
                .set_ime_cursor_area(PhysicalPosition::new(caret.min.x, caret.min.y), size);
        }
    }

    pub fn set_mode(&mut self, wanted: VideoMode, monitor: &Monitor) {
        if self.mode.replace(wanted) == Some(wanted) {
            return;
        }
        let size = PhysicalSize::<u32>::from(monitor.fit(wanted));
        let modes = self.monitor().into_iter().flat_map(|monitor| monitor.video_modes());
        let exclusive = modes
            .filter(|mode| mode.size() == size)
            .max_by_key(|mode| mode.refresh_rate_millihertz());
        self.window().set_fullscreen(match (wanted.0, exclusive) {
            (Mode::Window, _) => None,
            (Mode::Fullscreen, Some(mode)) => Some(Fullscreen::Exclusive(mode)),
            (Mode::Fullscreen | Mode::Borderless, _) => Some(Fullscreen::Borderless(None)),
        });
        if wanted.0 == Mode::Window {
            self.window().set_maximized(false);
            // Where this takes effect at once, no event follows.
            if self.window().request_inner_size(size).is_some() {
                self.resize();
            }
        }
    }

    fn resize(&mut self) {
        let size = self.window().inner_size();
        if is_drawable(size) {
            ggez::event::process_window_event(
                self,
                &mut self.window().id(),
                &mut WindowEvent::Resized(size),
            );
        }
    }

    fn monitor(&self) -> Option<MonitorHandle> {
        self.window().current_monitor().or_else(|| self.window().available_monitors().next())
    }

    fn describe_monitor(&self) -> Monitor {
        let Some(monitor) = self.monitor() else { return Monitor::default() };
        let is_usable = |&[width, height]: &[u32; 2]| {
            width >= Video::SMALLEST[0] && height >= Video::SMALLEST[1]
        };
        let modes =
            monitor.video_modes().map(|mode| mode.size().into()).filter(is_usable).collect();
        Monitor {
            size: Some(monitor.size()).filter(|&size| is_drawable(size)).map(Into::into),
            modes,
        }
    }
}

fn icon() -> Option<Icon> {
    let icon = tiny_skia::Pixmap::decode_png(include_bytes!("../../../resources/icon.png")).ok()?;
    let (width, height) = (icon.width(), icon.height());
    Icon::from_rgba(icon.take_demultiplied(), width, height).ok()
}

fn is_drawable(size: PhysicalSize<u32>) -> bool {
    [size.width, size.height].iter().all(|side| (2..=Video::LARGEST_SIDE).contains(side))
}
