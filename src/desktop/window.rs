//! The window itself, its video mode, and ggez's graphics on it.

use egui::FullOutput;
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use ggez::winit::dpi::{LogicalSize, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::monitor::MonitorHandle;
use ggez::winit::window::{Fullscreen, Icon, Window};

use super::Error;
use crate::app::Game;
use crate::app::display::{Monitor, VideoMode};
use crate::profile::{Mode, Video};
use crate::render::gpu::{Frame, Renderer};

/// ggez requires names for a resource folder and archive, but our resources are in the binary.
const UNUSED: &str = "downhaul-has-no-resources";

pub struct GameWindow {
    graphics: GraphicsContext,
    /// ggez resizes its frame only through a handler that also requires these three.
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
    pub vsync: bool,
    mode: Option<VideoMode>,
    is_occluded: bool,
    /// Wayland has no exclusive video modes, and ignores a request for one.
    is_wayland: bool,
}

macro_rules! impl_has_mut {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for GameWindow {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}
impl_has_mut!(graphics: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext);

impl GameWindow {
    pub fn open(event_loop: &EventLoop<()>, game: &mut Game) -> Result<Self, Error> {
        let vsync = game.settings().video.vsync;
        let [width, height] = Video::SMALLEST.map(|side| side as f32);
        let conf = Conf {
            // The window stays hidden until the monitor, and so a size that fits, is known.
            window_mode: WindowMode::default()
                .dimensions(width, height)
                .resizable(true)
                .visible(false),
            window_setup: WindowSetup::default()
                .title(&game.words.say("window-title"))
                .vsync(vsync),
            backend: Backend::OnlyPrimary,
        };
        let files = Filesystem::new("downhaul", "downhaul", UNUSED, UNUSED)?;
        #[cfg(target_os = "linux")]
        let is_wayland =
            ggez::winit::platform::wayland::EventLoopExtWayland::is_wayland(event_loop);
        #[cfg(not(target_os = "linux"))]
        let is_wayland = false;
        let mut window = Self {
            graphics: GraphicsContext::new("downhaul", event_loop, &conf, &files)?,
            fields: ContextFields { conf, continuing: true, quit_requested: false },
            keyboard: KeyboardContext::new(),
            mouse: MouseContext::new(),
            vsync,
            mode: None,
            // Metal calls a window occluded until it has been shown, and ggez would wait for ever.
            is_occluded: cfg!(target_os = "macos"),
            is_wayland,
        };
        let monitor = window.describe_monitor();
        game.quality.is_software =
            window.graphics.wgpu().device.adapter_info().device_type == wgpu::DeviceType::Cpu;
        let handle = window.handle();
        handle.set_window_icon(icon());
        handle.set_min_inner_size(Some(LogicalSize::<u32>::from(
            monitor.fit((Mode::Window, Video::SMALLEST)),
        )));
        handle.set_max_inner_size(Some(PhysicalSize::<u32>::from([Video::LARGEST_SIDE; 2])));
        game.router.display.monitor.replace(monitor);
        window.set_mode(game);
        window.handle().set_visible(true);
        Ok(window)
    }

    pub fn handle(&self) -> &Window {
        self.graphics.window()
    }

    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        egui: &egui::Context,
        output: FullOutput,
    ) -> Result<(), Error> {
        self.graphics.begin_frame()?;
        let (gpu, scale) = (self.graphics.wgpu(), output.pixels_per_point);
        let frame =
            Frame { device: &gpu.device, queue: &gpu.queue, view: self.graphics.frame().wgpu() };
        renderer.draw(&frame, &egui.tessellate(output.shapes, scale), output.textures_delta, scale);
        Ok(self.graphics.end_frame()?)
    }

    /// The frame buffer's size in pixels.
    pub fn size(&self) -> [u32; 2] {
        [self.graphics.frame().width(), self.graphics.frame().height()]
    }

    pub fn is_hidden(&self) -> bool {
        self.is_occluded
            || !is_drawable(self.handle().inner_size())
            || self.handle().is_minimized() == Some(true)
    }

    pub fn on_event(&mut self, event: &WindowEvent, game: &Game) {
        match *event {
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {
                drop(game.router.display.monitor.replace(self.describe_monitor()))
            }
            WindowEvent::Resized(_) => self.match_size(),
            _ => {}
        }
    }

    /// Applies the game's video mode, if it has changed.
    pub fn set_mode(&mut self, game: &Game) {
        let (display, video) = (&game.router.display, game.settings().video);
        let wanted = display.mode(video);
        if self.mode.replace(wanted) == Some(wanted) {
            return;
        }
        let size = display.size(video);
        let modes = self.monitor().into_iter().flat_map(|monitor| monitor.video_modes());
        let exclusive = modes
            .filter(|mode| mode.size() == size.into() && !self.is_wayland)
            .max_by_key(|mode| mode.refresh_rate_millihertz());
        self.handle().set_fullscreen(match (wanted.0, exclusive) {
            (Mode::Window, _) => None,
            (Mode::Fullscreen, Some(mode)) => Some(Fullscreen::Exclusive(mode)),
            (Mode::Fullscreen | Mode::Borderless, _) => Some(Fullscreen::Borderless(None)),
        });
        if wanted.0 == Mode::Window {
            self.handle().set_maximized(false);
            _ = self.handle().request_inner_size(LogicalSize::<u32>::from(size));
        }
    }

    /// Makes the frame as large as the window. A resize that the game asks for may send no event.
    pub fn match_size(&mut self) {
        let size = self.handle().inner_size();
        if is_drawable(size) && size != self.size().into() {
            ggez::event::process_window_event(
                self,
                &mut self.handle().id(),
                &mut WindowEvent::Resized(size),
            );
        }
    }

    fn monitor(&self) -> Option<MonitorHandle> {
        self.handle().current_monitor().or_else(|| self.handle().available_monitors().next())
    }

    fn describe_monitor(&self) -> Monitor {
        let Some(monitor) = self.monitor() else { return Monitor::default() };
        let is_usable = |&[width, height]: &[u32; 2]| {
            width >= Video::SMALLEST[0] && height >= Video::SMALLEST[1]
        };
        let modes = monitor
            .video_modes()
            .map(|mode| mode.size().into())
            .filter(|size| is_usable(size) && !self.is_wayland)
            .collect();
        Monitor {
            size: Some(monitor.size()).filter(|&size| is_drawable(size)).map(Into::into),
            scale: monitor.scale_factor(),
            modes,
        }
    }
}

fn icon() -> Option<Icon> {
    let icon = tiny_skia::Pixmap::decode_png(include_bytes!("../../resources/icon.png")).ok()?;
    let (width, height) = (icon.width(), icon.height());
    Icon::from_rgba(icon.take_demultiplied(), width, height).ok()
}

fn is_drawable(size: PhysicalSize<u32>) -> bool {
    [size.width, size.height].iter().all(|side| (2..=Video::LARGEST_SIDE).contains(side))
}
