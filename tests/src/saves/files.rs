//! The file of saves, and all that can go wrong with it.

use c64::{DiskDrive, Input, Key, Model};
use tetris::record::{SAVES, UNFINISHED};

use super::*;
use crate::console::powered_on;
use crate::disks::{filled, holding, sealed, slot_of, with_file, with_slot};

const MARATHON: Record = Record::Table(TableId::MARATHON);
const TABLE_LENGTH: usize = 136;

/// Slot 0 has ADA's score, and slot 1 also BO's.
fn two_entries() -> D64 {
    let disk = with_entry(&blank(), Mode::Marathon, 300, "ada");
    with_entry(&disk, Mode::Marathon, 200, "bo")
}

/// A game that is about to save this result.
fn about_to_save(disk: &D64, result: u32) -> Console {
    let mut console = Console::with_disk(&ranked(Mode::Marathon), disk);
    console.finish_with(result);
    console.wait_for(ASKS_FOR_NAME);
    console.machine.set_input(Input::Key(Key::Return), true);
    console
}

#[test]
fn a_save_cut_off_at_any_byte_leaves_the_old_table() {
    let start = about_to_save(&two_entries(), 100);
    for bytes in 0..slot_of(&start.disk(), MARATHON, 0).len() - 1 {
        let mut cut = start.clone();
        cut.drive().cut_power_after(bytes);
        cut.tick();
        assert_eq!(saved(&cut.disk(), Mode::Marathon), ["ADA 300", "BO 200"]);
        if bytes % 23 == 0 {
            let later = with_entry(&cut.disk(), Mode::Marathon, 5, "cy");
            assert_eq!(saved(&later, Mode::Marathon), ["ADA 300", "BO 200", "CY 5"]);
        }
    }
}

#[test]
fn a_file_that_was_never_finished_is_made_again() {
    let disk = with_file(blank(), UNFINISHED, &[1; 1000]);
    let disk = with_entry(&disk, Mode::Marathon, 5, "cy");
    assert_eq!(saved(&disk, Mode::Marathon), ["CY 5"]);
    assert_eq!(disk.entries().unwrap().len(), 1);
}

#[test]
fn a_damaged_or_foreign_copy_is_ignored_with_a_message_and_then_replaced() {
    let good = two_entries();
    let copy = slot_of(&good, MARATHON, 1);
    let flipped = |index: usize| {
        let mut copy = copy.clone();
        copy[index] ^= 0x40;
        copy
    };
    for bad in [
        copy[..2].to_vec(),
        copy[..copy.len() - 2].to_vec(),
        flipped(0),
        flipped(1),
        flipped(50),
        sealed(MARATHON, 0, &[0; TABLE_LENGTH]),
        sealed(MARATHON, 2, &[0; TABLE_LENGTH + 1]),
        sealed(MARATHON, 2, &[]),
        sealed(Record::Table(TableId::ULTRA), 2, &[0; TABLE_LENGTH]),
        vec![1; 254],
    ] {
        let disk = with_slot(good.clone(), MARATHON, 1, &bad);
        let mut console = at_menu(&disk);
        assert!(console.shows("A DAMAGED FILE WAS IGNORED"), "{bad:?}");
        console.choose("SCORES", "NAME");
        assert!(console.shows("ADA") && !console.shows("BO"));

        let disk = with_entry(&disk, Mode::Marathon, 100, "cy");
        assert_eq!(saved(&disk, Mode::Marathon), ["ADA 300", "CY 100"]);
        assert!(!at_menu(&disk).shows("DAMAGED"));
    }
}

#[test]
fn another_kind_of_file_with_the_same_name_is_left_alone() {
    let disk = with_file(blank(), SAVES, &[1; 5000]);
    let mut console = Console::with_disk(&ranked(Mode::Marathon), &disk);
    console.enter(100, "ada");
    assert!(console.shows("DISK ERROR"));
    assert_eq!(console.disk(), disk);
}

#[test]
fn a_long_file_stays_within_its_buffer() {
    let console = at_menu(&with_file(blank(), "NIBBLE BRICKS 2", &[0x81; 100_000]));
    let end = usize::from(console.game.symbol("file_buffer_end"));
    assert_eq!(console.machine.ram()[end - 1], 0x81);
    assert_ne!(console.machine.ram()[end], 0x81);
}

#[test]
fn a_later_versions_copy_is_never_overwritten() {
    for length in [TABLE_LENGTH, 10, 249] {
        let disk = holding(MARATHON, 3, &vec![9; length]);
        assert!(at_menu(&disk).shows("THE FILE NEEDS A NEWER GAME"));
        let mut console = Console::with_disk(&ranked(Mode::Marathon), &disk);
        console.enter(100, "ada");
        assert!(console.shows("THE FILE NEEDS A NEWER GAME"));
        assert_eq!(console.disk_after_closing(), disk);
    }
}

