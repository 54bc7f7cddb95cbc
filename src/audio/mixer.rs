//! Plays cues through kira.

use std::collections::BTreeMap;

use kira::backend::Backend;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Mix, Tween};

use super::bank::RATE;
use super::bed::Bed;
use super::filters::Limiter;
use super::reverb::Reverb;
use super::score::Score;
use super::sequencer::Sequencer;
use super::stream::{Stream, StreamHandle};
use super::{Cue, Cues, Music, Sound, Tune, bank, tween};
use crate::determinism::random::Random;
use crate::level::Theme;
use crate::profile::Volume;

/// The maximum number of one-shot effects at once, in total and of one sound.
pub const MAX_EFFECTS: usize = 16;
const MAX_PER_SOUND: usize = 3;
/// The minimum seconds between repeats of a sound. Faster repeats would buzz.
const MIN_REPEAT_GAP: f64 = 0.05;
/// The random variation in an effect's pitch and gain, as fractions. Tunes do not vary.
const PITCH_SPREAD: f32 = 0.05;
const GAIN_SPREAD: f32 = 0.1;
/// The gain of ducked music.
const DUCKED_GAIN: f32 = 0.35;
/// The fraction of its pitch that a held sound winds up from and down to.
const IDLE_PITCH: f64 = 0.75;
/// The highest that is heard under water.
const MUFFLED_HERTZ: f64 = 520.0;
/// Milliseconds.
const GLIDE: u64 = 40;
const WIND_DOWN: u64 = 260;
const MUSIC_GLIDE: u64 = 300;

