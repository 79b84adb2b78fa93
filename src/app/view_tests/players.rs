use super::*;
use crate::app::bridge::ui::SheetId;
use crate::history::Event;
use crate::history::testing::ufo;

fn with_results() -> Player {
    let results = [ufo("Ann", 30, 0), ufo("Bo", 20, 1), ufo("Ann", 10, 2)];
    Player::with(|folder| folder.append(&results.map(Event::Result)).unwrap())
}

fn names(player: &Player) -> Vec<String> {
    player.stored().results().map(|result| result.player.clone()).collect()
}

#[test]
fn a_name_is_typed_on_the_screen_or_picked_from_earlier_ones() {
    let player = with_results();
    player.click("Play Tic-tac-toe");
    player.click("Tic-tac-toe options");
    player.click("Friend");
    player.key(Key::Return);
    player.type_text("14253");
    player.click("Change name: Player 1");
    ["Z", "o", "x", "Backspace", "e"].into_iter().for_each(|key| player.click(key));
    player.click("Save");
    player.click("Change name: Player 2");
    player.click("Bo");
    assert_eq!(player.stored().players().collect::<Vec<_>>(), ["Zoe", "Bo", "Ann"]);
}

#[test]
fn any_name_is_stored_and_shown_unchanged_in_all_of_a_players_games() {
    let player = with_results();
    player.click("Scores");
    for name in ["Zoë 小明 🎯", "\"Ace\", Jr", "ليلى", "{} =1+1"] {
        player.click("1. ");
        player.click("Rename ");
        player.type_text(&format!("{name}\n"));
        assert_eq!(names(&player), [name, "Bo", name]);
        assert!(player.sees(&format!("3. {name}, 10")));
    }
}

#[test]
fn a_name_that_is_too_long_is_refused_with_the_limit() {
    let player = with_results();
    player.click("Scores");
    player.click("2. Bo");
    player.click("Rename Bo");
    player.type_text(&format!("{}\n", "a".repeat(41)));
    assert!(player.sees("A name holds up to 40 characters."));
    assert_eq!(names(&player), ["Ann", "Bo", "Ann"]);
}

#[test]
fn nothing_is_deleted_without_a_confirmation() {
    let player = with_results();
    player.click("Scores");
    for (answer, left) in [("Cancel", 3), ("Delete", 2)] {
        player.click("2. Bo");
        player.click("Delete this result");
        player.click(answer);
        assert_eq!((names(&player).len(), player.sees("2. Bo")), (left, left == 3));
    }
    player.click("Back");
    player.click("Settings");
    player.click("Delete all results");
    assert_eq!((player.shell().get_sheet(), names(&player).len()), (SheetId::DeleteAll, 2));
    player.click("Delete");
    assert_eq!(names(&player).len(), 0);
}
