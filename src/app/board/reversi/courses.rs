//! Reversi's lessons and puzzles.

use roundel_core::games::duel::{Duel, Reason};
use roundel_core::games::reversi::Board;
use roundel_core::games::reversi::goals::Goal;
use roundel_core::games::reversi::lessons::{LESSON_IDS, LESSONS, Step};
use roundel_core::games::reversi::puzzles::{Puzzle, Skill, Solution, Theme};
use roundel_core::jobs::MakePuzzle;

use super::records;
use crate::app::board::course::{Course, Exercise};
use crate::app::shell::prelude::*;
use crate::platform;

/// An exercise in a position that comes from no game, so that its sides have no names.
fn exercise<E>(board: Board, examiner: E) -> Option<Exercise<Board, E>> {
    let duel = Duel::resume(&records::transcript(board, &[])).ok()?;
    Some(Exercise { duel, examiner, names: [SharedString::new(), SharedString::new()] })
}

/// One lesson, step by step. Its end leads to the next lesson, or to the drills of a habit.
pub struct Lesson {
    index: usize,
    /// The habit that the lesson is being taken for.
    habit: Option<Reason>,
    /// How many of its steps have been set, the one on the board included.
    steps_set: usize,
}

impl Lesson {
    pub fn new(index: usize, habit: Option<Reason>) -> Self {
        Self { index: index.min(LESSONS.len() - 1), habit, steps_set: 0 }
    }

    fn steps(&self) -> &'static [Step] {
        LESSONS[self.index].steps
    }

    fn route_after_end(&self) -> Route {
        let next = self.index + 1;
        match self.habit {
            Some(reason) => Route::Habit(Game::Reversi, reason),
            None if next < LESSONS.len() => Route::Lesson(Game::Reversi, next),
            None => Route::Back,
        }
    }
}

impl Course<Board> for Lesson {
    const MODE: BoardMode = BoardMode::Lesson;

    type Examiner = Goal;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<Board, Goal>> {
        let Some(step) = self.steps().get(self.steps_set) else {
            cx.go(self.route_after_end());
            return None;
        };
        self.steps_set += 1;

        exercise(step.board()?, step.1)
    }

    /// A lesson is done after its last step, however that went.
    fn record(&mut self, cx: &mut Context, _: bool) {
        if self.steps_set == self.steps().len() {
            cx.session.change_profile(|profile| {
                profile.lessons.get_or_insert_default().insert(LESSON_IDS[self.index]);
            });
        }
    }

    fn show(&self, cx: &Context) {
        if let Some(step) = self.steps()[..self.steps_set].last() {
            cx.view::<Goals>().set_goal(step.1.to_view());
        }
        cx.view::<QuizView>().set_place(LessonPlace {
            lesson: self.index as i32,
            step: self.steps_set as i32,
            steps: self.steps().len() as i32,
            is_for_habit: self.habit.is_some(),
        });
    }
}

/// Puzzles without end, at the player's level.
pub struct Puzzles {
    theme: PuzzleTheme,
    /// The level of the puzzle that is on the board.
    level: usize,
    generating: Option<Task<Puzzle>>,
    /// The next puzzle, once it has been generated.
    ready: Option<Puzzle>,
}

impl Puzzles {
    pub fn new(theme: PuzzleTheme) -> Self {
        Self { theme, level: 1, generating: None, ready: None }
    }

    fn generate(&mut self, cx: &Context) {
        let theme = match self.theme {
            PuzzleTheme::Any => None,
            PuzzleTheme::Corners => Some(Theme::Corners),
            PuzzleTheme::Edges => Some(Theme::Edges),
            PuzzleTheme::Mobility => Some(Theme::Mobility),
            PuzzleTheme::QuietMoves => Some(Theme::QuietMoves),
            PuzzleTheme::Endgames => Some(Theme::Endgames),
        };
        let level = cx.session.profile().skill().level();
        let seed = platform::fresh_seed();
        self.generating = Some(Task::run(cx.waker(), MakePuzzle { level, theme, seed }));
    }
}

impl Course<Board> for Puzzles {
    const MODE: BoardMode = BoardMode::Puzzle;

    type Examiner = Solution;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<Board, Solution>> {
        self.level = cx.session.profile().skill().level();
        if self.ready.is_none() && self.generating.is_none() {
            self.generate(cx);
        }

        let Puzzle { board, level, examiner } = self.ready.take()?;
        self.level = level;
        exercise(board, examiner)
    }

    fn record(&mut self, cx: &mut Context, is_right_at_first: bool) {
        let Skill(new_skill) = cx.session.profile().skill().after(is_right_at_first);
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
        let view = cx.view::<QuizView>();
        view.set_level(self.level as i32);
        view.set_theme(self.theme);
    }
}
