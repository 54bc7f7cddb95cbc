//! The stack of screens. Only the top one takes input.

use egui::{Color32, Sense, Ui, UiBuilder};

use crate::app::audio::{Music, Sound};
use crate::app::input::{Device, Nav, Press};
use crate::app::shared::Shared;
use crate::app::ui::{Focus, Page, style};

pub trait Screen {
    fn cover(&self) -> Cover;

    /// Draws what lies behind the interface, if this is a [`Cover::Scene`].
    fn scene(&mut self, _page: &mut Page) {}

    /// What plays under this screen, and under any over it that names nothing else.
    fn music(&self, _is_on_top: bool) -> Option<Music> {
        None
    }

    /// Draws the interface, and works it if it is on top.
    fn show(&mut self, page: &mut Page) -> Go;

    /// Takes a press before the menus do, or with `None`, leaves it to them.
    fn heed(&mut self, _press: Press, _shared: &mut Shared) -> Option<Go> {
        None
    }

    /// What Esc and the pad's B do.
    fn back(&mut self, _shared: &mut Shared) -> Go {
        Go::Back
    }

    /// A pad was unplugged, or the window lost the focus.
    fn interrupt(&mut self, _device: Device) -> Go {
        Go::Stay
    }

    /// The game has panicked: this is the last chance to keep unsaved work.
    fn rescue(&mut self) {}

    /// The game is about to end. A screen that returns true comes to the top instead.
    fn holds_quit(&mut self) -> bool {
        false
    }
}

/// How much a screen hides of those under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// All.
    Scene,
    /// Their interface. The scene shows through, dimmed.
    Sheet,
    /// Nothing, but it dims them.
    Dialog,
}

/// Where to go next.
pub enum Go {
    Stay,
    Back,
    To(Box<dyn Screen>),
    /// Closes this screen and opens another.
    Swap(Box<dyn Screen>),
    /// Closes the top scene with all that is over it, and opens this screen in its place.
    Leave(Option<Box<dyn Screen>>),
    Quit,
}

impl Go {
    pub fn to(screen: impl Screen + 'static) -> Self {
        Self::To(Box::new(screen))
    }
}

struct Layer {
    screen: Box<dyn Screen>,
    focus: Focus,
    /// Sets its widgets, and how far its lists are scrolled, apart from those of any other.
    serial: u64,
    /// When it was first drawn.
    since: Option<f64>,
}

#[derive(Default)]
pub struct Stack {
    layers: Vec<Layer>,
    opened: u64,
}

impl Stack {
    pub fn new(screens: Vec<Box<dyn Screen>>) -> Self {
        let mut stack = Self::default();
        screens.into_iter().for_each(|screen| stack.go(Go::To(screen)));
        stack
    }

    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    /// Offers a press to the top screen, and returns whether it took it.
    pub fn heed(&mut self, press: Press, shared: &mut Shared) -> bool {
        let go = self.layers.last_mut().and_then(|top| top.screen.heed(press, shared));
        if !matches!(go, None | Some(Go::Stay)) {
            shared.cues.menu = Some(Sound::MenuAccept);
        }
        go.map(|go| self.go(go)).is_some()
    }

    pub fn rescue(&mut self) {
        self.layers.iter_mut().for_each(|layer| layer.screen.rescue());
    }

    pub fn interrupt(&mut self, device: Device) {
        let go = self.layers.last_mut().map_or(Go::Stay, |top| top.screen.interrupt(device));
        self.go(go);
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, nav: Option<Nav>) {
        let Some(top) = self.layers.len().checked_sub(1) else { return };
        let scene = self.topmost(|cover| cover == Cover::Scene);
        let lowest = self.topmost(|cover| cover != Cover::Dialog);
        let (mut go, mut dusk) = (Go::Stay, 0.0);
        for (index, layer) in self.layers.iter_mut().enumerate() {
            if index != scene && index < lowest {
                continue;
            }
            let builder = UiBuilder::new().id_salt(layer.serial);
            let ui = &mut ui.new_child(if index == top { builder } else { builder.disabled() });
            if index != scene {
                let is_sheet = layer.screen.cover() == Cover::Sheet;
                let veil = if is_sheet { style::DARK } else { style::DIM };
                ui.painter().rect_filled(ui.max_rect(), 0, veil);
                ui.interact(ui.max_rect(), ui.id().with("under"), Sense::CLICK | Sense::DRAG);
            }
            layer.focus.begin(nav.filter(|_| index == top));
            let since = *layer.since.get_or_insert(ui.input(|input| input.time));
            let page = &mut Page { ui, shared, focus: &mut layer.focus, since };
            // It fades in, and takes input from its first frame.
            let arrival = page.progress(0.0..1.0);
            if index != scene {
                page.ui.set_opacity(arrival);
            } else {
                dusk = 1.0 - arrival;
                layer.screen.scene(page);
            }
            if index >= lowest {
                go = layer.screen.show(page);
                if matches!(go, Go::Stay) && page.focus.take(Nav::Back) {
                    shared.cues.menu = Some(Sound::MenuBack);
                    go = layer.screen.back(shared);
                }
                let focused = layer.focus.widget();
                if layer.focus.end() {
                    ui.request_repaint();
                }
                if layer.focus.widget() != focused {
                    shared.cues.menu.get_or_insert(Sound::MenuMove);
                }
            }
        }
        if dusk > 0.0 {
            ui.painter().rect_filled(ui.max_rect(), 0, Color32::BLACK.gamma_multiply(dusk));
        }
        if !matches!(go, Go::Stay) {
            ui.request_repaint();
        }
        self.go(go);
        let mut from_top = self.layers.iter().rev().enumerate();
        shared.cues.music = from_top.find_map(|(depth, layer)| layer.screen.music(depth == 0));
    }

    pub fn go(&mut self, go: Go) {
        let (kept, next) = match go {
            Go::Stay => return,
            Go::Back => (self.layers.len().saturating_sub(1), None),
            Go::To(screen) => (self.layers.len(), Some(screen)),
            Go::Swap(screen) => (self.layers.len().saturating_sub(1), Some(screen)),
            Go::Leave(screen) => (self.topmost(|cover| cover == Cover::Scene), screen),
            Go::Quit => {
                let holder = self.layers.iter_mut().rposition(|layer| layer.screen.holds_quit());
                (holder.map_or(0, |index| index + 1), None)
            }
        };
        self.layers.truncate(kept);
        self.opened += 1;
        let layer =
            |screen| Layer { screen, focus: Focus::default(), serial: self.opened, since: None };
        self.layers.extend(next.map(layer));
    }

    fn topmost(&self, is_it: impl Fn(Cover) -> bool) -> usize {
        self.layers.iter().rposition(|layer| is_it(layer.screen.cover())).unwrap_or(0)
    }
}
