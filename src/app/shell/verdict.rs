//! The card that says how a game has ended, and what that has changed.

use roundel_core::history::news::News;
use roundel_core::history::{ArchivedResult, Outcome, PlayerKey, badges, turns};
use roundel_core::session::{Ending, Start};
use slint::ComponentHandle;

use super::context::Context;
use super::handle::Handle;
use super::people::People;
use super::route::Route;
use super::sound::Sound;
use crate::app::bridge::ui::{self, AppWindow, NewsKind};
use crate::app::bridge::{ToCore, ToView, model};
use crate::platform::clock;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ui::Verdict>();
    view.on_hand_over(forward!(handle, live, |cx, person, game| {
        // A second tap may arrive when the next game has already begun.
        if live.ending().is_some() {
            cx.session.choose_player(&person.id);
            // A new game would replace one that they have in progress.
            cx.go(Route::Play(game.to_core(), Start::Continue));
        }
    }));
}

/// Plays the sound of a game's end. Between rivals, someone always wins.
pub fn sound(cx: &mut Context, ending: &Ending) {
    let result = cx.session.result_of(ending);
    let news = result.and_then(|result| News::of(cx.session.archive(), result));
    let is_cooperative = result.is_some_and(ArchivedResult::is_cooperative);

    cx.play(match ending.outcome {
        Outcome::Draw => Sound::Draw,
        Outcome::Win => Sound::Win,
        Outcome::Loss if ending.is_between_friends && !is_cooperative => Sound::Win,
        Outcome::Loss if news.is_some_and(News::is_good) => Sound::Medal,
        Outcome::Loss => Sound::Loss,
    });
}

/// Shows the card, or hides it while the game goes on.
pub fn show(cx: &Context, ending: Option<&Ending>) {
    let view = cx.view::<ui::Verdict>();
    view.set_shown(ending.is_some());
    let Some(ending) = ending else { return };

    let archive = cx.session.archive();
    let people = cx.people();
    let result = cx.session.result_of(ending);
    let players = result.map(players_of).unwrap_or_default();
    view.set_outcome(ending.outcome.to_view());
    view.set_ranked(result.is_some_and(ArchivedResult::is_ranked));
    view.set_players(model(players.iter().map(|&key| people.get(key))));

    let news = result.and_then(|result| News::of(archive, result));
    view.set_news(news.map(|news| describe(news, &people)).unwrap_or_default());

    let mut earned = Vec::new();
    if let Some(result) = result {
        for badge in players.iter().flat_map(|&player| badges::earned_in(archive, player, result)) {
            // Two friends can earn the same badge in one game.
            if !earned.contains(&badge) {
                earned.push(badge);
            }
        }
    }
    view.set_badges(model(earned.into_iter().rev().map(ToView::to_view)));

    let next = next_player(cx, ending);
    view.set_next_player(next.map(|key| people.get(key)).unwrap_or_default());

    let suggestion = result.and_then(|result| cx.session.suggested_table(result));
    view.set_has_offer(suggestion.is_some());
    if let Some(table) = suggestion {
        view.set_offer(cx.session.choice_for(table).to_view());
        view.set_offer_is_harder(result.is_some_and(|result| table > result.table()));
    }
}

fn players_of(result: &ArchivedResult) -> Vec<PlayerKey> {
    [result.player_key].into_iter().chain(result.friend_key).collect()
}

/// Who is offered the next game. Friends play on together, so after their game nobody is.
fn next_player(cx: &Context, ending: &Ending) -> Option<PlayerKey> {
    if ending.is_between_friends {
        return None;
    }

    // The result may have been given to someone else, who has then just had their turn.
    let result = cx.session.result_of(ending);
    let player = result.map_or_else(|| cx.session.player_key(), |result| result.player_key);
    turns::next_player(cx.session.archive(), player, clock::now())
}

fn describe(news: News, people: &People) -> ui::News {
    let name =
        |player: Option<PlayerKey>| player.map(|key| people.get(key).name).unwrap_or_default();
    let plain = ui::News::default();

    match news {
        News::Record { from } => ui::News { kind: NewsKind::Record, other: name(from), ..plain },
        News::PersonalBest => ui::News { kind: NewsKind::PersonalBest, ..plain },
        News::Close { short, holder } => {
            ui::News { kind: NewsKind::Close, short: short as i32, other: name(holder) }
        }
    }
}
