//! A square, from a1 at the top left to h8.

use std::fmt;
use std::str::FromStr;

/// One of the 64 squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// From its place in reading order.
    pub fn new(index: usize) -> Option<Self> {
        (index < 64).then_some(Self(index as u8))
    }

    /// From a place that is known to be below 64.
    pub(super) const fn wrapping(index: usize) -> Self {
        Self(index as u8 % 64)
    }

    pub fn at(column: i32, row: i32) -> Option<Self> {
        let inside = (0..8).contains(&column) && (0..8).contains(&row);
        inside.then(|| Self((row * 8 + column) as u8))
    }

    /// From a letter, in either case, and a digit.
    pub fn from_ascii(letter: u8, digit: u8) -> Option<Self> {
        let column = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
        Self::at(column, i32::from(digit) - i32::from(b'1'))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// Its image under each of the four symmetries that leave the start as it is, itself first.
    pub fn images(self) -> [Self; 4] {
        let across = Self(self.0 % 8 * 8 + self.0 / 8);
        [self, across, Self(63 - self.0), Self(63 - across.0)]
    }

    /// With left and right swapped.
    pub fn mirrored(self) -> Self {
        Self(self.0 ^ 7)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> i32 {
        (self.0 % 8).into()
    }

    pub fn row(self) -> i32 {
        (self.0 / 8).into()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let &[letter, digit] = text.as_bytes() else { return Err(()) };
        Self::from_ascii(letter, digit).ok_or(())
    }
}
