// The ground, as one quad for each tile in view. A draw picks its tiles, and folds the rest away.

// The bits of `tile_map`, as `render::scenery::patch` writes them. The low two are the material, and
// the high four the sides that face air.
const SOLID = 4u;
const EDGE = 8u;
// The most that the drawn edge leaves the collider.
const ROUGHNESS = 0.085;
const RIM = 0.065;

struct Ground {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // At low quality, the light at the tile's corners.
    @location(1) light: vec3f,
    @location(2) @interpolate(flat) is_rock: f32,
}

struct Tile {
    corner: vec2f,
    bits: u32,
    // The material that the draw is for, which it passes in its first vertex.
    wanted: u32,
}

fn tile(index: u32) -> Tile {
    let quad = (index & 0xFFFFFu) / 6u;
    let cell = view.first_tile + vec2i(vec2u(quad % view.columns, quad / view.columns));
    let bits = textureLoad(tile_map, cell & vec2i(511, 255), 0).r;
    return Tile(vec2f(cell) + corner(index & 0xFFFFFu), bits, index >> 20u);
}

@vertex
fn air_tile(@builtin(vertex_index) index: u32) -> Point {
    let tile = tile(index);
    let uv = select((tile.corner - view.origin) / view.size, vec2f(-1.0), (tile.bits & (SOLID | EDGE)) == SOLID);
    return Point(clip(uv), uv);
}

@fragment
fn air(in: Point) -> @location(0) vec4f {
    return vec4f(squared(textureSampleLevel(picture, clamped, in.uv, 0.0)).rgb * EXPOSURE, 1.0);
}

// The light on ground that is `depth` from the air. Only plain rock fades out: the rest matters to a pilot.
fn daylight(uv: vec2f, depth: f32, is_rock: f32, light: vec3f) -> vec3f {
    let near = 1.0 - smoothstep(-0.4, view.rock_depth + 0.4, depth);
    let rock = light * mix(0.075, 1.25, near * near);
    let other = (light * 0.6 + 0.12 + 0.3 * view.daylight) * mix(0.5, 1.0, near);
    return mix(other, rock, is_rock) * vignette(uv);
}

fn ground_tile(index: u32, kind: u32) -> Ground {
    let tile = tile(index);
    if (tile.bits & 15u) != (kind | tile.wanted) {
        return Ground(clip(vec2f(-1.0)), vec2f(0.0), vec3f(0.0), 0.0);
    }
    let open = vec4f((vec4u(tile.bits) >> vec4u(4u, 5u, 6u, 7u)) & vec4u(1u));
    let p = tile.corner + mix(-open.wx, open.yz, corner(index & 0xFFFFFu)) * (ROUGHNESS + view.pixel);
    let uv = (p - view.origin) / view.size;
    let is_rock = f32(tile.wanted == 0u);
    var light = vec3f(0.0);
    if !HIGH {
        light = daylight(uv, -field(p).wide, is_rock, view.ambient + lamplight(uv)) * view.highlights;
        light = mix(light, vec3f(1.0), view.stark);
    }
    return Ground(clip(uv), uv, light, is_rock);
}

@vertex
fn inner_tile(@builtin(vertex_index) index: u32) -> Ground {
    return ground_tile(index, SOLID);
}

@vertex
fn edge_tile(@builtin(vertex_index) index: u32) -> Ground {
    return ground_tile(index, SOLID | EDGE);
}

fn lit(in: Ground, p: vec2f, albedo: vec3f, field: Field) -> vec3f {
    if !HIGH {
        return mix(albedo * in.light + view.shadows, vec3f(0.12), view.stark * in.is_rock);
    }
    let detail = textureSample(second_picture, repeating, p / PERIOD);
    let bevel = saturate(1.0 + field.wide * 1.6);
    let slope = detail.rg * 2.0 - 1.0 + field.outward * bevel * bevel * 0.55;
    let lamps = lamplight(in.uv);
    let sides = textureSampleLevel(direction_map, clamped, in.uv, 0.0) * 2.0;
    let toward = (sides.xy - sides.zw) / (dot(lamps, LUMA) + 0.06);
    let light = view.ambient * (1.0 - field.outward.y * bevel * 0.3) + lamps * max(0.85 + 1.5 * dot(slope, toward), 0.05);
    let glow = detail.b * mix(0.25, 1.6, smoothstep(view.rock_depth + 1.0, 0.0, -field.wide));
    return grade(albedo * (daylight(in.uv, -field.wide, in.is_rock, light) + glow), 1.0);
}

@fragment
fn inner(in: Ground) -> @location(0) vec4f {
    let p = view.origin + in.uv * view.size;
    let albedo = squared(textureSample(picture, repeating, p / PERIOD)).rgb;
    return vec4f(lit(in, p, albedo, field(p)) * EXPOSURE, 1.0);
}

@fragment
fn edge(in: Ground) -> @location(0) vec4f {
    let p = view.origin + in.uv * view.size;
    let stone = squared(textureSample(picture, repeating, p / PERIOD));
    let field = field(p);
    let depth = (stone.a * 2.0 - 1.0) * ROUGHNESS * (1.0 - view.stark) - field.fine;
    let colour = lit(in, p, stone.rgb, field);

    // The rim keeps a least brightness, so that a wall shows in any darkness.
    var light = in.light;
    if HIGH {
        light = view.ambient + lamplight(in.uv);
    }
    let tint = mix(stone.rgb * 0.6 + 0.35, view.rim, in.is_rock);
    let rim = mix(tint * (0.13 + min(light, vec3f(1.6)) * (0.62 - 0.22 * field.outward.y)) + colour * 0.5, vec3f(1.0), view.stark);
    let width = max(RIM * (0.7 + 0.5 * stone.a + view.stark), view.pixel * 1.2);
    let on_rim = saturate((width - depth) / view.pixel + 0.2);
    return vec4f(mix(colour, rim, on_rim) * EXPOSURE, 1.0) * saturate(depth / view.pixel + 0.5);
}