#[test]
fn every_table_is_saved_where_the_host_looks() {
    let mut console = Console::with_disk(&ranked(Mode::Marathon), &blank());
    let [states, unsaved] = ["table_states", "TABLE_UNSAVED"].map(|name| console.game.symbol(name));
    for table in TableId::all() {
        let state = states + u16::from(table.number());
        console.machine.poke(state, unsaved as u8);
    }
    console.enter(100, "ada");
    for record in TableId::all().map(Record::Table) {
        assert_eq!(record.read(&console.disk()).unwrap().version, 2);
    }
}

#[test]
fn the_title_and_a_note_are_up_before_the_drive_is_used() {
    let game = Options::default().build().unwrap();
    let mut machine = powered_on(Model::Pal, 1);
    machine.set_disk_drive(Some(DiskDrive::new(two_entries())));
    harness::start(&mut machine, game.prg(), None).unwrap();
    machine.set_breakpoint(game.symbol("listen_on"), true);
    let stop = machine.run_until(machine.cycles() + 1_500_000);
    assert_eq!(stop, c64::Stop::Breakpoint);
    let control = machine.peek(game.symbol("VIC_CONTROL_1")) & 0x7f;
    assert_eq!(u16::from(control), game.symbol("DISPLAY_ON"));
    let screen = harness::capture::screen_text(&machine);
    assert!(
        machine.ram()[usize::from(game.symbol("picture_pass"))] == 0
            && screen.contains("READING THE DISK"),
        "{screen}"
    );
}

#[test]
fn it_does_not_save_on_the_disk_that_vice_makes_for_a_prg() {
    let disk = D64::blank(b"AUTOSTART", *b"00");
    let mut console = Console::with_disk(&ranked(Mode::Marathon), &disk);
    console.enter(100, "ada");
    assert!(console.shows("NOT SAVED: START VICE WITH A D64"));
    assert_eq!(console.disk(), disk);
}

#[test]
fn a_failed_save_says_why_and_the_next_one_makes_up_for_it() {
    let roomy = with_entry(&blank(), Mode::Marathon, 300, "ada");
    let full = filled(blank());
    for (disk, message) in [
        (&full, "THE DISK IS FULL"),
        (&roomy, "THE DISK IS PROTECTED"),
    ] {
        let mut console = Console::with_disk(&ranked(Mode::Marathon), disk);
        console.drive().set_write_protected(disk == &roomy);
        console.enter(200, "bo");
        assert!(console.shows(message), "{}", console.screen());
        assert_eq!(console.disk().entries(), disk.entries());

        *console.drive() = DiskDrive::new(roomy.clone());
        console.play_again();
        let mut other = console.clone();
        console.enter(100, "cy");
        assert_eq!(
            saved(&console.disk(), Mode::Marathon),
            ["ADA 300", "BO 200", "CY 100"]
        );
        other.set_byte("setting::ghost", 0);
        let disk = other.disk_after_closing();
        assert_eq!(saved(&disk, Mode::Marathon), ["ADA 300", "BO 200"]);
    }
}

#[test]
fn a_full_disk_that_has_the_file_takes_saves() {
    let disk = with_entry(&filled(two_entries()), Mode::Ultra, 5, "cy");
    assert_eq!(saved(&disk, Mode::Ultra), ["CY 5"]);
}

#[test]
fn two_games_that_share_a_disk_keep_each_others_scores() {
    let mut console = Console::with_disk(&ranked(Mode::Marathon), &blank());
    console.finish_with(200);
    console.wait_for(ASKS_FOR_NAME);
    console.drive().set_disk(two_entries());
    console.tap([Key::Return]);
    console.wait_for(RESULTS);
    assert_eq!(
        saved(&console.disk(), Mode::Marathon),
        ["ADA 300", "BO 200", "PLAYER 200"]
    );
}

#[test]
fn restore_does_no_harm_during_a_save() {
    let mut console = about_to_save(&two_entries(), 100);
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
        machine.set_disk_drive(Some(DiskDrive::new(two_entries())));
        machine.set_breakpoint(game.symbol("run_title"), true);
        assert_eq!(
            machine.run_until(machine.cycles() + 2_000_000),
            c64::Stop::Breakpoint
        );
        assert_eq!(machine.peek(game.symbol("drive")), drive);
        assert_eq!(machine.peek(game.symbol("last_name")) == b'B', drive == 8);
    }
}
