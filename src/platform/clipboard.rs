//! The system's clipboard.

/// Holds a text or a picture for other programs.
pub trait Clipboard {
    /// The text that it holds, which may be empty. `None` if it can't be read at once.
    fn get(&mut self) -> Option<String>;

    /// Returns whether the text was copied.
    fn set(&mut self, text: &str) -> bool;

    /// Returns whether the picture was copied.
    fn set_picture(&mut self, svg: &str) -> bool;
}
