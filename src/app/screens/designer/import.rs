//! The Import screen: how a map or a picture is to be read, beside the level that it makes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ColorImage, Rect, TextureHandle, TextureOptions};

use super::Requests;
use super::problems::sentence;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog::{BUTTON, Dialog};
use crate::app::ui::form::Form;
use crate::app::ui::{Page, Rows, Typing, cycle};
use crate::designer::{Origin, PackFolder};
use crate::i18n::Message;
use crate::level::import::{Imported, LayerChoice, Options, Source};
use crate::platform::Job;
use crate::render::style::{GAP, RED, TIGHT_ROUNDING, WELL};
use crate::render::{picture, text};

/// Pixels.
const PICTURE: [u32; 2] = [1024, 640];
/// Points.
const SIDE: f32 = 290.0;
const SPACING: f32 = 14.0;
/// The share of the height that the picture has, above the notes.
const PICTURE_SHARE: f32 = 0.64;
const SCALES: [Option<u16>; 5] = [None, Some(1), Some(2), Some(3), Some(4)];
const WIDTHS: [Option<u16>; 8] =
    [None, Some(40), Some(60), Some(80), Some(120), Some(160), Some(240), Some(320)];

/// A level's index, and how it is to be read.
type Choices = (usize, Options);
type Outcome = Result<(Arc<Imported>, ColorImage), Message>;

pub struct Import {
    source: Arc<Source>,
    levels: Vec<String>,
    layers: Vec<LayerChoice>,
    choices: Choices,
    /// The choices that were last tried, and the job that tries them.
    tried: Option<Choices>,
    job: Option<Job<Outcome>>,
    shown: Option<Result<(Arc<Imported>, TextureHandle), Message>>,
    /// Of the choices and of the notes in the last frame, in points.
    heights: [f32; 2],
    is_new: bool,
    /// Import has been pressed, and waits for the level.
    is_accepted: bool,
    /// The player's levels folder.
    home: PathBuf,
    requests: Requests,
}

/// The screen for the map at `path`, or one that says why it cannot be read.
pub fn open(path: &Path, home: PathBuf, requests: Requests) -> Go {
    match Source::read(path) {
        Err(report) => Go::to(Dialog::notice("not-opened", report.summary())),
        Ok(source) => Go::to(Import {
            levels: source.levels(),
            layers: source.layers(0),
            source: source.into(),
            choices: Choices::default(),
            tried: None,
            job: None,
            shown: None,
            heights: [0.0; 2],
            is_new: true,
            is_accepted: false,
            home,
            requests,
        }),
    }
}

/// Shows `value`, which the arrows step through `all`.
fn step(form: &mut Form, label: &'static str, value: &mut Option<u16>, all: &[Option<u16>]) {
    let shown = value.map_or_else(|| form.page.say("import-automatic"), |it| it.to_string());
    let by = form.step(form.page.say(label), &shown);
    let at = all.iter().position(|it| it == value).unwrap_or(0);
    *value = all[cycle(at, by, all.len())];
}

impl Import {
    fn poll(&mut self, page: &mut Page) {
        if self.job.is_none() && self.tried.as_ref() != Some(&self.choices) {
            let (source, (level, options)) = (self.source.clone(), self.choices.clone());
            self.tried = Some(self.choices.clone());
            self.job = Some(Job::spawn(move |_| {
                let made = source.import(level, &options)?;
                let picture = picture(&made.draft, PICTURE);
                Ok((made.into(), picture))
            }));
        }
        if let Some(job) = &mut self.job {
            page.ui.request_repaint_after_secs(0.03);
            if let Some(outcome) = job.poll() {
                let load =
                    |image| page.ui.ctx().load_texture("import", image, TextureOptions::LINEAR);
                (self.job, self.shown) =
                    (None, Some(outcome.map(|(made, image)| (made, load(image)))));
            }
        }
    }

    /// Whether what is shown is for the present choices.
    fn is_current(&self) -> bool {
        self.job.is_none() && self.tried.as_ref() == Some(&self.choices)
    }

