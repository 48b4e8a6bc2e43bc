//! A game that a test can set up and play in a few words.
//!
//! It answers from the model, which is compared with the machine's memory and screen at every tick.

use std::cell::OnceCell;

use c64::Model;
use tetris::{Controller, Mode, Options, Seed, Side, SoftDrop, Start};

use crate::compare::{HeadStart, Lockstep, Pace};
use crate::console::{RAM_SEED, options_for};
use crate::model::{Button, Buttons, Cell, Clear, Piece, Player, ROWS, Tally, Tile};

/// Nothing that a test waits for takes this many ticks.
const PATIENCE: u32 = 10_000;

/// Something that a player does. A tap takes a tick, and a tick's rest.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    Left,
    Right,
    Cw,
    Ccw,
    Flip,
    Hold,
    Undo,
    ToLeftWall,
    ToRightWall,
    SoftDropToFloor,
    /// Also waits for the next piece. Under classic rules it holds Down instead.
    HardDrop,
}

/// Starts on PAL when it is first played or asked about.
pub struct Game {
    system: Model,
    options: Options,
    side: Side,
    running: OnceCell<Lockstep>,
}

impl Game {
    pub fn of(mode: Mode) -> Self {
        let mut options = options_for(mode);
        options.settings.right = Some(Controller::Keys2);
        Self {
            system: Model::Pal,
            options,
            side: Side::Left,
            running: OnceCell::new(),
        }
    }

    pub fn marathon() -> Self {
        Self::of(Mode::Marathon)
    }

    pub fn classic() -> Self {
        Self::of(Mode::Classic)
    }

    pub fn versus() -> Self {
        Self::of(Mode::Versus)
    }

    pub fn on(self, system: Model) -> Self {
        Self { system, ..self }
    }

    pub fn level(mut self, level: u8) -> Self {
        let mode = self.options.start.unwrap().mode();
        self.options.start = Some(Start::new(mode, Some(level)).unwrap());
        self
    }

    /// Comes after `level`.
    pub fn goal(mut self, goal: u8) -> Self {
        self.options.start = (self.options.start).map(|start| start.with_goal(goal).unwrap());
        self
    }

    /// Comes after `goal`.
    pub fn height(mut self, height: u8) -> Self {
        self.options.start = (self.options.start).map(|start| start.with_height(height).unwrap());
        self
    }

    /// In hundredths of a second.
    pub fn clear_delay(mut self, delay: u8) -> Self {
        self.options.settings.clear_delay = Some(delay);
        self
    }

    pub fn seed(mut self, seed: u32) -> Self {
        self.options.seed = Seed::EveryGame(seed);
        self
    }

    pub fn pieces(mut self, letters: &str) -> Self {
        self.options.pieces = letters.parse().unwrap();
        self
    }

