use egui::{Pos2, Rect};

use super::cave;
use crate::geometry::vec2;
use crate::level::Links;
use crate::render::canvas::Layer;
use crate::render::objects::placed;
use crate::render::{Canvas, MachineScene, Viewport};
use crate::sim::Machinery;

const VIEW: Viewport = Viewport {
    rect: Rect::from_min_max(Pos2::ZERO, Pos2::new(1280.0, 720.0)),
    centre: vec2(64.0, 64.0),
    scale: 32.0,
};

#[test]
fn pad_costs_only_what_is_in_view() {
    let [wide, wider] = [200, 2000].map(|width| {
        let (draft, layer) = (
            cave(".", &format!("pad = {{ kind = 'depot', at = [0, 64], width = {width} }}")),
            Layer::new(VIEW.rect),
        );
        placed::draw(&layer, &VIEW, &draft.objects[0], &draft.map, &Links::of(&[]));
        layer.work()
    });
    assert!(wide > 100 && wide.abs_diff(wider) < 10, "{wide} and {wider}");
}

#[test]
fn thousands_of_huge_machines_in_one_view_take_bounded_work() {
    let machines = "[[gate]]\nat = [0, 0]\nsize = [128, 128]\nopens = 'timer'\n[[magnet]]\nat = [64, 64]\nrange = 60\n";
    let (draft, layer) = (cave(".", &machines.repeat(2000)), Layer::new(VIEW.rect));
    MachineScene { machinery: &Machinery::new(&draft), map: &draft.map, tick: 0, lag: 0.0 }
        .draw_behind(&layer, &VIEW);
    assert!(layer.work() < 150_000, "{}", layer.work());
}
