//! From a script or a recording to a session at frame 0.

use std::collections::BTreeSet;
use std::sync::Arc;

use c64::{DiskDrive, Machine, Model, Roms};
use formats::{DiskExcerpt, Error, Prg, Result, Script};

use super::origin::{self, Chips, Data, Origin, Poke, Subject, fingerprint, image_of, roms_of};
use super::{Session, Setup, version_1};
use crate::{Medium, builtin_roms, start_from};

/// The name under which a script has PAL or NTSC.
pub const MODEL_SETTING: &str = "model";

/// Takes a machine from power-on to the start of frame 0.
pub trait Boot: Fn(&mut Machine) -> Result<Setup> + Send + Sync + 'static {}
impl<F: Fn(&mut Machine) -> Result<Setup> + Send + Sync + 'static> Boot for F {}

/// The input to play, and the machine that the user asks for.
#[derive(Clone, Default)]
pub struct Request {
    /// A typed script, a recording, or nothing.
    pub script: Arc<Script>,
    /// ROMs to use instead of the built-in ones.
    pub roms: Option<Roms>,
    /// A model that wins over the script's.
    pub model: Option<Model>,
}

/// A program that is ready to be switched on, as often as need be.
///
/// ```
/// use harness::formats::{Prg, Script};
/// use harness::{Drive, Request, Verdict};
///
/// // $c000: inc $02; jmp $c000
/// let prg = Prg::parse(&[0x00, 0xc0, 0xe6, 0x02, 0x4c, 0x00, 0xc0])?;
/// let mut live = Request::default().program(&prg, None)?.power_on(Drive::AsScripted)?;
/// live.run_frame();
/// let text = live.recording().to_string();
///
/// let request = Request { script: Script::parse(&text, &[])?.into(), ..Request::default() };
/// let mut replay = request.replay(|_| true)?.unwrap().power_on(Drive::AsScripted)?;
/// replay.run_frame();
/// assert_eq!(replay.verdict(), Some(Verdict::Same));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Launch {
    script: Arc<Script>,
    model: Model,
    roms: Roms,
    chips: Chips,
    subject: Subject,
    boot: Arc<dyn Boot>,
    /// Set if the script is a recording that runs on what it was made on.
    replay: Option<Replay>,
}

#[derive(Clone, Default)]
struct Replay {
    disk: Option<u64>,
    pokes: BTreeSet<Poke>,
}

/// What is in drive 8 at power-on.
#[derive(Clone)]
pub enum Drive {
    /// What the script's `set disk` lines say, and with none no drive.
    AsScripted,
    /// Some files, which the recording will carry.
    Excerpt(DiskExcerpt),
    /// A disk that the recording will only name by its fingerprint.
    Whole(Box<DiskDrive>),
}

impl Request {
    /// Runs the script on today's built-in ROM, unless others are given.
    pub fn afresh(&self, subject: Subject, boot: impl Boot) -> Result<Launch> {
        self.on(builtin_roms(), subject, boot)
    }

    /// Whether the script is a recording of version 1, and the request leaves it as it was made.
    pub fn replays_version_1(&self) -> bool {
        self.script.is_recording_of_version_1() && !self.changes_model()
    }

    /// Replays such a recording on the first release's built-in ROM, unless others are given.
    pub fn version_1(&self, subject: Subject, boot: impl Boot) -> Result<Launch> {
        Ok(Launch {
            replay: Some(Replay::default()),
            ..self.on(version_1::roms(), subject, boot)?
        })
    }

