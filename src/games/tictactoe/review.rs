//! Values moves for a review, from −1 for lost to 1 for won.

use super::board::{Board, Cell};
use super::opponent;
use crate::games::duel::{Assessment, Position, Reviewable};
use crate::platform::Cancel;

impl Reviewable for Board {
    type Analyst = ();

    const PASSES: u8 = 1;
    const SLIP: f32 = 0.25;

    fn assess(&self, played: Cell, _: u8, (): &mut (), _: &Cancel) -> Option<Assessment<Cell>> {
        let valued = self.successors().map(|(cell, next)| (cell, opponent::perfect_value(&next)));
        let (best, value) = valued.max_by_key(|&(_, value)| value)?;
        Some(Assessment {
            best,
            best_value: value.signum() as f32,
            played_value: opponent::perfect_value(&self.play(played).ok()?).signum() as f32,
            is_exact: true,
            is_forced: self.successors().count() == 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::games::duel::{Grade, Review, Seat};

    /// Plain minimax over the whole tree, for the side that has just moved.
    fn outcome(after: Board, known: &mut HashMap<Board, i32>) -> i32 {
        if !known.contains_key(&after) {
            let replies = after.successors().map(|(_, next)| outcome(next, known)).max();
            known.insert(after, replies.map_or(after.winner().is_some().into(), |best| -best));
        }
        known[&after]
    }

    #[test]
    fn every_grade_agrees_with_an_exhaustive_search() {
        let mut known = HashMap::new();
        outcome(Board::default(), &mut known);
        assert_eq!(known.len(), 5_478);
        for (board, value) in &known {
            for (cell, next) in board.successors() {
                let review = Review::of(*board, &[cell], 1, &Cancel::default(), |_| ()).unwrap();
                let (graded, loss) = (review.moves[0], -value - known[&next]);
                assert_eq!(graded.grade, if loss == 0 { Grade::Best } else { Grade::Blunder });
                assert_eq!(graded.assessment.loss(), loss as f32);
                assert_eq!(known[&board.play(graded.assessment.best).unwrap()], -value);
            }
        }
    }

    #[test]
    fn accuracy_halves_with_each_slip_and_the_first_fatal_move_turns_the_game() {
        let cells = Vec::from_iter("5 2 1 9 7 4 3".split(' ').flat_map(str::parse));
        let review = Review::of(Board::default(), &cells, 1, &Cancel::default(), |_| ()).unwrap();
        assert_eq!((review.turning_point(), review.accuracy(Seat::First)), (Some(1), 100));
        // One of O's three moves loses a whole point, which is four slips.
        assert_eq!(review.accuracy(Seat::Second), (100.0 * (2.0 + 1.0 / 16.0) / 3.0) as u8);
    }
}
