//! Values moves for a review, from −1 for lost to 1 for won, and says why.

use super::board::{Board, Cell, LINES};
use super::opponent;
use crate::base::Cancel;
use crate::games::duel::{Assessment, Explanation, Position, Reason, Reviewable, Seat, Valued};

fn best_move(board: &Board) -> Option<(Cell, Board)> {
    board.successors().max_by_key(|(_, next)| opponent::perfect_value(next))
}

fn valued(cell: Cell, next: Board) -> Valued<Cell> {
    let line = std::iter::successors(Some((cell, next)), |(_, board)| best_move(board));
    Valued {
        value: opponent::perfect_value(&next).signum() as f32,
        line: line.map(|(cell, _)| cell).collect(),
    }
}

/// The empty cells that would complete a line of `seat`'s.
fn threats(board: &Board, seat: Seat) -> Vec<Cell> {
    let completes = |&cell: &Cell| {
        let is_filled = |other| other == cell || board.at(other) == Some(seat);
        board.at(cell).is_none()
            && LINES.iter().any(|line| line.map(Cell::wrapping).into_iter().all(is_filled))
    };
    Cell::all().filter(completes).collect()
}

/// The cell, and then its two threats, if playing it forks a side that has no win of its own.
fn fork(board: &Board, cell: Cell) -> Option<Vec<Cell>> {
    let (seat, next) = (board.turn()?, board.play(cell).ok()?);
    let made = threats(&next, seat);
    (made.len() > 1 && threats(&next, seat.other()).is_empty()).then(|| [vec![cell], made].concat())
}

impl Reviewable for Board {
    const PASSES: u8 = 1;
    const SLIP: f32 = 0.25;

    fn assess(&self, played: Cell, _: u8, _: &Cancel) -> Option<Assessment<Cell>> {
        let ((best, next), is_forced) = (best_move(self)?, self.successors().count() == 1);
        Some(Assessment::new(
            valued(best, next),
            valued(played, self.play(played).ok()?),
            true,
            is_forced,
        ))
    }

    fn fault(
        &self,
        Assessment { best, played, .. }: &Assessment<Cell>,
    ) -> Option<Explanation<Cell>> {
        let (seat, next) = (self.turn()?, self.play(played.first()).ok()?);
        // The first fork that a line comes to, after any threats that force the way to it.
        let first_fork = |line: &[Cell], from: usize| {
            (from..line.len())
                .step_by(2)
                .find_map(|ply| fork(&self.after_line(&line[..ply])?, line[ply]))
        };
        let (wins, losses) = (threats(self, seat), threats(&next, seat.other()));
        Some(if !wins.is_empty() {
            Explanation::new(Reason::MissesWin, wins, &best.line)
        } else if !losses.is_empty() {
            Explanation::new(Reason::MissesBlock, losses, &played.line)
        } else if let Some(cells) = first_fork(&played.line, 1).filter(|_| played.value < 0.0) {
            Explanation::new(Reason::AllowsFork, cells, &played.line)
        } else {
            Explanation::new(Reason::MissesFork, first_fork(&best.line, 0)?, &best.line)
        })
    }

    fn merit(&self, line: &[Cell]) -> Option<Explanation<Cell>> {
        let (seat, &cell) = (self.turn()?, line.first()?);
        let next = self.play(cell).ok()?;
        let allows_fork = |board: &Self| Cell::all().any(|reply| fork(board, reply).is_some());
        let (reason, cells) = if next.winner().is_some() {
            (Reason::Wins, next.winning_lines().flatten().collect())
        } else if let Some(cells) = fork(self, cell) {
            (Reason::Forks, cells)
        } else if threats(self, seat.other()).contains(&cell) {
            (Reason::Blocks, vec![cell])
        } else if !threats(&next, seat).is_empty() {
            (Reason::Threatens, threats(&next, seat))
        } else if !allows_fork(&next) && self.successors().any(|(_, other)| allows_fork(&other)) {
            (Reason::StopsFork, vec![cell])
        } else {
            return None;
        };
        Some(Explanation::new(reason, cells, line))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::games::duel::{Grade, Review};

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
                let review = Review::of((*board, &[cell]), 0, 1, &Cancel::never(), |_| ()).unwrap();
                let (graded, loss) = (&review.moves[0], -value - known[&next]);
                assert_eq!(
                    graded.grade,
                    Some(if loss == 0 { Grade::Best } else { Grade::Blunder })
                );
                // Every slip has a reason, and its line ends in a win for the side that it says.
                if let Some(Explanation { reason, line, .. }) = &graded.explanation {
                    let is_missed =
                        matches!(reason.unwrap(), Reason::MissesWin | Reason::MissesFork);
                    let winner = board.after_line(line).unwrap().winner();
                    assert_eq!(
                        winner,
                        board.turn().map(|seat| if is_missed { seat } else { seat.other() })
                    );
                }
                assert_eq!(graded.assessment.loss(), loss as f32);
                assert_eq!(known[&board.play(graded.assessment.best.first()).unwrap()], -value);
            }
        }
    }

    #[test]
    fn accuracy_halves_with_each_slip_and_the_first_fatal_move_turns_the_game() {
        let cells = Vec::from_iter("5 2 1 9 7 4 3".split(' ').flat_map(str::parse));
        let review =
            Review::of((Board::default(), &cells), 0, 1, &Cancel::never(), |_| ()).unwrap();
        assert_eq!((review.turning_point(), review.accuracy(Seat::First)), (Some(1), 100));
        // One of O's three moves loses a whole point, which is four slips.
        assert_eq!(review.accuracy(Seat::Second), (100.0 * (2.0 + 1.0 / 16.0) / 3.0) as u8);
        let imposed =
            Review::of((Board::default(), &cells), 2, 1, &Cancel::never(), |_| ()).unwrap();
        assert_eq!(
            (imposed.accuracy(Seat::Second), imposed.mistakes(Seat::Second).count()),
            (100, 0)
        );
    }
}
