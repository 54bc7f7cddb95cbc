//! What `web/worker.js` runs: the long tasks, and the sound.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::audio;
use crate::autopilot::learner::{Rate, Rating};
use crate::autopilot::{Solve, Stuck, Terms, Trajectory};
use crate::designer::Check;
use crate::expedition::Generate;
use crate::geometry::Vec2;
use crate::i18n::{Arg, Message};
use crate::level::{Draft, Level, Problem};
use crate::platform::Portable;
use crate::sim::{Inputs, Sim};
use crate::terrain::Cell;

#[wasm_bindgen(js_name = runTask)]
pub fn run_task(name: &str, request: &str) -> Option<String> {
    match name {
        Solve::NAME => Solve::serve(request),
        Rate::NAME => Rate::serve(request),
        Generate::NAME => Generate::serve(request),
        Check::NAME => Check::serve(request),
        _ => None,
    }
}

#[wasm_bindgen]
pub struct Synth(audio::Synth);

#[wasm_bindgen]
impl Synth {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(audio::Synth::new())
    }

    /// `sound` is a frame's cues and volume, as JSON.
    pub fn play(&mut self, sound: &str) {
        if let Ok((cues, volume)) = serde_json::from_str(sound) {
            self.0.play(&cues, volume);
        }
    }

    pub fn render(&mut self, frames: usize) -> Vec<f32> {
        self.0.render(frames)
    }
}

#[derive(Serialize, Deserialize)]
pub struct SentFlight {
    inputs: String,
    tracks: Vec<Vec<[f64; 2]>>,
    least_fuel: f64,
    /// Why it is no win.
    failure: Option<SentMessage>,
}

impl Portable for Solve {
    const NAME: &str = "solve";
    const IS_SHORT: bool = false;
    type Request = (String, usize, Terms);
    type Reply = SentFlight;

    fn request(&self) -> Self::Request {
        (self.level.draft().to_text(), self.pilots, self.terms)
    }

    fn from_request((text, pilots, terms): Self::Request) -> Option<Self> {
        Some(Self { level: Level::parse(&text).ok()?, pilots, terms })
    }

    fn reply(output: Self::Output) -> SentFlight {
        let (flight, failure) = output
            .map_or_else(|stuck| (stuck.flight, Some(stuck.message.into())), |win| (win, None));
        let tracks =
            flight.tracks.iter().map(|track| track.iter().map(|&at| at.into()).collect()).collect();
        SentFlight {
            inputs: flight.inputs.to_string(),
            tracks,
            least_fuel: flight.least_fuel,
            failure,
        }
    }

    fn output(
        &self,
        SentFlight { inputs, tracks, least_fuel, failure }: SentFlight,
    ) -> Option<Self::Output> {
        let (inputs, mut end) =
            (Inputs::parse(&inputs).ok()?, Sim::with_pilots(&self.level, self.pilots));
        inputs.ticks().for_each(|held| _ = end.step(held));
        let tracks =
            tracks.into_iter().map(|track| track.into_iter().map(Vec2::from).collect()).collect();
        let flight = Trajectory { inputs, end, tracks, least_fuel };
        Some(match failure {
            None => Ok(flight),
            Some(message) => Err(Box::new(Stuck { message: message.into(), flight })),
        })
    }
}

impl Portable for Rate {
    const NAME: &str = "rate";
    const IS_SHORT: bool = false;
    type Request = (String, usize, u32, u64);
    type Reply = Result<Rating, SentMessage>;

    fn request(&self) -> Self::Request {
        (self.level.draft().to_text(), self.pilots, self.attempts, self.seed)
    }

    fn from_request((text, pilots, attempts, seed): Self::Request) -> Option<Self> {
        Some(Self { level: Level::parse(&text).ok()?, pilots, attempts, seed })
    }

    fn reply(output: Self::Output) -> Self::Reply {
        output.map_err(SentMessage::from)
    }

    fn output(&self, reply: Self::Reply) -> Option<Self::Output> {
        Some(reply.map_err(Message::from))
    }
}

impl Portable for Generate {
    const NAME: &str = "generate";
    const IS_SHORT: bool = true;
    type Request = Self;
    type Reply = String;

    fn request(&self) -> Self::Request {
        *self
    }

    fn from_request(request: Self) -> Option<Self> {
        Some(request)
    }

    fn reply(level: Level) -> String {
        level.draft().to_text()
    }

    fn output(&self, text: String) -> Option<Level> {
        Draft::parse(&text).ok()?.to_level().ok()
    }
}

impl Portable for Check {
    const NAME: &str = "check";
    const IS_SHORT: bool = true;
    type Request = String;
    /// Each problem's message, whether it is an error, its tile, and the word that excuses it.
    type Reply = Vec<(SentMessage, bool, Option<Cell>, Option<String>)>;

    fn request(&self) -> String {
        self.0.to_text()
    }

    fn from_request(text: String) -> Option<Self> {
        Draft::parse(&text).ok().map(Self)
    }

    fn reply(problems: Vec<Problem>) -> Self::Reply {
        let send = |it: Problem| {
            (it.message.clone().into(), it.is_error(), it.at(), it.warning_kind.map(String::from))
        };
        problems.into_iter().map(send).collect()
    }

    fn output(&self, problems: Self::Reply) -> Option<Vec<Problem>> {
        let receive =
            |(message, is_error, at, kind): (SentMessage, bool, Option<Cell>, Option<String>)| {
                let mut problem =
                    if is_error { Problem::error(message) } else { Problem::warning(message) };
                problem.warning_kind = kind.map(intern);
                at.into_iter().fold(problem, Problem::on_tile)
            };
        Some(problems.into_iter().map(receive).collect())
    }
}

#[derive(Serialize, Deserialize)]
pub struct SentMessage(String, Vec<(String, SentArg)>);

#[derive(Serialize, Deserialize)]
enum SentArg {
    Text(String),
    Count(i64),
    Tenths(f64),
    Message(SentMessage),
}

impl From<Message> for SentMessage {
    fn from(Message { id, args }: Message) -> Self {
        let send = |arg| match arg {
            Arg::Text(text) => SentArg::Text(text),
            Arg::Count(count) => SentArg::Count(count),
            Arg::Tenths(number) => SentArg::Tenths(number),
            Arg::Message(message) => SentArg::Message(message.into()),
        };
        Self(id.into(), args.into_iter().map(|(name, arg)| (name.into(), send(arg))).collect())
    }
}

impl From<SentMessage> for Message {
    fn from(SentMessage(id, args): SentMessage) -> Self {
        let receive = |arg| match arg {
            SentArg::Text(text) => Arg::Text(text),
            SentArg::Count(count) => Arg::Count(count),
            SentArg::Tenths(number) => Arg::Tenths(number),
            SentArg::Message(message) => Arg::Message(message.into()),
        };
        Self {
            id: intern(id),
            args: args.into_iter().map(|(name, arg)| (intern(name), receive(arg))).collect(),
        }
    }
}

/// Makes a name static. They are all the game's own, so there are few.
fn intern(name: String) -> &'static str {
    thread_local!(static NAMES: RefCell<BTreeSet<&'static str>> = RefCell::default());
    NAMES.with_borrow_mut(|names| {
        let name = names.get(&*name).copied().unwrap_or_else(|| name.leak());
        names.insert(name);
        name
    })
}
