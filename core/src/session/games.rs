//! Starting, saving and ending a game of any kind.

use super::cache::Replaced;
use super::choice::Choice;
use super::state::Session;
use crate::games::Game;
use crate::games::duel::{Opponent, Seat, Setup, Transcript};
use crate::games::ufo::Occasion;
use crate::history::{
    Abandon, ArchivedResult, Attempt, Event, GameResult, Id, Outcome, Party, Play, Save, SavedPlay,
    ScoreTable, Series,
};
use crate::store::StoreLink;

/// How the player asks to enter a game.
pub enum Start {
    /// Continues the saved game, or starts one.
    Continue,
    /// Starts a new game, with the options that were used last.
    New {
        /// Takes the place of the opponent that was chosen last.
        opponent: Option<Opponent>,
        /// With a chosen seed, the game isn't ranked.
        seed: Option<u64>,
    },
    /// Plays on, unranked, from a position that was under review.
    From(Transcript),
    /// Brings back the game that the current one replaced.
    Reinstate(Replaced),
}

impl Start {
    /// A new game, with nothing changed.
    pub const NEW: Self = Self::New { opponent: None, seed: None };
}

/// Which game to open, once [`Session::start`] has dealt with the saves.
#[derive(Clone, Copy)]
pub enum Begin {
    /// The saved one, or else a new one.
    Saved,
    /// A new one.
    New {
        /// With a chosen seed, the game isn't ranked.
        seed: Option<u64>,
    },
}

/// A game that is being played, apart from its moves.
#[derive(Clone)]
pub struct LiveGame {
    /// Which game it is.
    pub game: Game,
    /// Its id, and whether it is still ranked.
    pub attempt: Attempt,
    /// Who began it. [`Session::party`] gives their current names.
    party: Party,
}

impl LiveGame {
    pub(super) fn new(game: Game, attempt: Attempt, party: Party) -> Self {
        Self { game, attempt, party }
    }

    pub(super) fn of(save: &Save) -> Self {
        Self::new(save.game(), save.attempt, save.party.clone())
    }
}

/// How a game has just ended.
///
/// A game can end twice: after an undo, or in two windows. Only its first ending is stored.
pub struct Ending {
    /// The game's id.
    pub id: Id,
    /// How it ended for its player.
    pub outcome: Outcome,
    /// Whether it was played between two people.
    pub is_between_friends: bool,
    play: Play,
}

impl<S: StoreLink> Session<S> {
    /// The player's game in progress, with the options that they have chosen. Practice has none.
    pub fn save(&self, game: Game) -> Option<&Save> {
        match self.choice(game) {
            Choice::Ufo(options) if options.occasion == Occasion::Practice => None,
            choice => self.cache.save(self.player_key(), choice.table()),
        }
    }

    /// Whether a new game would use up the player's ranked try at today's Daily.
    pub fn is_daily_at_stake(&self, game: Game) -> bool {
        let Some(table) = self.save(game).map(Save::table) else { return false };
        table.daily() == Some(self.daily_date())
            && !self.archive().has_tried(table, self.player_key())
    }

    /// Gets the saves and the options ready for a game. A new game replaces the one in progress.
    pub fn start(&mut self, game: Game, start: Start) -> Begin {
        self.replaced = None;
        self.change_profile(|profile| profile.choose_variant(game));

        match start {
            Start::Continue => Begin::Saved,
            Start::Reinstate(Replaced { save, abandon }) => {
                self.cache.write_save(save);
                self.record(abandon.map(Event::delete));
                Begin::Saved
            }
            Start::From(moves) => {
                self.abandon(game);
                let attempt = Attempt::new(self.fresh_id(), false);
                let live = LiveGame::new(game, attempt, self.party_for(moves.setup));
                self.write_save(&live, SavedPlay::Board(game, moves));
                Begin::Saved
            }
            Start::New { opponent, seed } => {
                self.abandon(game);
                if let Choice::Board(_, last) = self.choice(game)
                    && (opponent.is_some() || seed.is_some())
                {
                    let opponent = opponent.unwrap_or(last.opponent);
                    self.choose(Choice::Board(game, Setup { opponent, seat: Seat::First, ..last }));
                }
                Begin::New { seed }
            }
        }
    }

    /// Whether the last [`Self::start`] replaced a game that can still be brought back.
    pub fn has_replaced(&self) -> bool {
        self.replaced.is_some()
    }

