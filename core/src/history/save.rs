//! A game in progress.

use std::collections::BTreeMap;
use std::iter;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::device::Device;
use super::id::Id;
use super::result::{GameResult, Role};
use super::series::Series;
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::{Seat, Summary, Transcript};
use crate::games::ufo::{Bout, Contest, Replay};

/// What a game carries from its start to its result, besides its moves and its players.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Only one session writes under an id. One that continues another's save takes a new id.
    ///
    /// The result gets the id of the last save, which is how that save is known to be finished.
    pub id: Id,
    /// The id that the game began with, if it has had others since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<Id>,
    /// Whether the game has had no undo, hint or chosen seed so far.
    pub ranked: bool,
    /// How many moves or shots were made with each of [`Device::ALL`].
    pub presses: [u32; 3],
}

impl Attempt {
    /// A game in which nothing has been pressed yet.
    pub fn new(id: Id, ranked: bool) -> Self {
        Self { id, family: None, ranked, presses: [0; 3] }
    }

    /// The id that the game began with. Every fork of it has the same.
    pub fn family(&self) -> Id {
        self.family.unwrap_or(self.id)
    }

    /// The same game under a new id.
    pub(crate) fn continued_as(self, id: Id) -> Self {
        Self { id, family: Some(self.family()), ..self }
    }

    /// Counts a move or a shot.
    pub fn count(&mut self, device: Device) {
        let presses = &mut self.presses[device as usize];
        *presses = presses.saturating_add(1);
    }

    /// The device that was used most. In a tie, it is the first in [`Device::ALL`].
    pub fn device(&self) -> Device {
        let last_to_first = Device::ALL.into_iter().rev();
        last_to_first.max_by_key(|&device| self.presses[device as usize]).unwrap_or_default()
    }
}

/// The moves or the shots so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedPlay {
    /// A game of Hit UFO.
    Ufo {
        /// Its inputs so far.
        replay: Replay,
        /// The date, if it is a Daily.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        daily: Option<Date>,
        /// The score to beat, if a link has set the game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to_beat: Option<i32>,
    },
    /// A board game. It is stored under the game's name: `{"reversi": TRANSCRIPT}`.
    #[serde(untagged, serialize_with = "write_board", deserialize_with = "read_board")]
    Board(Game, Transcript),
}

fn write_board<S: Serializer>(game: &Game, moves: &Transcript, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map([(game, moves)])
}

fn read_board<'de, D: Deserializer<'de>>(from: D) -> Result<(Game, Transcript), D::Error> {
    BTreeMap::deserialize(from)?.pop_first().ok_or(de::Error::custom("it names no game"))
}

/// Who plays a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// The only player, or the friend who moves first.
    pub player: String,
    /// The friend who moves second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<String>,
    /// The friends' series, as it stood before this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
}

impl Party {
    /// The player's name and the friend's, which is empty if there is no friend.
    pub fn names(&self) -> [String; 2] {
        [self.player.clone(), self.friend.clone().unwrap_or_default()]
    }

    /// Each name, with its role.
    pub(crate) fn roles(&self) -> impl Iterator<Item = (Role, &str)> {
        let friend = self.friend.as_deref().map(|name| (Role::Friend, name));
        iter::once((Role::Player, self.player.as_str())).chain(friend)
    }
}

/// A game that can be continued.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// Its id, and whether it is still ranked.
    #[serde(flatten)]
    pub attempt: Attempt,
    /// The moves or the shots so far.
    pub play: SavedPlay,
    /// Who is playing it.
    #[serde(flatten)]
    pub party: Party,
    /// When it was last played.
    pub at: Timestamp,
}

impl Save {
    /// The name of the player who can continue it. Between friends, that is whoever began the series.
    pub fn owner(&self) -> &str {
        let moves_second = self.transcript().is_some_and(|moves| moves.setup.seat == Seat::Second);
        match &self.party.friend {
            Some(second_mover) if moves_second => second_mover,
            _ => &self.party.player,
        }
    }

    /// Whether a result with this save's id is how this very play ended.
    pub(crate) fn is_ended_by(&self, result: &GameResult) -> bool {
        match (self.transcript(), result.transcript()) {
            (Some(moves), Some(ending)) => leads_to(moves, ending),
            _ => true,
        }
    }

    /// Whether `other` holds all of this game's play, and perhaps more.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        match (&self.play, &other.play) {
            (SavedPlay::Board(_, moves), SavedPlay::Board(_, others)) => leads_to(moves, others),
            (SavedPlay::Ufo { replay, .. }, SavedPlay::Ufo { replay: others, .. }) => {
                let mut pairs = replay.each().zip(others.each());
                pairs.all(|(own, other)| {
                    own.steps <= other.steps && other.inputs.starts_with(&own.inputs)
                })
            }
            (SavedPlay::Board(..) | SavedPlay::Ufo { .. }, _) => false,
        }
    }

    /// The game that it is a save of.
    pub fn game(&self) -> Game {
        self.table().game()
    }

    /// The moves of a board game.
    pub fn transcript(&self) -> Option<&Transcript> {
        if let SavedPlay::Board(_, transcript) = &self.play { Some(transcript) } else { None }
    }

    /// The table that its result will be in.
    pub fn table(&self) -> ScoreTable {
        match &self.play {
            SavedPlay::Board(game, moves) => ScoreTable::Board(*game, moves.setup.opponent),
            SavedPlay::Ufo { replay, daily, .. } => ScoreTable::Ufo(Contest::of(replay, *daily)),
        }
    }

    /// Plays the game through to where it stands. `None` if the rules don't allow it.
    pub fn summary(&self) -> Option<Summary> {
        match &self.play {
            SavedPlay::Board(game, moves) => (game.info().board?.rules.summarise)(moves),
            SavedPlay::Ufo { replay, daily, .. } => summarise_ufo(replay, daily.is_some()),
        }
    }
}

/// Whether `later` is `earlier`, or `earlier` played on.
pub(super) fn leads_to(earlier: &Transcript, later: &Transcript) -> bool {
    if earlier.undone > 0 || later.undone > 0 {
        return earlier.moves == later.moves && earlier.undone == later.undone;
    }

    let mut later_moves = later.moves.split_whitespace();
    earlier.moves.split_whitespace().all(|written| later_moves.next() == Some(written))
}

fn summarise_ufo(replay: &Replay, is_daily: bool) -> Option<Summary> {
    let bout = Bout::resume(replay).ok()?;

    let referee = bout.current().referee();
    let next_trial = referee.trials() + u32::from(!referee.is_over());
    Some(Summary {
        next: replay.settings.stage.map_or(next_trial, u32::from),
        score: referee.total().score,
        is_persons_turn: true,
        is_at_stake: is_daily,
    })
}
