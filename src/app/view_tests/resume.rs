use super::*;
use crate::app::bridge::ui::UfoPhase;
use roundel_core::history::testing::{LEVEL_2, reversi_save, tictactoe, ufo};
use roundel_core::history::{Event, GameResult, Outcome, rankings};

impl Player {
    /// Starts again from the files as they are now, with no chance to tidy up.
    pub fn crash(self) -> Self {
        let (folder, copy) = (self.folder(), TempDir::new().unwrap());
        for entry in walkdir::WalkDir::new(folder.root()).min_depth(1).into_iter().flatten() {
            let to = copy.path().join(entry.path().strip_prefix(folder.root()).unwrap());
            if entry.file_type().is_dir() {
                std::fs::create_dir(to)
            } else {
                std::fs::copy(entry.path(), to).map(drop)
            }
            .unwrap();
        }
        Self::open(copy)
    }
}

#[test]
fn a_board_game_continues_with_its_undo_and_redo_history() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.click_squares("f5 d6 c3");
    player.click("Undo");
    let player = player.crash();
    assert!(player.sees("Move 3, your turn"));
    player.click("Continue Reversi");
    player.click("Redo");
    assert!(player.sees("c3, black"));
    (0..3).for_each(|_| player.click("Undo"));
    assert!(player.sees("f5, empty, legal move"));
}

#[test]
fn leaving_a_trial_never_gives_another_try_at_it() {
    let mut player = Player::new();
    player.play_classic();
    for (trial, leave) in (1..).zip([Player::restart, Player::crash]) {
        let before = player.ufo().get_score();
        player.key(' ');
        player.wait(600);
        player = leave(player);
        assert!(player.sees(&format!("Wave {}, score −", trial + 1)));
        player.click("Continue Hit UFO");
        assert_eq!(
            (player.ufo().get_trial(), player.ufo().get_phase()),
            (trial, UfoPhase::Waiting)
        );
        assert!(player.ufo().get_score() < before);
    }
}

#[test]
fn a_save_that_outlived_its_result_is_not_offered() {
    let player = Player::with(|folder| {
        let save = reversi_save("f5 d6");
        folder.write_save(&save).unwrap();
        folder
            .append(&[Event::Result(GameResult { id: save.attempt.id, ..ufo("Ann", 1, 0) })])
            .unwrap();
    });
    player.click("Play Reversi");
    assert_eq!(player.board().get_ply(), 0);
}

#[test]
fn a_new_game_over_an_unfinished_one_can_be_undone() {
    let won = Event::Result(tictactoe("Player 1", Outcome::Win, 0));
    let player = Player::with(|folder| folder.append(&[won]).unwrap());
    player.click("Play Tic-tac-toe");
    for _ in 0..2 {
        let mut labels = player.elements().into_iter().filter_map(|e| e.accessible_label());
        player.click(&labels.find(|label| label.ends_with(", empty")).unwrap());
        player.wait_for_computer();
    }
    player.shortcut('n');
    assert_eq!((player.board().get_ply(), player.stored().abandons().len()), (0, 1));
    player.click("Bring back the last game");
    assert_eq!((player.board().get_ply(), player.stored().abandons().len()), (4, 0));
    assert_eq!(
        rankings::all_tables(&player.stored()).map(|(table, it)| (table, it[0].longest_run)).next(),
        Some((LEVEL_2, 1))
    );
    assert!(player.restart().sees("Move 5, your turn"));
}

#[test]
fn a_score_file_that_is_cut_off_or_empty_gives_every_whole_record() {
    let mut player = Player::new();
    let path = player.folder().root().join("results.jsonl");
    player.folder().append(&[ufo("Ann", 5, 0), ufo("Bo", 4, 1)].map(Event::Result)).unwrap();
    let whole = std::fs::read(&path).unwrap();
    for (length, has_ann, notice) in
        [(whole.len() - 9, true, NoticeId::Damaged), (0, false, NoticeId::None)]
    {
        std::fs::write(&path, &whole[..length]).unwrap();
        player = player.restart();
        assert_eq!(player.notice(), notice);
        player.click("Scores");
        assert_eq!((player.sees("1. Ann"), player.sees("2. Bo")), (has_ann, false));
    }
}

#[test]
fn another_windows_result_shows_in_this_one() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.folder().append(&[Event::Result(ufo("Elsewhere", 5, 0))]).unwrap();
    player.type_text("14253");
    player.click("Back");
    player.click("Scores");
    assert!(player.sees("1. Player 1 1 – 0 Player 2"));
    player.click("Hit UFO");
    assert!(player.sees("1. Elsewhere"));
}
