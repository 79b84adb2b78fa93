//! The desktop's clipboard.

use slint::{Image, Rgba8Pixel, SharedPixelBuffer};

use crate::platform::clipboard::Clipboard;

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

    fn set_picture(&mut self, svg: &str) -> bool {
        let Some(picture) = pixels_of(svg) else { return false };
        let image = arboard::ImageData {
            width: picture.width() as usize,
            height: picture.height() as usize,
            bytes: picture.as_bytes().into(),
        };
        self.open().is_some_and(|clipboard| clipboard.set_image(image).is_ok())
    }
}

/// Few programs can paste SVG, so a picture is copied as pixels.
pub fn pixels_of(svg: &str) -> Option<SharedPixelBuffer<Rgba8Pixel>> {
    Image::load_from_svg_data(svg.as_bytes()).ok()?.to_rgba8()
}
