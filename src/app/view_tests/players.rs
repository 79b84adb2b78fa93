//! Several people at one device.

use std::fs;

use super::*;
use roundel_core::history::testing::{tictactoe, ufo};
use roundel_core::history::{Event, GameResult, Outcome, PlayerKey};

pub fn with_results(results: impl IntoIterator<Item = GameResult>) -> Player {
    let events = Vec::from_iter(results.into_iter().map(Event::Result));
    Player::with(|folder| folder.append(&events).unwrap())
}

/// Ann is playing.
fn ann_and_bo() -> Player {
    let player = with_results([ufo("Ann", 30, 0), ufo("Bo", 20, 1), ufo("ann", 10, 2)]);
    player.clicks("Playing: > Ann");
    player
}

fn names(player: &Player) -> Vec<String> {
    player.stored().results().map(|result| result.player.clone()).collect()
}

impl Player {
    /// Clicks labels that are separated by `>`.
    #[track_caller]
    pub fn clicks(&self, labels: &str) {
        for label in labels.split('>') {
            self.click(label.trim());
        }
    }

    fn add(&self, name: &str) {
        self.clicks("Playing: > Add a player");
        self.type_text(&format!("{name}\n"));
    }
}

#[test]
fn each_player_continues_their_own_games_with_their_own_options_after_a_kill() {
    let mut player = Player::new();
    for (name, level, square, trials) in [("Ann", "Level 1", "f5", 1), ("Bo", "Level 3", "d3", 2)] {
        player.add(name);
        assert!(player.sees("Play Reversi") && player.sees("Reversi options: Level 2"));
        player.clicks(&format!("Reversi options > {level} > Start a new game > {square}, > Back"));
        player.play_classic();
        (0..trials).for_each(|_| player.play_trial(true));
        player.clicks("Pause > Menu");
    }
    player = player.crash();
    for (name, level, square, trial) in [("Ann", "Level 1", "f5", 2), ("Bo", "Level 3", "d3", 3)] {
        player.clicks(&format!("Playing: > {name}"));
        assert!(
            player.sees(&format!("Wave {trial}, "))
                && player.sees(&format!("Reversi options: {level}"))
        );
        player.click("Continue Reversi");
        assert!(player.sees(&format!("{square}, black")) && player.sees(name));
        player.click("Back");
    }
    assert_eq!(player.stored().names(), ["Ann", "Bo"]);
}

#[test]
fn the_releases_saves_and_options_belong_to_the_player_who_was_named_last() {
    let release = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/3d0d599");
    let player = Player::with(|folder| {
        fs::create_dir(folder.root().join("saves")).unwrap();
        let saves = Game::ALL.iter().map(|game| format!("saves/{}.json", game.info().name));
        for file in saves.chain(["results.jsonl", "settings.json"].map(String::from)) {
            fs::copy(release.join("data").join(&file), folder.root().join(file)).unwrap();
        }
    });
    player.clicks("Playing: Ada > Zoe");
    assert!(!player.sees("Continue") && player.sees("Reversi options: Level 2"));
    let player = player.crash();
    player.clicks("Playing: Zoe > Ada");
    assert!(
        ["Tic-tac-toe", "Reversi", "Hit UFO"]
            .iter()
            .all(|game| player.sees(&format!("Continue {game}")))
    );
    let owners = |folder: Folder| {
        Vec::from_iter(folder.load_saves().unwrap().0.iter().map(|it| it.owner().to_owned()))
    };
    assert_eq!(owners(player.folder()), ["Ada"; 4]);

    let elsewhere = Player::open(TempDir::new().unwrap());
    elsewhere.add("Cy");
    data_folder::restore(&elsewhere.folder(), &release.join("backup.jsonl")).unwrap();
    assert_eq!(owners(elsewhere.folder()), ["Ada"; 4]);
}

#[test]
fn a_name_is_typed_on_the_screen_and_the_first_one_takes_the_other_games_along() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));
    player.clicks("f5, > Back");
    player.start(Game::Tictactoe, Opponent::Friend);
    player.type_text("14253");
    player.clicks("Change name: Player 1 > Add a player > Z > o > x > Backspace > e > Save");
    player.click("Change name: Player 2");
    assert!(player.sees("Guest") && !player.find("Zoe").is_some_and(|it| is_control(&it)));
    player.click("Add a player");
    player.type_text(" zoe\n");
    assert!(player.sees("That player is already on the other side."));
    player.clicks("Close > Back");
    assert!(player.sees("Playing: Zoe") && player.sees("Continue Reversi"));
    assert_eq!(player.stored().names(), ["Zoe", "Player 2"]);
}

#[test]
fn any_name_is_stored_and_shown_unchanged_in_all_of_a_players_games() {
    let player = ann_and_bo();
    let mut old = "Ann";
    for name in ["Zoë 小明 🎯", "\"Ace\", Jr", "ليلى", "{} =1+1"] {
        player.clicks(&format!("Playing: > Edit {old} > Rename"));
        player.type_text(&format!("{name}\n"));
        assert_eq!(names(&player), [name, "Bo", name]);
        player.click("Scores");
        assert!(player.sees(&format!("1. {name}, 30")));
        player.click("Back");
        old = name;
    }
}

