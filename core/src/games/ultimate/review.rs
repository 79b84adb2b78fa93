//! Values moves for a review, from −1 for lost to 1 for won, and says why.

use super::board::{Board, Square};
use super::tree_search;
use crate::base::Cancel;
use crate::games::duel::{Assessment, Explanation, Position, Reason, Reviewable, Valued};
use crate::games::random::Random;

/// The random games behind each value, in each pass.
const PLAYOUTS: [u32; 2] = [800, 16_000];

fn wins_game(board: &Board, square: Square) -> bool {
    board.play(square).is_ok_and(|next| next.winner().is_some())
}

fn wins_board(board: &Board, square: Square) -> bool {
    board.play(square).is_ok_and(|next| next.owner(square.board).is_some())
}

fn has_free_choice(board: &Board) -> bool {
    board.open_boards().count() > 1
}

impl Reviewable for Board {
    const PASSES: u8 = PLAYOUTS.len() as u8;
    const SLIP: f32 = 0.25;

    /// The search hardly tries a poor move, so each of the two gets a search of its own.
    fn assess(&self, played: Square, pass: u8, cancel: &Cancel) -> Option<Assessment<Square>> {
        let playouts = *PLAYOUTS.get(usize::from(pass))?;
        let best_of = |board: &Self| {
            tree_search::explore(board, playouts, &mut Random::new(0, 0), cancel)?
                .into_iter()
                .next()
        };
        let valued = |square| {
            let next = self.play(square).ok()?;
            if next.turn().is_none() {
                return Some((
                    Valued { value: f32::from(next.winner().is_some()), line: vec![square] },
                    true,
                ));
            }
            let reply = best_of(&next)?;
            Some((
                Valued { value: 1.0 - 2.0 * reply.value(), line: vec![square, reply.square] },
                reply.is_certain,
            ))
        };
        let best = valued(best_of(self)?.square)?;
        let own = if played == best.0.first() { best.clone() } else { valued(played)? };
        Some(Assessment::new(best.0, own.0, best.1 && own.1, self.moves().count() == 1))
    }

    fn fault(
        &self,
        Assessment { best, played, .. }: &Assessment<Square>,
    ) -> Option<Explanation<Square>> {
        let (after, after_best) = (self.play(played.first()).ok()?, self.play(best.first()).ok()?);
        let gives = |test: fn(&Self, Square) -> bool| {
            let reply = played.line.get(1).copied().filter(|&reply| test(&after, reply));
            reply.filter(|_| best.line.get(1).is_none_or(|&reply| !test(&after_best, reply)))
        };
        let (reason, square, line) = if wins_game(self, best.first()) {
            (Reason::MissesWin, best.first(), best)
        } else if let Some(reply) = gives(wins_game) {
            (Reason::MissesBlock, reply, played)
        } else if let Some(reply) = gives(wins_board) {
            (Reason::GivesBoard, reply, played)
        } else if wins_board(self, best.first()) && !wins_board(self, played.first()) {
            (Reason::MissesBoard, best.first(), best)
        } else if has_free_choice(&after) && !has_free_choice(&after_best) {
            (Reason::FreeChoice, *played.line.get(1)?, played)
        } else {
            return None;
        };
        Some(Explanation::new(reason, [square], &line.line))
    }

    fn merit(&self, line: &[Square]) -> Option<Explanation<Square>> {
        let &square = line.first()?;
        let is_safe = |square| {
            self.play(square).is_ok_and(|next| {
                !has_free_choice(&next) && !next.moves().any(|reply| wins_board(&next, reply))
            })
        };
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
    use super::*;
    use crate::games::duel::Computer;

    #[test]
    fn each_reason_is_what_its_line_does_on_the_board() {
        let (mut seen, cancel) = (std::collections::BTreeSet::new(), Cancel::never());
        for seed in 0..3 {
            let (mut random, mut board) = (Random::new(seed, 0), Board::default());
            while let Some(square) = board.reply(1, &mut random, &cancel) {
                let assessment = board.assess(square, 0, &cancel).unwrap();
                if let Some(fault) = board.fault(&assessment).filter(|_| assessment.loss() > 0.0) {
                    let [one, all] = [1, fault.line.len()]
                        .map(|plies| board.after_line(&fault.line[..plies]).unwrap());
                    let (own, other, small) = (board.turn(), one.turn(), fault.squares[0].board);
                    assert!(match fault.reason.unwrap() {
                        Reason::MissesWin => one.winner() == own,
                        Reason::MissesBlock => all.winner() == other,
                        Reason::MissesBoard => one.owner(small) == own,
                        Reason::GivesBoard => (one.owner(small), all.owner(small)) == (None, other),
                        _ => one.open_boards().count() > 1,
                    });
                    seen.extend(fault.reason);
                }
                board = board.play(square).unwrap();
            }
        }
        assert!(seen.len() >= 3, "{seen:?}");
    }

    #[test]
    fn in_ultimate_passing_up_a_winning_move_is_known_for_what_it_is() {
        let (mut random, mut line) = (Random::new(1, 0), vec![Board::default()]);
        while let Some(square) =
            line[line.len() - 1].reply(2 + line.len() as u8 % 2, &mut random, &Cancel::never())
        {
            line.push(line[line.len() - 1].play(square).unwrap());
        }
        let before = line[line.len() - 2];
        for square in before.moves() {
            let assessment = before.assess(square, 0, &Cancel::never()).unwrap();
            assert_eq!(assessment.best.value, 1.0);
            assert!(
                assessment.loss() == 0.0
                    || before.fault(&assessment).unwrap().reason == Some(Reason::MissesWin)
            );
            assert!(
                before.play(square).unwrap().winner().is_none()
                    || assessment.is_exact && assessment.loss() == 0.0
            );
        }
    }
}
