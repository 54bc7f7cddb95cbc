//! A level as one line of text: `downhaul1:`, its file in zlib and Base64, and `=`.
//!
//! The alphabet is the standard one, since chat programs read the URL-safe one's `_` as italics.
//! zlib's checksum detects corruption, and the closing `=` detects truncation.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Level, limits};
use crate::i18n::Message;

const NAME: &str = "downhaul";
const VERSION: u32 = 1;
const END: char = '=';
/// Separates the level from an optional input file; neither can contain this byte. Readers skip any
/// further part, so later versions can add parts that this one still opens.
const SEPARATOR: u8 = 0;
const BEST_COMPRESSION: u8 = 9;
/// How many codes in one message are unpacked. Each may take a tenth of a second.
const MAX_TRIED: usize = 32;

pub fn encode(level: &Level) -> String {
    pack(level.draft().to_text().as_bytes())
}

/// The code of a level with the input file of a flight that wins it.
pub fn encode_with_inputs(level: &Level, inputs: String) -> String {
    pack(&[level.draft().to_text(), inputs].map(String::into_bytes).join(&SEPARATOR))
}

fn pack(bytes: &[u8]) -> String {
    let body = STANDARD_NO_PAD.encode(compress_to_vec_zlib(bytes, BEST_COMPRESSION));
    format!("{NAME}{VERSION}:{body}{END}")
}

/// The text of the level whose code is somewhere in `message`, or what is wrong with that code.
/// `None` if there is no code.
pub fn decode(message: &str) -> Option<Result<String, Message>> {
    Some(contents(message)?.and_then(|bytes| part(&bytes, 0).ok_or("code-altered".into())))
}

/// The texts of the level and the input file in a code, if it has both.
pub fn decode_with_inputs(message: &str) -> Option<[String; 2]> {
    let bytes = contents(message)?.ok()?;
    Some([part(&bytes, 0)?, part(&bytes, 1)?])
}

fn part(bytes: &[u8], index: usize) -> Option<String> {
    String::from_utf8(bytes.split(|&byte| byte == SEPARATOR).nth(index)?.to_vec()).ok()
}

/// What the first intact code in `message` holds or, with none, what is wrong with the first code.
fn contents(message: &str) -> Option<Result<Vec<u8>, Message>> {
    let unwrapped: String = message.chars().filter(|&c| !is_wrapping(c)).collect();
    let whole =
        codes(&unwrapped).filter(|&(version, body)| version == VERSION && body.contains(END));
    for unpacked in whole.take(MAX_TRIED).map(|(version, body)| unpack(version, body)) {
        if unpacked != Err("code-altered".into()) {
            return Some(unpacked);
        }
    }
    // With whitespace removed, "downhaul 12:30" would look like the start of a code too.
    let (version, _) = codes(message).next()?;
    let (_, body) = codes(&unwrapped).find(|&(found, _)| found == version)?;
    Some(unpack(version, body))
}

/// The version and the body, up to the next colon, of each candidate code in `text`. The name may
/// be in any case, since phones capitalise it.
fn codes(text: &str) -> impl Iterator<Item = (u32, &str)> {
    text.split(':').zip(text.split(':').skip(1)).filter_map(|(before, after)| {
        let name = before.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_named = name.get(name.len().checked_sub(NAME.len())?..)?.eq_ignore_ascii_case(NAME);
        Some((before[name.len()..].parse().ok().filter(|_| is_named)?, after))
    })
}

/// The level in a file's `text`, which may be a message with a code too long for a command line. A
/// level file is returned unchanged, even if its comments quote a code.
pub fn from_file(text: String) -> Result<String, Message> {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    let is_level = keys.any(|key| matches!(key.trim_matches(['"', '\'']), "format" | "map"));
    (!is_level).then(|| decode(&text)).flatten().unwrap_or(Ok(text))
}

/// What chat and mail programs put into a long line: breaks, quote marks and soft hyphens.
fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '\u{ad}' | '\u{200b}' | '\u{2060}')
}

