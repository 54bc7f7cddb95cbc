//! Fills shapes in a preview, in a time that the size of the picture bounds.

use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::palette::Rgb;
use crate::geometry::{Aabb, Vec2};

/// Pixels. Nothing that matters is drawn smaller, however large the level.
const SMALLEST_MARK: f64 = 3.0;
/// Pixels along a block, for which the coats are counted.
const BLOCK: f64 = 32.0;
/// How often one layer may cover a place. More would show nothing new.
const MOST_COATS: f32 = 10.0;
/// The share of a block that the smallest shape counts as, since each has a cost of its own.
const LEAST_COAT: f32 = 0.1;

pub struct Brush {
    pub picture: Pixmap,
    /// Pixels a tile.
    scale: f64,
    /// How often this layer has covered each block, row by row.
    coats: Vec<f32>,
    blocks: [i32; 2],
}

impl Brush {
    pub fn new(picture: Pixmap, scale: f64) -> Self {
        let blocks =
            [picture.width(), picture.height()].map(|side| (f64::from(side) / BLOCK).ceil() as i32);
        Self { picture, scale, coats: vec![0.0; (blocks[0] * blocks[1]) as usize], blocks }
    }

    /// Lets what comes next be drawn, however much is under it.
    pub fn new_layer(&mut self) {
        self.coats.fill(0.0);
    }

    pub fn rectangle(&mut self, area: Aabb, colour: Rgb, alpha: u8) {
        let half = area.size().map(|side| side.max(SMALLEST_MARK / self.scale)) / 2.0;
        let area = Aabb { min: area.centre() - half, max: area.centre() + half };
        self.polygon(&area.corners(), colour, alpha);
    }

    /// Fills a polygon, unless this layer is already thick there.
    pub fn polygon(&mut self, corners: &[Vec2], [r, g, b]: Rgb, alpha: u8) {
        let scale = self.scale;
        let pixels = || corners.iter().map(|corner| corner.add_scalar(1.0) * scale);
        let Some(first) = pixels().next() else { return };
        if !self.add_coat(pixels().fold(Aabb::around(first, 0.0), Aabb::including)) {
            return;
        }
        let mut path = PathBuilder::new();
        path.move_to(first.x as f32, first.y as f32);
        pixels().skip(1).for_each(|pixel| path.line_to(pixel.x as f32, pixel.y as f32));
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, alpha);
        if let Some(path) = path.finish() {
            self.picture.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    /// Counts a coat over these pixels, and returns whether there was room for it.
    fn add_coat(&mut self, pixels: Aabb) -> bool {
        let [first, last] = [pixels.min, pixels.max]
            .map(|at| [0, 1].map(|i| ((at[i] / BLOCK) as i32).clamp(0, self.blocks[i] - 1)));
        let width = self.blocks[0];
        let rows = || {
            (first[1]..=last[1])
                .map(|y| (y * width + first[0]) as usize..=(y * width + last[0]) as usize)
        };
        let count = ((last[0] - first[0] + 1) * (last[1] - first[1] + 1)) as f32;
        if rows().map(|row| self.coats[row].iter().sum::<f32>()).sum::<f32>() >= MOST_COATS * count
        {
            return false;
        }
        let coat =
            ((pixels.size().product() / (BLOCK * BLOCK)) as f32 / count).clamp(LEAST_COAT, 1.0);
        rows().for_each(|row| self.coats[row].iter_mut().for_each(|coats| *coats += coat));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    #[test]
    fn layer_takes_only_so_many_coats_in_one_place() {
        let mut brush = Brush::new(Pixmap::new(256, 256).unwrap(), 1.0);
        let [left, right] =
            [0.0, 128.0].map(|x| Aabb::spanning(vec2(x, 0.0), vec2(x + 127.9, 255.9)));
        let count = |brush: &mut Brush, area| (0..1000).filter(|_| brush.add_coat(area)).count();
        assert_eq!([count(&mut brush, left), count(&mut brush, right)], [11, 11]);
        brush.new_layer();
        assert!(brush.add_coat(left));
    }
}
