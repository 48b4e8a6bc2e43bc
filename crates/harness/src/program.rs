//! A program and its labels, loaded and ready to be called or run.

use crate::{
    Session, StartError, Stopped, Stops, Until, attach_program_disk, roms_or_builtin, start,
};
use c64::{Machine, Model};
use formats::{Error, Label, LabelKind, Labels, Prg, Result};
use std::path::PathBuf;

/// cc65's name for `main`. Until its start-up code has got there, C functions have no stack.
const C_ENTRY: &str = "_main";
const C_START_UP_CYCLES: u64 = 5_000_000;

/// Where a [`Program`] comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// A PRG, P00 or D64.
    pub file: PathBuf,
    /// Its label file.
    pub labels: Option<PathBuf>,
    /// A folder of ROMs to use instead of the built-in one.
    pub roms: Option<PathBuf>,
    /// PAL or NTSC.
    pub model: Model,
    /// A label or address to start at, instead of where the program says.
    pub start: Option<String>,
}

/// A booted machine that is about to run a program's first instruction, or a C program's `main`.
#[derive(Clone)]
pub struct Program {
    /// The machine. Clone it to keep a fresh one.
    pub machine: Machine,
    /// The labels, if a file of them was given.
    pub labels: Labels,
    /// Why it cannot run from its start, if so. Its routines can still be called.
    pub cannot_start: Option<StartError>,
}

impl Program {
    /// Reads the files, boots the machine and loads the program.
    pub fn load(source: &Source) -> Result<Self> {
        let prg = Prg::read(&source.file)?;
        let labels = Labels::read_if_given(source.labels.as_deref())?;
        let roms = roms_or_builtin(source.roms.as_deref())?;
        let entry = source
            .start
            .as_deref()
            .map(|label| labels.resolve(label))
            .transpose()
            .map_err(Error::new)?;

        let mut off = Machine::new(source.model, roms);
        attach_program_disk(&mut off, &source.file)?;
        let mut machine = off.clone();
        let cannot_start = start(&mut machine, &prg, entry).err();
        if cannot_start.is_some() {
            machine = off;
            start(&mut machine, &prg, Some(prg.load_address)).map_err(Error::new)?;
        } else if let (None, Ok(main)) = (entry, labels.resolve(C_ENTRY)) {
            machine = at_address(&machine, main).unwrap_or(machine);
        }
        Ok(Self {
            machine,
            labels,
            cannot_start,
        })
    }
}

/// The machine when it gets to `address`, if it soon does.
fn at_address(machine: &Machine, address: u16) -> Option<Machine> {
    let stops = Stops {
        until: Some(Until { address, count: 1 }),
        cycles: Some(C_START_UP_CYCLES),
        ..Stops::default()
    };
    let mut session = Session::new(machine.clone()).with_stops(stops);
    (session.run() == Stopped::Until).then(|| session.into_machine())
}

/// The labels and constants of one of our own programs.
pub fn labels_of(image: &roms::Image) -> Labels {
    let label = |symbol: &roms::Symbol| Label {
        name: symbol.name.to_owned(),
        value: symbol.value,
        kind: match symbol.kind {
            roms::Kind::Label => LabelKind::Address,
            roms::Kind::Constant => LabelKind::Constant,
        },
    };
    image.symbols.iter().map(label).collect()
}
