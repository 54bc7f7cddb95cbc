//! The passes that draw one view of the world, and the textures between them.

use std::ops::Range;
use std::sync::Arc;

use egui::Rect;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{
    AddressMode, BindGroup, BindingResource, Buffer, BufferUsages, Color, Device, RenderPipeline,
    TextureView,
};

use super::pipelines::{Layouts, Pipelines, PostPipelines, bind_group, sampler};
use super::textures::{Art, COLOUR, DATA};
use super::uniforms::{Extent, MAX_LIGHTS, View};
use super::{Pass, Recorder, textures};
use crate::render::draw_list::Drawing;
use crate::render::liquid::Field;
use crate::render::scenery::Patch;
use crate::render::scenery::patch::{DENSITY, SIDE};

/// Patches that the ground's textures hold each way. They wrap, so a patch never moves in them.
const SLOTS: [i32; 2] = [32, 16];
/// The rows of the light map and of the backdrop, at low and at high quality.
const LIGHT_ROWS: [u32; 2] = [80, 288];
const BACKDROP_ROWS: [u32; 2] = [144, 432];
const SHADOW_ANGLES: u32 = 256;

pub struct Pane {
    uniforms: Buffer,
    field: TextureView,
    classes: TextureView,
    view: BindGroup,
    slots: Vec<Option<Arc<Patch>>>,
    /// The field of liquid, and its size.
    liquid: Option<(TextureView, [u32; 2])>,
    frame: Option<Prepared>,
}

/// What [`Pane::prepare`] leaves for [`Pane::paint`].
struct Prepared {
    targets: Targets,
    extent: Extent,
    vertices: Buffer,
    indices: Buffer,
    /// The indices of each of the drawing's layers.
    layers: [Range<u32>; 4],
    /// The backdrop and the field of liquid, if there is any.
    liquid: Option<BindGroup>,
}

/// A texture that one pass draws on and another reads.
struct Target {
    view: TextureView,
    read: BindGroup,
}

struct Targets {
    /// The pane's size in pixels, and whether these are for high quality.
    key: ([u32; 2], bool),
    shadows: Target,
    /// Colour, and at high quality direction.
    light: Vec<TextureView>,
    lit: BindGroup,
    /// The haze and the landmarks, bound with the light, and then the whole backdrop.
    far: Target,
    backdrop: Target,
    /// At high quality, the scene and then the levels of bloom. The scene's binding has the first level too.
    post: Vec<Target>,
    scene_and_bloom: Option<BindGroup>,
}

