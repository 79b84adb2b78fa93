//! The moves in a line of text, as people write them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::record::{Caveat, GameRecord, Token};
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

/// The ways to write a pass. "pass" comes before "pa", so that the longer is matched first.
pub const PASSES: [&str; 6] = ["pass", "@@@@", "pa", "ps", "pp", "--"];
/// So many moves in a row are a list. Fewer may be squares that a sentence is about.
pub const MIN_LIST: usize = 3;
/// A label that looks like moves, as `G1` does, has at most so many of them.
const MAX_LABEL_TOKENS: usize = 2;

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
pub fn normalised(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() { text } else { text.nfkc().collect() }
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

/// Moves that follow one another with no prose between them.
#[derive(Default)]
pub struct Run<'a> {
    pub tokens: Vec<Token<'a>>,
    /// How many tokens come before its second word and its third. Those may be a label.
    pub label_lengths: Vec<usize>,
    /// Whether it begins with a move's number.
    pub is_numbered: bool,
}

impl Run<'_> {
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.tokens.iter().filter_map(Token::square)
    }

    pub fn is_list(&self) -> bool {
        self.squares().nth(MIN_LIST - 1).is_some()
    }
}

/// A line of text, taken apart into its moves.
#[derive(Default)]
pub struct Line<'a> {
    /// Each word of prose ends one run and begins another, so runs may be empty.
    pub runs: Vec<Run<'a>>,
    /// The squares of its remarks, which are in brackets.
    pub remarked: Vec<Square>,
}

impl<'a> Line<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim();
        let is_comment = text.starts_with(['#', '%']) || text.starts_with("//");
        if is_comment {
            return Self::of_parts([]);
        }
        if !text.contains(['(', '{']) {
            return Self::of_parts([text]);
        }

        let [outside, inside] = split_remarks(text);
        let line = Self::of_parts(outside);
        let remarked: Vec<Square> = Self::of_parts(inside).squares().collect();

        // Brackets can also hold the moves themselves, after a title.
        if !line.has_squares() && remarked.len() >= MIN_LIST && !text.starts_with(['(', '{']) {
            return Self::of_parts([text]);
        }
        Self { remarked, ..line }
    }

    fn of_parts(parts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut runs = Vec::with_capacity(1);
        let mut run = Run::default();

        for part in parts.into_iter().flat_map(|part| part.split_inclusive(':')) {
            for word in words(part) {
                let Some(tokens) = tokens_in(word) else {
                    runs.push(std::mem::take(&mut run));
                    continue;
                };

                if run.tokens.is_empty() {
                    run.is_numbered |= word.starts_with(|c: char| c.is_ascii_digit());
                } else if run.tokens.len() <= MAX_LABEL_TOKENS && !tokens.is_empty() {
                    run.label_lengths.push(run.tokens.len());
                }
                run.tokens.extend(tokens);
            }

            // A label may end in a square, as "Table c4: f5d6" does. Its colon ends the run.
            if !runs.is_empty() && part.ends_with(':') {
                runs.push(std::mem::take(&mut run));
            }
        }

        runs.push(run);
        Self { runs, remarked: Vec::new() }
    }

    /// The squares that aren't in remarks.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.runs.iter().flat_map(Run::squares)
    }

    pub fn has_squares(&self) -> bool {
        self.squares().next().is_some()
    }

    pub fn has_list(&self) -> bool {
        self.runs.iter().any(Run::is_list)
    }

    /// Whether its squares are plainly moves: they are a list, or stand alone.
    pub fn is_moves(&self) -> bool {
        self.has_list() || (self.has_squares() && !self.has_prose())
    }

    pub fn has_prose(&self) -> bool {
        self.runs.len() > 1
    }

    /// The moves of all its runs.
    pub fn into_tokens(self) -> Vec<Token<'a>> {
        let has_prose = self.has_prose();
        let all = self.runs.into_iter().flat_map(|run| run.tokens);
        if !has_prose {
            return all.collect();
        }

        // In a sentence, "pass" and "--" are moves only between squares, and a "Q3" before the
        // first square is a word.
        let mut tokens: Vec<_> = all.skip_while(|token| !token.is_move()).collect();
        while tokens.last().is_some_and(Token::is_pass) {
            tokens.pop();
        }
        tokens
    }
}

/// The parts of a text that are outside round or curly brackets, and those that are inside.
fn split_remarks(text: &str) -> [Vec<&str>; 2] {
    let mut outside = Vec::new();
    let mut inside = Vec::new();
    let mut depth = 0_usize;

    for part in text.split_inclusive(['(', ')', '{', '}']) {
        if depth == 0 {
            outside.push(part);
        } else {
            inside.push(part);
        }

        if part.ends_with(['(', '{']) {
            depth += 1;
        } else {
            depth = depth.saturating_sub(1);
        }
    }
    [outside, inside]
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
