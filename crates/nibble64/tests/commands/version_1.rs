//! Files that the first release wrote. Every later one must get the same from them, so they are
//! never written again. The game's saved files are tested with the game.

use serde_json::Value;

use crate::folder::Folder;

/// The result may have gained fields, but those that it had must be the same.
fn assert_keeps(now: &Value, then: &Value) {
    match then.as_object() {
        Some(fields) => fields
            .iter()
            .for_each(|(name, value)| assert_keeps(&now[name], value)),
        None => assert_eq!(now, then),
    }
}

fn assert_replays(recording: &str, result: &str) {
    let folder = Folder::new();
    folder.write("recording.txt", recording);
    let printed = folder.run(0, "play --headless --json --input recording.txt");
    let [now, then] = [&printed, result].map(|json| serde_json::from_str(json).unwrap());
    assert_keeps(&now, &then);
}

#[test]
fn a_recording_through_the_menus_and_a_restart_replays() {
    assert_replays(
        include_str!("version_1/menus.txt"),
        include_str!("version_1/menus.json"),
    );
}

#[test]
fn a_recording_against_the_computer_replays() {
    assert_replays(
        include_str!("version_1/versus.txt"),
        include_str!("version_1/versus.json"),
    );
}

#[test]
fn a_recording_with_bricks_a_well_and_a_disk_replays() {
    assert_replays(
        include_str!("version_1/practice.txt"),
        include_str!("version_1/practice.json"),
    );
}

#[test]
fn a_saved_run_is_still_a_baseline_for_the_same_calls() {
    let folder = Folder::new();
    folder.write("old.json", include_str!("version_1/baseline.json"));
    let workload = "--set x=1..6 --set carry=0,1 --random 300 --seed 5 --stolen";
    let printed = folder.run(
        0,
        &format!("bench call p.prg 0xc006 {workload} --baseline old.json --json"),
    );
    let [now, then] = [printed, folder.read("old.json")];
    let [now, then] = [now, then].map(|json| serde_json::from_str(&json).unwrap());
    assert_keeps(&now, &then);
}
