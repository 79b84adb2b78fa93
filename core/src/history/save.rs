//! A game in progress.

use std::collections::BTreeMap;
use std::iter;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::device::Device;
use super::id::Id;
use super::name::fit_name;
use super::result::Role;
use super::series::Series;
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::{Opponent, Seat, Summary, Transcript};
use crate::games::ufo::{Bout, Contest, Replay};

/// What a game carries from its start to its result, besides its moves and its players.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The result gets the same id, which is how a save is known to be finished.
    pub id: Id,
    /// Whether the game has had no undo, hint or chosen seed so far.
    pub ranked: bool,
    /// How many moves or shots were made with each of [`Device::ALL`].
    pub presses: [u32; 3],
}

impl Attempt {
    /// A game in which nothing has been pressed yet.
    pub fn new(id: Id, ranked: bool) -> Self {
        Self { id, ranked, presses: [0; 3] }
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
#[serde(default)]
pub struct Party {
    /// The only player, or the friend who moves first. Empty in a save of the first release.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub player: String,
    /// The friend who moves second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<String>,
    /// The friends' series, as it stood before this game.
    #[serde(rename = "sitting", skip_serializing_if = "Option::is_none")]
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
    /// Its id, and whether it is still ranked. Files keep the key that the first release gave it.
    #[serde(rename = "ticket")]
    pub attempt: Attempt,
    /// The moves or the shots so far.
    #[serde(rename = "progress")]
    pub play: SavedPlay,
    /// Who is playing it.
    #[serde(flatten)]
    pub party: Party,
    /// When it was last played. If a player has two saves of one game, the later is continued.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Timestamp>,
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

    /// Names the players of a save of the first release. Any other save is left as it is.
    pub(crate) fn adopt(&mut self, player: &str, friend: &str) {
        if !self.party.player.is_empty() {
            return;
        }

        self.party.player = player.into();
        if let SavedPlay::Board(_, Transcript { setup, .. }) = &mut self.play
            && setup.opponent == Opponent::Friend
        {
            self.party.friend = Some(friend.into());
            setup.seat = Seat::First;
        }
    }

    /// Holds the names in a file to the limits of typed ones.
    pub(crate) fn fit_names(&mut self) {
        for name in iter::once(&mut self.party.player).chain(&mut self.party.friend) {
            if !name.is_empty() {
                fit_name(name);
            }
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
            SavedPlay::Ufo { replay, daily } => ScoreTable::Ufo(Contest::of(replay, *daily)),
        }
    }

    /// Plays the game through to where it stands. `None` if the rules don't allow it.
    pub fn summary(&self) -> Option<Summary> {
        match &self.play {
            SavedPlay::Board(game, moves) => (game.info().board?.rules.summarise)(moves),
            SavedPlay::Ufo { replay, daily } => summarise_ufo(replay, daily.is_some()),
        }
    }
}

fn summarise_ufo(replay: &Replay, is_daily: bool) -> Option<Summary> {
    let mut bout = Bout::resume(replay).ok()?;
    bout.first.abandon();

    let referee = bout.current().referee();
    Some(Summary {
        next: referee.trials() + u32::from(!referee.is_over()),
        score: referee.total().score,
        is_persons_turn: true,
        is_at_stake: is_daily,
    })
}
