//! Reads gamepads.

use frontend::keys::{Button, KeyEvent, PadState, Pads};
use gilrs::{Axis, Gilrs};

use crate::report::notice;

const BUTTONS: [(gilrs::Button, Button); Button::ALL.len()] = [
    (gilrs::Button::DPadUp, Button::Up),
    (gilrs::Button::DPadDown, Button::Down),
    (gilrs::Button::DPadLeft, Button::Left),
    (gilrs::Button::DPadRight, Button::Right),
    (gilrs::Button::North, Button::North),
    (gilrs::Button::South, Button::South),
    (gilrs::Button::East, Button::East),
    (gilrs::Button::West, Button::West),
    (gilrs::Button::LeftTrigger, Button::LeftShoulder),
    (gilrs::Button::RightTrigger, Button::RightShoulder),
    (gilrs::Button::LeftTrigger2, Button::LeftTrigger),
    (gilrs::Button::RightTrigger2, Button::RightTrigger),
    (gilrs::Button::LeftThumb, Button::LeftStick),
    (gilrs::Button::RightThumb, Button::RightStick),
    (gilrs::Button::Select, Button::Select),
    (gilrs::Button::Start, Button::Start),
];

/// The host's gamepads.
pub struct Gamepads {
    gilrs: Gilrs,
    pads: Pads,
}

impl Gamepads {
    /// Starts listening, or says why it cannot. A gamepad may be plugged in later.
    pub fn open() -> Option<Self> {
        let gilrs = Gilrs::new().map_err(|error| notice(format_args!("no gamepads: {error}")));
        Some(Self {
            gilrs: gilrs.ok()?,
            pads: Pads::default(),
        })
    }

    /// Every press and release since the last call, in order.
    pub fn events(&mut self) -> Vec<KeyEvent> {
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, .. }) = self.gilrs.next_event() {
            let state = self.gilrs.connected_gamepad(id).map(state_of);
            events.extend(self.pads.update(id.into(), state.as_ref()));
        }
        events
    }
}

fn state_of(gamepad: gilrs::Gamepad) -> PadState {
    let pressed = BUTTONS
        .into_iter()
        .filter(|&(theirs, _)| gamepad.is_pressed(theirs));
    PadState {
        pressed: pressed.map(|(_, ours)| ours).collect(),
        rightwards: gamepad.value(Axis::LeftStickX),
        upwards: gamepad.value(Axis::LeftStickY),
    }
}
