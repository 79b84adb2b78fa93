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
    pub fn save(self, context: &Context, game: Game) -> Option<&Save> {
        context.cache.save(game).filter(|_| matches!(self, Self::Saved))
    }

    /// A new game's seed, and its attempt.
    pub fn fresh(self) -> (u64, Attempt) {
        let chosen = if let Self::New { seed } = self { seed } else { None };
        (chosen.unwrap_or_else(platform::fresh_seed), Attempt::new(chosen.is_none()))
    }
}

impl Start {
    /// Gives up the game in progress, if this start replaces it, and offers to bring it back.
    pub fn prepare(self, context: &mut Context, game: Game) -> Begin {
        context.change_settings(|settings| settings.choose_variant(game));
        // Practice stores nothing, so it takes no game's place.
        let is_practice =
            matches!(context.choice(game), Choice::Ufo(it) if it.mode.info().is_practice);
        if matches!(self, Self::New { .. } | Self::From(_))
            && !is_practice
            && context.cache.abandon(game, context.player())
        {
            context.post(NoticeId::Replaced);
        }
        match self {
            Self::Continue => (),
            Self::Reinstate(replaced) => context.cache.reinstate(replaced),
            Self::From(transcript) => context.cache.write_save(Save {
                attempt: Attempt::new(false),
                play: SavedPlay::Board(game, transcript),
            }),
            Self::New { opponent, seed } => {
                if (opponent.is_some() || seed.is_some()) && !game.info().levels.is_empty() {
                    let last = context.settings.setup(game);
                    let setup = Setup {
                        opponent: opponent.unwrap_or(last.opponent),
                        seat: Seat::First,
                        ..last
                    };
                    context.choose(Choice::Board(game, setup));
                }
                return Begin::New { seed };
            }
        }
        Begin::Saved
    }
}
