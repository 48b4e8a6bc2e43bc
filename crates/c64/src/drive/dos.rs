//! The drive's channels: opening, reading, writing and closing files, and taking commands.

use super::commands;
use super::file_name::{FileName, Mode, check_new_name, split_prefix};
use super::listing::listing;
use super::status::Status;
use d64::{D64, Entry, FileKind};
use std::sync::Arc;

const LOAD_CHANNEL: usize = 0;
const SAVE_CHANNEL: usize = 1;
const COMMAND_CHANNEL: usize = 15;
const LONGEST_COMMAND: usize = 58;
const RETURN: u8 = b'\r';

#[derive(Clone, Default)]
enum Channel {
    #[default]
    Closed,
    Reading {
        contents: Arc<[u8]>,
        sent: usize,
    },
    Writing(NewFile),
}

impl Channel {
    fn reading(contents: Vec<u8>) -> Self {
        Self::Reading {
            contents: contents.into(),
            sent: 0,
        }
    }
}

#[derive(Clone)]
struct NewFile {
    name: Vec<u8>,
    kind: FileKind,
    contents: Vec<u8>,
}

/// The drive's software. `Port` hands it what comes over the bus.
#[derive(Clone)]
pub struct Dos {
    pub disk: D64,
    pub write_protected: bool,
    pub traffic: u64,
    pub powered: bool,
    pub bytes_until_power_cut: Option<usize>,
    /// The command channel is always reading the status line.
    channels: [Channel; 16],
    selected: usize,
    /// The name or command coming in for the selected channel.
    request: Option<Vec<u8>>,
}

impl Dos {
    pub fn new(disk: D64) -> Self {
        let mut dos = Self {
            disk,
            write_protected: false,
            traffic: 0,
            powered: true,
            bytes_until_power_cut: None,
            channels: Default::default(),
            selected: 0,
            request: None,
        };
        dos.reset();
        dos
    }

    /// Drops every open file, and reports the DOS's name.
    pub fn reset(&mut self) {
        self.channels = Default::default();
        self.request = None;
        self.report(Status::JustReset);
    }

    pub fn is_writing(&self) -> bool {
        self.channels
            .iter()
            .any(|channel| matches!(channel, Channel::Writing(_)))
    }

    /// Chooses the channel for the data that follows.
    pub fn select(&mut self, channel: u8) {
        self.traffic += 1;
        self.end_transfer();
        self.selected = channel.into();
    }

    /// Takes the data that follows as the name of a file to open.
    pub fn begin_open(&mut self, channel: u8) {
        self.select(channel);
        self.request = Some(Vec::new());
    }

    /// Closing the command channel closes all the others.
    pub fn close(&mut self, channel: u8) {
        self.traffic += 1;
        match channel.into() {
            COMMAND_CHANNEL => (0..COMMAND_CHANNEL).for_each(|channel| self.close_file(channel)),
            channel => self.close_file(channel),
        }
    }

    /// Takes a byte of a name, a command or a file.
    pub fn receive(&mut self, byte: u8) {
        self.traffic += 1;
        if self.request.is_some() || self.selected == COMMAND_CHANNEL {
            let request = self.request.get_or_insert_default();
            if request.len() <= LONGEST_COMMAND {
                request.push(byte);
            }
        } else if let Channel::Writing(file) = &mut self.channels[self.selected] {
            match &mut self.bytes_until_power_cut {
                Some(0) => return self.lose_power(),
                Some(bytes) => *bytes -= 1,
                None => {}
            }
            file.contents.push(byte);
            if file.contents.len() > D64::SIZE {
                self.close_file(self.selected);
            }
        }
    }

    /// Acts on the name or command that has come in, if one has.
    pub fn end_transfer(&mut self) {
        let Some(request) = self.request.take().filter(|request| !request.is_empty()) else {
            return;
        };
        let text = request.strip_suffix(&[RETURN]).unwrap_or(&request);
        let outcome = if request.len() > LONGEST_COMMAND {
            Err(Status::LongCommand)
        } else if self.selected == COMMAND_CHANNEL {
            self.run_command(text)
        } else {
            self.close_file(self.selected);
            self.open(text).map(|channel| {
                self.channels[self.selected] = channel;
                Status::Ok
            })
        };
        self.report(outcome.unwrap_or_else(|error| error));
    }

    /// What the selected channel has yet to send.
    pub fn unsent(&self) -> &[u8] {
        match &self.channels[self.selected] {
            Channel::Reading { contents, sent } => contents.get(*sent..).unwrap_or_default(),
            _ => &[],
        }
    }

