//! The game that a script or a recording is played on.

use c64::Machine;
use formats::{Error, Result};
use harness::{Launch, Request, Setup, Subject, fingerprint};

use crate::{Edition, Options, version_1};

/// A game, of this release or a recording's, that is ready to be switched on.
#[derive(Clone)]
pub struct Game {
    pub edition: Edition,
    pub launch: Launch,
}

impl Game {
    /// Today's game, which is told that it is played here and not on a C64.
    pub fn new(options: &Options, request: &Request) -> Result<Self> {
        let mut build = options.build().map_err(Error::new)?;
        build.patch("option::in_window", [1]);
        let edition = Edition::of(&build);
        let subject = Subject {
            fingerprint: fingerprint(&build.prg().to_bytes()),
            settings: options.to_recording(),
            ..subject_of(&edition)
        };
        let launch = request.afresh(subject, move |machine: &mut Machine| {
            let mut setup = Setup::default();
            build.boot_noted(machine, &mut setup).map_err(Error::new)?;
            Ok(setup)
        })?;
        Ok(Self { edition, launch })
    }

    /// The game that the request's recording was made on, whichever release that was. `None` if
    /// it is a script, or has to be played as one, on today's game.
    pub fn recorded(request: &Request) -> Result<Option<Self>> {
        if request.replays_version_1() && version_1::Game::made(&request.script) {
            let game = version_1::Game::with(&request.script.settings)?;
            let edition = game.edition.clone();
            let subject = Subject {
                settings: request.script.settings.clone(),
                ..subject_of(&edition)
            };
            let boot = move |machine: &mut Machine| game.boot(machine).map_err(Error::new);
            let launch = request.version_1(subject, boot)?;
            return Ok(Some(Self { edition, launch }));
        }
        let Some(launch) = request.replay(|subject| Edition::is_in(&subject.notes))? else {
            return Ok(None);
        };
        let edition = Edition::from_notes(&launch.subject().notes)?;
        Ok(Some(Self { edition, launch }))
    }
}

fn subject_of(edition: &Edition) -> Subject {
    Subject {
        has_diodes: true,
        notes: edition.to_notes(),
        ..Subject::default()
    }
}
