//! A board game to study.

use std::sync::Arc;

use slint::SharedString;

use crate::platform::{self, clock};
use roundel_core::games::Game;
use roundel_core::games::duel::{Opponent, Setup, Transcript};
use roundel_core::games::reversi::notation::{GameRecord, Tags};
use roundel_core::history::{Archive, ArchivedResult, Id, Study};

/// A game, from the results or from a file, and who played it.
#[derive(Clone)]
pub struct Subject {
    pub game: Game,
    /// Its result's or its study's, if it has either.
    pub id: Option<Id>,
    pub transcript: Transcript,
    /// The side that moves first is `black`.
    pub tags: Tags,
    /// Black's share of 64 as the file gives it.
    pub result: Option<u8>,
    /// The fewest discs win, so it can only be shown.
    pub is_anti: bool,
    /// The games of its file, and whether one follows it in the list that it was opened from.
    pub collection: Arc<Vec<GameRecord>>,
    pub has_next: bool,
}

impl Subject {
    /// No moves, between two sides with no names.
    pub fn empty(game: Game) -> Self {
        let transcript =
            Transcript::new(Setup::against(Opponent::Friend), platform::fresh_seed(), "");
        let (id, tags, result, is_anti, collection, has_next) = Default::default();
        Self { game, id, transcript, tags, result, is_anti, collection, has_next }
    }

    /// `names` are the player's and the friend's.
    pub fn of(game: Game, id: Id, transcript: Transcript, mut names: [String; 2]) -> Self {
        if let Opponent::Level(level) = transcript.setup.opponent {
            names[1] = format!("Roundel {level}");
            names.swap(0, transcript.setup.seat as usize);
        }
        let [black, white] = names.map(Into::into);
        Self {
            id: Some(id),
            transcript,
            tags: Tags { black, white, ..Tags::default() },
            ..Self::empty(game)
        }
    }

    /// A result, or else a study. `None` unless it is a board game.
    pub fn stored(archive: &Archive, id: Id) -> Option<Self> {
        let Some(result) = archive.get(id) else {
            let Study { game, transcript, tags, result, .. } = archive.study(id)?.clone();
            let [black, white, event, date] = tags.map(Into::into);
            let tags = Tags { black, white, event, date };
            return Some(Self { id: Some(id), transcript, tags, result, ..Self::empty(game) });
        };
        let names = [result.player.clone(), result.friend.clone().unwrap_or_default()];
        let mut subject = Self::of(result.game, id, result.transcript()?.clone(), names);
        subject.tags.date = clock::date_of(result.finished).strftime("%Y.%m.%d").to_string().into();
        Some(subject)
    }

    fn has_moves_of(&self, other: &Transcript) -> bool {
        (&self.transcript.start, &self.transcript.moves) == (&other.start, &other.moves)
    }

    /// Its result, unless the game was undone past its end and finished differently.
    pub fn result<'a>(&self, archive: &'a Archive) -> Option<&'a ArchivedResult> {
        archive.get(self.id?).filter(|it| it.transcript().is_some_and(|it| self.has_moves_of(it)))
    }

    /// Its study. A game that is opened from its file again is known by its moves and names.
    pub fn study<'a>(&self, archive: &'a Archive) -> Option<&'a Study> {
        let is_same = |study: &Study| {
            self.id.map_or(
                study.tags == self.written_tags() && archive.get(study.id).is_none(),
                |id| id == study.id,
            )
        };
        archive
            .studies()
            .iter()
            .rfind(|study| self.has_moves_of(&study.transcript) && is_same(study))
    }

    /// The tags as a study holds them.
    pub fn written_tags(&self) -> [String; 4] {
        let Tags { black, white, event, date } = &self.tags;
        // A line of a file can be as long as a whole record.
        [black, white, event, date].map(|tag| tag.chars().take(200).collect())
    }

    pub fn is_legal(&self) -> bool {
        self.game
            .info()
            .board
            .is_some_and(|board| (board.rules.summarise)(&self.transcript).is_some())
    }

    pub fn names(&self) -> [SharedString; 2] {
        [known(&self.tags.black), known(&self.tags.white)]
    }
}

/// Files write an unknown name, event or date as `?`. It is shown as nothing.
pub fn known(tag: &str) -> SharedString {
    if tag == "?" { "" } else { tag }.into()
}
