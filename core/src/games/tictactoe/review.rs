//! Values moves for a review, from −1 for lost to 1 for won, and says why.

use super::board::{Board, Cell};
use super::opponent;
use crate::base::Cancel;
use crate::games::duel::{Assessment, Explanation, Position, Reason, Reviewable, Seat, Valued};

/// A perfect move, and the position that it leads to. `None` once the game is over.
fn best_move(board: &Board) -> Option<(Cell, Board)> {
    board.successors().max_by_key(|(_, next)| opponent::perfect_value(next))
}

/// The value of `cell`, which leads to `after`, and the perfect play that follows it.
fn valued(cell: Cell, after: Board) -> Valued<Cell> {
    let mut line = vec![cell];
    let mut board = after;
    while let Some((best, next)) = best_move(&board) {
        line.push(best);
        board = next;
    }

    Valued { value: opponent::perfect_value(&after).signum() as f32, line }
}

/// The empty cells that would complete a line for `seat`.
fn threats(board: &Board, seat: Seat) -> Vec<Cell> {
    let completes_line = |&cell: &Cell| {
        let would_be_own = |other| other == cell || board.at(other) == Some(seat);
        Cell::lines().any(|line| line.into_iter().all(would_be_own))
    };
    Cell::all().filter(|&cell| board.at(cell).is_none()).filter(completes_line).collect()
}

/// If playing `cell` is a fork, that cell followed by its threats.
///
/// A fork makes two threats against a side that has none of its own.
fn fork(board: &Board, cell: Cell) -> Option<Vec<Cell>> {
    let seat = board.turn()?;
    let next = board.play(cell).ok()?;

    let mut cells = threats(&next, seat);
    if cells.len() < 2 || !threats(&next, seat.other()).is_empty() {
        return None;
    }
    cells.insert(0, cell);
    Some(cells)
}

/// The first fork in `line` by the side that moves at `first_ply`. Threats may force the way to it.
fn first_fork(board: &Board, line: &[Cell], first_ply: usize) -> Option<Vec<Cell>> {
    (first_ply..line.len()).step_by(2).find_map(|ply| {
        let before = board.after_line(&line[..ply])?;
        fork(&before, line[ply])
    })
}

/// Whether the side to move has a fork.
fn can_fork(board: &Board) -> bool {
    Cell::all().any(|cell| fork(board, cell).is_some())
}

impl Reviewable for Board {
    const PASSES: u8 = 1;
    const SLIP: f32 = 0.25;

    fn assess(&self, played: Cell, _: u8, _: &Cancel) -> Option<Assessment<Cell>> {
        let (best, after_best) = best_move(self)?;
        let after_played = self.play(played).ok()?;

        let is_exact = true;
        let best = valued(best, after_best);
        let played = valued(played, after_played);
        Some(Assessment::new(best, played, is_exact, self.is_forced()))
    }

    fn is_forced(&self) -> bool {
        self.successors().count() == 1
    }

    fn fault(&self, assessment: &Assessment<Cell>) -> Option<Explanation<Cell>> {
        let Assessment { best, played, .. } = assessment;
        let seat = self.turn()?;
        let next = self.play(played.first()).ok()?;

        let wins = threats(self, seat);
        if !wins.is_empty() {
            return Some(Explanation::new(Reason::MissesWin, wins, &best.line));
        }

        let unblocked = threats(&next, seat.other());
        if !unblocked.is_empty() {
            return Some(Explanation::new(Reason::MissesBlock, unblocked, &played.line));
        }

        if played.value < 0.0
            && let Some(cells) = first_fork(self, &played.line, 1)
        {
            return Some(Explanation::new(Reason::AllowsFork, cells, &played.line));
        }

        let cells = first_fork(self, &best.line, 0)?;
        Some(Explanation::new(Reason::MissesFork, cells, &best.line))
    }

