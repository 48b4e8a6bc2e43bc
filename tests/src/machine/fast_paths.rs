//! Spans give the same results as single cycles, and drawing makes no difference to a program.

use c64::{Machine, Model, Stop};

use super::load;
use crate::programs::{Scope, Scramble, multiplexer, screen_rewriter};

/// Runs three copies side by side, and compares them twice in each frame until `limit` or a breakpoint.
fn assert_paths_agree(mut fast: Machine, limit: u64, name: &str) -> Stop {
    let (mut slow, mut unseen) = (fast.clone(), fast.clone());
    slow.set_fast_paths(false);
    unseen.set_drawing(false);
    let state = |machine: &Machine| {
        let vic: Vec<u8> = (0xd000..0xd02f)
            .map(|register| machine.peek(register))
            .collect();
        (
            machine.cycles(),
            machine.stolen_cycles(),
            machine.registers(),
            vic,
        )
    };
    loop {
        let until = fast.cycles() + 8_000;
        let stop = fast.run_until(until);
        for (other, how) in [(&mut slow, "slow"), (&mut unseen, "unseen")] {
            other.run_until(until);
            assert_eq!(state(&fast), state(other), "{name}, {how}");
            assert!(
                fast.ram() == other.ram(),
                "{name}, {how}: RAM differs by cycle {until}"
            );
        }
        let mut pixels = fast.frame().pixels.iter().zip(&slow.frame().pixels);
        let difference = pixels
            .position(|(a, b)| a != b)
            .map(|at| (at % 384, at / 384));
        assert_eq!(difference, None, "{name}: a pixel differs by cycle {until}");
        if stop != Stop::Reached || until >= limit {
            return stop;
        }
    }
}

#[test]
fn on_random_programs() {
    for seed in 0..100 {
        let model = [Model::Pal, Model::Ntsc][seed as usize % 2];
        let mut machine = load(model, &Scramble::program(seed, model, Scope::Everything));
        machine.set_breakpoint(Scramble::BODY, true);
        assert_eq!(machine.run_until(1_000_000), Stop::Breakpoint);
        machine.set_breakpoint(Scramble::END, true);
        assert_eq!(
            assert_paths_agree(machine, 1_000_000, &format!("seed {seed}")),
            Stop::Breakpoint,
            "seed {seed}"
        );
    }
}

#[test]
fn on_the_programs_that_are_timed() {
    for model in [Model::Pal, Model::Ntsc] {
        let stop = assert_paths_agree(load(model, &multiplexer()), 200_000, "the multiplexer");
        assert_eq!(stop, Stop::Reached);
        let mut rewriter = load(model, &screen_rewriter());
        rewriter.poke(0xd011, 0x1b);
        let stop = assert_paths_agree(rewriter, 100_000, "the screen rewriter");
        assert_eq!(stop, Stop::Reached);
    }
}
