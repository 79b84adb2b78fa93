//! Recycles saucers, so that play allocates none.

use super::motion::{Course, Motion};
use super::ruleset::{Colour, ROUNDS};
use super::saucer::Saucer;

#[derive(Clone, Debug, PartialEq)]
pub struct Factory {
    /// Every saucer ever made: those in flight, oldest first, and then the spares.
    saucers: Vec<Saucer>,
    flying: usize,
}

impl Factory {
    pub fn new() -> Self {
        Self { saucers: Vec::with_capacity(ROUNDS as usize), flying: 0 }
    }

    /// Oldest first, which is also furthest first.
    pub fn flying(&self) -> &[Saucer] {
        &self.saucers[..self.flying]
    }

    pub fn launch(&mut self, colour: Colour, course: &Course, motion: &dyn Motion) {
        if self.flying == self.saucers.len() {
            self.saucers.push(Saucer::default());
        }
        self.saucers[self.flying].launch(colour, course, motion);
        self.flying += 1;
    }

    pub fn advance(&mut self, motion: &dyn Motion) {
        self.saucers[..self.flying].iter_mut().for_each(|saucer| saucer.advance(motion));
    }

    /// Takes one of [`Self::flying`] out of the sky, and returns it as it was.
    pub fn recycle(&mut self, index: usize) -> Saucer {
        self.saucers[index..self.flying].rotate_left(1);
        self.flying -= 1;
        self.saucers[self.flying]
    }

    #[cfg(test)]
    pub fn created(&self) -> usize {
        self.saucers.len()
    }
}
