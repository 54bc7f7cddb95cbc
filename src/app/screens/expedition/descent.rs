//! The flight through one cavern of a run.

use super::pause::Pause;
use super::shop::Shop;
use super::summary::Summary;
use super::{gauges, save};
use crate::app::audio::Music;
use crate::app::input::{Cockpit, Device, Nav, Press};
use crate::app::render::{Minimap, raiders};
use crate::app::screens::flight::{
    Advice, Clock, Goal, Navigator, Pane, Stage, guides, hud, signs,
};
use crate::app::screens::map::Map;
use crate::app::screens::{Cover, Go, Screen};
use crate::app::shared::Shared;
use crate::app::ui::Page;
use crate::app::ui::style::{AMBER, GREEN, RED, colour};
use crate::expedition::{Ahead, Phase, Run, Sortie};
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::level::Level;
use crate::palette;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::{Assists, Command};
use crate::sim::{Event, Harm, Hook, Input, Item, Outcome};

/// How long a piece of news is shown.
const NEWS_TICKS: u32 = 6 * TICKS_PER_SECOND;

pub struct Descent {
    sortie: Sortie,
    stage: Stage,
    clock: Clock,
    cockpit: Cockpit,
    advice: Advice,
    navigator: Navigator,
    minimap: Minimap,
    /// What has just happened, and the tick at which it did.
    news: (Message, u32),
    /// The cavern below.
    ahead: Option<Ahead>,
    /// It is made when the run ends, and shown a moment later.
    summary: Option<Summary>,
}

impl Descent {
    pub fn new(run: Run, cavern: &Level) -> Self {
        let ahead = Some(Ahead::start(&run, run.depth + 1));
        let news = (Message::new("news-haul").with("depth", run.depth), 0);
        let (sortie, sim) = Sortie::begin(run, cavern);
        Self {
            sortie,
            cockpit: Cockpit::new(sim.ships.len()),
            stage: Stage::new(sim),
            clock: Clock::default(),
            advice: Advice::default(),
            navigator: Navigator::default(),
            minimap: Minimap::default(),
            news,
            ahead,
            summary: None,
        }
    }

    fn tick(&mut self, shared: &mut Shared, frame: u64) {
        let inputs = self.cockpit.read(&shared.devices, &shared.profile.settings).to_vec();
        if !self.cockpit.is_waiting(&self.stage.sim) {
            self.fly(&inputs, shared);
        }
        if let Some(tracer) = &mut shared.tracer {
            tracer(&self.stage.sim, frame);
        }
    }

    fn fly(&mut self, inputs: &[Input], shared: &mut Shared) {
        let (settings, sortie) = (&shared.profile.settings, &mut self.sortie);
        let (before, was_escorting) =
            (std::mem::discriminant(&sortie.phase), sortie.is_escorting());
        sortie.run.assisted |= settings.assists != Assists::default();
        let mut events = self.stage.advance(|sim| sortie.step(sim, inputs));
        self.stage.camera.is_wide = self.stage.sim.is_hauled();
        let sim = &self.stage.sim;

        let news = match &sortie.phase {
            _ if std::mem::discriminant(&sortie.phase) != before => announcement(&sortie.phase),
            _ if sortie.is_escorting() == was_escorting => None,
            _ if !was_escorting => Some("news-hauler".into()),
            _ if events.iter().any(|it| matches!(it, Event::Escorted { .. })) => {
                Some("news-hauler-safe".into())
            }
            _ => Some("news-hauler-lost".into()),
        };
        if let Some(news) = news {
            self.news = (news, sim.tick());
        }
        if sim.is_hauled() {
            // In a fight these are routine, and words would only be in the way.
            events.retain(|it| {
                !matches!(
                    it,
                    Event::Returned { .. } | Event::Hurt { harm: Harm::Drone | Harm::Bullet, .. }
                )
            });
        }
        self.advice.tick(sim, &events);

        // Saved now, and not when it is shown: the game may be closed in between.
        match sortie.phase {
            Phase::Gather(left)
                if left.is_multiple_of(TICKS_PER_SECOND) || events.contains(&Event::Won) =>
            {
                save(&sortie.reckon(sim), shared);
            }
            Phase::Lost(end, _) if self.summary.is_none() => {
                self.summary = Some(Summary::record(sortie.reckon(sim), end, shared));
            }
            _ => {}
        }
    }

    /// Pauses or, once the run is over, shows its summary.
    fn pause(&mut self) -> Go {
        match self.summary.take() {
            Some(summary) => Go::Swap(Box::new(summary)),
            None => {
                let sim = self.stage.sim.clone();
                Go::to(Pause { run: self.sortie.reckon(&sim), sim })
            }
        }
    }

