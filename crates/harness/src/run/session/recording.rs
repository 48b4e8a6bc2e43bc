//! What a session keeps so that it can be replayed, and the check at the end of a replay.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use std::sync::Arc;

use c64::{Machine, Registers};
use formats::{DiskExcerpt, Script};
use twox_hash::XxHash3_64;

use super::input_log::InputLog;
use super::origin::{Data, Origin, Poke};
use super::{Session, Stops};

/// All that reaches the machine from outside. Clones share it.
#[derive(Clone, Default)]
pub(super) struct Tape {
    pub origin: Option<Arc<Origin>>,
    pub input: InputLog,
    /// By frame. In a replay, these and the pokes include what is still to come.
    pub disks: Arc<BTreeMap<u64, DiskExcerpt>>,
    pub pokes: Arc<BTreeSet<Poke>>,
    check: Check,
}

#[derive(Clone, Copy, Default)]
enum Check {
    #[default]
    None,
    Due {
        end: u64,
        hash: u64,
    },
    Made(Verdict),
}

/// How the end of a replay compares with the end of its recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has the recording's hash.
    Same,
    /// It has not.
    Different,
}

impl Tape {
    /// Makes the changes other than input that belong to the start of `frame`.
    pub fn play(&self, frame: u64, machine: &mut Machine) {
        // Frame 0's disk has been in the drive since power-on.
        if let Some(disk) = self.disks.get(&frame).filter(|_| frame > 0)
            && let Some(drive) = machine.disk_drive_mut()
        {
            drive.set_disk(disk.to_disk());
        }
        let first = Poke {
            frame,
            ..Poke::default()
        };
        for poke in self
            .pokes
            .range(first..)
            .take_while(|poke| poke.frame == frame)
        {
            machine.ram_mut()[usize::from(poke.address)] = poke.value;
        }
    }

    /// Whoever takes a replay over leads it somewhere else, on purpose.
    pub fn drop_check(&mut self) {
        if let Check::Due { .. } = self.check {
            self.check = Check::None;
        }
    }
}

impl Session {
    /// Writes a byte of RAM when the next frame begins, and records that.
    pub fn poke(&mut self, address: u16, value: u8) {
        let frame = self.next_frame();
        Arc::make_mut(&mut self.tape.pokes).insert(Poke {
            frame,
            address,
            value,
        });
        self.tape.drop_check();
    }

    /// Swaps the drive's disk now, between two frames, and records that.
    pub fn change_disk(&mut self, disk: DiskExcerpt) {
        let frame = self.next_frame();
        if let Some(drive) = self.machine.disk_drive_mut() {
            drive.set_disk(disk.to_disk());
        }
        // Under frame 0 it would pass for the disk that the program found at power-on.
        Arc::make_mut(&mut self.tape.disks).insert(frame.max(1), disk);
    }

    /// Whether any key or switch has moved.
    pub fn has_input(&self) -> bool {
        !self.tape.input.is_empty()
    }

    /// All input so far, scripted and live, as a script that replays this session. If a
    /// [`Launch`](super::Launch) made the session, it also has what that ran on, and a hash.
    pub fn recording(&self) -> Script {
        let end = self.next_frame();
        let disks = self.tape.disks.range(..end.max(1));
        let mut script = Script {
            events: self.tape.input.events(),
            disks: disks.map(|(&frame, disk)| (frame, disk.clone())).collect(),
            end: Some(end),
            ..Script::default()
        };
        if let Some(origin) = self.tape.origin.as_deref().cloned() {
            let pokes = self.tape.pokes.iter().filter(|poke| poke.frame < end);
            script.settings = origin.subject.settings.clone();
            script.data = Data {
                origin,
                pokes: pokes.copied().collect(),
            }
            .encode();
            script.hash = Some(self.state_hash());
        }
        script
    }

    /// Whether this is a replay that has yet to reach its recording's hash.
    pub fn awaits_verdict(&self) -> bool {
        matches!(self.tape.check, Check::Due { .. })
    }

    /// `None` unless a replay has got to the end of a recording with a hash, untouched.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.tape.check {
            Check::Made(verdict) => Some(verdict),
            // After a jam, nothing that is hashed changes.
            Check::Due { end, hash } if self.next_frame() == end || self.jam.is_some() => {
                Some(if self.state_hash() == hash {
                    Verdict::Same
                } else {
                    Verdict::Different
                })
            }
            Check::Due { .. } | Check::None => None,
        }
    }

    /// Has the state at the script's end compared with `hash`.
    pub(super) fn expect(&mut self, hash: Option<u64>) {
        if let Some((end, hash)) = self.script.end.zip(hash) {
            self.tape.check = Check::Due { end, hash };
            self.judge_if_due();
        }
    }

    /// To be called between frames, so that the verdict is kept however long the run goes on.
    pub(super) fn judge_if_due(&mut self) {
        if let Some(verdict) = self.verdict() {
            self.tape.check = Check::Made(verdict);
        }
    }

    /// Of what a program has made of the machine by the end of the present frame. It is part of the
    /// format of recordings, so it takes in nothing that depends on how the emulator is written.
    fn state_hash(&self) -> u64 {
        if self.frame_begun && self.jam.is_none() {
            let mut whole = self.clone().with_stops(Stops::default());
            whole.tape.check = Check::None;
            whole.run_frame();
            return whole.state_hash();
        }
        let machine = &self.machine;
        let Registers {
            a, x, y, sp, pc, ..
        } = machine.registers();
        let mut hash = XxHash3_64::new();
        // The first two bytes are the CPU's port, whose unconnected bits fade with time.
        hash.write(&machine.ram()[2..]);
        hash.write(machine.colour_ram());
        hash.write(&machine.sid_registers());
        hash.write(&[a, x, y, sp]);
        hash.write(&pc.to_le_bytes());
        hash.write(&self.cycles().to_le_bytes());
        hash.finish()
    }
}
