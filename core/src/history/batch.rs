//! Many games of Reversi in one record.
//!
//! A record for each would make a large library slow to load, and several times larger in memory.

use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::id::Id;
use super::listed::{Details, ListedGame, TagPool};
use crate::games::duel::{Notes, Position, join_moves};
use crate::games::reversi::{Board, joined_squares, notation, squares};

/// A batch is ended once its games have about this many bytes. Their JSON can be a few times
/// longer, and a record's limit is 1 MiB.
const FULL_BYTES: usize = 200_000;

/// Games that were added to the library together.
///
/// It is only a container: each game is deleted, restored and erased by its own id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredBatch", try_from = "StoredBatch")]
pub struct Batch {
    /// It is derived from the ids of the games.
    pub id: Id,
    /// The games.
    pub games: Vec<Arc<ListedGame>>,
}

impl Batch {
    fn of(games: Vec<Arc<ListedGame>>) -> Self {
        let id = games.iter().fold(Id::new(0), |id, game| id.joined_with(game.id));
        Self { id, games }
    }

    /// As many batches as these games need.
    pub fn all_of(games: impl IntoIterator<Item = Arc<ListedGame>>) -> Vec<Self> {
        let mut batches = Vec::new();
        let mut gathered = Vec::new();
        let mut bytes = 0;

        for game in games {
            bytes += bytes_of(&game);
            gathered.push(game);
            if bytes >= FULL_BYTES {
                batches.push(Self::of(std::mem::take(&mut gathered)));
                bytes = 0;
            }
        }

        if !gathered.is_empty() {
            batches.push(Self::of(gathered));
        }
        batches
    }

    /// The id of each game.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.games.iter().map(|game| game.id)
    }

    /// Keeps the games whose ids pass a test. Returns whether any is left.
    pub(crate) fn retain(&mut self, mut is_wanted: impl FnMut(Id) -> bool) -> bool {
        let count = self.games.len();
        self.games.retain(|game| is_wanted(game.id));
        if self.games.len() < count {
            *self = Self::of(std::mem::take(&mut self.games));
        }
        !self.games.is_empty()
    }
}

/// About how long a game is when it is stored.
fn bytes_of(game: &Arc<ListedGame>) -> usize {
    const FIELD_NAMES: usize = 80;

    if game.details().is_some() {
        return serde_json::to_vec(&StoredGame::from(&**game)).map_or(0, |json| json.len());
    }
    let tags: usize = game.tag_texts().iter().map(|tag| tag.len()).sum();
    FIELD_NAMES + tags + 2 * game.moves.len()
}

#[derive(Serialize, Deserialize)]
struct StoredBatch {
    id: Id,
    games: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: Id,
    tags: [String; 4],
    /// They are run together, such as `f5d6`.
    moves: String,
    result: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<String>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    notes: Notes,
}

impl From<&ListedGame> for StoredGame {
    fn from(game: &ListedGame) -> Self {
        let Details { start, given, variations, notes, .. } =
            game.details().cloned().unwrap_or_default();

        let mut moves = String::with_capacity(2 * game.moves.len());
        for square in &game.moves {
            write!(moves, "{square}").ok();
        }

        Self {
            id: game.id,
            tags: game.tags.to_stored(),
            moves,
            result: game.score,
            start: (start != Board::default()).then(|| notation::write_position(&start)),
            given: (given > 0).then_some(given),
            variations: variations.iter().map(|line| join_moves(line)).collect(),
            notes,
        }
    }
}

impl From<Batch> for StoredBatch {
    fn from(Batch { id, games }: Batch) -> Self {
        Self { id, games: games.iter().map(|game| StoredGame::from(&**game)).collect() }
    }
}

impl TryFrom<StoredBatch> for Batch {
    type Error = &'static str;

    fn try_from(StoredBatch { id, games }: StoredBatch) -> Result<Self, Self::Error> {
        let mut pool = TagPool::default();
        let mut listed = Vec::with_capacity(games.len());

        for game in games {
            let moves = joined_squares(&game.moves).ok_or("a move is no square")?;
            let start = match &game.start {
                Some(written) => Board::set_up(written).ok_or("a start is no position")?,
                None => Board::default(),
            };

            let variations = game.variations.iter().map(|line| squares(line));
            let details = Details {
                start,
                given: game.given.unwrap_or(0),
                variations: variations.filter(|line| start.after_line(line).is_some()).collect(),
                notes: game.notes,
                ..Details::default()
            };
            let tags = pool.share(game.tags.each_ref().map(String::as_str));
            let score = game.result.filter(|&score| score <= 64);
            listed.push(Arc::new(ListedGame::new(game.id, tags, moves, score, details)));
        }
        Ok(Self { id, games: listed })
    }
}
