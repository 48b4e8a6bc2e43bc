//! The keyboard scan, its buffer, and reading a line.

use super::*;
use c64::{Input, Key};

const KEY_BUFFER: u16 = 0x0277;
const KEY_BUFFER_SIZE: usize = 10;
const KEYS_WAITING: u16 = 0xc6;

impl Computer {
    fn hold(&mut self, keys: &[Key], jiffies: u64) {
        for (down, jiffies) in [(true, jiffies), (false, 2)] {
            keys.iter()
                .for_each(|&key| self.machine.set_input(Input::Key(key), down));
            self.run_jiffies(jiffies);
        }
    }

    fn buffered_keys(&mut self) -> Vec<u8> {
        std::iter::repeat_with(|| self.call(GETIN, 0, 0, 0).a)
            .take(KEY_BUFFER_SIZE + 1)
            .take_while(|&key| key != 0)
            .collect()
    }
}

#[test]
fn keys_are_decoded_with_their_modifiers() {
    let mut computer = Computer::new();
    computer.hold(&[Key::A], 2);
    computer.hold(&[Key::LeftShift, Key::A], 2);
    computer.hold(&[Key::Commodore, Key::A], 2);
    computer.hold(&[Key::Control, Key::Digit2], 2);
    computer.hold(&[Key::RightShift, Key::CursorDown], 2);
    assert_eq!(computer.buffered_keys(), b"A\xc1\xb0\x05\x91");
}

#[test]
fn space_repeats_and_letters_do_not() {
    for (key, typed) in [(Key::Space, &b"  "[..]), (Key::A, b"A")] {
        let mut computer = Computer::new();
        computer.machine.set_input(Input::Key(key), true);
        let mut keys = Vec::new();
        for _ in 0..22 {
            computer.run_jiffies(1);
            keys.extend(computer.buffered_keys());
        }
        assert_eq!(keys, typed);
    }
}

#[test]
fn stop_is_seen_while_it_is_down() {
    const ZERO_FLAG: u8 = 2;
    let mut computer = Computer::new();
    for down in [false, true, false] {
        computer.machine.set_input(Input::Key(Key::RunStop), down);
        computer.run_jiffies(2);
        assert_eq!(computer.call(STOP, 0, 0, 0).status & ZERO_FLAG != 0, down);
    }
}

#[test]
fn a_line_is_read_as_edited_and_without_its_prompt() {
    let mut computer = Computer::new();
    computer.print(b"NAME? ");
    let keys = b"AX\x14 \xc2 \r";
    computer.put(KEY_BUFFER, keys);
    computer.put(KEYS_WAITING, &[keys.len() as u8]);
    assert_eq!(
        [(); 4].map(|()| computer.call(CHRIN, 0, 0, 0).a),
        *b"A \xc2\r"
    );
}
