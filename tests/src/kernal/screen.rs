//! Printing, and the screen editor.

use super::*;

const PLOT_SET: u16 = 0xe50c;
const PRINT_STRING: u16 = 0xab1e;
const PRINT_NUMBER: u16 = 0xbdcd;

fn printed(text: &[u8]) -> Computer {
    let mut computer = Computer::new();
    computer.print(text);
    computer
}

#[test]
fn control_codes_move_the_cursor_and_edit_the_line() {
    assert_eq!(printed(b"AB\x11C\x91\x1dD\x13E").rows(), ["EB  D", "  C"]);
    assert_eq!(printed(b"ABCD\x9d\x9d\x14").rows(), ["ACD"]);
    assert_eq!(printed(b"ACD\x9d\x9d\x94B").rows(), ["ABCD"]);
    assert_eq!(printed(b"OLD\r\x93NEW").rows(), ["NEW"]);
}

#[test]
fn colours_and_reverse_apply_until_changed() {
    let computer = printed(b"\x1cA\x12\x9eB\rC");
    assert_eq!([0, 1, 40].map(|cell| computer.cells()[cell]), [1, 0x82, 3]);
    assert_eq!(
        [0, 1, 40].map(|cell| computer.machine.colour_ram()[cell]),
        [2, 7, 7]
    );
}

#[test]
fn control_codes_between_quotes_are_shown() {
    assert_eq!(
        printed(b"\"\x93\x11\"").cells()[..4],
        [0x22, 0xd3, 0x91, 0x22]
    );
}

#[test]
fn both_character_sets_can_be_chosen() {
    assert_eq!(printed(b"\x0e\xc8I").rows(), ["Hi"]);
    assert_eq!(printed(b"\x0e\x8eHI").rows(), ["HI"]);
}

#[test]
fn the_screen_scrolls_with_its_colours() {
    let mut computer = printed(b"GONE\r\x05KEPT\x1c");
    computer.print(&[b'\r'; 24]);
    computer.print(b"LAST");
    let rows = computer.rows();
    assert_eq!([&rows[0], &rows[24]], ["KEPT", "LAST"]);
    assert_eq!(computer.machine.colour_ram()[0], 1);
}

#[test]
fn return_leaves_both_rows_of_a_long_line() {
    let mut computer = printed(&[b'X'; 41]);
    computer.print(b"\x13\rNEXT");
    assert_eq!(computer.rows()[1..], ["X", "NEXT"]);
}

#[test]
fn basics_printing_routines_work() {
    let mut computer = Computer::new();
    computer.call(PLOT_SET, 0, 1, 2);
    computer.put(0xc000, b" AND \0");
    for [high, low] in [0, 1090, 65535].map(u16::to_be_bytes) {
        computer.call(PRINT_NUMBER, high, low, 0);
        computer.call(PRINT_STRING, 0x00, 0, 0xc0);
    }
    assert_eq!(computer.rows(), ["", "  0 AND 1090 AND 65535 AND"]);
}

#[test]
fn each_character_set_is_followed_by_its_reverse() {
    for set in roms::BOOT.bytes[0x4000..].chunks(0x800) {
        let (plain, reversed) = set.split_at(0x400);
        assert!(
            plain
                .iter()
                .zip(reversed)
                .all(|(plain, reversed)| *plain == !reversed)
        );
    }
}
