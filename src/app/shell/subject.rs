//! A board game to study.

use std::sync::Arc;

use roundel_core::games::Game;
use roundel_core::games::duel::{Opponent, Seat, Setup, Transcript};
use roundel_core::games::reversi::notation::{GameRecord, Tags};
use roundel_core::history::{Archive, ArchivedResult, Id, Study};
use slint::SharedString;

use crate::app::bridge::text::shortened;
use crate::platform::{self, clock};

/// A study keeps so many characters of a tag. A file's tag could fill a whole stored record.
const MAX_TAG_CHARS: usize = 200;

/// A game, from the archive or from a file, and who played it.
#[derive(Clone)]
pub struct Subject {
    pub game: Game,
    /// The id of the stored result or kept game; `None` for a game from a file.
    pub id: Option<Id>,
    pub transcript: Transcript,
    /// The other lines that came with it. Each is written like the transcript's moves.
    pub variations: Vec<String>,
    /// The names, the event and the date. In every game, `black` is the side that moves first.
    pub tags: Tags,
    /// Black's final count out of 64 discs, as the file gives it.
    pub result: Option<u8>,
    /// Whether the fewest discs win. Such a game can be shown, but not reviewed.
    pub is_anti: bool,
    /// All the games of the list that it was opened from.
    pub collection: Arc<Vec<GameRecord>>,
    /// Whether another game follows it in that list.
    pub has_next: bool,
}

impl Subject {
    /// A game with no moves, between two sides with no names.
    pub fn empty(game: Game) -> Self {
        let setup = Setup::against(Opponent::Friend);
        Self {
            game,
            id: None,
            transcript: Transcript::new(setup, platform::fresh_seed(), ""),
            variations: Vec::new(),
            tags: Tags::default(),
            result: None,
            is_anti: false,
            collection: Arc::default(),
            has_next: false,
        }
    }

    /// A game that was played here. `names` are the player's and the friend's.
    pub fn of(game: Game, id: Id, transcript: Transcript, names: [String; 2]) -> Self {
        let [black, white] = names_by_seat(transcript.setup, names);
        let tags = Tags { black: black.into(), white: white.into(), ..Tags::default() };
        Self { id: Some(id), transcript, tags, ..Self::empty(game) }
    }

    /// The result with this id, or else the study. `None` unless it is of a board game.
    pub fn stored(archive: &Archive, id: Id) -> Option<Self> {
        match archive.get(id) {
            Some(result) => Self::of_result(result),
            None => archive.study(id).map(Self::of_study),
        }
    }

    fn of_result(result: &ArchivedResult) -> Option<Self> {
        let transcript = result.transcript()?.clone();
        let names = [result.player.clone(), result.friend.clone().unwrap_or_default()];
        let date = clock::date_of(result.finished).strftime("%Y.%m.%d").to_string();

        let mut subject = Self::of(result.game, result.id, transcript, names);
        subject.tags.date = date.into();
        Some(subject)
    }

    fn of_study(study: &Study) -> Self {
        let [black, white, event, date] = study.tags.clone().map(Arc::from);
        Self {
            id: Some(study.id),
            transcript: study.transcript.clone(),
            tags: Tags { black, white, event, date },
            result: study.result,
            ..Self::empty(study.game)
        }
    }

    fn has_moves_of(&self, other: &Transcript) -> bool {
        self.transcript.start == other.start && self.transcript.moves == other.moves
    }

    /// Its stored result, unless the game was taken back from its end and went another way.
    pub fn result<'a>(&self, archive: &'a Archive) -> Option<&'a ArchivedResult> {
        let result = archive.get(self.id?)?;
        if self.has_moves_of(result.transcript()?) { Some(result) } else { None }
    }

    /// Its stored study. A game that is opened from its file again is known by its moves and tags.
    pub fn study<'a>(&self, archive: &'a Archive) -> Option<&'a Study> {
        let is_same_game = |study: &Study| match self.id {
            Some(id) => study.id == id,
            None => study.tags == self.written_tags() && archive.get(study.id).is_none(),
        };

        let mut studies = archive.studies().iter();
        studies.rfind(|study| self.has_moves_of(&study.transcript) && is_same_game(study))
    }

    /// The tags as a study holds them.
    pub fn written_tags(&self) -> [String; 4] {
        let Tags { black, white, event, date } = &self.tags;
        [black, white, event, date].map(|tag| tag.chars().take(MAX_TAG_CHARS).collect())
    }

    /// Whether the game's rules allow its moves.
    pub fn is_legal(&self) -> bool {
        let Some(board) = self.game.info().board else { return false };
        (board.rules.summarise)(&self.transcript).is_some()
    }

    /// The names to show, starting with the side that moves first.
    pub fn names(&self) -> [SharedString; 2] {
        [known(&self.tags.black), known(&self.tags.white)]
    }
}

/// The names of the first side and the second. The computer is named after its level.
fn names_by_seat(setup: Setup, [player, friend]: [String; 2]) -> [String; 2] {
    let Opponent::Level(level) = setup.opponent else { return [player, friend] };

    let computer = format!("Roundel {level}");
    match setup.seat {
        Seat::First => [player, computer],
        Seat::Second => [computer, player],
    }
}

/// A tag as it is shown. Files write an unknown name, event or date as `?`, which is left blank.
pub fn known(tag: &str) -> SharedString {
    if tag == "?" { SharedString::new() } else { shortened(tag) }
}
