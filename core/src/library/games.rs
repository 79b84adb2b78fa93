//! Gathers the games that were played here, those that were kept and those that were added.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rustc_hash::FxHashSet;

use crate::games::Game;
use crate::games::duel::{Notes, Seat};
use crate::history::{Archive, ArchivedResult, Id, ListedGame, Outcome, PlayerKey, Study, day_of};

/// A list of games, which is cheap to copy and to send to another thread.
pub type Games = Arc<[Arc<ListedGame>]>;

/// The library is in this order, from the greatest down: the day of the game, when it came here,
/// and its place among the games that came with it.
type Recency = (Date, Timestamp, usize);

/// Any stored board game with all that the player has written about it, in the form of a study.
///
/// `zone` gives a game that was played here its date.
pub fn stored_game(archive: &Archive, id: Id, zone: &TimeZone) -> Option<Study> {
    let study = archive.study(id);
    match archive.get(id) {
        Some(result) => played_game(result, study, zone),
        None => study.cloned().or_else(|| archive.added_game(id)),
    }
}

fn played_game(result: &ArchivedResult, study: Option<&Study>, zone: &TimeZone) -> Option<Study> {
    let transcript = result.transcript()?.clone();
    let names = [result.player.clone(), result.friend.clone().unwrap_or_default()];
    let [black, white] = transcript.setup.names_by_seat(names);
    let date = zone.to_datetime(result.finished).strftime("%Y.%m.%d").to_string();

    let blacks_outcome = match transcript.setup.player() {
        Seat::First => result.outcome,
        Seat::Second => result.outcome.reversed(),
    };

    let mut game = Study {
        id: result.id,
        at: result.finished,
        game: result.game,
        player: result.player.clone(),
        seat: None,
        transcript,
        variations: Vec::new(),
        tags: [black, white, String::new(), date],
        // This counts only for a game that ended on time. Any other is scored by its board.
        result: Some(match blacks_outcome {
            Outcome::Win => 64,
            Outcome::Draw => 32,
            Outcome::Loss => 0,
        }),
        notes: Notes::default(),
        replaces: Vec::new(),
    };

    if let Some(study) = study {
        for (tag, edited) in game.tags.iter_mut().zip(&study.tags) {
            if !edited.is_empty() {
                tag.clone_from(edited);
            }
        }
        game.result = study.result.or(game.result);
        game.variations.clone_from(&study.variations);
        game.notes = study.notes.clone();
    }
    Some(game)
}

fn results(archive: &Archive) -> impl Iterator<Item = &ArchivedResult> {
    archive.results().filter(|result| result.game == Game::Reversi)
}

/// The studies that are games of their own, rather than notes on a result.
fn kept(archive: &Archive) -> impl Iterator<Item = &Study> {
    let is_kept = |study: &&Study| study.game == Game::Reversi && !archive.has_finished(study.id);
    archive.studies().iter().filter(is_kept)
}

/// How many games the library has.
pub fn count(archive: &Archive) -> usize {
    let only_kept = kept(archive).filter(|study| !archive.has_added(study.id));
    results(archive).count() + only_kept.count() + archive.added_games().count()
}

/// Every game of the library, newest first. One whose moves are damaged is left out.
pub fn list(archive: &Archive, zone: &TimeZone) -> Games {
    let mut games: Vec<(Recency, Arc<ListedGame>)> = Vec::new();

    let played = results(archive).filter_map(|result| stored_game(archive, result.id, zone));
    for study in played.chain(kept(archive).cloned()) {
        if let Some(record) = study.record() {
            let game = Arc::new(ListedGame::with_id(study.id, record));
            games.push(((study.day(), study.at, 0), game));
        }
    }

    let studied: FxHashSet<Id> = archive.studies().iter().map(|study| study.id).collect();
    for added in archive.added_games().filter(|added| !studied.contains(&added.game.id)) {
        let (order, index) = added.place;
        let at = order.time();
        let day = day_of(&added.game.tags.date).unwrap_or_else(|| zone.to_datetime(at).date());
        games.push(((day, at, index), Arc::clone(&added.game)));
    }

    games.sort_unstable_by_key(|&(recency, _)| Reverse(recency));
    games.into_iter().map(|(_, game)| game).collect()
}

/// Those of a file's games that the library lacks, each of them once.
///
/// A game that was added and then edited is still known, and so is its edited form.
pub fn new_among(
    games: impl IntoIterator<Item = Arc<ListedGame>>,
    library: &Games,
) -> Vec<Arc<ListedGame>> {
    let mut known: FxHashSet<Id> = library.iter().map(|game| game.id).collect();
    known.extend(library.iter().map(|game| game.fingerprint()));
    games.into_iter().filter(|game| known.insert(game.id)).collect()
}

/// Up to `most` of the players in some games, the most frequent first.
pub fn most_frequent_names<'a>(
    games: impl IntoIterator<Item = &'a Arc<ListedGame>>,
    most: usize,
) -> Vec<&'a str> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for game in games {
        for name in [&game.tags.black, &game.tags.white] {
            *counts.entry(name.trim()).or_default() += 1;
        }
    }

    let mut names: Vec<_> =
        counts.into_iter().filter(|(name, _)| !["", "?"].contains(name)).collect();
    names.sort_by_key(|&(name, count)| (Reverse(count), name));

    let mut seen = FxHashSet::default();
    let names = names.into_iter().map(|(name, _)| name);
    names.filter(|name| seen.insert(PlayerKey::of(name))).take(most).collect()
}
