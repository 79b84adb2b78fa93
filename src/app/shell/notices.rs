//! News for the player, shown one piece at a time.

use std::io::ErrorKind;
use std::path::Path;

use slint::{ComponentHandle, ToSharedString};

use crate::app::bridge::ui::{AppWindow, IoError, Notice, NoticeId, Notices, OpenError, Shell};
use crate::platform::files::FileError;
use crate::store::{Damage, Report};

/// These are about what was just done, and go when the screen does.
pub const PASSING: [NoticeId; 14] = {
    use NoticeId::*;
    [
        Replaced,
        Renamed,
        Merged,
        Removed,
        Written,
        Restored,
        Deleted,
        Copied,
        Kept,
        Forgotten,
        Caveat,
        NotOpened,
        WriteRecovered,
        Stopped,
    ]
};

/// The notices that haven't been dismissed. The last is on show.
#[derive(Default)]
pub struct NoticeQueue(Vec<Notice>);

impl NoticeQueue {
    /// Shows `notice` now. The one that it covers comes back when it is dismissed.
    pub fn post(&mut self, ui: &AppWindow, notice: Notice) {
        self.0.retain(|other| *other != notice);
        self.0.push(notice);
        self.show(ui);
    }

    pub fn dismiss(&mut self, ui: &AppWindow) {
        self.0.pop();
        self.show(ui);
    }

    /// Takes back notices that are no longer true, or no longer news.
    pub fn withdraw(&mut self, ui: &AppWindow, ids: &[NoticeId]) {
        if self.0.extract_if(.., |notice| ids.contains(&notice.id)).count() > 0 {
            self.show(ui);
        }
    }

    /// Passes on what the store has found.
    pub fn report(&mut self, ui: &AppWindow, report: Report) {
        if matches!(report, Report::WriteFailed(_) | Report::WriteRecovered) {
            self.withdraw(ui, &[NoticeId::WriteFailed, NoticeId::WriteRecovered]);
        }
        let notice = match report {
            Report::Loaded { .. } | Report::Reread(_) => return,
            Report::Kept { damage, file, place } => kept(damage, &file, &place),
            Report::Crashed(log) => about_file(NoticeId::Crashed, &log),
            Report::Unreadable(error) => file_error(NoticeId::Unreadable, &error),
            Report::WriteFailed(error) => file_error(NoticeId::WriteFailed, &error),
            Report::WriteRecovered => NoticeId::WriteRecovered.into(),
        };
        self.post(ui, notice);
    }

    fn show(&self, ui: &AppWindow) {
        ui.global::<Notices>().set_shown(self.0.last().cloned().unwrap_or_default());
        // The last notice's buttons may have had the focus.
        if self.0.is_empty() {
            ui.global::<Shell>().invoke_refocus();
        }
    }
}

pub fn about_file(id: NoticeId, file: &Path) -> Notice {
    Notice { file: file.display().to_shared_string(), ..id.into() }
}

pub fn file_error(id: NoticeId, error: &FileError) -> Notice {
    let io_error = match error.cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => IoError::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => IoError::Forbidden,
        _ => IoError::Other,
    };
    let detail = error.cause.to_string().split(" (os error").next().unwrap_or_default().into();
    Notice { io_error, detail, ..about_file(id, &error.path) }
}

/// `written` is what stands at move `number`, for the errors that are about a move.
pub fn not_opened(open_error: OpenError, number: usize, written: &str) -> Notice {
    let (count, detail) = (number as i32, written.into());
    Notice { open_error, count, detail, ..NoticeId::NotOpened.into() }
}

fn kept(damage: Damage, file: &Path, place: &Path) -> Notice {
    let id = match damage {
        Damage::Newer => NoticeId::Newer,
        Damage::Altered => NoticeId::Altered,
        Damage::Damaged | Damage::TooLong | Damage::TooDeep => NoticeId::Damaged,
    };
    let name = file.file_name().unwrap_or_default().as_ref();
    Notice { detail: place.display().to_shared_string(), ..about_file(id, name) }
}
