use super::*;
use slint::{ComponentHandle, Model};

use crate::app::bridge::ui::{BoardMode, QuizPhase, ReplayView, Screen, StudyView};
use crate::app::bridge::ui::{UfoProgressView, UfoView};
use crate::app::opening;
use roundel_core::games::Game;
use roundel_core::games::ufo::CLASSIC;
use roundel_core::history::testing::{tictactoe, transcript, ufo};
use roundel_core::history::{Event, GameResult, Outcome, Play};

impl Player {
    pub fn study(&self) -> StudyView<'_> {
        self.ui.global()
    }

    pub fn quiz(&self) -> QuizView<'_> {
        self.ui.global()
    }

    pub fn coach(&self) -> CoachView<'_> {
        self.ui.global()
    }

    pub fn open_text(&self, text: &str) {
        let path = self.data.path().join("games.txt");
        std::fs::write(&path, text).unwrap();
        self.direct(|director| opening::file(&mut director.cx, path));
    }
}

/// Player 1 is X, and loses by leaving O's line of 2 and 5 open. Only 8 would have held.
pub fn after_a_loss() -> Player {
    let lost = GameResult {
        play: Play::Board(transcript("1 5 9 2 3 8")),
        ..tictactoe("Player 1", Outcome::Loss, 0)
    };
    Player::with(|folder| folder.append(&[Event::Result(lost)]).unwrap())
}

pub fn review_it(player: &Player) {
    player.click("Scores");
    player.click("Player 1, Lost");
    player.click("Review this game");
    player.wait_until(|| player.study().get_done() == 1.0);
}

#[test]
fn a_lost_game_is_reviewed_and_its_turning_point_practised_and_counted() {
    let player = after_a_loss();
    review_it(&player);
    assert_eq!(player.study().get_status(), "The faint X is a blunder. The best move is outlined.");
    assert_eq!(
        (player.board().get_next_move(), player.board().get_subject()),
        ("3".into(), "8".into())
    );
    assert!(player.sees("It lets O win in the marked cell."));
    player.click("Practise");
    assert!(player.sees("To solve: 1"));
    player.click("Cell 8");
    assert!(player.sees("Solved today: 1") && player.sees("To solve: 0"));
    player.click("Next");
    player.click("Done");
    assert_eq!((player.board().get_mode(), player.board().get_ply()), (BoardMode::Review, 4));
    player.click("Back");
    assert_eq!(player.screen(), Screen::Scores);

    let player = player.restart();
    player.click("Scores");
    player.click("Progress");
    assert!(player.sees("Solved today: 1"));
}

#[test]
fn practice_finds_mistakes_in_games_never_opened_and_counts_only_a_first_try() {
    let player = after_a_loss();
    ["Scores", "Progress", "Practise your mistakes"]
        .into_iter()
        .for_each(|label| player.click(label));
    player.wait_until(|| player.quiz().get_phase() == QuizPhase::Set);
    player.type_text("4");
    player.wait_until(|| player.study().get_status().starts_with("There is a better move."));
    player.type_text("8");
    assert!(player.quiz().get_phase() == QuizPhase::SolvedLate && player.sees("To solve: 1"));
    assert!(player.study().get_status().starts_with("Right!"));
    player.click("Next");
    player.type_text("8");
    assert!(player.sees("Solved today: 1"));
}

#[test]
fn any_move_as_good_as_the_best_is_accepted() {
    // After X takes the centre, every corner draws and every side loses.
    for corner in ["1", "3", "7", "9"] {
        let mut lost = transcript("5 2 1 9 7 4 3");
        lost.setup.seat = roundel_core::games::duel::Seat::Second;
        let lost =
            GameResult { play: Play::Board(lost), ..tictactoe("Player 1", Outcome::Loss, 0) };
        let is_accepted = std::thread::spawn(move || {
            let player = Player::with(|folder| folder.append(&[Event::Result(lost)]).unwrap());
            review_it(&player);
            player.click("Practise");
            player.type_text(corner);
            player.wait_until(|| {
                player.board().get_is_open() || player.quiz().get_phase() != QuizPhase::Set
            });
            player.quiz().get_phase() == QuizPhase::Solved
        });
        assert!(is_accepted.join().unwrap(), "{corner}");
    }
}

