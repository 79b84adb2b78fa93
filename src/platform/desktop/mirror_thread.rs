//! Keeps the data folder in step with a shared one, on a thread of its own.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use roundel_core::store::{Folder, Mirror, Report};

/// A network share doesn't say when it changes, so it is looked at this often.
const EXCHANGE_EVERY: Duration = Duration::from_secs(1);
/// Roundel waits this long at exit for the last moves to be copied. If not, they go next time.
const EXIT_TIMEOUT: Duration = Duration::from_secs(3);

/// Dropping this stops the thread, after the exchange that it is in.
pub struct MirrorThread {
    /// A message asks for one last exchange.
    finish: Sender<()>,
    /// The thread holds the other end for as long as it runs.
    running: Receiver<()>,
}

impl MirrorThread {
    pub fn start(
        folder: &Folder,
        shared_root: &Path,
        report: impl Fn(Report) + Send + 'static,
    ) -> io::Result<Self> {
        let mirror = Mirror::new(folder, shared_root);
        let (finish, finishing) = mpsc::channel();
        let (while_running, running) = mpsc::channel();

        thread::Builder::new().name("mirror".into()).spawn(move || {
            run(mirror, &finishing, report);
            drop(while_running);
        })?;
        Ok(Self { finish, running })
    }

    /// Copies what has been written since the last exchange, unless that takes too long.
    pub fn finish(self) {
        self.finish.send(()).ok();
        self.running.recv_timeout(EXIT_TIMEOUT).ok();
    }
}

fn run(mut mirror: Mirror, finishing: &Receiver<()>, report: impl Fn(Report)) {
    let mut was_away = false;
    let mut is_last = false;
    loop {
        let outcome = mirror.exchange();
        if outcome.is_err() != was_away {
            was_away = outcome.is_err();
            report(Report::SharedFolderAway(was_away));
            if let Err(error) = outcome {
                log::info!("the shared folder is away: {error}");
            }
        }

        if is_last {
            return;
        }
        match finishing.recv_timeout(EXCHANGE_EVERY) {
            Ok(()) => is_last = true,
            Err(RecvTimeoutError::Timeout) => (),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
