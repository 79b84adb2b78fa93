//! Steps through a game while its review fills in.

use super::coach::Advice;
use super::sharing;
use super::stage::{Move, Stage};
use super::staged::Staged;
use super::values::Values;
use crate::app::paint::chart;
use crate::app::shell::prelude::*;
use roundel_core::base::Cancel;
use roundel_core::games::duel::{Duel, Grade, Graded, Review, Reviewable, Seat};
use roundel_core::history::{Event, Id, PlayerKey, Reviewed};

/// After so many passes the turning point is sure enough to be opened.
const TRUSTED_PASSES: u8 = 2;

/// A game under review.
pub struct Reviewing<S: Stage> {
    subject: Subject,
    staged: Staged<S>,
    review: Option<Review<S::Board>>,
    reviewing: Option<Task<Review<S::Board>>>,
    /// The game is over, and the player hasn't moved from its end.
    awaits_turning_point: bool,
    /// Whether each legal move's value is shown on the board.
    shows_values: bool,
    values: Values<S>,
    grades: Rows<GradedMove>,
}

impl<S: Stage> Reviewing<S> {
    /// `None` if the rules don't allow the game's moves.
    pub fn new(subject: Subject) -> Option<Self> {
        let staged = Staged::new(Duel::resume(&subject.transcript).ok()?, BoardMode::Review);
        let awaits_turning_point = staged.duel.turn().is_none();
        let (review, reviewing, shows_values, values, grades) = Default::default();
        Some(Self {
            subject,
            staged,
            review,
            reviewing,
            awaits_turning_point,
            shows_values,
            values,
            grades,
        })
    }

    fn graded(&self) -> &[Graded<Move<S>>] {
        self.review.as_ref().map_or(&[], |review| &review.moves)
    }

    /// The id that the game is stored under, and the side that the player had in it.
    fn stored(&self, cx: &Context) -> Option<(Id, Option<Seat>)> {
        let (archive, player) = (cx.session.archive(), cx.session.player_key());
        let result = self.subject.result(archive).map(|it| (it.id, it.seat_of(player)));
        result.or(self
            .subject
            .study(archive)
            .map(|it| (it.id, it.seat.filter(|_| PlayerKey::of(&it.player) == player))))
    }

    fn store_review(&self, cx: &mut Context) {
        let (Some((id, _)), Some(review)) = (self.stored(cx), &self.review) else { return };
        // An older version's review can differ, and a drill must set the mistakes that are on show.
        let new = Reviewed::of(id, review.summary(), clock::now());
        let is_outdated = |old: &Reviewed| {
            *old < new
                && (old.passes, &old.mistakes, old.accuracy)
                    != (new.passes, &new.mistakes, new.accuracy)
        };
        if cx.session.archive().review(id).is_none_or(is_outdated) {
            cx.session.record([Event::Review(new)]);
        }
    }

    /// The nearest mistake before the position on show, and the nearest after it.
    fn mistakes_around(&self) -> [Option<usize>; 2] {
        let (graded, ply) = (self.graded(), self.staged.duel.ply());
        let mistakes = (0..graded.len()).filter(|&at| graded[at].is_mistake());
        [mistakes.clone().rfind(|&at| at < ply), mistakes.clone().find(|&at| at > ply)]
    }

    /// Each move's grade as PGN writes it.
    fn remarks(&self) -> Vec<String> {
        let remark = |it: &Graded<Move<S>>| {
            let sign = match it.grade? {
                Grade::Best | Grade::Good => return None,
                Grade::Inaccuracy => "?!",
                Grade::Mistake => "?",
                Grade::Blunder => "??",
            };
            Some(format!("{sign} {{-{}, {}!}}", it.assessment.loss(), it.assessment.best.first()))
        };
        self.graded().iter().map(|it| remark(it).unwrap_or_default()).collect()
    }

