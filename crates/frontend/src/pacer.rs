//! Keeps frames to the machine's own rate. Times count from any moment that the frontend likes.

use std::time::Duration;

use c64::Model;

/// A frame later than this is a stall: the time is written off instead of being raced for.
const MOST_LATENESS: Duration = Duration::from_millis(50);

/// The length of one of `model`'s frames.
fn frame_period(model: Model) -> Duration {
    Duration::from_secs(model.cycles_per_frame()) / model.clock_hz()
}

/// Deadlines a frame apart. They are absolute, so that oversleeping does not add up.
pub struct Pacer {
    period: Duration,
    start: Duration,
    due: Duration,
    frames: u64,
    stalls: u64,
}

impl Pacer {
    /// The first frame is due at `start`.
    pub fn new(model: Model, start: Duration) -> Self {
        Self {
            period: frame_period(model),
            start,
            due: start,
            frames: 0,
            stalls: 0,
        }
    }

    /// How long to sleep from `now` until the next frame.
    pub fn next_frame(&mut self, now: Duration) -> Duration {
        if now > self.due + MOST_LATENESS {
            self.due = now;
            self.stalls += 1;
        }
        let wait = self.due.saturating_sub(now);
        self.due += self.period;
        self.frames += 1;
        wait
    }

    /// How many frames to run at `now`, for a frontend that is called at its display's rate and
    /// cannot sleep.
    pub fn frames_due(&mut self, now: Duration) -> usize {
        let mut frames = 0;
        while self.due <= now {
            self.next_frame(now);
            frames += 1;
        }
        frames
    }

    /// When the next frame is due.
    pub fn due(&self) -> Duration {
        self.due
    }

    /// Frames a second from the start until `now`, which is early in the latest frame.
    pub fn rate(&self, now: Duration) -> f64 {
        self.frames.saturating_sub(1) as f64 / (now - self.start).as_secs_f64()
    }

    /// How often time was written off.
    pub fn stalls(&self) -> u64 {
        self.stalls
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oversleeping_does_not_slow_the_rate() {
        for (model, hertz) in [(Model::Pal, 50.1245), (Model::Ntsc, 59.8261)] {
            let start = Duration::from_secs(7);
            let (mut pacer, mut now) = (Pacer::new(model, start), start);
            for _ in 0..=10_000 {
                now += pacer.next_frame(now) + Duration::from_millis(3);
            }
            let rate = pacer.rate(now);
            assert!((rate / hertz - 1.0).abs() < 0.000_05, "{rate} Hz");
        }
    }

    #[test]
    fn any_display_gets_the_machines_rate() {
        for hertz in [30, 60, 120, 144] {
            let mut pacer = Pacer::new(Model::Pal, Duration::ZERO);
            let refreshes =
                (0..=100 * hertz).map(|count| Duration::from_secs(count) / hertz as u32);
            let frames: usize = refreshes.map(|now| pacer.frames_due(now)).sum();
            assert_eq!(frames, 1 + 5012, "at {hertz} Hz");
        }
    }

    #[test]
    fn after_a_stall_frames_come_at_the_usual_rate() {
        let start = Duration::from_secs(7);
        let mut pacer = Pacer::new(Model::Pal, start);
        let after_stall = start + Duration::from_secs(1);
        assert_eq!(pacer.next_frame(after_stall), Duration::ZERO);
        assert_eq!(pacer.next_frame(after_stall), frame_period(Model::Pal));
    }
}
