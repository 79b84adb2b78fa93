//! Steps through a game while its review fills in.

use std::any::Any;

use slint::ComponentHandle;

use super::Subject;
use crate::app::context::Context;
use crate::app::controller::Controller;
use crate::app::convert::{self, Rows};
use crate::app::duel::Command;
use crate::app::stage::{Move, Stage, Staged};
use crate::app::ui::{DuelMode, GradedMove, Remark, SquareValue, StudyView};
use crate::games::duel::{Assessment, Duel, Position, Review, Reviewable, Seat};
use crate::history::{ArchivedResult, Event, Reviewed};
use crate::platform::cancel::Cancel;
use crate::platform::clock;
use crate::platform::task::Search;

/// Each legal move's place in the view, and its assessment.
type Values<S> = Vec<(usize, Assessment<Move<S>>)>;

pub struct ReviewController<S: Stage> {
    subject: Subject,
    staged: Staged<S>,
    review: Option<Review<S::Board>>,
    reviewing: Option<Search<Review<S::Board>>>,
    /// The ply whose moves are being valued.
    valuing: Option<(usize, Search<Values<S>>)>,
    grades: Rows<GradedMove>,
}

impl<S: Stage> ReviewController<S> {
    pub fn new(context: &Context, subject: Subject, duel: Duel<S::Board>) -> Self {
        let (view, (start, moves)) = (context.ui.global::<StudyView>(), duel.history());
        view.set_length(moves.len() as i32);
        view.set_values_on(moves.is_empty());
        view.set_values(convert::model([]));
        view.set_has_start(subject.transcript.start.is_some());
        subject.show_names(context);
        let moves = moves.to_vec();
        let think = move |cancel: &Cancel, give: &dyn Fn(_)| {
            Review::of(start, &moves, S::Board::PASSES, cancel, |review| give(review.clone()))
        };
        Self {
            subject,
            staged: Staged::new(context, duel, DuelMode::Review),
            review: None,
            reviewing: Search::stream(think, context.waker()),
            valuing: None,
            grades: Rows::new(|rows| view.set_moves(rows)),
        }
    }

    /// The stored result whose moves these are. A game can be undone past its end and played on.
    fn result<'a>(&self, context: &'a Context) -> Option<&'a ArchivedResult> {
        let stored = context.cache.archive().get(self.subject.id?)?;
        (stored.transcript()?.moves == self.subject.transcript.moves).then_some(stored)
    }

    fn keep(&self, context: &mut Context) {
        let (Some(entry), Some(review)) = (self.result(context), &self.review) else { return };
        // Practice must find the mistakes that are on show, and no two reviews are quite alike.
        let new = Reviewed::of(entry.id, review, clock::now());
        let is_outdated = |kept: &Reviewed| {
            *kept < new && (kept.passes, &kept.mistakes) != (new.passes, &new.mistakes)
        };
        if context.cache.archive().review(entry.id).is_none_or(is_outdated) {
            context.cache.record(vec![Event::Review(new)]);
        }
    }

    /// Values the moves of the position on show, or stops doing so.
    fn follow_values(&mut self, context: &Context) {
        let view = context.ui.global::<StudyView>();
        let wanted = view.get_values_on().then(|| self.staged.duel.ply());
        if wanted != self.valuing.as_ref().map(|(ply, _)| *ply) {
            view.set_values(convert::model([]));
            let position = self.staged.duel.position();
            let think =
                move |cancel: &Cancel, give: &dyn Fn(_)| value_each::<S>(position, cancel, give);
            self.valuing =
                wanted.and_then(|ply| Some((ply, Search::stream(think, context.waker())?)));
        }
    }

    fn show_review(&self, context: &Context) {
        let (view, review) = (context.ui.global::<StudyView>(), self.review.as_ref());
        let graph = review.map(Review::graph).unwrap_or_default();
        view.set_graph(convert::line(&graph));
        self.grades.set(review.iter().flat_map(|review| &review.moves).zip(&graph).map(
            |(graded, &share)| GradedMove {
                grade: graded.grade as i32,
                loss: graded.assessment.loss(),
                exact: graded.assessment.is_exact,
                share,
            },
        ));
        view.set_accuracy(convert::model(
            review.iter().flat_map(|review| Seat::BOTH.map(|seat| review.accuracy(seat).into())),
        ));
        view.set_turning_point(review.and_then(Review::turning_point).map_or(-1, |ply| ply as i32));
        view.set_done(review.map_or(0.0, |review| review.done));

        let [player, _] = context.names();
        let seat = self.result(context).and_then(|entry| entry.seat_of(&player));
        view.set_can_practise(
            review.zip(seat).is_some_and(|(review, seat)| review.mistakes(seat).next().is_some()),
        );
    }
}

/// Gives the values after each pass. It has no last answer apart from those.
fn value_each<S: Stage>(
    position: S::Board,
    cancel: &Cancel,
    give: &dyn Fn(Values<S>),
) -> Option<Values<S>> {
    let mut analyst = Default::default();
    let squares =
        (0..(S::SIDE * S::SIDE) as usize).filter_map(|index| Some((index, S::move_at(index)?)));
    let legal = Vec::from_iter(squares.filter(|&(_, square)| position.play(square).is_ok()));
    for pass in 0..S::Board::PASSES {
        let value = |&(index, square): &(usize, Move<S>)| {
            Some((index, position.assess(square, pass, &mut analyst, cancel)?))
        };
        give(legal.iter().map(value).collect::<Option<_>>()?);
    }
    None
}

impl<S: Stage> Controller for ReviewController<S> {
    fn refresh(&mut self, context: &mut Context) {
        let graded =
            self.review.as_ref().and_then(|review| review.moves.get(self.staged.duel.ply()));
        self.staged.note = graded.map(|graded| (Remark::Better, graded.assessment.best));
        self.staged.show(context, Remark::None, false);
        self.show_review(context);
        self.follow_values(context);
    }

    fn wake(&mut self, context: &mut Context) {
        if let Some(values) = self.valuing.as_ref().and_then(|(_, search)| search.answer()) {
            let top = values
                .iter()
                .map(|(_, assessment)| assessment.played_value)
                .fold(f32::MIN, f32::max);
            context.ui.global::<StudyView>().set_values(convert::model(values.into_iter().map(
                |(index, assessment)| SquareValue {
                    index: index as i32,
                    value: assessment.played_value.round() as i32,
                    exact: assessment.is_exact,
                    best: assessment.played_value == top,
                },
            )));
        }
        if let Some(review) = self.reviewing.as_ref().and_then(Search::answer) {
            let is_final = review.passes == S::Board::PASSES;
            self.review = Some(review);
            if is_final {
                self.keep(context);
            }
            self.refresh(context);
        }
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        self.staged.stage.frame(context)
    }

    fn command(&mut self, context: &mut Context, command: Command) {
        let ply = self.staged.duel.ply();
        self.staged.duel.go_to(match command {
            Command::GoTo(ply) => ply,
            Command::Undo => ply.saturating_sub(1),
            Command::Redo => ply + 1,
            _ => return,
        });
        self.refresh(context);
    }

    fn stage(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.staged.stage)
    }

    fn subject(&self, _: &Context) -> Option<Subject> {
        Some(Subject { transcript: self.staged.duel.transcript(), ..self.subject.clone() })
    }

    fn leave(&mut self, context: &mut Context) {
        self.keep(context);
        self.staged.stage.leave(context);
        context.ui.global::<StudyView>().set_values(convert::model([]));
    }
}
