//! Why a whole input is refused.

/// Why nothing can be read.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    /// The line with this number, counting from 1, is too long.
    #[error("line {0} is over the limit of 1 MiB")]
    LongLine(usize),
    /// What follows a link's `#` is too long.
    #[error("the link is over the limit of 8 KiB")]
    LongLink,
    /// There is no game and no position.
    #[error("found neither moves, such as f5d6c3, nor a position")]
    Nothing,
    /// There are too many games.
    #[error("it holds more than the limit of 1,000,000 games")]
    TooMany,
    /// The bytes are neither text nor WTHOR.
    #[error("this is a binary file, but not one of WTHOR games; UTF-16 needs a byte-order mark")]
    Binary,
}
