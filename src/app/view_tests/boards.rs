use super::*;
use slint::Model;

use crate::app::bridge::ui::{self, Remark, Verdict};
use roundel_core::history::Outcome;

const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

impl Player {
    pub fn click_squares(&self, squares: &str) {
        squares.split(' ').for_each(|square| self.click(&format!("{square}, ")));
    }

    fn discs(&self) -> Vec<i32> {
        self.board().get_counts().iter().collect()
    }

    /// Gives a late answer every chance to arrive.
    fn linger(&self) {
        for _ in 0..30 {
            std::thread::sleep(Duration::from_millis(5));
            self.frame(500);
        }
    }
}

#[test]
fn tictactoe_ends_with_its_line_a_verdict_and_a_stored_result() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    for (cells, verdict, outcome, lines) in [
        ("14253", "Player 1 wins", Outcome::Win, 1),
        ("142596", "Player 1 wins", Outcome::Loss, 1),
        ("123546879", "It’s a draw", Outcome::Draw, 0),
    ] {
        cells.chars().for_each(|cell| player.click(&format!("Cell {cell}, empty")));
        assert!(player.sees(verdict), "{verdict}");
        assert_eq!(player.board().get_lines().row_count(), lines);
        assert_eq!(player.stored().results().last().unwrap().outcome, outcome);
        player.key('7');
        assert_eq!(player.board().get_ply() as usize, cells.len());
        player.click("Play again");
    }
}

#[test]
fn the_computer_plays_each_board_game_to_its_end() {
    let player = Player::new();
    for (button, open) in [("Play Tic-tac-toe", ", empty"), ("Play Reversi", "legal move")] {
        player.click(button);
        while player.board().get_turn() != ui::Seat::None {
            let labels = player.elements().into_iter().filter_map(|e| e.accessible_label());
            player.click(&labels.into_iter().find(|label| label.ends_with(open)).unwrap());
            player.wait_for_computer();
        }
        assert!(player.sees("Change name: Player 1") && player.sees("Play again"));
        player.click("Back");
    }
    let games: Vec<_> =
        player.stored().results().map(|result| (result.game, result.ranked)).collect();
    assert_eq!(games, [(Game::Tictactoe, true), (Game::Reversi, true)]);
}

#[test]
fn a_result_is_stored_before_it_is_named_and_the_name_is_offered_next_time() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares(WIPE_OUT);
    assert!(player.sees("Player 1 wins") && player.heard(Sound::Win));
    assert_eq!(
        player.stored().results().map(|result| result.score).collect::<Vec<_>>(),
        [Some(64)]
    );
    player.click("Change name: Player 2");
    player.click("Add a player");
    player.type_text("Zoë\n");
    assert_eq!(player.stored().names(), ["Player 1", "Zoë"]);

    let player = player.restart();
    player.click("Scores");
    assert!(player.sees("1. Player 1 1 – 0 Zoë"));
    player.click("Back");
    player.click("Play Reversi");
    assert!(player.sees("Zoë"));
}

#[test]
fn an_illegal_move_is_refused_visibly_and_changes_nothing() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    for (square, why) in [("a1", "a1 would turn nothing over."), ("d4", "d4 is taken.")] {
        player.click_squares(square);
        assert_eq!(player.board().get_status(), why);
        assert!(player.heard(Sound::Refusal));
        assert_eq!((player.discs(), player.board().get_turn()), (vec![2, 2], ui::Seat::First));
    }
}

#[test]
fn sliding_off_a_square_cancels_its_move() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.drag(player.centre_of("f5, "), player.centre_of("e6, "));
    assert_eq!(player.board().get_ply(), 0);
}

#[test]
fn a_pass_is_announced_and_listed() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!(player.board().get_status(), "Black has no move, and passes.");
    player.click_squares("e3");
    assert!(player.sees("pass"));
}

