//! `roundel-cli reversi engine`: the NBoard protocol, version 2.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::threads::Threads;
use crate::cli::output::complain;
use crate::games::duel::Position;
use crate::games::random::Random;
use crate::games::reversi::engine::{self, Engine, SearchLimits, SearchResult};
use crate::games::reversi::{Bitboard, Board, notation};
use crate::platform::text::{self, MAX_LINE_BYTES};
use crate::platform::{self, Cancel};

/// With neither a time nor a depth to go by.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// How long work may go on after the input has ended, so that a piped `go` gets its answer.
const GRACE: Duration = Duration::from_secs(3);

/// Play for another program, by the NBoard protocol on standard input and output
#[derive(clap::Args)]
pub struct Args {
    /// Play as one of the app's levels, on one thread
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=8), conflicts_with = "movetime")]
    level: Option<u8>,
    /// Think for this many milliseconds a move [default: to the depth that is set, or else 1000]
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    #[command(flatten)]
    threads: Threads,
    /// Makes a level's choices the same on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let (sender, lines) = mpsc::channel();
        thread::Builder::new().spawn(move || listen(io::stdin().lock(), sender))?;
        let mut session = Session {
            engine: Engine::new(64 << 20, self.threads.count()),
            random: Random::new(self.seed.unwrap_or_else(platform::fresh_seed), 0),
            board: Board::default(),
            depth: None,
            args: self,
        };
        for (line, cancel) in lines {
            session.obey(&line, &cancel, out)?;
            out.flush()?;
        }
        Ok(())
    }
}

/// Passes on each line, with the flag by which a later `ping` stops its work.
fn listen(mut input: impl BufRead, lines: Sender<(String, Cancel)>) {
    let (mut cancel, mut bytes) = (Cancel::default(), Vec::new());
    while let Ok(1..) = input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes) {
        let line = text::decode(&bytes).replace('\u{FEFF}', "").trim().to_owned();
        if std::mem::take(&mut bytes).len() == MAX_LINE_BYTES {
            complain("a line over the limit of 1 MiB is ignored");
            input.skip_until(b'\n').ok();
            continue;
        }
        match split(&line).0 {
            "quit" => break,
            "ping" => std::mem::take(&mut cancel).cancel(),
            _ => (),
        }
        lines.send((line, cancel.clone())).ok();
    }
    drop(lines);
    thread::sleep(GRACE);
    cancel.cancel();
}

fn split(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

struct Session {
    args: Args,
    engine: Engine<'static>,
    random: Random,
    board: Board,
    depth: Option<i32>,
}

impl Session {
    fn obey(&mut self, line: &str, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let (command, rest) = split(line);
        match (command, split(rest)) {
            ("nboard", _) => writeln!(out, "set myname Roundel")?,
            ("set", ("depth", depth)) => {
                self.depth = depth.parse().ok().filter(|&n| n > 0).or(self.depth)
            }
            ("set", ("game", game)) => match notation::read_text(game) {
                Ok(games) => games.iter().take(1).for_each(|game| self.go_to(game.outcome())),
                Err(why) => complain(format_args!("set game is ignored: {why}")),
            },
            ("move", _) => self.go_to(notation::after_move(self.board, rest)),
            ("go", _) => self.go(cancel, out)?,
            ("hint", (count, _)) => self.hint(count.parse().unwrap_or(1), cancel, out)?,
            ("ping", _) => writeln!(out, "pong {rest}")?,
            ("learn", _) => writeln!(out, "learned")?,
            _ => (),
        }
        Ok(())
    }

    fn go_to(&mut self, board: Result<Board, notation::GameError>) {
        match board {
            Ok(board) => self.board = board,
            Err(error) => complain(format_args!("the position stays as it was: {error}")),
        }
    }

    /// Searches within the time and the depth that are set, using one of `shares` of the time.
    fn search(&mut self, among: Bitboard, shares: u32, cancel: &Cancel) -> Option<SearchResult> {
        let time = self.args.movetime.map(|millis| Duration::from_millis(millis.into()));
        let time = time.or(self.depth.is_none().then_some(USUAL_TIME));
        let cancel = time.map_or(cancel.clone(), |time| cancel.or_after(time / shares));
        let limits = SearchLimits { among, depth: self.depth.unwrap_or(64), ..<_>::default() };
        self.engine.search(&self.board.after_forced_pass(), &limits, &cancel)
    }

    fn go(&mut self, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let (started, board) = (Instant::now(), self.board);
        let found = match self.args.level {
            Some(level) => engine::search_at_level(&board, level, &mut self.random, cancel),
            None => self.search(board.moves(), 1, cancel),
        };
        let Some(found) = found else { return writeln!(out, "=== PA") };
        let square = found.best.to_string().to_uppercase();
        let seconds = started.elapsed().as_secs_f64();
        writeln!(out, "=== {square}/{:.2}/{seconds:.3}", found.discs())
    }

    fn hint(&mut self, count: u32, cancel: &Cancel, out: &mut impl Write) -> io::Result<()> {
        let must_pass = self.board.turn() != Some(self.board.side());
        let mut among = self.board.legal();
        let count = count.min(if must_pass { 1 } else { among.len() as u32 });
        for _ in 0..count {
            let Some(found) = self.search(among, count, cancel) else { break };
            among = among ^ found.best.into();
            let (pass, eval) = if must_pass { ("PA", -found.discs()) } else { ("", found.discs()) };
            let square = found.best.to_string().to_uppercase();
            writeln!(out, "search {pass}{square} {eval:.2} 0 {}", found.depth)?;
            out.flush()?;
        }
        Ok(())
    }
}
