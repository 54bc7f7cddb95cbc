//! Draws a frame on plain wgpu, within WebGL2's limits: each pane of the world, and the interface
//! over them. It knows nothing of the window.

mod bake;
mod interface;
#[cfg(feature = "desktop")]
mod offscreen;
mod pane;
mod pipelines;
mod textures;
mod uniforms;

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, Pos2, Rect, TexturesDelta};
use interface::{Batch, Interface};
#[cfg(feature = "desktop")]
pub use offscreen::Offscreen;
use pane::Pane;
use pipelines::{Layouts, Pipelines};
use textures::Art;

use super::draw_list::Drawing;

/// A texture to draw on, and the device that has it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub device: &'a wgpu::Device,
    pub queue: &'a wgpu::Queue,
    pub view: &'a wgpu::TextureView,
}

/// What a frame cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub draw_calls: u32,
    pub uploaded_patches: u32,
}

#[derive(Default)]
pub struct Renderer {
    interface: Interface,
    /// All that is on the device.
    loaded: Option<Loaded>,
}

struct Loaded {
    layouts: Layouts,
    /// For low and high quality.
    pipelines: [Option<Pipelines>; 2],
    art: Art,
    panes: Vec<Pane>,
}

/// What the parts of the renderer record a frame with.
struct Recorder<'a> {
    device: &'a wgpu::Device,
    queue: &'a wgpu::Queue,
    encoder: wgpu::CommandEncoder,
    counts: Counts,
}

/// One part of the last pass.
enum Step<'a> {
    Interface(Batch),
    Pane(usize, &'a Drawing),
}

impl Renderer {
    /// Clears `frame`, and draws `primitives` at `scale` pixels a point.
    pub fn draw(
        &mut self,
        frame: &Frame,
        primitives: &[ClippedPrimitive],
        delta: TexturesDelta,
        scale: f32,
    ) -> Counts {
        let (Frame { device, queue, view }, target) = (*frame, frame.view.texture());
        let encoder = device.create_command_encoder(&Default::default());
        let mut gpu = Recorder { device, queue, encoder, counts: Counts::default() };
        let Loaded { layouts, pipelines, art, panes } = self.loaded.get_or_insert_with(|| {
            let layouts = Layouts::new(&gpu);
            Loaded {
                art: Art::new(&mut gpu, &layouts),
                layouts,
                pipelines: [None, None],
                panes: Vec::new(),
            }
        });
        let size = egui::vec2(target.width() as f32, target.height() as f32);
        self.interface.begin(delta.set);

        let (mut steps, mut pane_count) = (Vec::new(), 0);
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let rect = match primitive {
                Primitive::Mesh(_) => *clip_rect,
                Primitive::Callback(callback) => callback.rect.intersect(*clip_rect),
            } * scale;
            let rect = Rect::from_min_max(
                rect.min.round().max(Pos2::ZERO),
                rect.max.round().min(size.to_pos2()),
            );
            match primitive {
                _ if !rect.is_positive() => {}
                Primitive::Mesh(mesh) => {
                    let batch = self.interface.add(frame, mesh, size / scale, &art.parts_view);
                    steps.extend(batch.map(|batch| (rect, Step::Interface(batch))));
                }
                Primitive::Callback(callback) => {
                    let Some(drawing) = callback.callback.downcast_ref::<Drawing>() else {
                        continue;
                    };
                    let is_high = drawing.look.is_high_quality;
                    let pipelines = pipelines[usize::from(is_high)].get_or_insert_with(|| {
                        Pipelines::new(device, layouts, target.format(), is_high)
                    });
                    if panes.len() == pane_count {
                        panes.push(Pane::new(device, layouts));
                    }
                    art.load(&mut gpu, layouts, drawing, target.height());
                    panes[pane_count].prepare(
                        &mut gpu,
                        (layouts, pipelines, art),
                        drawing,
                        rect,
                        scale,
                    );
                    steps.push((rect, Step::Pane(pane_count, drawing)));
                    pane_count += 1;
                }
            }
        }

        let buffers = self.interface.finish(device);
        let mut pass = gpu.pass(&[view], Some(wgpu::Color::BLACK));
        for (rect, step) in steps {
            let [x, y, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()];
            pass.raw.set_scissor_rect(x as u32, y as u32, width as u32, height as u32);
            match step {
                Step::Interface(batch) => {
                    pass.raw.set_viewport(0.0, 0.0, size.x, size.y, 0.0, 1.0);
                    batch.draw(&mut pass, &buffers);
                }
                Step::Pane(index, drawing) => {
                    pass.raw.set_viewport(x, y, width, height, 0.0, 1.0);
                    let pipelines = pipelines[usize::from(drawing.look.is_high_quality)].as_ref();
                    panes[index].paint(
                        &mut pass,
                        pipelines.expect("it was made above"),
                        art,
                        drawing,
                    );
                }
            }
        }
        drop(pass);
        queue.submit([gpu.encoder.finish()]);
        self.interface.free(&delta.free);
        gpu.counts
    }

    /// Keeps up with the textures of a frame that cannot be drawn.
    #[cfg(target_family = "wasm")]
    pub fn skip(&mut self, delta: TexturesDelta) {
        self.interface.begin(delta.set);
        self.interface.free(&delta.free);
    }

    /// Forgets all that is on the device, before that is exchanged for another.
    pub fn unload(&mut self) {
        self.interface.unload();
        self.loaded = None;
    }
}

/// A render pass that counts its draws.
struct Pass<'a> {
    raw: wgpu::RenderPass<'a>,
    draw_calls: &'a mut u32,
}

impl Recorder<'_> {
    /// With no colour to `clear` them to, it draws over what `targets` have.
    fn pass(&mut self, targets: &[&wgpu::TextureView], clear: Option<wgpu::Color>) -> Pass<'_> {
        let ops = wgpu::Operations {
            load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear),
            ..Default::default()
        };
        let attach = |&view| {
            Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })
        };
        let color_attachments = &targets.iter().map(attach).collect::<Vec<_>>();
        let raw = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments,
            ..Default::default()
        });
        Pass { raw, draw_calls: &mut self.counts.draw_calls }
    }
}

impl Pass<'_> {
    /// Binds `groups` from the first on.
    fn bind(&mut self, pipeline: &wgpu::RenderPipeline, groups: &[&wgpu::BindGroup]) -> &mut Self {
        self.raw.set_pipeline(pipeline);
        (0..).zip(groups).for_each(|(index, &group)| self.raw.set_bind_group(index, group, &[]));
        self
    }

    fn draw(&mut self, vertices: std::ops::Range<u32>) {
        if !vertices.is_empty() {
            self.raw.draw(vertices, 0..1);
            *self.draw_calls += 1;
        }
    }

    fn draw_indexed(&mut self, indices: std::ops::Range<u32>) {
        if !indices.is_empty() {
            self.raw.draw_indexed(indices, 0, 0..1);
            *self.draw_calls += 1;
        }
    }

    /// Draws one triangle that covers the target.
    fn cover(&mut self) {
        self.draw(0..3);
    }
}
