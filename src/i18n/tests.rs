use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::library::BUILT_IN;
use super::*;
use crate::expedition::content::GUARDIANS;
use crate::expedition::{BossKind, Edition};
use crate::level::pack::Pack;
use crate::level::{BuiltIn, CrateKind, Keyword};
use crate::profile::{Command, Control};

/// The variables of each message.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn sources(tag: &str) -> impl Iterator<Item = &'static str> {
    BUILT_IN.get_dir(tag).unwrap().files().map(|file| file.contents_utf8().unwrap())
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let name = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inner) } => {
                found.extend(name(inner))
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(name(selector));
                found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
    found
}

fn messages(tag: &str) -> Messages {
    let mut messages = Messages::new();
    for entry in sources(tag).flat_map(|text| fluent_syntax::parser::parse(text).expect(tag).body) {
        if let Entry::Message(message) = entry {
            let twin = messages.insert(message.id.name.into(), variables(&message.value.unwrap()));
            assert_eq!(twin, None, "{tag} has `{}` twice", message.id.name);
        }
    }
    messages
}

/// The texts of the built-in packs and levels, whose English is in their own files.
fn level_messages() -> Messages {
    let mut messages = Messages::new();
    for pack in Pack::all_built_in() {
        let manifest = &pack.manifest;
        let chapters = (1..)
            .zip(manifest.chapters())
            .map(|(n, it)| (format!("chapter-{n}"), &manifest.entries[it.start].chapter));
        let texts = chapters
            .chain([("title".into(), &manifest.title), ("ending".into(), &manifest.ending)]);
        let ids = texts
            .filter(|it| !it.1.is_empty())
            .map(|it| format!("{}-{}", pack.built_in.unwrap(), it.0));
        messages.extend(ids.map(|id| (id, BTreeSet::new())));
    }
    for level @ BuiltIn { id, .. } in BuiltIn::all() {
        messages.insert(format!("level-{id}"), BTreeSet::new());
        // An example shows how a level carries its own translations.
        let is_shipped =
            |(_, text): &(_, &str)| level.level.draft().translations.get("de", text).is_none();
        for (id, text) in level.messages().into_iter().filter(is_shipped) {
            let words = Command::ALL.map(Command::word).into_iter();
            let used =
                words.filter(|word| text.contains(&format!("{{{word}}}"))).map(str::to_owned);
            messages.insert(id, used.collect());
        }
    }
    messages
}

fn tags() -> Vec<String> {
    Library::built_in().languages().into_iter().map(|language| language.tag).collect()
}

/// The program's source, less its tests.
fn code(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        if path.is_dir() { code(&path) } else { fs::read_to_string(path).unwrap() }
    };
    paths.filter(|path| path.file_stem().is_some_and(|stem| stem != "tests")).map(read).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    assert_eq!(tags(), ["de", "en", "es", "fr", "pt-BR", "uk"]);
    let wanted: Messages = messages("en").into_iter().chain(level_messages()).collect();
    let mut faults = Vec::new();
    for tag in tags().iter().filter(|tag| *tag != "en") {
        let found = messages(tag);
        let ids: BTreeSet<_> = wanted.keys().chain(found.keys()).collect();
        faults.extend(
            ids.into_iter()
                .filter(|id| found.get(*id) != wanted.get(*id))
                .map(|id| format!("{tag}: {id}")),
        );
    }
    assert!(faults.is_empty(), "missing, left over or with other variables: {faults:#?}");
}

#[test]
fn examples_have_their_signs_and_radio_in_every_language() {
    for BuiltIn { id, level, .. } in BuiltIn::all().iter().filter(|it| it.is_example()) {
        let draft = level.draft();
        let is_own = |text: &&str| {
            *text != draft.name
                && draft.hints().all(|hint| hint.0 != *text)
                && CrateKind::named(text).is_none()
        };
        for text in draft.texts().into_iter().filter(is_own) {
            let lacking =
                tags().into_iter().filter(|tag| draft.translations.get(tag, text).is_none());
            assert_eq!(lacking.collect::<Vec<_>>(), ["en"], "{id}: {text}");
        }
    }
}

