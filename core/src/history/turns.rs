//! Whose turn it is, in a household that shares one device.

use jiff::{SignedDuration, Timestamp};
use rustc_hash::FxHashSet;

use super::archive::Archive;
use super::player::PlayerKey;

/// Whoever has finished a game within this time is taken to be waiting for another turn.
const LATELY: SignedDuration = SignedDuration::from_hours(2);

/// Who should play after `player`. `None` if the household has nobody else. It is never the guest.
///
/// Of those who have played lately, and since `player`'s previous turn, it is the one who has
/// waited longest. So the same order goes round, and someone who passes drops out of it. If there
/// are none, it is the last to have played, or else the first to have been added.
pub fn next_player(archive: &Archive, player: PlayerKey, now: Timestamp) -> Option<PlayerKey> {
    let mut household = archive.roster().iter().map(|other| other.key);
    let first_added = household.find(|&other| other != player && !other.is_guest())?;

    let mut waiting = FxHashSet::default();
    let mut longest_waiting = None;
    for result in archive.results().rev() {
        if longest_waiting.is_some() {
            let is_previous_turn = result.player_key == player || result.friend_key == Some(player);
            if is_previous_turn || now.duration_since(result.finished) > LATELY {
                break;
            }
        }

        for other in [result.player_key].into_iter().chain(result.friend_key) {
            if other != player && waiting.insert(other) && !other.is_guest() {
                longest_waiting = Some(other);
            }
        }
    }
    Some(longest_waiting.unwrap_or(first_added))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::event::{Event, PlayerRecord};
    use crate::history::testing::{minute, ufo};
    use crate::testing::fresh_id;

    /// Who is next after these games, each of which is a name and the minute at which it ended.
    fn next_after(games: &[(&str, i64)]) -> Option<PlayerKey> {
        let archive: Archive =
            games.iter().map(|&(name, at)| Event::Result(ufo(name, 1, at))).collect();

        let &(player, at) = games.last().unwrap();
        next_player(&archive, PlayerKey::of(player), minute(at))
    }

    /// Who is next after these players have had a game each, a minute apart.
    fn next_after_turns(names: &str) -> Option<PlayerKey> {
        let games: Vec<_> = names.split(' ').zip(0..).collect();
        next_after(&games)
    }

    fn key(name: &str) -> Option<PlayerKey> {
        Some(PlayerKey::of(name))
    }

    #[test]
    fn the_same_order_goes_round_however_many_games_a_turn_has() {
        assert_eq!(next_after_turns("Ann Bo Cy"), key("Ann"));
        assert_eq!(next_after_turns("Ann Bo Cy Ann Ann"), key("Bo"));
        assert_eq!(next_after_turns("Ann Bo Cy Cy Ann Ann Bo"), key("Cy"));
    }

    #[test]
    fn someone_who_passes_drops_out() {
        assert_eq!(next_after_turns("Ann Bo Cy Ann Bo Ann Bo"), key("Ann"));
    }

    #[test]
    fn someone_who_played_long_ago_is_offered_only_if_nobody_played_since() {
        assert_eq!(next_after(&[("Cy", 0), ("Bo", 500), ("Ann", 501)]), key("Bo"));
        assert_eq!(next_after(&[("Bo", 0), ("Cy", 1), ("Ann", 501)]), key("Cy"));
    }

    #[test]
    fn the_guest_hands_over_but_is_never_offered() {
        assert_eq!(next_after_turns("Guest Ann"), None);
        assert_eq!(next_after_turns("Guest Bo Ann"), key("Bo"));
        assert_eq!(next_after_turns("Ann Guest"), key("Ann"));
    }

    #[test]
    fn a_player_who_has_yet_to_play_is_offered() {
        let bo = PlayerRecord { id: fresh_id(), at: minute(0), name: "Bo".into(), picture: 1 };
        let archive: Archive =
            [Event::Player(bo), Event::Result(ufo("Ann", 1, 1))].into_iter().collect();

        assert_eq!(next_player(&archive, PlayerKey::of("Ann"), minute(1)), key("Bo"));
    }
}
