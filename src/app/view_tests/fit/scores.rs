//! Scores, records and progress.

use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::{daily, tictactoe, ufo};
use roundel_core::history::{GameResult, Outcome, Play};

use crate::app::shell::prelude::SheetId;
use crate::app::view_tests::support::player::{Player, USUAL_WINDOW};
use crate::app::view_tests::support::proofreader::Proofreader;

/// The screens and the sheets that this tour reads.
pub const PLACES: &str = "scores records progress filter result delete-result open scores-menu";

fn read_scores(reader: &mut Proofreader) {
    reader.tour("Scores > Hit UFO > Progress > Overview > Progress of");
    reader.tour("Scores > Hit UFO > Table:");
    reader.tour("Scores > Hit UFO > 2. Ann > Ann, > Delete this result");
    reader.tour("Scores > Tic-tac-toe > Table: > Friend > Records");
    reader.tour("Scores > Reversi > Progress");
    reader.tour("Scores > Tic-tac-toe > Progress");
    reader.tour("Learn > Open a game");

    // Only large text has a button for this sheet.
    reader.tour("Scores");
    reader.player.shell().invoke_show_sheet(SheetId::ScoresMenu);
    reader.read();
    reader.follow("Recent games");
}

#[test]
fn no_text_is_cut_off() {
    let mut reader = Proofreader::in_a_household();

    read_scores(&mut reader);

    // With a replay, this page shows more than it did at first.
    reader.tour("Hit UFO options > Rush > Start a new game");
    reader.player.play_waves(|_| true);
    reader.tour("Scores > Hit UFO > Progress");

    reader.assert_all_fits(PLACES);
}

fn ann_beats_a_friend(minute: i64) -> GameResult {
    let mut result = tictactoe("Ann", Outcome::Win, minute);
    result.friend = Some("Grandpa".into());
    if let Play::Board(transcript) = &mut result.play {
        transcript.setup.opponent = Opponent::Friend;
    }
    result
}

#[test]
fn large_figures_are_not_cut_off() {
    let crowd = (0..1_200).map(|index| ufo(&format!("P{index}"), 20_000 + index, 0));
    let wins = (0..4).map(|minute| tictactoe("Ann", Outcome::Win, minute));
    let lost = GameResult { outcome: Outcome::Loss, ..ufo("Ann", 12_150, 6) };
    let others = [ann_beats_a_friend(4), daily("Ann", 5), lost];
    let player = Player::with_results(crowd.chain(wins).chain(others));
    let mut reader = Proofreader::new(player);

    reader.follow("Scores");

    // Resizing has scrolled the table. Opened afresh, it shows Ann's row.
    reader.player.go_to_menu();
    reader.player.resize(USUAL_WINDOW);
    reader.player.click_through("Scores > 1201. Ann");
    reader.read();
    reader.follow("Progress of Ann > Overview > Hit UFO, Daily > Records");
    reader.follow("Back > Tic-tac-toe > 1. Ann > Ann beat");

    reader.assert_all_fits("scores progress records");
}
