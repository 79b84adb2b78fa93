//! What happens to the saves and the options before a game is shown.

use super::context::Context;
use super::route::{Route, Start};
use crate::app::bridge::Choice;
use crate::app::bridge::ui::{NoticeId, SheetId};
use crate::platform::{self, clock};
use roundel_core::games::Game;
use roundel_core::games::duel::{Seat, Setup};
use roundel_core::history::{Attempt, Save, SavedPlay};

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
        (
            chosen.unwrap_or_else(platform::fresh_seed),
            Attempt::new(crate::platform::fresh_id(), chosen.is_none()),
        )
    }
}

impl Context {
    /// Starts a new game, but asks first if that would spend the player's ranked try at a Daily.
    pub fn start_new(&mut self, game: Game) {
        let is_at_stake = |save: &Save| {
            save.table().daily() == Some(clock::today_in_utc())
                && !self.cache.archive().has_tried(save.table(), self.player_key())
        };
        if self.save(game).is_some_and(is_at_stake) {
            self.sheet = SheetId::StartOver;
        } else {
            self.go(Route::Play(game, Start::NEW));
        }
    }
}

impl Start {
    /// Gives up the game in progress, if this start replaces it, and offers to bring it back.
    pub fn prepare(self, cx: &mut Context, game: Game) -> Begin {
        cx.change_settings(|settings| settings.own.choose_variant(game));
        let replaces = matches!(self, Self::New { .. } | Self::From(_));
        if replaces && cx.slot(game).is_some_and(|slot| cx.cache.abandon(slot)) {
            cx.post(NoticeId::Replaced);
        }
        match self {
            Self::Continue => (),
            Self::Reinstate(replaced) => cx.cache.reinstate(replaced),
            Self::From(moves) => {
                let party = cx.party(Some(moves.setup));
                cx.write_save(
                    Attempt::new(crate::platform::fresh_id(), false),
                    &party,
                    SavedPlay::Board(game, moves),
                );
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
