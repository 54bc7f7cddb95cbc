//! Cards with pictures. A card's contents are read in the background once it comes into view, so a
//! folder of any size opens at once.

use egui::{Color32, Context, Rect, StrokeKind, TextureHandle, pos2, vec2};

use super::Page;
use crate::i18n::Message;
use crate::platform::Job;
use crate::render::style::{AMBER, ROUNDING};
use crate::render::{style, text};

/// Cards that stay in memory on either side of those in view.
const KEPT: usize = 40;

pub struct Gallery<S, T> {
    /// Each card's source, and its contents once they are read.
    pub cards: Vec<(S, Option<T>)>,
    reader: Job<Vec<(usize, T)>>,
}

impl<S: Clone + Send + 'static, T: Send + 'static> Gallery<S, T> {
    pub fn new(sources: impl IntoIterator<Item = S>) -> Self {
        Self {
            cards: sources.into_iter().map(|source| (source, None)).collect(),
            reader: Job::default(),
        }
    }

    /// Collects loaded cards, starts to `read` those `in_view`, and unloads distant ones.
    pub fn poll(
        &mut self,
        context: &Context,
        in_view: &[usize],
        read: impl Fn(&S, &Context) -> T + Send + 'static,
    ) {
        for (index, contents) in self.reader.poll().unwrap_or_default() {
            self.cards[index].1 = Some(contents);
            context.request_repaint();
        }
        let (Some(&first), Some(&last)) = (in_view.first(), in_view.last()) else { return };
        for (index, (_, contents)) in self.cards.iter_mut().enumerate() {
            contents.take_if(|_| index + KEPT < first || index > last + KEPT);
        }
        let unread = in_view.iter().filter(|&&index| self.cards[index].1.is_none());
        let unread: Vec<_> = unread.map(|&index| (index, self.cards[index].0.clone())).collect();
        if !self.reader.is_running() && !unread.is_empty() {
            let context = context.clone();
            let read = move |(index, source)| (index, read(&source, &context));
            self.reader = Job::spawn(move |job| {
                // A browser ends the job after a few milliseconds, and the next frame starts another.
                let wanted = unread
                    .into_iter()
                    .enumerate()
                    .take_while(|&(count, _)| count == 0 || !job.is_cancelled());
                wanted.map(|(_, card)| read(card)).collect()
            });
        }
        if self.reader.is_running() {
            context.request_repaint_after_secs(0.03);
        }
    }
}

impl Page<'_> {
    /// Draws an empty card, and returns the areas for its picture and for a `caption` of this height.
    pub fn card(&self, rect: Rect, caption: f32, is_focused: bool) -> (Rect, Rect) {
        self.card_plate(rect, is_focused);
        let (window, caption) = rect.shrink(8.0).split_top_bottom_at_y(rect.bottom() - caption);
        style::recess(self.painter(), window);
        (window, caption)
    }

    /// Small labels along the foot of a card's `picture`: a level's difficulty, and then any `other`.
    pub fn tags(&self, picture: Rect, difficulty: Option<u32>, other: Option<Message>) {
        let difficulty = difficulty.map(|it| Message::new("level-difficulty").with("number", it));
        let (face, mut corner) =
            (text::bold(12.0).centred(), picture.left_bottom() + vec2(4.0, -23.0));
        for tag in difficulty.into_iter().chain(other).map(|it| self.say(it)) {
            let tab =
                Rect::from_min_size(corner, vec2(face.width(self.painter(), &tag) + 12.0, 19.0));
            style::panel(self.painter(), tab);
            face.draw(self.painter(), tab, &tag);
            corner.x = tab.right() + 4.0;
        }
    }

    /// A plate whose content keeps its own colours, so the focus is an amber rim.
    pub fn card_plate(&self, rect: Rect, is_focused: bool) {
        style::panel(self.painter(), rect);
        if is_focused {
            self.painter().rect_stroke(rect, ROUNDING, (3.0, AMBER), StrokeKind::Inside);
        }
    }

    /// Draws a picture as large as fits in `window`.
    pub fn picture(&self, window: Rect, picture: &TextureHandle) {
        let size = picture.size_vec2() * (window.size() / picture.size_vec2()).min_elem();
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        self.painter().image(
            picture.id(),
            Rect::from_center_size(window.center(), size),
            whole,
            Color32::WHITE,
        );
    }
}