#[test]
fn a_name_that_is_empty_or_too_long_gets_a_message() {
    let player = ann_and_bo();
    player.clicks("Playing: > Add a player > Save");
    assert!(player.sees("Type a name first."));
    player.type_text(&format!("{}\n", "a".repeat(41)));
    assert!(player.sees("A name holds up to 40 characters."));
    assert_eq!(player.stored().names(), ["Ann", "Bo"]);
}

#[test]
fn a_rename_a_merge_and_a_removal_are_each_undone_with_the_saves_and_options() {
    let player = ann_and_bo();
    player.clicks("Reversi options > Level 5 > Start a new game > f5, > Back");
    for (labels, typed, confirmation, expected) in [
        ("Rename", "Cy\n", "", ["Cy", "Bo", "Cy"]),
        ("Rename", "BO\n", "Merge", ["Bo"; 3]),
        ("Merge > Bo", "", "Merge", ["Bo"; 3]),
        ("Remove", "", "Remove", ["Guest", "Bo", "Guest"]),
    ] {
        player.clicks(&format!("Playing: > Edit Ann > {labels}"));
        player.type_text(typed);
        if !confirmation.is_empty() {
            assert_eq!(names(&player), ["Ann", "Bo", "ann"], "it asks first");
            player.click(confirmation);
        }
        assert_eq!(names(&player), expected);
        assert!(
            !player.sees("Playing: Ann") && player.sees("Continue Reversi") == (labels != "Remove")
        );
        player.click("Undo");
        assert_eq!(names(&player), ["Ann", "Bo", "ann"]);
        assert!(player.sees("Playing: Ann") && player.sees("Continue Reversi"));
        assert_eq!(
            player.folder().load_settings().unwrap().0.profile().setup(Game::Reversi).opponent,
            Opponent::Level(5)
        );
    }
}

#[test]
fn a_player_who_is_deleted_with_their_games_leaves_no_name_on_the_disk() {
    let player = ann_and_bo();
    player.clicks("Play Reversi > f5, > Back > Playing: > Edit Ann > Owl > Remove > Delete their games > Delete");
    assert_eq!(names(&player), ["Bo"]);
    assert!(!super::storing::holds(player.folder().root(), "Ann") && !player.sees("Continue"));
}

#[test]
fn one_game_is_moved_to_another_player() {
    let player = ann_and_bo();
    player.clicks("Scores > Ann, Won 10 > Change name: Ann > Bo");
    assert_eq!(names(&player), ["Ann", "Bo", "Bo"]);
}

#[test]
fn a_guests_game_is_in_no_ones_progress() {
    let player = with_results([tictactoe("Guest", Outcome::Win, 0), ufo("Ann", 1, 1)]);
    player.clicks("Playing: > Guest > Scores > Tic-tac-toe > Progress");
    assert!(player.sees("A guest’s games count for no one’s progress.") && !player.sees("Trend"));
    player.clicks("Progress of Guest > Ann");
    assert!(player.sees("No games yet"));
    player.click("Hit UFO");
    assert!(
        player.sees("Trend")
            && player.sees("Sky guard, earned")
            && player.sees("Ace, not earned yet")
    );
}

#[test]
fn friends_are_chosen_first_take_turns_to_start_and_keep_their_tally_through_a_kill() {
    let mut player = ann_and_bo();
    player.clicks("Tic-tac-toe options > Friend > Change player: Bo");
    assert!(
        player.sees("Guest")
            && player.find("Ann").is_none_or(|it| it.accessible_checked() != Some(false))
    );
    player.clicks("Bo > Best of 3 > Start a new game");
    for (moves, verdict, tally) in [
        ("14253", "Ann wins", "Ann 1 – 0 Bo"),
        ("14253", "Bo wins", "Bo 1 – 1 Ann"),
        ("142596", "Bo wins the series", "Ann 1 – 2 Bo"),
    ] {
        player.type_text(moves);
        assert!(player.sees(verdict) && player.sees(tally), "{tally}");
        player.click("Play again");
        player = player.crash();
        player.click("Continue Tic-tac-toe");
    }
    assert!(player.sees("Bo 0 – 0 Ann · Best of 3"));
    player.clicks("Back > Scores");
    assert!(
        player.sees("1. Bo 2 – 1 Ann") && player.sees("Bo beat Ann") && !player.sees("Ann, Lost")
    );
}

#[test]
fn a_player_named_at_the_start_is_added_once_and_takes_no_old_save() {
    let player = ann_and_bo();
    for typed in ["Cy", " CY "] {
        player.direct(move |director| {
            director.cx.session.choose_when_loaded(Some(typed.into()), None)
        });
        player.clicks("Scores > Back");
        assert_eq!(player.direct(|director| director.cx.session.player_key()), PlayerKey::of("cy"));
    }
    assert_eq!(player.stored().names(), ["Ann", "Bo", "Cy"]);
}

#[test]
fn nothing_is_deleted_without_a_confirmation() {
    let player = ann_and_bo();
    player.click("Scores");
    for (answer, left) in [("Cancel", 3), ("Delete", 2)] {
        player.clicks(&format!("Bo, Won > Delete this result > {answer}"));
        assert_eq!((names(&player).len(), player.sees("2. Bo")), (left, left == 3));
    }
    player.clicks("Back > Settings > Delete all results");
    assert_eq!((player.shell().get_sheet(), names(&player).len()), (SheetId::DeleteAll, 2));
    player.click("Delete");
    assert_eq!(names(&player).len(), 0);
}
