//! Random numbers, and the order of the bricks.

use std::collections::VecDeque;

use tetris::Mode;

use super::Rules;

const QUEUE_LENGTH: usize = 5;

/// The game's generator.
#[derive(Clone, Debug)]
pub struct Random(u32);

impl Random {
    pub fn new(seed: u32) -> Self {
        let mut random = Self(if seed == 0 { 0x8000_0000 } else { seed });
        (0..16).for_each(|_| random.step());
        random
    }

    fn step(&mut self) {
        self.0 ^= self.0 << 8;
        self.0 ^= self.0 >> 9;
        self.0 ^= self.0 << 23;
    }

    /// The lowest ten bits of the state, for a row of cells.
    pub fn ten_bits(&self) -> u32 {
        self.0 % 1024
    }

    /// The next number, from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        self.step();
        ((self.0 >> 16) as usize * limit) >> 16
    }
}

/// A player's supply of bricks.
#[derive(Clone, Debug)]
pub struct Dealer {
    random: Random,
    bag: Vec<usize>,
    /// The previews, then any bricks that were asked for and are not yet in sight.
    coming: VecDeque<usize>,
}

impl Dealer {
    pub fn new(rules: &Rules, seed: u32) -> Self {
        let mut dealer = Self {
            random: Random::new(seed),
            bag: Vec::new(),
            coming: rules.first_bricks.iter().copied().collect(),
        };
        dealer.refill(rules);
        dealer
    }

    /// The previews, nearest first. Only a puzzle's run out.
    pub fn queue(&self) -> [Option<usize>; QUEUE_LENGTH] {
        std::array::from_fn(|place| self.coming.get(place).copied())
    }

    /// Takes the next brick.
    pub fn deal(&mut self, rules: &Rules) -> usize {
        let brick = self
            .coming
            .pop_front()
            .expect("a game ends with its last brick");
        self.refill(rules);
        brick
    }

    fn refill(&mut self, rules: &Rules) {
        while self.coming.len() < QUEUE_LENGTH && rules.start.mode() != Mode::Puzzle {
            let brick = if rules.is_classic() {
                self.roll()
            } else {
                self.draw_from_bag(rules.bricks.len())
            };
            self.coming.push_back(brick);
        }
    }

    /// As the NES does: a repeat, or the eighth outcome, is rolled once more.
    fn roll(&mut self) -> usize {
        let roll = self.random.below(8);
        if roll == 7 || self.coming.back() == Some(&roll) {
            self.random.below(7)
        } else {
            roll
        }
    }

    fn draw_from_bag(&mut self, bricks: usize) -> usize {
        if self.bag.is_empty() {
            self.bag.extend(0..bricks);
        }
        self.bag.remove(self.random.below(self.bag.len()))
    }
}
