//! What the physics sees: outlines, convex pieces, contacts and sleep.

use egui::{Color32, Painter, Shape};

use super::Viewport;
use super::style::{AMBER, CYAN, GREEN, QUIET, RED};
use crate::geometry::{Convex, Vec2};
use crate::physics::{Ground, World};
use crate::terrain::Terrain;

pub const OUTLINE: Color32 = CYAN;
pub const PIECE: Color32 = AMBER;
pub const AWAKE: Color32 = GREEN;
pub const ASLEEP: Color32 = QUIET;
pub const CONTACT: Color32 = RED;

pub fn draw_terrain(painter: &Painter, view: &Viewport, terrain: &Terrain) {
    for piece in terrain.pieces_near(view.area()) {
        outline(painter, view, &piece, (1.0, PIECE.gamma_multiply(0.5)));
    }
    terrain.faces(view.area(), |face| {
        painter.line_segment(face.ends().map(|end| view.place(end)), (2.0, OUTLINE));
    });
}

pub fn draw_bodies(painter: &Painter, view: &Viewport, world: &World) {
    let is_seen = |at: Vec2| view.area().grown(2.0).contains(at);
    for (_, body) in world.bodies().filter(|(_, body)| body.bounds().overlaps(&view.area())) {
        let stroke = if body.is_asleep() { (1.0, ASLEEP) } else { (2.5, AWAKE) };
        match body.shape().disc_radius() {
            Some(radius) => {
                _ = painter.circle_stroke(
                    view.place(body.position()),
                    radius as f32 * view.scale,
                    stroke,
                )
            }
            None => body.parts().for_each(|part| outline(painter, view, &part, stroke)),
        }
    }
    for contact in world.contacts().filter(|contact| contact.is_touching()) {
        for at in contact
            .arms()
            .map(|arm| world[contact.body()].position() + arm)
            .filter(|&at| is_seen(at))
        {
            painter.circle_filled(view.place(at), 3.0, CONTACT);
            painter.line_segment(
                [at, at + contact.normal() * 0.5].map(|end| view.place(end)),
                (1.5, CONTACT),
            );
        }
    }
}

fn outline(painter: &Painter, view: &Viewport, shape: &Convex, stroke: (f32, Color32)) {
    painter.add(Shape::closed_line(
        shape.corners().iter().map(|&corner| view.place(corner)).collect(),
        stroke,
    ));
}
