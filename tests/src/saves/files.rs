//! The two files, and all that can go wrong with them.

use c64::{DiskDrive, Input, Key, Model};
use formats::DiskExcerpt;
use tetris::bricks::BrickSet;
use tetris::record::SCORES;
use tetris::{Mode, Options};

use super::*;
use crate::console::powered_on;
use crate::disks::{filled, read_copy, sealed, with_copy};

/// Copy 1 has ADA's score, and copy 2 also BO's.
fn both_copies() -> D64 {
    let disk = with_entry(&blank(), Mode::Marathon, 300, "ada");
    with_entry(&disk, Mode::Marathon, 200, "bo")
}

fn at_menu(disk: &D64) -> Console {
    let mut console = Console::with_disk(&Options::default(), disk);
    console.open_menu();
    console
}

/// The number of marathon entries that a game with none loads from `disk`.
fn entries_loaded(console: &mut Console, disk: &D64) -> usize {
    console
        .machine
        .set_disk_drive(Some(DiskDrive::new(disk.clone())));
    let restore = console.game.symbol("restore_scores");
    harness::call(&mut console.machine, restore, 1_000_000).unwrap();
    let [size, entries, name] =
        ["ENTRY_SIZE", "TABLE_ENTRIES", "Entry::name"].map(|name| console.game.symbol(name).into());
    let table = console.ram_from("score_tables").chunks(size).take(entries);
    table.filter(|entry| entry[name] != 0).count()
}

#[test]
fn a_save_cut_off_at_any_byte_leaves_the_old_table_or_the_new() {
    let (old, new) = (["ADA 300", "BO 200"], ["ADA 300", "BO 200", "BO 100"]);
    let mut start = Console::with_disk(&ranked(Mode::Marathon), &both_copies());
    start.finish_with(100);
    start.wait_for(ASKS_FOR_NAME);
    start.machine.set_input(Input::Key(Key::Return), true);
    let saving = start.game.symbol("save_file");
    start.machine.set_breakpoint(saving, true);
    start.tick();

    let length = read_copy(&start.disk(), SCORES, 1).len();
    let restarted = Console::new(Model::Ntsc, &Options::default());
    for bytes in 0..=length {
        let mut cut = start.clone();
        cut.drive().cut_power_after(bytes);
        cut.tick();
        let expected = if bytes < length { &old[..] } else { &new };
        let loaded = entries_loaded(&mut restarted.clone(), &cut.disk());
        assert_eq!(loaded, expected.len(), "cut after {bytes} bytes");
        assert_eq!(saved(&cut.disk(), Mode::Marathon), expected);
    }
}

#[test]
fn a_damaged_or_foreign_file_is_ignored_with_a_message_and_then_replaced() {
    let good = both_copies();
    let file = read_copy(&good, SCORES, 2);
    let flipped = |index: usize| {
        let mut file = file.clone();
        file[index] ^= 0x40;
        file
    };
    for bad in [
        vec![],
        file[..5].to_vec(),
        file[..file.len() - 2].to_vec(),
        flipped(2),
        flipped(3),
        flipped(50),
        sealed(0, &[0; SCORES.length]),
        sealed(1, &[0; SCORES.length + 1]),
        sealed(1, &[]),
        vec![1; 100_000],
    ] {
        let disk = with_copy(good.clone(), SCORES, 2, &bad);
        let mut console = at_menu(&disk);
        assert!(
            console.shows("A DAMAGED FILE WAS IGNORED"),
            "{} bytes",
            bad.len()
        );
        console.choose("SCORES", "NAME");
        assert!(console.shows("ADA") && !console.shows("BO"));

        let disk = with_entry(&disk, Mode::Marathon, 100, "cy");
        assert_eq!(saved(&disk, Mode::Marathon), ["ADA 300", "CY 100"]);
        assert!(!at_menu(&disk).shows("DAMAGED"));
    }
}

#[test]
fn a_long_file_stays_within_its_buffer() {
    let console = Console::with_disk(
        &Options::default(),
        &with_copy(blank(), SCORES, 1, &[1; 100_000]),
    );
    let untouched = Console::with_disk(&Options::default(), &blank());
    let end = usize::from(console.game.symbol("FILE_BUFFER_END"));
    assert_eq!(console.machine.ram()[end - 1], 1);
    assert!(console.machine.ram()[end..][..0x1000] == untouched.machine.ram()[end..][..0x1000]);
}

#[test]
fn a_later_versions_file_is_never_overwritten() {
    for (copy, length) in [(1, SCORES.length), (2, 10), (1, 3000), (2, 20_000)] {
        let disk = with_copy(blank(), SCORES, copy, &sealed(2, &vec![9; length]));
        assert!(at_menu(&disk).shows("THE FILE NEEDS A NEWER GAME"));
        let mut console = Console::with_disk(&ranked(Mode::Marathon), &disk);
        console.enter(100, "ada");
        assert!(console.shows("THE FILE NEEDS A NEWER GAME"));
        assert_eq!(console.disk_after_closing(), disk);
    }
}

