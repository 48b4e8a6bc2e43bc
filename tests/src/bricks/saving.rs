//! The player's own set on disk 8.

use c64::{DiskDrive, Key, Switch};
use formats::{D64, FileKind};
use tetris::Options;
use tetris::bricks::{BrickSet, BuiltIn};
use tetris::record::Record;

use super::editor::Editor;
use crate::disks::{blank, filled, holding, slot_of, with_slot};

const DOT: &str = "red 1,1;1\n";
const DOMINO: &str = "red 1,2;11\n";

fn open(disk: &D64) -> Editor {
    Editor::open(&Options::default(), Some(disk))
}

/// The dot is saved, and has since been drawn into a domino.
fn with_a_change() -> Editor {
    let mut editor = open(&blank());
    editor.start_from("NOTHING");
    editor.toggle(&["#"]);
    editor.command("SAVE");
    assert!(editor.console.shows("  SAVED"));
    editor.toggle(&[".#"]);
    editor
}

fn saved_text(disk: &D64) -> String {
    BrickSet::saved_on(disk).unwrap().to_string()
}

#[test]
fn a_drawn_brick_is_saved_comes_back_after_a_restart_and_clears_a_line() {
    let mut editor = open(&blank());
    editor.start_from("NOTHING");
    editor.toggle(&["....", ".#..", "#.##"]);
    editor.command("SAVE");
    let drawn = "red 2,4;0100;1011\n";
    assert_eq!(saved_text(&editor.disk()), drawn);

    let options = Options {
        well: "###.#..###".parse().unwrap(),
        ..Options::default()
    };
    let mut editor = Editor::open(&options, Some(&editor.disk()));
    assert_eq!(editor.text(), drawn);
    editor.toggle(&["#"]);
    editor.command("LOAD");
    assert!(editor.console.shows("NOT SAVED"));
    editor.push(Switch::Fire);
    assert!(editor.console.shows("LOADED"));
    assert_eq!(editor.text(), drawn);

    editor.command("DONE");
    let console = &mut editor.console;
    console.wait_for("MY OWN");
    console.choose("PLAY", "GO!");
    console.wait(40);
    console.tap([Key::Space]);
    console.wait(20);
    assert_eq!(console.state().lines, 1);
    assert_eq!(console.state().well.to_string(), "....#.....\n");
}

#[test]
fn a_failed_save_says_why_and_keeps_both_sets() {
    let [mut full, mut protected, mut no_drive] = [(); 3].map(|()| with_a_change());
    let no_room = filled(blank());
    full.console.drive().set_disk(no_room);
    protected.console.drive().set_write_protected(true);
    no_drive.console.machine.set_disk_drive(None);

    for (editor, message) in [
        (&mut full, "THE DISK IS FULL"),
        (&mut protected, "THE DISK IS PROTECTED"),
        (&mut no_drive, "THERE IS NO DRIVE"),
    ] {
        editor.command("SAVE");
        assert!(editor.console.shows(message), "{}", editor.console.screen());
        assert_eq!(editor.text(), DOMINO);
        editor.command("DONE");
        assert!(editor.console.shows("NOT SAVED"));
    }
    assert_eq!(saved_text(&protected.disk()), DOT);
}

#[test]
fn a_save_cut_off_at_any_byte_leaves_the_old_set_or_the_new() {
    let start = with_a_change();
    let length = slot_of(&start.disk(), Record::Bricks, 0).len();
    for bytes in 0..length {
        let mut cut = start.clone();
        cut.console.drive().cut_power_after(bytes);
        cut.command("SAVE");
        let text = saved_text(&cut.disk());
        assert!(text == DOT || text == DOMINO, "cut after {bytes} bytes");

        // The game must agree, though its buffer still holds the whole file, and must save again.
        let disk = cut.disk();
        *cut.console.drive() = DiskDrive::new(disk);
        let mut again = cut.clone();
        cut.command("LOAD");
        cut.push(Switch::Fire);
        assert_eq!(cut.text(), text, "cut after {bytes} bytes");
        again.command("SAVE");
        assert_eq!(saved_text(&again.disk()), DOMINO);
    }
}

#[test]
fn a_damaged_copy_gives_way_to_the_other_with_a_message() {
    let mut editor = with_a_change();
    editor.command("SAVE");
    let mut disk = editor.disk();
    assert_eq!(saved_text(&disk), DOMINO);

    for (slot, left) in [(1, DOT.parse().ok()), (0, None)] {
        let mut copy = slot_of(&disk, Record::Bricks, slot);
        copy[4] ^= 1;
        disk = with_slot(disk, Record::Bricks, slot, &copy);
        assert_eq!(BrickSet::saved_on(&disk).ok(), left);
        let editor = open(&disk);
        assert!(editor.console.shows("A DAMAGED FILE WAS IGNORED"));
        assert_eq!(editor.set(), left.or(Some(BuiltIn::Centred.set())));
    }
}

#[test]
fn a_set_that_cannot_be_played_is_ignored_though_its_sums_are_right() {
    let faults = [(0, 0, 0xc0), (17, 0, 0xc0), (1, 0, 0), (1, 0x70, 0xc0)];
    for (version, (count, square, cells)) in faults
        .into_iter()
        .flat_map(|fault| [(1, fault), (2, fault)])
    {
        let brick = match version {
            1 => vec![square | 2, cells, 0],
            _ => [&[square | 0x62, cells][..], &[0; 12]].concat(),
        };
        let data = [vec![count], brick.repeat(16)].concat();
        let disk = holding(Record::Bricks, version, &data);
        let refusal = BrickSet::saved_on(&disk).unwrap_err().cause;
        assert!(refusal.contains("the editor cannot make"), "{refusal}");
        let editor = open(&disk);
        assert!(editor.console.shows("A DAMAGED FILE WAS IGNORED"));
        assert_eq!(editor.set(), Some(BuiltIn::Centred.set()));
    }
}

#[test]
fn the_newest_copy_wins_when_the_sequence_numbers_wrap() {
    let mut editor = with_a_change();
    for save in 2..260 {
        editor.command("SAVE");
        let expected = if save % 2 == 0 { DOMINO } else { DOT };
        assert_eq!(saved_text(&editor.disk()), expected, "save {save}");
        if (254..258).contains(&save) {
            assert_eq!(open(&editor.disk()).text(), expected, "save {save}");
        }
        editor.toggle(&[".#"]);
    }
}

#[test]
fn an_imported_set_leaves_the_saved_one_alone() {
    let disk = with_a_change().disk();
    let options = Options {
        bricks: DOMINO.parse().unwrap(),
        ..Options::default()
    };
    let mut editor = Editor::open(&options, Some(&disk));
    assert_eq!(editor.text(), DOT);
    editor.command("DONE");
    editor.console.wait_for("IMPORTED");
    assert_eq!(editor.disk().as_bytes(), disk.as_bytes());
}

/// Every later release must read this.
#[test]
fn a_file_of_version_1_loads() {
    let mut file = vec![0x00, 0xa0, 1, 7, 1, 2, 0xc0, 0x00];
    file.extend([0; 45]);
    file.extend([0xc4, 0x09, 0x09]);
    let mut disk = blank();
    disk.write_file(b"NIBBLE BRICKS 2", FileKind::Program, &file)
        .unwrap();
    assert_eq!(saved_text(&disk), DOMINO);
    assert_eq!(open(&disk).text(), DOMINO);
}
