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

/// The sample's code in each version, and its text.
fn both_versions() -> [(String, String); 2] {
    let (code, text) = sample();
    [(code, text.clone()), (pack_modelled(text.as_bytes()).unwrap(), text)]
}

fn inputs(built_in: &BuiltIn) -> String {
    let lines = built_in.flight().unwrap().lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Bytes that do not compress.
fn noise(seed: u32, length: usize) -> Vec<u8> {
    let next = |state: &u32| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
    let states = std::iter::successors(Some(seed), next);
    states.skip(3).take(length).map(|state| (state >> 24) as u8).collect()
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
    for (code, text) in both_versions() {
        let lines: Vec<_> = code.as_bytes().chunks(7).map(String::from_utf8_lossy).collect();
        for wrap in ["\n", "\r\n> ", " ", "\u{200b}", "\u{ad}"] {
            let message = format!("Ann: my downhaul level: `{}` 1+1=2, have fun", lines.join(wrap));
            assert_eq!(decode(&message), Some(Ok(text.clone())));
        }
        let escaped = code.replace(':', "%3A").replace('+', "%2B").replace('=', "%3d");
        assert_eq!(
            decode(&format!("https://example.org/?url=index.html%23{escaped}")),
            Some(Ok(text))
        );
    }
}

#[test]
fn intact_code_opens_whatever_stands_before_it() {
    let (code, text) = sample();
    let altered = code.replacen("eN", "eM", 1);
    for before in ["New level for downhaul\n12:30 PM", &code[..60], &altered, "downhaul7:later="] {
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
    for (code, _) in both_versions() {
        for length in "downhaul1:".len()..code.len() {
            assert_eq!(refusal(&code[..length]), Some("code-cut".into()));
        }
    }
}

#[test]
fn an_altered_code_never_gives_another_level() {
    for (code, text) in both_versions() {
        for at in "downhaul1:".len()..code.len() - 1 {
            for other in ["A", "z", "é", ""] {
                let read = decode(&format!("{}{other}{}", &code[..at], &code[at + 1..])).unwrap();
                assert!(read == Err("code-altered".into()) || read == Ok(text.clone()), "{read:?}");
            }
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
    assert_eq!(refusal("downhaul3:anything"), Some("code-newer".into()));
    let parts = b"level\0\xff\0more";
    for code in [pack_zlib(parts), pack_modelled(parts).unwrap()] {
        assert_eq!(decode(&code), Some(Ok("level".into())));
    }
    assert_eq!(decode("downhaul: a game"), None);
}

#[test]
fn median_classic_level_fits_a_chat_message_with_its_proof() {
    let classic = BuiltIn::all().iter().filter(|it| it.pack.built_in == Some("classic"));
    let mut lengths: Vec<_> =
        classic.map(|it| encode_with_inputs(&it.level, inputs(it)).len()).collect();
    lengths.sort_unstable();
    println!("{lengths:?}");
    assert!(lengths[lengths.len() / 2] <= CHAT_LENGTH, "{lengths:?}");
}

#[test]
fn proofs_of_one_pilot_and_of_two_come_back_from_version_2() {
    for id in ["the-well", "keeping-time", "heave-ho"] {
        let built_in = BuiltIn::find(id).unwrap();
        let code = encode_with_inputs(&built_in.level, inputs(built_in));
        assert!(code.starts_with("downhaul2:"), "{id}");
        let expected = [built_in.level.draft().to_text(), inputs(built_in)];
        assert_eq!(decode_with_inputs(&code), Some(expected));
    }
}

#[test]
fn version_1_is_written_if_it_fits_or_if_version_2_would_be_slow() {
    let version = |bytes: &[u8]| codes(&pack(bytes)).next().unwrap().0;
    assert_eq!(pack(&noise(1, 1480)).len(), 1999);
    let lengths = [1480, 1481, 33_000, 1 << 18];
    assert_eq!(lengths.map(|length| version(&noise(1, length))), [1, 2, 1, 1]);
}

/// Players hold codes of version 2. If this fails, undo the change: never update the code.
#[test]
fn version_2_is_frozen() {
    const CODE: &str = "downhaul2:/9+AFg9mU6yeGv/tq8MY8fRCJdbCv+NUE9X9eoOyMOuSshj0hnFoD4el=";
    let level = "format = 1\nname = \"Pin\"\nmap = '''\n#F..7#\n#....%\n#L==J~\n'''\n";
    let inputs = "4 thrust:0.5 right:0.36\n8 thrust:0.51 left | grapple\n3 reel-out fire\n";
    assert_eq!(decode_with_inputs(CODE), Some([level, inputs].map(String::from)));
    assert_eq!(pack_modelled([level, inputs].join("\0").as_bytes()).unwrap(), CODE);

    // A long flight reaches the weights and contexts that a short one does not.
    let stored = include_str!("../../../tests/stored/1/codes/campaign.txt");
    let line = stored.lines().find(|line| line.starts_with("after-you ")).unwrap();
    let code = pack_modelled(&contents(line).unwrap().unwrap()).unwrap();
    assert_eq!(checksum(code.as_bytes()), [80, 149, 0, 5]);
}

#[test]
fn version_2_keeps_odd_contents_byte_for_byte() {
    let smooth = "4 thrust:0.5\n4 thrust:0.07 left:0.99\n";
    let maps = ["", "##\n#\n###\n", "\n\n", "#x\n", "##\n##", "##\r\n", ".\n.\nmap = '''\n~\n"];
    let lines = [
        "4 left:0.5 right:0.25 | left right assist-hull\n0\n5184000 | thrust\n",
        "4 thrust:0.50\n",
        "4 thrust:0.123 left:0\n",
        "4 thrust:0.\n",
        "04 right thrust\n",
        "4 |\n",
        "4 | | é\n",
        "1073741824\n4294967295\n",
        "4 fire\0more\n\0",
        "4 thrust",
    ];
    let maps = maps.map(|map| format!("map = '''\n{map}").into_bytes());
    let flights = lines.map(|line| format!("\0{smooth}{line}{smooth}").into_bytes());
    for bytes in maps.into_iter().chain(flights).chain([vec![], vec![0], noise(1, 300)]) {
        assert_eq!(contents(&pack_modelled(&bytes).unwrap()), Some(Ok(bytes)));
    }
}

#[test]
fn nonsense_with_a_true_checksum_does_not_panic() {
    let proof = b"map = '''\n#.\n'''\n\x004 thrust:0.5\n4 left:0.2 fire | right\n8 thrust:0.1\n";
    let start = compression::compress(proof).unwrap();
    for kept in (0..start.len()).step_by(2) {
        let mut packed = [&start[..kept], &noise(kept as u32, kept)].concat();
        packed.extend(checksum(&packed));
        let read = contents(&spell(MODELLED, &packed)).unwrap();
        assert!(read.err().is_none_or(|refusal| refusal == "code-altered".into()));
    }
}

#[test]
fn every_intact_code_of_a_message_is_given_once_and_in_order() {
    let [(old, text), (new, _)] = both_versions();
    let proven = pack_modelled(b"level\x004 thrust\n").unwrap();
    let (cut, altered) = (&new[..40], format!("{}{}", &new[..40], &new[44..]));
    let message = format!("{cut}\nA: {proven}, {altered}\n> {old} downhaul3:AA= {new} {proven}");
    assert_eq!(decode_all(&message), [("level".into(), Some("4 thrust\n".into())), (text, None)]);
    assert!(decode_all("downhaul: a game").is_empty());
}

#[test]
fn a_message_gives_at_most_32_levels_however_often_they_repeat() {
    let codes = (0..40).map(|number| pack(number.to_string().as_bytes()).repeat(3));
    let expected: Vec<_> = (0..32).map(|number| (number.to_string(), None)).collect();
    assert_eq!(decode_all(&codes.collect::<String>()), expected);
}
