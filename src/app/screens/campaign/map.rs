//! The moon, and the route through it.

use egui::{Color32, Painter, Pos2, Rect, Shape, TextureHandle, TextureOptions, Vec2, pos2, vec2};

use crate::app::ui::{Page, icon, medal};
use crate::level::pack::{Lock, Pack};
use crate::level::{Rank, ShipKind};
use crate::platform::Job;
use crate::profile::{Best, Progress};
use crate::render::chart::{CHART, Chart};
use crate::render::style::{AMBER, INK, QUIET, TEXT, WELL, hex};
use crate::render::{Pen, ship, style, text};

/// Points a unit. In less room the map scrolls.
const MIN_SCALE: f32 = 0.85;
/// The most pixels a unit, which keeps the picture within any GPU's limit.
const MAX_DENSITY: f32 = 1.5;
/// Units.
const STOP: f32 = 10.5;

/// A level on the map, and how the player stands in it.
pub struct Stop {
    at: Pos2,
    pub lock: Option<Lock>,
    pub best: Option<Best>,
}

#[derive(Default)]
pub struct Map {
    picture: Option<TextureHandle>,
    /// The density and the open places of the last picture that was asked for.
    wanted: (f32, Vec<usize>),
    painting: Job<TextureHandle>,
    /// On the screen: the room that it has, and the whole of it.
    frame: Option<(Rect, Rect)>,
}

impl Stop {
    pub fn all(progress: &Progress) -> Vec<Self> {
        let (pack, points) = (Pack::campaign(), CHART.places.iter().flat_map(|it| &it.stops));
        let stops = points
            .zip(&pack.levels)
            .zip(progress.locks(pack))
            .map(|((at, level), lock)| Self { at: at.into(), lock, best: progress.best_of(level) });
        stops.collect()
    }

    pub fn rank(&self) -> Option<Rank> {
        self.best.as_ref()?.rank
    }

    pub fn has_relic(&self) -> bool {
        self.best.as_ref().is_some_and(|it| it.has_relic)
    }
}