pub struct Mixer<B: Backend> {
    /// Playback stops if this is dropped.
    pub(super) manager: AudioManager<B>,
    reverb: Reverb,
    music: TrackHandle,
    /// The effects that are dry, and those that are in the cave and reach its reverb.
    dry: TrackHandle,
    cave: TrackHandle,
    /// The low-pass filter on the cave, and the immersion that it was last set for.
    muffler: (FilterHandle, f64),
    /// Each sound's samples, and whether it is a tune.
    bank: BTreeMap<Sound, (StaticSoundData, bool)>,
    piece: Option<(Tune, StreamHandle)>,
    bed: Option<(Theme, StreamHandle)>,
    /// The one-shot effects that are playing, oldest first.
    pub(super) ringing: Vec<(Cue, StaticSoundHandle)>,
    held: BTreeMap<Sound, StaticSoundHandle>,
    /// The gains last given to the music and the effects.
    gains: [f32; 2],
    random: Random,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    /// Returns `None` if there is no output device.
    pub fn open() -> Option<Self> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::new(settings).ok()?;
        let reverb = Reverb::add_to(&mut manager)?;
        let track = || TrackBuilder::new().volume(Decibels::SILENCE);
        let make = |(sound, recipe): (Sound, bank::Recipe)| {
            let frames = recipe.samples().into_iter().map(Frame::from_mono).collect();
            let settings = StaticSoundSettings::new();
            let data = StaticSoundData { sample_rate: RATE as u32, frames, settings, slice: None };
            (sound, (data, recipe.is_tune()))
        };
        let mut cave = track().with_send(reverb.id(), Decibels::IDENTITY);
        let muffler = cave.add_effect(FilterBuilder::new().cutoff(MUFFLED_HERTZ).mix(Mix::DRY));
        Some(Self {
            music: manager.add_sub_track(track()).ok()?,
            dry: manager.add_sub_track(track()).ok()?,
            cave: manager.add_sub_track(cave).ok()?,
            muffler: (muffler, 0.0),
            reverb,
            manager,
            bank: bank::recipes().into_iter().map(make).collect(),
            piece: None,
            bed: None,
            ringing: Vec::new(),
            held: BTreeMap::new(),
            gains: [0.0; 2],
            random: Random::new(0),
        })
    }

    pub fn play(&mut self, cues: &Cues, volume: Volume) {
        // Squared, so that volume steps sound even.
        let [master, music, effects] =
            [volume.master, volume.music, volume.effects].map(|v| (v * v) as f32 / 1e4);
        let ducking = if cues.music.as_ref().is_some_and(|music| music.is_ducked) {
            DUCKED_GAIN
        } else {
            1.0
        };
        let gains = [master * music * ducking, master * effects];
        if gains != self.gains {
            self.music.set_volume(decibels(gains[0]), tween(MUSIC_GLIDE));
            self.dry.set_volume(decibels(gains[1]), Tween::default());
            self.cave.set_volume(decibels(gains[1]), Tween::default());
            self.gains = gains;
        }
        self.play_music(cues.music.as_ref().filter(|_| gains[0] > 0.0));
        self.play_bed(cues.place.map(|place| place.theme).filter(|_| gains[1] > 0.0));
        if let Some(place) = cues.place {
            self.reverb.follow(place);
        }
        let immersion = cues.place.map_or(0.0, |place| place.immersion);
        if std::mem::replace(&mut self.muffler.1, immersion) != immersion {
            self.muffler
                .0
                .set_mix(Mix((immersion * immersion * 1.2).min(1.0) as f32), tween(2 * GLIDE));
        }
        self.hold(&cues.held);
        if let Some(sound) = cues.menu {
            self.play_once(sound.into(), false);
        }
        cues.once.iter().for_each(|&cue| self.play_once(cue, cues.place.is_some()));
    }

    fn play_music(&mut self, music: Option<&Music>) {
        let wanted = music.map(|music| &music.piece);
        if wanted != self.piece.as_ref().map(|(piece, _)| piece) {
            self.piece = wanted.and_then(|piece| {
                let sequencer = Sequencer::new(Score::of(piece)?);
                Some((piece.clone(), self.music.play(Stream::new(sequencer)).ok()?))
            });
        }
    }

    fn play_bed(&mut self, wanted: Option<Theme>) {
        if wanted != self.bed.as_ref().map(|&(theme, _)| theme) {
            self.bed = wanted.and_then(|theme| {
                let bed = Bed::new(theme, self.random.share().to_bits());
                Some((theme, self.cave.play(Stream::new(bed)).ok()?))
            });
        }
    }

    fn hold(&mut self, cues: &[Cue]) {
        let is_over = |sound: &Sound, _: &mut _| cues.iter().all(|cue| cue.sound != *sound);
        for (_, mut handle) in self.held.extract_if(.., is_over) {
            handle.set_playback_rate(IDLE_PITCH, tween(WIND_DOWN));
            handle.stop(tween(WIND_DOWN));
        }
        for cue in cues {
            if !self.held.contains_key(&cue.sound) {
                // Start at a random point in the loop, so that engine taps do not all sound alike.
                let (share, (data, _)) = (self.random.within(0.0..0.99), &self.bank[&cue.sound]);
                let data = data.start_position(data.duration().as_secs_f64() * share);
                let data = data.loop_region(..).volume(Decibels::SILENCE).panning(cue.pan);
                let handle = self.cave.play(data.playback_rate(IDLE_PITCH));
                self.held.extend(handle.map(|handle| (cue.sound, handle)));
            }
            if let Some(handle) = self.held.get_mut(&cue.sound) {
                handle.set_volume(decibels(cue.gain), tween(GLIDE / 2));
                handle.set_panning(cue.pan, tween(GLIDE));
                handle.set_playback_rate(f64::from(cue.pitch), tween(2 * GLIDE));
            }
        }
    }

    fn play_once(&mut self, cue: Cue, is_in_cave: bool) {
        self.ringing.retain(|(_, handle)| handle.state() != PlaybackState::Stopped);
        let all = || self.ringing.iter().enumerate();
        let alike = || all().filter(|(_, (old, _))| old.sound == cue.sound);
        if alike().any(|(_, (old, at))| at.position() < MIN_REPEAT_GAP && 2.0 * old.gain > cue.gain)
        {
            return;
        }
        let displaced = if alike().count() >= MAX_PER_SOUND {
            alike().next()
        } else {
            let faintest = all().min_by(|(_, (a, _)), (_, (b, _))| a.gain.total_cmp(&b.gain));
            faintest.filter(|_| self.ringing.len() >= MAX_EFFECTS)
        };
        if let Some((index, _)) = displaced {
            self.ringing.remove(index).1.stop(tween(GLIDE));
        }

        let (gain, pitch) = (self.spread(GAIN_SPREAD), self.spread(PITCH_SPREAD));
        let (data, is_tune) = &self.bank[&cue.sound];
        let (gain, pitch) = if *is_tune { (1.0, 1.0) } else { (gain, pitch) };
        let data = data.volume(decibels(cue.gain * gain)).panning(cue.pan);
        let track = if is_in_cave { &mut self.cave } else { &mut self.dry };
        let handle = track.play(data.playback_rate(f64::from(cue.pitch * pitch)));
        self.ringing.extend(handle.map(|handle| (cue, handle)));
    }

    /// A random factor within `share` of 1.
    fn spread(&mut self, share: f32) -> f32 {
        1.0 + share * self.random.within(-1.0..1.0) as f32
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(gain)).max(Decibels::SILENCE.0))
}
