//! Roundel beside GNOME Reversi, taking turns on one display.

use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::display::{Desktop, ROUNDEL};
use crate::gauge::{self, median};

/// GNOME Reversi's program.
const IAGNO: &str = "/usr/games/iagno";

/// One figure, measured for several commands of Roundel's and one of iagno's.
struct Comparison {
    what: &'static str,
    roundel_args: &'static [&'static [&'static str]],
    iagno_args: &'static [&'static str],
    runs: usize,
    measure: fn(&Desktop, &mut Command) -> f64,
}

/// The figures from running each command once.
struct Round {
    roundel: Vec<f64>,
    iagno: f64,
}

impl Comparison {
    /// Prints the median of each of Roundel's commands against iagno's.
    fn report(&self) {
        let what = self.what;
        if !Path::new(IAGNO).exists() {
            println!("{what}: needs {IAGNO}");
            return;
        }

        let desktop = Desktop::standard();
        // The first round only fills the caches.
        self.run_round(&desktop);
        let rounds: Vec<Round> = (0..self.runs).map(|_| self.run_round(&desktop)).collect();

        let figures: Vec<f64> = rounds.iter().map(|round| round.iagno).collect();
        let theirs = median(&figures);
        for (index, args) in self.roundel_args.iter().enumerate() {
            let figures: Vec<f64> = rounds.iter().map(|round| round.roundel[index]).collect();
            let ours = median(&figures);
            let args = args.join(" ");
            let ratio = ours / theirs;
            println!("{what}, roundel {args}: {ours:.1}; iagno {theirs:.1}; ratio {ratio:.2}");
        }
    }

    fn run_round(&self, desktop: &Desktop) -> Round {
        let measure = |program: &str, args: &[&str]| {
            let mut command = desktop.command(program);
            command.args(args).env("GSETTINGS_BACKEND", "memory").env("NO_AT_BRIDGE", "1");
            (self.measure)(desktop, &mut command)
        };
        Round {
            roundel: self.roundel_args.iter().map(|args| measure(ROUNDEL, args)).collect(),
            iagno: measure(IAGNO, self.iagno_args),
        }
    }
}

pub fn launch() {
    let comparison = Comparison {
        what: "launch in ms",
        roundel_args: &[&[], &["reversi"]],
        iagno_args: &[],
        runs: 21,
        measure: |desktop, command| gauge::launch(desktop, command).milliseconds,
    };
    comparison.report();
}

pub fn memory() {
    let comparison = Comparison {
        what: "PSS in MiB",
        roundel_args: &[&["reversi", "--opponent", "2"]],
        iagno_args: &["--first"],
        runs: 3,
        measure: memory_after_playing,
    };
    comparison.report();
}

/// Clicks twice through a grid that lies over both programs' boards. Some clicks are legal moves.
fn memory_after_playing(desktop: &Desktop, command: &mut Command) -> f64 {
    let program = gauge::launch(desktop, command).program;
    for _ in 0..2 {
        for row in 0..6 {
            for column in 0..6 {
                desktop.click((180.0 + 65.0 * column as f32, 200.0 + 60.0 * row as f32));
                sleep(Duration::from_millis(60));
            }
        }
    }
    program.memory("Pss")
}
