//! Fills shapes in a preview. Overdraw is capped, so the picture's size bounds the time taken.

use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::palette::Rgb;
use crate::geometry::{Aabb, Vec2};

/// The minimum size of a mark, in pixels, however large the level.
const MIN_MARK: f64 = 3.0;
/// The side of the blocks in which overdraw is counted, in pixels.
const BLOCK: f64 = 32.0;
/// How many times one layer may cover a block. More would show nothing new.
const MAX_OVERDRAW: f32 = 10.0;
/// The minimum fraction of a block that a shape counts as, since each shape has a fixed cost.
const MIN_COVERAGE: f32 = 0.1;

pub struct Brush {
    pub picture: Pixmap,
    /// Pixels a tile.
    scale: f64,
    /// How many times this layer has covered each block, row by row.
    overdraw: Vec<f32>,
    blocks: [i32; 2],
}

impl Brush {
    pub fn new(picture: Pixmap, scale: f64) -> Self {
        let blocks =
            [picture.width(), picture.height()].map(|side| (f64::from(side) / BLOCK).ceil() as i32);
        Self { picture, scale, overdraw: vec![0.0; (blocks[0] * blocks[1]) as usize], blocks }
    }

    /// Resets the overdraw counts, so that the next shapes are drawn whatever is under them.
    pub fn new_layer(&mut self) {
        self.overdraw.fill(0.0);
    }

    pub fn rectangle(&mut self, area: Aabb, colour: Rgb, alpha: u8) {
        let half = area.size().map(|side| side.max(MIN_MARK / self.scale)) / 2.0;
        let area = Aabb { min: area.centre() - half, max: area.centre() + half };
        self.polygon(&area.corners(), colour, alpha);
    }

    /// Fills a polygon, unless this layer has reached its overdraw limit there.
    pub fn polygon(&mut self, corners: &[Vec2], [r, g, b]: Rgb, alpha: u8) {
        let scale = self.scale;
        let pixels = || corners.iter().map(|corner| corner.add_scalar(1.0) * scale);
        let Some(first) = pixels().next() else { return };
        if !self.add_overdraw(pixels().fold(Aabb::around(first, 0.0), Aabb::including)) {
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

    /// Adds to the overdraw of `pixels`. Returns false if they are already at the limit.
    fn add_overdraw(&mut self, pixels: Aabb) -> bool {
        let [first, last] = [pixels.min, pixels.max]
            .map(|at| [0, 1].map(|i| ((at[i] / BLOCK) as i32).clamp(0, self.blocks[i] - 1)));
        let width = self.blocks[0];
        let rows = || {
            (first[1]..=last[1])
                .map(|y| (y * width + first[0]) as usize..=(y * width + last[0]) as usize)
        };
        let count = ((last[0] - first[0] + 1) * (last[1] - first[1] + 1)) as f32;
        if rows().map(|row| self.overdraw[row].iter().sum::<f32>()).sum::<f32>()
            >= MAX_OVERDRAW * count
        {
            return false;
        }
        let coverage =
            ((pixels.size().product() / (BLOCK * BLOCK)) as f32 / count).clamp(MIN_COVERAGE, 1.0);
        rows().for_each(|row| self.overdraw[row].iter_mut().for_each(|sum| *sum += coverage));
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
        let count =
            |brush: &mut Brush, area| (0..1000).filter(|_| brush.add_overdraw(area)).count();
        assert_eq!([count(&mut brush, left), count(&mut brush, right)], [11, 11]);
        brush.new_layer();
        assert!(brush.add_overdraw(left));
    }
}
