//! Makes the textures of atlases and materials, with their mipmaps.

use wgpu::{BindingResource, RenderPipeline, TextureView};

use super::pipelines::{bind_group, module, pipeline};
use super::textures::{COLOUR, DATA};
use super::{Recorder, textures};
use crate::render::art::Atlas;

/// Sprites are far enough apart on a sheet that they do not bleed in this many.
const MIPMAPS: u32 = 4;

/// Each pipeline is named for its shader in `bake.wgsl`.
pub struct Baker {
    import_sheet: RenderPipeline,
    relief: RenderPipeline,
    halve: RenderPipeline,
}

impl Baker {
    pub fn new(device: &wgpu::Device) -> Self {
        let module =
            module(device, &[resource!("shaders/colour.wgsl"), resource!("shaders/bake.wgsl")]);
        let make = |name, formats: &[_]| {
            pipeline(device, None, &module, ["cover", name], &[], formats, None)
        };
        Self {
            import_sheet: make("import_sheet", &[DATA]),
            relief: make("relief", &[DATA; 2]),
            halve: make("halve", &[DATA]),
        }
    }

    pub fn atlas(&self, gpu: &mut Recorder, atlas: &Atlas) -> TextureView {
        let pixels = atlas.rasterise();
        let size = [pixels.width(), pixels.height()];
        let sheet = textures::filled(gpu.device, gpu.queue, size, DATA, pixels.data());
        let texture = textures::empty(gpu.device, size, DATA, MIPMAPS);
        run(gpu, &self.import_sheet, &[&sheet], &[&mipmap(&texture, 0)]);
        fill_mipmaps(gpu, &self.halve, &texture);
        texture
    }

    /// Runs the `surface` in `source` over a texture of this `side`. Returns the albedo and the relief.
    pub fn material(&self, gpu: &mut Recorder, source: &str, side: u32) -> [TextureView; 2] {
        let device = gpu.device;
        let constants = format!("const SIDE = {side}.0;");
        let module = module(
            device,
            &[
                &constants,
                resource!("shaders/noise.wgsl"),
                resource!("shaders/material.wgsl"),
                source,
            ],
        );
        let surface = pipeline(
            device,
            None,
            &module,
            ["cover_period", "bake_surface"],
            &[],
            &[COLOUR, DATA],
            None,
        );
        let raw = [COLOUR, DATA].map(|format| textures::empty(device, [side; 2], format, 1));
        let baked = [DATA; 2].map(|format| textures::empty(device, [side; 2], format, MIPMAPS));
        gpu.pass(&raw.each_ref(), Some(wgpu::Color::BLACK)).bind(&surface, &[]).cover();
        run(
            gpu,
            &self.relief,
            &raw.each_ref(),
            &baked.each_ref().map(|it| mipmap(it, 0)).each_ref(),
        );
        baked.iter().for_each(|texture| fill_mipmaps(gpu, &self.halve, texture));
        baked
    }
}

fn fill_mipmaps(gpu: &mut Recorder, halve: &RenderPipeline, texture: &TextureView) {
    (1..MIPMAPS).for_each(|level| {
        run(gpu, halve, &[&mipmap(texture, level - 1)], &[&mipmap(texture, level)])
    });
}

fn run(
    gpu: &mut Recorder,
    pipeline: &RenderPipeline,
    inputs: &[&TextureView],
    outputs: &[&TextureView],
) {
    let inputs = inputs.iter().map(|view| BindingResource::TextureView(view));
    let inputs = bind_group(gpu.device, &pipeline.get_bind_group_layout(0), inputs);
    gpu.pass(outputs, Some(wgpu::Color::TRANSPARENT)).bind(pipeline, &[&inputs]).cover();
}

fn mipmap(view: &TextureView, base_mip_level: u32) -> TextureView {
    view.texture().create_view(&wgpu::TextureViewDescriptor {
        base_mip_level,
        mip_level_count: Some(1),
        ..Default::default()
    })
}
