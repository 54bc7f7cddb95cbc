use tempfile::TempDir;

use super::*;
use crate::level::{BuiltIn, Format};
use crate::profile::{Folders, ReplayFolder, ReplayKind};

fn first_win() -> Replay {
    let first = &BuiltIn::all()[0];
    Replay::fly(&first.level, 1, &Inputs::parse(first.flight().unwrap()).unwrap(), Help::default())
}

/// A level that wins itself, after a fall that is as long as `height` makes it.
fn gift(height: u32, inputs: &str) -> Replay {
    let text = format!(
        "format = 1\nname = 'Gift'\nmap = '''\n{}'''\ncrate = [{{ at = [7, {}] }}]\n\
        pad = [{{ kind = 'start', at = [0, 5], width = 3 }}, {{ kind = 'depot', at = [6, 5], width = 3 }}]",
        ".........\n".repeat(6),
        5 - height,
    );
    Replay::fly(&Level::parse(&text).unwrap(), 1, &Inputs::parse(inputs).unwrap(), Help::default())
}

/// `replay` as a version of the game with other physics would find it.
fn under_other_physics(replay: &Replay) -> Replay {
    let mut draft = replay.level.draft().clone();
    draft.gravity *= 1.3;
    Replay { level: Level::parse(&draft.to_text()).unwrap(), ..replay.clone() }
}

