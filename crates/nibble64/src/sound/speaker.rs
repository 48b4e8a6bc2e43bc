//! Hands frames to a sound device.

use std::any::Any;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};

use c64::Model;
use frontend::sound::{Chip, Playback, Quality, SoundFrame};

use super::{device, null_device};

/// Frames that may wait for a device that has stopped asking.
const MOST_UNREAD: usize = 16;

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
    _device: Box<dyn Any>,
}

impl Speaker {
    /// Starts the device, unless the output is off.
    pub fn open(output: Output, model: Model, chip: Chip) -> anyhow::Result<Option<Self>> {
        if output == Output::Off {
            return Ok(None);
        }
        let (frames, arrivals) = mpsc::sync_channel(MOST_UNREAD);
        let quality = Arc::<Mutex<Quality>>::default();
        let published = Arc::clone(&quality);
        let mut playback = Playback::new(model, chip);
        let fill = move |out: &mut [i16]| {
            arrivals
                .try_iter()
                .for_each(|arrival| playback.play(arrival));
            playback.fill(out);
            if let Ok(mut quality) = published.try_lock() {
                *quality = playback.quality;
            }
        };
        let device: Box<dyn Any> = if output == Output::Null {
            Box::new(null_device::start(fill))
        } else {
            Box::new(device::start(fill)?)
        };
        Ok(Some(Self {
            frames,
            quality,
            _device: device,
        }))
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
