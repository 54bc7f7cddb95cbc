// Water and lava, from the field of `render::liquid`. They are drawn behind the ground and the
// parts, and then thinly over the parts, so that what is in them is tinted but never hidden.

// The fill at the surface.
const BRIM = 0.46;
const MAX_DEPTH = 6.0;

@vertex
fn liquid_area(@builtin(vertex_index) index: u32) -> Point {
    let uv = saturate((view.liquid.xy + corner(index) * view.liquid.zw - view.origin) / view.size);
    return Point(clip(uv), uv);
}

struct Liquid {
    // Of water and of lava.
    fill: vec2f,
    churning: f32,
    depth: f32,
    // Tiles from the ground.
    clearance: f32,
}

fn liquid(p: vec2f) -> Liquid {
    // A swell keeps a sleeping pool alive.
    let swell = sin(p.x * 1.7 + view.seconds * 1.5708) * 0.028 + sin(p.x * 3.9 - view.seconds * 2.3562) * 0.016;
    let texel = textureSampleLevel(second_picture, clamped, (p + vec2f(0.0, swell) - view.liquid.xy) / view.liquid.zw, 0.0);
    // There are no particles in the ground, so the fill beside it is scaled up to meet it squarely.
    let clearance = field(p).fine;
    let share = mix(0.3, 1.0, smoothstep(-0.3, 0.5, clearance));
    return Liquid(texel.rg * (255.0 / 192.0) / share, texel.b, texel.a * MAX_DEPTH, clearance);
}

// Tiles inside the surface, near it.
fn inside(fill: f32) -> f32 {
    return (fill - BRIM) / max(length(vec2f(dpdx(fill), dpdy(fill))), 1e-4) * view.pixel;
}

fn coverage(inside: f32) -> f32 {
    return saturate(inside / view.pixel + 0.5);
}

// Bright threads where two drifting noises are each near their middle.
fn caustics(p: vec2f) -> f32 {
    let first = noise(p * vec2f(0.9, 1.2) + vec2f(view.seconds * 0.25, 0.0));
    let second = noise(p * 1.5 + first.ba * 1.3 - vec2f(view.seconds * 0.2, view.seconds * 0.1));
    let threads = 1.0 - abs(vec2f(first.r, second.g) - 0.5) * 2.0;
    return pow(max(threads.x * 0.94, threads.y), 14.0);
}

@fragment
fn water(in: Point) -> @location(0) vec4f {
    let p = view.origin + in.uv * view.size;
    let here = liquid(p);
    let inside = inside(here.fill.x);
    if inside < -view.pixel {
        discard;
    }
    let deep = 1.0 - exp(-here.depth * 0.42);
    let ripple = noise(p * vec2f(0.7, 1.6) + vec2f(view.seconds * 0.5, view.seconds * 0.3)).rg - 0.5;
    let behind = squared(textureSampleLevel(picture, clamped, in.uv + ripple * 0.55 / view.size, 0.0)).rgb;
    let light = view.ambient * 0.7 + lamplight(in.uv) * 0.6 + 0.1 + 0.22 * view.daylight;
    var colour = behind * mix(vec3f(0.35, 0.8, 0.85), vec3f(0.05, 0.25, 0.42), deep);
    colour += mix(vec3f(0.025, 0.46, 0.44), vec3f(0.003, 0.05, 0.11), deep) * light;

    // Light gathers on the bed, and falls in slanting shafts from the surface.
    let bed = 1.0 - smoothstep(0.0, 1.0, here.clearance);
    let shafts = noise(vec2f(p.x * 0.9 + p.y * 0.22, view.seconds * 0.25)).r;
    let shine = caustics(p) * (0.07 + 0.3 * bed) * (1.0 - 0.55 * deep) + shafts * shafts * 0.2 * (1.0 - deep) * saturate(here.depth);
    let glints = smoothstep(0.68, 0.8, noise(vec2f(p.x * 0.7 + view.seconds * 0.3, p.y * 11.0)).b) * saturate(0.9 - here.depth) * 0.22;
    colour += vec3f(0.45, 1.0, 0.9) * (shine + glints) * light;

    // Fast water near the air is torn into streaks, and deeper down it carries bubbles.
    let streaks = noise(vec2f(p.x * 9.0, p.y * 0.9 - view.seconds * 7.0)).g;
    let bubbles = noise(p * 8.0 + vec2f(0.0, view.seconds * 9.0)).a;
    let churned = smoothstep(0.15, 0.9, here.churning);
    let foam = churned * (smoothstep(0.25, 0.8, streaks) * saturate(1.0 - here.depth * 1.3) * 0.8 + smoothstep(0.76, 0.84, bubbles) * (1.0 - deep) * 0.7);
    let width = max(0.06 + 0.1 * churned * bubbles, view.pixel * 1.2);
    let line = coverage(width - inside) * smoothstep(0.75, 0.5, here.depth) * step(here.fill.y, 0.2);
    let white = vec3f(0.72, 0.98, 1.0) * min(light + 0.3, vec3f(1.25));
    colour = mix(colour + vec3f(0.05, 0.2, 0.25) * churned * light, white, max(line * (0.9 - 0.45 * churned), foam));
    colour = mix(colour * vignette(in.uv), mix(vec3f(0.0, 0.06, 0.3), vec3f(0.5, 0.8, 1.0), line), view.stark);
    return vec4f(colour * EXPOSURE, 1.0) * coverage(inside) * max(0.84, max(line, view.stark));
}

