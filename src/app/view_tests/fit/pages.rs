//! The menu, Learn, the settings, the players and notices.

use tempfile::TempDir;

use crate::app::shell::prelude::*;
use crate::app::view_tests::support::player::USUAL_WINDOW;
use crate::app::view_tests::support::proofreader::Proofreader;
use crate::platform::choosing::Answer;
use crate::platform::data_folder;

/// The screens and the sheets that this tour reads.
pub const PLACES: &str = "menu learn open settings none name help about delete-all quit players player merge remove \
    language bin empty-bin restore saves";

fn read_settings_and_players(reader: &mut Proofreader) {
    reader.tour("Settings > Language: > Close > Delete all results");
    reader.tour("About");
    reader.tour("How to play > Tic-tac-toe > Ultimate > Reversi > Hit UFO");
    reader.tour("Playing: > Add a player > Save > Other letters");
    reader.tour("Playing: > Edit Ann > Merge > Bo");
    reader.tour("Playing: > Edit Ann > Remove > Delete their games");

    reader.player.shell().invoke_show_sheet(SheetId::Quit);
    reader.read();
}

fn read_learn(reader: &mut Proofreader) {
    reader.tour("Learn > Open a game");
    reader.read_each(&["WTH_2024.wtb"], |player, name| {
        player.ui.global::<LibraryView>().set_recent(model([name.into()]));
    });
}

fn read_notices(reader: &mut Proofreader) {
    let ids = [
        NoticeId::Copied,
        NoticeId::Altered,
        NoticeId::WriteFailed,
        NoticeId::NoDialog,
        NoticeId::PartlyRestored,
        NoticeId::NotStored,
        NoticeId::MayBeErased,
    ];

    reader.player.go_to_menu();
    reader.read_each(&ids, |player, id| {
        let notices = player.ui.global::<Notices>();
        notices.invoke_dismiss();
        notices.invoke_post(Notice {
            file: "/home/ann/games.jsonl".into(),
            io_error: IoError::Full,
            can_undo: id == NoticeId::PartlyRestored,
            ..id.into()
        });
    });
    reader.player.click("Dismiss");
}

fn read_games_in_progress(reader: &mut Proofreader) {
    reader.player.resize(USUAL_WINDOW);
    reader.player.play_reversi_from("f5 d6", "c3");
    reader.player.play_reversi_from("f5 d6 c3 d3", "c4");
    reader.tour("Reversi options > Games in progress");
}

fn read_sharing(reader: &mut Proofreader) {
    reader.tour("Settings");
    reader.read_each(&[false, true], |player, is_away| {
        let view = player.ui.global::<SettingsView>();
        view.set_shared_folder("/home/ann/Dropbox/Games/Roundel".into());
        view.set_is_shared_folder_away(is_away);
    });
}

/// Puts a game, a merge and a player in the bin, and then restores them from a backup.
fn read_bin_and_restoring(reader: &mut Proofreader) {
    let elsewhere = TempDir::new().unwrap();
    let backup = elsewhere.path().join("backup.jsonl");
    data_folder::back_up(&reader.player.folder(), &backup).unwrap();

    reader.player.with_director(|director| {
        let session = &mut director.cx.session;
        let oldest = session.archive().results().next().unwrap().id;
        session.delete([oldest]);
    });
    reader.tour("Playing: > Edit Bo > Merge > Ann > Merge");
    reader.tour("Playing: > Edit Ann > Remove > Delete their games > Delete");
    reader.tour("Settings > Bin > Empty the bin");

    reader.player.queue_answer(Answer::Chosen(backup));
    reader.tour("Settings > Restore");
    reader.read_when("Restore a backup");
    reader.follow("Restore");
    reader.read_when("Undo");
}

#[test]
fn no_text_is_cut_off() {
    let mut reader = Proofreader::in_a_household();

    read_settings_and_players(&mut reader);
    read_learn(&mut reader);
    read_notices(&mut reader);
    read_games_in_progress(&mut reader);
    read_sharing(&mut reader);
    read_bin_and_restoring(&mut reader);

    reader.assert_all_fits(PLACES);
}
