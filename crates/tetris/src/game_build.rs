//! The game's PRG with options patched in, and how to start it.

use std::ops::RangeInclusive;

use c64::{Machine, Stop};
use formats::{D64, DiskError, Labels, Prg};
use harness::Setup;
use roms::Overlap;

use crate::assembled::Assembled;
use crate::bricks::Bricks;
use crate::edition::DISK_CYCLES;
use crate::{Edition, Mode, Options, Seed, Settings, Well};

const PROGRAM_NAME: &[u8] = b"NIBBLE64";

/// One build of the game.
#[derive(Clone, Debug)]
pub struct Build {
    game: Assembled,
    skips_menus: bool,
}

/// The options make no game, or it does not start.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("`{0}` only races: the game is played with tuned, nibble or screen")]
    Unplayable(Overlap),
    #[error("the {name} is from {} to {} hundredths of a second, not {value}", range.start(), range.end())]
    Handling {
        name: &'static str,
        range: RangeInclusive<u8>,
        value: u8,
    },
    #[error("{0} has its own seven bricks: a custom set needs another mode")]
    OwnBricks(Mode),
    #[error("this game of {0} lays its own well")]
    OwnWell(Mode),
    #[error("a puzzle has its own pieces")]
    OwnPieces,
    #[error("pieces are dealt by the standard seven's letters, which a custom set does not have")]
    LetteredBricks,
    #[error(transparent)]
    Start(#[from] harness::StartError),
    #[error("the game did not start on these ROMs")]
    NoFirstFrame,
}

impl Options {
    /// Patches the options into the game.
    pub fn build(&self) -> Result<Build, BuildError> {
        let mut build = Build {
            game: Assembled::with(self.overlap).ok_or(BuildError::Unplayable(self.overlap))?,
            skips_menus: self.start.is_some(),
        };

        let (seed, seed_use) = match self.seed {
            Seed::Clock => (0, "SEED_NONE"),
            Seed::FirstGame(seed) => (seed, "SEED_FIRST_GAME"),
            Seed::EveryGame(seed) => (seed, "SEED_EVERY_GAME"),
        };
        build.patch("option::seed", seed.to_le_bytes());
        build.patch("option::seed_use", [build.symbol(seed_use) as u8]);
        self.patch_start(&mut build)?;
        let pieces = self.pieces.as_slice();
        build.patch("option::piece_count", [pieces.len() as u8]);
        build.patch("option::pieces", pieces.iter().map(|&piece| piece as u8));
        let rows = self.well.game_rows().map(u16::to_be_bytes);
        build.patch("option::well_hi", rows.map(|[high, _]| high));
        build.patch("option::well_lo", rows.map(|[_, low]| low));

        self.patch_bricks(&mut build)?;

        let settings = self.settings;
        let solo_player = settings.left.filter(|player| player.is_computer());
        build.patch(
            "option::solo_player",
            solo_player.map(|player| player as u8),
        );
        let delay = within("shift delay", settings.shift_delay, Settings::SHIFT_DELAYS)?;
        let repeat = within(
            "shift repeat",
            settings.shift_repeat,
            Settings::SHIFT_REPEATS,
        )?;
        build.give_setting("setting::mode", self.start.map(|start| start.mode() as u8));
        build.give_setting("setting::left_side", settings.left.map(|side| side as u8));
        build.give_setting("setting::right_side", settings.right.map(|side| side as u8));
        build.give_setting("setting::shift_delay", delay);
        build.give_setting("setting::shift_repeat", repeat);
        build.give_setting(
            "setting::soft_drop",
            settings.soft_drop.map(|speed| speed as u8),
        );
        let clear_delay = within("clear delay", settings.clear_delay, Settings::CLEAR_DELAYS)?;
        build.give_setting("clear_delay", clear_delay);
        Ok(build)
    }

    fn patch_start(&self, build: &mut Build) -> Result<(), BuildError> {
        let Some(start) = self.start else {
            return Ok(());
        };
        if start.has_own_well() && self.well != Well::default() {
            return Err(BuildError::OwnWell(start.mode()));
        }
        if start.mode() == Mode::Puzzle && !self.pieces.as_slice().is_empty() {
            return Err(BuildError::OwnPieces);
        }
        build.patch("option::mode", [start.mode() as u8]);
        build.patch("option::level", [start.level()]);
        build.patch("option::goal", start.goal());
        build.patch("option::height", [start.height()]);
        Ok(())
    }

