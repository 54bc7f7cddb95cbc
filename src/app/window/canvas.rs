//! Draws egui's output with ggez.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::{ImageDelta, Primitive};
use egui::{ColorImage, FullOutput, ImageData, Rgba, TextureId, TextureWrapMode};
use ggez::GameResult;
use ggez::graphics::{
    BlendMode, Canvas, ClampMode, Color, DrawParam, GraphicsContext, Image, ImageFormat, Mesh,
    MeshData, Rect, Sampler, Vertex,
};

/// egui's textures, each with its copy on the GPU once it has been drawn.
#[derive(Default)]
pub struct Textures(HashMap<TextureId, Texture>);

struct Texture {
    pixels: Arc<ColorImage>,
    sampler: Sampler,
    image: Option<Image>,
}

impl Textures {
    pub fn draw(
        &mut self,
        graphics: &mut GraphicsContext,
        egui: &egui::Context,
        output: FullOutput,
    ) -> GameResult {
        for (id, delta) in output.textures_delta.set {
            self.update(id, delta);
        }
        graphics.begin_frame()?;
        let scale = output.pixels_per_point;
        let mut canvas = Canvas::from_frame(graphics, Color::BLACK);
        canvas.set_blend_mode(BlendMode::PREMULTIPLIED);
        let frame = canvas.scissor_rect();
        for clipped in egui.tessellate(output.shapes, scale) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let clip = clipped.clip_rect * scale;
            let (min, max) = (
                clip.min.round().max(egui::Pos2::ZERO),
                clip.max.round().min([frame.w, frame.h].into()),
            );
            let Some((image, sampler)) = self.image(graphics, mesh.texture_id) else { continue };
            if mesh.indices.is_empty() || min.x >= max.x || min.y >= max.y {
                continue;
            }
            canvas.set_scissor_rect(Rect::new(min.x, min.y, max.x - min.x, max.y - min.y))?;
            canvas.set_sampler(sampler);
            // The frame is sRGB, so it blends in linear light.
            let vertex = |vertex: &egui::epaint::Vertex| Vertex {
                position: (vertex.pos * scale).into(),
                uv: vertex.uv.into(),
                color: Rgba::from(vertex.color).to_array(),
            };
            let vertices: Vec<_> = mesh.vertices.iter().map(vertex).collect();
            let mesh =
                Mesh::from_data(graphics, MeshData { vertices: &vertices, indices: &mesh.indices });
            canvas.draw_textured_mesh(mesh, image, DrawParam::default());
        }
        canvas.finish(graphics)?;
        for id in output.textures_delta.free {
            self.0.remove(&id);
        }
        graphics.end_frame()
    }

    /// Forgets the copies on the GPU, before it is exchanged for another.
    pub fn unload(&mut self) {
        self.0.values_mut().for_each(|texture| texture.image = None);
    }

    fn update(&mut self, id: TextureId, delta: ImageDelta) {
        let ImageData::Color(patch) = delta.image;
        let (Some([left, top]), Some(Texture { pixels: whole, image, .. })) =
            (delta.pos, self.0.get_mut(&id))
        else {
            let repeats = delta.options.wrap_mode == TextureWrapMode::Repeat;
            let edge = if repeats { ClampMode::Repeat } else { ClampMode::Clamp };
            let sampler = Sampler { clamp_u: edge, clamp_v: edge, ..Sampler::linear_clamp() };
            self.0.insert(id, Texture { pixels: patch, sampler, image: None });
            return;
        };
        let whole = Arc::make_mut(whole);
        for (row, pixels) in patch.pixels.chunks(patch.width().max(1)).enumerate() {
            let start = (top + row) * whole.width() + left;
            whole.pixels[start..start + pixels.len()].copy_from_slice(pixels);
        }
        *image = None;
    }

    fn image(&mut self, graphics: &GraphicsContext, id: TextureId) -> Option<(Image, Sampler)> {
        let Texture { pixels, sampler, image } = self.0.get_mut(&id)?;
        // The font atlas holds coverage, which has no gamma. The other textures are opaque pictures.
        let format = if id == TextureId::default() {
            ImageFormat::Rgba8Unorm
        } else {
            ImageFormat::Rgba8UnormSrgb
        };
        let upload = || {
            let bytes: Vec<_> = pixels.pixels.iter().map(egui::Color32::to_array).collect();
            Image::from_pixels(
                graphics,
                bytes.as_flattened(),
                format,
                pixels.width() as u32,
                pixels.height() as u32,
            )
        };
        Some((image.get_or_insert_with(upload).clone(), *sampler))
    }
}
