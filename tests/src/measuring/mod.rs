//! The harness, tested on programs in assembly that once misled it.

mod inspecting;
mod profile;

use c64::{Machine, Model};
use formats::{Labels, Prg};
use harness::{Observer, Session, Stopped, Stops};

/// A program of `programs` that `build.rs` has assembled, ready to start.
macro_rules! program {
    ($name:literal) => {
        super::Loaded::new(
            include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".prg")),
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".lbl")),
        )
    };
}
use program;

struct Loaded {
    machine: Machine,
    prg: Prg,
    labels: Labels,
}

impl Loaded {
    fn new(prg: &[u8], labels: &str) -> Self {
        let prg = Prg::parse(prg).unwrap();
        let mut machine = Machine::new(Model::Pal, harness::builtin_roms());
        machine.set_drawing(false);
        harness::start(&mut machine, &prg, None).unwrap();
        let labels = Labels::parse(labels).unwrap();
        Self {
            machine,
            prg,
            labels,
        }
    }

    fn at(&self, label: &str) -> u16 {
        self.labels.resolve(label).unwrap()
    }

    fn run(&self, frames: u64, observer: &mut impl Observer) -> (Machine, Stopped) {
        let mut session = Session::new(self.machine.clone()).with_stops(Stops {
            frames: Some(frames),
            ..Stops::default()
        });
        let stopped = session.run_with(observer);
        (session.into_machine(), stopped)
    }
}
