//! A game in progress.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::device::Device;
use super::id::Id;
use super::name::fit_name;
use super::player::{PlayerKey, Sitting};
use super::result::Role;
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::{Opponent, Seat, Summary, Transcript};
use crate::games::ufo::{Bout, Contest, Mode, Occasion, Replay};

/// What a game carries from its start to its result, besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The result gets the same id, which is how a save is known to be finished.
    pub id: Id,
    pub ranked: bool,
    /// Moves or shots by mouse, touch and keyboard.
    pub presses: [u32; 3],
}

impl Attempt {
    pub fn new(id: Id, ranked: bool) -> Self {
        Self { id, ranked, presses: [0; 3] }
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

/// The moves or the shots so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedPlay {
    Ufo {
        replay: Replay,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        daily: Option<Date>,
    },
    /// It is stored under its game's name: `{"reversi": TRANSCRIPT}`.
    #[serde(untagged, serialize_with = "write_board", deserialize_with = "read_board")]
    Board(Game, Transcript),
}

fn write_board<S: Serializer>(game: &Game, moves: &Transcript, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map([(game, moves)])
}

fn read_board<'de, D: Deserializer<'de>>(from: D) -> Result<(Game, Transcript), D::Error> {
    BTreeMap::deserialize(from)?.pop_first().ok_or(de::Error::custom("it names no game"))
}

/// Who plays a game. Between friends, `player` moves first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    /// Empty in a save of the first release, which belongs to the player who was named last.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub player: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<String>,
    /// Between friends, as it stood before this game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sitting: Option<Sitting>,
}

impl Party {
    pub fn names_mut(&mut self) -> impl Iterator<Item = (Role, &mut String)> {
        [(Role::Player, &mut self.player)]
            .into_iter()
            .chain(self.friend.as_mut().map(|it| (Role::Friend, it)))
    }

    pub fn names(&self) -> [String; 2] {
        [self.player.clone(), self.friend.clone().unwrap_or_default()]
    }
}

/// Where a player has one game in progress: each board game, and each way to play Hit UFO.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot(PlayerKey, Game, Option<(Mode, Occasion)>);

impl Slot {
    pub fn new(player: PlayerKey, table: ScoreTable) -> Self {
        Self(
            player,
            table.game(),
            table.contest().map(|contest| (contest.mode, contest.occasion())),
        )
    }
}

/// A game that can be continued.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    #[serde(rename = "ticket")]
    pub attempt: Attempt,
    #[serde(rename = "progress")]
    pub play: SavedPlay,
    #[serde(flatten)]
    pub party: Party,
    /// When it was last played. Of two that a player has of one game, the later is continued first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Timestamp>,
}

impl Save {
    /// Who can continue it. Between friends that is whoever began the sitting.
    pub fn owner(&self) -> &str {
        let moves_second = self.transcript().is_some_and(|moves| moves.setup.seat == Seat::Second);
        self.party.friend.as_ref().filter(|_| moves_second).unwrap_or(&self.party.player)
    }

    /// Gives a save of the first release to the names that were used last.
    pub fn adopt(&mut self, [player, friend]: [String; 2]) {
        if !self.party.player.is_empty() {
            return;
        }
        self.party.player = player;
        if let SavedPlay::Board(_, Transcript { setup, .. }) = &mut self.play
            && setup.opponent == Opponent::Friend
        {
            (self.party.friend, setup.seat) = (Some(friend), Seat::First);
        }
    }

    /// Holds the names in a file to the limits of typed ones.
    pub fn fit_names(&mut self) {
        self.party
            .names_mut()
            .filter(|(_, name)| !name.is_empty())
            .for_each(|(_, name)| fit_name(name));
    }

    pub fn slot(&self) -> Slot {
        Slot::new(PlayerKey::of(self.owner()), self.table())
    }
    pub fn game(&self) -> Game {
        self.table().game()
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        if let SavedPlay::Board(_, transcript) = &self.play { Some(transcript) } else { None }
    }

    pub fn table(&self) -> ScoreTable {
        match &self.play {
            SavedPlay::Board(game, moves) => ScoreTable::Board(*game, moves.setup.opponent),
            SavedPlay::Ufo { replay, daily } => ScoreTable::Ufo(Contest::of(replay, *daily)),
        }
    }

    /// Plays the game through. `None` if the rules don't allow it.
    pub fn summary(&self) -> Option<Summary> {
        let (mut bout, is_at_stake) = match &self.play {
            SavedPlay::Board(game, moves) => return (game.info().board?.summarise)(moves),
            SavedPlay::Ufo { replay, daily } => (Bout::resume(replay).ok()?, daily.is_some()),
        };
        bout.first.abandon();
        let referee = bout.current().referee();
        let next = referee.trials() + u32::from(!referee.is_over());
        Some(Summary { next, score: referee.total().score, is_persons_turn: true, is_at_stake })
    }
}
