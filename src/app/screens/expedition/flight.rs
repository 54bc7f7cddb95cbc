//! The flight through one cavern of a run.

use super::pause::Pause;
use super::shop::Shop;
use super::summary::Summary;
use super::{RunContext, status};
use crate::app::hud::banner::{Banner, Tone};
use crate::app::hud::cluster::{Clusters, Stake};
use crate::app::hud::messages::Messages;
use crate::app::hud::minimap::Minimap;
use crate::app::hud::navigator::Navigator;
use crate::app::hud::pointer::Goal;
use crate::app::hud::{controls, gauges, guides, messages};
use crate::app::input::{Nav, PilotInput, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::map::Map;
use crate::app::session::{Session, Step, player_speed};
use crate::app::thumb_controls::Thumb;
use crate::app::ui::Page;
use crate::audio::Music;
use crate::expedition::{Encounter, EncounterEvent, Loot, Phase, Run};
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::level::Level;
use crate::physics::TICKS_PER_SECOND;
use crate::platform::Job;
use crate::preview::palette;
use crate::profile::{Assists, Command};
use crate::render::camera::Pane;
use crate::render::style::{AMBER, GREEN, RED, colour};
use crate::render::{Scene, raiders};
use crate::sim::{Event, Harm, Outcome, Sim};

/// How long a piece of news is shown.
const NEWS_TICKS: u32 = 6 * TICKS_PER_SECOND;

pub struct ExpeditionFlight {
    session: Session,
    driver: RunDriver,
    navigator: Navigator,
    minimap: Minimap,
    /// The next cavern, generated in the background.
    next_cavern: Job<Level>,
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
}

impl RunDriver {
    fn tick(&mut self, sim: &mut Sim, page: &mut Page) -> Step {
        let inputs = self.input.read(page.devices, page.settings).to_vec();
        if self.input.is_waiting(sim) {
            return Step::Waited;
        }
        let encounter = &mut self.encounter;
        let (before, was_escorting) =
            (std::mem::discriminant(&encounter.phase), encounter.is_escorting());
        encounter.run.assisted |= page.settings.assists != Assists::default();
        encounter.step(sim, &inputs);
        let news = match &encounter.phase {
            _ if std::mem::discriminant(&encounter.phase) != before => {
                announcement(&encounter.phase)
            }
            _ if encounter.is_escorting() == was_escorting => None,
            _ if !was_escorting => Some("news-hauler".into()),
            _ if encounter
                .events()
                .iter()
                .any(|it| matches!(it, EncounterEvent::Escorted { .. })) =>
            {
                Some("news-hauler-safe".into())
            }
            _ => Some("news-hauler-lost".into()),
        };
        if let Some(news) = news {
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
                if left.is_multiple_of(TICKS_PER_SECOND) || sim.events().contains(&Event::Won) =>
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
        news.or(self.messages.damage_banner()).or(warning)
    }
}

impl ExpeditionFlight {
    pub fn new(run: Run, cavern: &Level, runs: RunContext) -> Self {
        let (next_cavern, tracer) = (run.generate(run.depth + 1), runs.tracer.clone());
        let news = (Message::new("news-haul").with("depth", run.depth), 0);
        let (encounter, sim) = Encounter::begin(run, cavern);
        let (input, messages) = (PilotInput::new(sim.pilots()), Messages::default());
        let driver = RunDriver { encounter, runs, input, messages, news, summary: None };
        let (navigator, minimap) = Default::default();
        Self {
            session: Session::new(sim, tracer).with_flyover(),
            driver,
            navigator,
            minimap,
            next_cavern,
        }
    }

    /// Pauses or, once the run is over, shows its summary.
    fn pause(&mut self) -> Go {
        let (RunDriver { summary, encounter, runs, .. }, sim) =
            (&mut self.driver, self.session.sim());
        match summary.take() {
            Some(summary) => Go::swap(summary),
            None => Go::to(Pause {
                run: encounter.current_run(sim),
                sim: sim.clone(),
                runs: runs.clone(),
            }),
        }
    }

    fn shop(&mut self) -> Go {
        let (run, runs) =
            (self.driver.encounter.current_run(self.session.sim()), &self.driver.runs);
        runs.save(&run);
        Go::swap(Shop::new(run, std::mem::take(&mut self.next_cavern), runs.clone()))
    }

    /// The goals to point at in this phase, for the pilots of a pane.
    fn goals(&self, pane: &Pane) -> Vec<Goal> {
        let (sim, Some(swarm)) = (self.session.sim(), &self.driver.encounter.swarm) else {
            return Vec::new();
        };
        let ship = sim.ship(pane.pilots.start);
        let nearest = |places: Vec<Vec2>, to: Vec2| {
            places.into_iter().min_by(|a, b| (a - to).norm().total_cmp(&(b - to).norm()))
        };
        let (from, guided) = (ship.pose.position, |tag| Some(sim.guided(tag)?.position));
        let unseen = |at: &Vec2| !pane.view.area().contains(*at);
        let goals = match &self.driver.encounter.phase {
            Phase::Defend(raid) => {
                let raiders = swarm.raiders.iter().filter_map(|raider| guided(raider.tag));
                let first = nearest(raiders.collect(), swarm.flow_field.goal).or(raid.rift());
                let hauler = swarm.hauler.and_then(guided);
                vec![
                    (first.filter(unseen), "guide-raiders", RED),
                    (hauler.filter(unseen), "guide-hauler", GREEN),
                ]
            }
            Phase::Guardian(guardian) => {
                let weapons = guardian.weapons.iter().filter_map(|&it| sim.body(it).present());
                let weapon = nearest(weapons.map(|pose| pose.position).collect(), from);
                let is_armed = ship.load.is_some();
                vec![
                    (guided(guardian.tag).filter(unseen), "phase-guardian", RED),
                    (weapon.filter(|_| !is_armed), "guide-crate", AMBER),
                ]
            }
            Phase::Gather(_) => {
                let ore =
                    sim.machinery().pickups.iter().filter(|it| {
                        [Loot::Ore, Loot::Nugget].map(Loot::goods).contains(&it.goods)
                    });
                vec![(
                    nearest(ore.map(|it| it.position).collect(), from),
                    "hud-ore",
                    colour(palette::ORE),
                )]
            }
            Phase::Haul | Phase::Lost(..) => Vec::new(),
        };
        goals.into_iter().filter_map(|(at, name, tint)| Some((at?, name, tint))).collect()
    }
}

fn announcement(phase: &Phase) -> Option<Message> {
    match phase {
        Phase::Defend(_) => Some(Message::new("news-defend").with("fire", "{fire}")),
        Phase::Guardian(_) => Some("news-guardian".into()),
        Phase::Gather(_) => Some("news-gather".into()),
        Phase::Haul | Phase::Lost(..) => None,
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
        self.session.camera.is_wide = self.session.sim().is_hauled();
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
                    &self.goals(pane),
                );
            }
            controls::draw_by_ships(page, room, panes, &scene, &self.driver.input);
        }
        match self.driver.encounter.phase {
            Phase::Gather(0) => self.shop(),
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
            Some((_, Command::Map)) => Go::to(Map::new(sim.clone())),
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
