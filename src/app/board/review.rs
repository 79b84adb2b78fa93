//! Steps through a game while its review fills in.

use super::stage::Stage;
use super::staged::Staged;
use crate::app::paint::chart;
use crate::app::shell::chooser;
use crate::app::shell::prelude::*;
use crate::games::duel::{Duel, Position, Review, Reviewable, Seat, Setup};
use crate::history::{ArchivedResult, Event, Reviewed};
use crate::platform::Cancel;

/// A game under review.
pub struct Reviewing<S: Stage> {
    subject: Subject,
    staged: Staged<S>,
    review: Option<Review<S::Board>>,
    reviewing: Option<Task<Review<S::Board>>>,
    /// Whether each legal move's value is shown on the board.
    shows_values: bool,
    valuing: Option<Task<Vec<SquareValue>>>,
    grades: Rows<GradedMove>,
}

impl<S: Stage> Reviewing<S> {
    /// `None` if the rules don't allow the game's moves.
    pub fn new(subject: Subject) -> Option<Self> {
        let staged = Staged::new(Duel::resume(&subject.transcript).ok()?, BoardMode::Review);
        let shows_values = subject.transcript.moves.is_empty();
        let (review, reviewing, valuing, grades) = Default::default();
        Some(Self { subject, staged, review, reviewing, shows_values, valuing, grades })
    }

    /// The stored result, unless the game was undone past its end and finished differently.
    fn result<'a>(&self, cx: &'a Context) -> Option<&'a ArchivedResult> {
        let stored = cx.cache.archive().get(self.subject.id?)?;
        (stored.transcript()?.moves == self.subject.transcript.moves).then_some(stored)
    }

    fn store_review(&self, cx: &mut Context) {
        let (Some(result), Some(review)) = (self.result(cx), &self.review) else { return };
        // Two reviews of a game can differ a little, and a drill must set the mistakes that are on show.
        let new = Reviewed::of(result.id, review.summary(), clock::now());
        let is_outdated = |old: &Reviewed| {
            *old < new && (old.passes, &old.mistakes) != (new.passes, &new.mistakes)
        };
        if cx.cache.archive().review(result.id).is_none_or(is_outdated) {
            cx.record([Event::Review(new)]);
        }
    }

    /// Starts to value the moves of the position on show, if their values are wanted.
    fn restart_values(&mut self, cx: &Context) {
        cx.view::<StudyView>().set_values(ModelRc::default());
        let position = self.staged.duel.position();
        let work =
            move |cancel: &Cancel, report: &dyn Fn(_)| value_each::<S>(position, cancel, report);
        self.valuing = self.shows_values.then(|| Task::stream(cx.waker(), work));
    }

    fn go_to(&mut self, cx: &Context, ply: usize) {
        let before = self.staged.duel.ply();
        self.staged.duel.go_to(ply);
        if self.staged.duel.ply() != before {
            self.restart_values(cx);
        }
    }

    /// A game from a file goes on against the opponent who was played last.
    fn play_on(&self, cx: &mut Context) {
        let mut duel = self.staged.duel.clone();
        duel.cut();
        let (mut transcript, Some(seat)) = (duel.transcript(), duel.position().turn()) else {
            return;
        };
        if self.subject.id.is_none() {
            transcript.setup = Setup { seat, ..cx.settings.own.setup(S::GAME) };
        }
        cx.go(Route::Play(S::GAME, Start::From(transcript)));
    }

    fn copy(&self, cx: &mut Context, format: Format) {
        let Some((_, text)) = S::write(self.subject.clone(), format) else { return };
        let is_copied = cx.clipboard().set(text.trim_end());
        cx.post(if is_copied { NoticeId::Copied } else { NoticeId::NoClipboard });
    }

    fn save(&self, cx: &mut Context, format: Format) {
        let Some((extension, text)) = S::write(self.subject.clone(), format) else { return };
        chooser::save(cx, S::GAME.info().name, extension, text);
    }
}

