//! Lets shortcuts and squares be typed on a keyboard layout that has no Latin letters.

use slint::winit_030::winit::keyboard::KeyCode::{self, *};

const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
    KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];
const DIGITS: [KeyCode; 9] =
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

/// What a US keyboard has on `key`, if what it has `typed` is of no use as a command.
pub fn latin(key: KeyCode, typed: &str, is_shifted: bool) -> Option<char> {
    let among = |keys: &[KeyCode], first: u8| {
        Some((first + keys.iter().position(|&it| it == key)? as u8).into())
    };
    match typed.chars().next()? {
        // Greek and Hebrew keyboards have a sign there.
        ';' | '/' if key == KeyQ => Some('q'),
        // A French keyboard's digits need Shift. With Shift, a Russian one has `?` there.
        sign if DIGITS.contains(&key) => {
            among(&DIGITS, b'1').filter(|_| !is_shifted && !sign.is_ascii_digit())
        }
        // Other scripts start with Greek.
        '\u{370}'.. => among(&LETTERS, b'a'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_scripts_go_by_the_keys_place_and_latin_layouts_by_its_letter() {
        for (key, typed, is_shifted, expected) in [
            (KeyZ, "я", false, Some('z')),
            (KeyZ, "Ζ", true, Some('z')),
            (KeyQ, ";", false, Some('q')),
            (KeyF, "ب", false, Some('f')),
            (Digit5, "(", false, Some('5')),
            (Digit5, "٥", false, Some('5')),
            (Digit7, "?", true, None),
            (Digit5, "5", false, None),
            (KeyY, "z", false, None),
            (KeyM, "?", true, None),
            (KeyI, "ı", false, None),
        ] {
            assert_eq!(latin(key, typed, is_shifted), expected, "{typed}");
        }
    }
}
