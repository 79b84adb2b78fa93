//! Values Reversi's moves for a review, in discs.

use super::board::Board;
use super::engine::{EXACT_FROM, Engine, SearchLimits};
use super::square::Square;
use crate::games::duel::{Assessment, Reviewable};
use crate::platform::Cancel;

/// Each pass's depth, and the empty squares from which it is exact.
const PASSES: [(i32, i32); 3] = [(4, 12), (12, 18), (22, EXACT_FROM)];

/// The engine of one review, which remembers what it has searched.
pub struct Analyst(Engine<'static>);

impl Default for Analyst {
    fn default() -> Self {
        Self(Engine::in_background())
    }
}

impl Reviewable for Board {
    type Analyst = Analyst;

    const PASSES: u8 = PASSES.len() as u8;
    const SLIP: f32 = 4.0;

    /// Both moves are searched from the same position to the same depth, so that they compare fairly.
    fn assess(
        &self,
        played: Square,
        pass: u8,
        Analyst(engine): &mut Analyst,
        cancel: &Cancel,
    ) -> Option<Assessment<Square>> {
        let (board, &(depth, exact_from)) =
            (self.after_forced_pass(), PASSES.get(usize::from(pass))?);
        let limits =
            SearchLimits::to_depth(if board.empty().len() <= exact_from { 64 } else { depth });
        let best = engine.search(&board, &limits, cancel)?;
        let only_played = SearchLimits { among: played.into(), ..limits };
        let own =
            if best.best == played { best } else { engine.search(&board, &only_played, cancel)? };
        (!cancel.is_cancelled()).then_some(Assessment {
            best: best.best,
            best_value: best.discs() as f32,
            played_value: own.discs() as f32,
            is_exact: best.is_exact,
            is_forced: board.moves().len() == 1,
        })
    }

    /// A lead of 16 discs is 85 % of the game.
    fn share(discs: f32) -> f32 {
        0.5 + 0.5 * discs / discs.hypot(16.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::{Grade, Review};
    use crate::games::reversi::{BLACK, WHITE, notation};

    #[test]
    fn walking_into_a_wipe_out_is_the_turning_point() {
        let game = notation::read_text("e6f4e3f6g5d6e7f5c5").unwrap().remove(0);
        let review = Review::of(game.start, &game.moves, 1, &Cancel::default(), |_| ()).unwrap();
        assert_eq!((review.turning_point(), review.moves[7].grade), (Some(7), Grade::Blunder));
        assert_eq!(
            (review.moves[7].assessment.played_value, review.mistakes(WHITE).next()),
            (-64.0, Some(7))
        );
        assert!(review.accuracy(BLACK) > review.accuracy(WHITE));
        assert_eq!((review.graph().len(), review.graph()[9]), (10, Board::share(64.0)));
    }
}
