//! Opening, saving and ending a game of Hit UFO.

use std::cmp::Ordering;

use super::games::Begin;
use super::saving::{Ending, Finish, LiveGame};
use super::state::Session;
use crate::games::Game;
use crate::games::ufo::{Bout, Challenge, Contest, Handicap, Occasion, Options};
use crate::history::tour::Stars;
use crate::history::{Device, Event, Outcome, Party, Play, PlayerKey, Rounds, Save, SavedPlay};
use crate::store::{StoreLink, WriteJob};

/// A player who has hit this many saucers no longer needs the tip.
const HITS_TO_LEARN: u32 = 2;

/// A game of Hit UFO that is being played.
pub struct UfoGame {
    /// Its id and its players.
    pub live: LiveGame,
    /// What was chosen for it.
    pub options: Options,
    /// Each player's scene.
    pub bout: Bout,
    /// The challenge that has set it, if one has.
    pub set_by: Option<Challenge>,
}

impl<S: StoreLink> Session<S> {
    /// The saved game or a new one, as `begin` says. `device` is what the player used last.
    pub fn open_ufo_game(&self, begin: Begin, device: Device) -> UfoGame {
        if let Some(save) = self.save_to_continue(Game::Ufo, begin)
            && let Some(game) = self.resume_ufo_game(save)
        {
            return game;
        }

        let set_by = match begin {
            Begin::Challenge(challenge) => Some(challenge),
            Begin::Latest | Begin::Saved(_) | Begin::New { .. } => None,
        };
        let usual = self.ufo_options();
        let options = set_by.map_or(usual, |challenge| challenge.options(usual.day));

        let (seed, attempt) = self.fresh_attempt(begin);
        let friend = (options.occasion == Occasion::Friends).then(|| self.friend());
        let party = Party { player: self.player(), friend, series: None };

        // Only fingers can shoot at the same time. Other friends take turns.
        let mut bout = options.bout(seed, device == Device::Touch);
        if bout.second.is_some() {
            bout.set_handicap(self.handicap());
        }
        UfoGame { live: self.started_game(Game::Ufo, attempt, party), options, bout, set_by }
    }

    /// The terms on which the player and their friend would play Rush against each other.
    pub fn handicap(&self) -> Handicap {
        let usual = |player, difficulty| self.history(Game::Ufo, player).usual_score(difficulty);
        let second_difficulty = self.friends_difficulty();

        let first = usual(self.player_key(), self.profile().ufo.difficulty);
        let second = usual(PlayerKey::of(&self.friend()), second_difficulty);
        Handicap { second_difficulty, usual: [first, second] }
    }

    /// The player's stars in the Tour. If they play it `with_friend`, the friend's count too.
    pub fn stars(&self, with_friend: bool) -> Stars {
        let mut players = vec![self.player_key()];
        if with_friend {
            players.push(PlayerKey::of(&self.friend()));
        }
        Stars::of(&self.archive, &players)
    }

    /// A game goes on from the step at which it was saved. A wait between trials is skipped.
    fn resume_ufo_game(&self, save: &Save) -> Option<UfoGame> {
        let SavedPlay::Ufo { replay, daily, to_beat } = &save.play else { return None };
        let mut bout = Bout::resume(replay).ok()?;
        if !bout.first.in_trial() {
            bout.first.advance_to(u32::MAX);
        }

        // What happened before the game was left shouldn't be shown or heard again.
        bout.first.take_events();

        let contest = Contest::of(replay, *daily);
        let options = Options::of(contest, self.daily_date());
        let set_by = to_beat.and_then(|score| Challenge::new(contest, replay.seed, score));
        Some(UfoGame { live: self.live_game_of(save), options, bout, set_by })
    }

    /// Saves a game, unless it is Practice.
    pub fn save_ufo_game(&mut self, game: &mut UfoGame) {
        if game.bout.current().referee().total().hits >= HITS_TO_LEARN {
            self.mark_learned(Game::Ufo);
        }

        if game.options.occasion != Occasion::Practice {
            let play = SavedPlay::Ufo {
                replay: game.bout.replay(),
                daily: game.options.contest().daily,
                to_beat: game.set_by.map(|challenge| challenge.score),
            };
            self.write_save(&mut game.live, play);
        }
    }

    /// Stores the replay and the result of a game that is over.
    pub fn finish_ufo_game(&mut self, game: &mut UfoGame) -> Ending {
        let UfoGame { live, options, bout, .. } = game;
        let referee = bout.first.referee();

        // The replay is written first, so the game must have its last id by now.
        self.take_over(live);
        self.write(WriteJob::Replay(live.attempt.id, Box::new(bout.replay())));

        let Contest { mode, ruleset, daily, .. } = options.contest();
        let play = Play::Ufo {
            settings: bout.first.settings(),
            tally: referee.total(),
            daily,
            ruleset,
            mode,
            feats: referee.feats(),
            second: bout.second.as_ref().map(|scene| scene.referee().total()),
            handicap: bout.handicap,
        };
        let finish = Finish {
            outcome: outcome(bout),
            score: Some(referee.total().score),
            play,
            series: None,
        };

        let perfect = referee.perfect_round();
        self.finish(live, finish, |id| {
            mode.is_classic().then_some(Event::Rounds(Rounds { id, perfect }))
        })
    }
}

/// Between rivals the one in the lead wins. Anyone else must meet the mode's own goal.
fn outcome(bout: &Bout) -> Outcome {
    match bout.lead() {
        Some(Ordering::Greater) => Outcome::Win,
        Some(Ordering::Equal) => Outcome::Draw,
        Some(Ordering::Less) => Outcome::Loss,
        None if bout.first.referee().is_win() => Outcome::Win,
        None => Outcome::Loss,
    }
}
