//! Values Reversi's moves for a review, in discs.

use super::board::Board;
use super::engine::{EXACT_FROM, Engine, SearchLimits, SearchResult, book};
use super::square::Square;
use super::{faults, merits};
use crate::base::Cancel;
use crate::games::duel::{Assessment, Explanation, Reviewable, Valued};

/// Each pass's depth, the empty squares from which it is exact, and the bytes of its table.
const PASSES: [(i32, i32, usize); 3] =
    [(4, 12, 1 << 16), (12, 18, 1 << 19), (18, EXACT_FROM, 1 << 21)];
/// How far a line goes, unless it is exact. Then it goes to the end.
const LINE: usize = 12;

impl Reviewable for Board {
    const PASSES: u8 = PASSES.len() as u8;
    const SLIP: f32 = 4.0;

    /// Both moves are searched from the same position to the same depth, so that they compare fairly.
    /// One thread, an empty table and a standard orientation make the answer repeat exactly.
    fn assess(&self, played: Square, pass: u8, cancel: &Cancel) -> Option<Assessment<Square>> {
        let (shown, &(depth, exact_from, table)) =
            (self.after_forced_pass(), PASSES.get(usize::from(pass))?);
        let (standard, symmetries) = shown.canonical_by();
        let symmetry = symmetries.min_by_key(|&index| played.images()[index].index())?;
        let turned = |square: Square| square.images()[symmetry];

        let mut engine = Engine::new(table, 1);
        let limits =
            SearchLimits::to_depth(if standard.empty().len() <= exact_from { 64 } else { depth });
        let best =
            book::moves(&standard).next().or_else(|| engine.search(&standard, &limits, cancel))?;
        let is_twin =
            standard.after(best.best).canonical() == standard.after(turned(played)).canonical();
        let own = if is_twin {
            SearchResult { best: turned(played), ..best }
        } else if let Some(known) = book::moves(&standard).find(|it| it.best == turned(played)) {
            known
        } else {
            engine.search(
                &standard,
                &SearchLimits { among: turned(played).into(), ..limits },
                cancel,
            )?
        };
        let mut valued = |found: SearchResult| {
            let line =
                engine.line(&standard, &found, if found.is_exact { 64 } else { LINE }, cancel);
            // An estimate isn't good to a fraction of a disc. Adding zero takes the sign off −0.
            Valued {
                value: found.discs().round() as f32 + 0.0,
                line: line.into_iter().map(turned).collect(),
            }
        };
        let own = valued(own);
        let better = if is_twin { own.clone() } else { valued(best) };
        (!cancel.is_cancelled())
            .then(|| Assessment::new(better, own, best.is_exact, standard.moves().len() == 1))
    }

    fn fault(&self, assessment: &Assessment<Square>) -> Option<Explanation<Square>> {
        faults::find(self.after_forced_pass(), &assessment.played.line, &assessment.best.line)
    }

    fn merit(&self, line: &[Square]) -> Option<Explanation<Square>> {
        merits::find(self.after_forced_pass(), line)
    }

    /// A lead of 16 discs is 85 % of the game.
    fn share(discs: f32) -> f32 {
        0.5 + 0.5 * discs / discs.hypot(16.0)
    }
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
        let blunder = &review.moves[7];
        assert_eq!((review.turning_point(), blunder.grade), (Some(7), Some(Grade::Blunder)));
        assert_eq!(
            (blunder.assessment.played.value, review.mistakes(WHITE).next()),
            (-64.0, Some(7))
        );
        assert_eq!(blunder.explanation.as_ref().unwrap().reason, Some(Reason::Wipeout));
        assert!(review.accuracy(BLACK) > review.accuracy(WHITE));
        assert_eq!((review.graph().len(), review.graph()[9]), (10, Board::share(64.0)));
    }

    #[test]
    fn a_review_repeats_exactly_however_the_board_is_turned() {
        let game = moves("f5d6c5b6b5f4f3a5e6g5");
        let first = review(&game, 2);
        assert_eq!((first.moves[0].grade, &first), (Some(Grade::Best), &review(&game, 2)));
        let turned = review(&Vec::from_iter(game.iter().map(|it| it.images()[3])), 2);
        assert_eq!(
            (turned.graph(), turned.accuracy(WHITE)),
            (first.graph(), first.accuracy(WHITE))
        );
    }

    #[test]
    fn every_move_of_a_position_is_measured_against_the_same_best() {
        let board =
            Board::default().after_line(&moves("f5d6c5b6b5f4f3a5e6g5c7f2g6d7c8f6d3h6f7")).unwrap();
        let all = Vec::from_iter(
            board.legal().squares().flat_map(|it| board.assess(it, 0, &Cancel::never())),
        );
        let top = all.iter().map(|it| it.played.value).fold(f32::MIN, f32::max);
        assert!(
            all.iter().all(|it| it.loss() == top - it.played.value && it.loss().fract() == 0.0)
        );
    }
}
