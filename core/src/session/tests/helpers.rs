//! What the session's tests share.

use std::cell::Cell;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::Timestamp;

use crate::games::duel::{Duel, Opponent, Position, Setup};
use crate::games::{Game, tictactoe};
use crate::history::testing::minute;
use crate::session::{Choice, DefaultNames, Ending, Host, LiveGame, Session, Start};
use crate::store::{Folder, ImmediateStore};

pub type TestSession = Session<ImmediateStore>;

/// Each host has its own run of numbers, so no two sessions make the same id.
struct TestHost {
    count: Cell<i64>,
}

impl TestHost {
    fn next(&self) -> i64 {
        self.count.replace(self.count.get() + 1)
    }
}

impl Host for TestHost {
    fn now(&self) -> Timestamp {
        minute(0) + jiff::SignedDuration::from_millis(self.next())
    }

    fn random(&self) -> u64 {
        self.next() as u64
    }

    fn default_names(&self) -> DefaultNames {
        DefaultNames { player: "Player 1".into(), friend: "Player 2".into() }
    }
}

/// Starts Roundel on a folder.
pub fn launch(folder: &Folder) -> TestSession {
    static LAUNCHES: AtomicI64 = AtomicI64::new(0);
    let first = LAUNCHES.fetch_add(1, Ordering::Relaxed) * 10_000;
    Session::open(folder.clone(), TestHost { count: Cell::new(first) })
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
            session.save_board_game(&self.live, &self.duel);
        }
        if self.duel.turn().is_some() {
            return None;
        }

        let ending = session.finish_board_game(&self.live, &self.duel);
        assert!(session.take_reports().is_empty());
        Some(ending)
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
