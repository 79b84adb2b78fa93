//! Dates are longest when they are from an earlier year, because they then name it.

use jiff::civil::{Date, date};
use roundel_core::games::ufo::{Mode, RulesetId};
use roundel_core::history::testing::{daily, tictactoe, ufo};
use roundel_core::history::{GameResult, Outcome, Play};

use crate::app::shell::prelude::*;
use crate::app::view_tests::support::player::Player;
use crate::app::view_tests::support::proofreader::Proofreader;

/// September has the longest name in most languages, and December where months are numbers.
const LONG_DATES: [Date; 2] = [date(2025, 9, 28), date(2025, 12, 28)];

/// Results with long details. A Daily has the longest, since it has a date of its own.
fn results_on(day: Date) -> Vec<GameResult> {
    let mut old_daily = daily("Ann", 0);
    if let Play::Ufo { daily, mode, ruleset, .. } = &mut old_daily.play {
        *daily = Some(day);
        *mode = Mode::Rush;
        *ruleset = RulesetId(2);
    }

    let mut results = vec![
        tictactoe("Ann", Outcome::Win, 0),
        GameResult { ranked: false, ..ufo("Ann", 1980, 0) },
        ufo("Ann", 1250, 0),
        old_daily,
    ];
    for result in &mut results {
        result.finished = clock::start_of(day).unwrap();
    }
    results
}

#[test]
fn scores_from_an_earlier_year_are_not_cut_off() {
    let player = Player::with_results(LONG_DATES.into_iter().flat_map(results_on));
    player.click_through("Hit UFO options > Classic > Close");
    let mut reader = Proofreader::new(player);

    reader.tour("Scores > Hit UFO > 1. Ann > Ann,");
    reader.tour("Scores > Tic-tac-toe > Records");

    // A small window shows either the table or the recent games.
    reader.tour("Scores > Hit UFO");
    reader.read_each(&[true], |player, is_shown| {
        player.ui.global::<ScoresView>().set_prefers_recent(is_shown);
    });

    reader.assert_all_fits("scores result records");
}

#[test]
fn saves_and_deletions_from_an_earlier_year_are_not_cut_off() {
    let mut reader = Proofreader::new(Player::new());
    let days = LONG_DATES.map(bridge::day);
    let choice = reader.player.with_director(|director| director.cx.session.choice(Game::Ufo));

    let saves = days.clone().map(|played| SaveRow {
        choice: choice.to_view(),
        next: 12,
        score: 125_000,
        played,
        ..SaveRow::default()
    });
    reader.player.shell().invoke_show_sheet(SheetId::Saves);
    reader.player.ui.global::<Options>().set_saves(model(saves));
    reader.read();

    let deletions = days.map(|deleted| BinRow {
        choice: choice.to_view(),
        deleted,
        days_left: 26,
        ..BinRow::default()
    });
    reader.tour("Settings > Bin");
    reader.player.ui.global::<BinView>().set_rows(model(deletions));
    reader.read();

    reader.assert_all_fits("saves bin");
}
