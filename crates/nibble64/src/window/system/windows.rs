//! Windows. minifb reports neither Alt key, swallows Alt+F4, and knows only the first monitor.

// For five calls into Windows. The safe wrappers in `winsafe` do not link with Debian's MinGW.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use frontend::keys::{HostKey, KeyEvent, Position};
use frontend::video::Size;
use minifb::Window;
use winapi::shared::windef::POINT;
use winapi::um::winuser::{
    self, MONITOR_DEFAULTTONEAREST, MONITORINFO, VK_CONTROL, VK_LMENU, VK_RMENU,
};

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
        // SAFETY: it takes nothing.
        unsafe { winuser::SetProcessDPIAware() };
        Ok(Self {
            events: None,
            alt_keys: Rc::default(),
            was_active: false,
        })
    }

    /// The monitor that has the pointer.
    pub fn monitor(&self) -> Option<Area> {
        // SAFETY: both structures are only numbers, outlive the calls, and have the sizes given.
        let (is_known, info) = unsafe {
            let (mut pointer, mut info): (POINT, MONITORINFO) = std::mem::zeroed();
            info.cbSize = size_of::<MONITORINFO>() as u32;
            winuser::GetCursorPos(&mut pointer);
            let monitor = winuser::MonitorFromPoint(pointer, MONITOR_DEFAULTTONEAREST);
            (winuser::GetMonitorInfoW(monitor, &mut info) != 0, info)
        };
        let bounds = info.rcMonitor;
        is_known.then(|| Area {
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

/// As it was at the message in hand, however late that is read.
fn is_down(key: i32) -> bool {
    // SAFETY: it takes any number.
    unsafe { winuser::GetKeyState(key) < 0 }
}

#[derive(Default)]
struct AltKeys {
    left: Cell<bool>,
    right: Cell<bool>,
    has_seen_f4: Cell<bool>,
}

impl AltKeys {
    fn changes(&self) -> Vec<KeyEvent> {
        let change = |was_down: &Cell<bool>, key, position| {
            let is_down = is_down(key);
            (was_down.replace(is_down) != is_down)
                .then(|| KeyEvent::of(HostKey::Key(position), is_down))
        };
        let left = change(&self.left, VK_LMENU, Position::LeftAlt);
        let right = change(&self.right, VK_RMENU, Position::RightAlt);
        left.into_iter().chain(right).collect()
    }

    fn changes_and(&self, event: KeyEvent) -> Vec<KeyEvent> {
        let mut events = self.changes();
        match event {
            KeyEvent::Down(HostKey::Key(Position::F4)) if self.left.get() || self.right.get() => {
                self.has_seen_f4.set(true);
            }
            // With Ctrl, a letter types its number in the alphabet.
            KeyEvent::Typed(control @ '\x01'..='\x1a') if is_down(VK_CONTROL) => {
                events.push(KeyEvent::Typed(char::from(b'a' - 1 + control as u8)));
            }
            KeyEvent::Typed(character) if character.is_control() => {}
            _ => events.push(event),
        }
        events
    }
}
