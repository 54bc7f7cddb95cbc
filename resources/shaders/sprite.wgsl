// Sprites: props, animals, weather and all that takes part in play.

struct Corner {
    @location(0) position: vec2f,
    @location(1) texel: vec2f,
    @location(2) colour: vec4f,
    // The share of its colour that needs no light. Past 1, it shines. For a landmark, its fog.
    @location(3) glow: f32,
}

struct Sprite {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) texel: vec2f,
    @location(2) colour: vec4f,
    @location(3) glow: f32,
}

fn lighting(uv: vec2f, glow: f32) -> vec3f {
    let light = view.ambient + lamplight(uv);
    return mix(light / (1.0 + light * glow * 0.6), vec3f(max(glow, 1.0)), min(glow, 1.0));
}

@vertex
fn place(in: Corner) -> Sprite {
    let uv = (in.position - view.screen_origin) / view.screen_size;
    return Sprite(clip(uv), uv, in.texel, linear(in.colour), in.glow);
}

// At low quality, light is found only at the corners.
@vertex
fn place_lit(in: Corner) -> Sprite {
    let uv = (in.position - view.screen_origin) / view.screen_size;
    var colour = linear(in.colour);
    if !HIGH {
        colour *= vec4f(lighting(uv, in.glow), 1.0);
    }
    return Sprite(clip(uv), uv, in.texel, colour, in.glow);
}

fn shaded(in: Sprite) -> vec4f {
    // The bias picks the sharper of the two nearest mipmaps.
    let colour = decode_sprite(textureSampleBias(picture, clamped, in.texel, -0.45)) * in.colour;
    if HIGH {
        return colour * vec4f(lighting(in.uv, in.glow), 1.0);
    }
    return colour;
}

@fragment
fn part(in: Sprite) -> @location(0) vec4f {
    return shaded(in) * vec4f(vec3f(EXPOSURE), 1.0);
}

@fragment
fn prop(in: Sprite) -> @location(0) vec4f {
    let colour = shaded(in);
    return vec4f(grade(colour.rgb, colour.a) * vignette(in.uv) * EXPOSURE, colour.a);
}
