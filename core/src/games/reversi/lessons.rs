//! The positions that each lesson sets. Their words are in `ui/state/lessons.slint`, in this order.

use super::board::Board;
use super::goals::Goal;
use crate::games::duel::{Position, Reason};

/// What a lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// How discs are flipped, and when a side passes.
    Rules,
    /// Taking and winning corners.
    Corners,
    /// Giving no corner away.
    BesideCorners,
    /// The squares that are diagonally beside the corners.
    XSquares,
    /// The squares of the edges that are beside the corners.
    CSquares,
    /// Flipping few discs, but never losing the last.
    FewerDiscs,
    /// Each side's choice of moves.
    Mobility,
    /// Keeping discs off the outside.
    QuietMoves,
    /// The squares that both sides want.
    KeySquares,
    /// Free moves and spare moves.
    Tempo,
    /// Making and allowing wedges.
    Edges,
    /// Five discs in a row on an edge.
    UnbalancedEdges,
    /// Discs that can never be flipped.
    StableDiscs,
    /// The last move in a region.
    Parity,
    /// Counting an ending out.
    Counting,
}

/// A position with Black to move, as its 64 squares, and what is asked for in it.
pub struct Step(&'static str, pub Goal);

impl Step {
    /// `None` if its text is no position.
    pub fn board(&self) -> Option<Board> {
        Board::set_up(&format!("{} X", self.0))
    }
}

/// A few positions on one topic.
pub struct Lesson {
    /// What it teaches.
    pub topic: Topic,
    /// Its positions, in order.
    pub steps: &'static [Step],
}

/// The number that is stored for each of the [`LESSONS`] once it is finished. They never change.
pub const LESSON_IDS: [usize; LESSONS.len()] = [0, 1, 2, 10, 11, 3, 4, 5, 12, 13, 6, 14, 7, 8, 9];

/// The lessons, in the order in which they are taken.
#[rustfmt::skip]
pub const LESSONS: [Lesson; 15] = [
    Lesson { topic: Topic::Rules, steps: &[
        Step("---------------------------OX------XO---------------------------", Goal::AnyMove),
        Step("---X-------X----X-OX----OOOOO---OOOOOO---OOO------O-------------", Goal::MostFlips),
        Step("--XO-------X-------OOOO----OOOOX---OOOO---OOOOO----OOO----------", Goal::ForcePass),
    ] },
    Lesson { topic: Topic::Corners, steps: &[
        Step("--------------------OX-----OOX-----OOO-----XOXXX--X-O--O--------", Goal::TakeCorner),
        Step("-----XO-----XO-----XO------XOX-----OOOOO--O-OX-X----O-------O---", Goal::TakeCorner),
        Step("----------OOO--O-XXOOOO--X-XOXO--XXOOOOO-X---X-X----X-----------", Goal::WinCorner),
    ] },
    Lesson { topic: Topic::BesideCorners, steps: &[
        Step("---OOO----XOOO--XXXXOOXXXXOOXOXO-XOOXXOO--OOOOOO--XXXXX--XXXXXXX", Goal::GiveNoCorner),
        Step("---X------XXXX-XOOOXXOOXOOXXXOOXOXOOXXOXOOXOXOXXO-OOOXXX--XOOO-X", Goal::GiveNoCorner),
        Step("OXXOOO---OXOOO--OOXXXOOOOOXOXXX-OOXOOXXXOOXOXOX---XXOX----XXXXX-", Goal::GiveNoCorner),
    ] },
    Lesson { topic: Topic::XSquares, steps: &[
        Step("---------------------OX---XXXO---XXXXO-------O------------------", Goal::AvoidXSquare),
        Step("--------O-O-----OOO-X--XOOOXOOX-OOOOOO--O-OOOOO----X------------", Goal::AvoidXSquare),
        Step("--XOOX--XXXOOX---XXXXOX-OOXOX-O-OOOOXXXXOOXOX-X-O-XX------X-----", Goal::AvoidXSquare),
    ] },
    Lesson { topic: Topic::CSquares, steps: &[
        Step("---------O-------XOXXX-X--XOXXXX--XXOX-X-X-XXOOO-----XO---------", Goal::AvoidCSquare),
        Step("------------X-------XXOOXXXOXOOO-XXXOOOO---OOOOO--OOOO----XO-O--", Goal::AvoidCSquare),
        Step("---O-O----OOOO--XXXOOO-XXXXOOOX-XXXOOXX-XXOOXX----XOOX----XOOX--", Goal::AvoidCSquare),
    ] },
    Lesson { topic: Topic::FewerDiscs, steps: &[
        Step("----------XOX-----OOXX---OOOO-----OOO---------------------------", Goal::FewestFlips),
        Step("--X--X-----XXX----OOXX---OOOX---O-OOXX--OOOO----O-O-------------", Goal::FewestFlips),
        Step("--X-OO----XOOO---XXOOOX--XOOOOOX--OOOO-O-----OO------O----------", Goal::FewestFlips),
        Step("----------O-------O-------OXO-----OOO-----OOO-------------------", Goal::AvoidWipeout),
    ] },
    Lesson { topic: Topic::Mobility, steps: &[
        Step("------------------------O--OOO---O-OOO--XXOOOO-----O-------O----", Goal::FewestReplies),
        Step("----O-------OO------O-----XOX----XXXX-------X-------------------", Goal::FewestReplies),
        Step("---------------------------XO-----XOX-----OOOOO-----X-----------", Goal::MostMoves),
        Step("---XOO-O---XOOO---XXOOOO--XXOXOO--XXXXXO--XOXXXO-X-XXX-----XXX--", Goal::AvoidPass),
    ] },
    Lesson { topic: Topic::QuietMoves, steps: &[
        Step("-----------------O--XXX---OXXX----XOX-----O-O--------O----------", Goal::Quiet),
        Step("----------XXX-----XXX-----XOOOOO---OO-O---O---------------------", Goal::Quiet),
        Step("--------------------XX-----OOXOO---XOOO-----OO------O-----------", Goal::Quiet),
    ] },
    Lesson { topic: Topic::KeySquares, steps: &[
        Step("--------------------OX----XOX-----OOOO--------O-----------------", Goal::TakeSharedSquare),
        Step("----X-------X-----XOX-X---OOOOO----OXO-------X------------------", Goal::TakeSharedSquare),
        Step("-OOOO-----OOO---XXXOXXXX-OXOXX--OOXXOXX--XXXX-X-----X-----------", Goal::AllowNoQuietMove),
    ] },
    Lesson { topic: Topic::Tempo, steps: &[
        Step("--O-------O-------O--O----OOO-----OOOXO-XXX---X-----------------", Goal::FreeMove),
        Step("-----------------OX-X---OOOXX---XXOOX-----OOOOO----OO------O----", Goal::FreeMove),
        Step("--OOO-----OOOO----XOXXX---XOOXX--XXXOOO---XXXXOO---XXX------X---", Goal::FreeMove),
    ] },
    Lesson { topic: Topic::Edges, steps: &[
        Step("-------------------O-XX----OOX-----OOOOO--XOOXO----O---O--------", Goal::Wedge),
        Step("--OOOX----OOO--OXXOOOXO-XXOOOX-OXXOXXOXOXOXXXXOOXXX-XX-OX-X--XX-", Goal::Wedge),
        Step("---OOOO---XOOO-O--XXOOOOXXXXXOOO-XXXOOOO-OXOOOX---OOXXOX-OOOOO-O", Goal::Wedge),
        Step("------------------X------OOOO---XXOOX------O-------OX-----------", Goal::AllowNoWedge),
    ] },
    Lesson { topic: Topic::UnbalancedEdges, steps: &[
        Step("--XOOO----XXO-----XXXXXX---XOXO----XOXXO---XXXXX--XXXX------OOO-", Goal::KeepBalance),
        Step("--OXXX----XXXXXO--XXOXO--XXXOOX---XXOXXO---XXOXO----OXOO---OOOOO", Goal::KeepBalance),
        Step("OXXO-O--OXXOOOOXOXOXOOOXOOOOOXOXOOOOOOOXO--XXX------------------", Goal::KeepBalance),
    ] },
    Lesson { topic: Topic::StableDiscs, steps: &[
        Step("-----------O--X----O-XX---XXXXXX-XXXXOXX-OOOOOOO-OXXXXX----XXXXX", Goal::GainStable),
        Step("----O-----OOO-OOXXXXXOOXXXXOOOOO--XOXOXO--XXOXXO--XXXXX----XXXXX", Goal::GainStable),
        Step("O--X-O-X-OX-XOXOOOOOOXOOOOXXXXX-OOOOOXXOXXXXOOXO----OOXX----OO-X", Goal::GainStable),
    ] },
    Lesson { topic: Topic::Parity, steps: &[
        Step("XXXXXX-OXOOXXXOOXOXXOOXOXOXXOOOOXOOOXOOOXOOXXOXXXOOOOOXX-OOOOO--", Goal::OddRegion),
        Step("--XXXXXXXXXXXXXXXXOXXXXXOOXOOXXXOOXOOOXXXXOXOOX-XXOO-XO--XOOOOOO", Goal::OddRegion),
        Step("XXXOOOOO-XXOOXOX--XOOOOXOOXOXXOXOOOOOXOXO-OXXOXX-XXXXXXXXXXX-OOO", Goal::OddRegion),
    ] },
    Lesson { topic: Topic::Counting, steps: &[
        Step("OOOOOO-OXOXXOO-OXXOXOOXOXXXOXXOOXXOXOXOOXOXXOOXOXOOXXXXOXOOOXXXO", Goal::Win),
        Step("--XOOOOOXOOOOOOOOOXXXXOXOOXXXXXXOXOOXXOXOXXXOXXXOXXXXXXXOOOOOOOX", Goal::Win),
        Step("XXXXXXXOOXXXOXXXOXXXXOXXOOXXXXOOOXOXXXOOOOXXXOO-OOXXXXX-OX--XOOX", Goal::Win),
    ] },
];

impl Topic {
    /// The place of its lesson in [`LESSONS`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// The topic that teaches what a reason is about.
    pub fn of(reason: Reason) -> Option<Self> {
        match reason {
            Reason::MissesCorner | Reason::TakesCorner | Reason::WinsCorner => Some(Self::Corners),
            Reason::GivesCorner | Reason::GuardsCorners => Some(Self::BesideCorners),
            Reason::XSquare => Some(Self::XSquares),
            Reason::CSquare => Some(Self::CSquares),
            Reason::Wipeout | Reason::GrabsDiscs => Some(Self::FewerDiscs),
            Reason::MustPass
            | Reason::FewMoves
            | Reason::GivesMoves
            | Reason::AllowsSqueeze
            | Reason::KeepsMoves
            | Reason::ForcesPass
            | Reason::LimitsMoves => Some(Self::Mobility),
            Reason::OpensWall | Reason::Quiet | Reason::KeepsInside => Some(Self::QuietMoves),
            Reason::GivesSquare
            | Reason::OpensReply
            | Reason::AllowsQuietMove
            | Reason::AllowsReply
            | Reason::TakesSquare => Some(Self::KeySquares),
            Reason::GivesTempo | Reason::SpendsTempo => Some(Self::Tempo),
            Reason::AllowsWedge | Reason::GivesWedge | Reason::GivesEdge | Reason::Wedges => {
                Some(Self::Edges)
            }
            Reason::UnbalancedEdge => Some(Self::UnbalancedEdges),
            Reason::GivesStable | Reason::GainsStable => Some(Self::StableDiscs),
            Reason::GivesLastMove | Reason::TakesLastMove => Some(Self::Parity),
            Reason::LosesEnding | Reason::CountsOut => Some(Self::Counting),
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
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::Cancel;
    use crate::games::duel::{Examiner, Judgement, Reviewable};
    use crate::games::reversi::Square;

    fn steps() -> impl Iterator<Item = (Board, Goal)> {
        LESSONS.iter().flat_map(|lesson| lesson.steps).map(|step| (step.board().unwrap(), step.1))
    }

    fn judge(topic: Topic, step: usize, square: &str) -> Judgement<Square> {
        let step = &LESSONS[topic.index()].steps[step];
        step.1.judge(&step.board().unwrap(), square.parse().unwrap(), &Cancel::never()).unwrap()
    }

    #[test]
    fn the_lessons_are_in_the_order_of_the_topics_and_keep_their_stored_numbers() {
        assert!(LESSONS.iter().enumerate().all(|(index, lesson)| lesson.topic.index() == index));

        assert_eq!(BTreeSet::from(LESSON_IDS), (0..LESSONS.len()).collect());

        let released = [
            Topic::Rules,
            Topic::Corners,
            Topic::BesideCorners,
            Topic::FewerDiscs,
            Topic::Mobility,
            Topic::QuietMoves,
            Topic::Edges,
            Topic::StableDiscs,
            Topic::Parity,
            Topic::Counting,
        ];
        assert_eq!(released.map(|topic| LESSON_IDS[topic.index()]), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    }

    #[test]
    fn the_answer_that_is_shown_is_best_and_every_move_that_is_refused_loses_four_discs_or_more() {
        for (board, goal) in steps() {
            let answer = goal.answer(&board).unwrap();

            for square in board.moves().squares() {
                let loss = board.assess(square, 1, &Cancel::never()).unwrap().loss();
                if square == answer {
                    assert_eq!(loss, 0.0, "{goal:?} {board}{square}");
                } else if !goal.accepts(&board, square) {
                    assert!(loss >= 4.0, "{goal:?} {board}{square} loses {loss}");
                }
            }
        }
    }

    #[test]
    fn every_move_is_explained_by_a_legal_line_and_by_no_reason_of_another_lesson() {
        for lesson in &LESSONS {
            for step in lesson.steps {
                let board = step.board().unwrap();

                for square in board.moves().squares() {
                    let judgement = step.1.judge(&board, square, &Cancel::never()).unwrap();
                    let line = &judgement.explanation.line;
                    assert_eq!(judgement.is_right, step.1.accepts(&board, square));
                    assert!(line[0] == square && board.after_line(line).is_some());

                    // The first lesson borrows the words of a later one for a pass.
                    if let Some(reason) = judgement.explanation.reason
                        && step.1 != Goal::ForcePass
                    {
                        assert_eq!(Topic::of(reason), Some(lesson.topic), "{board}{square}");
                    }
                }
            }
        }
    }

    #[test]
    fn any_gain_of_stable_discs_is_accepted() {
        let judgement = judge(Topic::StableDiscs, 2, "g8");
        assert!(judgement.is_right);
        assert_eq!(judgement.explanation.figures[0], 4);
    }

    #[test]
    fn parity_is_explained_by_the_size_of_the_region() {
        let judgement = judge(Topic::Parity, 0, "g8");
        assert!(!judgement.is_right);
        assert_eq!(judgement.explanation.figures[0], 2);
        assert_eq!(judgement.explanation.squares, ["g8", "h8"].map(|name| name.parse().unwrap()));
    }

    #[test]
    fn the_lesson_on_counting_counts() {
        let [black, white] = judge(Topic::Counting, 0, "g1").explanation.figures;
        assert!(black > white && black + white == 64);

        let [black, white] = judge(Topic::Counting, 0, "g2").explanation.figures;
        assert!(black <= white && black + white == 64);
    }
}
