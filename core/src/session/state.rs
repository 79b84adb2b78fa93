//! What a session holds, and the changes that all of its subjects make.

use std::mem;
use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::host::{Host, seed_from};
use crate::games::ufo::Mode;
use crate::history::{Archive, Id, Order, Record};
use crate::store::{Request, Settings, StoreLink, WriteJob};

/// One run of Roundel on one data folder.
///
/// It changes at once and has its store write each change, so it never waits for a disk. It shows
/// nothing: what the player should be told comes back from its methods.
///
/// ```
/// use roundel_core::games::{Game, tictactoe};
/// use roundel_core::history::DefaultNames;
/// use roundel_core::session::{Host, Session, Start};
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
///         DefaultNames::default()
///     }
/// }
///
/// let folder = Folder::in_memory();
/// let mut session = Session::open(folder.clone(), Example);
/// let begin = session.start(Game::Tictactoe, Start::NEW);
/// let (mut live, mut duel) = session.open_board_game::<tictactoe::Board>(Game::Tictactoe, begin);
///
/// duel.play("5".parse().unwrap()).unwrap();
/// session.save_board_game(&mut live, &duel);
///
/// let next_run = Session::open(folder, Example);
/// assert_eq!(next_run.save(Game::Tictactoe).unwrap().transcript().unwrap().moves, "5");
/// ```
pub struct Session<S> {
    pub(super) store: S,
    pub(super) archive: Rc<Archive>,
    /// What the store may have been too early to read. `None` once it has been read.
    pub(super) recorded_before_load: Option<Vec<Record>>,
    pub(super) host: Box<dyn Host>,
    pub(super) settings: Settings,
    /// The round that is being practised in Hit UFO. That choice isn't stored.
    pub(super) practice_round: Option<u32>,
    /// The save that the last new game will take the place of.
    pub(super) replaced: Option<Id>,
    pub(super) is_shared_folder_away: bool,
    /// The player and the mode to choose as soon as the store has been read.
    pub(super) first_player: Option<String>,
    pub(super) first_mode: Option<Mode>,
    pub(super) has_changed: bool,
    pub(super) library_revision: u64,
}

impl<S: StoreLink> Session<S> {
    /// A session that knows only its settings so far. [`Self::reload`] asks for the rest.
    pub fn new(store: S, settings: Settings, host: impl Host + 'static) -> Self {
        Self {
            store,
            archive: Rc::default(),
            recorded_before_load: Some(Vec::new()),
            is_shared_folder_away: false,
            host: Box::new(host),
            settings,
            practice_round: None,
            replaced: None,
            first_player: None,
            first_mode: None,
            has_changed: false,
            library_revision: 0,
        }
    }

    /// The link to its store.
    pub fn store(&self) -> &S {
        &self.store
    }

    /// Whether the results, the players or the settings have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    /// The archive, with every change that this session has made. Cloning it is cheap.
    pub fn archive(&self) -> &Rc<Archive> {
        &self.archive
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and stores them if they now differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);

        if self.settings == before {
            return;
        }

        let changes = self.settings.changes_since(&before, Order::at(self.now()));
        self.store.send(Request::Write(WriteJob::Settings(changes)));
        self.has_changed = true;

        if self.settings.shared_folder != before.shared_folder {
            self.is_shared_folder_away = false;
            self.store.send(Request::Share(self.settings.shared_folder.clone()));
        }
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
