//! What the commands print besides their results.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Unlike `eprintln!`, doesn't panic when standard error is closed.
pub fn complain(message: impl Display) {
    writeln!(io::stderr(), "roundel-cli: {message}").ok();
}

/// A name from an edited file mustn't be able to drive the terminal.
pub fn printable(name: &str) -> String {
    name.replace(char::is_control, "\u{FFFD}")
}

pub fn json_line(value: &impl serde::Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

/// The bar shows only on a terminal, and is erased when it is dropped.
pub fn progress_bar(length: usize, what: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}");
    let bar =
        ProgressBar::new(length as u64).with_message(what).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(500));
    }
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
