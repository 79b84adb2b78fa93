//! Recycles saucers, so that no more are made than fly at once.

use super::saucer::Saucer;

/// Owns the saucers of a scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Factory {
    /// Every saucer ever made: those in flight, oldest first, and then the spares.
    pub saucers: Vec<Saucer>,
    /// How many of `saucers` are in flight.
    flying: usize,
}

impl Factory {
    /// The saucers in flight, oldest first, which is also furthest first.
    pub fn flying(&self) -> &[Saucer] {
        &self.saucers[..self.flying]
    }

    pub fn flying_mut(&mut self) -> &mut [Saucer] {
        &mut self.saucers[..self.flying]
    }

    /// Puts a saucer in the sky, in the place of a spare if there is one.
    pub fn launch(&mut self, saucer: Saucer) {
        match self.saucers.get_mut(self.flying) {
            Some(spare) => *spare = saucer,
            None => self.saucers.push(saucer),
        }
        self.flying += 1;
    }

    /// Takes one of [`Self::flying`] out of the sky, and returns it as it was.
    pub fn recycle(&mut self, index: usize) -> Saucer {
        self.saucers[index..self.flying].rotate_left(1);
        self.flying -= 1;
        self.saucers[self.flying]
    }
}
