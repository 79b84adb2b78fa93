//! The player's best game, which the scoreboard compares the game in play with.

use roundel_core::games::ufo::{Contest, Replay};
use roundel_core::history::{ScoreTable, rankings};

use crate::app::shell::prelude::*;

/// The scores of the player's best game, and the task that reads them.
#[derive(Default)]
pub struct BestGame {
    scores: Vec<i32>,
    reading: Option<Task<Vec<i32>>>,
}

impl BestGame {
    /// The score after each trial. It is empty until a replay has been read.
    pub fn scores(&self) -> &[i32] {
        &self.scores
    }

    /// Has the store's thread replay the player's best game in `contest`, if they have one.
    pub fn start_reading(&mut self, cx: &Context, contest: Contest) {
        let player = cx.session.player_key();
        let best = rankings::ranked(cx.session.archive(), ScoreTable::Ufo(contest))
            .filter(|result| result.player_key == player)
            .max_by_key(|result| result.score);

        let store = cx.session.store();
        self.reading = best.map(|best| store.read_replays(vec![best.id], scores_by_trial));
    }

    /// Takes in the scores, if they have been read.
    pub fn collect(&mut self, cx: &mut Context) {
        if let Some(scores) = cx.take(&mut self.reading) {
            self.scores = scores;
        }
    }
}

/// `replays` has the best game's replay, or nothing if that couldn't be read.
fn scores_by_trial(replays: Vec<Replay>) -> Vec<i32> {
    match replays.first().map(Replay::play) {
        Some(Ok(scene)) => scene.referee().scores().to_vec(),
        // The game is simply played with nothing to compare it with.
        Some(Err(_)) | None => Vec::new(),
    }
}
