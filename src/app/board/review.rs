//! Steps through a game while its review fills in.

use roundel_core::games::duel::{Duel, Graded, Review, Reviewable, Seat};
use roundel_core::history::{Event, Id, Reviewed};
use roundel_core::jobs::ReviewGame;

use super::coach::Advice;
use super::shown_game::{Note, ShownGame};
use super::stage::{Move, Stage};
use super::values::{Request, Values};
use super::{details, grades, keeping, sharing};
use crate::app::paint::chart;
use crate::app::shell::MistakeId;
use crate::app::shell::prelude::*;

/// After so many passes, the turning point is sure enough for the board to go there.
const TRUSTED_PASSES: u8 = 2;
/// What the view takes as the ply of a move that doesn't exist.
const NO_PLY: i32 = -1;

/// A game under review.
pub struct Reviewing<S: Stage> {
    subject: Subject,
    shown: ShownGame<S>,
    /// The review as far as it has got.
    review: Option<Review<S::Board>>,
    reviewing: Option<Task<Review<S::Board>>>,
    /// A finished game goes to its turning point once that is known, unless the player acts first.
    awaits_turning_point: bool,
    /// Whether each legal move's value is shown on the board.
    shows_values: bool,
    values: Values<S>,
    grades: Rows<GradedMove>,
}

/// How the archive knows a game.
struct Stored {
    id: Id,
    /// The side that the current player had in it.
    seat: Option<Seat>,
}

impl<S: Stage> Reviewing<S> {
    /// `None` if the rules don't allow the game's moves.
    pub fn new(subject: Subject) -> Option<Self> {
        let duel = Duel::resume(&subject.transcript).ok()?;
        let is_over = duel.turn().is_none();

        Some(Self {
            subject,
            shown: ShownGame::new(duel, BoardMode::Review),
            review: None,
            reviewing: None,
            awaits_turning_point: is_over,
            shows_values: false,
            values: Values::default(),
            grades: Rows::default(),
        })
    }

    /// Every move with its grade. Empty until the first pass is done.
    fn graded_moves(&self) -> &[Graded<Move<S>>] {
        match &self.review {
            Some(review) => &review.moves,
            None => &[],
        }
    }

    /// The move that was played from the position on show.
    fn current_move(&self) -> Option<&Graded<Move<S>>> {
        self.graded_moves().get(self.shown.duel.ply())
    }

    /// `None` unless the game was played here, or is in the library.
    fn stored(&self, cx: &Context) -> Option<Stored> {
        let archive = cx.session.archive();
        let player = cx.session.player_key();
        if let Some(result) = self.subject.result(archive) {
            return Some(Stored { id: result.id, seat: result.seat_of(player) });
        }

        let study = self.subject.kept(archive)?;
        Some(Stored { id: study.id, seat: study.seat_of(player, &cx.session.profile().own_names) })
    }

    fn start_review(&mut self, cx: &Context) {
        let (start, moves) = self.shown.duel.history();
        let job = ReviewGame { start, moves: moves.to_vec(), given: self.shown.duel.given() };
        self.reviewing = Some(Task::run(cx.waker(), job));
    }

    /// Takes in the review's progress, and stores it once it is complete.
    fn take_review(&mut self, cx: &mut Context) {
        let Some(review) = cx.take(&mut self.reviewing) else { return };
        let is_complete = self.reviewing.is_none();

        let is_trusted = is_complete || review.passes >= TRUSTED_PASSES;
        if is_trusted && self.awaits_turning_point {
            self.awaits_turning_point = false;
            if let Some(ply) = review.turning_point() {
                self.shown.duel.go_to(ply);
            }
        }

        self.review = Some(review);
        if is_complete {
            self.store_review(cx);
        }
    }

