// Clear blue ice, melted into scallops, with cracks and strings of bubbles inside it.

// How bright the bubbles are at `p`, from 0 to 1. A `share` of the cells hold one.
fn bubbles(p: vec2f, cells: vec2f, share: f32) -> f32 {
    let at = p / PERIOD * cells;
    let chance = hash(floor(at), cells);
    let radius = 0.14 + 0.18 * chance.y;
    let offset = (fract(at) - 0.5 - (chance.zw - 0.5) * (0.9 - 2.0 * radius)) / radius;
    let reach = length(offset);
    let shell = (1.0 - smoothstep(0.9, 1.1, reach)) * (0.2 + 0.5 * smoothstep(0.5, 0.95, reach));
    let glint = 1.0 - smoothstep(0.15, 0.4, distance(offset, vec2f(-0.35)));
    return max(shell, glint) * step(chance.x, share);
}

fn surface(p: vec2f) -> Surface {
    let cloud = fbm(p, vec2f(8.0));
    let wobble = noise(p, vec2f(40.0)) - 0.5;

    let scallop = voronoi(p + wobble.xy * 0.25, vec2f(22.0, 28.0), 0.9);
    let bowl = dot(scallop.offset, scallop.offset);
    let crest = 1.0 - smoothstep(0.0, 0.07, scallop.edge);
    let depth = cloud.x * 0.9 + 0.3 * dot(scallop.offset, vec2f(0.5, 0.8)) + 0.25 * bowl;
    var albedo = mix(rgb(0x1C68C4u), rgb(0x64B8F0u), smoothstep(0.1, 0.95, depth));
    albedo = mix(albedo, rgb(0xB8E8FFu), crest * 0.14 * cloud.w);

    // A crack is a bright line, with a sheet of light that runs into the ice on one side.
    let shard = voronoi(p + wobble.zw * 0.12, vec2f(8.0, 6.0), 1.0);
    let open = smoothstep(0.35, 0.6, cloud.y);
    let crack = 1.0 - smoothstep(0.003, 0.012, shard.edge);
    let sheet = (1.0 - smoothstep(0.0, 0.16, shard.edge)) * step(0.5, shard.chance.x);
    albedo = mix(albedo, rgb(0xDCF6FFu), open * max(crack * 0.55, sheet * 0.16));

    // Slanting gleams say that it is polished.
    let gleam = noise(vec2f(p.x + p.y, p.y), vec2f(72.0, 5.0)).x;
    albedo = mix(albedo, rgb(0xC8F0FFu), smoothstep(0.76, 0.82, gleam) * 0.13);

    let strings = smoothstep(0.55, 0.8, noise(p, vec2f(36.0, 9.0)).x);
    let air = max(bubbles(p, vec2f(64.0), 0.03 + strings * 0.25), bubbles(p, vec2f(144.0), strings * 0.6) * 0.8);
    albedo = mix(albedo, rgb(0xE8FAFFu), air * 0.6);

    return Surface(albedo, 0.25 + 0.14 * bowl, bowl * 0.6 - 0.15, 0.1);
}
