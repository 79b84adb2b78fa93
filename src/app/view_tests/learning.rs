//! Lessons, puzzles, reasons and what a review shows.

use slint::Model;

use super::*;
use roundel_core::games::reversi::lessons::LESSONS;

/// Black wipes White out. Its endgame is short enough to be reviewed at once.
pub const ENDGAME: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

impl Player {
    fn finished_lessons(&self) -> usize {
        self.ui.global::<LearnView>().get_finished().iter().filter(|&it| it).count()
    }

    /// A press where the square is drawn, as a finger makes it.
    pub fn tap_square(&self, square: &str) {
        self.frame(1000);
        self.click(&format!("{square}, "));
    }
}

#[test]
fn every_lesson_is_finished_by_presses_alone_in_the_smallest_window() {
    let player = Player::new();
    player.resize(360.0, 480.0);
    player.click("Learn");
    player.click("The rules");
    for (lesson, steps) in LESSONS.iter().enumerate() {
        for (step, (_, answers)) in (1..).zip(*steps) {
            player.tap_square(&answers[..2]);
            assert!(player.study().get_status().starts_with("Right!"), "{lesson} {step}");
            player.click(if (lesson + 1, step) == (LESSONS.len(), steps.len()) {
                "Done"
            } else {
                "Next"
            });
        }
    }
    assert_eq!((player.screen(), player.finished_lessons()), (Screen::Learn, LESSONS.len()));
}

#[test]
fn every_lesson_is_finished_by_keys_alone() {
    let player = Player::new();
    // Learn is the third control from the end of the menu, and the first lesson follows Back.
    for key in
        [Key::Backtab, Key::Backtab, Key::Backtab, Key::Return, Key::Tab, Key::Tab, Key::Return]
    {
        player.key(key);
    }
    for (_, answers) in LESSONS.concat() {
        player.type_text(&format!("{}\n\n", &answers[..2]));
    }
    let player = player.restart();
    player.click("Learn");
    assert_eq!(player.finished_lessons(), LESSONS.len());
}

#[test]
fn a_newcomer_is_offered_the_first_lesson_once() {
    let player = Player::new();
    player.click("Play Reversi");
    player.click("New to this?");
    assert!(player.sees("The rules"));
    let player = player.restart();
    player.click("Play Reversi");
    assert!(!player.sees("New to this?"));
}

#[test]
fn a_puzzle_explains_its_answer_and_the_next_follows_the_players_skill() {
    let player = Player::new();
    player.direct(|director| director.cx.session.change_profile(|it| it.puzzle_skill = Some(4)));
    player.click("Learn");
    player.click("Puzzles");
    player.wait_until(|| player.sees("Difficulty 2") && player.board().get_is_open());
    player.click("Show the answer");
    player.wait_until(|| player.coach().get_why().is_shown);
    player.type_text(&format!("{}\n", player.board().get_subject()));
    assert_eq!(player.quiz().get_phase(), QuizPhase::SolvedLate);
    player.click("Next");
    player.wait_until(|| player.sees("Difficulty 1") && player.board().get_is_open());
}

#[test]
fn a_mistake_has_a_reason_values_that_agree_a_line_to_watch_and_a_lesson() {
    let player = Player::new();
    player.open_text(&format!("{ENDGAME} b1 a1"));
    player.wait_until(|| player.sees("Summary") && player.study().get_done() == 1.0);
    player.click("Previous mistake");
    player.key(Key::Home);
    assert_eq!(player.coach().get_sentence(), "It lets White take the corner a1.");
    let ring = |index| player.board().get_squares().row_data(index).unwrap().ring;
    assert_eq!(ring(0), Ring::Mark);

    player.click("Values");
    player.wait_until(|| player.sees("b1: exactly"));
    let values = player.study().get_values();
    let loss = values.iter().map(|it| it.value).max().unwrap()
        - values.iter().find(|it| it.index == 1).unwrap().value;
    assert!(player.study().get_status().contains(&format!("b1 loses {loss} discs.")));

    player.click("Show me");
    player.wait_until(|| player.sees("a1, white"));
    player.click("Go back");
    assert!(player.sees("a1, empty"));

    player.click("More");
    player.click("Copy as PGN");
    let copied = player.direct(|director| director.cx.clipboard().get().unwrap());
    assert!(copied.contains(&format!("? {{-{loss}, ")), "{copied}");
    assert_eq!(
        roundel_core::games::reversi::notation::read_text(&copied).unwrap()[0].moves.len(),
        2
    );
    player.click("More");
    player.click("Copy the position");
    assert_eq!(player.direct(|director| director.cx.clipboard().get().unwrap()), ENDGAME);

    player.click("Lesson: Beside the corners");
    assert_eq!(player.board().get_mode(), BoardMode::Lesson);
}

#[test]
fn a_hint_has_a_reason_and_watching_its_line_leaves_the_game_as_it_was() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("152");
    assert!(!player.sees("Show me"));
    player.click("Hint");
    player.click("Show the hint");
    player.wait_until(|| player.sees("It blocks X’s line."));
    player.click("Show me");
    player.wait_until(|| player.sees("Cell 7, X"));
    player.click("Cell 9");
    assert!(player.sees("Cell 3, empty") && player.board().get_ply() == 3);
}

#[test]
fn a_kept_game_counts_for_practice_only_for_the_side_that_the_player_had() {
    let player = Player::new();
    player.open_text(&format!("{ENDGAME} b1"));
    player.wait_until(|| player.sees("Summary") && player.study().get_done() == 1.0);
    for (side, can_practise) in [("Neither", false), ("White", false), ("Black", true)] {
        ["More", "Ke", side, "Keep"].into_iter().for_each(|label| player.click(label));
        assert_eq!(player.study().get_can_practise(), can_practise, "{side}");
    }
    let player = player.restart();
    ["Learn", "Your mistakes"].into_iter().for_each(|label| player.click(label));
    assert!(player.sees("To solve: 1") && player.study().get_status().starts_with("You played b1"));
}

#[test]
fn playing_on_takes_a_level_and_a_side_and_changes_no_option() {
    let player = Player::new();
    player.open_text("f5 d6 c3");
    player.wait_until(|| player.sees("More"));
    ["More", "Play from here", "Level 5", "White", "Start"]
        .into_iter()
        .for_each(|label| player.click(label));
    assert!(player.sees("Reversi options: Level 5 · White") && !player.board().get_can_undo());
    player.click("New game");
    assert!(player.sees("Reversi options: Level 2 · Black"));
}

#[test]
fn whatever_people_paste_shows_one_position_and_any_doubt_is_told() {
    let player = Player::new();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/pasted")).unwrap()
    {
        let path = file.unwrap().path();
        let name = path.file_name().unwrap().display().to_string();
        let text = std::fs::read_to_string(&path).unwrap();
        player.direct(move |director| director.cx.clipboard().set(&text));
        player.shortcut('v');
        player.wait_until(|| player.screen() == Screen::Game);
        let counts = Vec::from_iter(player.board().get_counts().iter());
        assert_eq!((counts, player.board().get_turn()), (vec![8, 8], ui::Seat::First), "{name}");
        let is_doubtful = ["square-in", "mirrored", "anti"].iter().any(|kind| name.contains(kind));
        assert_eq!(
            player.notice(),
            if is_doubtful { NoticeId::Caveat } else { NoticeId::None },
            "{name}"
        );
        assert_eq!(player.sees("More"), !name.contains("anti"), "{name}");
        player.click("Back");
    }
}
