//! The figures over the sky, and on the cards.

use roundel_core::games::ufo::{Handicap, Kind, Scene};

use crate::app::shell::prelude::*;

/// The view's lists of pips and of players' scores.
#[derive(Default)]
pub struct Scoreboard {
    /// The share of saucers that was hit in each finished trial of the round.
    pips: Rows<f32>,
    gunners: Rows<Gunner>,
}

impl Scoreboard {
    /// Gives the view the lists, which [`Self::show`] then keeps up to date.
    pub fn open(&self, view: &UfoView<'_>) {
        view.set_pips(self.pips.model());
        view.set_gunners(self.gunners.model());
    }

    /// Shows the state of play. `scenes` has one scene for each player, and `current` is the one
    /// whose round, clock and lives are shown. `best` is the score after each trial of the game to
    /// beat.
    pub fn show<'a>(
        &self,
        view: &UfoView<'_>,
        scenes: impl Iterator<Item = &'a Scene>,
        current: &Scene,
        handicap: Option<Handicap>,
        best: &[i32],
    ) {
        let referee = current.referee();
        view.set_round(referee.round() as i32);
        view.set_trial(referee.trial() as i32);
        view.set_score(referee.total().score);
        view.set_seconds_left(current.seconds_left().unwrap_or_default().ceil() as i32);
        view.set_lives(referee.lives().unwrap_or_default() as i32);

        let has_mothership = current.saucers().iter().any(|saucer| saucer.kind == Kind::Mothership);
        view.set_is_side_by_side(current.is_half());
        view.set_is_slowed(current.is_slowed() && current.in_trial());
        view.set_has_mothership(has_mothership);

        if current.mode().is_classic() {
            self.pips.set(referee.shares_hit());
        }
        view.set_stars(referee.stars().unwrap_or_default().into());

        let mut gunners: Vec<_> = scenes.map(|scene| gunner(scene, current)).collect();
        if let Some(handicap) = handicap
            && let [first, second] = &mut gunners[..]
        {
            [first.percentage, second.percentage] =
                handicap.percentages([first.score, second.score]);
        }
        view.set_has_handicap(handicap.is_some());
        self.gunners.set(gunners);

        // The lead is taken at the latest trial that both games have finished.
        let latest_scores = referee.scores().iter().zip(best).next_back();
        let lead = latest_scores.map(|(own, best)| own - best);
        view.set_has_lead(lead.is_some());
        view.set_lead(lead.unwrap_or_default());
    }
}

/// The score and multiplier of the player of `scene`.
fn gunner(scene: &Scene, current: &Scene) -> Gunner {
    let referee = scene.referee();
    let (multiplier, toward) = referee.multiplier();
    Gunner {
        score: referee.total().score,
        multiplier: multiplier as i32,
        toward,
        percentage: 0,
        // Side by side, both play at once.
        is_playing: current.is_half() || std::ptr::eq(scene, current),
    }
}

/// Shows the card for the last finished round, or for the whole game once it is over.
pub fn show_summary(view: &UfoView<'_>, scene: &Scene) {
    let referee = scene.referee();
    let rules = scene.rules();
    let rounds = referee.finished_rounds();

    let tally = match rounds.last() {
        Some(&last_round) if !referee.is_over() => last_round,
        _ => referee.total(),
    };
    // Until the game is over, the referee is already counting the next round.
    let current_round = referee.round() as i32;
    let round = if referee.is_over() { current_round } else { current_round - 1 };

    let judgements = referee.judgements();
    view.set_summary(RoundSummary {
        round,
        score: tally.score,
        hits: tally.hits as i32,
        saucers: tally.saucers() as i32,
        accuracy: tally.accuracy() as i32,
        medal: tally.medal(rules).to_view(),
        longest_run: referee.feats().unwrap_or_default().longest_run as i32,
        is_judged: judgements.mean_aim().is_some(),
        aim: judgements.mean_aim().unwrap_or_default() as i32,
        speed: judgements.mean_speed().unwrap_or_default() as i32,
        next_star: next_star(scene).unwrap_or_default(),
    });
    view.set_medals(model(rounds.iter().map(|round| round.medal(rules).to_view())));
}

/// The least score that would earn another star. `None` if no score would.
fn next_star(scene: &Scene) -> Option<i32> {
    let referee = scene.referee();
    let needed = *scene.stage()?.stars.get(usize::from(referee.stars()?))?;
    (needed > referee.total().score).then_some(needed)
}
