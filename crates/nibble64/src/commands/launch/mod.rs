//! Starts and ends a run for `play`, `run` and `profile`, in the window or without one.

mod options;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use harness::{DiskFile, Observer, Session, Stopped};

use crate::interrupt;
use crate::report::{Status, notice};
use crate::runner::{Captures, Disk, Ending, Layout, Program, Run};
use crate::window::Window;
pub use options::Options;

/// A run that has ended, with its captures written.
pub struct Finished {
    pub session: Session,
    pub status: Status,
}

/// Runs `program` to its end in the sight of `observer`, and writes the captures.
pub fn run(
    options: &Options,
    program: &Program,
    observer: &mut impl Observer,
    out: &mut dyn Write,
) -> anyhow::Result<Finished> {
    let stops = options.stops(program.labels, program.script)?;
    let default_disk = program.default_disk.as_deref();
    options.check_outputs(&[], &[&program.sources, default_disk.as_slice()].concat())?;
    let model = options.model(program.script);
    let mut run = Run {
        program,
        has_window: !options.headless,
        model,
        stops,
        roms: match options.roms.as_deref() {
            None if program.is_of_version_1 => harness::version_1::roms(),
            folder => harness::roms_or_builtin(folder)?,
        },
        disk: disk(options, program)?,
        captures: Captures::new(&options.capture, model),
    };
    let mut session = run.power_on()?;
    interrupt::listen()?;
    let ending = if run.has_window {
        Window::open(&options.window, &options.capture, &session)?.play(
            &mut run,
            &mut session,
            observer,
            out,
        )
    } else {
        run.run_to_the_end(&mut session, observer, options.is_traced)
    };
    if let Ok(Ending::Quit) = ending {
        run.finish_saving(&mut session, observer);
    }
    let synced = run.power_off(&session);
    run.finish(&session, out)?;
    let status = status(ending?, &session, options.headless);
    synced?;
    Ok(Finished { session, status })
}

/// What is in drive 8: `--disk`, or else the program's own disk, or else the recording's.
fn disk(options: &Options, program: &Program) -> formats::Result<Disk> {
    match (&options.disk, &program.default_disk) {
        // The game can start a disk of its own, where another program would miss its files.
        (Some(path), _) if program.layout == Layout::Game => {
            if !path.exists() {
                formats::check_writable(path)?;
            }
            DiskFile::open_or_blank(path).map(Disk::File)
        }
        (Some(path), _) => DiskFile::open(path).map(Disk::File),
        (None, Some(path)) => DiskFile::open_or_blank(path)
            .map(Disk::File)
            .or_else(|error| {
                notice(format_args!(
                    "{error}; nothing will be saved until it is mended or removed"
                ));
                Ok(Disk::Recorded(BTreeMap::new()))
            }),
        (None, None) => {
            let script_path = options.input.as_deref().unwrap_or(Path::new(""));
            Disk::recorded_in(program.script, script_path)
        }
    }
}

fn status(ending: Ending, session: &Session, headless: bool) -> Status {
    match ending {
        Ending::Stopped(Stopped::DebugExit(byte)) => Status::DebugExit(byte),
        Ending::Stopped(stopped) if session.exit_status(stopped) != 0 => {
            notice(format_args!(
                "stopped after {} frames: {stopped}",
                session.frames()
            ));
            Status::Failed
        }
        Ending::Quit if headless => Status::Interrupted,
        Ending::Stopped(_) | Ending::Quit => Status::Done,
    }
}
