//! Lets shortcuts and squares be typed on a keyboard layout that has no Latin letters.

use slint::winit_030::winit::keyboard::KeyCode;

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = [
    KeyCode::KeyA, KeyCode::KeyB, KeyCode::KeyC, KeyCode::KeyD, KeyCode::KeyE, KeyCode::KeyF,
    KeyCode::KeyG, KeyCode::KeyH, KeyCode::KeyI, KeyCode::KeyJ, KeyCode::KeyK, KeyCode::KeyL,
    KeyCode::KeyM, KeyCode::KeyN, KeyCode::KeyO, KeyCode::KeyP, KeyCode::KeyQ, KeyCode::KeyR,
    KeyCode::KeyS, KeyCode::KeyT, KeyCode::KeyU, KeyCode::KeyV, KeyCode::KeyW, KeyCode::KeyX,
    KeyCode::KeyY, KeyCode::KeyZ,
];

#[rustfmt::skip]
const DIGITS: [KeyCode; 9] = [
    KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4, KeyCode::Digit5,
    KeyCode::Digit6, KeyCode::Digit7, KeyCode::Digit8, KeyCode::Digit9,
];

/// In Unicode, the scripts other than Latin start here, with Greek.
const FIRST_NON_LATIN: char = '\u{370}';

/// The letter or digit that a US keyboard has on `key`, if what the key has `typed` is of no use as
/// a command. `None` means that `typed` should stand.
pub fn latin(key: KeyCode, typed: &str, is_shifted: bool) -> Option<char> {
    let typed = typed.chars().next()?;

    // Greek and Hebrew keyboards have punctuation on this key.
    if key == KeyCode::KeyQ && matches!(typed, ';' | '/') {
        return Some('q');
    }

    // A French keyboard types signs on these keys, and needs Shift for the digits. Shifted keys are
    // left alone, because a Russian keyboard has `?` on one.
    if let Some(digit) = us_character(key, &DIGITS, b'1') {
        if is_shifted || typed.is_ascii_digit() {
            return None;
        }
        return Some(digit);
    }

    if typed >= FIRST_NON_LATIN { us_character(key, &LETTERS, b'a') } else { None }
}

/// The character on `key`, if it is one of `keys`, whose characters count up from `first`.
fn us_character(key: KeyCode, keys: &[KeyCode], first: u8) -> Option<char> {
    let index = keys.iter().position(|&candidate| candidate == key)?;
    Some(char::from(first + index as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_scripts_go_by_the_keys_place_and_latin_layouts_by_its_letter() {
        for (key, typed, is_shifted, expected) in [
            (KeyCode::KeyZ, "я", false, Some('z')),
            (KeyCode::KeyZ, "Ζ", true, Some('z')),
            (KeyCode::KeyQ, ";", false, Some('q')),
            (KeyCode::KeyF, "ب", false, Some('f')),
            (KeyCode::Digit5, "(", false, Some('5')),
            (KeyCode::Digit5, "٥", false, Some('5')),
            (KeyCode::Digit7, "?", true, None),
            (KeyCode::Digit5, "5", false, None),
            (KeyCode::KeyY, "z", false, None),
            (KeyCode::KeyM, "?", true, None),
            (KeyCode::KeyI, "ı", false, None),
        ] {
            assert_eq!(latin(key, typed, is_shifted), expected, "{typed}");
        }
    }
}