    fn merit(&self, line: &[Cell]) -> Option<Explanation<Cell>> {
        let seat = self.turn()?;
        let &cell = line.first()?;
        let next = self.play(cell).ok()?;

        let (reason, cells) = if next.winner().is_some() {
            (Reason::Wins, next.winning_lines().flatten().collect())
        } else if let Some(cells) = fork(self, cell) {
            (Reason::Forks, cells)
        } else if threats(self, seat.other()).contains(&cell) {
            (Reason::Blocks, vec![cell])
        } else if !threats(&next, seat).is_empty() {
            (Reason::Threatens, threats(&next, seat))
        } else if !can_fork(&next) && self.successors().any(|(_, other)| can_fork(&other)) {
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
    fn minimax(after: Board, known: &mut HashMap<Board, i32>) -> i32 {
        if let Some(&value) = known.get(&after) {
            return value;
        }

        let best_reply = after.successors().map(|(_, next)| minimax(next, known)).max();
        let value = match best_reply {
            Some(reply) => -reply,
            None if after.winner().is_some() => 1,
            None => 0,
        };
        known.insert(after, value);
        value
    }

    fn review(start: Board, moves: &[Cell], given: usize) -> Review<Board> {
        Review::of((start, moves), given, 1, &Cancel::never(), |_| ()).unwrap()
    }

    /// Checks that a fault has a reason, and that its line is won by the side that the reason says.
    fn assert_borne_out(board: &Board, fault: &Explanation<Cell>) {
        let mover = board.turn().unwrap();
        let is_missed_win = matches!(fault.reason.unwrap(), Reason::MissesWin | Reason::MissesFork);
        let winner = if is_missed_win { mover } else { mover.other() };
        assert_eq!(board.after_line(&fault.line).unwrap().winner(), Some(winner));
    }

    #[test]
    fn every_grade_agrees_with_an_exhaustive_search() {
        let mut known = HashMap::new();
        minimax(Board::default(), &mut known);
        assert_eq!(known.len(), 5_478);

        for (board, value) in &known {
            let best_value = -value;
            for (cell, next) in board.successors() {
                let graded = &review(*board, &[cell], 0).moves[0];
                let loss = best_value - known[&next];
                let grade = if loss == 0 { Grade::Best } else { Grade::Blunder };
                assert_eq!(graded.grade, Some(grade));
                assert_eq!(graded.assessment.loss(), loss as f32);

                let after_best = board.play(graded.assessment.best.first()).unwrap();
                assert_eq!(known[&after_best], best_value);

                if let Some(fault) = &graded.explanation {
                    assert_borne_out(board, fault);
                }
            }
        }
    }

    #[test]
    fn accuracy_halves_with_each_slip_and_the_first_fatal_move_turns_the_game() {
        let cells = ["5", "2", "1", "9", "7", "4", "3"].map(|cell| cell.parse().unwrap());
        let whole = review(Board::default(), &cells, 0);
        assert_eq!(whole.turning_point(), Some(1));
        assert_eq!(whole.accuracy(Seat::First), Some(100));
        // One of O's three moves loses a whole point, which is four slips.
        assert_eq!(whole.accuracy(Seat::Second), Some((100.0 * (2.0 + 1.0 / 16.0) / 3.0) as u8));

        let with_blunder_given = review(Board::default(), &cells, 2);
        assert_eq!(with_blunder_given.accuracy(Seat::Second), Some(100));
        assert_eq!(with_blunder_given.mistakes(Seat::Second).count(), 0);
    }

    #[test]
    fn a_side_whose_moves_were_all_given_or_forced_has_no_accuracy() {
        let cells = ["5", "1", "9", "3", "2", "8", "4", "6", "7"].map(|cell| cell.parse().unwrap());

        let ending = review(Board::default(), &cells, 7);

        assert_eq!(ending.accuracy(Seat::First), None);
        assert_eq!(ending.accuracy(Seat::Second), Some(100));
    }
}
