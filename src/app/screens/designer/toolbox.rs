//! The tools, and the palette of tiles and objects.

use egui::{Id, Rect, vec2};

use super::Requests;
use crate::app::ui::form::{Form, NumberRange};
use crate::app::ui::{Page, Rows, Typing};
use crate::designer::{ACTIONS, BRUSH_SIZES, Editor, EditorAction, terms};
use crate::level::{ContraptionKind, ObjectKind, Signalling};
use crate::preview::palette::ThemeColours;
use crate::render::objects::placed;
use crate::render::style::{AMBER, CONTROL, GAP, PLATE, TEXT, TIGHT_ROUNDING, WELL, colour};
use crate::render::text;
use crate::terrain::{Side, Tile};

/// Points.
const ENTRY: f32 = 32.0;

#[derive(Default)]
pub struct Toolbox {
    tab: Tab,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Soil,
    Platform,
    Special,
    Physics,
    Liquids,
    Goals,
}

const FIRST_TABS: [(Tab, &str); 3] =
    [(Tab::Soil, "tab-soil"), (Tab::Platform, "tab-platform"), (Tab::Goals, "tab-goals")];
const SECOND_TABS: [(Tab, &str); 3] =
    [(Tab::Special, "tab-special"), (Tab::Physics, "tab-physics"), (Tab::Liquids, "tab-liquids")];

enum Swatch {
    Tile(Tile),
    Object(Box<ObjectKind>),
}

impl Swatch {
    fn all() -> impl Iterator<Item = Self> {
        let tiles = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Air).map(Self::Tile);
        tiles.chain(ObjectKind::varieties().into_iter().map(|kind| Self::Object(kind.into())))
    }

    fn tab(&self) -> Tab {
        use ObjectKind::{
            Body, Cargo, Contraption, Drain, Float, Joint, Pad, Pool, Pump, Rock, Sluice, Spring,
            Switch,
        };
        match self {
            Self::Tile(Tile::Metal) => Tab::Platform,
            Self::Tile(_) => Tab::Soil,
            Self::Object(kind) => match **kind {
                Rock(_) => Tab::Soil,
                Pool(_) | Spring(_) | Drain(_) | Pump(_) | Sluice(_) | Float(_) => Tab::Liquids,
                Contraption(ref it)
                    if matches!(it.kind, ContraptionKind::Bucket | ContraptionKind::WaterWheel) =>
                {
                    Tab::Liquids
                }
                Pad(_) | Switch(_) => Tab::Platform,
                Body(_) | Cargo(_) | Contraption(_) | Joint(_) => Tab::Physics,
                ref kind
                    if kind.is_goal()
                        || kind.is_abstract()
                        || kind.signalling() != Signalling::None =>
                {
                    Tab::Goals
                }
                _ => Tab::Special,
            },
        }
    }
}

impl Toolbox {
    pub fn show(
        &mut self,
        page: &mut Page,
        rect: Rect,
        (editor, typing): (&mut Editor, &mut Typing),
        requests: &Requests,
    ) {
        let mut rows = Rows(rect);
        let tools = ACTIONS.iter().filter(|entry| matches!(entry.action, EditorAction::Take(_)));
        let tools: Vec<_> = tools.map(|entry| entry.action).collect();
        for pair in tools.chunks(2) {
            let [left, right] = Rows::columns(rows.take(CONTROL));
            requests.button(page, left, pair[0], editor);
            match pair.get(1) {
                Some(&tool) => requests.button(page, right, tool, editor),
                None => show_size(page, right, editor, typing),
            }
        }
        self.show_tabs(page, &mut rows, FIRST_TABS);
        self.show_tabs(page, &mut rows, SECOND_TABS);

        let items: Vec<_> = Swatch::all().filter(|item| item.tab() == self.tab).collect();
        let settles = self.tab == Tab::Liquids;
        let height = items.len() as f32 * (ENTRY + 3.0) + if settles { CONTROL + GAP } else { 0.0 };
        page.scroll(&format!("{:?}", self.tab), rows.0, height, |page, mut rows| {
            if settles {
                requests.button(page, rows.take(CONTROL), EditorAction::Settle, editor);
            }
            for item in items {
                show_item(page, rows.take(ENTRY), item, editor);
                rows.0.min.y -= GAP - 3.0;
            }
        });
    }

