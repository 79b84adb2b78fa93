//! The look follows whoever is playing, and Settings changes it.

use slint::LogicalSize;
use slint::platform::Key;

use super::support::player::{Player, USUAL_WINDOW};
use crate::app::shell::prelude::*;

impl Player {
    /// Starts on a device that is set to English, so that a player's own language can show.
    fn on_english_device() -> Self {
        let player = Self::new();
        player.with_director(|director| {
            director.cx.session.change_settings(|settings| settings.language = Some("en".into()));
        });
        player.restart()
    }

    fn hand_to(&self, name: &'static str) {
        self.with_director(move |director| director.cx.session.choose_player(name));
    }

    fn theme(&self) -> Theme<'_> {
        self.ui.global()
    }

    fn name(&self) -> String {
        self.with_director(|director| director.cx.session.player())
    }
}

#[test]
fn each_player_gets_their_own_look_when_they_sit_down() {
    let player = Player::on_english_device();
    player.hand_to("Ann");
    player.click("Settings");
    assert!(player.sees("How it looks for Ann"));
    player.click_through("Light > High contrast > Reduced motion > Language: > Deutsch");
    player.press(Key::Escape);
    player.click("Textgröße: 150");

    player.hand_to("Bo");
    assert!(player.sees("How it looks for Bo"));
    assert_eq!(player.theme().get_text_scale(), 1.0);
    assert_eq!(player.theme().get_choice(), ThemeChoice::System);
    assert!(!player.theme().get_high_contrast() && !player.theme().get_reduced_motion());

    player.hand_to("Ann");
    let player = player.restart();
    assert!(player.sees("Einstellungen"));
    assert_eq!(player.theme().get_text_scale(), 1.5);
    assert_eq!(player.theme().get_choice(), ThemeChoice::Light);
    assert!(player.theme().get_high_contrast() && player.theme().get_reduced_motion());
}

#[test]
fn an_unnamed_player_is_called_in_the_language_that_they_choose_and_keeps_their_look() {
    let player = Player::on_english_device();
    player.click_through("Settings > Language: > Français");
    assert_eq!(player.name(), "Joueur 1");

    player.press(Key::Escape);
    player.click_through("Contraste élevé > Langue: > Deutsch");
    assert_eq!(player.name(), "Spieler 1");
    assert!(player.theme().get_high_contrast());

    player.hand_to("Ann");
    assert!(player.sees("Aussehen für Ann"));
    assert!(player.theme().get_high_contrast());
}

#[test]
fn a_language_that_arrives_for_an_unnamed_player_stays() {
    let player = Player::on_english_device();
    player.with_director(|director| {
        let session = &mut director.cx.session;
        session.change_profile(|profile| profile.look.language = Some("de".into()));
    });
    let data = player.quit();
    std::fs::remove_dir_all(data.path().join("device")).unwrap();

    let player = Player::open(data);
    player.wait_until(|| player.with_director(|director| director.cx.session.is_loaded()));
    player.with_director(|director| {
        director.cx.language = None;
        director.cx.session.change_settings(|settings| settings.volume = 1);
    });
    assert!(player.sees("Einstellungen"));
    assert_eq!(player.name(), "Player 1");
}

#[test]
fn the_text_sizes_stay_under_the_finger() {
    let player = Player::new();
    player.click("Settings");

    for size in [LogicalSize::new(360.0, 480.0), USUAL_WINDOW, LogicalSize::new(1920.0, 1080.0)] {
        player.resize(size);
        let labels = [200, 175, 150, 125, 100].map(|percent| format!("Text size: {percent}%"));
        let places = || labels.each_ref().map(|label| player.centre_of(label));
        let at_first = places();

        for (label, scale) in labels.iter().zip([2.0, 1.75, 1.5, 1.25, 1.0]) {
            player.click(label);
            assert_eq!(player.theme().get_text_scale(), scale);
            assert_eq!(places(), at_first, "{label} in {size:?}");
        }
    }
}

#[test]
fn the_system_theme_is_light_on_a_desktop_that_has_no_preference() {
    let player = Player::new();
    assert!(player.theme().get_dark());

    player.with_director(|director| {
        let session = &mut director.cx.session;
        session.change_settings(|settings| settings.system_look.is_light_by_default = true);
    });
    assert!(!player.theme().get_dark());
}

#[test]
fn the_full_screen_switch_and_its_key_agree() {
    let player = Player::new();
    let is_on = || player.find("Full screen").unwrap().accessible_checked() == Some(true);

    player.click_through("Settings > Full screen");
    assert!(player.ui.window().is_fullscreen() && is_on());

    player.press(Key::F11);
    assert!(!player.ui.window().is_fullscreen() && !is_on());
}
