//! Text in no format: lists of moves, positions and diagrams, with any words around them.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::diagram::{self, Diagram};
use super::obf;
use super::record::{Caveat, GameError, GameRecord, MAX_CAVEATS, Token};
use super::transcript::{Line, from_start, normalised};
use crate::games::duel::{Position, Seat};
use crate::games::reversi::board::Board;

/// So many moves in a row are a list. A text that has one doesn't also give its moves one at a
/// time among words.
const MIN_LIST: usize = 3;
/// The side to move may be named within so many lines under a diagram.
const CAPTION_LINES: usize = 4;

/// Reads each game and each position, and stops at `max_games`.
pub fn read<'a>(lines: impl Iterator<Item = &'a str> + Clone, max_games: usize) -> Vec<GameRecord> {
    let mut lines = lines.map(normalised);
    let has_list = lines.clone().any(|line| is_list_or_position(&line));
    let mut reader = Reader { games: Vec::new(), has_list, pending_caveats: Vec::new() };
    let mut line_above = Cow::Borrowed("");

    while reader.games.len() < max_games
        && let Some(line) = lines.next()
    {
        if let Some(diagram) = Diagram::read(&line, &mut lines) {
            let side = read_caption(&mut lines).or_else(|| diagram::side_to_move(&line_above));
            reader.add_diagram(&diagram, side);
        } else if let Some((position, rest)) = obf::read(&line) {
            reader.add_position(position, rest);
        } else {
            reader.add_line(&line);
        }

        // The columns' letters, or a gap, may stand between a diagram and the line that heads it.
        if !is_column_letters(&line) && !line.trim().is_empty() {
            line_above = line;
        }
    }
    reader.games
}

fn is_list_or_position(line: &str) -> bool {
    obf::read(line).is_some() || Line::of(line).longest_run() >= MIN_LIST
}

fn is_column_letters(line: &str) -> bool {
    line.to_lowercase().replace([' ', '|'], "").starts_with("abcdefgh")
}

/// Looks for the side to move in the words under a diagram. `lines` advances only if it is found.
fn read_caption<'a>(lines: &mut (impl Iterator<Item = Cow<'a, str>> + Clone)) -> Option<Seat> {
    let mut ahead = lines.clone();
    for _ in 0..CAPTION_LINES {
        let line = ahead.next()?;
        if let Some(side) = diagram::side_to_move(&line) {
            *lines = ahead;
            return Some(side);
        }
        if diagram::is_row(&line) || !Line::of(&line).is_prose_or_empty() {
            break;
        }
    }
    None
}

struct Reader {
    games: Vec<GameRecord>,
    /// Whether the text has a list of moves or a position anywhere.
    has_list: bool,
    /// Caveats wait here until there is a game to give them to.
    pending_caveats: Vec<Caveat>,
}

impl Reader {
    /// A diagram that shows where the moves before it have led is not another game.
    fn add_diagram(&mut self, diagram: &Diagram, side: Option<Seat>) {
        if let Some(last) = self.games.last()
            && !last.moves.is_empty()
            && diagram.shows(&last.board())
        {
            return;
        }
        self.games.push(diagram.to_game(side));
    }

    /// Begins a game at a position, with the moves in the `rest` of its line.
    fn add_position(&mut self, position: Result<Board, GameError>, rest: &str) {
        let mut game = GameRecord::from_position(position);

        // Squares with colons, as in `G5:+2`, are scores and aren't played.
        if !rest.contains(':') {
            let mut line = Line::of(rest);
            let caveats = line.drop_mentions();
            game.play_all(&line.into_tokens());
            for caveat in caveats {
                game.add_caveat(caveat);
            }
        }
        self.games.push(game);
    }

    /// Reads a line that may hold moves, words, both or neither.
    fn add_line(&mut self, text: &str) {
        let mut line = Line::of(text);
        if self.has_list {
            self.pending_caveats.extend(line.drop_mentions());
            self.pending_caveats.truncate(MAX_CAVEATS);
        }

        self.add_moves(&line.into_tokens());

        if let Some(game) = self.games.last_mut() {
            for caveat in self.pending_caveats.drain(..) {
                game.add_caveat(caveat);
            }
        }
    }

    /// The moves of one line go on with the last game, or start another.
    fn add_moves(&mut self, tokens: &[Token<'_>]) {
        if tokens.is_empty() {
            return;
        }

        // Two dashes before a game's first move are a rule, not a pass.
        let has_begun = self.games.last().is_some_and(|last| !last.moves.is_empty());
        if !has_begun && tokens.iter().all(Token::is_pass) {
            return;
        }

        let alone = from_start(tokens);
        let Some(last) = self.games.last_mut() else {
            self.games.push(alone);
            return;
        };
        let mut joined = last.clone();
        joined.play_all(tokens);

        // The reading that gets further is the one that was meant. In a tie, one or two moves
        // always go on with the game, as in a list that has a line for each turn.
        let read_if_joined = joined.moves_read - last.moves_read;
        let starts_another = match alone.moves_read.cmp(&read_if_joined) {
            Ordering::Greater => true,
            Ordering::Less => false,
            Ordering::Equal => {
                tokens.len() > 2 && (alone.error.is_none() || last.board().turn().is_none())
            }
        };

        if starts_another {
            self.games.push(alone);
        } else {
            *last = joined;
        }
    }
}
