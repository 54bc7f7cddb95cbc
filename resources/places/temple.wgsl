// Courses of sandstone blocks that have settled, with a carved frieze, damp stains and moss.

const COURSES = 32.0;

struct Block {
    chance: vec4f,
    // From its middle, in tiles.
    offset: vec2f,
    // The distance to the nearest joint, in tiles.
    edge: f32,
}

// The top of a course. Neighbours differ, so that no two courses are equally thick.
fn bed(course: f32) -> f32 {
    return course + (hash(vec2f(0.0, course), vec2f(1.0, COURSES)).x - 0.5) * 0.36;
}

// The left end of a block, in blocks.
fn joint(cell: vec2f, cells: vec2f) -> f32 {
    return cell.x + (hash(cell, cells).w - 0.5) * 0.6;
}

fn block_at(p: vec2f, course: f32) -> Block {
    let own = hash(vec2f(0.0, course), vec2f(1.0, COURSES));
    let cells = vec2f(15.0 + floor(own.y * 6.0), COURSES);
    let along = p.x / PERIOD * cells.x + own.z * 7.0;
    var cell = vec2f(floor(along), course);
    cell.x += step(joint(cell + vec2f(1.0, 0.0), cells), along) - step(along, joint(cell, cells));
    let low = vec2f(joint(cell, cells), bed(course));
    let high = vec2f(joint(cell + vec2f(1.0, 0.0), cells), bed(course + 1.0));
    let to_tiles = vec2f(PERIOD / cells.x, 1.0);
    let offset = (vec2f(along, p.y) - (low + high) * 0.5) * to_tiles;
    let chance = hash(cell, cells);
    let corner = 0.05 + 0.11 * chance.z;
    let q = abs(offset) - (high - low) * 0.5 * to_tiles + corner;
    return Block(chance, offset, corner - length(max(q, vec2f(0.0))) - min(max(q.x, q.y), 0.0));
}

fn groove(p: vec2f, low: vec2f, high: vec2f) -> f32 {
    return distance(p, clamp(p, low, high));
}

// The distance to the cut of a key pattern between two fillets. `y` is from the middle of the band.
fn meander(x: f32, y: f32) -> f32 {
    let p = vec2f(fract(x * 1.25) * 0.8, y);
    var d = abs(abs(y) - 0.35);
    d = min(d, groove(p, vec2f(0.08, -0.2), vec2f(0.08, 0.2)));
    d = min(d, groove(p, vec2f(0.08, -0.2), vec2f(0.68, -0.2)));
    d = min(d, groove(p, vec2f(0.68, -0.2), vec2f(0.68, 0.0)));
    d = min(d, groove(p, vec2f(0.48, 0.0), vec2f(0.68, 0.0)));
    d = min(d, groove(p, vec2f(0.28, 0.0), vec2f(0.48, 0.0)));
    d = min(d, groove(p, vec2f(0.28, 0.0), vec2f(0.28, 0.2)));
    d = min(d, groove(p, vec2f(0.28, 0.2), vec2f(0.8, 0.2)));
    return min(d, groove(p, vec2f(0.0, 0.2), vec2f(0.08, 0.2)));
}

// The distance to the cut of a lotus of eight petals.
fn lotus(p: vec2f) -> f32 {
    let r = length(p);
    let petals = 0.2 + 0.13 * abs(cos(atan2(p.y, p.x) * 4.0));
    return min(abs(r - petals) * 0.8, abs(r - 0.09));
}

fn surface(p: vec2f) -> Surface {
    let broad = fbm(p, vec2f(8.0));
    let wear = fbm(p, vec2f(48.0));
    let grain = fbm(p, vec2f(160.0));
    let at = p + (noise(p, vec2f(5.0, 3.0)).xy - 0.5) * vec2f(0.2, 0.5) + (wear.xy - 0.5) * 0.08;
    var course = floor(at.y);
    course += step(bed(course + 1.0), at.y) - step(at.y, bed(course));
    let block = block_at(at, course);
    let edge = block.edge - 0.09 * smoothstep(0.58, 0.85, wear.z);
    let face = smoothstep(0.0, 0.035, edge);

    var cut = 1.0;
    if fract(course / 8.0) == 0.375 {
        cut = meander(at.x, block.offset.y);
    } else if block.chance.y > 0.955 {
        cut = lotus(block.offset);
    }
    let carved = (1.0 - smoothstep(0.02, 0.05, cut)) * smoothstep(0.25, 0.4, broad.z);
    let cracks = voronoi(p + (wear.zw - 0.5) * 0.4, vec2f(17.0), 1.0);
    let crack = (1.0 - smoothstep(0.0, 0.018, cracks.edge)) * step(block.chance.y, 0.22);
    let pits = smoothstep(0.66, 0.8, grain.y) * smoothstep(0.4, 0.7, wear.w);

    var stone = mix(rgb(0xC8AC88u), rgb(0x9A9C8Cu), smoothstep(0.3, 0.9, block.chance.x));
    stone = mix(stone, rgb(0xBC9070u), smoothstep(0.75, 1.0, block.chance.z));
    stone *= (0.68 + 0.42 * fract(block.chance.y * 7.0)) * (0.76 + 0.3 * wear.w + 0.18 * grain.x);
    let stain = smoothstep(0.45, 0.8, fbm(p, vec2f(56.0, 6.0)).x);
    stone = mix(stone, stone * vec3f(0.42, 0.54, 0.52), stain * 0.8);
    let lichen = smoothstep(0.69, 0.73, wear.x * 0.7 + grain.z * 0.3);
    stone = mix(stone, rgb(0xC4CCA8u), lichen * 0.45);
    stone *= 1.0 - 0.55 * max(carved, crack) - 0.25 * pits;
    stone = mix(rgb(0x505440u), stone, face);

    // Moss starts in the joints and spreads from the top of each block.
    let damp = broad.x + (wear.y - 0.5) * 0.4 + (grain.w - 0.5) * 0.22 - block.offset.y * 0.13
        + 0.1 * (1.0 - smoothstep(0.0, 0.16, edge));
    let moss = smoothstep(0.6, 0.7, damp);
    let green = mix(rgb(0x35582Cu), rgb(0x7C9C40u), smoothstep(0.25, 0.8, grain.z * 0.6 + wear.x * 0.4));

    let lean = dot(block.offset, (block.chance.xz - 0.5) * vec2f(0.07, 0.12));
    let relief = smoothstep(-0.02, 0.13, edge) * (0.07 + 0.07 * block.chance.x + lean);
    let height = 0.08 + relief + wear.z * 0.06 + grain.x * 0.02 - 0.035 * max(carved, crack) - 0.012 * pits
        + moss * (0.015 + grain.z * 0.025);
    let outline = mix(-1.0, block.chance.z * 1.7 - 0.7, smoothstep(0.0, 0.12, edge));
    return Surface(mix(stone, green * (0.55 + 0.45 * face), moss * 0.88), height, outline, 0.0);
}
