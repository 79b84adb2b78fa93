//! The engine's answers to the commands of the NBoard protocol.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::hint::Hint;
use crate::cli::output::complain;
use roundel_core::base::Cancel;
use roundel_core::games::duel::{BySeat, Position, Seat};
use roundel_core::games::random::Random;
use roundel_core::games::reversi::engine::{Engine, SearchLimits, SearchResult};
use roundel_core::games::reversi::notation::{self, GameRecord};
use roundel_core::games::reversi::{Bitboard, Board};

/// The size of the engine's transposition table.
const TABLE_BYTES: usize = 64 << 20;
/// How long a search takes when no time, depth or clock limits it.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// With this many empty squares a game is solved at once, so the clock is shared among the moves
/// before that.
const SOLVED_EMPTIES: i32 = 14;
/// The clock is shared as if there were this many more moves to play.
const SPARE_MOVES: i32 = 3;
/// The least and the most time that a move gets from the clock.
const MIN_MOVE_SECONDS: f64 = 0.001;
const MAX_MOVE_SECONDS: f64 = 3600.0;

/// Splits a line into its first word and the rest.
pub fn split_first_word(line: &str) -> (&str, &str) {
    match line.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim()),
        None => (line, ""),
    }
}

/// One side's clock, in seconds.
#[derive(Clone, Copy)]
struct Clock {
    left: f64,
    /// What each move adds.
    increment: f64,
}

impl Clock {
    /// Reads a side's clock from a game in GGF. `None` if the game has no clock.
    fn read(ggf: &str, seat: Seat) -> Option<Self> {
        let (left, increment) = notation::clock(ggf, seat)?;
        Some(Self { left, increment })
    }

    /// An even share of the time that is left, plus the increment, but at most half of that time.
    fn time_for_move(self, board: &Board) -> Duration {
        let own_moves = (board.empty().len() - SOLVED_EMPTIES).max(0) / 2;
        let share = self.left / f64::from(own_moves + SPARE_MOVES) + self.increment;
        let seconds = share.min(self.left / 2.0);

        Duration::from_secs_f64(seconds.clamp(MIN_MOVE_SECONDS, MAX_MOVE_SECONDS))
    }
}

/// The engine, its settings, and the game that it is playing.
pub struct Session {
    /// From `--level`.
    level: Option<u8>,
    /// From `--movetime`.
    movetime: Option<Duration>,
    /// From `set depth`.
    depth: Option<i32>,
    engine: Engine<'static>,
    random: Random,
    game: GameRecord,
    clocks: BySeat<Option<Clock>>,
}

impl Session {
    /// A session at the start of a game that has no clock.
    pub fn new(level: Option<u8>, movetime: Option<Duration>, threads: usize, seed: u64) -> Self {
        Self {
            level,
            movetime,
            depth: None,
            engine: Engine::new(TABLE_BYTES, threads),
            random: Random::new(seed, 0),
            game: GameRecord::default(),
            clocks: BySeat([None, None]),
        }
    }

    /// Carries out the command on one line. An unknown command is ignored.
    pub fn execute(&mut self, line: &str, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let (command, arguments) = split_first_word(line);

        match command {
            "nboard" => writeln!(out, "set myname Roundel")?,
            "set" => self.set(arguments),
            "move" => self.play(arguments),
            "go" => self.with_status("Thinking", out, |session, out| session.go(cancel, out))?,
            "hint" => {
                let (count, _) = split_first_word(arguments);
                let count = count.parse().unwrap_or(1);
                self.with_status("Thinking", out, |session, out| session.hint(count, cancel, out))?;
            }
            "analyze" => {
                self.with_status("Analysing", out, |session, out| session.analyse(cancel, out))?;
            }
            "ping" => writeln!(out, "pong {arguments}")?,
            "learn" => writeln!(out, "learned")?,
            _ => (),
        }
        Ok(())
    }

