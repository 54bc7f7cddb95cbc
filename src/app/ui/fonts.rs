//! The system's fonts, for the letters in players' text that the game's own fonts lack.

use std::collections::BTreeSet;
use std::thread::{self, JoinHandle};

use egui::epaint::ClippedShape;
use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontId, Shape};
use skrifa::MetadataProvider;

use super::style;

/// How many are loaded at most. One for Chinese or Japanese takes 20 MB.
const MOST_FONTS: usize = 16;

#[derive(Default)]
pub struct SystemFonts {
    /// Every letter that has been drawn, and those of them that a font has yet to be sought for.
    seen: BTreeSet<char>,
    missing: Vec<char>,
    search: Option<JoinHandle<Vec<(String, FontData)>>>,
    loaded: usize,
}

impl SystemFonts {
    /// Seeks fonts for what a frame could not draw, on another thread, and adds those that are found.
    pub fn tend(&mut self, context: &Context, shapes: &[ClippedShape]) {
        for ClippedShape { shape, .. } in shapes {
            let Shape::Text(text) = shape else { continue };
            let new =
                text.galley.text().chars().filter(|&it| !it.is_ascii() && self.seen.insert(it));
            let is_missing =
                |&it: &char| !context.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), it));
            self.missing.extend(new.filter(is_missing));
        }
        if let Some(search) = self.search.take_if(|search| search.is_finished()) {
            for (name, font) in search.join().unwrap_or_default() {
                let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
                context.add_font(FontInsert::new(&name, font, style::families().map(last).into()));
                self.loaded += 1;
            }
            context.request_repaint();
        }
        if self.search.is_none() && !self.missing.is_empty() {
            let (letters, most) = (std::mem::take(&mut self.missing), MOST_FONTS - self.loaded);
            self.search = Some(thread::spawn(move || find(letters, most)));
        }
        if self.search.is_some() {
            context.request_repaint_after_secs(0.05);
        }
    }
}

/// Up to `most` fonts that have `letters` between them, plain sans-serif ones first.
fn find(mut letters: Vec<char>, most: usize) -> Vec<(String, FontData)> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut faces: Vec<_> = system.faces().collect();
    faces.sort_by_key(|face| {
        let is_fancy = face.style != fontdb::Style::Normal || face.monospaced;
        (is_fancy, face.weight.0.abs_diff(400), !face.post_script_name.contains("Sans"))
    });
    let useful = |face: &fontdb::FaceInfo| {
        let font = system.with_face_data(face.id, |bytes, index| {
            let (font, before) = (skrifa::FontRef::from_index(bytes, index).ok()?, letters.len());
            // egui draws outlines, and a font of colour pictures has none.
            let draws =
                |letter| font.charmap().map(letter).and_then(|it| font.outline_glyphs().get(it));
            letters.retain(|&letter| draws(letter).is_none());
            (letters.len() < before)
                .then(|| FontData { index, ..FontData::from_owned(bytes.into()) })
        });
        Some((face.post_script_name.clone(), font??))
    };
    faces.into_iter().filter_map(useful).take(most).collect()
}
