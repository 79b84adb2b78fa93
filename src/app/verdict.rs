//! A game's end: storing its result, announcing it, and naming its players.

use slint::{ComponentHandle, SharedString};

use super::context::Context;
use super::convert;
use super::director::Director;
use super::handle::Handle;
use super::sound::Sound;
use super::ui::{AppWindow, Naming, SheetId, Verdict};
use crate::store::{self, BadName, Entry, GameResult, Outcome, Role, rankings};

const EARLIER_NAMES: usize = 5;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    ui.global::<Verdict>().on_rename(forward!(handle, |director, friend| ask(director, friend)));
    ui.global::<Naming>().on_save(forward!(handle, |director, name| save(director, &name)));
}

/// Stores a result, before any name is asked for, and shows its verdict.
pub fn finish(context: &mut Context, result: GameResult) {
    let (id, game, outcome) = (result.id, result.game, result.outcome);
    let is_first_end = !context.ledger.archive().has_finished(id);
    let between_friends = result.friend.is_some();
    context.ledger.finish(result);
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

fn newest(context: &Context) -> Option<&Entry> {
    context.ledger.archive().get(context.newest?)
}

fn show_entry(context: &Context) {
    let Some(entry) = newest(context) else { return };
    let view = context.ui.global::<Verdict>();
    view.set_ranked(entry.is_ranked());
    view.set_new_best(rankings::is_new_best(context.ledger.archive(), entry));
    view.set_player(entry.player.as_str().into());
    view.set_friend(entry.friend.as_deref().unwrap_or_default().into());
}

fn ask(director: &mut Director, friend: bool) {
    let context = &director.context;
    let verdict = context.ui.global::<Verdict>();
    let name = if friend { verdict.get_friend() } else { verdict.get_player() };
    let earlier = context.ledger.archive().players().filter(|&other| name != other);
    let view = context.ui.global::<Naming>();
    view.set_earlier(convert::model(earlier.take(EARLIER_NAMES).map(SharedString::from)));
    view.set_text(name);
    view.set_friend(friend);
    view.set_too_long(false);
    director.show_sheet(SheetId::Name);
}

fn save(director: &mut Director, typed: &str) {
    let context = &mut director.context;
    let view = context.ui.global::<Naming>();
    let name = match store::clean_name(typed) {
        Ok(name) => name,
        Err(why) => return view.set_too_long(why == BadName::TooLong),
    };
    let role = if view.get_friend() { Role::Friend } else { Role::Player };
    if let Some(id) = context.newest {
        let rename = context.ledger.archive().rename(id, role, &name, store::now());
        context.ledger.record(vec![rename]);
    }
    context.change_settings(|settings| match role {
        Role::Player => settings.player = Some(name),
        Role::Friend => settings.friend = Some(name),
    });
    show_entry(context);
    director.close_sheet();
    director.refresh();
}