/// The stop that is nearest to the one at `from`, in the direction of `way`.
pub fn neighbour(stops: &[Stop], from: usize, way: Vec2) -> Option<usize> {
    /// How much more a unit aside counts than one ahead.
    const ASIDE: f32 = 2.5;
    let costs = stops.iter().enumerate().filter_map(|(index, stop)| {
        let offset = stop.at - stops[from].at;
        let (ahead, aside) = (offset.dot(way), offset.dot(way.rot90()).abs());
        (ahead > STOP).then_some((index, ahead + ASIDE * aside))
    });
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

impl Map {
    /// Fits it to `room` with the stop at `chosen` in view, and paints it anew if it has changed.
    pub fn update(&mut self, page: &Page, room: Rect, stops: &[Stop], chosen: usize) {
        let (context, scale) =
            (page.ui.ctx(), (room.size() / Chart::SIZE).min_elem().max(MIN_SCALE));
        let spare = room.size() - Chart::SIZE * scale;
        let centred = room.size() / 2.0 - stops[chosen].at.to_vec2() * scale;
        let offset = centred.max(spare.min(spare / 2.0)).min((spare / 2.0).max(Vec2::ZERO));
        self.frame =
            Some((room, Rect::from_min_size(room.min + offset.round(), Chart::SIZE * scale)));

        let chapters = (1..).zip(Pack::campaign().manifest.chapters());
        let open = chapters.filter(|(_, levels)| stops[levels.start].lock.is_none()).map(|it| it.0);
        let wanted =
            ((scale * context.pixels_per_point()).min(MAX_DENSITY), open.collect::<Vec<_>>());
        self.picture = self.painting.poll().or(self.picture.take());
        if !self.painting.is_running() && wanted != self.wanted {
            self.wanted = wanted.clone();
            let (context, (density, lit)) = (context.clone(), wanted);
            self.painting = Job::spawn(move |_| {
                context.load_texture("map", Chart::picture(density, &lit), TextureOptions::LINEAR)
            });
        }
        if self.painting.is_running() {
            context.request_repaint_after_secs(0.03);
        }
    }

    /// Its top left corner and its points a unit, if all of it is in view.
    pub fn corner(&self) -> Option<(Pos2, f32)> {
        let (room, whole) =
            self.frame.filter(|(room, whole)| room.expand(1.0).contains_rect(*whole))?;
        Some((room.min + vec2(14.0, 10.0), whole.width() / Chart::SIZE.x))
    }

    pub fn draw_picture(&self, page: &Page) {
        let (Some(picture), Some((_, whole))) = (&self.picture, self.frame) else { return };
        page.picture(whole.expand2(Chart::BLEED * whole.width() / Chart::SIZE.x), picture);
    }

    /// Draws the ropes, the stops and the places' names. Returns the stop that was clicked.
    pub fn show_route(&self, page: &mut Page, stops: &[Stop], chosen: usize) -> Option<usize> {
        let (room, whole) = self.frame?;
        let (pack, painter) = (Pack::campaign(), &page.painter().with_clip_rect(room));
        let scale = whole.width() / Chart::SIZE.x;
        let place = |at: Pos2| whole.min + at.to_vec2() * scale;
        let rope = |points: &[Pos2], to: &Stop, is_main| {
            let points: Vec<_> = points.iter().map(|&it| place(it)).collect();
            draw_rope(painter, &points, scale, is_main && to.lock.is_none());
        };
        let entries = &pack.manifest.entries;
        for (chart, levels) in CHART.places.iter().zip(pack.manifest.chapters()) {
            for way in &chart.ways {
                let points = way.iter().map(Pos2::from).chain([stops[levels.start].at]);
                rope(&smoothed(points), &stops[levels.start], true);
            }
            for index in levels.skip(1) {
                let needed = entries
                    .iter()
                    .position(|it| entries[index].bonus && entries[index].needs.contains(&it.id));
                rope(
                    &[stops[needed.unwrap_or(index - 1)].at, stops[index].at],
                    &stops[index],
                    !entries[index].bonus,
                );
            }
        }
        for ((number, chart), levels) in (1_u32..).zip(&CHART.places).zip(pack.manifest.chapters())
        {
            let name = pack.chapter(levels.start, page.words);
            let label =
                Label { number, name: &name, tint: chart.colour.0, lock: stops[levels.start].lock };
            label.draw(painter, place(chart.label.into()), scale, levels.contains(&chosen));
        }
        let mut clicked = None;
        for (index, stop) in stops.iter().enumerate() {
            let is_stunt = entries[index].bonus && pack.levels[index].level.pilots() == 1;
            draw_stop(painter, place(stop.at), scale, stop, is_stunt);
            let area = Rect::from_center_size(place(stop.at), Vec2::splat(3.0 * STOP * scale));
            clicked = clicked.or(page.is_clicked(area.intersect(room)).then_some(index));
        }
        let at = place(stops[chosen].at);
        painter.circle_stroke(at, (STOP + 5.0) * scale, (5.0 * scale, WELL));
        painter.circle_stroke(at, (STOP + 5.0) * scale, (2.5 * scale, AMBER));
        let (pen, hangar) = (
            Pen::upright(painter, at - vec2(0.0, 46.0 * scale), 24.0 * scale),
            page.settings.hangar,
        );
        let kind = if pack.levels[chosen].level.draft().allowed_ships().contains(&hangar.ship) {
            hangar.ship
        } else {
            ShipKind::Tug
        };
        ship::draw_flame(&pen, 0.3, 0.5, f32::INFINITY);
        ship::draw(&pen, kind, 0);
        ship::draw_livery(&pen, kind, hangar.livery);
        clicked
    }
}

struct Label<'a> {
    number: u32,
    name: &'a str,
    tint: Color32,
    lock: Option<Lock>,
}

