//! The host's window: pictures in, key events out.

use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::anyhow;
use harness::capture::Palette;
use minifb::{InputCallback, Key, Scale, ScaleMode, Window, WindowOptions};

use super::keys::{HostKey, KeyEvent};
use super::picture::Picture;
use super::scaler::{Scaler, Size, View};

const TITLE: &str = "Nibble64";
/// What full size shows of the picture: 16:9, and five times this is 1920x1080.
const WIDESCREEN: Size = Size {
    width: 384,
    height: 216,
};
/// minifb does not say when the window is uncovered, so a still picture is sent again this often.
const REFRESH_FRAMES: u32 = 12;
/// Fewer changed pixels than this are a digit or two of the game's clock. A move changes more.
const TRIFLE: usize = 40;

/// An open window.
pub struct Screen {
    window: Window,
    picture_size: Size,
    full_size: bool,
    pub scanlines: bool,
    pub palette: Palette,
    scaler: Scaler,
    frames_unsent: u32,
    events: Receiver<KeyEvent>,
    was_active: bool,
}

impl Screen {
    /// Opens a window at the largest whole multiple of `picture_size` that fits the display.
    pub fn open(picture_size: Size, full_size: bool) -> anyhow::Result<Self> {
        let options = WindowOptions {
            borderless: full_size,
            title: !full_size,
            topmost: full_size,
            resize: !full_size,
            scale: Scale::FitScreen,
            // Its own scalers make uneven pixels; ours hands it the window's exact size.
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let size = if full_size { WIDESCREEN } else { picture_size };
        let mut window = Window::new(TITLE, size.width, size.height, options).map_err(|error| {
            let cause = match error {
                minifb::Error::WindowCreate(cause) => cause,
                other => other.to_string(),
            };
            anyhow!("cannot open a window ({cause}); without a display, use --headless")
        })?;
        window.set_target_fps(0);
        window.set_cursor_visibility(!full_size);
        let (sender, events) = mpsc::channel();
        window.set_input_callback(Box::new(Forward(sender)));
        Ok(Self {
            was_active: window.is_active(),
            window,
            picture_size,
            full_size,
            scanlines: false,
            palette: Palette::default(),
            scaler: Scaler::default(),
            frames_unsent: 0,
            events,
        })
    }

    /// Swaps the window for a borderless one, or back; minifb cannot change an open one.
    pub fn toggle_full_size(&mut self) -> anyhow::Result<()> {
        let other = Self::open(self.picture_size, !self.full_size)?;
        *self = Self {
            scanlines: self.scanlines,
            palette: self.palette,
            ..other
        };
        Ok(())
    }

    /// False once the user has closed it.
    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// The part of the picture that is sure to be visible.
    pub fn visible(&self) -> Size {
        if self.full_size {
            WIDESCREEN
        } else {
            self.picture_size
        }
    }

    /// Everything typed since the last call, in order. Polling the keys would miss quick taps.
    pub fn events(&mut self) -> Vec<KeyEvent> {
        self.window.update();
        let mut events: Vec<_> = self.events.try_iter().collect();
        // Any change counts, because `is_active` is inverted on macOS.
        let is_active = self.window.is_active();
        if std::mem::replace(&mut self.was_active, is_active) != is_active {
            events.push(KeyEvent::FocusChanged);
        }
        events
    }

    /// Whether this picture may as well wait a frame: it follows straight on another and differs
    /// by a trifle. minifb can only send the whole window, which is most of what playing costs.
    pub fn can_wait(&self, picture: &Picture) -> bool {
        self.frames_unsent == 0 && self.scaler.changes_in(picture) < TRIFLE
    }

    /// Leaves the last picture up for a frame.
    pub fn skip(&mut self) {
        self.frames_unsent += 1;
    }

    /// Shows a picture.
    pub fn show(&mut self, picture: Picture) -> anyhow::Result<()> {
        let (width, height) = self.window.get_size();
        if width == 0 || height == 0 {
            return Ok(()); // minimised
        }
        let window = Size { width, height };
        let view = View {
            window,
            needed: self.visible(),
            scanlines: self.scanlines,
            palette: self.palette,
        };
        self.frames_unsent += 1;
        if self.scaler.draw(picture, view) || self.frames_unsent >= REFRESH_FRAMES {
            self.frames_unsent = 0;
            self.window
                .update_with_buffer(&self.scaler.pixels, width, height)?;
        }
        Ok(())
    }
}

struct Forward(Sender<KeyEvent>);

impl Forward {
    fn send(&self, event: KeyEvent) {
        // The receiver is dropped only together with the window.
        let _ = self.0.send(event);
    }
}

impl InputCallback for Forward {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code).filter(|character| !character.is_control()) {
            self.send(KeyEvent::Typed(character));
        }
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        let key = HostKey::Key(key);
        self.send(if down {
            KeyEvent::Down(key)
        } else {
            KeyEvent::Up(key)
        });
    }
}
