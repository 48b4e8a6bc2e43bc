//! macOS. minifb does not notice a loss of the focus, and lets Quit end the process on the spot.

// AppKit asks before it quits only through a delegate, which has to be an Objective-C class.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::sync::mpsc::Receiver;

use anyhow::Context;
use frontend::keys::KeyEvent;
use minifb::Window;
use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{NSApplication, NSApplicationDelegate, NSApplicationTerminateReply};

use super::{Area, callback};

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Cell<bool>]
    struct QuitWatcher;

    // SAFETY: the protocol asks nothing of a subclass of NSObject.
    unsafe impl NSObjectProtocol for QuitWatcher {}

    // SAFETY: the method has the protocol's signature.
    unsafe impl NSApplicationDelegate for QuitWatcher {
        /// The run then ends by itself, after its closing save and its captures.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            self.ivars().set(true);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

/// See the parent module.
pub struct System {
    main_thread: MainThreadMarker,
    /// The application holds its delegate weakly.
    quit_watcher: Retained<QuitWatcher>,
    events: Option<Receiver<KeyEvent>>,
    was_active: bool,
}

impl System {
    pub fn connect() -> anyhow::Result<Self> {
        let main_thread = MainThreadMarker::new().context("this is not the main thread")?;
        let watcher = QuitWatcher::alloc(main_thread).set_ivars(Cell::new(false));
        Ok(Self {
            main_thread,
            // SAFETY: this is the signature of NSObject's `init`.
            quit_watcher: unsafe { msg_send![super(watcher), init] },
            events: None,
            was_active: false,
        })
    }

    /// Unknown, since minifb already fits the window to one monitor here.
    pub fn monitor(&self) -> Option<Area> {
        None
    }

    pub fn attach(&mut self, window: &mut Window, _full_size: bool) -> anyhow::Result<()> {
        let delegate = ProtocolObject::from_ref(&*self.quit_watcher);
        NSApplication::sharedApplication(self.main_thread).setDelegate(Some(delegate));
        self.events = Some(callback::listen(window, |event| vec![event]));
        Ok(())
    }

    pub fn events(&mut self, _: &mut Window) -> anyhow::Result<Vec<KeyEvent>> {
        let mut events: Vec<_> = self.events.iter().flat_map(Receiver::try_iter).collect();
        // There is no key window while another program is in front, or ours is minimised.
        let application = NSApplication::sharedApplication(self.main_thread);
        let is_active = application.isActive() && application.keyWindow().is_some();
        if std::mem::replace(&mut self.was_active, is_active) && !is_active {
            events.push(KeyEvent::FocusLost);
        }
        Ok(events)
    }

    pub fn is_asked_to_quit(&self) -> bool {
        self.quit_watcher.ivars().get()
    }
}
