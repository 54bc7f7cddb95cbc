//! Draws egui's meshes on plain wgpu, within WebGL2's limits.
//!
//! The target is sRGB, so they blend in linear light. egui-wgpu blends in gamma space, which thins the
//! type and nearly erases smoke.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::{ImageDelta, Primitive};
use egui::{
    ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect, Rgba, TextureId, TextureWrapMode,
    TexturesDelta,
};
use wgpu::util::{BufferInitDescriptor, DeviceExt, TextureDataOrder};

/// Position in clip space, texture coordinates, and premultiplied linear colour.
type Vertex = [f32; 8];

/// A texture to draw on, and the device that has it.
pub struct Frame<'a> {
    pub device: &'a wgpu::Device,
    pub queue: &'a wgpu::Queue,
    pub view: &'a wgpu::TextureView,
}

#[derive(Default)]
pub struct MeshRenderer {
    pipeline: Option<wgpu::RenderPipeline>,
    textures: HashMap<TextureId, Texture>,
}

struct Texture {
    /// Kept, so that another device can be given them.
    pixels: Arc<ColorImage>,
    repeats: bool,
    binding: Option<wgpu::BindGroup>,
}

impl MeshRenderer {
    /// Clears `frame`, and draws `primitives` at `scale` pixels a point.
    pub fn draw(
        &mut self,
        frame: &Frame,
        primitives: &[ClippedPrimitive],
        delta: TexturesDelta,
        scale: f32,
    ) {
        delta.set.into_iter().for_each(|(id, change)| self.update(id, change));
        let (device, target) = (frame.device, frame.view.texture());
        let size = egui::vec2(target.width() as f32, target.height() as f32);
        let pipeline = self.pipeline.get_or_insert_with(|| pipeline(device, target.format()));
        let (mut vertices, mut indices, mut calls) = (Vec::<Vertex>::new(), Vec::new(), Vec::new());
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get_mut(&mesh.texture_id) else { continue };
            let clip = *clip_rect * scale;
            let clip = Rect::from_min_max(
                clip.min.round().max(Pos2::ZERO),
                clip.max.round().min(size.to_pos2()),
            );
            if !clip.is_positive() || mesh.indices.is_empty() {
                continue;
            }
            // WebGL2 has no base vertex, so the indices are offset here.
            let (first, base) = (indices.len() as u32, vertices.len() as u32);
            indices.extend(mesh.indices.iter().map(|index| base + index));
            vertices.extend(mesh.vertices.iter().map(|vertex| {
                let (at, [r, g, b, a]) = (
                    vertex.pos.to_vec2() * 2.0 * scale / size,
                    Rgba::from(vertex.color).to_array(),
                );
                [at.x - 1.0, 1.0 - at.y, vertex.uv.x, vertex.uv.y, r, g, b, a]
            }));
            calls.push((
                clip,
                texture.bind(frame, pipeline, mesh.texture_id),
                first..indices.len() as u32,
            ));
        }

        let mut encoder = device.create_command_encoder(&Default::default());
        let attachment = wgpu::RenderPassColorAttachment {
            view: frame.view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                ..Default::default()
            },
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        if !calls.is_empty() {
            let buffer = |contents, usage| {
                device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
            };
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(
                0,
                buffer(bytemuck::cast_slice(&vertices), wgpu::BufferUsages::VERTEX).slice(..),
            );
            pass.set_index_buffer(
                buffer(bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX).slice(..),
                wgpu::IndexFormat::Uint32,
            );
        }
        for (clip, binding, range) in calls {
            let [x, y, width, height] =
                [clip.min.x, clip.min.y, clip.width(), clip.height()].map(|it| it as u32);
            pass.set_scissor_rect(x, y, width, height);
            pass.set_bind_group(0, &binding, &[]);
            pass.draw_indexed(range, 0, 0..1);
        }
        drop(pass);
        frame.queue.submit([encoder.finish()]);
        delta.free.iter().for_each(|id| drop(self.textures.remove(id)));
    }

    /// Forgets all that is on the device, before that is exchanged for another.
    pub fn unload(&mut self) {
        self.pipeline = None;
        self.textures.values_mut().for_each(|texture| texture.binding = None);
    }

    fn update(&mut self, id: TextureId, delta: ImageDelta) {
        let ImageData::Color(patch) = delta.image;
        let (Some([left, top]), Some(texture)) = (delta.pos, self.textures.get_mut(&id)) else {
            let repeats = delta.options.wrap_mode == TextureWrapMode::Repeat;
            self.textures.insert(id, Texture { pixels: patch, repeats, binding: None });
            return;
        };
        let whole = Arc::make_mut(&mut texture.pixels);
        for (row, pixels) in patch.pixels.chunks(patch.width().max(1)).enumerate() {
            let start = (top + row) * whole.width() + left;
            whole.pixels[start..start + pixels.len()].copy_from_slice(pixels);
        }
        texture.binding = None;
    }
}

impl Texture {
    fn bind(
        &mut self,
        frame: &Frame,
        pipeline: &wgpu::RenderPipeline,
        id: TextureId,
    ) -> wgpu::BindGroup {
        let upload = || {
            let [width, height] = self.pixels.size.map(|side| side as u32);
            let descriptor = wgpu::TextureDescriptor {
                label: None,
                size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                // The font atlas holds coverage, which has no gamma. The others are opaque pictures.
                format: if id == TextureId::default() {
                    wgpu::TextureFormat::Rgba8Unorm
                } else {
                    wgpu::TextureFormat::Rgba8UnormSrgb
                },
                usage: wgpu::TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            };
            let bytes: Vec<_> = self.pixels.pixels.iter().map(Color32::to_array).collect();
            let texture = frame.device.create_texture_with_data(
                frame.queue,
                &descriptor,
                TextureDataOrder::default(),
                bytes.as_flattened(),
            );
            let edge = if self.repeats {
                wgpu::AddressMode::Repeat
            } else {
                wgpu::AddressMode::ClampToEdge
            };
            let sampler = frame.device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u: edge,
                address_mode_v: edge,
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            });
            let view = texture.create_view(&Default::default());
            let entries = &[
                wgpu::BindGroupEntry {
                    binding: 0,
                    resource: wgpu::BindingResource::TextureView(&view),
                },
                wgpu::BindGroupEntry {
                    binding: 1,
                    resource: wgpu::BindingResource::Sampler(&sampler),
                },
            ];
            let layout = &pipeline.get_bind_group_layout(0);
            frame.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout,
                entries,
            })
        };
        self.binding.get_or_insert_with(upload).clone()
    }
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module =
        &device.create_shader_module(wgpu::include_wgsl!("../../resources/shaders/mesh.wgsl"));
    let layout = wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4],
    };
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets = &[Some(wgpu::ColorTargetState { blend, ..format.into() })];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("meshes"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[layout],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets,
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
