//! Program files: a load address, then the bytes that go there.

use crate::{D64, Error, Result, io_error, is_d64};
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

const MEMORY_SIZE: usize = 0x1_0000;
const P00_SIGNATURE: &[u8] = b"C64File\0";
/// The signature, the file's C64 name and a record size.
const P00_HEADER_SIZE: usize = 26;

/// A kind of file that would otherwise pass for a PRG and run as nonsense.
struct OtherFormat {
    name: &'static str,
    /// What it may start with.
    marks: &'static [&'static [u8]],
    extensions: &'static [&'static str],
}

#[rustfmt::skip]
const OTHER_FORMATS: [OtherFormat; 6] = [
    OtherFormat { name: "a cartridge image", marks: &[b"C64 CARTRIDGE"], extensions: &["crt"] },
    OtherFormat { name: "a tape image", marks: &[b"C64 tape", b"C64S tape", b"C64-TAPE-RAW"], extensions: &["t64", "tap"] },
    OtherFormat { name: "a SID tune", marks: &[b"PSID\0", b"RSID\0"], extensions: &["sid"] },
    OtherFormat { name: "a disk image of another kind", marks: &[b"GCR-1541"], extensions: &["g64", "d71", "d81"] },
    OtherFormat { name: "a ZIP archive", marks: &[b"PK\x03\x04"], extensions: &["zip"] },
    OtherFormat { name: "a gzip archive", marks: &[b"\x1f\x8b\x08"], extensions: &["gz"] },
];

impl OtherFormat {
    /// The format of a file that begins with `start`. Its contents count for more than its name.
    fn of(path: &Path, start: &[u8]) -> Option<&'static Self> {
        let extension = path.extension().unwrap_or_default();
        let is_marked = |format: &&Self| format.marks.iter().any(|mark| start.starts_with(mark));
        let is_named = |format: &&Self| {
            (format.extensions.iter()).any(|known| extension.eq_ignore_ascii_case(known))
        };
        let formats = || OTHER_FORMATS.iter();
        formats()
            .find(is_marked)
            .or_else(|| formats().find(is_named))
    }
}

/// A program and where it loads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prg {
    /// Where the first byte goes.
    pub load_address: u16,
    /// The program, without the load address.
    pub bytes: Vec<u8>,
}

impl Prg {
    /// Reads a PRG or P00 file, or the first program on a D64.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        // One byte too many tells that it is too large, and its start tells what it is.
        let mut file = Vec::new();
        File::open(path)
            .and_then(|opened| opened.take(D64::MAX_SIZE as u64 + 1).read_to_end(&mut file))
            .map_err(|error| io_error("read", path, &error))?;
        Self::of_file(path, file)
    }

    /// As [`read`](Self::read), from the contents of a file with this name.
    pub fn of_file(path: &Path, file: Vec<u8>) -> Result<Self> {
        let prg = if let Some(OtherFormat { name, .. }) = OtherFormat::of(path, &file) {
            Err(Error::new(format!("this is {name}, not a PRG, P00 or D64")))
        } else if file.len() > D64::MAX_SIZE {
            Err(Error::new(format!(
                "too large: the limit is {} bytes",
                D64::MAX_SIZE
            )))
        } else if is_d64(path) {
            Self::first_on_disk(file)
        } else if file.starts_with(P00_SIGNATURE) {
            Self::parse(file.get(P00_HEADER_SIZE..).unwrap_or_default())
        } else {
            Self::parse(&file)
        };
        prg.map_err(|error| error.in_file(path))
    }

    fn first_on_disk(image: Vec<u8>) -> Result<Self> {
        let disk = D64::from_bytes(image)?;
        let entry = disk
            .first_program()?
            .ok_or_else(|| Error::new("the disk holds no program"))?;
        Self::parse(&disk.read(&entry)?)
    }

    /// Parses the contents of a PRG file.
    pub fn parse(file: &[u8]) -> Result<Self> {
        let (load_address, bytes) = match file {
            [] => return Err(Error::new("the file is empty")),
            [low, high, bytes @ ..] if !bytes.is_empty() => {
                (u16::from_le_bytes([*low, *high]), bytes)
            }
            _ => {
                return Err(Error::new(
                    "too short: a PRG is a load address and a program",
                ));
            }
        };
        if usize::from(load_address) + bytes.len() > MEMORY_SIZE {
            return Err(Error::new(format!(
                "too large: {} bytes loaded at ${load_address:04X} run past $FFFF",
                bytes.len()
            )));
        }
        Ok(Self {
            load_address,
            bytes: bytes.to_vec(),
        })
    }

    /// Where the program's bytes load.
    pub fn addresses(&self) -> RangeInclusive<u16> {
        let last = usize::from(self.load_address) + self.bytes.len().saturating_sub(1);
        self.load_address..=last.try_into().unwrap_or(u16::MAX)
    }

    /// Whether one of them loads at `address`.
    pub fn covers(&self, address: u16) -> bool {
        self.addresses().contains(&address)
    }

    /// The contents of a PRG file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.load_address.to_le_bytes(), &self.bytes[..]].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::FileKind;

    fn read(name: &str, contents: &[u8]) -> Result<Prg> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), contents).unwrap();
        Prg::read(folder.path().join(name))
    }

    #[test]
    fn each_format_gives_the_same_program() {
        let prg = Prg {
            load_address: 0xc000,
            bytes: vec![0xea, 0x60],
        };
        let mut disk = D64::blank(b"DISK", *b"64");
        disk.write_file(b"NOTES", FileKind::Sequential, b"text")
            .unwrap();
        disk.write_file(b"GAME", FileKind::Program, &prg.to_bytes())
            .unwrap();
        let p00 = [P00_SIGNATURE, &[0; 18], &prg.to_bytes()].concat();
        assert_eq!(read("a.prg", &prg.to_bytes()).unwrap(), prg);
        assert_eq!(read("a.p00", &p00).unwrap(), prg);
        assert_eq!(read("A.D64", disk.as_bytes()).unwrap(), prg);
        assert_eq!(read("no extension", disk.as_bytes()).unwrap(), prg);
    }

    #[test]
    fn a_bad_file_gets_one_line_with_its_name_and_fault() {
        let blank = D64::blank(b"DISK", *b"64");
        let large = |mark: &[u8], size| [mark, &vec![0; size - mark.len()]].concat();
        for (name, contents, fault) in [
            ("a.prg", &b""[..], "empty"),
            ("a.prg", b"\x01\x08", "too short"),
            ("a.prg", b"\xff\xff12", "too large"),
            ("a.prg", &vec![0; 1_000_000], "too large"),
            ("a.p00", P00_SIGNATURE, "empty"),
            ("a.crt", b"C64 CARTRIDGE   ", "a cartridge"),
            ("a", &large(b"C64 CARTRIDGE", 1 << 20), "a cartridge"),
            ("a", &large(b"C64 CARTRIDGE", D64::SIZE), "a cartridge"),
            ("a.prg", &large(b"C64-TAPE-RAW", 1 << 20), "a tape"),
            ("a.prg", &large(b"PSID", 1 << 20), "a SID tune"),
            ("A.T64", &large(b"", 1 << 20), "a tape"),
            ("a.d64", b"\x01\x08\x60", "not a D64"),
            ("a.d64", blank.as_bytes(), "no program"),
        ] {
            let message = read(name, contents).unwrap_err().to_string();
            assert!(
                message.contains(name) && message.contains(fault),
                "{message}"
            );
        }
    }
}
