//! `cargo xtask real-drive`: the game on x64sc's true 1541, with Commodore's ROMs.

mod bench;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use formats::{D64, FileKind};
use tetris::record::{Home, Record, SAVES, SavedCopy, UNFINISHED};
use tetris::{Build, Mode, Options, Scores, Seed, Start, TableId};

use bench::{Bench, Loading, Roms};

const KERNAL_LOAD: u16 = 0xffd5;
const SYS_ADDRESS: u16 = 2061;
const UNPACKING_LIMIT: f64 = 3.0;
const SAVING_LIMIT: f64 = 6.0;
const CUT_INTERVAL: f64 = 0.05;
/// Few enough to take less than that.
const INSTRUCTIONS_BETWEEN_CUTS: u32 = 10_000;
/// Ticks in which the drive's motor comes to rest, as it does in any game.
const TICKS_OF_PLAY: u32 = 300;
/// The first and last disks that cuts leave are those in which the directory changes.
const ENDS_TRIED: usize = 4;
const TORN: &[u8] = b"HALF WRITTEN";
/// In a D64's map of errors.
const NO_ERROR: u8 = 1;
const CHECKSUM_ERROR: u8 = 5;

/// Time the game on a true 1541, fill its disk, and cut the power all through a save
#[derive(clap::Args)]
pub struct Args {
    /// A folder with Commodore's ROMs for the C64
    #[arg(long, value_name = "DIR")]
    roms: PathBuf,
    /// A folder with the 1541's ROM, as VICE's DRIVES has it
    #[arg(long, value_name = "DIR")]
    drive_roms: PathBuf,
    /// Only this part
    #[arg(long)]
    only: Option<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    Loading,
    Saving,
    Refusals,
    PowerCuts,
    /// Power cuts while the game makes its file, on a disk that was not exported
    FirstSave,
}

/// What a power cut left, and its seconds from the start of the save.
struct Cut {
    time: f64,
    disk: D64,
}

struct Trial {
    roms: Roms,
    /// Starts a marathon at once.
    game: Build,
    /// As it is exported.
    fresh: D64,
    /// With every table full.
    full: D64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let dos = self.drive_roms.join("dos1541-325302-01+901229-05.bin");
        ensure!(dos.exists(), "there is no {}", dos.display());
        let options = Options {
            seed: Seed::FirstGame(1),
            start: Some(Start::new(Mode::Marathon, None)?),
            ..Options::default()
        };
        let fresh = Options::default().build()?.put_on(None)?;
        let trial = Trial {
            roms: Roms {
                computer: self.roms,
                dos,
            },
            game: options.build()?,
            full: with_everything_saved(fresh.clone())?,
            fresh,
        };
        let wants = |part| self.only.is_none_or(|only| only == part);
        if wants(Part::Loading) {
            trial.time_loading()?;
        }
        if wants(Part::Saving) {
            trial.time_saving()?;
        }
        if wants(Part::Refusals) {
            trial.try_refusals()?;
        }
        if wants(Part::PowerCuts) {
            trial.cut_the_power(&trial.full, 1)?;
            trial.tear_a_block()?;
        }
        if wants(Part::FirstSave) {
            trial.cut_the_power(&bare(), 25)?;
        }
        Ok(())
    }
}

/// Both slots of every record are used.
fn with_everything_saved(mut disk: D64) -> Result<D64> {
    let entry = |points: u8| [&[points, 0, 0, 0, 1, 0, 0][..], b"OLD      "].concat();
    let table = [
        (1..=8).rev().flat_map(entry).collect(),
        b"OLD     ".to_vec(),
    ]
    .concat();
    let dot = [vec![1, 2, 0x80], vec![0; 46]].concat();
    for record in Record::all() {
        let (version, data) = match record {
            Record::Table(_) => (2, table.clone()),
            Record::Settings => (2, vec![0; 80]),
            Record::Bricks => (1, dot.clone()),
        };
        for sequence in 0..2 {
            let data = data.clone();
            let copy = SavedCopy {
                version,
                sequence,
                data,
            };
            record.write_slot(
                &mut disk,
                sequence.into(),
                &copy.to_bytes(Home::Slot(record)),
            )?;
        }
    }
    Ok(disk)
}

