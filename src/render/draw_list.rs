//! All that one pane of one frame shows, as plain data.

use std::sync::Arc;

use egui::{PaintCallback, Shape};

use super::canvas::{Influence, Layer, Quad};
use super::liquid::Field;
use super::scenery::Patch;
use super::scenery::patch::Material;
use super::{Look, Viewport};

pub struct DrawList {
    pub view: Viewport,
    pub(super) look: Look,
    /// The scenery's clock.
    pub(super) seconds: f64,
    pub(super) patches: Vec<Arc<Patch>>,
    /// From the place's sheet: far away, behind the ground, and over it.
    pub(super) landmarks: Layer,
    pub(super) back: Layer,
    pub(super) front: Layer,
    /// All that takes part in play.
    pub parts: Layer,
    pub(super) liquid: Option<Field>,
}

/// A finished [`DrawList`].
pub(super) struct Drawing {
    pub view: Viewport,
    pub look: Look,
    pub seconds: f64,
    pub patches: Vec<Arc<Patch>>,
    /// In the order of the list's fields.
    pub layers: [Vec<Quad>; 4],
    pub influences: Vec<Influence>,
    pub liquid: Option<Field>,
}

impl DrawList {
    /// The list as an egui shape, so that it takes its place among the interface's.
    pub fn finish(self) -> Shape {
        let Self { view, look, seconds, patches, landmarks, back, front, parts, liquid } = self;
        let layers = [landmarks, back, front, parts];
        let influences = layers.iter().flat_map(|layer| layer.influences.take()).collect();
        let layers = layers.map(|layer| layer.quads.into_inner());
        let drawing = Drawing { view, look, seconds, patches, layers, influences, liquid };
        Shape::Callback(PaintCallback { rect: view.rect, callback: Arc::new(drawing) })
    }
}

impl Drawing {
    /// Those that are in or near the view.
    pub fn materials(&self) -> impl Iterator<Item = Material> {
        Material::ALL
            .into_iter()
            .filter(|&it| self.patches.iter().any(|patch| patch.materials[it as usize]))
    }
}
