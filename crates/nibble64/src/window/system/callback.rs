//! Keys as minifb reports them, where that is by position. Polling them would miss quick taps.

use std::sync::mpsc::{self, Receiver, Sender};

use frontend::keys::{HostKey, KeyEvent, Position};
use minifb::{InputCallback, Key, Window};

/// Turns one of minifb's events into those that it stands for.
pub trait Translate: FnMut(KeyEvent) -> Vec<KeyEvent> + 'static {}

impl<T: FnMut(KeyEvent) -> Vec<KeyEvent> + 'static> Translate for T {}

/// The window's events, in order. `translate` runs while the system is still delivering each.
pub fn listen(window: &mut Window, translate: impl Translate) -> Receiver<KeyEvent> {
    let (sender, events) = mpsc::channel();
    window.set_input_callback(Box::new(Forward { sender, translate }));
    events
}

struct Forward<T> {
    sender: Sender<KeyEvent>,
    translate: T,
}

impl<T: Translate> Forward<T> {
    fn send(&mut self, event: KeyEvent) {
        for event in (self.translate)(event) {
            // The receiver is dropped only together with the window.
            let _ = self.sender.send(event);
        }
    }
}

impl<T: Translate> InputCallback for Forward<T> {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            self.send(KeyEvent::Typed(character));
        }
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        // minifb's keys have the same names as ours.
        let name = format!("{key:?}");
        if let Some(position) = Position::named(name.trim_start_matches("Key")) {
            self.send(KeyEvent::of(HostKey::Key(position), down));
        }
    }
}
