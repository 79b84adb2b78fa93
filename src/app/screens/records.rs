//! The Records screen: who holds each table's record, and who leads between friends.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use roundel_core::history::rankings::{self, Ranking, Standing};
use roundel_core::history::{PlayerKey, ScoreTable};

use super::{players, score_rows};
use crate::app::shell::prelude::*;
use crate::app::shell::{Asking, People};

/// A large household has more pairs and players than a page can show.
const MOST_LISTED: usize = 12;

type Tables<'a> = BTreeMap<ScoreTable, Vec<Standing<'a>>>;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<RecordsView>();
    view.on_open(forward!(handle, |cx, choice| {
        let table = choice.to_core().table();
        cx.go(Route::Scores(Some(table)));
    }));
    view.on_choose_player(forward!(handle, |cx| players::ask(cx, Asking::Progress(None))));
    view.on_scrolled(forward!(handle, |page: RecordsPage, _, offset| page.scroll_offset = offset));
}

/// Shows every table's record on one page.
#[derive(Default)]
pub struct RecordsPage {
    scroll_offset: f32,
}

impl Controller for RecordsPage {
    fn enter(&mut self, cx: &mut Context) {
        cx.view::<RecordsView>().set_offset(self.scroll_offset);
    }

    fn refresh(&mut self, cx: &mut Context) {
        // Of the Dailies, only today's is shown.
        let today = cx.session.daily_date();
        let tables: Tables<'_> = rankings::all_tables(cx.session.archive())
            .filter(|(table, _)| table.daily().is_none_or(|day| day == today))
            .collect();

        let view = cx.view::<RecordsView>();
        let people = cx.people();
        view.set_games(records_by_game(cx, &people, &tables));
        view.set_pairs(pair_rows(&people, &tables, cx.session.player_key()));
        show_players(cx, &people);
    }
}

/// Lists the players who have the most games. A sheet lists them all.
fn show_players(cx: &Context, people: &People) {
    let mut players: Vec<_> =
        people.roster.iter().filter(|player| player.games > 0 && !player.key.is_guest()).collect();
    players.sort_by_key(|player| Reverse(player.games));

    let view = cx.view::<RecordsView>();
    view.set_has_more_players(players.len() > MOST_LISTED);
    view.set_players(model(players.iter().take(MOST_LISTED).map(|player| people.get(player.key))));
}

fn records_by_game(cx: &Context, people: &People, tables: &Tables<'_>) -> ModelRc<GameRecords> {
    let mut games: BTreeMap<Game, Vec<RecordRow>> = BTreeMap::new();
    for (&table, standings) in tables {
        if let Some(row) = record_row(cx, people, table, standings) {
            games.entry(table.game()).or_default().push(row);
        }
    }

    let section = |(game, rows): (Game, _)| GameRecords { game: game.to_view(), rows: model(rows) };
    model(games.into_iter().map(section))
}

/// A table's record, if it has one, with the current player's best unless they hold it.
fn record_row(
    cx: &Context,
    people: &People,
    table: ScoreTable,
    standings: &[Standing<'_>],
) -> Option<RecordRow> {
    let record = rankings::record(standings)?;

    // In a table that isn't ranked by score, a record takes a run against the computer.
    let is_run = record.friend.is_none() && record.mark() > 0;
    if Ranking::of(table) != Ranking::Scores && !is_run {
        return None;
    }

    let holder = score_rows::standing(cx, people, record);
    let mut row = RecordRow { holder, has_own: false, own: 0 };

    let player = cx.session.player_key();
    if record.player != player
        && let Some(own) = standings.iter().find(|standing| standing.player == player)
    {
        row.has_own = true;
        row.own = own.mark();
    }
    Some(row)
}

/// The pairs that `player` is in come first, and then those with the most decided games.
fn pair_rows(people: &People, tables: &Tables<'_>, player: PlayerKey) -> ModelRc<ScoreRow> {
    let mut pairs = pairs(tables);
    pairs.sort_by_key(|pair| Reverse((pair.includes(player), pair.decided_games())));
    model(pairs.iter().take(MOST_LISTED).map(|pair| pair.row(people)))
}

/// Each pair of friends that has played, with their wins in all the tables together.
fn pairs(tables: &Tables<'_>) -> Vec<Pair> {
    let mut pairs = BTreeMap::new();
    for standing in tables.values().flatten() {
        let Some(friend) = standing.friend else { continue };

        // The key is the same whichever of the two leads this table.
        let first = standing.player.min(friend);
        let second = standing.player.max(friend);
        let pair = pairs.entry((first, second)).or_insert_with(|| Pair::new(first, second));
        pair.add_wins(standing.player, standing.outcomes.won);
        pair.add_wins(friend, standing.outcomes.lost);
    }
    pairs.into_values().collect()
}

/// Two friends, and how often each has beaten the other.
struct Pair {
    first: Side,
    second: Side,
}

struct Side {
    player: PlayerKey,
    wins: u32,
}

impl Pair {
    fn new(first: PlayerKey, second: PlayerKey) -> Self {
        Self { first: Side { player: first, wins: 0 }, second: Side { player: second, wins: 0 } }
    }

    fn add_wins(&mut self, player: PlayerKey, wins: u32) {
        if player == self.first.player {
            self.first.wins += wins;
        } else {
            self.second.wins += wins;
        }
    }

    fn includes(&self, player: PlayerKey) -> bool {
        player == self.first.player || player == self.second.player
    }

    fn decided_games(&self) -> u32 {
        self.first.wins + self.second.wins
    }

    /// The pair's row, which names the leader first.
    fn row(&self, people: &People) -> ScoreRow {
        let Self { first, second } = self;
        let (leader, other) =
            if first.wins >= second.wins { (first, second) } else { (second, first) };

        ScoreRow {
            is_standing: true,
            player: people.get(leader.player),
            friend: people.get(other.player),
            won: leader.wins as i32,
            lost: other.wins as i32,
            ..ScoreRow::default()
        }
    }
}
