//! News about the player's files, shown one piece at a time.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::path::Path;

use slint::{ComponentHandle, SharedString, ToSharedString};

use super::ui::{AppWindow, Cause, Notice, NoticeId, Shell};
use crate::platform::files::FileError;
use crate::store::Damage;

#[derive(Default)]
pub struct Notices {
    /// The one on show is first.
    waiting: VecDeque<Notice>,
}

impl Notices {
    /// Shows `notice` now. The one that it covers comes back when it is dismissed.
    pub fn post(&mut self, ui: &AppWindow, notice: Notice) {
        self.waiting.retain(|other| *other != notice);
        self.waiting.push_front(notice);
        self.show(ui);
    }

    pub fn dismiss(&mut self, ui: &AppWindow) {
        self.waiting.pop_front();
        self.show(ui);
    }

    /// Takes back notices that are no longer true, or no longer news.
    pub fn withdraw(&mut self, ui: &AppWindow, ids: &[NoticeId]) {
        self.waiting.retain(|notice| !ids.contains(&notice.id));
        self.show(ui);
    }

    fn show(&self, ui: &AppWindow) {
        let (shell, notice) = (ui.global::<Shell>(), self.waiting.front());
        if notice.is_none() && shell.get_notice().id != NoticeId::None {
            shell.invoke_refocus();
        }
        shell.set_notice(notice.cloned().unwrap_or_default());
    }
}

impl From<NoticeId> for Notice {
    fn from(id: NoticeId) -> Self {
        Self { id, ..Self::default() }
    }
}

pub fn kept(damage: Damage, file: &Path, place: &Path) -> Notice {
    let id = match damage {
        Damage::Newer => NoticeId::Newer,
        Damage::Altered => NoticeId::Altered,
        Damage::Damaged | Damage::TooLong | Damage::TooDeep => NoticeId::Damaged,
    };
    let file = file.file_name().unwrap_or_default().display().to_shared_string();
    Notice { file, detail: path(place), ..id.into() }
}

pub fn file_error(id: NoticeId, error: &FileError) -> Notice {
    let cause = match error.cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Cause::Forbidden,
        _ => Cause::Other,
    };
    let detail = error.cause.to_string();
    let detail = detail.split(" (os error").next().unwrap_or_default().into();
    Notice { file: path(&error.path), cause, detail, ..id.into() }
}

pub fn crashed(log: &Path) -> Notice {
    Notice { file: path(log), ..NoticeId::Crashed.into() }
}

pub fn path(path: &Path) -> SharedString {
    path.display().to_shared_string()
}
