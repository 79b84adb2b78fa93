//! A game's end: storing its result and announcing it.

use slint::ComponentHandle;

use super::context::Context;
use super::sound::Sound;
use super::ui::Verdict;
use crate::history::{ArchivedResult, GameResult, Outcome, rankings};

/// Stores a result, before any name is asked for, and shows its verdict.
pub fn finish(context: &mut Context, result: GameResult) {
    let (id, game, outcome) = (result.id, result.game, result.outcome);
    let is_first_end = !context.cache.archive().has_finished(id);
    let between_friends = result.friend.is_some();
    context.cache.finish(result);
    context.newest = Some(id);
    let [player, friend] = context.names();
    context.change_settings(|settings| {
        settings.learned.insert(game);
        // Remembered even if they are the defaults, which would change with the language.
        settings.player = Some(player);
        settings.friend = between_friends.then_some(friend).or(settings.friend.take());
    });
    context.play(match outcome {
        Outcome::Draw => Sound::Draw,
        Outcome::Loss if !between_friends => Sound::Loss,
        _ => Sound::Win,
    });
    let view = context.ui.global::<Verdict>();
    view.set_outcome(outcome.into());
    view.set_shown(true);
    show_entry(context);
    if !is_first_end {
        view.set_ranked(false);
        view.set_new_best(false);
    }
}

fn newest(context: &Context) -> Option<&ArchivedResult> {
    context.cache.archive().get(context.newest?)
}

pub fn show_entry(context: &Context) {
    let Some(entry) = newest(context) else { return };
    let view = context.ui.global::<Verdict>();
    view.set_ranked(entry.is_ranked());
    view.set_new_best(rankings::is_new_best(context.cache.archive(), entry));
    view.set_player(entry.player.as_str().into());
    view.set_friend(entry.friend.as_deref().unwrap_or_default().into());
}
