//! The SID by itself, as OSC3 and ENV3 show it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const FREQUENCY_HIGH: u8 = 0x0f;
const PULSE_WIDTH_HIGH: u8 = 0x11;
const CONTROL: u8 = VOICE_3_CONTROL;

/// A SID and a clock. Each access takes four cycles, as an absolute load or store does.
#[derive(Default)]
struct Bench {
    sid: Sid,
    now: u64,
}

impl Bench {
    fn with(writes: &[(u8, u8)]) -> Self {
        let mut bench = Self::default();
        bench.write(writes);
        bench
    }

    fn write(&mut self, writes: &[(u8, u8)]) {
        for &(register, value) in writes {
            self.now += 4;
            self.sid.write(register, value, self.now);
        }
    }

    fn read_after(&mut self, cycles: u64, register: u8) -> u8 {
        self.now += cycles;
        self.sid.read(register, self.now, [0xff; 2])
    }

    /// Cycles until ENV3 reads `level`.
    fn cycles_until_level(&mut self, level: u8) -> u64 {
        (1..100_000)
            .find(|_| self.read_after(1, ENV3) == level)
            .unwrap()
    }

    /// Voice 3 started from zero, its top twelve bits counting one a cycle.
    fn ramping(control: u8) -> Self {
        Self::with(&[(FREQUENCY_HIGH, 0x10), (CONTROL, 0x08), (CONTROL, control)])
    }
}

#[test]
fn a_write_only_register_reads_the_bus_until_it_fades() {
    let mut bench = Bench::with(&[(0x18, 0x5a)]);
    assert_eq!(bench.read_after(7000, 0x00), 0x5a);
    assert_eq!(bench.read_after(1000, 0x00), 0);
    assert_eq!(bench.read_after(4, POT_X), 0xff);
    assert_eq!(bench.read_after(4, 0x1f), 0xff);
    assert_eq!(bench.sid.registers()[0x18], 0x5a);
}

#[test]
fn the_sawtooth_rises_and_the_triangle_turns_half_way() {
    for (cycles, sawtooth, triangle) in [
        (0x100, 0x10, 0x20),
        (0x7ff, 0x7f, 0xff),
        (0xc00, 0xc0, 0x7f),
    ] {
        assert_eq!(Bench::ramping(0x20).read_after(cycles, OSC3), sawtooth);
        assert_eq!(Bench::ramping(0x10).read_after(cycles, OSC3), triangle);
    }
}

#[test]
fn the_pulse_rises_a_cycle_after_the_ramp_reaches_its_width() {
    let mut bench = Bench::ramping(0x40);
    bench.write(&[(PULSE_WIDTH_HIGH, 0x01)]);
    assert_eq!(bench.read_after(0x100 - 4, OSC3), 0x00);
    assert_eq!(bench.read_after(1, OSC3), 0xff);
}

#[test]
fn ring_modulation_inverts_the_triangle_while_voice_2_is_in_its_first_half() {
    assert_eq!(Bench::ramping(0x14).read_after(0x100, OSC3), 0xdf);
}

#[test]
fn voice_2_resets_voice_3_when_its_top_bit_rises() {
    let mut bench = Bench::ramping(0x22);
    bench.write(&[(0x0b, 0x08), (0x08, 0x40), (0x0b, 0x00)]);
    assert_eq!(bench.read_after(0x1ff, OSC3), 0x20);
    assert_eq!(bench.read_after(1, OSC3), 0x00);
}

#[test]
fn combined_waveforms_keep_only_long_runs_of_ones() {
    assert_eq!(Bench::ramping(0x60).read_after(0x550, OSC3), 0x00);
    assert_eq!(Bench::ramping(0x60).read_after(0x7ff, OSC3), 0x7f);
    assert_eq!(Bench::ramping(0x30).read_after(0x0ff, OSC3), 0x07);
}

#[test]
fn a_combined_sawtooth_clears_the_accumulators_top_bit() {
    let mut bench = Bench::ramping(0x20);
    assert_eq!(bench.read_after(0x900, OSC3), 0x90);
    bench.write(&[(CONTROL, 0x30), (CONTROL, 0x20)]);
    assert_eq!(bench.read_after(4, OSC3), 0x10);
}

#[test]
fn without_a_waveform_the_output_floats_and_then_fades() {
    let mut bench = Bench::with(&[(CONTROL, 0x20), (CONTROL, 0x00)]);
    assert_eq!(bench.read_after(1000, OSC3), 0x55);
    assert_eq!(bench.read_after(1_000_000, OSC3), 0);
}

