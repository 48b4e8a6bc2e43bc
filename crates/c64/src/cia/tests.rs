//! The CIA by itself, cycle by cycle.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const PRA: u8 = 0;
const PRB: u8 = 1;
const DDRA: u8 = 2;
const TA_LO: u8 = 4;
const TA_HI: u8 = 5;
const TB_LO: u8 = 6;
const TB_HI: u8 = 7;
const TENTHS: u8 = 8;
const SECONDS: u8 = 9;
const MINUTES: u8 = 10;
const HOURS: u8 = 11;
const SDR: u8 = 12;
const ICR: u8 = 13;
const CRA: u8 = 14;
const CRB: u8 = 15;

/// Cycles between mains pulses, short so that the clock does much in a test.
const MAINS: u64 = 50;

/// A CIA with nothing connected. Each write takes four cycles, as an absolute store does.
struct Bench {
    cia: Cia,
    now: u64,
}

impl Bench {
    fn with(writes: &[(u8, u8)]) -> Self {
        let mut bench = Self {
            cia: Cia::new(MAINS as u32),
            now: 0,
        };
        bench.write(writes);
        bench
    }

    /// Timer A, just given `control` with `latch` loaded.
    fn timer_a(latch: u8, mask: u8, control: u8) -> Self {
        Self::with(&[
            (ICR, 0x80 | mask),
            (TA_LO, latch),
            (TA_HI, 0),
            (CRA, control),
        ])
    }

    fn clock_set_to([hours, minutes, seconds, tenths]: [u8; 4]) -> Self {
        Self::with(&[
            (HOURS, hours),
            (MINUTES, minutes),
            (SECONDS, seconds),
            (TENTHS, tenths),
        ])
    }

    fn write(&mut self, writes: &[(u8, u8)]) {
        for &(register, value) in writes {
            self.now += 4;
            self.cia.write(register, value, self.now);
        }
    }

    fn read_after(&mut self, cycles: u64, register: u8) -> u8 {
        self.now += cycles;
        self.cia.read(register, self.now, |driven| driven.levels)
    }

    /// A register in each of the next `N` cycles.
    fn watch<const N: usize>(&mut self, register: u8) -> [u8; N] {
        [0; N].map(|_| self.read_after(1, register))
    }

    fn time_after(&mut self, cycles: u64) -> [u8; 4] {
        self.now += cycles;
        [HOURS, MINUTES, SECONDS, TENTHS].map(|field| self.read_after(0, field))
    }

    /// Sleeps from event to event, as the machine does.
    fn cycles_until_interrupt(&mut self) -> u64 {
        let start = self.now;
        while !self.cia.interrupt_line() {
            self.now = self.cia.next_event();
            assert!(self.now < start + 1_000_000, "no interrupt is coming");
            self.cia.catch_up(self.now);
        }
        self.now - start
    }
}

#[test]
fn inputs_are_pulled_up_and_registers_repeat_every_16() {
    let mut bench = Bench::with(&[(PRA, 0x05), (DDRA + 0x30, 0x0f)]);
    assert_eq!(bench.cia.port_a(), 0xf5);
    assert_eq!(bench.read_after(1, PRA + 0xf0), 0xf5);
}

#[test]
fn a_timer_starts_late_and_shows_its_latch_twice_instead_of_zero() {
    let counts = Bench::timer_a(3, 0, 0x01).watch(TA_LO);
    assert_eq!(counts, [3, 3, 2, 1, 3, 3, 2, 1, 3, 3]);
}

#[test]
fn a_forced_load_costs_a_cycle() {
    assert_eq!(Bench::timer_a(9, 0, 0x11).watch(TA_LO), [9, 9, 9, 8, 7]);
}

#[test]
fn a_stopped_timer_counts_twice_more() {
    let mut bench = Bench::timer_a(20, 0, 0x01);
    bench.write(&[(CRA, 0)]);
    assert_eq!(bench.watch(TA_LO), [17, 16, 16, 16]);
}

#[test]
fn a_one_shot_timer_reloads_and_stops() {
    let mut bench = Bench::timer_a(3, 0, 0x09);
    assert_eq!(bench.watch(TA_LO), [3, 3, 2, 1, 3, 3, 3, 3]);
    assert_eq!(bench.read_after(1, CRA), 0x08);
}

#[test]
fn timer_b_counts_timer_as_underflows() {
    let mut bench = Bench::with(&[
        (TB_LO, 2),
        (TB_HI, 0),
        (CRB, 0x41),
        (TA_LO, 2),
        (TA_HI, 0),
        (CRA, 1),
    ]);
    assert_eq!(bench.watch(TB_LO), [2, 2, 2, 2, 2, 1, 1, 1, 0, 0, 2, 2]);
}

