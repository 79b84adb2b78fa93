//! What a session holds, and the changes that all of its subjects make.

use std::mem;
use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::cache::{Cache, Replaced};
use super::host::{Host, seed_from};
use crate::games::ufo::Mode;
use crate::history::{Archive, Event, Id};
use crate::store::{Job, Profile, Settings, StoreLink};

/// One run of Roundel on one data folder.
///
/// It changes at once and has its store write each change, so it never waits for a disk. It shows
/// nothing: what the player should be told comes back from its methods.
///
/// ```
/// use roundel_core::games::{Game, tictactoe};
/// use roundel_core::session::{DefaultNames, Host, Session, Start};
/// use roundel_core::store::Folder;
///
/// struct Example;
///
/// impl Host for Example {
///     fn now(&self) -> jiff::Timestamp {
///         jiff::Timestamp::UNIX_EPOCH
///     }
///
///     fn random(&self) -> u64 {
///         7
///     }
///
///     fn default_names(&self) -> DefaultNames {
///         DefaultNames { player: "Player 1".into(), friend: "Player 2".into() }
///     }
/// }
///
/// let folder = Folder::in_memory();
/// let mut session = Session::open(folder.clone(), Example);
/// let begin = session.start(Game::Tictactoe, Start::NEW);
/// let (live, mut duel) = session.open_board_game::<tictactoe::Board>(Game::Tictactoe, begin);
///
/// duel.play("5".parse().unwrap()).unwrap();
/// session.save_board_game(&live, &duel);
///
/// let next_run = Session::open(folder, Example);
/// assert_eq!(next_run.save(Game::Tictactoe).unwrap().transcript().unwrap().moves, "5");
/// ```
pub struct Session<S> {
    pub(super) cache: Cache<S>,
    pub(super) host: Box<dyn Host>,
    settings: Settings,
    /// The round that is being practised in Hit UFO. That choice isn't stored.
    pub(super) practice_round: Option<u32>,
    pub(super) replaced: Option<Replaced>,
    /// The player and the mode to choose as soon as the store has been read.
    pub(super) first_player: Option<String>,
    pub(super) first_mode: Option<Mode>,
    pub(super) has_changed: bool,
}

impl<S: StoreLink> Session<S> {
    /// A session that knows only its settings so far. [`Self::reload`] asks for the rest.
    pub fn new(store: S, settings: Settings, host: impl Host + 'static) -> Self {
        Self {
            cache: Cache::new(store),
            host: Box::new(host),
            settings,
            practice_round: None,
            replaced: None,
            first_player: None,
            first_mode: None,
            has_changed: false,
        }
    }

    /// The link to its store.
    pub fn store(&self) -> &S {
        &self.cache.store
    }

    /// Whether the results, the players or the settings have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    /// The results, with every change that this session has made. Cloning it is cheap.
    pub fn archive(&self) -> &Rc<Archive> {
        &self.cache.archive
    }

    /// Adds events to the results.
    pub fn record(&mut self, events: impl IntoIterator<Item = Event>) {
        self.cache.record(events.into_iter().collect());
        self.has_changed = true;
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and stores them if they now differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);

        if self.settings != before {
            self.cache.write(Job::Settings(Box::new(self.settings.clone())));
            self.has_changed = true;
        }
    }

    /// The profile of whoever is playing.
    pub fn profile(&self) -> &Profile {
        self.settings.profile()
    }

    /// Changes the profile of whoever is playing.
    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.change_settings(|settings| settings.change_profile(change));
    }

    /// The time to record.
    pub fn now(&self) -> Timestamp {
        self.host.now()
    }

    /// The date of today's Daily, which is the same all over the world.
    pub fn daily_date(&self) -> Date {
        TimeZone::UTC.to_datetime(self.now()).date()
    }

    /// An id for a new record.
    pub fn fresh_id(&self) -> Id {
        Id::new(self.host.random())
    }

    /// A seed for a new game.
    pub fn fresh_seed(&self) -> u64 {
        seed_from(self.host.random())
    }
}