#[test]
fn a_review_steps_by_keys_and_play_goes_on_from_there_unranked() {
    let player = after_a_loss();
    review_it(&player);
    for (key, ply) in [
        (Key::Home, 0),
        (Key::RightArrow, 1),
        (Key::End, 6),
        (Key::LeftArrow, 5),
        (Key::LeftArrow, 4),
    ] {
        player.key(key);
        assert_eq!(player.board().get_ply(), ply);
    }
    player.click("Play from here");
    player.click("Start");
    assert_eq!(
        (player.board().get_mode(), player.board().get_can_redo()),
        (BoardMode::Play, false)
    );
    let save = player.folder().load_save(Game::Tictactoe).unwrap().0.unwrap();
    assert_eq!(
        (save.attempt.ranked, save.transcript().unwrap().moves.as_str()),
        (false, "1 5 9 2")
    );
    assert_eq!(save.transcript().unwrap().given, 4);
    assert_eq!(player.stored().results().count(), 1);
}

#[test]
fn a_game_with_an_illegal_move_opens_up_to_it_and_says_why() {
    let player = Player::new();
    player.open_text("f5 d6 a1 c4");
    player.wait_until(|| player.sees("The game stops before move 3: a1 would turn nothing over."));
    player.settle();
    assert!(player.sees("d6, white") && player.board().get_mode() == BoardMode::Review);
}

#[test]
fn a_position_shows_exact_values_and_can_be_played_on_after_a_restart() {
    let player = Player::new();
    player.open_text("--XXXXX-XOOOXXOOXOOOXXOXXOXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X");
    player.wait_until(|| player.sees("g8: exactly"));
    ["More", "Play from here", "Start"].into_iter().for_each(|label| player.click(label));
    let player = player.restart();
    player.click("Continue Reversi");
    assert!(player.sees("g8, empty, legal move") && player.sees("c1, black"));
}

#[test]
fn a_file_of_many_games_is_searched_and_left_as_it_was_found() {
    let player = Player::new();
    player
        .open_text("(;PB[Ann]PW[Bo]B[f5]W[d6];)(;PB[Zoë]PW[Bo]B[d3];)(;PB[Cy]PW[Ann]B[f5]W[f6];)");
    player.wait_until(|| player.sees("3 games"));
    player.click("Search names");
    player.type_text("ann f5f6");
    player.wait_until(|| player.sees("1 game") && !player.sees("Ann – Bo"));
    player.click("Cy – Ann");
    assert!(player.sees("f6, white"));
    player.key(Key::Escape);
    assert!(player.sees("1 game"));
}

pub fn after_a_game_of_ufo() -> (Player, roundel_core::games::ufo::Scene) {
    let scene =
        roundel_core::games::ufo::SimulatedPlayer::Fitts(3.0).play(&CLASSIC, Default::default(), 1);
    let result = ufo("Player 1", scene.referee().total().score, 0);
    let player = Player::with(|folder| {
        folder.write_replay(result.id, &scene.replay()).unwrap();
        folder.append(&[Event::Result(result)]).unwrap();
    });
    player.click("Scores");
    (player, scene)
}

#[test]
fn a_replay_jumps_pauses_speeds_up_and_ends_on_its_score() {
    let (player, scene) = after_a_game_of_ufo();
    let (view, controls) = (player.ui.global::<UfoView>(), player.ui.global::<ReplayView>());
    player.click("Player 1, Won");
    player.key(Key::Return);
    player.wait_until(|| player.sees("Speed: 1×"));
    player.key(' ');
    player.click("Round 10");
    assert!(!player.frame(5000));
    assert_eq!(view.get_score(), scene.referee().scores()[89]);
    player.click("Speed");
    player.key(' ');
    player.wait_until(|| !controls.get_playing());
    assert_eq!((view.get_score(), controls.get_speed()), (scene.referee().total().score, 2.0));
    assert_eq!(player.stored().results().count(), 1);
}

#[test]
fn progress_offers_the_weakest_round_to_practise() {
    let (player, _) = after_a_game_of_ufo();
    let view = player.ui.global::<UfoProgressView>();
    player.click("Progress");
    player.wait_until(|| view.get_shots().row_count() > 100);
    player.click("Practise round");
    assert!(view.get_weakest_round() > 1);
    assert_eq!(player.ui.global::<UfoView>().get_round(), view.get_weakest_round());
}

#[test]
fn progress_with_results_but_no_replays_says_how_to_get_one() {
    let player = super::players::with_results([roundel_core::history::testing::ufo("Ann", 30, 0)]);
    player.clicks("Playing: > Ann > Scores > Hit UFO > Progress");
    player.wait_until(|| player.sees("Finish a solo game"));
    assert!(!player.sees("Hits by colour"));
}
