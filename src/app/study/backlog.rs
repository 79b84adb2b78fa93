//! Reviews the player's games that were never opened, one at a time, newest first.

use std::collections::HashSet;

use crate::app::context::Context;
use crate::app::stage::Stage;
use crate::games::Game;
use crate::games::duel::{Duel, Review, Reviewable, Transcript};
use crate::history::progress::PlayerHistory;
use crate::history::{Event, Id, Reviewed};
use crate::platform::cancel::Cancel;
use crate::platform::clock;
use crate::platform::task::Search;

/// Enough to find clear mistakes, and quick.
const PASSES: u8 = 2;

#[derive(Default)]
pub struct Backlog {
    search: Option<Search<Option<Reviewed>>>,
    /// A game whose moves are damaged is never reviewed, and mustn't be tried for ever.
    tried: HashSet<Id>,
}

impl Backlog {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// Starts on the next game among the player's `latest`, unless it is busy.
    pub fn advance(&mut self, context: &Context, game: Game, latest: usize) {
        let ([player, _], archive) = (context.names(), context.cache.archive());
        let mut games = PlayerHistory { archive, game, player: &player }
            .games()
            .take(latest)
            .map(|(entry, _)| entry);
        if !self.is_busy()
            && let Some(entry) = games
                .find(|entry| archive.review(entry.id).is_none() && self.tried.insert(entry.id))
            && let Some(transcript) = entry.transcript().cloned()
        {
            let id = entry.id;
            let think = move |cancel: &Cancel| {
                Some(with_stage!(
                    game,
                    |S| review::<<S as Stage>::Board>(id, &transcript, cancel),
                    None
                ))
            };
            self.search = Search::start(think, context.waker());
        }
    }

    /// Stores a review that has been finished. Returns whether there was one.
    pub fn collect(&mut self, context: &mut Context) -> bool {
        let Some(reviewed) = self.search.as_ref().and_then(Search::answer) else { return false };
        self.search = None;
        context.cache.record(Vec::from_iter(reviewed.map(Event::Review)));
        true
    }
}

fn review<P: Reviewable>(id: Id, transcript: &Transcript, cancel: &Cancel) -> Option<Reviewed> {
    let duel = Duel::<P>::resume(transcript).ok()?;
    let (start, moves) = duel.history();
    Some(Reviewed::of(
        id,
        &Review::of(start, moves, PASSES.min(P::PASSES), cancel, |_| ())?,
        clock::now(),
    ))
}
