//! Values Reversi's moves for a review, in discs.

use super::board::Board;
use super::engine::{EXACT_FROM, Engine, SearchLimits, SearchResult, book};
use super::features::ENDING_EMPTIES;
use super::square::Square;
use super::{faults, merits};
use crate::base::Cancel;
use crate::games::duel::{Assessment, Explanation, Reviewable, Valued};

/// How thoroughly one pass of a review searches.
struct Pass {
    depth: i32,
    /// With at most so many empty squares, the search is exact.
    exact_from: i32,
    table_bytes: usize,
}

const PASSES: [Pass; 3] = [
    Pass { depth: 4, exact_from: ENDING_EMPTIES, table_bytes: 1 << 16 },
    Pass { depth: 12, exact_from: 18, table_bytes: 1 << 19 },
    Pass { depth: 18, exact_from: EXACT_FROM, table_bytes: 1 << 21 },
];

/// How far the line of an estimate goes.
const LINE_PLIES: usize = 12;
/// The line of an exact value goes to the end, which is never further than this.
const EXACT_LINE_PLIES: usize = 64;

/// A lead of so many discs is 85 % of the game.
const CLEAR_LEAD: f32 = 16.0;

impl Pass {
    fn limits(&self, board: &Board) -> SearchLimits {
        if board.empty().len() <= self.exact_from {
            SearchLimits::exact()
        } else {
            SearchLimits::to_depth(self.depth)
        }
    }
}

impl Reviewable for Board {
    const PASSES: u8 = PASSES.len() as u8;
    const SLIP: f32 = 4.0;

    /// Both moves are searched from the same position to the same depth, so that they compare
    /// fairly. One thread, an empty table and the canonical board make the answer repeat exactly.
    fn assess(&self, played: Square, pass: u8, cancel: &Cancel) -> Option<Assessment<Square>> {
        let pass = PASSES.get(usize::from(pass))?;
        let (board, symmetries) = self.after_forced_pass().canonical_by();
        let symmetry = symmetries.min_by_key(|&symmetry| played.images()[symmetry])?;
        let played = played.images()[symmetry];

        let mut engine = Engine::new(pass.table_bytes, 1);
        let limits = pass.limits(&board);
        let best = match book::moves(&board).next() {
            Some(known) => known,
            None => engine.search(&board, &limits, cancel)?,
        };

        let is_twin_of_best = board.are_twins(best.best, played);
        let own = if is_twin_of_best {
            SearchResult { best: played, ..best }
        } else if let Some(known) = book::moves(&board).find(|known| known.best == played) {
            known
        } else {
            engine.search(&board, &SearchLimits { among: played.into(), ..limits }, cancel)?
        };

        let mut with_line = |result: SearchResult| {
            let plies = if result.is_exact { EXACT_LINE_PLIES } else { LINE_PLIES };
            let line = engine.line(&board, &result, plies, cancel);
            let turned_back = line.into_iter().map(|square| square.images()[symmetry]);
            Valued { value: whole_discs(&result), line: turned_back.collect() }
        };
        let valued_own = with_line(own);
        let valued_best = if is_twin_of_best { valued_own.clone() } else { with_line(best) };
        if cancel.is_cancelled() {
            return None;
        }

        Some(Assessment::new(valued_best, valued_own, best.is_exact, self.is_forced()))
    }

    fn is_forced(&self) -> bool {
        self.after_forced_pass().moves().len() == 1
    }

    fn fault(&self, assessment: &Assessment<Square>) -> Option<Explanation<Square>> {
        faults::find(self.after_forced_pass(), &assessment.played.line, &assessment.best.line)
    }

    fn merit(&self, line: &[Square]) -> Option<Explanation<Square>> {
        merits::find(self.after_forced_pass(), line)
    }

    fn share(discs: f32) -> f32 {
        0.5 + 0.5 * discs / discs.hypot(CLEAR_LEAD)
    }
}

/// An estimate isn't good to a fraction of a disc, so it is rounded.
fn whole_discs(result: &SearchResult) -> f32 {
    // Adding zero takes the sign off −0.
    result.discs().round() as f32 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::{Grade, Position, Reason, Review};
    use crate::games::reversi::{BLACK, WHITE, notation};

    fn review(moves: &[Square], passes: u8) -> Review<Board> {
        Review::of((Board::default(), moves), 0, passes, &Cancel::never(), |_| ()).unwrap()
    }

    fn moves(text: &str) -> Vec<Square> {
        notation::read_text(text).unwrap().remove(0).moves
    }

    #[test]
    fn walking_into_a_wipe_out_is_the_turning_point() {
        let review = review(&moves("e6f4e3f6g5d6e7f5c5"), 1);
        assert_eq!(review.turning_point(), Some(7));
        assert_eq!(review.mistakes(WHITE).next(), Some(7));

        let blunder = &review.moves[7];
        assert_eq!(blunder.grade, Some(Grade::Blunder));
        assert_eq!(blunder.assessment.played.value, -64.0);
        assert_eq!(blunder.explanation.as_ref().unwrap().reason, Some(Reason::Wipeout));

        assert!(review.accuracy(BLACK).unwrap() > review.accuracy(WHITE).unwrap());
        assert_eq!(review.graph().len(), 10);
        assert_eq!(review.graph()[9], Board::share(64.0));
    }

    #[test]
    fn a_review_repeats_exactly_however_the_board_is_turned() {
        let game = moves("f5d6c5b6b5f4f3a5e6g5");
        let first = review(&game, 2);
        assert_eq!(first.moves[0].grade, Some(Grade::Best));
        assert_eq!(first, review(&game, 2));

        let turned_game: Vec<Square> = game.iter().map(|square| square.images()[3]).collect();
        let turned = review(&turned_game, 2);
        assert_eq!(turned.graph(), first.graph());
        assert_eq!(turned.accuracy(WHITE), first.accuracy(WHITE));
    }

    #[test]
    fn every_move_of_a_position_is_measured_against_the_same_best() {
        let game = moves("f5d6c5b6b5f4f3a5e6g5c7f2g6d7c8f6d3h6f7");
        let board = Board::default().after_line(&game).unwrap();

        let assess = |square| board.assess(square, 0, &Cancel::never()).unwrap();
        let assessments: Vec<_> = board.legal().squares().map(assess).collect();
        let values = assessments.iter().map(|assessment| assessment.played.value);
        let best_value = values.fold(f32::MIN, f32::max);

        for assessment in &assessments {
            assert_eq!(assessment.loss(), best_value - assessment.played.value);
            assert_eq!(assessment.loss().fract(), 0.0);
        }
    }
}
