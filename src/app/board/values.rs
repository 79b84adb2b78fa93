//! Puts each legal move's value on its square.

use std::ops::RangeInclusive;

use super::stage::Stage;
use super::staged::Staged;
use crate::app::shell::prelude::*;
use roundel_core::base::Cancel;
use roundel_core::base::cpu;
use roundel_core::games::duel::{Position, Reviewable};

/// A position, and the passes that it is valued in, one after the other.
type Question<S> = (<S as Stage>::Board, RangeInclusive<u8>);

/// They come from the same assessments as a review's grades, so the two agree.
#[derive(Default)]
pub struct Values<S: Stage> {
    question: Option<Question<S>>,
    task: Option<Task<Vec<SquareValue>>>,
    found: Vec<SquareValue>,
}

impl<S: Stage> Values<S> {
    /// Shows what is known, and starts on a question that is new. `None` shows nothing.
    pub fn show(&mut self, cx: &Context, question: Option<Question<S>>) {
        if question != self.question {
            let start = |(position, passes): Question<S>| {
                Task::stream(cx.waker(), move |cancel, report| {
                    passes
                        .map(|pass| {
                            value_each::<S>(position, pass, cancel).inspect(|it| report(it.clone()))
                        })
                        .last()?
                })
            };
            *self = Self { task: question.clone().map(start), question, found: Vec::new() };
        }
        cx.view::<StudyView>().set_values(model(self.found.clone()));
    }

    pub fn wake(&mut self, cx: &mut Context) {
        cx.take(&mut self.task).into_iter().for_each(|found| self.found = found);
    }
}

fn value_each<S: Stage>(position: S::Board, pass: u8, cancel: &Cancel) -> Option<Vec<SquareValue>> {
    let legal = Vec::from_iter(
        Staged::<S>::all_squares().filter(|&(_, square)| position.play(square).is_ok()),
    );
    let mut values = vec![None; legal.len()];
    cpu::share_out(
        &legal,
        |&(_, square)| position.assess(square, pass, cancel),
        |at, found| {
            values[at] = found.map(|found| SquareValue {
                index: legal[at].0 as i32,
                value: found.played.value as i32,
                exact: found.is_exact,
                best: found.loss() == 0.0,
            });
        },
    );
    values.into_iter().collect()
}
