//! Files and commands on drive 8.

use super::*;
use c64::DiskDrive;
use formats::FileKind;

use crate::disks::blank;

const FILE_NOT_FOUND: u8 = 4;
const DEVICE_NOT_PRESENT: u8 = 5;
const END_OF_FILE: u8 = 0x40;
/// Spare RAM for a file, its name, and SAVE's pointer to its start.
const DATA: u16 = 0x2000;
const NAME: u16 = 0xce00;
const POINTER: u8 = 0xfb;
const OK: &str = "00, OK,00,00";

/// A KERNAL call's error number, if it set the carry.
fn outcome(registers: Registers) -> Result<Registers, u8> {
    if registers.status & 1 == 0 {
        Ok(registers)
    } else {
        Err(registers.a)
    }
}

impl Computer {
    fn with_files(files: &[(&str, &[u8])]) -> Self {
        let mut disk = blank();
        for (name, contents) in files {
            disk.write_file(name.as_bytes(), FileKind::Program, contents)
                .unwrap();
        }
        let mut computer = Self::new();
        computer.machine.set_disk_drive(Some(DiskDrive::new(disk)));
        computer
    }

    fn drive(&mut self) -> &mut DiskDrive {
        self.machine.disk_drive_mut().unwrap()
    }

    fn on_disk(&mut self, name: &str) -> Option<Vec<u8>> {
        self.drive().disk().read_file(name.as_bytes()).unwrap()
    }

    fn describe_file(&mut self, channel: u8, name: &str) {
        self.put(NAME, name.as_bytes());
        self.call_with_address(SETNAM, name.len() as u8, NAME);
        self.call(SETLFS, channel, 8, channel);
    }

    fn load(&mut self, name: &str) -> Result<Vec<u8>, u8> {
        self.describe_file(0, name);
        let end = outcome(self.call_with_address(LOAD, 0, DATA))?;
        Ok(self.machine.ram()[DATA.into()..u16::from_le_bytes([end.x, end.y]).into()].to_vec())
    }

    fn save(&mut self, name: &str, bytes: &[u8]) -> Result<(), u8> {
        self.put(DATA, bytes);
        self.put(POINTER.into(), &DATA.to_le_bytes());
        self.describe_file(1, name);
        outcome(self.call_with_address(SAVE, POINTER, DATA + bytes.len() as u16)).map(drop)
    }

    fn open(&mut self, channel: u8, name: &str) -> Result<(), u8> {
        self.describe_file(channel, name);
        outcome(self.call(OPEN, 0, 0, 0)).map(drop)
    }

    fn read(&mut self, channel: u8, name: &str) -> Vec<u8> {
        self.open(channel, name).unwrap();
        outcome(self.call(CHKIN, 0, channel, 0)).unwrap();
        let mut bytes = Vec::new();
        while self.call(READST, 0, 0, 0).a & END_OF_FILE == 0 {
            bytes.push(self.call(CHRIN, 0, 0, 0).a);
            assert!(bytes.len() < 1000, "{name:?} does not end");
        }
        self.call(CLRCHN, 0, 0, 0);
        self.call(CLOSE, channel, 0, 0);
        bytes
    }

    fn write(&mut self, name: &str, bytes: &[u8]) {
        self.open(2, name).unwrap();
        outcome(self.call(CHKOUT, 0, 2, 0)).unwrap();
        self.print(bytes);
        self.call(CLRCHN, 0, 0, 0);
        self.call(CLOSE, 2, 0, 0);
    }

    fn command(&mut self, command: &str) -> String {
        String::from_utf8(self.read(15, command))
            .unwrap()
            .trim_end()
            .to_owned()
    }

    fn status(&mut self) -> String {
        self.command("")
    }
}

#[test]
fn a_saved_program_loads_again_at_under_60_cycles_a_byte() {
    let bytes: Vec<u8> = (0..=255).cycle().take(2048).collect();
    let mut computer = Computer::with_files(&[]);
    computer.save("DATA", &bytes).unwrap();
    let before = computer.machine.cycles();
    computer.put(DATA, &[0; 2048]);
    assert_eq!(computer.load("D*").unwrap(), bytes);
    let cycles = computer.machine.cycles() - before;
    assert!(cycles < 2048 * 60, "{cycles}");
    assert_eq!(
        computer.on_disk("DATA").unwrap(),
        [&DATA.to_le_bytes(), &bytes[..]].concat()
    );
    assert_eq!(computer.status(), OK);
}

#[test]
fn load_can_use_the_files_address_and_verify() {
    let mut computer = Computer::with_files(&[("CODE", b"\x00\xc0abc")]);
    for (verify, first_byte, status) in [(0, 0, 0x40), (1, b'a', 0x40), (1, b'x', 0x50)] {
        computer.put(0xc000, &[first_byte]);
        computer.describe_file(1, "CODE");
        let end = outcome(computer.call(LOAD, verify, 0, 0)).unwrap();
        assert_eq!(
            [end.x, end.y, computer.call(READST, 0, 0, 0).a],
            [0x03, 0xc0, status]
        );
    }
}

#[test]
fn a_sequential_file_is_written_extended_and_read() {
    let mut computer = Computer::with_files(&[]);
    computer.write("0:NOTES,S,W", b"ONE");
    computer.write("NOTES,A", b" TWO");
    assert_eq!(computer.read(3, "N?TES,S,R"), b"ONE TWO");
    assert_eq!(computer.load("NOTES"), Err(FILE_NOT_FOUND));
    assert_eq!(computer.status(), "64, FILE TYPE MISMATCH,00,00");
}

