//! The result of a finished game of Hit UFO.

use std::cmp::Ordering;

use crate::platform::clock;
use roundel_core::games::Game;
use roundel_core::games::ufo::{Bout, Contest};
use roundel_core::history::{Attempt, GameResult, Outcome, Party, Play};

/// Between friends the higher score wins.
pub fn result(bout: &Bout, contest: Contest, attempt: Attempt, party: Party) -> GameResult {
    let (referee, Contest { mode, ruleset, daily, .. }) = (bout.first.referee(), contest);
    let (tally, second) =
        (referee.total(), bout.second.as_ref().map(|scene| scene.referee().total()));
    GameResult {
        id: attempt.id,
        game: Game::Ufo,
        finished: clock::now(),
        player: party.player,
        friend: party.friend,
        outcome: match second.map(|second| tally.score.cmp(&second.score)) {
            Some(Ordering::Equal) => Outcome::Draw,
            Some(Ordering::Greater) => Outcome::Win,
            None if referee.is_win() => Outcome::Win,
            _ => Outcome::Loss,
        },
        score: Some(tally.score),
        ranked: attempt.ranked,
        input: attempt.device(),
        play: Play::Ufo {
            settings: bout.first.settings(),
            tally,
            daily,
            ruleset,
            mode,
            feats: referee.feats(),
            second,
        },
    }
}
