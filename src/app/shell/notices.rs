//! News for the player, shown one piece at a time.

use std::io::ErrorKind;
use std::path::Path;

use roundel_core::session::Undo;
use roundel_core::store::{Alert, BackupError, Damage, FileError};
use slint::{ComponentHandle, ToSharedString};

use crate::app::bridge::text::shortened;
use crate::app::bridge::ui::{AppWindow, IoError, Notice, NoticeId, Notices, OpenError, Shell};

/// These are about what was just done, and go when the screen does.
pub const PASSING: [NoticeId; 20] = [
    NoticeId::Replaced,
    NoticeId::Renamed,
    NoticeId::Merged,
    NoticeId::Removed,
    NoticeId::Written,
    NoticeId::Restored,
    NoticeId::Deleted,
    NoticeId::ResultDeleted,
    NoticeId::PlayerDeleted,
    NoticeId::BinEmptied,
    NoticeId::Copied,
    NoticeId::Kept,
    NoticeId::Forgotten,
    NoticeId::Added,
    NoticeId::GamesDeleted,
    NoticeId::LineKept,
    NoticeId::Caveat,
    NoticeId::NotOpened,
    NoticeId::WriteRecovered,
    NoticeId::Stopped,
];

/// The notices that haven't been dismissed. The last is on show.
pub struct NoticeQueue {
    ui: AppWindow,
    posted: Vec<Posted>,
}

struct Posted {
    notice: Notice,
    /// What its Undo button puts back. That is forgotten with the notice.
    undo: Option<Undo>,
}

impl NoticeQueue {
    pub fn new(ui: AppWindow) -> Self {
        Self { ui, posted: Vec::new() }
    }

    /// Shows `notice` now. The one that it covers comes back when it is dismissed.
    pub fn post(&mut self, notice: Notice) {
        self.posted.retain(|other| other.notice != notice);
        self.posted.push(Posted { notice, undo: None });
        self.show();
    }

    /// Shows a notice with an Undo button. Only the latest change can be undone.
    pub fn post_undoable(&mut self, notice: Notice, undo: Undo) {
        self.withdraw_undo();

        let notice = Notice { can_undo: true, ..notice };
        self.posted.push(Posted { notice, undo: Some(undo) });
        self.show();
    }

    /// Takes back the notice that has an Undo button, and returns what that would undo.
    pub fn withdraw_undo(&mut self) -> Option<Undo> {
        let index = self.posted.iter().position(|posted| posted.undo.is_some())?;
        let posted = self.posted.remove(index);
        self.show();
        posted.undo
    }

    pub fn dismiss(&mut self) {
        self.posted.pop();
        self.show();
    }

    /// Takes back notices that are no longer true, or no longer news.
    pub fn withdraw(&mut self, ids: &[NoticeId]) {
        let before = self.posted.len();
        self.posted.retain(|posted| !ids.contains(&posted.notice.id));
        if self.posted.len() < before {
            self.show();
        }
    }

    /// Passes on what the store has found.
    pub fn alert(&mut self, alert: Alert) {
        const ABOUT_WRITING: &[NoticeId] = &[NoticeId::WriteFailed, NoticeId::WriteRecovered];

        match alert {
            Alert::Damaged { damage, file } => self.post(damaged(damage, &file)),
            Alert::Unreadable(error) => self.post(file_error(NoticeId::Unreadable, &error)),
            Alert::ReadRecovered => self.withdraw(&[NoticeId::Unreadable]),
            Alert::WriteFailed(error) => {
                self.withdraw(ABOUT_WRITING);
                self.post(file_error(NoticeId::WriteFailed, &error));
            }
            Alert::WriteRecovered => {
                self.withdraw(ABOUT_WRITING);
                self.post(NoticeId::WriteRecovered.into());
            }
        }
    }

    fn show(&self) {
        let view = self.ui.global::<Notices>();
        let had_undo = view.get_shown().can_undo;
        let shown = self.posted.last().map(|posted| bounded(&posted.notice)).unwrap_or_default();
        let is_hidden = matches!(shown.id, NoticeId::None | NoticeId::Replaced);

        view.set_shown(shown);
        view.set_showings(view.get_showings().wrapping_add(1));

        // The button that has the focus may have gone. Any other control keeps the focus.
        if view.get_has_focus() && (is_hidden || had_undo) {
            view.set_has_focus(false);
            self.ui.global::<Shell>().invoke_refocus();
        }
    }
}

/// A notice quotes files, whose texts can be of any length.
fn bounded(notice: &Notice) -> Notice {
    let mut notice = notice.clone();
    let Notice { file, detail, reading, .. } = &mut notice;
    for text in [file, detail, &mut reading.skipped, &mut reading.played] {
        *text = shortened(text);
    }
    notice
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

    // The system's number for an error means nothing to a player.
    let cause = error.cause.to_string();
    let detail = cause.split(" (os error").next().unwrap_or_default().into();
    Notice { io_error, detail, ..about_file(id, &error.path) }
}

pub fn backup_error(error: &BackupError) -> Notice {
    match error {
        BackupError::File(error) => file_error(NoticeId::Failed, error),
        BackupError::NotABackup(_) => NoticeId::NotABackup.into(),
        BackupError::OverLimit { .. } => NoticeId::OverLimit.into(),
        BackupError::OwnFile(_) => NoticeId::OwnFile.into(),
    }
}

/// For an error about a move, `number` is the move's number and `written` is its text.
pub fn not_opened(open_error: OpenError, number: usize, written: &str) -> Notice {
    Notice {
        open_error,
        count: number as i32,
        detail: written.into(),
        ..NoticeId::NotOpened.into()
    }
}

fn damaged(damage: Damage, file: &Path) -> Notice {
    let id = match damage {
        Damage::Newer => NoticeId::Newer,
        Damage::Altered => NoticeId::Altered,
        Damage::Damaged | Damage::CutShort | Damage::TooLong | Damage::TooDeep => NoticeId::Damaged,
    };
    about_file(id, file)
}
