//! A board game's rules, for code that has only a transcript and doesn't know the game.

use super::assessment::Reviewable;
use super::game::{Duel, Transcript};
use super::review::{Review, ReviewSummary};
use super::seat::Seat;
use crate::base::Cancel;

/// Giving up counts against a player once they have made this many moves.
const MOVES_AT_STAKE: usize = 2;

/// Where a game in progress stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// The number of the move or trial that comes next. In the Tour it is the stage's number.
    pub next: u32,
    /// The score so far, or 0 in a game that has none until it ends.
    pub score: i32,
    /// Whether a person is to move, rather than the computer.
    pub is_persons_turn: bool,
    /// Whether giving it up now counts against the player.
    pub is_at_stake: bool,
}

/// One game's functions on a transcript. Each gives `None` if the rules don't allow its moves.
#[derive(Clone, Copy)]
pub struct AnyRules {
    /// Plays the moves through, and says where the game stands.
    pub summarise: fn(&Transcript) -> Option<Summary>,
    /// Reviews the game, in at most the given number of passes.
    pub review: fn(&Transcript, u8, &Cancel) -> Option<ReviewSummary>,
    /// Whether a side made any move that was neither given nor forced.
    pub had_choice: fn(&Transcript, Seat) -> Option<bool>,
}

impl AnyRules {
    /// The rules of the game whose positions are `P`.
    pub const fn of<P: Reviewable>() -> Self {
        Self { summarise: summarise::<P>, review: review::<P>, had_choice: had_choice::<P> }
    }
}

fn summarise<P: Reviewable>(transcript: &Transcript) -> Option<Summary> {
    let setup = transcript.setup;
    if !setup.opponent.is_among(P::LEVELS) {
        return None;
    }

    let duel = Duel::<P>::resume(transcript).ok()?;
    let played = duel.line().skip(duel.given());
    let own_moves = played.filter(|&(seat, _)| seat == setup.player()).count();
    Some(Summary {
        next: duel.ply() as u32 + 1,
        score: 0,
        is_persons_turn: duel.computer_to_move().is_none(),
        is_at_stake: setup.opponent.level().is_some() && own_moves >= MOVES_AT_STAKE,
    })
}

fn review<P: Reviewable>(
    transcript: &Transcript,
    passes: u8,
    cancel: &Cancel,
) -> Option<ReviewSummary> {
    let duel = Duel::<P>::resume(transcript).ok()?;
    let review = Review::of(duel.history(), duel.given(), passes.min(P::PASSES), cancel, |_| ())?;
    Some(review.summary())
}

fn had_choice<P: Reviewable>(transcript: &Transcript, seat: Seat) -> Option<bool> {
    let duel = Duel::<P>::resume(transcript).ok()?;
    let (_, moves) = duel.history();

    let mut positions = (duel.given()..moves.len()).map(|ply| duel.position_at(ply));
    Some(positions.any(|position| position.turn() == Some(seat) && !position.is_forced()))
}
