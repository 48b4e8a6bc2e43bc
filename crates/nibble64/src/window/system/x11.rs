//! X11. minifb names a key by its symbol in the first layout, drops those that it has no name for,
//! and takes all monitors for one. So a connection of our own listens to its window.

use frontend::keys::{HostKey, KeyEvent};
use frontend::video::Size;
use minifb::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xkb::{BoolCtrl, ConnectionExt as _, ID, PerClientFlag};
use x11rb::protocol::xproto::{
    self, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask, NotifyMode,
};
use x11rb::rust_connection::RustConnection;

use super::Area;
use super::x11_keys::Stroke;

/// See the parent module.
pub struct System {
    server: RustConnection,
    root: xproto::Window,
}

impl System {
    pub fn connect() -> anyhow::Result<Self> {
        let (server, screen) = RustConnection::connect(None)?;
        server.xkb_use_extension(1, 0)?.reply()?;
        // Otherwise a key that repeats is released each time.
        let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
        server
            .xkb_per_client_flags(ID::USE_CORE_KBD.into(), flag, flag, none, none, none)?
            .reply()?;
        let root = server.setup().roots[screen].root;
        Ok(Self { server, root })
    }

    /// The monitor that has the pointer, if the server knows of monitors.
    pub fn monitor(&self) -> Option<Area> {
        let pointer = self.server.query_pointer(self.root).ok()?.reply().ok()?;
        let monitors = self.server.randr_get_monitors(self.root, true).ok()?;
        let spans = |start: i16, length: u16, at: i16| at >= start && at.abs_diff(start) < length;
        let has_pointer = |monitor: &MonitorInfo| {
            spans(monitor.x, monitor.width, pointer.root_x)
                && spans(monitor.y, monitor.height, pointer.root_y)
        };
        let monitors = monitors.reply().ok()?.monitors;
        let monitor = monitors.iter().find(|&monitor| has_pointer(monitor));
        monitor.or(monitors.first()).map(|monitor| Area {
            left: monitor.x.into(),
            top: monitor.y.into(),
            size: Size {
                width: monitor.width.into(),
                height: monitor.height.into(),
            },
        })
    }

    pub fn attach(&mut self, window: &mut Window, full_size: bool) -> anyhow::Result<()> {
        // This waits for the server, which may not have heard of the window yet.
        window.update();
        let window = window.get_window_handle().addr() as xproto::Window;
        let wanted = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let attributes = ChangeWindowAttributesAux::new().event_mask(wanted);
        self.server
            .change_window_attributes(window, &attributes)?
            .check()?;
        if full_size {
            self.ask_to_cover_the_panels(window)?;
        }
        Ok(())
    }

    fn ask_to_cover_the_panels(&self, window: xproto::Window) -> anyhow::Result<()> {
        const ADD: u32 = 1;
        const FROM_AN_APPLICATION: u32 = 1;

        let atom = |name| anyhow::Ok(self.server.intern_atom(false, name)?.reply()?.atom);
        let state = atom(b"_NET_WM_STATE_FULLSCREEN")?;
        let data = [ADD, state, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, window, atom(b"_NET_WM_STATE")?, data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let sent = self.server.send_event(false, self.root, manager, message)?;
        Ok(sent.check()?)
    }

    pub fn events(&mut self, _: &mut Window) -> anyhow::Result<Vec<KeyEvent>> {
        let mut events = Vec::new();
        while let Some(event) = self.server.poll_for_event()? {
            match event {
                Event::KeyPress(press) => {
                    let stroke = Stroke::of(&self.server, &press)?;
                    events.extend(stroke.position.map(HostKey::Key).map(KeyEvent::Down));
                    events.extend(stroke.character.map(KeyEvent::Typed));
                }
                Event::KeyRelease(release) => {
                    let stroke = Stroke::of(&self.server, &release)?;
                    events.extend(stroke.position.map(HostKey::Key).map(KeyEvent::Up));
                }
                // A desktop takes the keyboard like this for as little as a volume key.
                Event::FocusOut(out) if out.mode == NotifyMode::GRAB => {
                    events.push(KeyEvent::AllUp);
                }
                Event::FocusOut(_) => events.push(KeyEvent::FocusLost),
                _ => {}
            }
        }
        Ok(events)
    }

    pub fn is_asked_to_quit(&self) -> bool {
        false
    }
}
