//! Several people at one device.

use std::fs::{self, File};
use std::path::Path;

use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::{tictactoe, ufo};
use roundel_core::history::{Outcome, PlayerKey};
use slint::platform::Key;
use tempfile::TempDir;

use super::support::boards::FIRST_SIDE_WINS;
use super::support::elements::is_control;
use super::support::player::Player;
use crate::app::shell::prelude::*;

/// Starts as Ann. She has two results, one of them under `ann`, and Bo has one between them.
fn ann_and_bo() -> Player {
    let player = Player::with_results([ufo("Ann", 30, 0), ufo("Bo", 20, 1), ufo("ann", 10, 2)]);
    player.click_through("Playing: > Ann");
    player
}

/// The name on each stored result.
fn result_names(player: &Player) -> Vec<String> {
    player.stored().results().map(|result| result.player.clone()).collect()
}

/// The owner of each saved game.
fn save_owners(player: &Player) -> Vec<String> {
    player.stored().saves().iter().map(|save| save.owner().to_owned()).collect()
}

fn add_player(player: &Player, name: &str) {
    player.click_through("Playing: > Add a player");
    player.enter(name);
}

#[test]
fn each_player_continues_their_own_games_with_their_own_options_after_a_kill() {
    struct Person {
        name: &'static str,
        level: &'static str,
        first_move: &'static str,
        trials: usize,
    }

    let people = [
        Person { name: "Ann", level: "Level 1", first_move: "f5", trials: 1 },
        Person { name: "Bo", level: "Level 3", first_move: "d3", trials: 2 },
    ];
    let player = Player::new();
    for person in &people {
        add_player(&player, person.name);
        assert!(player.sees("Play Reversi"));
        assert!(player.sees("Reversi options: Level 2"));

        player.click_through(&format!("Reversi options > {} > Start a new game", person.level));
        player.click_squares(person.first_move);
        player.click("Back");

        player.start_classic();
        for _ in 0..person.trials {
            player.clear_trial();
        }
        player.click_through("Pause > Menu");
    }

    let player = player.crash_and_restart();

    for person in &people {
        player.click_through(&format!("Playing: > {}", person.name));
        assert!(player.sees(&format!("Wave {}, ", person.trials + 1)));
        assert!(player.sees(&format!("Reversi options: {}", person.level)));

        player.click("Continue Reversi");
        assert!(player.sees(&format!("{}, black", person.first_move)));
        assert!(player.sees(person.name));
        player.click("Back");
    }
    assert_eq!(player.stored().names(), ["Ann", "Bo"]);
}

/// Copies the results, the settings and each game's save.
fn copy_data(from: &Path, to: &Path) {
    let mut files = vec!["results.jsonl".to_owned(), "settings.json".to_owned()];
    for game in Game::ALL {
        files.push(format!("saves/{}.json", game.info().name));
    }

    fs::create_dir(to.join("saves")).unwrap();
    for file in files {
        fs::copy(from.join(&file), to.join(&file)).unwrap();
    }
}

#[test]
fn the_releases_saves_and_options_belong_to_the_player_who_was_named_last() {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/3d0d599");
    let player = Player::with_folder(|folder| copy_data(&release.join("data"), folder.root()));
    for old_file in ["results.jsonl", "settings.json", "saves/reversi.json"] {
        assert!(!player.path(old_file).exists(), "{old_file} should have been migrated");
    }

    player.click_through("Playing: Ada > Zoe");
    assert!(!player.sees("Continue"));
    assert!(player.sees("Reversi options: Level 2"));

    let player = player.crash_and_restart();
    player.click_through("Playing: Zoe > Ada");
    assert!(player.sees("Continue Tic-tac-toe"));
    assert!(player.sees("Continue Reversi"));
    assert!(player.sees("Continue Hit UFO"));
    assert_eq!(save_owners(&player), ["Ada"; 4]);

    let elsewhere = Player::open(TempDir::new().unwrap());
    add_player(&elsewhere, "Cy");
    let backup = File::open(release.join("backup.jsonl")).unwrap();
    elsewhere.folder().restore(backup).unwrap();
    assert_eq!(save_owners(&elsewhere), ["Ada"; 4]);
}

