//! Decodes a PNG, and tells its ink from its paper.

use std::io::Cursor;

use png::{Decoder, Transformations};

use super::grid::Grid;
use crate::i18n::Message;
use crate::level::limits;

/// The share of its pixels that must be transparent for a picture to be read by its opacity.
const MIN_TRANSPARENT: f64 = 0.02;
/// A picture whose two commonest greys make up this much of it is no photograph.
const FLAT: f64 = 0.8;
/// Pixels along the longer side of the copy in which the light on the paper is found.
const LIGHT_SIDE: i32 = 200;
/// How much of the light may be lost over that side, and the least that is left anywhere.
const SHADING: f32 = 0.15;
const MIN_LIGHT: f32 = 0.35;
/// Of 255. Greys that differ by less are one.
const MIN_CONTRAST: f64 = 24.0;

/// Which pixels are ink, and a note that says how they were chosen.
pub fn read(bytes: &[u8]) -> Result<(Grid<bool>, Message), Message> {
    let damaged = |error: png::DecodingError| {
        Message::new("import-unreadable").with("cause", error.to_string())
    };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
        return Err(Message::new("import-too-many-pixels").with("limit", limits::PICTURE_PIXELS));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    let size = [frame.width, frame.height].map(|side| side as i32);
    let pixels = pixels[..frame.buffer_size()].chunks_exact(frame.color_type.samples());

    let alpha =
        |pixel: &[u8]| if pixel.len().is_multiple_of(2) { pixel[pixel.len() - 1] } else { u8::MAX };
    let half = pixels.clone().map(alpha).max().unwrap_or(0) / 2;
    let is_opaque = |pixel: &[u8]| alpha(pixel) > half;
    let opaque = Grid { size, values: pixels.clone().map(is_opaque).collect() };
    let has_gaps = (opaque.count() as f64) < (1.0 - MIN_TRANSPARENT) * opaque.values.len() as f64;
    let grey = |pixel: &[u8]| match *pixel {
        _ if !is_opaque(pixel) => {
            if has_gaps {
                0
            } else {
                u8::MAX
            }
        }
        [red, green, blue, ..] => {
            ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
        }
        _ => pixel[0],
    };
    let mut greys = Grid { size, values: pixels.map(grey).collect() };
    if has_gaps && !is_page(&opaque, &greys) {
        return Ok((opaque, "import-picture-opaque".into()));
    }
    let mut counts = histogram(&greys);
    counts.sort_by(|a, b| b.total_cmp(a));
    if counts[0] + counts[1] < FLAT {
        greys = evenly_lit(&greys);
    }
    let threshold = threshold(&histogram(&greys));
    Ok((greys.map(|grey| grey <= threshold), "import-picture-dark".into()))
}

/// Whether the opaque part is one rectangle with both dark and light in it, and so only has a margin.
fn is_page(opaque: &Grid<bool>, greys: &Grid<u8>) -> bool {
    let cells = || opaque.cells().filter(|&cell| opaque.at(cell));
    let span = |axis: usize| {
        let along = || cells().map(|cell| cell[axis]);
        along().min().zip(along().max()).map_or(0.0, |(first, last)| f64::from(last - first + 1))
    };
    let (count, light) =
        (opaque.count() as f64, cells().filter(|&it| greys.at(it) > 127).count() as f64);
    count > (1.0 - MIN_TRANSPARENT) * span(0) * span(1) && (0.1..0.99).contains(&(light / count))
}

/// The share of the pixels that each grey has.
fn histogram(greys: &Grid<u8>) -> [f64; 256] {
    let mut counts = [0_u32; 256];
    greys.values.iter().for_each(|&grey| counts[usize::from(grey)] += 1);
    counts.map(|count| f64::from(count) / greys.values.len() as f64)
}

/// The lightest grey of the darker class, by Otsu's method. A picture of one tone is split at mid grey.
fn threshold(shares: &[f64; 256]) -> u8 {
    let mean: f64 = (0_u8..=255).zip(shares).map(|(grey, share)| f64::from(grey) * share).sum();
    let (mut dark, mut sum, mut best) = (0.0, 0.0, (0.0, 127));
    for (grey, share) in (0_u8..=255).zip(shares) {
        (dark, sum) = (dark + share, sum + f64::from(grey) * share);
        let contrast = (mean - sum) / (1.0 - dark) - sum / dark;
        let variance = dark * (1.0 - dark) * contrast * contrast;
        if dark < 1.0 - 1e-9 && contrast >= MIN_CONTRAST && variance > best.0 {
            best = (variance, grey);
        }
    }
    best.1
}

/// Each grey as a share of the paper's there. The paper is as light as the lightest place nearby, and
/// light fades only slowly, so a wide patch of ink stays dark.
fn evenly_lit(greys: &Grid<u8>) -> Grid<u8> {
    let longer = greys.size[0].max(greys.size[1]);
    let step = (longer / LIGHT_SIDE).max(1);
    let mut light = greys.resampled(greys.size.map(|side| (side / step).max(1)), f32::from);
    let floor = MIN_LIGHT * light.values.iter().copied().fold(1.0, f32::max);
    let fade = libm::powf(SHADING, step as f32 / longer as f32);
    let cells: Vec<_> = light.cells().collect();
    for (way, cell @ [x, y]) in
        cells.iter().map(|it| (-1, *it)).chain(cells.iter().rev().map(|it| (1, *it)))
    {
        let beside = light.at([x + way, y]).max(light.at([x, y + way])) * fade;
        light.set(cell, light.at(cell).max(beside).max(floor));
    }
    Grid::from_fn(greys.size, |cell| {
        (255.0 * f32::from(greys.at(cell)) / light.at(cell.map(|it| it / step))) as u8
    })
}
