//! One tick of the window: it connects the player to the screen, the speaker and the run's files.

use std::time::{Duration, Instant};

use frontend::keys::{Hotkey, Layout};
use frontend::play::{Host, Player, Ran};
use harness::capture::Gif;
use harness::{Observer, Session};

use super::Window;
use crate::report::notice;
use crate::runner::{Ending, Run};

/// Warp leaves this much of a tick for showing the picture.
const SHOWING_TIME: Duration = Duration::from_millis(4);

/// A run in the window.
pub struct Playing<'a, 'r, O> {
    pub window: Window,
    pub player: Player,
    pub run: &'a mut Run<'r>,
    pub observer: &'a mut O,
    pub gif: Option<Gif>,
}

impl<O: Observer> Playing<'_, '_, O> {
    /// Does all that belongs to one of the host's frames. The next is `due` then.
    pub fn tick(&mut self, due: Instant) -> anyhow::Result<Option<Ending>> {
        for hotkey in self.player.handle(&self.window.events()?) {
            if hotkey == Hotkey::Quit {
                return Ok(Some(Ending::Quit));
            }
            // The game can go on, and a failure that recurs is reported once.
            if let Err(error) = self.obey(hotkey)
                && self.player.say(format!("{error:#}"))
            {
                notice(format_args!("{error:#}"));
            }
        }
        let tick = self.player.tick(&mut Surroundings {
            run: self.run,
            observer: self.observer,
            due,
        });
        if let Some(gif) = self.gif.as_mut().filter(|_| tick.has_run) {
            gif.push(self.player.session.machine().frame());
        }
        if let Some(speaker) = &self.window.speaker {
            speaker.play(tick.sound);
        }
        self.run.make_will(&self.player.session);
        self.show()?;
        Ok(tick.stopped.map(Ending::Stopped))
    }

    fn show(&mut self) -> anyhow::Result<()> {
        let screen = &mut self.window.screen;
        let picture = self.player.picture(screen.visible());
        // In another program a few pixels may be a ball, which must move smoothly.
        if self.run.program.layout == Layout::Game && screen.can_wait(&picture) {
            screen.skip();
            return Ok(());
        }
        screen.show(picture)
    }
}

struct Surroundings<'a, 'r, O> {
    run: &'a mut Run<'r>,
    observer: &'a mut O,
    due: Instant,
}

impl<O: Observer> Host for Surroundings<'_, '_, O> {
    fn run_frame(&mut self, session: &mut Session, overlays: &mut impl Observer) -> Ran {
        self.run
            .frame(session, &mut (overlays, &mut *self.observer))
    }

    fn cannot_pause(&mut self) -> bool {
        self.run.cannot_pause()
    }

    fn has_time_left(&self) -> bool {
        Instant::now() + SHOWING_TIME < self.due
    }

    fn notice(&mut self, text: &str) {
        notice(text);
    }
}
