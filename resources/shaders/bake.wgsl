// Makes the textures of an atlas or a material, once.

@group(0) @binding(0) var first: texture_2d<f32>;
@group(0) @binding(1) var second: texture_2d<f32>;

@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn import_sheet(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return encode_sprite(linear(textureLoad(first, vec2i(pixel.xy), 0)));
}

@fragment
fn halve(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let at = vec2i(pixel.xy) * 2;
    let top = textureLoad(first, at, 0) + textureLoad(first, at + vec2i(1, 0), 0);
    return (top + textureLoad(first, at + vec2i(0, 1), 0) + textureLoad(first, at + 1, 0)) * 0.25;
}

struct Pair {
    @location(0) first: vec4f,
    @location(1) second: vec4f,
}

fn height(at: vec2i) -> f32 {
    let size = vec2i(textureDimensions(second));
    return dot(textureLoad(second, (at + size) % size, 0).rg, vec2f(1.0, 1.0 / 255.0));
}

// From `material.wgsl`'s output to albedo and outline, and to slope and glow. The albedo takes in the
// shade of joints and a key light from the upper left, which is all the relief that low quality has.
@fragment
fn relief(@builtin(position) pixel: vec4f) -> Pair {
    let at = vec2i(pixel.xy);
    let density = i32(textureDimensions(second).x) / 32;
    let fall = vec2f(height(at - vec2i(1, 0)) - height(at + vec2i(1, 0)), height(at - vec2i(0, 1)) - height(at + vec2i(0, 1)));
    let slope = normalize(vec3f(fall * f32(density) * 0.5, 1.0)).xy;
    let r = density / 10;
    let around = height(at + vec2i(r, r)) + height(at - vec2i(r, r)) + height(at + vec2i(r, -r)) + height(at - vec2i(r, -r));
    let shade = clamp(1.0 + (height(at) - around * 0.25) * 9.0, 0.3, 1.2) * max(1.0 + dot(slope, vec2f(-0.4, -0.7)), 0.2);
    let stone = textureLoad(first, at, 0);
    let glow = textureLoad(second, at, 0).b;
    return Pair(vec4f(sqrt(stone.rgb * mix(shade, 1.0, glow)), stone.a), vec4f(slope * 0.5 + 0.5, glow, 1.0));
}
