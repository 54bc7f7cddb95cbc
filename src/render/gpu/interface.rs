//! Draws egui's meshes.
//!
//! The target is sRGB, so they blend in linear light. egui-wgpu blends in gamma space, which thins the
//! type.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use egui::ecolor::{linear_f32_from_gamma_u8, linear_u8_from_linear_f32};
use egui::epaint::ImageDelta;
use egui::{Color32, ColorImage, ImageData, Mesh, TextureId, Vec2};
use wgpu::BindingResource;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use super::pipelines::{bind_group, sampler};
use super::{Frame, Pass, pipelines, textures};
use crate::render::canvas::{PARTS_TEXTURE, Vertex};

#[derive(Default)]
pub struct Interface {
    pipeline: Option<wgpu::RenderPipeline>,
    /// The pixels are kept, so that another device can be given them.
    images: HashMap<TextureId, Arc<ColorImage>>,
    bindings: HashMap<TextureId, wgpu::BindGroup>,
    /// Those of this frame, in clip space.
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

/// One draw call.
pub struct Batch {
    pipeline: wgpu::RenderPipeline,
    binding: wgpu::BindGroup,
    indices: Range<u32>,
}

impl Interface {
    pub fn begin(&mut self, changes: Vec<(TextureId, ImageDelta)>) {
        self.vertices.clear();
        self.indices.clear();
        for (id, ImageDelta { image: ImageData::Color(patch), pos, .. }) in changes {
            self.bindings.remove(&id);
            let (Some([left, top]), Some(image)) = (pos, self.images.get_mut(&id)) else {
                self.images.insert(id, patch);
                continue;
            };
            let whole = Arc::make_mut(image);
            for (row, pixels) in patch.pixels.chunks(patch.width().max(1)).enumerate() {
                let start = (top + row) * whole.width() + left;
                whole.pixels[start..start + pixels.len()].copy_from_slice(pixels);
            }
        }
    }

    /// `screen` is the frame's size in points.
    pub fn add(
        &mut self,
        frame: &Frame,
        mesh: &Mesh,
        screen: Vec2,
        parts: &wgpu::TextureView,
    ) -> Option<Batch> {
        let (device, id) = (frame.device, mesh.texture_id);
        let pipeline = self
            .pipeline
            .get_or_insert_with(|| pipelines::interface(device, frame.view.texture().format()));
        if !self.bindings.contains_key(&id) {
            let view = if id == PARTS_TEXTURE {
                parts.clone()
            } else {
                upload(frame, id, self.images.get(&id)?)
            };
            let sampler = sampler(device, wgpu::AddressMode::ClampToEdge);
            let entries = [BindingResource::TextureView(&view), BindingResource::Sampler(&sampler)];
            self.bindings
                .insert(id, bind_group(device, &pipeline.get_bind_group_layout(0), entries));
        }
        // WebGL2 has no base vertex, so the indices are offset here.
        let (first, base) = (self.indices.len() as u32, self.vertices.len() as u32);
        self.indices.extend(mesh.indices.iter().map(|index| base + index));
        self.vertices.extend(mesh.vertices.iter().map(|vertex| {
            let at = vertex.pos.to_vec2() * 2.0 / screen;
            Vertex {
                position: [at.x - 1.0, 1.0 - at.y],
                uv: vertex.uv.into(),
                colour: vertex.color.to_array(),
                glow: 1.0,
            }
        }));
        let indices = first..self.indices.len() as u32;
        (!indices.is_empty()).then(|| Batch {
            pipeline: pipeline.clone(),
            binding: self.bindings[&id].clone(),
            indices,
        })
    }

    /// The vertices and indices of all that was added.
    pub fn finish(&self, device: &wgpu::Device) -> [wgpu::Buffer; 2] {
        let buffer = |contents, usage| {
            device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
        };
        [
            buffer(bytemuck::cast_slice(&self.vertices), wgpu::BufferUsages::VERTEX),
            buffer(bytemuck::cast_slice(&self.indices), wgpu::BufferUsages::INDEX),
        ]
    }

    pub fn free(&mut self, ids: &[TextureId]) {
        for id in ids {
            self.images.remove(id);
            self.bindings.remove(id);
        }
    }

    pub fn unload(&mut self) {
        self.pipeline = None;
        self.bindings.clear();
    }
}

impl Batch {
    pub fn draw(self, pass: &mut Pass, [vertices, indices]: &[wgpu::Buffer; 2]) {
        pass.raw.set_vertex_buffer(0, vertices.slice(..));
        pass.raw.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.bind(&self.pipeline, &[&self.binding]).draw_indexed(self.indices);
    }
}

/// Stores `image` as `decode_sprite` in `colour.wgsl` reads it. The font atlas holds only coverage,
/// which that leaves as it is. The others are opaque pictures in sRGB.
fn upload(frame: &Frame, id: TextureId, image: &ColorImage) -> wgpu::TextureView {
    let mut pixels: Vec<_> = image.pixels.iter().map(Color32::to_array).collect();
    let bytes = pixels.as_flattened_mut();
    if id != TextureId::default() {
        let roots: [u8; 256] = std::array::from_fn(|byte| {
            linear_u8_from_linear_f32(linear_f32_from_gamma_u8(byte as u8).sqrt())
        });
        bytes.iter_mut().for_each(|byte| *byte = roots[usize::from(*byte)]);
    }
    let size = image.size.map(|side| side as u32);
    textures::filled(frame.device, frame.queue, size, textures::DATA, bytes)
}
