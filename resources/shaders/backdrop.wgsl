// What lies behind the cave, drawn small and so out of focus: haze, landmarks, the back wall and the
// light in the air.

fn haze_at(uv: vec2f) -> vec3f {
    let clouds = noise((uv - 0.5) * view.size / 9.0 + view.haze_offset);
    let off = (uv - 0.5 + (clouds.gb - 0.5) * 0.2) * vec2f(1.5, 1.1);
    let spot = 1.0 / (1.0 + dot(off, off) * 5.0);
    let level = saturate(spot * (0.8 - 0.25 * abs(view.haze_slope)) + (clouds.r - 0.5) * 0.22 + (uv.y - 0.42) * view.haze_slope * 0.9 + 0.1 * abs(view.haze_slope));
    let low = mix(view.haze_dark, view.haze_middle, smoothstep(0.0, 0.62, level) * smoothstep(-0.5, 0.62, level));
    let high = saturate(level * 2.0 - 1.0);
    return mix(low, view.haze_bright, high * high);
}

@fragment
fn haze(in: Point) -> @location(0) vec4f {
    return vec4f(grade(haze_at(in.uv) * view.daylight, 1.0), 1.0);
}

@fragment
fn landmark(in: Sprite) -> @location(0) vec4f {
    let colour = decode_sprite(textureSample(picture, clamped, in.texel)) * in.colour;
    let daylight = select(view.daylight, sqrt(view.daylight), in.colour.a == 0.0);
    return vec4f(grade(mix(colour.rgb, haze_at(in.uv) * colour.a, in.glow) * daylight, colour.a), colour.a);
}

// Here `direction_map` holds the haze and the landmarks.
@fragment
fn back_wall(in: Point) -> @location(0) vec4f {
    let p = view.origin + in.uv * view.size;
    let stone = squared(textureSample(picture, repeating, (p + vec2f(11.0, 5.0)) / PERIOD * 1.25));
    let light = textureSampleLevel(light_map, clamped, in.uv, 0.0);
    let lamps = light.rgb * LIGHT_RANGE;
    let distance = field(p).wide;

    let reach = min(view.wall * (noise(p / 7.0).a * 9.0 - 1.0), 3.5) + (stone.a - 0.5) * 0.7 * view.wall;
    let wall = smoothstep(0.1, -0.1, distance - reach) * saturate(view.wall * 20.0) * 0.92;
    let tone = mix(stone.rgb, vec3f(0.12), 0.45) * (view.ambient * 0.1 + lamps * 0.3) + mix(view.haze_dark, view.haze_middle, 0.32) * view.daylight;
    // The air darkens beside the ground, which sets off its rim.
    let shade = mix(0.72 - 0.3 * view.wall, 1.0, smoothstep(-0.3, 1.4, distance)) * vignette(in.uv);
    let air = lamps / (dot(lamps, LUMA) + 0.002) * light.a * AIR_RANGE;
    let far = textureLoad(direction_map, vec2i(in.position.xy), 0).rgb;
    return vec4f(sqrt(grade(tone * wall * shade + air, wall) + far * (1.0 - wall) * shade), 1.0);
}
