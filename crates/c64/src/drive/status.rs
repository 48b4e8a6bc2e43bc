//! What the drive reports on its command channel.

use d64::DiskError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ok,
    Scratched(usize),
    WriteProtected,
    UnknownCommand,
    LongCommand,
    WildcardInName,
    NoName,
    NoRecord,
    RecordOverflow,
    FileTooLarge,
    FileBeingWritten,
    NotFound,
    Exists,
    TypeMismatch,
    IllegalBlock { track: u8, sector: u8 },
    NoChannel,
    Full,
    JustReset,
    NoSuchDrive,
}

impl Status {
    /// The line that programs read, with a 1541's numbers and wording.
    pub fn line(self) -> Vec<u8> {
        let (number, text) = match self {
            Self::Ok => (0, " OK"),
            Self::Scratched(_) => (1, " FILES SCRATCHED"),
            Self::WriteProtected => (26, " WRITE PROTECT ON"),
            Self::UnknownCommand => (31, "SYNTAX ERROR"),
            Self::LongCommand => (32, "SYNTAX ERROR"),
            Self::WildcardInName => (33, "SYNTAX ERROR"),
            Self::NoName => (34, "SYNTAX ERROR"),
            Self::NoRecord => (50, " RECORD NOT PRESENT"),
            Self::RecordOverflow => (51, "OVERFLOW IN RECORD"),
            Self::FileTooLarge => (52, " FILE TOO LARGE"),
            Self::FileBeingWritten => (60, " WRITE FILE OPEN"),
            Self::NotFound => (62, " FILE NOT FOUND"),
            Self::Exists => (63, " FILE EXISTS"),
            Self::TypeMismatch => (64, " FILE TYPE MISMATCH"),
            Self::IllegalBlock { .. } => (66, "ILLEGAL TRACK OR SECTOR"),
            Self::NoChannel => (70, "NO CHANNEL"),
            Self::Full => (72, " DISK FULL"),
            // Not "1541": a program that saw that would send its fast loader.
            Self::JustReset => (73, "NIBBLE64 DOS"),
            Self::NoSuchDrive => (74, "DRIVE NOT READY"),
        };
        let (track, sector) = match self {
            Self::Scratched(files) => (files, 0),
            Self::IllegalBlock { track, sector } => (track.into(), sector),
            _ => (0, 0),
        };
        format!("{number:02},{text},{track:02},{sector:02}\r").into_bytes()
    }
}

impl From<DiskError> for Status {
    fn from(error: DiskError) -> Self {
        match error {
            DiskError::BrokenChain { track, sector } => Self::IllegalBlock { track, sector },
            DiskError::LoopingChain | DiskError::CrossLinked | DiskError::Size(_) => {
                Self::IllegalBlock {
                    track: 0,
                    sector: 0,
                }
            }
            DiskError::Full => Self::Full,
            DiskError::Name => Self::NoName,
        }
    }
}
