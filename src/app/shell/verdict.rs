//! The card that says how a game has ended, and what that has changed.

use roundel_core::history::news::News;
use roundel_core::history::{Archive, ArchivedResult, Outcome, PlayerKey, badges};
use roundel_core::session::Ending;

use super::context::Context;
use super::people::People;
use super::sound::Sound;
use crate::app::bridge::ui::{self, NewsKind};
use crate::app::bridge::{ToView, model};

/// Plays the sound of a game's end. Between friends, someone always wins.
pub fn sound(cx: &mut Context, ending: &Ending) {
    cx.play(match ending.outcome {
        Outcome::Draw => Sound::Draw,
        Outcome::Loss if !ending.is_between_friends => Sound::Loss,
        Outcome::Win | Outcome::Loss => Sound::Win,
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
    view.set_news(result.map(|result| news(archive, result, &people)).unwrap_or_default());

    let mut earned = Vec::new();
    if let Some(result) = result {
        for &player in &players {
            earned.extend(badges::earned_in(archive, player, result));
        }
    }
    view.set_badges(model(earned.into_iter().rev().map(ToView::to_view)));

    let suggestion = result.and_then(|result| cx.session.suggested_table(result));
    view.set_has_offer(suggestion.is_some());
    if let Some(table) = suggestion {
        view.set_offer(cx.session.choice_for(table).to_view());
        view.set_offer_is_harder(ending.outcome == Outcome::Win);
    }
}

fn players_of(result: &ArchivedResult) -> Vec<PlayerKey> {
    [result.player_key].into_iter().chain(result.friend_key).collect()
}

fn news(archive: &Archive, result: &ArchivedResult, people: &People) -> ui::News {
    match News::of(archive, result) {
        None => ui::News { kind: NewsKind::None, short: 0, other: "".into() },
        Some(News::Record { from }) => {
            let other = from.map(|holder| people.get(holder).name).unwrap_or_default();
            ui::News { kind: NewsKind::Record, short: 0, other }
        }
        Some(News::Behind { short, holder, is_personal_best }) => {
            let kind = if is_personal_best { NewsKind::PersonalBest } else { NewsKind::Behind };
            let other =
                if holder == result.player_key { "".into() } else { people.get(holder).name };
            ui::News { kind, short: short as i32, other }
        }
    }
}
