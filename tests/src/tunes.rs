//! Tests of the game's sound driver, heard through the synthesiser.

use std::f64::consts::TAU;

use c64::{Machine, Model, Registers};
use formats::Prg;
use frontend::sound::{Chip, SAMPLE_RATE, SoundFrame, Synth};
use tetris::{Mode, Options, Start};

use crate::console::Console;

const MOST_CYCLES_A_TICK: u64 = 1300;
const HARMONY_CONTROL: usize = 7 + 4;
const MODELS: [Model; 2] = [Model::Pal, Model::Ntsc];

/// The sound driver alone, ticked once a frame.
struct Driver {
    machine: Machine,
    slowest_tick: u64,
}

fn symbol(name: &str) -> u16 {
    roms::game(roms::Overlap::Tuned)
        .unwrap()
        .symbol(name)
        .expect(name)
}

impl Driver {
    fn playing(model: Model, tune: &str) -> Self {
        Self::playing_number(model, symbol(tune))
    }

    fn playing_number(model: Model, tune: u16) -> Self {
        let game = Prg::parse(roms::game(roms::Overlap::Tuned).unwrap().bytes).unwrap();
        let mut machine = Machine::new(model, harness::builtin_roms());
        machine.set_drawing(false);
        harness::start(&mut machine, &game, None).unwrap();
        // Between ticks the CPU waits in the screen's RAM, with interrupts off.
        machine.ram_mut()[0x400..0x403].copy_from_slice(&[0x4c, 0x00, 0x04]);
        machine.set_registers(Registers {
            pc: 0x400,
            status: 0x24,
            ..machine.registers()
        });
        machine.poke(symbol("CPU_PORT"), symbol("BANK_IO_ONLY") as u8);
        machine.poke(symbol("music_on"), 1);
        machine.poke(symbol("effects_on"), 1);
        let mut driver = Self {
            machine,
            slowest_tick: 0,
        };
        driver.machine.ram_mut()[symbol("program_end").into()..symbol("IO_AREA").into()].fill(0);
        driver.call("sound_init", (model == Model::Ntsc).into());
        driver.call("play_tune", tune);
        driver.machine.record_sid_writes(true);
        driver
    }

    fn call(&mut self, routine: &str, a: u16) -> u64 {
        self.machine.set_registers(Registers {
            a: a as u8,
            ..self.machine.registers()
        });
        harness::call(&mut self.machine, symbol(routine), 10_000)
            .unwrap()
            .cpu
    }

    fn tick(&mut self) {
        self.slowest_tick = self.slowest_tick.max(self.call("sound_tick", 0));
    }

    fn listen(&mut self, seconds: f64) -> Vec<i16> {
        let model = self.machine.model();
        let (mut synth, mut samples) = (Synth::new(model, Chip::default()), Vec::new());
        let mut frame_end = self.machine.cycles();
        while samples.len() < at(seconds) {
            let frame = SoundFrame::begin(&self.machine);
            frame_end += model.cycles_per_frame();
            self.tick();
            self.machine.run_until(frame_end);
            synth.play(&frame.end(&mut self.machine), 1.0, &mut samples);
        }
        samples
    }

    fn byte(&self, label: &str) -> u8 {
        self.machine.peek(symbol(label))
    }

    /// Plays to the tune's end, and returns the ticks that took.
    fn play_through(&mut self, mut each_tick: impl FnMut(&mut Self)) -> u32 {
        let mut ticks = 0;
        while self.byte("tune_loops") == 0 {
            each_tick(self);
            self.tick();
            ticks += 1;
            assert!(ticks < 10_000);
        }
        ticks
    }

    /// Whether any gate opens in the next `ticks`.
    fn sounds_within(&mut self, ticks: usize) -> bool {
        (0..ticks).fold(false, |sounds, _| {
            self.tick();
            let registers = self.machine.sid_registers();
            sounds || (0..3).any(|voice| registers[7 * voice + 4] & 1 != 0)
        })
    }
}

fn at(seconds: f64) -> usize {
    (seconds * f64::from(SAMPLE_RATE)) as usize
}