    fn show_tabs<const N: usize>(
        &mut self,
        page: &mut Page,
        rows: &mut Rows,
        tabs: [(Tab, &'static str); N],
    ) {
        let row = rows.take(CONTROL - 4.0);
        rows.0.min.y -= GAP / 2.0;
        for ((tab, id), rect) in tabs.into_iter().zip(Rows::columns::<N>(row)) {
            let hit = page.target(rect);
            if hit.is_focused {
                page.painter().rect_filled(rect, TIGHT_ROUNDING, PLATE);
            }
            self.tab = if hit.is_pressed { tab } else { self.tab };
            let face = text::plain(14.0).centred();
            if self.tab == tab {
                page.painter().hline(rect.x_range().shrink(4.0), rect.bottom() - 1.5, (3.0, AMBER));
            }
            if self.tab == tab { face } else { face.quiet() }.draw(
                page.painter(),
                rect,
                &page.say(id),
            );
        }
    }
}

/// The brush size. Its space is kept for every tool, so that the widgets below never move.
fn show_size(page: &mut Page, field: Rect, editor: &mut Editor, typing: &mut Typing) {
    let Some(size) = editor.size() else {
        page.target(Rect::from_min_size(field.min, egui::Vec2::ZERO));
        return;
    };
    page.tooltip(field, || page.say("brush-size"));
    let scale = NumberRange::whole(*BRUSH_SIZES.start(), *BRUSH_SIZES.end());
    let mut form = Form { page, typing, rows: Rows(field) };
    if let Some(Some(size)) = form.number(field, Id::new("brush"), size.into(), scale) {
        editor.set_size(size as i32);
    }
    typing.end_form();
}

fn show_item(page: &mut Page, rect: Rect, item: Swatch, editor: &mut Editor) {
    let is_chosen = match &item {
        Swatch::Tile(tile) => editor.tile() == Some(*tile),
        Swatch::Object(kind) if let ObjectKind::Pool(pool) = &**kind => {
            editor.liquid() == Some(pool.kind)
        }
        Swatch::Object(kind) => editor.object_kind().map(terms::kind) == Some(terms::kind(kind)),
    };
    let (is_pressed, ink) = page.toggle_plate(rect, is_chosen);
    let (window, label) = rect.shrink(3.0).split_left_right_at_x(rect.left() + ENTRY - 3.0);
    page.painter().rect_filled(window, TIGHT_ROUNDING - 2, WELL);
    let name = match &item {
        Swatch::Tile(tile) => {
            draw_tile(page, window.shrink(4.0), *tile, ThemeColours::of(editor.draft().theme));
            page.say(tile_name(*tile))
        }
        Swatch::Object(kind) => {
            placed::draw_icon(page.painter(), window, kind, page.words);
            page.words.term(terms::kind(kind))
        }
    };
    text::plain(14.0).colour(ink).draw(
        page.painter(),
        label.with_min_x(label.left() + 8.0).expand2(vec2(0.0, 3.0)),
        &name,
    );
    match item {
        Swatch::Tile(tile) if is_pressed => editor.select_tile(tile),
        Swatch::Object(kind) if is_pressed => editor.select_object(*kind),
        _ => {}
    }
}

fn draw_tile(page: &Page, rect: Rect, tile: Tile, colours: ThemeColours) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let is_filled = |&n: &usize| tile.fills(Side::ALL[n]) || tile.fills(Side::ALL[(n + 3) % 4]);
    let corners = (0..4).filter(is_filled).map(|n| corners[n]).collect();
    let fill = colour(colours.tile(tile));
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
