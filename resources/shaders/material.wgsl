// Runs a material's `surface` over one period. `SIDE`, the texture's, is declared before this file.

struct Texels {
    @location(0) albedo_and_outline: vec4f,
    // The height takes two channels, since the steps of one would show in its slope.
    @location(1) height_and_glow: vec4f,
}

@vertex
fn cover_period(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn bake_surface(@builtin(position) pixel: vec4f) -> Texels {
    let found = surface(pixel.xy / SIDE * PERIOD);
    let steps = saturate(found.height) * 255.0;
    return Texels(vec4f(found.albedo, found.outline * 0.5 + 0.5), vec4f(floor(steps) / 255.0, fract(steps), found.glow, 1.0));
}
