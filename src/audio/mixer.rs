//! Plays cues through kira.

use std::collections::BTreeMap;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{MainTrackBuilder, SendTrackBuilder, SendTrackHandle, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Mix, Tween};

use super::bank::RATE;
use super::filters::{BassCut, Limiter, PlaybackHandle};
use super::score::Score;
use super::sequencer::Sequencer;
use super::{Cue, Cues, Music, Sound, Tune, bank};
use crate::determinism::random::Random;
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
/// Reverb send levels, in decibels.
const MUSIC_REVERB: f32 = -11.0;
const EFFECTS_REVERB: f32 = -19.0;
/// The fraction of its pitch that a held sound winds up from and down to.
const IDLE_PITCH: f64 = 0.75;
/// Milliseconds.
const GLIDE: u64 = 40;
const WIND_DOWN: u64 = 260;
const MUSIC_GLIDE: u64 = 300;

pub struct Mixer<B: Backend> {
    /// Playback stops if either of these two is dropped.
    pub(super) manager: AudioManager<B>,
    _reverb: SendTrackHandle,
    music: TrackHandle,
    effects: TrackHandle,
    /// Each sound's samples, and whether it is a tune.
    bank: BTreeMap<Sound, (StaticSoundData, bool)>,
    piece: Option<(Tune, PlaybackHandle)>,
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
        let cavern = ReverbBuilder::new().feedback(0.88).damping(0.35).mix(Mix::WET);
        let reverb = SendTrackBuilder::new().with_built_effect(Box::new(BassCut::default()));
        let reverb = manager.add_send_track(reverb.with_effect(cavern)).ok()?;
        let track = |send| TrackBuilder::new().volume(Decibels::SILENCE).with_send(&reverb, send);
        let make = |(sound, recipe): (Sound, bank::Recipe)| {
            let frames = recipe.samples().into_iter().map(Frame::from_mono).collect();
            let settings = StaticSoundSettings::new();
            let data = StaticSoundData { sample_rate: RATE as u32, frames, settings, slice: None };
            (sound, (data, recipe.is_tune()))
        };
        Some(Self {
            music: manager.add_sub_track(track(MUSIC_REVERB)).ok()?,
            effects: manager.add_sub_track(track(EFFECTS_REVERB)).ok()?,
            _reverb: reverb,
            manager,
            bank: bank::recipes().into_iter().map(make).collect(),
            piece: None,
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
        let ducking =
            if cues.music.is_some_and(|music| music.is_ducked) { DUCKED_GAIN } else { 1.0 };
        let gains = [master * music * ducking, master * effects];
        if gains != self.gains {
            self.music.set_volume(decibels(gains[0]), tween(MUSIC_GLIDE));
            self.effects.set_volume(decibels(gains[1]), Tween::default());
            self.gains = gains;
        }
        self.play_music(cues.music.filter(|_| gains[0] > 0.0));
        self.hold(&cues.held);
        for cue in cues.menu.map(Cue::from).iter().chain(&cues.once) {
            self.play_once(*cue);
        }
    }

    fn play_music(&mut self, music: Option<Music>) {
        let wanted = music.map(|music| music.piece);
        if wanted != self.piece.as_ref().map(|&(piece, _)| piece) {
            let start =
                |piece| Some((piece, self.music.play(Sequencer::new(Score::of(piece))).ok()?));
            self.piece = wanted.and_then(start);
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
                let handle = self.effects.play(data.playback_rate(IDLE_PITCH));
                self.held.extend(handle.map(|handle| (cue.sound, handle)));
            }
            if let Some(handle) = self.held.get_mut(&cue.sound) {
                handle.set_volume(decibels(cue.gain), tween(GLIDE / 2));
                handle.set_panning(cue.pan, tween(GLIDE));
                handle.set_playback_rate(f64::from(cue.pitch), tween(2 * GLIDE));
            }
        }
    }

    fn play_once(&mut self, cue: Cue) {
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
        let handle = self.effects.play(data.playback_rate(f64::from(cue.pitch * pitch)));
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

fn tween(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}
