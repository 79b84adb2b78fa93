//! What events add up to.

use super::progress::PlayerHistory;
use super::testing::{daily, minute, tictactoe, ufo};
use super::{Abandon, Archive, ArchivedResult, Event, Outcome, PlayerKey, Reviewed, Role};
use crate::games::Game;
use crate::games::duel::{BySeat, Mistake};
use crate::testing::fresh_id;

fn ranked(archive: &Archive) -> Vec<bool> {
    archive.results().map(ArchivedResult::is_ranked).collect()
}

#[test]
fn a_rename_wins_over_one_from_a_clock_that_is_ahead() {
    let result = ufo("Ann", 1, 0);
    let mut archive: Archive = [Event::Result(result.clone())].into_iter().collect();
    archive.extend([archive.rename(result.id, Role::Player, "Zed", minute(500))]);
    archive.extend([archive.rename(result.id, Role::Player, "Bo", minute(1))]);
    assert_eq!(archive.names(), ["Bo"]);
}

#[test]
fn stored_values_are_held_to_the_limits_of_typed_ones() {
    let result = tictactoe(&"x".repeat(70_000), Outcome::Loss, 0);
    let mistakes = [2, 5, 900].map(|ply| Mistake { ply, best: "5".into() });
    let review = Reviewed {
        id: result.id,
        passes: 1,
        at: minute(1),
        accuracy: BySeat([255; 2]),
        mistakes: BySeat([mistakes.into(), Vec::new()]),
        faults: None,
    };
    let archive: Archive = [Event::Result(result), Event::Review(review)].into_iter().collect();

    let shortened = "x".repeat(39) + "…";
    let history = PlayerHistory::new(&archive, Game::Tictactoe, PlayerKey::of(&shortened));
    assert_eq!(history.levels()[0].accuracy, Some(100));
    assert_eq!(
        super::progress::count_drills(&history.drills(jiff::civil::date(2026, 3, 1))),
        [1, 0, 0]
    );
}

#[test]
fn only_a_players_first_try_at_a_daily_ranks() {
    let tries = [daily("Ann", 1), daily("Ann", 2), daily("Cy", 3), daily("Ann", 4)];
    let gave_up =
        Abandon { id: fresh_id(), at: minute(0), player: "Cy".into(), table: tries[0].table() };
    let mut archive: Archive = tries.iter().cloned().map(Event::Result).collect();
    archive.extend([Event::Abandon(gave_up)]);
    assert_eq!(ranked(&archive), [true, false, false, false]);

    archive.extend([archive.rename(tries[3].id, Role::Player, "Bo", minute(5))]);
    assert_eq!(ranked(&archive), [true, false, false, true]);
}
