//! The drive against a computer that follows the standard serial protocol, at its slowest pace.

use super::*;

/// Longer than a badline and eight sprites can stall a polling loop.
const POLL: u64 = 100;
/// The protocol's limit on any answer.
const TIMEOUT: u64 = 1000;

struct Computer {
    drive: DiskDrive,
    wires: Wires,
    now: u64,
}

impl Computer {
    fn new() -> Self {
        let drive = DiskDrive::new(D64::blank(b"TEST", *b"64"));
        Self {
            drive,
            wires: Wires::RELEASED,
            now: 0,
        }
    }

    fn pull(&mut self, clock: bool, data: bool) {
        (self.wires.pulls_clock, self.wires.pulls_data) = (clock, data);
        self.now += 20;
        self.drive.run(self.now, self.wires);
    }

    fn wait(&mut self, limit: u64, until: impl Fn(Wires) -> bool) -> Option<Wires> {
        let end = self.now + limit;
        while !until(self.drive.wires()) && self.now < end {
            self.now += POLL;
            self.drive.run(self.now, self.wires);
        }
        Some(self.drive.wires()).filter(|&wires| until(wires))
    }

    fn send(&mut self, byte: u8, last: bool) -> Option<()> {
        self.pull(true, false);
        self.wait(TIMEOUT, |drive| drive.pulls_data)?;
        self.pull(false, false);
        self.wait(TIMEOUT, |drive| !drive.pulls_data)?;
        if last {
            self.wait(TIMEOUT, |drive| drive.pulls_data)?;
            self.wait(TIMEOUT, |drive| !drive.pulls_data)?;
        }
        for bit in 0..8 {
            self.pull(true, byte >> bit & 1 == 0);
            self.pull(false, byte >> bit & 1 == 0);
        }
        self.pull(true, false);
        self.wait(TIMEOUT, |drive| drive.pulls_data).map(drop)
    }

    fn command(&mut self, bytes: &[u8]) {
        self.wires.pulls_atn = true;
        bytes
            .iter()
            .for_each(|&byte| self.send(byte, false).unwrap());
        self.wires.pulls_atn = false;
        self.pull(true, false);
    }

    fn write(&mut self, device: u8, secondary: u8, data: &[u8]) -> Option<()> {
        self.command(&[0x20 + device, secondary]);
        for (index, &byte) in data.iter().enumerate() {
            self.send(byte, index + 1 == data.len())?;
        }
        self.command(&[0x3f]);
        Some(())
    }

    fn read(&mut self, secondary: u8) -> Option<Vec<u8>> {
        self.command(&[0x48, secondary]);
        self.pull(false, true);
        self.wait(TIMEOUT, |drive| drive.pulls_clock)?;
        let (mut data, mut last) = (Vec::new(), false);
        while !last {
            self.wait(TIMEOUT, |drive| !drive.pulls_clock)?;
            self.pull(false, false);
            last = self.wait(200, |drive| drive.pulls_clock).is_none();
            if last {
                self.pull(false, true);
                self.pull(false, false);
                // Some KERNALs take the first bit without waiting for CLK to fall.
                self.wait(0, |drive| drive.pulls_clock)?;
            }
            let mut byte = 0;
            for bit in 0..8 {
                self.wait(TIMEOUT, |drive| drive.pulls_clock)?;
                byte |=
                    u8::from(!self.wait(TIMEOUT, |drive| !drive.pulls_clock)?.pulls_data) << bit;
            }
            self.wait(TIMEOUT, |drive| drive.pulls_clock)?;
            self.pull(false, true);
            data.push(byte);
        }
        Some(data)
    }
}

#[test]
fn every_byte_crosses_the_bus_both_ways() {
    let data: Vec<u8> = (0..=255).collect();
    let mut computer = Computer::new();
    computer.write(8, 0xf1, b"FILE").unwrap();
    computer.write(8, 0x61, &data).unwrap();
    assert!(computer.drive.is_writing());
    computer.write(8, 0xe1, b"").unwrap();
    computer.write(8, 0xf0, b"FILE").unwrap();
    assert_eq!(computer.read(0x60), Some(data));
}

#[test]
fn a_missing_file_is_a_timeout_and_a_status() {
    let mut computer = Computer::new();
    computer.write(8, 0xf0, b"FILE").unwrap();
    assert_eq!(computer.read(0x60), None);
    assert_eq!(computer.read(0x6f).unwrap(), b"62, FILE NOT FOUND,00,00\r");
}

#[test]
fn another_devices_channel_is_not_answered() {
    let mut computer = Computer::new();
    computer.wires.pulls_atn = true;
    computer.send(0x29, false).unwrap();
    // A KERNAL looks for a listener a millisecond later, before it sends the channel.
    assert!(computer.wait(TIMEOUT, |drive| !drive.pulls_data).is_some());
    assert_eq!(computer.send(0xf1, false), None);
}
