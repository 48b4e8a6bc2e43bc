//! Notices a program that waits for code which it has sent to the drive.
//!
//! Sending code is not enough to tell, since some loaders fall back on the KERNAL when theirs does
//! not answer. One that does not will poll the bus, with no transfer under way.

/// The cycles over which polls are counted.
const WINDOW: u64 = 200_000;
/// A polling loop makes over 10,000. Switching the VIC-II's bank on every line makes 3,200.
const MOST_POLLS: u32 = 7_000;

#[derive(Clone, Default)]
pub struct FastLoaderWatch {
    window_start: u64,
    polls: u32,
    has_waited: bool,
}

impl FastLoaderWatch {
    /// Counts a look at the bus while the drive has been sent code and is not addressed.
    pub fn poll(&mut self, now: u64) {
        if now >= self.window_start + WINDOW {
            (self.window_start, self.polls) = (now, 0);
        }
        self.polls += 1;
        self.has_waited |= self.polls > MOST_POLLS;
    }

    pub fn has_waited(&self) -> bool {
        self.has_waited
    }
}
