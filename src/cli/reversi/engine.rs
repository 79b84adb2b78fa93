//! `roundel-cli reversi engine`: the NBoard protocol, version 2.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::session::{Session, split};
use super::threads::Threads;
use crate::cli::output::complain;
use crate::platform;
use crate::platform::clock;
use roundel_core::base::Cancel;
use roundel_core::base::text::{self, MAX_LINE_BYTES};

/// How long work may go on after the input has ended, so that a piped `go` gets its answer.
const GRACE: Duration = Duration::from_secs(3);

/// Play for another program, by the NBoard protocol on standard input and output
#[derive(clap::Args)]
pub struct Args {
    /// Play as one of the app's levels. Only level 10 uses more than one thread
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=10), conflicts_with = "movetime")]
    level: Option<u8>,
    /// Think for this many milliseconds a move [default: by the depth that is set and the game's clock, or else 1000]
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
        let movetime = self.movetime.map(|millis| Duration::from_millis(millis.into()));
        let seed = self.seed.unwrap_or_else(platform::fresh_seed);
        let mut session = Session::new(self.level, movetime, self.threads.count(), seed);
        for (line, cancel) in lines {
            session.obey(&line, &cancel, out)?;
            out.flush()?;
        }
        Ok(())
    }
}

/// Passes on each line, with the flag by which a later `ping` stops its work.
fn listen(mut input: impl BufRead, lines: Sender<(String, Cancel)>) {
    let (mut cancel, mut bytes) = (clock::timed_cancel(), Vec::new());
    while let Ok(1..) = input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes) {
        let line = text::decode(&bytes).replace('\u{FEFF}', "").trim().to_owned();
        if std::mem::take(&mut bytes).len() == MAX_LINE_BYTES {
            complain("a line over the limit of 1 MiB is ignored");
            input.skip_until(b'\n').ok();
            continue;
        }
        match split(&line).0 {
            "quit" => break,
            "ping" => std::mem::replace(&mut cancel, clock::timed_cancel()).cancel(),
            _ => (),
        }
        lines.send((line, cancel.clone())).ok();
    }
    drop(lines);
    thread::sleep(GRACE);
    cancel.cancel();
}
