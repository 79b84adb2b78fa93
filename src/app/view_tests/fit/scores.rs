//! Scores, records and progress.

use crate::app::view_tests::support::proofreader::Proofreader;

/// The screens and the sheets that this tour reads.
pub const PLACES: &str = "scores records progress filter result delete-result open";

fn read_scores(reader: &mut Proofreader) {
    reader.tour("Scores > Hit UFO > Progress > Progress of");
    reader.tour("Scores > Hit UFO > Table:");
    reader.tour("Scores > Hit UFO > 2. Ann > Ann, > Delete this result");
    reader.tour("Scores > Tic-tac-toe > Table: > Friend > Records");
    reader.tour("Scores > Reversi > Progress");
    reader.tour("Scores > Tic-tac-toe > Progress");
    reader.tour("Scores > Open a game");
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
