//! Puts each legal move's value on its square.

use std::ops::RangeInclusive;

use roundel_core::base::{Cancel, cpu};
use roundel_core::games::duel::Reviewable;

use super::facts;
use super::squares;
use super::stage::Stage;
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
    task: Option<Task<Vec<SquareValue>>>,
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
        if let Some(found) = cx.take(&mut self.task) {
            self.found = found;
        }
    }
}

fn start_valuing<S: Stage>(cx: &Context, request: Request<S::Board>) -> Task<Vec<SquareValue>> {
    Task::stream(cx.waker(), move |cancel, report| {
        let mut values = Vec::new();
        for pass in request.passes {
            values = value_each_move::<S>(request.position, pass, cancel)?;
            report(values.clone());
        }
        Some(values)
    })
}

/// `None` once cancelled.
fn value_each_move<S: Stage>(
    position: S::Board,
    pass: u8,
    cancel: &Cancel,
) -> Option<Vec<SquareValue>> {
    let moves = squares::legal_moves::<S>(&position);
    let mut assessments = vec![None; moves.len()];
    cpu::share_out(
        &moves,
        |&chosen| position.assess(chosen, pass, cancel),
        |index, assessment| assessments[index] = assessment,
    );

    let mut values = Vec::new();
    for (chosen, assessment) in moves.into_iter().zip(assessments) {
        let assessment = assessment?;
        values.push(SquareValue {
            index: S::square_of(&position, chosen) as i32,
            value: assessment.played.value as i32,
            exact: assessment.is_exact,
            best: assessment.loss() == 0.0,
        });
    }
    Some(values)
}
