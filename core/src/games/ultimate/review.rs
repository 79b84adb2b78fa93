//! Values moves for a review, from −1 for lost to 1 for won, and says why.

use super::board::{Board, Square};
use super::tree_search::{self, BestMove};
use crate::base::Cancel;
use crate::games::duel::{Assessment, Explanation, Position, Reason, Reviewable, Valued};
use crate::games::random::Random;

/// How many playouts each value rests on, in each pass.
const PLAYOUTS: [u32; 2] = [800, 16_000];

/// The mean loss that halves a side's accuracy.
const HALVING_LOSS: f32 = 0.06;

fn wins_game(board: &Board, square: Square) -> bool {
    board.play(square).is_ok_and(|next| next.winner().is_some())
}

fn wins_board(board: &Board, square: Square) -> bool {
    board.play(square).is_ok_and(|next| next.owner(square.board).is_some())
}

fn has_free_choice(board: &Board) -> bool {
    board.open_boards().count() > 1
}

/// Whether a move gives the opponent neither a free choice nor a small board to win.
fn sends_safely(board: &Board, square: Square) -> bool {
    let Ok(next) = board.play(square) else { return false };
    !has_free_choice(&next) && !next.moves().any(|reply| wins_board(&next, reply))
}

/// Searches with a fixed seed, so that the answer is always the same.
fn search(board: &Board, playouts: u32, cancel: &Cancel) -> Option<BestMove> {
    tree_search::search(board, playouts, &mut Random::new(0, 0), cancel)
}

/// Values a move by a search for the best reply. Also returns whether the value is exact.
fn evaluate(
    board: &Board,
    square: Square,
    playouts: u32,
    cancel: &Cancel,
) -> Option<(Valued<Square>, bool)> {
    let next = board.play(square).ok()?;
    if next.turn().is_none() {
        let value = if next.winner().is_some() { 1.0 } else { 0.0 };
        return Some((Valued { value, line: vec![square] }, true));
    }

    // The search gives the opponent's points, from 0 to 1.
    let reply = search(&next, playouts, cancel)?;
    let valued = Valued { value: 1.0 - 2.0 * reply.points, line: vec![square, reply.square] };
    Some((valued, reply.is_proven))
}

impl Reviewable for Board {
    const PASSES: u8 = PLAYOUTS.len() as u8;
    const SLIP: f32 = 0.25;

    /// A search hardly tries a poor move, so the best move and the played one each get their own.
    fn assess(&self, played: Square, pass: u8, cancel: &Cancel) -> Option<Assessment<Square>> {
        let playouts = *PLAYOUTS.get(usize::from(pass))?;
        let is_forced = self.is_forced();

        let best_square = search(self, playouts, cancel)?.square;
        let (best, is_best_exact) = evaluate(self, best_square, playouts, cancel)?;
        if played == best_square {
            return Some(Assessment::new(best.clone(), best, is_best_exact, is_forced));
        }

        let (played, is_played_exact) = evaluate(self, played, playouts, cancel)?;
        Some(Assessment::new(best, played, is_best_exact && is_played_exact, is_forced))
    }

    fn is_forced(&self) -> bool {
        self.moves().count() == 1
    }

    /// Most moves make little difference, and in a decided game none does. A mean of their scores
    /// would flatter even a random mover, so it is the mean loss that is scored.
    fn accuracy(losses: &[f32]) -> f32 {
        let mean_loss = losses.iter().sum::<f32>() / losses.len() as f32;
        (-mean_loss / HALVING_LOSS).exp2()
    }

    fn fault(&self, assessment: &Assessment<Square>) -> Option<Explanation<Square>> {
        let Assessment { best, played, .. } = assessment;
        let after_played = self.play(played.first()).ok()?;
        let after_best = self.play(best.first()).ok()?;
        let reply_to_played = played.line.get(1).copied();
        let reply_to_best = best.line.get(1).copied();

        // The reply to the played move, if it wins something that the reply to the best doesn't.
        let conceded = |wins: fn(&Self, Square) -> bool| {
            if reply_to_best.is_some_and(|reply| wins(&after_best, reply)) {
                return None;
            }
            reply_to_played.filter(|&reply| wins(&after_played, reply))
        };

        if wins_game(self, best.first()) {
            Some(Explanation::new(Reason::MissesWin, [best.first()], &best.line))
        } else if let Some(reply) = conceded(wins_game) {
            Some(Explanation::new(Reason::MissesBlock, [reply], &played.line))
        } else if let Some(reply) = conceded(wins_board) {
            Some(Explanation::new(Reason::GivesBoard, [reply], &played.line))
        } else if wins_board(self, best.first()) && !wins_board(self, played.first()) {
            Some(Explanation::new(Reason::MissesBoard, [best.first()], &best.line))
        } else if has_free_choice(&after_played) && !has_free_choice(&after_best) {
            Some(Explanation::new(Reason::FreeChoice, [reply_to_played?], &played.line))
        } else {
            None
        }
    }

