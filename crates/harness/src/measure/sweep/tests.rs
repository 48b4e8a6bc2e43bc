use super::*;
use crate::fixture::*;
use formats::Labels;

fn sweep(settings: &[&str], labels: &Labels) -> Sweep {
    let axes = settings
        .iter()
        .flat_map(|text| Axis::parse(text, labels).unwrap())
        .collect();
    Sweep {
        axes,
        ..Sweep::new(FIRST)
    }
}

#[test]
fn every_combination_is_called_and_the_worst_is_named() {
    let code = [LDX, 0, 0xc2, JMP, 0, 0xc1];
    let (machine, labels) = load(&[("main", &code), ("delay", DELAY), ("count", &[0])]);
    let timings = sweep(&["count=1..3,9", "carry=0..1"], &labels)
        .run(&machine)
        .unwrap();
    assert_eq!(
        timings.histogram,
        [(23, 2), (28, 2), (33, 2), (63, 2)].into()
    );
    assert_eq!(
        (timings.mean, timings.worst.to_string().as_str()),
        (36.75, "count=9 carry=0")
    );
}

#[test]
fn no_call_sees_what_an_earlier_one_wrote_to_ram_or_to_a_chip() {
    for [low, high] in [0x2000_u16, 0xd000].map(u16::to_le_bytes) {
        let code = [INC, low, high, LDX, low, high, JMP, 0, 0xc1];
        let (machine, labels) = load(&[("main", &code), ("delay", DELAY)]);
        let timings = sweep(&["a=0..99"], &labels).run(&machine).unwrap();
        assert_eq!((timings.calls, timings.min), (100, timings.max));
    }
}

#[test]
fn stolen_cycles_count_only_on_request_and_then_all_over_the_frame() {
    let (machine, labels) = load(&[("delay", DELAY)]);
    let mut sweep = sweep(&["x=6"], &labels);
    assert_eq!(sweep.run(&machine).unwrap().histogram, [(41, 1)].into());
    sweep.stolen = true;
    let timings = sweep.run(&machine).unwrap();
    assert_eq!((timings.min, timings.max), (41, 41 + 43));
}

#[test]
fn a_call_loses_its_share_of_the_frame_s_stolen_cycles_whatever_its_length() {
    let (mut machine, labels) = load(&[("delay", DELAY), ("handler", HANDLER)]);
    interrupt_every(&mut machine, 150, 0xc100);
    // A badline takes 43 cycles, and the CPU has the rest of the frame.
    let stolen = 25.0 * 43.0;
    let share = stolen / (machine.model().cycles_per_frame() as f64 - stolen);
    for irqs in ["i=1", "i=0"] {
        for x in [1, 2, 5, 20, 33, 200] {
            let mut sweep = sweep(&[&format!("x={x}"), irqs], &labels);
            sweep.stolen = true;
            let cpu = f64::from(5 * x + 11);
            let lost = sweep.run(&machine).unwrap().mean - cpu;
            let error = lost / (cpu * share) - 1.0;
            assert!(error.abs() < 0.12, "{irqs} x={x}: {lost} cycles");
        }
    }
}

#[test]
fn a_sample_depends_only_on_its_seed() {
    let (machine, labels) = load(&[("delay", DELAY)]);
    let sampled = |seed| {
        let sample = Some(Sample { calls: 50, seed });
        Sweep {
            sample,
            ..sweep(&["x=1..255", "$2000[100]=0..255"], &labels)
        }
        .run(&machine)
        .unwrap()
    };
    assert_eq!(sampled(1), sampled(1));
    assert_ne!(sampled(1), sampled(2));
    assert!(matches!(
        sweep(&["$2000[100]=0..255"], &labels).run(&machine),
        Err(SweepError::Size)
    ));
}

#[test]
fn a_bad_setting_is_refused() {
    let labels: Labels = [("n", 2)].into_iter().collect();
    let parse = |text| Axis::parse(text, &labels);
    assert_eq!(parse("a"), Err(AxisError::Syntax));
    assert_eq!(parse("a=5..1"), Err(AxisError::Empty(5, 1)));
    assert_eq!(
        parse("$02=0..256"),
        Err(AxisError::TooLarge {
            value: 256,
            max: 255
        })
    );
    assert_eq!(parse("n=1"), Err(AxisError::Ambiguous("n".into())));
    assert!(parse("$ffff[2]=0").is_err());
    assert_eq!(parse("n[2]:word=>$1234").unwrap()[1].place, Place::Word(4));
}

#[test]
fn every_opcode_s_writes_are_undone() {
    let (mut original, _) = load(&[("main", &[NOP, 0xf0, 0x20])]);
    (0x02..=0xff).for_each(|address| original.poke(address, 0x21 + address as u8 % 0x40));
    (0x2000..0x7000).for_each(|address| original.poke(address, 0x33));
    original.set_registers(c64::Registers {
        a: 0xc5,
        x: 0x9a,
        y: 0xe6,
        ..original.registers()
    });
    let mut undo = Undo::new();
    for opcode in 0..=255 {
        original.poke(FIRST, opcode);
        let mut machine = original.clone();
        crate::run::observer::run_batch(&mut machine, 0, &mut [Default::default()], &mut undo);
        undo.restore(&mut machine, &original);
        assert!(machine.ram() == original.ram(), "opcode ${opcode:02x}");
    }
}