#[test]
fn a_failed_save_says_why_and_the_next_one_makes_up_for_it() {
    let roomy = with_entry(&blank(), Mode::Marathon, 300, "ada");
    let full = filled(roomy.clone());
    for (disk, message) in [
        (&full, "THE DISK IS FULL"),
        (&roomy, "THE DISK IS PROTECTED"),
    ] {
        let mut console = Console::with_disk(&ranked(Mode::Marathon), disk);
        console.drive().set_write_protected(disk == &roomy);
        console.enter(200, "bo");
        assert!(console.shows(message), "{}", console.screen());
        assert_eq!(saved(&console.disk(), Mode::Marathon), ["ADA 300"]);

        *console.drive() = DiskDrive::new(roomy.clone());
        console.play_again();
        console.enter(100, "cy");
        assert_eq!(
            saved(&console.disk(), Mode::Marathon),
            ["ADA 300", "BO 200", "CY 100"]
        );
    }
}

#[test]
fn two_games_that_share_a_disk_keep_each_others_scores() {
    let mut console = Console::with_disk(&ranked(Mode::Marathon), &blank());
    console.finish_with(200);
    console.wait_for(ASKS_FOR_NAME);
    console.drive().set_disk(both_copies());
    console.tap([Key::Return]);
    console.wait_for(RESULTS);
    assert_eq!(
        saved(&console.disk(), Mode::Marathon),
        ["ADA 300", "BO 200", "PLAYER 200"]
    );
}

#[test]
fn restore_does_no_harm_during_a_save() {
    let mut console = Console::with_disk(&ranked(Mode::Marathon), &both_copies());
    console.finish_with(100);
    console.wait_for(ASKS_FOR_NAME);
    console.machine.set_input(Input::Key(Key::Return), true);
    for step in 0..1000 {
        console.machine.set_input(Input::Restore, step % 2 == 0);
        console.machine.run_until(console.machine.cycles() + 997);
    }
    console.wait_for(RESULTS);
    assert_eq!(saved(&console.disk(), Mode::Marathon).len(), 3);
}

#[test]
fn it_uses_the_drive_that_it_was_loaded_from() {
    let game = Options::default().build().unwrap();
    for (loaded_from, drive) in [(0, 8), (1, 8), (8, 8), (9, 9), (30, 30)] {
        let mut machine = powered_on(Model::Pal, 1);
        harness::start(&mut machine, game.prg(), None).unwrap();
        machine.poke(game.symbol("KERNAL_DEVICE"), loaded_from);
        machine.set_disk_drive(Some(DiskDrive::new(both_copies())));
        machine.set_breakpoint(game.symbol("title_screen"), true);
        assert_eq!(
            machine.run_until(machine.cycles() + 1_000_000),
            c64::Stop::Breakpoint
        );
        assert_eq!(machine.peek(game.symbol("drive")), drive);
        assert_eq!(machine.peek(game.symbol("last_name")) == b'B', drive == 8);
    }
}

#[test]
fn putting_the_game_on_a_disk_keeps_what_is_saved_there() {
    let game = Options::default().build().unwrap();
    let disk = game.put_on(Some(both_copies())).unwrap();
    let disk = game.put_on(Some(disk)).unwrap();
    let program = disk.read(&disk.first_program().unwrap().unwrap()).unwrap();
    assert!(program.starts_with(&game.prg().to_bytes()));
    assert_eq!(disk.entries().unwrap().len(), 3);
    assert_eq!(saved(&disk, Mode::Marathon), ["ADA 300", "BO 200"]);
}

/// The game saved these files. Every later release must read them.
#[test]
fn a_disk_of_version_1_opens_whole() {
    let disk = include_str!("version_1.txt")
        .parse::<DiskExcerpt>()
        .unwrap()
        .to_disk();
    let mut console = at_menu(&disk);
    assert!(!console.shows("FILE"));
    assert_eq!(
        console.ram_from("settings")[..11],
        [0, 2, 0, 0, 5, 18, 4, 3, 0, 0, 0]
    );
    console.choose("SCORES", "NAME");
    for rows in [
        &["1 ADA 12345678 258 27", "2 BO 2 500 258 27"][..],
        &["1 ENDLESS 1 258 27"],
        &["1 QUICK 1:02.50 99 27"],
        &["1 ULTRA 40000 258 27"],
        &["1 NES-1989 999999 258 27"],
    ] {
        console.wait(4);
        assert!(
            rows.iter().all(|row| console.shows_row(row)),
            "{}",
            console.screen()
        );
        console.tap([Key::L]);
    }

    let disk = with_entry(&disk, Mode::Endless, 2, "");
    assert_eq!(saved(&disk, Mode::Endless), ["NES-1989 2", "ENDLESS 1"]);
    let bricks = BrickSet::saved_on(&disk).unwrap().to_string();
    assert!(bricks.ends_with("light-blue 1,1;1\n"), "{bricks}");
    assert_eq!(console.byte("own_set"), 8);
}