impl Pane {
    pub fn new(device: &Device, layouts: &Layouts) -> Self {
        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<View>() as u64,
            usage,
            mapped_at_creation: false,
        });
        let map = |density: i32, format| {
            textures::empty(device, SLOTS.map(|slots| (slots * SIDE * density) as u32), format, 1)
        };
        let (field, classes) = (map(DENSITY, DATA), map(1, wgpu::TextureFormat::R8Uint));
        let samplers =
            [AddressMode::Repeat, AddressMode::ClampToEdge].map(|edge| sampler(device, edge));
        let resources = [uniforms.as_entire_binding()]
            .into_iter()
            .chain([&field, &classes, &layouts.noise].map(BindingResource::TextureView))
            .chain(samplers.each_ref().map(BindingResource::Sampler));
        let view = bind_group(device, &layouts.view, resources);
        Self {
            uniforms,
            field,
            classes,
            view,
            slots: vec![None; (SLOTS[0] * SLOTS[1]) as usize],
            liquid: None,
            frame: None,
        }
    }

    /// Runs every pass but the last. `rect` is in pixels, and `scale` is pixels a point.
    pub fn prepare(
        &mut self,
        gpu: &mut Recorder,
        (layouts, pipelines, art): (&Layouts, &Pipelines, &Art),
        drawing: &Drawing,
        rect: Rect,
        scale: f32,
    ) {
        drawing.patches.iter().for_each(|patch| self.upload(gpu, patch));
        let (uniforms, extent) = View::new(drawing, rect / scale, scale);
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));
        let key = ([rect.width() as u32, rect.height() as u32], drawing.look.is_high_quality);
        let kept =
            self.frame.take().map(|frame| frame.targets).filter(|targets| targets.key == key);
        let targets = kept.unwrap_or_else(|| Targets::new(gpu.device, layouts, key));
        let liquid = drawing.liquid.as_ref().map(|field| {
            layouts.pair(gpu.device, [&targets.backdrop.view, self.upload_liquid(gpu, field)])
        });
        let frame = Prepared { liquid, ..Prepared::new(gpu.device, drawing, targets, extent) };
        let (view, blank, targets) = (&self.view, &layouts.blank, &frame.targets);

        let mut pass = gpu.pass(&[&targets.shadows.view], Some(Color::BLACK));
        pass.raw.set_scissor_rect(0, 0, SHADOW_ANGLES, extent.lights.max(1));
        pass.bind(&pipelines.shadow, &[view, blank, blank]).cover();
        drop(pass);
        gpu.pass(&targets.light.iter().collect::<Vec<_>>(), Some(Color::TRANSPARENT))
            .bind(&pipelines.shine, &[view, blank, &targets.shadows.read])
            .draw(0..extent.lights * 6);

        // High contrast leaves the backdrop black.
        if drawing.look.is_stark {
            gpu.pass(&[&targets.backdrop.view], Some(Color::BLACK));
        } else {
            let (mut pass, place) =
                (gpu.pass(&[&targets.far.view], Some(Color::BLACK)), art.place(drawing.look.theme));
            pass.bind(&pipelines.haze, &[view, blank, blank]).cover();
            frame.draw_layer(&mut pass, 0, &pipelines.landmark, view, &place.sheet);
            drop(pass);
            gpu.pass(&[&targets.backdrop.view], Some(Color::BLACK))
                .bind(&pipelines.back_wall, &[view, &targets.far.read, &place.rock])
                .cover();
        }
        if let Some(post) = &pipelines.post {
            frame.draw_scene(
                &mut gpu.pass(&[&targets.post[0].view], Some(Color::BLACK)),
                view,
                pipelines,
                art,
                drawing,
            );
            bloom(gpu, post, &targets.post, [view, blank]);
        }
        self.frame = Some(frame);
    }

    /// Draws into the frame's own pass.
    pub fn paint(&self, pass: &mut Pass, pipelines: &Pipelines, art: &Art, drawing: &Drawing) {
        let Some(frame) = &self.frame else { return };
        match pipelines.post.as_ref().zip(frame.targets.scene_and_bloom.as_ref()) {
            Some((post, scene)) => {
                pass.bind(&post.finish, &[&self.view, &frame.targets.lit, scene]).cover()
            }
            None => frame.draw_scene(pass, &self.view, pipelines, art, drawing),
        }
    }

    fn upload_liquid(&mut self, gpu: &mut Recorder, field: &Field) -> &TextureView {
        let size = field.size.map(|side| side as u32);
        self.liquid.take_if(|(_, known)| *known != size);
        let (texture, _) =
            self.liquid.get_or_insert_with(|| (textures::empty(gpu.device, size, DATA, 1), size));
        textures::write(gpu.queue, texture, [0, 0], size, field.texels.as_flattened());
        texture
    }

    fn upload(&mut self, gpu: &mut Recorder, patch: &Arc<Patch>) {
        let slot @ [x, y] = [0, 1].map(|axis| (patch.origin[axis] / SIDE).rem_euclid(SLOTS[axis]));
        let held = &mut self.slots[(y * SLOTS[0] + x) as usize];
        if held.as_ref().is_some_and(|held| Arc::ptr_eq(held, patch)) {
            return;
        }
        for (map, side, bytes) in [
            (&self.classes, SIDE, &patch.classes[..]),
            (&self.field, SIDE * DENSITY, patch.field.as_flattened()),
        ] {
            textures::write(
                gpu.queue,
                map,
                slot.map(|it| (it * side) as u32),
                [side as u32; 2],
                bytes,
            );
        }
        *held = Some(Arc::clone(patch));
        gpu.counts.uploaded_patches += 1;
    }
}

