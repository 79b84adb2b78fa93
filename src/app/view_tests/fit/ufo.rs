//! Playing and replaying Hit UFO.

use roundel_core::games::Game;
use roundel_core::history::Device;
use roundel_core::history::badges::Badge;

use crate::app::bridge::ui::{News, NewsKind, Verdict};
use crate::app::shell::prelude::{ComponentHandle, ToView, model};
use crate::app::view_tests::support::proofreader::Proofreader;

/// The screens and the sheets that this tour reads.
pub const PLACES: &str = "replay pause start-over";

fn read_ufo(reader: &mut Proofreader) {
    reader.tour("Hit UFO options > Endless > Rush > Two players > Solo > Start a new game");
    reader.player.play_waves(|_| true);
    reader.player.wait(2000);
    reader.read();
    read_news(reader);
    reader.follow("Replay");

    reader.tour("Hit UFO options > Two players > Start a new game");
    reader.player.wait(5000);
    reader.read();

    reader.tour("Hit UFO options");
    reader.player.use_device(Device::Touch);
    reader.follow("Start a new game");
    reader.player.press(" ");
    reader.player.play_waves(|_| true);
    reader.read();
    reader.player.use_device(Device::Mouse);

    reader.tour("Hit UFO options > Solo > Endless > Start a new game");
    reader.player.play_waves(|_| false);
    reader.read();

    reader.tour("Hit UFO options > Classic > Practice > Start a new game");

    reader.tour("Hit UFO options > Daily > Start a new game");
    for _ in 0..10 {
        reader.player.clear_trial();
        reader.read();
    }
    read_lead(reader);
    reader.player.shortcut('n');
    reader.read();
    reader.follow("Cancel");

    reader.tour("Continue Hit UFO > Pause > How to play");
}

/// Reads the scoreboard with all that it can say, between two waves of Classic.
fn read_lead(reader: &mut Proofreader) {
    reader.player.clear_trial();
    reader.player.wait(3000);

    reader.read_each(&[-1250, 0, 1250], |player, lead| {
        player.ufo().set_round(10);
        player.ufo().set_is_retry(true);
        player.ufo().set_has_lead(true);
        player.ufo().set_lead(lead);
    });
}

/// Reads the end card with each kind of news, and with every badge that the game has.
fn read_news(reader: &mut Proofreader) {
    let kinds = [NewsKind::Record, NewsKind::PersonalBest, NewsKind::Series, NewsKind::Close];
    reader.read_each(&kinds, |player, kind| {
        let news = News { kind, short: 1250, other: "Bo".into(), won: 3, lost: 2 };
        player.ui.global::<Verdict>().set_news(news);
    });

    let mut badges = Vec::new();
    for (game, of_game) in Badge::BY_GAME {
        if game.is_none() || game == Some(Game::Ufo) {
            badges.extend(of_game.iter().map(|badge| badge.to_view()));
        }
    }
    reader.read_each(&[()], |player, ()| {
        player.ui.global::<Verdict>().set_badges(model(badges.clone()));
    });
}

#[test]
fn no_text_is_cut_off() {
    let mut reader = Proofreader::in_a_household();

    read_ufo(&mut reader);

    reader.assert_all_fits(PLACES);
}
