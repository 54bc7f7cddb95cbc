// Basalt columns that lean and fan out. Each shows three faces, and a few of their breaks are still hot.

const COLUMNS = 30.0;

// Where the left side of a column lies, before leaning.
fn side(column: f32) -> f32 {
    return (column + (hash(vec2f(column, 0.0), vec2f(COLUMNS, 1.0)).x - 0.5) * 0.5) * PERIOD / COLUMNS;
}

// Where a break crosses a column of `drums` lengths, at `across` tiles from its front face's middle.
fn break_at(column: f32, drum: f32, drums: f32, across: f32) -> f32 {
    let chance = hash(vec2f(column, drum), vec2f(COLUMNS, drums));
    let slant = (chance.w - 0.5) * across * 0.6 - max(abs(across) - 0.2, 0.0) * 0.3;
    return (drum + (chance.z - 0.5) * 0.75) * PERIOD / drums + slant;
}

fn surface(p: vec2f) -> Surface {
    let turn = p * TAU / PERIOD;
    // The lean is a rounded zigzag, so that a column runs straight for most of its length.
    let lean = 0.6 * asin(0.985 * sin(turn.y + 0.9 * sin(turn.x)));
    let rough = fbm(p, vec2f(64.0, 48.0)) - 0.5;
    let q = vec2f(p.x + lean + rough.x * 0.04, p.y + rough.y * 0.1);

    var column = floor(q.x / PERIOD * COLUMNS);
    if q.x < side(column) {
        column -= 1.0;
    } else if q.x >= side(column + 1.0) {
        column += 1.0;
    }
    let left = q.x - side(column);
    let right = side(column + 1.0) - q.x;
    let width = left + right;
    let across = (left - right) * 0.5;
    let own = hash(vec2f(column, 1.0), vec2f(COLUMNS, 2.0));

    let drums = floor(9.0 + own.x * 7.0);
    var drum = floor(q.y / PERIOD * drums);
    if q.y < break_at(column, drum, drums, across) {
        drum -= 1.0;
    } else if q.y >= break_at(column, drum + 1.0, drums, across) {
        drum += 1.0;
    }
    let below = q.y - break_at(column, drum, drums, across);
    let above = break_at(column, drum + 1.0, drums, across) - q.y;
    let stone = hash(vec2f(column, drum), vec2f(COLUMNS, drums));

    // Each rises from 0 at a side to 1 at the front face.
    let left_face = left / (width * (0.2 + 0.18 * own.y));
    let right_face = right / (width * (0.2 + 0.18 * own.z));
    let face = min(left_face, right_face);
    let gap = min(left, right);
    let crack = min(below, above);
    // The corners of each length are chipped off.
    let chip = saturate((crack + gap * 0.9) / (0.14 + 0.3 * stone.y));

    let facet = voronoi(q, vec2f(60.0, 36.0), 1.0);
    let bands = noise(vec2f(column * PERIOD / COLUMNS, q.y), vec2f(COLUMNS, 150.0)).x - 0.5;
    let stand = own.w * 0.14 + stone.x * 0.08;
    var height = 0.03 + (stand * smoothstep(0.0, 0.05, gap) + min(face, 1.0) * 0.21) * (0.4 + 0.6 * chip);
    height += dot(facet.offset, facet.chance.xy - 0.5) * 0.055 + rough.z * 0.04 + bands * 0.006;
    height -= (1.0 - smoothstep(0.0, 0.06, crack)) * 0.05;

    let stain = fbm(p, vec2f(20.0, 6.0));
    var albedo = mix(rgb(0x565866u), rgb(0x80808Cu), own.w * 0.5 + stone.x * 0.5);
    albedo = mix(albedo, rgb(0x7C6058u), smoothstep(0.52, 0.78, stain.x) * 0.55);
    // Faces weather differently, and the corner between two is worn pale.
    albedo *= mix(select(0.62, 1.12, left_face < right_face), 1.0, smoothstep(0.92, 1.05, face));
    albedo *= 1.0 + 0.3 * (1.0 - smoothstep(0.0, 0.14, abs(face - 1.0))) * saturate(0.6 + rough.w * 3.0);
    let grit = noise(p, vec2f(300.0));
    let pits = smoothstep(0.78, 0.92, grit.y) * smoothstep(0.45, 0.65, stain.y);
    albedo *= (0.88 + 0.24 * grit.x + rough.w * 0.3 + bands * 0.1) * (1.0 - pits * 0.5);
    albedo *= (0.25 + 0.75 * smoothstep(0.0, 0.06, gap)) * (0.45 + 0.55 * smoothstep(0.0, 0.045, crack));

    let heat = smoothstep(0.68, 0.88, noise(p, vec2f(9.0, 7.0)).z + rough.x * 0.2);
    let seam = min(gap, crack + 0.012);
    let core = heat * (1.0 - smoothstep(0.005, 0.05, seam));
    let halo = heat * (1.0 - smoothstep(0.0, 0.22, seam));
    albedo = mix(albedo, rgb(0x982C10u), halo * 0.45);
    albedo = mix(albedo, rgb(0xFF6418u), core);

    let reach = select(-0.6, 1.0, fract(column * 0.5 + stone.x * 0.7) < 0.5) + rough.w * 1.5;
    let outline = mix(-1.0, clamp(reach, -1.0, 1.0), smoothstep(0.0, 0.09, gap) * smoothstep(-0.04, 0.1, crack));
    return Surface(albedo, clamp(height, 0.0, 0.5), outline, max(core * 0.45, halo * 0.12));
}
