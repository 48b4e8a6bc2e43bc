//! Measures where each frame goes, for the cycle overlay.

use std::collections::VecDeque;

use c64::Machine;
use formats::Labels;
use harness::{Executed, Observer, Reading, Session};

/// The routine in which the game has nothing to do.
pub const IDLE_ROUTINE: &str = "wait_for_tick";
/// The routine whose calls are counted.
pub const METERED_ROUTINE: &str = "overlaps";
/// How many frames the overlay's graph spans.
pub const FRAMES_KEPT: usize = 128;

/// One frame's figures.
#[derive(Clone, Copy, Default)]
pub struct Load {
    /// Cycles outside the idle routine, with those that the VIC-II took meanwhile.
    pub busy: u64,
    pub metered: Reading,
}

/// The figures of the latest frames.
pub struct Cycles {
    idle_routine: u16,
    pub metered_routine: Option<u16>,
    /// The stack pointer inside the idle routine. Interrupts and calls from it lie deeper.
    idle_at: Option<u8>,
    busy: u64,
    pub loads: VecDeque<Load>,
}

impl Cycles {
    /// `None` if the labels lack the idle routine.
    pub fn new(labels: &Labels) -> Option<Self> {
        Some(Self {
            idle_routine: labels.resolve(IDLE_ROUTINE).ok()?,
            metered_routine: labels.resolve(METERED_ROUTINE).ok(),
            idle_at: None,
            busy: 0,
            loads: VecDeque::new(),
        })
    }

    /// Files the frame that `session` has just run.
    pub fn end_frame(&mut self, session: &Session) {
        if self.loads.len() == FRAMES_KEPT {
            self.loads.pop_front();
        }
        self.loads.push_back(Load {
            busy: std::mem::take(&mut self.busy),
            metered: session.meter(),
        });
    }

    fn count(&mut self, executed: &Executed) {
        let sp = executed.before.sp;
        if executed.before.pc == self.idle_routine {
            self.idle_at = Some(sp);
        }
        self.idle_at.take_if(|idle_at| sp > *idle_at);
        if self.idle_at != Some(sp) || executed.is_interrupt() {
            self.busy += u64::from(executed.cycles + executed.stolen);
        }
    }
}

/// The command's own observer, and the overlay's if it is showing.
pub struct Observers<'a, Other> {
    pub cycles: Option<&'a mut Cycles>,
    pub other: &'a mut Other,
}

impl<Other: Observer> Observer for Observers<'_, Other> {
    fn is_watching(&self) -> bool {
        self.cycles.is_some() || self.other.is_watching()
    }

    fn before(&mut self, machine: &Machine) {
        self.other.before(machine);
    }

    fn after(&mut self, executed: &Executed, machine: &Machine) {
        if let Some(cycles) = &mut self.cycles {
            cycles.count(executed);
        }
        self.other.after(executed, machine);
    }
}

#[cfg(test)]
mod tests {
    use c64::Model;
    use formats::Prg;

    use super::*;

    #[test]
    fn only_the_time_outside_the_idle_routine_is_busy() {
        #[rustfmt::skip]
        let program = Prg { load_address: 0xc000, bytes: vec![
            0x78,               //       sei
            0x20, 0x0c, 0xc0,   // loop: jsr idle
            0xa2, 200,          //       ldx #200
            0xca, 0xd0, 0xfd,   // :     dex; bne :-
            0x4c, 0x01, 0xc0,   //       jmp loop
            0xa9, 255,          // idle: lda #255
            0xcd, 0x12, 0xd0,   // :     cmp $d012
            0xd0, 0xfb, 0x60,   //       bne :-; rts
        ]};
        let mut machine = Machine::new(Model::Pal, harness::builtin_roms());
        harness::start(&mut machine, &program, Some(0xc000)).unwrap();
        let mut session = Session::new(machine);
        let mut cycles = Cycles::new(&[(IDLE_ROUTINE, 0xc00c)].into_iter().collect()).unwrap();
        for _ in 0..3 {
            session.run_frame_with(&mut Observers {
                cycles: Some(&mut cycles),
                other: &mut (),
            });
            cycles.end_frame(&session);
        }
        assert_eq!(cycles.loads[2].busy, 6 + 2 + (200 * 5 - 1) + 3);
    }
}
