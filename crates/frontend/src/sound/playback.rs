//! Plays frames that arrive on the video's clock to a device that has a clock of its own.
//!
//! The SID is synthesised on the device's side. When a frame is late it goes on sounding its notes,
//! as a real one does when the CPU is busy, so there is no gap to click.

use std::collections::VecDeque;
use std::time::Duration;

use c64::Model;

use super::{Chip, SAMPLE_RATE, SoundFrame, Synth};

const SAMPLES_PER_MS: usize = SAMPLE_RATE as usize / 1000;
/// What should still be queued when a frame arrives: how late a frame may be.
const MARGIN: usize = 24 * SAMPLES_PER_MS;
/// Beyond the margin by this much, frames are dropped: the device has stalled.
const MOST_SURPLUS: usize = 60 * SAMPLES_PER_MS;
/// How long notes hang when frames stop without warning.
const LONGEST_HANG: usize = 100 * SAMPLES_PER_MS;
const FADE_PER_SAMPLE: f32 = 1.0 / (10 * SAMPLES_PER_MS) as f32;
/// The most that a frame is stretched or squeezed.
const MOST_BEND: f64 = 0.005;
/// How far from the margin the queue is when the bend is greatest.
const FULL_BEND_AT: f64 = (5 * SAMPLES_PER_MS) as f64;
/// The weight of each frame in the queue's average length.
const SMOOTHING: f64 = 0.05;
/// The SID runs this long at a time while it waits for a frame.
const WAITING_CYCLES: u32 = 1000;

/// What playback has been like so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quality {
    /// How often a frame was not there when it was due.
    pub underruns: u64,
    frames: u64,
    samples_waited: u64,
}

impl Quality {
    /// The mean time from a frame's arrival until its first sample goes to the device.
    pub fn mean_wait(&self) -> Duration {
        Duration::from_secs(self.samples_waited / self.frames.max(1)) / SAMPLE_RATE
    }
}

/// The queue of frames, and the SID that plays them.
pub struct Playback {
    synth: Synth,
    samples_per_cycle: f64,
    frames: VecDeque<SoundFrame>,
    /// Synthesised, and not yet given to the device.
    samples: Vec<i16>,
    /// Samples to wait before the first queued frame, which builds up the margin.
    lead_in: usize,
    /// Samples since the queue ran dry, if it has.
    dry_for: Option<usize>,
    hushed: bool,
    gain: f32,
    mean_queue: f64,
    pub quality: Quality,
}

impl Playback {
    /// Silent until the first frame.
    pub fn new(model: Model, chip: Chip) -> Self {
        Self {
            synth: Synth::new(model, chip),
            samples_per_cycle: f64::from(SAMPLE_RATE) / f64::from(model.clock_hz()),
            frames: VecDeque::new(),
            samples: Vec::new(),
            lead_in: 0,
            dry_for: Some(LONGEST_HANG),
            hushed: true,
            gain: 0.0,
            mean_queue: MARGIN as f64,
            quality: Quality::default(),
        }
    }

    /// Queues a frame, or with `None` falls silent.
    pub fn play(&mut self, frame: Option<SoundFrame>) {
        match frame {
            Some(frame) => self.push(frame),
            None => self.hush(),
        }
    }

    fn push(&mut self, frame: SoundFrame) {
        self.synth.settle(&frame);
        if self.dry_for.take().is_some() {
            self.lead_in = MARGIN;
        }
        if self.queued() > MARGIN + MOST_SURPLUS {
            while self.queued() > MARGIN && self.frames.pop_front().is_some() {}
        }
        // Frames that arrive in a bunch after a delay are margin enough.
        self.lead_in = self
            .lead_in
            .saturating_sub(self.queued().saturating_sub(MARGIN));
        let queued = self.queued();
        self.mean_queue += (queued as f64 - self.mean_queue) * SMOOTHING;
        self.quality.frames += 1;
        self.quality.samples_waited += queued as u64;
        self.hushed = false;
        self.frames.push_back(frame);
    }

    /// Fades out once the queue is played: no more frames are coming for now.
    fn hush(&mut self) {
        self.hushed = true;
    }

    /// Fills the device's buffer.
    pub fn fill(&mut self, out: &mut [i16]) {
        if self.gain == 0.0 && !self.is_audible() {
            out.fill(0);
            return;
        }
        while self.samples.len() < out.len() {
            self.synthesise();
        }
        let fade = if self.is_audible() {
            FADE_PER_SAMPLE
        } else {
            -FADE_PER_SAMPLE
        };
        let samples = self.samples.drain(..out.len());
        for (out, sample) in out.iter_mut().zip(samples) {
            self.gain = (self.gain + fade).clamp(0.0, 1.0);
            *out = (f32::from(sample) * self.gain) as i16;
        }
    }

