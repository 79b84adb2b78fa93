//! Puts a review's grades in the forms that the view and files take.

use std::fmt::Display;

use roundel_core::games::duel::{Annotation, Grade, Graded, Review, Reviewable, Seat};

use crate::app::shell::prelude::*;

/// What the view takes as the accuracy of a side that has none.
const NO_ACCURACY: i32 = -1;

/// A row for each move. `graph` has the first side's share of the game before each of them.
pub fn rows<M: Copy>(moves: &[Graded<M>], graph: &[f32]) -> Vec<GradedMove> {
    let row = |(graded, &share): (&Graded<M>, &f32)| GradedMove {
        seat: bridge::seat(Some(graded.seat)),
        is_given: graded.grade.is_none(),
        grade: graded.grade.unwrap_or(Grade::Best).to_view(),
        loss: graded.assessment.loss() as i32,
        exact: graded.assessment.is_exact,
        share,
    };
    moves.iter().zip(graph).map(row).collect()
}

/// A side's accuracy, and how many poor moves of each grade it made, and what all its moves lost.
pub fn summary<P: Reviewable>(review: &Review<P>, seat: Seat) -> SideSummary {
    let own_moves =
        review.moves.iter().filter(|graded| graded.seat == seat && graded.grade.is_some());
    let count =
        |grade| own_moves.clone().filter(|graded| graded.grade == Some(grade)).count() as i32;
    let loss: f32 = own_moves.clone().map(|graded| graded.assessment.loss()).sum();

    SideSummary {
        accuracy: review.accuracy(seat).map_or(NO_ACCURACY, i32::from),
        inaccuracies: count(Grade::Inaccuracy),
        mistakes: count(Grade::Mistake),
        blunders: count(Grade::Blunder),
        loss: loss as i32,
    }
}

/// A poor move's grade, loss and better move, as PGN writes them. Empty for any other move.
pub fn annotation<M: Copy + Display>(graded: &Graded<M>) -> Annotation {
    let sign = match graded.grade {
        None | Some(Grade::Best | Grade::Good) => return Annotation::default(),
        Some(Grade::Inaccuracy) => "?!",
        Some(Grade::Mistake) => "?",
        Some(Grade::Blunder) => "??",
    };

    let loss = graded.assessment.loss();
    let best = graded.assessment.best.first();
    Annotation { sign, text: format!("-{loss}, {best}!") }
}
