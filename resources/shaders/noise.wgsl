// What a material is made with. Every pattern repeats each PERIOD tiles, so `cells`, its count of
// cells across and down one period, must be whole.

const PERIOD = 32.0;
const TAU = 6.2831853;

struct Surface {
    albedo: vec3f,
    height: f32,
    outline: f32,
    glow: f32,
}

// An sRGB colour, such as 0xA8805Au, in linear light.
fn rgb(code: u32) -> vec3f {
    return pow(vec3f(vec3u(code >> 16u, code >> 8u, code) & vec3u(255u)) / 255.0, vec3f(2.2));
}

// Four numbers from 0 to 1 for a whole `cell`.
fn hash(cell: vec2f, cells: vec2f) -> vec4f {
    let wrapped = vec2u(cell - cells * floor((cell + 0.5) / cells) + 0.5);
    var h = wrapped.x * 0x9E3779B1u + wrapped.y * 0x85EBCA77u + u32(cells.x * 131.0 + cells.y) * 0xC2B2AE3Du;
    h = (h ^ (h >> 16u)) * 0x7FEB352Du;
    h = (h ^ (h >> 15u)) * 0x846CA68Bu;
    h ^= h >> 16u;
    return vec4f(vec4u(h, h >> 8u, h >> 16u, h >> 24u) & vec4u(255u)) / 255.0;
}

// Four channels of value noise, from 0 to 1.
fn noise(p: vec2f, cells: vec2f) -> vec4f {
    let at = p / PERIOD * cells;
    let cell = floor(at);
    let t = smoothstep(vec2f(0.0), vec2f(1.0), at - cell);
    let top = mix(hash(cell, cells), hash(cell + vec2f(1.0, 0.0), cells), t.x);
    let bottom = mix(hash(cell + vec2f(0.0, 1.0), cells), hash(cell + 1.0, cells), t.x);
    return mix(top, bottom, t.y);
}

// Three octaves of `noise`.
fn fbm(p: vec2f, cells: vec2f) -> vec4f {
    return noise(p, cells) * 0.57 + noise(p, cells * 2.0) * 0.29 + noise(p, cells * 4.0) * 0.14;
}

struct Stone {
    // The stone's own `hash`.
    chance: vec4f,
    // From its middle, in cells.
    offset: vec2f,
    // The distance to the nearest joint, in cells.
    edge: f32,
}

// Voronoi cells. `jitter` runs from 0, a grid, to 1.
fn voronoi(p: vec2f, cells: vec2f, jitter: f32) -> Stone {
    let at = p / PERIOD * cells;
    var first = Stone(vec4f(0.0), vec2f(9.0), 0.0);
    var second = vec2f(9.0);
    for (var i = 0; i < 9; i++) {
        let cell = floor(at) + vec2f(f32(i % 3 - 1), f32(i / 3 - 1));
        let chance = hash(cell, cells);
        let offset = at - cell - 0.5 - (chance.zw - 0.5) * jitter;
        if dot(offset, offset) < dot(first.offset, first.offset) {
            second = first.offset;
            first = Stone(chance, offset, 0.0);
        } else if dot(offset, offset) < dot(second, second) {
            second = offset;
        }
    }
    first.edge = (dot(second, second) - dot(first.offset, first.offset)) / (2.0 * distance(second, first.offset));
    return first;
}
