//! A game is its setup, its seed and its list of moves. Undo, redo and resume derive from that.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::reason::join_moves;
use super::seat::Seat;
use super::setup::Setup;
use super::time::Clock;
use crate::games::random::Random;

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    /// Who plays which side.
    pub setup: Setup,
    /// The seed of the computer's random choices.
    pub seed: u64,
    /// A set-up position that the moves start from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The moves, separated by spaces. Passes are left out.
    pub moves: String,
    /// How many of the last moves are taken back and can be redone.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub undone: usize,
    /// How many of the first moves the players didn't choose, such as those of a set opening or
    /// of another game.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub given: usize,
    /// The clock of a timed game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
}

impl Transcript {
    /// An untimed game with these moves from the usual start.
    pub fn new(setup: Setup, seed: u64, moves: impl Into<String>) -> Self {
        Self { setup, seed, start: None, moves: moves.into(), undone: 0, given: 0, clock: None }
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// Why a stored game can't be played through.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TranscriptError {
    /// The move with this number, counted from 1, is unreadable or illegal.
    #[error("move {0} is not legal")]
    Move(usize),
    /// `undone` is greater than the number of moves.
    #[error("more moves are undone than were played")]
    Undone,
    /// `start` isn't a position of this game.
    #[error("its starting position can't be read")]
    Start,
}

/// A board game in play, with every position that it has had.
///
/// ```
/// use roundel_core::games::duel::{Duel, Opponent, Seat, Setup};
/// use roundel_core::games::tictactoe::Board;
///
/// let mut duel = Duel::<Board>::new(Setup::against(Opponent::Friend), 1);
/// for cell in ["1", "4", "2", "5", "3"] {
///     duel.play(cell.parse().unwrap())?;
/// }
/// assert_eq!(duel.winner(), Some(Seat::First));
///
/// // A transcript also keeps the moves that are undone.
/// duel.undo();
/// let mut resumed = Duel::<Board>::resume(&duel.transcript())?;
/// assert_eq!(resumed.winner(), None);
///
/// resumed.redo();
/// assert_eq!(resumed.winner(), Some(Seat::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Duel<P: Position> {
    setup: Setup,
    seed: u64,
    /// The text of the first position, if it was set up.
    start: Option<String>,
    /// Every move, the undone ones included.
    moves: Vec<P::Move>,
    /// The position before each move, and the one after the last.
    positions: Vec<P>,
    /// How many of `moves` are on the board.
    ply: usize,
    given: usize,
    /// The clock of a timed game.
    pub clock: Option<Clock>,
}