#[test]
fn a_name_is_typed_on_the_screen_and_the_first_one_takes_the_other_games_along() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));
    player.click_squares("f5");
    player.click("Back");
    player.start(Game::Tictactoe, Opponent::Friend);
    player.type_text(FIRST_SIDE_WINS);

    player.click_through("Change name: Player 1 > Add a player");
    player.click_through("Z > o > x > Backspace > e > Save");
    player.click("Change name: Player 2");
    let offers_zoe = player.find("Zoe").is_some_and(|element| is_control(&element));
    assert!(player.sees("Guest"));
    assert!(!offers_zoe);

    player.click("Add a player");
    player.enter(" zoe");
    assert!(player.sees("That player is already on the other side."));

    player.click_through("Close > Back");
    assert!(player.sees("Playing: Zoe"));
    assert!(player.sees("Continue Reversi"));
    assert_eq!(player.stored().names(), ["Zoe", "Player 2"]);
}

#[test]
fn any_name_is_stored_and_shown_unchanged_in_all_of_a_players_games() {
    let player = ann_and_bo();
    let mut old_name = "Ann";

    for name in ["Zoë 小明 🎯", "\"Ace\", Jr", "ليلى", "{} =1+1"] {
        player.click_through(&format!("Playing: > Edit {old_name} > Rename"));
        player.enter(name);
        assert_eq!(result_names(&player), [name, "Bo", name]);

        player.click("Scores");
        assert!(player.sees(&format!("1. {name}, 30")));

        player.click("Back");
        old_name = name;
    }
}

#[test]
fn a_name_that_is_empty_or_too_long_gets_a_message() {
    let player = ann_and_bo();

    player.click_through("Playing: > Add a player > Save");
    assert!(player.sees("Type a name first."));

    player.type_text(&"a".repeat(41));
    assert!(player.sees("A name holds up to 40 characters."));
    assert_eq!(player.stored().names(), ["Ann", "Bo"]);

    player.press(Key::Return);
    assert_eq!(player.stored().names(), ["Ann", "Bo", &"a".repeat(40)]);
}

/// Checks that nothing has changed yet, and then confirms the change.
#[track_caller]
fn confirm(player: &Player, button: &str) {
    assert_eq!(result_names(player), ["Ann", "Bo", "ann"], "it asks first");
    player.click(button);
}

/// Checks that Ann is gone, and that Undo brings her back with her results, save and options.
#[track_caller]
fn assert_undo_brings_ann_back(player: &Player) {
    assert!(!player.sees("Playing: Ann"));

    player.click("Undo");

    assert_eq!(result_names(player), ["Ann", "Bo", "ann"]);
    assert!(player.sees("Playing: Ann"));
    assert!(player.sees("Continue Reversi"));
    let profile = player.folder().stored_profile("Ann");
    assert_eq!(profile.setup(Game::Reversi).opponent, Opponent::Level(5));
}

#[test]
fn a_rename_a_merge_and_a_removal_are_each_undone_with_the_saves_and_options() {
    let player = ann_and_bo();
    player.click_through("Reversi options > Level 5 > Start a new game > f5, > Back");

    player.click_through("Playing: > Edit Ann > Rename");
    player.enter("Cy");
    assert_eq!(result_names(&player), ["Cy", "Bo", "Cy"]);
    assert!(player.sees("Continue Reversi"));
    assert_undo_brings_ann_back(&player);

    // Taking another player's name is a merge.
    player.click_through("Playing: > Edit Ann > Rename");
    player.enter("BO");
    confirm(&player, "Merge");
    assert_eq!(result_names(&player), ["Bo"; 3]);
    assert!(player.sees("Continue Reversi"));
    assert_undo_brings_ann_back(&player);

    player.click_through("Playing: > Edit Ann > Merge > Bo");
    confirm(&player, "Merge");
    assert_eq!(result_names(&player), ["Bo"; 3]);
    assert!(player.sees("Continue Reversi"));
    assert_undo_brings_ann_back(&player);

    player.click_through("Playing: > Edit Ann > Remove");
    confirm(&player, "Remove");
    assert_eq!(result_names(&player), ["Guest", "Bo", "Guest"]);
    assert!(!player.sees("Continue Reversi"));
    assert_undo_brings_ann_back(&player);
}

