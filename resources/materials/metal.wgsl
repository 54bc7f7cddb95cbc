// Riveted steel plates, one or two tiles long, so that every edge of the metal is the edge of a row.

// The distance inside a box of half size `reach`.
fn within(at: vec2f, reach: vec2f) -> f32 {
    let inside = reach - abs(at);
    return min(inside.x, inside.y);
}

fn surface(p: vec2f) -> Surface {
    let tile = floor(p);
    // Tiles pair off, staggered row by row, and some pairs are one plate.
    let stagger = tile.y - 2.0 * floor(tile.y / 2.0);
    let pair = floor((tile.x + stagger) / 2.0);
    let joined = hash(vec2f(pair, tile.y), vec2f(PERIOD / 2.0, PERIOD)).x < 0.4;
    let reach = vec2f(select(0.5, 1.0, joined), 0.5);
    let corner = vec2f(select(tile.x, pair * 2.0 - stagger, joined), tile.y);
    let at = p - corner - reach;
    let plate = hash(corner, vec2f(PERIOD));
    let edge = within(at, reach);

    let wear = fbm(p, vec2f(48.0));
    let brushed = noise(p, vec2f(20.0, 400.0)).x - 0.5;
    var albedo = mix(rgb(0x6C84A4u), rgb(0x94ACC8u), plate.x) * (0.85 + 0.3 * wear.x + brushed * 0.14);
    var height = 0.12 + 0.09 * saturate(edge / 0.08) + (noise(p, vec2f(40.0)).x - 0.5) * 0.015;

    if joined && plate.y < 0.3 {
        // Louvres.
        let slot = vec2f((fract(at.x * 5.0) - 0.5) / 5.0, max(abs(at.y) - 0.14, 0.0));
        let cut = (1.0 - smoothstep(0.03, 0.06, length(slot))) * step(abs(at.x), 0.6);
        albedo *= 1.0 - cut * 0.8;
        height -= cut * 0.06;
    } else if joined && plate.y < 0.65 {
        // A raised rib.
        let rib = saturate(within(at, vec2f(0.68, 0.12)) / 0.06);
        albedo *= 1.0 + rib * 0.15;
        height += rib * 0.05;
    } else if !joined && plate.y < 0.3 {
        // A round inspection cover.
        let sunk = 1.0 - smoothstep(0.015, 0.045, abs(length(at) - 0.23));
        albedo *= 1.0 - sunk * 0.5;
        height -= sunk * 0.05;
    }

    // Rust gathers in the seams, and runs down from the top rivets.
    let rivet = vec2f(abs(fract(p.x) - 0.5), abs(at.y)) - 0.33;
    let damp = smoothstep(0.4, 0.75, noise(p, vec2f(14.0)).y);
    let run = (1.0 - smoothstep(0.01, 0.07, abs(rivet.x))) * step(-0.33, at.y) * saturate(0.35 - at.y * 1.2);
    let rust = damp * saturate(run + smoothstep(0.5, 0.72, wear.y + 0.1 - edge * 0.7));
    albedo = mix(albedo, rgb(0x84502Eu), rust * 0.75);

    let scuff = voronoi(p, vec2f(30.0), 1.0);
    let scratch = abs(dot(scuff.offset, normalize(scuff.chance.xy - 0.499)));
    albedo *= 1.0 + 0.4 * (1.0 - smoothstep(0.0, 0.022, scratch)) * saturate(1.0 - length(scuff.offset) * 2.8);
    // The bevel is rubbed bright.
    albedo *= 1.0 + 0.45 * (1.0 - smoothstep(0.06, 0.1, edge)) * wear.z;
    albedo *= 0.12 + 0.88 * smoothstep(0.012, 0.04, edge);

    let radius = length(rivet) / 0.065;
    albedo *= 0.5 + 0.5 * smoothstep(1.0, 1.5, radius);
    albedo = mix(rgb(0xD0DAE4u), albedo, smoothstep(0.75, 1.05, radius));
    height += sqrt(saturate(1.0 - radius * radius)) * 0.05;
    return Surface(min(albedo, vec3f(1.0)), height, 0.0, 0.0);
}
