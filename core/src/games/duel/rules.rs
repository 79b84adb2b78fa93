//! A board game's rules, for code that has only a transcript and doesn't know the game.

use super::assessment::Reviewable;
use super::game::{Duel, Transcript};
use super::review::{Review, ReviewSummary};
use crate::base::Cancel;

/// Where a game in progress stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// The number of the move or trial that comes next.
    pub next: u32,
    pub score: i32,
    pub is_persons_turn: bool,
    /// Whether giving it up now counts against the player.
    pub is_at_stake: bool,
}

/// One game's functions on a transcript. Each gives `None` if the rules don't allow its moves.
#[derive(Clone, Copy)]
pub struct AnyRules {
    pub summarise: fn(&Transcript) -> Option<Summary>,
    /// Makes at most so many passes.
    pub review: fn(&Transcript, u8, &Cancel) -> Option<ReviewSummary>,
}

impl AnyRules {
    pub fn of<P: Reviewable>() -> Self {
        let summarise = |transcript: &Transcript| {
            let (duel, setup) = (Duel::<P>::resume(transcript).ok()?, transcript.setup);
            let own_moves =
                duel.line().skip(duel.given()).filter(|&(seat, _)| seat == setup.player()).count();
            setup.opponent.is_among(P::LEVELS).then(|| Summary {
                next: duel.ply() as u32 + 1,
                score: 0,
                is_persons_turn: duel.computer_to_move().is_none(),
                is_at_stake: setup.opponent.level().is_some() && own_moves >= 2,
            })
        };
        let review = |transcript: &Transcript, passes: u8, cancel: &Cancel| {
            let duel = Duel::<P>::resume(transcript).ok()?;
            Some(
                Review::of(duel.history(), duel.given(), passes.min(P::PASSES), cancel, |_| ())?
                    .summary(),
            )
        };
        Self { summarise, review }
    }
}
