// Folded beds of sandstone, shale and pebbles. Hard beds stand out, and soft ones are worn back.

const BEDS = 36.0;

// How far down the top of a bed lies at `x`, before folding.
fn bed_top(bed: f32, x: f32) -> f32 {
    let row = vec2f(x, bed * PERIOD / BEDS);
    let own = hash(vec2f(0.0, bed), vec2f(1.0, BEDS)).x - 0.5;
    let swell = noise(row, vec2f(7.0, BEDS)).x - 0.5;
    let chips = noise(row, vec2f(45.0, BEDS)).x - 0.5;
    return (bed + own * 0.75 + swell * 0.55 + chips * 0.09) * PERIOD / BEDS;
}

// Where a joint crosses a bed of `blocks` blocks, at `down` tiles below the bed's middle.
fn joint_at(block: f32, bed: f32, blocks: f32, down: f32) -> f32 {
    let chance = hash(vec2f(block, bed), vec2f(blocks, BEDS));
    return (block + (chance.z - 0.5) * 0.7) * PERIOD / blocks + (chance.w - 0.5) * down * 0.8;
}

fn surface(p: vec2f) -> Surface {
    let turn = p * TAU / PERIOD;
    let fold = 0.85 * sin(turn.x + 0.9 * sin(turn.y)) + 0.28 * sin(2.0 * turn.x + turn.y + 1.0);
    let rough = fbm(p, vec2f(56.0)) - 0.5;
    let q = vec2f(p.x + rough.x * 0.16, p.y + fold + rough.y * 0.1);

    var bed = floor(q.y / PERIOD * BEDS);
    if q.y < bed_top(bed, q.x) {
        bed -= 1.0;
    } else if q.y >= bed_top(bed + 1.0, q.x) {
        bed += 1.0;
    }
    let top = bed_top(bed, q.x);
    let foot = bed_top(bed + 1.0, q.x);
    let thickness = max(foot - top, 0.05);
    let down = q.y - (top + foot) * 0.5;
    let layer = hash(vec2f(1.0, bed), vec2f(2.0, BEDS));
    let order = u32(bed + BEDS) % 12u;
    let pebbly = order == 2u || order == 8u;
    let shaly = order == 4u || order == 10u;

    let blocks = floor(11.0 + layer.y * 9.0);
    var block = floor(q.x / PERIOD * blocks);
    if q.x < joint_at(block, bed, blocks, down) {
        block -= 1.0;
    } else if q.x >= joint_at(block + 1.0, bed, blocks, down) {
        block += 1.0;
    }
    let left = q.x - joint_at(block, bed, blocks, down);
    let right = joint_at(block + 1.0, bed, blocks, down) - q.x;
    let stone = hash(vec2f(block, bed), vec2f(blocks, BEDS));

    var colours = array(
        0xB88858u, 0xC8AC80u, 0x84604Au, 0xA8805Au, 0x6C6468u, 0xCCBC9Cu,
        0xB08A60u, 0xA46C48u, 0x786660u, 0xC4A070u, 0x7C6C68u, 0x9C6444u,
    );
    let stain = fbm(p, vec2f(8.0, 12.0));
    var albedo = mix(rgb(colours[order]), rgb(0xA08468u), 0.36) * (0.76 + 0.44 * stone.x) * (0.75 + 0.5 * stain.x);
    albedo = mix(albedo, albedo * vec3f(1.1, 0.78, 0.6), smoothstep(0.55, 0.75, stain.y) * 0.6);

    let parting = min(q.y - top, foot - q.y);
    let crack = select(min(left, right), 1.0, pebbly);
    var hardness = saturate(thickness * 0.55 + layer.z * 0.3 + (stone.y - 0.5) * 0.25);
    // The grain runs slantwise in each bed, as the current laid it.
    let grain = noise(vec2f(q.x, q.y + 0.25 * sin(turn.x * 6.0 + layer.w * TAU)), vec2f(14.0, 230.0)).x - 0.5;
    let facet = voronoi(q, vec2f(34.0, 64.0), 1.0);
    var relief = dot(facet.offset, facet.chance.xy - 0.5) * 0.12 + rough.z * 0.075 + grain * 0.009;
    albedo *= 1.0 + grain * 0.2 + (facet.chance.x - 0.5) * 0.1;

    if pebbly {
        let pebble = voronoi(q, vec2f(84.0, 116.0), 0.9);
        let radius = 0.3 + 0.3 * pebble.chance.x;
        let inside = min(min(radius - length(pebble.offset), pebble.edge - 0.02), parting * 3.5 - 0.1);
        let colour = mix(rgb(0x787074u), rgb(0xC0A07Cu), pebble.chance.y);
        albedo = mix(albedo * 0.8, mix(albedo, colour, 0.65), smoothstep(0.0, 0.08, inside));
        relief = sqrt(saturate(inside * 2.6)) * 0.085 + rough.z * 0.03;
        hardness *= 0.45;
    } else if shaly {
        let leaf = voronoi(q, vec2f(20.0, 170.0), 0.9);
        albedo *= (0.8 + 0.4 * leaf.chance.x) * (0.7 + 0.3 * smoothstep(0.0, 0.2, leaf.edge));
        relief = leaf.chance.y * 0.04 + smoothstep(0.0, 0.3, leaf.edge) * 0.02;
        hardness *= 0.25;
    }

    let bevel = sqrt(saturate(parting / 0.17));
    let split = smoothstep(0.0, 0.075, crack);
    let tilt = down * (stone.x - 0.5) * 0.1 + (left - right) * (stone.y - 0.5) * 0.03;
    let height = 0.07 + bevel * (0.06 + hardness * 0.2 + relief + tilt) + (split - 1.0) * 0.045;

    let grit = noise(p, vec2f(380.0));
    albedo *= (0.45 + 0.55 * smoothstep(0.0, 0.06, parting)) * (0.55 + 0.45 * smoothstep(0.0, 0.04, crack));
    albedo *= 0.9 + 0.2 * grit.x + rough.w * 0.25;
    let outline = mix(-1.0, hardness * 1.4 - 0.5 + (facet.chance.y - 0.5) * 1.3 + relief * 7.0 + rough.w * 2.0, bevel * smoothstep(-0.05, 0.14, crack));
    return Surface(albedo, clamp(height, 0.0, 0.5), clamp(outline, -1.0, 1.0), 0.0);
}
