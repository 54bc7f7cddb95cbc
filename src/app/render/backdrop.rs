//! What lies behind the rock: a haze, two layers of far spires, and motes.

use egui::{Color32, Mesh, Painter, Shape, Stroke};
use fastnoise_lite::{FastNoiseLite, NoiseType};

use super::{View, scatter};
use crate::geometry::{Vec2, vec2};
use crate::terrain::{Cell, cell_at, corner_of};

const NIGHT: Color32 = Color32::from_rgb(0x0E, 0x15, 0x2E);
const TEAL: Color32 = Color32::from_rgb(0x11, 0x39, 0x50);
const PLUM: Color32 = Color32::from_rgb(0x22, 0x18, 0x42);
/// Points a tile. Seen from further out, the backdrop would be only noise.
const LEAST_SCALE: f32 = 20.0;

/// With `moving` off it stands still on the screen, for those whom parallax makes ill.
pub fn draw(painter: &Painter, view: &View, moving: bool) {
    let layer = |share: f64| View {
        centre: if moving { view.centre * share } else { Vec2::zeros() },
        scale: view.scale.max(LEAST_SCALE),
        ..*view
    };
    haze(painter, &layer(0.15));
    spires(painter, &layer(0.3), 4.0, 40);
    spires(painter, &layer(0.5), 6.5, 60);
    let motes = layer(0.7);
    for [x, y] in grid(&motes, 3.5) {
        let [across, down, size] = [0, 1, 2].map(|salt| scatter([x, y, salt]));
        let at = motes.place((corner_of([x, y]) + vec2(across.into(), down.into())) * 3.5);
        let colour = Color32::from_rgb(0x9C, 0xC4, 0xF0).gamma_multiply(0.03 + 0.2 * size * size);
        painter.circle_filled(at, (0.025 + 0.025 * size) * motes.scale, colour);
    }
}

fn haze(painter: &Painter, view: &View) {
    const PITCH: f64 = 2.0;
    let mut noise = FastNoiseLite::new();
    noise.set_noise_type(Some(NoiseType::Perlin));
    noise.set_frequency(Some(0.2));
    let cells: Vec<_> = grid(view, PITCH).collect();
    let columns = cells.iter().take_while(|cell| cell[1] == cells[0][1]).count() as u32;
    let mut mesh = Mesh::default();
    for (index, [x, y]) in (0..).zip(cells) {
        let cloud = |offset: f32| {
            (noise.get_noise_2d(x as f32 + offset, y as f32) * 1.4 + 0.25).clamp(0.0, 1.0)
        };
        let colour = NIGHT.lerp_to_gamma(PLUM, cloud(37.3)).lerp_to_gamma(TEAL, cloud(0.0) * 0.85);
        mesh.colored_vertex(view.place(corner_of([x, y]) * PITCH), colour);
        if index >= columns && index % columns > 0 {
            mesh.indices.extend([
                index,
                index - 1,
                index - columns,
                index - 1,
                index - columns - 1,
                index - columns,
            ]);
        }
    }
    painter.add(mesh);
}

/// Long diamonds of shadow, which read as stalactites over stalagmites.
fn spires(painter: &Painter, view: &View, pitch: f64, darkness: u8) {
    for [x, y] in
        grid(view, pitch).filter(|&[x, y]| y % 3 == 0 && scatter([x, y, darkness.into()]) < 0.7)
    {
        let [across, down, size] = [3, 4, 5].map(|salt| f64::from(scatter([x, y, salt])));
        let middle = (corner_of([x, y]) + vec2(across - 0.5, down - 0.5)) * pitch;
        let (wide, tall) = (pitch * (0.25 + 0.25 * size), pitch * (0.8 + 0.7 * size));
        let corners = [vec2(0.0, -tall), vec2(wide, 0.0), vec2(0.0, tall), vec2(-wide, 0.0)];
        let corners = corners.map(|corner| view.place(middle + corner)).to_vec();
        painter.add(Shape::convex_polygon(
            corners,
            Color32::from_black_alpha(darkness),
            Stroke::NONE,
        ));
    }
}

/// The cells of a grid of `pitch` tiles that cover the view, and two more all round, row by row.
fn grid(view: &View, pitch: f64) -> impl Iterator<Item = Cell> + use<> {
    let area = view.area().grown(2.0 * pitch);
    let ([left, top], [right, bottom]) = (cell_at(area.min / pitch), cell_at(area.max / pitch));
    (top..=bottom).flat_map(move |y| (left..=right).map(move |x| [x, y]))
}
