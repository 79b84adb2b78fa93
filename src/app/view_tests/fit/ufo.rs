//! Playing and replaying Hit UFO.

use crate::app::view_tests::support::proofreader::Proofreader;

/// The screens and the sheets that this tour reads.
pub const PLACES: &str = "replay pause start-over";

fn read_ufo(reader: &mut Proofreader) {
    reader.tour("Hit UFO options > Endless > Rush > Two players > Solo > Start a new game");
    reader.player.play_waves(|_| true);
    reader.read();
    reader.follow("Replay");

    reader.tour("Hit UFO options > Two players > Start a new game");
    reader.player.wait(5000);
    reader.read();

    reader.tour("Hit UFO options > Solo > Endless > Start a new game");
    reader.player.play_waves(|_| false);
    reader.read();

    reader.tour("Hit UFO options > Classic > Practice > Daily > Start a new game");
    for _ in 0..10 {
        reader.player.clear_trial();
        reader.read();
    }
    reader.player.shortcut('n');
    reader.read();
    reader.follow("Cancel");

    reader.tour("Continue Hit UFO > Pause");
}

#[test]
fn no_text_is_cut_off() {
    let mut reader = Proofreader::in_a_household();

    read_ufo(&mut reader);

    reader.assert_all_fits(PLACES);
}
