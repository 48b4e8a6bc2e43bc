//! Follows the host's keys, and says what the C64 should see in each frame.

use std::collections::{BTreeSet, VecDeque};

use c64::input::{Input, Key, Port};

use super::bindings::{Bindings, Role, Section};
use super::host::{HostKey, KeyEvent, Pad, Position, Shortcut};
use super::hotkey::Hotkey;
use super::symbols::{Chord, Shift};

const SHIFTS: [Input; 2] = [Input::Key(Key::LeftShift), Input::Key(Key::RightShift)];

/// The C64's inputs that are down.
pub type Held = BTreeSet<Input>;

/// What the host's keyboard stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The game's actions, for two players.
    Game,
    /// The C64's keyboard, by symbol, and a joystick.
    Commodore,
}

/// A host key that is down. It keeps the meaning that it had when pressed.
struct Pressed {
    /// `None` for one that typed a character without being reported itself.
    key: Option<HostKey>,
    hotkey: Option<Hotkey>,
    chord: Option<Chord>,
}

/// The host's keyboard and gamepads.
pub struct Keyboard {
    pub bindings: Bindings,
    /// The port that the joystick's keys drive. With none they are the C64's keys.
    pub joystick: Option<Port>,
    pressed: Vec<Pressed>,
    /// Each state that the C64 has yet to see.
    unseen: VecDeque<Held>,
    seen: Held,
}

impl Keyboard {
    /// Nothing is held.
    pub fn new(bindings: Bindings, joystick: Option<Port>) -> Self {
        Self {
            bindings,
            joystick,
            pressed: Vec::new(),
            unseen: VecDeque::new(),
            seen: Held::new(),
        }
    }

    /// Takes in events, and returns the hotkeys among them.
    pub fn handle(&mut self, events: &[KeyEvent], layout: Layout) -> Vec<Hotkey> {
        let mut hotkeys = Vec::new();
        let mut events = events.iter().peekable();
        while let Some(&event) = events.next() {
            match event {
                KeyEvent::Down(key) => {
                    let typed = match events.next_if(|next| matches!(next, KeyEvent::Typed(_))) {
                        Some(&KeyEvent::Typed(character)) => Some(character),
                        _ => None,
                    };
                    hotkeys.extend(self.press(key, typed, layout));
                }
                KeyEvent::Typed(character) => {
                    self.tap_nameless_key(character, layout);
                }
                KeyEvent::Up(key) => self.pressed.retain(|pressed| pressed.key != Some(key)),
                KeyEvent::AllUp | KeyEvent::FocusLost => self.pressed.clear(),
            }
            self.note_change();
        }
        hotkeys
    }

    /// What the next frame should see. No input changes twice in a frame, so however quick a tap
    /// is, the C64 sees it down for a frame and then up for a frame.
    pub fn next_frame(&mut self) -> &Held {
        let mut changed = Held::new();
        while let Some(next) = self
            .unseen
            .pop_front_if(|next| can_share_a_frame(&changed, &(&*next ^ &self.seen)))
        {
            changed.extend(next.symmetric_difference(&self.seen));
            self.seen = next;
        }
        &self.seen
    }

    /// Drops the taps that no frame has seen, for when the machine is not running.
    pub fn forget_taps(&mut self) {
        self.unseen.clear();
        self.seen = self.held();
    }

    /// Whether a hotkey's key is still down.
    pub fn is_held(&self, hotkey: Hotkey) -> bool {
        self.pressed
            .iter()
            .any(|pressed| pressed.hotkey == Some(hotkey))
    }

    fn press(&mut self, key: HostKey, typed: Option<char>, layout: Layout) -> Option<Hotkey> {
        if let Some(repeating) = self.pressed.iter().find(|pressed| pressed.key == Some(key)) {
            return repeating.hotkey.filter(|&hotkey| hotkey == Hotkey::Step);
        }
        let (hotkey, chord) = match self.role(key, typed, layout) {
            Some(Role::Hotkey(hotkey)) => (Some(hotkey), None),
            Some(Role::Chord(chord)) => (None, Some(self.make_way_for(chord))),
            Some(Role::Stick(switch)) => (
                None,
                Some(Chord::plain(Input::Joystick(self.port_of(key), switch))),
            ),
            None => (None, None),
        };
        self.pressed.push(Pressed {
            key: Some(key),
            hotkey,
            chord,
        });
        hotkey
    }

    fn tap_nameless_key(&mut self, typed: char, layout: Layout) {
        if let (Layout::Commodore, Some(chord)) = (layout, Chord::typing(typed)) {
            let chord = Some(self.make_way_for(chord));
            self.pressed.push(Pressed {
                key: None,
                hotkey: None,
                chord,
            });
            self.note_change();
            self.pressed.pop();
        }
    }