    /// The game that the last [`Self::start`] replaced. It can be taken only once.
    pub fn take_replaced(&mut self) -> Option<Replaced> {
        self.replaced.take()
    }

    /// Gives up the player's game in progress, if there is one.
    fn abandon(&mut self, game: Game) {
        let Some(save) = self.save(game).cloned() else { return };

        let mut abandon = None;
        if save.summary().is_some_and(|summary| summary.is_at_stake) {
            let id = self.fresh_id();
            let player = save.owner().into();
            self.record([Event::Abandon(Abandon {
                id,
                at: self.now(),
                player,
                table: save.table(),
            })]);
            abandon = Some(id);
        }

        self.cache.remove_save(save.attempt.id);
        self.replaced = Some(Replaced { save, abandon });
    }

    /// The save that `begin` continues, if there is one.
    pub(super) fn save_to_continue(&self, game: Game, begin: Begin) -> Option<&Save> {
        match begin {
            Begin::Saved => self.save(game),
            Begin::New { .. } => None,
        }
    }

    /// The seed and the attempt of a new game.
    pub(super) fn fresh_attempt(&self, begin: Begin) -> (u64, Attempt) {
        match begin {
            Begin::New { seed: Some(seed) } => (seed, Attempt::new(self.fresh_id(), false)),
            Begin::New { seed: None } | Begin::Saved => {
                (self.fresh_seed(), Attempt::new(self.fresh_id(), true))
            }
        }
    }

    /// Who would play a new board game.
    pub(super) fn party_for(&self, setup: Setup) -> Party {
        if setup.opponent != Opponent::Friend {
            return Party { player: self.player(), friend: None, series: None };
        }

        let (first, second) = match setup.seat {
            Seat::First => (self.player(), self.friend()),
            Seat::Second => (self.friend(), self.player()),
        };
        let series = Series { wins: [0, 0], best_of: self.profile().best_of };
        Party { player: first, friend: Some(second), series: Some(series) }
    }

    /// A game's players, as they are called now.
    pub fn party(&self, live: &LiveGame) -> Party {
        self.archive().under_latest_names(live.attempt.id, &live.party)
    }

    pub(super) fn write_save(&mut self, live: &LiveGame, play: SavedPlay) {
        self.store_player_name();

        let party = live.party.clone();
        self.cache.write_save(Save { attempt: live.attempt, play, party, at: Some(self.now()) });
    }

    /// Notes that the player no longer needs a game's tips for beginners.
    pub(super) fn mark_learned(&mut self, game: Game) {
        self.change_profile(|profile| {
            profile.learned.insert(game);
        });
    }

    /// Stores a game's result, unless the game has ended before. Its save is then removed.
    pub(super) fn finish(
        &mut self,
        live: &LiveGame,
        outcome: Outcome,
        score: Option<i32>,
        play: Play,
    ) -> Ending {
        let id = live.attempt.id;
        let Party { player, friend, .. } = self.party(live);
        let ending =
            Ending { id, outcome, is_between_friends: friend.is_some(), play: play.clone() };

        if !self.archive().has_finished(id) {
            self.record([Event::Result(GameResult {
                id,
                game: live.game,
                finished: self.now(),
                player,
                friend,
                outcome,
                score,
                ranked: live.attempt.ranked,
                input: live.attempt.device(),
                play,
            })]);
        }

        // Another window may have finished this game first, or set a record.
        self.reload();
        self.store_player_name();
        self.mark_learned(live.game);
        self.has_changed = true;
        ending
    }

    /// The stored result of an ending. `None` if the game first ended in another way.
    pub fn result_of(&self, ending: &Ending) -> Option<&ArchivedResult> {
        self.archive().get(ending.id).filter(|stored| stored.play == ending.play)
    }

    /// A harder table after a win, or an easier one after a loss, if the latest games call for it.
    pub fn suggested_table(&self, result: &ArchivedResult) -> Option<ScoreTable> {
        let steps = match result.outcome {
            Outcome::Win => 1,
            Outcome::Loss => -1,
            Outcome::Draw => return None,
        };

        let next = result.table().next_level(steps)?;
        let advice = self.history(result.game, result.player_key).advice(result.table());
        advice.filter(|&advised| advised == next)
    }
}