#[test]
fn a_timer_that_counts_cnt_stands_still() {
    assert_eq!(Bench::timer_a(9, 0, 0x21).read_after(1000, TA_LO), 9);
}

#[test]
fn pb6_pulses_or_toggles_on_each_underflow() {
    let pb6 = |control| {
        Bench::timer_a(2, 0, control)
            .watch(PRB)
            .map(|port| port >> 6 & 1)
    };
    assert_eq!(pb6(0x03), [0, 0, 0, 1, 0, 0, 1, 0]);
    assert_eq!(pb6(0x07), [1, 1, 1, 0, 0, 0, 1, 1]);
}

#[test]
fn the_interrupt_follows_its_flag_by_a_cycle() {
    let mut bench = Bench::timer_a(100, TIMER_A, 0x09);
    assert_eq!(bench.cycles_until_interrupt(), 103);
    assert_eq!(bench.read_after(0, ICR), 0x81);
    assert_eq!(bench.read_after(4, ICR), 0);
    assert!(!bench.cia.interrupt_line());
    assert_eq!(bench.cia.next_event(), u64::MAX);
}

#[test]
fn reading_the_flag_as_it_is_set_cancels_the_interrupt() {
    let mut bench = Bench::timer_a(100, TIMER_A, 0x09);
    assert_eq!(bench.read_after(102, ICR), 0x01);
    assert_eq!(bench.read_after(4, ICR), 0);
}

#[test]
fn a_read_clears_the_flags_then_the_line_then_bit_7() {
    let mut bench = Bench::timer_a(1, TIMER_A, 0x09);
    assert_eq!(bench.read_after(50, ICR), 0x81);
    assert!(bench.cia.interrupt_line());
    assert_eq!(bench.read_after(1, ICR), 0x80);
    assert!(!bench.cia.interrupt_line());
    assert_eq!(bench.read_after(1, ICR), 0);
}

#[test]
fn a_read_just_before_timer_b_underflows_loses_its_flag_but_not_its_interrupt() {
    let mut bench = Bench::with(&[(ICR, 0x80 | TIMER_B), (TB_LO, 100), (TB_HI, 0), (CRB, 0x09)]);
    assert_eq!(bench.read_after(101, ICR), 0);
    assert_eq!(bench.cycles_until_interrupt(), 2);
    assert_eq!(bench.read_after(0, ICR), 0x80);
}

#[test]
fn masking_a_flag_as_it_is_set_is_too_late_unless_it_ends_a_read_modify_write() {
    for read_first in [false, true] {
        let mut bench = Bench::timer_a(100, TIMER_A, 0x09);
        let underflow = bench.now + 102;
        if read_first {
            bench.read_after(100, ICR);
        }
        bench.cia.write(ICR, TIMER_A, underflow);
        bench.cia.catch_up(underflow + 1);
        assert_eq!(bench.cia.interrupt_line(), !read_first);
    }
}

#[test]
fn unmasking_a_flag_that_is_set_interrupts() {
    let mut bench = Bench::timer_a(1, 0, 0x09);
    bench.now += 100;
    bench.write(&[(ICR, 0x80 | TIMER_A)]);
    assert_eq!(bench.cycles_until_interrupt(), 2);
}

#[test]
fn peeking_acknowledges_nothing() {
    let mut bench = Bench::timer_a(1, TIMER_A, 0x09);
    assert_eq!(
        bench.cia.peek(ICR, bench.now + 50, |driven| driven.levels),
        0x81
    );
    assert_eq!(bench.read_after(50, ICR), 0x81);
}

#[test]
fn a_byte_is_sent_after_15_underflows_and_the_next_after_16_more() {
    let mut bench = Bench::timer_a(49, SERIAL, 0x41);
    bench.write(&[(SDR, 0x55), (SDR, 0xaa)]);
    assert_eq!(8 + bench.cycles_until_interrupt(), 1 + 15 * 50 + 5);
    assert_eq!(bench.read_after(0, ICR), 0x80 | SERIAL | TIMER_A);
    assert_eq!(bench.read_after(4, ICR), 0);
    assert_eq!(4 + bench.cycles_until_interrupt(), 16 * 50);
}

#[test]
fn two_bytes_can_be_written_as_soon_as_one_is_sent() {
    let mut bench = Bench::timer_a(49, SERIAL, 0x41);
    bench.write(&[(SDR, 0)]);
    bench.cycles_until_interrupt();
    bench.write(&[(SDR, 1), (SDR, 2)]);
    for _ in 0..2 {
        bench.read_after(0, ICR);
        bench.read_after(4, PRA);
        assert!(bench.cycles_until_interrupt() > 15 * 50);
    }
}

