//! One tick of the window: keys in, frames run, picture and sound out.

use std::time::{Duration, Instant};

use harness::capture::Gif;
use harness::{Observer, Session, Stopped, Verdict};

use super::Window;
use super::help::{control_lines, hotkey_lines};
use super::history::{History, Snapshot};
use super::keys::{Held, Hotkey, KeyEvent};
use crate::report::notice;
use crate::runner::{Ending, Layout, Run};
use crate::sound::SoundFrame;
use frontend::video::cycles::{Cycles, Observers};
use frontend::video::{Overlay, Picture};

const MESSAGE_TIME: Duration = Duration::from_secs(3);
/// Warp leaves this much of a tick for showing the picture.
const SHOWING_TIME: Duration = Duration::from_millis(4);
/// The game's byte that is not zero while a name is being typed.
const TYPING: &str = "typing";

/// How fast the machine goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    Normal,
    Warp,
    Paused,
    /// One frame, then paused.
    Step,
}

/// A session in the window, and the state of the hotkeys.
pub struct Player<'a, 'r, O> {
    pub window: Window,
    pub run: &'a mut Run<'r>,
    pub session: &'a mut Session,
    pub observer: &'a mut O,
    /// The live inputs that the session has been told are down.
    held: Held,
    typing: Option<u16>,
    /// Why the CPU is halted, if it is.
    jam: Option<Stopped>,
    message: Option<(String, Instant)>,
    /// Shown until the first key is pressed.
    hint: Option<String>,
    pub history: History,
    pub speed: Speed,
    pub muted: bool,
    pub shows_help: bool,
    pub cycles: Option<Cycles>,
    pub gif: Option<Gif>,
}

impl<'a, 'r, O: Observer> Player<'a, 'r, O> {
    pub fn new(
        window: Window,
        run: &'a mut Run<'r>,
        session: &'a mut Session,
        observer: &'a mut O,
    ) -> Self {
        let help_key = window.keyboard.bindings.key_of(Hotkey::Help);
        Self {
            typing: run.program.labels.resolve(TYPING).ok(),
            window,
            run,
            session,
            observer,
            held: Held::new(),
            jam: None,
            message: None,
            hint: help_key.map(|key| format!("{key} lists the keys")),
            history: History::default(),
            speed: Speed::Normal,
            muted: false,
            shows_help: false,
            cycles: None,
            gif: None,
        }
    }

    /// Does all that belongs to one of the host's frames. The next is `due` then.
    pub fn tick(&mut self, due: Instant) -> anyhow::Result<Option<Ending>> {
        let (events, layout) = (self.window.events()?, self.layout());
        if events
            .iter()
            .any(|event| matches!(event, KeyEvent::Down(_)))
        {
            self.hint = None;
        }
        for hotkey in self.window.keyboard.handle(&events, layout) {
            if hotkey == Hotkey::Quit {
                return Ok(Some(Ending::Quit));
            }
            if let Err(error) = self.obey(hotkey) {
                self.complain(error);
            }
        }

        let (mut sound, mut ending) = (None, None);
        let is_paused = self.speed == Speed::Paused || self.shows_help;
        if (self.is_rewinding() || is_paused) && !self.run.cannot_pause() {
            self.window.keyboard.forget_taps();
            if let Some(snapshot) = self.is_rewinding().then(|| self.history.rewind()).flatten() {
                self.go_back_to(snapshot);
            }
        } else {
            self.history.advance(|| Snapshot {
                session: self.session.clone(),
                held: self.held.clone(),
            });
            (sound, ending) = self.run_frame();
            while self.speed == Speed::Warp
                && ending.is_none()
                && Instant::now() + SHOWING_TIME < due
            {
                (_, ending) = self.run_frame();
            }
            if let Some(gif) = &mut self.gif {
                gif.push(self.session.machine().frame());
            }
        }
        if let Some(speaker) = &self.window.speaker {
            speaker.play(sound.filter(|_| self.speed == Speed::Normal && !self.muted));
        }
        if self.speed == Speed::Step {
            self.speed = Speed::Paused;
        }
        self.run.make_will(self.session);
        self.show()?;
        Ok(ending)
    }

    /// While the game takes a name, the host's letters are letters.
    fn layout(&self) -> Layout {
        let is_typing = self
            .typing
            .is_some_and(|typing| self.session.machine().peek(typing) != 0);
        if is_typing {
            Layout::Commodore
        } else {
            self.run.program.layout
        }
    }

    fn is_rewinding(&self) -> bool {
        self.window.keyboard.is_held(Hotkey::Rewind) && !self.observer.is_watching()
    }

