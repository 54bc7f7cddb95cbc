// To linear light from a colour that is premultiplied in sRGB, as egui's and tiny-skia's are. One
// with no alpha is added as light.
fn linear(colour: vec4f) -> vec4f {
    let alpha = select(colour.a, 1.0, colour.a == 0.0);
    let srgb = colour.rgb / alpha;
    return vec4f(select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb < vec3f(0.04045)) * alpha, colour.a);
}

// Sprites are stored as square roots, premultiplied by alpha. A processor filters that far faster than
// sRGB, and its mipmaps keep a thin dark outline that would vanish in linear light.
fn encode_sprite(colour: vec4f) -> vec4f {
    return vec4f(sqrt(colour.rgb * colour.a), colour.a);
}

fn decode_sprite(texel: vec4f) -> vec4f {
    return vec4f(texel.rgb * texel.rgb / max(texel.a, 0.001), texel.a);
}
