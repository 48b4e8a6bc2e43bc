//! The drive's end of the serial bus: who is addressed, and the handshake of each byte.
//!
//! The drive runs only when the computer touches CIA 2. Its delays are deadlines that it catches
//! up with then, so it needs no events and costs nothing in between.
//!
//! Like a drive with a speeder, it also has a parallel cable to the user port. After the command
//! [`USE_CABLE`], and until the next ATN, data bytes cross it in one step:
//!
//! - To the drive: the computer puts the byte on the cable, then releases CLK and pulls it again.
//! - From the drive: the computer releases DATA, and the drive puts the byte on the cable. It
//!   pulls CLK if more will follow, DATA for the last byte, and neither if it has none. The
//!   computer pulls DATA again to take the byte.

use super::dos::Dos;

const DEVICE: u8 = 8;

const LISTEN: u8 = 0x20;
const UNLISTEN: u8 = 0x3f;
const TALK: u8 = 0x40;
const UNTALK: u8 = 0x5f;
const CHANNEL: u8 = 0x60;
/// Ours; Commodore's DOS gives it no meaning.
const USE_CABLE: u8 = 0xc0;
const CLOSE: u8 = 0xe0;
const OPEN: u8 = 0xf0;

/// A talker that waits this many cycles before a byte means that it is the last.
const LAST_BYTE_DELAY: u64 = 256;
/// How long the drive holds each half of a bit. The protocol's 60 µs are too few when a badline
/// and eight sprites stall the CPU in the middle of a polling loop.
const BIT_HOLD: u64 = 150;
/// How long it holds a level in the handshake, which KERNALs poll in slower loops.
const HANDSHAKE_HOLD: u64 = 220;
/// Lets a listener see DATA released before the first bit may pull it.
const FIRST_BIT_DELAY: u64 = 40;

/// One side of the wires. A line is low if either side pulls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wires {
    pub pulls_atn: bool,
    pub pulls_clock: bool,
    pub pulls_data: bool,
    /// The parallel cable's eight lines, with a 0 for each that is pulled.
    pub cable: u8,
}

