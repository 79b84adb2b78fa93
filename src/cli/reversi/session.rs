//! The engine's answers to the commands of the NBoard protocol.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::cli::output::complain;
use roundel_core::base::Cancel;
use roundel_core::games::duel::{BySeat, Position, Seat};
use roundel_core::games::random::Random;
use roundel_core::games::reversi::engine::{Engine, SearchLimits, SearchResult};
use roundel_core::games::reversi::notation::{self, GameRecord};
use roundel_core::games::reversi::{Bitboard, Board};

/// With no time, depth or clock to go by.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// The last moves are solved at once, so the clock is shared among those before them.
const FREE_EMPTIES: i32 = 14;

/// A line's first word, and the rest.
pub fn split(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// The game, and what has been set.
pub struct Session {
    level: Option<u8>,
    movetime: Option<Duration>,
    depth: Option<i32>,
    engine: Engine<'static>,
    random: Random,
    game: GameRecord,
    /// The seconds that each side has left, and those that a move adds.
    clocks: BySeat<Option<(f64, f64)>>,
}

impl Session {
    pub fn new(level: Option<u8>, movetime: Option<Duration>, threads: usize, seed: u64) -> Self {
        let (engine, random) = (Engine::new(64 << 20, threads), Random::new(seed, 0));
        let (depth, game, clocks) = Default::default();
        Self { level, movetime, depth, engine, random, game, clocks }
    }

    pub fn obey(&mut self, line: &str, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let (command, rest) = split(line);
        match (command, split(rest)) {
            ("nboard", _) => writeln!(out, "set myname Roundel")?,
            ("set", ("depth", depth)) => {
                self.depth = depth.parse().ok().filter(|&n| n > 0).or(self.depth)
            }
            ("set", ("game", text)) => self.set_game(text),
            ("move", _) => self.play(rest),
            ("go", _) => self.busy("Thinking", out, |this, out| this.go(cancel, out))?,
            ("hint", (count, _)) => self.busy("Thinking", out, |this, out| {
                this.hint(count.parse().unwrap_or(1), cancel, out)
            })?,
            ("analyze", _) => self.busy("Analysing", out, |this, out| this.analyse(cancel, out))?,
            ("ping", _) => writeln!(out, "pong {rest}")?,
            ("learn", _) => writeln!(out, "learned")?,
            _ => (),
        }
        Ok(())
    }

    /// Shows a status while `work` runs, and its nodes after it.
    fn busy<W: Write>(
        &mut self,
        status: &str,
        out: &mut W,
        work: impl FnOnce(&mut Self, &mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        let (started, nodes) = (Instant::now(), self.engine.nodes());
        writeln!(out, "status {status}")?;
        out.flush()?;
        work(self, out)?;
        writeln!(
            out,
            "nodestats {} {:.3}\nstatus",
            self.engine.nodes() - nodes,
            started.elapsed().as_secs_f64()
        )
    }

    /// Returns whether the game could be read.
    fn go_to(&mut self, game: GameRecord) -> bool {
        let outcome = game.outcome().map(|_| self.game = game);
        outcome
            .map_err(|error| complain(format_args!("the position stays as it was: {error}")))
            .is_ok()
    }

    fn set_game(&mut self, text: &str) {
        match notation::read_text(text).map(|mut games| self.go_to(games.swap_remove(0))) {
            Ok(true) => self.clocks = BySeat(Seat::BOTH.map(|seat| notation::clock(text, seat))),
            Ok(false) => (),
            Err(why) => complain(format_args!("set game is ignored: {why}")),
        }
    }

    fn play(&mut self, written: &str) {
        let seat = self.game.board().side();
        if self.go_to(notation::after_move(&self.game, written))
            && let Some((left, increment)) = &mut self.clocks[seat]
        {
            *left +=
                *increment - written.split('/').nth(2).and_then(notation::seconds).unwrap_or(0.0);
        }
    }

    /// For a search that the game's clock doesn't run for.
    fn free_time(&self) -> Option<Duration> {
        self.movetime.or(self.depth.is_none().then_some(USUAL_TIME))
    }

    fn time_for_move(&self, board: &Board) -> Option<Duration> {
        let share = self.clocks[board.side()].map(|(left, increment)| {
            let moves = (board.empty().len() - FREE_EMPTIES).max(0) / 2 + 3;
            Duration::from_secs_f64(
                (left / f64::from(moves) + increment).min(left / 2.0).clamp(0.001, 3600.0),
            )
        });
        self.movetime.or(share).or(self.free_time())
    }

    fn search(
        &mut self,
        board: &Board,
        among: Bitboard,
        time: Option<Duration>,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        let cancel = time.map_or(cancel.clone(), |time| cancel.or_after(time));
        let limits = SearchLimits { among, depth: self.depth.unwrap_or(64), ..<_>::default() };
        self.engine.search(&board.after_forced_pass(), &limits, &cancel)
    }

    fn go(&mut self, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let (started, board) = (Instant::now(), self.game.board());
        let found = match self.level {
            Some(level) => self.engine.search_at_level(&board, level, &mut self.random, cancel),
            None => self.search(&board, board.moves(), self.time_for_move(&board), cancel),
        };
        let Some(found) = found else { return writeln!(out, "=== PA") };
        let square = found.best.to_string().to_uppercase();
        writeln!(out, "=== {square}/{:.2}/{:.3}", found.discs(), started.elapsed().as_secs_f64())
    }

    fn hint(&mut self, count: u32, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let (board, mover) = (self.game.board(), self.game.board().after_forced_pass());
        let mut among = board.legal();
        let count = count.min(if mover == board { among.len() as u32 } else { 1 });
        for _ in 0..count {
            let time = self.free_time().map(|time| time / count);
            let Some(found) = self.search(&board, among, time, cancel) else { break };
            among = among ^ found.best.into();
            let line = GameRecord::of(
                <_>::default(),
                board,
                self.engine.line(&mover, &found, found.depth as usize, cancel),
            );
            let line = String::from_iter(
                line.plies().map(|(_, square)| square.map_or("pa".into(), |it| it.to_string())),
            );
            let eval = if mover == board { found.discs() } else { -found.discs() };
            let depth = if found.is_exact { "100%".into() } else { found.depth.to_string() };
            writeln!(out, "search {} {eval:.2} 0 {depth}", line.to_uppercase())?;
            out.flush()?;
        }
        Ok(())
    }

    /// Values each position for its side to move, from the end, where what is learned helps most.
    fn analyse(&mut self, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let mut boards = vec![self.game.start];
        for (_, square) in self.game.plies() {
            let last = boards[boards.len() - 1];
            boards.extend(square.map_or(last.pass(), |square| last.play(square)));
        }
        boards.extend(Some(self.game.board()).filter(|end| boards.last() != Some(end)));
        for (made, board) in boards.iter().enumerate().rev() {
            let found = self.search(board, board.legal(), self.free_time(), cancel);
            if cancel.is_cancelled() {
                break;
            }
            let sign = if board.moves().is_empty() { -1.0 } else { 1.0 };
            writeln!(
                out,
                "analysis {made} {:.2}",
                found.map_or(board.final_lead().into(), |it| sign * it.discs())
            )?;
            out.flush()?;
        }
        Ok(())
    }
}
