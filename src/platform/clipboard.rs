//! The system's clipboard.

/// Holds text for other programs.
pub trait Clipboard {
    /// `None` if there is no clipboard. One that holds no text gives an empty string.
    fn get(&mut self) -> Option<String>;
    /// Returns whether the text was copied.
    fn set(&mut self, text: &str) -> bool;
}

/// Opened when it is first used, and then kept: on X11, what was copied lives only as long as this.
#[derive(Default)]
pub struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn get(&mut self) -> Option<String> {
        Some(self.open()?.get_text().unwrap_or_default())
    }

    fn set(&mut self, text: &str) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}
