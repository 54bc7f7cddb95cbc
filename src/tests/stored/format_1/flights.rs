//! Replays and share codes.

use std::collections::BTreeSet;

use super::{STORED, level};
use crate::level::{BuiltIn, Level, share};
use crate::replay::{Divergence, Playback, Replay};
use crate::sim::{Correction, Outcome};

fn replays() -> impl Iterator<Item = (String, Replay)> {
    STORED.files("replays").into_iter().map(|(name, path)| (name, Replay::read(&path).unwrap()))
}

fn decode(code: &str) -> Level {
    Level::parse(&share::decode(code).unwrap().unwrap()).unwrap()
}

#[test]
fn replays_verify_tick_for_tick() {
    assert_eq!(replays().count(), 35);
    for (name, replay) in replays() {
        assert_eq!(replay.verify().1, None, "{name}");
    }
}

#[test]
fn replays_hold_every_event_of_a_level() {
    let mut seen = BTreeSet::new();
    for (_, replay) in replays() {
        let mut sim = replay.start();
        for tick in 0..replay.ticks() {
            let events = sim.step(&replay.held_after(tick)).iter();
            seen.extend(events.map(|it| format!("{it:?}").split(' ').next().unwrap().to_owned()));
        }
    }
    let wanted = "Broke Cracked Crumbled Cut Delivered Discharged Downed Drained Exploded Fired \
        Hooked Hurt Jammed Knocked Landed Lit Lost Missed RanDry Released Returned Revived Righted \
        Rolled Shot Slid Spotted Struck Switched Took Won Wrecked";
    assert_eq!(wanted.split(' ').filter(|&it| !seen.contains(it)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn replay_that_does_not_verify_can_be_watched_to_its_win_from_its_track() {
    let replay = Replay::read(&STORED.path("win.replay")).unwrap();
    assert_eq!((&replay.level, replay.outcome), (&level(), Outcome::Won));
    assert_eq!(replay.verify().1, Some(Divergence { tick: 1, cause: None }));
    assert_eq!(
        Playback::new(&replay.start(), 60).seek(&replay, replay.ticks()).tally().delivered,
        1
    );
}

#[test]
fn replay_that_met_a_fault_agrees_up_to_it_says_why_and_follows_its_track() {
    let faults = [
        ("gate-fling", 415, Correction::Pinch),
        ("revive-in-crate", 92, Correction::Revival),
        ("crate-in-rock", 180, Correction::Retreat),
    ];
    for (name, tick, cause) in faults {
        let replay = Replay::read(&STORED.path(&format!("mended/{name}.replay"))).unwrap();
        assert_eq!(replay.verify().1, Some(Divergence { tick, cause: Some(cause) }), "{name}");
        let end = replay.ticks() / 6 * 6;
        let shown = Playback::new(&replay.start(), 60).seek(&replay, end).ship(0).pose.position;
        if let Some(flown) = replay.track.ship(0, end.into()) {
            assert!((shown - flown.position).norm() < 0.05, "{name}");
        }
    }
}

#[test]
fn share_code_gives_its_level_and_any_flight_that_it_carries() {
    let [old, plain, proven] =
        ["code.txt", "codes/plain.txt", "codes/proven.txt"].map(|name| STORED.text(name));
    assert_eq!([decode(&old), decode(&plain)], [level(), level()]);
    assert!(
        Replay::from_share_code(&old).unwrap().ticks() > 60
            && Replay::from_share_code(&plain).is_none()
    );

    let win = Replay::read(&STORED.path("replays/deliver-massive.replay")).unwrap();
    let proof = Replay::from_share_code(&proven).unwrap();
    assert!(proof.is_proof());
    assert_eq!((decode(&proven), proof.inputs()), (win.level.clone(), win.inputs()));
}

#[test]
fn every_level_of_the_campaign_is_won_as_it_was() {
    let campaign = STORED.text("codes/campaign.txt");
    assert_eq!(campaign.lines().count(), 40);
    for line in campaign.lines() {
        let [id, fingerprint, checksum, code] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let win = Replay::from_share_code(code).unwrap();
        assert!(win.is_proof(), "{id}");
        assert_eq!(win.level.fingerprint(), fingerprint, "{id}");
        assert_eq!(win.verify().0.state().checksum, checksum, "{id}");

        // The level that is built in now keeps its ghosts, and is won by the same flight.
        let level = &BuiltIn::find(id).unwrap().level;
        assert_eq!(level.fingerprint(), fingerprint, "{id} hashes to {:#X}", level.hash());
        assert_eq!(win.flown_in(level).verify().0.state().checksum, checksum, "{id}");
    }
}
