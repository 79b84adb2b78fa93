//! The positions that each lesson sets. Their words are in `ui/state/lessons.slint`, in this order.

use crate::games::duel::Reason;

/// A position with Black to move, as its 64 squares, and the right moves, with spaces between them.
pub type Step = (&'static str, &'static str);

// The places in `LESSONS` of the lessons that teach a reason.
const CORNERS: usize = 1;
const BESIDE_CORNERS: usize = 2;
const FEWER_DISCS: usize = 3;
const MOBILITY: usize = 4;
const QUIET_MOVES: usize = 5;
const EDGES: usize = 6;
const STABLE_DISCS: usize = 7;
const PARITY: usize = 8;
const COUNTING: usize = 9;

/// The steps of each lesson.
#[rustfmt::skip]
pub const LESSONS: [&[Step]; 10] = [
    // The rules
    &[
        ("---------------------------OX------XO---------------------------", "c4 d3 e6 f5"),
        ("---X-------X----X-OX----OOOOO---OOOOOO---OOO------O-------------", "a6"),
        ("--XO-------X-------OOOO----OOOOX---OOOO---OOOOO----OOO----------", "e1"),
    ],
    // Corners
    &[
        ("--------------------OX-----OOX-----OOO-----XOXXX--X-O--O--------", "h8"),
        ("-----XO-----XO-----XO------XOX-----OOOOO--O-OX-X----O-------O---", "h1"),
        ("----------OOO--O-XXOOOO--X-XOXO--XXOOOOO-X---X-X----X-----------", "h3"),
    ],
    // The squares beside the corners
    &[
        ("---OOO----XOOO--XXXXOOXXXXOOXOXO-XOOXXOO--OOOOOO--XXXXX--XXXXXXX", "h7"),
        ("---X------XXXX-XOOOXXOOXOOXXXOOXOXOOXXOXOOXOXOXXO-OOOXXX--XOOO-X", "g8"),
        ("OXXOOO---OXOOO--OOXXXOOOOOXOXXX-OOXOOXXXOOXOXOX---XXOX----XXXXX-", "a2"),
    ],
    // Fewer discs
    &[
        ("----------XOX-----OOXX---OOOO-----OOO---------------------------", "c1"),
        ("--X--X-----XXX----OOXX---OOOX---O-OOXX--OOOO----O-O-------------", "c2"),
        ("--X-OO----XOOO---XXOOOX--XOOOOOX--OOOO-O-----OO------O----------", "h6"),
    ],
    // Mobility
    &[
        ("------------------------O--OOO---O-OOO--XXOOOO-----O-------O----", "b4"),
        ("----O-------OO------O-----XOX----XXXX-------X-------------------", "c3"),
        ("----------------XOO-O---OOOOO----OOOOOO--OOOOO-----XO-----O-X---", "a5"),
    ],
    // Quiet moves
    &[
        ("-----------------O--XXX---OXXX----XOX-----O-O--------O----------", "d6"),
        ("----------XXX-----XXX-----XOOOOO---OO-O---O---------------------", "c5"),
        ("--------------------XX-----OOXOO---XOOO-----OO------O-----------", "d6"),
    ],
    // Edges
    &[
        ("-------------------O-XX----OOX-----OOOOO--XOOXO----O---O--------", "h6"),
        ("--OOOX----OOO--OXXOOOXO-XXOOOX-OXXOXXOXOXOXXXXOOXXX-XX-OX-X--XX-", "h3"),
        ("---OOOO---XOOO-O--XXOOOOXXXXXOOO-XXXOOOO-OXOOOX---OOXXOX-OOOOO-O", "g8"),
    ],
    // Stable discs
    &[
        ("-----------O--X----O-XX---XXXXXX-XXXXOXX-OOOOOOO-OXXXXX----XXXXX", "h7"),
        ("----O-----OOO-OOXXXXXOOXXXXOOOOO--XOXOXO--XXOXXO--XXXXX----XXXXX", "h7"),
        ("O--X-O-X-OX-XOXOOOOOOXOOOOXXXXX-OOOOOXXOXXXXOOXO----OOXX----OO-X", "h4"),
    ],
    // Parity
    &[
        ("XXXXXX-OXOOXXXOOXOXXOOXOXOXXOOOOXOOOXOOOXOOXXOXXXOOOOOXX-OOOOO--", "g1"),
        ("--XXXXXXXXXXXXXXXXOXXXXXOOXOOXXXOOXOOOXXXXOXOOX-XXOO-XO--XOOOOOO", "e7"),
        ("XXXOOOOO-XXOOXOX--XOOOOXOOXOXXOXOOOOOXOXO-OXXOXX-XXXXXXXXXXX-OOO", "a3"),
    ],
    // Counting
    &[
        ("OOOOOO-OXOXXOO-OXXOXOOXOXXXOXXOOXXOXOXOOXOXXOOXOXOOXXXXOXOOOXXXO", "g1"),
        ("--XOOOOOXOOOOOOOOOXXXXOXOOXXXXXXOXOOXXOXOXXXOXXXOXXXXXXXOOOOOOOX", "b1"),
        ("XXXXXXXOOXXXOXXXOXXXXOXXOOXXXXOOOXOXXXOOOOXXXOO-OOXXXXX-OX--XOOX", "h7"),
    ],
];

