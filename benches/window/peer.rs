//! Roundel beside GNOME Reversi, taking turns on one display.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, ROUNDEL};
use crate::gauge::{self, median};

const IAGNO: &str = "/usr/games/iagno";

fn command(desktop: &Desktop, words: &[&str]) -> Command {
    let mut command = desktop.command(words[0]);
    command.args(&words[1..]).env("GSETTINGS_BACKEND", "memory").env("NO_AT_BRIDGE", "1");
    command
}

/// Prints the median of each of Roundel's commands against iagno's, which is the last.
fn compare(
    what: &str,
    commands: &[&[&str]],
    runs: usize,
    measure: impl Fn(&Desktop, Command) -> f64,
) {
    if !std::path::Path::new(IAGNO).exists() {
        return println!("{what}: needs {IAGNO}");
    }
    let desktop = Desktop::new(1100, 720);
    let round =
        || Vec::from_iter(commands.iter().map(|words| measure(&desktop, command(&desktop, words))));
    // The first round only fills the caches.
    let rounds: Vec<Vec<f64>> = std::iter::repeat_with(round).skip(1).take(runs).collect();
    let figure = |index: usize| median(rounds.iter().map(|round| round[index]));
    let theirs = figure(commands.len() - 1);
    for (index, words) in commands[..commands.len() - 1].iter().enumerate() {
        let (ours, arguments) = (figure(index), words[1..].join(" "));
        println!(
            "{what}, roundel {arguments}: {ours:.1}; iagno {theirs:.1}; ratio {:.2}",
            ours / theirs
        );
    }
}

pub fn launch() {
    let commands: [&[&str]; 3] = [&[ROUNDEL], &[ROUNDEL, "reversi"], &[IAGNO]];
    compare("launch in ms", &commands, 21, |desktop, command| gauge::launch(desktop, command).0);
}

pub fn memory() {
    let commands: [&[&str]; 2] = [&[ROUNDEL, "reversi", "--opponent", "2"], &[IAGNO, "--first"]];
    compare("PSS in MiB", &commands, 3, |desktop, command| {
        let (_, program) = gauge::launch(desktop, command);
        // Both boards lie under this grid of clicks, some of which are legal moves.
        for click in 0..72 {
            let (column, row) = (click % 6, click / 6 % 6);
            desktop.click((180.0 + 65.0 * column as f32, 200.0 + 60.0 * row as f32));
            sleep(Duration::from_millis(60));
        }
        program.memory("Pss")
    });
}
