//! The browser's tab: its console, its history, its sharing, and what is dropped on it.

use std::panic;
use std::rc::Rc;

use log::{Level, LevelFilter, Metadata, Record};

use super::files;
pub use super::scripts::is_erasure_warning_due;
use super::scripts::{self, GivenFile};
use crate::platform::browser::{Browser, Shared};
use crate::platform::task::{Task, Waker};
use crate::platform::window::Listener;

/// The tab that Roundel is running in.
pub struct Tab;

impl Browser for Tab {
    fn set_depth(&self, steps: usize) {
        scripts::set_depth(steps);
    }

    fn share_link(&self, fragment: &str, wake: Waker) -> Task<Shared> {
        let fragment = fragment.to_owned();
        Task::awaiting(wake, async move {
            match scripts::share_link(&fragment).await {
                Ok(is_copied) if is_copied.is_truthy() => Shared::Copied,
                Ok(_) => Shared::Offered,
                Err(_) => Shared::Refused,
            }
        })
    }

    fn read_clipboard(&self, wake: Waker) -> Task<Option<String>> {
        Task::awaiting(wake, async { scripts::read_text().await.ok()?.as_string() })
    }
}

impl log::Log for Tab {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("roundel")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            scripts::log(record.level() <= Level::Warn, &record.args().to_string());
        }
    }

    fn flush(&self) {}
}

/// Logs to the console. A panic stops the whole page, which then says so.
pub fn start_logging() {
    if log::set_logger(&Tab).is_ok() {
        log::set_max_level(LevelFilter::Debug);
    }
    panic::set_hook(Box::new(|panic| scripts::show_crash(&panic.to_string())));
}

/// Whether the main way to point is a finger. Such a device has a keyboard on its screen.
pub fn is_touch_screen() -> bool {
    scripts::matches("(pointer: coarse)")
}

/// Tells `listener` of dropped files, and that it has lost the focus while the tab is hidden.
pub fn listen(listener: &Rc<impl Listener + 'static>) {
    let watcher = listener.clone();
    scripts::on_visibility(scripts::lasting(move |is_visible| watcher.focus_changed(is_visible)));

    let opener = listener.clone();
    let open = move |dropped: Vec<GivenFile>| {
        if let Some(path) = files::receive(&dropped) {
            opener.open(path);
        }
    };
    scripts::on_drop(files::LIMIT, scripts::lasting(open));
}

/// `step_back` gets the number of steps that the browser's Back has taken. `open_link` gets the
/// fragment of the link that led here, and of any that does so later.
pub fn watch_history(step_back: impl Fn(u32) + 'static, open_link: impl Fn(String) + 'static) {
    scripts::watch_history(scripts::lasting(step_back), scripts::lasting(open_link));
}
