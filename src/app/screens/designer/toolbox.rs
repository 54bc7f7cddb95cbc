//! The tools, and the palette of tiles and objects.

use egui::{Id, Rect, vec2};

use super::form::{Form, Scale};
use super::widgets::{self, CONTROL, PLATE, ROUNDING, WELL};
use super::{Designer, things};
use crate::app::ui::style::{AMBER, GAP, TEXT, colour};
use crate::app::ui::{Page, Rows, text};
use crate::designer::{ACTIONS, Action, BRUSH_SIZES, terms};
use crate::level::Thing;
use crate::palette::Tones;
use crate::terrain::{Side, Tile};

/// Points.
const ENTRY: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Soil,
    Platform,
    Special,
}

enum Item {
    Tile(Tile),
    Thing(Thing),
}

impl Item {
    fn all() -> impl Iterator<Item = Self> {
        let tiles = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Air).map(Self::Tile);
        tiles.chain(Thing::varieties().into_iter().map(Self::Thing))
    }

    fn tab(&self) -> Tab {
        match self {
            Self::Tile(Tile::Metal) | Self::Thing(Thing::Pad { .. } | Thing::Switch { .. }) => {
                Tab::Platform
            }
            Self::Tile(_) => Tab::Soil,
            Self::Thing(_) => Tab::Special,
        }
    }
}

impl Designer {
    pub(super) fn show_toolbox(&mut self, page: &mut Page, rect: Rect) {
        let mut rows = Rows(rect);
        let tools = ACTIONS.iter().filter(|entry| matches!(entry.action, Action::Take(_)));
        let tools: Vec<_> = tools.map(|entry| entry.action).collect();
        for pair in tools.chunks(2) {
            for (rect, &tool) in Rows::columns::<2>(rows.take(CONTROL)).into_iter().zip(pair) {
                self.action_button(page, rect, tool, tool == Action::Take(self.editor.tool()));
            }
        }
        self.show_size(page, rows.take(CONTROL));
        self.show_tabs(page, rows.take(CONTROL + 2.0));

        let items: Vec<_> = Item::all().filter(|item| item.tab() == self.tab).collect();
        let height = items.len() as f32 * (ENTRY + 3.0);
        page.scroll(&format!("{:?}", self.tab), rows.0, height, |page, mut rows| {
            for item in items {
                self.show_item(page, rows.take(ENTRY), item);
                rows.0.min.y -= GAP - 3.0;
            }
        });
    }

    /// It is there for every tool, so that nothing under it moves.
    fn show_size(&mut self, page: &mut Page, row: Rect) {
        let ([label, field], size) = (Rows::columns(row), self.editor.size());
        let Some(size) = size else {
            page.target(Rect::from_min_size(field.min, egui::Vec2::ZERO));
            return;
        };
        text::plain(13.0).quiet().draw(page.painter(), label, &page.say("brush-size"));
        let scale = Scale::whole(*BRUSH_SIZES.start(), *BRUSH_SIZES.end());
        let mut form = Form { page, typing: &mut self.typing, rows: Rows(row) };
        if let Some(Some(size)) = form.number(field, Id::new("brush"), size.into(), scale) {
            self.editor.set_size(size as i32);
        }
        self.typing.end_form();
    }

    fn show_tabs(&mut self, page: &mut Page, row: Rect) {
        let tabs = [
            (Tab::Soil, "tab-soil"),
            (Tab::Platform, "tab-platform"),
            (Tab::Special, "tab-special"),
        ];
        let widths =
            tabs.map(|(_, id)| text::plain(14.0).width(page.painter(), &page.say(id)) + 6.0);
        let (stretch, mut left) = (row.width() / widths.iter().sum::<f32>(), row.left());
        for ((tab, id), width) in tabs.into_iter().zip(widths) {
            let rect = row.with_min_x(left).with_max_x(left + width * stretch);
            let hit = page.target(rect);
            if hit.is_focused {
                page.painter().rect_filled(rect, ROUNDING, PLATE);
            }
            self.tab = if hit.is_pressed { tab } else { self.tab };
            let face = text::plain((14.0 * stretch.min(1.0)).floor()).centred();
            if self.tab == tab {
                page.painter().hline(rect.x_range().shrink(4.0), rect.bottom() - 1.5, (3.0, AMBER));
            }
            if self.tab == tab { face } else { face.quiet() }.draw(
                page.painter(),
                rect,
                &page.say(id),
            );
            left = rect.right();
        }
    }

    fn show_item(&mut self, page: &mut Page, rect: Rect, item: Item) {
        let is_chosen = match &item {
            Item::Tile(tile) => self.editor.tile() == Some(*tile),
            Item::Thing(thing) => {
                self.editor.thing().map(terms::thing) == Some(terms::thing(thing))
            }
        };
        let (is_pressed, ink) = widgets::plate(page, rect, is_chosen);
        let (window, label) = rect.shrink(3.0).split_left_right_at_x(rect.left() + ENTRY - 3.0);
        page.painter().rect_filled(window, ROUNDING - 2, WELL);
        let name = match &item {
            Item::Tile(tile) => {
                draw_tile(page, window.shrink(4.0), *tile, Tones::of(self.editor.draft().theme));
                page.say(tile_name(*tile))
            }
            Item::Thing(thing) => {
                things::draw_icon(page, window, thing);
                things::name(thing, &page.shared.words)
            }
        };
        text::plain(14.0).colour(ink).draw(
            page.painter(),
            label.with_min_x(label.left() + 8.0).expand2(vec2(0.0, 3.0)),
            &name,
        );
        match item {
            Item::Tile(tile) if is_pressed => self.editor.take_tile(tile),
            Item::Thing(thing) if is_pressed => self.editor.take_thing(thing),
            _ => {}
        }
    }
}

fn draw_tile(page: &Page, rect: Rect, tile: Tile, tones: Tones) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let is_filled = |&n: &usize| tile.fills(Side::ALL[n]) || tile.fills(Side::ALL[(n + 3) % 4]);
    let corners = (0..4).filter(is_filled).map(|n| corners[n]).collect();
    let fill = colour(tones.tile(tile));
    page.painter().add(egui::Shape::convex_polygon(
        corners,
        fill,
        (1.0, fill.lerp_to_gamma(TEXT, 0.4)),
    ));
}

fn tile_name(tile: Tile) -> &'static str {
    match tile {
        Tile::Air | Tile::Rock => "tile-rock",
        Tile::BottomLeft | Tile::BottomRight => "tile-floor-slope",
        Tile::TopLeft | Tile::TopRight => "tile-roof-slope",
        Tile::Metal => "tile-metal",
        Tile::Ice => "tile-ice",
        Tile::Crumbling => "tile-crumbling",
    }
}
