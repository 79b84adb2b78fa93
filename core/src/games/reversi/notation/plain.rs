//! Text in no format: lists of moves, positions and diagrams, with labels and any words around them.

use std::borrow::Cow;

use super::diagram::{self, Diagram};
use super::labels::{self, Field, Labels};
use super::listing::Listing;
use super::record::{GameError, GameRecord};
use super::transcript::{Line, normalised};
use super::{ending, obf, result, turn};
use crate::games::duel::Seat;

/// The side to move may be named within so many lines under a position.
const CAPTION_LINES: usize = 4;
/// Longer words before a list of moves are a sentence, and no title.
const MAX_TITLE_CHARS: usize = 60;
/// These words before a list of moves say only that it is one.
const NO_TITLES: [&str; 6] = ["moves", "transcript", "game", "record", "kifu", "棋譜"];

/// Reads each game and each position, and stops at `max_games`.
pub fn read<'a>(
    lines: impl Iterator<Item = Cow<'a, str>> + Clone,
    max_games: usize,
) -> Vec<GameRecord> {
    let lines = lines.map(normalised);
    if lines.clone().any(|line| is_list_or_position(&line)) {
        return read_games(lines, true, max_games);
    }

    // With no list, the moves are those that stand alone on their lines, or else every square.
    if lines.clone().any(|line| Line::of(&line).is_moves()) {
        let games = read_games(lines.clone(), true, max_games);
        if is_one_legal_game(&games)
            || !is_one_legal_game(&read_games(lines.clone(), false, max_games))
        {
            return games;
        }
    }
    read_games(lines, false, max_games)
}

/// A game that stops at a doubt has broken no rule.
fn is_one_legal_game(games: &[GameRecord]) -> bool {
    let [game] = games else { return false };
    matches!(game.error.as_deref(), None | Some(GameError::Ambiguous { .. }))
}

/// If the text `has_list`, a square in a sentence is taken for a remark.
fn read_games<'a>(
    mut lines: impl Iterator<Item = Cow<'a, str>> + Clone,
    has_list: bool,
    max_games: usize,
) -> Vec<GameRecord> {
    let mut reader = Reader { listing: Listing::new(has_list), ..Reader::default() };
    let mut line_above = Cow::Borrowed("");
    let mut is_from_right = false;

    while reader.listing.games.len() < max_games
        && let Some(line) = lines.next()
    {
        if let Some(mut diagram) = Diagram::read(&line, &mut lines) {
            let line_below = lines.clone().next().unwrap_or_default();
            if is_from_right || has_letters(&line_below, "hgfedcba") {
                diagram.mirror();
            }

            let side = diagram.side.or_else(|| read_caption(&mut lines));
            reader.add_diagram(&diagram, side.or_else(|| turn::side_to_move(&line_above)));
        } else if let Some(position) = obf::read(&line) {
            let side = position.side.or_else(|| turn::side_to_move(position.rest));
            let side = side.or_else(|| read_caption(&mut lines));
            reader.add_position(&position, side.or_else(|| turn::side_to_move(&line_above)));
        } else {
            reader.add_line(&line);
        }
        reader.label_new_games();

        // The columns' letters, a rule or a gap may stand between a diagram and the line that heads it.
        if has_letters(&line, "abcdefgh") || has_letters(&line, "hgfedcba") {
            is_from_right = has_letters(&line, "hgfedcba");
        } else if line.contains(char::is_alphanumeric) {
            line_above = line;
        }
    }
    reader.finish()
}

fn is_list_or_position(line: &str) -> bool {
    obf::read(line).is_some() || diagram::is_row(line) || Line::of(line).has_list()
}

/// Whether a line starts with the letters of the columns, in this order.
fn has_letters(line: &str, letters: &str) -> bool {
    let written = line.chars().filter(|&c| c.is_alphanumeric()).take(letters.len());
    written.map(|letter| letter.to_ascii_lowercase()).eq(letters.chars())
}

/// Looks for the side to move in the words under a position. `lines` advances only if it is found.
fn read_caption<'a>(lines: &mut (impl Iterator<Item = Cow<'a, str>> + Clone)) -> Option<Seat> {
    let mut ahead = lines.clone();
    for _ in 0..CAPTION_LINES {
        let line = ahead.next()?;
        if obf::read(&line).is_some() {
            break;
        }
        if let Some(side) = turn::side_to_move(&line) {
            *lines = ahead;
            return Some(side);
        }
        if diagram::is_row(&line) || Line::of(&line).has_squares() {
            break;
        }
    }
    None
}

