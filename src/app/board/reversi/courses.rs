//! Reversi's lessons and puzzles.

use roundel_core::games::duel::{Duel, Position, Reason};
use roundel_core::games::reversi::lessons::{self, LESSONS, Step};
use roundel_core::games::reversi::puzzles::{self, Skill};
use roundel_core::games::reversi::{Board, Square};

use super::records;
use crate::app::board::course::{Course, Exercise};
use crate::app::shell::prelude::*;
use crate::platform;

/// An exercise in a position that comes from no game, so that its sides have no names.
fn exercise(board: Board, answers: Vec<Square>) -> Option<Exercise<Board>> {
    let duel = Duel::resume(&records::transcript(board, &[])).ok()?;
    Some(Exercise { duel, answers, names: [SharedString::new(), SharedString::new()] })
}

/// One lesson, step by step. Its end leads to the next lesson.
pub struct Lesson {
    index: usize,
    /// How many of its steps have been set, the one on the board included.
    steps_set: usize,
}

impl Lesson {
    pub fn new(index: usize) -> Self {
        Self { index: index.min(LESSONS.len() - 1), steps_set: 0 }
    }

    fn steps(&self) -> &'static [Step] {
        LESSONS[self.index]
    }

    fn route_after_end(&self) -> Route {
        let next = self.index + 1;
        if next < LESSONS.len() { Route::Lesson(Game::Reversi, next) } else { Route::Back }
    }
}

impl Course<Board> for Lesson {
    const MODE: BoardMode = BoardMode::Lesson;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<Board>> {
        let Some((position, answers)) = self.steps().get(self.steps_set) else {
            cx.go(self.route_after_end());
            return None;
        };
        self.steps_set += 1;

        // Black is to move in every step.
        let board = Board::set_up(&format!("{position} X"))?;
        exercise(board, records::squares(answers))
    }

    /// A lesson is done after its last step, however that went.
    fn record(&mut self, cx: &mut Context, _: bool) {
        if self.steps_set == self.steps().len() {
            cx.session.change_profile(|profile| {
                profile.lessons.get_or_insert_default().insert(self.index);
            });
        }
    }

    /// A reason that a later lesson teaches would only confuse the player.
    fn explains(&self, reason: Reason) -> bool {
        lessons::about(reason).is_none_or(|lesson| lesson <= self.index)
    }

    fn show(&self, cx: &Context) {
        cx.view::<QuizView>().set_place(LessonPlace {
            lesson: self.index as i32,
            step: self.steps_set as i32,
            steps: self.steps().len() as i32,
        });
    }
}

/// A position, and its best move.
type Puzzle = (Board, Square);

/// Puzzles without end, at the player's level.
#[derive(Default)]
pub struct Puzzles {
    /// The level of the puzzle that is on the board.
    level: usize,
    generating: Option<Task<Puzzle>>,
    /// The next puzzle, once it has been generated.
    ready: Option<Puzzle>,
}

fn skill(cx: &Context) -> Skill {
    Skill(cx.session.profile().puzzle_skill.unwrap_or_default())
}

impl Puzzles {
    fn generate(&mut self, cx: &Context) {
        let level = skill(cx).level();
        let seed = platform::fresh_seed();
        self.generating =
            Some(Task::start(cx.waker(), move |cancel| puzzles::generate(level, seed, cancel)));
    }
}

impl Course<Board> for Puzzles {
    const MODE: BoardMode = BoardMode::Puzzle;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<Board>> {
        self.level = skill(cx).level();
        if self.ready.is_none() && self.generating.is_none() {
            self.generate(cx);
        }

        let (board, answer) = self.ready.take()?;
        exercise(board, vec![answer])
    }

    fn record(&mut self, cx: &mut Context, is_right_at_first: bool) {
        let Skill(new_skill) = skill(cx).after(is_right_at_first);
        cx.session.change_profile(|profile| profile.puzzle_skill = Some(new_skill));

        // The next puzzle is made while the player looks at this one's answer.
        self.generate(cx);
    }

    fn is_seeking(&self) -> bool {
        self.generating.is_some()
    }

    fn wake(&mut self, cx: &mut Context) -> bool {
        let Some(puzzle) = cx.take(&mut self.generating) else { return false };
        self.ready = Some(puzzle);
        true
    }

    fn leave(&mut self) {
        self.generating = None;
    }

    fn show(&self, cx: &Context) {
        cx.view::<QuizView>().set_level(self.level as i32);
    }
}