/// Values each legal move, and reports the values after each pass.
fn value_each<S: Stage>(
    position: S::Board,
    cancel: &Cancel,
    report: &dyn Fn(Vec<SquareValue>),
) -> Option<Vec<SquareValue>> {
    let (mut analyst, mut values) = (Default::default(), Vec::new());
    for pass in 0..S::Board::PASSES {
        let legal = Staged::<S>::all_squares().filter(|&(_, square)| position.play(square).is_ok());
        let assess = |(index, square)| {
            Some((index as i32, position.assess(square, pass, &mut analyst, cancel)?))
        };
        let assessed: Vec<_> = legal.map(assess).collect::<Option<_>>()?;
        let top = assessed.iter().map(|(_, found)| found.played_value).fold(f32::MIN, f32::max);
        values = Vec::from_iter(assessed.into_iter().map(|(index, found)| SquareValue {
            index,
            value: found.played_value.round() as i32,
            exact: found.is_exact,
            best: found.played_value == top,
        }));
        report(values.clone());
    }
    Some(values)
}

impl<S: Stage> Controller for Reviewing<S> {
    fn enter(&mut self, cx: &mut Context) {
        self.staged.enter(cx);
        let (view, (start, moves)) = (cx.view::<StudyView>(), self.staged.duel.history());
        view.set_length(moves.len() as i32);
        view.set_moves(self.grades.model());
        view.set_has_start(self.subject.transcript.start.is_some());
        cx.view::<BoardView>().set_names(model(self.subject.names()));
        let moves = moves.to_vec();
        let work = move |cancel: &Cancel, report: &dyn Fn(_)| {
            Review::of(start, &moves, S::Board::PASSES, cancel, |review| report(review.clone()))
        };
        let is_final = self.review.as_ref().is_some_and(|review| review.passes == S::Board::PASSES);
        self.reviewing = (!is_final).then(|| Task::stream(cx.waker(), work));
        self.restart_values(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (view, review) = (cx.view::<StudyView>(), self.review.as_ref());
        let (graded, ply) = (review.map_or(&[][..], |it| &it.moves), self.staged.duel.ply());
        self.staged.note = graded.get(ply).map(|it| (Remark::Better, it.assessment.best));
        self.staged.show(cx, Remark::None, false);

        let graph = review.map(Review::graph).unwrap_or_default();
        view.set_graph(chart::line(&graph));
        self.grades.set(graded.iter().zip(graph).map(|(it, share)| {
            let (loss, exact) = (it.assessment.loss(), it.assessment.is_exact);
            GradedMove { grade: it.grade.into(), loss, exact, share }
        }));
        let accuracies = review.map(|review| Seat::BOTH.map(|seat| review.accuracy(seat).into()));
        view.set_accuracy(model(accuracies.into_iter().flatten()));
        let turning_point = review.and_then(Review::turning_point);
        view.set_has_turning_point(turning_point.is_some());
        view.set_turning_point(turning_point.unwrap_or_default() as i32);
        // A review that has failed gets no further, so it isn't shown as under way.
        let done = review.map_or(0.0, |review| review.done);
        view.set_done(if self.reviewing.is_some() { done } else { 1.0 });
        view.set_values_on(self.shows_values);
        let seat = self.result(cx).and_then(|result| result.seat_of(cx.player_key()));
        let seat = seat.filter(|_| !cx.player_key().is_guest());
        let mistake = review.zip(seat).and_then(|(review, seat)| review.mistakes(seat).next());
        view.set_can_practise(mistake.is_some());
    }

    fn leave(&mut self, cx: &mut Context) {
        self.staged.stage.leave(cx);
        (self.reviewing, self.valuing) = (None, None);
        self.store_review(cx);
        cx.view::<StudyView>().set_values(ModelRc::default());
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(values) = cx.take(&mut self.valuing) {
            cx.view::<StudyView>().set_values(model(values));
        }
        if let Some(review) = cx.take(&mut self.reviewing) {
            self.review = Some(review);
            if self.reviewing.is_none() {
                self.store_review(cx);
            }
        }
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.staged.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        let Some(command) = self.staged.command(cx, command) else { return };
        let ply = self.staged.duel.ply();
        let here = self.subject.id.zip(Some(ply));
        match command {
            Command::Act(BoardAction::PlayOn) => self.play_on(cx),
            Command::Copy(format) => self.copy(cx, format),
            Command::Save(format) => self.save(cx, format),
            Command::GoTo(ply) => self.go_to(cx, ply),
            Command::Act(BoardAction::Undo) => self.go_to(cx, ply.saturating_sub(1)),
            Command::Act(BoardAction::Redo) => self.go_to(cx, ply + 1),
            Command::Act(BoardAction::Drill) => cx.go(Route::Drill(S::GAME, here)),
            Command::Act(BoardAction::ToggleValues) => {
                self.shows_values ^= true;
                self.restart_values(cx);
            }
            _ => (),
        }
    }
}
