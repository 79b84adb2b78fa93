//! Which of the library's games are the player's, and the names that they go by elsewhere.

use std::sync::Arc;

use roundel_core::history::progress::TREND_GAMES;
use roundel_core::history::{Id, ListedGame, PlayerKey};
use roundel_core::library::most_frequent_names;
use roundel_core::library::query::OwnSeats;

use crate::app::bridge::text::shortened;
use crate::app::shell::prelude::*;

/// So many of the selected games' players are offered, besides the names that are chosen already.
const NAMES_OFFERED: usize = 8;

/// The side that the player had in each of their games.
pub fn seats(cx: &Context) -> OwnSeats {
    let history = cx.session.history(Game::Reversi, cx.session.player_key());
    history.transcripts().map(|(id, _, seat)| (id, seat)).collect()
}

/// Has the player's latest games from elsewhere reviewed, so that their habits can be found.
pub fn queue_reviews(cx: &mut Context) {
    let history = cx.session.history(Game::Reversi, cx.session.player_key());
    let latest = history.transcripts().take(TREND_GAMES).map(|(id, ..)| id);
    let from_elsewhere: Vec<Id> = latest.filter(|&id| !history.archive.has_finished(id)).collect();
    cx.session.queue_reviews(from_elsewhere);
}

/// The player's own names, and then the most frequent others in those games that came from elsewhere.
pub fn names_to_offer(cx: &Context, games: &[Arc<ListedGame>]) -> Vec<String> {
    let archive = cx.session.archive();
    let from_elsewhere = games.iter().filter(|game| !archive.has_finished(game.id));

    let mut names = cx.session.profile().own_names.clone();
    for name in most_frequent_names(from_elsewhere, NAMES_OFFERED) {
        if !is_own(cx, name) {
            names.push(name.into());
        }
    }
    names
}

pub fn describe_names(cx: &Context, names: &[String]) -> Vec<OfferedName> {
    let rows =
        names.iter().map(|name| OfferedName { name: shortened(name), is_own: is_own(cx, name) });
    rows.collect()
}

pub fn toggle_name(cx: &mut Context, name: &str) {
    if is_own(cx, name) {
        let key = PlayerKey::of(name);
        cx.session
            .change_profile(|profile| profile.own_names.retain(|own| PlayerKey::of(own) != key));
    } else {
        cx.session.change_profile(|profile| profile.own_names.push(name.into()));
        queue_reviews(cx);
    }
}

fn is_own(cx: &Context, name: &str) -> bool {
    cx.session.profile().own_names.iter().any(|own| PlayerKey::of(own) == PlayerKey::of(name))
}
