//! A board game to study.

use slint::SharedString;

use crate::games::Game;
use crate::games::duel::{Opponent, Transcript};
use crate::games::reversi::notation::Tags;
use crate::history::{ArchivedResult, Id};
use crate::platform::clock;

/// A game, from the results or from a file, and who played it.
#[derive(Clone)]
pub struct Subject {
    pub game: Game,
    /// Its result's, unless it came from a file.
    pub id: Option<Id>,
    pub transcript: Transcript,
    /// The side that moves first is `black`.
    pub tags: Tags,
}

impl Subject {
    /// `names` are the player's and the friend's.
    pub fn of(game: Game, id: Id, transcript: Transcript, mut names: [String; 2]) -> Self {
        if let Opponent::Level(level) = transcript.setup.opponent {
            names[1] = format!("Roundel {level}");
            names.swap(0, transcript.setup.seat as usize);
        }
        let [black, white] = names.map(Into::into);
        Self { game, id: Some(id), transcript, tags: Tags { black, white, ..Tags::default() } }
    }

    /// `None` unless it is a board game.
    pub fn of_result(result: &ArchivedResult) -> Option<Self> {
        let names = [result.player.clone(), result.friend.clone().unwrap_or_default()];
        let mut subject = Self::of(result.game, result.id, result.transcript()?.clone(), names);
        subject.tags.date = clock::date_of(result.finished).strftime("%Y.%m.%d").to_string().into();
        Some(subject)
    }

    pub fn is_legal(&self) -> bool {
        self.game.info().board.is_some_and(|rules| (rules.summarise)(&self.transcript).is_some())
    }

    pub fn names(&self) -> [SharedString; 2] {
        [known(&self.tags.black), known(&self.tags.white)]
    }
}

/// Files write an unknown name, event or date as `?`. It is shown as nothing.
pub fn known(tag: &str) -> SharedString {
    if tag == "?" { "" } else { tag }.into()
}
