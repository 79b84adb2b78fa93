//! A square, from a1 at the top left to h8.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How many symmetries leave the start as it is. A symmetry is an index into [`Square::images`].
pub(super) const SYMMETRIES: usize = 4;

/// One of the 64 squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square(u8);

impl Square {
    /// The square with this [index](Self::index), if it is below 64.
    pub fn new(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// The square with an index that is known to be below 64.
    pub(super) const fn wrapping(index: usize) -> Self {
        Self(index as u8 % 64)
    }

    /// The square in this column and row, which count from 0. `None` if it is off the board.
    pub fn at(column: i32, row: i32) -> Option<Self> {
        let is_on_board = (0..8).contains(&column) && (0..8).contains(&row);
        if is_on_board { Some(Self((row * 8 + column) as u8)) } else { None }
    }

    /// The square that a letter, in either case, and a digit name.
    pub(super) fn from_ascii(letter: u8, digit: u8) -> Option<Self> {
        let column = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
        let row = i32::from(digit) - i32::from(b'1');
        Self::at(column, row)
    }

    /// Every square, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// Its image under each symmetry that leaves the start as it is: the identity, the reflection
    /// in a1–h8, the half turn and the reflection in a8–h1. Each is its own inverse.
    pub fn images(self) -> [Self; SYMMETRIES] {
        let transposed = Self(self.0 % 8 * 8 + self.0 / 8);
        [self, transposed, Self(63 - self.0), Self(63 - transposed.0)]
    }

    /// Its image when left and right are swapped.
    pub(super) fn mirrored(self) -> Self {
        Self(self.0 ^ 7)
    }

    /// Its place in reading order: a1 is 0, b1 is 1 and h8 is 63.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its column, from 0 for a to 7 for h.
    pub fn column(self) -> i32 {
        (self.0 % 8).into()
    }

    /// Its row, from 0 at the top to 7.
    pub fn row(self) -> i32 {
        (self.0 / 8).into()
    }
}

/// Parses squares that have spaces between them. A word that is no square is left out.
pub fn squares(text: &str) -> Vec<Square> {
    text.split(' ').filter_map(|word| word.parse().ok()).collect()
}

/// Parses squares that are run together, such as `f5d6`. `None` if the text holds anything else.
pub fn joined_squares(text: &str) -> Option<Vec<Square>> {
    let (names, rest) = text.as_bytes().as_chunks();
    let mut squares = Vec::with_capacity(names.len());
    for &[letter, digit] in names {
        squares.push(Square::from_ascii(letter, digit)?);
    }
    if rest.is_empty() { Some(squares) } else { None }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.0 % 8);
        write!(f, "{letter}{}", self.row() + 1)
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
