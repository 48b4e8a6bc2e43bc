//! Compares the game's variables with the model.

use std::fmt;

use c64::Machine;
use tetris::{Build, Mode};

use super::difference::{Checked, same, symbols};
use crate::model::{
    Button, Buttons, COLUMNS, Cell, Phase, Piece, Player, ROWS, Round, Rules, TOP_COMBO, Tally,
    Tile,
};

symbols!(Fields, |name| format!("player::{name}"), {
    well held shift_timer phase timer brick shape column row fall_fraction lock_timer restarts_left
    last_turn hold_brick hold_used queue queue_length garbage_head garbage_waiting score level lines_to_level
    combo combo_points back_to_back lines pieces clears t_spins perfect_clears best_combo stale
    extras presses sent finesse_faults
});
symbols!(Labels, str::to_owned, {
    rows_left rows_right shape_rows_hi shape_rows_lo garbage_holes clock clock_fraction clock_ticks
    garbage_left grade piece_counts drought target_shape target_column target_row
});
symbols!(Constants, str::to_uppercase, {
    player_2 no_brick column_offset garbage_ring stale_score stale_lines
    phase_entry phase_falling phase_clearing phase_rising phase_topped_out phase_finished
    action_left action_right action_soft action_hard action_turn_right action_up action_turn_left
    action_hold extra_flip extra_undo extra_hint
});

/// Where the game keeps its state.
#[derive(Clone)]
pub struct Memory {
    field: Fields,
    label: Labels,
    constant: Constants,
}

/// A well's rows as the game keeps them: columns 0 to 7, then columns 2 to 9.
#[derive(PartialEq)]
struct BitRows([u16; ROWS]);

impl fmt::Debug for BitRows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawn = |row| format!("{row:016b}").replace('0', ".").replace('1', "#");
        (self.0.iter()).try_for_each(|row| write!(f, "\n{}", drawn(row)))
    }
}

/// One side's fields.
#[derive(Clone, Copy)]
struct Side<'a>(&'a [u8]);

impl Side<'_> {
    fn byte(self, field: usize) -> usize {
        self.0[field].into()
    }

    fn number(self, field: usize) -> u32 {
        self.0[field].into()
    }

    fn word(self, field: usize) -> u16 {
        u16::from_le_bytes([self.0[field], self.0[field + 1]])
    }
}

/// A shape and its box, by the game's numbers.
struct Placed {
    shape: usize,
    column: usize,
    row: usize,
}

fn sorted_cells(rules: &Rules, piece: Piece) -> Vec<Cell> {
    let mut cells: Vec<_> = piece.cells(&rules.bricks).collect();
    cells.sort();
    cells
}

/// Two digits a byte, low byte first.
fn to_decimal<const BYTES: usize>(number: u32) -> [u8; BYTES] {
    std::array::from_fn(|place| {
        let pair = (number / 100u32.pow(place as u32) % 100) as u8;
        pair / 10 * 16 + pair % 10
    })
}

/// Hundredths, seconds and minutes, in decimal.
fn to_clock(hundredths: u32) -> [u8; 3] {
    to_decimal(hundredths / 6000 * 10_000 + hundredths % 6000)
}

impl Memory {
    pub fn of(game: &Build) -> Self {
        Self {
            field: Fields::of(game),
            label: Labels::of(game),
            constant: Constants::of(game),
        }
    }

