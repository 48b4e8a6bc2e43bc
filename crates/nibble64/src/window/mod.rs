//! The window: it reads the keys, runs a frame, and shows and sounds it, at the machine's own rate.

#[cfg_attr(
    not(any(feature = "gamepads", windows, target_os = "macos")),
    path = "no_gamepads.rs"
)]
mod gamepads;
mod help;
mod hotkeys;
mod options;
mod playing;
mod screen;
mod system;

use std::io::Write;
use std::time::{Duration, Instant};

use c64::input::Port;
use frontend::Pacer;
use frontend::keys::{Bindings, KeyEvent, Keyboard};
use frontend::play::{Player, Terms};
use frontend::video::Size;
use harness::{Observer, Session};

use crate::interrupt::is_interrupted;
use crate::report::notice;
use crate::runner::{CaptureOptions, Ending, Run};
use crate::sound::Speaker;
use gamepads::Gamepads;
pub use help::help;
pub use options::Options;
use playing::Playing;
use screen::Screen;

/// The host's side of things: screen, speaker and gamepads.
pub struct Window {
    screen: Screen,
    bindings: Bindings,
    joystick: Option<Port>,
    speaker: Option<Speaker>,
    gamepads: Option<Gamepads>,
    prints_stats: bool,
}

impl Window {
    /// Opens a window for `session`'s picture. It can do without sound and gamepads.
    pub fn open(
        options: &Options,
        captures: &CaptureOptions,
        session: &Session,
    ) -> anyhow::Result<Self> {
        let bindings = options.bindings()?;
        let frame = session.machine().frame();
        let size = Size {
            width: frame.width,
            height: frame.height,
        };
        let mut screen = Screen::open(size, options.full_size)?;
        screen.scanlines = options.scanlines;
        screen.palette = captures.palette;
        let speaker = Speaker::open(options.sound, session.machine().model(), captures.sid)
            .unwrap_or_else(|_| {
                notice("no sound device was found, so there is no sound");
                None
            });
        Ok(Self {
            screen,
            bindings,
            joystick: options.joystick,
            speaker,
            gamepads: Gamepads::open(),
            prints_stats: options.stats,
        })
    }

    /// Plays until the window is closed or a stop condition is met.
    pub fn play(
        self,
        run: &mut Run,
        session: &mut Session,
        observer: &mut impl Observer,
        out: &mut dyn Write,
    ) -> anyhow::Result<Ending> {
        let program = run.program;
        let terms = Terms {
            keeps_saves: run.has_disk_file(),
            has_stops: run.has_stops(),
            is_measured: observer.is_watching(),
            ..Terms::of(program.launch, program.labels.clone(), program.layout)
        };
        let keyboard = Keyboard::new(self.bindings.clone(), self.joystick);
        let mut playing = Playing {
            window: self,
            player: Player::new(session.clone(), keyboard, terms),
            run,
            observer,
            gif: None,
        };
        let start = Instant::now();
        let mut pacer = Pacer::new(session.machine().model(), Duration::ZERO);
        let ending = loop {
            // Sleeping first leaves the keys to be read just before the frame that uses them.
            std::thread::sleep(pacer.next_frame(start.elapsed()));
            if is_interrupted() || !playing.window.screen.is_open() {
                break Ok(Ending::Quit);
            }
            if let Some(ending) = playing.tick(start + pacer.due()).transpose() {
                break ending;
            }
        };
        session.clone_from(&playing.player.session);
        if playing.window.prints_stats {
            playing.window.print_stats(&pacer, start.elapsed(), out)?;
        }
        playing.end_gif()?;
        ending
    }

    fn events(&mut self) -> anyhow::Result<Vec<KeyEvent>> {
        let mut events = self.screen.events()?;
        events.extend(self.gamepads.iter_mut().flat_map(Gamepads::events));
        Ok(events)
    }

    fn print_stats(
        &self,
        pacer: &Pacer,
        now: Duration,
        out: &mut dyn Write,
    ) -> std::io::Result<()> {
        writeln!(out, "frames a second: {:.4}", pacer.rate(now))?;
        writeln!(out, "stalls: {}", pacer.stalls())?;
        if let Some(quality) = self.speaker.as_ref().map(Speaker::quality) {
            writeln!(out, "sound underruns: {}", quality.underruns)?;
            writeln!(
                out,
                "sound queued, ms: {:.1}",
                quality.mean_wait().as_secs_f64() * 1000.0
            )?;
        }
        Ok(())
    }
}
