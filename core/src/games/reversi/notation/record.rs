//! A game as a file gives it.

use std::sync::Arc;

use crate::games::duel::{Position, Seat};
use crate::games::reversi::board::{Board, IllegalMove};
use crate::games::reversi::square::Square;

/// Why one game or position can't be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GameError {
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
    #[error("its score sheet has no move {0}, or has it twice")]
    Numbering(usize),
    #[error("it is a game of anti-Reversi, which the fewest discs win")]
    Anti,
}

/// What a reader must be told, where text could be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum Caveat {
    #[display("it starts with Black on d4, so it is read mirrored")]
    Mirrored,
    #[display("{_0} stands among words, and is not played")]
    Skipped(Square),
    #[display("{_0} stands among words, and is played")]
    Played(Square),
    #[display("it is a game of anti-Reversi, which the fewest discs win")]
    Anti,
}

/// What a file says about a game besides its moves. Whatever it doesn't say is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags {
    pub black: Arc<str>,
    pub white: Arc<str>,
    pub event: Arc<str>,
    pub date: Arc<str>,
}

/// One move of a file, before it is checked.
#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Move(Square),
    Pass,
    /// Stands where a square should.
    Mistyped(&'a str),
}

/// A game from a file, as far as it could be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameRecord {
    pub tags: Tags,
    pub start: Board,
    /// Without passes, and only as far as they are legal.
    pub moves: Vec<Square>,
    /// Why the rest can't be read.
    pub error: Option<Box<GameError>>,
    pub caveats: Vec<Caveat>,
    /// Black's share of 64 as the file gives it. A game that wasn't played out has no other.
    pub result: Option<u8>,
    /// What to write after each move in PGN, such as `? {loses 6}`. They are never read.
    pub remarks: Vec<String>,
    board: Board,
    /// The moves so far, written passes included.
    pub(super) written: usize,
}

impl GameRecord {
    pub fn starting_at(start: Board) -> Self {
        Self { start, board: start, ..Self::default() }
    }

    pub fn of(tags: Tags, start: Board, moves: impl IntoIterator<Item = Square>) -> Self {
        let mut game = Self { tags, ..Self::starting_at(start) };
        moves.into_iter().for_each(|square| game.take(Token::Move(square)));
        game
    }

    /// Each move and who made it. A pass has no square.
    pub fn plies(&self) -> impl Iterator<Item = (Seat, Option<Square>)> {
        let mut board = self.start;
        self.moves.iter().flat_map(move |&square| {
            let mover = board.after_forced_pass();
            let pass = (mover != board).then(|| (board.side(), None));
            board = mover.after(square);
            pass.into_iter().chain([(mover.side(), Some(square))])
        })
    }

    /// Before any move.
    pub(super) fn set_up(&mut self, start: Result<Board, GameError>) {
        match start {
            Ok(start) => (self.start, self.board) = (start, start),
            Err(error) => self.error = Some(error.into()),
        }
    }

    pub(super) fn refused(error: GameError) -> Self {
        Self { error: Some(error.into()), ..Self::default() }
    }

    /// After the last of its moves.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The last position, if all of it could be read.
    pub fn outcome(&self) -> Result<Board, GameError> {
        self.error.as_deref().map_or(Ok(self.board), |error| Err(error.clone()))
    }

    /// The last position of a game that can be judged by the usual rules.
    pub fn ordinary(&self) -> Result<Board, GameError> {
        if self.is_anti() { Err(GameError::Anti) } else { self.outcome() }
    }

    pub fn is_anti(&self) -> bool {
        self.caveats.contains(&Caveat::Anti)
    }

    /// Black's share of 64: by the board if the game was played out, and otherwise as recorded.
    pub fn score(&self) -> Option<i32> {
        let played_out = self.board.lead(Seat::First).filter(|_| self.board.turn().is_none());
        played_out.map(|lead| 32 + lead / 2).or(self.result.map(i32::from))
    }

    /// Only the first few are kept, since a file can have any number.
    pub(super) fn warn(&mut self, caveat: Caveat) {
        if self.caveats.len() < 8 && !self.caveats.contains(&caveat) {
            self.caveats.push(caveat);
        }
    }

    pub(super) fn take(&mut self, mut token: Token<'_>) {
        if let (Token::Move(square), Some(Caveat::Mirrored)) = (&mut token, self.caveats.first()) {
            *square = square.mirrored();
        }
        if self.error.is_none() {
            match self.next_board(token) {
                Ok(board) => (self.board, self.written) = (board, self.written + 1),
                Err(error) => return self.error = Some(error.into()),
            }
            if let Token::Move(square) = token {
                self.moves.push(square);
            }
        }
    }

    fn next_board(&self, token: Token<'_>) -> Result<Board, GameError> {
        let number = self.written + 1;
        let illegal = |written: String, why| GameError::Illegal { number, written, why };
        match token {
            Token::Move(at) => self.board.play(at).map_err(|why| illegal(at.to_string(), why)),
            Token::Pass => match self.board.pass() {
                // Some programs end every game with passes.
                Err(IllegalMove::GameOver) => Ok(self.board),
                passed => passed.map_err(|why| illegal("pass".into(), why)),
            },
            Token::Mistyped(text) => {
                Err(GameError::NotASquare { number, written: text.chars().take(12).collect() })
            }
        }
    }
}
