//! SVG sheets, laid out in one texture.

use std::collections::HashMap;

use egui::emath::RectTransform;
use egui::{Rect, Vec2, pos2, vec2};
use resvg::usvg::{Node, Tree};
use tiny_skia::{Pixmap, Transform};

/// A sheet's units to a tile.
const UNITS: f32 = 64.0;
/// Units around a sprite that are drawn with it, so that its edge is smooth.
const MARGIN: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// Tiles from its origin.
    pub rect: Rect,
    pub uv: Rect,
}

impl Sprite {
    /// The part of it that is within `area`.
    pub fn within(self, area: Rect) -> Self {
        let rect = self.rect.intersect(area);
        Self { rect, uv: RectTransform::from_to(self.rect, self.uv).transform_rect(rect) }
    }
}

pub struct Atlas {
    /// Each with its top left corner, in units.
    sheets: Vec<(Tree, Vec2)>,
    pub sprites: HashMap<String, Sprite>,
    /// Pixels.
    size: [u32; 2],
    /// Pixels a unit.
    density: f32,
}

impl Atlas {
    /// Finds the sprites, and draws none yet. A sheet goes beside the one before it if there is room.
    pub fn new(sheets: &[&str], size: [u32; 2], density: f32) -> Self {
        let mut atlas = Self { sheets: Vec::new(), sprites: HashMap::new(), size, density };
        let (whole, mut last) = (vec2(size[0] as f32, size[1] as f32) / density, Rect::ZERO);
        for sheet in sheets {
            let tree = Tree::from_str(sheet, &Default::default(), &Default::default());
            let tree = tree.expect("the tests read every sheet");
            let extent = vec2(tree.size().width(), tree.size().height());
            let fits = last.right() + extent.x <= whole.x && extent.y <= last.height();
            let corner = if fits { last.right_top() } else { pos2(0.0, last.bottom()) }.to_vec2();
            for node in tree.root().children() {
                let Node::Group(group) = node else { continue };
                let Some(bounds) = group.abs_stroke_bounding_box() else { continue };
                let origin = group.transform();
                let [min, max] =
                    [pos2(bounds.left(), bounds.top()), pos2(bounds.right(), bounds.bottom())];
                let bounds = Rect::from_min_max(min, max).expand(MARGIN);
                let rect = bounds.translate(-vec2(origin.tx, origin.ty)) / UNITS;
                let [min, max] =
                    [bounds.min, bounds.max].map(|at| ((at.to_vec2() + corner) / whole).to_pos2());
                atlas.sprites.insert(group.id().into(), Sprite { rect, uv: Rect { min, max } });
            }
            atlas.sheets.push((tree, corner));
            last = Rect::from_min_size(
                corner.to_pos2(),
                vec2(extent.x, if fits { last.height() } else { extent.y }),
            );
        }
        atlas
    }

    pub fn sprite(&self, name: &str) -> Sprite {
        *self.sprites.get(name).unwrap_or_else(|| panic!("no sheet has the sprite `{name}`"))
    }

    pub fn rasterise(&self) -> Pixmap {
        let mut pixels = Pixmap::new(self.size[0], self.size[1]).expect("an atlas has a size");
        for (tree, corner) in &self.sheets {
            let place =
                Transform::from_scale(self.density, self.density).pre_translate(corner.x, corner.y);
            resvg::render(tree, place, &mut pixels.as_mut());
        }
        pixels
    }
}
