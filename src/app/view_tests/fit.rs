//! No text is cut off, in any language.

use roundel_core::games::reversi::lessons::LESSONS;
use roundel_core::history::badges::Badge;
use roundel_core::history::testing::{tictactoe, ufo};
use roundel_core::history::{GameResult, Outcome};
use slint::platform::Key;
use tempfile::TempDir;

use super::support::boards::FIRST_SIDE_WINS;
use super::support::player::{Player, USUAL_WINDOW};
use super::support::proofreader::Proofreader;
use super::support::study::first_answer;
use crate::app::shell::prelude::*;
use crate::platform::data_folder;
use crate::platform::dialogs::Answer;

/// Reads the coach's longest sentences.
fn read_reasons(reader: &mut Proofreader) {
    let reasons = [
        Reason::AllowsWedge,
        Reason::FewMoves,
        Reason::GivesMoves,
        Reason::OpensWall,
        Reason::GivesStable,
        Reason::Wedges,
        Reason::MissesFork,
        Reason::AllowsFork,
        Reason::FreeChoice,
    ];
    reader.read_each(&reasons, |player, reason| {
        player.coach().set_why(Why {
            is_shown: true,
            has_reason: true,
            reason,
            square: "d8".into(),
            best: "g4".into(),
            figure: 12,
            ..player.coach().get_why()
        });
    });
}

fn read_remarks(reader: &mut Proofreader) {
    let remarks = [
        Remark::Tip,
        Remark::Passed,
        Remark::FlipsNothing,
        Remark::OtherBoard,
        Remark::Hint,
        Remark::ExactHint,
        Remark::SeekingHint,
        Remark::Typed,
        Remark::Stalled,
    ];
    reader.read_each(&remarks, |player, remark| {
        player.board().set_subject("d8".into());
        player.board().set_remark(remark);
    });
}

/// Reads every badge that the end of a board game can announce.
fn read_badges(reader: &mut Proofreader) {
    let mut all = Vec::new();
    for (game, badges) in Badge::BY_GAME {
        if game != Some(Game::Ufo) {
            all.extend_from_slice(badges);
        }
    }

    reader.read_each(&all, |player, badge| {
        // With two badges, the text also says how many more there are.
        player.ui.global::<Verdict>().set_badges(model([badge.to_view(); 2]));
    });
}

fn read_scores(reader: &mut Proofreader) {
    reader.tour("Scores > Hit UFO > Progress > Progress of");
    reader.tour("Scores > Hit UFO > Table:");
    reader.tour("Scores > Hit UFO > 2. Ann > Ann, > Delete this result");
    reader.tour("Scores > Tic-tac-toe > Table: > Friend > Records");
    reader.tour("Scores > Reversi > Progress");
    reader.tour("Scores > Tic-tac-toe > Progress");
    reader.tour("Scores > Open a game");
}

fn read_settings_and_players(reader: &mut Proofreader) {
    reader.tour("Settings > Language: > Close > Delete all results");
    reader.tour("About");
    reader.tour("How to play > Tic-tac-toe > Ultimate > Reversi > Hit UFO");
    reader.tour("Playing: > Add a player > Save");
    reader.tour("Playing: > Edit Ann > Merge > Bo");
    reader.tour("Playing: > Edit Ann > Remove > Delete their games");

    reader.player.shell().invoke_show_sheet(SheetId::Quit);
    reader.read();
}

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

fn read_hint(reader: &mut Proofreader) {
    reader.tour("Play Reversi > Hint > Show the hint");
    reader.read_when("Show me");
    read_reasons(reader);
}

fn read_board_games(reader: &mut Proofreader) {
    reader.tour("Tic-tac-toe options > Friend > Best of 3 > Start a new game");
    reader.player.type_text(FIRST_SIDE_WINS);
    reader.player.wait(3000);
    read_badges(reader);
    reader.follow("Review");
    reader.read_when("Show me");
    reader.follow("Summary");

    reader.tour("Tic-tac-toe options > Medium > Start a new game > Cell 5 > Back");
    reader.tour("Tic-tac-toe options > Ultimate > Start a new game");
    read_remarks(reader);

    reader.tour("Reversi options > Friend > Opening and clock > Tiger > Done > Start a new game");
    reader.tour("Reversi options > Level 8 > Tiger > 20 > Random opening > Done");
    reader.follow("Start a new game");
    read_remarks(reader);
}

fn read_learning(reader: &mut Proofreader) {
    reader.tour("Learn > Puzzles > Show the answer");
    reader.read_when("Show me");
    read_reasons(reader);

    reader.tour("Learn > Analysis board > Set up a position > Done > More");

    reader.tour("Learn > The rules");
    for (_position, answers) in LESSONS.concat() {
        reader.player.enter(first_answer(answers));
        reader.read();
        reader.player.press(Key::Return);
        reader.read();
    }
}

