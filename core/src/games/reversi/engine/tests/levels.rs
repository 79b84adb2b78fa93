//! The levels and the hint play as they are meant to.

use super::positions::{close_game_until, random_game_until, random_move};
use super::reference::{alpha_beta, minimax};
use crate::games::duel::Computer;
use crate::games::duel::testing::{play_out, share, share_of};
use crate::games::random::Random;
use crate::games::reversi::engine::book;
use crate::games::reversi::{Board, Square};
use crate::testing::timed_cancel;

/// The move of `level`, always from the same seed.
fn reply(board: &Board, level: u8) -> Square {
    board.reply(level, &mut Random::new(1, 0), &timed_cancel()).unwrap()
}

#[test]
fn a_late_hint_is_exact() {
    let board = random_game_until(9, 3);

    let hint = board.hint(&mut Random::new(1, 0), &timed_cancel()).unwrap();
    assert_eq!(hint.exact_lead, Some(minimax(&board)));
}

#[test]
fn games_vary_and_a_seed_repeats_one() {
    let play = |seed| {
        play_out(seed, |board: &Board, _, random| board.reply(5, random, &timed_cancel()).unwrap())
    };

    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn each_of_the_weak_levels_beats_the_one_two_below() {
    for level in [3, 4, 5] {
        assert!(share::<Board>(level, level - 2, 20) >= 0.75, "level {level}");
    }
}

#[test]
fn the_top_levels_open_from_the_book_and_level_9_repeats() {
    let opening = Board::default().after(Square::at(5, 4).unwrap());
    let from_book = book::choose(&opening, &mut Random::new(1, 0)).unwrap().best;
    assert_eq!(reply(&opening, 9), from_book);
    assert_eq!(reply(&opening, 10), from_book);

    let midgame = close_game_until(30, 1);
    assert_eq!(reply(&midgame, 9), reply(&midgame, 9));
}

#[test]
fn level_10_plays_an_endgame_perfectly() {
    let board = close_game_until(12, 2);

    let square = reply(&board, 10);
    assert_eq!(-alpha_beta(&board.after(square)), alpha_beta(&board));
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn ladder() {
    let against_chance = share_of(200, |board: &Board, is_level_1, random| {
        if is_level_1 {
            board.reply(1, random, &timed_cancel()).unwrap()
        } else {
            random_move(board, random).unwrap()
        }
    });
    let shares = [2, 3, 4, 5, 6, 7, 8].map(|level| share::<Board>(level, level - 1, 200));

    println!(
        "Reversi, level 1 against chance: {against_chance:.3}; 2 to 8 against the one below: {shares:.3?}"
    );
    assert!((0.55..=0.75).contains(&against_chance));
    assert!(shares.iter().all(|share| (0.65..=0.9).contains(share)));
}
