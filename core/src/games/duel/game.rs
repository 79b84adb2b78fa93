//! A game is its setup, its seed and its list of moves. Undo, redo and resume derive from that.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::reason::spelt;
use super::seat::Seat;
use super::setup::Setup;
use super::time::Clock;
use crate::games::random::Random;

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub setup: Setup,
    pub seed: u64,
    /// A set-up position that the moves start from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// Separated by spaces, without passes.
    pub moves: String,
    /// How many of the last moves are taken back and can be redone.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub undone: usize,
    /// How many of the first moves the players didn't choose: an opening, or another game's.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub given: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
}

impl Transcript {
    /// Some moves from the usual start.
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
    #[error("move {0} is not legal")]
    Move(usize),
    #[error("more moves are undone than were played")]
    Undone,
    #[error("its starting position can't be read")]
    Start,
}

/// A board game in play, with every position that it has had.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel<P: Position> {
    setup: Setup,
    seed: u64,
    start: Option<String>,
    moves: Vec<P::Move>,
    /// The position before each move, and the one after the last.
    positions: Vec<P>,
    /// How many of `moves` are on the board.
    ply: usize,
    given: usize,
    pub clock: Option<Clock>,
}

impl<P: Position> Duel<P> {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let (moves, positions) = (Vec::new(), vec![P::default()]);
        Self { setup, seed, start: None, moves, positions, ply: 0, given: 0, clock: None }
    }

    pub fn resume(transcript: &Transcript) -> Result<Self, TranscriptError> {
        let mut duel = Self::new(transcript.setup, transcript.seed);
        if let Some(start) = &transcript.start {
            duel.positions = vec![P::set_up(start).ok_or(TranscriptError::Start)?];
            duel.start = Some(start.clone());
        }
        for (index, word) in transcript.moves.split_whitespace().enumerate() {
            let played = word.parse().ok().and_then(|chosen| duel.play(chosen).ok());
            played.ok_or(TranscriptError::Move(index + 1))?;
        }
        duel.ply = duel.ply.checked_sub(transcript.undone).ok_or(TranscriptError::Undone)?;
        (duel.given, duel.clock) = (transcript.given.min(duel.moves.len()), transcript.clock);
        Ok(duel)
    }

    pub fn transcript(&self) -> Transcript {
        let (start, undone) = (self.start.clone(), self.moves.len() - self.ply);
        let (given, clock) = (self.given, self.clock);
        Transcript {
            start,
            undone,
            given,
            clock,
            ..Transcript::new(self.setup, self.seed, spelt(&self.moves))
        }
    }

    /// How many of the first moves the players didn't choose.
    pub fn given(&self) -> usize {
        self.given
    }

    /// The person whose time ran out, which loses the game.
    pub fn flagged(&self) -> Option<Seat> {
        let is_out = |&seat: &Seat| self.clock.is_some_and(|clock| clock.left(seat).is_zero());
        self.position()
            .turn()
            .filter(|seat| is_out(seat) && self.setup.level_at(*seat).is_none() && !self.can_redo())
    }

    /// Whose move it is. `None` once the game is over, on the board or on time.
    pub fn turn(&self) -> Option<Seat> {
        self.position().turn().filter(|_| self.flagged().is_none())
    }

    /// `None` for a draw, and while the game goes on.
    pub fn winner(&self) -> Option<Seat> {
        self.flagged()
            .map(Seat::other)
            .or(self.position().winner().filter(|_| self.turn().is_none()))
    }

    /// The final lead of `seat`. As in tournaments, a loss on time is by the least that one can lose by.
    pub fn lead(&self, seat: Seat) -> Option<i32> {
        let lead = self.position().lead(seat)?;
        Some(self.flagged().map_or(lead, |flagged| if flagged == seat { -2 } else { 2 }))
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn position(&self) -> P {
        self.positions[self.ply]
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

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

    /// Goes to the position after so many moves, or as near as there is.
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
        let mover = self.positions[self.ply.checked_sub(1)?].turn()?;
        (self.position().turn() == Some(mover)).then(|| mover.other())
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<u8> {
        self.setup.level_at(self.position().turn()?)
    }

    /// The random numbers for the computer's next move. They follow from the seed, so it repeats a game.
    pub fn random(&self) -> Random {
        Random::new(self.seed, self.ply as u64)
    }

    pub fn play(&mut self, chosen: P::Move) -> Result<(), P::Illegal> {
        let next = self.position().play(chosen)?;
        self.cut();
        self.moves.push(chosen);
        self.positions.push(next);
        self.ply += 1;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.last_turn().is_some() && self.flagged().is_none()
    }

    pub fn can_redo(&self) -> bool {
        self.ply < self.moves.len()
    }

    /// Goes back to a person's last turn, over passes and the computer's moves.
    pub fn undo(&mut self) {
        self.ply = self.last_turn().unwrap_or(self.ply);
    }

    /// Goes on to a person's next turn, or as far as the moves reach.
    pub fn redo(&mut self) {
        let end = self.moves.len();
        self.ply = (self.ply + 1..end).find(|&ply| self.is_persons_turn(ply)).unwrap_or(end);
    }

    fn last_turn(&self) -> Option<usize> {
        (self.given..self.ply).rev().find(|&ply| self.is_persons_turn(ply))
    }

    fn is_persons_turn(&self, ply: usize) -> bool {
        self.positions[ply].turn().is_some_and(|seat| self.setup.level_at(seat).is_none())
    }
}

#[cfg(test)]
mod tests {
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
        assert_eq!((duel.ply(), duel.can_undo()), (2, false));
        duel.redo();
        duel.clock.as_mut().unwrap().charge(Seat::Second, std::time::Duration::MAX);
        let duel = Duel::<Board>::resume(&duel.transcript()).unwrap();
        assert_eq!(
            (duel.turn(), duel.winner(), duel.lead(Seat::Second)),
            (None, Some(Seat::First), Some(-2))
        );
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
