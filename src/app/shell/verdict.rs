//! A game's end: storing its result, and saying what it has changed.

use super::context::Context;
use super::sound::Sound;
use crate::app::bridge::ui::{self, NewsKind};
use crate::app::bridge::{ToView, model};
use roundel_core::history::news::News;
use roundel_core::history::{ArchivedResult, GameResult, Id, Outcome, Play, ScoreTable, badges};

/// How the game on show has ended.
pub struct Verdict {
    pub id: Id,
    outcome: Outcome,
    /// A game can end twice: after an undo, or in two windows. Only its first ending is stored.
    play: Play,
}

/// Stores a result, before any name is asked for.
pub fn finish(cx: &mut Context, result: GameResult) -> Verdict {
    let GameResult { id, game, outcome, .. } = result;
    cx.play(match outcome {
        Outcome::Draw => Sound::Draw,
        Outcome::Loss if result.friend.is_none() => Sound::Loss,
        _ => Sound::Win,
    });
    let play = result.play.clone();
    cx.cache.finish(result);
    cx.cache.reload();
    cx.settle_name();
    cx.change_settings(|settings| _ = settings.own.learned.insert(game));
    cx.refresh();
    Verdict { id, outcome, play }
}

pub fn show(cx: &Context, verdict: Option<&Verdict>) {
    let (view, archive) = (cx.view::<ui::Verdict>(), cx.cache.archive());
    view.set_shown(verdict.is_some());
    let Some(verdict) = verdict else { return };
    let stored = archive.get(verdict.id).filter(|stored| stored.play == verdict.play);
    let keys =
        || stored.into_iter().flat_map(|it| [it.player_key].into_iter().chain(it.friend_key));
    let (people, earned) = (cx.people(), keys().flat_map(|player| badges::earned(archive, player)));
    view.set_outcome(verdict.outcome.to_view());
    view.set_ranked(stored.is_some_and(ArchivedResult::is_ranked));
    view.set_players(model(keys().map(|key| people.get(key))));
    view.set_badges(model(
        earned.filter(|&(_, id)| id == verdict.id).map(|(badge, _)| badge.to_view()).rev(),
    ));

    let (kind, short, other) = match stored.and_then(|result| News::of(archive, result)) {
        None => (NewsKind::None, 0, None),
        Some(News::Record { from }) => (NewsKind::Record, 0, from),
        Some(News::Behind { short, holder, is_personal_best }) => {
            let kind = if is_personal_best { NewsKind::PersonalBest } else { NewsKind::Behind };
            (kind, short as i32, Some(holder).filter(|&it| keys().next() != Some(it)))
        }
    };
    view.set_news(ui::News {
        kind,
        short,
        other: other.map(|key| people.get(key).name).unwrap_or_default(),
    });

    let offer = stored.and_then(|result| offer(cx, result));
    view.set_has_offer(offer.is_some());
    if let Some(table) = offer {
        view.set_offer(cx.choice_for(table).to_view());
        view.set_offer_is_harder(verdict.outcome == Outcome::Win);
    }
}

/// A harder table after a win or an easier one after a loss, if the player's latest games call for it.
fn offer(cx: &Context, result: &ArchivedResult) -> Option<ScoreTable> {
    let steps = match result.outcome {
        Outcome::Win => 1,
        Outcome::Loss => -1,
        Outcome::Draw => return None,
    };
    let next = result.table().next_level(steps)?;
    cx.history(result.game, result.player_key).advice(result.table()).filter(|&it| it == next)
}
