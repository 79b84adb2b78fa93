//! Text in no format: lists of moves, positions and diagrams, with any words around them.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::diagram::{self, Cell};
use super::obf;
use super::record::{Caveat, GameRecord, Token};
use super::transcript::{Line, continued, from_start, normalised};
use crate::games::duel::Position;

/// A text that has this many moves in a row doesn't also give its moves one at a time among words.
const LIST: usize = 3;

/// Each game, and each position. Stops after `most`.
pub fn read<'a>(lines: impl Iterator<Item = &'a str> + Clone, most: usize) -> Vec<GameRecord> {
    let mut lines = lines.map(normalised);
    let has_list = lines
        .clone()
        .any(|line| obf::read(&line).is_some() || Line::of(&line).longest_run() >= LIST);
    let mut reader = Reader { has_list, ..Reader::default() };
    let mut previous = Cow::default();
    while reader.games.len() < most
        && let Some(line) = lines.next()
    {
        if let Some((cells, rest)) = diagram_from(&line, &lines) {
            lines = rest;
            let mut after = lines.clone();
            let is_words = |line: &Cow<'_, str>| {
                diagram::row(line).is_none() && Line::of(line).is_prose_or_empty()
            };
            let said = after
                .by_ref()
                .take(4)
                .take_while(|it| diagram::side(it).is_some() || is_words(it))
                .find_map(|it| diagram::side(&it));
            if said.is_some() {
                lines = after;
            }
            reader.take_position(diagram::read(&cells, said.or(diagram::side(&previous))), &cells);
        } else if let Some((position, rest)) = obf::read(&line) {
            let mut game = position.map_or_else(GameRecord::refused, GameRecord::starting_at);
            // `G5:+2` is a move's score.
            if !rest.contains(':') {
                let (tokens, caveats) = Line::of(rest).moves(true);
                game = continued(game, &tokens);
                caveats.into_iter().for_each(|it| game.warn(it));
            }
            reader.games.push(game);
        } else {
            reader.take_moves(&line);
        }
        // The columns' letters stand between a diagram and the line before it.
        if !line.to_lowercase().replace([' ', '|'], "").starts_with("abcdefgh")
            && !line.trim().is_empty()
        {
            previous = line;
        }
    }
    reader.games
}

/// The 64 cells of a diagram whose first row is `line`, and the lines after it.
fn diagram_from<'a, L: Iterator<Item = Cow<'a, str>> + Clone>(
    line: &str,
    rest: &L,
) -> Option<(Vec<Cell>, L)> {
    let (mut cells, mut rest) = (diagram::row(line)?.to_vec(), rest.clone());
    let is_rule = |line: &str| {
        line.len() > 16
            && !line.contains(|c: char| c.is_alphanumeric() || c.is_whitespace())
            && diagram::row(line).is_none()
    };
    for _ in 1..8 {
        cells.extend(diagram::row(
            &rest.by_ref().take(2).find(|line| !is_rule(line.trim()) && !line.trim().is_empty())?,
        )?);
    }
    // A table of figures has no disc in its middle.
    matches!(cells[27], Cell::Sign('X' | 'O')).then_some((cells, rest))
}

#[derive(Default)]
struct Reader {
    games: Vec<GameRecord>,
    has_list: bool,
    /// Of the lines before the first game.
    early_caveats: Vec<Caveat>,
}

impl Reader {
    /// A diagram of where the moves before it have led is no other game.
    fn take_position(&mut self, game: GameRecord, cells: &[Cell]) {
        let shows = |last: &GameRecord| {
            let drawn = diagram::read(cells, Some("X")).start;
            !last.moves.is_empty() && obf::write(&drawn)[..64] == obf::write(&last.board())[..64]
        };
        if diagram::is_score_sheet(cells) || !self.games.last().is_some_and(shows) {
            self.games.push(game);
        }
    }

    /// A line goes on with the last game, or starts another.
    fn take_moves(&mut self, line: &str) {
        let (tokens, caveats) = Line::of(line).moves(self.has_list);
        let only_passes = tokens.iter().all(|token| matches!(token, Token::Pass));
        match self.games.last_mut() {
            _ if tokens.is_empty() => (),
            // A rule of two dashes may stand before a game.
            last if only_passes && last.as_ref().is_none_or(|it| it.moves.is_empty()) => (),
            Some(before) => {
                let (alone, joined) = (from_start(&tokens), continued(before.clone(), &tokens));
                // The reading that gets further is the one that was meant.
                let starts_another = match alone.written.cmp(&(joined.written - before.written)) {
                    Ordering::Greater => true,
                    Ordering::Less => false,
                    Ordering::Equal if alone.error.is_none() => tokens.len() > 2,
                    Ordering::Equal => before.board().turn().is_none() && tokens.len() > 2,
                };
                if starts_another { self.games.push(alone) } else { *before = joined }
            }
            None => self.games.push(from_start(&tokens)),
        }
        self.early_caveats
            .extend(caveats.into_iter().take(8usize.saturating_sub(self.early_caveats.len())));
        if let Some(game) = self.games.last_mut() {
            self.early_caveats.drain(..).for_each(|caveat| game.warn(caveat));
        }
    }
}
