//! Disks for tests, and the game's files on them.

use formats::{D64, FileKind};
use tetris::record::Record;

pub fn blank() -> D64 {
    D64::blank(b"TEST", *b"64")
}

/// `disk` with a file in all of its free blocks.
pub fn filled(mut disk: D64) -> D64 {
    let filler = vec![0; 254 * usize::from(disk.blocks_free())];
    disk.write_file(b"FILLER", FileKind::Program, &filler)
        .unwrap();
    disk
}

/// The file that holds copy 1 or 2 of `record`.
pub fn read_copy(disk: &D64, record: Record, copy: usize) -> Vec<u8> {
    let name = &record.file_names()[copy - 1];
    disk.read_file(name.as_bytes()).unwrap().unwrap()
}

/// `disk` with `file` as copy 1 or 2 of `record`.
pub fn with_copy(mut disk: D64, record: Record, copy: usize, file: &[u8]) -> D64 {
    let name = &record.file_names()[copy - 1];
    disk.write_file(name.as_bytes(), FileKind::Program, file)
        .unwrap();
    disk
}

/// A file of `data` with the right sums, as docs/saves.md lays it out.
pub fn sealed(version: u8, data: &[u8]) -> Vec<u8> {
    let (mut first, mut second) = (version, 0u8);
    for &byte in data {
        first = first.wrapping_add(byte);
        second = second.wrapping_add(first);
    }
    [&[0x00, 0xa0, version, 0], data, &[first, second, 0]].concat()
}