    /// Moves on from a byte that the computer has taken. Reading the whole status clears it.
    pub fn advance(&mut self) {
        self.traffic += 1;
        if let Channel::Reading { sent, .. } = &mut self.channels[self.selected] {
            *sent += 1;
        }
        if self.selected == COMMAND_CHANNEL && self.unsent().is_empty() {
            self.report(Status::Ok);
        }
    }

    fn report(&mut self, status: Status) {
        self.channels[COMMAND_CHANNEL] = Channel::reading(status.line());
    }

    fn open(&self, text: &[u8]) -> Result<Channel, Status> {
        match (text, self.selected) {
            ([b'$', ..], LOAD_CHANNEL) => return listing(&self.disk, text).map(Channel::reading),
            ([b'$', ..], 2..) => return Ok(Channel::reading(self.disk.raw_directory()?)),
            ([b'#', ..], _) => return Err(Status::NoChannel),
            _ => {}
        }
        let mut file = FileName::parse(text)?;
        if self.selected <= SAVE_CHANNEL {
            file.kind = file.kind.or(Some(FileKind::Program));
            file.mode = if self.selected == SAVE_CHANNEL {
                Mode::Write
            } else {
                Mode::Read
            };
        }
        if file.kind == Some(FileKind::Relative) {
            return Err(Status::TypeMismatch);
        }
        if file.mode != Mode::Read && self.write_protected {
            return Err(Status::WriteProtected);
        }
        Ok(match file.mode {
            Mode::Read => Channel::reading(self.disk.read(&self.existing(&file)?)?),
            Mode::Write => Channel::Writing(self.create(&file)?),
            Mode::Append => {
                let old = self.existing(&file)?;
                let contents = self.disk.read(&old)?;
                Channel::Writing(NewFile {
                    name: old.name,
                    kind: old.kind,
                    contents,
                })
            }
        })
    }

    /// The closed file that fits the name and the type, or else why none does.
    fn existing(&self, file: &FileName) -> Result<Entry, Status> {
        let right_kind = |entry: &Entry| file.kind.is_none_or(|kind| kind == entry.kind);
        commands::find(&self.disk, file.name, |entry| {
            right_kind(entry) && entry.closed
        })
        .or_else(|_| {
            let nearest = commands::find(&self.disk, file.name, |_| true)?;
            Err(if nearest.closed {
                Status::TypeMismatch
            } else {
                Status::FileBeingWritten
            })
        })
    }

    fn create(&self, file: &FileName) -> Result<NewFile, Status> {
        check_new_name(file.name)?;
        let kind = file.kind.unwrap_or(FileKind::Sequential);
        match self.disk.find(file.name)? {
            Some(_) if !file.replace => Err(Status::Exists),
            Some(old) if old.kind != kind => Err(Status::TypeMismatch),
            None if self.disk.blocks_free() == 0 => Err(Status::Full),
            _ => Ok(NewFile {
                name: file.name.to_vec(),
                kind,
                contents: Vec::new(),
            }),
        }
    }

    /// Closes a channel. Only now does a file that was being written reach the disk.
    fn close_file(&mut self, channel: usize) {
        if let Channel::Writing(mut file) = std::mem::take(&mut self.channels[channel]) {
            // The bus cannot carry an empty file, so a 1541 never leaves one.
            if file.contents.is_empty() && self.powered {
                file.contents.push(RETURN);
            }
            if self.write_protected {
                self.report(Status::WriteProtected);
            } else if let Err(error) = self.disk.write_file(&file.name, file.kind, &file.contents) {
                self.report(error.into());
            }
        }
    }

    fn lose_power(&mut self) {
        self.powered = false;
        self.close_file(self.selected);
    }

    fn run_command(&mut self, text: &[u8]) -> Result<Status, Status> {
        match text {
            [] | [b'I', ..] | [b'U', b'I', b'+' | b'-'] => Ok(Status::Ok),
            [b'U', b'I' | b'J' | b'9' | b':'] => {
                self.reset();
                Ok(Status::JustReset)
            }
            [letter, ..] => {
                let command = commands::named(*letter).ok_or(Status::UnknownCommand)?;
                if self.write_protected {
                    return Err(Status::WriteProtected);
                }
                let (prefix, arguments) = split_prefix(text)?;
                command(
                    &mut self.disk,
                    if prefix.is_empty() { &[] } else { arguments },
                )
            }
        }
    }
}
