//! A channel opened as `#`, through which a program reads blocks by their track and sector.

use super::status::Status;
use d64::D64;

/// A block, and the place in it of the next byte to send.
#[derive(Clone)]
pub struct Buffer {
    bytes: Vec<u8>,
    place: u8,
    last: u8,
}

impl Default for Buffer {
    fn default() -> Self {
        Self {
            bytes: vec![0; 256],
            place: 1,
            last: u8::MAX,
        }
    }
}

impl Buffer {
    pub fn unsent(&self) -> &[u8] {
        &self.bytes[self.place.into()..=self.last.max(self.place).into()]
    }

    pub fn advance(&mut self) {
        self.place = self.place.wrapping_add(1);
    }

    pub fn obey(&mut self, action: Action, disk: &D64) -> Result<Status, Status> {
        match action {
            Action::Point(place) => self.place = place,
            Action::Read {
                track,
                sector,
                is_counted,
            } => {
                self.bytes = disk.read_block(track, sector)?.to_vec();
                self.place = is_counted.into();
                self.last = if is_counted { self.bytes[0] } else { u8::MAX };
            }
        }
        Ok(Status::Ok)
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    /// `B-P`.
    Point(u8),
    /// `U1`, or `B-R`, which takes the block's first byte for a count of the others.
    Read {
        track: u8,
        sector: u8,
        is_counted: bool,
    },
}

/// A command for the buffer on a channel.
pub struct BlockCommand {
    pub channel: usize,
    pub action: Action,
}

impl BlockCommand {
    /// Reads `U1:2 0 18 1`, `BLOCK-READ 2,0,18,1` and their like.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let (letter, rest) = match text {
            [b'U', b'1' | b'A', rest @ ..] => (b'U', rest),
            [b'B', rest @ ..] => {
                let (&letter, rest) = super::file_name::split_at(rest, b'-')?.1.split_first()?;
                (letter, rest)
            }
            _ => return None,
        };
        let words = rest.split(|byte| !byte.is_ascii_digit());
        let numbers: Option<Vec<u8>> = (words.filter(|word| !word.is_empty()))
            .map(|word| str::from_utf8(word).ok()?.parse().ok())
            .collect();
        let (channel, action) = match (letter, &numbers?[..]) {
            (b'P', &[channel, place, ..]) => (channel, Action::Point(place)),
            (b'U' | b'R', &[channel, _drive, track, sector, ..]) => {
                let is_counted = letter == b'R';
                (
                    channel,
                    Action::Read {
                        track,
                        sector,
                        is_counted,
                    },
                )
            }
            _ => return None,
        };
        Some(Self {
            channel: channel.into(),
            action,
        })
    }
}