impl<P: Position> Duel<P> {
    /// An untimed game at the usual start.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            setup,
            seed,
            start: None,
            moves: Vec::new(),
            positions: vec![P::default()],
            ply: 0,
            given: 0,
            clock: None,
        }
    }

    /// Plays through a stored game, to where it was left.
    pub fn resume(transcript: &Transcript) -> Result<Self, TranscriptError> {
        let mut duel = Self::new(transcript.setup, transcript.seed);
        if let Some(start) = &transcript.start {
            duel.positions[0] = P::set_up(start).ok_or(TranscriptError::Start)?;
            duel.start = Some(start.clone());
        }

        for (index, word) in transcript.moves.split_whitespace().enumerate() {
            let number = index + 1;
            let chosen = word.parse().map_err(|_| TranscriptError::Move(number))?;
            duel.play(chosen).map_err(|_| TranscriptError::Move(number))?;
        }

        duel.ply = duel.ply.checked_sub(transcript.undone).ok_or(TranscriptError::Undone)?;
        duel.given = transcript.given.min(duel.moves.len());
        duel.clock = transcript.clock;
        Ok(duel)
    }

    /// The game as it is stored.
    pub fn transcript(&self) -> Transcript {
        Transcript {
            setup: self.setup,
            seed: self.seed,
            start: self.start.clone(),
            moves: join_moves(&self.moves),
            undone: self.moves.len() - self.ply,
            given: self.given,
            clock: self.clock,
        }
    }

    /// How many of the first moves the players didn't choose.
    pub fn given(&self) -> usize {
        self.given
    }

    /// The side that has lost on time. The computer never does, and nobody does in a position that
    /// has moves to redo.
    pub fn flagged(&self) -> Option<Seat> {
        let clock = self.clock?;
        let seat = self.position().turn()?;
        if self.can_redo() || !self.is_persons_turn(self.ply) {
            return None;
        }
        clock.left(seat).is_zero().then_some(seat)
    }

    /// Whose move it is. `None` once the game is over, on the board or on time.
    pub fn turn(&self) -> Option<Seat> {
        if self.flagged().is_some() { None } else { self.position().turn() }
    }

    /// Who has won, on the board or on time. `None` for a draw, and while the game goes on.
    pub fn winner(&self) -> Option<Seat> {
        if let Some(flagged) = self.flagged() {
            Some(flagged.other())
        } else if self.position().turn().is_none() {
            self.position().winner()
        } else {
            None
        }
    }

    /// The final lead of `seat`, in a game that keeps score. A game that ends on time has none.
    pub fn lead(&self, seat: Seat) -> Option<i32> {
        if self.flagged().is_some() { None } else { self.position().lead(seat) }
    }

    /// Who plays which side.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The position that is on the board.
    pub fn position(&self) -> P {
        self.positions[self.ply]
    }

    /// The position after `ply` moves, or the last if there are fewer.
    pub fn position_at(&self, ply: usize) -> P {
        self.positions[ply.min(self.moves.len())]
    }

    /// How many moves are on the board. Passes don't count.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The move that led to the position on the board.
    pub fn last_move(&self) -> Option<P::Move> {
        self.moves[..self.ply].last().copied()
    }

    /// The move that a redo would start with.
    pub fn next_move(&self) -> Option<P::Move> {
        self.moves.get(self.ply).copied()
    }

    /// The first position, and every move from there.
    pub fn history(&self) -> (P, &[P::Move]) {
        (self.positions[0], &self.moves)
    }

    /// The moves that lead to the current position.
    pub fn played(&self) -> &[P::Move] {
        let (_, moves) = self.history();
        &moves[..self.ply()]
    }

    /// Whether its moves, with any that are undone, end the game on the board.
    pub fn is_played_out(&self) -> bool {
        let (_, moves) = self.history();
        self.position_at(moves.len()).turn().is_none()
    }

    /// Goes to the position after `ply` moves, or to the last if there are fewer.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.moves.len());
    }

    /// Forgets the moves that are undone.
    pub fn cut(&mut self) {
        self.moves.truncate(self.ply);
        self.positions.truncate(self.ply + 1);
    }

    /// Every move and who made it, the undone ones included.
    pub fn line(&self) -> impl Iterator<Item = (Seat, P::Move)> {
        self.positions.iter().filter_map(P::turn).zip(self.moves.iter().copied())
    }

    /// The side that had to pass after the last move.
    pub fn passed(&self) -> Option<Seat> {
        let previous = self.positions[..self.ply].last()?;
        let mover = previous.turn()?;
        if self.position().turn() == Some(mover) { Some(mover.other()) } else { None }
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<u8> {
        self.setup.level_at(self.position().turn()?)
    }

    /// The random numbers for the computer's next move. They depend only on the seed and the ply,
    /// so the same seed and the same moves get the same replies.
    pub fn random(&self) -> Random {
        Random::new(self.seed, self.ply as u64)
    }

    /// Plays a move, and forgets those that are undone. An illegal move changes nothing.
    pub fn play(&mut self, chosen: P::Move) -> Result<(), P::Illegal> {
        let next = self.position().play(chosen)?;

        self.cut();
        self.moves.push(chosen);
        self.positions.push(next);
        self.ply += 1;
        Ok(())
    }

    /// Whether a person has a move to take back. A loss on time can't be undone.
    pub fn can_undo(&self) -> bool {
        self.last_persons_turn().is_some() && self.flagged().is_none()
    }

    /// Whether any move is undone.
    pub fn can_redo(&self) -> bool {
        self.ply < self.moves.len()
    }

    /// Goes back to a person's last turn, over passes and the computer's moves.
    pub fn undo(&mut self) {
        if let Some(ply) = self.last_persons_turn() {
            self.ply = ply;
        }
    }

    /// Goes on to a person's next turn, or as far as the moves reach.
    pub fn redo(&mut self) {
        let end = self.moves.len();
        self.ply = (self.ply + 1..end).find(|&ply| self.is_persons_turn(ply)).unwrap_or(end);
    }

    /// The ply of the latest move that a person chose.
    fn last_persons_turn(&self) -> Option<usize> {
        (self.given..self.ply).rev().find(|&ply| self.is_persons_turn(ply))
    }

    fn is_persons_turn(&self, ply: usize) -> bool {
        self.positions[ply].turn().is_some_and(|seat| self.setup.level_at(seat).is_none())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::games::duel::setup::Opponent;
    use crate::games::reversi::Board;

    const WHITE_MOVES_TWICE: &str = "d3 c3 b3 b2 f5 a3 a1 c1";

    fn resume(setup: Setup, moves: &str) -> Result<Duel<Board>, TranscriptError> {
        Duel::resume(&Transcript::new(setup, 1, moves))
    }

    #[test]
    fn between_friends_undo_takes_back_one_move() {
        let setup = Setup::against(Opponent::Friend);
        let mut duel = resume(setup, &format!("{WHITE_MOVES_TWICE} e3")).unwrap();
        duel.undo();
        assert_eq!(duel.position(), resume(setup, WHITE_MOVES_TWICE).unwrap().position());
        assert_eq!(duel.passed(), Some(Seat::First));
    }

    #[test]
    fn undo_and_redo_skip_passes_and_the_computers_moves() {
        let setup = Setup::against(Opponent::Level(2));
        assert_eq!(resume(setup, WHITE_MOVES_TWICE).unwrap().computer_to_move(), Some(2));

        let mut duel = resume(setup, &format!("{WHITE_MOVES_TWICE} e3")).unwrap();
        duel.undo();
        assert_eq!(duel.ply(), 6);
        duel.redo();
        assert_eq!(duel.ply(), 9);
    }

    #[test]
    fn the_computers_opening_move_cannot_be_undone() {
        let setup = Setup { seat: Seat::Second, ..Setup::against(Opponent::Level(2)) };
        assert!(!resume(setup, "f5").unwrap().can_undo());
        assert!(resume(setup, "f5 d6").unwrap().can_undo());
    }

    #[test]
    fn a_transcript_keeps_the_redo_history_until_a_new_move() {
        let mut duel = resume(Setup::against(Opponent::Friend), "f5 d6 c3").unwrap();
        duel.undo();
        duel.undo();
        assert_eq!(Duel::resume(&duel.transcript()).as_ref(), Ok(&duel));

        duel.play("f6".parse().unwrap()).unwrap();
        assert_eq!(duel.transcript().moves, "f5 f6");
    }

    #[test]
    fn given_moves_cannot_be_undone_and_running_out_of_time_loses() {
        let given = Transcript {
            given: 2,
            clock: Some(Clock::new(1)),
            ..Transcript::new(Setup::against(Opponent::Friend), 1, "f5 d6 c3")
        };
        let mut duel = Duel::<Board>::resume(&given).unwrap();
        duel.undo();
        assert_eq!(duel.ply(), 2);
        assert!(!duel.can_undo());

        duel.redo();
        duel.clock.as_mut().unwrap().charge(Seat::Second, Duration::MAX);
        let duel = Duel::<Board>::resume(&duel.transcript()).unwrap();
        assert_eq!(duel.turn(), None);
        assert_eq!(duel.winner(), Some(Seat::First));
        assert_eq!(duel.lead(Seat::Second), None);
    }

    #[test]
    fn an_illegal_move_changes_nothing() {
        let mut duel = resume(Setup::against(Opponent::Friend), "f5 d6").unwrap();
        duel.undo();
        let before = duel.clone();
        assert!(duel.play("a1".parse().unwrap()).is_err());
        assert_eq!(duel, before);
        assert_eq!(resume(duel.setup(), "f5 a1"), Err(TranscriptError::Move(2)));
    }
}
