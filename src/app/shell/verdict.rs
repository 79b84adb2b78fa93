//! A game's end: storing its result and announcing it.

use super::context::Context;
use super::sound::Sound;
use crate::app::bridge::ui;
use crate::history::{ArchivedResult, GameResult, Id, Outcome, rankings};

/// How the game on show has ended.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub id: Id,
    outcome: Outcome,
    /// A game can be undone past its end and finished again. Only its first end is stored.
    is_first_end: bool,
}

/// Stores a result, before any name is asked for.
pub fn finish(cx: &mut Context, result: GameResult) -> Verdict {
    let (id, game, outcome, between_friends) =
        (result.id, result.game, result.outcome, result.friend.is_some());
    let is_first_end = !cx.cache.archive().has_finished(id);
    cx.cache.finish(result);
    let [player, friend] = cx.names();
    cx.change_settings(|settings| {
        settings.learned.insert(game);
        // Even the default names are stored, because they would change with the language.
        settings.player = Some(player);
        settings.friend = between_friends.then_some(friend).or(settings.friend.take());
    });
    cx.play(match outcome {
        Outcome::Draw => Sound::Draw,
        Outcome::Loss if !between_friends => Sound::Loss,
        _ => Sound::Win,
    });
    cx.refresh();
    Verdict { id, outcome, is_first_end }
}

pub fn show(cx: &Context, verdict: Option<Verdict>) {
    let (view, archive) = (cx.view::<ui::Verdict>(), cx.cache.archive());
    view.set_shown(verdict.is_some());
    let Some(Verdict { id, outcome, is_first_end }) = verdict else { return };
    view.set_outcome(outcome.into());
    let counted = archive.get(id).filter(|_| is_first_end);
    view.set_ranked(counted.is_some_and(ArchivedResult::is_ranked));
    view.set_new_best(counted.is_some_and(|result| rankings::is_new_best(archive, result)));
    if let Some(result) = archive.get(id) {
        view.set_player(result.player.as_str().into());
        view.set_friend(result.friend.as_deref().unwrap_or_default().into());
    }
}
