//! What Slint generates from the views. It is no part of Roundel's interface.

slint::include_modules!();

impl From<NoticeId> for Notice {
    fn from(id: NoticeId) -> Self {
        Self { id, ..Self::default() }
    }
}