/// The words that a list of moves is given under, as in `Heron = c4c5d6`.
fn title(line: &str) -> Option<&str> {
    let (title, list) = line.rsplit_once([':', '=', '|', '\t'])?;
    let title = title.trim_matches([' ', '|', '\t']);

    let is_title = title.chars().count() <= MAX_TITLE_CHARS
        && !NO_TITLES.iter().any(|word| word.eq_ignore_ascii_case(title))
        && Line::of(title).has_prose()
        && !Line::of(title).has_list()
        && Line::of(list).has_list();
    is_title.then_some(title)
}

fn mentions_xot(line: &str) -> bool {
    line.split(|c: char| !c.is_alphanumeric()).any(|word| word == "XOT")
}

#[derive(Default)]
struct Reader {
    listing: Listing,
    /// The labels of the last game.
    labels: Labels,
    /// The labels of a game that is yet to come.
    next_labels: Labels,
    /// How many games have had their turn to take `next_labels`.
    labelled: usize,
    /// Whether labels stand above their games. The first label decides.
    are_labels_above: Option<bool>,
    /// Whether a blank line has come since the last game began.
    is_past_gap: bool,
}

impl Reader {
    /// A diagram that shows where the moves before it have led is not another game.
    fn add_diagram(&mut self, diagram: &Diagram, side: Option<Seat>) {
        if let Some(last) = self.listing.games.last()
            && !last.moves.is_empty()
            && diagram.shows(&last.board())
        {
            return;
        }
        self.listing.begin(diagram.to_game(side));
    }

    /// Begins a game at a position, unless the last game has led there, and plays the rest of its line.
    fn add_position(&mut self, position: &obf::Written<'_>, side: Option<Seat>) {
        let board = obf::board(&position.squares, side);
        let is_end_of_last_game = self.listing.games.last().is_some_and(|last| {
            !last.moves.is_empty() && board == Ok(last.board().after_forced_pass())
        });

        if !is_end_of_last_game {
            self.listing.begin(GameRecord::from_position(board));
        }
        self.listing.add_to_position(Line::of(&obf::without_scores(position.rest)));
    }

    /// Reads a line that may hold moves, labels, words, or nothing.
    fn add_line(&mut self, text: &str) {
        self.is_past_gap |= text.trim().is_empty();

        let labels = labels::read(text);
        for &(field, value) in &labels {
            self.add_label(field, value);
        }
        if !labels.is_empty() {
            return;
        }

        let line = Line::of(text);
        let has_squares = line.has_squares();
        let games_before = self.listing.games.len();
        self.listing.add(line);

        let is_new = self.listing.games.len() > games_before;
        if mentions_xot(text) && (is_new || !has_squares) {
            self.next_labels.add(Field::Variant, "xot");
        }

        if !has_squares
            && let Some(game) = self.listing.games.last_mut()
            && !game.moves.is_empty()
            && let Some(winner) = ending::winner(text, |subject| self.labels.seat_of(subject))
        {
            game.result.get_or_insert(result::won_by(winner));
        }

        if has_squares && let Some(game) = self.listing.games.last_mut() {
            game.result = game.result.or_else(|| result::find(text));
            if is_new && let Some(title) = title(text) {
                game.tags.event = title.into();
            }
        }
    }

    fn add_label(&mut self, field: Field, value: &str) {
        if field == Field::Note {
            let line = Line::of(value);
            self.listing.skip(line.squares().chain(line.remarked.iter().copied()));
            return;
        }

        let has_game = !self.listing.games.is_empty();
        let are_above = *self.are_labels_above.get_or_insert(!has_game);

        // Even where names stand above the moves, a result may follow them.
        let is_postscript =
            !self.is_past_gap && self.next_labels.is_empty() && !self.labels.has(field);
        if has_game && (!are_above || is_postscript) {
            self.labels.add(field, value);
        } else {
            self.next_labels.add(field, value);
        }
    }

    /// If a game has just begun, the labels of the one before it are complete.
    fn label_new_games(&mut self) {
        if self.listing.games.len() > self.labelled {
            self.apply_labels();
            self.labels = std::mem::take(&mut self.next_labels);
            self.labelled = self.listing.games.len();
            self.is_past_gap = false;
        }
    }

    fn apply_labels(&mut self) {
        if let Some(game) = self.listing.games[..self.labelled].last_mut() {
            self.labels.apply(game);
        }
    }

    fn finish(mut self) -> Vec<GameRecord> {
        // Labels at the end can only be about the last game, where its own have nothing to say.
        if let Some(game) = self.listing.games.last_mut() {
            self.next_labels.apply(game);
        }
        self.apply_labels();
        self.listing.games
    }
}
