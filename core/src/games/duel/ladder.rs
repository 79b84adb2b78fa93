//! Matches between levels, for tests.

use super::position::{Computer, Position};
use super::seat::Seat;
use crate::games::random::Random;
use crate::testing::timed_cancel;

/// The last position of a game in which `choose` makes each side's moves.
pub fn play_out<P: Position>(seed: u64, choose: impl Fn(&P, Seat, &mut Random) -> P::Move) -> P {
    let (mut position, mut random) = (P::default(), Random::new(seed, 0));
    while let Some(turn) = position.turn() {
        position = position.play(choose(&position, turn, &mut random)).unwrap();
    }
    position
}

/// The share of the points that goes to the side for which `choose` is told `true`. Sides swap
/// after each game.
pub fn share_of<P: Position>(games: u64, choose: impl Fn(&P, bool, &mut Random) -> P::Move) -> f64 {
    let points = |seed| {
        let seat = Seat::BOTH[seed as usize % 2];
        let end = play_out(seed, |position, turn, random| choose(position, turn == seat, random));
        end.winner().map_or(0.5, |winner| f64::from(winner == seat))
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

pub fn share<P: Computer>(level: u8, against: u8, games: u64) -> f64 {
    share_of(games, |position: &P, is_own, random| {
        position.reply(if is_own { level } else { against }, random, &timed_cancel()).unwrap()
    })
}
