//! What the session's tests share.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use jiff::{SignedDuration, Timestamp};

use crate::games::duel::{Duel, Opponent, Position, Setup};
use crate::games::ufo::{Mode, Occasion, Options, SimulatedPlayer};
use crate::games::{Game, reversi, tictactoe};
use crate::history::testing::minute;
use crate::history::{DefaultNames, Device, Id, PlayerKey};
use crate::session::{Choice, Ending, Host, LiveGame, Session, Start};
use crate::store::{Folder, ImmediateStore, Memory, Mirror};

pub type TestSession = Session<ImmediateStore>;
pub type Tictactoe = Table<tictactoe::Board>;
pub type Reversi = Table<reversi::Board>;

pub const COMPUTER: Opponent = Opponent::Level(2);

/// A device's clock. Each reading moves it on a little, and a test can set it.
#[derive(Clone)]
pub struct Clock(Rc<Cell<Timestamp>>);

impl Clock {
    pub fn new() -> Self {
        Self(Rc::new(Cell::new(minute(0))))
    }

    pub fn add_hours(&self, hours: i64) {
        self.0.set(self.0.get() + SignedDuration::from_hours(hours));
    }
}

struct TestHost {
    clock: Clock,
    /// Each host has its own run of numbers, so no two sessions make the same id.
    next_number: Cell<u64>,
}

impl Host for TestHost {
    fn now(&self) -> Timestamp {
        self.clock.0.replace(self.clock.0.get() + SignedDuration::from_millis(1))
    }

    fn random(&self) -> u64 {
        self.next_number.replace(self.next_number.get() + 1)
    }

    fn default_names(&self) -> DefaultNames {
        DefaultNames::default()
    }
}

/// Starts Roundel on a folder. Every launch on a thread has one clock.
pub fn launch(folder: &Folder) -> TestSession {
    thread_local!(static CLOCK: Clock = Clock::new());
    launch_with(folder, &CLOCK.with(Clock::clone))
}

pub fn launch_with(folder: &Folder, clock: &Clock) -> TestSession {
    static LAUNCHES: AtomicU64 = AtomicU64::new(1);
    launch_numbered(folder, clock, LAUNCHES.fetch_add(1, Ordering::Relaxed))
}

/// Launches with different numbers make different ids, and those with one number make the same.
pub fn launch_numbered(folder: &Folder, clock: &Clock, number: u64) -> TestSession {
    let host = TestHost { clock: clock.clone(), next_number: Cell::new(number * 100_000) };
    Session::open(folder.clone(), host)
}

/// Starts Roundel as far as its first frame, when only the settings have been read.
pub fn launch_unloaded(folder: &Folder) -> TestSession {
    let (store, settings) = ImmediateStore::open(folder.clone());
    Session::new(store, settings, TestHost { clock: Clock::new(), next_number: Cell::new(1) })
}

/// Takes in what other windows have stored.
pub fn refresh(session: &mut TestSession) {
    session.reload();
    session.take_reports();
}

/// A computer, and the mirror that keeps it in step with the shared folder.
pub struct Computer {
    pub folder: Folder,
    pub session: TestSession,
    pub mirror: Mirror,
}

impl Computer {
    pub fn new(disk: &Memory, name: &str) -> Self {
        let folder = Folder::unshared(disk.clone(), name);
        let shared = folder.prepare_to_share(Path::new("Dropbox")).unwrap();
        Self { session: launch(&folder), mirror: Mirror::new(&folder, &shared), folder }
    }

    pub fn sync(&mut self) {
        self.mirror.exchange().unwrap();
        refresh(&mut self.session);
    }
}

pub fn learn(session: &mut TestSession, lessons: &[usize]) {
    session.change_profile(|profile| profile.lessons.get_or_insert_default().extend(lessons));
}

pub fn lessons_of(session: &TestSession, name: &str) -> Vec<usize> {
    session.archive().profile(PlayerKey::of(name)).lessons.iter().flatten().copied().collect()
}

pub fn games_of(session: &TestSession, name: &str) -> usize {
    session.archive().results_of(PlayerKey::of(name)).count()
}

/// Whether each result is ranked, oldest first.
pub fn ranked(session: &TestSession) -> Vec<bool> {
    session.archive().results().map(|result| result.is_ranked()).collect()
}

/// The moves of each of the player's games in progress, newest first.
pub fn all_saved_moves(session: &TestSession, game: Game) -> Vec<&str> {
    session.saves(game).iter().map(|save| save.transcript().unwrap().moves.as_str()).collect()
}

/// Restores a backup as the window does.
pub fn restore(session: &mut TestSession, folder: &Folder, backup: &str) -> crate::session::Undo {
    let undo = session.take_restored(folder.restore(backup.as_bytes()).unwrap());
    session.take_reports();
    undo
}

/// The player plays today's Daily to its end, without a shot.
pub fn try_daily(session: &mut TestSession) -> Id {
    session.choose_ufo_mode(Options {
        mode: Mode::Rush,
        occasion: Occasion::Daily,
        ..Options::default()
    });
    let begin = session.start(Game::Ufo, Start::NEW);
    let mut game = session.open_ufo_game(begin, Device::Mouse);
    game.bout.first = SimulatedPlayer::Idle.finish(game.bout.first);
    session.finish_ufo_game(&mut game).id
}

/// A board game as the window holds it.
pub struct Table<P: Position> {
    pub live: LiveGame,
    pub duel: Duel<P>,
}

impl<P: Position> Table<P> {
    pub fn open(session: &mut TestSession, game: Game, start: Start) -> Self {
        let begin = session.start(game, start);
        let (live, duel) = session.open_board_game(game, begin);
        Self { live, duel }
    }

    pub fn against(session: &mut TestSession, game: Game, opponent: Opponent) -> Self {
        session.choose(Choice::Board(game, Setup::against(opponent)));
        Self::open(session, game, Start::NEW)
    }

    /// Plays both sides' moves, and saves after each. Stores the result if the game ends.
    pub fn play(&mut self, session: &mut TestSession, moves: &str) -> Option<Ending> {
        for written in moves.split(' ') {
            self.duel.play(written.parse().ok().unwrap()).unwrap();
            self.live.attempt.count(Device::Mouse);
            session.save_board_game(&mut self.live, &self.duel);
        }
        if self.duel.turn().is_some() {
            return None;
        }

        let ending = session.finish_board_game(&mut self.live, &self.duel);
        session.take_reports();
        Some(ending)
    }

    /// Takes back a turn, which is help.
    pub fn undo(&mut self, session: &mut TestSession) {
        self.live.attempt.ranked = false;
        self.duel.undo();
        session.save_board_game(&mut self.live, &self.duel);
    }
}

/// The player wins a game of tic-tac-toe.
pub fn win(session: &mut TestSession, opponent: Opponent) -> Ending {
    let mut table = Table::<tictactoe::Board>::against(session, Game::Tictactoe, opponent);
    table.play(session, "1 4 2 5 3").unwrap()
}

/// The moves of the player's game in progress.
pub fn saved_moves(session: &TestSession, game: Game) -> Option<&str> {
    Some(&session.save(game)?.transcript()?.moves)
}
