//! Puts each legal move's value on its square.

use std::ops::RangeInclusive;

use roundel_core::games::duel::Assessment;
use roundel_core::jobs::Assess;

use super::facts;
use super::squares;
use super::stage::{Move, Stage};
use crate::app::shell::prelude::*;

/// A position whose moves are to be valued.
#[derive(Clone, PartialEq)]
pub struct Request<P> {
    pub position: P,
    /// The passes to make. Each one's values replace those of the one before.
    pub passes: RangeInclusive<u8>,
}

/// The values on the board. They agree with a review, whose grades use the same assessments.
#[derive(Default)]
pub struct Values<S: Stage> {
    request: Option<Request<S::Board>>,
    task: Option<Task<Vec<Assessment<Move<S>>>>>,
    found: Vec<SquareValue>,
}

impl<S: Stage> Values<S> {
    /// Shows what is known, and starts on `request` if it is new. `None` shows nothing.
    pub fn show(&mut self, cx: &Context, request: Option<Request<S::Board>>) {
        if request != self.request {
            self.found.clear();
            self.task = request.clone().map(|request| start_valuing::<S>(cx, request));
            self.request = request;
        }
        cx.view::<StudyView>().set_values(model(self.found.clone()));

        let listed =
            self.request.as_ref().map(|asked| facts::values::<S>(&asked.position, &self.found));
        cx.view::<Commentary>().set_values(listed.unwrap_or_default());
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if let Some(assessments) = cx.take(&mut self.task)
            && let Some(Request { position, .. }) = &self.request
        {
            self.found = assessments.iter().map(|one| square_value::<S>(position, one)).collect();
        }
    }
}

fn start_valuing<S: Stage>(
    cx: &Context,
    Request { position, passes }: Request<S::Board>,
) -> Task<Vec<Assessment<Move<S>>>> {
    let moves = squares::legal_moves::<S>(&position);
    Task::run(cx.waker(), Assess { position, moves, passes })
}

fn square_value<S: Stage>(position: &S::Board, assessment: &Assessment<Move<S>>) -> SquareValue {
    SquareValue {
        index: S::square_of(position, assessment.played.first()) as i32,
        value: assessment.played.value as i32,
        exact: assessment.is_exact,
        best: assessment.loss() == 0.0,
    }
}
