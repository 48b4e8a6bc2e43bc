//! The hotkeys that need neither a window nor a file.

use c64::input::Port;

use super::history::{NoState, Snapshot};
use super::{Player, Speed};
use crate::keys::{Hotkey, Layout};
use crate::video::cycles::{Cycles, IDLE_ROUTINE};

impl Player {
    /// Acts on a hotkey's press, or returns false if only the frontend can.
    pub(super) fn obey(&mut self, hotkey: Hotkey) -> bool {
        match hotkey {
            Hotkey::Rewind | Hotkey::RestoreState | Hotkey::Reset if self.terms.is_measured => {
                self.say("A run that is being measured cannot go back");
            }
            // Each tick sees to this.
            Hotkey::Rewind => {}
            Hotkey::Help => self.shows_help ^= true,
            Hotkey::Pause => self.toggle_speed(Speed::Paused),
            Hotkey::Warp => self.toggle_speed(Speed::Warp),
            Hotkey::Step => {
                self.speed = Speed::Step;
                self.say_nothing();
            }
            Hotkey::SaveState => {
                self.history.save(Snapshot {
                    session: self.session.clone(),
                    held: self.held.clone(),
                });
                self.say("State saved");
            }
            Hotkey::RestoreState => self.restore_state(),
            Hotkey::Mute => {
                self.muted ^= true;
                self.say(if self.muted { "Sound off" } else { "Sound on" });
            }
            Hotkey::Cycles => self.toggle_cycles(),
            Hotkey::Joystick => self.choose_next_joystick(),
            Hotkey::Reset
            | Hotkey::Screenshot
            | Hotkey::Gif
            | Hotkey::Scanlines
            | Hotkey::FullSize
            | Hotkey::Quit => return false,
        }
        true
    }

    fn toggle_speed(&mut self, speed: Speed) {
        self.speed = if self.speed == speed {
            Speed::Normal
        } else {
            speed
        };
        self.say_nothing();
    }

    fn restore_state(&mut self) {
        let outcome = self
            .history
            .restore()
            .map(|snapshot| self.go_back_to(snapshot));
        self.say(match outcome {
            Ok(()) => "State restored",
            Err(NoState::NeverSaved) => "No state has been saved",
            Err(NoState::OlderThanDisk) => "That state is from before a save to disk",
        });
    }

    fn toggle_cycles(&mut self) {
        if self.cycles.take().is_none() {
            self.cycles = Cycles::new(&self.terms.labels);
            if self.cycles.is_none() {
                self.say(format!("The overlay needs the label {IDLE_ROUTINE}"));
            }
        }
        self.set_meter();
    }

    /// In a program other than the game, gives the arrows to port 2, port 1 or the keyboard in turn.
    pub fn choose_next_joystick(&mut self) {
        if self.terms.layout == Layout::Game {
            return;
        }
        let (port, message) = match self.keyboard.joystick {
            None => (Some(Port::Two), "The arrows are joystick 2"),
            Some(Port::Two) => (Some(Port::One), "The arrows are joystick 1"),
            Some(Port::One) => (None, "The arrows are the cursor keys"),
        };
        self.keyboard.joystick = port;
        self.say(message);
    }
}