    fn is_audible(&self) -> bool {
        self.dry_for
            .is_none_or(|samples| !self.hushed && samples < LONGEST_HANG)
    }

    fn queued(&self) -> usize {
        let cycles: u64 = self.frames.iter().map(SoundFrame::cycles).sum();
        self.lead_in + self.samples.len() + (cycles as f64 * self.samples_per_cycle) as usize
    }

    fn synthesise(&mut self) {
        if self.lead_in == 0 {
            if let Some(frame) = self.frames.pop_front() {
                let shortfall = (MARGIN as f64 - self.mean_queue) / FULL_BEND_AT;
                let stretch = 1.0 + shortfall.clamp(-1.0, 1.0) * MOST_BEND;
                return self.synth.play(&frame, stretch, &mut self.samples);
            }
            if self.dry_for.is_none() {
                self.dry_for = Some(0);
                self.quality.underruns += u64::from(!self.hushed);
            }
        }
        let before = self.samples.len();
        self.synth.sustain(WAITING_CYCLES, &mut self.samples);
        let waited = self.samples.len() - before;
        self.lead_in = self.lead_in.saturating_sub(waited);
        self.dry_for = self.dry_for.map(|samples| samples + waited);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: usize = 5 * SAMPLES_PER_MS;

    /// A device that asks for a period at a time, on a clock `speed` times the video's.
    struct Rig {
        playback: Playback,
        speed: f64,
        owed: f64,
        heard: Vec<i16>,
    }

    impl Rig {
        fn new(speed: f64) -> Self {
            Self {
                playback: Playback::new(Model::Pal, Chip::default()),
                speed,
                owed: 0.0,
                heard: Vec::new(),
            }
        }

        fn play(&mut self, frames: usize) {
            for _ in 0..frames {
                self.playback.push(SoundFrame::hum(Model::Pal));
                self.wait(1);
            }
        }

        fn wait(&mut self, frames: u64) {
            let cycles = (frames * Model::Pal.cycles_per_frame()) as f64;
            self.owed += cycles * self.playback.samples_per_cycle * self.speed;
            while self.owed >= PERIOD as f64 {
                let mut period = [0; PERIOD];
                self.playback.fill(&mut period);
                self.heard.extend(period);
                self.owed -= PERIOD as f64;
            }
        }
    }

    fn steepest(samples: &[i16]) -> u16 {
        samples
            .windows(2)
            .map(|pair| pair[0].abs_diff(pair[1]))
            .max()
            .unwrap()
    }

    #[test]
    fn the_queue_follows_a_device_whose_clock_is_off() {
        // Unbent, 0.3% for ten seconds would move the queue by 30 ms.
        for speed in [0.997, 1.003] {
            let mut rig = Rig::new(speed);
            rig.play(500);
            assert_eq!(rig.playback.quality.underruns, 0);
            let error = rig.playback.mean_queue - MARGIN as f64;
            assert!(error.abs() < FULL_BEND_AT, "{error} samples off at {speed}");
        }
    }

    #[test]
    fn a_stall_fades_out_and_back_in_without_a_click() {
        let mut rig = Rig::new(1.0);
        rig.play(20);
        rig.heard.clear();
        rig.play(5);
        let smooth = steepest(&rig.heard);
        rig.wait(15);
        assert!(rig.heard.ends_with(&[0; PERIOD]));
        rig.play(5);
        assert!(!rig.heard.ends_with(&[0; PERIOD]));
        assert_eq!(rig.playback.quality.underruns, 1);
        assert!(steepest(&rig.heard) < 2 * smooth);
    }

    #[test]
    fn a_pause_is_not_an_underrun() {
        let mut rig = Rig::new(1.0);
        rig.play(5);
        rig.playback.hush();
        rig.wait(3);
        assert!(rig.heard.ends_with(&[0; PERIOD]));
        rig.play(5);
        assert_eq!(rig.playback.quality.underruns, 0);
    }

    #[test]
    fn a_stalled_device_does_not_build_up_delay() {
        let mut rig = Rig::new(0.0);
        rig.play(100);
        assert!(rig.playback.frames.len() <= 5);
    }
}