    /// Replays a recording on the program and the built-in ROM that it carries.
    ///
    /// It is `None` if the script carries none, or has to be played as a script: because the
    /// request changes the machine, or the caller `wants` another program. A recording that has
    /// its hash and cannot reach it is an error.
    pub fn replay(&self, wants: impl FnOnce(&Subject) -> bool) -> Result<Option<Launch>> {
        if self.script.data.is_empty() {
            return self.cannot_replay("its `data` lines are missing");
        }
        let Data { origin, pokes } = Data::decode(&self.script.data)?;
        if self.changes_model() || !wants(&origin.subject) {
            return Ok(None);
        } else if origin.subject.settings != self.script.settings {
            return self.cannot_replay("its `set` lines have been changed");
        }
        let roms = match (&origin.roms, self.given_roms()) {
            (Chips::Builtin(image), None) => {
                roms_of(image[..].try_into().map_err(|_| origin::damaged())?)
            }
            (Chips::Builtin(_), Some(_)) => {
                return self.cannot_replay("it was made on the built-in ROM, without --roms");
            }
            (chips, Some((roms, given))) if *chips == given => roms,
            (_, Some(_)) => return self.cannot_replay("it was made with other --roms than these"),
            (_, None) => return self.cannot_replay("it needs the --roms that it was made with"),
        };
        let Origin {
            subject,
            roms: chips,
            disk,
            setup,
            first_cycle,
        } = origin;
        Ok(Some(Launch {
            script: self.script.clone(),
            model: self.chosen_model()?,
            roms,
            chips,
            subject,
            boot: Arc::new(move |machine: &mut Machine| {
                setup.repeat(machine, first_cycle);
                Ok(setup.clone())
            }),
            replay: Some(Replay { disk, pokes }),
        }))
    }

    /// Runs any program, from `address` if that is given. A recording of it is replayed, and one
    /// of another program, such as an earlier build, is played as a script.
    pub fn program(&self, prg: &Prg, address: Option<u16>) -> Result<Launch> {
        self.program_from(Medium::File, prg, address)
    }

    /// [`program`](Self::program), for one that may be the first on a disk.
    pub fn program_from(&self, medium: Medium, prg: &Prg, address: Option<u16>) -> Result<Launch> {
        let entry = address.map_or(Vec::new(), |address| address.to_le_bytes().into());
        let subject = Subject {
            fingerprint: fingerprint(&[prg.to_bytes(), entry].concat()),
            ..Subject::default()
        };
        let prg = prg.clone();
        if self.replays_version_1() {
            return self.version_1(subject, move |machine: &mut Machine| {
                let mut setup = version_1::start(machine, &prg, address)
                    .ok_or_else(|| Error::new("the program does not start on these ROMs"))?;
                setup.use_drive_of_version_1(machine);
                Ok(setup)
            });
        }
        match self.replay(|recorded| recorded.fingerprint == subject.fingerprint)? {
            Some(replay) => Ok(replay),
            None => self.afresh(subject, move |machine: &mut Machine| {
                let mut setup = Setup::default();
                start_from(medium, machine, &prg, address, &mut setup).map_err(Error::new)?;
                Ok(setup)
            }),
        }
    }

    fn on(&self, builtin: Roms, mut subject: Subject, boot: impl Boot) -> Result<Launch> {
        let model = self.chosen_model()?;
        subject
            .settings
            .insert(MODEL_SETTING.into(), model.to_string());
        let own = || (builtin.clone(), Chips::Builtin(image_of(&builtin)));
        let (roms, chips) = self.given_roms().unwrap_or_else(own);
        Ok(Launch {
            script: self.script.clone(),
            model,
            roms,
            chips,
            subject,
            boot: Arc::new(boot),
            replay: None,
        })
    }

    /// Asking for the built-in ROMs is the same as asking for none.
    fn given_roms(&self) -> Option<(Roms, Chips)> {
        let roms = self.roms.clone()?;
        let image = image_of(&roms);
        (image != image_of(&builtin_roms())).then(|| (roms, Chips::Given(fingerprint(&image))))
    }

    fn chosen_model(&self) -> Result<Model> {
        let scripted = self.script.settings.get(MODEL_SETTING);
        let scripted = scripted.map(|name| model_of_setting(name)).transpose()?;
        Ok(self.model.or(scripted).unwrap_or_default())
    }

    fn changes_model(&self) -> bool {
        let scripted = self.script.settings.get(MODEL_SETTING);
        self.model.is_some() && self.model != scripted.and_then(|name| name.parse().ok())
    }