// The distance to the nearest crack between plates, in plates, and a number for the plate.
fn plates(p: vec2f) -> vec2f {
    var nearest = vec3f(9.0, 9.0, 0.0);
    for (var i = 0; i < 9; i++) {
        let cell = floor(p) + vec2f(f32(i % 3 - 1), f32(i / 3 - 1));
        let chance = textureLoad(noise_map, vec2i(cell) & vec2i(63), 0);
        let distance = length(cell + 0.1 + chance.xy * 0.8 - p);
        nearest = select(vec3f(nearest.x, min(nearest.y, distance), nearest.z), vec3f(distance, nearest.x, chance.z), distance < nearest.x);
    }
    return vec2f((nearest.y - nearest.x) * 0.5, nearest.z);
}

fn incandescence(heat: f32) -> vec3f {
    let red = mix(vec3f(0.035, 0.008, 0.012), vec3f(0.8, 0.07, 0.01), smoothstep(0.0, 0.4, heat));
    let orange = mix(red, vec3f(1.45, 0.42, 0.03), smoothstep(0.3, 0.7, heat));
    return mix(orange, vec3f(1.9, 1.25, 0.3), smoothstep(0.65, 1.1, heat));
}

@fragment
fn lava(in: Point) -> @location(0) vec4f {
    let p = view.origin + in.uv * view.size;
    let here = liquid(p);
    let inside = inside(here.fill.y);
    if inside < -view.pixel {
        discard;
    }
    let warp = noise(p * 0.55 + vec2f(view.seconds * 0.1, 0.0));
    let flow = noise(vec2f(p.x * 2.6, p.y * 0.7 - view.seconds * 1.5)).r;
    let plate = plates(p * vec2f(0.8, 1.5) + warp.xy * 0.9 + noise(p * 2.2).xy * 0.16 + vec2f(view.seconds * 0.05, 0.0));
    // A crust forms where it is still, away from the fresh skin of the surface.
    let stirred = smoothstep(0.03, 0.35, here.churning);
    let crack = mix(0.2, 0.025, saturate(here.depth * 0.33 + warp.z * 0.5 - 0.1)) + stirred * 0.35 + 0.2 * step(plate.y, 0.2) * exp(-here.depth * 0.5);
    let crust = smoothstep(crack, crack + 0.05, plate.x) * smoothstep(0.15, 0.75, here.depth + warp.w * 0.3 - 0.15);
    let molten = 0.5 + 0.3 * exp(-here.depth * 0.7) + (mix(warp.w, flow, stirred) - 0.5) * (0.35 + 0.4 * stirred) - plate.x * 0.7 * (1.0 - stirred);
    let line = coverage(max(0.07, view.pixel * 1.2) - inside) * smoothstep(0.75, 0.5, here.depth);
    let cooled = 0.07 * plate.y + 0.22 * exp((crack - plate.x) * 16.0) + 0.1 * exp(-here.depth * 1.5);
    let colour = incandescence(max(mix(molten, cooled, crust), line * (1.0 - 0.45 * stirred)));
    let stark = mix(vec3f(0.55, 0.03, 0.0), vec3f(1.0, 0.8, 0.1), max(line, step(plate.x, 0.04)));
    return vec4f(mix(colour, stark, view.stark) * EXPOSURE, 1.0) * coverage(inside);
}

@fragment
fn veil(in: Point) -> @location(0) vec4f {
    let here = liquid(view.origin + in.uv * view.size);
    let cover = vec2f(coverage(inside(here.fill.x)), coverage(inside(here.fill.y))) * coverage(here.clearance);
    let light = view.ambient * 0.7 + 0.1 + 0.22 * view.daylight;
    let water = vec4f(mix(vec3f(0.05, 0.45, 0.5), vec3f(0.004, 0.07, 0.17), saturate(here.depth / 4.0)) * light * EXPOSURE, 1.0);
    return water * cover.x * 0.3 + vec4f(vec3f(0.35, 0.04, 0.003) * EXPOSURE, 1.0) * cover.y * 0.12;
}