fn unpack(version: u32, rest: &str) -> Result<Vec<u8>, Message> {
    if version > VERSION {
        return Err("code-newer".into());
    }
    let (body, _) = rest.split_once(END).ok_or("code-cut")?;
    let packed = STANDARD_NO_PAD.decode(body).ok().filter(|_| version == VERSION);
    let most = (limits::FILE_MEBIBYTES << 20) as usize;
    let bytes = decompress_to_vec_zlib_with_limit(&packed.ok_or("code-altered")?, most);
    bytes.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            Message::new("code-too-large").with("limit", limits::FILE_MEBIBYTES)
        }
        _ => "code-altered".into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::BuiltIn;

    #[test]
    fn file_may_hold_a_whole_message_but_a_level_that_quotes_a_code_stays_itself() {
        let (code, level) = sample();
        for greeting in ["Try this one:", "formatting may be off:"] {
            let message = format!("{greeting}\n> {code}\nGood luck!");
            assert_eq!(from_file(message).as_ref(), Ok(&level));
        }
        let remix = format!("# After {code}\n{}", BuiltIn::all()[1].text);
        for format in ["format = 1", "\"format\" = 1", "'format'=1", ""] {
            let remix = remix.replace("format = 1", format);
            assert_eq!(from_file(remix.clone()), Ok(remix));
        }
    }

    fn sample() -> (String, String) {
        let level = &BuiltIn::all()[0].level;
        (encode(level), level.draft().to_text())
    }

    fn refusal(code: &str) -> Option<Message> {
        decode(code)?.err()
    }

    #[test]
    fn every_built_in_level_comes_back_from_one_line() {
        for BuiltIn { level, .. } in BuiltIn::all() {
            let code = encode(level);
            assert!(code.chars().all(|c| c.is_ascii_graphic()));
            assert_eq!(&Level::parse(&decode(&code).unwrap().unwrap()).unwrap(), level);
        }
    }

    #[test]
    fn a_code_works_wrapped_quoted_and_amid_talk() {
        let (code, text) = sample();
        let lines: Vec<_> = code.as_bytes().chunks(7).map(String::from_utf8_lossy).collect();
        for wrap in ["\n", "\r\n> ", " ", "\u{200b}", "\u{ad}"] {
            let message = format!("Ann: my downhaul level: `{}` 1+1=2, have fun", lines.join(wrap));
            assert_eq!(decode(&message), Some(Ok(text.clone())));
        }
    }

    #[test]
    fn intact_code_opens_whatever_stands_before_it() {
        let (code, text) = sample();
        let altered = code.replacen("eN", "eM", 1);
        for before in
            ["New level for downhaul\n12:30 PM", &code[..60], &altered, "downhaul7:later="]
        {
            assert_eq!(decode(&format!("{before}\n{code}")), Some(Ok(text.clone())), "{before}");
        }
        assert_eq!(decode(&code.replacen('d', "D", 1)), Some(Ok(text)));
    }

    #[test]
    fn talk_that_looks_like_a_code_is_not_taken_for_one() {
        let talk = "New level for downhaul\n12:30 PM\n";
        assert_eq!(decode(talk), None);
        assert_eq!(refusal(&format!("{talk}{}", &sample().0[..60])), Some("code-cut".into()));
    }

    #[test]
    fn a_code_cut_anywhere_says_so() {
        let (code, _) = sample();
        for length in "downhaul1:".len()..code.len() {
            assert_eq!(refusal(&code[..length]), Some("code-cut".into()));
        }
    }

    #[test]
    fn an_altered_code_never_gives_another_level() {
        let (code, text) = sample();
        for at in "downhaul1:".len()..code.len() - 1 {
            for other in ["A", "z", "é", ""] {
                let read = decode(&format!("{}{other}{}", &code[..at], &code[at + 1..])).unwrap();
                assert!(read == Err("code-altered".into()) || read == Ok(text.clone()), "{read:?}");
            }
        }
    }

    #[test]
    fn a_code_that_inflates_past_the_limit_is_refused() {
        let refusal = refusal(&pack(&vec![b'#'; 17 << 20])).unwrap();
        assert!(refusal.to_string().contains("16 MiB"), "{refusal}");
    }

    #[test]
    fn a_newer_code_says_so_and_a_further_part_is_skipped() {
        assert_eq!(refusal("downhaul2:anything"), Some("code-newer".into()));
        assert_eq!(decode(&pack(b"level\0\xff\0more")), Some(Ok("level".into())));
        assert_eq!(decode("downhaul: a game"), None);
    }
}
