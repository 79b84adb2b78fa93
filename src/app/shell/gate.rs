//! A check that a small child can't pass by tapping.

use rand::seq::SliceRandom;

/// How many numbers have to be pressed.
const LENGTH: usize = 3;

/// Numbers that are shown as words, and have to be pressed in order.
pub struct Gate {
    /// They all differ, so no run of taps in one place gets through.
    numbers: [i32; LENGTH],
    pressed: usize,
}

impl Gate {
    pub fn random() -> Self {
        let mut pad = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        pad.shuffle(&mut rand::rng());

        let [first, second, third, ..] = pad;
        Self { numbers: [first, second, third], pressed: 0 }
    }

    pub fn numbers(&self) -> [i32; LENGTH] {
        self.numbers
    }

    /// How many of the numbers have been pressed.
    pub fn pressed(&self) -> usize {
        self.pressed
    }

    pub fn is_open(&self) -> bool {
        self.pressed == LENGTH
    }

    /// A wrong press, or one too many, starts again with other numbers.
    pub fn press(&mut self, number: i32) {
        if self.numbers.get(self.pressed) == Some(&number) {
            self.pressed += 1;
            return;
        }

        let old_numbers = self.numbers;
        while self.numbers == old_numbers {
            *self = Self::random();
        }
    }
}
