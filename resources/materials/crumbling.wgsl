// Red rubble: a loose block on each tile, cracked into shards, with grit in the gaps.

fn surface(p: vec2f) -> Surface {
    let mottle = fbm(p, vec2f(72.0));
    let grain = fbm(p, vec2f(220.0));
    let block = hash(floor(p), vec2f(PERIOD));

    // Each block sits a little askew, and has its corners knocked off.
    let middle = fract(p) - 0.5;
    let at = middle + vec2f(-middle.y, middle.x) * (block.x - 0.5) * 0.26 + (mottle.xy - 0.5) * 0.07;
    let corner = hash(floor(p * 2.0), vec2f(PERIOD * 2.0)).x;
    let side = min(0.48 - 0.03 * block.z - max(abs(at.x), abs(at.y)), (0.9 - 0.2 * corner * corner - abs(at.x) - abs(at.y)) * 0.7);

    // Cracks run out from one blow, and widen as they go.
    let blow = at - (block.zw - 0.5) * 0.45 + (noise(p, vec2f(170.0)).xy - 0.5) * 0.08;
    let shards = 2.0 + floor(block.y * 2.9);
    let bearing = atan2(blow.y, blow.x + 1e-6) + block.x * TAU;
    let around = fract((bearing + 0.35 * sin(bearing * 2.0 + block.w * TAU)) / TAU) * shards;
    let shard = hash(floor(p) * 5.0 + vec2f(floor(around), 0.0), vec2f(PERIOD * 5.0));
    let crack = length(blow) * (sin((0.5 - abs(fract(around) - 0.5)) * TAU / shards) - 0.025);

    let solid = smoothstep(0.0, 0.025, side) * smoothstep(0.0, 0.025, crack);
    let bevel = min(smoothstep(0.0, 0.11, side), 0.45 + 0.55 * smoothstep(0.0, 0.06, crack));
    var clay = mix(rgb(0x963E3Cu), rgb(0xD4785Au), block.w * 0.6 + shard.x * 0.4);
    clay *= 0.68 + 0.36 * mottle.z + 0.26 * grain.x;
    // Broken edges are pale with dust.
    clay = mix(clay, rgb(0xE8B08Cu), smoothstep(0.085, 0.02, min(side, crack * 1.4)) * (0.1 + 0.5 * mottle.w));

    let grit = voronoi(p, vec2f(260.0), 1.0);
    let chip = smoothstep(0.08, 0.25, grit.edge) * step(0.45, grit.chance.x) * smoothstep(0.0, -0.03, side);
    let gap = mix(rgb(0x28100Eu), rgb(0x8A4836u), chip);

    let face = 0.15 + 0.06 * shard.y + dot(at, shard.zw - 0.5) * 0.28 + 0.03 * mottle.z + 0.01 * grain.y;
    let height = 0.06 + 0.04 * chip + bevel * face;
    // A little glow keeps it red under any place's light.
    return Surface(mix(gap, clay, solid), clamp(height, 0.0, 0.5), smoothstep(-0.02, 0.1, side) * (1.2 + 0.5 * shard.y) - 1.0, 0.14);
}
