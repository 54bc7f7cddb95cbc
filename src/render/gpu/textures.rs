//! The art on the GPU. Each piece is baked when it is first seen.

use wgpu::{BindGroup, Device, Queue, TextureFormat, TextureUsages, TextureView};

use super::Recorder;
use super::bake::Baker;
use super::pipelines::Layouts;
use crate::level::Theme;
use crate::render::art::PARTS;
use crate::render::draw_list::Drawing;
use crate::render::scenery::patch::Material;

pub const COLOUR: TextureFormat = TextureFormat::Rgba8UnormSrgb;
pub const DATA: TextureFormat = TextureFormat::Rgba8Unorm;
/// The title's, the level's, and the one that was before.
const KEPT_PLACES: usize = 3;
/// Rows. A short frame gets materials of half the resolution, and a tall one of twice.
const SHORT_FRAME: u32 = 400;
const TALL_FRAME: u32 = 900;

pub struct Art {
    baker: Baker,
    pub parts_view: TextureView,
    pub parts: BindGroup,
    /// The latest last.
    places: Vec<PlaceArt>,
    /// By [`Material`]. Rock is each place's own.
    materials: [Option<BindGroup>; 4],
    /// Pixels along a material.
    side: u32,
}

pub struct PlaceArt {
    theme: Theme,
    pub sheet: BindGroup,
    pub rock: BindGroup,
}

impl Art {
    pub fn new(gpu: &mut Recorder, layouts: &Layouts) -> Self {
        let baker = Baker::new(gpu.device);
        let parts_view = baker.atlas(gpu, &PARTS);
        let parts = layouts.pair(gpu.device, [&parts_view; 2]);
        Self {
            baker,
            parts_view,
            parts,
            places: Vec::new(),
            materials: Default::default(),
            side: 0,
        }
    }

    /// Bakes what `drawing` needs, for a frame that is `rows` tall.
    pub fn load(&mut self, gpu: &mut Recorder, layouts: &Layouts, drawing: &Drawing, rows: u32) {
        let (device, look) = (gpu.device, drawing.look);
        let side = match rows {
            ..=SHORT_FRAME => 512,
            TALL_FRAME.. if look.is_high_quality => 2048,
            _ => 1024,
        };
        if side > self.side {
            (self.places, self.materials, self.side) = (Vec::new(), Default::default(), side);
        }
        let bake = |gpu: &mut Recorder, source| {
            layouts.pair(device, self.baker.material(gpu, source, self.side).each_ref())
        };
        let known = self.places.iter().position(|place| place.theme == look.theme);
        let place = known.map(|index| self.places.remove(index)).unwrap_or_else(|| PlaceArt {
            theme: look.theme,
            sheet: layouts.pair(device, [&self.baker.atlas(gpu, &look.place().atlas); 2]),
            rock: bake(gpu, look.place().rock),
        });
        self.places.push(place);
        self.places.drain(..self.places.len().saturating_sub(KEPT_PLACES));
        for material in drawing.materials() {
            let source = || match material {
                Material::Rock => None,
                Material::Crumbling => Some(resource!("materials/crumbling.wgsl")),
                Material::Ice => Some(resource!("materials/ice.wgsl")),
                Material::Metal => Some(resource!("materials/metal.wgsl")),
            };
            let slot = &mut self.materials[material as usize];
            *slot = slot.take().or_else(|| Some(bake(gpu, source()?)));
        }
    }

    pub fn place(&self, theme: Theme) -> &PlaceArt {
        self.places
            .iter()
            .find(|place| place.theme == theme)
            .expect("it is loaded before it is drawn")
    }

    pub fn material(&self, material: Material, theme: Theme) -> &BindGroup {
        self.materials[material as usize].as_ref().unwrap_or(&self.place(theme).rock)
    }
}

/// A texture that can be drawn on, written to and read.
pub fn empty(
    device: &Device,
    [width, height]: [u32; 2],
    format: TextureFormat,
    mip_level_count: u32,
) -> TextureView {
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING
            | TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::COPY_DST
            | TextureUsages::COPY_SRC,
        view_formats: &[],
    };
    device.create_texture(&descriptor).create_view(&Default::default())
}

pub fn filled(
    device: &Device,
    queue: &Queue,
    size: [u32; 2],
    format: TextureFormat,
    bytes: &[u8],
) -> TextureView {
    let view = empty(device, size, format, 1);
    write(queue, &view, [0, 0], size, bytes);
    view
}

/// Replaces a rectangle of a texture.
pub fn write(
    queue: &Queue,
    view: &TextureView,
    [x, y]: [u32; 2],
    [width, height]: [u32; 2],
    bytes: &[u8],
) {
    let place = wgpu::TexelCopyTextureInfo {
        origin: wgpu::Origin3d { x, y, z: 0 },
        ..view.texture().as_image_copy()
    };
    let layout = wgpu::TexelCopyBufferLayout {
        bytes_per_row: Some(bytes.len() as u32 / height),
        ..Default::default()
    };
    queue.write_texture(
        place,
        bytes,
        layout,
        wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
    );
}
