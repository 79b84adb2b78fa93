//! The Records screen: who holds each table, and who leads between friends.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::score_rows;
use crate::app::shell::prelude::*;
use roundel_core::history::rankings::{self, Ranking};

/// A large household has more pairs than a page can show. The player's own come first.
const MOST_PAIRS: usize = 12;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<RecordsView>();
    view.on_open(
        forward!(handle, |cx, choice| cx.go(Route::Scores(Some(choice.to_core().table()))))
    );
    view.on_scrolled(forward!(handle, |page: RecordsPage, _, offset| page.offset = offset));
}

/// Shows every table's record on one page.
#[derive(Default)]
pub struct RecordsPage {
    offset: f32,
}

impl Controller for RecordsPage {
    fn enter(&mut self, cx: &mut Context) {
        cx.view::<RecordsView>().set_offset(self.offset);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (view, people, own) = (cx.view::<RecordsView>(), cx.people(), cx.session.player_key());
        let (mut records, mut pairs) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        let mut tables = BTreeMap::from_iter(rankings::all_tables(cx.session.archive()));
        tables.retain(|table, _| table.daily().is_none_or(|day| day == clock::today_in_utc()));
        for (&table, standings) in &tables {
            for (standing, friend) in standings.iter().filter_map(|it| Some((it, it.friend?))) {
                let wins: &mut BTreeMap<_, u32> = pairs
                    .entry((standing.player.min(friend), standing.player.max(friend)))
                    .or_default();
                *wins.entry(standing.player).or_default() += standing.outcomes.won;
                *wins.entry(friend).or_default() += standing.outcomes.lost;
            }
            let is_held = |it: &&rankings::Standing<'_>| {
                Ranking::of(table) == Ranking::Scores || it.friend.is_none() && it.mark() > 0
            };
            if let Some(record) = rankings::record(standings).filter(is_held) {
                let mark = standings
                    .iter()
                    .find(|it| it.player == own && it.player != record.player)
                    .map(|it| it.mark());
                let row = RecordRow {
                    holder: score_rows::standing(&people, record, None),
                    has_own: mark.is_some(),
                    own: mark.unwrap_or_default(),
                };
                records.entry(table.game()).or_default().push(row);
            }
        }
        view.set_games(model(
            records
                .into_iter()
                .map(|(game, rows)| GameRecords { game: game.to_view(), rows: model(rows) }),
        ));

        let mut pairs = Vec::from_iter(pairs.into_values());
        pairs.sort_by_key(|wins| Reverse((wins.contains_key(&own), wins.values().sum::<u32>())));
        view.set_pairs(model(pairs.into_iter().take(MOST_PAIRS).map(|wins| {
            let mut sides = Vec::from_iter(wins);
            sides.sort_by_key(|&(_, wins)| Reverse(wins));
            let [(player, won), (friend, lost)] =
                [0, 1].map(|at| (people.get(sides[at].0), sides[at].1 as i32));
            ScoreRow { is_standing: true, player, friend, won, lost, ..ScoreRow::default() }
        })));
        view.set_players(model(people.household().filter(|person| person.games > 0)));
    }
}
