//! A game as a file gives it.

use std::sync::Arc;

use super::result;
use crate::games::duel::{Annotation, Notes, Position, Seat};
use crate::games::reversi::board::{BLACK, Board, IllegalMove, WHITE};
use crate::games::reversi::square::Square;

/// A game keeps only its first few caveats, since a file can have any number.
pub(super) const MAX_CAVEATS: usize = 8;
/// An error quotes at most so many characters of a mistyped move.
const MAX_QUOTED: usize = 12;
/// The most characters that are stored of a name, an event or any other tag.
pub const MAX_TAG_CHARS: usize = 200;
/// A game of XOT starts with so many moves that the players don't choose.
pub(super) const XOT_MOVES: usize = 8;

/// Why one game or position can't be read. Moves count from 1, and written passes count too.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GameError {
    /// A move or a pass breaks the rules.
    #[error("move {number} ({written}) is illegal: {why}")]
    Illegal {
        /// The number of the move.
        number: usize,
        /// Its square, or "pass".
        written: String,
        /// The rule that it breaks.
        why: IllegalMove,
    },
    /// Something else stands where a square should.
    #[error("move {number} ({written}) is not a square from a1 to h8")]
    NotASquare {
        /// The number of the move.
        number: usize,
        /// The start of what stands there.
        written: String,
    },
    /// A position has this many squares instead of 64.
    #[error("a position has 64 squares, and this has {0}")]
    SquareCount(usize),
    /// A position comes without a side to move.
    #[error("the position doesn't say who is to move: add X or O after it")]
    NoSideToMove,
    /// A board has stars as well as black discs, and they aren't its legal moves.
    #[error("its board has stars that are neither Black's discs nor the legal moves")]
    UnknownMarks,
    /// Squares among words could be the next moves, or only be talked about.
    #[error(
        "{square} may be move {number}, or part of a remark: put the moves on a line of their own, or the remark in brackets"
    )]
    Ambiguous {
        /// The number that the move would have.
        number: usize,
        /// The first of those squares.
        square: Square,
    },
    /// A record in JSON breaks off, or lacks a part.
    #[error("its JSON is incomplete or malformed")]
    BrokenJson,
    /// The file gives the move with this number to the wrong side.
    #[error("move {0} is given to the side whose turn it isn't")]
    OutOfTurn(usize),
    /// The record breaks off after so many moves.
    #[error("it breaks off after move {0}")]
    CutShort(usize),
    /// The board has this many squares to a side instead of 8.
    #[error("its board is {0} × {0}, and only 8 × 8 can be read")]
    BoardSize(u32),
    /// The record is of the game with this name.
    #[error("it is a game of {0}, not Reversi")]
    OtherGame(String),
    /// A score sheet lacks or repeats this number.
    #[error("its score sheet has no move {0}, or has it twice")]
    Numbering(usize),
    /// The game is anti-Reversi. Only [`GameRecord::ordinary`] takes that for an error.
    #[error("it is a game of anti-Reversi, which the fewest discs win")]
    Anti,
}

/// What the user must be told, where text could be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum Caveat {
    /// The moves are legal only with left and right swapped.
    #[display("it starts with Black on d4, so it is read mirrored")]
    Mirrored,
    /// This square was taken for part of a sentence.
    #[display("{_0} stands among words, and is not played")]
    Skipped(Square),
    /// This square was taken for a move, though it is in a sentence.
    #[display("{_0} stands among words, and is played")]
    Played(Square),
    /// The game is anti-Reversi.
    #[display("it is a game of anti-Reversi, which the fewest discs win")]
    Anti,
    /// The game has more comments, or longer ones, than can be kept.
    #[display("its comments are over the limit, and are cut short")]
    CutComments,
}

/// What a file says about a game besides its moves. Whatever it doesn't say is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags {
    /// The name of Black's player.
    pub black: Arc<str>,
    /// The name of White's player.
    pub white: Arc<str>,
    /// The tournament, or the place where it was played.
    pub event: Arc<str>,
    /// The date, in whatever form the file has it.
    pub date: Arc<str>,
}

impl Tags {
    /// The names, the event and the date as they are stored. Each is cut to its limit.
    pub fn to_stored(&self) -> [String; 4] {
        let Self { black, white, event, date } = self;
        [black, white, event, date].map(|tag| Self::fitted(tag).into())
    }

    /// As much of a tag as is kept. A file's tag could fill a whole stored record.
    pub fn fitted(tag: &str) -> &str {
        tag.char_indices().nth(MAX_TAG_CHARS).map_or(tag, |(end, _)| &tag[..end])
    }
}

impl<T: Into<Arc<str>>> From<[T; 4]> for Tags {
    fn from(stored: [T; 4]) -> Self {
        let [black, white, event, date] = stored.map(Into::into);
        Self { black, white, event, date }
    }
}

/// One move of a file, before it is checked.
#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Move(Square),
    Pass,
    /// Text that stands where a square should.
    Mistyped(&'a str),
}

impl Token<'_> {
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Move(square) => Some(square),
            Self::Pass | Self::Mistyped(_) => None,
        }
    }

    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move(_))
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Pass)
    }
}

