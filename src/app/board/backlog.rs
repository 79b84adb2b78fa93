//! Reviews the player's games that were never opened.

use std::collections::HashSet;

use crate::app::shell::prelude::*;
use roundel_core::history::{Event, Id, PlayerKey, Reviewed};

/// Enough to find clear mistakes, and quick.
const PASSES: u8 = 2;

/// Works through the games one at a time, newest first.
#[derive(Default)]
pub struct Backlog {
    task: Option<Task<Option<Reviewed>>>,
    /// A game whose moves are damaged is never reviewed, and mustn't be tried for ever.
    tried: HashSet<Id>,
}

impl Backlog {
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Starts on the next game among the player's `latest`, unless it is busy.
    pub fn advance(&mut self, cx: &Context, game: Game, player: PlayerKey, latest: usize) {
        let history = cx.session.history(game, player);
        let mut games = history.transcripts().take(latest);
        if !self.is_busy()
            && let Some((id, transcript, _)) = games
                .find(|&(id, ..)| history.archive.review(id).is_none() && self.tried.insert(id))
            && let Some(rules) = game.info().board.map(|board| board.rules)
        {
            let transcript = transcript.clone();
            let stamp = move |summary| Reviewed::of(id, summary, clock::now());
            let work =
                move |cancel: &_| Some((rules.review)(&transcript, PASSES, cancel).map(stamp));
            self.task = Some(Task::start(cx.waker(), work));
        }
    }

    /// Stores a review that has been finished. Returns whether it has stopped being busy.
    pub fn collect(&mut self, cx: &mut Context) -> bool {
        let was_busy = self.is_busy();
        if let Some(reviewed) = cx.take(&mut self.task) {
            cx.session.record(reviewed.map(Event::Review));
        }
        was_busy && !self.is_busy()
    }
}
