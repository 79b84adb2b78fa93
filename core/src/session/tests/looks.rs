//! Each player's text size, contrast, theme, language and motion.

use super::helpers::{COMPUTER, TestSession, launch, launch_unloaded, restore, win};
use crate::history::{ChosenLook, Role, Theme};
use crate::store::{Folder, SystemLook};

fn choose_everything(session: &mut TestSession) {
    session.change_profile(|profile| {
        profile.look = ChosenLook {
            text_size: Some(175),
            high_contrast: Some(true),
            theme: Some(Theme::Light),
            language: Some("de".into()),
            reduced_motion: Some(true),
        };
    });
}

#[test]
fn a_look_follows_its_player_through_a_switch_a_restart_and_a_restore() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    let usual = session.look();
    session.choose_player("Ann");
    choose_everything(&mut session);
    let anns = session.look();

    session.choose_player("Bo");
    assert_eq!(session.look(), usual);

    let mut session = launch(&folder);
    session.choose_player("Ann");
    assert_eq!(session.look(), anns);

    let elsewhere = Folder::in_memory();
    let mut session = launch(&elsewhere);
    restore(&mut session, &elsewhere, &folder.whole_backup());
    session.choose_player("Ann");
    assert_eq!(session.look(), anns);
}

#[test]
fn someone_who_gives_their_name_keeps_their_look() {
    for has_played in [false, true] {
        let mut session = launch(&Folder::in_memory());
        choose_everything(&mut session);
        let look = session.look();

        if has_played {
            win(&mut session, COMPUTER);
            let game = session.archive().results().next().unwrap().id;
            session.claim_game(game, Role::Player, "Ann");
        } else {
            session.choose_player("Ann");
        }
        assert_eq!(session.player(), "Ann");
        assert_eq!(session.look(), look);
    }
}

#[test]
fn the_device_and_the_system_fill_in_only_what_the_player_has_not_chosen() {
    let mut session = launch(&Folder::in_memory());
    session.change_settings(|settings| {
        settings.theme = Theme::Dark;
        settings.language = Some("fr".into());
        settings.reduced_motion = true;
        settings.system_look =
            SystemLook { text_size: 130, high_contrast: true, ..SystemLook::default() };
    });

    let look = session.look();
    assert_eq!(look.theme, Theme::Dark);
    assert_eq!(look.language.as_deref(), Some("fr"));
    assert_eq!(look.text_size, 125);
    assert!(look.reduced_motion && look.high_contrast);

    session.change_profile(|profile| {
        profile.look = ChosenLook {
            text_size: Some(100),
            high_contrast: Some(false),
            theme: Some(Theme::System),
            language: Some(String::new()),
            reduced_motion: Some(false),
        };
    });
    assert_eq!(session.look(), launch(&Folder::in_memory()).look());
}

#[test]
fn the_last_look_shows_until_the_store_has_been_read() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    choose_everything(&mut session);
    session.remember_look();

    session.take_changed();
    session.remember_look();
    assert!(!session.take_changed());

    let mut next_run = launch_unloaded(&folder);
    next_run.remember_look();
    assert!(!next_run.is_loaded());
    assert_eq!(next_run.look(), session.look());
}

#[test]
fn a_stored_look_is_held_to_what_can_be_chosen() {
    let mut session = launch(&Folder::in_memory());
    for (stored, shown) in [(0, 100), (160, 150), (u16::MAX, 200)] {
        session.change_profile(|profile| profile.look.text_size = Some(stored));
        assert_eq!(session.look().text_size, shown);
    }

    session.change_profile(|profile| profile.look.language = Some("x".repeat(1000)));
    assert_eq!(session.look().language, None);
}
