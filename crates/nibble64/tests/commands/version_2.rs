//! Recordings of version 2, made on games, ROMs and ways of starting that are no longer today's.
//! Each has a hash of its final state, which a replay that exits with 0 has reached.

use crate::folder::Folder;
use crate::version_1::{assert_keeps_json, kept};

fn replay(command: &str, name: &str) -> String {
    let folder = Folder::new();
    folder.write("recording.txt", kept(&format!("version_2/{name}.txt")));
    folder.run(0, &format!("{command} --headless --input recording.txt"))
}

fn assert_replays(name: &str) {
    assert_keeps_json(
        &replay("play --json", name),
        &kept(&format!("version_2/{name}.json")),
    );
}

#[test]
fn a_recording_from_the_title_and_through_a_save_replays() {
    assert_replays("saves");
}

#[test]
fn a_recording_from_the_window_that_was_rewound_replays() {
    assert_replays("rewound");
}

#[test]
fn a_recording_of_two_computers_replays() {
    assert_replays("computers");
}

#[test]
fn a_recording_of_any_program_replays_and_is_not_taken_for_a_script() {
    assert_eq!(replay("run p.prg", "run"), "");
}

#[test]
fn a_replay_has_its_own_game_s_labels() {
    assert!(replay("profile --frames 200", "computers").contains("judge_placement"));
}
