//! What a frame and a stroke cost in the designer, on a small map and a large one. The checks and
//! the autosave run on their threads meanwhile, as they do in the game.
//!
//! `cargo bench --bench designer`

use std::time::Instant;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};

const SIDES: [usize; 2] = [100, 1000];
const ROUNDS: usize = 101;
/// The middle of the canvas, and the height that a fitted map takes.
const MIDDLE: Pos2 = pos2(618.0, 370.0);
const FITTED: f32 = 628.0;
/// Points a tile, eight notches out from the closest view.
const CLOSE: f32 = 16.1;

/// Rooms joined by tunnels, which repeat so that the middle of every map looks the same.
fn level(side: usize) -> String {
    let tile = |x: usize, y: usize| {
        let (x, y) = (x % 50, y % 50);
        let is_air = (x < 14 && y < 12) || (2..6).contains(&x) || (3..7).contains(&y);
        if is_air { '.' } else { '#' }
    };
    let rows: String =
        (0..side).flat_map(|y| (0..side).map(move |x| tile(x, y)).chain(['\n'])).collect();
    format!(
        "format = 1\nname = 'Bench'\nmap = '''\n{rows}'''\ncrate = [{{ at = [9, 11] }}]\n\
        pad = [{{ kind = 'start', at = [6, 11], width = 3 }}, {{ kind = 'depot', at = [11, 11], width = 3 }}]"
    )
}

fn wheel(notches: f32) -> Event {
    let (unit, phase, modifiers) = (MouseWheelUnit::Line, TouchPhase::Move, Modifiers::NONE);
    Event::MouseWheel { unit, delta: vec2(0.0, notches), phase, modifiers }
}

fn key(key: Key, modifiers: Modifiers) -> Vec<Event> {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    vec![event(true), event(false)]
}

/// The frames of a stroke of the cave brush through 20 tiles of rock.
fn stroke(scale: f32) -> Vec<Vec<Event>> {
    let at = |tiles: i16| MIDDLE + vec2(f32::from(tiles) - 20.0, -10.0) * scale;
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let button = |pos, pressed| vec![Event::PointerButton { pos, button, pressed, modifiers }];
    let moves = (1..=10).map(|step| vec![Event::PointerMoved(at(2 * step))]);
    [button(at(0), true)].into_iter().chain(moves).chain([button(at(20), false)]).collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() {
    println!("view              work     100², ms  1000², ms  ratio");
    for (view, is_close, has_colliders) in
        [("close", true, false), ("close, outlines", true, true), ("whole map", false, false)]
    {
        let homes = SIDES.map(|_| tempfile::tempdir().expect("a temporary folder"));
        let mut designers = [0, 1].map(|map| {
            let frames = downhaul::designer_frames(&level(SIDES[map]), homes[map].path());
            let mut frame = frames.expect("the level is valid");
            (0..60).for_each(|_| frame(vec![Event::PointerMoved(MIDDLE)]));
            if is_close {
                frame(vec![wheel(50.0), wheel(-8.0)]);
            }
            if has_colliders {
                frame(key(Key::F3, Modifiers::NONE));
            }
            frame
        });
        let mut times: [[Vec<f64>; 2]; 2] = Default::default();
        // The maps take turns, so that whatever else the machine does falls on both.
        for map in (0..2 * ROUNDS).map(|turn| turn % 2) {
            let scale = if is_close { CLOSE } else { FITTED / SIDES[map] as f32 };
            for (work, frames) in [vec![Vec::new()], stroke(scale)].into_iter().enumerate() {
                let start = Instant::now();
                frames.into_iter().for_each(&mut designers[map]);
                times[work][map].push(start.elapsed().as_secs_f64() * 1e3);
            }
            [key(Key::Z, Modifiers::COMMAND), Vec::new()].into_iter().for_each(&mut designers[map]);
        }
        for (work, times) in ["frame", "stroke"].into_iter().zip(times) {
            let [small, large] = times.map(median);
            println!("{view:17} {work:7} {small:9.2} {large:10.2} {:6.2}", large / small);
        }
    }
}
