//! The analysis board, and lists of games.

use slint::Model;

use super::*;

impl Player {
    fn analysis(&self) -> AnalysisView<'_> {
        self.ui.global()
    }

    fn click_all(&self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }
}

#[test]
fn variations_are_kept_the_way_round_that_the_game_was_played() {
    let player = Player::new();
    player.open_text("f5 d6 c3");
    player.wait_until(|| player.sees("Analyse"));
    player.click_all(&["Previous move", "Previous move", "Analyse"]);
    player
        .wait_until(|| player.analysis().get_lines().row_count() == 3 && player.sees("f6: about"));
    player.type_text("f6\ne6\n");
    assert!(player.sees("2. f6 e6") && player.sees("Opening: Diagonal"));
    player.click("Back to the game");
    assert!(player.board().get_ply() == 1 && player.sees("f6, empty"));

    player.click_all(&["More", "Keep", "Keep", "More", "Turn"]);
    assert!(player.sees("c4, black") && player.sees("2. c3 d3"));
    player.type_text("c5\n");
    let player = player.restart();
    assert_eq!(player.stored().studies()[0].variations, ["f5 f6 e6", "f5 f4"]);

    player.click_all(&["Learn", "Kept games", "Game 1", "2. f4"]);
    assert!(player.sees("f4, white"));
    player.click_all(&["More", "Delete this variation"]);
    assert!(!player.sees("2. f4"));
    // The space matters: a bare "f5" turns up by chance in ids and checksums.
    let moves_are_on_disk = || {
        player.settle();
        std::fs::read_to_string(player.data.path().join("results.jsonl")).unwrap().contains("f5 ")
    };
    assert!(moves_are_on_disk());
    player.click_all(&["More", "Kept", "Delete", "Back"]);
    assert!(!moves_are_on_disk());
}

#[test]
fn a_position_is_set_up_square_by_square() {
    let player = Player::new();
    player.click_all(&["Learn", "Analysis board", "Set up a position"]);
    player.type_text("a1\nb1\n\nd4\n");
    player.click_all(&["Black to move", "White to move", "Done"]);
    assert!(player.sees("a1, black") && player.sees("b1, white") && player.sees("d4, empty"));
    player.type_text("c1\n");
    assert!(player.sees("b1, black"));
}

#[test]
fn a_file_is_filtered_explored_stepped_through_and_opened_again() {
    let player = Player::new();
    let game = |black, moves, result| {
        format!("[Black \"{black}\"]\n[White \"Bo\"]\n[Result \"{result}\"]\n{moves}\n")
    };
    player.open_text(
        &[
            game("Ann", "f5 d6", "40-24"),
            game("Cy", "c4 e3", "20-44"),
            game("Di", "f5 f6", "33-31"),
        ]
        .concat(),
    );
    player.wait_until(|| player.sees("3 games"));
    player.click("Explore");
    player.wait_until(|| player.sees("f5 2 games · scored 100%"));
    player.click("f5 2 games");
    player.wait_until(|| {
        player.sees("d6 2 games · scored 50%") && player.sees("f6 1 game · scored 0%")
    });

    player.click_all(&["Back", "Filter", "Won", "Done"]);
    player.wait_until(|| player.sees("2 games"));
    player.click_all(&["Ann – Bo, 40–24", "More", "Next game"]);
    assert!(player.sees("Di") && player.sees("f6, white"));
    player.click_all(&["More"]);
    assert!(!player.sees("Next game"));

    let player = player.restart();
    player.click_all(&["Learn", "Open a game", "games.txt"]);
    player.wait_until(|| player.sees("3 games"));
}
