use formats::Script;
use harness::{Drive, Request};

use super::*;
use crate::keys::{Bindings, HostKey, Position};

struct Bare;

impl Host for Bare {
    fn run_frame(&mut self, session: &mut Session, observer: &mut impl Observer) -> Ran {
        Ran::frame(session, observer)
    }
}

fn player(script: &str) -> Player {
    let script = Script::parse(script, &tetris::Action::script_keys()).unwrap();
    let options = tetris::Options::from_recording(&script.settings).unwrap();
    let request = Request {
        script: script.into(),
        ..Request::default()
    };
    let game = tetris::Game::new(&options, &request).unwrap();
    Player::new(
        game.launch.power_on(Drive::AsScripted).unwrap(),
        Keyboard::new(Bindings::default(), None),
        Terms::of(&game.launch, game.edition.labels, Layout::Game),
    )
}

impl Player {
    fn after(&mut self, events: &[KeyEvent]) -> &mut Self {
        self.handle(events);
        for _ in 0..30 {
            self.tick(&mut Bare);
        }
        self
    }

    fn has(&self, flag: &str) -> bool {
        let address = self.terms.labels.resolve(flag).unwrap();
        self.session.machine().ram()[usize::from(address)] != 0
    }

    fn is_paused(&self) -> bool {
        harness::capture::screen_text(self.session.machine()).contains("RESUME")
    }
}

fn tap(position: Position) -> [KeyEvent; 2] {
    [true, false].map(|is_down| KeyEvent::of(HostKey::Key(position), is_down))
}

#[test]
fn losing_the_focus_pauses_the_game_once() {
    let mut player = player("set mode marathon");
    assert!(!player.after(&[KeyEvent::AllUp]).is_paused());
    assert!(player.after(&[KeyEvent::FocusLost]).is_paused());
    assert!(player.after(&[KeyEvent::FocusLost]).is_paused());
    assert!(
        !player
            .after(&tap(Position::P))
            .after(&[])
            .has("pause_asked")
    );
    assert!(!player.is_paused());
}

#[test]
fn losing_the_focus_on_the_title_does_not_pause_the_next_game() {
    assert!(!player("").after(&[KeyEvent::FocusLost]).has("pause_asked"));
}

#[test]
fn losing_the_focus_does_not_disturb_a_script() {
    let mut player = player("set mode marathon\n40 tap left");
    assert!(!player.after(&[KeyEvent::FocusLost]).is_paused());
    assert!(player.after(&[]).is_paused());
}

#[test]
fn rewinding_keeps_a_game_out_of_the_tables() {
    let mut player = player("set mode marathon");
    assert!(!player.after(&[]).has(ASSISTED));
    let [down, up] = tap(Position::F9);
    assert_eq!(player.after(&[down]).session.frames(), 0);
    assert!(player.after(&[up]).has(ASSISTED));
}
