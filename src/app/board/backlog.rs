//! Reviews the games that the player has never opened.

use std::collections::HashSet;

use roundel_core::base::Cancel;
use roundel_core::history::{Event, Id, PlayerKey, Reviewed};

use crate::app::shell::prelude::*;

/// So many passes are quick, and enough to find the clear mistakes.
const PASSES: u8 = 2;

/// Works through the games one at a time, newest first.
#[derive(Default)]
pub struct Backlog {
    /// Its value is `None` if the game's moves are damaged.
    task: Option<Task<Option<Reviewed>>>,
    /// A damaged game never gets a review, so without this it would be tried for ever.
    tried: HashSet<Id>,
}

impl Backlog {
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Starts on the next game that has no review among the player's `latest`, unless it is busy.
    pub fn advance(&mut self, cx: &Context, game: Game, player: PlayerKey, latest: usize) {
        if self.is_busy() {
            return;
        }
        let Some(board) = game.info().board else { return };

        let history = cx.session.history(game, player);
        let is_waiting = |id| history.archive.review(id).is_none() && !self.tried.contains(&id);
        let next = history.transcripts().take(latest).find(|&(id, ..)| is_waiting(id));
        let Some((id, transcript, _)) = next else { return };
        self.tried.insert(id);

        let transcript = transcript.clone();
        let review = move |cancel: &Cancel| {
            let summary = (board.rules.review)(&transcript, PASSES, cancel);
            Some(summary.map(|summary| Reviewed::of(id, summary, clock::now())))
        };
        self.task = Some(Task::start(cx.waker(), review));
    }

    /// Stores the review if it is finished. Returns whether the work on a game has just ended.
    pub fn collect(&mut self, cx: &mut Context) -> bool {
        let was_busy = self.is_busy();
        if let Some(reviewed) = cx.take(&mut self.task) {
            cx.session.record(reviewed.map(Event::Review));
        }
        was_busy && !self.is_busy()
    }
}
