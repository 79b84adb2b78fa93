//! A game in progress.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::id::Id;
use super::table::ScoreTable;
use crate::games::duel::{Computer, Duel, Seat, Transcript};
use crate::games::ufo::{self, Contest};
use crate::games::{Game, reversi, tictactoe, ultimate};
use crate::platform::device::Device;

/// What follows a game from its start to its result, besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The result gets the same id, which is how a save is known to be finished.
    pub id: Id,
    pub ranked: bool,
    /// Moves or shots by mouse, touch and keyboard.
    pub presses: [u32; 3],
}

impl Attempt {
    pub fn new(ranked: bool) -> Self {
        Self { id: Id::random(), ranked, presses: [0; 3] }
    }

    pub fn count(&mut self, device: Device) {
        self.presses[device as usize] = self.presses[device as usize].saturating_add(1);
    }

    /// The device that was used most.
    pub fn device(&self) -> Device {
        let devices = Device::ALL.into_iter().rev();
        devices.max_by_key(|&device| self.presses[device as usize]).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedPlay {
    Tictactoe(Transcript),
    Ultimate(Transcript),
    Reversi(Transcript),
    Ufo {
        replay: ufo::Replay,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        daily: Option<Date>,
    },
}

impl SavedPlay {
    pub fn transcript(&self) -> Option<&Transcript> {
        match self {
            Self::Tictactoe(transcript)
            | Self::Ultimate(transcript)
            | Self::Reversi(transcript) => Some(transcript),
            Self::Ufo { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    #[serde(rename = "ticket")]
    pub attempt: Attempt,
    pub progress: SavedPlay,
}

/// Where a saved game stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveSummary {
    Board { ply: usize, persons_turn: bool, own_moves: usize },
    Ufo { trials: u32, score: i32 },
}

impl Save {
    pub fn game(&self) -> Game {
        self.table().game()
    }

    pub fn table(&self) -> ScoreTable {
        match &self.progress {
            SavedPlay::Tictactoe(moves) => ScoreTable::Board(Game::Tictactoe, moves.setup.opponent),
            SavedPlay::Ultimate(moves) => ScoreTable::Board(Game::Ultimate, moves.setup.opponent),
            SavedPlay::Reversi(moves) => ScoreTable::Board(Game::Reversi, moves.setup.opponent),
            SavedPlay::Ufo { replay, daily } => {
                ScoreTable::Ufo(Contest::new(replay.ruleset, replay.settings, *daily))
            }
        }
    }

    /// Plays the game through. `None` if the rules don't allow it.
    pub fn summary(&self) -> Option<SaveSummary> {
        match &self.progress {
            SavedPlay::Tictactoe(transcript) => board_standing::<tictactoe::Board>(transcript),
            SavedPlay::Ultimate(transcript) => board_standing::<ultimate::Board>(transcript),
            SavedPlay::Reversi(transcript) => board_standing::<reversi::Board>(transcript),
            SavedPlay::Ufo { replay, .. } => {
                let mut scene = replay.play().ok()?;
                scene.abandon();
                let referee = scene.referee();
                Some(SaveSummary::Ufo { trials: referee.trials(), score: referee.total().score })
            }
        }
    }
}

fn board_standing<P: Computer>(transcript: &Transcript) -> Option<SaveSummary> {
    let duel = Duel::<P>::resume(transcript).ok()?;
    let is_own = |&(seat, _): &(Seat, P::Move)| seat == duel.setup().player();
    duel.setup().opponent.is_among(P::LEVELS).then(|| SaveSummary::Board {
        ply: duel.ply(),
        persons_turn: duel.computer_to_move().is_none(),
        own_moves: duel.line().filter(is_own).count(),
    })
}
