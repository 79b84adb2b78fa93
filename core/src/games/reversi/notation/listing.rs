//! Decides which squares in loose text are moves, and of which game, by trying them on the board.
//!
//! A square that isn't played gets a caveat. Where two readings are legal, the game stops with an error.

use super::labels;
use super::record::{Caveat, GameError, GameRecord, MAX_CAVEATS, Token};
use super::transcript::{Line, MIN_LIST, Run, from_start};
use crate::games::duel::Position;
use crate::games::reversi::square::Square;

/// The games of a text, as far as it has been read.
#[derive(Default)]
pub struct Listing {
    pub games: Vec<GameRecord>,
    /// Whether the text has a list of moves or a position anywhere. If it has neither, it gives its
    /// moves one at a time among words.
    has_list: bool,
    /// Whether people have talked since the last game began. A lone square may be an answer.
    is_after_talk: bool,
    /// Squares that were skipped before there was a game to give their caveats to.
    skipped: Vec<Square>,
}

/// What some moves make of the text so far.
struct Reading {
    game: GameRecord,
    /// Whether it is another game, rather than the last one with more moves.
    is_new: bool,
    /// How many of the moves it could play.
    moves_read: usize,
}

impl Reading {
    fn is_legal(&self) -> bool {
        self.game.error.is_none()
    }
}

impl Listing {
    pub fn new(has_list: bool) -> Self {
        Self { has_list, ..Self::default() }
    }

    pub fn begin(&mut self, game: GameRecord) {
        self.games.push(game);
        self.is_after_talk = false;

        let skipped = std::mem::take(&mut self.skipped);
        self.skip(skipped);
    }

    /// Notes that these squares are talked about, and not played.
    pub fn skip(&mut self, squares: impl IntoIterator<Item = Square>) {
        for square in squares {
            match self.games.last_mut() {
                Some(game) => game.add_caveat(Caveat::Skipped(square)),
                None if self.skipped.len() < MAX_CAVEATS => self.skipped.push(square),
                None => return,
            }
        }
    }

    /// Reads a line, whose moves go on with the last game or start another.
    pub fn add(&mut self, mut line: Line<'_>) {
        let remarked = std::mem::take(&mut line.remarked);

        if let Some(first_list) = line.runs.iter().position(Run::is_list) {
            let (head, tail) = line.runs.split_at(first_list + 1);
            self.add_list(head);
            for run in tail {
                self.add_among_words(run);
            }
        } else if self.has_list && line.has_prose() {
            self.add_sentence(&line.runs);
            self.is_after_talk = true;
        } else if self.is_answer(&line) {
            self.skip(line.squares());
        } else {
            self.add_moves(&line.into_tokens());
        }
        self.skip(remarked);
    }

    /// Whether a line is one square, in the talk about a position.
    fn is_answer(&self, line: &Line<'_>) -> bool {
        let is_about_position = self.is_after_talk && !self.games.is_empty() && !self.has_begun();
        is_about_position && line.squares().count() == 1 && !line.runs[0].is_numbered
    }

    /// Reads what follows a position on its line. Such moves are never another game.
    pub fn add_to_position(&mut self, line: Line<'_>) {
        for (index, run) in line.runs.iter().enumerate() {
            let is_moves = run.is_list() || (index == 0 && run.squares().next().is_some());

            match self.games.last_mut() {
                Some(game) if is_moves => game.play_all(&run.tokens),
                _ => self.add_among_words(run),
            }
        }
        self.skip(line.remarked);
    }

