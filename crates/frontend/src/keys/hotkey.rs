//! The window's own keys.

/// Something that the window does, as against the C64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hotkey {
    Help,
    Pause,
    Step,
    Warp,
    Rewind,
    SaveState,
    RestoreState,
    Reset,
    Mute,
    Screenshot,
    Gif,
    Cycles,
    Scanlines,
    FullSize,
    Joystick,
    Quit,
}

/// A hotkey's line in the help and in the bindings file.
pub struct Entry {
    pub hotkey: Hotkey,
    pub name: &'static str,
    pub default_key: &'static str,
    pub meaning: &'static str,
}

const fn entry(
    hotkey: Hotkey,
    name: &'static str,
    default_key: &'static str,
    meaning: &'static str,
) -> Entry {
    Entry {
        hotkey,
        name,
        default_key,
        meaning,
    }
}

/// None of the keys is on the C64, whose function keys end at F8 and whose CTRL is the host's Tab.
#[rustfmt::skip]
pub const HOTKEYS: [Entry; 16] = [
    entry(Hotkey::Help,         "help",       "f12",    "list the keys"),
    entry(Hotkey::Rewind,       "rewind",     "f9",     "hold to rewind"),
    entry(Hotkey::Pause,        "pause",      "ctrl+p", "pause"),
    entry(Hotkey::Step,         "step",       "ctrl+n", "next frame"),
    entry(Hotkey::Warp,         "warp",       "ctrl+w", "warp"),
    entry(Hotkey::SaveState,    "save",       "ctrl+s", "save state"),
    entry(Hotkey::RestoreState, "restore",    "ctrl+l", "restore state"),
    entry(Hotkey::Reset,        "reset",      "ctrl+r", "reset"),
    entry(Hotkey::Mute,         "mute",       "ctrl+m", "mute"),
    entry(Hotkey::Screenshot,   "screenshot", "ctrl+i", "screenshot"),
    entry(Hotkey::Gif,          "gif",        "ctrl+g", "record a GIF"),
    entry(Hotkey::Cycles,       "cycles",     "ctrl+o", "cycle overlay"),
    entry(Hotkey::Scanlines,    "scanlines",  "ctrl+t", "scanlines"),
    entry(Hotkey::FullSize,     "fullsize",   "f11",    "full size"),
    entry(Hotkey::Joystick,     "joystick",   "ctrl+j", "joystick port"),
    entry(Hotkey::Quit,         "quit",       "ctrl+q", "quit"),
];