#[test]
fn only_an_at_sign_replaces_a_file() {
    let mut computer = Computer::with_files(&[("DATA", b"\0\0old")]);
    computer.save("DATA", b"new").unwrap();
    assert_eq!(computer.status(), "63, FILE EXISTS,00,00");
    assert_eq!(computer.load("DATA").unwrap(), b"old");
    computer.save("@0:DATA", b"new").unwrap();
    assert_eq!(computer.load("DATA").unwrap(), b"new");
}

#[test]
fn an_error_is_reported_once() {
    let mut computer = Computer::with_files(&[]);
    assert_eq!(computer.load("NOTHING"), Err(FILE_NOT_FOUND));
    assert_eq!(computer.status(), "62, FILE NOT FOUND,00,00");
    assert_eq!(computer.status(), OK);
}

#[test]
fn a_full_or_protected_disk_keeps_the_old_file() {
    let mut computer = Computer::with_files(&[("DATA", b"\0\0old"), ("BIG", &[0; 662 * 254])]);
    computer.save("@0:DATA", &[0; 600]).unwrap();
    assert_eq!(computer.status(), "72, DISK FULL,00,00");
    computer.drive().set_write_protected(true);
    computer.save("@0:DATA", b"new").unwrap();
    assert_eq!(computer.status(), "26, WRITE PROTECT ON,00,00");
    assert_eq!(computer.command("S0:*"), "26, WRITE PROTECT ON,00,00");
    assert_eq!(computer.load("DATA").unwrap(), b"old");
}

#[test]
fn commands_scratch_rename_copy_and_format() {
    let mut computer = Computer::with_files(&[("A1", b"1"), ("A2", b"2"), ("B", b"3")]);
    assert_eq!(computer.command("C0:BOTH=0:A1,A2"), OK);
    assert_eq!(computer.command("S0:A*"), "01, FILES SCRATCHED,02,00");
    assert_eq!(computer.command("R0:B=BOTH"), "63, FILE EXISTS,00,00");
    assert_eq!(computer.command("RENAME:C=BOTH"), OK);
    assert_eq!(computer.command("V"), OK);
    assert_eq!(computer.on_disk("C").unwrap(), b"12");
    assert_eq!(computer.command("M-E"), "31,SYNTAX ERROR,00,00");
    assert_eq!(computer.command("N0"), "34,SYNTAX ERROR,00,00");
    assert_eq!(computer.command("N0:NEW,01"), OK);
    assert_eq!(computer.drive().disk().blocks_free(), 664);
}

#[test]
fn the_directory_loads_as_a_program() {
    let mut computer = Computer::with_files(&[("GAME", &[0; 3000]), ("OTHER", b"1")]);
    let lines: [&[u8]; 4] = [
        b"\x01\x01\x00\x00\x12\"TEST            \" 64 2A\0",
        b"\x01\x01\x0c\x00  \"GAME\"             PRG   \0",
        b"\x01\x01\x8b\x02BLOCKS FREE.             \0",
        b"\0\0",
    ];
    assert_eq!(computer.load("$0:G*").unwrap(), lines.concat());
}

#[test]
fn calls_to_an_absent_device_fail_at_once() {
    let mut alone = Computer::new();
    let before = alone.machine.cycles();
    assert_eq!(alone.load("A"), Err(DEVICE_NOT_PRESENT));
    assert_eq!(alone.save("A", b"1"), Err(DEVICE_NOT_PRESENT));
    assert_eq!(alone.open(2, "A"), Err(DEVICE_NOT_PRESENT));
    assert!(alone.machine.cycles() - before < 5000);

    for mut computer in [alone, Computer::with_files(&[])] {
        computer.call(SETNAM, 0, 0, 0);
        computer.call(SETLFS, 1, 9, 15);
        outcome(computer.call(OPEN, 0, 0, 0)).unwrap();
        for select in [CHKIN, CHKOUT] {
            assert_eq!(
                outcome(computer.call(select, 0, 1, 0)),
                Err(DEVICE_NOT_PRESENT)
            );
        }
    }
}

#[test]
fn a_power_cut_leaves_the_bytes_that_got_through() {
    let whole = b"\x00\x20new";
    for length in 0..=whole.len() {
        let mut computer = Computer::with_files(&[("DATA", b"\0\0older")]);
        computer.drive().cut_power_after(length);
        computer.save("@0:DATA", &whole[2..]).unwrap();
        assert_eq!(computer.on_disk("DATA").unwrap(), whole[..length]);
        assert_eq!(computer.load("DATA").is_ok(), length == whole.len());
    }
}

#[test]
fn a_clone_has_a_disk_of_its_own() {
    let mut computer = Computer::with_files(&[]);
    let mut clone = computer.clone();
    computer.save("DATA", b"1").unwrap();
    assert_eq!(clone.on_disk("DATA"), None);
}

#[test]
fn a_block_is_read_by_its_track_and_sector() {
    let mut computer = Computer::with_files(&[]);
    computer.open(15, "").unwrap();
    computer.open(2, "#").unwrap();
    outcome(computer.call(CHKOUT, 0, 15, 0)).unwrap();
    computer.print(b"U1:2 0 18 0");
    computer.call(CLRCHN, 0, 0, 0);
    outcome(computer.call(CHKOUT, 0, 15, 0)).unwrap();
    computer.print(b"BUFFER-POINTER 2,144\r");
    computer.call(CLRCHN, 0, 0, 0);
    outcome(computer.call(CHKIN, 0, 2, 0)).unwrap();
    assert_eq!([(); 4].map(|()| computer.call(CHRIN, 0, 0, 0).a), *b"TEST");
}
