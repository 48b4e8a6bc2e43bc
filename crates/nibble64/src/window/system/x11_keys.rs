//! Where an X11 key is, and what it types.

use frontend::keys::Position;
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{GetMapReply, GetMapRequest, ID, KeySymMap, KeyType, MapPart};
use x11rb::protocol::xproto::{KeyPressEvent, Keycode};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// Runs of keys that type characters, and the code of the first, which is the same on all PCs.
#[rustfmt::skip]
const ROWS: [(Keycode, &[Position]); 5] = {
    use Position::*;
    [
        (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backquote]),
        (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
        (94, &[LessThan]),
    ]
};

/// The other keys go by their symbols, so a Caps Lock that the user has made Escape is Escape.
#[rustfmt::skip]
const NAMED: &[(Keysym, Position)] = {
    use Keysym as X;
    use Position::*;
    &[
        (X::F1, F1), (X::F2, F2), (X::F3, F3), (X::F4, F4), (X::F5, F5), (X::F6, F6), (X::F7, F7),
        (X::F8, F8), (X::F9, F9), (X::F10, F10), (X::F11, F11), (X::F12, F12),
        (X::Up, Up), (X::Down, Down), (X::Left, Left), (X::Right, Right),
        (X::Insert, Insert), (X::Delete, Delete), (X::Home, Home), (X::End, End),
        (X::Page_Up, PageUp), (X::Page_Down, PageDown),
        (X::space, Space), (X::Return, Enter), (X::Tab, Tab), (X::Escape, Escape),
        (X::BackSpace, Backspace), (X::Pause, Pause), (X::Menu, Menu),
        (X::Caps_Lock, CapsLock), (X::Num_Lock, NumLock), (X::Scroll_Lock, ScrollLock),
        (X::Shift_L, LeftShift), (X::Shift_R, RightShift),
        (X::Control_L, LeftCtrl), (X::Control_R, RightCtrl),
        (X::Alt_L, LeftAlt), (X::Alt_R, RightAlt), (X::ISO_Level3_Shift, RightAlt),
        (X::Super_L, LeftSuper), (X::Super_R, RightSuper),
        (X::KP_Insert, NumPad0), (X::KP_End, NumPad1), (X::KP_Down, NumPad2),
        (X::KP_Next, NumPad3), (X::KP_Left, NumPad4), (X::KP_Begin, NumPad5),
        (X::KP_Right, NumPad6), (X::KP_Home, NumPad7), (X::KP_Up, NumPad8), (X::KP_Prior, NumPad9),
        (X::KP_0, NumPad0), (X::KP_1, NumPad1), (X::KP_2, NumPad2), (X::KP_3, NumPad3),
        (X::KP_4, NumPad4), (X::KP_5, NumPad5), (X::KP_6, NumPad6), (X::KP_7, NumPad7),
        (X::KP_8, NumPad8), (X::KP_9, NumPad9), (X::KP_Decimal, NumPadDot),
        (X::KP_Delete, NumPadDot), (X::KP_Divide, NumPadSlash), (X::KP_Multiply, NumPadAsterisk),
        (X::KP_Subtract, NumPadMinus), (X::KP_Add, NumPadPlus), (X::KP_Enter, NumPadEnter),
    ]
};

/// A press or a release.
#[derive(Default)]
pub struct Stroke {
    pub position: Option<Position>,
    /// What it types in the layout that is active, whether or not Ctrl is down.
    pub character: Option<char>,
}

impl Stroke {
    /// Asks the server each time, since the layout can change at any moment.
    pub fn of(server: &RustConnection, event: &KeyPressEvent) -> anyhow::Result<Self> {
        let request = GetMapRequest {
            device_spec: ID::USE_CORE_KBD.into(),
            full: MapPart::KEY_TYPES,
            partial: MapPart::KEY_SYMS,
            first_key_sym: event.detail,
            n_key_syms: 1,
            ..GetMapRequest::default()
        };
        let GetMapReply { map, .. } = server.send_trait_request_with_reply(request)?.reply()?;
        let Some(key) = map.syms_rtrn.iter().flatten().next() else {
            return Ok(Self::default());
        };
        let types = map.types_rtrn.unwrap_or_default();
        let symbol = symbol_in_state(key, &types, event.state.into());
        Ok(Self {
            position: position_of(event.detail, key),
            character: symbol.and_then(character_of),
        })
    }
}

fn position_of(code: Keycode, key: &KeySymMap) -> Option<Position> {
    let plain = Keysym::new(*key.syms.first()?);
    let named = NAMED.iter().find(|&&(symbol, _)| symbol == plain);
    let in_row = |(first, row): (Keycode, &[Position])| {
        row.get(usize::from(code.checked_sub(first)?)).copied()
    };
    named
        .map(|&(_, position)| position)
        .or_else(|| ROWS.into_iter().find_map(in_row))
}

/// The layout, or "group", is in bits 13 and 14 of the state. The key's type for that group says
/// which modifiers choose which of its levels.
fn symbol_in_state(key: &KeySymMap, types: &[KeyType], state: u16) -> Option<Keysym> {
    let groups = usize::from(key.group_info & 15);
    let group = usize::from(state >> 13 & 3).checked_rem(groups)?;
    let kind = types.get(usize::from(key.kt_index[group]))?;
    let modifiers = state & u16::from(kind.mods_mask);
    let mut entries = kind.map.iter();
    let entry = entries.find(|entry| entry.active && u16::from(entry.mods_mask) == modifiers);
    let level = entry.map_or(0, |entry| usize::from(entry.level));
    let symbol = key.syms.get(group * usize::from(key.width) + level)?;
    Some(Keysym::new(*symbol))
}

fn character_of(symbol: Keysym) -> Option<char> {
    match symbol {
        // The C64 has no accents to put them on.
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_grave => Some('`'),
        _ => symbol.key_char().filter(|typed| !typed.is_control()),
    }
}
