//! A game in progress.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Device, Game, Id, Table};
use crate::duel::{Duel, Position, Seat, Transcript};
use crate::tictactoe::ultimate;
use crate::{reversi, tictactoe, ufo};

/// What follows a game from its start to its result, besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    /// The result gets the same id, which is how a save is known to be finished.
    pub id: Id,
    pub ranked: bool,
    /// Moves or shots by mouse, touch and keyboard.
    pub presses: [u32; 3],
}

impl Ticket {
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
pub enum Progress {
    Tictactoe(Transcript),
    Ultimate(Transcript),
    Reversi(Transcript),
    Ufo {
        replay: ufo::Replay,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        daily: Option<Date>,
    },
}

impl Progress {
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
    pub ticket: Ticket,
    pub progress: Progress,
}

/// Where a saved game stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Board { ply: usize, persons_turn: bool, own_moves: usize },
    Ufo { trials: u32, score: i32 },
}

impl Save {
    pub fn game(&self) -> Game {
        self.table().game()
    }

    pub fn table(&self) -> Table {
        match &self.progress {
            Progress::Tictactoe(moves) => Table::Board(Game::Tictactoe, moves.setup.opponent),
            Progress::Ultimate(moves) => Table::Board(Game::Ultimate, moves.setup.opponent),
            Progress::Reversi(moves) => Table::Board(Game::Reversi, moves.setup.opponent),
            Progress::Ufo { replay, daily } => {
                daily.map_or(Table::Ufo(replay.settings), Table::Daily)
            }
        }
    }

    /// Plays the game through. `None` if the rules don't allow it.
    pub fn standing(&self) -> Option<Standing> {
        match &self.progress {
            Progress::Tictactoe(transcript) => board_standing::<tictactoe::Board>(transcript),
            Progress::Ultimate(transcript) => board_standing::<ultimate::Board>(transcript),
            Progress::Reversi(transcript) => board_standing::<reversi::Board>(transcript),
            Progress::Ufo { replay, .. } => {
                let mut scene = replay.play().ok()?;
                scene.abandon();
                let referee = scene.referee();
                Some(Standing::Ufo { trials: referee.trials(), score: referee.total().score })
            }
        }
    }
}

fn board_standing<P: Position>(transcript: &Transcript) -> Option<Standing> {
    let duel = Duel::<P>::resume(transcript).ok()?;
    let is_own = |&(seat, _): &(Seat, P::Move)| seat == duel.setup().player();
    duel.setup().opponent.is_among(P::LEVELS).then(|| Standing::Board {
        ply: duel.ply(),
        persons_turn: duel.computer_to_move().is_none(),
        own_moves: duel.line().filter(is_own).count(),
    })
}
