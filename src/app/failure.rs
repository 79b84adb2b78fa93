//! Tells the player when Roundel can't start or go on.

use std::backtrace::Backtrace;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, OnceLock};
use std::{env, panic, thread};

use anyhow::anyhow;
use rfd::{MessageDialog, MessageLevel};
use slint::{ComponentHandle, Weak};

use super::notices;
use super::ui::{AppWindow, Shell};
use crate::store::Folder;

/// The panic hook can reach nothing but statics.
static WINDOW: Mutex<Option<Weak<AppWindow>>> = Mutex::new(None);
static CRASH_LOG: OnceLock<PathBuf> = OnceLock::new();

/// From now on warnings go to standard error, and panics to a log in `folder`.
pub fn watch(folder: Folder) {
    if log::set_logger(&StandardError).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    panic::set_hook(Box::new(move |panic| {
        let thread = thread::current();
        let (name, trace) = (thread.name().unwrap_or("unnamed"), Backtrace::force_capture());
        let log = match folder.log_crash(&format!("thread '{name}' {panic}\n{trace}")) {
            Ok(log) => CRASH_LOG.get_or_init(|| log),
            Err(error) => return say(&format!("{panic}\nThis could not be logged: {error}")),
        };
        // The window outlives a worker's panic.
        if let Some(ui) = WINDOW.try_lock().ok().and_then(|ui| ui.clone()) {
            let notice = notices::crashed(log);
            ui.upgrade_in_event_loop(|ui| ui.global::<Shell>().invoke_post(notice)).ok();
        }
    }));
}

pub fn tell_in(ui: &AppWindow) {
    if let Ok(mut window) = WINDOW.lock() {
        *window = Some(ui.as_weak());
    }
}

pub fn no_display(cause: slint::PlatformError) -> anyhow::Error {
    let named = |variable| env::var(variable).ok().filter(|name| !name.is_empty());
    match named("WAYLAND_DISPLAY").or(named("DISPLAY")) {
        _ if cfg!(any(windows, target_os = "macos")) => anyhow!("can't open a window: {cause}"),
        None => anyhow!("there is no display: neither WAYLAND_DISPLAY nor DISPLAY is set"),
        // winit's message starts with a place in its source.
        Some(name) => {
            let cause = cause.to_string();
            anyhow!("can't use display {name}: {}", cause.rsplit(": ").next().unwrap_or_default())
        }
    }
}

pub fn explain(message: &str) -> ExitCode {
    say(message);
    if has_no_console() {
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

pub fn explain_crash() -> ExitCode {
    if let Some(log) = CRASH_LOG.get() {
        let message = format!("Roundel has crashed. The details are in {}", log.display());
        say(&message);
        if !io::stderr().is_terminal() {
            dialog(MessageLevel::Error, &message);
        }
    }
    ExitCode::FAILURE
}

fn say(message: &str) {
    writeln!(io::stderr(), "roundel: {}", message.replace('\n', " ")).ok();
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

struct StandardError;

impl log::Log for StandardError {
    /// What libraries log is for their developers.
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("roundel")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) {
            say(&record.args().to_string());
        }
    }

    fn flush(&self) {}
}
