//! Shows who plays a game, and how their series stands.

use roundel_core::games::duel::{Opponent, Seat, Setup};
use roundel_core::history::{Party, Series};

use crate::app::shell::People;
use crate::app::shell::prelude::*;

pub fn show(cx: &Context, party: &Party, setup: Setup) {
    let view = cx.view::<BoardView>();
    let mut people = cx.people();
    let [player, friend] = shown_names(&mut people, party);
    view.set_player(player.clone());
    view.set_names(model([player, friend]));
    view.set_people(model(seated(&mut people, party.names(), setup)));
    view.set_tally(tally(party.series.unwrap_or_default()));
}

/// The person on each side, given the player's name and the friend's. The computer's side has no one.
pub fn seated(people: &mut People, [player, friend]: [String; 2], setup: Setup) -> [Person; 2] {
    let player = people.named(&player);
    match (setup.opponent, setup.seat) {
        (Opponent::Friend, _) => [player, people.named(&friend)],
        (_, Seat::First) => [player, Person::default()],
        (_, Seat::Second) => [Person::default(), player],
    }
}

/// The player's name and the friend's. Someone who is the only player here has none, so that the
/// view calls them "You".
fn shown_names(people: &mut People, party: &Party) -> [SharedString; 2] {
    let is_alone = party.friend.is_none() && people.roster.len() <= 1;
    party.names().map(|name| {
        if is_alone || name.is_empty() { SharedString::new() } else { people.named(&name).name }
    })
}

fn tally(series: Series) -> Tally {
    let [first, second] = series.wins;
    Tally {
        is_shown: series != Series::default(),
        first: first.into(),
        second: second.into(),
        best_of: series.best_of.unwrap_or_default().into(),
        is_decided: series.is_decided(),
    }
}