/// The strength of one frequency, through a Hann window.
fn strength(samples: &[i16], hertz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate().step_by(4) {
        let window = 1.0 - (TAU * index as f64 / samples.len() as f64).cos();
        let (sin, cos) = (TAU * hertz * index as f64 / f64::from(SAMPLE_RATE)).sin_cos();
        real += f64::from(sample) * window * cos;
        imaginary += f64::from(sample) * window * sin;
    }
    real.hypot(imaginary)
}

/// The strongest pitch from G4 to B5, in tenths of a semitone above A4.
fn strongest_pitch(samples: &[i16]) -> i32 {
    let strength_of =
        |tenths: i32| strength(samples, 440.0 * (f64::from(tenths) / 120.0).exp2()) as u64;
    (-20..=140)
        .max_by_key(|&tenths| strength_of(tenths))
        .unwrap()
}

#[test]
fn the_melody_has_its_pitches_at_150_beats_a_minute_on_pal_and_ntsc() {
    const EIGHTH_SECONDS: f64 = 0.1995;
    // The song's eight bars in eighths, as semitones above A4, without the closing rest.
    #[rustfmt::skip]
    const MELODY: [i32; 62] = [
        7, 7, 2, 3, 5, 5, 3, 2,      0, 0, 0, 3, 7, 7, 5, 3,
        2, 2, 2, 3, 5, 5, 7, 7,      3, 3, 0, 0, 0, 0, 0, 0,
        5, 5, 5, 8, 12, 12, 10, 8,   7, 7, 7, 3, 7, 7, 5, 3,
        2, 2, 2, 3, 5, 5, 7, 7,      3, 3, 0, 0, 0, 0,
    ];
    for model in MODELS {
        let mut driver = Driver::playing(model, "TUNE_GAME");
        // The harmony's overtones can be the strongest pitch, so the first section gets none.
        let patterns = symbol("music::korobeiniki") + 4;
        driver
            .machine
            .poke(patterns, driver.machine.peek(patterns) & 0xf0);
        let sound = driver.listen(64.0 * EIGHTH_SECONDS);
        for (eighth, semitones) in MELODY.into_iter().enumerate() {
            let start = eighth as f64 * EIGHTH_SECONDS;
            let heard = strongest_pitch(&sound[at(start + 0.04)..at(start + 0.19)]);
            // The vibrato reaches two tenths; the wrong machine's tuning would be six off.
            assert!(
                (heard - 10 * semitones).abs() <= 3,
                "{model:?}: {heard} in eighth {eighth}"
            );
        }
    }
}

fn game_tunes() -> std::ops::Range<u16> {
    symbol("TUNE_GAME")..symbol("TUNE_GAME") + symbol("GAME_TUNES")
}

fn all_tunes() -> std::ops::Range<u16> {
    symbol("TUNE_TITLE")..game_tunes().end
}

#[test]
fn every_melody_ends_with_its_chords_and_every_note_has_a_pitch() {
    for tune in all_tunes() {
        Driver::playing_number(Model::Pal, tune).play_through(|driver| {
            let is_last_step =
                driver.byte("chords_left") == 0 && driver.byte("tune_step") % 16 == 0;
            if is_last_step && driver.byte("melody_position") > 0 {
                assert_eq!(driver.byte("melody_steps"), 1, "tune {tune}");
            }
            for voice in [0, 7, 14] {
                let note = u16::from(driver.machine.peek(symbol("voice_note") + voice));
                assert!(
                    note < symbol("PITCH_COUNT") || note == symbol("REST_NOTE"),
                    "tune {tune}"
                );
            }
        });
    }
}

#[test]
fn the_tunes_for_play_lead_to_each_other_and_last_over_eight_minutes() {
    let mut driver = Driver::playing(Model::Pal, "TUNE_GAME");
    let mut ticks = 0;
    for tune in game_tunes() {
        assert_eq!(u16::from(driver.byte("tune_playing")), tune);
        ticks += driver.play_through(|_| {});
        driver.machine.poke(symbol("tune_loops"), 0);
    }
    assert_eq!(u16::from(driver.byte("tune_playing")), symbol("TUNE_GAME"));
    assert!(ticks > 8 * 60 * 50, "{ticks}");
}

