//! The stack of open screens. Only the top one takes input.

use egui::{Color32, Sense, UiBuilder};

use super::input::Nav;
use super::router::Router;
use super::screen::{Cover, Go, Screen};
use super::ui::{Focus, Page};
use crate::audio::{Music, Sound};
use crate::render::style;

struct OpenScreen {
    screen: Box<dyn Screen>,
    focus: Focus,
    /// Keeps this screen's widget ids and scroll positions distinct from other screens'.
    serial: u64,
    /// When the screen was first drawn.
    since: Option<f64>,
}

#[derive(Default)]
pub struct Stack {
    screens: Vec<OpenScreen>,
    opened: u64,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn top(&mut self) -> Option<&mut Box<dyn Screen>> {
        self.screens.last_mut().map(|top| &mut top.screen)
    }

    pub fn rescue(&mut self) {
        self.screens.iter_mut().for_each(|open| open.screen.rescue());
    }

    pub fn music(&self) -> Option<Music> {
        let mut from_top = self.screens.iter().rev().enumerate();
        from_top.find_map(|(depth, open)| open.screen.music(depth == 0))
    }

    /// Runs a frame of each visible screen, and returns the top screen's transition.
    pub fn show(&mut self, root: &mut Page, nav: Option<Nav>) -> Go {
        let top = self.screens.len().saturating_sub(1);
        let scene = self.topmost(|cover| cover == Cover::Scene);
        let lowest = self.topmost(|cover| cover != Cover::Dialog);
        let (mut go, mut darkness, whole) = (Go::Stay, 0.0, root.ui.max_rect());
        for (index, OpenScreen { screen, focus, serial, since }) in
            self.screens.iter_mut().enumerate()
        {
            if index != scene && index < lowest {
                continue;
            }
            let builder = UiBuilder::new().id_salt(*serial);
            let ui =
                &mut root.ui.new_child(if index == top { builder } else { builder.disabled() });
            if index != scene {
                let shade = if screen.cover() == Cover::Sheet { style::DARK } else { style::DIM };
                ui.painter().rect_filled(whole, 0, shade);
                ui.interact(whole, ui.id().with("under"), Sense::CLICK | Sense::DRAG);
            }
            focus.begin(nav.filter(|_| index == top));
            let since = *since.get_or_insert(root.now());
            let page = &mut Page { focus, since, ..root.within(ui) };
            // A screen fades in, but takes input from its first frame.
            let fade_in = page.progress(0.0..1.0);
            if index == scene {
                darkness = 1.0 - fade_in;
                screen.update(page);
                screen.draw(page);
            } else {
                page.ui.set_opacity(fade_in);
            }
            if index >= lowest {
                go = show_widgets(screen.as_mut(), page);
            }
        }
        if darkness > 0.0 {
            root.painter().rect_filled(whole, 0, Color32::BLACK.gamma_multiply(darkness));
        }
        go
    }

    pub fn go(&mut self, go: Go, router: &Router) {
        let count = self.screens.len();
        let (kept, next) = match go {
            Go::Stay => return,
            Go::Back => (count.saturating_sub(1), None),
            Go::To(next) => (count, Some(next)),
            Go::Swap(next) => (count.saturating_sub(1), Some(next)),
            Go::Leave(next) => (self.topmost(|cover| cover == Cover::Scene), next),
            Go::Quit => {
                let holder = self.screens.iter_mut().rposition(|open| open.screen.blocks_quit());
                (holder.map_or(0, |index| index + 1), None)
            }
        };
        self.screens.truncate(kept);
        self.opened += 1;
        let open = |screen| OpenScreen {
            screen,
            focus: Focus::default(),
            serial: self.opened,
            since: None,
        };
        self.screens.extend(next.and_then(|next| router.open(next)).map(open));
    }

    fn topmost(&self, predicate: impl Fn(Cover) -> bool) -> usize {
        self.screens.iter().rposition(|open| predicate(open.screen.cover())).unwrap_or(0)
    }
}

fn show_widgets(screen: &mut dyn Screen, page: &mut Page) -> Go {
    let mut go = screen.show(page);
    if matches!(go, Go::Stay) && page.focus.take(Nav::Back) {
        page.cues.menu = Some(Sound::MenuBack);
        go = screen.back();
    }
    let focused = page.focus.widget();
    if page.focus.end() || !matches!(go, Go::Stay) {
        page.ui.request_repaint();
    }
    if page.focus.widget() != focused {
        page.cues.menu.get_or_insert(Sound::MenuMove);
    }
    go
}
