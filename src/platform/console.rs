//! Tells the player why Roundel can't start or go on: on standard error, or in a dialog.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use rfd::{MessageDialog, MessageLevel};

pub fn explain(message: &str) -> ExitCode {
    writeln!(io::stderr(), "roundel: {}", message.replace('\n', " ")).ok();
    // When Roundel is started from a desktop, no one sees its standard error.
    if !io::stderr().is_terminal() {
        dialog(MessageLevel::Error, message);
    }
    ExitCode::FAILURE
}

pub fn explain_usage(usage: &clap::Error) -> ExitCode {
    usage.print().ok();
    if has_no_console() {
        dialog(MessageLevel::Info, &usage.to_string());
    }
    ExitCode::from(usage.exit_code() as u8)
}

pub fn explain_crash(log: &Path) -> ExitCode {
    explain(&format!("Roundel has crashed. The details are in {}", log.display()))
}

fn dialog(level: MessageLevel, text: &str) {
    MessageDialog::new().set_level(level).set_title("Roundel").set_description(text).show();
}

/// A Windows program with a window has no standard streams unless they are redirected.
#[cfg(windows)]
fn has_no_console() -> bool {
    use std::os::windows::io::AsRawHandle;
    io::stdout().as_raw_handle().is_null() && io::stderr().as_raw_handle().is_null()
}

#[cfg(not(windows))]
fn has_no_console() -> bool {
    false
}