impl Trial {
    fn time_loading(&self) -> Result<()> {
        let blocks = self.fresh.first_program()?.context("no program")?.blocks;
        let game = Options::default().build()?;
        let mut bench = Bench::new(&self.roms, &game, &self.full, Loading::FromDisk)?;
        bench.run_to_address(KERNAL_LOAD)?;
        let loading = bench.run_to_address(SYS_ADDRESS)?;
        let unpacking = bench.run_to("start")?;
        let (title, reading) = (bench.run_to("restore_saves")?, bench.run_to("run_title")?);
        println!("loading {blocks} blocks: {loading:.1} s");
        println!("unpacking: {unpacking:.2} s");
        println!("drawing the title: {title:.2} s");
        println!("reading the saves, with every table full: {reading:.1} s");
        ensure!(unpacking < UNPACKING_LIMIT, "unpacking is too slow");

        let mut bench = Bench::new(&self.roms, &game, &self.fresh, Loading::Injected)?;
        bench.run_to("restore_saves")?;
        println!("finding no saves: {:.1} s", bench.run_to("run_title")?);
        Ok(())
    }

    fn time_saving(&self) -> Result<()> {
        let mut slowest = 0f64;
        for (disk, which) in [
            (&self.fresh, "a fresh disk"),
            (&self.full, "every table full"),
        ] {
            let mut bench = self.start(disk, Loading::Injected)?;
            for points in 0x10..0x13 {
                rest(&mut bench)?;
                let seconds = self.save_score(&mut bench, points)?;
                println!("saving a score, with {which}: {seconds:.1} s");
                slowest = slowest.max(seconds);
            }
            ensure!(best(&bench.disk()?)? == 12, "the scores were not saved");
            rest(&mut bench)?;
            let seconds = bench.call("open_table", TableId::ULTRA.number().into())?;
            println!("reading another table, with {which}: {seconds:.1} s");
        }
        ensure!(slowest < SAVING_LIMIT, "saving is too slow");
        Ok(())
    }

    fn try_refusals(&self) -> Result<()> {
        let with_free = |mut disk: D64, free: u16| {
            let filler = vec![0; 254 * usize::from(disk.blocks_free() - free)];
            disk.write_file(b"FILLER", FileKind::Program, &filler)
                .map(|()| disk)
        };
        let cases = [
            (
                self.full.clone(),
                Loading::InjectedAndProtected,
                "DISK_PROTECTED",
            ),
            (bare(), Loading::InjectedAndProtected, "DISK_PROTECTED"),
            (bare(), Loading::FromPassingDisk, "DISK_PASSING"),
            (with_free(bare(), 0)?, Loading::Injected, "DISK_FULL"),
            (with_free(bare(), 3)?, Loading::Injected, "DISK_FULL"),
            (with_free(bare(), 60)?, Loading::Injected, "DISK_FULL"),
            (
                with_free(self.full.clone(), 0)?,
                Loading::Injected,
                "DISK_OK",
            ),
            (
                with_free(self.full.clone(), 3)?,
                Loading::Injected,
                "DISK_OK",
            ),
        ];
        for (disk, loading, expected) in cases {
            let case = format!("{expected} with {} blocks free", disk.blocks_free());
            let mut bench = self.start(&disk, loading)?;
            for points in [0x10, 0x11] {
                self.save_score(&mut bench, points)?;
                let trouble = bench.peek("scores_trouble")?;
                let is_right = u16::from(trouble) == self.game.symbol(expected);
                ensure!(is_right, "expected {case}, but the result was {trouble}");
            }
            let after = bench.disk()?;
            if expected != "DISK_PASSING" {
                let points = if expected == "DISK_OK" {
                    11
                } else {
                    best(&disk)?
                };
                ensure!(best(&after)? == points, "{case}: the table is wrong");
                check_nothing_is_lost(&disk, &after).context(case.clone())?;
            }
            println!("ok: {case}");
        }
        Ok(())
    }

    /// Most cuts leave the same disk as the one before, and each different disk is tried once.
    /// Making the file leaves a hundred, of which `every`th and the last few are tried.
    fn cut_the_power(&self, before: &D64, every: usize) -> Result<()> {
        let mut rehearsal = self.start(before, Loading::Injected)?;
        let duration = self.save_score(&mut rehearsal, 0x10)?;
        let mut bench = self.start(before, Loading::Injected)?;
        self.enter_score(&mut bench, 0x10)?;

        bench.begin_call("save_new_entry", 0)?;
        let (start, mut cuts) = (bench.seconds, 0);
        let mut disks: Vec<Cut> = Vec::new();
        while bench.seconds < start + duration + CUT_INTERVAL {
            let interval = bench.command(&format!("step {INSTRUCTIONS_BETWEEN_CUTS:x}"))?;
            ensure!(interval <= CUT_INTERVAL, "two cuts were {interval} s apart");
            cuts += 1;
            let (time, disk) = (bench.seconds - start, bench.disk()?);
            if disks.last().is_none_or(|last| last.disk != disk) {
                disks.push(Cut { time, disk });
            }
        }
        let count = disks.len();
        println!("{cuts} cuts in {duration:.1} s left {count} different disks");
        for (index, cut) in disks.iter().enumerate() {
            if index % every == 0 || index < ENDS_TRIED || index + ENDS_TRIED >= count {
                let when = format!("a cut at {:.2} s", cut.time);
                self.carry_on_from(before, &cut.disk, &when).context(when)?;
            }
        }
        Ok(())
    }

