//! Modern auto-shift.

use super::{Button, Buttons, COLUMNS, Rules};

/// Turns left and right into steps.
#[derive(Clone, Debug, Default)]
pub struct AutoShift {
    /// The later of the two keys.
    key: Option<Button>,
    /// 300ths of a second until the next step.
    pub delay: i32,
    /// A press whose step no piece has taken yet.
    kept_step: bool,
    due_steps: usize,
}

impl AutoShift {
    /// Takes a tick's buttons, whether or not a piece is in play.
    pub fn follow(&mut self, rules: &Rules, held: Buttons, pressed: Buttons) {
        let either = |buttons: Buttons| {
            let mut keys = [Button::Right, Button::Left].into_iter();
            keys.find(|&key| buttons.has(key))
        };
        let still_down = self.key.is_some_and(|key| held.has(key));
        let resumed = either(held).filter(|_| !still_down);
        self.due_steps = 0;
        if let Some(key) = either(pressed).or(resumed) {
            self.key = Some(key);
            self.kept_step = true;
            self.delay = 3 * i32::from(rules.handling.shift_delay);
        } else if still_down {
            self.run_delay(rules);
        }
    }

    fn run_delay(&mut self, rules: &Rules) {
        self.delay -= rules.tick_time();
        let repeat = 3 * i32::from(rules.handling.shift_repeat);
        if self.delay <= 0 && repeat == 0 {
            self.delay = 0;
            self.due_steps = COLUMNS;
            return;
        }
        while self.delay <= 0 {
            self.delay += repeat;
            self.due_steps += 1;
        }
    }

    /// Whether a press is waiting for a piece to take its step.
    pub fn has_kept_step(&self) -> bool {
        self.kept_step
    }

    /// The columns that a piece tries to move in this tick, negative to the left.
    pub fn take_steps(&mut self) -> i32 {
        let kept = std::mem::take(&mut self.kept_step);
        let steps = if kept { 1 } else { self.due_steps as i32 };
        if self.key == Some(Button::Left) {
            -steps
        } else {
            steps
        }
    }
}