    fn shop(&mut self, shared: &mut Shared) -> Go {
        let run = self.sortie.reckon(&self.stage.sim);
        save(&run, shared);
        self.ahead.take().map_or(Go::Back, |ahead| Go::Swap(Box::new(Shop::new(run, ahead))))
    }

    /// What matters in this phase to the pilots of a pane.
    fn goals(&self, pane: &Pane) -> Vec<Goal> {
        let (sim, Some(swarm)) = (&self.stage.sim, &self.sortie.swarm) else { return Vec::new() };
        let ship = &sim.ships[pane.pilots.start];
        let nearest = |places: Vec<Vec2>, to: Vec2| {
            places.into_iter().min_by(|a, b| (a - to).norm().total_cmp(&(b - to).norm()))
        };
        let (from, led) =
            (ship.presence.pose(&sim.world).position, |tag| Some(sim.led(tag)?.position));
        let unseen = |at: &Vec2| !pane.view.area().contains(*at);
        let goals = match &self.sortie.phase {
            Phase::Defend(raid) => {
                let raiders = swarm.raiders.iter().filter_map(|raider| led(raider.tag));
                let first = nearest(raiders.collect(), swarm.lanes.goal).or(raid.rift());
                let hauler = swarm.hauler.and_then(led);
                vec![
                    (first.filter(unseen), "guide-raiders", RED),
                    (hauler.filter(unseen), "guide-hauler", GREEN),
                ]
            }
            Phase::Guardian(guardian) => {
                let bodies =
                    guardian.weapons.iter().filter_map(|&it| sim.crates[it].presence.body());
                let weapon = nearest(bodies.map(|body| sim.world[body].position()).collect(), from);
                let is_armed = matches!(ship.hook, Hook::Holding { cargo: Some(_), .. });
                vec![
                    (led(guardian.tag).filter(unseen), "phase-guardian", RED),
                    (weapon.filter(|_| !is_armed), "guide-crate", AMBER),
                ]
            }
            Phase::Gather(_) => {
                let ore = sim
                    .machinery
                    .pickups
                    .iter()
                    .filter(|it| matches!(it.item, Item::Ore | Item::Nugget));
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

impl Screen for Descent {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, is_on_top: bool) -> Option<Music> {
        Some(self.stage.music(is_on_top))
    }

    fn scene(&mut self, page: &mut Page) {
        let (seconds, ticks) = self.clock.run(page);
        (0..ticks).for_each(|_| self.tick(page.shared, page.ui.ctx().cumulative_frame_nr()));
        self.navigator.tend(&self.stage.sim);
        self.stage.draw(page, seconds, self.clock.share());
        let moment = self.stage.moment();
        for Pane { view, .. } in &self.stage.panes {
            let painter = &page.painter().with_clip_rect(view.rect);
            raiders::draw(painter, view, moment.sim, &self.sortie, moment.poses.lag);
        }
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let (moment, panes) = (self.stage.moment(), &self.stage.panes);
        let room =
            hud::draw(page, moment.sim, self.sortie.run.score.saturating_add(self.stage.score));
        let room = gauges::draw(page, room, moment.sim, &self.sortie);
        if !page.is_on_top() {
            return Go::Stay;
        }
        if let Some(corner) = panes.last().filter(|_| moment.sim.outcome() != Outcome::Lost) {
            let has_minimap = page.shared.profile.settings.video.minimap;
            let minimap = has_minimap.then(|| self.minimap.draw(page, room, &moment, &corner.view));
            let (news, since) = &self.news;
            let news = (moment.sim.tick() < since + NEWS_TICKS).then(|| page.say(news.clone()));
            let room = self.advice.draw_for_keeps(
                page,
                (room, &self.stage.ship_frames()),
                moment.sim,
                news,
            );
            for pane in panes {
                guides::draw(
                    page,
                    pane,
                    (room, minimap),
                    (&moment, &self.navigator),
                    &self.goals(pane),
                );
            }
            signs::draw_by_ships(page, room, panes, &moment, &self.cockpit);
        }
        match self.sortie.phase {
            Phase::Gather(0) => self.shop(page.shared),
            Phase::Lost(_, 0) => self.pause(),
            _ if hud::pause_button(page) => self.pause(),
            _ => Go::Stay,
        }
    }

    fn heed(&mut self, press: Press, shared: &mut Shared) -> Option<Go> {
        let (sim, settings) = (&self.stage.sim, &shared.profile.settings);
        Some(match self.cockpit.press(press, sim, &shared.devices, settings) {
            Some((_, Command::Fly(_))) => Go::Stay,
            Some((_, Command::Map)) => Go::to(Map::new(sim.clone())),
            _ if Nav::of(press.control) == Some(Nav::Back) => self.pause(),
            _ => Go::Stay,
        })
    }

    fn interrupt(&mut self, _: Device) -> Go {
        self.cockpit.let_go();
        self.pause()
    }
}
