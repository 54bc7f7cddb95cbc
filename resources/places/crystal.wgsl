// Agate that flows in bands round geodes, with long prisms grown through it.

// The colour of the agate at `depth`, which counts bands. They repeat after 12.
fn agate(depth: f32) -> vec3f {
    var colours = array(
        0x644868u, 0x785880u, 0xB498BCu, 0x6C4C70u, 0x584460u, 0x645880u,
        0x8890B4u, 0x5C4868u, 0x6C4C78u, 0x846490u, 0xBCACC8u, 0x584064u,
    );
    let band = i32(depth - 12.0 * floor(depth / 12.0)) % 12;
    let across = fract(depth);
    let threads = 0.93 + 0.07 * sin(across * TAU * 2.0);
    return mix(rgb(colours[band]), rgb(colours[(band + 1) % 12]), 0.35 * across) * threads;
}

// Lays prisms over `under`, one in a `share` of the cells. `girth` is the greatest half width.
fn prisms(under: Surface, p: vec2f, cells: vec2f, share: f32, girth: f32) -> Surface {
    var top = under;
    let size = PERIOD / cells;
    for (var i = 0; i < 9; i++) {
        let cell = floor(p / size) + vec2f(f32(i % 3 - 1), f32(i / 3 - 1));
        let chance = hash(cell, cells);
        if chance.x > share {
            continue;
        }
        // Three lie side by side along the grain, and the longest is in front.
        for (var k = 0; k < 3; k++) {
            let side = select(select(1.0, -1.0, k == 1), 0.0, k == 2);
            let angle = select(0.9, -0.7, chance.w > 0.6) + (chance.y - 0.5) * 0.7;
            let along = vec2f(sin(angle), -cos(angle));
            let normal = vec2f(-along.y, along.x);
            let reach = size.x * (0.8 + 0.4 * chance.z) * (1.0 - 0.35 * abs(side) + 0.12 * side);
            let half = girth * (0.7 + 0.3 * chance.w) * (1.0 - 0.25 * abs(side));
            let middle = (cell + 0.3 + 0.4 * chance.zw) * size + (normal * 1.15 + along * 1.1) * side * girth;
            let offset = p - middle + along * reach * 0.5;
            let u = dot(offset, along);
            let v = dot(offset, normal);
            let width = min(half, min(reach - u, u) * 0.8);
            let inside = width - abs(v);
            if inside < 0.0 {
                let shade = smoothstep(0.0, 0.16, -inside);
                top.albedo *= 0.4 + 0.6 * shade;
                continue;
            }
            let face = v / width;
            let pick = chance.x / share;
            let tint = mix(rgb(0x9C70ECu), rgb(0xC478DCu), pick);
            let tone = select(select(0.75, 1.2, face < -0.4), 0.36, face > 0.4);
            let point = select(0.0, 0.22, width < half);
            let ridge = 1.0 - smoothstep(0.0, 0.03, abs(v + 0.4 * width));
            let flaw = step(0.8, fract(u * 0.9 + v * 1.4 + chance.y)) * 0.2;
            let clear = 0.5 + 0.5 * u / reach;
            top.albedo = mix(tint * (tone + flaw) * clear, rgb(0xF0E4FFu), max(point * tone, ridge * 0.45 * clear));
            top.height = 0.22 + 0.02 * f32(k) + min(inside, 0.6 * half) * 0.6;
            top.outline = 0.9;
            top.glow = 0.14 * clear * clear;
        }
    }
    return top;
}

fn surface(p: vec2f) -> Surface {
    let warp = fbm(p, vec2f(8.0)) - 0.5;
    let grain = fbm(p, vec2f(96.0));
    let node = voronoi(p + warp.xy * 0.7, vec2f(7.0, 9.0), 0.85);

    // Bands follow the wall of each nodule, and grow rounder toward its heart.
    let heart = length(node.offset);
    let depth = mix(node.edge, 0.6 - heart, 0.4 * smoothstep(0.0, 0.4, node.edge));
    let lobes = voronoi(p, vec2f(28.0), 1.0);
    let bands = depth * 21.0 + dot(lobes.offset, lobes.offset) * -0.7 + warp.z * 1.6 + floor(node.chance.x * 12.0);
    let joint = smoothstep(0.004, 0.03, node.edge);
    let chip = voronoi(p, vec2f(30.0, 34.0), 1.0);
    let facet = dot(chip.offset, chip.chance.xy - 0.5);
    var rock = Surface(
        agate(bands) * (0.7 + 0.3 * grain.x + 0.3 * chip.chance.w) * (0.5 + 0.5 * joint),
        0.12 * joint + 0.14 * facet * joint + 0.018 * smoothstep(0.0, 0.8, fract(bands)) + 0.012 * grain.y + 0.08,
        mix(-1.0, smoothstep(0.2, 0.8, chip.chance.z) * 2.0 - 1.0, joint),
        0.0,
    );

    // Some nodules are hollow, and lined with small points.
    if node.chance.y > 0.55 && depth > 0.36 {
        let point = voronoi(p, vec2f(120.0), 1.0);
        let lining = 1.0 - smoothstep(0.375, 0.39, depth);
        let gem = mix(rgb(0x40209Cu), rgb(0xC890FFu), point.chance.x * point.chance.x);
        rock.albedo = mix(gem * (0.5 + 1.6 * point.edge), rgb(0xB8A4C4u), lining);
        rock.height = mix(0.08 + 0.16 * point.edge, rock.height, lining);
        rock.glow = (0.04 + 0.3 * step(0.92, point.chance.x)) * (1.0 - lining);
    }

    return prisms(rock, p, vec2f(9.0), 0.3, 0.38);
}
