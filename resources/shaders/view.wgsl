// What every pass of a pane shares. `HIGH`, the quality, is declared before this file.
// Colours are in linear light, and lengths in tiles. `uv` runs from 0 to 1 across the pane.

struct Light {
    position: vec2f,
    radius: f32,
    // The light begins this far from `position`.
    near: f32,
    colour: vec3f,
    // How much it shows in the air.
    scatter: f32,
    direction: vec2f,
    half_angle: f32,
    // From 0 to 1: how much it is split into rays.
    streaks: f32,
}

// A box that casts a shadow.
struct Occluder {
    centre: vec2f,
    half_size: vec2f,
    right: vec2f,
    down: vec2f,
}

struct View {
    origin: vec2f,
    size: vec2f,
    // Takes a sprite's position on the screen to `uv`.
    screen_origin: vec2f,
    screen_size: vec2f,
    haze_dark: vec3f,
    haze_slope: f32,
    haze_middle: vec3f,
    wall: f32,
    haze_bright: vec3f,
    shimmer: f32,
    ambient: vec3f,
    rock_depth: f32,
    rim: vec3f,
    // The side of a pixel.
    pixel: f32,
    shadows: vec3f,
    saturation: f32,
    highlights: vec3f,
    // 1 in high contrast.
    stark: f32,
    haze_offset: vec2f,
    seconds: f32,
    daylight: f32,
    first_tile: vec2i,
    columns: u32,
    occluder_count: u32,
    // The corner and the size of the field of liquid.
    liquid: vec4f,
    // Position, radius and strength.
    heat: array<vec4f, 4>,
    lights: array<Light, 48>,
    occluders: array<Occluder, 32>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var field_map: texture_2d<f32>;
@group(0) @binding(2) var tile_map: texture_2d<u32>;
@group(0) @binding(3) var noise_map: texture_2d<f32>;
@group(0) @binding(4) var repeating: sampler;
@group(0) @binding(5) var clamped: sampler;
@group(1) @binding(0) var light_map: texture_2d<f32>;
@group(1) @binding(1) var direction_map: texture_2d<f32>;
@group(2) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(1) var second_picture: texture_2d<f32>;

// WebGL2 has no float targets, so these three are scaled to fit 8 bits.
const AIR_RANGE = 0.4;
const LIGHT_RANGE = 4.0;
const EXPOSURE = select(1.0, 0.5, HIGH);
// Tiles over which a material repeats.
const PERIOD = 32.0;
const LUMA = vec3f(0.2126, 0.7152, 0.0722);

struct Point {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Point {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Point(clip(uv), uv);
}

fn clip(uv: vec2f) -> vec4f {
    return vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);
}

// The corner of a unit square at this vertex of its two triangles.
fn corner(index: u32) -> vec2f {
    return vec2f((vec2u(0x32u, 0x2Cu) >> vec2u(index % 6u)) & vec2u(1u));
}

struct Field {
    // The distance to the edge of the ground, positive in air: exact up to 1 tile, and coarse up to 4.
    fine: f32,
    wide: f32,
    outward: vec2f,
}

fn field(p: vec2f) -> Field {
    let texel = textureSampleLevel(field_map, repeating, (p * 4.0 + 0.5) / vec2f(2048.0, 1024.0), 0.0) * 2.0 - 1.0;
    return Field(texel.r, texel.g * 4.0, texel.ba);
}

// Four channels from 0 to 1, with one feature to a unit of `p`.
fn noise(p: vec2f) -> vec4f {
    let cell = floor(p);
    let eased = cell + smoothstep(vec2f(0.0), vec2f(1.0), p - cell);
    return textureSampleLevel(noise_map, repeating, (eased + 0.5) / 64.0, 0.0);
}

// From -0.5 to 0.5, and even over any few pixels. It hides the steps of 8 bits.
fn dither(pixel: vec2f) -> f32 {
    return fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5;
}

// Albedo and the backdrop are stored as square roots. That suits 8 bits as sRGB does, and a processor
// filters it far faster.
fn squared(texel: vec4f) -> vec4f {
    return vec4f(texel.rgb * texel.rgb, texel.a);
}

fn lamplight(uv: vec2f) -> vec3f {
    return textureSampleLevel(light_map, clamped, uv, 0.0).rgb * LIGHT_RANGE;
}

fn vignette(uv: vec2f) -> f32 {
    let off = uv - 0.5;
    return 1.0 - smoothstep(0.1, 0.62, dot(off, off)) * 0.7 * (1.0 - view.stark);
}

// `colour` is premultiplied by `alpha`.
fn grade(colour: vec3f, alpha: f32) -> vec3f {
    let saturated = max(mix(vec3f(dot(colour, LUMA)), colour, view.saturation), vec3f(0.0));
    return saturated * view.highlights + view.shadows * alpha;
}