    fn patch_bricks(&self, build: &mut Build) -> Result<(), BuildError> {
        if self.bricks.is_custom() {
            if let Some(start) = self.start.filter(|start| !start.mode().takes_any_bricks()) {
                return Err(BuildError::OwnBricks(start.mode()));
            }
            if !self.pieces.as_slice().is_empty() {
                return Err(BuildError::LetteredBricks);
            }
        }
        match &self.bricks {
            Bricks::BuiltIn(name) => build.patch("chosen_set", [*name as u8]),
            Bricks::Imported(set) => {
                let imported = [build.symbol("SET_IMPORTED") as u8];
                build.patch("chosen_set", imported);
                build.patch("last_set_offered", imported);
                build.patch("imported_item", [build.symbol("EVERY_MODE") as u8]);
                build.patch("imported_set", set.to_game_bytes());
            }
        }
        Ok(())
    }
}

fn within(
    name: &'static str,
    value: Option<u8>,
    range: RangeInclusive<u8>,
) -> Result<Option<u8>, BuildError> {
    match value {
        Some(value) if !range.contains(&value) => Err(BuildError::Handling { name, range, value }),
        _ => Ok(value),
    }
}

impl Build {
    /// The program, as VICE or a C64 loads it.
    pub fn prg(&self) -> &Prg {
        &self.game.prg
    }

    /// Makes the packed game the first program on a disk, or on a new one. Other files stay.
    pub fn put_on(&self, disk: Option<D64>) -> Result<D64, DiskError> {
        let mut disk = disk.unwrap_or_else(|| D64::blank(PROGRAM_NAME, *b"64"));
        // From VICE's virtual drive, Open ROMs misread the last byte of every file.
        let file = [crate::packing::packed(self.prg()).to_bytes(), vec![0]].concat();
        disk.write_first_program(PROGRAM_NAME, &file)?;
        // A 1541 would take half a minute over it. Where it does not fit, the first save says so.
        let _ = crate::record::make_room(&mut disk);
        Ok(disk)
    }

    /// The program's labels and constants.
    pub fn labels(&self) -> Labels {
        harness::labels_of(self.game.image)
    }

    /// The value of a label or constant.
    ///
    /// # Panics
    /// If the game's source has no such name.
    pub fn symbol(&self, name: &str) -> u16 {
        self.game.symbol(name)
    }

    /// Takes a machine from power-on to the start of frame 0: just before the scan of the keys for
    /// the first piece if the options start a game, or else for the first tick of all. From there,
    /// each frame's worth of cycles holds one tick and the picture that it draws.
    pub fn boot(&self, machine: &mut Machine) -> Result<(), BuildError> {
        self.boot_noted(machine, &mut Setup::default())
    }

    /// [`boot`](Self::boot), with the host's part in it noted for a recording.
    pub(crate) fn boot_noted(
        &self,
        machine: &mut Machine,
        setup: &mut Setup,
    ) -> Result<(), BuildError> {
        harness::start_noted(machine, self.prg(), None, setup)?;
        let ready = self.symbol(if self.skips_menus {
            "keep_playing"
        } else {
            "run_title"
        });
        machine.set_breakpoint(ready, true);
        let stop = machine.run_until(machine.cycles() + DISK_CYCLES);
        machine.set_breakpoint(ready, false);
        if stop != Stop::Breakpoint {
            return Err(BuildError::NoFirstFrame);
        }

        let (model, beam) = (machine.model(), machine.raster());
        let now = u64::from(beam.line) * model.cycles_per_line() + u64::from(beam.cycle);
        let tick = u64::from(self.symbol("TICK_LINE")) * model.cycles_per_line();
        let frame = model.cycles_per_frame();
        machine.run_until(machine.cycles() + (tick + frame - now) % frame);
        Ok(())
    }

    /// As [`Edition::save_before_power_off`].
    pub fn save_before_power_off(&self, machine: &mut Machine) {
        Edition::of(self).save_before_power_off(machine);
    }

    /// Sets a setting, in a way that wins over the saved one and is not saved itself.
    fn give_setting(&mut self, label: &str, value: Option<u8>) {
        let Some(value) = value else { return };
        let address = self.symbol(label);
        let flag = self.symbol("option::given") + address - self.symbol("settings");
        self.patch_at(address, [value]);
        self.patch_at(flag, [1]);
    }

    pub(crate) fn patch(&mut self, label: &str, bytes: impl IntoIterator<Item = u8>) {
        self.patch_at(self.symbol(label), bytes);
    }

    fn patch_at(&mut self, address: u16, bytes: impl IntoIterator<Item = u8>) {
        for (place, byte) in self.game.bytes_from(address).iter_mut().zip(bytes) {
            *place = byte;
        }
    }
}