#[test]
fn another_waveform_locks_the_noise_up_until_the_test_bit_refills_it() {
    let mut bench = Bench::ramping(0x90);
    bench.now += 10_000;
    bench.write(&[(CONTROL, 0x80)]);
    assert!((0..50).all(|_| bench.read_after(256, OSC3) == 0));

    bench.write(&[(CONTROL, 0x88)]);
    assert_eq!(bench.read_after(1_000_000, OSC3), 0xff);
    bench.write(&[(CONTROL, 0x80)]);
    let noise = [0; 6].map(|_| bench.read_after(256, OSC3));
    assert_eq!(noise, [0xfe, 0xfc, 0xfc, 0xfc, 0xf8, 0xf8]);
}

#[test]
fn a_year_of_silence_is_one_jump() {
    for (control, output) in [(0x21, 0x55), (0x81, 0xfe), (0x91, 0xaa), (0xc1, 0xfc)] {
        let mut bench = Bench::with(&[(PULSE_WIDTH_HIGH, 1), (CONTROL, control)]);
        assert_eq!(bench.read_after(1 << 45, OSC3), output);
        assert_eq!(bench.read_after(0, ENV3), 0);
    }
}

#[test]
fn the_envelope_rises_decays_sustains_and_releases() {
    let mut bench = Bench::with(&[
        (VOICE_3_ATTACK_DECAY, 0x12),
        (VOICE_3_SUSTAIN_RELEASE, 0x82),
        (CONTROL, GATE),
    ]);
    bench.cycles_until_level(1);
    assert_eq!(bench.cycles_until_level(0xff), 254 * 32);
    assert_eq!(bench.cycles_until_level(0x88), (0xff - 0x88) * 63);
    assert_eq!(bench.read_after(1_000_000, ENV3), 0x88);

    bench.write(&[(CONTROL, 0)]);
    bench.cycles_until_level(0x06);
    assert_eq!(bench.cycles_until_level(0), 6 * 30 * 63);
    assert_eq!(bench.read_after(1_000_000, ENV3), 0);
}

#[test]
fn shortening_the_rate_too_late_costs_a_whole_round_of_the_counter() {
    let mut bench = Bench::with(&[(VOICE_3_ATTACK_DECAY, 0x77), (CONTROL, GATE)]);
    bench.cycles_until_level(1);
    bench.now += 96;
    bench.write(&[(VOICE_3_ATTACK_DECAY, 0x00)]);
    assert_eq!(100 + bench.cycles_until_level(2), 0x7fff + 9);
}

#[test]
fn a_gate_too_short_for_a_step_releases_from_the_top() {
    let mut bench = Bench::with(&[
        (VOICE_3_ATTACK_DECAY, 0x77),
        (VOICE_3_SUSTAIN_RELEASE, 0x77),
        (CONTROL, GATE),
        (CONTROL, 0),
    ]);
    assert_eq!(bench.read_after(320, ENV3), 0xff);
}

fn writes() -> impl Strategy<Value = Vec<(u64, u8, u8)>> {
    let wait = prop_oneof![4 => 1..12_u64, 2 => 1..400_u64, 1 => 1..6000_u64];
    let register = prop_oneof![3 => 0..0x15_u8, 2 => 0x0e..0x15_u8, 2 => Just(CONTROL)];
    // Masks make fast rates, and running oscillators, common.
    let mask = prop::sample::select(vec![0xff, 0xf7, 0xf1, 0xc1, 0x11, 0x00]);
    let value = (any::<u8>(), mask).prop_map(|(value, mask)| value & mask);
    prop::collection::vec((wait, register, value), 1..100)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6581),
        cases: 500,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn jumping_equals_being_read_in_every_cycle(writes in writes()) {
        let (mut lazy, mut watched) = (Bench::default(), Bench::default());
        for (wait, register, value) in writes {
            for _ in 0..wait {
                watched.read_after(1, OSC3);
                watched.read_after(0, ENV3);
            }
            lazy.now += wait;
            let mut woken = lazy.sid.clone();
            woken.read(OSC3, lazy.now, [0xff; 2]);
            woken.read(ENV3, lazy.now, [0xff; 2]);
            prop_assert_eq!(&woken, &watched.sid);

            lazy.sid.write(register, value, lazy.now);
            watched.sid.write(register, value, lazy.now);
        }
    }
}
