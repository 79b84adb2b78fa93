//! `roundel-cli reversi engine`: the NBoard protocol, version 2.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::session::{Session, split_first_word};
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

/// A line of input, and the token that stops the work that it asks for.
struct Request {
    line: String,
    cancel: Cancel,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        // Input has a thread of its own, so that a `ping` is seen during a search.
        let (sender, requests) = mpsc::channel();
        thread::Builder::new().spawn(move || read_requests(io::stdin().lock(), sender))?;

        let movetime = self.movetime.map(|millis| Duration::from_millis(millis.into()));
        let seed = self.seed.unwrap_or_else(platform::fresh_seed);
        let mut session = Session::new(self.level, movetime, self.threads.count(), seed);

        for Request { line, cancel } in requests {
            session.execute(&line, &cancel, out)?;
            out.flush()?;
        }
        Ok(())
    }
}

/// Sends a request for each line, until `quit` or the end of the input. A `ping` cancels all the
/// requests before it.
fn read_requests(mut input: impl BufRead, requests: Sender<Request>) {
    let mut cancel = clock::timed_cancel();

    while let Some(line) = read_line(&mut input) {
        let (command, _) = split_first_word(&line);
        if command == "quit" {
            break;
        }
        if command == "ping" {
            cancel.cancel();
            cancel = clock::timed_cancel();
        }
        requests.send(Request { line, cancel: cancel.clone() }).ok();
    }

    // Closing the channel lets the program end as soon as its work is done.
    drop(requests);
    thread::sleep(GRACE);
    cancel.cancel();
}

/// The next line that is within the size limit, trimmed. `None` at the end or after an error.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    loop {
        let mut bytes = Vec::new();
        let mut limited = input.by_ref().take(MAX_LINE_BYTES as u64);
        let length = limited.read_until(b'\n', &mut bytes).ok()?;

        if length == 0 {
            return None;
        }
        if length < MAX_LINE_BYTES {
            return Some(text::decode(&bytes).trim().to_owned());
        }

        complain("a line over the limit of 1 MiB is ignored");
        input.skip_until(b'\n').ok();
    }
}
