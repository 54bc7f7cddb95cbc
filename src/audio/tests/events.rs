//! The shape in time of the effects that mark an event.

use super::power;
use crate::audio::Sound::*;
use crate::audio::bank::RATE;
use crate::audio::{Sound, bank};

/// Points of an envelope in a second.
const POINTS: usize = 50;

/// The power of an effect over time, in decibels from its loudest.
fn envelope(sound: Sound) -> Vec<f32> {
    let powers: Vec<_> =
        bank::recipes()[&sound].samples().chunks(RATE / POINTS).map(power).collect();
    let loudest = powers.iter().copied().fold(f32::MIN, f32::max);
    powers.iter().map(|power| power - loudest).collect()
}

/// How many times an envelope jumps, as it does when something strikes.
fn onsets(envelope: &[f32]) -> usize {
    let is_rising: Vec<_> = envelope.windows(3).map(|w| w[2] > (w[0] + 4.0).max(-35.0)).collect();
    is_rising.windows(2).filter(|w| !w[0] && w[1]).count()
}

#[test]
fn each_event_lasts_as_long_as_its_picture() {
    for (sound, seconds) in [
        (Delivery, 1.5..2.2),
        (Wreck, 1.5..2.2),
        (Won, 1.8..2.8),
        (Medal, 1.0..2.0),
        (Flutter, 1.0..2.0),
        (Stamp, 0.15..0.5),
    ] {
        let last = envelope(sound).iter().rposition(|&power| power > -30.0).unwrap();
        let length = last as f32 / POINTS as f32;
        assert!(seconds.contains(&length), "{sound:?}: {length}");
    }
}

#[test]
fn delivery_is_heard_for_the_whole_of_its_beam() {
    let beam = &envelope(Delivery)[..POINTS * 3 / 2];
    assert!(beam.iter().all(|&power| power > -16.0), "{beam:?}");
}

#[test]
fn wreck_is_a_blast_and_then_falling_debris() {
    let envelope = envelope(Wreck);
    let (blast, debris) = envelope.split_at(POINTS / 2);
    assert!(blast.contains(&0.0) && onsets(debris) >= 5, "{debris:?}");
}
