// High quality's last steps: bloom, heat shimmer and a soft limit on highlights.

// Four taps, `spread` texels from `uv` on each diagonal.
fn blurred(uv: vec2f, spread: f32) -> vec3f {
    let step = spread / vec2f(textureDimensions(picture));
    let top = textureSampleLevel(picture, clamped, uv - step, 0.0) + textureSampleLevel(picture, clamped, uv + vec2f(step.x, -step.y), 0.0);
    let bottom = textureSampleLevel(picture, clamped, uv + step, 0.0) + textureSampleLevel(picture, clamped, uv + vec2f(-step.x, step.y), 0.0);
    return (top + bottom).rgb * 0.25;
}

@fragment
fn bright(in: Point) -> @location(0) vec4f {
    let colour = blurred(in.uv, 1.0);
    let peak = max(colour.r, max(colour.g, colour.b)) / EXPOSURE;
    return vec4f(colour * smoothstep(0.35, 1.4, peak), 1.0);
}

@fragment
fn shrink(in: Point) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 1.0), 1.0);
}

// Added to the level above.
@fragment
fn spread(in: Point) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, 0.7) * 0.9, 0.0);
}

@fragment
fn finish(in: Point) -> @location(0) vec4f {
    let p = view.origin + in.uv * view.size;
    var heat = view.shimmer * (0.15 + in.uv.y * in.uv.y) * 0.35;
    for (var i = 0; i < 4; i++) {
        let off = (p - view.heat[i].xy) / view.heat[i].z;
        heat += saturate(1.0 - dot(off, off)) * view.heat[i].w;
    }
    let ripple = textureSampleLevel(noise_map, repeating, (p * vec2f(1.6, 2.4) + vec2f(0.0, view.seconds * 5.0)) / 64.0, 0.0).rg - 0.5;
    let uv = in.uv + ripple * min(heat, 1.5) * 0.2 / view.size;
    let scene = textureSampleLevel(picture, clamped, uv, 0.0).rgb;
    let colour = (scene + textureSampleLevel(second_picture, clamped, in.uv, 0.0).rgb * 0.3) / EXPOSURE;
    // What is too bright for one channel spills into the others, as on film.
    let excess = max(colour - 0.8, vec3f(0.0));
    let limited = min(colour, vec3f(0.8)) + excess / (1.0 + excess * 4.0) + dot(excess, vec3f(0.06));
    return vec4f(limited * (1.0 + dither(in.position.xy) * 0.03), 1.0);
}
