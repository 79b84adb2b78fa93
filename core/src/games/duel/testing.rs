//! Matches between levels, for tests.

use super::position::{Computer, Position};
use super::seat::Seat;
use crate::games::random::Random;
use crate::testing::timed_cancel;

/// Plays a game in which `choose` makes both sides' moves, and returns its last position.
pub fn play_out<P: Position>(
    seed: u64,
    mut choose: impl FnMut(&P, Seat, &mut Random) -> P::Move,
) -> P {
    let mut position = P::default();
    let mut random = Random::new(seed, 0);
    while let Some(turn) = position.turn() {
        let chosen = choose(&position, turn, &mut random);
        position = position.play(chosen).unwrap();
    }
    position
}

/// The share of the points that one player wins in a match. Sides swap after each game.
///
/// `choose` makes all moves. Its second argument says whether it is that player's turn.
pub fn share_of<P: Position>(games: u64, choose: impl Fn(&P, bool, &mut Random) -> P::Move) -> f64 {
    let mut points = 0.0;
    for seed in 0..games {
        let seat = if seed.is_multiple_of(2) { Seat::First } else { Seat::Second };
        let end = play_out(seed, |position, turn, random| choose(position, turn == seat, random));
        points += match end.winner() {
            Some(winner) if winner == seat => 1.0,
            Some(_) => 0.0,
            None => 0.5,
        };
    }
    points / games as f64
}

/// The share of the points that `level` wins in a match against the level `against`.
pub fn share<P: Computer>(level: u8, against: u8, games: u64) -> f64 {
    share_of(games, |position: &P, is_own_turn, random| {
        let mover = if is_own_turn { level } else { against };
        position.reply(mover, random, &timed_cancel()).unwrap()
    })
}
