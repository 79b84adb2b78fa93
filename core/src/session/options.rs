//! What the player has chosen for their next game.

use super::choice::Choice;
use super::state::Session;
use crate::games::Game;
use crate::games::duel::Setup;
use crate::games::ufo::{Difficulty, Mode, Occasion, Options};
use crate::history::{Event, Id, PlayerKey, Preference, Profile, ScoreTable};
use crate::store::StoreLink;

impl<S: StoreLink> Session<S> {
    /// The profile of whoever is playing.
    pub fn profile(&self) -> &Profile {
        self.archive.profile(self.player_key())
    }

    /// Changes the profile of whoever is playing, and stores what now differs.
    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.change_profile_of(self.player(), change);
    }

    fn change_profile_of(&mut self, player: String, change: impl FnOnce(&mut Profile)) {
        let key = PlayerKey::of(&player);
        let mut profile = self.archive.profile(key).clone();
        change(&mut profile);
        let values = profile.changes_since(self.archive.profile(key));
        if values.is_empty() {
            return;
        }

        self.store_player_name();
        let stored = self.archive.preferences(key);

        let mut events = Vec::new();
        for value in values {
            // A merge, or a second device, can leave several records for one part of a profile.
            let same_part = stored.iter().filter(|old| old.value.is_for_same_part(&value));
            let mut ids: Vec<Id> = same_part.map(|old| old.id).collect();
            if ids.is_empty() {
                ids.push(self.fresh_id());
            }

            for id in ids {
                events.push(Event::Preference(Preference {
                    id,
                    player: player.clone(),
                    value: value.clone(),
                }));
            }
        }
        self.record(events);
    }

    /// The options of the player's next game.
    pub fn choice(&self, game: Game) -> Choice {
        match game.info().board {
            Some(_) => Choice::Board(game, self.profile().setup(game)),
            None => Choice::Ufo(self.ufo_options()),
        }
    }

    /// The options that lead to a table. What the table leaves open is as the player has chosen.
    pub fn choice_for(&self, table: ScoreTable) -> Choice {
        match table {
            ScoreTable::Board(game, opponent) => {
                Choice::Board(game, Setup { opponent, ..self.profile().setup(game) })
            }
            ScoreTable::Ufo(contest) => {
                let mut options = Options::of(contest, self.daily_date());
                // A new game is played by today's rules.
                options.old_ruleset = None;
                // Rivals have one table for all settings.
                if contest.is_between_friends && !contest.is_cooperative() {
                    options.settings = self.profile().ufo;
                }
                Choice::Ufo(options)
            }
        }
    }

    /// Stores the options of the player's next game.
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Board(game, setup) => {
                self.change_profile(|profile| profile.board_mut(game).setup = Some(setup));
            }
            Choice::Ufo(options) => {
                self.choose_ufo_mode(options);
                // The settings of a Daily and of a stage are fixed, so they aren't the player's choice.
                if options.mode != Mode::Tour && options.occasion != Occasion::Daily {
                    self.change_profile(|profile| {
                        profile.ufo.difficulty = options.settings.difficulty;
                        profile.ufo.motion = options.settings.motion;
                    });
                }
            }
        }
        self.has_changed = true;
    }

    /// Takes the mode, the occasion and any stage from `options`, and leaves the difficulty alone.
    pub fn choose_ufo_mode(&mut self, options: Options) {
        let Options { mode, mut occasion, settings, round, .. } = options.fitted();

        // Practice lasts for this run only.
        self.practice_round = None;
        if occasion == Occasion::Practice {
            self.practice_round = Some(round);
            occasion = Occasion::Solo;
        }
        self.change_profile(|profile| {
            profile.ufo_mode = Some((mode, occasion));
            if mode == Mode::Tour && settings.stage.is_some() {
                profile.ufo.stage = settings.stage;
            }
        });
    }

    /// The difficulty that the player's friend has chosen for Hit UFO.
    pub fn friends_difficulty(&self) -> Difficulty {
        self.archive.profile(PlayerKey::of(&self.friend())).ufo.difficulty
    }

    /// Stores that difficulty, which is also the one of the friend's own games.
    pub fn choose_friends_difficulty(&mut self, difficulty: Difficulty) {
        self.change_profile_of(self.friend(), |profile| profile.ufo.difficulty = difficulty);
    }

    /// Makes the next game of Hit UFO a practice of one round of Classic.
    pub fn choose_practice(&mut self, round: u32) {
        self.practice_round = Some(round);
    }

    /// The options of the player's next game of Hit UFO.
    pub fn ufo_options(&self) -> Options {
        let profile = self.profile();
        let (mode, occasion) = match profile.ufo_mode {
            _ if self.practice_round.is_some() => (Mode::Classic, Occasion::Practice),
            Some(chosen) => chosen,
            None => (Mode::Rush, Occasion::Solo),
        };

        let round = self.practice_round.unwrap_or(1);
        let day = self.daily_date();
        Options { mode, occasion, settings: profile.ufo, day, round, old_ruleset: None }.fitted()
    }
}
