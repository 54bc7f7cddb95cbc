//! The flight: runs a sim from the players' controls, and shows it.

mod attempt;
mod find_win;
mod ghost;
mod pacer;
mod pause;
mod records;
mod results;

use std::sync::Arc;

use attempt::Attempt;
use pause::Pause;
pub use records::Records;

use super::map::Map;
use crate::app::hud::banner::{Banner, Tone};
use crate::app::hud::cluster::{Clusters, Stake};
use crate::app::hud::minimap::Minimap;
use crate::app::hud::navigator::is_overdue;
use crate::app::hud::timings::Timings;
use crate::app::hud::{Layout, controls, gauges, guides, messages, objectives};
use crate::app::input::{Nav, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::session::{Session, player_speed};
use crate::app::thumb_controls::Thumb;
use crate::app::ui::Page;
use crate::app::{Mission, Tracer};
use crate::audio::Music;
use crate::i18n::Message;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::Command;
use crate::render::camera::Pane;
use crate::render::colliders;
use crate::replay::Replay;
use crate::sim::Outcome;

/// Delay before the result appears, so that the last beam or blast can be seen.
const RESULT_DELAY_TICKS: u32 = TICKS_PER_SECOND * 7 / 4;
const TIMINGS_KEY: &str = "F2";
const COLLIDERS_KEY: &str = "F3";
const PLAYTEST_KEY: &str = "F5";

pub struct Flight {
    session: Session,
    attempt: Attempt,
    minimap: Minimap,
    timings: Option<Timings>,
    shows_colliders: bool,
}

impl Flight {
    /// With a `guide`, the flight follows that replay until the player takes over.
    pub fn new(
        mut mission: Mission,
        guide: Option<Arc<Replay>>,
        records: Records,
        tracer: Option<Tracer>,
    ) -> Self {
        let has_flyover = !mission.is_retry && mission.playtest.is_none();
        mission.is_retry = true;
        let (attempt, sim) = Attempt::new(mission, guide, records);
        let session = Session::new(sim, tracer);
        let session = if has_flyover { session.with_flyover() } else { session };
        Self {
            session,
            attempt,
            minimap: Minimap::default(),
            timings: None,
            shows_colliders: false,
        }
    }

    /// A flight that has followed `guide` up to `tick`, and waits there for the player.
    pub fn taking_over(
        mission: Mission,
        (guide, tick): (&Replay, u32),
        records: Records,
        tracer: Option<Tracer>,
    ) -> Self {
        let mut flight = Self::new(mission, None, records, tracer);
        let mut sim = flight.session.sim().clone();
        flight.attempt.follow(guide, tick, &mut sim);
        flight.session.restart(sim);
        flight
    }

    fn restart(&mut self) {
        let (attempt, sim) =
            Attempt::new(self.attempt.mission.clone(), None, self.attempt.records.clone());
        self.attempt = attempt;
        self.session.restart(sim);
    }

    /// Ends a playtest, and pauses any other flight.
    fn stop(&self) -> Go {
        if self.attempt.mission.playtest.is_some() { Go::Back } else { self.pause() }
    }

    /// Pauses or, once the level is won or lost, shows the result.
    fn pause(&self) -> Go {
        let Attempt { results, mission, replay, records, .. } = &self.attempt;
        match results.clone() {
            Some(results) => Go::to(results),
            None => Go::to(Pause {
                mission: mission.clone(),
                sim: self.session.sim().clone(),
                replay: replay.clone(),
                records: records.clone(),
            }),
        }
    }

    /// The most urgent thing to tell the pilots, and what the radio says. Talk never hides advice.
    fn banners(&self, page: &Page) -> impl Iterator<Item = Banner> {
        let (Attempt { guide, messages, hints, navigator, .. }, sim) =
            (&self.attempt, self.session.sim());
        let warning = messages::fuel_warning(sim)
            .map(|(pilot, id)| Banner { pilot, ..Banner::new(id, Tone::Warning) });
        let hint = (0..sim.pilots()).find_map(|pilot| {
            let (_, text) = hints.shown(sim, pilot)?;
            Some(Banner {
                pilot,
                ..Banner::new(sim.level().draft().say(text, page.words), Tone::Dispatch)
            })
        });
        // A hint is specific to the level, so it outranks the fuel warning until a tank is empty.
        let advice = if sim.ships().all(|ship| ship.has_fuel()) {
            hint.or(warning)
        } else {
            warning.or(hint)
        };
        let offer = Banner::new(
            Message::new("autopilot-flying").with("thrust", "{thrust}"),
            Tone::Dispatch,
        );
        let with_keys =
            |id| Message::new(id).with("rewind", "{rewind}").with("restart", "{restart}");
        let no_way =
            navigator.is_unwinnable().then(|| Banner::new(with_keys("no-way-left"), Tone::Warning));
        let radio = messages.radio_banner(sim, page.words);
        let urgent = guide
            .as_ref()
            .map(|_| offer)
            .or(messages.damage_banner())
            .or(no_way)
            .or(messages.cargo_banner(sim))
            .or(advice)
            .or_else(|| is_overdue(sim).then(|| Banner::new(with_keys("overdue"), Tone::Dispatch)));
        let urgent = urgent.map(|it| Banner { is_at_top: radio.is_some(), ..it });
        radio.into_iter().chain(urgent)
    }

    /// Draws the rest of the HUD in what the instruments leave free.
    fn draw_aids(&self, page: &Page, mut layout: Layout) {
        let room = layout.room;
        let Self { session, attempt, .. } = self;
        let (scene, sim, panes) = (session.scene(), session.sim(), &session.panes);
        let is_flying = sim.outcome() == Outcome::Flying;
        let corner = panes
            .last()
            .filter(|_| is_flying && page.settings.video.minimap && !page.devices.is_touch);
        let minimap =
            corner.map(|corner| self.minimap.draw(page, layout.corner, &scene, &corner.view));
        if attempt.is_rewinding(sim, page) && attempt.replay.help.rewind {
            controls::draw_rewinding(page, &mut layout, attempt.rewind_left());
        } else if is_flying {
            let plate =
                objectives::are_needed(sim).then(|| objectives::draw(page, layout.room, sim));
            plate.flatten().into_iter().for_each(|plate| layout.avoid(plate));
            let title = [&attempt.mission.title(page.words), attempt.mission.author()];
            messages::draw_title(page, &mut layout, title, sim.tick());
            if session.is_flying_over() {
                return;
            }

            if attempt.guide.is_none() {
                messages::draw_prompts(page, &mut layout, sim, true);
            }
            for banner in self.banners(page) {
                banner.draw(page, &mut layout, minimap, &session.ship_frames());
            }
            for pane in panes {
                guides::draw(page, pane, (layout.room, minimap), (&scene, &attempt.navigator), &[]);
            }
            if attempt.guide.is_none() {
                controls::draw_by_ships(page, layout.room, panes, &scene, &attempt.input);
            }
        }
        attempt.ghost.iter().for_each(|ghost| ghost.draw_gap(page, &mut layout, sim));
        if self.shows_colliders {
            gauges::draw_collider_key(page, room);
        }
        self.timings.iter().for_each(|timings| timings.draw(page, room));
    }
}

impl Screen for Flight {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, is_on_top: bool) -> Option<Music> {
        Some(self.session.music(is_on_top))
    }

    fn update(&mut self, page: &mut Page) {
        if self.attempt.input.holds.take(Command::Restart).is_some() {
            self.restart();
        }
        self.session.update(page, player_speed(page), |sim, page| self.attempt.tick(sim, page));
        self.attempt.navigator.poll(self.session.sim());
        self.timings.iter_mut().for_each(|timings| timings.update(page, self.session.tick_time));
    }

    fn draw(&self, page: &Page) {
        let scene = self.session.scene();
        self.session.draw(page, |canvas, view| {
            self.attempt.ghost.iter().for_each(|ghost| ghost.draw(canvas, view, &scene));
        });
        for pane @ Pane { view, .. } in &self.session.panes {
            self.attempt.ghost.iter().for_each(|ghost| ghost.draw_badge(page, pane, &scene));
            if self.shows_colliders {
                let painter = &page.painter().with_clip_rect(view.rect);
                colliders::draw_terrain(painter, view, scene.sim.terrain());
                colliders::draw_bodies(painter, view, scene.sim.world());
            }
        }
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let sim = self.session.sim();
        if !page.is_on_top() && sim.outcome() != Outcome::Flying {
            // The ticket says all that the instruments would.
            return Go::Stay;
        }
        let (is_assisted, ships) = (self.attempt.replay.help.rewind, &self.session.ship_frames());
        let layout = Clusters { sim, stake: Stake::TimeMedal, is_assisted, ships }.draw(page);
        if !page.is_on_top() {
            return Go::Stay;
        }
        self.draw_aids(page, layout);
        let is_over = sim.outcome() != Outcome::Flying
            && !self.attempt.is_rewinding(sim, page)
            && sim.tick() >= sim.tally().ticks + RESULT_DELAY_TICKS;
        if gauges::pause_button(page) || is_over { self.stop() } else { Go::Stay }
    }

    fn on_press(&mut self, press: Press, page: &mut Page) -> Option<Go> {
        self.session.skip_flyover();
        let (attempt, sim, key) = (&mut self.attempt, self.session.sim(), press.control.name());
        self.shows_colliders ^= key == COLLIDERS_KEY;
        if key == TIMINGS_KEY {
            self.timings = self.timings.is_none().then(Timings::default);
        }
        match attempt.input.press(press, sim, page.devices, page.settings) {
            Some(given @ (_, Command::Restart)) if attempt.restart_needs_hold(sim) => {
                attempt.input.holds.begin(given)
            }
            Some((_, Command::Restart)) => self.restart(),
            Some((_, Command::Map)) => return Some(Go::to(Map::new(sim.clone()))),
            Some(_) => attempt.guide = None,
            None if Nav::of(press.control) == Some(Nav::Back) => return Some(self.stop()),
            None if key == PLAYTEST_KEY && attempt.mission.playtest.is_some() => {
                return Some(Go::Back);
            }
            _ => {}
        }
        Some(Go::Stay)
    }

    fn thumbs(&self) -> Vec<Thumb> {
        Thumb::ALL.into_iter().filter(|thumb| thumb.is_useful(self.session.sim(), true)).collect()
    }

    fn interrupt(&mut self) -> Go {
        self.attempt.input.release();
        self.pause()
    }
}
