//! What each hotkey does.

use std::path::Path;

use c64::input::Port;
use harness::Observer;
use harness::capture::{self, Gif};

use super::history::{NoState, Snapshot};
use super::keys::{Held, Hotkey, KeyEvent};
use super::player::{Player, Speed};
use crate::outputs::claim_numbered;
use crate::report::notice;
use crate::runner::Layout;
use frontend::video::cycles::{Cycles, IDLE_ROUTINE};

impl<O: Observer> Player<'_, '_, O> {
    /// Acts on a hotkey's press.
    pub fn obey(&mut self, hotkey: Hotkey) -> anyhow::Result<()> {
        match hotkey {
            // A profile's call stack would not match the machine's after a jump.
            Hotkey::Rewind | Hotkey::RestoreState | Hotkey::Reset
                if self.observer.is_watching() =>
            {
                self.say("A run that is being measured cannot go back");
            }
            // Each tick sees to these.
            Hotkey::Rewind | Hotkey::Quit => {}
            Hotkey::Help => self.shows_help ^= true,
            Hotkey::Pause => self.toggle_speed(Speed::Paused),
            Hotkey::Warp => self.toggle_speed(Speed::Warp),
            Hotkey::Step => {
                self.speed = Speed::Step;
                self.say_nothing();
            }
            Hotkey::SaveState => {
                self.history.save(self.snapshot());
                self.say("State saved");
            }
            Hotkey::RestoreState => self.restore_state(),
            Hotkey::Reset => self.reset()?,
            Hotkey::Mute => {
                self.muted ^= true;
                self.say(if self.muted { "Sound off" } else { "Sound on" });
            }
            Hotkey::Screenshot => {
                let png = capture::png(self.session.machine().frame(), self.window.screen.palette);
                self.save_new_file("png", png)?;
            }
            Hotkey::Gif if self.gif.is_some() => self.end_gif()?,
            Hotkey::Gif => {
                self.gif = Some(Gif::new(
                    self.session.machine().model(),
                    self.window.screen.palette,
                ));
                self.say_nothing();
            }
            Hotkey::Cycles => self.toggle_cycles(),
            Hotkey::Scanlines => self.window.screen.scanlines ^= true,
            Hotkey::FullSize => {
                self.window.screen.toggle_full_size()?;
                self.window
                    .keyboard
                    .handle(&[KeyEvent::AllUp], self.run.program.layout);
            }
            Hotkey::Joystick => self.choose_next_joystick(),
        }
        Ok(())
    }

    /// Writes the GIF that the hotkey began, if it did.
    pub fn end_gif(&mut self) -> anyhow::Result<()> {
        self.gif
            .take()
            .map_or(Ok(()), |gif| self.save_new_file("gif", gif.finish()))
    }

    fn toggle_speed(&mut self, speed: Speed) {
        self.speed = if self.speed == speed {
            Speed::Normal
        } else {
            speed
        };
        self.say_nothing();
    }

    fn reset(&mut self) -> anyhow::Result<()> {
        let saved = self.run.power_off(self.session);
        // A recording that cannot be written yet must not be thrown away.
        let recording = self.run.set_recording_aside(self.session)?;
        if saved != Ok(false) || recording.is_some() {
            self.history.close_the_past();
        }
        let session = self.run.power_on()?;
        self.go_to(Snapshot {
            session,
            held: Held::new(),
        });
        if let Some(path) = recording {
            self.report_written(&path);
        }
        Ok(saved.map(drop)?)
    }

    fn restore_state(&mut self) {
        match self.history.restore() {
            Ok(snapshot) => {
                self.go_back_to(snapshot);
                self.say("State restored");
            }
            Err(NoState::NeverSaved) => self.say("No state has been saved"),
            Err(NoState::OlderThanDisk) => self.say("That state is from before a save to disk"),
        }
    }

    fn toggle_cycles(&mut self) {
        if self.cycles.take().is_none() {
            self.cycles = Cycles::new(self.run.program.labels);
            if self.cycles.is_none() {
                self.say(format!("The overlay needs the label {IDLE_ROUTINE}"));
            }
        }
        self.set_meter();
    }

    fn choose_next_joystick(&mut self) {
        if self.run.program.layout == Layout::Game {
            return;
        }
        let (port, message) = match self.window.keyboard.joystick {
            None => (Some(Port::Two), "The arrows are joystick 2"),
            Some(Port::Two) => (Some(Port::One), "The arrows are joystick 1"),
            Some(Port::One) => (None, "The arrows are the cursor keys"),
        };
        self.window.keyboard.joystick = port;
        self.say(message);
    }

    fn save_new_file(&mut self, extension: &str, bytes: Vec<u8>) -> anyhow::Result<()> {
        let path = claim_numbered(&Path::new("nibble64").with_extension(extension))?;
        formats::write_atomically(&path, bytes)?;
        self.report_written(&path);
        Ok(())
    }

    fn report_written(&mut self, path: &Path) {
        notice(format_args!("wrote {}", path.display()));
        self.say(format!("Wrote {}", path.display()));
    }
}
