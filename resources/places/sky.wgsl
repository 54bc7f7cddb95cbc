// Beds of chalk, split into soft blocks, with seams of flint, fossils and threads of root.

fn surface(p: vec2f) -> Surface {
    let broad = fbm(p, vec2f(6.0));
    let mottle = fbm(p, vec2f(36.0));
    let grain = fbm(p, vec2f(180.0));

    // The beds swell and thin as they roll, and step at small faults.
    let beds = 24.0;
    let roll = (noise(p, vec2f(4.0, 2.0)).x - 0.5) * 1.7 + (noise(p, vec2f(5.0, 16.0)).y - 0.5) * 0.9;
    let level = p.y + roll + (mottle.x - 0.5) * 0.25 + (voronoi(p, vec2f(22.0, 8.0), 1.0).chance.x - 0.5) * 0.22;
    let down = level / PERIOD * beds;
    let bed = hash(vec2f(0.0, floor(down)), vec2f(1.0, beds));
    let within = fract(down);

    // Each bed has its own leaning joints.
    let count = 9.0 + floor(bed.x * 9.0);
    let wobble = (noise(p, vec2f(16.0, 30.0)).z - 0.5) * 0.7 + (mottle.y - 0.5) * 0.2;
    let across = (p.x + wobble + (within - 0.5) * (bed.w - 0.5)) / PERIOD * count + bed.y;
    let block = hash(vec2f(floor(across), floor(down)), vec2f(count, beds));
    let to_joint = (0.5 - abs(fract(across) - 0.5)) * PERIOD / count;
    let to_bed = (0.5 - abs(within - 0.5)) * PERIOD / beds;
    // Weather has closed some joints and opened others.
    let closed = smoothstep(0.4, 0.62, noise(p, vec2f(15.0)).w) * 0.3;
    let edge = -log(exp(-11.0 * (to_joint + closed)) + exp(-11.0 * (to_bed + 0.3 * smoothstep(0.45, 0.75, noise(p, vec2f(9.0, 20.0)).x)))) / 11.0;
    let face = smoothstep(-0.02, 0.2, edge);

    let own = p + floor(bed.zw * 31.0);
    let chip = voronoi(own + (mottle.zw - 0.5) * 0.3, vec2f(40.0, 22.0), 1.0);
    let streak = fbm(own, vec2f(84.0, 9.0)).x;
    let leaves = fbm(vec2f(p.x, level), vec2f(6.0, 130.0)).y;
    var albedo = mix(rgb(0xE0DEDAu), rgb(0xF8F0DCu), block.x);
    albedo = mix(albedo, rgb(0xD8BC94u), smoothstep(0.6, 1.0, bed.z) * 0.6);
    albedo = mix(albedo, rgb(0xB0A8A4u), smoothstep(0.5, 0.8, streak) * (1.0 - within) * 0.65);
    albedo *= 0.7 + 0.12 * leaves + 0.12 * mottle.z + 0.1 * grain.x + 0.08 * chip.chance.x;
    albedo *= mix(vec3f(1.0), vec3f(0.66, 0.62, 0.76), smoothstep(0.55, 1.0, within));
    albedo = mix(rgb(0x948898u), albedo, smoothstep(-0.02, 0.05, edge));
    let tilt = dot(chip.offset, chip.chance.xy - 0.5) * smoothstep(0.0, 0.1, chip.edge);
    var height = 0.1 + face * (0.12 + (0.08 * block.y + 0.06 * bed.w) * smoothstep(0.0, 0.25, min(to_joint, to_bed)) + 0.24 * tilt)
        + 0.025 * streak + 0.018 * leaves + 0.04 * mottle.w + 0.012 * grain.y;

    // Flints lie in a row along some beds.
    let lump = voronoi(vec2f(p.x, level) + (mottle.wz - 0.5) * 0.35, vec2f(52.0, 96.0), 0.7);
    let seam = f32(bed.z < 0.22 && abs(within - lump.offset.y * 0.25 - 0.62) < 0.17 && lump.chance.x > 0.35);
    let flint = seam * smoothstep(0.0, 0.3, min(0.3 + 0.24 * lump.chance.y - length(lump.offset), lump.edge));
    albedo = mix(albedo, mix(rgb(0x544E62u), rgb(0x888092u), grain.z), smoothstep(0.05, 0.25, flint));
    height += 0.06 * sqrt(flint);

    // An ammonite is a ribbed spiral.
    let site = voronoi(p, vec2f(9.0), 0.6);
    let radius = length(site.offset) / (0.085 + 0.04 * site.chance.y);
    let turn = atan2(site.offset.y, site.offset.x + 1e-6) / TAU + site.chance.z;
    let coil = log2(radius + 0.02) - fract(turn);
    let shell = f32(site.chance.x > 0.72 && coil < -0.5);
    let whorl = sqrt(abs(sin((coil + 0.5) * TAU * 0.5))) * (0.82 + 0.18 * sin(turn * TAU * 18.0));
    albedo = mix(albedo, mix(rgb(0x80645Cu), rgb(0xE4CCAAu), whorl), shell);
    height = mix(height, 0.24 + 0.07 * whorl, shell);

    // Roots follow the joints of cells that are stretched downward.
    let wander = p + vec2f((noise(p, vec2f(20.0, 36.0)).x - 0.5) * 0.45, 0.0);
    let girth = 0.028 * smoothstep(0.5, 0.72, broad.y);
    let root = saturate((girth - voronoi(wander, vec2f(26.0, 7.0), 1.0).edge) / 0.025);
    albedo = mix(albedo, rgb(0x8A6A58u) * (0.7 + 0.6 * grain.w), smoothstep(0.0, 0.5, root));
    height += 0.04 * sqrt(root);

    return Surface(albedo, clamp(height, 0.0, 0.5), mix(-1.0, 0.1 + 0.9 * block.y, face), 0.0);
}