#[test]
fn every_message_is_used_and_every_one_asked_for_exists() {
    let (code, english) = (
        ["src", "web"].map(|it| code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(it))).concat(),
        messages("en"),
    );
    let controls = Control::all().map(|control| format!("control-{}", control.name()));
    let terms = crate::designer::terms::all();
    assert_eq!(terms.iter().filter(|id| !english.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
    let items = Edition::ALL.into_iter().flat_map(|it| &it.pools().items.all).flat_map(|item| {
        [format!("item-{}", item.id)]
            .into_iter()
            .chain(item.gadget.map(|_| format!("item-{}-note", item.id)))
    });
    let guardians = GUARDIANS
        .all
        .iter()
        .map(|it| &*it.id)
        .chain(BossKind::ALL.map(BossKind::id))
        .map(|id| format!("guardian-{id}"));
    let campaign = Pack::campaign().manifest.entries.iter();
    let notes = campaign
        .flat_map(|it| ["cargo", "relic", "log"].map(|key| format!("level-{}-{key}", it.id)));
    let names: Vec<_> = items.chain(guardians).chain(notes).collect();
    assert_eq!(names.iter().filter(|id| !english.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
    let looked_up: Vec<_> = controls.chain(terms).chain(names).collect();
    let is_used = |id: &String| code.contains(&format!("\"{id}\"")) || looked_up.contains(id);
    assert_eq!(english.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);

    let openings = ["Message::new(\"", ".say(\"", "Problem::error(\"", "Problem::warning(\""];
    let asked = openings.iter().flat_map(|opening| code.split(opening).skip(1));
    let asked = asked.filter_map(|rest| rest.split('"').next());
    assert_eq!(asked.filter(|id| !english.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[cfg(feature = "game")]
#[test]
fn fonts_have_every_glyph() {
    use skrifa::MetadataProvider;

    let library = Library::built_in();
    for tag in tags() {
        let number = library.translator(&tag).number(1000);
        let text = sources(&tag).chain(BuiltIn::all().iter().map(|level| level.text));
        let letters: BTreeSet<_> = text
            .flat_map(str::chars)
            .chain(number.chars())
            .filter(|&letter| letter != '\n')
            .collect();
        for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            let glyphs = skrifa::FontRef::new(font).unwrap().charmap();
            let lacking: String =
                letters.iter().filter(|&&letter| glyphs.map(letter).is_none()).collect();
            assert_eq!(lacking, "", "in {tag}");
        }
    }
}

#[test]
fn system_locale_gives_the_nearest_language_else_english() {
    let library = Library::built_in();
    let cases = [
        ("C", "en"),
        ("", "en"),
        ("pt_BR.UTF-8", "pt-BR"),
        ("pt-PT", "pt-BR"),
        ("de_DE@euro", "de"),
        ("zh_HK", "en"),
    ];
    for (locale, language) in cases {
        assert_eq!(library.nearest([locale.to_owned()]), language, "for {locale}");
    }
    assert_eq!(library.nearest(["ja".to_owned(), "fr-CA".to_owned()]), "fr");
}

#[test]
fn counts_take_their_plural_forms_and_no_isolation_marks() {
    let loads = |tag| {
        let words = Library::built_in().translator(tag);
        [0, 1, 2, 5, 21].map(|count| words.say(Message::new("points-cargo").with("count", count)))
    };
    assert_eq!(loads("en"), ["0 loads", "1 load", "2 loads", "5 loads", "21 loads"]);
    assert_eq!(loads("uk"), ["0 вантажів", "1 вантаж", "2 вантажі", "5 вантажів", "21 вантаж"]);
}

#[test]
fn numbers_follow_the_language() {
    let (english, german) =
        (Library::built_in().translator("en"), Library::built_in().translator("de"));
    assert_eq!([english.number(1_002_450), german.number(1_002_450)], ["1,002,450", "1.002.450"]);
    assert_eq!([english.clock(3675), german.clock(3675)], ["1:01.25", "1:01,25"]);
}

#[test]
fn players_folder_adds_and_overrides_and_a_broken_message_costs_only_itself() {
    let folder = tempfile::TempDir::new().unwrap();
    let files = [
        (
            "de",
            "\u{FEFF}levels = Höhlen\r\nquit = { broken\r\noptions = { $nothing }\r\nmap = Plan\r\n",
        ),
        ("nl", "language-name = Nederlands\nlevels = Grotten\n"),
    ];
    for (tag, text) in files {
        fs::create_dir(folder.path().join(tag)).unwrap();
        fs::write(folder.path().join(tag).join("mine.ftl"), text).unwrap();
    }
    let library = Library::with_folder(folder.path());
    let (own, built_in) = (library.translator("de"), Library::built_in().translator("de"));
    assert_eq!([own.say("levels"), own.say("map")], ["Höhlen", "Plan"]);
    assert_eq!(
        [own.say("quit"), own.say("options")],
        [built_in.say("quit"), built_in.say("options")]
    );

    assert!(library.languages().iter().any(|language| language.name == "Nederlands"));
    let dutch = library.translator(&library.nearest(["nl_BE".to_owned()]));
    assert_eq!([dutch.say("levels"), dutch.say("quit")], ["Grotten", "Quit"]);
}

#[test]
fn built_in_line_is_translated_in_any_level_that_has_no_translation_of_its_own() {
    let german = Library::built_in().translator("de");
    let mut copy = BuiltIn::find("the-well").unwrap().level.draft().clone();
    let hint = copy.hints().next().unwrap().0.to_owned();
    assert!(copy.say(&hint, &german).ends_with("markiert ist, drück {grapple}."));
    assert_eq!(copy.say("My own words", &german), "My own words");
    copy.translations.set("de", &hint, "Meine Worte".into());
    assert_eq!(copy.say(&hint, &german), "Meine Worte");
}
