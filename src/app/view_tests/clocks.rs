//! Games with a clock, and from an opening.

use super::*;
use roundel_core::history::Outcome;

fn start_with(option: &str) -> Player {
    let player = Player::new();
    for label in
        ["Reversi options", "Friend", "Opening and clock", option, "Done", "Start a new game"]
    {
        player.click(label);
    }
    player
}

#[test]
fn a_clock_runs_only_while_its_player_can_move_and_survives_a_restart() {
    let player = start_with("1");
    player.wait(20_000);
    player.type_text("f5\n");
    player.wait(5000);
    assert!(player.sees("0:40") && player.sees("0:55"));
    player.key(Key::F1);
    player.wait(9000);
    player.key(Key::Escape);
    player.direct(|director| director.focus_changed(false));
    player.wait(9000);

    let player = player.restart();
    player.click("Continue Reversi");
    player.wait(54_900);
    assert!(player.sees("0:40") && player.sees("0:01") && player.board().get_is_open());
    player.wait(100);
    assert!(player.sees("Player 1 wins on time") && !player.board().get_can_undo());
    let stored = player.stored();
    assert_eq!(
        Vec::from_iter(stored.results().map(|it| (it.outcome, it.score))),
        [(Outcome::Win, Some(2))]
    );
}

#[test]
fn an_opening_is_named_and_its_moves_are_neither_undone_nor_graded() {
    let player = start_with("Tiger");
    assert!(
        player.sees("Opening: Tiger")
            && player.board().get_ply() == 5
            && !player.board().get_can_undo()
    );
    player.type_text("f4\n");
    let save = player.folder().load_save(Game::Reversi).unwrap().0.unwrap();
    assert!(!save.attempt.ranked);
    player.board().invoke_act(BoardAction::Review);
    player.wait_until(|| player.sees("Accuracy"));
    let given =
        slint::Model::iter(&player.study().get_moves()).map(|it| it.is_given).collect::<Vec<_>>();
    assert_eq!(given, [true, true, true, true, true, false]);
}

#[test]
fn a_random_opening_has_eight_moves() {
    assert_eq!(start_with("Random opening").board().get_ply(), 8);
}
