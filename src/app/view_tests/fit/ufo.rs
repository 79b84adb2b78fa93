//! Playing and replaying Hit UFO.

use roundel_core::games::Game;
use roundel_core::games::ufo::STAGES;
use roundel_core::history::Device;
use roundel_core::history::badges::Badge;

use crate::app::bridge::ui::{News, NewsKind, Verdict};
use crate::app::shell::prelude::{ComponentHandle, ToView, model};
use crate::app::view_tests::support::proofreader::Proofreader;

/// The screens and the sheets that this tour reads.
pub const PLACES: &str = "replay tour pause start-over";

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
    reader.player.click("Close");
}

fn read_tour(reader: &mut Proofreader) {
    reader.tour("Hit UFO options > Tour > Two players > Solo > Open the map > Stage 1:");
    read_each_stage(reader);
    reader.follow("Pause > How to play > Rush > Endless > Close > Resume");
    reader.player.play_waves(|_| false);
    reader.read();

    reader.follow("Try again");
    reader.player.play_waves(|_| true);
    reader.player.wait(2000);
    reader.read();
    read_each_stage(reader);
    reader.follow("Map");

    reader.tour("Scores > Table:");
    reader.player.click("Done");
}

/// Reads the view with the words of each stage.
fn read_each_stage(reader: &mut Proofreader) {
    let played = reader.player.ufo().get_choice();
    let stages: Vec<i32> = (1..=STAGES.into()).collect();

    reader.read_each(&stages, |player, stage| {
        let mut choice = player.ufo().get_choice();
        choice.ufo.stage = stage;
        player.ufo().set_choice(choice);
    });
    reader.player.ufo().set_choice(played);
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
    reader.read_each(&[1_250_000], |player, score| player.ufo().set_score_to_beat(score));
}

/// Reads the end card with each kind of news, and with every badge that the game has.
fn read_news(reader: &mut Proofreader) {
    let kinds = [NewsKind::Record, NewsKind::PersonalBest, NewsKind::Close];
    reader.read_each(&kinds, |player, kind| {
        let news = News { kind, short: 1250, other: "Bo".into() };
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
    read_tour(&mut reader);

    reader.assert_all_fits(PLACES);
}
