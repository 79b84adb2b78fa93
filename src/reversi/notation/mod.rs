//! Reads games and positions. A format is recognised by its content.

mod ggf;
mod obf;
mod record;
mod transcript;

pub use self::record::Record;
use super::{Board, IllegalMove};
use crate::text::MAX_LINE_BYTES;

/// Why one game or position can't be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("move {number} ({written}) is illegal: {why}")]
    Illegal { number: usize, written: String, why: IllegalMove },
    #[error("move {number} ({written}) is not a square from a1 to h8")]
    NotASquare { number: usize, written: String },
    #[error("a position has 64 squares, and this has {0}")]
    SquareCount(usize),
    #[error("the position doesn't say who is to move: add X or O after it")]
    NoSideToMove,
    #[error("move {0} is given to the side whose turn it isn't")]
    OutOfTurn(usize),
    #[error("it breaks off after move {0}")]
    CutShort(usize),
    #[error("its board is {0} × {0}, and only 8 × 8 can be read")]
    BoardSize(u32),
    #[error("it is a game of {0}, not Reversi")]
    OtherGame(String),
}

/// Why nothing can be read.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("line {0} is over the limit of 1 MiB")]
    LongLine(usize),
    #[error("found neither moves, such as f5d6c3, nor a position")]
    Nothing,
    #[error("this is a binary file")]
    Binary,
}

/// Each game or position in `text`.
pub fn read(text: &str) -> Result<Vec<Record>, Unreadable> {
    let lines = || text.lines().flat_map(|line| line.split('\r'));
    if let Some(index) = lines().position(|line| line.len() > MAX_LINE_BYTES) {
        return Err(Unreadable::LongLine(index + 1));
    }
    if text.contains('\0') {
        return Err(Unreadable::Binary);
    }
    if ggf::is_ggf(text) {
        return Ok(ggf::read(text).collect());
    }
    let mut found = Vec::new();
    let mut games = transcript::Reader::default();
    for line in lines() {
        if let Some(position) = obf::read(line) {
            found.extend(games.finish());
            found.push(position.map_or_else(Record::refused, Record::starting_at));
        } else {
            found.extend(games.read_line(line));
        }
    }
    found.extend(games.finish());
    if found.is_empty() { Err(Unreadable::Nothing) } else { Ok(found) }
}

/// Plays one move, written as in GGF.
pub fn after_move(board: Board, written: &str) -> Result<Board, Fault> {
    let mut game = Record::starting_at(board);
    game.take(ggf::token(written));
    game.outcome()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn one(text: &str) -> Result<Board, Fault> {
        let found = read(text).unwrap();
        assert_eq!(found.len(), 1, "{text:?}");
        found[0].outcome()
    }

    #[test]
    fn a_transcript_reads_however_it_is_written() {
        for text in [
            "F5D6C3D3C4",
            "f5, d6, c3, d3, c4",
            "f5-d6-c3-d3-c4",
            "1.f5 2.d6 3.c3 4.d3 5.c4",
            "1. F5 D6\r\n2. C3 D3\r\n3. C4\r\n",
            "f5\rd6\rc3\rd3\rc4",
            "Club final 2024 -- game 2\n\nf5d6c3\nd3c4",
            "I would pass on this, but we played f5d6c3d3c4 and then a pause.",
            "[Event \"B2 league\"]\n[Result \"1-0\"]\n1. f5 d6 2. c3 d3 3. c4",
            "# from row a1\nf5d6c3d3c4",
        ] {
            assert_eq!(one(text), one("f5d6c3d3c4"), "{text:?}");
        }
    }

    #[test]
    fn a_pass_may_be_written_in_any_way_or_left_out() {
        for pass in ["--", "PA", "ps", "pass", "@@@@", " PASS ", "\n--\n"] {
            let text = format!("d3c3b3b2f5a3a1c1{pass}e3");
            assert_eq!(one(&text), Ok(one("d3c3b3b2f5a3a1c1e3").unwrap()), "{text:?}");
        }
    }

    #[test]
    fn a_mistyped_square_is_never_skipped() {
        for (text, written) in [("f5d6z3d3", "z3"), ("f5 d6 c9", "c9"), ("f5d6c", "c")] {
            assert_eq!(one(text), Err(Fault::NotASquare { number: 3, written: written.into() }));
        }
    }

    #[test]
    fn a_bad_game_among_many_costs_only_itself() {
        let found = read("f5d6c3\nf5d6a1c4\nd3c5f6\nc4e3f5\n").unwrap();
        assert_eq!(
            Vec::from_iter(found.iter().map(|game| game.fault.is_none())),
            [true, false, true, true]
        );
        assert_eq!(found[3].outcome(), one("c4e3f5"));
    }

    #[test]
    fn a_position_needs_all_its_squares_and_a_side() {
        let squares = format!("{0}OX------XO{0}", "-".repeat(27));
        assert_eq!(one(&format!("{squares} X; D3:+0; C4:+0;")), Ok(Board::default()));
        assert_eq!(one(&format!("{squares} *").replace('-', ".")), Ok(Board::default()));
        assert_eq!(one(&squares), Err(Fault::NoSideToMove));
        assert_eq!(one(&format!("{} X;", &squares[1..])), Err(Fault::SquareCount(63)));
    }

    #[test]
    fn an_overlong_line_names_the_limit() {
        assert_eq!(read(&"f5".repeat(MAX_LINE_BYTES)), Err(Unreadable::LongLine(1)));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_text_gives_games_or_an_error(text in "([a-i][0-9]|--|pa|[ XO.;\n@é小-]){0,80}") {
            prop_assert!(read(&text).map_or(true, |found| !found.is_empty()));
        }
    }
}