#[test]
fn a_fanfare_stops_and_a_hurried_tune_is_a_fifth_shorter() {
    let mut driver = Driver::playing(Model::Pal, "TUNE_RECORD");
    let ticks = driver.play_through(|_| {});
    driver.tick();
    assert!(!driver.sounds_within(50));
    let mut hurried = Driver::playing(Model::Pal, "TUNE_RECORD");
    hurried.machine.poke(symbol("tune_hurries"), 1);
    assert_eq!(5 * (hurried.play_through(|_| {}) - 1), 4 * (ticks - 1));
}

#[test]
fn effects_leave_the_melody_alone_and_no_tick_is_over_budget() {
    for tune in all_tunes() {
        let (mut plain, mut busy) = [(); 2]
            .map(|()| Driver::playing_number(Model::Pal, tune))
            .into();
        let mut tick = 0;
        busy.play_through(|busy| {
            assert_eq!(
                busy.machine.sid_registers()[..7],
                plain.machine.sid_registers()[..7]
            );
            plain.tick();
            // The gap is prime, so that effects start and go on at every point of a step.
            tick += 1;
            if tick % 13 < 2 {
                busy.machine.poke(symbol("effect_playing"), 0);
                busy.call("play_effect", 1 + tick / 13 % symbol("EFFECT_WIN"));
            }
        });
        let slowest = busy.slowest_tick.max(plain.slowest_tick);
        assert!(
            slowest <= MOST_CYCLES_A_TICK,
            "tune {tune}: {slowest} cycles"
        );
    }
}

#[test]
fn the_game_chooses_its_tune_by_the_level_and_hurries_it_on_a_high_stack() {
    for (level, rows, later_tunes, hurries) in [(1, 13, 0, 0), (3, 14, 1, 1), (20, 0, 6, 0)] {
        let options = Options {
            start: Some(Start::new(Mode::Endless, Some(level)).unwrap()),
            well: "#.........\n".repeat(rows).parse().unwrap(),
            ..Options::default()
        };
        let mut console = Console::new(Model::Pal, &options);
        console.wait(17);
        assert_eq!(
            u16::from(console.byte("tune_playing")),
            symbol("TUNE_GAME") + later_tunes
        );
        assert_eq!(console.byte("tune_hurries"), hurries);
    }
}

#[test]
fn every_effect_is_heard_at_once_and_ends() {
    for effect in 1..=symbol("EFFECT_WIN") {
        let mut driver = Driver::playing(Model::Pal, "TUNE_NONE");
        driver.call("play_effect", effect);
        let sound = driver.listen(0.02);
        assert!(
            sound.iter().any(|sample| sample.abs() > 1000),
            "effect {effect}"
        );
        for _ in 0..100 {
            driver.tick();
            assert!(
                u16::from(driver.machine.peek(symbol("voice_note") + 7)) < symbol("PITCH_COUNT")
            );
        }
        assert_eq!(
            driver.machine.sid_registers()[HARMONY_CONTROL] & 1,
            0,
            "effect {effect}"
        );
    }
}

#[test]
fn an_effect_gives_way_only_to_its_betters() {
    let mut driver = Driver::playing(Model::Pal, "TUNE_GAME");
    for (asked, playing) in [
        (["EFFECT_CLEAR", "EFFECT_LOCK"], "EFFECT_CLEAR"),
        (["EFFECT_MOVE", "EFFECT_TURN"], "EFFECT_CLEAR"),
        (["EFFECT_MOVE", "EFFECT_OVER"], "EFFECT_OVER"),
    ] {
        for effect in asked {
            driver.call("play_effect", symbol(effect));
        }
        driver.tick();
        assert_eq!(
            u16::from(driver.machine.peek(symbol("effect_playing"))),
            symbol(playing)
        );
    }
}

#[test]
fn music_and_effects_are_silenced_separately() {
    let mut driver = Driver::playing(Model::Pal, "TUNE_GAME");
    assert!(driver.sounds_within(5));
    driver.call("pause_tune", 1);
    assert!(!driver.sounds_within(50));
    driver.call("pause_tune", 0);
    assert!(driver.sounds_within(20));

    driver.machine.poke(symbol("music_on"), 0);
    assert!(!driver.sounds_within(50));
    driver.call("play_effect", symbol("EFFECT_MOVE"));
    assert!(driver.sounds_within(5));

    driver.machine.poke(symbol("effects_on"), 0);
    driver.call("play_effect", symbol("EFFECT_MOVE"));
    assert!(!driver.sounds_within(5));
}