    fn role(&self, key: HostKey, typed: Option<char>, layout: Layout) -> Option<Role> {
        let bound = |section| self.bindings.role(section, Shortcut { ctrl: false, key });
        // Windows reports AltGr as the left Ctrl with the right Alt.
        let ctrl = self.is_down(Position::LeftCtrl) && !self.is_down(Position::RightAlt);
        // With Ctrl a letter is remembered by its name, so it counts wherever the layout has it.
        let letter = typed.filter(|typed| ctrl && typed.is_ascii_alphabetic());
        let named = letter.and_then(|letter| Position::named(&letter.to_string()));
        let shortcut = Shortcut {
            ctrl,
            key: named.map_or(key, HostKey::Key),
        };
        let hotkey = self.bindings.role(Section::Hotkeys, shortcut);
        hotkey
            .or_else(|| bound(Section::Hotkeys))
            .or_else(|| match layout {
                Layout::Game => bound(Section::Player1).or_else(|| bound(Section::Player2)),
                Layout::Commodore => {
                    let is_stick = self.joystick.is_some() || matches!(key, HostKey::Button(..));
                    (bound(Section::Joystick).filter(|_| is_stick))
                        .or_else(|| bound(Section::C64))
                        .or_else(|| Chord::typing(character_of(key, typed)?).map(Role::Chord))
                }
            })
    }

    /// The second gamepad has the port that the first does not.
    fn port_of(&self, key: HostKey) -> Port {
        let is_second = matches!(key, HostKey::Button(Pad::Pad2, _));
        if (self.joystick == Some(Port::One)) == is_second {
            Port::Two
        } else {
            Port::One
        }
    }

    /// A chord overrides the host's Shift only where it must, and only until the next key: a
    /// letter rolled on to from `'` must not be shifted.
    fn make_way_for(&mut self, mut chord: Chord) -> Chord {
        let is_shifted = self.chords().any(|held| SHIFTS.contains(&held.input));
        if chord.shift == if is_shifted { Shift::Down } else { Shift::Up } {
            chord.shift = Shift::AsHeld;
        }
        for pressed in &mut self.pressed {
            pressed
                .chord
                .take_if(|held| held.shift != Shift::AsHeld && held.shift != chord.shift);
        }
        chord
    }

    fn held(&self) -> Held {
        let mut held: Held = self.chords().map(|chord| chord.input).collect();
        for chord in self.chords() {
            match chord.shift {
                Shift::AsHeld => {}
                Shift::Down => held.extend([SHIFTS[0]]),
                Shift::Up => held.retain(|input| !SHIFTS.contains(input)),
            }
        }
        held
    }

    /// Queues the change as a typist makes it: keys up, then SHIFT, then keys down.
    fn note_change(&mut self) {
        let (old, new) = (self.latest().clone(), self.held());
        let (shifts, kept) = (Held::from(SHIFTS), &old & &new);
        for state in [&kept | &(&old & &shifts), &kept | &(&new & &shifts), new] {
            if state != *self.latest() {
                self.unseen.push_back(state);
            }
        }
    }

    fn latest(&self) -> &Held {
        self.unseen.back().unwrap_or(&self.seen)
    }

    fn chords(&self) -> impl Iterator<Item = Chord> {
        self.pressed.iter().filter_map(|pressed| pressed.chord)
    }

    fn is_down(&self, key: Position) -> bool {
        self.pressed
            .iter()
            .any(|pressed| pressed.key == Some(HostKey::Key(key)))
    }
}

/// A letter that the C64 lacks, such as a Cyrillic one, gives way to what a US keyboard has in its
/// place. So does a letter or digit of which the host says nothing.
fn character_of(key: HostKey, typed: Option<char>) -> Option<char> {
    let HostKey::Key(position) = key else {
        return None;
    };
    match typed {
        Some(typed) if typed.is_ascii() || !typed.is_alphabetic() => Some(typed),
        Some(_) => position.us_character(),
        None => position
            .us_character()
            .filter(|&character| character.is_alphanumeric() || character == ' '),
    }
}

