//! The figures over the sky, and on the cards.

use crate::app::shell::prelude::*;
use roundel_core::games::ufo::{Kind, Scene};

/// The view's lists of pips and of players' scores.
#[derive(Default)]
pub struct Scoreboard {
    pips: Rows<f32>,
    gunners: Rows<Gunner>,
}

impl Scoreboard {
    pub fn open(&self, view: &UfoView<'_>) {
        view.set_pips(self.pips.model());
        view.set_gunners(self.gunners.model());
    }

    /// `scenes` are every player's, and `current` has the clock. `best` is the score after each
    /// trial of the game to beat.
    pub fn show<'a>(
        &self,
        view: &UfoView<'_>,
        scenes: impl Iterator<Item = &'a Scene>,
        current: &Scene,
        best: &[i32],
    ) {
        let referee = current.referee();
        view.set_round(referee.round() as i32);
        view.set_trial(referee.trial() as i32);
        view.set_score(referee.total().score);
        view.set_seconds_left(current.seconds_left().unwrap_or_default().ceil() as i32);
        view.set_lives(referee.lives().unwrap_or_default() as i32);
        view.set_is_side_by_side(current.is_half());
        view.set_is_slowed(current.is_slowed());
        view.set_has_mothership(
            current.saucers().iter().any(|saucer| saucer.kind == Kind::Mothership),
        );
        if current.mode().is_classic() {
            self.pips.set(referee.shares_hit());
        }
        self.gunners.set(scenes.map(|scene| {
            let (multiplier, toward) = scene.referee().multiplier();
            let is_playing = current.is_half() || std::ptr::eq(scene, current);
            Gunner {
                score: scene.referee().total().score,
                multiplier: multiplier as i32,
                toward,
                is_playing,
            }
        }));
        let lead = referee.scores().iter().zip(best).next_back().map(|(own, best)| own - best);
        view.set_has_lead(lead.is_some());
        view.set_lead(lead.unwrap_or_default());
    }
}

/// The last finished round, or the whole game once it is over.
pub fn show_summary(view: &UfoView<'_>, scene: &Scene) {
    let (referee, rules) = (scene.referee(), scene.rules());
    let rounds = referee.finished_rounds();
    let tally = rounds.last().copied().filter(|_| !referee.is_over()).unwrap_or(referee.total());
    view.set_summary(RoundSummary {
        round: referee.round() as i32 - i32::from(!referee.is_over()),
        score: tally.score,
        hits: tally.hits as i32,
        saucers: tally.saucers() as i32,
        accuracy: tally.accuracy() as i32,
        medal: tally.medal(rules).to_view(),
        longest_run: referee.feats().unwrap_or_default().longest_run as i32,
    });
    view.set_medals(model(rounds.iter().map(|round| round.medal(rules).to_view())));
}
