use super::*;
use slint::{Color, ComponentHandle};

use crate::app::bridge::ui::{Screen, SheetId, Theme, ThemeChoice};
use crate::app::paint::reversi::pictures;
use crate::app::paint::ufo::saucer_art;
use roundel_core::games::Game;
use roundel_core::history::Device;

/// As WCAG 2 defines it.
pub fn contrast(one: Color, other: Color) -> f32 {
    let luminance = |colour: Color| {
        let linear = |value: u8| match f32::from(value) / 255.0 {
            value @ ..=0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        0.05 + 0.2126 * linear(colour.red())
            + 0.7152 * linear(colour.green())
            + 0.0722 * linear(colour.blue())
    };
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_in_both_themes() {
    use slint::Model;
    let player = Player::new();
    let theme = player.ui.global::<Theme>();
    for choice in [ThemeChoice::Light, ThemeChoice::Dark] {
        theme.set_choice(choice);
        let inks = vec![
            theme.get_text(),
            theme.get_muted(),
            theme.get_accent_text(),
            theme.get_good(),
            theme.get_bad(),
        ];
        let papers = vec![
            theme.get_background(),
            theme.get_surface(),
            theme.get_raised(),
            theme.get_pressed(),
            theme.get_marked(),
        ];
        let on_sky = vec![
            theme.get_on_sky(),
            theme.get_good_on_sky(),
            theme.get_bad_on_sky(),
            theme.get_accent(),
        ];
        let metals = theme.get_medals().iter().chain([theme.get_accent()]).collect();
        for (inks, papers) in
            [(inks, papers), (on_sky, vec![theme.get_sky()]), (vec![theme.get_on_accent()], metals)]
        {
            for (ink, paper) in
                inks.iter().flat_map(|ink| papers.iter().map(move |paper| (ink, paper)))
            {
                assert!(contrast(*ink, *paper) >= 4.5, "{choice:?}: {ink} on {paper}");
            }
        }
    }
}

#[test]
fn saucers_marks_and_discs_differ_without_their_colours() {
    use roundel_core::games::reversi::{BLACK, WHITE};
    let pixels = |image: slint::Image| image.to_rgba8().unwrap().as_slice().to_vec();
    let outline = |colour| {
        pixels(saucer_art::lone_saucer(60.0, colour, <_>::default()))
            .iter()
            .map(|p| p.a > 200)
            .collect::<Vec<_>>()
    };
    let outlines = roundel_core::games::ufo::Colour::ALL.map(outline);
    for (index, one) in outlines.iter().enumerate() {
        for other in &outlines[..index] {
            assert!(one.iter().zip(other).filter(|(a, b)| a != b).count() >= 20, "saucer {index}");
        }
    }
    let middle = |seat| pixels(pictures::lone_disc(41.0, seat))[20 * 41 + 20];
    let [black, white] = [BLACK, WHITE].map(middle).map(|p| Color::from_rgb_u8(p.r, p.g, p.b));
    assert!(contrast(black, white) >= 7.0);

    // X and O are told by their shapes, which these words stand for.
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("12");
    assert!(player.sees("Cell 1, X") && player.sees("Cell 2, O"));
}

#[test]
fn both_boards_are_played_by_keys_and_each_turn_is_announced() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);
    player.type_text("f5\n");
    assert!(player.sees("Last move: f5. White to move."));
    [Key::DownArrow, Key::LeftArrow, Key::LeftArrow, Key::Space]
        .into_iter()
        .for_each(|key| player.key(key));
    assert!(player.sees("d6, white") && player.sees("Last move: d6. Black to move."));

    player.key(Key::Escape);
    [Key::Tab, Key::Return].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.game(), Some(Game::Tictactoe));
    [Key::UpArrow, Key::Return].into_iter().for_each(|key| player.key(key));
    assert!(player.sees("Cell 2, X"));
}

