//! The flight through one cavern of a run.

use std::cell::Cell;
use std::rc::Rc;

use super::news::{self, Moment};
use super::pause::Pause;
use super::reel::Reel;
use super::summary::Summary;
use super::{RunContext, pointers, status};
use crate::app::hud::banner::{Banner, Tone};
use crate::app::hud::cluster::{Clusters, Stake};
use crate::app::hud::messages::Messages;
use crate::app::hud::minimap::Minimap;
use crate::app::hud::navigator::Navigator;
use crate::app::hud::{controls, gauges, guides, messages, objectives};
use crate::app::input::{Nav, PilotInput, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::map::Map;
use crate::app::session::{Session, Step, player_speed};
use crate::app::thumb_controls::Thumb;
use crate::app::ui::Page;
use crate::audio::Music;
use crate::expedition::{Encounter, Phase, Run};
use crate::i18n::Message;
use crate::level::Level;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::{Assists, Command};
use crate::render::{Scene, raiders};
use crate::sim::{Event, Harm, Outcome, Sim};

/// How long a piece of news is shown.
const NEWS_TICKS: u32 = 6 * TICKS_PER_SECOND;

pub struct ExpeditionFlight {
    session: Session,
    driver: RunDriver,
    navigator: Navigator,
    minimap: Minimap,
}

/// The session's driver.
struct RunDriver {
    encounter: Encounter,
    runs: RunContext,
    input: PilotInput,
    messages: Messages,
    /// The latest announcement and its tick.
    news: (Message, u32),
    /// Created when the run ends, and shown a moment later.
    summary: Option<Summary>,
    reel: Reel,
    /// Set by the pause menu.
    abandons: Rc<Cell<bool>>,
}

impl RunDriver {
    fn tick(&mut self, sim: &mut Sim, page: &mut Page) -> Step {
        let inputs = self.input.read(page.devices, page.settings).to_vec();
        if self.input.is_waiting(sim) {
            return Step::Waited;
        }
        let encounter = &mut self.encounter;
        let before = Moment::of(encounter);
        encounter.run.assisted |= page.settings.assists != Assists::default();
        if self.abandons.take() {
            encounter.abandon(sim);
            // The inputs alone would not play that again.
            self.reel = Reel::default();
        }
        self.reel.record(encounter, sim, &inputs);
        encounter.step(sim, &inputs);
        if let Some(news) = before.news(page, encounter, sim) {
            self.news = (news, sim.tick());
        }
        // These events are routine in a fight, so messages about them would only distract.
        let is_routine = |it: &Event| {
            matches!(
                it,
                Event::Returned { .. } | Event::Hurt { harm: Harm::Drone | Harm::Bullet, .. }
            )
        };
        self.messages.tick(
            sim,
            sim.events().iter().copied().filter(|it| !(sim.is_hauled() && is_routine(it))),
        );

        // Save now: the game may be closed before the next screen is shown.
        match encounter.phase {
            Phase::Gather(left)
                if left.is_multiple_of(TICKS_PER_SECOND) || !before.is_gathering() =>
            {
                self.runs.save(&encounter.current_run(sim))
            }
            Phase::Lost(end, _) if self.summary.is_none() => {
                self.summary = Some(Summary::record(encounter.current_run(sim), end, &self.runs))
            }
            _ => {}
        }
        Step::Flew(encounter.events().to_vec())
    }

    /// The most urgent thing to tell the pilots.
    fn banner(&self, sim: &Sim) -> Option<Banner> {
        let (news, since) = &self.news;
        let news =
            (sim.tick() < since + NEWS_TICKS).then(|| Banner::new(news.clone(), Tone::Dispatch));
        let warning =
            |(pilot, _)| if sim.ship(pilot).has_fuel() { "fuel-low" } else { "run-fuel-out" };
        let warning = messages::fuel_warning(sim).map(|it| Banner::new(warning(it), Tone::Warning));
        news.or(self.messages.damage_banner())
            .or(warning)
            .or_else(|| self.messages.cargo_banner(sim))
    }
}

impl ExpeditionFlight {
    pub fn new(run: Run, cavern: &Level, runs: RunContext) -> Self {
        let (encounter, sim) = Encounter::begin(run, cavern);
        let (news, tracer) = ((news::briefing(&encounter), 0), runs.tracer.clone());
        let (reel, abandons) = Default::default();
        let (input, messages) = (PilotInput::new(sim.pilots()), Messages::default());
        let driver =
            RunDriver { encounter, runs, input, messages, news, summary: None, reel, abandons };
        let (navigator, minimap) = Default::default();
        Self { session: Session::new(sim, tracer).with_flyover(), driver, navigator, minimap }
    }

    /// Pauses or, once the run is over, shows its summary.
    fn pause(&mut self) -> Go {
        let (RunDriver { summary, encounter, runs, reel, abandons, .. }, sim) =
            (&mut self.driver, self.session.sim());
        match summary.take() {
            Some(summary) => Go::swap(summary.with_reel(std::mem::take(reel))),
            None => Go::to(Pause {
                run: encounter.current_run(sim),
                sim: sim.clone(),
                runs: runs.clone(),
                reel: reel.clone(),
                abandons: encounter.can_abandon(sim).then(|| Rc::clone(abandons)),
            }),
        }
    }

    fn leave(&mut self) -> Go {
        let RunDriver { encounter, runs, reel, .. } = &mut self.driver;
        Go::Swap(runs.open(encounter.current_run(self.session.sim()), std::mem::take(reel)))
    }
}

impl Screen for ExpeditionFlight {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, is_on_top: bool) -> Option<Music> {
        Some(self.session.music(is_on_top))
    }

    fn update(&mut self, page: &mut Page) {
        let (encounter, sim) = (&self.driver.encounter, self.session.sim());
        let interest = match &encounter.phase {
            Phase::Boss(boss) => Some(boss.frame.position(sim)),
            _ => None,
        };
        (self.session.camera.is_wide, self.session.camera.interest) =
            (encounter.swarm.is_some(), interest);
        self.session.update(page, player_speed(page), |sim, page| self.driver.tick(sim, page));
        self.navigator.poll(self.session.sim());
    }

    fn draw(&self, page: &Page) {
        let Scene { sim, poses } = self.session.scene();
        self.session.draw(page, |canvas, view| {
            raiders::draw(canvas, view, sim, &self.driver.encounter, poses.lag)
        });
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let (scene, panes) = (self.session.scene(), &self.session.panes);
        let stake =
            Stake::Score(self.driver.encounter.run.score.saturating_add(self.session.score));
        let ships = &self.session.ship_frames();
        let mut layout = Clusters { sim: scene.sim, stake, is_assisted: false, ships }.draw(page);
        status::draw(page, &mut layout, scene.sim, &self.driver.encounter);
        if !page.is_on_top() || self.session.is_flying_over() {
            return Go::Stay;
        }
        if let Some(corner) = panes.last().filter(|_| scene.sim.outcome() != Outcome::Lost) {
            let has_minimap = page.settings.video.minimap && !page.devices.is_touch;
            let minimap =
                has_minimap.then(|| self.minimap.draw(page, layout.corner, &scene, &corner.view));
            if objectives::are_needed(scene.sim) && scene.sim.outcome() == Outcome::Flying {
                objectives::draw(page, layout.room, scene.sim)
                    .into_iter()
                    .for_each(|plate| layout.avoid(plate));
            }
            messages::draw_prompts(page, &mut layout, scene.sim, false);
            if let Some(banner) = self.driver.banner(scene.sim) {
                banner.draw(page, &mut layout, minimap, ships);
            }
            let room = layout.room;
            for pane in panes {
                guides::draw(
                    page,
                    pane,
                    (room, minimap),
                    (&scene, &self.navigator),
                    &pointers::goals(&self.driver.encounter, scene.sim, pane),
                );
            }
            controls::draw_by_ships(page, room, panes, &scene, &self.driver.input);
        }
        match self.driver.encounter.phase {
            Phase::Gather(0) => self.leave(),
            Phase::Lost(_, 0) => self.pause(),
            _ if gauges::pause_button(page) => self.pause(),
            _ => Go::Stay,
        }
    }

    fn on_press(&mut self, press: Press, page: &mut Page) -> Option<Go> {
        self.session.skip_flyover();
        let (sim, settings) = (self.session.sim(), page.settings);
        Some(match self.driver.input.press(press, sim, page.devices, settings) {
            Some((_, Command::Fly(_))) => Go::Stay,
            Some((_, Command::Map)) => Go::to(Map::with_prize(sim.clone())),
            _ if Nav::of(press.control) == Some(Nav::Back) => self.pause(),
            _ => Go::Stay,
        })
    }

    fn thumbs(&self) -> Vec<Thumb> {
        Thumb::ALL.into_iter().filter(|thumb| thumb.is_useful(self.session.sim(), false)).collect()
    }

    fn interrupt(&mut self) -> Go {
        self.driver.input.release();
        self.pause()
    }
}
