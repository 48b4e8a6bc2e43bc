//! Files that the first release wrote. Every later one must get the same from them, so they are
//! never written again. The game's saved files are tested with the game.

use std::fs;
use std::path::Path;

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

pub fn assert_keeps_json(now: &str, then: &str) {
    let [now, then] = [now, then].map(|json| serde_json::from_str(json).unwrap());
    assert_keeps(&now, &then);
}

pub fn kept(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// Replays a kept recording, checks a checksum of all RAM at its end, and returns what it printed.
fn replay(folder: &Folder, command: &str, name: &str, ram_checksum: u32) -> String {
    folder.write("recording.txt", kept(&format!("version_1/{name}.txt")));
    let printed = folder.run(
        0,
        &format!("{command} --headless --input recording.txt --dump-ram ram.bin"),
    );
    let add = |sum: u32, &byte| sum.wrapping_mul(31).wrapping_add(u32::from(byte));
    assert_eq!(
        folder.bytes("ram.bin").iter().fold(0, add),
        ram_checksum,
        "{name}"
    );
    printed
}

fn assert_replays(name: &str, ram_checksum: u32) {
    let printed = replay(&Folder::new(), "play --json", name, ram_checksum);
    assert_keeps_json(&printed, &kept(&format!("version_1/{name}.json")));
}

#[test]
fn a_recording_through_the_menus_and_a_restart_replays() {
    assert_replays("menus", 0x4de3_277b);
}

#[test]
fn recordings_against_the_computer_replay() {
    assert_replays("versus", 0x85be_19f7);
    assert_replays("computers_pal", 0xf9b6_2436);
    assert_replays("computers_ntsc", 0x08be_18d2);
    assert_replays("computer_screen", 0xa121_04b0);
    assert_replays("demo", 0x7973_5738);
}

#[test]
fn recordings_with_every_option_replay() {
    assert_replays("practice", 0xcef0_73c2);
    assert_replays("classic", 0x9435_312a);
    assert_replays("own_bricks", 0x6759_6d9a);
    assert_replays("pentominoes", 0xc546_9d92);
}

#[test]
fn keys_just_after_a_save_meet_the_same_ticks() {
    assert_replays("saves_pal", 0x2dd2_a9e7);
    assert_replays("saves_ntsc", 0x4f37_08fc);
}

#[test]
fn a_recording_of_any_program_replays_on_the_rom_of_its_day() {
    let folder = Folder::new();
    folder.write(
        "old.prg",
        include_bytes!("../../../tetris/src/version_1/tuned.prg"),
    );
    replay(&folder, "run old.prg", "run", 0xb08d_2703);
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
