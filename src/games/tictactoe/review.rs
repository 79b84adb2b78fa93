//! Values the moves of both games for a review, from −1 for lost to 1 for won.

use super::board::Cell;
use super::{board::Board, ultimate};
use super::{opponent, tree_search};
use crate::games::duel::{Assessment, Position, Reviewable};
use crate::games::random::Random;
use crate::platform::cancel::Cancel;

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

/// The random games behind each value, in each pass.
const PLAYOUTS: [u32; 2] = [800, 16_000];

impl Reviewable for ultimate::Board {
    type Analyst = ();

    const PASSES: u8 = PLAYOUTS.len() as u8;
    const SLIP: f32 = 0.25;

    /// The search hardly tries a poor move, so each of the two gets a search of its own.
    fn assess(
        &self,
        played: ultimate::Square,
        pass: u8,
        (): &mut (),
        cancel: &Cancel,
    ) -> Option<Assessment<ultimate::Square>> {
        let (playouts, mut random) = (*PLAYOUTS.get(usize::from(pass))?, Random::new(0, 0));
        let mut best_of = |board: &Self| {
            tree_search::explore(board, playouts, &mut random, cancel)?.into_iter().next()
        };
        let best = best_of(self)?.square;
        let mut value_of = |square| {
            let next = self.play(square).ok()?;
            if next.turn().is_none() {
                return Some((f32::from(next.winner().is_some()), true));
            }
            best_of(&next).map(|reply| (1.0 - 2.0 * reply.value(), reply.is_certain))
        };
        let (best_value, best_is_exact) = value_of(best)?;
        let (played_value, is_exact) =
            if played == best { (best_value, best_is_exact) } else { value_of(played)? };
        Some(Assessment {
            best,
            best_value,
            played_value,
            is_exact: is_exact && best_is_exact,
            is_forced: self.moves().count() == 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::games::duel::{Computer, Grade, Review, Seat};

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

    #[test]
    fn in_ultimate_passing_up_a_winning_move_is_known_for_what_it_is() {
        let (mut random, mut line) = (Random::new(1, 0), vec![ultimate::Board::default()]);
        while let Some(square) =
            line[line.len() - 1].reply(2 + line.len() as u8 % 2, &mut random, &Cancel::default())
        {
            line.push(line[line.len() - 1].play(square).unwrap());
        }
        let before = line[line.len() - 2];
        for square in before.moves() {
            let assessment = before.assess(square, 0, &mut (), &Cancel::default()).unwrap();
            assert_eq!(assessment.best_value, 1.0);
            assert!(
                before.play(square).unwrap().winner().is_none()
                    || assessment.is_exact && assessment.loss() == 0.0
            );
        }
    }
}
