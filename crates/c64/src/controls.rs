//! What the keyboard matrix and the joysticks do to CIA 1's ports.
//!
//! Models: current through chains of keys (ghosting), scanning in either direction, joysticks
//! that pull matrix lines low, their extra buttons, and port B's stronger drivers.
//! Leaves out: SHIFT LOCK, contact bounce, and the time that a line takes to settle.

use crate::input::{Input, Port, Switch};
use crate::pins::{Driven, Pins};

/// Which keys and joystick switches are held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// A bit for each `Key`: byte n holds the port B lines joined to port A's line n.
    keys: u64,
    /// The lines that the joysticks hold low.
    grounded: Pins,
    /// For the paddle lines X and Y, the bits of port A that select a stick whose button there is down.
    extra_buttons: [u8; 2],
    restore: bool,
    diodes: bool,
}

impl Controls {
    /// Presses or releases `input`.
    pub fn set(&mut self, input: Input, down: bool) {
        match input {
            Input::Key(key) => {
                self.keys = self.keys & !(1 << key as u8) | u64::from(down) << key as u8;
            }
            Input::Restore => self.restore = down,
            Input::Joystick(port, switch @ (Switch::Fire2 | Switch::Fire3)) => {
                let selector = 0x40 << port as u8;
                let line = &mut self.extra_buttons[usize::from(switch == Switch::Fire3)];
                *line = *line & !selector | if down { selector } else { 0 };
            }
            Input::Joystick(port, switch) => {
                let lines = match port {
                    Port::One => &mut self.grounded.b,
                    Port::Two => &mut self.grounded.a,
                };
                *lines = *lines & !(1 << switch as u8) | u8::from(down) << switch as u8;
            }
        }
    }

    /// Fits a diode to every key, as no real C64 has: port A's lines then pull port B's low but
    /// not the reverse, so that any keys can be held together without a ghost.
    pub fn set_diodes(&mut self, fitted: bool) {
        self.diodes = fitted;
    }

    /// What the SID measures on the paddle lines X and Y while CIA 1's port A is at these levels. A
    /// button joins its line to 5 V, which is a paddle turned all the way.
    pub fn paddles(&self, port_a: u8) -> [u8; 2] {
        (self.extra_buttons).map(|line| if line & port_a == 0 { 0xff } else { 0 })
    }

    /// Whether RESTORE is held.
    pub fn restore(&self) -> bool {
        self.restore
    }

    /// The levels on CIA 1's pins while it drives them as given.
    #[inline]
    pub fn resolve(&self, driven: Driven) -> Pins {
        let mut low = Pins {
            a: !driven.levels.a | self.grounded.a,
            b: !driven.levels.b | self.grounded.b,
        };
        if self.keys != 0 {
            low = self.spread(low, driven.outputs.b & !low.b);
        }
        Pins {
            a: !low.a,
            b: !low.b,
        }
    }

    /// Follows the `low` lines through the held keys. One key cannot sink a port B line that is
    /// `driven_high`; two can.
    fn spread(&self, mut low: Pins, driven_high: u8) -> Pins {
        loop {
            let before = low;
            let (mut by_one_key, mut by_two_keys) = (0, 0);
            for (line, joined) in self.keys.to_le_bytes().into_iter().enumerate() {
                if joined & low.b != 0 && !self.diodes {
                    low.a |= 1 << line;
                }
                if low.a & 1 << line != 0 {
                    by_two_keys |= by_one_key & joined;
                    by_one_key |= joined;
                }
            }
            low.b |= by_one_key & !driven_high | by_two_keys;
            if low == before {
                return low;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Key;

    fn holding(keys: &[Key]) -> Controls {
        let mut controls = Controls::default();
        for &key in keys {
            controls.set(key.into(), true);
        }
        controls
    }

    fn drive(levels: [u8; 2], outputs: [u8; 2]) -> Driven {
        let pins = |[a, b]: [u8; 2]| Pins { a, b };
        Driven {
            levels: pins(levels),
            outputs: pins(outputs),
        }
    }

    /// The keys that the usual scan finds: one line of port A low at a time, port B read.
    fn scan(controls: &Controls) -> Vec<Key> {
        let seen = |key: &Key| {
            let (line_a, line_b) = (*key as u8 / 8, *key as u8 % 8);
            let pins = controls.resolve(drive([!(1 << line_a), 0xff], [0xff, 0]));
            pins.b & 1 << line_b == 0
        };
        Key::ALL.into_iter().filter(seen).collect()
    }

    #[test]
    fn each_key_alone_is_found_until_released() {
        for key in Key::ALL {
            let mut controls = holding(&[key]);
            assert_eq!(scan(&controls), [key]);
            controls.set(key.into(), false);
            assert_eq!(scan(&controls), []);
        }
    }

    #[test]
    fn space_reads_ef_on_line_7() {
        let pins = holding(&[Key::Space]).resolve(drive([0x7f, 0xff], [0xff, 0]));
        assert_eq!(pins.b, 0xef);
    }

    #[test]
    fn three_corners_of_a_rectangle_ghost_the_fourth() {
        let controls = holding(&[Key::A, Key::W, Key::D]);
        assert_eq!(scan(&controls), [Key::W, Key::A, Key::R, Key::D]);
    }

    #[test]
    fn diodes_lay_the_ghost() {
        let mut controls = holding(&[Key::A, Key::W, Key::D]);
        controls.set_diodes(true);
        assert_eq!(scan(&controls), [Key::W, Key::A, Key::D]);
    }

    #[test]
    fn the_matrix_scans_backwards_too() {
        let pins = holding(&[Key::Space]).resolve(drive([0xff, 0xef], [0, 0xff]));
        assert_eq!(pins.a, 0x7f);
    }

    #[test]
    fn it_takes_two_keys_to_sink_a_port_b_output() {
        let both_outputs = drive([0, 0xff], [0xff, 0xff]);
        assert_eq!(holding(&[Key::A]).resolve(both_outputs).b, 0xff);
        assert_eq!(holding(&[Key::A, Key::D]).resolve(both_outputs).b, 0xfb);
    }

    #[test]
    fn an_extra_button_shows_only_while_its_port_is_selected() {
        let mut controls = Controls::default();
        controls.set(Input::Joystick(Port::Two, Switch::Fire2), true);
        controls.set(Input::Joystick(Port::One, Switch::Fire3), true);
        assert_eq!(controls.paddles(0xbf), [0, 0xff]);
        assert_eq!(controls.paddles(0x7f), [0xff, 0]);
    }

    #[test]
    fn a_joystick_grounds_its_line_and_the_keys_on_it() {
        let mut controls = holding(&[Key::M]);
        let idle = drive([0xff, 0xff], [0xff, 0]);
        controls.set(Input::Joystick(Port::One, Switch::Up), true);
        assert_eq!(controls.resolve(idle), Pins { a: 0xff, b: 0xfe });
        controls.set(Input::Joystick(Port::Two, Switch::Fire), true);
        assert_eq!(controls.resolve(idle), Pins { a: 0xef, b: 0xee });
    }
}