#[test]
fn a_player_who_is_deleted_with_their_games_leaves_no_name_on_the_disk() {
    let player = ann_and_bo();
    player.click_through("Play Reversi > f5, > Back > Playing: > Edit Ann > Owl");

    player.click_through("Remove > Delete their games > Delete");
    assert_eq!(result_names(&player), ["Bo"]);
    assert!(!player.sees("Continue"));

    player.empty_bin();
    assert!(!player.is_on_disk("Ann"));
}

#[test]
fn one_game_is_moved_to_another_player() {
    let player = ann_and_bo();

    player.click_through("Scores > Ann, Won 10 > Change name: Ann > Bo");

    assert_eq!(result_names(&player), ["Ann", "Bo", "Bo"]);
}

#[test]
fn a_guests_game_is_in_no_ones_progress() {
    let player = Player::with_results([tictactoe("Guest", Outcome::Win, 0), ufo("Ann", 1, 1)]);

    player.click_through("Playing: > Guest > Scores > Tic-tac-toe > Progress");
    assert!(player.sees("A guest’s games count for no one’s progress."));
    assert!(!player.sees("Trend"));

    player.click_through("Progress of Guest > Ann");
    assert!(player.sees("No games yet"));

    // This is tall enough to show the badges without scrolling.
    player.resize(slint::LogicalSize::new(890.0, 2000.0));
    player.click("Hit UFO");
    assert!(player.sees("Trend"));
    assert!(player.sees("Sky guard, earned"));
    assert!(player.sees("Ace, not earned yet"));
}

#[test]
fn friends_are_chosen_first_take_turns_to_start_and_keep_their_tally_through_a_kill() {
    let mut player = ann_and_bo();

    player.click_through("Tic-tac-toe options > Friend > Change player: Bo");
    let ann = player.find("Ann");
    let offers_ann = ann.is_some_and(|element| element.accessible_checked() == Some(false));
    assert!(player.sees("Guest"));
    assert!(!offers_ann);

    player.click_through("Bo > Best of 3 > Start a new game");
    for (moves, verdict, tally) in [
        (FIRST_SIDE_WINS, "Ann wins", "Ann 1 – 0 Bo"),
        (FIRST_SIDE_WINS, "Bo wins", "Bo 1 – 1 Ann"),
        ("142596", "Bo wins the series", "Ann 1 – 2 Bo"),
    ] {
        player.type_text(moves);
        assert!(player.sees(verdict), "{verdict}");
        assert!(player.sees(tally), "{tally}");

        player.click("Play again");
        player = player.crash_and_restart();
        player.click("Continue Tic-tac-toe");
    }
    assert!(player.sees("Bo 0 – 0 Ann · Best of 3"));

    player.click_through("Back > Scores");
    assert!(player.sees("1. Bo 2 – 1 Ann"));
    assert!(player.sees("Bo beat Ann"));
    assert!(!player.sees("Ann, Lost"));
}

#[test]
fn a_player_named_at_the_start_is_added_once_and_takes_no_old_save() {
    let player = ann_and_bo();

    for typed in ["Cy", " CY "] {
        player.with_director(move |director| {
            director.cx.session.choose_when_loaded(Some(typed.into()), None);
        });
        player.click_through("Scores > Back");

        let current = player.with_director(|director| director.cx.session.player_key());
        assert_eq!(current, PlayerKey::of("cy"));
    }
    assert_eq!(player.stored().names(), ["Ann", "Bo", "Cy"]);
}

#[test]
fn nothing_is_deleted_without_a_confirmation() {
    let player = ann_and_bo();
    player.click("Scores");

    player.click_through("Bo, Won > Delete this result > Cancel");
    assert_eq!(result_names(&player).len(), 3);
    assert!(player.sees("2. Bo"));

    player.click_through("Bo, Won > Delete this result > Delete");
    assert_eq!(result_names(&player).len(), 2);
    assert!(!player.sees("2. Bo"));

    player.click_through("Back > Settings > Delete all results");
    assert_eq!(player.sheet(), SheetId::DeleteAll);
    assert_eq!(result_names(&player).len(), 2);

    player.pass_gate();
    player.click("Delete");
    assert_eq!(result_names(&player).len(), 0);
}
