//! The cave's reverb, and the ambient beds.

use std::f32::consts::PI;

use super::tape::{FULL, mixer};
use super::{kink, peak, power, themes};
use crate::audio::bank::RATE;
use crate::audio::bed::Bed;
use crate::audio::stream::Generator;
use crate::audio::voice::BLOCK;
use crate::audio::{Cues, Music, Place, Sound, Tune};
use crate::level::Theme;
use crate::profile::Volume;

fn at(theme: Theme, size: f64) -> Cues {
    Cues { place: Some(Place { theme, size, immersion: 0.0 }), ..Cues::default() }
}

/// What one frame of `cues` adds to the next three seconds of their place.
fn response(cues: &Cues) -> Vec<f32> {
    let still = Cues { place: cues.place, ..Cues::default() };
    let [with, without] = [cues, &still].map(|cues| {
        let mut mixer = mixer();
        mixer.left(&still, FULL, 30);
        [mixer.left(cues, FULL, 1), mixer.left(&still, FULL, 179)].concat()
    });
    with.iter().zip(without).map(|(with, without)| with - without).collect()
}

/// The seconds until a crate's knock has fallen by 50 dB.
fn knock_length(place: Cues) -> f32 {
    let heard = response(&Cues { once: vec![Sound::KnockCrate.into()], ..place });
    let powers: Vec<_> = heard.chunks(RATE / 20).map(power).collect();
    powers.iter().rposition(|&power| power > powers[0] - 50.0).unwrap() as f32 / 20.0
}

/// The left channel of a bed.
fn play(theme: Theme, seed: u64, seconds: usize) -> Vec<f32> {
    let mut bed = Bed::new(theme, seed);
    let block = |_| {
        assert!(bed.voices.free() > 0, "{theme:?}: sounds were left out");
        bed.next_block(1.0 / RATE as f64).map(|[left, _]| left)
    };
    (0..seconds * RATE / BLOCK).flat_map(block).collect()
}

/// The power in each octave from 63 Hz to 4 kHz, in decibels from the whole.
fn octaves(samples: &[f32]) -> [f32; 7] {
    std::array::from_fn(|octave| {
        let step = 2.0 * libm::sinf(PI * (63 << octave) as f32 / RATE as f32);
        let (mut low, mut band) = (0.0, 0.0);
        let filter = |sample: &f32| {
            low += step * band;
            band += step * (sample - low - band / 2.0);
            band / 2.0
        };
        power(&samples.iter().map(filter).collect::<Vec<_>>()) - power(samples)
    })
}

#[test]
fn knock_rings_longer_in_a_larger_cave_and_hardly_at_all_under_the_sky() {
    let [tunnel, cave, hall] = [0.0, 0.4, 1.0].map(|size| knock_length(at(Theme::Sand, size)));
    assert!(tunnel < 0.6 && tunnel + 0.2 < cave && cave + 0.4 < hall, "{tunnel} {cave} {hall}");
    let (sky, dry) = (knock_length(at(Theme::Sky, 1.0)), knock_length(Cues::default()));
    assert!(sky <= dry + 0.05, "{sky} {dry}");
}

#[test]
fn menus_and_music_are_dry_in_a_hall() {
    let hall = at(Theme::Sand, 1.0);
    let press = response(&Cues { menu: Some(Sound::MenuAccept), ..hall.clone() });
    let (sound, tail) = press.split_at(RATE * 2 / 3);
    assert!(peak(sound) > 0.05 && peak(tail) < 1e-5, "{}", peak(tail));

    let music = Some(Music { piece: Tune::Title, is_ducked: false });
    let [both, bed, alone] =
        [Cues { music: music.clone(), ..hall.clone() }, hall, Cues { music, ..Cues::default() }]
            .map(|cues| mixer().left(&cues, FULL, 120));
    let added: Vec<_> = (0..both.len()).map(|i| both[i] - bed[i] - alone[i]).collect();
    assert!(peak(&alone) > 0.05 && peak(&added) < 1e-5, "{}", peak(&added));
}

#[test]
fn each_theme_has_a_quiet_bed_of_its_own() {
    let mut others: Vec<(Theme, [f32; 7])> = Vec::new();
    for theme in themes() {
        let samples = play(theme, 0, 40);
        assert!((-41.0..-35.0).contains(&power(&samples)), "{theme:?}: {}", power(&samples));
        assert!(peak(&samples) < 0.2, "{theme:?}: {}", peak(&samples));
        assert!(samples.chunks_exact(RATE).all(|second| power(second) > -50.0), "{theme:?}");
        let spectrum = octaves(&samples);
        for (other, theirs) in &others {
            let differs = spectrum.iter().zip(theirs).any(|(a, b)| (a - b).abs() > 4.0);
            assert!(differs, "{theme:?} is like {other:?}");
        }
        others.push((theme, spectrum));
    }
}

#[test]
fn bed_repeats_neither_within_a_flight_nor_in_the_next() {
    for theme in themes() {
        let (first, next) = (play(theme, 0, 60), play(theme, 1, 10));
        let (excerpt, margin) = (&first[RATE..6 * RATE], 0.02 * peak(&first));
        let is_alike = |it: &[f32]| it.iter().zip(excerpt).all(|(a, b)| (a - b).abs() < margin);
        let mut later = first[2 * RATE..].windows(excerpt.len()).chain(next.windows(excerpt.len()));
        assert!(!later.any(is_alike), "{theme:?}");
    }
}

#[test]
fn bed_follows_the_effects_volume_and_fades_with_no_click() {
    let furnace = at(Theme::Magma, 0.5);
    let whole = mixer().left(&furnace, FULL, 240);
    let change = |volume| power(&mixer().left(&furnace, volume, 240)) - power(&whole);
    assert!((change(Volume { effects: 50, ..FULL }) + 12.0).abs() < 0.5);
    assert!(change(Volume { music: 0, ..FULL }).abs() < 0.1);

    let mut mixer = mixer();
    let heard = [mixer.left(&furnace, FULL, 120), mixer.left(&Cues::default(), FULL, 120)].concat();
    let fading = RATE * 9 / 4..RATE * 5 / 2;
    let fall = power(&heard[fading.clone()]) - power(&whole[fading]);
    assert!((-20.0..-4.0).contains(&fall) && power(&heard[RATE * 7 / 2..]) < -70.0, "{fall}");
    assert!(kink(&heard) <= kink(&whole));
}

#[test]
fn water_muffles_the_treble_of_an_effect() {
    let [dry, wet] = [0.0, 1.0].map(|immersion| {
        let place = Some(Place { theme: Theme::Moss, size: 0.5, immersion });
        octaves(&response(&Cues { once: vec![Sound::Blast.into()], place, ..Cues::default() }))
    });
    assert!(wet[6] < dry[6] - 8.0, "{dry:?} {wet:?}");
}
