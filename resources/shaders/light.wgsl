// Lights. Each has one row of a shadow map, which says how far it reaches at each angle.

const SHADOW_MAP = vec2f(256.0, 48.0);
// How far light sinks into rock.
const SINK = 1.7;

fn turn(v: vec2f, angle: f32) -> vec2f {
    return v * cos(angle) + vec2f(-v.y, v.x) * sin(angle);
}

// Red is the share of the radius at which a ray meets rock, and green where it leaves a body.
@fragment
fn shadow(in: Point) -> @location(0) vec4f {
    let light = view.lights[u32(in.position.y)];
    let ray = turn(light.direction, (in.position.x / SHADOW_MAP.x * 2.0 - 1.0) * light.half_angle);
    var rock = light.near;
    // A light may begin a little way inside the rock.
    var is_out = false;
    for (var i = 0; i < 48 && rock < light.radius; i++) {
        let distance = field(light.position + ray * rock).wide;
        if distance < 0.0 && (is_out || rock > light.near * 1.5 + 0.3) {
            rock += distance;
            break;
        }
        is_out = is_out || distance > 0.05;
        rock += max(abs(distance), 0.2);
    }
    var body = light.radius;
    for (var i = 0u; i < view.occluder_count; i++) {
        let box = view.occluders[i];
        let axes = mat2x2f(box.right, box.down);
        let inverse = 1.0 / (ray * axes + 1e-6);
        let middle = (box.centre - light.position) * axes * inverse;
        let entry = middle - box.half_size * abs(inverse);
        let exit = middle + box.half_size * abs(inverse);
        let span = vec2f(max(entry.x, entry.y), min(exit.x, exit.y));
        if span.x > light.near && span.x < span.y {
            body = min(body, span.y);
        }
    }
    return vec4f(vec2f(rock, body) / light.radius, 0.0, 1.0);
}

struct Lit {
    @builtin(position) position: vec4f,
    // From the light.
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat) place: vec4f,
    @location(2) @interpolate(flat) colour: vec4f,
    @location(3) @interpolate(flat) cone: vec4f,
    @location(4) @interpolate(flat) row: f32,
}

// The box around a light's reach.
@vertex
fn reach(@builtin(vertex_index) index: u32) -> Lit {
    let light = view.lights[index / 6u];
    let at = corner(index);
    let along = mix(min(cos(light.half_angle), 0.0), 1.0, at.x);
    let aside = sin(min(light.half_angle, 1.5708)) * (at.y * 2.0 - 1.0);
    let offset = (light.direction * along + vec2f(-light.direction.y, light.direction.x) * aside) * light.radius;
    return Lit(
        clip((light.position + offset - view.origin) / view.size),
        offset,
        vec4f(light.position, light.radius, light.near),
        vec4f(light.colour, light.scatter),
        vec4f(light.direction, light.half_angle, light.streaks),
        (f32(index / 6u) + 0.5) / SHADOW_MAP.y,
    );
}

// The share of a light that gets `distance` along the ray at `u`. `softness` is for rock, then bodies.
fn unshadowed(in: Lit, u: f32, distance: f32, softness: vec2f) -> f32 {
    let reach = textureSampleLevel(picture, repeating, vec2f(u, in.row), 0.0).rg * in.place.z;
    let left = saturate(1.0 - (distance - reach) / softness);
    return left.x * left.x * mix(0.12, 1.0, left.y);
}

fn brightness(in: Lit) -> f32 {
    let distance = length(in.offset);
    let across = atan2(dot(in.offset, vec2f(-in.cone.y, in.cone.x)), dot(in.offset, in.cone.xy)) / in.cone.z;
    let left = saturate(1.0 - (distance - in.place.w) / (in.place.z - in.place.w));
    var strength = left * left;
    if in.cone.z < 3.0 {
        let rays = noise(vec2f(across * 7.0 + in.place.x, view.seconds * 0.15)).r * 0.7 + 0.5 * sin(across * 4.0 + in.place.y) * 0.3;
        strength = left * sqrt(left) * smoothstep(0.0, 0.45, 1.0 - abs(across)) * mix(1.0, 0.25 + rays * 1.6, in.cone.w);
        strength *= smoothstep(0.0, 0.5 + in.place.w * 0.25, distance - in.place.w * 0.88);
    } else {
        strength *= 0.55 + 1.2 / (1.0 + distance * distance * 0.8);
    }
    let u = across * 0.5 + 0.5;
    let depth = -field(in.place.xy + in.offset).wide;
    let softness = vec2f(mix(0.5, SINK * 1.6, saturate(depth * 3.0 + 0.8)), 0.4);
    var seen = unshadowed(in, u, distance, softness);
    if HIGH {
        // The penumbra is a constant angle, so it widens with distance.
        let step = 0.012 / (in.cone.z + 0.35) + 0.002;
        seen += unshadowed(in, u - step, distance, softness) + unshadowed(in, u + step, distance, softness);
        seen += unshadowed(in, u - step * 2.0, distance, softness) + unshadowed(in, u + step * 2.0, distance, softness);
        seen /= 5.0;
    }
    return strength * seen;
}

// The colour on surfaces, and in alpha the brightness in the air.
fn glow(in: Lit, strength: f32) -> vec4f {
    let colour = in.colour.rgb * strength;
    let air = dot(colour, LUMA) * in.colour.a / AIR_RANGE;
    return vec4f(colour / LIGHT_RANGE, air + dither(in.position.xy) / 255.0 * saturate(air * 400.0));
}

@fragment
fn shine(in: Lit) -> @location(0) vec4f {
    return glow(in, brightness(in));
}

struct Directed {
    @location(0) colour: vec4f,
    // The light that comes from the right, from below, from the left and from above.
    @location(1) sides: vec4f,
}

@fragment
fn shine_directed(in: Lit) -> Directed {
    let strength = brightness(in);
    let toward = -in.offset / (length(in.offset) + 0.3);
    let sides = max(vec4f(toward, -toward), vec4f(0.0)) * dot(in.colour.rgb, LUMA) * strength;
    return Directed(glow(in, strength), sides * 0.5);
}