    fn show_choices(&mut self, form: &mut Form) {
        let (level, options) = &mut self.choices;
        if self.levels.len() > 1 {
            let by = form.step(form.page.say("import-level"), &self.levels[*level]);
            if by != 0 {
                *level = cycle(*level, by, self.levels.len());
                (self.layers, options.rock) = (self.source.layers(*level), None);
            }
        }
        if self.source.is_picture() {
            step(form, "import-width", &mut options.width, &WIDTHS);
            options.is_smooth ^= form.switch(&form.page.say("import-smooth"), options.is_smooth);
            return;
        }
        step(form, "import-scale", &mut options.scale, &SCALES);
        form.note(&form.page.say("import-rock"), text::plain(12.0).quiet());
        for index in (0..self.layers.len()).rev() {
            if form.switch(&self.layers[index].name, self.layers[index].is_rock) {
                self.layers[index].is_rock ^= true;
                let chosen = self.layers.iter().filter(|layer| layer.is_rock);
                options.rock = Some(chosen.map(|layer| layer.name.clone()).collect());
            }
        }
    }

    fn show_result(&mut self, page: &mut Page, rect: Rect) {
        let (window, below) = rect.split_top_bottom_at_fraction(PICTURE_SHARE);
        page.painter().rect_filled(window, TIGHT_ROUNDING, WELL);
        let made = match &self.shown {
            None => return,
            Some(Err(cause)) => {
                let (face, words) =
                    (text::plain(16.0).centred().colour(RED), sentence(&page.say(cause.clone())));
                let galley = face.wrap(page.painter(), &words, window.width() - 4.0 * SPACING, 8);
                return face.place(page.painter(), window, galley);
            }
            Some(Ok((made, picture))) => {
                page.picture(window.shrink(GAP), picture);
                made
            }
        };
        let size = Message::new("import-size").with("width", made.draft.map.width());
        let size =
            size.with("height", made.draft.map.height()).with("scale", u32::from(made.scale));
        self.heights[1] = page.scroll(
            "notes",
            below.with_min_y(below.top() + GAP),
            self.heights[1],
            |page, rows| {
                let mut typing = Typing::default();
                let (top, mut form) = (rows.0.top(), Form { page, typing: &mut typing, rows });
                form.title(&form.page.say(size));
                for note in &made.notes {
                    form.note(&form.page.say(note.clone()), text::plain(13.0));
                }
                (form.rows.0.top() - top).round()
            },
        );
    }

    /// Saves every level as a pack, and opens the first. The rock that was chosen for one level is
    /// not chosen for the others, which may have other layers.
    fn import_all(&self, page: &mut Page) -> Result<Go, Message> {
        let options = Options { rock: None, ..self.choices.1.clone() };
        let (files, _) = self.source.import_pack(0..self.levels.len(), &options)?;
        let pack = PackFolder::holding(&self.home, &files).map_err(|error| error.to_string())?;
        let told = Message::new("import-pack-made").with("name", pack.manifest.title.as_str());
        page.tell(told.with("count", files.texts.len()).with("total", self.levels.len()));
        Ok(self.requests.open(Origin::File(pack.file_of(0))))
    }
}

impl Screen for Import {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        self.poll(page);
        let body = page.sheet("import", 1200.0, &[(Nav::Accept, "select"), (Nav::Back, "back")]);
        let (result, side) =
            body.split_left_right_at_x(body.right() - SIDE.min(body.width() * 0.4));
        let heights = self.heights;
        self.show_result(page, result.with_max_x(result.right() - SPACING));

        let (mut rows, mut go) = (Rows(side), Go::Stay);
        if std::mem::take(&mut self.is_new) {
            page.focus.claim();
        }
        self.is_accepted |= page.button(rows.take(BUTTON), "import");
        if self.is_current()
            && std::mem::take(&mut self.is_accepted)
            && let Some(Ok((made, _))) = &self.shown
        {
            go = self.requests.open(Origin::Imported(made.clone()));
        }
        if self.levels.len() > 1 && page.button(rows.take(BUTTON), "import-all") {
            go = self
                .import_all(page)
                .unwrap_or_else(|cause| Go::to(Dialog::notice("not-opened", cause)));
        }
        self.heights[0] = page.scroll("choices", rows.0, heights[0], |page, rows| {
            let (top, mut typing) = (rows.0.top(), Typing::default());
            let mut form = Form { page, typing: &mut typing, rows };
            self.show_choices(&mut form);
            (form.rows.0.top() - top).round()
        });
        if self.heights != heights || self.tried.as_ref() != Some(&self.choices) {
            page.ui.request_repaint();
        }
        go
    }
}
