//! The lists of games, a game's details, and the player's openings.

use crate::app::shell::prelude::*;
use crate::app::view_tests::support::player::Player;
use crate::app::view_tests::support::proofreader::Proofreader;

/// The screens and the sheets that this tour reads.
pub const PLACES: &str = "library lines library-filter library-menu add-games own-names details \
    detail openings named-openings";

const GAMES: &str = "(;PB[Ann]PW[Bo]B[f5]W[d6]B[c7];)(;PB[Cy]PW[Ann]B[f5]W[f6];)(;PB[Di]B[a1];)";

fn read_lists(reader: &mut Proofreader) {
    reader.tour("Learn > Library");
    reader.player.open_text(GAMES);
    reader.follow("Only look > Keys on the screen > Z > Backspace > Keys on the screen");
    reader.follow("Filter > Done > More > Close > Explore");
    reader.player.shell().invoke_show_sheet(SheetId::Lines);
    reader.read_when("f5 2 games");

    reader.follow("Close > Back > Add to your library > Add 2 games");
    reader.follow(
        "Filter > Only your games > Only your games > Done > More > Your names > Ann > Done",
    );
}

fn read_details(reader: &mut Proofreader) {
    reader.tour("Learn > Library > Ann – Bo > More > Details > Result");
    reader.player.enter("won?");
    reader.read();

    reader.follow("Close > More > Details > Comment on");
    reader.player.enter("Odd");
    reader.follow("Done > Previous move");
}

fn read_openings(reader: &mut Proofreader) {
    reader.tour("Learn > Your openings > Named openings > Tiger > Learn it > Practise");
    reader.follow("Show the answer");
    for square in ["f5", "c3", "c4"] {
        reader.player.wait_until(|| reader.player.board().get_is_open());
        reader.player.enter(square);
    }
    reader.read();

    reader.tour("Learn > Library > Ann – Bo > Summary > Go to move 3");
}

#[test]
fn no_text_is_cut_off() {
    let mut reader = Proofreader::new(Player::new());

    read_lists(&mut reader);
    read_details(&mut reader);
    read_openings(&mut reader);

    reader.assert_all_fits(PLACES);
}
