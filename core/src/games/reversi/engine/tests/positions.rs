//! Positions to test on. A seed always gives the same one.

use crate::games::duel::{Computer, Position};
use crate::games::random::Random;
use crate::games::reversi::{BLACK, Bitboard, Board, Square};
use crate::testing::timed_cancel;

/// A legal move at random, or `None` if the game is over.
pub(super) fn random_move(board: &Board, random: &mut Random) -> Option<Square> {
    let moves: Vec<Square> = board.legal().squares().collect();
    random.pick(&moves)
}

/// Plays at random until `empties` squares are left, or the game ends.
pub(super) fn random_game_until(empties: i32, seed: u64) -> Board {
    let mut board = Board::default();
    let mut random = Random::new(seed, 0);
    while board.empty().len() > empties
        && let Some(square) = random_move(&board, &mut random)
    {
        board = board.play(square).unwrap();
    }
    board.after_forced_pass()
}

/// A position of a fairly close game: level 5 plays both sides after six random moves.
pub(super) fn close_game_until(empties: i32, seed: u64) -> Board {
    let mut board = random_game_until(54, seed);
    let mut random = Random::new(seed, 1);
    while board.empty().len() > empties
        && let Some(square) = board.reply(5, &mut random, &timed_cancel())
    {
        board = board.after(square).after_forced_pass();
    }
    board
}

/// Scatters discs at random. Where one side has few, there are many passes and wipe-outs.
pub(super) fn scattered(empties: usize, black_share: f64, seed: u64) -> Board {
    let mut random = Random::new(seed, 0);
    let mut squares: Vec<Square> = Square::all().collect();
    random.shuffle(&mut squares);

    let mut black = Bitboard::default();
    let mut white = Bitboard::default();
    for &square in &squares[empties..] {
        if random.chance(black_share) {
            black = black | square.into();
        } else {
            white = white | square.into();
        }
    }
    Board::new(black, white, BLACK).after_forced_pass()
}