    fn cannot_replay(&self, cause: &str) -> Result<Option<Launch>> {
        self.script
            .hash
            .map_or(Ok(None), |_| Err(cannot_replay(cause)))
    }
}

fn cannot_replay(cause: &str) -> Error {
    Error::new(format!(
        "the recording cannot be replayed: {cause} (delete its `hash` line to play its input anyway)"
    ))
}

/// The model that `set model` names.
pub fn model_of_setting(name: &str) -> Result<Model> {
    let unknown = |_| {
        Error::new(format!(
            "`set {MODEL_SETTING}` takes pal or ntsc, not `{name}`"
        ))
    };
    name.parse().map_err(unknown)
}

impl Launch {
    /// Also puts `files` into RAM just before frame 0. A replay has those that it was made with.
    #[must_use]
    pub fn loading(mut self, files: Vec<Prg>) -> Self {
        if !self.is_replay() {
            let boot = self.boot;
            self.boot = Arc::new(move |machine: &mut Machine| {
                let mut setup = boot(machine)?;
                for file in &files {
                    setup.write(machine, file.load_address, &file.bytes);
                }
                Ok(setup)
            });
        }
        self
    }

    /// The input that will be played.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// PAL or NTSC.
    pub fn model(&self) -> Model {
        self.model
    }

    /// What is known of the program.
    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    /// Whether the script is a recording that runs on what it was made on.
    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    /// The [`fingerprint`] of the disk that a replay needs, if its recording does not carry it.
    pub fn needed_disk(&self) -> Option<u64> {
        self.replay.as_ref()?.disk
    }

    /// A new session at frame 0, whose [recording](Session::recording) carries all of this.
    pub fn power_on(&self, drive: Drive) -> Result<Session> {
        let (disks, whole) = match drive {
            Drive::AsScripted => (self.script.disks.clone(), None),
            Drive::Excerpt(excerpt) => ([(0, excerpt)].into(), None),
            Drive::Whole(drive) => (Default::default(), Some(*drive)),
        };
        let disk = whole
            .as_ref()
            .map(|drive| fingerprint(drive.disk().as_bytes()));
        let hash = self.script.hash.filter(|_| self.is_replay());
        if hash.is_some()
            && self
                .needed_disk()
                .is_some_and(|needed| Some(needed) != disk)
        {
            return Err(cannot_replay(
                "it needs the --disk that it was made with, as that was then",
            ));
        }

        let mut machine = Machine::new(self.model, self.roms.clone());
        machine.set_keyboard_diodes(self.subject.has_diodes);
        machine.set_disk_drive(whole.or_else(|| disks.get(&0).map(drive_with)));
        let setup = (self.boot)(&mut machine)?;
        let origin = Origin {
            subject: self.subject.clone(),
            roms: self.chips.clone(),
            disk,
            setup,
            first_cycle: machine.cycles(),
        };
        let mut session = Session::new(machine);
        session.script = self.script.clone();
        session.tape.origin = Some(origin.into());
        session.tape.disks = disks.into();
        session.tape.pokes = self.replay.clone().unwrap_or_default().pokes.into();
        session.expect(hash);
        Ok(session)
    }

    /// The addresses that were written on the way to frame 0 of a session that has just been
    /// [powered on](Self::power_on), for [`Inspector::sanitizing`](crate::Inspector::sanitizing).
    pub fn written_before(&self, session: &Session) -> BTreeSet<u16> {
        let mut machine = Machine::new(self.model, self.roms.clone());
        let drive = session.machine().disk_drive();
        machine.set_disk_drive(drive.map(|drive| DiskDrive::new(drive.disk().clone())));
        machine.set_drawing(false);
        let origin = session.tape.origin.iter();
        origin
            .flat_map(|origin| origin.setup.written(&mut machine, origin.first_cycle).0)
            .collect()
    }
}

fn drive_with(disk: &DiskExcerpt) -> DiskDrive {
    let mut drive = DiskDrive::new(disk.to_disk());
    drive.set_write_protected(disk.is_protected());
    drive
}
