//! Opens and reviews board games.

use std::fs;

use roundel_core::history::testing::{tictactoe, transcript};
use roundel_core::history::{GameResult, Outcome, Play};

use super::player::Player;
use crate::app::opening;
use crate::app::shell::prelude::*;

/// A Reversi position with Black to move, late enough to be reviewed at once.
pub const ENDGAME: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

/// The first of the squares that solve a step of a lesson.
pub fn first_answer(answers: &str) -> &str {
    answers.split(' ').next().unwrap()
}

impl Player {
    /// Starts with one stored game of tic-tac-toe, which Player 1 lost as X.
    ///
    /// The mistake was the fifth move, 3: only 8 would have blocked O's line of 2 and 5.
    pub fn after_a_loss() -> Self {
        let play = Play::Board(transcript("1 5 9 2 3 8"));
        Self::with_results([GameResult { play, ..tictactoe("Player 1", Outcome::Loss, 0) }])
    }

    pub fn study(&self) -> StudyView<'_> {
        self.ui.global()
    }

    pub fn quiz(&self) -> QuizView<'_> {
        self.ui.global()
    }

    pub fn coach(&self) -> CoachView<'_> {
        self.ui.global()
    }

    /// Writes `text` to `games.txt`, and has the app open that file.
    pub fn open_text(&self, text: &str) {
        let path = self.path("games.txt");
        fs::write(&path, text).unwrap();
        self.with_director(|director| opening::file(&mut director.cx, path));
    }

    /// Opens a game of `moves` from [`ENDGAME`], and waits until all of it is reviewed.
    pub fn review_endgame(&self, moves: &str) {
        self.open_text(&format!("{ENDGAME} {moves}"));
        self.wait_until(|| self.sees("Summary") && self.is_review_done());
    }

    /// Goes from the menu to Player 1's lost game, and waits until all of it is reviewed.
    pub fn review_the_loss(&self) {
        self.click_through("Scores > Player 1, Lost > Review this game");
        self.wait_until(|| self.is_review_done());
    }

    fn is_review_done(&self) -> bool {
        self.study().get_done() == 1.0
    }
}
