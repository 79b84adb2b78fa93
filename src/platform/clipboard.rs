//! The system's clipboard.

use slint::{Rgba8Pixel, SharedPixelBuffer};

/// Holds a text or a picture for other programs.
pub trait Clipboard {
    /// The text that it holds, which may be empty. `None` if there is no clipboard.
    fn get(&mut self) -> Option<String>;

    /// Returns whether the text was copied.
    fn set(&mut self, text: &str) -> bool;

    /// Returns whether the picture was copied.
    fn set_picture(&mut self, picture: &SharedPixelBuffer<Rgba8Pixel>) -> bool;
}

/// The real clipboard. It is opened when it is first used and then kept open, because on X11 copied
/// text is lost when it closes.
#[derive(Default)]
pub struct SystemClipboard {
    opened: Option<arboard::Clipboard>,
}

impl SystemClipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.opened.is_none() {
            self.opened = arboard::Clipboard::new().ok();
        }
        self.opened.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn get(&mut self) -> Option<String> {
        let clipboard = self.open()?;
        Some(clipboard.get_text().unwrap_or_default())
    }

    fn set(&mut self, text: &str) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn set_picture(&mut self, picture: &SharedPixelBuffer<Rgba8Pixel>) -> bool {
        let image = arboard::ImageData {
            width: picture.width() as usize,
            height: picture.height() as usize,
            bytes: picture.as_bytes().into(),
        };
        self.open().is_some_and(|clipboard| clipboard.set_image(image).is_ok())
    }
}