    /// Shows `status` while `work` runs. Then reports the nodes searched, and clears the status.
    fn with_status<W: Write>(
        &mut self,
        status: &str,
        out: &mut W,
        work: impl FnOnce(&mut Self, &mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        let started = Instant::now();
        let nodes_before = self.engine.nodes();
        writeln!(out, "status {status}")?;
        out.flush()?;

        work(self, out)?;

        let nodes = self.engine.nodes() - nodes_before;
        let seconds = started.elapsed().as_secs_f64();
        writeln!(out, "nodestats {nodes} {seconds:.3}")?;
        writeln!(out, "status")
    }

    /// Carries out `set NAME VALUE`. An unknown name is ignored.
    fn set(&mut self, arguments: &str) {
        let (name, value) = split_first_word(arguments);

        match name {
            "depth" => self.set_depth(value),
            "game" => self.set_game(value),
            _ => (),
        }
    }

    /// Anything but a positive number leaves the depth as it was.
    fn set_depth(&mut self, text: &str) {
        if let Ok(depth) = text.parse::<i32>()
            && depth > 0
        {
            self.depth = Some(depth);
        }
    }

    /// Takes the first game in `text`, and its clocks.
    fn set_game(&mut self, text: &str) {
        let game = match notation::read_text(text) {
            Ok(mut games) => games.swap_remove(0),
            Err(error) => {
                complain(format_args!("set game is ignored: {error}"));
                return;
            }
        };

        if self.replace_game(game) {
            self.clocks = BySeat(Seat::BOTH.map(|seat| Clock::read(text, seat)));
        }
    }

    /// Plays a move that is written as `SQUARE[/EVALUATION[/TIME]]`, and takes its time off the
    /// mover's clock.
    fn play(&mut self, written: &str) {
        let mover = self.game.board().side();
        if !self.replace_game(notation::after_move(&self.game, written)) {
            return;
        }

        if let Some(clock) = &mut self.clocks[mover] {
            let spent = written.split('/').nth(2).and_then(notation::seconds).unwrap_or(0.0);
            clock.left += clock.increment - spent;
        }
    }

    /// Makes `game` the current one, unless it has an error. Returns whether it did.
    fn replace_game(&mut self, game: GameRecord) -> bool {
        if let Err(error) = game.outcome() {
            complain(format_args!("the position stays as it was: {error}"));
            return false;
        }

        self.game = game;
        true
    }

    /// The time limit of a search that isn't on the game's clock. `None` if only a depth is set.
    fn time_off_the_clock(&self) -> Option<Duration> {
        match (self.movetime, self.depth) {
            (Some(movetime), _) => Some(movetime),
            (None, Some(_)) => None,
            (None, None) => Some(DEFAULT_TIME),
        }
    }

    /// The time limit of a move. `--movetime` overrides the game's clock.
    fn time_for_move(&self, board: &Board) -> Option<Duration> {
        match (self.movetime, self.clocks[board.side()]) {
            (Some(movetime), _) => Some(movetime),
            (None, Some(clock)) => Some(clock.time_for_move(board)),
            (None, None) => self.time_off_the_clock(),
        }
    }

    /// The limits that `set depth` has asked for.
    fn limits(&self) -> SearchLimits {
        let mut limits = SearchLimits::default();
        if let Some(depth) = self.depth {
            limits.depth = depth;
        }
        limits
    }

    /// Finds the best of the moves `among`, for the side that moves after any forced pass.
    fn search(
        &mut self,
        board: &Board,
        among: Bitboard,
        time: Option<Duration>,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        let cancel = match time {
            Some(time) => cancel.or_after(time),
            None => cancel.clone(),
        };

        let limits = SearchLimits { among, ..self.limits() };
        self.engine.search(&board.after_forced_pass(), &limits, &cancel)
    }

    /// Answers with a move, or with a pass if there is none. The move is not played.
    fn go(&mut self, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let started = Instant::now();
        let board = self.game.board();

        let found = match self.level {
            Some(level) => self.engine.search_at_level(&board, level, &mut self.random, cancel),
            None => self.search(&board, board.moves(), self.time_for_move(&board), cancel),
        };
        let Some(found) = found else {
            return writeln!(out, "=== PA");
        };

        let square = found.best.to_string().to_uppercase();
        let seconds = started.elapsed().as_secs_f64();
        writeln!(out, "=== {square}/{:.2}/{seconds:.3}", found.discs())
    }

    /// Reports up to `count` moves.
    fn hint(&mut self, count: usize, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let hint = Hint {
            board: self.game.board(),
            count,
            limits: self.limits(),
            time: self.time_off_the_clock(),
        };
        hint.answer(&mut self.engine, cancel, out)
    }

    /// Values each position of the game for its side to move. It starts from the end, because what
    /// the engine learns there helps it with the earlier positions.
    fn analyse(&mut self, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        for (ply, board) in positions(&self.game).iter().enumerate().rev() {
            let found = self.search(board, board.legal(), self.time_off_the_clock(), cancel);
            if cancel.is_cancelled() {
                break;
            }

            let value = match found {
                // The side to move must pass, so the search was for its opponent.
                Some(found) if board.moves().is_empty() => -found.discs(),
                Some(found) => found.discs(),
                None => f64::from(board.final_lead()),
            };
            writeln!(out, "analysis {ply} {value:.2}")?;
            out.flush()?;
        }
        Ok(())
    }
}

/// A game's first position, and the one after each move or pass.
fn positions(game: &GameRecord) -> Vec<Board> {
    let mut board = game.start;
    let mut boards = vec![board];

    for (_, square) in game.plies() {
        let played = match square {
            Some(square) => board.play(square),
            None => board.pass(),
        };
        if let Ok(next) = played {
            board = next;
            boards.push(board);
        }
    }

    // A pass that no move has followed yet is not among the plies.
    if board != game.board() {
        boards.push(game.board());
    }
    boards
}
