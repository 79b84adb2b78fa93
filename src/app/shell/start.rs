//! What happens to the saves and the options before a game is shown.

use super::context::Context;
use super::route::Start;
use crate::app::bridge::Choice;
use crate::app::bridge::ui::NoticeId;
use crate::games::Game;
use crate::games::duel::{Seat, Setup};
use crate::history::{Attempt, Save, SavedPlay};
use crate::platform;

/// Which game a controller plays.
#[derive(Clone, Copy)]
pub enum Begin {
    /// The saved one, or else a new one.
    Saved,
    /// A new one. With a chosen seed it isn't ranked.
    New { seed: Option<u64> },
}

impl Begin {
    pub fn save(self, cx: &Context, game: Game) -> Option<&Save> {
        cx.save(game).filter(|_| matches!(self, Self::Saved))
    }

    /// A new game's seed, and its attempt.
    pub fn fresh(self) -> (u64, Attempt) {
        let chosen = if let Self::New { seed } = self { seed } else { None };
        (chosen.unwrap_or_else(platform::fresh_seed), Attempt::new(chosen.is_none()))
    }
}

impl Start {
    /// Gives up the game in progress, if this start replaces it, and offers to bring it back.
    pub fn prepare(self, cx: &mut Context, game: Game) -> Begin {
        cx.change_settings(|settings| settings.own.choose_variant(game));
        // Practice stores nothing, so it takes no game's place.
        let is_practice = game == Game::Ufo && cx.ufo_mode.0.info().is_practice;
        let replaces = matches!(self, Self::New { .. } | Self::From(_)) && !is_practice;
        if replaces && cx.cache.abandon((cx.player_key(), game)) {
            cx.post(NoticeId::Replaced);
        }
        match self {
            Self::Continue => (),
            Self::Reinstate(replaced) => cx.cache.reinstate(replaced),
            Self::From(moves) => {
                let party = cx.party(Some(moves.setup));
                cx.write_save(Attempt::new(false), &party, SavedPlay::Board(game, moves));
            }
            Self::New { opponent, seed } => {
                if let Choice::Board(_, last) = cx.choice(game)
                    && (opponent.is_some() || seed.is_some())
                {
                    let (opponent, seat) = (opponent.unwrap_or(last.opponent), Seat::First);
                    cx.choose(Choice::Board(game, Setup { opponent, seat, ..last }));
                }
                return Begin::New { seed };
            }
        }
        Begin::Saved
    }
}