#[test]
fn a_byte_broken_off_while_cnt_is_low_raises_the_flag_when_sending_resumes() {
    for (stop_after, flag) in [(70, SERIAL), (120, 0)] {
        let mut bench = Bench::timer_a(49, 0, 0x41);
        bench.write(&[(SDR, 0)]);
        bench.now += stop_after;
        bench.write(&[(CRA, 0), (CRA, A_SERIAL_SENDS)]);
        assert_eq!(bench.read_after(4, ICR) & SERIAL, flag);
    }
}

#[test]
fn the_clock_carries_in_bcd_and_flips_am_to_pm_at_twelve() {
    for (before, after) in [
        ([0x01, 0x09, 0x59, 9], [0x01, 0x10, 0x00, 0]),
        ([0x09, 0x59, 0x59, 9], [0x10, 0x00, 0x00, 0]),
        ([0x11, 0x59, 0x59, 9], [0x92, 0x00, 0x00, 0]),
        // Writing twelve flips it too.
        ([0x12, 0x59, 0x59, 9], [0x81, 0x00, 0x00, 0]),
        ([0x01, 0x00, 0x3f, 9], [0x01, 0x00, 0x30, 0]),
    ] {
        assert_eq!(Bench::clock_set_to(before).time_after(6 * MAINS), after);
    }
}

#[test]
fn a_tenth_is_six_mains_pulses_or_five() {
    let mut bench = Bench::clock_set_to([1, 0, 0, 0]);
    assert_eq!(bench.time_after(60 * MAINS), [1, 0, 1, 0]);
    bench.write(&[(CRA, A_FIFTY_HERTZ)]);
    assert_eq!(bench.time_after(50 * MAINS), [1, 0, 2, 0]);
}

#[test]
fn reading_the_hours_latches_the_time_and_writing_them_stops_it() {
    let mut bench = Bench::clock_set_to([1, 0, 0, 0]);
    bench.read_after(0, HOURS);
    assert_eq!(bench.time_after(60 * MAINS), [1, 0, 0, 0]);
    bench.write(&[(HOURS, 2)]);
    assert_eq!(bench.time_after(600 * MAINS), [2, 0, 1, 0]);
}

#[test]
fn the_alarm_interrupts_when_the_time_reaches_it() {
    let mut bench = Bench::clock_set_to([1, 0, 0, 0]);
    bench.write(&[
        (CRB, B_SETS_ALARM),
        (SECONDS, 3),
        (HOURS, 1),
        (ICR, 0x80 | ALARM),
    ]);
    bench.cycles_until_interrupt();
    assert_eq!(bench.time_after(0), [1, 0, 3, 0]);
    assert_eq!(bench.read_after(0, ICR), 0x80 | ALARM);
}

/// Accesses: cycles to wait, a register, and a value to write or `None` to read.
fn accesses() -> impl Strategy<Value = Vec<(u64, u8, Option<u8>)>> {
    let wait = prop_oneof![3 => 1..4_u64, 2 => 1..40_u64, 1 => 1..2000_u64];
    let small = || prop_oneof![3 => 0..4_u8, 1 => any::<u8>()];
    let write = prop_oneof![
        2 => (prop::sample::select(vec![TA_LO, TB_LO]), small()),
        2 => (prop::sample::select(vec![TA_HI, TB_HI]), Just(0)),
        2 => (TENTHS..=SDR, small()),
        4 => (ICR..=CRB, any::<u8>()),
        1 => any::<(u8, u8)>(),
    ];
    let access = prop_oneof![
        8 => write.prop_map(|(register, value)| (register, Some(value))),
        2 => Just((ICR, None)),
        1 => Just((PRB, None)),
        1 => (0..16_u8, Just(None)),
    ];
    let timed = (wait, access).prop_map(|(wait, (register, value))| (wait, register, value));
    prop::collection::vec(timed, 1..200)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6526),
        cases: 500,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sleeping_equals_clocking_every_cycle(accesses in accesses()) {
        let (mut sleeper, mut clocked) = (Cia::new(MAINS as u32), Cia::new(MAINS as u32));
        for (wait, register, value) in accesses {
            for _ in 0..wait {
                clocked.clock();
                sleeper.catch_up(clocked.now);
                prop_assert_eq!(sleeper.interrupt_line(), clocked.interrupt_line());
            }
            let now = clocked.now;
            let [lazy, eager] = [&mut sleeper, &mut clocked].map(|cia| {
                let read = match value {
                    Some(value) => {
                        cia.write(register, value, now);
                        None
                    }
                    None => Some(cia.read(register, now, |driven| driven.levels)),
                };
                let mut woken = cia.clone();
                woken.run_to(now);
                woken.schedule();
                (read, woken)
            });
            prop_assert_eq!(lazy, eager);
        }
    }
}
