//! Which disks take saves, and what happens when two programs save at once.

use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use formats::{D64, Script};
use harness::{DiskFile, DiskView, Request, SharedDisk};
use tetris::{Action, Game, Mode, Options, Seed, StandIns, Start};

use crate::folder::Folder;
use crate::recordings::{marathon_names, record_script};

const OPEN: u16 = 0xffc0;
const CLOSE: u16 = 0xffc3;
const LOAD: u16 = 0xffd5;
const SAVE: u16 = 0xffd8;

/// `lda #a; ldx #x; ldy #y; jsr routine`
fn call(routine: u16, [a, x, y]: [u8; 3]) -> Vec<u8> {
    let [low, high] = routine.to_le_bytes();
    vec![0xa9, a, 0xa2, x, 0xa0, y, 0x20, low, high]
}

/// SETLFS for drive 8, and SETNAM for that part of the program's text.
fn choose(channel: u8, start: u8, length: u8) -> Vec<u8> {
    [
        call(0xffba, [channel, 8, channel]),
        call(0xffbd, [length, start, 0x09]),
    ]
    .concat()
}

fn command(length: u8) -> Vec<u8> {
    [
        choose(15, 0, length),
        call(OPEN, [0; 3]),
        call(CLOSE, [15, 0, 0]),
    ]
    .concat()
}

/// A disk whose program is a SYS line, `code`, an RTS, and `text` at $0900.
fn write_disk(folder: &Folder, code: &[u8], text: &str) {
    let mut prg = [b"\x01\x08\x0b\x08\x0a\x00\x9e2061\0\0\0", code, &[0x60]].concat();
    prg.resize(0x101, 0);
    prg.extend(text.bytes());
    let mut disk = D64::blank(b"TEST", *b"01");
    disk.write_first_program(b"PROG", &prg).unwrap();
    folder.write("t.d64", disk.as_bytes());
}

/// Counts its runs in a file, and leaves the count at $c000.
fn write_counter(folder: &Folder) {
    // lda #0; sta $c000; sta $fb; lda #$c0; sta $fc
    let clear = vec![0xa9, 0, 0x8d, 0, 0xc0, 0x85, 0xfb, 0xa9, 0xc0, 0x85, 0xfc];
    let count = vec![0xee, 0, 0xc0];
    let (load, save) = (call(LOAD, [0; 3]), call(SAVE, [0xfb, 0x01, 0xc0]));
    let code = [
        clear,
        choose(1, 3, 5),
        load,
        count,
        command(8),
        choose(1, 3, 5),
        save,
    ];
    write_disk(folder, &code.concat(), "S0:COUNT");
}

fn count(folder: &Folder, options: &str) -> u8 {
    folder.run(
        0,
        &format!("run t.d64 --headless --dump-ram ram.bin {options}"),
    );
    folder.bytes("ram.bin")[0xc000]
}

#[test]
fn a_program_that_formats_its_disk_empties_only_one_given_with_disk() {
    let folder = Folder::new();
    write_disk(&folder, &command(9), "N0:NEW,01");
    let image = folder.bytes("t.d64");
    for command in ["run", "profile"] {
        folder.run(0, &format!("{command} t.d64 --headless --frames 100"));
        assert!(folder.bytes("t.d64") == image);
    }
    folder.run(0, "run t.d64 --disk t.d64 --headless --frames 100");
    assert_eq!(
        formats::read_d64(folder.path("t.d64")).unwrap().entries(),
        Ok(vec![])
    );
}

#[test]
fn a_replay_meets_the_disk_that_its_recording_did() {
    let folder = Folder::new();
    write_counter(&folder);
    assert_eq!(count(&folder, "--frames 100 --record r.txt"), 1);
    assert_eq!(count(&folder, "--input r.txt"), 1);
    assert!(!folder.path("r.txt.d64").exists());

    assert_eq!(count(&folder, "--frames 100 --disk t.d64"), 1);
    assert_eq!(
        count(&folder, "--frames 100 --disk t.d64 --record r.txt"),
        2
    );
    assert_eq!(count(&folder, "--input r.txt"), 2);
    std::fs::remove_file(folder.path("r.txt.d64")).unwrap();
    let printed = folder.run(2, "run t.d64 --headless --input r.txt");
    assert!(printed.contains("r.txt: the recording cannot be replayed: it needs the --disk"));
}

/// Plays a game whose record is saved `delay` frames after the other player's.
fn play_in_step(
    folder: &Folder,
    name: &str,
    delay: u64,
    view: Option<Box<dyn DiskView>>,
    both: &Barrier,
) {
    let script = Script::parse(&record_script(&[name]), &Action::script_keys()).unwrap();
    let (end, last_key) = (script.end.unwrap(), script.events.last().unwrap().frame);
    let options = Options {
        start: Some(Start::new(Mode::Marathon, None).unwrap()),
        seed: Seed::FirstGame(1),
        ..Options::default()
    };
    let request = Request {
        script: script.into(),
        ..Request::default()
    };
    let launch = Game::new(&options, &request).unwrap().launch;
    let mut disk = SharedDisk::new(DiskFile::open_or_blank(folder.path("d.d64")).unwrap(), view);
    let mut session = launch.power_on(disk.at_power_on()).unwrap();
    let meeting = last_key - 2 - delay;
    while session.frames() < end {
        if session.frames() == meeting {
            both.wait();
        }
        if (meeting..meeting + 40).contains(&session.frames()) {
            thread::sleep(Duration::from_millis(2));
        }
        disk.before_frame(&mut session);
        session.run_frame();
        disk.after_frame(&mut session).unwrap();
    }
}

#[test]
fn two_games_that_save_at_once_keep_both_records() {
    for delay in [0, 1, 3, 7] {
        let (folder, both) = (Folder::new(), Barrier::new(2));
        thread::scope(|scope| {
            scope.spawn(|| play_in_step(&folder, "a", 0, None, &both));
            play_in_step(
                &folder,
                "b",
                delay,
                Some(Box::new(StandIns::default())),
                &both,
            );
        });
        assert_eq!(
            marathon_names(&folder, "d.d64"),
            ["A", "B"],
            "{delay} frames apart"
        );
    }
}