/// The index of the lesson that teaches what a reason is about.
pub fn about(reason: Reason) -> Option<usize> {
    match reason {
        Reason::MissesCorner | Reason::TakesCorner | Reason::WinsCorner => Some(CORNERS),
        Reason::XSquare | Reason::CSquare | Reason::GivesCorner | Reason::GuardsCorners => {
            Some(BESIDE_CORNERS)
        }
        Reason::Wipeout => Some(FEWER_DISCS),
        Reason::MustPass
        | Reason::FewMoves
        | Reason::GivesMoves
        | Reason::GivesSquare
        | Reason::OpensReply
        | Reason::AllowsReply
        | Reason::TakesSquare
        | Reason::KeepsMoves
        | Reason::ForcesPass
        | Reason::LimitsMoves => Some(MOBILITY),
        Reason::OpensWall
        | Reason::GivesTempo
        | Reason::SpendsTempo
        | Reason::Quiet
        | Reason::KeepsInside => Some(QUIET_MOVES),
        Reason::AllowsWedge | Reason::UnbalancedEdge | Reason::Wedges => Some(EDGES),
        Reason::GivesStable | Reason::GainsStable => Some(STABLE_DISCS),
        Reason::GivesLastMove | Reason::TakesLastMove => Some(PARITY),
        Reason::LosesEnding | Reason::CountsOut => Some(COUNTING),
        // These belong to the games of three in a row.
        Reason::MissesWin
        | Reason::MissesBlock
        | Reason::MissesFork
        | Reason::AllowsFork
        | Reason::MissesBoard
        | Reason::GivesBoard
        | Reason::FreeChoice
        | Reason::Wins
        | Reason::Blocks
        | Reason::Forks
        | Reason::Threatens
        | Reason::StopsFork
        | Reason::WinsBoard
        | Reason::SendsSafely => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Cancel;
    use crate::games::duel::{Position, Reviewable, praise};
    use crate::games::reversi::Board;

    fn with_black_to_move(position: &str) -> Board {
        Board::set_up(&format!("{position} X")).unwrap()
    }

    #[test]
    fn each_answer_is_best_and_every_other_move_loses_four_discs_or_more() {
        for (position, answers) in LESSONS.concat() {
            let board = with_black_to_move(position);
            for answer in answers.split(' ') {
                assert!(board.moves().contains(answer.parse().unwrap()));
            }

            for square in board.moves().squares() {
                let loss = board.assess(square, 1, &Cancel::never()).unwrap().loss();
                if answers.contains(&square.to_string()) {
                    assert_eq!(loss, 0.0, "{board}{square}");
                } else {
                    assert!(loss >= 4.0, "{board}{square} loses {loss}");
                }
            }
        }
    }

    #[test]
    fn an_answer_has_the_merit_that_its_lesson_teaches() {
        // No single merit stands for any of the other lessons.
        for lesson in [CORNERS, BESIDE_CORNERS, MOBILITY, QUIET_MOVES, EDGES, STABLE_DISCS, PARITY]
        {
            for (position, answer) in LESSONS[lesson] {
                let board = with_black_to_move(position);
                let merit = praise(&board, answer.parse().unwrap(), &Cancel::never()).unwrap();
                assert_eq!(merit.reason.and_then(about), Some(lesson), "{board}");
            }
        }
    }
}
