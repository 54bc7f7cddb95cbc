//! Fingers. One that lands on a thumb control flies the ship, and any other is the pointer.

use std::collections::BTreeMap;

use egui::{Event, Modifiers, PointerButton, Pos2, RawInput, Rect, TouchId, TouchPhase};

use super::input::{Device, DeviceEvent};
use super::thumb_controls::Thumb;
use super::ui::Page;
use crate::profile::{Control, Thumbs};

#[derive(Default)]
pub struct Touch {
    /// The controls on the screen.
    pub shown: Vec<Thumb>,
    /// The fingers that are on controls.
    thumbs: BTreeMap<TouchId, (Thumb, Pos2)>,
    pointer: Option<TouchId>,
}

impl Touch {
    /// Adds the pointer's events to `input`, and returns those of the controls.
    pub fn read(
        &mut self,
        input: &mut RawInput,
        screen: Rect,
        layout: &Thumbs,
    ) -> Vec<DeviceEvent> {
        let mut moves = Vec::new();
        for event in std::mem::take(&mut input.events) {
            let Event::Touch { id, phase, pos, .. } = event else {
                input.events.push(event);
                continue;
            };
            let (old, under) = (
                self.thumbs.remove(&id),
                self.shown.iter().copied().find(|it| it.is_at(pos, screen, layout)),
            );
            let new = match (phase, old) {
                (TouchPhase::Start, _) => under,
                // A thumb may roll from one button to the next, and may stray off the steering bar.
                (TouchPhase::Move, Some((old, _))) => {
                    under.filter(|new| !new.is_steering() && !old.is_steering()).or(Some(old))
                }
                _ => None,
            };
            let strengths = |thumb: Thumb| thumb.strengths(pos, thumb.rect(screen, layout));
            let left = old.map(|(thumb, _)| thumb).filter(|&thumb| Some(thumb) != new);
            moves.extend(left.into_iter().flat_map(strengths).map(|(command, _)| (command, 0.0)));
            moves.extend(new.into_iter().flat_map(strengths));
            self.thumbs.extend(new.map(|thumb| (id, (thumb, pos))));
            if phase == TouchPhase::Start && new.is_none() {
                self.pointer.get_or_insert(id);
            }
            if self.pointer == Some(id) {
                input.events.push(event);
                self.point(phase, pos, &mut input.events);
            }
        }
        moves
            .into_iter()
            .map(|(command, value)| {
                DeviceEvent::Moved(Device::Touch, Control::of_thumb(command), value)
            })
            .collect()
    }

    pub fn draw(&self, page: &Page) {
        for &thumb in &self.shown {
            let finger = self.thumbs.values().find(|(held, _)| *held == thumb).map(|&(_, at)| at);
            thumb.draw(page, thumb.rect(page.screen(), &page.settings.touch), finger);
        }
    }

    fn point(&mut self, phase: TouchPhase, pos: Pos2, events: &mut Vec<Event>) {
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        match phase {
            TouchPhase::Start => events.extend([Event::PointerMoved(pos), button(true)]),
            TouchPhase::Move => events.push(Event::PointerMoved(pos)),
            TouchPhase::End | TouchPhase::Cancel => {
                events.extend([button(false), Event::PointerGone]);
                self.pointer = None;
            }
        }
    }
}