    fn store_review(&self, cx: &mut Context) {
        let Some(review) = &self.review else { return };
        let Some(Stored { id, .. }) = self.stored(cx) else { return };

        let new = Reviewed::of(id, review.summary(), clock::now());
        if cx.session.archive().review(id).is_none_or(|old| is_outdated(old, &new)) {
            cx.session.record([Event::Review(new)]);
        }
    }

    /// Rings the best move in the position on show, and says what is wrong with the one played.
    fn advise(&mut self) {
        let mut best = None;
        let mut explanation = None;
        if let Some(graded) = self.current_move()
            && graded.grade.is_some()
        {
            best = Some(graded.assessment.best.first());
            explanation = graded.explanation.clone();
        }

        let ply = self.shown.duel.ply();
        // Among the values, the best move stands out without a ring.
        let remark = if self.shows_values { Remark::BestValue } else { Remark::Better };
        self.shown.note = best.map(|about| Note { remark, about });
        self.shown.coach.advise(explanation.map(|explanation| Advice { ply, explanation, best }));
    }

    fn values_wanted(&self) -> Option<Request<S::Board>> {
        if !self.shows_values {
            return None;
        }

        let passes = match self.current_move() {
            // The values agree with the move's grade only if they come from the same pass.
            Some(graded) => graded.pass..=graded.pass,
            None => 0..=S::Board::PASSES - 1,
        };
        Some(Request { position: self.shown.duel.position(), passes })
    }

    fn show_grades(&self, view: &StudyView<'_>) {
        let graph = self.review.as_ref().map(Review::graph).unwrap_or_default();
        view.set_graph(chart::line(&graph));
        self.grades.set(grades::rows(self.graded_moves(), &graph));

        view.set_sides(match &self.review {
            Some(review) => model(Seat::BOTH.map(|seat| grades::summary(review, seat))),
            None => ModelRc::default(),
        });
    }

    /// The side that the player had. `None` if both sides are of equal interest.
    fn own_seat(&self, cx: &Context) -> Option<Seat> {
        let setup = self.shown.duel.setup();
        if setup.opponent.level().is_some() {
            return Some(setup.seat);
        }

        let is_between_friends = self.subject.result(cx.session.archive()).is_some();
        if is_between_friends { None } else { self.stored(cx)?.seat }
    }

    /// Shows where the turning point is, and the player's nearest mistake in each direction.
    fn show_landmarks(&self, view: &StudyView<'_>, own_seat: Option<Seat>) {
        let moves = self.graded_moves();
        let here = self.shown.duel.ply();
        let is_mistake = |&ply: &usize| {
            moves[ply].is_mistake() && own_seat.is_none_or(|seat| seat == moves[ply].seat)
        };
        let previous = (0..here.min(moves.len())).rfind(is_mistake);
        let next = (here + 1..moves.len()).find(is_mistake);
        let turning_point = self.review.as_ref().and_then(Review::turning_point);

        let to_view = |ply: Option<usize>| ply.map_or(NO_PLY, |ply| ply as i32);
        view.set_previous_mistake(to_view(previous));
        view.set_next_mistake(to_view(next));
        view.set_turning_point(to_view(turning_point));
    }

    /// How far the review has got, from 0 to 1. One that has failed isn't shown as under way.
    fn share_done(&self) -> f32 {
        if self.reviewing.is_none() {
            return 1.0;
        }
        self.review.as_ref().map_or(0.0, |review| review.done)
    }

    /// Whether the player made mistakes in this game that can be drilled. The guest has no drills.
    fn has_drills(&self, cx: &Context) -> bool {
        let Some(review) = &self.review else { return false };
        let Some(Stored { seat: Some(seat), .. }) = self.stored(cx) else { return false };
        !cx.session.player_key().is_guest() && review.mistakes(seat).next().is_some()
    }

    fn drill(&self, cx: &mut Context) {
        let ply = self.shown.duel.ply();
        let first = self.stored(cx).map(|stored| MistakeId { id: stored.id, ply });
        cx.go(Route::Drill(S::GAME, first));
    }

