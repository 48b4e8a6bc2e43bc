//! Windows. minifb reports neither Alt key, swallows Alt+F4, and knows only the first monitor.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use frontend::keys::{HostKey, KeyEvent, Position};
use frontend::video::Size;
use minifb::Window;
use winsafe::{self as win32, HMONITOR, co};

use super::{Area, callback};

/// See the parent module.
pub struct System {
    events: Option<Receiver<KeyEvent>>,
    alt_keys: Rc<AltKeys>,
    was_active: bool,
}

impl System {
    pub fn connect() -> anyhow::Result<Self> {
        // Windows would otherwise stretch the window, and blur it. It fails if it is set already.
        let _ = win32::SetProcessDPIAware();
        Ok(Self {
            events: None,
            alt_keys: Rc::default(),
            was_active: false,
        })
    }

    /// The monitor that has the pointer.
    pub fn monitor(&self) -> Option<Area> {
        let pointer = win32::GetCursorPos().unwrap_or_default();
        let monitor = HMONITOR::MonitorFromPoint(pointer, co::MONITOR::DEFAULTTONEAREST);
        let bounds = monitor.GetMonitorInfo().ok()?.rcMonitor;
        Some(Area {
            left: bounds.left as isize,
            top: bounds.top as isize,
            size: Size {
                width: (bounds.right - bounds.left) as usize,
                height: (bounds.bottom - bounds.top) as usize,
            },
        })
    }

    pub fn attach(&mut self, window: &mut Window, _full_size: bool) -> anyhow::Result<()> {
        let alt_keys = Rc::clone(&self.alt_keys);
        let translate = move |event| alt_keys.changes_and(event);
        self.events = Some(callback::listen(window, translate));
        Ok(())
    }

    pub fn events(&mut self, window: &mut Window) -> anyhow::Result<Vec<KeyEvent>> {
        let mut events: Vec<_> = self.events.iter().flat_map(Receiver::try_iter).collect();
        events.extend(self.alt_keys.changes());
        let is_minimised = window.get_size() == (0, 0);
        let is_active = window.is_active() && !is_minimised;
        if std::mem::replace(&mut self.was_active, is_active) && !is_active {
            events.push(KeyEvent::FocusLost);
        }
        Ok(events)
    }

    pub fn is_asked_to_quit(&self) -> bool {
        self.alt_keys.has_seen_f4.get()
    }
}

#[derive(Default)]
struct AltKeys {
    left: Cell<bool>,
    right: Cell<bool>,
    has_seen_f4: Cell<bool>,
}

impl AltKeys {
    /// `GetKeyState` gives the keys as they were at the message in hand, however late that is.
    fn changes(&self) -> Vec<KeyEvent> {
        let change = |was_down: &Cell<bool>, key, position| {
            let (is_down, _toggled) = win32::GetKeyState(key);
            (was_down.replace(is_down) != is_down)
                .then(|| KeyEvent::of(HostKey::Key(position), is_down))
        };
        let left = change(&self.left, co::VK::LMENU, Position::LeftAlt);
        let right = change(&self.right, co::VK::RMENU, Position::RightAlt);
        left.into_iter().chain(right).collect()
    }

    fn changes_and(&self, event: KeyEvent) -> Vec<KeyEvent> {
        let mut events = self.changes();
        match event {
            KeyEvent::Down(HostKey::Key(Position::F4)) if self.left.get() || self.right.get() => {
                self.has_seen_f4.set(true);
            }
            // With Ctrl, a letter types its number in the alphabet.
            KeyEvent::Typed(control @ '\x01'..='\x1a') if win32::GetKeyState(co::VK::CONTROL).0 => {
                events.push(KeyEvent::Typed(char::from(b'a' - 1 + control as u8)));
            }
            KeyEvent::Typed(character) if character.is_control() => {}
            _ => events.push(event),
        }
        events
    }
}
