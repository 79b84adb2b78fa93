//! Background work that fails ends in a message.

use roundel_core::session::Begin;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use super::study::after_a_game_of_ufo;
use super::*;
use crate::app::board::{self, Purpose, Stage};
use crate::app::bridge::ui::{BoardSquare, Remark};
use roundel_core::base::Cancel;
use roundel_core::games::duel::{Assessment, Computer, Duel, Position, Reviewable, Seat};
use roundel_core::games::random::Random;
use roundel_core::games::tictactoe::{Board, Cell as Square, IllegalMove};
use roundel_core::history::testing::transcript;

const STOPPED: &str = "That could not be finished. Please try again.";

/// Tic-tac-toe, but the computer's first search panics, and so does every review.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Fragile(Board);

impl Position for Fragile {
    type Move = Square;
    type Illegal = IllegalMove;

    fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    fn play(&self, cell: Square) -> Result<Self, IllegalMove> {
        self.0.play(cell).map(Self)
    }

    fn winner(&self) -> Option<Seat> {
        self.0.winner()
    }
}

impl Computer for Fragile {
    const LEVELS: &[u8] = Board::LEVELS;

    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Square> {
        static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
        assert!(HAS_PANICKED.swap(true, Ordering::Relaxed), "on purpose");
        self.0.reply(level, random, cancel)
    }
}

impl Reviewable for Fragile {
    const PASSES: u8 = 1;
    const SLIP: f32 = 1.0;

    fn assess(&self, _: Square, _: u8, _: &Cancel) -> Option<Assessment<Square>> {
        panic!("on purpose")
    }
}

impl Stage for Fragile {
    type Board = Self;

    const GAME: Game = Game::Tictactoe;
    const SOUND: Sound = Sound::Mark;
    const CURSOR: usize = 4;

    fn move_at(_: &Self, square: usize) -> Option<Square> {
        Square::new(square)
    }

    fn square_of(_: &Self, cell: Square) -> usize {
        cell.index()
    }

    fn owner(board: &Self, square: usize) -> Option<Seat> {
        board.0.at(Square::new(square)?)
    }

    fn explain(_: IllegalMove) -> Remark {
        Remark::Occupied
    }

    fn enter(&mut self, _: &Context) {}

    fn show(&mut self, _: &Context, _: &Duel<Self>, _: &mut [BoardSquare]) {}
}

fn on_a_fragile_board(purpose: Purpose) -> Player {
    let player = Player::playing(Game::Tictactoe, Opponent::Level(2));
    player.direct(|director| {
        director.replace_live(board::on_stage::<Fragile>(purpose, &director.cx).unwrap());
    });
    player.settle();
    player
}

#[test]
fn a_search_that_panics_stops_thinking_says_so_and_can_be_tried_again() {
    let player = on_a_fragile_board(Purpose::Play(Begin::Saved));
    player.click("Cell 5");
    player.wait_for_computer();
    assert!(player.sees(STOPPED));
    assert_eq!(player.board().get_status(), "The computer stopped. Tap the board to retry.");
    player.click("Cell 1");
    player.wait_for_computer();
    assert_eq!((player.board().get_ply(), player.board().get_is_open()), (2, true));
}

#[test]
fn a_review_that_panics_says_so() {
    let subject = Subject::of(
        Game::Tictactoe,
        crate::platform::fresh_id(),
        transcript("1 5"),
        <_>::default(),
    );
    let player = on_a_fragile_board(Purpose::Review(subject.into()));
    player.wait_until(|| player.sees(STOPPED));
    player.click("Previous move");
    assert!(!player.sees("Reviewing…") && player.study().get_status() == "O to move.");
}

#[test]
fn a_replay_that_is_damaged_missing_or_unreadable_says_so() {
    let (player, _) = after_a_game_of_ufo();
    let id = player.stored().results().next().unwrap().id;
    let file = player.data.path().join(format!("replays/{id}.json"));
    let harms: [fn(&Path) -> io::Result<()>; 3] = [
        |file| fs::write(file, "{\"format\":1,"),
        |file| fs::remove_file(file),
        |file| fs::create_dir(file),
    ];
    for harm in harms {
        harm(&file).unwrap();
        player.click("Player 1, Won");
        player.click("Watch the replay");
        assert!(player.sees("That game’s record is missing or damaged."));
        assert_eq!(player.screen(), Screen::Scores);
        player.key(Key::Escape);
        while player.notice() != NoticeId::None {
            player.click("Dismiss");
        }
    }
}