    /// A cut within the 8 ms in which a block is written leaves it unreadable, which a D64 can
    /// only record in a map of errors.
    fn tear_a_block(&self) -> Result<()> {
        let marathon = Record::Table(TableId::MARATHON);
        for slot in 0..2 {
            let mut disk = self.full.clone();
            marathon.write_slot(&mut disk, slot, TORN)?;
            let mut image = disk.as_bytes().to_vec();
            let blocks = image.chunks(256);
            let errors: Vec<u8> = blocks
                .map(|block| {
                    if block[2..].starts_with(TORN) {
                        CHECKSUM_ERROR
                    } else {
                        NO_ERROR
                    }
                })
                .collect();
            image.extend(errors);
            let when = format!("a tear in slot {slot}");
            self.carry_on_from(&self.full, &D64::from_bytes(image)?, &when)
                .context(when)?;
        }
        Ok(())
    }

    /// Saves the bricks, a score and the bricks again.
    fn carry_on_from(&self, before: &D64, cut: &D64, when: &str) -> Result<()> {
        let kept_the_new = best(cut)? == 10;
        let mut bench = self.start(cut, Loading::Injected)?;
        let seconds = self.save_bricks(&mut bench)?;
        self.save_score(&mut bench, 0x11)?;
        self.save_bricks(&mut bench)?;

        let disk = bench.disk()?;
        check_nothing_is_lost(before, &disk)?;
        let new = [11].into_iter().chain(kept_the_new.then_some(10));
        let expected: Vec<_> = new.chain(results(before)?).take(8).collect();
        let found = results(&disk)?;
        ensure!(found == expected, "the table became {found:?}");
        let kept = if kept_the_new { "new" } else { "old" };
        println!("ok: {when} left the {kept} table; the next save took {seconds:.1} s");
        Ok(())
    }

    /// Runs to the first tick of play.
    fn start(&self, disk: &D64, loading: Loading) -> Result<Bench<'_>> {
        let mut bench = Bench::new(&self.roms, &self.game, disk, loading)?;
        bench.run_to("keep_playing")?;
        bench.run_to("frame_done")?;
        Ok(bench)
    }

    /// `points` is in packed decimal.
    fn enter_score(&self, bench: &mut Bench, points: u8) -> Result<()> {
        bench.poke("player::score", &[points])?;
        bench.call("judge_game", 0).map(drop)
    }

    fn save_score(&self, bench: &mut Bench, points: u8) -> Result<f64> {
        self.enter_score(bench, points)?;
        bench.call("save_new_entry", 0)
    }

    fn save_bricks(&self, bench: &mut Bench) -> Result<f64> {
        let seconds = bench.call("save_record", self.game.symbol("own_set_record"))?;
        let result = bench.result()?;
        ensure!(result == 0, "saving the bricks gave result {result}");
        Ok(seconds)
    }
}

fn rest(bench: &mut Bench) -> Result<()> {
    (0..TICKS_OF_PLAY).try_for_each(|_| bench.run_to("frame_done").map(drop))
}

/// Somebody's disk, with no file of saves.
fn bare() -> D64 {
    let mut disk = D64::blank(b"MINE", *b"01");
    let letter = disk.write_file(b"LETTER", FileKind::Sequential, &[7; 2000]);
    letter.expect("the disk is blank");
    disk
}

/// Marathon's, best first.
fn results(disk: &D64) -> Result<Vec<u32>> {
    let scores = Scores::saved_on(disk)?;
    let table = scores.table(TableId::MARATHON).iter();
    Ok(table.map(|entry| entry.result).collect())
}

fn best(disk: &D64) -> Result<u32> {
    Ok(results(disk)?.first().copied().unwrap_or(0))
}

/// All but marathon's table must be as it was, and no block may have been lost or shared.
fn check_nothing_is_lost(before: &D64, after: &D64) -> Result<()> {
    for record in Record::all().skip(1) {
        if let Some(old) = record.find(before)? {
            ensure!(record.read(after)?.data == old.data, "{record} has changed");
        }
    }
    for entry in before.entries()? {
        let name = String::from_utf8_lossy(&entry.name);
        let is_same = after.read_file(&entry.name)? == before.read_file(&entry.name)?;
        ensure!(is_same || name == SAVES, "{name} has changed");
    }
    let is_tidy = after.find(UNFINISHED.as_bytes())?.is_none();
    ensure!(is_tidy, "{UNFINISHED} is still there");
    let mut validated = after.clone();
    validated.validate()?;
    ensure!(validated == *after, "the map of free blocks is wrong");
    Ok(())
}
