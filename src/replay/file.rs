//! The replay file: a header line that names the format, then zlib-compressed JSON. A replay has the format of
//! its level, so that a release which cannot read the level says that the replay is newer.

use std::io;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::{Help, Replay, Track};
use crate::i18n::Message;
use crate::level::{Format, Level, limits};
use crate::platform::storage::read_up_to;
use crate::sim::{Inputs, Outcome};

const NAME: &str = "downhaul replay ";
const MAX_BYTES: usize = (limits::REPLAY_MEBIBYTES << 20) as usize;
/// This zlib level compresses nearly as well as the best, and is fast enough to save in one frame.
const COMPRESSION: u8 = 5;

#[derive(Serialize, Deserialize)]
struct Contents {
    /// `level` is the text of a level file, and `inputs` the text of an input file.
    level: String,
    inputs: String,
    pilots: usize,
    help: Help,
    outcome: Outcome,
    checksum: String,
    /// Two bytes a tick, in Base64.
    checks: String,
    track: Track,
}

impl Replay {
    pub const EXTENSION: &str = "replay";

    /// Whether `path` is named as a replay's is.
    pub fn is_file(path: &Path) -> bool {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(Self::EXTENSION))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Message> {
        let checks: Vec<_> = self.checks.iter().flat_map(|check| check.to_be_bytes()).collect();
        let contents = Contents {
            level: self.level.draft().to_text(),
            inputs: self.inputs().to_string(),
            pilots: self.pilots,
            help: self.help,
            outcome: self.outcome,
            checksum: format!("{:016x}", self.checksum),
            checks: STANDARD.encode(checks),
            track: self.track.clone(),
        };
        let json = serde_json::to_vec(&contents).ok().filter(|json| json.len() <= MAX_BYTES);
        Ok(pack(self.level.draft().format, &json.ok_or_else(too_large)?))
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        let unreadable =
            |error: io::Error| Message::new("replay-unreadable").with("cause", error.to_string());
        Self::from_bytes(&read_up_to(path, MAX_BYTES as u64).map_err(unreadable)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        let contents: Contents = serde_json::from_slice(&unpack(bytes)?).map_err(altered)?;
        let level = Level::parse(&contents.level).map_err(altered)?;
        let inputs = Inputs::parse(&contents.inputs).map_err(altered)?;
        let checks = STANDARD.decode(contents.checks).map_err(altered)?;
        let checks: Vec<_> =
            checks.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect();
        if checks.len() > limits::REPLAY_TICKS as usize {
            return Err(too_large());
        }
        let crew = |held: &[_]| std::array::from_fn(|pilot| held[pilot]);
        let inputs: Vec<_> = inputs.ticks().take(checks.len() + 1).map(crew).collect();
        if inputs.len() != checks.len()
            || !(level.pilots()..=limits::PILOTS).contains(&contents.pilots)
        {
            return Err(altered(()));
        }
        let checksum = u64::from_str_radix(&contents.checksum, 16).map_err(altered)?;
        let Contents { pilots, help, outcome, track, .. } = contents;
        Ok(Self { level, pilots, help, outcome, checksum, inputs, checks, track })
    }
}

pub fn pack(format: Format, json: &[u8]) -> Vec<u8> {
    [format!("{NAME}{}\n", format.number()).into_bytes(), compress_to_vec_zlib(json, COMPRESSION)]
        .concat()
}

pub fn unpack(bytes: &[u8]) -> Result<Vec<u8>, Message> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let is_header_prefix = NAME.as_bytes().starts_with(bytes);
    let rest = bytes.strip_prefix(NAME.as_bytes());
    let rest = rest.ok_or(if is_header_prefix { "replay-cut" } else { "replay-not-one" })?;
    let (format, body) =
        rest.split_at(rest.iter().position(|&byte| byte == b'\n').ok_or("replay-cut")?);
    match String::from_utf8_lossy(format).parse().map_err(altered)? {
        0 => return Err(altered(())),
        number if Format::LATEST.number() < number => return Err("replay-newer".into()),
        _ => {}
    }
    decompress_to_vec_zlib_with_limit(&body[1..], MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => too_large(),
        TINFLStatus::FailedCannotMakeProgress => "replay-cut".into(),
        _ => altered(()),
    })
}

fn altered<Cause>(_: Cause) -> Message {
    "replay-altered".into()
}

fn too_large() -> Message {
    Message::new("replay-too-large").with("limit", limits::REPLAY_MEBIBYTES)
}
