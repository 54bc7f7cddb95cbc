// The interface: textured triangles, blended in linear light.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec4f,
}

@vertex
fn vertex(@location(0) position: vec2f, @location(1) uv: vec2f, @location(2) colour: vec4f) -> Fragment {
    return Fragment(vec4f(position, 0.0, 1.0), uv, linear(colour));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return in.colour * decode_sprite(textureSampleBias(picture, picture_sampler, in.uv, -0.45));
}
