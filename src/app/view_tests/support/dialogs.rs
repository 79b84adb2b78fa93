//! Answers file dialogs, and reads the notices that follow them.

use std::path::Path;

use super::player::{ExpectedDialog, Player};
use crate::app::bridge::ui::{NoticeId, SheetId};
use crate::platform::choosing::{Answer, Ask};

/// The dialog that asks which backup to restore.
pub const RESTORE_DIALOG: Ask = Ask::Open(&["jsonl"]);

impl Player {
    /// Clicks a button that must open the dialog `ask`, and gives `answer` in it.
    pub fn click_and_answer(&self, button: &str, ask: Ask, answer: Answer) {
        self.expected_dialogs.send(ExpectedDialog { ask: Some(ask), answer }).unwrap();
        self.click(button);
    }

    /// Chooses a backup in Settings, and waits for the sheet that says what it will bring.
    #[track_caller]
    pub fn choose_backup(&self, backup: &Path) {
        self.click_and_answer("Restore", RESTORE_DIALOG, Answer::Chosen(backup.into()));
        self.wait_until(|| self.sheet() == SheetId::Restore);
        self.settle();
    }

    /// Prepares the answer to a later dialog, whatever that asks.
    pub fn queue_answer(&self, answer: Answer) {
        self.expected_dialogs.send(ExpectedDialog { ask: None, answer }).unwrap();
    }

    /// Waits for a notice, dismisses it, and returns which it was.
    pub fn dismiss_next_notice(&self) -> NoticeId {
        self.wait_until(|| self.notice() != NoticeId::None);

        let notice = self.notice();
        self.click("Dismiss");
        notice
    }
}