    fn show_review(&self, cx: &Context) {
        let (view, review) = (cx.view::<StudyView>(), self.review.as_ref());
        let graph = review.map(Review::graph).unwrap_or_default();
        view.set_graph(chart::line(&graph));
        self.grades.set(self.graded().iter().zip(graph).map(|(it, share)| GradedMove {
            seat: bridge::seat(Some(it.seat)),
            is_given: it.grade.is_none(),
            grade: it.grade.unwrap_or(Grade::Best).to_view(),
            loss: it.assessment.loss() as i32,
            exact: it.assessment.is_exact,
            share,
        }));
        let side = |review: &Review<_>, seat| {
            let count = |grade| {
                self.graded().iter().filter(|it| (it.seat, it.grade) == (seat, Some(grade))).count()
                    as i32
            };
            let [inaccuracies, mistakes, blunders] =
                [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(count);
            SideSummary { accuracy: review.accuracy(seat).into(), inaccuracies, mistakes, blunders }
        };
        view.set_sides(model(
            review.into_iter().flat_map(|review| Seat::BOTH.map(|seat| side(review, seat))),
        ));
        let place = |ply: Option<usize>| ply.map_or(-1, |ply| ply as i32);
        let [earlier, later] = self.mistakes_around().map(place);
        view.set_previous_mistake(earlier);
        view.set_next_mistake(later);
        view.set_turning_point(place(review.and_then(Review::turning_point)));
        // A review that has failed gets no further, so it isn't shown as under way.
        view.set_done(if self.reviewing.is_some() {
            review.map_or(0.0, |review| review.done)
        } else {
            1.0
        });
        let seat = self
            .stored(cx)
            .and_then(|(_, seat)| seat)
            .filter(|_| !cx.session.player_key().is_guest());
        view.set_can_practise(
            review.zip(seat).is_some_and(|(review, seat)| review.mistakes(seat).next().is_some()),
        );
    }
}

impl<S: Stage> Controller for Reviewing<S> {
    fn enter(&mut self, cx: &mut Context) {
        self.staged.enter(cx);
        cx.view::<StudyView>().set_moves(self.grades.model());
        let ((start, moves), given) = (self.staged.duel.history(), self.staged.duel.given());
        let moves = moves.to_vec();
        let work = move |cancel: &Cancel, report: &dyn Fn(_)| {
            Review::of((start, &moves), given, S::Board::PASSES, cancel, |review| {
                report(review.clone())
            })
        };
        let is_final = self.review.as_ref().is_some_and(|review| review.passes == S::Board::PASSES);
        self.reviewing =
            (!is_final && !self.subject.is_anti).then(|| Task::stream(cx.waker(), work));
    }

    fn refresh(&mut self, cx: &mut Context) {
        let ply = self.staged.duel.ply();
        let graded = self.graded().get(ply).cloned();
        let best =
            graded.as_ref().filter(|it| it.grade.is_some()).map(|it| it.assessment.best.first());
        let passes = graded.as_ref().map_or(0..=S::Board::PASSES - 1, |it| it.pass..=it.pass);
        self.staged.note = best.map(|best| (Remark::Better, best));
        self.staged
            .coach
            .advise(graded.and_then(|it| Some(Advice { ply, explanation: it.explanation?, best })));
        self.staged.show(cx, Remark::None, false);
        self.values.show(cx, self.shows_values.then(|| (self.staged.duel.position(), passes)));
        cx.view::<StudyView>().set_values_on(self.shows_values);
        sharing::show::<S>(cx, &self.subject, &self.staged.duel);
        self.show_review(cx);
        if self.subject.is_anti {
            cx.view::<BoardView>()
                .set_winner(bridge::seat(self.staged.duel.winner().map(Seat::other)));
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.staged.leave(cx);
        (self.reviewing, self.values) = Default::default();
        self.store_review(cx);
    }

    fn wake(&mut self, cx: &mut Context) {
        self.values.wake(cx);
        self.staged.coach.wake(cx);
        let Some(review) = cx.take(&mut self.reviewing) else { return };
        let is_trusted = review.passes >= TRUSTED_PASSES || self.reviewing.is_none();
        if is_trusted && std::mem::take(&mut self.awaits_turning_point) {
            review.turning_point().into_iter().for_each(|ply| self.staged.duel.go_to(ply));
        }
        self.review = Some(review);
        if self.reviewing.is_none() {
            self.store_review(cx);
        }
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.staged.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        let Some(command) = self.staged.command(cx, command) else { return };
        let ply = self.staged.duel.ply();
        self.awaits_turning_point = false;
        match command {
            Command::GoTo(ply) => self.staged.duel.go_to(ply),
            Command::Act(BoardAction::Undo) => self.staged.duel.go_to(ply.saturating_sub(1)),
            Command::Act(BoardAction::Redo) => self.staged.duel.go_to(ply + 1),
            _ if self.subject.is_anti => (),
            Command::Act(BoardAction::Drill) => {
                cx.go(Route::Drill(S::GAME, self.stored(cx).map(|(id, _)| (id, ply))))
            }
            Command::Act(BoardAction::ToggleValues) => self.shows_values ^= true,
            Command::Act(BoardAction::Analyse)
                if S::GAME.info().board.is_some_and(|board| board.has_analysis_board) =>
            {
                let transcript = self.staged.duel.transcript();
                cx.go(Route::Analysis(
                    Subject { transcript, has_next: false, ..self.subject.clone() }.into(),
                ));
            }
            Command::Keep(seat) => {
                let study = sharing::study_of(cx, &self.subject);
                sharing::keep(cx, &mut self.subject, study, seat);
                self.store_review(cx);
            }
            Command::Act(BoardAction::Forget) => sharing::forget(cx, &mut self.subject),
            _ => sharing::command::<S>(cx, command, &self.subject, &self.staged.duel, || {
                self.remarks()
            }),
        }
    }
}