impl Label<'_> {
    /// One that the edge of the map would cut is left out.
    fn draw(&self, painter: &Painter, at: Pos2, scale: f32, is_chosen: bool) {
        let (face, side) = (text::label((13.0 * scale).round()), 22.0 * scale);
        let lacking =
            self.lock.and_then(|it| if let Lock::Wins(count) = it { Some(count) } else { None });
        let width =
            face.width(painter, self.name) + side * if lacking.is_some() { 3.5 } else { 1.7 };
        let plate = Rect::from_center_size(at, vec2(width, side));
        if !painter.clip_rect().contains_rect(plate) {
            return;
        }
        style::plate(
            painter,
            plate,
            if is_chosen { style::Metal::STEEL } else { style::Metal::DARK_IRON },
        );
        let (badge, rest) = plate.split_left_right_at_x(plate.left() + side);
        painter.rect_filled(
            badge.shrink(3.0 * scale),
            2,
            if lacking.is_some() { QUIET } else { self.tint },
        );
        text::bold(face.format().font_id.size).centred().colour(INK).draw(
            painter,
            badge,
            &self.number.to_string(),
        );
        let (name, lock) =
            rest.split_left_right_at_x(rest.right() - lacking.map_or(0.0, |_| 1.9 * side));
        face.colour(if lacking.is_some() { QUIET } else { TEXT }).draw(
            painter,
            name.with_min_x(name.left() + 4.0 * scale),
            self.name,
        );
        if let Some(count) = lacking {
            icon::padlock(painter, lock.left_center() + vec2(0.4 * side, 0.0), 0.45 * scale, QUIET);
            face.quiet().draw(
                painter,
                lock.with_min_x(lock.left() + 0.85 * side),
                &count.to_string(),
            );
        }
    }
}

fn smoothed(points: impl Iterator<Item = Pos2>) -> Vec<Pos2> {
    let mut points: Vec<_> = points.collect();
    // Chaikin's corner cutting, which keeps both ends.
    for _ in 0..3 {
        let cuts = points
            .windows(2)
            .flat_map(|ends| [0.25, 0.75].map(|share| ends[0].lerp(ends[1], share)));
        points =
            points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect();
    }
    points
}

/// A rope that has been laid, or else a dashed line.
fn draw_rope(painter: &Painter, points: &[Pos2], scale: f32, is_laid: bool) {
    painter.line(points.to_vec(), (if is_laid { 6.5 } else { 4.0 } * scale, WELL));
    if is_laid {
        painter.line(points.to_vec(), (4.0 * scale, AMBER));
        painter.extend(Shape::dashed_line(
            points,
            (4.0 * scale, hex(0xA85A14)),
            1.5 * scale,
            3.5 * scale,
        ));
    } else {
        painter.extend(Shape::dashed_line(points, (1.6 * scale, QUIET), 4.0 * scale, 4.0 * scale));
    }
}

fn draw_stop(painter: &Painter, at: Pos2, scale: f32, stop: &Stop, is_stunt: bool) {
    let (radius, ink) = (STOP * scale, if stop.lock.is_some() { hex(0x585E70) } else { TEXT });
    if is_stunt {
        let pole = at + vec2(0.7, 0.0) * radius;
        let flag =
            [vec2(0.0, -1.9), vec2(1.2, -1.45), vec2(0.0, -1.0)].map(|it| pole + it * radius);
        painter.line_segment([pole, flag[0]], (1.5 * scale, ink));
        painter.add(Shape::convex_polygon(flag.into(), ink, (1.0, WELL)));
    }
    painter.circle_filled(at, radius * if stop.lock.is_some() { 0.85 } else { 1.15 }, WELL);
    match (stop.rank(), &stop.best) {
        (Some(rank), _) => medal::draw_rank(painter, at, 0.92 * radius, rank),
        (None, Some(_)) => icon::tick(painter, at, style::GREEN),
        (None, None) => _ = painter.circle_stroke(at, 0.6 * radius, (2.0 * scale, ink)),
    }
    if stop.has_relic() {
        Pen::upright(painter, pos2(at.x - radius, at.y + 0.8 * radius), 1.3 * radius)
            .sprite("relic");
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::bfs_reach;

    use super::*;

    #[test]
    fn each_level_has_a_stop_and_the_arrows_lead_from_any_to_all() {
        let chapters: Vec<_> = Pack::campaign().manifest.chapters().map(|it| it.len()).collect();
        assert_eq!(CHART.places.iter().map(|it| it.stops.len()).collect::<Vec<_>>(), chapters);
        let stops = Stop::all(&Progress::default());
        let next = |&at: &usize| {
            [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN]
                .map(|way| neighbour(&stops, at, way).unwrap_or(at))
        };
        for start in 0..stops.len() {
            assert_eq!(bfs_reach(start, next).count(), stops.len(), "from {start}");
        }
    }
}