    pub fn well<'a>(mut self, rows: impl IntoIterator<Item = &'a str>) -> Self {
        self.options.well = Vec::from_iter(rows).join("\n").parse().unwrap();
        self
    }

    /// In hundredths of a second.
    pub fn auto_shift(mut self, delay: u8, repeat: u8) -> Self {
        self.options.settings.shift_delay = Some(delay);
        self.options.settings.shift_repeat = Some(repeat);
        self
    }

    pub fn soft_drop(mut self, speed: SoftDrop) -> Self {
        self.options.settings.soft_drop = Some(speed);
        self
    }

    /// Starts the game, so it comes last.
    pub fn head_start(mut self, head_start: HeadStart) -> Self {
        self.lockstep_mut().give(head_start);
        self
    }

    pub fn lockstep(&self) -> &Lockstep {
        (self.running)
            .get_or_init(|| Lockstep::new(self.system, &self.options, RAM_SEED, Pace::Hurried))
    }

    pub fn lockstep_mut(&mut self) -> &mut Lockstep {
        self.lockstep();
        self.running.get_mut().unwrap()
    }

    /// Has `side` play and answer from now on.
    pub fn side(&mut self, side: Side) -> &mut Self {
        self.side = side;
        self
    }

    /// Holds `buttons`, and only those, for `ticks`.
    pub fn press(&mut self, buttons: &[Button], ticks: u32) {
        let mut wanted = [Buttons::default(); 2];
        wanted[self.side as usize] = buttons.iter().copied().collect();
        for _ in 0..ticks {
            self.lockstep_mut().tick(wanted).unwrap();
        }
    }

    /// Both sides hold `buttons` for a tick.
    pub fn both_press(&mut self, buttons: &[Button]) {
        let buttons = buttons.iter().copied().collect();
        self.lockstep_mut().tick([buttons; 2]).unwrap();
    }

    pub fn wait(&mut self, ticks: u32) {
        self.press(&[], ticks);
    }

    /// Holds `buttons` until `is_done`, and returns the ticks that took.
    #[track_caller]
    pub fn press_until(&mut self, buttons: &[Button], is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..PATIENCE {
            if is_done(self) {
                return ticks;
            }
            self.press(buttons, 1);
        }
        panic!("still waiting, with {:#?}", self.rows());
    }

    /// Holds `buttons` until the piece moves or locks, and returns the ticks that took.
    pub fn ticks_to_move(&mut self, buttons: &[Button]) -> u32 {
        let before = self.player().piece();
        self.press_until(buttons, |game| game.player().piece() != before)
    }

    pub fn ticks_to_lock(&mut self, buttons: &[Button]) -> u32 {
        self.press_until(buttons, |game| game.player().piece().is_none())
    }

    pub fn ticks_to_next_piece(&mut self, buttons: &[Button]) -> u32 {
        self.press_until(buttons, |game| {
            game.player().piece().is_some() || game.is_over()
        })
    }

    pub fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        for one in moves {
            match one {
                Move::Left => self.tap(Button::Left),
                Move::Right => self.tap(Button::Right),
                Move::Cw => self.tap(Button::Cw),
                Move::Ccw => self.tap(Button::Ccw),
                Move::Flip => self.tap(Button::Flip),
                Move::Undo => self.tap(Button::Undo),
                Move::Hold => self.tap(Button::Hold),
                Move::ToLeftWall => self.tap_until_blocked(Button::Left),
                Move::ToRightWall => self.tap_until_blocked(Button::Right),
                Move::SoftDropToFloor => {
                    self.press_until(&[Button::Soft], Self::is_grounded);
                }
                Move::HardDrop => {
                    let classic = self.lockstep().round.rules.is_classic();
                    self.ticks_to_lock(&[if classic { Button::Soft } else { Button::Hard }]);
                    self.ticks_to_next_piece(&[]);
                }
            }
        }
    }

    /// Plays a list of keys in the letters of `modes/keys.s`.
    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            match key {
                '<' => self.play([Move::Left]),
                '>' => self.play([Move::Right]),
                '[' | ']' => {
                    self.press(
                        &[if key == '[' {
                            Button::Left
                        } else {
                            Button::Right
                        }],
                        30,
                    );
                    self.wait(1);
                }
                'R' => self.play([Move::Cw]),
                'L' => self.play([Move::Ccw]),
                'V' => self.play([Move::SoftDropToFloor]),
                '!' => self.play([Move::HardDrop]),
                _ => panic!("{key:?} is no key"),
            }
        }
    }

    fn tap(&mut self, button: Button) {
        self.press(&[button], 1);
        self.wait(1);
    }

    fn tap_until_blocked(&mut self, button: Button) {
        let mut column = None;
        while column.replace(self.column()) != Some(self.column()) {
            self.tap(button);
        }
    }

    pub fn player(&self) -> &Player {
        &self.lockstep().round.players[self.side as usize]
    }

    pub fn tally(&self) -> &Tally {
        &self.player().tally
    }

    pub fn last_clear(&self) -> Clear {
        self.player().last_clear.expect("a lock should have scored")
    }

    /// The lines that wait for the other side.
    pub fn sent(&self) -> usize {
        let other = &self.lockstep().round.players[1 - self.side as usize];
        other.garbage.len()
    }

    pub fn is_over(&self) -> bool {
        self.lockstep().round.is_over()
    }

    pub fn seconds(&self, ticks: u32) -> f64 {
        let cycles = u64::from(ticks) * self.system.cycles_per_frame();
        cycles as f64 / f64::from(self.system.clock_hz())
    }

    pub fn piece(&self) -> Piece {
        self.player().piece().expect("a piece should be in play")
    }

    pub fn letter(&self) -> char {
        letter_of(self.piece().brick)
    }

    pub fn previews(&self) -> String {
        String::from_iter(
            self.player()
                .dealer
                .queue()
                .into_iter()
                .flatten()
                .map(letter_of),
        )
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.piece().cells(&self.lockstep().round.rules.bricks)
    }

    /// The piece's leftmost.
    pub fn column(&self) -> i32 {
        self.cells().map(|cell| cell.column).min().unwrap()
    }

    /// The piece's lowest. The first visible one is 4.
    pub fn row(&self) -> i32 {
        self.cells().map(|cell| cell.row).max().unwrap()
    }

    pub fn is_grounded(&self) -> bool {
        let bricks = &self.lockstep().round.rules.bricks;
        self.player().grid.lowered(bricks, self.piece()).is_none()
    }

    /// The locked cells from the highest down: `#` if grey, else the letter of their colour.
    pub fn rows(&self) -> Vec<String> {
        let rows = (0..ROWS).map(|row| String::from_iter(self.marks(row)));
        rows.skip_while(|row| row == "..........").collect()
    }

    /// The rows that the piece is in, with `*` for its cells.
    pub fn piece_rows(&self) -> Vec<String> {
        let top = self.cells().map(|cell| cell.row).min().unwrap();
        let drawn = |row| {
            let mut marks = self.marks(row as usize);
            for cell in self.cells().filter(|cell| cell.row == row) {
                marks[cell.column as usize] = '*';
            }
            String::from_iter(marks)
        };
        (top..=self.row()).map(drawn).collect()
    }

    fn marks(&self, row: usize) -> [char; 10] {
        self.player().grid.0[row].map(|tile| match tile {
            Tile::Empty => '.',
            Tile::Grey => '#',
            Tile::Brick(brick) => letter_of(brick.into()),
        })
    }

    /// A byte of the game's own, by its label.
    pub fn byte(&self, label: &str) -> u8 {
        self.lockstep().console.byte(label)
    }

    /// Whether the last clear's call-out has `text`, once it has had time to appear.
    pub fn calls_out(&self, text: &str) -> bool {
        let mut console = self.lockstep().console.clone();
        console.wait(3);
        console.callout().contains(text)
    }

    pub fn shows(&self, text: &str) -> bool {
        self.lockstep().console.shows(text)
    }
}

fn letter_of(brick: usize) -> char {
    b"IJLOSTZ"[brick].into()
}
