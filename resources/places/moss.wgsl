// Rounded limestone boulders, capped with moss and bedded in earth and pebbles.

struct Boulder {
    chance: vec4f,
    // From its middle, in cells.
    offset: vec2f,
    // How far inside it, in cells. It is negative in the gaps that rounded corners leave.
    inside: f32,
}

// Weighted cells in staggered rows, so that sizes differ. A lower `sharpness` rounds them more.
fn boulder(p: vec2f, cells: vec2f, sharpness: f32) -> Boulder {
    let at = p / PERIOD * cells;
    var offsets: array<vec2f, 25>;
    var powers: array<f32, 25>;
    var own = 0;
    var chance = vec4f(0.0);
    for (var i = 0; i < 25; i++) {
        let cell = floor(at) + vec2f(f32(i % 5 - 2), f32(i / 5 - 2));
        let h = hash(cell, cells);
        offsets[i] = at - cell - vec2f(0.25 + fract(cell.y * 0.5), 0.5) - (h.zw - 0.5) * 0.75;
        powers[i] = dot(offsets[i], offsets[i]) - h.x * h.x * 0.55;
        if powers[i] <= powers[own] {
            own = i;
            chance = h;
        }
    }
    var near = 0.0;
    for (var i = 0; i < 25; i++) {
        if i != own {
            near += exp(-sharpness * (powers[i] - powers[own]) / (2.0 * distance(offsets[i], offsets[own])));
        }
    }
    return Boulder(chance, offsets[own], -log(near) / sharpness);
}

// A quarter circle, from 0 at the edge to 1.
fn dome(t: f32) -> f32 {
    let rest = 1.0 - saturate(t);
    return sqrt(1.0 - rest * rest);
}

fn surface(p: vec2f) -> Surface {
    let broad = fbm(p, vec2f(7.0));
    let mottle = fbm(p, vec2f(40.0));
    let grain = fbm(p, vec2f(170.0));
    let bent = p + (noise(p, vec2f(12.0)).xy - 0.5) * 0.8 + (mottle.xy - 0.5) * 0.1;

    let pebble = boulder(bent, vec2f(84.0, 104.0), 7.0);
    let on_pebble = smoothstep(0.0, 0.07, pebble.inside);
    var albedo = mix(rgb(0x2A261Cu), mix(rgb(0x5E5A48u), rgb(0x96937Cu), pebble.chance.y), on_pebble);
    var height = 0.03 + 0.08 * dome(pebble.inside / 0.3);

    // One boulder in eleven is missing, which leaves a pocket of pebbles.
    let cells = vec2f(14.0, 20.0);
    let stone = boulder(bent, cells, 10.0);
    let inside = select(stone.inside - 0.004, -1.0, stone.chance.x < 0.09);
    let on_stone = smoothstep(0.0, 0.018, inside);
    let own = bent + floor(stone.chance.zw * 31.0);
    let facet = voronoi(own, vec2f(34.0, 42.0), 1.0);
    let bedding = fbm(own + vec2f(0.0, stone.offset.x * (stone.chance.z - 0.5)), vec2f(10.0, 110.0)).x;
    let pit = voronoi(own, vec2f(110.0, 140.0), 0.9);
    let pitted = smoothstep(0.3, 0.12, length(pit.offset)) * step(0.86, pit.chance.x) * smoothstep(0.4, 0.6, broad.w);
    let crack = smoothstep(0.035, 0.0, facet.edge) * smoothstep(0.56, 0.68, noise(own, vec2f(22.0)).z);
    let lichen = smoothstep(0.68, 0.72, mottle.w * 0.7 + grain.w * 0.3);

    var lime = mix(rgb(0x8C9694u), rgb(0xC6BC9Cu), stone.chance.y);
    lime *= (0.72 + 0.3 * stone.chance.w) * (0.7 + 0.3 * mottle.z + 0.2 * bedding + 0.14 * grain.x);
    lime = mix(lime, rgb(0xD2D4B0u), lichen * 0.45);
    lime *= (1.0 - 0.45 * pitted) * (1.0 - 0.55 * crack);
    // Damp stains the underside.
    lime *= mix(vec3f(1.0), vec3f(0.5, 0.6, 0.62), smoothstep(-0.1, 0.6, stone.offset.y));
    let tilt = dot(facet.offset, facet.chance.xy - 0.5) * smoothstep(0.0, 0.12, facet.edge);
    let relief = 0.08 + dome(inside / 0.34) * (0.26 + 0.07 * stone.chance.x + 0.1 * tilt)
        + 0.025 * bedding + 0.045 * mottle.z + 0.014 * grain.x - 0.02 * pitted - 0.025 * crack;
    albedo = mix(albedo, lime, on_stone);
    height = mix(height, relief, on_stone);

    // Moss lies wherever a short step up leaves the boulder, and trickles down from there.
    let damp = smoothstep(0.3, 0.62, broad.x * 0.75 + stone.chance.z * 0.25);
    let reach = damp * (0.14 + 0.5 * fbm(p, vec2f(76.0, 26.0)).y + 0.22 * grain.y);
    let above = boulder(bent - vec2f(0.0, reach), cells, 10.0);
    let cover = select(above.inside, -1.0, any(above.chance != stone.chance));
    let cap = smoothstep(0.04, 0.0, cover) * smoothstep(0.03, 0.12, reach);
    let moss = mix(cap, smoothstep(0.5, 0.6, damp * 0.45 + mottle.y * 0.45), 1.0 - on_stone);
    let green = mix(rgb(0x3A5C36u), rgb(0x8CA84Cu), saturate(grain.z * 0.9 + mottle.x * 0.6 - 0.3));
    albedo = mix(albedo, green * (0.45 + 0.55 * on_stone), moss);
    height += moss * (0.012 + 0.03 * grain.z);

    return Surface(albedo, clamp(height, 0.0, 0.5), mix(-0.9, 1.0, dome(inside / 0.3)), 0.0);
}
