//! Finding, starting and giving up a game of any kind.

use std::cmp::Ordering;

use super::choice::Choice;
use super::saving::LiveGame;
use super::state::Session;
use crate::games::Game;
use crate::games::duel::{Opponent, Seat, Setup, Transcript};
use crate::games::ufo::Challenge;
use crate::games::ufo::{Occasion, fitting_difficulty};
use crate::history::{
    Abandon, About, ArchivedResult, Attempt, Change, Event, Id, Outcome, Party, Play, PlayerKey,
    Record, Save, SavedPlay, ScoreTable, Series,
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
    /// Continues the game in progress that has this id.
    Saved(Id),
    /// Plays a game of Hit UFO that a link has set. It isn't ranked, and replaces no other.
    Challenge(Challenge),
}

impl Start {
    /// A new game, with nothing changed.
    pub const NEW: Self = Self::New { opponent: None, seed: None };
}

/// Which game to open, once [`Session::start`] has dealt with the saves.
#[derive(Clone, Copy)]
pub enum Begin {
    /// The latest saved one, or else a new one.
    Latest,
    /// The saved one with this id.
    Saved(Id),
    /// The one that a link has set.
    Challenge(Challenge),
    /// A new one.
    New {
        /// With a chosen seed, the game isn't ranked.
        seed: Option<u64>,
    },
}

impl<S: StoreLink> Session<S> {
    /// The player's latest game in progress, with the options that they have chosen. Practice has none.
    pub fn save(&self, game: Game) -> Option<&Save> {
        match self.choice(game) {
            Choice::Ufo(options) if options.occasion == Occasion::Practice => None,
            choice => {
                let table = choice.table();
                self.saves(game).into_iter().find(|save| save.table().shares_save_with(table))
            }
        }
    }

    /// All of the player's games in progress of one game, newest first.
    pub fn saves(&self, game: Game) -> Vec<&Save> {
        let player = self.player_key();
        let is_wanted = |save: &&Save| save.game() == game && PlayerKey::of(save.owner()) == player;
        self.archive.saves().iter().rev().filter(is_wanted).collect()
    }

    /// Whether a new game would use up the player's ranked try at today's Daily.
    pub fn is_daily_at_stake(&self, game: Game) -> bool {
        let Some(table) = self.save(game).map(Save::table) else { return false };
        table.daily() == Some(self.daily_date())
            && !self.archive().has_tried(table, self.player_key())
    }

    /// Gets the saves and the options ready for a game.
    ///
    /// A new game takes the place of the one in progress, but not before the player's first move.
    pub fn start(&mut self, game: Game, start: Start) -> Begin {
        self.replaced = None;
        self.change_profile(|profile| profile.choose_variant(game));

        match start {
            Start::Continue => Begin::Latest,
            Start::Saved(id) => Begin::Saved(id),
            Start::Challenge(challenge) => Begin::Challenge(challenge),
            Start::From(moves) => {
                let attempt = Attempt::new(self.fresh_id(), false);
                let mut live = self.new_live_game(game, attempt, self.party_for(moves.setup));
                self.write_save(&mut live, SavedPlay::Board(game, moves));
                Begin::Saved(attempt.id)
            }
            Start::New { opponent, seed } => {
                self.replaced = self.save(game).map(|save| save.attempt.id);
                // Just watching a Daily again would show what is coming in the ranked try.
                if self.is_daily_at_stake(game)
                    && let Some(id) = self.replaced
                {
                    self.abandon(id);
                }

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

    /// The game in progress that the last new game will take the place of, at its first move.
    pub fn replaced(&self) -> Option<&Save> {
        self.archive.save(self.replaced?)
    }

    /// Gives up a game in progress, and moves it to the bin.
    pub(super) fn abandon(&mut self, id: Id) {
        let Some(save) = self.archive.save(id).cloned() else { return };
        let ended = Record::new(
            Event::Continued(About { id }),
            self.archive.save_order(id).unwrap_or_default(),
        );

        let mut events = Vec::new();
        if save.summary().is_some_and(|summary| summary.is_at_stake) {
            let player = save.owner().into();
            events.push(Event::Abandon(Abandon {
                id: self.fresh_id(),
                at: self.now(),
                player,
                table: save.table(),
            }));
        }

        // The bin gets a copy under a new id, since the game may be going on elsewhere under its own.
        if save.attempt.presses != [0; 3] {
            let attempt = save.attempt.continued_as(self.fresh_id());
            events.push(Event::Save(Box::new(Save { attempt, ..save })));
            events.extend(self.events_for_bin(self.fresh_id(), Change::Games, &[attempt.id]));
        }

        let mut records = self.put_in_order(events);
        records.push(ended);
        self.store_records(records);
    }

    /// The save that `begin` continues, if there is one.
    pub(super) fn save_to_continue(&self, game: Game, begin: Begin) -> Option<&Save> {
        match begin {
            Begin::Latest => self.save(game),
            Begin::Saved(id) => self.archive.save(id),
            Begin::New { .. } | Begin::Challenge(_) => None,
        }
    }

    /// The seed and the attempt of a new game.
    pub(super) fn fresh_attempt(&self, begin: Begin) -> (u64, Attempt) {
        match begin {
            Begin::New { seed: Some(seed) } | Begin::Challenge(Challenge { seed, .. }) => {
                (seed, Attempt::new(self.fresh_id(), false))
            }
            Begin::New { seed: None } | Begin::Latest | Begin::Saved(_) => {
                (self.fresh_seed(), Attempt::new(self.fresh_id(), true))
            }
        }
    }

    /// The new game that the last [`Self::start`] has asked for.
    pub(super) fn started_game(&self, game: Game, attempt: Attempt, party: Party) -> LiveGame {
        let mut live = self.new_live_game(game, attempt, party);
        live.replaces = self.replaced().map(|save| save.attempt.id);
        live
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

    /// A harder or an easier table, if that would fit the player better than the result's own.
    ///
    /// One game of waves is enough to tell. Any other game needs a run of wins or of losses.
    pub fn suggested_table(&self, result: &ArchivedResult) -> Option<ScoreTable> {
        if let Play::Ufo { mode, tally, feats: Some(feats), .. } = result.play {
            return match fitting_difficulty(mode, tally, feats)? {
                Ordering::Greater => result.table().next_level(1),
                Ordering::Equal => None,
                Ordering::Less => result.table().next_level(-1),
            };
        }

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