fn refusal(bytes: &[u8]) -> String {
    Replay::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn file_is_small_carries_everything_and_verifies() {
    let win = Replay { help: Help { speed: Some(70), ..Help::default() }, ..first_win() };
    let bytes = win.to_bytes().unwrap();
    assert!(bytes.len() < 15 * win.ticks() as usize, "{} bytes", bytes.len());
    let read = Replay::from_bytes(&bytes).unwrap();
    assert_eq!(read, win);
    let (end, parted) = read.verify();
    assert_eq!((end.outcome(), parted), (Outcome::Won, None));
}

#[test]
fn assist_that_the_sim_reads_is_in_the_inputs() {
    let win =
        Replay::from_bytes(&gift(1, "10\n5 thrust assist-fuel\n200").to_bytes().unwrap()).unwrap();
    assert!(win.is_assisted() && !win.is_proof());
    assert_eq!(win.verify().1, None);
}

#[test]
fn verify_names_the_first_tick_that_differs() {
    let mut win = first_win();
    win.inputs[200][0] = Input::default().with(Action::Scuttle);
    assert_eq!(win.verify().1, Some(Divergence { tick: 201, cause: None }));
}

#[test]
fn after_the_physics_changed_it_can_still_be_watched_to_its_win() {
    let win = first_win();
    let changed = under_other_physics(&win);
    assert_ne!(changed.verify().0.outcome(), Outcome::Won);

    let (mut then, mut now) = (win.start(), changed.start());
    let mut playback = Playback::new(&now, 60);
    let mut was_on_the_cable = false;
    while now.tick() < win.ticks() {
        then.step(&win.held_after(then.tick()));
        playback.step(&changed, &mut now);
        let [a, b] = [&then, &now].map(|sim| sim.ship(0).pose.position);
        assert!((a - b).norm() < 0.5, "at tick {}", now.tick());
        was_on_the_cable |= now.is_hooked(0);
    }
    assert!(playback.parted.is_some() && was_on_the_cable);
    assert_eq!(now.tally().delivered, 1);
}

#[test]
fn seeking_gives_the_state_that_playing_does() {
    let win = first_win();
    let mut playback = Playback::new(&win.start(), 60);
    for tick in [400, 7, 0, 399, 60] {
        let mut sim = win.start();
        (0..tick).for_each(|tick| _ = sim.step(&win.held_after(tick)));
        assert_eq!(playback.seek(&win, tick).checksum(), sim.checksum());
    }
}

#[test]
fn cut_altered_oversized_and_newer_files_each_say_so() {
    let bytes = gift(1, "200").to_bytes().unwrap();
    for length in 0..bytes.len() {
        assert!(refusal(&bytes[..length]).contains("cut off"), "at {length}");
    }
    for at in (30..bytes.len()).step_by(7) {
        let mut altered = bytes.clone();
        altered[at] ^= 0x55;
        assert!(["altered", "cut off"].iter().any(|cause| refusal(&altered).contains(cause)));
    }
    assert!(refusal(&pack(Format::One, &vec![b' '; 33 << 20])).contains("32 MiB"));
    assert!(refusal(b"downhaul replay 3\n...").contains("newer"));
    assert!(refusal(b"format = 1").contains("not a replay"));
}

#[test]
fn replay_has_the_format_of_its_level() {
    for (id, header) in
        [("first-haul", "downhaul replay 1\n"), ("first-day", "downhaul replay 2\n")]
    {
        let replay = Replay::new(&Sim::new(&BuiltIn::find(id).unwrap().level));
        let bytes = replay.to_bytes().unwrap();
        assert!(bytes.starts_with(header.as_bytes()), "{id}");
        assert_eq!(Replay::from_bytes(&bytes), Ok(replay));
    }
}

#[test]
fn contents_that_do_not_add_up_are_refused() {
    let json = String::from_utf8(unpack(&gift(1, "200").to_bytes().unwrap()).unwrap()).unwrap();
    for (right, wrong) in [
        ("\"pilots\":1", "\"pilots\":9"),
        ("\"inputs\":\"", "\"inputs\":\"5000000\\n"),
        ("depot", "fuel"),
    ] {
        assert!(
            refusal(&pack(Format::One, json.replace(right, wrong).as_bytes())).contains("altered"),
            "{wrong}"
        );
    }
}

#[test]
fn best_is_the_quickest_win_and_assists_never_displace_it() {
    let home = TempDir::new().unwrap();
    let store = ReplayFolder::new(&Folders::under(home.path()));
    let slow = first_win();
    let mut quick = slow.clone();
    quick.inputs.pop();
    quick.checks.pop();
    let assisted = Replay { help: Help { rewind: true, ..Help::default() }, ..quick.clone() };
    for (offered, kept) in [
        (&assisted, &assisted),
        (&slow, &slow),
        (&assisted, &slow),
        (&quick, &quick),
        (&slow, &quick),
    ] {
        store.offer(ReplayKind::Best, offered).unwrap();
        assert_eq!(store.find(ReplayKind::Best, &slow.level, 1).as_ref(), Some(kept));
    }
}

#[test]
fn proof_lasts_until_an_edit_that_affects_play() {
    let home = TempDir::new().unwrap();
    let (store, win) = (ReplayFolder::new(&Folders::under(home.path())), gift(1, "200"));
    store.offer(ReplayKind::Proof, &win).unwrap();
    let mut renamed = win.level.draft().clone();
    (renamed.name, renamed.time_marks[2]) = ("Present".into(), Some(9.0));
    assert!(store.proof(&Level::parse(&renamed.to_text()).unwrap()).is_some());
    assert!(store.proof(&gift(2, "").level).is_none());
}

#[test]
fn best_that_cannot_be_read_is_set_aside_and_not_overwritten() {
    let home = TempDir::new().unwrap();
    let (store, win) = (ReplayFolder::new(&Folders::under(home.path())), gift(1, "200"));
    store.offer(ReplayKind::Best, &win).unwrap();
    std::fs::write(&store.list()[0].0, "downhaul replay 2\n").unwrap();
    store.offer(ReplayKind::Best, &win).unwrap();
    assert_eq!(std::fs::read(&store.list()[0].0).unwrap(), b"downhaul replay 2\n");
    assert_eq!(store.find(ReplayKind::Best, &win.level, 1), Some(win));
}

#[test]
fn proof_is_one_that_wins_now_whatever_its_record_says() {
    let home = TempDir::new().unwrap();
    let (store, win) = (ReplayFolder::new(&Folders::under(home.path())), first_win());
    let mut stale = win.clone();
    stale.inputs[200][0] = Input::default().with(Action::Scuttle);
    store.offer(ReplayKind::Proof, &stale).unwrap();
    assert_eq!(store.proof(&win.level), None);

    let mut altered = win.clone();
    altered.checks[5] ^= 1;
    store.offer(ReplayKind::Proof, &altered).unwrap();
    assert_eq!(store.proof(&win.level), Some(win));
}
