//! A silent device that takes samples at the real rate, for measuring.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use frontend::sound::SAMPLE_RATE;

use super::PERIOD_MS;

/// Takes what `fill` gives until the result is dropped.
pub fn start(mut fill: impl FnMut(&mut [i16]) + Send + 'static) -> Sender<()> {
    let (running, stop) = mpsc::channel();
    std::thread::spawn(move || {
        let mut due = Instant::now();
        let wait = |due: Instant| stop.recv_timeout(due.saturating_duration_since(Instant::now()));
        while wait(due) == Err(RecvTimeoutError::Timeout) {
            fill(&mut [0; (SAMPLE_RATE * PERIOD_MS / 1000) as usize]);
            due += Duration::from_millis(PERIOD_MS.into());
        }
    });
    running
}
