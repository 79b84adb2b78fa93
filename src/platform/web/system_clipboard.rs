//! The browser's clipboard.

use super::scripts;
use crate::platform::clipboard::Clipboard;

/// A page is given the clipboard's text only when the player pastes. Slint sees to that in a text
/// field, and `Browser::read_clipboard` anywhere else.
#[derive(Default)]
pub struct SystemClipboard {}

impl Clipboard for SystemClipboard {
    fn get(&mut self) -> Option<String> {
        None
    }

    fn set(&mut self, text: &str) -> bool {
        scripts::copy_text(text)
    }

    fn set_picture(&mut self, svg: &str) -> bool {
        scripts::copy_picture(svg)
    }
}