/// SHIFT changes in a frame of its own. A frame can begin halfway through the KERNAL's scan, which
/// would then pair the old SHIFT with the new key.
fn can_share_a_frame(changed: &Held, more: &Held) -> bool {
    let keys = changed
        .union(more)
        .filter(|input| matches!(input, Input::Key(_)));
    let are_shifts: BTreeSet<bool> = keys.map(|key| SHIFTS.contains(key)).collect();
    changed.is_disjoint(more) && are_shifts.len() < 2
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `+key` presses, `-key` releases, `=c` types, and `focus` changes the focus.
    fn events(text: &str) -> Vec<KeyEvent> {
        let key = |name: &str| name.parse::<Shortcut>().unwrap().key;
        let event = |word: &str| match word.split_at(1) {
            ("+", name) => KeyEvent::Down(key(name)),
            ("-", name) => KeyEvent::Up(key(name)),
            ("=", character) => KeyEvent::Typed(character.parse().unwrap()),
            _ => KeyEvent::FocusLost,
        };
        text.split(' ').map(event).collect()
    }

    /// What each frame sees until nothing is left to see.
    fn frames(layout: Layout, joystick: Option<Port>, text: &str) -> Vec<String> {
        let mut keyboard = Keyboard::new(Bindings::default(), joystick);
        keyboard.handle(&events(text), layout);
        let mut frames = Vec::new();
        while !keyboard.unseen.is_empty() {
            let mut names: Vec<_> = keyboard.next_frame().iter().map(Input::to_string).collect();
            names.sort();
            frames.push(names.join(" "));
        }
        frames
    }

    fn game(text: &str) -> Vec<String> {
        frames(Layout::Game, None, text)
    }

    fn commodore(text: &str) -> Vec<String> {
        frames(Layout::Commodore, None, text)
    }

    #[test]
    fn taps_within_one_frame_are_spread_out_in_order() {
        assert_eq!(
            game("+left -left +left -left +space -space"),
            ["j", "", "j", "space", ""]
        );
    }

    #[test]
    fn different_keys_do_not_wait_for_each_other() {
        assert_eq!(game("+left +up +a +tab"), ["b f i j"]);
    }

    #[test]
    fn a_repeating_key_stays_down() {
        assert_eq!(commodore("+a =a +a =a +a =a"), ["a"]);
    }

    #[test]
    fn an_action_is_held_until_its_last_key_is_released() {
        assert_eq!(game("+period +x -period"), ["x"]);
    }

    #[test]
    fn a_change_of_focus_releases_everything() {
        assert_eq!(game("+left +down focus"), ["j k", ""]);
    }

    #[test]
    fn a_key_is_released_under_the_layout_that_pressed_it() {
        let mut keyboard = Keyboard::new(Bindings::default(), None);
        keyboard.handle(&events("+left"), Layout::Game);
        keyboard.next_frame();
        keyboard.handle(&events("-left"), Layout::Commodore);
        assert!(keyboard.next_frame().is_empty());
    }

    #[test]
    fn symbols_add_or_lift_shift_a_frame_ahead() {
        assert_eq!(commodore("+leftshift +a =A"), ["leftshift", "a leftshift"]);
        assert_eq!(
            commodore("+leftshift +8 =* -8"),
            ["leftshift", "", "asterisk", "", "leftshift"]
        );
        assert_eq!(
            commodore("+apostrophe =' +s =s"),
            ["leftshift", "7 leftshift", "leftshift", "", "s"]
        );
        assert_eq!(
            commodore("+up -up"),
            ["leftshift", "cursordown leftshift", "leftshift", ""]
        );
    }

    #[test]
    fn shift_can_join_a_symbol_that_is_held() {
        assert_eq!(
            commodore("+comma =, +leftshift"),
            ["comma", "comma leftshift"]
        );
    }

    #[test]
    fn a_character_from_a_nameless_key_is_a_tap() {
        assert_eq!(commodore("=+"), ["plus", ""]);
    }

    #[test]
    fn every_input_of_the_c64_can_be_reached() {
        let typed = (' '..='~')
            .filter_map(Chord::typing)
            .map(|chord| chord.input);
        let Bindings(all) = Bindings::default();
        let bound = all.iter().filter(|binding| binding.section == Section::C64);
        let named = bound.filter_map(|binding| match binding.role {
            Role::Chord(chord) => Some(chord.input),
            _ => None,
        });
        let keys = Input::all().filter(|input| !matches!(input, Input::Joystick(..)));
        assert_eq!(typed.chain(named).collect::<Held>(), keys.collect());
    }

    #[test]
    fn an_arrow_is_a_joystick_or_a_cursor_key_but_never_both() {
        assert_eq!(commodore("+right +rightctrl"), ["cursorright"]);
        assert_eq!(
            frames(Layout::Commodore, Some(Port::One), "+right +rightctrl"),
            ["joy1.fire joy1.right"]
        );
    }

    #[test]
    fn gamepads_are_the_two_players_or_the_two_joysticks() {
        assert_eq!(game("+pad1.left +pad2.left"), ["f j"]);
        assert_eq!(commodore("+pad1.left +pad2.south"), ["joy1.fire joy2.left"]);
    }

    #[test]
    fn a_hotkey_does_not_reach_the_c64() {
        let mut keyboard = Keyboard::new(Bindings::default(), None);
        let hotkeys = keyboard.handle(&events("+leftctrl +p +p -leftctrl +f9"), Layout::Commodore);
        assert_eq!(hotkeys, [Hotkey::Pause, Hotkey::Rewind]);
        assert!(keyboard.is_held(Hotkey::Rewind) && keyboard.next_frame().is_empty());
    }

    #[test]
    fn the_game_goes_by_position_and_typing_by_symbol() {
        assert_eq!(game("+z =y +x =ч"), ["x z"]);
        assert_eq!(
            commodore("+z =y +x =ч +comma =б +3 =£"),
            ["comma pound x y"]
        );
    }

    #[test]
    fn with_ctrl_a_letter_counts_wherever_the_layout_has_it() {
        let hotkeys =
            |text| Keyboard::new(Bindings::default(), None).handle(&events(text), Layout::Game);
        assert_eq!(hotkeys("+leftctrl +a =q"), [Hotkey::Quit]);
        assert_eq!(hotkeys("+leftctrl +q =a"), []);
        assert_eq!(hotkeys("+leftctrl +q =й"), [Hotkey::Quit]);
    }

    #[test]
    fn altgr_is_not_ctrl() {
        assert_eq!(commodore("+leftctrl +rightalt +q =@"), ["at"]);
    }
}
