//! The browser's names for keys and buttons.

use frontend::keys::{Button, HostKey, KeyEvent, PadState, Position};

/// The buttons of the "standard" gamepad, in order.
#[rustfmt::skip]
const STANDARD_GAMEPAD: [Button; 16] = {
    use Button::*;
    [
        South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
        Select, Start, LeftStick, RightStick, Up, Down, Left, Right,
    ]
};

/// The events for a `KeyboardEvent`'s `code` and `key`.
pub fn key_events(code: &str, key: &str, is_down: bool) -> Vec<KeyEvent> {
    let moved = position_of(code).map(|position| KeyEvent::of(HostKey::Key(position), is_down));
    // A key that types nothing has a word here.
    let typed = key.parse().ok().filter(|_| is_down).map(KeyEvent::Typed);
    moved.into_iter().chain(typed).collect()
}

fn position_of(code: &str) -> Option<Position> {
    let renamed = match code {
        "Quote" => "Apostrophe",
        "IntlBackslash" => "LessThan",
        "ContextMenu" => "Menu",
        "ControlRight" => "RightCtrl",
        "NumpadDecimal" => "NumPadDot",
        "NumpadDivide" => "NumPadSlash",
        "NumpadMultiply" => "NumPadAsterisk",
        "NumpadSubtract" => "NumPadMinus",
        "NumpadAdd" => "NumPadPlus",
        other => other,
    };
    let without_kind = |kind| renamed.strip_prefix(kind);
    let name = ["Key", "Digit", "Arrow"].into_iter().find_map(without_kind);
    let side_first = |side| Position::named(&format!("{side}{}", renamed.strip_suffix(side)?));
    Position::named(name.unwrap_or(renamed))
        .or_else(|| ["Left", "Right"].into_iter().find_map(side_first))
}

/// The buttons with these numbers.
pub fn buttons(numbers: &[usize]) -> Vec<Button> {
    let known = numbers
        .iter()
        .filter_map(|&number| STANDARD_GAMEPAD.get(number));
    known.copied().collect()
}

pub fn pad_state(pressed: &[usize], axes: &[f32]) -> PadState {
    let [rightwards, downwards] = axes.first_chunk().copied().unwrap_or_default();
    PadState {
        pressed: buttons(pressed),
        rightwards,
        upwards: -downwards,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_names_a_position() {
        for (code, position) in [
            ("KeyZ", Some(Position::Z)),
            ("Digit1", Some(Position::Key1)),
            ("ArrowLeft", Some(Position::Left)),
            ("ShiftRight", Some(Position::RightShift)),
            ("BracketLeft", Some(Position::LeftBracket)),
            ("Numpad0", Some(Position::NumPad0)),
            ("NumpadEnter", Some(Position::NumPadEnter)),
            // The browser keeps the hotkeys that go with it.
            ("ControlLeft", None),
            ("", None),
        ] {
            assert_eq!(position_of(code), position, "{code}");
        }
    }
}
