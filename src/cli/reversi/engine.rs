//! `roundel-cli reversi engine`: the NBoard protocol, version 2.

use std::io::Write;
use std::time::Duration;

use super::requests::Requests;
use super::session::Session;
use super::threads::Threads;
use crate::platform;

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
        let requests = Requests::from_standard_input()?;

        let movetime = self.movetime.map(|millis| Duration::from_millis(millis.into()));
        let seed = self.seed.unwrap_or_else(platform::fresh_seed);
        let mut session = Session::new(self.level, movetime, self.threads.count(), seed);

        while let Some(request) = requests.receive()? {
            session.execute(&request.line, &request.cancel, out)?;
            out.flush()?;
        }
        Ok(())
    }
}
