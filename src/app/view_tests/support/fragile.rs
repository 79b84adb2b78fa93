//! A board game whose background work panics.
//!
//! This is the only file of the view tests that uses the insides of `app::board`.

use std::sync::atomic::{AtomicBool, Ordering};

use roundel_core::base::Cancel;
use roundel_core::games::duel::{Assessment, Computer, Duel, Opponent, Position, Reviewable, Seat};
use roundel_core::games::random::Random;
use roundel_core::games::tictactoe::{Board, Cell, IllegalMove};
use roundel_core::history::testing::transcript;
use roundel_core::session::Begin;

use super::player::Player;
use crate::app::board::{self, Purpose, Stage};
use crate::app::shell::prelude::*;
use crate::platform::fresh_id;

/// A game of tic-tac-toe against a computer whose first search panics.
///
/// Only one test can use this, because it is the first search in the whole process.
pub fn game_whose_first_search_panics() -> Player {
    on_fragile_board(Purpose::Play(Begin::Latest))
}

/// A review of these moves of tic-tac-toe, in which grading any move panics.
pub fn review_that_panics(moves: &str) -> Player {
    let names = [String::new(), String::new()];
    let subject = Subject::of(Game::Tictactoe, fresh_id(), transcript(moves), names);
    on_fragile_board(Purpose::Review(subject.into()))
}

fn on_fragile_board(purpose: Purpose) -> Player {
    let player = Player::playing(Game::Tictactoe, Opponent::Level(2));
    player.with_director(|director| {
        let controller = board::on_stage::<FragileStage>(purpose, &director.cx).unwrap();
        director.replace_live(controller);
    });
    player.settle();
    player
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct FragileBoard(Board);

impl Position for FragileBoard {
    type Move = Cell;
    type Illegal = IllegalMove;

    fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        self.0.play(cell).map(Self)
    }

    fn winner(&self) -> Option<Seat> {
        self.0.winner()
    }
}

impl Computer for FragileBoard {
    const LEVELS: &[u8] = Board::LEVELS;

    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Cell> {
        static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

        let has_panicked = HAS_PANICKED.swap(true, Ordering::Relaxed);
        assert!(has_panicked, "the first search panics on purpose");
        self.0.reply(level, random, cancel)
    }
}

impl Reviewable for FragileBoard {
    const PASSES: u8 = 1;
    const SLIP: f32 = 1.0;

    fn assess(&self, _: Cell, _: u8, _: &Cancel) -> Option<Assessment<Cell>> {
        panic!("a review panics on purpose")
    }
}

#[derive(Default)]
struct FragileStage;

impl Stage for FragileStage {
    type Board = FragileBoard;

    const GAME: Game = Game::Tictactoe;
    const SOUND: Sound = Sound::Mark;
    const CURSOR: usize = 4;

    fn move_at(_: &FragileBoard, square: usize) -> Option<Cell> {
        Cell::new(square)
    }

    fn square_of(_: &FragileBoard, cell: Cell) -> usize {
        cell.index()
    }

    fn owner(board: &FragileBoard, square: usize) -> Option<Seat> {
        board.0.at(Cell::new(square)?)
    }

    fn explain(_: IllegalMove) -> Remark {
        Remark::Occupied
    }

    fn enter(&mut self, _: &Context) {}

    fn show(&mut self, _: &Context, _: &Duel<FragileBoard>, _: &mut [BoardSquare]) {}
}
