// Overlapping fans of marble. Each is rings of cut stones about a brass wheel, with brass between the rings.

// The distance between fans across. Rows are half as far apart, and every other one is shifted.
const SPAN = 8.0;
const RING = 0.9;

struct Fan {
    cell: vec2f,
    // From its middle, in tiles.
    offset: vec2f,
    // The distance to the nearest fan that overlaps it.
    clear: f32,
}

// Lower rows lie over higher ones.
fn fan_at(p: vec2f) -> Fan {
    var fan = Fan(vec2f(0.0), vec2f(0.0), SPAN);
    for (var i = 2; i >= 0; i--) {
        let row = floor(p.y / SPAN * 2.0) + f32(i);
        let shift = fract(row * 0.5);
        fan.cell = vec2f(round(p.x / SPAN - shift), row);
        fan.offset = p - vec2f(fan.cell.x + shift, row * 0.5) * SPAN;
        let outside = length(fan.offset) - RING * 5.0;
        if outside < 0.0 {
            break;
        }
        fan.clear = min(fan.clear, outside);
    }
    return fan;
}

// Marble of two colours. `chance` moves the veins, so that they break at each joint.
fn marble(p: vec2f, chance: vec4f, body: vec3f, vein: vec3f) -> vec3f {
    let at = vec2f(p.x + p.y * sign(chance.z - 0.5), p.y) + chance.xy * PERIOD;
    let cloud = fbm(at, vec2f(28.0));
    let flow = fbm(at + (cloud.xy - 0.5) * 0.9, vec2f(14.0, 6.0));
    let bold = 1.0 - smoothstep(0.0, 0.03, abs(flow.x - 0.5));
    let fine = 1.0 - smoothstep(0.0, 0.012, abs(flow.y - 0.45));
    let veined = bold * cloud.z + fine * 0.4 + smoothstep(0.4, 0.9, flow.z) * 0.45;
    return mix(body, vein, min(veined, 1.0)) * (0.78 + 0.22 * chance.w + 0.12 * cloud.w);
}

fn surface(p: vec2f) -> Surface {
    let fan = fan_at(p);
    let own = hash(fan.cell, vec2f(PERIOD / SPAN, PERIOD / SPAN * 2.0));
    let r = length(fan.offset);
    let turn = atan2(fan.offset.x, -fan.offset.y) / TAU + 0.5;
    let ring = floor(r / RING);
    let across = (fract(r / RING) - 0.5) * RING;
    let stones = select(ring * 4.0 + 6.0, 36.0, ring == 3.0);
    let along = (fract(turn * stones) - 0.5) * TAU * r / stones;
    let chance = hash(vec2f(floor(turn * stones) + floor(own.x * 200.0), ring + floor(own.y * 200.0)), vec2f(256.0));
    let wear = fbm(p, vec2f(64.0));

    let to_arc = min(RING * 0.5 - abs(across), fan.clear);
    var to_joint = TAU * r / stones * 0.5 - abs(along);
    var to_brass = to_arc - 0.05;
    var body = rgb(0xD8D2C8u);
    var vein = rgb(0x747890u);
    if ring == 3.0 {
        // A dark band, with the teeth of a wheel let into it.
        body = select(rgb(0x54746Cu), rgb(0x64646Cu), own.z > 0.5);
        vein = rgb(0x90A8B0u);
        let tooth = max(abs(along) - 0.11 + across * 0.25, across - 0.02);
        let stud = length(vec2f(to_joint, across - 0.17)) - 0.06;
        to_brass = min(min(to_brass, stud), min(tooth, across + 0.26));
        to_joint = 1.0;
    } else if ring == 1.0 {
        body = rgb(0xA88C88u);
        vein = rgb(0xD8CCC4u);
    } else if ring == 0.0 {
        body = rgb(0x60606Cu);
        to_brass = min(to_brass, (r - 0.72 + abs(fract(turn * 12.0) - 0.5) * 0.8) * 0.4);
        to_joint = 1.0;
    } else if ring == 2.0 {
        body = rgb(0xB0B0B8u);
    }

    let edge = min(to_joint, to_arc - 0.05) - 0.06 * smoothstep(0.62, 0.85, wear.x);
    let stone = marble(p, select(chance, own, ring == 3.0), body, vein) * mix(0.5, 1.0, smoothstep(0.0, 0.035, edge));
    let tarnish = smoothstep(0.5, 0.8, fbm(p, vec2f(12.0)).x * 0.7 + wear.y * 0.3);
    let brass = mix(mix(rgb(0x9C7C48u), rgb(0xCCB078u), wear.z), rgb(0x54786Cu), tarnish * 0.8);
    let inlay = 1.0 - smoothstep(-0.012, 0.012, to_brass);

    // Each ring stands a little prouder than the one inside it, and a fan sinks under the next.
    let bed = 0.08 + ring * 0.025 + 0.08 * smoothstep(0.0, 0.4, fan.clear);
    let polished = smoothstep(0.0, 0.08, edge) * (0.045 + 0.02 * chance.x) + wear.w * 0.006;
    let bead = 0.05 + 0.035 * smoothstep(0.0, 0.05, -to_brass);
    let outline = mix(-1.0, 1.3 * chance.y - 0.4, max(inlay, smoothstep(0.0, 0.08, edge)));
    return Surface(mix(stone, brass, inlay), bed + mix(polished, bead, inlay), outline, 0.0);
}
