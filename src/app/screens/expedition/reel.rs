//! The last ten seconds of a flight, kept so that the summary can play them again.

use std::collections::VecDeque;

use egui::Rect;

use crate::app::session::{Session, Step};
use crate::app::ui::Page;
use crate::expedition::Encounter;
use crate::geometry::Vec2;
use crate::physics::TICKS_PER_SECOND;
use crate::render::{Viewport, raiders};
use crate::sim::{Input, Sim};

const SECONDS: usize = 10;
/// How long it records after a flight is won or lost.
const AFTERMATH_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Tiles from the top of its picture to the bottom.
const HEIGHT: f32 = 19.0;

#[derive(Clone, Default)]
pub struct Reel(VecDeque<Clip>);

/// A moment of a flight, and up to a second of inputs from it.
#[derive(Clone)]
struct Clip {
    encounter: Encounter,
    sim: Sim,
    inputs: Vec<Vec<Input>>,
}

/// A reel that plays over and over.
pub struct Playback {
    reel: Reel,
    session: Session,
    encounter: Encounter,
    played: usize,
    /// Where the ship was last seen.
    centre: Vec2,
}

impl Reel {
    /// Records the tick that is about to be flown.
    pub fn record(&mut self, encounter: &Encounter, sim: &Sim, inputs: &[Input]) {
        if sim.tick() > sim.tally().ticks + AFTERMATH_TICKS {
            return;
        }
        match self.0.back_mut().filter(|clip| clip.inputs.len() < TICKS_PER_SECOND as usize) {
            Some(clip) => clip.inputs.push(inputs.into()),
            None => self.0.push_back(Clip {
                encounter: encounter.clone(),
                sim: sim.clone(),
                inputs: vec![inputs.into()],
            }),
        }
        self.0.drain(..self.0.len().saturating_sub(SECONDS + 1));
    }

    /// `None` if nothing was flown.
    pub fn play(self) -> Option<Playback> {
        let Clip { encounter, sim, .. } = self.0.front()?.clone();
        let (centre, mut session) = (sim.ship(0).pose.position, Session::new(sim, None));
        session.is_silent = true;
        Some(Playback { reel: self, session, encounter, played: 0, centre })
    }
}

impl Playback {
    pub fn update(&mut self, page: &mut Page) {
        let Self { reel: Reel(clips), session, encounter, played, centre } = self;
        page.ui.request_repaint();
        session.update(page, page.is_on_top().then_some(1.0), |sim, _| {
            let Some(inputs) = clips.iter().flat_map(|clip| &clip.inputs).nth(*played) else {
                (*encounter, *sim, *played) = (clips[0].encounter.clone(), clips[0].sim.clone(), 0);
                return Step::Jumped;
            };
            *played += 1;
            encounter.step(sim, inputs);
            Step::Flew(encounter.events().to_vec())
        });
        *centre = session.scene().ships().next().map_or(*centre, |(_, pose)| pose.position);
    }

    pub fn draw(&self, page: &Page, rect: Rect) {
        let (view, scene) = (
            Viewport { rect, centre: self.centre + Vec2::y() * 2.0, scale: rect.height() / HEIGHT },
            self.session.scene(),
        );
        self.session.draw_pane(page, &view, |canvas| {
            raiders::draw(canvas, &view, scene.sim, &self.encounter, scene.poses.lag)
        });
    }
}