    fn run_frame(&mut self) -> (Option<SoundFrame>, Option<Ending>) {
        let held = self.window.keyboard.next_frame();
        // Releases go first, as they would on a keyboard.
        for &input in self
            .held
            .difference(held)
            .chain(held.difference(&self.held))
        {
            self.session.set_input(input, held.contains(&input));
        }
        self.held.clone_from(held);

        if matches!(self.speed, Speed::Warp | Speed::Step) {
            self.run.mark_assisted(self.session);
        }
        let awaited_verdict = self.session.awaits_verdict();
        let mut observers = Observers {
            cycles: self.cycles.as_mut(),
            other: self.observer,
        };
        let ran = self.run.frame(self.session, &mut observers);
        if let Some(cycles) = &mut self.cycles {
            cycles.end_frame(self.session);
        }
        if awaited_verdict && self.session.verdict() == Some(Verdict::Different) {
            self.say("The replay has not ended as recorded");
        }
        match ran.disk {
            Ok(false) => {}
            Ok(true) => self.history.close_the_past(),
            Err(error) => {
                self.history.close_the_past();
                // The window has room for the cause, but not for the file's whole path too.
                let cause = format!("Not saved: {}", error.cause);
                self.complain_briefly(&error.to_string(), cause);
            }
        }

        // A halted program stays on show, and can be rewound or reset, unless a stop was asked for.
        let stays = |stopped: &Stopped| {
            matches!(stopped, Stopped::Jam { .. } | Stopped::Rom(_)) && !self.run.has_stops()
        };
        let jam = ran.stopped.filter(stays);
        if let (None, Some(jam)) = (std::mem::replace(&mut self.jam, jam), jam) {
            notice(jam);
        }
        (
            Some(ran.sound),
            ran.stopped.filter(|_| jam.is_none()).map(Ending::Stopped),
        )
    }

    /// The present, to come back to.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            session: self.session.clone(),
            held: self.held.clone(),
        }
    }

    /// Replaces the present. The next frame tells it which keys have changed since.
    pub fn go_to(&mut self, snapshot: Snapshot) {
        (*self.session, self.held, self.jam) = (snapshot.session, snapshot.held, None);
        self.set_meter();
    }

    /// Goes to an earlier state, from which no game enters the score tables.
    pub fn go_back_to(&mut self, snapshot: Snapshot) {
        self.go_to(snapshot);
        self.run.mark_assisted(self.session);
    }

    /// Times the game's routine only while the overlay shows it.
    pub fn set_meter(&mut self) {
        self.session.set_meter(
            self.cycles
                .as_ref()
                .and_then(|cycles| cycles.metered_routine),
        );
    }

    /// Shows a message for a moment.
    pub fn say(&mut self, text: impl Into<String>) {
        self.message = Some((text.into(), Instant::now() + MESSAGE_TIME));
    }

    /// Reports a failure that the game can go on after, once however often it recurs.
    fn complain(&mut self, error: anyhow::Error) {
        let text = format!("{error:#}");
        self.complain_briefly(&text, text.clone());
    }

    fn complain_briefly(&mut self, in_full: &str, in_window: String) {
        if self
            .message
            .as_ref()
            .is_none_or(|(last, _)| *last != in_window)
        {
            notice(in_full);
        }
        self.say(in_window);
    }

    fn status_line(&self) -> Option<String> {
        let message = self
            .message
            .as_ref()
            .filter(|(_, until)| Instant::now() < *until);
        Some(match message {
            _ if self.is_rewinding() && self.history.is_empty() => {
                "Rewound as far as it goes".into()
            }
            _ if self.is_rewinding() => "Rewinding".into(),
            Some((text, _)) => text.clone(),
            None if self.speed == Speed::Paused => {
                format!("Paused at frame {}", self.session.frames())
            }
            None if self.speed == Speed::Warp => "Warp".into(),
            None if self.gif.is_some() => "Recording a GIF".into(),
            None => self.jam.map(|jam| jam.to_string()).or(self.hint.clone())?,
        })
    }

    /// Takes a message down early, so that it does not hide a change of speed.
    pub fn say_nothing(&mut self) {
        self.message = None;
    }

    fn show(&mut self) -> anyhow::Result<()> {
        let mut picture = Picture::of(self.session.machine().frame());
        let mut overlay = Overlay::new(&mut picture, self.window.screen.visible());
        if let Some(cycles) = &self.cycles {
            overlay.cycles(cycles, self.session.machine().model().cycles_per_frame());
        }
        if self.shows_help {
            let (bindings, layout) = (&self.window.keyboard.bindings, self.run.program.layout);
            overlay.help(
                &control_lines(bindings, layout),
                &hotkey_lines(bindings, layout),
            );
        } else if let Some(text) = self.status_line() {
            overlay.message(&text);
        }
        // In another program a few pixels may be a ball, which must move smoothly.
        if self.run.program.layout == Layout::Game && self.window.screen.can_wait(&picture) {
            self.window.screen.skip();
            return Ok(());
        }
        self.window.screen.show(picture)
    }
}
