//! Reviews the games that the player has asked for, on whichever page they are.

use roundel_core::history::Id;

use super::backlog::Backlog;
use crate::app::shell::prelude::*;

/// Works through the player's queue. That is stored with their profile, so it outlasts a restart.
#[derive(Default)]
pub struct ReviewQueue {
    backlog: Backlog,
}

impl ReviewQueue {
    /// Gives up the review that is running. It starts again at the next [`Self::advance`].
    pub fn pause(&mut self) {
        self.backlog = Backlog::default();
    }

    /// Stores a review that has just ended.
    pub fn collect(&mut self, cx: &mut Context) {
        self.backlog.collect(cx);
    }

    /// Starts on the next game unless it is busy, and shows how far it has got.
    pub fn advance(&mut self, cx: &mut Context) {
        let queue = &cx.session.profile().review_queue;
        let view = cx.view::<LibraryView>();
        view.set_queued(queue.len() as i32);
        if queue.is_empty() {
            self.pause();
            return;
        }
        if self.backlog.is_busy() {
            return;
        }

        let archive = cx.session.archive();
        let is_waiting = |&id: &Id| archive.review(id).is_none() && !self.backlog.has_tried(id);
        let waiting: Vec<Id> = queue.iter().copied().filter(is_waiting).collect();
        view.set_reviewed((queue.len() - waiting.len()) as i32);

        let next = waiting.into_iter().find_map(|id| Some((id, Subject::stored(archive, id)?)));
        if let Some((id, subject)) = next {
            self.backlog.start(cx, id, subject.game, subject.transcript);
        } else {
            view.set_queued(0);
            cx.session.change_profile(|profile| profile.review_queue.clear());
        }
    }
}
