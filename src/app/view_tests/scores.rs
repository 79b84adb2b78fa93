//! What Scores, Records, the menu and a game's end say about results.

use super::players::with_results;
use super::*;
use roundel_core::history::testing::{tictactoe, ufo};
use roundel_core::history::{GameResult, Outcome};

#[test]
fn a_table_has_each_players_best_for_a_period_and_their_games_are_one_press_away() {
    let today = GameResult { finished: clock::now(), ..ufo("Bo", 5, 0) };
    let old = |name, score, at| GameResult {
        finished: jiff::Timestamp::from_second(at).unwrap(),
        ..ufo(name, score, 0)
    };
    let player = with_results([old("Ann", 30, 0), old("Bo", 20, 1), old("Ann", 40, 2), today]);
    player.click("Scores");
    assert!(player.sees("1. Ann, 40") && player.sees("2. Bo, 20") && !player.sees("3. "));
    for period in ["Today", "This week"] {
        player.click(period);
        assert!(player.sees("1. Bo, 5") && !player.sees("2. "));
    }
    player.clicks("All time > 1. Ann > Progress of Ann");
    assert!(player.sees("Trend") && !player.sees("Practise"));
}

#[test]
fn records_name_their_holders_and_who_leads_between_friends_in_all_games() {
    let friends = |game, outcome, at| GameResult {
        game,
        friend: Some("Bo".into()),
        ..tictactoe("Ann", outcome, at)
    };
    let games = [
        friends(Game::Tictactoe, Outcome::Loss, 2),
        friends(Game::Ultimate, Outcome::Loss, 3),
        friends(Game::Ultimate, Outcome::Win, 4),
    ];
    let player = with_results([ufo("Ann", 30, 0), ufo("Bo", 20, 1)].into_iter().chain(games));
    player.clicks("Playing: > Bo > Hit UFO options > Classic > Close");
    assert!(player.sees("Ann’s record"));
    player.clicks("Scores > Records");
    assert!(player.sees("Bo 2 – 1 Ann"));
    player.click("Classic · Easy: Ann, 30, Yours: 20");
    assert!(player.sees("2. Bo, 20"));
}

#[test]
fn the_menu_counts_a_game_that_is_not_ranked() {
    let player =
        with_results([GameResult { ranked: false, ..tictactoe("Player 1", Outcome::Win, 0) }]);
    assert!(player.sees("1 · 0 · 0"));
}

#[test]
fn a_third_loss_in_a_row_offers_an_easier_level() {
    let player = with_results([0, 1].map(|at| tictactoe("Player 1", Outcome::Loss, at)));
    // The computer has 4 and 5, and takes 6 unless it is blocked.
    let save = roundel_core::history::testing::reversi_save("");
    let play = roundel_core::history::SavedPlay::Board(
        Game::Tictactoe,
        roundel_core::history::testing::transcript("1 4 2 5"),
    );
    player.folder().write_save(&roundel_core::history::Save { play, ..save }).unwrap();
    player.clicks("Scores > Back > Continue Tic-tac-toe > Cell 9");
    player.wait_until(|| player.sees("Computer wins"));
    player.click("Try Easy");
    assert_eq!((player.board().get_choice().opponent.level, player.board().get_ply()), (1, 0));
}

#[test]
fn an_old_replay_earns_its_perfect_round() {
    let (player, _) = super::study::after_a_game_of_ufo();
    player.resize(1100.0, 1090.0);
    player.click("Progress");
    player.wait_until(|| player.sees("Perfect round, earned"));
    assert!(player.sees("Perfect finale, not earned yet"));
}

#[test]
fn options_stay_where_they_are_whatever_is_chosen() {
    let player = Player::new();
    for (game, labels) in [
        ("Tic-tac-toe", ["Friend", "Hard"]),
        ("Reversi", ["Friend", "Level 1"]),
        ("Hit UFO", ["Classic", "Endless"]),
    ] {
        player.click(&format!("{game} options"));
        let places = || {
            [labels[0], labels[1], "Close", "Start a new game"].map(|label| player.centre_of(label))
        };
        let before = places();
        for label in labels {
            player.click(label);
            assert_eq!(places(), before, "{label}");
        }
        player.click("Close");
    }
}

#[test]
fn a_notice_covers_no_control_in_the_smallest_window() {
    let player = Player::new();
    player.resize(360.0, 480.0);
    for game in ["Play Reversi", "Play Hit UFO"] {
        player.click(game);
        player.direct(|director| director.cx.post(NoticeId::NoOpenDialog));
        player.settle();
        let top = 480.0 - player.ui.global::<Notices>().get_height();
        let is_under = |it: &ElementHandle| {
            is_control(it) && it.absolute_position().y + it.size().height > top + 0.1
        };
        let covered = std::collections::BTreeSet::from_iter(
            player.elements().into_iter().filter(is_under).flat_map(|it| it.accessible_label()),
        );
        assert_eq!(covered, ["Dismiss".into()].into());
        player.click("Dismiss");
        player.shell().invoke_open_menu();
        player.settle();
    }
}

#[test]
fn a_first_game_of_ultimate_states_its_goal_and_has_help_by_touch() {
    let player = Player::playing(Game::Ultimate, Opponent::Level(1));
    assert_eq!(player.board().get_status(), "Goal: win three small boards in a line.");
    player.click("e5, ");
    player.wait_for_computer();
    assert_eq!(player.board().get_status(), "That cell sent you to the lit board. Play there.");
    player.click("How to play");
    assert!(player.sees("Win a small board"));
}
