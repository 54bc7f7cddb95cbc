//! The whole way from cues, through kira, to what a sound card would get.

use super::tape::{FULL, mixer};
use super::{kink, peak, pieces, power};
use crate::audio::bank::{RATE, loudness};
use crate::audio::mixer::MAX_EFFECTS;
use crate::audio::{Cue, Cues, Music, Place, Sound, Tune, bank};
use crate::level::Theme;
use crate::profile::Volume;

fn music(piece: Tune, is_ducked: bool) -> Cues {
    Cues { music: Some(Music { piece, is_ducked }), ..Cues::default() }
}

fn held(cue: impl Into<Cue>) -> Cues {
    Cues { held: vec![cue.into()], ..Cues::default() }
}

#[test]
fn each_volume_turns_down_its_own_and_nothing_else() {
    let title = music(Tune::Title, false);
    let powers =
        |volume| [&title, &held(Sound::Engine)].map(|cues| power(&mixer().left(cues, volume, 30)));
    let full = powers(FULL);
    for (volume, expected) in [
        (Volume { master: 50, ..FULL }, [-12.0, -12.0]),
        (Volume { music: 0, ..FULL }, [-60.0, 0.0]),
        (Volume { effects: 0, ..FULL }, [0.0, -60.0]),
    ] {
        for ((power, full), expected) in powers(volume).into_iter().zip(full).zip(expected) {
            let change = (power - full).max(-60.0);
            assert!((change - expected).abs() < 0.5, "{volume:?}: {change}");
        }
    }
}

#[test]
fn music_dips_and_fades_with_no_click() {
    let (mut mixer, mut steady, title) = (mixer(), mixer(), music(Tune::Title, false));
    let whole = steady.left(&title, FULL, 240);
    let mut heard = mixer.left(&title, FULL, 120);
    heard.extend(mixer.left(&music(Tune::Title, true), FULL, 60));
    let dipped = RATE * 5 / 2..RATE * 3;
    let dip = power(&heard[dipped.clone()]) - power(&whole[dipped]);
    assert!((-10.0..-7.0).contains(&dip), "{dip}");

    heard.extend(mixer.left(&Cues::default(), FULL, 180));
    assert!(power(&heard[RATE * 3..RATE * 13 / 4]) > -45.0 && power(&heard[RATE * 5..]) < -70.0);
    assert!(kink(&heard) <= kink(&whole));
}

#[test]
fn tapped_engine_has_no_click_and_falls_silent() {
    let (mut mixer, on) = (mixer(), held(Sound::Engine));
    let steady = mixer.left(&on, FULL, 200);
    let mut tapped = Vec::new();
    for frames in [1, 2, 3, 5, 8, 13, 21] {
        tapped.extend(mixer.left(&Cues::default(), FULL, frames));
        tapped.extend(mixer.left(&on, FULL, frames));
    }
    assert!(kink(&tapped) < 1.2 * kink(&steady));
    assert!(power(&mixer.left(&Cues::default(), FULL, 120)[RATE * 3 / 2..]) < -60.0);

    // Noise can hide a small click. A hum cannot.
    let steady = mixer.left(&held(Sound::hum("magnet")), FULL, 90);
    let gaps = [(1.0, 3), (0.0, 1), (1.0, 1), (0.2, 2), (1.0, 4), (0.0, 20)];
    let tapped = gaps.map(|(gain, frames)| {
        let mut cues = Cues::default();
        Cue { gain, ..Sound::hum("magnet").into() }.join(&mut cues.held);
        mixer.left(&cues, FULL, frames)
    });
    assert!(kink(&tapped.concat()) < 2.0 * kink(&steady));
}

#[test]
fn everything_at_once_is_limited_in_number_and_does_not_clip() {
    let (recipes, mut mixer) = (bank::recipes(), mixer());
    let cues = recipes.keys().map(|&sound| Cue { pan: -0.7, ..sound.into() });
    let (held, once) = cues.partition(|cue| recipes[&cue.sound].period.is_some());
    let place = Some(Place { theme: Theme::Magma, size: 1.0, immersion: 0.0 });
    let din = mixer.left(&Cues { held, once, place, ..music(Tune::Title, false) }, FULL, 45);
    assert!((0.7..0.95).contains(&peak(&din)), "{}", peak(&din));
    assert!((MAX_EFFECTS / 2..=MAX_EFFECTS).contains(&mixer.ringing.len()));
}

#[test]
fn effect_comes_from_its_side_and_is_never_twice_the_same() {
    let (mut mixer, silence) = (mixer(), Cues::default());
    let knock = Cues { once: vec![Cue { pan: 0.7, ..Sound::KnockRock.into() }], ..silence.clone() };
    let [[left, first], [_, second]] = [(); 2].map(|()| {
        mixer.left(&silence, FULL, 180);
        mixer.record(&knock, FULL, 2)
    });
    assert!(power(&first) > power(&left) + 6.0);
    let difference: Vec<_> = first.iter().zip(&second).map(|(a, b)| a - b).collect();
    assert!(power(&difference) > power(&first) - 20.0);
}

#[test]
fn what_a_pilot_must_hear_is_clear_over_the_music() {
    use Sound::*;
    let (recipes, mut mixer) = (bank::recipes(), mixer());
    let needed = [HookCrate, KnockRock, Dent, LowFuel, Dry, Delivery, Gun, Blast];
    let faintest =
        needed.map(|sound| loudness(&recipes[&sound].samples())).into_iter().reduce(f32::min);
    for piece in pieces() {
        let music =
            power(&mixer.left(&music(piece.clone(), false), Volume::default(), 180)[RATE..]);
        assert!(music < faintest.unwrap() - 8.0, "{piece:?}: {music}");
    }
}
