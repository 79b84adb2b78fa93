//! The `--threads` option.

use roundel_core::base::cpu;

/// How many threads a search has.
#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

impl Threads {
    /// The number that was asked for, or else one for each core.
    pub fn count(&self) -> usize {
        self.threads.map_or_else(cpu::cores, usize::from)
    }
}