#[test]
fn a_press_while_discs_turn_is_played_and_one_on_the_computers_turn_is_not() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("f5");
    assert!(player.frame(150) && player.heard(Sound::Disc));
    player.click_squares("d6");
    assert_eq!(player.board().get_ply(), 2);
    player.wait(1000);
    assert!(!player.frame(16), "a still board asks for no frames");

    player.start(Game::Reversi, Opponent::Level(2));
    player.click_squares("f5 d6");
    assert_eq!(player.board().get_ply(), 1);
}

#[test]
fn an_answer_after_undo_a_new_game_or_leaving_is_dropped() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));
    for button in ["Undo", "New game"] {
        player.click_squares("f5");
        assert!(player.board().get_thinking());
        player.click(button);
        player.linger();
        assert_eq!(
            (player.discs(), player.board().get_turn()),
            (vec![2, 2], ui::Seat::First),
            "{button}"
        );
    }
    player.click_squares("f5");
    player.click("Back");
    player.linger();
    let save = player.folder().load_save(Game::Reversi).unwrap().0.unwrap();
    assert_eq!(save.transcript().unwrap().moves, "f5");
}

#[test]
fn turning_the_board_changes_no_position() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("f5 d6");
    let squares = || {
        player
            .elements()
            .iter()
            .filter_map(|e| e.accessible_label())
            .filter(|l| l.get(2..4) == Some(", "))
            .collect::<Vec<_>>()
    };
    let (before, d8) = (squares(), player.centre_of("d8, "));
    player.drag(d8 + vec2(0.0, 60.0), d8 + vec2(180.0, 20.0));
    player.settle();
    assert!(player.centre_of("d8, ").distance(d8) > 50.0);
    player.shortcut('z');
    assert_ne!(squares(), before);
    player.shortcut('y');
    assert_eq!(squares(), before);
    player.click_squares("c3");
    assert!(player.sees("c3, black"));
}

#[test]
fn a_square_is_hit_after_a_resize_and_at_any_scale_factor() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    for (square, scale_factor, width, height) in
        [("f5", 2.0, 360.0, 480.0), ("d6", 1.5, 720.0, 1100.0)]
    {
        player.ui.window().dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        player.resize(width, height);
        player.click_squares(square);
        assert_eq!(player.board().get_last_move(), square);
    }
}

#[test]
fn a_hint_first_asks_about_the_ranking_and_then_names_a_legal_move() {
    let player = Player::playing(Game::Reversi, Opponent::Level(2));
    player.click_squares("f5");
    player.wait_for_computer();
    player.click("Hint");
    player.click("Cancel");
    assert!(player.folder().load_save(Game::Reversi).unwrap().0.unwrap().attempt.ranked);
    player.key('?');
    player.key(Key::Return);
    player.wait_until(|| player.board().get_remark() == Remark::Hint);
    assert!(player.sees(&format!("{}, empty, legal move", player.board().get_subject())));
    assert!(player.board().get_status().ends_with("This game won’t be ranked."));
}

#[test]
fn finishing_again_after_an_undo_counts_once() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("14253");
    player.shortcut('z');
    assert!(!player.ui.global::<Verdict>().get_shown());
    player.type_text("96");
    assert!(player.sees("Player 2 wins") && player.sees("Not ranked"));
    assert_eq!(
        player.stored().results().map(|result| result.outcome).collect::<Vec<_>>(),
        [Outcome::Win]
    );
    assert!(player.restart().sees("Play Tic-tac-toe"));
}

#[test]
fn a_late_hint_says_that_it_is_exact() {
    let moves = "f5 d6 c5 b6 d7 g5 g6 c7 b5 d8 g4 f6 a7 f4 e7 h4 h5 g7 f3 h6 e3 e2 h7 d2 f7 g8 h8 c6 \
        d3 a5 f8 e6 g3 c2 c1 h2 c8 d1 e1 c3 a6 e8 h3 g2 f1 f2 a4 b8 b4 a3 b3 b2 a8 b7 a2";
    let player = Player::with(|folder| {
        folder.write_save(&roundel_core::history::testing::reversi_save(moves)).unwrap()
    });
    player.click("Continue Reversi");
    player.click("Hint");
    player.click("Show the hint");
    player.wait_until(|| player.board().get_status().starts_with("Exact: "));
}
