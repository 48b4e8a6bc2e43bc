//! `cargo xtask toolchains`: builds a program with each real toolchain, and compares our cycle
//! counts with VICE's stopwatch.
//!
//! Each program calls `work`, calls `done`, and writes 0 to $D7FF.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use formats::Labels;
use harness::{DEFAULT_CYCLE_LIMIT, Program, Session, Source, Stopped, Stops, Until};

use crate::tool::run_in;
use crate::vice_driver::Vice;

/// Check programs and labels from ca65, ACME, 64tass and cc65 against VICE's stopwatch
#[derive(clap::Args)]
pub struct Args {}

struct Toolchain {
    source: &'static str,
    /// Commands that leave `out.prg` and the label files.
    builds: &'static [&'static str],
    label_files: &'static [&'static str],
    /// What the toolchain puts before a name.
    prefix: &'static str,
}

const TOOLCHAINS: [Toolchain; 4] = [
    Toolchain {
        source: "ca65.s",
        builds: &[
            "cl65 -g -t c64 -C c64-asm.cfg -u __EXEHDR__ -Ln out.lbl -Wl --dbgfile,out.dbg -o out.prg",
        ],
        label_files: &["out.lbl", "out.dbg"],
        prefix: "",
    },
    Toolchain {
        source: "acme.a",
        builds: &["acme -f cbm -l out.sym --vicelabels out.vs -o out.prg"],
        label_files: &["out.sym", "out.vs"],
        prefix: "",
    },
    Toolchain {
        source: "64tass.s",
        builds: &[
            "64tass -l out.sym -o out.prg",
            "64tass --vice-labels -l out.vs -o out.prg",
            "64tass --dump-labels -l out.dump -o out.prg",
        ],
        label_files: &["out.sym", "out.vs", "out.dump"],
        prefix: "",
    },
    Toolchain {
        source: "cc65.c",
        builds: &["cl65 -g -O -t c64 -Ln out.lbl -Wl --dbgfile,out.dbg -o out.prg"],
        label_files: &["out.lbl", "out.dbg"],
        prefix: "_",
    },
];

impl Args {
    pub fn run(self) -> Result<()> {
        TOOLCHAINS
            .iter()
            .try_for_each(|toolchain| toolchain.check().context(toolchain.source))
    }
}

impl Toolchain {
    fn check(&self) -> Result<()> {
        let folder = tempfile::tempdir()?;
        self.build(folder.path())?;
        let [work, done] = self.addresses(folder.path())?;
        let file = folder.path().join("out.prg");

        let monitor = format!("break {work:04x}\nbreak {done:04x}\nx\nstopwatch\nx\nstopwatch\nx");
        let vice = Vice {
            monitor,
            ..Vice::default()
        }
        .run(&file)?;
        let readings = vice.stopwatch()?;
        ensure!(
            readings.len() == 2 && vice.exit_code == Some(0),
            "the program does not finish in VICE"
        );
        let expected = readings[1] - readings[0];

        let machine = Program::load(&Source {
            file,
            ..Source::default()
        })?
        .machine;
        let at_work = run_to(Session::new(machine), Some(work), Stopped::Until)?;
        let at_done = run_to(at_work.clone(), Some(done), Stopped::Until)?;
        let elapsed = at_done.cycles() - at_work.cycles();
        run_to(at_done, None, Stopped::DebugExit(0))?;
        let call = harness::call(&mut at_work.into_machine(), work, DEFAULT_CYCLE_LIMIT)?;

        println!(
            "{:9} VICE {expected:>7}   run {elapsed:>7}   call {:>7} + {} stolen",
            self.source, call.cpu, call.stolen
        );
        ensure!(
            elapsed == expected && call.total() == expected,
            "the counts differ"
        );
        Ok(())
    }

    /// Builds a copy of the source in `folder`.
    fn build(&self, folder: &Path) -> Result<()> {
        fs::copy(
            crate::workspace()
                .join("xtask/src/toolchains")
                .join(self.source),
            folder.join(self.source),
        )?;
        for build in self.builds {
            let (tool, options) = build.split_once(' ').context("a build has options")?;
            run_in(folder, tool, &format!("{options} {}", self.source))?;
        }
        Ok(())
    }

    /// Those of `work` and `done`, on which every label file must agree.
    fn addresses(&self, folder: &Path) -> Result<[u16; 2]> {
        let mut all = Vec::new();
        for file in self.label_files {
            let labels = Labels::read(folder.join(file))?;
            let address = |name| {
                labels
                    .resolve(&format!("{}{name}", self.prefix))
                    .context(*file)
            };
            all.push([address("work")?, address("done")?]);
        }
        all.dedup();
        ensure!(all.len() == 1, "the label files disagree: {all:04x?}");
        Ok(all[0])
    }
}

/// Runs on to `address`, or to the program's end, and checks why it stopped.
fn run_to(session: Session, address: Option<u16>, expected: Stopped) -> Result<Session> {
    let until = address.map(|address| Until { address, count: 1 });
    let mut session = session.with_stops(Stops {
        until,
        cycles: Some(DEFAULT_CYCLE_LIMIT),
        debugcart: true,
        frames: None,
    });
    let stopped = session.run();
    ensure!(stopped == expected, "{stopped}");
    Ok(session)
}
