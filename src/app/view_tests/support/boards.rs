//! Plays board games.

use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::transcript;
use slint::Model;

use super::player::Player;
use crate::app::shell::prelude::*;

/// The keys of a game of tic-tac-toe in which the side that starts takes the top row.
pub const FIRST_SIDE_WINS: &str = "14253";

/// Whether this is the label of a square with coordinates, such as `f5, empty`.
pub fn is_square_label(label: &str) -> bool {
    label.get(2..4) == Some(", ")
}

impl Player {
    /// Starts on an empty data folder, at a new game.
    pub fn playing(game: Game, opponent: Opponent) -> Self {
        let player = Self::new();
        player.start(game, opponent);
        player
    }

    /// Goes straight to a new game, from any screen.
    pub fn start(&self, game: Game, opponent: Opponent) {
        let start = Start::New { opponent: Some(opponent), seed: None };
        self.with_director(move |director| director.cx.go(Route::Play(game, start)));
        self.settle();
    }

    /// Plays on from `moves` against level 2, with one move and its reply. Other games are kept.
    #[track_caller]
    pub fn play_reversi_from(&self, moves: &str, square: &str) {
        let start = Start::From(transcript(moves));
        self.with_director(move |director| director.cx.go(Route::Play(Game::Reversi, start)));
        self.settle();

        let ply = self.board().get_ply();
        self.click_squares(square);
        self.wait_until(|| self.board().get_ply() == ply + 2);
    }

    /// Plays a best of three at tic-tac-toe, in which one friend wins the first two games.
    pub fn win_series(&self) {
        self.type_text(FIRST_SIDE_WINS);
        self.wait(3000);
        self.click("Play again");

        // The friends take turns to start.
        self.type_text("142596");
        self.wait(3000);
    }

    /// Puts a record, badges and the offer of another level on the end card.
    pub fn fill_end_card(&self) {
        let verdict = self.ui.global::<Verdict>();
        verdict.set_news(News { kind: NewsKind::Record, other: "Bo".into(), ..News::default() });
        verdict.set_badges(model([Badge::default(); 2]));
        verdict.set_offer(self.board().get_choice());
        verdict.set_has_offer(true);
    }

    pub fn board(&self) -> BoardView<'_> {
        self.ui.global()
    }

    /// How many discs Black and White have.
    pub fn disc_counts(&self) -> Vec<i32> {
        self.board().get_counts().iter().collect()
    }

    /// Clicks each square in a list such as `f5 d6`.
    #[track_caller]
    pub fn click_squares(&self, squares: &str) {
        for square in squares.split(' ') {
            self.click(&format!("{square}, "));
        }
    }

    /// Clicks the first square whose label ends with `ending`.
    #[track_caller]
    pub fn click_first_square(&self, ending: &str) {
        let label = self.labels().into_iter().find(|label| label.ends_with(ending));
        self.click(&label.expect("there should be such a square"));
    }

    #[track_caller]
    pub fn wait_for_computer(&self) {
        self.wait_until(|| !self.board().get_thinking());
    }
}
