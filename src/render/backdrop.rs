//! What lies behind the rock: a haze, two layers of far rock, and motes or stars. Each piece is
//! made from its place as it comes into view, so a level of any size starts at once.

use egui::{Color32, Mesh, Painter};
use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};

use super::pen::{flat, glow};
use super::scenery::Detail;
use super::style::colour;
use super::{Scenery, Viewport, scatter};
use crate::geometry::{Vec2, heading, vec2};
use crate::level::Theme;
use crate::preview::palette::ThemeColours;
use crate::terrain::{Cell, cell_at, cells_between, corner_of};

/// Points a tile. Seen from further out, the backdrop would be only noise.
const MIN_SCALE: f32 = 20.0;

/// A theme's far rock.
struct Formation {
    /// Its half width at shares of the way from its foot to its tip.
    outline: &'static [(f32, f32)],
    /// Radians to either side.
    lean: f64,
}

pub fn draw(
    painter: &Painter,
    view: &Viewport,
    Scenery { theme, colours, detail, is_moving }: Scenery,
) {
    let layer = |share: f64| Viewport {
        centre: if is_moving { view.centre * share } else { Vec2::zeros() },
        scale: view.scale.max(MIN_SCALE),
        ..*view
    };
    if detail == Detail::Stark {
        painter.rect_filled(view.rect, 0, colour(colours.air));
        return;
    }
    haze(painter, &layer(0.12), &colours, if detail == Detail::High { 1.0 } else { 2.5 });
    let Some(formation) = formation(theme) else {
        let starlight = Color32::from_rgb(0xDC, 0xE8, 0xFF);
        for (share, pitch, size) in [(0.05, 1.3, 0.022), (0.14, 2.6, 0.036), (0.28, 6.0, 0.06)] {
            motes(painter, &layer(share), pitch, size, starlight);
        }
        return;
    };
    if detail == Detail::High {
        let mist = colour(colours.haze[1]).lerp_to_gamma(colour(colours.air), 0.45);
        far_rock(painter, &layer(0.28), &formation, 3.4, mist);
        far_rock(
            painter,
            &layer(0.5),
            &formation,
            7.0,
            colour(colours.air).lerp_to_gamma(Color32::BLACK, 0.25),
        );
    }
    motes(
        painter,
        &layer(0.72),
        3.5,
        0.04,
        colour(colours.growth).lerp_to_gamma(Color32::WHITE, 0.4).gamma_multiply(0.4),
    );
}

/// None under an open sky.
fn formation(theme: Theme) -> Option<Formation> {
    let (outline, lean): (&[_], _) = match theme {
        Theme::Moss => (&[(0.0, 1.0), (0.4, 0.55), (0.75, 0.27), (1.0, 0.0)], 0.06),
        Theme::Sand => (&[(0.0, 1.1), (0.45, 0.8), (0.5, 0.55), (0.8, 0.45), (0.84, 0.3)], 0.0),
        Theme::Crystal => (&[(0.0, 0.35), (0.4, 0.42), (0.82, 0.46), (1.0, 0.0)], 0.6),
        Theme::Magma => (&[(0.0, 0.45), (0.4, 0.45), (0.86, 0.45), (0.9, 0.2)], 0.0),
        Theme::Frost => (&[(0.0, 0.6), (0.4, 0.3), (1.1, 0.0)], 0.22),
        _ => return None,
    };
    Some(Formation { outline, lean })
}

fn haze(painter: &Painter, view: &Viewport, colours: &ThemeColours, pitch: f64) {
    let mut noise = FastNoiseLite::new();
    noise.set_noise_type(Some(NoiseType::Perlin));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_frequency(Some(0.075 * pitch as f32));
    let cells: Vec<_> = grid(view, pitch, 1.0).collect();
    let columns = cells.iter().take_while(|cell| cell[1] == cells[0][1]).count() as u32;
    let mut mesh = Mesh::default();
    for (index, [x, y]) in (0..).zip(cells) {
        let cloud = |offset: f32| {
            let thickness =
                (noise.get_noise_2d(x as f32 + offset, y as f32) * 1.7 + 0.45).clamp(0.0, 1.0);
            thickness * thickness
        };
        let tint = colour(colours.air).lerp_to_gamma(colour(colours.haze[0]), cloud(373.3));
        let tint = tint.lerp_to_gamma(colour(colours.haze[1]), cloud(0.0));
        mesh.colored_vertex(view.place(corner_of([x, y]) * pitch), tint);
        if index >= columns && index % columns > 0 {
            mesh.indices.extend([0, 1, columns, 1, columns + 1, columns].map(|back| index - back));
        }
    }
    painter.add(mesh);
}

/// Rows that stand and rows that hang, each rising out of the haze with one side to the light.
fn far_rock(painter: &Painter, view: &Viewport, formation: &Formation, pitch: f64, tint: Color32) {
    let mut mesh = Mesh::default();
    for [x, y] in grid(view, pitch, 3.0).filter(|&[_, y]| y % 2 == 0) {
        let [chance, across, down, size, lean] =
            [0, 1, 2, 3, 4].map(|salt| f64::from(scatter([x, y, salt + pitch as i32 * 8])));
        if chance > 0.72 {
            continue;
        }
        let up = heading(formation.lean * (2.0 * lean - 1.0)) * if y % 4 == 0 { 1.0 } else { -1.0 };
        let foot = view.place((corner_of([x, y]) + vec2(across, down)) * pitch);
        let height = flat(up * pitch * (1.4 + 1.3 * size)) * view.scale;
        let width = flat(up * pitch * (0.4 + 0.25 * size)).rot90() * view.scale;
        for side in [-1.0, 1.0] {
            let face =
                if side * width.x > 0.0 { tint.lerp_to_gamma(Color32::BLACK, 0.16) } else { tint };
            for (step, &(along, half)) in formation.outline.iter().enumerate() {
                let (first, ink) =
                    (mesh.vertices.len() as u32, face.gamma_multiply(step.min(1) as f32));
                // Blending is linear, so a fade needs its colour scaled as light is.
                let ink = Color32::from(egui::Rgba::from(ink) * (0.4 + 0.5 * along));
                mesh.colored_vertex(foot + height * along, ink);
                mesh.colored_vertex(foot + height * along + width * half * side, ink);
                mesh.indices
                    .extend([0, 1, 2, 1, 2, 3].iter().filter(|_| step > 0).map(|n| first + n - 2));
            }
        }
    }
    painter.add(mesh);
}

fn motes(painter: &Painter, view: &Viewport, pitch: f64, radius: f32, tint: Color32) {
    for [x, y] in grid(view, pitch, 1.0) {
        let [across, down, size] = [0, 1, 2].map(|salt| scatter([x, y, salt + pitch as i32 * 4]));
        let at = view.place((corner_of([x, y]) + vec2(across.into(), down.into())) * pitch);
        let radius = radius * (0.5 + 0.7 * size) * view.scale;
        if radius > 0.055 * view.scale {
            painter.add(glow(at, radius * 6.0, tint.gamma_multiply(0.4)));
        }
        painter.circle_filled(at, radius, tint.gamma_multiply(0.15 + 0.85 * size * size));
    }
}

/// The cells of a grid of `pitch` tiles that cover the view, and `margin` more all round, row by row.
fn grid(view: &Viewport, pitch: f64, margin: f64) -> impl Iterator<Item = Cell> + use<> {
    let area = view.area().grown(margin * pitch);
    cells_between(cell_at(area.min / pitch), cell_at(area.max / pitch))
}
