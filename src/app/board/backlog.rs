//! Reviews the games that the player has never opened.

use std::collections::HashSet;

use roundel_core::games::duel::{ReviewSummary, Transcript};
use roundel_core::history::progress::TREND_GAMES;
use roundel_core::history::{Event, Id, PlayerKey, Reviewed};
use roundel_core::jobs::Summarise;

use crate::app::shell::prelude::*;

/// So many passes are quick, and enough to find the clear mistakes.
const PASSES: u8 = 2;

/// Works through the games one at a time, newest first.
#[derive(Default)]
pub struct Backlog {
    /// Its value is `None` if the game's moves are damaged.
    task: Option<Task<Option<ReviewSummary>>>,
    /// The game that the task is reviewing.
    current: Option<Id>,
    /// A damaged game never gets a review, so without this it would be tried for ever.
    tried: HashSet<Id>,
}

impl Backlog {
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Starts on the next game that needs a review among the player's `latest`, unless it is busy.
    pub fn advance(&mut self, cx: &Context, game: Game, player: PlayerKey, latest: usize) {
        if self.is_busy() {
            return;
        }

        let history = cx.session.history(game, player);
        let is_waiting = |age, id| match history.archive.review(id) {
            _ if self.tried.contains(&id) => false,
            // An older version stored no reasons, and habits are found from them.
            Some(review) => review.faults.is_none() && age < TREND_GAMES,
            None => true,
        };
        let mut games = history.transcripts().take(latest).enumerate();
        let next = games.find(|&(age, (id, ..))| is_waiting(age, id));
        let Some((_, (id, transcript, _))) = next else { return };
        self.start(cx, id, game, transcript.clone());
    }

    /// Whether a game's review has been started, and not given up since.
    pub fn has_tried(&self, id: Id) -> bool {
        self.tried.contains(&id)
    }

    /// Starts on one stored game.
    pub fn start(&mut self, cx: &Context, id: Id, game: Game, transcript: Transcript) {
        self.tried.insert(id);
        self.current = Some(id);
        self.task = Some(Task::run(cx.waker(), Summarise { game, transcript, passes: PASSES }));
    }

    /// Stores the review if it is finished. Returns whether the work on a game has just ended.
    pub fn collect(&mut self, cx: &mut Context) -> bool {
        let was_busy = self.is_busy();
        if let Some(Some(summary)) = cx.take(&mut self.task)
            && let Some(id) = self.current
        {
            let old = cx.session.archive().review(id).cloned();
            let reviewed = combine(old, Reviewed::of(id, summary, clock::now()));
            cx.session.record([Event::Review(reviewed)]);
        }
        was_busy && !self.is_busy()
    }
}

/// An old review only gains the reasons, since badges and drills rest on the rest of it.
fn combine(old: Option<Reviewed>, new: Reviewed) -> Reviewed {
    match old {
        Some(old) => Reviewed { at: new.at, faults: new.faults, ..old },
        None => new,
    }
}
