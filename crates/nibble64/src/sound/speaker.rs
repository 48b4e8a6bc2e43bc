//! The sound device.

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};

use c64::Model;
use frontend::sound::{Chip, Playback, Quality, SAMPLE_RATE, SoundFrame};
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// The device buffers three of these.
const PERIOD_MS: u32 = 5;
/// Frames that may wait for a device that has stopped asking.
const MOST_UNREAD: usize = 16;

/// In miniaudio's own order, without the silent device that it would fall back on unannounced.
const AUDIBLE_BACKENDS: [Backend; 10] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::WinMm,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Jack,
];

/// Where the window's sound goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Output {
    On,
    Off,
    Null,
}

/// A running sound device.
pub struct Speaker {
    frames: SyncSender<Option<SoundFrame>>,
    quality: Arc<Mutex<Quality>>,
    _device: Device<i16>,
}

impl Speaker {
    /// Starts the device, unless the output is off.
    pub fn open(output: Output, model: Model, chip: Chip) -> MaResult<Option<Self>> {
        let backends = match output {
            Output::On => AUDIBLE_BACKENDS.as_slice(),
            Output::Null => &[Backend::Null],
            Output::Off => return Ok(None),
        };
        without_stderr(|| Self::start(backends, model, chip)).map(Some)
    }

    fn start(backends: &[Backend], model: Model, chip: Chip) -> MaResult<Self> {
        let context = ContextBuilder::new()
            .preferred_backends(backends.iter().copied())
            .build()?;
        let (frames, arrivals) = mpsc::sync_channel(MOST_UNREAD);
        let quality = Arc::<Mutex<Quality>>::default();
        let published = Arc::clone(&quality);
        let mut playback = Playback::new(model, chip);
        let mut device = DeviceBuilder::playback()
            .i16()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Custom(SAMPLE_RATE))
            .period_size_millis(PERIOD_MS)
            .with_callback(move |_, out| {
                for arrival in arrivals.try_iter() {
                    match arrival {
                        Some(frame) => playback.push(frame),
                        None => playback.hush(),
                    }
                }
                playback.fill(out);
                if let Ok(mut quality) = published.try_lock() {
                    *quality = playback.quality;
                }
            })?;
        device.device_start()?;
        Ok(Self {
            frames,
            quality,
            _device: device,
        })
    }

    /// Plays a frame, or with `None` falls silent. Never waits for the device.
    pub fn play(&self, frame: Option<SoundFrame>) {
        // A full channel means that the device has stalled, and the frame would be stale.
        let _ = self.frames.try_send(frame);
    }

    /// How playback has gone so far.
    pub fn quality(&self) -> Quality {
        self.quality
            .lock()
            .map(|quality| *quality)
            .unwrap_or_default()
    }
}

/// ALSA prints a screenful about each card that it fails to find.
#[cfg(unix)]
fn without_stderr<T>(action: impl FnOnce() -> T) -> T {
    use rustix::stdio::{dup2_stderr, stderr};

    let silence = || -> std::io::Result<_> {
        let saved = stderr().try_clone_to_owned()?;
        dup2_stderr(std::fs::File::create("/dev/null")?)?;
        Ok(saved)
    };
    let saved = silence();
    let result = action();
    if let Ok(saved) = saved {
        // Duplicating an open descriptor onto an open one cannot fail.
        let _ = dup2_stderr(saved);
    }
    result
}

#[cfg(not(unix))]
fn without_stderr<T>(action: impl FnOnce() -> T) -> T {
    action()
}