impl Wires {
    pub const RELEASED: Self = Self {
        pulls_atn: false,
        pulls_clock: false,
        pulls_data: false,
        cable: 0xff,
    };
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    None,
    Listener,
    Talker,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    /// Acknowledging another device's address, after which it lets go of the bus.
    StandingAside,
    Listening(Listening),
    Talking(Talking),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Listening {
    /// Waiting for the talker to take CLK.
    Present,
    /// Waiting for it to offer a byte.
    Busy,
    Ready,
    AcknowledgingLast,
    ReadyForLast,
    /// Waiting for bit `count` to be valid.
    Setup {
        byte: u8,
        count: u8,
    },
    /// Waiting for the talker to move on from bit `count - 1`.
    Sampled {
        byte: u8,
        count: u8,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Talking {
    /// Waiting for the computer to give up CLK.
    Turnaround,
    Busy,
    Offering {
        byte: u8,
        last: bool,
    },
    /// The listener must notice the delay and pull DATA for a moment.
    SignallingLast {
        byte: u8,
    },
    /// The drive takes CLK at once, as a 1541 does: some KERNALs do not wait for it.
    LastNoticed {
        byte: u8,
    },
    Accepted {
        byte: u8,
    },
    Starting {
        byte: u8,
    },
    Setup {
        byte: u8,
        bit: u8,
    },
    Valid {
        byte: u8,
        bit: u8,
    },
    /// Waiting for the listener to acknowledge the byte.
    Sent,
    OnCable {
        byte: u8,
        last: bool,
    },
}

/// The state of the handshake.
#[derive(Clone)]
pub struct Port {
    computer: Wires,
    role: Role,
    use_cable: bool,
    state: State,
    /// When the state was entered.
    since: u64,
}

impl Default for Port {
    fn default() -> Self {
        let (role, state) = Default::default();
        Self {
            computer: Wires::RELEASED,
            role,
            use_cable: false,
            state,
            since: 0,
        }
    }
}

impl Port {
    /// Catches up to `now` with the wires as they were, then answers `computer`.
    pub fn run(&mut self, now: u64, computer: Wires, dos: &mut Dos) {
        while let Some((delay, next)) = self.timeout(dos)
            && self.since + delay <= now
        {
            self.enter(next, self.since + delay, dos);
        }
        let was = std::mem::replace(&mut self.computer, computer);
        let next = match (was.pulls_atn, computer.pulls_atn, self.role) {
            (false, true, _) => {
                self.use_cable = false;
                Some(State::Listening(Listening::Present))
            }
            (true, false, Role::None) => Some(State::Idle),
            (true, false, Role::Listener) => Some(State::Listening(Listening::Present)),
            (true, false, Role::Talker) => Some(State::Talking(Talking::Turnaround)),
            _ => self.answer(dos),
        };
        if let Some(next) = next {
            self.enter(next, now, dos);
        }
    }

    /// Whether the drive has been addressed, and has not let go of the bus since.
    pub fn is_transferring(&self) -> bool {
        self.role != Role::None && self.state != State::Idle
    }

    /// The drive's side of the wires.
    pub fn wires(&self) -> Wires {
        use {Listening as L, Talking as T};
        let pulling = |pulls_clock, pulls_data| Wires {
            pulls_clock,
            pulls_data,
            ..Wires::RELEASED
        };
        let is_zero = |byte: u8, bit: u8| byte >> bit & 1 == 0;
        match self.state {
            State::StandingAside
            | State::Listening(L::Present | L::Busy | L::AcknowledgingLast) => pulling(false, true),
            State::Talking(T::Busy | T::LastNoticed { .. } | T::Starting { .. } | T::Sent) => {
                pulling(true, false)
            }
            State::Talking(T::Setup { byte, bit }) => pulling(true, is_zero(byte, bit)),
            State::Talking(T::Valid { byte, bit }) => pulling(false, is_zero(byte, bit)),
            State::Talking(T::OnCable { byte, last }) => Wires {
                cable: byte,
                ..pulling(!last, last)
            },
            _ => Wires::RELEASED,
        }
    }

    /// Goes to `state`, and on through every state that the wires already satisfy.
    fn enter(&mut self, state: State, now: u64, dos: &mut Dos) {
        self.since = now;
        self.state = state;
        while let Some(next) = self.answer(dos) {
            self.state = next;
        }
    }

    /// How long the state lasts if the wires stay as they are, and what follows it.
    fn timeout(&self, dos: &Dos) -> Option<(u64, State)> {
        use {Listening as L, Talking as T};
        let talking = |delay, next| (delay, State::Talking(next));
        Some(match self.state {
            State::StandingAside => (HANDSHAKE_HOLD, State::Idle),
            State::Listening(L::Ready) => (LAST_BYTE_DELAY, State::Listening(L::AcknowledgingLast)),
            State::Listening(L::AcknowledgingLast) => {
                (HANDSHAKE_HOLD, State::Listening(L::ReadyForLast))
            }
            State::Talking(T::Busy) if !self.use_cable => (
                HANDSHAKE_HOLD,
                offer(dos, |byte, last| T::Offering { byte, last }),
            ),
            State::Talking(T::Accepted { byte }) => talking(FIRST_BIT_DELAY, T::Starting { byte }),
            State::Talking(T::Starting { byte }) => {
                talking(HANDSHAKE_HOLD - BIT_HOLD, T::Setup { byte, bit: 0 })
            }
            State::Talking(T::Setup { byte, bit }) => talking(BIT_HOLD, T::Valid { byte, bit }),
            State::Talking(T::Valid { bit: 7, .. }) => talking(BIT_HOLD, T::Sent),
            State::Talking(T::Valid { byte, bit }) => {
                talking(BIT_HOLD, T::Setup { byte, bit: bit + 1 })
            }
            _ => return None,
        })
    }

    /// The state that the computer's wires call for, if they call for a change.
    fn answer(&mut self, dos: &mut Dos) -> Option<State> {
        match self.state {
            State::Idle | State::StandingAside => None,
            State::Listening(state) => self.listen(state, dos),
            State::Talking(state) => self.talk(state, dos),
        }
    }

    fn listen(&mut self, state: Listening, dos: &mut Dos) -> Option<State> {
        use Listening::*;
        let Wires {
            pulls_atn,
            pulls_clock,
            pulls_data,
            cable,
        } = self.computer;
        Some(State::Listening(match (state, pulls_clock) {
            (Present, true) => Busy,
            (Busy, false) if self.use_cable && !pulls_atn => {
                dos.receive(cable);
                Present
            }
            (Busy, false) => Ready,
            (Ready | AcknowledgingLast | ReadyForLast, true) => Setup { byte: 0, count: 0 },
            (Setup { byte, count }, false) => Sampled {
                byte: byte | u8::from(!pulls_data) << count,
                count: count + 1,
            },
            (Sampled { byte, count: 8 }, true) => {
                if pulls_atn {
                    self.obey(byte, dos);
                    if addresses_another_device(byte) && !dos.is_version_1 {
                        return Some(State::StandingAside);
                    }
                } else {
                    dos.receive(byte);
                }
                Busy
            }
            (Sampled { byte, count }, true) => Setup { byte, count },
            _ => return None,
        }))
    }

    fn talk(&self, state: Talking, dos: &mut Dos) -> Option<State> {
        use Talking::*;
        Some(State::Talking(match (state, self.computer.pulls_data) {
            (Turnaround, _) if !self.computer.pulls_clock => Busy,
            (Busy, false) if self.use_cable => {
                return Some(offer(dos, |byte, last| OnCable { byte, last }));
            }
            (Offering { byte, last: true }, false) => SignallingLast { byte },
            (SignallingLast { byte }, true) => LastNoticed { byte },
            (Offering { byte, last: false }, false) => Accepted { byte },
            (LastNoticed { byte }, false) => Starting { byte },
            (Sent | OnCable { .. }, true) => {
                dos.advance();
                Busy
            }
            _ => return None,
        }))
    }

    /// Acts on a byte sent under ATN.
    fn obey(&mut self, command: u8, dos: &mut Dos) {
        let channel = command & 0x0f;
        match command {
            _ if command == LISTEN + DEVICE => self.role = Role::Listener,
            _ if command == TALK + DEVICE => self.role = Role::Talker,
            // Addressing another device also ends our turn.
            LISTEN..=UNLISTEN | TALK..=UNTALK => {
                self.role = Role::None;
                dos.end_transfer();
            }
            _ if self.role == Role::None => {}
            USE_CABLE => self.use_cable = true,
            CHANNEL..0x80 => dos.select(channel),
            CLOSE..OPEN => dos.close(channel),
            OPEN.. => dos.begin_open(channel),
            _ => {}
        }
    }
}

fn addresses_another_device(command: u8) -> bool {
    matches!(command, LISTEN..=UNTALK)
        && ![LISTEN + DEVICE, TALK + DEVICE, UNLISTEN, UNTALK].contains(&command)
}

/// A drive with nothing to send lets go of the bus, which the computer reports as a timeout.
fn offer(dos: &Dos, state: impl Fn(u8, bool) -> Talking) -> State {
    match dos.unsent() {
        [] => State::Idle,
        [byte, rest @ ..] => State::Talking(state(*byte, rest.is_empty())),
    }
}
