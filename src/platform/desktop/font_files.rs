//! The fonts that fill Inter's gaps, as a part of the program.

use crate::platform::fonts;

macro_rules! built_in {
    ($name:expr, $($file:literal),+) => {
        match $name {
            $($file => Some(include_bytes!(concat!("../../../assets/fonts/", $file))),)+
            _ => None,
        }
    };
}

/// Sets the fonts that are tried after Inter. Those of `language` come first.
pub fn prefer(language: &str) {
    fonts::prefer(language, contents);
}

fn contents(name: &str) -> Option<&'static [u8]> {
    built_in!(
        name,
        "Noto-ja-Regular.otf",
        "Noto-ja-Bold.otf",
        "Noto-zh-CN-Regular.otf",
        "Noto-zh-CN-Bold.otf",
        "Noto-zh-TW-Regular.otf",
        "Noto-zh-TW-Bold.otf",
        "Emoji.ttf",
        "OtherEmoji.ttf",
        "LastResort.ttf"
    )
}
