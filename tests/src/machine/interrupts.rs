//! When the CPU takes an interrupt.

use c64::{Input, Machine, Step};

use super::{Bench, pal};
use crate::programs::START;

const IRQ_HANDLER: u16 = 0x4000;
const NMI_HANDLER: u16 = 0x5000;
const LINE: u16 = 20;

/// A machine that starts `source` so many cycles before a raster interrupt is raised.
fn irq_in(cycles: u8, masked: bool, source: &str) -> Machine {
    let mut machine = pal(&format!(
        "{} | {source}",
        if masked { "sei" } else { "cli" }
    ));
    machine.step();
    machine.set(&[
        (0xffff, (IRQ_HANDLER >> 8) as u8),
        (0xfffb, (NMI_HANDLER >> 8) as u8),
    ]);
    machine.set(&[(0xd012, LINE as u8), (0xd019, 1), (0xd01a, 1)]);
    machine.go_to(LINE - 1, 63 - cycles);
    machine
}

/// How many of the next ten steps run before an IRQ is taken.
fn instructions_before_irq(mut machine: Machine) -> Option<usize> {
    (0..10).position(|_| machine.step() == Step::Irq)
}

#[test]
fn an_irq_must_come_by_an_instructions_second_last_cycle() {
    let after = |cycles| instructions_before_irq(irq_in(cycles, false, "lda $1000 | nop"));
    assert_eq!([after(2), after(3)], [Some(1), Some(2)]);
}

#[test]
fn a_taken_branch_needs_it_a_cycle_earlier() {
    let after = |cycles| instructions_before_irq(irq_in(cycles, false, "clc | bcc *+2 | nop"));
    assert_eq!([after(2), after(3)], [Some(2), Some(3)]);
}

#[test]
fn cli_and_plp_let_one_more_instruction_run_but_rti_does_not() {
    let after = |source| instructions_before_irq(irq_in(1, true, source));
    assert_eq!(after("nop | cli | nop | nop"), Some(3));
    assert_eq!(after("lda #$00 | pha | plp | nop | nop"), Some(4));
    assert_eq!(after("lda #$00 | pha | pha | pha | rti"), Some(5));
}

#[test]
fn an_irq_slips_in_after_sei() {
    assert_eq!(
        instructions_before_irq(irq_in(2, false, "nop | sei | nop")),
        Some(2)
    );
}

#[test]
fn an_irq_acknowledged_too_late_is_still_taken() {
    let after = |cycles| instructions_before_irq(irq_in(cycles, false, "lda #$01 | sta $d019"));
    assert_eq!([after(4), after(5)], [Some(2), None]);
}

#[test]
fn entering_a_handler_takes_seven_cycles_and_only_brk_pushes_b() {
    for (mut machine, b_flag) in [
        (irq_in(1, false, "lda $1000"), 0),
        (irq_in(1, true, "nop | brk"), 0x10),
    ] {
        assert_eq!(machine.time(2)[1], 7);
        let registers = machine.registers();
        assert_eq!(registers.pc, IRQ_HANDLER);
        assert_eq!(
            machine.peek(0x101 + u16::from(registers.sp)) & 0x30,
            0x20 | b_flag
        );
    }
}

#[test]
fn an_nmi_takes_over_brk_and_comes_once_for_each_edge() {
    let mut machine = irq_in(1, true, "brk");
    machine.set(&[
        (NMI_HANDLER, 0x4c),
        (NMI_HANDLER + 2, (NMI_HANDLER >> 8) as u8),
    ]);
    machine.set_input(Input::Restore, true);
    machine.step();
    assert_eq!(machine.registers().pc, NMI_HANDLER);
    assert!((0..10).all(|_| machine.step() == Step::Instruction));
    machine.set_input(Input::Restore, false);
    machine.set_input(Input::Restore, true);
    assert_eq!(
        [machine.step(), machine.step()],
        [Step::Instruction, Step::Nmi]
    );
}

#[test]
fn an_nmi_that_is_acknowledged_just_before_a_stall_can_come_again_within_it() {
    let mut machine = pal("nop | lda $dd0d");
    let [low, high] = (START + 1).to_le_bytes();
    machine.set(&[(0xfffa, low), (0xfffb, high), (0xd011, 0x1b)]);
    machine.set(&[(0xdd04, 30), (0xdd05, 0), (0xdd0d, 0x81), (0xdd0e, 0x11)]);
    machine.go_to(10, 0);
    assert_eq!(
        [(); 2].map(|()| machine.step()),
        [Step::Instruction, Step::Nmi]
    );
    // The bad line stalls the CPU from its cycle 11 on.
    for cycle in 0..11 {
        let mut machine = machine.clone();
        machine.go_to(51, cycle);
        assert!(
            (0..30).any(|_| machine.step() == Step::Nmi),
            "from cycle {cycle}"
        );
    }
}

#[test]
fn no_interrupt_ends_a_jam() {
    let mut machine = irq_in(5, false, "jam");
    machine.step();
    machine.set_input(Input::Restore, true);
    assert!((0..20).all(|_| machine.step() == Step::Jammed));
}

#[test]
fn line_0_starts_a_cycle_late() {
    let mut machine = pal("");
    machine.write_at(100, 0, 0xd019, 1);
    let after = |cycle: u8| {
        let mut machine = machine.clone();
        machine.go_to(0, cycle + 1);
        (machine.peek(0xd012), machine.peek(0xd019) & 1)
    };
    assert_eq!([after(0), after(1)], [(311_u16 as u8, 0), (0, 1)]);
}

#[test]
fn the_light_pen_latches_once_in_a_frame() {
    let mut machine = pal("");
    for line in [100, 120] {
        machine.write_at(line, 30, 0xdc03, 0x10);
        machine.write_at(line, 40, 0xdc03, 0x00);
    }
    assert_eq!(
        [0xd013, 0xd014].map(|register| machine.peek(register)),
        [74, 100]
    );
    assert_eq!(machine.peek(0xd019) & 8, 8);
}
