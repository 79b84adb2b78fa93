//! The positions that each lesson sets. Their words are in `ui/state/lessons.slint`, in this order.

use crate::games::duel::Reason;

/// A position with Black to move, and every move that is right.
pub type Step = (&'static str, &'static str);

/// The rules, corners, the squares beside them, fewer discs, mobility, quiet moves, edges, stable
/// discs, parity, and counting.
#[rustfmt::skip]
pub const LESSONS: [&[Step]; 10] = [
    &[
        ("---------------------------OX------XO---------------------------", "c4 d3 e6 f5"),
        ("---X-------X----X-OX----OOOOO---OOOOOO---OOO------O-------------", "a6"),
        ("--XO-------X-------OOOO----OOOOX---OOOO---OOOOO----OOO----------", "e1"),
    ],
    &[
        ("--------------------OX-----OOX-----OOO-----XOXXX--X-O--O--------", "h8"),
        ("-----XO-----XO-----XO------XOX-----OOOOO--O-OX-X----O-------O---", "h1"),
        ("----------OOO--O-XXOOOO--X-XOXO--XXOOOOO-X---X-X----X-----------", "h3"),
    ],
    &[
        ("---OOO----XOOO--XXXXOOXXXXOOXOXO-XOOXXOO--OOOOOO--XXXXX--XXXXXXX", "h7"),
        ("---X------XXXX-XOOOXXOOXOOXXXOOXOXOOXXOXOOXOXOXXO-OOOXXX--XOOO-X", "g8"),
        ("OXXOOO---OXOOO--OOXXXOOOOOXOXXX-OOXOOXXXOOXOXOX---XXOX----XXXXX-", "a2"),
    ],
    &[
        ("----------XOX-----OOXX---OOOO-----OOO---------------------------", "c1"),
        ("--X--X-----XXX----OOXX---OOOX---O-OOXX--OOOO----O-O-------------", "c2"),
        ("--X-OO----XOOO---XXOOOX--XOOOOOX--OOOO-O-----OO------O----------", "h6"),
    ],
    &[
        ("------------------------O--OOO---O-OOO--XXOOOO-----O-------O----", "b4"),
        ("----O-------OO------O-----XOX----XXXX-------X-------------------", "c3"),
        ("----------------XOO-O---OOOOO----OOOOOO--OOOOO-----XO-----O-X---", "a5"),
    ],
    &[
        ("-----------------O--XXX---OXXX----XOX-----O-O--------O----------", "d6"),
        ("----------XXX-----XXX-----XOOOOO---OO-O---O---------------------", "c5"),
        ("--------------------XX-----OOXOO---XOOO-----OO------O-----------", "d6"),
    ],
    &[
        ("-------------------O-XX----OOX-----OOOOO--XOOXO----O---O--------", "h6"),
        ("--OOOX----OOO--OXXOOOXO-XXOOOX-OXXOXXOXOXOXXXXOOXXX-XX-OX-X--XX-", "h3"),
        ("---OOOO---XOOO-O--XXOOOOXXXXXOOO-XXXOOOO-OXOOOX---OOXXOX-OOOOO-O", "g8"),
    ],
    &[
        ("-----------O--X----O-XX---XXXXXX-XXXXOXX-OOOOOOO-OXXXXX----XXXXX", "h7"),
        ("----O-----OOO-OOXXXXXOOXXXXOOOOO--XOXOXO--XXOXXO--XXXXX----XXXXX", "h7"),
        ("O--X-O-X-OX-XOXOOOOOOXOOOOXXXXX-OOOOOXXOXXXXOOXO----OOXX----OO-X", "h4"),
    ],
    &[
        ("XXXXXX-OXOOXXXOOXOXXOOXOXOXXOOOOXOOOXOOOXOOXXOXXXOOOOOXX-OOOOO--", "g1"),
        ("--XXXXXXXXXXXXXXXXOXXXXXOOXOOXXXOOXOOOXXXXOXOOX-XXOO-XO--XOOOOOO", "e7"),
        ("XXXOOOOO-XXOOXOX--XOOOOXOOXOXXOXOOOOOXOXO-OXXOXX-XXXXXXXXXXX-OOO", "a3"),
    ],
    &[
        ("OOOOOO-OXOXXOO-OXXOXOOXOXXXOXXOOXXOXOXOOXOXXOOXOXOOXXXXOXOOOXXXO", "g1"),
        ("--XOOOOOXOOOOOOOOOXXXXOXOOXXXXXXOXOOXXOXOXXXOXXXOXXXXXXXOOOOOOOX", "b1"),
        ("XXXXXXXOOXXXOXXXOXXXXOXXOOXXXXOOOXOXXXOOOOXXXOO-OOXXXXX-OX--XOOX", "h7"),
    ],
];

/// The lesson that teaches what a reason is about.
pub fn about(reason: Reason) -> Option<usize> {
    use Reason::*;
    Some(match reason {
        MissesCorner | TakesCorner | WinsCorner => 1,
        GivesCorner | GuardsCorners => 2,
        Wipeout => 3,
        MustPass | FewMoves | GivesMoves | GivesSquare | ForcesPass | LimitsMoves => 4,
        OpensWall | Quiet => 5,
        AllowsWedge | Wedges => 6,
        GivesStable | GainsStable => 7,
        GivesLastMove | TakesLastMove => 8,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Cancel;
    use crate::games::duel::{Position, Reviewable};
    use crate::games::reversi::Board;

    #[test]
    fn each_answer_is_best_and_every_other_move_loses_four_discs_or_more() {
        for (position, answers) in LESSONS.concat() {
            let board = Board::set_up(&format!("{position} X")).unwrap();
            assert!(answers.split(' ').all(|it| board.moves().contains(it.parse().unwrap())));
            for square in board.moves().squares() {
                let loss = board.assess(square, 1, &Cancel::never()).unwrap().loss();
                let is_answer = answers.contains(&square.to_string());
                assert!(
                    if is_answer { loss == 0.0 } else { loss >= 4.0 },
                    "{board}{square} loses {loss}"
                );
            }
        }
    }

    #[test]
    fn an_answer_has_the_merit_that_its_lesson_teaches() {
        // The others are about no one reason.
        for lesson in [1, 2, 4, 5, 6, 7, 8] {
            for (position, answer) in LESSONS[lesson] {
                let board = Board::set_up(&format!("{position} X")).unwrap();
                let why =
                    crate::games::duel::praise(&board, answer.parse().unwrap(), &Cancel::never());
                assert_eq!(why.unwrap().reason.and_then(about), Some(lesson), "{board}");
            }
        }
    }
}