/// A game from a file, as far as it could be read. A position is a game with no moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameRecord {
    /// Who played it, where and when.
    pub tags: Tags,
    /// The position before the first move.
    pub start: Board,
    /// The moves without passes, and only as far as they are legal.
    pub moves: Vec<Square>,
    /// The other lines that have been tried. Each is legal, and has all its moves from the start.
    pub variations: Vec<Vec<Square>>,
    /// How many of the first moves were given, rather than chosen by the players.
    pub given: usize,
    /// Why the rest can't be read.
    pub error: Option<Box<GameError>>,
    /// The choices that were made in reading it.
    pub caveats: Vec<Caveat>,
    /// Black's share of 64 as the file gives it. See also [`Self::score`].
    pub result: Option<u8>,
    /// The comments, and the other words that PGN can hold.
    pub notes: Notes,
    /// A review's word on each move, for PGN. It is read back as a comment.
    pub annotations: Vec<Annotation>,
    board: Board,
    /// How many moves have been read, written passes included.
    pub(super) moves_read: usize,
}

impl GameRecord {
    /// A game of these moves. It stops with an error at the first that is illegal.
    pub fn of(tags: Tags, start: Board, moves: impl IntoIterator<Item = Square>) -> Self {
        let mut game = Self { tags, start, board: start, ..Self::default() };
        for square in moves {
            game.play(Token::Move(square));
        }
        game
    }

    /// A game with no moves yet, from a position or from the error in reading one.
    pub(super) fn from_position(start: Result<Board, GameError>) -> Self {
        let mut game = Self::default();
        game.set_up(start);
        game
    }

    /// Each move and who made it. A pass has no square.
    pub fn plies(&self) -> impl Iterator<Item = (Seat, Option<Square>)> {
        plies(self.start, &self.moves).into_iter()
    }

    /// The position after the last move that could be read.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The last position, if all of the game could be read.
    pub fn outcome(&self) -> Result<Board, GameError> {
        match self.error.as_deref() {
            Some(error) => Err(error.clone()),
            None => Ok(self.board),
        }
    }

    /// The last position of a game that can be judged by the usual rules.
    pub fn ordinary(&self) -> Result<Board, GameError> {
        if self.is_anti() { Err(GameError::Anti) } else { self.outcome() }
    }

    /// Whether it is a game of anti-Reversi, which the fewest discs win.
    pub fn is_anti(&self) -> bool {
        self.caveats.contains(&Caveat::Anti)
    }

    /// Black's share of 64: by the board if the game was played out, and otherwise as recorded.
    pub fn score(&self) -> Option<i32> {
        if self.board.turn().is_some() {
            return self.result.map(i32::from);
        }

        Some(self.board.final_score(BLACK))
    }

    /// The final lead of `seat` in discs, according to [`Self::score`].
    pub(crate) fn lead(&self, seat: Seat) -> Option<i32> {
        let black_lead = 2 * (self.score()? - i32::from(result::DRAW));
        match seat {
            BLACK => Some(black_lead),
            WHITE => Some(-black_lead),
        }
    }

    /// Sets the start, or the error in reading it. No move may have been played yet.
    pub(super) fn set_up(&mut self, start: Result<Board, GameError>) {
        match start {
            Ok(start) => {
                self.start = start;
                self.board = start;
            }
            Err(error) => self.fail(error),
        }
    }

    /// Records an error, unless there is an earlier one. No move is played after it.
    pub(super) fn fail(&mut self, error: GameError) {
        if self.error.is_none() {
            self.error = Some(Box::new(error));
        }
    }

    pub(super) fn add_caveat(&mut self, caveat: Caveat) {
        if self.caveats.len() < MAX_CAVEATS && !self.caveats.contains(&caveat) {
            self.caveats.push(caveat);
        }
    }

    /// Plays the next move of the file, or records why it can't be played.
    pub(super) fn play(&mut self, token: Token<'_>) {
        if self.error.is_some() {
            return;
        }

        // A game is found to be mirrored before its first move, so that is its first caveat.
        let is_mirrored = self.caveats.first() == Some(&Caveat::Mirrored);
        let token = match token {
            Token::Move(square) if is_mirrored => Token::Move(square.mirrored()),
            _ => token,
        };

        match self.board_after(token) {
            Ok(board) => {
                self.board = board;
                self.moves_read += 1;
                if let Token::Move(square) = token {
                    self.moves.push(square);
                }
            }
            Err(error) => self.fail(error),
        }
    }

    pub(super) fn play_all(&mut self, tokens: &[Token<'_>]) {
        for &token in tokens {
            self.play(token);
        }
    }

    /// Plays a move of a format that says whose move it is.
    pub(super) fn play_as(&mut self, seat: Seat, token: Token<'_>) {
        if token.is_move() && self.board.turn() == Some(seat.other()) {
            self.fail(GameError::OutOfTurn(self.moves_read + 1));
        } else {
            self.play(token);
        }
    }

    fn board_after(&self, token: Token<'_>) -> Result<Board, GameError> {
        let number = self.moves_read + 1;
        let illegal = |written: String, why| GameError::Illegal { number, written, why };

        match token {
            Token::Move(square) => {
                self.board.play(square).map_err(|why| illegal(square.to_string(), why))
            }
            Token::Pass => match self.board.pass() {
                Ok(board) => Ok(board),
                // Some programs end every game with passes.
                Err(IllegalMove::GameOver) => Ok(self.board),
                Err(why) => Err(illegal("pass".into(), why)),
            },
            Token::Mistyped(text) => {
                let written = text.chars().take(MAX_QUOTED).collect();
                Err(GameError::NotASquare { number, written })
            }
        }
    }
}

/// Each move of a legal line and who made it, with the passes put in. A pass has no square.
pub(super) fn plies(start: Board, moves: &[Square]) -> Vec<(Seat, Option<Square>)> {
    let mut plies = Vec::with_capacity(moves.len());
    let mut board = start;

    for &square in moves {
        if let Ok(passed) = board.pass() {
            plies.push((board.side(), None));
            board = passed;
        }
        plies.push((board.side(), Some(square)));
        board = board.after(square);
    }
    plies
}
