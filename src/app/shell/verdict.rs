//! A game's end: storing its result and announcing it.

use super::context::Context;
use super::sound::Sound;
use crate::app::bridge::ui;
use crate::history::{ArchivedResult, GameResult, Id, Outcome, Play, rankings};

/// How the game on show has ended.
pub struct Verdict {
    pub id: Id,
    outcome: Outcome,
    /// A game can end twice: after an undo, or in two windows. Only its first ending is stored.
    play: Play,
}

/// Stores a result, before any name is asked for.
pub fn finish(cx: &mut Context, result: GameResult) -> Verdict {
    let (id, game, outcome, between_friends) =
        (result.id, result.game, result.outcome, result.friend.is_some());
    let play = result.play.clone();
    cx.cache.finish(result);
    cx.cache.reload();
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
    Verdict { id, outcome, play }
}

pub fn show(cx: &Context, verdict: Option<&Verdict>) {
    let (view, archive) = (cx.view::<ui::Verdict>(), cx.cache.archive());
    view.set_shown(verdict.is_some());
    let Some(verdict) = verdict else { return };
    view.set_outcome(verdict.outcome.into());
    let stored = archive.get(verdict.id).filter(|stored| stored.play == verdict.play);
    view.set_stored(stored.is_some());
    view.set_ranked(stored.is_some_and(ArchivedResult::is_ranked));
    view.set_new_best(stored.is_some_and(|result| rankings::is_new_best(archive, result)));
    if let Some(result) = stored {
        view.set_player(result.player.as_str().into());
        view.set_friend(result.friend.as_deref().unwrap_or_default().into());
    }
}