fn read_review(reader: &mut Proofreader) {
    reader.player.review_endgame("b1 a1");
    reader.follow("Previous mistake");
    read_reasons(reader);

    reader.follow("Values > Show me > Go back > Summary > Close");
    reader.follow("More > Play from here > Close > More > Ke > Black > Keep > Practise");
}

fn read_lists_of_games(reader: &mut Proofreader) {
    reader.player.open_text("(;PB[Ann]PW[Bo]B[f5]W[d6];)(;PB[Cy]PW[Ann]B[f5]W[f6];)");
    reader.follow("Filter > Done > Explore");
    reader.player.shell().invoke_show_sheet(SheetId::Lines);
    reader.read_when("f5 2 games");

    reader.tour("Learn > Kept games");
}

fn read_games_in_progress(reader: &mut Proofreader) {
    reader.player.resize(USUAL_WINDOW);
    reader.player.play_reversi_from("f5 d6", "c3");
    reader.player.play_reversi_from("f5 d6 c3 d3", "c4");
    reader.tour("Reversi options > Games in progress");
}

fn read_sharing(reader: &mut Proofreader) {
    reader.tour("Settings");
    reader.read_each(&[false, true], |player, is_away| {
        let view = player.ui.global::<SettingsView>();
        view.set_shared_folder("/home/ann/Dropbox/Games/Roundel".into());
        view.set_is_shared_folder_away(is_away);
    });
}

/// Puts a game, a merge and a player in the bin, and then restores them from a backup.
fn read_bin_and_restoring(reader: &mut Proofreader) {
    let elsewhere = TempDir::new().unwrap();
    let backup = elsewhere.path().join("backup.jsonl");
    data_folder::back_up(&reader.player.folder(), &backup).unwrap();

    reader.player.with_director(|director| {
        let session = &mut director.cx.session;
        let oldest = session.archive().results().next().unwrap().id;
        session.delete([oldest]);
    });
    reader.tour("Playing: > Edit Bo > Merge > Ann > Merge");
    reader.tour("Playing: > Edit Ann > Remove > Delete their games > Delete");
    reader.tour("Settings > Bin > Empty the bin");

    reader.player.queue_answer(Answer::Chosen(backup));
    reader.tour("Settings > Restore");
    reader.read_when("Restore a backup");
    reader.follow("Restore");
    reader.read_when("Undo");
}

/// The members of an enum in `shell.slint`, without their hyphens.
fn members_of(enum_name: &str) -> Vec<String> {
    let source = include_str!("../../../ui/state/shell.slint");
    let (_, rest) = source.split_once(&format!("enum {enum_name} {{")).unwrap();
    let (members, _) = rest.split_once('}').unwrap();

    let names = members.split(',').map(str::trim).filter(|name| !name.is_empty());
    names.map(|name| name.replace('-', "")).collect()
}

#[test]
fn no_text_is_cut_off_in_any_language_on_any_screen_or_sheet() {
    let player = Player::with_results([
        ufo("Bo", 2340, 0),
        GameResult { friend: Some("Bo".into()), ..tictactoe("Ann", Outcome::Win, 1) },
        tictactoe("Ann", Outcome::Draw, 2),
        GameResult { ranked: false, ..ufo("Ann", 1980, 3) },
        ufo("Ann", 1250, 4),
    ]);
    player.click_through("Playing: > Ann > Hit UFO options > Classic > Close");
    let mut reader = Proofreader::new(player);

    read_scores(&mut reader);
    read_settings_and_players(&mut reader);
    read_ufo(&mut reader);
    read_hint(&mut reader);
    read_board_games(&mut reader);
    read_learning(&mut reader);
    read_review(&mut reader);
    read_lists_of_games(&mut reader);
    // By now there are replays, so this page shows more than it did at first.
    reader.tour("Scores > Hit UFO > Progress");
    read_games_in_progress(&mut reader);
    read_sharing(&mut reader);
    read_bin_and_restoring(&mut reader);

    let report = reader.report();
    assert!(report.is_empty(), "{report}");

    let mut unvisited = [members_of("Screen"), members_of("SheetId")].concat();
    unvisited.retain(|name| !reader.has_visited(name));
    assert!(unvisited.is_empty(), "these need a tour: {unvisited:?}");
}

#[test]
fn a_name_that_is_too_long_for_its_button_counts_as_cut_off() {
    let name = "Wolfeschlegelsteinhausenbergerdorff";
    let mut reader = Proofreader::new(Player::with_results([ufo(name, 10, 0)]));

    reader.tour("Playing:");

    assert!(reader.found_cut("en", name));
}
