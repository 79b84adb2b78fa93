//! Finds a position in a game.

use super::bitboard::Bitboard;
use super::board::Board;
use super::square::{SYMMETRIES, Square};
use crate::games::duel::Position;

/// Finds a position however the board is turned or mirrored, and whatever order of moves led to it.
pub struct Finder {
    /// The position under each of the start's symmetries, and then its mirror image under each.
    images: [[Board; SYMMETRIES]; 2],
}

/// Where a game has a position.
#[derive(Debug, PartialEq)]
pub struct Occurrence {
    /// How many moves lead to it.
    pub plies: usize,
    /// The game's next move, as it lies on the board that was looked for.
    pub next: Option<Square>,
}

impl Finder {
    /// Looks for `board`.
    pub fn new(board: &Board) -> Self {
        let board = board.after_forced_pass();
        Self { images: [board.images(), board.mapped(Square::mirrored).images()] }
    }

    /// Where the game of these moves has the position, if it does.
    pub fn find(&self, start: Board, moves: &[Square]) -> Option<Occurrence> {
        let images = self.images.as_flattened();

        // Each move fills one square, so the position can be at only one place in a game.
        let plies = usize::try_from(start.empty().len() - images[0].empty().len()).ok()?;
        let played = moves.get(..plies)?;

        // Few games fill the same squares, and that is far quicker to tell than to play them.
        let filled: Bitboard = played.iter().copied().collect();
        let empty = start.empty() ^ filled;
        if !images.iter().any(|image| image.empty() == empty) {
            return None;
        }

        let board = start.after_line(played)?.after_forced_pass();
        let index = images.iter().position(|&image| image == board)?;

        let mut next = moves.get(plies).map(|square| square.images()[index % SYMMETRIES]);
        if index >= SYMMETRIES {
            next = next.map(Square::mirrored);
        }
        Some(Occurrence { plies, next })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::notation::read_text;

    #[test]
    fn every_position_of_a_game_with_a_pass_is_found_in_all_eight_orientations() {
        let game = read_text("f5 f6 d3 g5 h5 h4 f7 h6 c5").unwrap().remove(0);
        assert!(game.plies().any(|(_, square)| square.is_none()));

        for plies in 2..=game.moves.len() {
            let board = game.start.after_line(&game.moves[..plies]).unwrap();

            for orientation in 0..2 * SYMMETRIES {
                let turn = |square: Square| {
                    let turned = square.images()[orientation % SYMMETRIES];
                    if orientation < SYMMETRIES { turned } else { turned.mirrored() }
                };
                let found = Finder::new(&board.mapped(turn)).find(game.start, &game.moves);

                let next = game.moves.get(plies).copied().map(turn);
                assert_eq!(found, Some(Occurrence { plies, next }));
            }
        }
    }
}
