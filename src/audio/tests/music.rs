use super::{kink, peak, pieces, power};
use crate::audio::score::{Score, hertz, key};
use crate::audio::sequencer::Sequencer;
use crate::audio::stream::Generator;
use crate::audio::voice::BLOCK;

/// Low, to be quick. Only cymbals lie above it.
const RATE: usize = 8_000;

/// A bar is two seconds, and the one part is a plain tone.
fn score(chords: &str, line: &str) -> Result<Score, String> {
    let text = format!(
        "tempo = 120\nbeats = 4\nsteps = 8\nparts.solo = {{ instrument = 'flute', level = -6, lowest = 'g3' }}\n\
        phrases.two-bars = 'e5 | f5'\nsection = [{{ chords = '{chords}', solo = '{line}' }}]"
    );
    let score = crate::level::music::Score::parse(&text).map_err(|fault| fault.to_string())?;
    Ok(Score::played_on(score, "flute = [{ gain = 2, attack = 0.01, sustain = 1, release = 0.1 }]")
        .unwrap())
}

#[track_caller]
fn assert_plays(chords: &str, line: &str, expected: &[(f64, &str, f32)]) {
    let notes = score(chords, line).unwrap().notes;
    let played: Vec<_> = notes.iter().map(|n| (n.at, n.strike.hertz, n.strike.held)).collect();
    let note = |&(at, name, held): &(_, &str, _)| (at, hertz(key(name).unwrap()), held);
    assert_eq!(played, expected.iter().map(note).collect::<Vec<_>>());
}

/// The left channel.
fn play(band: &mut Sequencer, seconds: f64) -> Vec<f32> {
    let block = |_| {
        assert!(band.voices.free() > 0, "notes were left out");
        band.next_block(1.0 / RATE as f64).map(|[left, _]| left)
    };
    (0..(seconds * RATE as f64) as usize / BLOCK).flat_map(block).collect()
}

#[test]
fn words_share_their_bar_and_a_dash_holds_across_it() {
    let notes = [(0.0, "a4", 1.0), (1.5, "a#4", 1.5), (3.0, "db5", 1.0)];
    assert_plays("C | C", "a4 - . bb4 | - c#5", &notes);
    assert_plays("C | C", "two-bars", &[(0.0, "e5", 2.0), (2.0, "f5", 2.0)]);
}

#[test]
fn short_line_repeats_and_follows_the_chords() {
    let notes = [(0.0, "c4", 1.0), (1.0, "e5", 1.0), (2.0, "bb3", 1.0), (3.0, "db5", 1.0)];
    assert_plays("C | Bbm", "1 10", &notes);
    let chord = ["d4", "f#4", "a3", "c4"].map(|name| (0.0, name, 2.0));
    assert_plays("D7", "*", &chord);
    assert_plays("Bbmaj7", "*", &["d4", "f4", "a3"].map(|name| (0.0, name, 2.0)));
}

#[test]
fn slip_in_a_score_is_named() {
    for (chords, line, fault) in [
        ("C", "a4 b4 c5", "`solo`: `a4 b4 c5` does not divide 8 steps"),
        ("C", "a4 |", "`solo`: `` does not divide 8 steps"),
        ("C", "h4", "`solo`: `h4` is no note"),
        ("C", "2", "`solo`: `2` is no note"),
        ("Cmin", "1", "`chords`: `Cmin` is no chord"),
        ("C | C | C", "two-bars", "`solo`: its bars do not fit the section"),
    ] {
        assert_eq!(score(chords, line).err(), Some(format!("the music’s section 1, {fault}")));
    }
}

#[test]
fn note_is_in_tune_and_rings_on_through_the_loop_with_no_click() {
    let samples = play(&mut Sequencer::new(score("C", ". a4").unwrap()), 4.0);
    let cycles = samples[RATE..2 * RATE].windows(2).filter(|w| w[0] < 0.0 && w[1] >= 0.0).count();
    assert!((438..=440).contains(&cycles), "{cycles}");
    assert!(peak(&samples[..RATE]) == 0.0 && peak(&samples[2 * RATE + 400..3 * RATE]) > 0.3);
    assert!(kink(&samples) < 1.1 * kink(&samples[RATE * 3 / 2..RATE * 7 / 4]));
}

#[test]
fn no_two_pieces_have_the_same_notes() {
    let notes =
        |piece| Score::of(&piece).unwrap().notes.iter().map(|note| note.strike.hertz).collect();
    let all: Vec<Vec<f32>> = pieces().map(notes).collect();
    for (index, piece) in pieces().enumerate() {
        assert!(!all[..index].contains(&all[index]), "{piece:?}");
    }
}

#[test]
fn each_piece_lasts_a_minute_is_as_loud_as_the_rest_and_never_stops_or_clips() {
    for piece in pieces() {
        let score = Score::of(&piece).unwrap();
        let length = score.length;
        assert!(length >= 60.0, "{piece:?}: {length}");
        let samples = play(&mut Sequencer::new(score), length + 2.0);
        assert!((-26.0..-22.0).contains(&power(&samples)), "{piece:?}: {}", power(&samples));
        assert!(peak(&samples) < 0.6, "{piece:?}: {}", peak(&samples));
        assert!(samples.chunks_exact(RATE).all(|second| power(second) > -40.0), "{piece:?}");
    }
}
