//! Logs a panic, and tells the player where the log is.

use std::backtrace::Backtrace;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use std::{panic, thread};

use slint::{ComponentHandle, Weak};

use super::bridge::ui::{AppWindow, NoticeId, Notices};
use super::shell::notices;
use crate::platform::{console, crash_log};
use roundel_core::store::Folder;

/// The window, once there is one.
pub type Window = Arc<OnceLock<Weak<AppWindow>>>;

static LOG: OnceLock<PathBuf> = OnceLock::new();

/// From now on, panics go to a log in `folder`. A worker's is also shown in `window`.
pub fn watch(folder: Folder, window: Window) {
    panic::set_hook(Box::new(move |panic| {
        let thread = thread::current();
        let (name, trace) = (thread.name().unwrap_or("unnamed"), Backtrace::force_capture());
        let log =
            match crash_log::write(folder.root(), &format!("thread '{name}' {panic}\n{trace}")) {
                Ok(log) => LOG.get_or_init(|| log),
                Err(error) => return log::error!("{panic}\nThis could not be logged: {error}"),
            };
        let notice = notices::about_file(NoticeId::Crashed, log);
        let post = |ui: AppWindow| ui.global::<Notices>().invoke_post(notice);
        window.get().map(|ui| ui.upgrade_in_event_loop(post));
    }));
}

/// For a panic that has closed the window.
pub fn explain() -> ExitCode {
    LOG.get().map_or(ExitCode::FAILURE, |log| console::explain_crash(log))
}
