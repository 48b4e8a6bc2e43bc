//! What hangs on CIA 2's ports: the serial bus on PA3-PA7, and the drive's cable on port B.

use crate::drive::{DiskDrive, Wires};
use crate::pins::Pins;

/// The outputs go through inverters, so a high pin pulls its line low.
const ATN_OUT: u8 = 0x08;
const CLOCK_OUT: u8 = 0x10;
const DATA_OUT: u8 = 0x20;
const CLOCK_IN: u8 = 0x40;
const DATA_IN: u8 = 0x80;

/// The computer's side of the wires when CIA 2 drives its pins to `levels`.
pub fn wires(levels: Pins) -> Wires {
    Wires {
        pulls_atn: levels.a & ATN_OUT != 0,
        pulls_clock: levels.a & CLOCK_OUT != 0,
        pulls_data: levels.a & DATA_OUT != 0,
        cable: levels.b,
    }
}

/// What CIA 2 reads when it drives its pins to `levels`.
pub fn pins(levels: Pins, drive: Option<&DiskDrive>) -> Pins {
    let (computer, drive) = (
        wires(levels),
        drive.map_or(Wires::RELEASED, DiskDrive::wires),
    );
    let clock = if computer.pulls_clock || drive.pulls_clock {
        CLOCK_IN
    } else {
        0
    };
    let data = if computer.pulls_data || drive.pulls_data {
        DATA_IN
    } else {
        0
    };
    Pins {
        a: levels.a & !(clock | data),
        b: levels.b & drive.cable,
    }
}
