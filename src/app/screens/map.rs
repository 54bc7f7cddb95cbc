//! The whole of a paused level, to pan and zoom.

use egui::{Color32, Painter, Rect, Sense, TextureHandle, TextureOptions, pos2};

use crate::app::hud::navigator::Aim;
use crate::app::hud::pointer::{Goal, Pointers};
use crate::app::hud::{guides, objectives};
use crate::app::input::{Nav, PilotInput, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{PROMPT_BAR, Page};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::ObjectKind;
use crate::preview::palette::ThemeColours;
use crate::profile::{Command, Hardware};
use crate::render::style::{CYAN, colour};
use crate::render::{Poses, Scene, Scenery, Viewport, picture, style, text};
use crate::sim::{Goods, Item, Sim};
use crate::terrain::corner_of;

/// Points per tile.
const MAX_SCALE: f32 = 64.0;
const ZOOM_STEP: f32 = 1.25;
/// Points per second.
const PAN_SPEED: f64 = 700.0;
/// Maximum side, in pixels, of the picture that replaces the rock when zoomed out.
const MAX_PICTURE_SIDE: u32 = 2048;

pub struct Map {
    sim: Sim,
    poses: Poses,
    scenery: Scenery,
    picture: Option<TextureHandle>,
    /// The view's centre, and its zoom relative to the whole level.
    centre: Vec2,
    zoom: f32,
    /// What it marks beside each pilot's next goal.
    landmarks: Vec<Goal>,
}

impl Map {
    pub fn new(sim: Sim) -> Self {
        let poses = Poses::of(&sim);
        let centre =
            poses.ships.iter().flatten().next().map(|ship| ship.position).unwrap_or_default();
        Self {
            poses,
            sim,
            scenery: Scenery::default(),
            picture: None,
            centre,
            zoom: 1.0,
            landmarks: Vec::new(),
        }
    }

    /// The map of an expedition's cavern, whose relic is its prize and so is no secret.
    pub fn with_prize(sim: Sim) -> Self {
        let prizes =
            sim.machinery().pickups.iter().filter(|it| it.goods == Goods::Item(Item::Relic));
        let landmarks = prizes.map(|it| (it.position, "guide-prize", CYAN)).collect();
        Self { landmarks, ..Self::new(sim) }
    }

    /// The map's bounds, including the picture's one-tile border of rock.
    fn extent(&self) -> Aabb {
        let map = self.sim.terrain().tiles();
        Aabb { min: Vec2::zeros(), max: corner_of([map.width(), map.height()]) }.grown(1.0)
    }

    fn pan_and_zoom(&mut self, page: &mut Page, rect: Rect) -> Viewport {
        let extent = self.extent();
        let fit_scale =
            (rect.width() / extent.size().x as f32).min(rect.height() / extent.size().y as f32);
        let fit_scale = fit_scale.min(MAX_SCALE);
        let before = Viewport { rect, centre: self.centre, scale: fit_scale * self.zoom };
        let response = page.ui.interact(rect, page.ui.id().with("map"), Sense::DRAG);
        let (wheel, seconds) =
            page.ui.input(|input| (input.smooth_scroll_delta.y, input.stable_dt.min(0.1)));
        let steps = page.focus.take_step([Nav::Previous, Nav::Next]) as f32 + wheel / 50.0;
        self.zoom = (self.zoom * libm::powf(ZOOM_STEP, steps)).clamp(1.0, MAX_SCALE / fit_scale);
        let mut view = Viewport { scale: fit_scale * self.zoom, ..before };
        if let Some(pointer) = response.hover_pos().filter(|_| wheel != 0.0 || response.dragged()) {
            view.centre +=
                before.point_at(pointer - response.drag_delta()) - view.point_at(pointer);
        }

        let held = |nav: Nav| f64::from(nav.is_held(page.devices));
        let pan = vec2(held(Nav::Right) - held(Nav::Left), held(Nav::Down) - held(Nav::Up));
        view.centre += pan * PAN_SPEED * f64::from(seconds / view.scale);
        let slack = ((extent.size() - view.area().size()) / 2.0).sup(&Vec2::zeros());
        view.centre = extent.centre() + (view.centre - extent.centre()).inf(&slack).sup(&-slack);
        // Keep the ship as the centre until the player pans, so that zooming in goes toward it.
        if self.zoom > 1.0
            && (slack.min() > 0.0 || pan != Vec2::zeros() || response.dragged() || wheel != 0.0)
        {
            self.centre = view.centre;
        }
        view
    }

    fn draw_overview(&mut self, painter: &Painter, view: &Viewport) {
        let extent = self.extent();
        let texture = self.picture.get_or_insert_with(|| {
            let side =
                (extent.size().max() as u32 * Scenery::MIN_SCALE as u32).min(MAX_PICTURE_SIDE);
            // Objects have moved, and rock has crumbled, since the level began.
            let mut draft = self.sim.level().draft().clone();
            draft.objects.retain(|object| matches!(object.kind, ObjectKind::Rock(_)));
            draft.map.clone_from(self.sim.terrain().tiles());
            painter.ctx().load_texture("map", picture(&draft, [side; 2]), TextureOptions::LINEAR)
        });
        painter.rect_filled(
            painter.clip_rect(),
            0,
            colour(ThemeColours::of(self.sim.level().draft().theme).deep),
        );
        painter.image(
            texture.id(),
            view.frame(extent),
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        Scene { sim: &self.sim, poses: &self.poses }.draw_marks(painter, view, 18.0);
    }
}

impl Screen for Map {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    /// The Map control also closes the map.
    fn on_press(&mut self, press: Press, page: &mut Page) -> Option<Go> {
        let command =
            PilotInput::new(self.sim.pilots()).command_of(press, page.devices, page.settings)?;
        // On a pad, Map is bound to the D-pad, which pans here.
        let pans = press.control.hardware() == Hardware::Pad && Nav::of(press.control).is_some();
        (command.1 == Command::Map && !pans).then_some(Go::Back)
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let rect = page.screen().with_max_y(page.screen().bottom() - PROMPT_BAR);
        let prompts = [(Nav::Back, "back"), (Nav::Previous, "zoom-out"), (Nav::Next, "zoom-in")];
        let help = page.prompt_bar(&prompts);
        page.write(text::plain(14.0).right(), help, "map-pan");

        let view = self.pan_and_zoom(page, rect);
        let painter = &page.painter().with_clip_rect(rect);
        if view.scale < Scenery::MIN_SCALE {
            self.draw_overview(painter, &view);
        } else {
            let style = (&self.scenery, page.look(self.sim.level().draft()), page.words);
            Scene { sim: &self.sim, poses: &self.poses }.paint(painter, &view, style, |_| {});
        }
        for ship in self.poses.ships.iter().flatten() {
            painter.circle_stroke(view.place(ship.position), view.scale * 1.2 + 6.0, (2.0, CYAN));
            if view.scale < Scenery::MIN_SCALE {
                painter.circle_filled(view.place(ship.position), 3.0, style::TEXT);
            }
        }
        let mut pointers = Pointers::new(&view, rect, None);
        for ship in self.sim.ships() {
            let goal = Aim::of(&self.sim, ship.pilot)
                .and_then(|it| guides::goal(&self.sim, it, ship.pose.position));
            goal.into_iter().for_each(|goal| pointers.point_at(page, goal));
        }
        self.landmarks.iter().for_each(|&goal| pointers.name(page, goal));
        objectives::draw(page, rect.shrink(12.0), &self.sim);
        Go::Stay
    }
}
