//! Colours, fonts and panels.

mod metal;

use std::sync::Arc;

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily};
pub use metal::{Metal, gradient, hazard, panel, plate, recess, rivet, rivets};

use crate::preview::palette;
use crate::preview::palette::Rgb;

pub const fn colour([r, g, b]: Rgb) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub const fn hex(code: u32) -> Color32 {
    colour(palette::hex(code))
}

pub const CYAN: Color32 = colour(palette::CYAN);
pub const AMBER: Color32 = colour(palette::AMBER);
pub const GREEN: Color32 = colour(palette::GREEN);
pub const RED: Color32 = colour(palette::RED);
pub const PANEL: Color32 = colour(palette::PANEL);
pub const TEXT: Color32 = colour(palette::TEXT);
pub const QUIET: Color32 = colour(palette::QUIET);
pub const PAPER: Color32 = colour(palette::PAPER);
pub const PRINT: Color32 = colour(palette::PRINT);
pub const STAMP: Color32 = colour(palette::STAMP);
/// Quiet type on paper.
pub const FADED: Color32 = hex(0x5A4E40);
/// Type on amber.
pub const INK: Color32 = hex(0x191820);
/// A control on a panel, and the edge of a panel.
pub const RAISED: Color32 = hex(0x363D4F);
pub const ROW: Color32 = hex(0x202533);
pub const PLATE: Color32 = hex(0x272D3D);
/// What is typed into, and the outline of a plate.
pub const WELL: Color32 = hex(0x0A0B12);
/// Over what a dialog covers. Light is blended linearly, so it takes much to dim it.
pub const DIM: Color32 = Color32::from_rgba_premultiplied(3, 5, 11, 228);
/// Over the scene behind a sheet, whose type has no panel under it.
pub const DARK: Color32 = Color32::from_rgba_premultiplied(4, 6, 13, 249);

/// Points.
pub const MARGIN: f32 = 16.0;
pub const GAP: f32 = 6.0;
pub const ROUNDING: u8 = 3;
/// The corners and the height of the small widgets in forms and toolbars.
pub const TIGHT_ROUNDING: u8 = 3;
pub const CONTROL: f32 = 28.0;

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Every family, with the bold one last.
pub fn families() -> [FontFamily; 3] {
    [FontFamily::Proportional, FontFamily::Monospace, bold()]
}

/// An egui context in the game's style. The player's `fonts` serve what the game's own lack.
pub fn context(fonts: &[Vec<u8>]) -> Context {
    let mut definitions = FontDefinitions::empty();
    let mut add = |name: String, font| {
        definitions.font_data.insert(name.clone(), Arc::new(font));
        name
    };
    let regular = add("regular".into(), FontData::from_static(notosans::REGULAR_TTF));
    let heavy = add("bold".into(), FontData::from_static(notosans::BOLD_TTF));
    // Systems have emoji only as colour pictures, which egui cannot draw.
    let emoji =
        add("emoji".into(), FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR));
    // egui panics on a file that is not a font.
    let usable = fonts.iter().filter(|font| skrifa::FontRef::from_index(font, 0).is_ok());
    let fallbacks: Vec<_> = usable
        .enumerate()
        .map(|(i, font)| add(i.to_string(), FontData::from_owned(font.clone())))
        .chain([emoji])
        .collect();
    for (family, first) in families().into_iter().zip([&regular, &regular, &heavy]) {
        definitions
            .families
            .insert(family, [first].into_iter().chain(&fallbacks).cloned().collect());
    }

    let context = Context::default();
    context.set_fonts(definitions);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow press is still a press, as is one that a slow frame drags out.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.all_styles_mut(|style| {
        style.animation_time = 0.18;
        style.visuals.disabled_alpha = 1.0;
        style.visuals.clip_rect_margin = 0.0;
        style.visuals.extreme_bg_color = PANEL;
        style.visuals.widgets.inactive.bg_fill = RAISED;
        style.visuals.widgets.hovered.bg_fill = QUIET;
        style.visuals.widgets.active.bg_fill = QUIET;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.scroll_animation = egui::style::ScrollAnimation::none();
    });
    context
}
