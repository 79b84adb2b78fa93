//! The moves in a line of text, as people write them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::record::{Caveat, GameRecord, Token};
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

/// The ways to write a pass. "pass" comes before "pa", so that the longer is matched first.
pub const PASSES: [&str; 5] = ["pass", "@@@@", "pa", "ps", "--"];

/// The moves in one line. `None` for a game from a set-up position, which they can't describe.
pub fn write(game: &GameRecord) -> Option<String> {
    if game.start != Board::default() {
        return None;
    }

    let mut text: String = game.moves.iter().map(Square::to_string).collect();
    text.push('\n');
    Some(text)
}

/// Puts ordinary letters and digits for the wide ones that an input method types.
pub fn normalised(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfkc().collect() }
}

/// The game that these moves make from the usual start.
///
/// Some boards are set up with Black on d4. Moves that make sense only so are mirrored.
pub fn from_start(tokens: &[Token<'_>]) -> GameRecord {
    let mut usual = GameRecord::default();
    usual.play_all(tokens);
    if usual.moves_read > 0 || tokens.len() < 2 {
        return usual;
    }

    let mut mirrored = GameRecord::default();
    mirrored.add_caveat(Caveat::Mirrored);
    mirrored.play_all(tokens);
    if mirrored.error.is_none() { mirrored } else { usual }
}

/// A line of text, taken apart into its moves.
pub struct Line<'a> {
    /// Each word of prose ends one run of moves and begins another, so runs may be empty.
    /// A line with no prose has exactly one.
    runs: Vec<Vec<Token<'a>>>,
}

impl<'a> Line<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim();
        let is_comment = text.starts_with(['#', '%']) || text.starts_with("//");
        if is_comment {
            return Self { runs: vec![Vec::new()] };
        }

        let mut runs = Vec::with_capacity(1);
        let mut run = Vec::new();
        for part in text.split_inclusive(':') {
            for word in words(part) {
                match tokens_in(word) {
                    Some(tokens) => run.extend(tokens),
                    None => runs.push(std::mem::take(&mut run)),
                }
            }

            // A label may end in a square, as "Table c4: f5d6" does. Its colon ends the run.
            let has_prose = !runs.is_empty();
            if has_prose && part.ends_with(':') {
                runs.push(std::mem::take(&mut run));
            }
        }
        runs.push(run);
        Self { runs }
    }

    /// The most squares that it has with no prose between them.
    pub fn longest_run(&self) -> usize {
        self.runs.iter().map(|run| count_moves(run)).max().unwrap_or(0)
    }

    pub fn is_prose_or_empty(&self) -> bool {
        self.longest_run() == 0
    }

    /// Drops the lone squares among words, for a text that has a proper list of moves. There they
    /// are only being talked about, unless they start the line or stand between two longer runs.
    ///
    /// Returns a caveat for each square that is dropped, and for one that starts the line.
    pub fn drop_mentions(&mut self) -> Vec<Caveat> {
        let mut caveats = Vec::new();
        if self.runs.len() == 1 {
            return caveats;
        }

        let first_long = self.runs.iter().position(|run| count_moves(run) > 1);
        let last_long = self.runs.iter().rposition(|run| count_moves(run) > 1);
        let list = match (first_long, last_long) {
            (Some(first), Some(last)) => first..last + 1,
            _ => 0..0,
        };

        for (index, run) in self.runs.iter_mut().enumerate() {
            if list.contains(&index) {
                continue;
            }

            let squares = run.iter().filter_map(Token::square);
            if index == 0 {
                caveats.extend(squares.map(Caveat::Played));
            } else {
                caveats.extend(squares.map(Caveat::Skipped));
                run.clear();
            }
        }
        caveats
    }

    /// The moves of all its runs.
    pub fn into_tokens(mut self) -> Vec<Token<'a>> {
        if self.runs.len() == 1 {
            return self.runs.remove(0);
        }

        // In a sentence, "pass" and "--" are moves only between squares, and a "Q3" before the
        // first square is a word.
        let all = self.runs.into_iter().flatten();
        let mut tokens: Vec<_> = all.skip_while(|token| !token.is_move()).collect();
        while tokens.last().is_some_and(Token::is_pass) {
            tokens.pop();
        }
        tokens
    }
}

fn count_moves(run: &[Token<'_>]) -> usize {
    run.iter().filter(|token| token.is_move()).count()
}

/// A word is a run of characters of one kind.
#[derive(PartialEq)]
enum CharKind {
    Dash,
    /// A letter, a digit, or the `@` of a pass.
    Letter,
    /// A letter of a script that puts no space between words.
    Unspaced,
    Separator,
}

impl CharKind {
    fn of(character: char) -> Self {
        match character {
            '-' => Self::Dash,
            // These are Thai and Lao, and everything from the Chinese radicals on.
            '\u{0E00}'..='\u{0EFF}' | '\u{2E80}'.. if character.is_alphanumeric() => Self::Unspaced,
            _ if character.is_alphanumeric() || character == '@' => Self::Letter,
            _ => Self::Separator,
        }
    }
}

/// Splits at spaces and punctuation. Exactly two dashes are a pass; any other number separates.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            let kind = CharKind::of(rest.chars().next()?);
            let length = rest.find(|c| CharKind::of(c) != kind).unwrap_or(rest.len());
            let (word, after) = rest.split_at(length);
            rest = after;

            if matches!(kind, CharKind::Letter | CharKind::Unspaced) || word == "--" {
                return Some(word);
            }
        }
    })
}

/// The moves that a word holds, or `None` for a word of prose. A number is neither, and is empty.
fn tokens_in(word: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = word.trim_start_matches(|c: char| c.is_ascii_digit());

    while !rest.is_empty() {
        if let Some((token, after)) = split_token(rest) {
            tokens.push(token);
            rest = after;
        } else if tokens.iter().any(Token::is_move) {
            // A word that has a square in it isn't prose. Its next two characters are a slip.
            let end = rest.char_indices().nth(2).map_or(rest.len(), |(index, _)| index);
            tokens.push(Token::Mistyped(&rest[..end]));
            break;
        } else {
            return None;
        }
    }
    Some(tokens)
}

/// Splits off the pass, or the letter and its digits, that `text` starts with.
fn split_token(text: &str) -> Option<(Token<'_>, &str)> {
    for pass in PASSES {
        if text.get(..pass.len()).is_some_and(|start| start.eq_ignore_ascii_case(pass)) {
            return Some((Token::Pass, &text[pass.len()..]));
        }
    }

    let &[letter, digit, ref after @ ..] = text.as_bytes() else { return None };
    if !letter.is_ascii_alphabetic() || !digit.is_ascii_digit() {
        return None;
    }

    let more_digits = after.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (name, rest) = text.split_at(2 + more_digits);
    match Square::from_ascii(letter, digit) {
        Some(square) if more_digits == 0 => Some((Token::Move(square), rest)),
        _ => Some((Token::Mistyped(name), rest)),
    }
}
