//! Logs a panic, and tells the player where the log is.

use std::backtrace::Backtrace;
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use std::thread;

use roundel_core::store::Folder;
use slint::{ComponentHandle, Weak};

use super::bridge::ui::{AppWindow, NoticeId, Notices};
use super::shell::notices;
use crate::platform::{console, crash_log};

/// Holds the window, once there is one.
pub type WindowSlot = Arc<OnceLock<Weak<AppWindow>>>;

/// The path of the log of this process's first panic.
static LOG: OnceLock<PathBuf> = OnceLock::new();

/// From now on, panics are logged in `folder`. If the window survives one, it shows a notice.
pub fn watch(folder: Folder, window: WindowSlot) {
    panic::set_hook(Box::new(move |panic| {
        match crash_log::write(folder.root(), &describe(panic)) {
            Ok(path) => post_notice(&window, LOG.get_or_init(|| path)),
            Err(error) => log::error!("{panic}\nThis could not be logged: {error}"),
        }
    }));
}

fn describe(panic: &PanicHookInfo<'_>) -> String {
    let thread = thread::current();
    let name = thread.name().unwrap_or("unnamed");
    let backtrace = Backtrace::force_capture();
    format!("thread '{name}' {panic}\n{backtrace}")
}

fn post_notice(window: &WindowSlot, log: &Path) {
    let Some(ui) = window.get() else { return };
    let notice = notices::about_file(NoticeId::Crashed, log);

    // This fails only once the window has closed.
    let _ = ui.upgrade_in_event_loop(|ui| ui.global::<Notices>().invoke_post(notice));
}

/// Tells the player where the log is, after a panic that has closed the window.
pub fn explain() -> ExitCode {
    match LOG.get() {
        Some(log) => console::explain_crash(log),
        None => ExitCode::FAILURE,
    }
}
