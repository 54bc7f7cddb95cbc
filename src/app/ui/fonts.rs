//! System fonts, for characters in players' text that the game's own fonts lack.

use std::collections::BTreeSet;

use egui::epaint::ClippedShape;
use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontId, Shape};

use crate::platform::fonts::Font;
use crate::platform::{Job, fonts};
use crate::render::style;

/// Maximum number of fonts to load. One for Chinese or Japanese takes 20 MB.
const MAX_FONTS: usize = 16;

#[derive(Default)]
pub struct SystemFonts {
    /// The non-ASCII characters drawn so far, and those that still need a font search.
    seen: BTreeSet<char>,
    missing: Vec<char>,
    search: Job<Vec<Font>>,
    loaded: usize,
}

impl SystemFonts {
    /// Searches on another thread for fonts with the frame's missing glyphs, and adds those found.
    pub fn poll(&mut self, context: &Context, shapes: &[ClippedShape]) {
        for ClippedShape { shape, .. } in shapes {
            let Shape::Text(text) = shape else { continue };
            let new =
                text.galley.text().chars().filter(|&it| !it.is_ascii() && self.seen.insert(it));
            let is_missing =
                |&it: &char| !context.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), it));
            self.missing.extend(new.filter(is_missing));
        }
        if let Some(found) = self.search.poll() {
            for Font { name, bytes, index } in found {
                let font = FontData { index, ..FontData::from_owned(bytes) };
                let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
                context.add_font(FontInsert::new(&name, font, style::families().map(last).into()));
                self.loaded += 1;
            }
            context.request_repaint();
        }
        if !self.search.is_running() && !self.missing.is_empty() {
            let (letters, limit) = (std::mem::take(&mut self.missing), MAX_FONTS - self.loaded);
            self.search = Job::spawn(move |_| fonts::find(letters, limit));
        }
        if self.search.is_running() {
            context.request_repaint_after_secs(0.05);
        }
    }
}
