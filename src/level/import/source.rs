//! A file to import, whatever program made it.

use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::map::Map;
use super::notes::{listing, on_one_line};
use super::picture::Picture;
use super::{
    Imported, LayerChoice, Options, RawMap, build, convert, from_json, ldtk, tiled, vocabulary,
    xpilot,
};
use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::text_file::{decode, read_bytes};
use crate::level::limits;
use crate::level::pack::{self, Entry, Files, Manifest};
use crate::platform::file_names;

/// More than the manifest of the largest pack takes.
const MANIFEST_BYTES: u64 = 1 << 16;
const XPILOT: [&str; 2] = ["xp", "map"];
const TEXT: [&str; 5] = ["tmx", "tmj", "json", "ldtk", "xml"];

fn has_extension(path: &Path, known: &[&str]) -> bool {
    path.extension().is_some_and(|it| known.iter().any(|known| it.eq_ignore_ascii_case(known)))
}

/// Whether `path` has the extension of an importable map.
pub fn is_map(path: &Path) -> bool {
    has_extension(path, &XPILOT) || has_choices(path)
}

/// Whether `path` is named as a map that can be imported in more than one way.
pub fn has_choices(path: &Path) -> bool {
    has_extension(path, &TEXT) || has_extension(path, &["png"])
}

pub struct Source {
    /// The file's name, without its extension.
    title: String,
    content: Content,
}

enum Content {
    XPilot(Box<RawMap>),
    Tiled(Map),
    Ldtk(ldtk::Project),
    Picture(Picture),
}

/// The keys that tell one program's JSON from another's.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonKeys {
    defs: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
    layer_instances: Option<IgnoredAny>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Report> {
        let bytes = read_bytes(path)?;
        let start = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes).trim_ascii_start();
        let is_text = has_extension(path, &TEXT)
            || !has_extension(path, &["xp"]) && matches!(start, [b'<' | b'{', ..]);
        let content = match start {
            [0xFF, 0xD8, 0xFF, ..] => Err("import-jpeg".into()),
            _ if start.starts_with(b"\x89PNG") || has_extension(path, &["png"]) => {
                Picture::read(&bytes).map(Content::Picture)
            }
            _ if is_text => Content::of_text(&decode(&bytes)?, path),
            _ => Ok(Content::XPilot(xpilot::read(&bytes)?.into())),
        };
        let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { title, content: content.map_err(Problem::error)? })
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.content, Content::Picture(_))
    }

    /// The names of its levels. Only an LDtk project has more than one.
    pub fn levels(&self) -> Vec<String> {
        match &self.content {
            Content::Ldtk(project) => project.names(),
            _ => vec![self.title.clone()],
        }
    }

    /// The index of the level with this `name`, which may lack its world's.
    pub fn find_level(&self, name: &str) -> Result<usize, Message> {
        let levels = self.levels();
        let is_like = |level: &str| vocabulary::plain(level) == vocabulary::plain(name);
        let found = levels.iter().position(|level| level == name);
        let found = found.or_else(|| levels.iter().position(|it| is_like(it)));
        let found = found
            .or_else(|| levels.iter().position(|it| it.rsplit('/').next().is_some_and(is_like)));
        found.ok_or_else(|| {
            let all = listing("import-no-such-level", &levels)
                .map(|it| it.with("name", on_one_line(name)));
            all.unwrap_or("import-no-levels".into())
        })
    }

    /// The layers of a level that could be rock, the bottom one first.
    pub fn layers(&self, level: usize) -> Vec<LayerChoice> {
        match &self.content {
            Content::Tiled(map) => convert::choices(map),
            Content::Ldtk(project) => {
                project.map(level).map(|it| convert::choices(&it)).unwrap_or_default()
            }
            Content::XPilot(_) | Content::Picture(_) => Vec::new(),
        }
    }

    pub fn import(&self, level: usize, options: &Options) -> Result<Imported, Message> {
        let rock = options.rock.as_deref();
        let is_traced = options.is_smooth || options.width.is_some();
        let mut raw = match &self.content {
            Content::XPilot(_) | Content::Picture(_) if rock.is_some() => {
                return Err("import-no-layers".into());
            }
            Content::Picture(picture) => picture.raw_map(options)?,
            _ if is_traced => return Err("import-not-picture".into()),
            Content::XPilot(raw) => RawMap::clone(raw),
            Content::Tiled(map) => convert::raw_map(map, rock)?,
            Content::Ldtk(project) => convert::raw_map(&project.map(level)?, rock)?,
        };
        if raw.draft.name.is_empty() {
            raw.draft.name.clone_from(&self.title);
        }
        raw.scale = options.scale.or(raw.scale);
        build(raw)
    }

    /// A pack of each level that can be imported, and notes that name their levels.
    pub fn import_pack(
        &self,
        indices: Range<usize>,
        options: &Options,
    ) -> Result<(Files, Vec<Message>), Message> {
        let (levels, mut texts, mut notes) = (self.levels(), Vec::new(), Vec::new());
        let mut manifest = Manifest { title: self.title.replace('_', " "), ..Manifest::default() };
        let (mut bytes, mut refusal) = (0, None);
        if indices.len() > limits::PACK_LEVELS {
            return Err(pack::too_large());
        }
        for index in indices {
            let level = &levels[index];
            let about = |note: Message| {
                Message::new("import-in-level").with("name", on_one_line(level)).with("note", note)
            };

            match self.import(index, options) {
                Ok(made) => {
                    let file = format!("{:02}-{}", index + 1, file_names::stem(&made.draft.name));
                    manifest.entries.push(Entry::new(&file));
                    texts.push(made.draft.to_text());
                    bytes += texts.last().map_or(0, |text| text.len() as u64);
                    if bytes >= (limits::PACK_MEBIBYTES << 20) - MANIFEST_BYTES {
                        return Err(pack::too_large());
                    }
                    notes.extend(made.notes.into_iter().map(about));
                }
                Err(cause) => {
                    refusal.get_or_insert_with(|| about(cause.clone()));
                    notes.push(about(Message::new("import-level-lost").with("cause", cause)));
                }
            }
        }
        refusal
            .filter(|_| texts.is_empty())
            .map_or_else(|| Ok((Files::new(manifest, texts), notes)), Err)
    }
}

impl Content {
    fn of_text(text: &str, path: &Path) -> Result<Self, Message> {
        match text.trim_start().starts_with('{').then(|| from_json(text)).transpose()? {
            Some(JsonKeys { layer_instances: Some(_), .. }) => Err("import-lone-level".into()),
            Some(JsonKeys { defs, levels, .. }) if defs.is_some() || levels.is_some() => {
                ldtk::Project::parse(text, path).map(Self::Ldtk)
            }
            _ => tiled::read(text, path).map(Self::Tiled),
        }
    }
}
