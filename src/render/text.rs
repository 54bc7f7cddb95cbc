//! Type that fits its box in any language.

mod stencil;

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontFamily, FontId, Galley, Painter, Rect, TextFormat};

use super::style;

/// Noto Sans needs this much height for each point of size.
const LEADING: f32 = 1.37;

/// Ems between capitals.
const SPACING: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Lettering {
    Plain,
    Bold,
    Label,
    Caps,
    Stencil,
}

#[derive(Clone, Copy, Debug)]
pub struct Type {
    size: f32,
    lettering: Lettering,
    colour: Color32,
    align: Align,
}

/// Regular type, set from the left.
pub const fn plain(size: f32) -> Type {
    Type { size, lettering: Lettering::Plain, colour: style::TEXT, align: Align::LEFT }
}

pub const fn bold(size: f32) -> Type {
    Type { lettering: Lettering::Bold, ..plain(size) }
}

/// Spaced capitals, for small labels.
pub const fn label(size: f32) -> Type {
    Type { lettering: Lettering::Label, ..plain(size) }
}

/// Narrow capitals, for buttons.
pub const fn caps(size: f32) -> Type {
    Type { lettering: Lettering::Caps, ..plain(size) }
}

/// Narrow capitals with bridges, for headings.
pub const fn stencil(size: f32) -> Type {
    Type { lettering: Lettering::Stencil, ..plain(size) }
}

impl Type {
    pub const fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub const fn quiet(self) -> Self {
        self.colour(style::QUIET)
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::RIGHT, ..self }
    }

    fn is_capitals(self) -> bool {
        !matches!(self.lettering, Lettering::Plain | Lettering::Bold)
    }

    pub fn format(self) -> TextFormat {
        let is_plain = self.lettering == Lettering::Plain;
        let family = if is_plain { FontFamily::Proportional } else { style::bold() };
        // egui panics on type of no size, which a tiny window would ask for.
        let format = TextFormat::simple(FontId::new(self.size.max(1.0), family), self.colour);
        let spacing = if self.is_capitals() { SPACING * self.size } else { 0.0 };
        TextFormat { extra_letter_spacing: spacing, ..format }
    }

    pub fn width(self, painter: &Painter, text: &str) -> f32 {
        self.wrap(painter, text, f32::INFINITY, 1).size().x.ceil() + 1.0
    }

    /// `text` in lines of `width`, with an ellipsis for what is past `rows` of them.
    pub fn wrap(self, painter: &Painter, text: &str, width: f32, rows: usize) -> Arc<Galley> {
        // No box shows more than this, and a level's title may be megabytes long.
        let text = &text[..text.floor_char_boundary(4096)];
        // The font's backtick has no width, and would sit on the next letter as an accent.
        let mut quotes = ['‘', '’'].into_iter().cycle();
        let text = text.chars().filter_map(|c| if c == '`' { quotes.next() } else { Some(c) });
        let text = if self.is_capitals() {
            text.flat_map(char::to_uppercase).collect()
        } else {
            text.collect()
        };
        let is_narrow = matches!(self.lettering, Lettering::Caps | Lettering::Stencil);
        let width = if is_narrow { width / stencil::NARROW } else { width };
        let mut job = LayoutJob::single_section(text, self.format());
        job.wrap = TextWrapping { max_width: width, max_rows: rows, ..TextWrapping::default() };
        (job.halign, job.wrap.break_anywhere) = (self.align, rows == 1);
        let mut galley = painter.layout_job(job);
        if is_narrow {
            stencil::narrow(Arc::make_mut(&mut galley));
        }
        if self.lettering == Lettering::Stencil {
            stencil::cut(Arc::make_mut(&mut galley), self.size);
        }
        galley
    }

    /// Draws `text` in `rect`: on one line if a little smaller will do, else on as many as fit.
    pub fn draw(self, painter: &Painter, rect: Rect, text: &str) {
        let set = |scale: f32, may_wrap: bool| {
            let size = self.size * scale;
            let rows = if may_wrap { (rect.height() / (size * LEADING)) as usize } else { 1 };
            Self { size, ..self }.wrap(painter, text, rect.width(), rows.max(1))
        };
        // Capitals stay legible when small, and look poor on two lines.
        let least = if self.is_capitals() { 0.75 } else { 0.9 };
        let tries =
            [(1.0, false), (0.9, false), (least, false), (1.0, true), (0.9, true), (0.8, true)];
        let mut tries = tries.into_iter().map(|(scale, may_wrap)| set(scale, may_wrap));
        let galley = tries.find(|galley| !galley.elided).unwrap_or_else(|| set(0.72, true));
        self.place(painter, rect, galley);
    }

    /// Draws type that is already set, half way down `rect`.
    pub fn place(self, painter: &Painter, rect: Rect, galley: Arc<Galley>) {
        let anchor = Align2([self.align, Align::Center]).pos_in_rect(&rect);
        painter.galley(anchor - egui::vec2(0.0, galley.size().y / 2.0), galley, self.colour);
    }
}

/// Sets `text` in print, with a key for each `{word}` that `key_for` knows. Other braces are just text.
pub fn with_keys(
    painter: &Painter,
    text: &str,
    width: f32,
    key_for: impl Fn(&str) -> Option<String>,
) -> Arc<Galley> {
    let prose = TextFormat { line_height: Some(24.0), ..bold(16.0).colour(style::PRINT).format() };
    // The background is too faint to see. It marks the key's place for `keys_in`.
    let cap =
        TextFormat { background: Color32::from_black_alpha(1), expand_bg: 0.0, ..prose.clone() };
    let wrap = TextWrapping { max_width: width, max_rows: 6, ..TextWrapping::default() };
    let mut job = LayoutJob { wrap, ..LayoutJob::default() };
    let mut rest = &text[..text.floor_char_boundary(4096)];
    while let Some((before, after)) = rest.split_once('{') {
        job.append(before, 0.0, prose.clone());
        let key =
            after.split_once('}').and_then(|(word, tail)| Some((key_for(word.trim())?, tail)));
        rest = key.as_ref().map_or(after, |(_, tail)| tail);
        match key {
            Some((key, _)) => {
                job.append(&format!("  {key}  ").replace(' ', "\u{A0}"), 0.0, cap.clone())
            }
            None => job.append("{", 0.0, prose.clone()),
        }
    }
    job.append(rest, 0.0, prose);
    painter.layout_job(job)
}

/// The bounds of each key in a galley from [`with_keys`].
pub fn keys_in(galley: &Galley) -> impl Iterator<Item = Rect> {
    galley.rows.iter().flat_map(|row| {
        let backgrounds = &row.visuals.mesh.vertices[..row.visuals.glyph_vertex_range.start];
        let quads = backgrounds.chunks_exact(4);
        quads.map(|quad| Rect::from_min_max(quad[0].pos, quad[3].pos).translate(row.pos.to_vec2()))
    })
}