    /// Reads the last of some runs, which is a list. What comes before it, and its own first words,
    /// may be its first moves or only a label.
    fn add_list(&mut self, runs: &[Run<'_>]) {
        let Some((list, before)) = runs.split_last() else { return };

        let mut tokens: Vec<Token<'_>> =
            before.iter().flat_map(Run::squares).map(Token::Move).collect();
        let list_start = tokens.len();
        tokens.extend(&list.tokens);
        if !before.is_empty() {
            trim_passes(&mut tokens);
        }

        let whole = self.read(&tokens);
        let mut best = (0, whole);
        let later_starts = list.label_lengths.iter().map(|length| list_start + length);

        for start in [list_start].into_iter().filter(|&start| start > 0).chain(later_starts) {
            let is_inside_list = start > list_start;
            if is_inside_list && best.1.is_legal() {
                break;
            }

            let reading = self.read(&tokens[start..]);
            if is_inside_list && !(reading.is_new && reading.moves_read >= MIN_LIST) {
                continue;
            }

            if reading.is_legal() && best.1.is_legal() && !is_mirrored(&reading.game) {
                self.begin(GameRecord::default());
                return self.doubt(&tokens);
            }
            if !best.1.is_legal() && (reading.is_legal() || reading.moves_read > best.1.moves_read)
            {
                best = (start, reading);
            }
        }

        let (start, reading) = best;
        if !before.is_empty() && reading.is_legal() && !reading.is_new && self.has_begun() {
            self.doubt(&tokens[start..]);
        } else {
            self.take(reading);
        }
        self.skip(tokens[..start].iter().filter_map(Token::square));
    }

    /// Reads a line of prose that has no list. A move with its number may start it.
    fn add_sentence(&mut self, runs: &[Run<'_>]) {
        for (index, run) in runs.iter().enumerate() {
            if index == 0 && run.is_numbered {
                self.add_turn(run);
            } else {
                self.add_among_words(run);
            }
        }
    }

    /// Plays one or two moves that stand apart from the words beside them, if they are legal.
    fn add_turn(&mut self, run: &Run<'_>) {
        let Some(mut reading) = self.joined(&run.tokens).filter(Reading::is_legal) else {
            return self.skip(run.squares());
        };

        for square in run.squares() {
            reading.game.add_caveat(Caveat::Played(square));
        }
        self.take(reading);
    }

    /// Reads squares that are in a sentence. One alone is only talked about. Several that could be
    /// the next moves may or may not have been played.
    fn add_among_words(&mut self, run: &Run<'_>) {
        let mut tokens = run.tokens.clone();
        trim_passes(&mut tokens);
        let could_go_on = self.joined(&tokens).is_some_and(|reading| reading.is_legal());

        if could_go_on && run.squares().count() > 1 {
            self.doubt(&tokens);
        } else if run.is_list() && from_start(&tokens).error.is_none() {
            self.begin(from_start(&tokens));
        } else {
            self.skip(run.squares());
        }
    }

    fn add_moves(&mut self, tokens: &[Token<'_>]) {
        // Two dashes before a game's first move are a rule, not a pass.
        let is_rule = !self.has_begun() && tokens.iter().all(Token::is_pass);
        if !tokens.is_empty() && !is_rule {
            let reading = self.read(tokens);
            self.take(reading);
        }
    }

    /// Stops the last game before moves that it may or may not have had.
    fn doubt(&mut self, tokens: &[Token<'_>]) {
        if let Some(game) = self.games.last_mut()
            && let Some(square) = tokens.iter().find_map(Token::square)
        {
            game.fail(GameError::Ambiguous { number: game.moves_read + 1, square });
        }
    }

    fn has_begun(&self) -> bool {
        self.games.last().is_some_and(|last| !last.moves.is_empty())
    }

    /// The last game with these moves after it. `None` if there is no game.
    fn joined(&self, tokens: &[Token<'_>]) -> Option<Reading> {
        let last = self.games.last()?;
        let mut game = last.clone();
        game.play_all(tokens);
        Some(Reading { moves_read: game.moves_read - last.moves_read, game, is_new: false })
    }

    /// Reads moves as another game, or as more of the last one, whichever gets further.
    fn read(&self, tokens: &[Token<'_>]) -> Reading {
        let game = from_start(tokens);
        let alone = Reading { moves_read: game.moves_read, game, is_new: true };
        let Some(joined) = self.joined(tokens) else { return alone };

        // In a tie, one or two moves always go on with the game, as in a list that has a line for
        // each turn.
        let is_over = joined.moves_read == 0 && joined.game.board().turn().is_none();
        let wins_tie = tokens.len() >= MIN_LIST && (alone.is_legal() || is_over);

        let is_further = alone.moves_read > joined.moves_read;
        if is_further || (alone.moves_read == joined.moves_read && wins_tie) {
            alone
        } else {
            joined
        }
    }

    fn take(&mut self, reading: Reading) {
        match self.games.last_mut() {
            Some(last) if !reading.is_new => *last = reading.game,
            _ => self.begin(reading.game),
        }
    }
}

/// Reads a line of prose that follows the moves of a game in some format.
pub fn add_sentence_to(game: &mut GameRecord, sentence: &str) {
    let mut listing = Listing::new(true);
    listing.begin(std::mem::take(game));

    let line = Line::of(sentence);
    if labels::read(sentence).is_empty() {
        listing.add_sentence(&line.runs);
    } else {
        listing.skip(line.squares());
    }
    *game = listing.games.swap_remove(0);
}

fn is_mirrored(game: &GameRecord) -> bool {
    game.caveats.contains(&Caveat::Mirrored)
}

/// In a sentence, "pass" and "--" are moves only between squares.
fn trim_passes(tokens: &mut Vec<Token<'_>>) {
    while tokens.last().is_some_and(Token::is_pass) {
        tokens.pop();
    }
}