impl Prepared {
    fn new(device: &Device, drawing: &Drawing, targets: Targets, extent: Extent) -> Self {
        let (quads, mut count) = (drawing.layers.concat(), 0);
        let layers = drawing.layers.each_ref().map(|layer| {
            let first = count;
            count += layer.len() as u32;
            first * 6..count * 6
        });
        let indices: Vec<_> =
            (0..count).map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner)).collect();
        let buffer = |contents, usage| {
            device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
        };
        let vertices = buffer(bytemuck::cast_slice(&quads), BufferUsages::VERTEX);
        let indices = buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX);
        Self { targets, extent, vertices, indices, layers, liquid: None }
    }

    fn draw_scene(
        &self,
        pass: &mut Pass,
        view: &BindGroup,
        pipelines: &Pipelines,
        art: &Art,
        drawing: &Drawing,
    ) {
        let (lit, theme, tiles) = (&self.targets.lit, drawing.look.theme, self.extent.tiles * 6);
        let sheet = &art.place(theme).sheet;
        pass.bind(&pipelines.air, &[view, lit, &self.targets.backdrop.read]).draw(0..tiles);
        self.draw_layer(pass, 1, &pipelines.prop, view, sheet);
        let draw_liquid = |pass: &mut Pass, pipeline| {
            self.liquid
                .iter()
                .for_each(|field| pass.bind(pipeline, &[view, lit, field]).draw(0..6));
        };
        draw_liquid(pass, &pipelines.water);
        if drawing.liquid.as_ref().is_some_and(|field| field.has_lava) {
            draw_liquid(pass, &pipelines.lava);
        }
        pass.bind(&pipelines.inner, &[view, lit, &art.place(theme).rock]).draw(0..tiles);
        for material in drawing.materials() {
            // `ground.wgsl` reads the material from the vertex's number.
            let first = (material as u32) << 20;
            pass.bind(&pipelines.edge, &[view, lit, art.material(material, theme)])
                .draw(first..first + tiles);
        }
        self.draw_layer(pass, 2, &pipelines.prop, view, sheet);
        self.draw_layer(pass, 3, &pipelines.part, view, &art.parts);
        draw_liquid(pass, &pipelines.veil);
    }

    fn draw_layer(
        &self,
        pass: &mut Pass,
        layer: usize,
        pipeline: &RenderPipeline,
        view: &BindGroup,
        atlas: &BindGroup,
    ) {
        if !self.layers[layer].is_empty() {
            pass.raw.set_vertex_buffer(0, self.vertices.slice(..));
            pass.raw.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.bind(pipeline, &[view, &self.targets.lit, atlas])
                .draw_indexed(self.layers[layer].clone());
        }
    }
}

impl Targets {
    fn new(device: &Device, layouts: &Layouts, key @ (size, is_high): ([u32; 2], bool)) -> Self {
        let with_rows = |rows: u32| {
            [size[0] * rows.min(size[1]) / size[1], rows.min(size[1])]
                .map(|side| side.clamp(1, 2048))
        };
        let target = |size, format| {
            let view = textures::empty(device, size, format, 1);
            Target { read: layouts.pair(device, [&view; 2]), view }
        };
        let quality = usize::from(is_high);
        let light_map =
            |&format| textures::empty(device, with_rows(LIGHT_ROWS[quality]), format, 1);
        let light: Vec<_> = [COLOUR, DATA][..=quality].iter().map(light_map).collect();
        let sizes = [size, with_rows(size[1] / 4), with_rows(72), with_rows(28)];
        let post: Vec<_> =
            sizes.into_iter().filter(|_| is_high).map(|size| target(size, COLOUR)).collect();
        let far = textures::empty(device, with_rows(BACKDROP_ROWS[quality]), COLOUR, 1);
        Self {
            key,
            far: Target { read: layouts.pair(device, [&light[0], &far]), view: far },
            shadows: target([SHADOW_ANGLES, MAX_LIGHTS as u32], DATA),
            lit: layouts.pair(device, [&light[0], &light[quality]]),
            light,
            backdrop: target(with_rows(BACKDROP_ROWS[quality]), DATA),
            scene_and_bloom: is_high.then(|| layouts.pair(device, [&post[0].view, &post[1].view])),
            post,
        }
    }
}

/// Shrinks the bright parts of `levels[0]` down the others, and sums them back up into `levels[1]`.
fn bloom(
    gpu: &mut Recorder,
    post: &PostPipelines,
    levels: &[Target],
    [view, blank]: [&BindGroup; 2],
) {
    for (index, [from, to]) in levels.array_windows().enumerate() {
        let pipeline = if index == 0 { &post.bright } else { &post.shrink };
        gpu.pass(&[&to.view], Some(Color::BLACK))
            .bind(pipeline, &[view, blank, &from.read])
            .cover();
    }
    for [to, from] in levels[1..].array_windows().rev() {
        gpu.pass(&[&to.view], None).bind(&post.spread, &[view, blank, &from.read]).cover();
    }
}
