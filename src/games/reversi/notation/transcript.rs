//! Lists of moves, as people write them: one game over several lines, or one game a line.

use super::obf;
use super::record::{GameRecord, Token};
use crate::games::duel::Position;
use crate::games::reversi::square::Square;

pub const PASSES: [&str; 5] = ["pass", "@@@@", "pa", "ps", "--"];

fn continued(mut game: GameRecord, tokens: &[Token<'_>]) -> GameRecord {
    tokens.iter().for_each(|&token| game.take(token));
    game
}

/// Each game, and each OBF position between them.
pub fn read<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = GameRecord> {
    let mut reader = Reader::default();
    let found = lines.map(Some).chain([None]).flat_map(move |line| {
        let position = line.and_then(obf::read);
        let position =
            position.map(|it| it.map_or_else(GameRecord::refused, GameRecord::starting_at));
        let moves = line.filter(|_| position.is_none());
        [if let Some(line) = moves { reader.read_line(line) } else { reader.game.take() }, position]
    });
    found.flatten()
}

#[derive(Default)]
struct Reader {
    game: Option<GameRecord>,
}

impl Reader {
    /// Returns the game before, if this line starts another.
    fn read_line(&mut self, line: &str) -> Option<GameRecord> {
        let tokens = tokens(line);
        let only_passes = tokens.iter().all(|token| matches!(token, Token::Pass));
        if tokens.is_empty() || (only_passes && self.game.is_none()) {
            return None;
        }
        let alone = continued(GameRecord::default(), &tokens);
        let Some(before) = self.game.take() else {
            self.game = Some(alone);
            return None;
        };
        let joined = continued(before.clone(), &tokens);
        // The reading that gets further is the one that was meant.
        let starts_another = match alone.written.cmp(&(joined.written - before.written)) {
            std::cmp::Ordering::Greater => true,
            std::cmp::Ordering::Less => false,
            std::cmp::Ordering::Equal if alone.error.is_none() => tokens.len() > 2,
            std::cmp::Ordering::Equal => before.board().turn().is_none() && tokens.len() > 2,
        };
        self.game = Some(if starts_another { alone } else { joined });
        starts_another.then_some(before)
    }
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let line = line.trim();
    if line.starts_with(['#', '%']) || line.starts_with("//") {
        return Vec::new();
    }
    let mut tokens = Vec::new();
    let mut has_prose = false;
    for word in words(line) {
        let moves = moves_in(word);
        has_prose |= moves.is_none();
        tokens.extend(moves.into_iter().flatten());
    }
    if has_prose {
        // In a sentence, "pass" and "--" are moves only between squares, and "Q3" is a word.
        let is_move = |token: &Token<'_>| matches!(token, Token::Move(_));
        let Some(first) = tokens.iter().position(is_move) else { return Vec::new() };
        tokens.drain(..first);
        while matches!(tokens.last(), Some(Token::Pass)) {
            tokens.pop();
        }
    }
    tokens
}

/// Splits at punctuation. Exactly two dashes are a pass; any other number is a separator.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let kind = |c: char| if c == '-' { 1 } else { 2 * u8::from(c.is_alphanumeric() || c == '@') };
    let mut rest = line;
    std::iter::from_fn(move || {
        let first = kind(rest.chars().next()?);
        let word;
        (word, rest) = rest.split_at(rest.find(|c| kind(c) != first).unwrap_or(rest.len()));
        Some((first == 2 || word == "--").then_some(word))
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
