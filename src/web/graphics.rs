//! The canvas, as a wgpu surface on WebGL2.

use std::sync::Arc;

use egui::FullOutput;
use wasm_bindgen::prelude::wasm_bindgen;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};
use wgpu::web_sys::HtmlCanvasElement;
use wgpu::{CurrentSurfaceTexture, SurfaceConfiguration};

use crate::platform::log;
use crate::render::gpu::{Frame, Renderer};

#[wasm_bindgen]
pub struct Graphics {
    surface: wgpu::Surface<'static>,
    device: wgpu::Device,
    queue: wgpu::Queue,
    config: SurfaceConfiguration,
}

/// wgpu uses WebGL only if it is given a display.
#[derive(Debug)]
struct Browser;

impl HasDisplayHandle for Browser {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

#[wasm_bindgen]
impl Graphics {
    /// `None` if the browser gives no WebGL2.
    pub async fn open(canvas: HtmlCanvasElement) -> Option<Graphics> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle(
            Box::new(Browser),
        ));
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas)).ok()?;
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.ok()?;
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await.ok()?;
        // Every call fails between the loss of a context and the news of it, which is no reason to panic.
        device.on_uncaptured_error(Arc::new(|error: wgpu::Error| log(error)));
        let config = surface.get_default_config(&adapter, 0, 0)?;
        let config = SurfaceConfiguration { format: config.format.add_srgb_suffix(), ..config };
        Some(Self { surface, device, queue, config })
    }

    /// The most pixels that the canvas may have each way.
    #[wasm_bindgen(js_name = maxSide)]
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}

impl Graphics {
    pub fn is_software(&self) -> bool {
        self.device.adapter_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        egui: &egui::Context,
        output: FullOutput,
        size: [u32; 2],
    ) {
        let Self { surface, device, queue, config } = self;
        if [config.width, config.height] != size {
            [config.width, config.height] = size;
            surface.configure(device, config);
        }
        let (CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target)) =
            surface.get_current_texture()
        else {
            return renderer.skip(output.textures_delta);
        };
        let (view, scale) =
            (&target.texture.create_view(&Default::default()), output.pixels_per_point);
        renderer.draw(
            &Frame { device, queue, view },
            &egui.tessellate(output.shapes, scale),
            output.textures_delta,
            scale,
        );
        target.present();
    }
}
