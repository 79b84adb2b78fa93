//! Any of several games in progress can be continued.

use super::support::player::Player;

#[test]
fn the_options_list_the_games_in_progress_only_if_there_are_several() {
    let player = Player::new();
    player.play_reversi_from("f5 d6", "c3");
    player.go_to_menu();
    player.click("Reversi options");
    assert!(!player.sees("Games in progress"));

    player.play_reversi_from("f5 d6 c3 d3", "c4");
    player.go_to_menu();
    player.click_through("Reversi options > Games in progress");
    assert!(player.sees("Level 2 · Black, Move 7 · Today"));
    assert!(player.sees("Level 2 · Black, Move 5 · Today"));

    // Of two buttons with one label, this clicks the lower, which is the older game's.
    player.click("Continue: Level 2");
    assert_eq!(player.board().get_ply(), 4);

    player.go_to_menu();
    player.click("Reversi options");
    assert!(player.sees("Games in progress"), "the other game is still there");
}
