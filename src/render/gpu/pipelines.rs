//! The pipelines of a pane, and the layouts that they share.

use wgpu::{
    BindGroup, BindGroupLayout, BindingResource, BindingType, BlendComponent, BlendFactor,
    BlendState, Device, RenderPipeline, ShaderModule, TextureFormat, TextureSampleType,
    TextureView,
};

use super::textures::{COLOUR, DATA};
use super::{Recorder, textures};
use crate::render::canvas::Vertex;
use crate::render::scatter;

const OVER: Option<BlendState> = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
const SUM: BlendComponent =
    BlendComponent { dst_factor: BlendFactor::One, ..BlendComponent::REPLACE };
const ADD: Option<BlendState> = Some(BlendState { color: SUM, alpha: SUM });
const SPRITES: &[wgpu::VertexBufferLayout] = &[wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4, 3 => Float32],
}];

/// The bind groups of `view.wgsl`: one for the view, and two that are each a pair of textures.
pub struct Layouts {
    pub view: BindGroupLayout,
    pair: BindGroupLayout,
    pub noise: TextureView,
    /// Stands for a pair that a pass does not read.
    pub blank: BindGroup,
}

impl Layouts {
    pub fn new(Recorder { device, queue, .. }: &Recorder) -> Self {
        let layout = |types: &[BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            };
            let entries = &(0..).zip(types).map(entry).collect::<Vec<_>>();
            device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
        };
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let (floats, whole) = (
            texture(TextureSampleType::Float { filterable: true }),
            texture(TextureSampleType::Uint),
        );
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let noise: Vec<_> =
            (0..64 * 64 * 4).map(|index| (scatter([index, 0, 0]) * 256.0) as u8).collect();
        let (noise, pair) =
            (textures::filled(device, queue, [64; 2], DATA, &noise), layout(&[floats; 2]));
        let blank = bind_group(device, &pair, [&noise; 2].map(BindingResource::TextureView));
        Self {
            view: layout(&[uniform, floats, whole, floats, sampler, sampler]),
            pair,
            noise,
            blank,
        }
    }

    pub fn pair(&self, device: &Device, views: [&TextureView; 2]) -> BindGroup {
        bind_group(device, &self.pair, views.map(BindingResource::TextureView))
    }
}

/// Each is named for its fragment shader.
pub struct Pipelines {
    pub shadow: RenderPipeline,
    pub shine: RenderPipeline,
    pub haze: RenderPipeline,
    pub landmark: RenderPipeline,
    pub back_wall: RenderPipeline,
    pub air: RenderPipeline,
    pub water: RenderPipeline,
    pub lava: RenderPipeline,
    pub veil: RenderPipeline,
    pub inner: RenderPipeline,
    pub edge: RenderPipeline,
    pub prop: RenderPipeline,
    pub part: RenderPipeline,
    pub post: Option<PostPipelines>,
}

/// Those that only high quality has.
pub struct PostPipelines {
    pub bright: RenderPipeline,
    pub shrink: RenderPipeline,
    pub spread: RenderPipeline,
    pub finish: RenderPipeline,
}

impl Pipelines {
    pub fn new(device: &Device, layouts: &Layouts, frame: TextureFormat, is_high: bool) -> Self {
        let module = &module(
            device,
            &[
                &format!("const HIGH = {is_high};"),
                resource!("shaders/colour.wgsl"),
                resource!("shaders/view.wgsl"),
                resource!("shaders/light.wgsl"),
                resource!("shaders/sprite.wgsl"),
                resource!("shaders/backdrop.wgsl"),
                resource!("shaders/ground.wgsl"),
                resource!("shaders/liquid.wgsl"),
                resource!("shaders/post.wgsl"),
            ],
        );
        let bind_group_layouts = &[&layouts.view, &layouts.pair, &layouts.pair].map(Some);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts,
            ..Default::default()
        });
        let plain = |entries, formats: &[_], blend| {
            pipeline(device, Some(&layout), module, entries, &[], formats, blend)
        };
        let sprites = |entries, format| {
            pipeline(device, Some(&layout), module, entries, SPRITES, &[format], OVER)
        };
        // Low quality draws straight into the frame.
        let scene = if is_high { COLOUR } else { frame };
        Self {
            shadow: plain(["cover", "shadow"], &[DATA], None),
            shine: match is_high {
                true => plain(["reach", "shine_directed"], &[COLOUR, DATA], ADD),
                false => plain(["reach", "shine"], &[COLOUR], ADD),
            },
            haze: plain(["cover", "haze"], &[COLOUR], None),
            landmark: sprites(["place", "landmark"], COLOUR),
            back_wall: plain(["cover", "back_wall"], &[DATA], None),
            air: plain(["air_tile", "air"], &[scene], None),
            water: plain(["liquid_area", "water"], &[scene], OVER),
            lava: plain(["liquid_area", "lava"], &[scene], OVER),
            veil: plain(["liquid_area", "veil"], &[scene], OVER),
            inner: plain(["inner_tile", "inner"], &[scene], None),
            edge: plain(["edge_tile", "edge"], &[scene], OVER),
            prop: sprites(["place_lit", "prop"], scene),
            part: sprites(["place_lit", "part"], scene),
            post: is_high.then(|| PostPipelines {
                bright: plain(["cover", "bright"], &[COLOUR], None),
                shrink: plain(["cover", "shrink"], &[COLOUR], None),
                spread: plain(["cover", "spread"], &[COLOUR], ADD),
                finish: plain(["cover", "finish"], &[frame], None),
            }),
        }
    }
}

pub fn interface(device: &Device, frame: TextureFormat) -> RenderPipeline {
    let module =
        module(device, &[resource!("shaders/colour.wgsl"), resource!("shaders/mesh.wgsl")]);
    pipeline(device, None, &module, ["vertex", "fragment"], SPRITES, &[frame], OVER)
}

pub fn module(device: &Device, sources: &[&str]) -> ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(sources.join("\n").into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
}

pub fn pipeline(
    device: &Device,
    layout: Option<&wgpu::PipelineLayout>,
    module: &ShaderModule,
    [vertex, fragment]: [&str; 2],
    buffers: &[wgpu::VertexBufferLayout],
    formats: &[TextureFormat],
    blend: Option<BlendState>,
) -> RenderPipeline {
    let target = |&format: &TextureFormat| Some(wgpu::ColorTargetState { blend, ..format.into() });
    let targets = &formats.iter().map(target).collect::<Vec<_>>();
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(fragment),
        layout,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(vertex),
            compilation_options: Default::default(),
            buffers,
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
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

/// Binds `resources` in order, from 0.
pub fn bind_group<'a>(
    device: &Device,
    layout: &BindGroupLayout,
    resources: impl IntoIterator<Item = BindingResource<'a>>,
) -> BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries = &(0..).zip(resources).map(entry).collect::<Vec<_>>();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}

/// It reads one mipmap, since blending two would double the cost where the processor draws.
pub fn sampler(device: &Device, edge: wgpu::AddressMode) -> wgpu::Sampler {
    device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: edge,
        address_mode_v: edge,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    })
}
