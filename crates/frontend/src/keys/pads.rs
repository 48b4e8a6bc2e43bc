//! Gamepads, as more host keys.

use super::host::{Button, HostKey, KeyEvent, Pad};

/// How far a stick must lean to count as the direction pad.
const LEAN: f32 = 0.6;

/// A gamepad at one moment.
#[derive(Clone, Debug, Default)]
pub struct PadState {
    pub pressed: Vec<Button>,
    /// The left stick, from -1 to 1.
    pub rightwards: f32,
    pub upwards: f32,
}

impl PadState {
    fn held(&self) -> Vec<Button> {
        let leans = |button| match button {
            Button::Up => self.upwards > LEAN,
            Button::Down => self.upwards < -LEAN,
            Button::Left => self.rightwards < -LEAN,
            Button::Right => self.rightwards > LEAN,
            _ => false,
        };
        let is_held = |button: &Button| self.pressed.contains(button) || leans(*button);
        Button::ALL.into_iter().filter(is_held).collect()
    }
}

/// The first two gamepads to be used.
pub struct Pads([Seat; 2]);

struct Seat {
    pad: Pad,
    device: Option<usize>,
    held: Vec<Button>,
}

impl Default for Pads {
    fn default() -> Self {
        Self([Pad::Pad1, Pad::Pad2].map(|pad| Seat {
            pad,
            device: None,
            held: Vec::new(),
        }))
    }
}

impl Pads {
    /// The releases and presses that bring a device to `state`, which is `None` once it is unplugged.
    pub fn update(&mut self, device: usize, state: Option<&PadState>) -> Vec<KeyEvent> {
        let held = state.map(PadState::held).unwrap_or_default();
        let seat_of = |device| self.0.iter().position(|seat| seat.device == device);
        let free_seat = seat_of(None).filter(|_| !held.is_empty());
        let Some(index) = seat_of(Some(device)).or(free_seat) else {
            return Vec::new();
        };
        let seat = &mut self.0[index];
        let events = changes(seat.pad, &seat.held, &held);
        (seat.device, seat.held) = (state.map(|_| device), held);
        events
    }
}

/// The releases, then the presses, that lead from one set of a pad's buttons to another.
pub fn changes(pad: Pad, before: &[Button], now: &[Button]) -> Vec<KeyEvent> {
    let key = |&button: &Button| HostKey::Button(pad, button);
    let released = before.iter().filter(|button| !now.contains(button));
    let pressed = now.iter().filter(|button| !before.contains(button));
    let releases = released.map(key).map(KeyEvent::Up);
    releases
        .chain(pressed.map(key).map(KeyEvent::Down))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_to_be_used_is_pad_1_until_it_is_unplugged() {
        let left = |pad| HostKey::Button(pad, Button::Left);
        let leaning = PadState {
            rightwards: -0.9,
            ..PadState::default()
        };
        let mut pads = Pads::default();
        assert_eq!(pads.update(0, Some(&PadState::default())), []);
        assert_eq!(
            pads.update(7, Some(&leaning)),
            [KeyEvent::Down(left(Pad::Pad1))]
        );
        assert_eq!(
            pads.update(0, Some(&leaning)),
            [KeyEvent::Down(left(Pad::Pad2))]
        );
        assert_eq!(pads.update(3, Some(&leaning)), []);
        assert_eq!(pads.update(7, None), [KeyEvent::Up(left(Pad::Pad1))]);
        assert_eq!(
            pads.update(3, Some(&leaning)),
            [KeyEvent::Down(left(Pad::Pad1))]
        );
    }
}