#[test]
fn the_focus_goes_round_inside_a_sheet_in_both_directions() {
    let player = Player::new();
    // Four tabs and Close: a whole lap ends where it began, and one step back is Close.
    for (keys, sheet) in [
        (vec![Key::Tab; 6], SheetId::Help),
        (vec![Key::Backtab], SheetId::None),
        (vec![Key::Tab, Key::UpArrow], SheetId::None),
    ] {
        player.key(Key::F1);
        keys.into_iter().chain([Key::Return]).for_each(|key| player.key(key));
        assert_eq!((player.shell().get_sheet(), player.screen()), (sheet, Screen::Menu));
        player.key(Key::Escape);
    }
}

#[test]
fn a_saucer_is_hit_with_the_arrows_and_enter() {
    use slint::Model;
    let player = Player::new();
    player.play_classic();
    player.direct(|director| director.cx.use_device(Device::Keyboard));
    player.key(' ');
    player.wait(1500);
    assert_eq!(player.ufo().get_sprites().row_count(), 1, "no sight before an arrow is used");
    player.key(Key::UpArrow);
    for _ in 0..150 {
        let sight = player.ufo().get_sprites().iter().last().unwrap();
        let off =
            player.saucers()[0] - vec2(sight.x + sight.width / 2.0, sight.y + sight.height / 2.0);
        let (across, down) = (
            if off.x < 0.0 { Key::LeftArrow } else { Key::RightArrow },
            if off.y < 0.0 { Key::UpArrow } else { Key::DownArrow },
        );
        if off.length() < 12.0 {
            break;
        }
        player.key(if off.x.abs() > off.y.abs() { across } else { down });
    }
    player.key(Key::Return);
    assert!(player.ufo().get_score() > 0);
}

#[test]
fn every_control_is_named_full_sized_and_inside_the_window_at_every_size() {
    let player = super::study::after_a_loss();
    let review = ["Scores", "1. Player 1", "Player 1, Lost", "Review this game"];
    let tours = [
        &[][..],
        &["Scores"],
        &["Play Tic-tac-toe"],
        &["Play Reversi"],
        &["Play Hit UFO"],
        &["Play Hit UFO", "Pause"],
        &["Hit UFO options"],
        &["Reversi options"],
        &["Scores", "Open a game"],
        &["Learn", "The rules"],
        &[&review[..], &["Summary"]].concat(),
        &[&review[..], &["More", "Play from here"]].concat(),
        &["Playing: "],
        &["Playing: ", "Edit Player 1"],
        &["Playing: ", "Add a player"],
        &["Scores", "Records"],
        &["Scores", "1. Player 1"],
        &review,
        &[&review[..], &["More"]].concat(),
        &["Tic-tac-toe options", "Friend", "Medium"],
        &["Scores", "Progress", "Practise your mistakes"],
    ];
    for (width, height) in
        [(360.0, 480.0), (640.0, 480.0), (720.0, 1100.0), (1100.0, 720.0), (2560.0, 1440.0)]
    {
        player.resize(width, height);
        for tour in tours {
            tour.iter().for_each(|label| player.click(label));
            for control in player.elements().into_iter().filter(is_control) {
                let (label, at, size) = (
                    control.accessible_label().unwrap(),
                    control.absolute_position(),
                    control.size(),
                );
                let is_square = label.get(2..4) == Some(", ");
                assert!(
                    !label.is_empty() && (is_square || size.width.min(size.height) >= 47.9),
                    "{label} {size:?}"
                );
                assert!(
                    at.x >= 0.0
                        && at.y >= 0.0
                        && at.x + size.width <= width
                        && at.y + size.height <= height,
                    "{label}"
                );
            }
            player.shell().invoke_open_menu();
            player.settle();
        }
    }
}

#[test]
fn the_language_changes_at_once_and_is_remembered() {
    let player = Player::new();
    player.click("Settings");
    player.click("Language: English");
    player.click("简体中文");
    assert!(player.sees("减少动画"));
    assert!(player.restart().sees("开始黑白棋"));
}
