//! Draws with no window, for tests and pictures. Its device has only WebGL2's limits.

use egui::{ClippedPrimitive, TexturesDelta};
use tiny_skia::Pixmap;

use super::textures::COLOUR;
use super::{Counts, Frame, Renderer, textures};

pub struct Offscreen {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
}

impl Offscreen {
    /// `None` if there is no GPU, and no driver that draws without one.
    pub fn open() -> Option<Self> {
        let backends = wgpu::Backends::PRIMARY;
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).ok()?;
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let request = adapter
            .request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() });
        let (device, queue) = pollster::block_on(request).ok()?;
        Some(Self { device, queue, renderer: Renderer::default() })
    }

    /// Draws `primitives` on `pixels`, at `scale` pixels a point.
    pub fn draw(
        &mut self,
        pixels: &mut Pixmap,
        primitives: &[ClippedPrimitive],
        delta: TexturesDelta,
        scale: f32,
    ) -> Counts {
        let Self { device, queue, renderer } = self;
        let view = &textures::empty(device, [pixels.width(), pixels.height()], COLOUR, 1);
        let counts = renderer.draw(&Frame { device, queue, view }, primitives, delta, scale);

        let row = pixels.width() * 4;
        let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = &device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride) * u64::from(pixels.height()),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let (mut encoder, texture) =
            (device.create_command_encoder(&Default::default()), view.texture());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            texture.size(),
        );
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely()).expect("the device was lost");
        let padded = buffer.get_mapped_range(..);
        for (to, from) in
            pixels.data_mut().chunks_mut(row as usize).zip(padded.chunks(stride as usize))
        {
            to.copy_from_slice(&from[..to.len()]);
        }
        counts
    }
}
