//! The moves in a line, as people write them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::record::{Caveat, GameRecord, Token};
use crate::games::reversi::square::Square;

pub const PASSES: [&str; 5] = ["pass", "@@@@", "pa", "ps", "--"];

/// With ordinary letters and digits for the wide ones that an input method types.
pub fn normalised(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfkc().collect() }
}

pub fn continued(mut game: GameRecord, tokens: &[Token<'_>]) -> GameRecord {
    tokens.iter().for_each(|&token| game.take(token));
    game
}

/// Some boards are set up with Black on d4. Moves that make sense only so are mirrored.
pub fn from_start(tokens: &[Token<'_>]) -> GameRecord {
    let usual = continued(GameRecord::default(), tokens);
    if usual.written > 0 || tokens.len() < 2 {
        return usual;
    }
    let mut mirrored = GameRecord::default();
    mirrored.warn(Caveat::Mirrored);
    Some(continued(mirrored, tokens)).filter(|game| game.error.is_none()).unwrap_or(usual)
}

fn is_move(token: &Token<'_>) -> bool {
    matches!(token, Token::Move(_))
}

/// The runs of moves that words of prose leave in a line. With no prose there is one.
pub struct Line<'a>(Vec<Vec<Token<'a>>>);

impl<'a> Line<'a> {
    pub fn of(line: &'a str) -> Self {
        let (line, mut runs) = (line.trim(), vec![Vec::new()]);
        if !line.starts_with(['#', '%']) && !line.starts_with("//") {
            // A label may end in a square, as "Table c4: f5d6" does. Its colon ends the run.
            for part in line.split_inclusive(':') {
                for word in words(part) {
                    match (moves_in(word), runs.last_mut()) {
                        (Some(moves), Some(run)) => run.extend(moves),
                        _ => runs.push(Vec::new()),
                    }
                }
                if part.ends_with(':') && runs.len() > 1 {
                    runs.push(Vec::new());
                }
            }
        }
        Self(runs)
    }

    pub fn longest_run(&self) -> usize {
        self.0.iter().map(|run| run.iter().filter(|it| is_move(it)).count()).max().unwrap_or(0)
    }

    pub fn is_prose_or_empty(&self) -> bool {
        self.longest_run() == 0
    }

    /// If the text `has_list` of moves elsewhere, a lone square among words is only being talked
    /// about, unless it starts the line or stands between two runs.
    pub fn moves(mut self, has_list: bool) -> (Vec<Token<'a>>, Vec<Caveat>) {
        if self.0.len() == 1 {
            return (self.0.remove(0), Vec::new());
        }
        let is_long = |run: &Vec<Token<'_>>| run.iter().filter(|it| is_move(it)).count() > 1;
        let (first, last) = (self.0.iter().position(is_long), self.0.iter().rposition(is_long));
        let mut caveats = Vec::new();
        for (index, run) in self.0.iter_mut().enumerate() {
            if has_list && !(first <= Some(index) && Some(index) <= last) {
                let caveat = if index == 0 { Caveat::Played } else { Caveat::Skipped };
                caveats.extend(run.iter().filter_map(|it| {
                    if let Token::Move(square) = it { Some(caveat(*square)) } else { None }
                }));
                run.retain(|_| index == 0);
            }
        }
        // In a sentence, "pass" and "--" are moves only between squares, and "Q3" is a word.
        let mut tokens =
            Vec::from_iter(self.0.into_iter().flatten().skip_while(|token| !is_move(token)));
        while matches!(tokens.last(), Some(Token::Pass)) {
            tokens.pop();
        }
        (tokens, caveats)
    }
}

/// Splits at punctuation. Exactly two dashes are a pass; any other number is a separator.
fn words(line: &str) -> impl Iterator<Item = &str> {
    #[derive(PartialEq)]
    enum Kind {
        Dash,
        Letter,
        /// Of a script that puts no space between words.
        Unspaced,
        Other,
    }
    let kind = |c: char| match c {
        '-' => Kind::Dash,
        '\u{0E00}'..='\u{0EFF}' | '\u{2E80}'.. if c.is_alphanumeric() => Kind::Unspaced,
        _ if c.is_alphanumeric() || c == '@' => Kind::Letter,
        _ => Kind::Other,
    };
    let mut rest = line;
    std::iter::from_fn(move || {
        let first = kind(rest.chars().next()?);
        let word;
        (word, rest) = rest.split_at(rest.find(|c| kind(c) != first).unwrap_or(rest.len()));
        Some((matches!(first, Kind::Letter | Kind::Unspaced) || word == "--").then_some(word))
    })
    .flatten()
}

/// `None` for a word of prose. A number is neither prose nor a move.
fn moves_in(word: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    while !rest.is_empty() {
        let starts_with = |pass: &&str| {
            rest.get(..pass.len()).is_some_and(|start| start.eq_ignore_ascii_case(pass))
        };
        let (token, length) = match (PASSES.into_iter().find(starts_with), rest.as_bytes()) {
            (Some(pass), _) => (Token::Pass, pass.len()),
            (None, &[letter, digit, ref after @ ..])
                if letter.is_ascii_alphabetic() && digit.is_ascii_digit() =>
            {
                let length = 2 + after.iter().take_while(|byte| byte.is_ascii_digit()).count();
                let square = Square::from_ascii(letter, digit).filter(|_| length == 2);
                (square.map_or(Token::Mistyped(&rest[..length]), Token::Move), length)
            }
            _ if tokens.iter().any(|token| matches!(token, Token::Move(_))) => {
                let end = rest.char_indices().nth(2).map_or(rest.len(), |(index, _)| index);
                (Token::Mistyped(&rest[..end]), rest.len())
            }
            _ => return None,
        };
        tokens.push(token);
        rest = &rest[length..];
    }
    Some(tokens)
}
