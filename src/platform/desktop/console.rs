//! Tells the player why Roundel can't start or go on: on standard error, or in a dialog.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use rfd::{MessageDialog, MessageLevel};

/// Reports a fatal error, and returns the code to exit with.
pub fn explain(message: &str) -> ExitCode {
    writeln!(io::stderr(), "roundel: {}", message.replace('\n', " ")).ok();

    // When Roundel is started from a desktop, no one sees its standard error.
    if !io::stderr().is_terminal() {
        show_dialog(MessageLevel::Error, message);
    }
    ExitCode::FAILURE
}

/// Shows clap's help, version or error, and returns the code to exit with.
pub fn explain_usage(usage: &clap::Error) -> ExitCode {
    usage.print().ok();
    if has_no_console() {
        show_dialog(MessageLevel::Info, &usage.to_string());
    }
    ExitCode::from(usage.exit_code() as u8)
}

/// Reports a crash whose details are in `log`, and returns the code to exit with.
pub fn explain_crash(log: &Path) -> ExitCode {
    explain(&format!("Roundel has crashed. The details are in {}", log.display()))
}

fn show_dialog(level: MessageLevel, text: &str) {
    // On Linux rfd's dialog is zenity, which many desktops lack.
    #[cfg(target_os = "linux")]
    if !super::dialogs::has_zenity() {
        if let Err(error) = pollster::block_on(super::notification::show(text)) {
            log::info!("there is neither zenity nor a notification service: {error}");
        }
        return;
    }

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
