//! A board game to study.

use roundel_core::games::Game;
use roundel_core::games::duel::{Notes, Opponent, Setup, Transcript};
use roundel_core::games::reversi::notation::Tags;
use roundel_core::history::{Archive, ArchivedResult, Id, ListedGame, Study};
use roundel_core::library::{self, Games};
use slint::SharedString;

use crate::app::bridge::text::shortened;
use crate::platform::{self, clock};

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
    /// The comments that came with it.
    pub notes: Notes,
    /// Whether the fewest discs win. Such a game can be shown, but not reviewed.
    pub is_anti: bool,
    /// The games that were selected in the list that it was opened from.
    pub collection: Games,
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
            notes: Notes::default(),
            is_anti: false,
            collection: Games::default(),
            has_next: false,
        }
    }

    /// A game that was played here. `names` are the player's and the friend's.
    pub fn of(game: Game, id: Id, transcript: Transcript, names: [String; 2]) -> Self {
        let [black, white] = transcript.setup.names_by_seat(names);
        let tags = Tags { black: black.into(), white: white.into(), ..Tags::default() };
        Self { id: Some(id), transcript, tags, ..Self::empty(game) }
    }

    /// The stored game with this id. `None` unless it is a board game.
    pub fn stored(archive: &Archive, id: Id) -> Option<Self> {
        library::stored_game(archive, id, &clock::zone()).map(Self::of_study)
    }

    /// A game from a file, which isn't stored.
    pub fn of_listed(game: &ListedGame) -> Self {
        let study = Study::of_listed(game, clock::now());
        let mut subject = Self { id: None, is_anti: game.is_anti(), ..Self::of_study(study) };
        subject.transcript.seed = platform::fresh_seed();
        subject
    }

    fn of_study(study: Study) -> Self {
        Self {
            id: Some(study.id),
            transcript: study.transcript,
            variations: study.variations,
            tags: study.tags.into(),
            result: study.result,
            notes: study.notes,
            ..Self::empty(study.game)
        }
    }

    /// Takes in its stored names and result, which may have been edited.
    pub fn update(&mut self, archive: &Archive) {
        if let Some(id) = self.id
            && let Some(stored) = Self::stored(archive, id)
            && self.has_moves_of(&stored.transcript)
        {
            self.tags = stored.tags;
            self.result = stored.result;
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
            None => study.tags == self.tags.to_stored() && archive.get(study.id).is_none(),
        };

        let mut studies = archive.studies().iter();
        studies.rfind(|study| self.has_moves_of(&study.transcript) && is_same_game(study))
    }

    /// Its stored study, or else the game as it was added to the library.
    pub fn kept(&self, archive: &Archive) -> Option<Study> {
        if let Some(study) = self.study(archive) {
            return Some(study.clone());
        }
        archive.added_game(self.id?).filter(|added| self.has_moves_of(&added.transcript))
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

/// A tag as it is shown. Files write an unknown name, event or date as `?`, which is left blank.
pub fn known(tag: &str) -> SharedString {
    if tag == "?" { SharedString::new() } else { shortened(tag) }
}
