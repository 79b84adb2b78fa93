//! Output that the commands share: errors, names, JSON lines and progress bars.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use roundel_core::base::text::inert;

/// How often a progress bar is redrawn while it makes no progress.
const REDRAW_INTERVAL: Duration = Duration::from_millis(500);

/// Prints an error or a warning. Unlike `eprintln!`, it doesn't panic if standard error is closed.
pub fn complain(message: impl Display) {
    // A message may quote a file, or the name of one.
    writeln!(io::stderr(), "roundel-cli: {}", printable(&message.to_string())).ok();
}

/// A name that can neither drive the terminal nor reverse its line. Control characters are marked.
pub fn printable(name: &str) -> String {
    inert(&name.replace(char::is_control, "\u{FFFD}")).into_owned()
}

/// `value` as one line of JSON, with its newline.
pub fn json_line(value: &impl serde::Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

/// A bar of `length` steps. It shows only on a terminal, and is erased when it is dropped.
pub fn progress_bar(length: usize, label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(length as u64)
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);

    if !bar.is_hidden() {
        bar.enable_steady_tick(REDRAW_INTERVAL);
    }
    bar
}