    fn analyse(&self, cx: &mut Context) {
        let transcript = self.shown.duel.transcript();
        let subject = Subject { transcript, has_next: false, ..self.subject.clone() };
        cx.go(Route::Analysis(subject.into()));
    }

    fn keep(&mut self, cx: &mut Context, seat: Option<Seat>) {
        let study = keeping::study_of(cx, &self.subject);
        keeping::keep(cx, &mut self.subject, study, seat);
        self.store_review(cx);
    }
}

/// Whether a stored review should give way to a new one.
///
/// An older version's review can differ, and a drill must set the mistakes that are on show.
fn is_outdated(old: &Reviewed, new: &Reviewed) -> bool {
    let is_same = old.passes == new.passes
        && old.mistakes == new.mistakes
        && old.faults == new.faults
        && old.accuracy == new.accuracy;
    old.passes <= new.passes && !is_same
}

impl<S: Stage> Controller for Reviewing<S> {
    fn enter(&mut self, cx: &mut Context) {
        self.shown.enter(cx);
        cx.view::<StudyView>().set_moves(self.grades.model());

        let is_complete =
            self.review.as_ref().is_some_and(|review| review.passes == S::Board::PASSES);
        if !is_complete && !self.subject.is_anti {
            self.start_review(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.subject.update(cx.session.archive());
        self.advise();
        self.shown.show(cx, Remark::None, false);
        self.values.show(cx, self.values_wanted());
        sharing::show::<S>(cx, &self.subject, &self.shown.duel);

        let view = cx.view::<StudyView>();
        view.set_values_on(self.shows_values);
        view.set_done(self.share_done());
        view.set_can_practise(self.has_drills(cx));
        self.show_grades(&view);

        let own_seat = self.own_seat(cx);
        view.set_own_seat(bridge::seat(own_seat));
        self.show_landmarks(&view, own_seat);

        let duel = &self.shown.duel;
        details::show(cx, &self.subject, duel.played(), duel.is_played_out());
        S::show_repertoire(cx, duel, own_seat);

        if self.subject.is_anti {
            let usual_loser = self.shown.duel.winner().map(Seat::other);
            cx.view::<BoardView>().set_winner(bridge::seat(usual_loser));
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.shown.leave(cx);
        self.reviewing = None;
        self.values = Values::default();
        self.store_review(cx);
    }

    fn wake(&mut self, cx: &mut Context) {
        self.values.wake(cx);
        self.shown.coach.wake(cx);
        self.take_review(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.shown.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        let Some(command) = self.shown.command(cx, command) else { return };
        self.awaits_turning_point = false;

        let ply = self.shown.duel.ply();
        match command {
            Command::GoTo(ply) => self.shown.duel.go_to(ply),
            Command::Act(BoardAction::Undo) => self.shown.duel.go_to(ply.saturating_sub(1)),
            Command::Act(BoardAction::Redo) => self.shown.duel.go_to(ply + 1),
            // Such a game can only be stepped through.
            _ if self.subject.is_anti => (),
            Command::Act(BoardAction::Drill) => self.drill(cx),
            Command::Act(BoardAction::ToggleValues) => self.shows_values = !self.shows_values,
            Command::Act(BoardAction::Analyse) if S::INFO.has_analysis_board => self.analyse(cx),
            Command::Keep(seat) => self.keep(cx, seat),
            Command::Act(BoardAction::Forget) => keeping::forget(cx, &mut self.subject),
            _ => {
                let annotations = self.graded_moves().iter().map(grades::annotation).collect();
                let game = sharing::whole_game(cx, &self.subject);
                sharing::command::<S>(cx, command, &game, &self.shown.duel, annotations);
            }
        }
    }

    fn edit(&mut self, cx: &mut Context, detail: Detail, text: &str) {
        let study = keeping::study_of(cx, &self.subject);
        details::edit(cx, &mut self.subject, study, (detail, text), self.shown.duel.played());
    }
}
