//! The engine's input. It has a thread of its own, so that a `ping` is seen during a search.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::bail;

use super::session::split_first_word;
use crate::cli::output::complain;
use crate::platform::clock;
use roundel_core::base::Cancel;
use roundel_core::base::text::{self, MAX_LINE_BYTES};

/// How long work may go on after the input has ended, so that a piped `go` gets its answer.
const GRACE: Duration = Duration::from_secs(3);
/// Reading pauses while the requests that wait take more memory than this.
const MAX_WAITING_BYTES: usize = 16 << 20;
/// A line that hasn't ended after so many bytes is taken never to end.
const MAX_SKIPPED_BYTES: usize = 256 << 20;

/// A line of input, and the token that stops the work that it asks for.
pub struct Request {
    pub line: String,
    pub cancel: Cancel,
}

impl Request {
    /// About how much memory it takes.
    fn size(&self) -> usize {
        size_of::<Self>() + self.line.len()
    }
}

/// The requests that have been read, in their order.
pub struct Requests {
    waiting: Receiver<anyhow::Result<Request>>,
    /// Tells the reader the size of each request that has stopped waiting.
    taken: Sender<usize>,
}

impl Requests {
    pub fn from_standard_input() -> io::Result<Self> {
        let (sender, waiting) = mpsc::channel();
        let (taken, sizes) = mpsc::channel();
        thread::Builder::new().spawn(move || read_requests(io::stdin().lock(), sender, &sizes))?;
        Ok(Self { waiting, taken })
    }

    /// Waits for the next request. `None` after `quit`, or at the end of the input.
    pub fn receive(&self) -> anyhow::Result<Option<Request>> {
        let Ok(received) = self.waiting.recv() else { return Ok(None) };
        let request = received?;
        self.taken.send(request.size()).ok();
        Ok(Some(request))
    }
}

/// Sends a request for each line, until `quit` or the end of the input. A `ping` cancels all the
/// requests before it.
fn read_requests(
    mut input: impl BufRead,
    requests: Sender<anyhow::Result<Request>>,
    taken: &Receiver<usize>,
) {
    let mut cancel = clock::timed_cancel();
    let mut waiting_bytes = 0;

    loop {
        let line = match read_line(&mut input) {
            Ok(Some(line)) => line,
            Ok(None) => break,
            Err(error) => {
                requests.send(Err(error)).ok();
                break;
            }
        };

        let (command, _) = split_first_word(&line);
        if command == "quit" {
            break;
        }
        if command == "ping" {
            cancel.cancel();
            cancel = clock::timed_cancel();
        }

        let request = Request { line, cancel: cancel.clone() };
        waiting_bytes += request.size();
        requests.send(Ok(request)).ok();

        while waiting_bytes > MAX_WAITING_BYTES {
            let Ok(size) = taken.recv() else { return };
            waiting_bytes -= size;
        }
    }

    // Closing the channel lets the program end as soon as its work is done.
    drop(requests);
    thread::sleep(GRACE);
    cancel.cancel();
}

/// The next line that is within the size limit, trimmed. `None` once no more can be read.
fn read_line(input: &mut impl BufRead) -> anyhow::Result<Option<String>> {
    loop {
        let mut bytes = Vec::new();
        let mut limited = input.by_ref().take(MAX_LINE_BYTES as u64);
        let length = limited.read_until(b'\n', &mut bytes).unwrap_or(0);

        if length == 0 {
            return Ok(None);
        }
        if length < MAX_LINE_BYTES || bytes.ends_with(b"\n") {
            return Ok(Some(text::decode(&bytes).trim().to_owned()));
        }

        complain("a line over the limit of 1 MiB is ignored");
        let mut rest = input.by_ref().take((MAX_SKIPPED_BYTES - length) as u64);
        rest.skip_until(b'\n').ok();
        if rest.limit() == 0 {
            bail!("a line hasn't ended within the limit of 256 MiB");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn a_line_that_never_ends_is_refused() {
        let error = read_line(&mut BufReader::new(io::repeat(0))).unwrap_err();
        assert!(error.to_string().contains("256 MiB"));
    }

    #[test]
    fn endless_lines_are_read_only_as_fast_as_they_are_taken() {
        let (sender, waiting) = mpsc::channel();
        // Nothing will ever be taken, so the reader gives up where it would pause.
        let (_, taken) = mpsc::channel();
        read_requests(BufReader::new(io::repeat(b'\n')), sender, &taken);

        assert_eq!(waiting.iter().count(), MAX_WAITING_BYTES / size_of::<Request>() + 1);
    }
}
