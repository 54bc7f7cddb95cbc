//! The `View` of `view.wgsl`, which says what each field is. It takes a drawing from points to tiles.

use bytemuck::{Pod, Zeroable};
use egui::{Pos2, Rect, Rgba};

use crate::geometry::Vec2;
use crate::preview::palette::Rgb;
use crate::render::art::place::Colour;
use crate::render::canvas::Influence;
use crate::render::draw_list::Drawing;
use crate::render::style;
use crate::render::viewport::flat;
use crate::terrain::cell_at;

pub const MAX_LIGHTS: usize = 48;
const MAX_LIGHTS_AT_LOW_QUALITY: usize = 24;
const MAX_OCCLUDERS: usize = 32;
const MAX_HEAT: usize = 4;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct View {
    area: [f32; 4],
    screen: [f32; 4],
    /// Each is a colour and a number.
    colours: [[f32; 4]; 7],
    haze_offset: [f32; 2],
    seconds: f32,
    daylight: f32,
    first_tile: [i32; 2],
    columns: u32,
    occluder_count: u32,
    liquid: [f32; 4],
    heat: [[f32; 4]; MAX_HEAT],
    lights: [[f32; 12]; MAX_LIGHTS],
    occluders: [[f32; 8]; MAX_OCCLUDERS],
}

/// How many of each a pane draws.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub tiles: u32,
    pub lights: u32,
}

impl View {
    /// `screen` is the part of the drawing that is seen, and `scale` is pixels a point.
    pub fn new(drawing: &Drawing, screen: Rect, scale: f32) -> (Self, Extent) {
        let Drawing { view, look, .. } = drawing;
        let rules = &look.place().rules;
        let (min, max) = (view.point_at(screen.min), view.point_at(screen.max));
        let [first, last] = [min.add_scalar(-0.25), max.add_scalar(0.25)].map(cell_at);
        let [columns, rows] = [0, 1].map(|axis| (last[axis] - first[axis] + 1) as u32);
        let linear = |colour: Colour, strength: f32, number: f32| {
            let [r, g, b, _] = (Rgba::from(colour.0) * strength).to_array();
            [r, g, b, number]
        };
        let (air, grade, daylight) = (&rules.air, &rules.grade, look.daylight());
        let own =
            |own: Option<Rgb>, theme: Colour| own.map_or(theme, |it| Colour(style::colour(it)));
        // The haze runs from dark to bright, with a level's own colour in the middle.
        let haze = |index: usize, number| {
            let strength = look.own.air.map_or(1.0, |_| [0.25, 1.0, 2.2][index]);
            linear(own(look.own.air, air.haze[index]), strength, number)
        };
        let mut uniforms = Self {
            area: [min.x, min.y, max.x - min.x, max.y - min.y].map(|it| it as f32),
            screen: [screen.min.x, screen.min.y, screen.width(), screen.height()],
            colours: [
                haze(0, air.slope),
                haze(1, air.wall),
                haze(2, air.shimmer * f32::from(look.is_moving)),
                linear(own(look.own.light, rules.light.ambient), daylight, rules.light.depth),
                linear(own(look.own.light, rules.light.rim), 1.0, 1.0 / (view.scale * scale)),
                linear(grade.shadows, daylight, grade.saturation),
                linear(own(look.own.tint, grade.highlights), 1.0, look.is_stark.into()),
            ],
            haze_offset: flat(
                view.centre * 0.012 * f64::from(look.is_moving)
                    + Vec2::x() * drawing.seconds * 0.02,
            )
            .into(),
            seconds: (drawing.seconds % 3840.0) as f32,
            daylight,
            first_tile: first,
            columns,
            liquid: drawing.liquid.as_ref().map_or([0.0; 4], |it| {
                [it.area.min.x, it.area.min.y, it.area.size().x, it.area.size().y]
                    .map(|it| it as f32)
            }),
            heat: [[0.0, 0.0, 1.0, 0.0]; MAX_HEAT],
            ..Zeroable::zeroed()
        };
        let lights = if look.is_stark { 0 } else { uniforms.add_influences(drawing, screen) };
        (uniforms, Extent { tiles: columns * rows, lights })
    }

    /// Keeps those that matter most, if there are too many. Returns the count of lights.
    fn add_influences(&mut self, drawing: &Drawing, screen: Rect) -> u32 {
        let (view, look) = (drawing.view, drawing.look);
        let (tiles, place) = (1.0 / view.scale, |at: Pos2| flat(view.point_at(at)));
        let (mut lights, mut occluders, mut heat) = (Vec::new(), Vec::new(), Vec::new());
        for &influence in &drawing.influences {
            match influence {
                Influence::Light { at, direction, light } => {
                    let reach = light.radius - screen.distance_to_pos(at);
                    let (at, [r, g, b, _]) = (place(at), light.colour.to_array());
                    let row = [
                        at.x,
                        at.y,
                        light.radius * tiles,
                        light.near * tiles,
                        r,
                        g,
                        b,
                        light.scatter,
                        direction.x,
                        direction.y,
                        light.half_angle,
                        light.streaks,
                    ];
                    lights.push((reach * light.colour.intensity(), row));
                }
                Influence::Shadow { at, right, down } => {
                    let nearness = 1.0 / (1.0 + at.distance_sq(screen.center()));
                    let (at, half) = (place(at), egui::vec2(right.length(), down.length()) * tiles);
                    let (right, down) = (right.normalized(), down.normalized());
                    occluders.push((
                        nearness,
                        [at.x, at.y, half.x, half.y, right.x, right.y, down.x, down.y],
                    ));
                }
                Influence::Heat { at, radius, strength } => {
                    let at = place(at);
                    heat.push((
                        strength * f32::from(look.is_moving),
                        [at.x, at.y, radius * tiles, strength],
                    ));
                }
            }
        }
        keep_strongest(&mut self.heat, heat);
        self.occluder_count = keep_strongest(&mut self.occluders, occluders);
        let limit = if look.is_high_quality { MAX_LIGHTS } else { MAX_LIGHTS_AT_LOW_QUALITY };
        keep_strongest(&mut self.lights[..limit], lights)
    }
}

/// Fills `slots` with the entries of greatest weight above 0, and returns how many there are.
fn keep_strongest<T>(slots: &mut [T], mut entries: Vec<(f32, T)>) -> u32 {
    entries.retain(|(weight, _)| *weight > 0.0);
    entries.sort_by(|a, b| b.0.total_cmp(&a.0));
    slots.iter_mut().zip(entries).map(|(slot, (_, entry))| *slot = entry).count() as u32
}
