//! Saving and ending a game of any kind.
//!
//! Only one session ever writes under a game's id. A session that plays on from a stored save gives
//! the game a new id, and ends the old one as it stood. If two do so, the game has forked into two.

use super::state::Session;
use crate::games::Game;
use crate::history::{
    About, ArchivedResult, Attempt, Event, GameResult, Id, Order, Outcome, Party, Play, Record,
    Save, SavedPlay, Series,
};
use crate::store::StoreLink;

/// A game that is being played, apart from its moves.
#[derive(Clone)]
pub struct LiveGame {
    /// Which game it is.
    pub game: Game,
    /// Its id, and whether it is still ranked.
    pub attempt: Attempt,
    /// Its players as of `order`. [`Session::party`] gives their current names.
    party: Party,
    /// The order of its last save, or else of the moment when it began.
    order: Order,
    /// Whether it was ranked then.
    was_ranked: bool,
    /// The stored play that it was opened from, until this session takes the game over.
    opened_from: Option<SavedPlay>,
    /// The record that ends the save that it was opened from. It goes with the next to be stored.
    old_save_end: Option<Record>,
    /// The game in progress that it takes the place of, once the player has made a move.
    pub(super) replaces: Option<Id>,
}

/// How a game has just ended.
///
/// A game can end again after an undo. Only its first ending is stored.
pub struct Ending {
    /// The game's id.
    pub id: Id,
    /// How it ended for its player.
    pub outcome: Outcome,
    /// Whether it was played between two people.
    pub is_between_friends: bool,
    play: Play,
}

/// What another window or computer has made of a game that is open here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Elsewhere {
    /// It goes on as the save with this id.
    GoesOn(Id),
    /// It has been played to its end.
    Finished,
}

/// What a game's own rules say of its end.
pub(super) struct Finish {
    pub outcome: Outcome,
    pub score: Option<i32>,
    pub play: Play,
    /// The friends' series, with this game counted.
    pub series: Option<Series>,
}

impl<S: StoreLink> Session<S> {
    pub(super) fn new_live_game(&self, game: Game, attempt: Attempt, party: Party) -> LiveGame {
        LiveGame {
            game,
            attempt,
            party,
            order: self.archive.latest_order(),
            was_ranked: attempt.ranked,
            opened_from: None,
            old_save_end: None,
            replaces: None,
        }
    }

    pub(super) fn live_game_of(&self, save: &Save) -> LiveGame {
        LiveGame {
            order: self.archive.save_order(save.attempt.id).unwrap_or_default(),
            opened_from: Some(save.play.clone()),
            ..self.new_live_game(save.game(), save.attempt, save.party.clone())
        }
    }

    /// A game's players, as they are called now.
    pub fn party(&self, live: &LiveGame) -> Party {
        self.archive.under_latest_names(live.attempt.id, &live.party, live.order)
    }

    /// What has become of a game, if it has been played on in another window or on another computer.
    pub fn played_on_elsewhere(&self, live: &LiveGame) -> Option<Elsewhere> {
        if self.archive.save(live.attempt.id).is_some() || self.has_ended_here(live) {
            return None;
        }

        let family = live.attempt.family();
        let Some(later) = self.archive.saves().iter().rfind(|save| save.attempt.family() == family)
        else {
            return self.archive.results_in_family(family).next().map(|_| Elsewhere::Finished);
        };

        // The computer is about to reply over there, and mustn't reply here as well.
        let is_persons_turn = later.summary()?.is_persons_turn;
        is_persons_turn.then_some(Elsewhere::GoesOn(later.attempt.id))
    }

    fn has_ended_here(&self, live: &LiveGame) -> bool {
        live.opened_from.is_none() && self.archive.has_finished(live.attempt.id)
    }

    pub(super) fn write_save(&mut self, live: &mut LiveGame, play: SavedPlay) {
        // Just watching a Daily is a try at it.
        let is_daily = matches!(play, SavedPlay::Ufo { daily: Some(_), .. });
        let awaits_first_move =
            live.replaces.is_some() && live.attempt.presses == [0; 3] && !is_daily;
        let is_only_looked_at =
            live.opened_from.as_ref() == Some(&play) && live.attempt.ranked == live.was_ranked;
        if awaits_first_move || is_only_looked_at || self.has_ended_here(live) {
            return;
        }

        self.store_game(live, |live, at| {
            let save = Save { attempt: live.attempt, play, party: live.party.clone(), at };
            vec![Event::Save(Box::new(save))]
        });
    }

    /// Stores a game's result, unless the game has ended before.
    ///
    /// `about_game` gives any other events that need the id of the result.
    pub(super) fn finish(
        &mut self,
        live: &mut LiveGame,
        finish: Finish,
        about_game: impl FnOnce(Id) -> Option<Event>,
    ) -> Ending {
        let Finish { outcome, score, play, series } = finish;

        if !self.has_ended_here(live) {
            self.store_game(live, |live, finished| {
                let result = GameResult {
                    id: live.attempt.id,
                    game: live.game,
                    finished,
                    player: live.party.player.clone(),
                    friend: live.party.friend.clone(),
                    outcome,
                    score,
                    ranked: live.attempt.ranked,
                    input: live.attempt.device(),
                    play: play.clone(),
                    family: live.attempt.family,
                    series,
                };
                let mut events = vec![Event::Result(result)];
                events.extend(about_game(live.attempt.id));
                events
            });
        }

        // Another window may have set a record meanwhile.
        self.reload();
        self.mark_learned(live.game);
        self.has_changed = true;
        Ending {
            id: live.attempt.id,
            outcome,
            is_between_friends: live.party.friend.is_some(),
            play,
        }
    }

    /// Takes the game over if need be, and stores the events that `describe` makes of it.
    fn store_game(
        &mut self,
        live: &mut LiveGame,
        describe: impl FnOnce(&LiveGame, jiff::Timestamp) -> Vec<Event>,
    ) {
        self.store_player_name();
        if let Some(replaced) = live.replaces.take() {
            self.abandon(replaced);
        }

        let family = live.attempt.family();
        let has_just_had_help = live.was_ranked && !live.attempt.ranked;
        let had_help_before = self.archive.first_help(family).is_some();
        live.attempt.ranked &= !had_help_before;
        live.was_ranked = live.attempt.ranked;
        self.take_over(live);

        let mut events = describe(live, self.now());
        if has_just_had_help && !had_help_before {
            events.push(Event::Helped(About { id: family }));
        }

        let mut records = self.put_in_order(events);
        live.order = records[0].order;
        records.extend(live.old_save_end.take());
        self.store_records(records);
    }

    /// Gives a game a new id, unless it has one that only this session writes under.
    pub(super) fn take_over(&self, live: &mut LiveGame) {
        let id = live.attempt.id;
        if self.has_ended_here(live) {
            return;
        }
        live.party = self.party(live);

        let was_stored_by_another = live.opened_from.take().is_some();
        if was_stored_by_another {
            live.old_save_end = Some(Record::new(Event::Continued(About { id }), live.order));
        }
        if was_stored_by_another || self.archive.is_deleted(id) {
            live.attempt = live.attempt.continued_as(self.fresh_id());
        }
    }

    /// Notes that the player no longer needs a game's tips for beginners.
    pub(super) fn mark_learned(&mut self, game: Game) {
        self.change_profile(|profile| {
            profile.learned.insert(game);
        });
    }

    /// The stored result of an ending. `None` if the game first ended in another way.
    pub fn result_of(&self, ending: &Ending) -> Option<&ArchivedResult> {
        self.archive.get(ending.id).filter(|stored| stored.play == ending.play)
    }
}
