//! Type that fits its box in any language.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontFamily, FontId, Galley, Painter, Rect, TextFormat};

use super::style;

/// Noto Sans needs this much height for each point of size.
const LEADING: f32 = 1.37;

#[derive(Clone, Copy, Debug)]
pub struct Type {
    size: f32,
    is_bold: bool,
    colour: Color32,
    align: Align,
}

/// Regular type, set from the left.
pub const fn plain(size: f32) -> Type {
    Type { size, is_bold: false, colour: style::TEXT, align: Align::LEFT }
}

pub const fn bold(size: f32) -> Type {
    Type { is_bold: true, ..plain(size) }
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

    pub fn format(self) -> TextFormat {
        let family = if self.is_bold { style::bold() } else { FontFamily::Proportional };
        // egui panics on type of no size, which a tiny window would ask for.
        TextFormat::simple(FontId::new(self.size.max(1.0), family), self.colour)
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
        let mut job = LayoutJob::single_section(text.collect(), self.format());
        job.wrap = TextWrapping { max_width: width, max_rows: rows, ..TextWrapping::default() };
        (job.halign, job.wrap.break_anywhere) = (self.align, rows == 1);
        painter.layout_job(job)
    }

    /// Draws `text` in `rect`: on one line if a little smaller will do, else on as many as fit.
    pub fn draw(self, painter: &Painter, rect: Rect, text: &str) {
        let set = |scale: f32, may_wrap: bool| {
            let size = self.size * scale;
            let rows = if may_wrap { (rect.height() / (size * LEADING)) as usize } else { 1 };
            Self { size, ..self }.wrap(painter, text, rect.width(), rows.max(1))
        };
        let tries = [(1.0, false), (0.9, false), (1.0, true), (0.9, true), (0.8, true)];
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

/// Sets `text` with each `{word}` that `key_for` knows as a key cap. Other braces are just text.
pub fn with_keys(
    painter: &Painter,
    text: &str,
    width: f32,
    key_for: impl Fn(&str) -> Option<String>,
) -> Arc<Galley> {
    let prose = TextFormat { line_height: Some(26.0), ..plain(17.0).format() };
    let cap =
        TextFormat { background: style::RAISED, line_height: Some(26.0), ..bold(17.0).format() };
    let cap = TextFormat { color: style::AMBER, expand_bg: 0.0, ..cap };
    let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    job.wrap = TextWrapping { max_width: width, max_rows: 6, ..TextWrapping::default() };
    let mut rest = &text[..text.floor_char_boundary(4096)];
    while let Some((before, after)) = rest.split_once('{') {
        job.append(before, 0.0, prose.clone());
        let key =
            after.split_once('}').and_then(|(word, tail)| Some((key_for(word.trim())?, tail)));
        rest = key.as_ref().map_or(after, |(_, tail)| tail);
        match key {
            Some((key, _)) => {
                job.append(&format!(" {key} ").replace(' ', "\u{A0}"), 0.0, cap.clone())
            }
            None => job.append("{", 0.0, prose.clone()),
        }
    }
    job.append(rest, 0.0, prose);
    painter.layout_job(job)
}