    fn merit(&self, line: &[Square]) -> Option<Explanation<Square>> {
        let &square = line.first()?;
        let is_safe = |square| sends_safely(self, square);

        let reason = if wins_game(self, square) {
            Reason::Wins
        } else if wins_board(self, square) {
            Reason::WinsBoard
        } else if is_safe(square) && !self.moves().all(is_safe) {
            Reason::SendsSafely
        } else {
            return None;
        };
        Some(Explanation::new(reason, [square], line))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::duel::{Computer, Review, Seat};

    /// Checks that a fault's line does on the board what its reason says.
    fn assert_borne_out(board: &Board, fault: &Explanation<Square>) {
        let after_move = board.play(fault.line[0]).unwrap();
        let after_line = board.after_line(&fault.line).unwrap();
        let mover = board.turn();
        let opponent = after_move.turn();
        let small_board = fault.squares[0].board;

        match fault.reason.unwrap() {
            Reason::MissesWin => assert_eq!(after_move.winner(), mover),
            Reason::MissesBlock => assert_eq!(after_line.winner(), opponent),
            Reason::MissesBoard => assert_eq!(after_move.owner(small_board), mover),
            Reason::GivesBoard => {
                assert_eq!(after_move.owner(small_board), None);
                assert_eq!(after_line.owner(small_board), opponent);
            }
            Reason::FreeChoice => assert!(after_move.open_boards().count() > 1),
            other => panic!("{other:?} is not a fault in Ultimate"),
        }
    }

    /// The position before the last move of a game that level 3 opens against level 2.
    fn before_last_move() -> Board {
        let mut random = Random::new(1, 0);
        let mut board = Board::default();
        let mut level = 3;
        loop {
            let square = board.reply(level, &mut random, &Cancel::never()).unwrap();
            let next = board.play(square).unwrap();
            if next.turn().is_none() {
                return board;
            }
            board = next;
            level = if level == 3 { 2 } else { 3 };
        }
    }

    #[test]
    fn each_reason_is_what_its_line_does_on_the_board() {
        let cancel = Cancel::never();
        let mut seen = BTreeSet::new();
        for seed in 0..3 {
            let mut random = Random::new(seed, 0);
            let mut board = Board::default();
            while let Some(square) = board.reply(1, &mut random, &cancel) {
                let assessment = board.assess(square, 0, &cancel).unwrap();
                if assessment.loss() > 0.0
                    && let Some(fault) = board.fault(&assessment)
                {
                    assert_borne_out(&board, &fault);
                    seen.insert(fault.reason.unwrap());
                }
                board = board.play(square).unwrap();
            }
        }
        assert!(seen.len() >= 3, "{seen:?}");
    }

    #[test]
    fn a_random_mover_gets_a_low_accuracy_and_a_strong_player_a_high_one() {
        const GAMES: u32 = 4;
        let cancel = Cancel::never();
        let mut sums = [0, 0];

        for seed in 0..GAMES {
            let mut random = Random::new(seed.into(), 0);
            let mut board = Board::default();
            let mut moves = Vec::new();

            while let Some(seat) = board.turn() {
                let square = match seat {
                    Seat::First => random.pick(&board.moves().collect::<Vec<_>>()),
                    Seat::Second => board.reply(3, &mut random, &cancel),
                };
                moves.push(square.unwrap());
                board = board.play(square.unwrap()).unwrap();
            }

            let game = (Board::default(), &moves[..]);
            let review = Review::of(game, 0, Board::PASSES, &cancel, |_| ()).unwrap();
            for (sum, seat) in sums.iter_mut().zip(Seat::BOTH) {
                *sum += u32::from(review.accuracy(seat).unwrap());
            }
        }

        let [random_mover, strong_player] = sums.map(|sum| sum / GAMES);
        assert!(random_mover < 55 && strong_player > 70, "{random_mover} {strong_player}");
    }

    #[test]
    fn in_ultimate_passing_up_a_winning_move_is_known_for_what_it_is() {
        let board = before_last_move();
        for square in board.moves() {
            let assessment = board.assess(square, 0, &Cancel::never()).unwrap();
            assert_eq!(assessment.best.value, 1.0);

            if assessment.loss() != 0.0 {
                assert_eq!(board.fault(&assessment).unwrap().reason, Some(Reason::MissesWin));
            }
            if board.play(square).unwrap().winner().is_some() {
                assert!(assessment.is_exact);
                assert_eq!(assessment.loss(), 0.0);
            }
        }
    }
}
