//! No text is cut off, in any language and at any size.

mod boards;
mod dates;
mod library;
mod pages;
mod scores;
mod ufo;

use roundel_core::history::testing::ufo;

use super::support::player::Player;
use super::support::proofreader::Proofreader;

/// The members of an enum in `shell.slint`.
fn members_of(enum_name: &str) -> Vec<&'static str> {
    let source = include_str!("../../../../ui/state/shell.slint");
    let (_, rest) = source.split_once(&format!("enum {enum_name} {{")).unwrap();
    let (members, _) = rest.split_once('}').unwrap();

    members.split(',').map(str::trim).filter(|name| !name.is_empty()).collect()
}

#[test]
fn every_screen_and_sheet_is_on_a_tour() {
    let toured =
        [boards::PLACES, library::PLACES, pages::PLACES, scores::PLACES, ufo::PLACES].join(" ");

    let mut missed = [members_of("Screen"), members_of("SheetId")].concat();
    missed.retain(|&name| toured.split(' ').all(|place| place != name));
    assert!(missed.is_empty(), "these need a tour: {missed:?}");
}

#[test]
fn a_name_that_is_too_long_for_its_button_counts_as_cut_off() {
    let name = "Wolfeschlegelsteinhausenbergerdorff";
    let mut reader = Proofreader::new(Player::with_results([ufo(name, 10, 0)]));

    reader.tour("Playing:");

    assert!(reader.found_cut("en", name));
}
