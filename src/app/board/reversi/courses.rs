//! Reversi's lessons and puzzles.

use super::records;
use super::stage::ReversiStage;
use crate::app::board::quiz::{Course, Exercise};
use crate::app::shell::prelude::*;
use crate::platform;
use roundel_core::games::duel::{Duel, Position, Reason};
use roundel_core::games::reversi::lessons::{self, LESSONS};
use roundel_core::games::reversi::puzzles::{self, Skill};
use roundel_core::games::reversi::{Board, Square};

fn exercise(board: Board, answers: Vec<Square>) -> Option<Exercise<ReversiStage>> {
    Some(Exercise {
        duel: Duel::resume(&records::transcript(board, &[])).ok()?,
        answers,
        names: <_>::default(),
    })
}

/// One lesson, step by step. Its end leads to the next lesson.
pub struct Lesson {
    index: usize,
    /// How many steps have been set.
    set: usize,
}

impl Lesson {
    pub fn new(index: usize) -> Self {
        Self { index: index.min(LESSONS.len() - 1), set: 0 }
    }
}

impl Course<ReversiStage> for Lesson {
    const MODE: BoardMode = BoardMode::Lesson;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<ReversiStage>> {
        let Some((position, answers)) = LESSONS[self.index].get(self.set) else {
            let next = self.index + 1;
            cx.go(if next < LESSONS.len() {
                Route::Lesson(Game::Reversi, next)
            } else {
                Route::Back
            });
            return None;
        };
        self.set += 1;
        exercise(
            Board::set_up(&format!("{position} X"))?,
            answers.split(' ').flat_map(str::parse).collect(),
        )
    }

    fn count(&mut self, cx: &mut Context, _: bool) {
        if self.set == LESSONS[self.index].len() {
            cx.session.change_profile(|profile| {
                profile.lessons.get_or_insert_default().insert(self.index);
            });
        }
    }

    /// One that a later lesson teaches would only puzzle.
    fn explains(&self, reason: Reason) -> bool {
        lessons::about(reason) <= Some(self.index)
    }

    fn show(&self, cx: &Context) {
        let (lesson, step, steps) =
            (self.index as i32, self.set as i32, LESSONS[self.index].len() as i32);
        cx.view::<QuizView>().set_place(LessonPlace { lesson, step, steps });
    }
}

/// Puzzles without end, at the player's level.
#[derive(Default)]
pub struct Puzzles {
    /// The level of the one that is set.
    level: usize,
    generating: Option<Task<(Board, Square)>>,
    ready: Option<(Board, Square)>,
}

fn skill(cx: &Context) -> Skill {
    Skill(cx.session.profile().puzzle_skill.unwrap_or_default())
}

impl Puzzles {
    fn generate(&mut self, cx: &Context) {
        let (level, seed) = (skill(cx).level(), platform::fresh_seed());
        self.generating =
            Some(Task::start(cx.waker(), move |cancel| puzzles::generate(level, seed, cancel)));
    }
}

impl Course<ReversiStage> for Puzzles {
    const MODE: BoardMode = BoardMode::Puzzle;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<ReversiStage>> {
        self.level = skill(cx).level();
        if self.ready.is_none() && self.generating.is_none() {
            self.generate(cx);
        }
        self.ready.take().and_then(|(board, answer)| exercise(board, vec![answer]))
    }

    /// The next is made while the player looks at this one's answer.
    fn count(&mut self, cx: &mut Context, is_right_at_first: bool) {
        let Skill(now) = skill(cx).after(is_right_at_first);
        cx.session.change_profile(|profile| profile.puzzle_skill = Some(now));
        self.generate(cx);
    }

    fn is_seeking(&self) -> bool {
        self.generating.is_some()
    }

    fn wake(&mut self, cx: &mut Context) -> bool {
        cx.take(&mut self.generating).map(|puzzle| self.ready = Some(puzzle)).is_some()
    }

    fn leave(&mut self) {
        self.generating = None;
    }

    fn show(&self, cx: &Context) {
        cx.view::<QuizView>().set_level(self.level as i32);
    }
}
