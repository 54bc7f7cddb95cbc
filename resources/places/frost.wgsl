// Tilted beds of slate, with snow packed on their ledges and hoar frost on their faces. It is grey
// and matt, so that nobody takes it for ice.

const BEDS = 28.0;

fn surface(p: vec2f) -> Surface {
    let warp = fbm(p, vec2f(6.0)) - 0.5;
    let rough = fbm(p, vec2f(40.0)) - 0.5;
    let grain = noise(p, vec2f(320.0));

    // The beds climb by seven in a period, so their pattern repeats after seven.
    let level = p.y / PERIOD * BEDS + p.x / PERIOD * 7.0 + warp.x * 1.7 + rough.x * 0.16;
    let uneven = level + 0.16 * sin(level * TAU * 2.0 / 7.0) + 0.12 * sin(level * TAU * 3.0 / 7.0);
    let bed = floor(uneven);
    let down = uneven - bed;

    // Slanting joints break each bed into slabs.
    let shift = hash(vec2f(0.0, bed), vec2f(1.0, 7.0));
    let run = p.x / PERIOD * 12.0 + shift.x * 9.0 + down * (shift.y - 0.3) * 0.36 + warp.y * 1.5 + rough.y * 0.07;
    let slab = hash(vec2f(floor(run), bed - 7.0 * floor((floor(run) + 0.5) / 12.0)), vec2f(12.0, BEDS));
    let across = fract(run);
    let edge = min(min(across, 1.0 - across) * 2.6, min(down, 1.0 - down) * 1.1);
    let face = smoothstep(0.0, 0.07, edge);

    let leaves = down * (3.0 + floor(slab.y * 3.0)) + rough.z * 1.3 + slab.z;
    let flake = voronoi(p, vec2f(26.0, 52.0), 1.0);
    var albedo = mix(rgb(0x606878u), rgb(0x8C909Cu), slab.x);
    albedo = mix(albedo, rgb(0x8C807Cu), step(0.7, shift.z) * 0.6);
    albedo *= (0.8 + 0.25 * fract(leaves)) * (0.86 + 0.28 * flake.chance.x) * (0.3 + 0.7 * face);
    var height = face * (0.1 + 0.14 * slab.w + 0.03 * fract(leaves) + 0.07 * dot(flake.offset, flake.chance.xy - 0.5));

    let hoar = smoothstep(0.0, 0.5, warp.z + rough.w * 0.7 + (grain.x - 0.5) * 0.5 + 0.15 - edge * 0.5);
    albedo = mix(albedo, rgb(0xB4BECCu), hoar * 0.55 * face);

    // Snow lies deepest at the middle of a ledge.
    let drift = (slab.z * 0.55 - 0.1 + warp.w * 0.5) * sqrt(4.0 * across * (1.0 - across));
    let under = drift * (1.0 + rough.y * 1.5) - down;
    let snow = smoothstep(0.0, 0.03, under);
    albedo *= 1.0 - 0.45 * smoothstep(-0.14, 0.0, under) * step(0.03, drift);
    albedo = mix(albedo, mix(rgb(0xA8B4CCu), rgb(0xE4E8F0u), smoothstep(0.0, 0.16, under)) * (0.94 + 0.08 * grain.y), snow);
    height = mix(height, 0.26 + 0.08 * smoothstep(0.0, 0.2, under), snow);

    return Surface(albedo, height + 0.02, mix(-1.0, clamp((slab.w + flake.chance.z - 0.9) * 1.6, -1.0, 1.0), max(face, snow)), 0.0);
}