    fn side<'a>(&self, machine: &'a Machine, side: usize) -> Side<'a> {
        Side(&machine.ram()[side * self.constant.player_2..])
    }

    /// The buttons that the game took to be down.
    pub fn held(&self, machine: &Machine, side: usize) -> Buttons {
        let (side, constant) = (self.side(machine, side), &self.constant);
        let held = side.byte(self.field.held) | side.byte(self.field.extras) << 8;
        let bit = |button: &Button| match button {
            Button::Left => constant.action_left,
            Button::Right => constant.action_right,
            Button::Soft => constant.action_soft,
            Button::Hard => constant.action_hard,
            Button::Cw => constant.action_turn_right,
            Button::OtherCw => constant.action_up,
            Button::Ccw => constant.action_turn_left,
            Button::Hold => constant.action_hold,
            Button::Flip => constant.extra_flip << 8,
            Button::Undo => constant.extra_undo << 8,
            Button::Hint => constant.extra_hint << 8,
        };
        let buttons = Button::ALL.into_iter();
        buttons.filter(|button| held & bit(button) != 0).collect()
    }

    /// Whether the left side is waiting for a piece.
    pub fn awaits_piece(&self, machine: &Machine) -> bool {
        self.side(machine, 0).byte(self.field.phase) == self.constant.phase_entry
    }

    /// Gives the game the figures that a head start can change, as `round` has them.
    pub fn write(&self, machine: &mut Machine, round: &Round) {
        let (field, label, constant) = (&self.field, &self.label, &self.constant);
        let mut put = |address: usize, bytes: &[u8]| {
            machine.ram_mut()[address..][..bytes.len()].copy_from_slice(bytes);
        };
        let fraction = round.rules.exact_time_after(round.ticks) as u16;
        put(label.clock, &to_clock(round.time()));
        put(label.clock_fraction, &fraction.to_le_bytes());
        put(label.clock_ticks, &round.ticks.to_le_bytes()[..3]);
        for (side, Player { tally, .. }) in round.players.iter().enumerate() {
            let side = side * constant.player_2;
            put(side + field.score, &to_decimal::<4>(tally.score));
            put(side + field.level, &[tally.level as u8]);
            put(side + field.combo, &[tally.next_combo as u8]);
            put(
                side + field.combo_points,
                &to_decimal::<2>(50 * tally.next_combo),
            );
            put(side + field.lines, &tally.lines.to_le_bytes());
            put(side + field.pieces, &tally.pieces.to_le_bytes());
        }
        put(label.grade, &[round.players[0].grade() as u8]);
        for side in 0..round.players.len() {
            machine.ram_mut()[side * constant.player_2 + field.stale] |=
                (constant.stale_score | constant.stale_lines) as u8;
        }
    }

    /// The first difference in the clock or in either side's variables.
    pub fn check(&self, machine: &Machine, round: &Round) -> Checked {
        let ram = machine.ram();
        let clock = &ram[self.label.clock..][..3];
        same("the clock", clock, &to_clock(round.time()))?;
        let ticks = &ram[self.label.clock_ticks..][..3];
        same("ticks", ticks, &round.ticks.to_le_bytes()[..3])?;
        for (index, player) in round.players.iter().enumerate() {
            let side = self.side(machine, index);
            same("buttons", self.held(machine, index), player.held)
                .and_then(|()| self.check_phase(side, player))
                .and_then(|()| self.check_well(ram, side, player))
                .and_then(|()| self.check_piece(ram, side, &round.rules, player))
                .and_then(|()| self.check_timers(side, &round.rules, player))
                .and_then(|()| self.check_supply(side, player))
                .and_then(|()| self.check_garbage(side, player))
                .and_then(|()| self.check_tally(side, &player.tally))
                .and_then(|()| self.check_progress(ram, side, &round.rules, player))
                .map_err(|difference| difference.within(format!("side {index}")))?;
        }
        Ok(())
    }

    fn check_phase(&self, side: Side, player: &Player) -> Checked {
        let constant = &self.constant;
        let (phase, timer) = match player.phase {
            Phase::Entry { ticks } => (constant.phase_entry, Some(ticks)),
            Phase::Falling(_) => (constant.phase_falling, None),
            Phase::Clearing { ticks, .. } => (constant.phase_clearing, Some(ticks)),
            Phase::Rising { steps, .. } => (constant.phase_rising, Some(steps)),
            Phase::ToppedOut => (constant.phase_topped_out, None),
            Phase::Finished => (constant.phase_finished, None),
        };
        same("the phase", side.byte(self.field.phase), phase)?;
        timer.map_or(Ok(()), |timer| {
            same("the phase's timer", side.number(self.field.timer), timer)
        })
    }

    fn check_well(&self, ram: &[u8], side: Side, player: &Player) -> Checked {
        let top = side.byte(self.field.well);
        let (left, right) = (&ram[self.label.rows_left..], &ram[self.label.rows_right..]);
        let (mut game, mut model) = ([0; ROWS], [0; ROWS]);
        for row in 0..ROWS {
            game[row] = u16::from_be_bytes([left[top + row], right[top + row]]);
            for column in 0..COLUMNS {
                if !matches!(player.grid.0[row][column], Tile::Empty) {
                    model[row] |= 0x8000 >> column & 0xff00 | 0x200 >> column & 0x00ff;
                }
            }
        }
        same("the well", BitRows(game), BitRows(model))
    }

    fn check_piece(&self, ram: &[u8], side: Side, rules: &Rules, player: &Player) -> Checked {
        let Some(piece) = player.piece() else {
            return Ok(());
        };
        let field = &self.field;
        same("the brick", side.byte(field.brick), piece.brick)?;
        let shape = side.byte(field.shape);
        same("the shape", shape, 4 * piece.brick + piece.turns)?;

        let (column, row) = (side.byte(field.column), side.byte(field.row));
        let game = self.cells(ram, side, Placed { shape, column, row });
        same("the piece's cells", game, sorted_cells(rules, piece))
    }

    fn cells(&self, ram: &[u8], side: Side, Placed { shape, column, row }: Placed) -> Vec<Cell> {
        let label = &self.label;
        let rows = [label.shape_rows_hi, label.shape_rows_lo].map(|table| ram[table + shape]);
        let corner = Cell::new(
            row as i32 - side.byte(self.field.well) as i32,
            column as i32 - self.constant.column_offset as i32,
        );
        tetris::bricks::shape_cells(&ram[u16::from_be_bytes(rows).into()..])
            .map(|cell| corner + Cell::new(cell.row.into(), cell.column.into()))
            .collect()
    }

    /// What only some modes count.
    fn check_progress(&self, ram: &[u8], side: Side, rules: &Rules, player: &Player) -> Checked {
        let (label, progress, all) = (&self.label, &player.progress, Side(ram));
        match rules.start.mode() {
            Mode::Dig => same(
                "garbage left",
                all.byte(label.garbage_left),
                progress.garbage_left,
            ),
            // The grade above S9 has a test of its own.
            Mode::Master => same("the grade", all.byte(label.grade).min(17), player.grade()),
            Mode::Classic => {
                let counts = std::array::from_fn(|brick| all.word(label.piece_counts + 2 * brick));
                same("the pieces' counts", counts, progress.piece_counts)?;
                same("the drought", all.number(label.drought), progress.drought)
            }
            _ => progress.target.map_or(Ok(()), |target| {
                let [shape, column, row] =
                    [label.target_shape, label.target_column, label.target_row]
                        .map(|address| all.byte(address));
                let game = self.cells(ram, side, Placed { shape, column, row });
                same("the target", game, sorted_cells(rules, target))
            }),
        }
    }

    fn check_timers(&self, side: Side, rules: &Rules, player: &Player) -> Checked {
        let (field, descent) = (&self.field, &player.descent);
        let shift_timer = side.number(field.shift_timer);
        if rules.is_classic() {
            same("the shift counter", shift_timer, player.counters.shift)?;
            let frames = side.number(field.fall_fraction);
            return same("the frame count", frames, player.counters.frames);
        }
        same("the shift delay", shift_timer as i32, player.shift.delay)?;
        if player.piece().is_none() {
            return Ok(());
        }
        let fraction = side.word(field.fall_fraction).into();
        same("gravity's fraction", fraction, descent.fraction)?;
        let lock_timer = side.number(field.lock_timer) as i32;
        same("the lock timer", lock_timer, descent.lock_timer)?;
        let restarts = side.number(field.restarts_left);
        same("restarts", restarts, descent.restarts)?;
        same(
            "presses",
            side.number(field.presses),
            descent.presses.min(255),
        )?;
        let last_kick = side.byte(field.last_turn).checked_sub(1);
        same("the last move's kick", last_kick, descent.last_kick)
    }

    fn check_supply(&self, side: Side, player: &Player) -> Checked {
        let field = &self.field;
        // A busy tick leaves dealing for later, but the next may need two bricks.
        let dealt = side.byte(field.queue_length).max(2);
        let queue = &player
            .dealer
            .queue()
            .map(|brick| brick.unwrap_or(self.constant.no_brick) as u8)[..dealt];
        same("the queue", &side.0[field.queue..][..dealt], queue)?;
        let hold = Some(side.byte(field.hold_brick)).filter(|&hold| hold != self.constant.no_brick);
        same("hold", hold, player.hold)?;
        let hold_used = side.byte(field.hold_used) != 0;
        same("hold is used", hold_used, player.hold_used)
    }

    fn check_garbage(&self, side: Side, player: &Player) -> Checked {
        let head = side.byte(self.field.garbage_head);
        let lines = head..head + side.byte(self.field.garbage_waiting);
        let hole = |line| side.byte(self.label.garbage_holes + (line & self.constant.garbage_ring));
        same("garbage", &lines.map(hole).collect(), &player.garbage)
    }

    fn check_tally(&self, side: Side, tally: &Tally) -> Checked {
        let field = &self.field;
        let game = Tally {
            score: tally.score,
            level: side.number(field.level),
            lines_to_level: side.number(field.lines_to_level),
            lines: side.word(field.lines),
            pieces: side.word(field.pieces),
            clears: std::array::from_fn(|kind| side.word(field.clears + 2 * kind)),
            t_spins: side.word(field.t_spins),
            perfect_clears: side.word(field.perfect_clears),
            best_combo: side.word(field.best_combo).into(),
            // The game counts clears in a row, which is one more than the last one's count.
            next_combo: side.number(field.combo).min(TOP_COMBO),
            chain: side.number(field.back_to_back),
            sent: side.word(field.sent),
            finesse_faults: side.word(field.finesse_faults),
        };
        same("the figures", &game, tally)?;
        let score = &side.0[field.score..][..4];
        same("the score's digits", score, &to_decimal::<4>(tally.score))
    }
}
