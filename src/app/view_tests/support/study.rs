//! Opens and reviews board games.

use std::fs;

use roundel_core::games::duel::Examiner;
use roundel_core::games::reversi::lessons::{LESSONS, Step};
use roundel_core::history::testing::{reversi_loss, tictactoe, transcript};
use roundel_core::history::{GameResult, Outcome, Play};
use slint::Model;

use super::player::Player;
use crate::app::opening;
use crate::app::shell::prelude::*;

/// A Reversi position with Black to move, late enough to be reviewed at once.
pub const ENDGAME: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

/// How two games began between level 3 and a simulated player who takes every X-square.
const LOST_BY_X_SQUARES: [&str; 2] = [
    "d3 c5 b6 f3 f6 d2 e3 f4 g2 f5 c3 f2 c1 d1 e6 h1 c4 c6 d6 e7 f7 e2 d7 b1 g5 b3 b2 g6 g7 e8",
    "f5 d6 c4 b3 c6 e6 f6 d3 c3 c2 b2 d7",
];

/// Every step of every lesson, in order.
pub fn lesson_steps() -> impl Iterator<Item = &'static Step> {
    LESSONS.iter().flat_map(|lesson| lesson.steps)
}

/// The name of a legal move that doesn't do what a step asks, if there is one.
pub fn wrong_answer(step: &Step) -> Option<String> {
    let board = step.board().unwrap();
    let wrong = board.moves().squares().find(|&square| !step.1.accepts(&board, square))?;
    Some(wrong.to_string())
}

impl Player {
    /// Starts with one stored game of tic-tac-toe, which Player 1 lost as X.
    ///
    /// The mistake was the fifth move, 3: only 8 would have blocked O's line of 2 and 5.
    pub fn after_a_loss() -> Self {
        let play = Play::Board(transcript("1 5 9 2 3 8"));
        Self::with_results([GameResult { play, ..tictactoe("Player 1", Outcome::Loss, 0) }])
    }

    /// Starts with stored games of Reversi, which Player 1 lost as Black, mostly by X-squares.
    pub fn with_a_habit() -> Self {
        let games = LOST_BY_X_SQUARES.iter().zip(0..).map(|(moves, minute)| {
            let play = Play::Board(transcript(moves));
            GameResult { play, ..reversi_loss("Player 1", 20, minute) }
        });
        Self::with_results(games)
    }

    /// Asks for the answer and plays it, until the exercise is solved and explained.
    pub fn solve(&self, play: impl Fn(&Self, &str)) {
        let is_solved = || self.quiz().get_is_solved();

        while !is_solved() {
            self.type_text("?");
            play(self, &self.board().get_subject());
            self.wait_until(|| is_solved() || self.board().get_is_open());
        }
        self.wait_until(|| self.coach().get_why().is_shown);
    }

    /// Plays the first open cell until the game is over. That loses to a perfect opponent.
    pub fn lose_at_tictactoe(&self) {
        let has_ended = || self.board().get_turn() == ui::Seat::None;

        while !has_ended() {
            let first_open = self.board().get_squares().iter().find(|cell| cell.is_open).unwrap();
            self.type_text(&first_open.name);
            self.wait_until(|| has_ended() || self.board().get_is_open());
        }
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
